"""What the game needs exactly one of. A rule fills a slot with `provides`.

A rule that replaces ours must fill the slots that ours filled, unless a slot has a value for
when it is empty.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Final, Generic, TypeAlias, TypeVar

from calcio_zona.model.changes import Changes
from calcio_zona.model.dice import Contest, Throw
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.gaits import Through
from calcio_zona.model.hooks import Point
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Duel, State

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class RuleSlot(Generic[T]):
    """A place for a function that the game needs exactly one of."""

    name: str
    when_empty: T | None = None
    adjusted_by: tuple[Point, ...] = ()  # a replacing rule with such a hook keeps our value

    def of(self, state: State) -> T:
        """Return what fills the slot under that state's rules."""
        return state.game.provided[self]  # type: ignore[no-any-return]

    def __str__(self) -> str:
        return f"slots.{self.name}"


class ValueSlot(RuleSlot[T]):
    """A slot for a value. A rule may give a function of the game, which is called once."""


_ForSide: TypeAlias = Callable[[State, Duel], Side]
_Bonus: TypeAlias = Callable[[State, Side, Mark, Square], int]
_OF_A_DUEL = (Point.DICE, Point.DECIDES, Point.ADDS_TO_TOTAL)

NEXT_TURN: Final = RuleSlot[Callable[[State], Side]]("NEXT_TURN")
"""A function of `(state)` that returns whose turn follows the one that is ending."""

TURN_DICE: Final = ValueSlot[Throw](
    "TURN_DICE", adjusted_by=(Point.TURN_DICE, Point.POINTS, Point.COSTS, Point.FORBIDS)
)
"""The dice for an ordinary turn's points."""

PLUS: Final = ValueSlot[Fraction]("PLUS")
"""The chance that the +/- die shows plus."""

DIAGONAL: Final = ValueSlot[bool]("DIAGONAL")
"""Whether a run may take diagonal steps."""

THROUGH: Final = ValueSlot[Through]("THROUGH")
"""Whom a run may go through."""

CONTRAST: Final = ValueSlot[Contest]("CONTRAST", adjusted_by=_OF_A_DUEL)
"""The terms of a contrast."""

SHOT: Final = ValueSlot[Contest]("SHOT", adjusted_by=_OF_A_DUEL)
"""The terms of a shot."""

ZONE_BONUS: Final = RuleSlot[_Bonus]("ZONE_BONUS", lambda *_: 0)
"""A function of `(state, side, mark, square)`: a footballer's bonus in a contrast or shot."""

SAVE_BONUS: Final = RuleSlot[_Bonus]("SAVE_BONUS", lambda *_: 0)
"""A function of `(state, side, mark, square)`: a keeper's bonus in a save."""

SHOT_LOSS: Final = RuleSlot[Callable[[State, int], int]]("SHOT_LOSS", lambda *_: 0)
"""A function of `(state, length)`: what a shot of that length loses from its total."""

FIRST_ASKED: Final = RuleSlot[_ForSide]("FIRST_ASKED")
"""A function of `(state, duel)`: the side that has the first chance to play a card."""

SECOND_CARRIER: Final = RuleSlot[_ForSide]("SECOND_CARRIER", lambda _, duel: duel.carrier)
"""A function of `(state, duel)`: the side that has the ball in a repeat of that contrast."""

LINE_UP: Final = RuleSlot[Callable[[State, Side, bool], Sequence[Square]]]("LINE_UP")
"""A function of `(state, side, kicking)`: the usual square of each of a side's footballers."""

TOSS: Final = ValueSlot[Throw]("TOSS")
"""Each coach's dice for the toss."""

TIED_TOSS: Final = RuleSlot[Callable[[State], Side | None]]("TIED_TOSS")
"""A function of `(state)`: the side that kicks off after a tied toss, or None to roll again."""

AFTER_GOAL: Final = RuleSlot[Callable[[State, Side], Side]]("AFTER_GOAL")
"""A function of `(state, scorer)`: the side that kicks off after a goal."""

STEP_ASIDE: Final = RuleSlot[Callable[[State, Square], Square]]("STEP_ASIDE")
"""A function of `(state, square)`: where a footballer goes if a restart needs his square."""

SECOND_BOOKING: Final = RuleSlot[Callable[[State, Footballer], Changes]]("SECOND_BOOKING")
"""A function of `(state, man)` that yields the changes that follow a second booking."""

LAST_GOAL: Final = RuleSlot[Callable[[State, tuple[int, int]], bool]]("LAST_GOAL")
"""A function of `(state, score)`: whether the match ends at that score."""

CLOCK: Final = RuleSlot[Callable[[State], Changes]]("CLOCK")
"""A function of `(state)` that yields a `Finish` if a bots' match has run out of turns."""
