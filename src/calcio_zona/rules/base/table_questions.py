"""What the referee asks the table, where a rule in words takes the place of dice or a cost."""

from enum import StrEnum
from typing import NamedTuple

from calcio_zona.model.corrections import Won
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import DICE_STOPS, DUEL_ROLL, ROLL, State
from calcio_zona.rules.base import points, stops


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
    if not state.game.in_words or state.due not in DICE_STOPS:
        return None
    if not (throw := stops.throw(state)).asked:
        return None
    if state.due is DUEL_ROLL and state.duel is not None:
        about = About.SHOT if state.duel.is_shot else About.CONTRAST
        carrier = state.duel.carrier
        return TableQuestion(about, throw.rule, carrier if state.duel.is_shot else carrier.other)
    if state.due is ROLL:
        return TableQuestion(About.POINTS, throw.rule, state.turn)
    return TableQuestion(About.TOSS, throw.rule, SIDES[0])


def owes_a_cost(state: State) -> bool:
    """Whether the table has yet to say what an action cost. Play may go on without the answer."""
    return bool(state.points) and points.UNPAID(state)
