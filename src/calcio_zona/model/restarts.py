"""How a restart is taken. Several rules may each give a part of its procedure."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, TypedDict, TypeVar

from calcio_zona.model.dice import Throw
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State

if TYPE_CHECKING:
    from calcio_zona.model.game import Game

T = TypeVar("T")
SpotRule: TypeAlias = Callable[[State, Side, Square | None], Square | None]
BySettings: TypeAlias = T | Callable[["Game"], T]


class Procedure(NamedTuple):
    """How one kind of restart is taken.

    `spot(state, side, near)` returns the square of a restart that is asked for near a square, or
    with no square. It returns None if the restart cannot be taken there.
    """

    restart: Restart
    spot: SpotRule
    taker: Literal["anyone", "keeper"] = "anyone"  # a keeper's restart has no set-up
    named_first: bool = True  # the taker is named before any free move
    takers_move_first: bool = True
    free_moves: int | None = None  # for each coach; None is one for every footballer
    taker_counts: bool = False  # the taker uses up one of his side's free moves
    reach: int | None = None  # of a free move, in squares along files and ranks
    throw: Throw | None = None  # None means the dice of an ordinary turn
    pass_first: bool = False
    rules: Mapping[str, str] = {}  # by part, the rule that gave it

    @property
    def rule(self) -> str:
        """The id of the rule that gives the restart's square."""
        return self.rules["spot"]

    def moves_of(self, taking: bool) -> int | None:
        """Return the number of free moves of the side that is `taking`, or of the other side."""
        most = self.free_moves
        return most - 1 if most and taking and self.taker_counts else most


class RestartParts(TypedDict, total=False):
    """What a rule may give of a `Procedure`. A part may be a function of the game's settings."""

    spot: SpotRule
    taker: BySettings[Literal["anyone", "keeper"]]
    named_first: BySettings[bool]
    takers_move_first: BySettings[bool]
    free_moves: BySettings[int | None]
    taker_counts: BySettings[bool]
    reach: BySettings[int | None]
    throw: BySettings[Throw | None]
    pass_first: BySettings[bool]
