"""What players argue over. The tests play every answer through the engine."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple, TypedDict

from calcio_zona.advice.ask.answers import Decision, Question
from calcio_zona.advice.ask.lexicon.concepts import CARDS_01L
from calcio_zona.advice.ask.lexicon.reading import words_of
from calcio_zona.advice.ask.play import restarts, squads, totals
from calcio_zona.advice.ask.play.attempts import Attempt, attempt
from calcio_zona.advice.ask.play.cards import Moment, card_question
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.actions import Sign
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.state import Restart
from calcio_zona.referee.rulings import note
from calcio_zona.text.catalogue import MESSAGES
from calcio_zona.text.voice import Voice

_QUOTED: Final = ("goal_kick.bonus", "shot.range")  # the settings that some answer gives


_SCENES: Final[tuple[Question, ...]] = (
    *(
        partial(restarts.out, 2, *place, False, None)
        for place in ((2, "own"), (1, "own"), (1, "other"))
    ),
    partial(restarts.out, 3, 3, "own", False, None),
    *(partial(card_question, Moment(card, "after-dice")) for card in CARDS_01L),
    *(partial(attempt, Attempt("cross", "", Restart.CORNER, sign)) for sign in Sign),
    partial(attempt, Attempt("pass", "past-opponent", Restart.THROW_IN)),
    partial(attempt, Attempt("shot", restart=Restart.THROW_IN, later=True)),
    partial(attempt, Attempt("shot", card="tiro-al-volo")),
    partial(totals.bonus, Mark.parse("4L2"), "other-half"),
    partial(squads.hand, 1),
    partial(squads.hand, 2),
    partial(squads.sub, Mark.parse("4C2"), Mark.parse("4L2"), None),
)


class Listed(TypedDict):
    n: int
    id: str
    question: str


class Dispute(NamedTuple):
    rules: tuple[str, ...]  # the deciding one first
    switch: str | None = None  # the reading that the answer turns on


def _on(rules: str, switch: str | None = None) -> Dispute:
    return Dispute(tuple(rules.split()), switch)


DISPUTES: Final = {
    "whose-throw": _on("out.awarded"),
    "out-after-dice": _on("out.wins card.window"),
    "third-square": _on("out.band out.band-how"),
    "own-ball-out": _on("out.who out.awarded"),
    "equal-distance": _on("out.throw-in"),
    "nearer-goal-line": _on("out.corner"),
    "goal-mouth": _on("out.goal-mouth out.corner out.goal-kick", "goal_mouth"),
    "corner-side": _on("corner.square"),
    "square-taken": _on("restart.square-taken"),
    "long-free-move": _on("restart.free-reach"),
    "taker-counts": _on("restart.taker-extra restart.free-moves", "taker"),
    "keep-free-move": _on("restart.order"),
    "move-opponent": _on("restart.free-reach"),
    "wall-in": _on("restart.free-reach corner.sign"),
    "run-before-throw": _on("throw-in.first-pass restart.free-moves"),
    "throw-over": _on("throw-in.paid ball.blocked"),
    "shoot-from-throw": _on("throw-in.later-shot throw-in.first-pass", "shot_after_throw_in"),
    "past-number": _on("move.limit"),
    "run-before-corner": _on("corner.any-order corner.points", "corner_kick"),
    "cross-on-minus": _on("corner.cross"),
    "cross-bend": _on("corner.cross"),
    "plus-after-cross": _on("corner.sign-scope corner.sign", "corner_sign"),
    "goal-kick-points": _on("out.goal-kick goal-kick.procedure"),
    "base-and-01l": _on("card.limit-scope card.one-per-turn", "card_limit"),
    "adrenalina-after-card": _on("card.limit-scope card.window card.adrenalina", "card_limit"),
    "late-ricontrasta": _on("card.window card.moment"),
    "ricontrasta-on-out": _on("card.ricontrasta-how"),
    "late-scatto": _on("card.turn-cards card.scatto", "turn_cards"),
    "volley": _on("card.volley-how card.tiro-al-volo shot.target"),
    "curl-back": _on("card.curl-shape card.tiro-ad-effetto"),
    "libero-over-halfway": _on("zone.libero zone.bonus"),
    "best-two": _on("hand.expansion-start hand.short-split", "short_hand"),
    "both-liberos": _on("squad.two-starters hand.expansion-start", "two_starters"),
    "libero-off": _on("sub.discards sub.cost", "libero_off"),
}


def chosen(words: str) -> str | None:
    """The dispute with this number, or with this very question in either language."""
    asked = words_of(words)
    for number, key in enumerate(DISPUTES, 1):
        if asked == [str(number)] or asked in map(words_of, MESSAGES[f"question/{key}"]):
            return key
    return None


def listed(voice: Voice) -> list[Listed]:
    """Every dispute, numbered as `ask` takes them."""
    return [
        {"n": number, "id": key, "question": voice(f"question/{key}")}
        for number, key in enumerate(DISPUTES, 1)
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


def _overruling(dispute: Dispute, game: Game) -> Iterator[str]:
    """The added rules by which a scene on the dispute's rules goes otherwise than it would."""
    usual = game_of()
    for question in _SCENES if game != usual else ():
        with suppress(CalcioError):  # the ruleset has no such card
            ours, theirs = question(usual), question(game)
            same = (theirs.legal, theirs.outcome) == (ours.legal, ours.outcome)
            if dispute.rules[0] in ours.rules and (theirs.withheld or not same):
                yield from (rule for rule in theirs.rules if rule not in usual.rules)


def answer_key(key: str, game: Game) -> str:
    """The catalogue's answer under this ruleset."""
    switch = DISPUTES[key].switch
    if switch is not None:
        variant = f"answer/{key}/{getattr(game.ruleset.readings, switch)}"
    else:
        variant = f"answer/{key}/range" if game.ruleset.shot.range else ""
    return variant if variant in MESSAGES else f"answer/{key}"


def settle(key: str, game: Game) -> Decision:
    answer, ruleset = answer_key(key, game), game.ruleset
    said = note(answer, bonus=ruleset.goal_kick.bonus, most=ruleset.shot.range)
    return Decision(True, [said], DISPUTES[key].rules, {"answer": answer.removeprefix("answer/")})
