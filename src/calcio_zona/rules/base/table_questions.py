"""What the referee asks the table, where a rule in words takes the place of dice or a cost."""

from enum import StrEnum
from typing import NamedTuple

from calcio_zona.model.corrections import Won
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.state import DICE_STOPS, DUEL_ROLL, DUEL_STOPS, ROLL, Duel, State
from calcio_zona.rules.base import points, stops
from calcio_zona.rules.base.open_results import open_to


class About(StrEnum):
    """What a question is about."""

    TOSS = "toss"
    POINTS = "points"
    CONTRAST = "contrast"
    SHOT = "shot"


class TableQuestion(NamedTuple):
    """A question that is asked in place of dice. `rule` is the id of the rule in words."""

    about: About
    rule: str
    side: Side  # whose points, or who challenges or shoots

    @property
    def answers(self) -> list[Won]:
        """The two outcomes, `side`'s first. Points are answered with a `Roll` of their number."""
        return [] if self.about is About.POINTS else [Won(self.side), Won(self.side.other)]


def table_question(state: State) -> TableQuestion | None:
    """What the table must say before the match can go on, if anything."""
    if not state.game.words or state.due not in DICE_STOPS:
        return None
    if not (throw := stops.throw(state)).asked:
        return None
    if state.due is DUEL_ROLL and state.duel is not None:
        return _about(state.duel, throw.rule)
    if state.due is ROLL:
        return TableQuestion(About.POINTS, throw.rule, state.turn)
    return TableQuestion(About.TOSS, throw.rule, HOME)


def open_question(state: State) -> TableQuestion | None:
    """The contrast or shot under way, if the table may give its result although dice are used."""
    if state.due not in DUEL_STOPS or state.duel is None:
        return None
    own = open_to(state, state.duel)
    return _about(state.duel, own[0].id) if own else None


def _about(duel: Duel, rule: str) -> TableQuestion:
    if duel.is_shot:
        return TableQuestion(About.SHOT, rule, duel.carrier)
    return TableQuestion(About.CONTRAST, rule, duel.carrier.other)


def owes_a_cost(state: State) -> bool:
    """Whether the table has yet to say what an action cost. Play may go on without the answer."""
    return bool(state.points) and points.UNPAID(state)
