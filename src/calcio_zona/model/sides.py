"""The two sides, and chance as a third actor."""

from enum import StrEnum
from typing import Any, Final, SupportsIndex, TypeVar, overload

from calcio_zona.model.errors import NotationError
from calcio_zona.model.names import Numbered
from calcio_zona.sentences import notation_text

T = TypeVar("T")


class Side(Numbered, StrEnum):
    """One of the two teams, `Side.HOME` or `Side.AWAY`. A side is the string that names it.

    Attributes:
        other: The opposing side.
        number: 0 for home and 1 for away. A side indexes any (home, away) pair by this number.

    Examples:
        >>> Side.HOME.other in {"away"}, (3, 1)[Side.AWAY]
        (True, 1)
    """

    HOME = "home"
    AWAY = "away"

    other: "Side"

    @classmethod
    def of(cls, side: "Side | str") -> "Side":
        """Return the side that is given as a `Side` or by name. Raises `NotationError`."""
        return side if type(side) is cls else cls(side)

    @classmethod
    def _missing_(cls, value: object) -> "Side":
        if (name := str(value).strip().upper()) not in cls.__members__:
            raise NotationError(notation_text.SIDE, word=str(value))
        return cls[name]

    def __repr__(self) -> str:
        return f"Side.{self.name}"


class Chance(StrEnum):
    """Who acts when dice or an unseen card are due."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"


HOME: Final = Side.HOME
AWAY: Final = Side.AWAY
SIDES: Final = (HOME, AWAY)
CHANCE: Final = Chance.CHANCE
"""What `to_act` returns when dice must be rolled or a card must be dealt."""

HOME.number = 0
HOME.bit = 0b01
HOME.other = AWAY
AWAY.number = 1
AWAY.bit = 0b10
AWAY.other = HOME

_item: Final[Any] = tuple.__getitem__


class Pair(tuple[T, T]):
    """A tuple of home's value and away's, which a `Side` or a side's name can index.

    Examples:
        >>> new_game().score["home"]
        0
    """

    __slots__ = ()

    def __getitem__(self, side: SupportsIndex | str) -> T:  # type: ignore[override]
        if type(side) is Side:
            return _item(self, side.number)  # type: ignore[no-any-return]
        return _item(self, Side(side) if isinstance(side, str) else side)  # type: ignore[no-any-return]


@overload
def with_side(pair: Pair[T], side: Side, value: T) -> Pair[T]: ...
@overload
def with_side(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]: ...
def with_side(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    """Return a (home, away) pair with one side's value replaced."""
    home, away = pair
    changed = (value, away) if side is HOME else (home, value)
    return changed if type(pair) is tuple else Pair(changed)
