"""The two sides, and chance as a third actor."""

from enum import Enum, IntEnum
from typing import Any, Final, SupportsIndex, TypeVar, overload

from calcio_zona.model.errors import NotationError
from calcio_zona.sentences import notation_text

T = TypeVar("T")


class Side(IntEnum):
    """One of the two teams, `Side.HOME` or `Side.AWAY`. A side equals its name.

    Examples:
        >>> Side.HOME.other == "away"
        True
    """

    HOME = 0
    AWAY = 1

    @property
    def other(self) -> "Side":
        """The opposing side."""
        return OTHER[self]

    @classmethod
    def of(cls, side: "Side | str") -> "Side":
        """Return the side that is given as a `Side` or by name. Raises `NotationError`."""
        return side if type(side) is cls else cls(side)  # type: ignore[arg-type]

    @classmethod
    def _missing_(cls, value: object) -> "Side":
        if (name := str(value).strip().upper()) not in cls.__members__:
            raise NotationError(notation_text.SIDE, word=str(value))
        return cls[name]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return self.name == other.strip().upper()
        return int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__

    def __bool__(self) -> bool:
        # Home is 0, but `while to_act(state):` must not stop when home is due.
        return True

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Side.{self.name}"


class Chance(Enum):
    """Who acts when dice or an unseen card are due."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"


HOME: Final = Side.HOME
AWAY: Final = Side.AWAY
SIDES: Final = (HOME, AWAY)
OTHER: Final = (AWAY, HOME)
CHANCE: Final = Chance.CHANCE
"""What `to_act` returns when dice must be rolled or a card must be dealt."""


_item: Final[Any] = tuple.__getitem__


class Pair(tuple[T, T]):
    """A tuple of home's value and away's, which a `Side` or a side's name can index.

    Examples:
        >>> new_game().score["home"]
        0
    """

    __slots__ = ()

    def __getitem__(self, side: SupportsIndex | str) -> T:  # type: ignore[override]
        try:
            return _item(self, side)  # type: ignore[no-any-return]
        except TypeError:
            return self[Side(side)]  # type: ignore[arg-type]


@overload
def with_side(pair: Pair[T], side: Side, value: T) -> Pair[T]: ...
@overload
def with_side(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]: ...
def with_side(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    """Return a (home, away) pair with one side's value replaced."""
    home, away = pair
    changed = (value, away) if side is HOME else (home, value)
    return changed if type(pair) is tuple else Pair(changed)
