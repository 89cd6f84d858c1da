"""The two sides, and chance as a third actor."""

from enum import Enum, IntEnum
from typing import Final, TypeVar

T = TypeVar("T")


class Side(IntEnum):
    """A side. It indexes every (home, away) pair, and equals its name: `Side.HOME == "home"`."""

    HOME = 0
    AWAY = 1

    @property
    def other(self) -> "Side":
        return OTHER[self]

    @classmethod
    def of(cls, side: "Side | str") -> "Side":
        return cls(side)  # type: ignore[arg-type]

    @classmethod
    def _missing_(cls, value: object) -> "Side | None":
        return cls.__members__.get(str(value).upper())

    def __eq__(self, other: object) -> bool:
        return str(self) == other if isinstance(other, str) else int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__

    def __bool__(self) -> bool:
        # Home is 0, but `while to_act(state):` must not stop at him.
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


def with_side(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    """The (home, away) pair with that side's half replaced."""
    return (value, pair[1]) if side is HOME else (pair[0], value)
