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
    adjusted_by: tuple[Point, ...] = ()  # a replacement with such a hook is handed our value

    def of(self, state: State) -> T:
        """Return what fills the slot under that state's rules."""
        return state.game.provided[self]  # type: ignore[no-any-return]

    def __str__(self) -> str:
        return f"slots.{self.name}"


class ValueSlot(RuleSlot[T]):
    """It holds a value. A rule may give a function of the game instead, which is asked once."""


_ForSide: TypeAlias = Callable[[State, Duel], Side]
_Bonus: TypeAlias = Callable[[State, Side, Mark, Square], int]
_OF_A_DUEL = (Point.DICE, Point.DECIDES, Point.ADDS_TO_TOTAL)

NEXT_TURN: Final = RuleSlot[Callable[[State], Side]]("NEXT_TURN")
"""`(state)` is a turn about to end. Whose is the next?"""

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
"""`(state, side, mark, square)` gives what he adds there to a contrast or a shot."""

SAVE_BONUS: Final = RuleSlot[_Bonus]("SAVE_BONUS", lambda *_: 0)
"""`(state, side, mark, square)` gives what a keeper adds there to a save."""

SHOT_LOSS: Final = RuleSlot[Callable[[State, int], int]]("SHOT_LOSS", lambda *_: 0)
"""`(state, length)` gives what a shot of that length loses from its total."""

FIRST_ASKED: Final = RuleSlot[_ForSide]("FIRST_ASKED")
"""`(state, duel)` gives the coach who has the first chance to play a card."""

SECOND_CARRIER: Final = RuleSlot[_ForSide]("SECOND_CARRIER", lambda _, duel: duel.carrier)
"""`(state, duel)` gives the side that carries the ball into a repeat of that contrast."""

LINE_UP: Final = RuleSlot[Callable[[State, Side, bool], Sequence[Square]]]("LINE_UP")
"""`(state, side, kicking)` gives a square for each of its team, before anyone is placed."""

TOSS: Final = ValueSlot[Throw]("TOSS")
"""Each coach's dice for the toss."""

TIED_TOSS: Final = RuleSlot[Callable[[State], Side | None]]("TIED_TOSS")
"""`(state)` gives who kicks off after a tied toss; None has it rolled again."""

AFTER_GOAL: Final = RuleSlot[Callable[[State, Side], Side]]("AFTER_GOAL")
"""`(state, scorer)` gives the side that kicks off."""

STEP_ASIDE: Final = RuleSlot[Callable[[State, Square], Square]]("STEP_ASIDE")
"""`(state, square)` gives a free square for whoever stands on a restart's."""

SECOND_BOOKING: Final = RuleSlot[Callable[[State, Footballer], Changes]]("SECOND_BOOKING")
"""`(state, man)` yields what follows when he is booked again."""

LAST_GOAL: Final = RuleSlot[Callable[[State, tuple[int, int]], bool]]("LAST_GOAL")
"""`(state, score)` gives whether the match ends at that score."""

CLOCK: Final = RuleSlot[Callable[[State], Changes]]("CLOCK")
"""`(state)` yields a `Finish` if the turn that has just begun is one too many, where bots play."""
