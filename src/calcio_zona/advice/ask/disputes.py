"""What players argue over. The tests play every answer through the engine."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final, NamedTuple, TypedDict

from calcio_zona.advice.ask.lexicon.concepts import CARDS_01L
from calcio_zona.advice.ask.lexicon.terms import words_of
from calcio_zona.advice.consult import topics
from calcio_zona.advice.consult.consultation import Consultation
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.game import Game
from calcio_zona.referee.rulings import note
from calcio_zona.sentences import dispute_text
from calcio_zona.text.voice import Voice

_QUOTED: Final = ("goal_kick.bonus", "shot.range")  # the settings that some answer gives

# Consultations by which to tell whether a user's rule has changed a stored answer.
_PROBES: Final = (
    (topics.OUT, {"touchline": "2", "goal-line": "2"}),
    (topics.OUT, {"touchline": "2", "goal-line": "1", "end": "own"}),
    (topics.OUT, {"touchline": "2", "goal-line": "1", "end": "other"}),
    (topics.OUT, {"touchline": "3", "goal-line": "3"}),
    *((topics.CARD, {"card": card, "when": "just-after"}) for card in CARDS_01L),
    (topics.KICK, {"kick": "cross", "restart": "corner", "sign": "plus"}),
    (topics.KICK, {"kick": "cross", "restart": "corner", "sign": "minus"}),
    (topics.KICK, {"kick": "pass-over", "restart": "throw-in"}),
    (topics.KICK, {"kick": "later-shot", "restart": "throw-in"}),
    (topics.BONUS, {"mark": "4L2", "where": "other-half"}),
    (topics.HAND, {"liberos": "1"}),
    (topics.HAND, {"liberos": "2"}),
    (topics.LIBERO, {"libero": "goes-off"}),
)


class Listed(TypedDict):
    n: int
    id: str
    question: str


class StoredDispute(NamedTuple):
    wording: dispute_text.Wording
    rules: tuple[str, ...]  # the deciding one first
    switch: str | None = None  # the reading that the answer turns on


def _on(wording: dispute_text.Wording, rules: str, switch: str | None = None) -> StoredDispute:
    return StoredDispute(wording, tuple(rules.split()), switch)


DISPUTES: Final = {
    "whose-throw": _on(dispute_text.WHOSE_THROW, "out.awarded"),
    "out-after-dice": _on(dispute_text.OUT_AFTER_DICE, "out.wins card.window"),
    "third-square": _on(dispute_text.THIRD_SQUARE, "out.band out.band-how"),
    "own-ball-out": _on(dispute_text.OWN_BALL_OUT, "out.who out.awarded"),
    "equal-distance": _on(dispute_text.EQUAL_DISTANCE, "out.throw-in"),
    "nearer-goal-line": _on(dispute_text.NEARER_GOAL_LINE, "out.corner"),
    "goal-mouth": _on(
        dispute_text.GOAL_MOUTH, "out.goal-mouth out.corner out.goal-kick", "goal_mouth"
    ),
    "corner-side": _on(dispute_text.CORNER_SIDE, "corner.square"),
    "square-taken": _on(dispute_text.SQUARE_TAKEN, "restart.square-taken"),
    "long-free-move": _on(dispute_text.LONG_FREE_MOVE, "restart.free-reach"),
    "taker-counts": _on(
        dispute_text.TAKER_COUNTS, "restart.taker-extra restart.free-moves", "taker"
    ),
    "keep-free-move": _on(dispute_text.KEEP_FREE_MOVE, "restart.order"),
    "move-opponent": _on(dispute_text.MOVE_OPPONENT, "restart.free-reach"),
    "wall-in": _on(dispute_text.WALL_IN, "restart.free-reach corner.sign"),
    "run-before-throw": _on(
        dispute_text.RUN_BEFORE_THROW, "throw-in.first-pass restart.free-moves"
    ),
    "throw-over": _on(dispute_text.THROW_OVER, "throw-in.paid ball.blocked"),
    "shoot-from-throw": _on(
        dispute_text.SHOOT_FROM_THROW,
        "throw-in.later-shot throw-in.first-pass",
        "shot_after_throw_in",
    ),
    "past-number": _on(dispute_text.PAST_NUMBER, "move.limit"),
    "run-before-corner": _on(
        dispute_text.RUN_BEFORE_CORNER, "corner.any-order corner.points", "corner_kick"
    ),
    "cross-on-minus": _on(dispute_text.CROSS_ON_MINUS, "corner.cross"),
    "cross-bend": _on(dispute_text.CROSS_BEND, "corner.cross"),
    "plus-after-cross": _on(
        dispute_text.PLUS_AFTER_CROSS, "corner.sign-scope corner.sign", "corner_sign"
    ),
    "goal-kick-points": _on(dispute_text.GOAL_KICK_POINTS, "out.goal-kick goal-kick.procedure"),
    "base-and-01l": _on(
        dispute_text.BASE_AND_01L, "card.limit-scope card.one-per-turn", "card_limit"
    ),
    "adrenalina-after-card": _on(
        dispute_text.ADRENALINA_AFTER_CARD,
        "card.limit-scope card.window card.adrenalina",
        "card_limit",
    ),
    "late-ricontrasta": _on(dispute_text.LATE_RICONTRASTA, "card.window card.moment"),
    "ricontrasta-on-out": _on(dispute_text.RICONTRASTA_ON_OUT, "card.ricontrasta-how"),
    "late-scatto": _on(dispute_text.LATE_SCATTO, "card.turn-cards card.scatto", "turn_cards"),
    "volley": _on(dispute_text.VOLLEY, "card.volley-how card.tiro-al-volo shot.target"),
    "curl-back": _on(dispute_text.CURL_BACK, "card.curl-shape card.tiro-ad-effetto"),
    "libero-over-halfway": _on(dispute_text.LIBERO_OVER_HALFWAY, "zone.libero zone.bonus"),
    "best-two": _on(dispute_text.BEST_TWO, "hand.expansion-start hand.short-split", "short_hand"),
    "both-liberos": _on(
        dispute_text.BOTH_LIBEROS, "squad.two-starters hand.expansion-start", "two_starters"
    ),
    "libero-off": _on(dispute_text.LIBERO_OFF, "sub.discards sub.cost", "libero_off"),
}


def chosen(words: str) -> str | None:
    """The dispute with this number, or with this very question in either language."""
    asked = words_of(words)
    for number, (key, dispute) in enumerate(DISPUTES.items(), 1):
        if asked == [str(number)] or asked in map(words_of, dispute.wording.question.texts):
            return key
    return None


def listed(voice: Voice) -> list[Listed]:
    """Every dispute, numbered as `ask` takes them."""
    return [
        {"n": number, "id": key, "question": voice(dispute.wording.question)}
        for number, (key, dispute) in enumerate(DISPUTES.items(), 1)
    ]


def outdated_by(key: str, game: Game) -> list[str]:
    """The rules of a dispute that a ruleset changes in a way that its answers do not foresee."""
    dispute, usual = DISPUTES[key], game_of()
    foreseen = (*_QUOTED, f"readings.{dispute.switch}")
    changed = {
        rule
        for path, setting in usual.settings.items()
        if path not in foreseen and game.values.get(path) != usual.values[path]
        for rule in setting.rules
    }
    if game.cards != usual.cards:
        changed |= {rule for rule in game.custom if rule.startswith("card.")}
    ours = [r for r in dispute.rules if r in changed or game.rules[r] is not usual.rules[r]]
    return [*ours, *_overruling(dispute, game)]


def _overruling(dispute: StoredDispute, game: Game) -> Iterator[str]:
    """The user's added rules that change the result of a test scene about this dispute."""
    usual = game_of()
    added = [rule.id for rule in game.ruleset.outside if rule.id not in usual.rules]
    for topic, facts in _PROBES if added else ():
        with suppress(CalcioError):  # the ruleset has no such card
            ours, theirs = (
                Consultation(topic, each, Voice(), facts, briefly=True) for each in (usual, game)
            )
            if dispute.rules[0] in ours.rules and theirs.heading != ours.heading:
                yield from (rule for rule in theirs.rules if rule in added)


def settle(key: str, game: Game) -> Decision:
    """A dispute's answer under this ruleset."""
    (wording, rules, switch), ruleset = DISPUTES[key], game.ruleset
    case = getattr(ruleset.readings, switch) if switch else "range" if ruleset.shot.range else ""
    answer = wording.other_answers.get(case)
    said = note(answer or wording.answer, bonus=ruleset.goal_kick.bonus, most=ruleset.shot.range)
    return Decision(True, [said], rules, {"answer": f"{key}/{case}" if answer else key})
