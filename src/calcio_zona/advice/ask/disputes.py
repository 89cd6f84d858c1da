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
from calcio_zona.model.events import note
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.rules.base import (
    card_limit,
    card_timing,
    flight,
    goal_kick,
    movement,
    restarts,
    shot,
    zones,
)
from calcio_zona.rules.expansion import (
    adrenalina,
    corner,
    late_cards,
    libero,
    palla_fuori,
    ricontrasta,
    scatto,
    set_pieces,
    throw_in,
    tiro_ad_effetto,
    tiro_al_volo,
)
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


def _on(wording: dispute_text.Wording, *rules: Rule) -> StoredDispute:
    switches = (setting.key for rule in rules for setting in rule.settings if setting.is_switch)
    return StoredDispute(wording, tuple(rule.id for rule in rules), next(switches, None))


DISPUTES: Final = {
    "whose-throw": _on(dispute_text.WHOSE_THROW, palla_fuori.AWARDED),
    "out-after-dice": _on(dispute_text.OUT_AFTER_DICE, palla_fuori.WINS, late_cards.WINDOW_RULE),
    "third-square": _on(dispute_text.THIRD_SQUARE, palla_fuori.BAND, palla_fuori.BAND_HOW),
    "own-ball-out": _on(dispute_text.OWN_BALL_OUT, palla_fuori.WHO, palla_fuori.AWARDED),
    "equal-distance": _on(dispute_text.EQUAL_DISTANCE, palla_fuori.THROW_IN),
    "nearer-goal-line": _on(dispute_text.NEARER_GOAL_LINE, palla_fuori.CORNER),
    "goal-mouth": _on(
        dispute_text.GOAL_MOUTH, palla_fuori.GOAL_MOUTH, palla_fuori.CORNER, palla_fuori.GOAL_KICK
    ),
    "corner-side": _on(dispute_text.CORNER_SIDE, corner.SQUARE),
    "square-taken": _on(dispute_text.SQUARE_TAKEN, restarts.SQUARE_TAKEN),
    "long-free-move": _on(dispute_text.LONG_FREE_MOVE, set_pieces.FREE_REACH),
    "taker-counts": _on(
        dispute_text.TAKER_COUNTS, set_pieces.TAKER_EXTRA, set_pieces.FREE_MOVES_RULE
    ),
    "keep-free-move": _on(dispute_text.KEEP_FREE_MOVE, set_pieces.ORDER),
    "move-opponent": _on(dispute_text.MOVE_OPPONENT, set_pieces.FREE_REACH),
    "wall-in": _on(dispute_text.WALL_IN, set_pieces.FREE_REACH, corner.SIGN),
    "run-before-throw": _on(
        dispute_text.RUN_BEFORE_THROW, throw_in.FIRST_PASS, set_pieces.FREE_MOVES_RULE
    ),
    "throw-over": _on(dispute_text.THROW_OVER, throw_in.PAID, flight.BLOCKED),
    "shoot-from-throw": _on(
        dispute_text.SHOOT_FROM_THROW, throw_in.LATER_SHOT, throw_in.FIRST_PASS
    ),
    "past-number": _on(dispute_text.PAST_NUMBER, movement.LIMIT),
    "run-before-corner": _on(dispute_text.RUN_BEFORE_CORNER, corner.ANY_ORDER, corner.POINTS),
    "cross-on-minus": _on(dispute_text.CROSS_ON_MINUS, corner.CROSS),
    "cross-bend": _on(dispute_text.CROSS_BEND, corner.CROSS),
    "plus-after-cross": _on(dispute_text.PLUS_AFTER_CROSS, corner.SIGN_SCOPE, corner.SIGN),
    "goal-kick-points": _on(
        dispute_text.GOAL_KICK_POINTS, palla_fuori.GOAL_KICK, goal_kick.PROCEDURE
    ),
    "base-and-01l": _on(dispute_text.BASE_AND_01L, card_limit.SCOPE, card_limit.ONE_PER_TURN),
    "adrenalina-after-card": _on(
        dispute_text.ADRENALINA_AFTER_CARD,
        card_limit.SCOPE,
        late_cards.WINDOW_RULE,
        adrenalina.RULE,
    ),
    "late-ricontrasta": _on(
        dispute_text.LATE_RICONTRASTA, late_cards.WINDOW_RULE, card_timing.MOMENT
    ),
    "ricontrasta-on-out": _on(dispute_text.RICONTRASTA_ON_OUT, ricontrasta.HOW),
    "late-scatto": _on(dispute_text.LATE_SCATTO, late_cards.TURN_CARDS, scatto.RULE),
    "volley": _on(dispute_text.VOLLEY, tiro_al_volo.HOW, tiro_al_volo.RULE, shot.TARGET),
    "curl-back": _on(dispute_text.CURL_BACK, tiro_ad_effetto.SHAPE, tiro_ad_effetto.RULE),
    "libero-over-halfway": _on(dispute_text.LIBERO_OVER_HALFWAY, libero.ZONE, zones.BONUS),
    "best-two": _on(dispute_text.BEST_TWO, libero.SHORT_HAND, libero.SHORT_SPLIT),
    "both-liberos": _on(dispute_text.BOTH_LIBEROS, libero.TWO_STARTERS, libero.SHORT_HAND),
    "libero-off": _on(dispute_text.LIBERO_OFF, libero.DISCARDS, libero.COST),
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
    dispute = DISPUTES[key]
    usual = game_of()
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
    if added:
        for topic, facts in _PROBES:
            with suppress(CalcioError):  # the ruleset has no such card
                ours, theirs = (
                    Consultation(topic, each, Voice(), facts, briefly=True)
                    for each in (usual, game)
                )
                if dispute.rules[0] in ours.rules and theirs.heading != ours.heading:
                    yield from (rule for rule in theirs.rules if rule in added)


def settle(key: str, game: Game) -> Decision:
    """A dispute's answer under this ruleset."""
    (wording, rules, switch) = DISPUTES[key]
    ruleset = game.ruleset
    case = getattr(ruleset.readings, switch) if switch else "range" if ruleset.shot.range else ""
    answer = wording.other_answers.get(case)
    said = note(answer or wording.answer, bonus=ruleset.goal_kick.bonus, most=ruleset.shot.range)
    return Decision(True, [said], rules, {"answer": f"{key}/{case}" if answer else key})
