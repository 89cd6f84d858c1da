"""Footballers and the marks on their bases."""

import re
from collections.abc import Callable, Container, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias, TypeVar

from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Sentence
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.tuples import often_replaced

if TYPE_CHECKING:
    from calcio_zona.model.game import Game
    from calcio_zona.model.pitch import Pitch

T = TypeVar("T")

KEEPER: Final = "P"
_MARK: Final = re.compile("([0-9])([A-Z])([0-9])")


class Mark(NamedTuple):
    """What a miniature's base says: `4A2` is four squares a turn, role A, bonus 2."""

    speed: int
    role: str
    bonus: int

    @classmethod
    def parse(cls, text: str) -> "Mark":
        """With any letter. `Game.known` holds a mark to the roles in play."""
        mark = _MARK.fullmatch(text.strip().upper())
        if mark is None:
            raise NotationError("notation/mark", word=text)
        return _shared(int(mark[1]), mark[2], int(mark[3]))

    def among(self, roles: Container[str]) -> "Mark":
        """This mark, as a midfielder's if its role is none of those."""
        return self if self.role in roles else self._replace(role="C")

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return str(self) == other.strip().upper()
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __str__(self) -> str:
        return f"{self.speed}{self.role}{self.bonus}"

    def __repr__(self) -> str:
        return f"Mark.parse('{self}')"


# Equal marks are one object where they can be, so that Python need not call `__eq__`.
_shared: Final = cache(Mark)

Zone: TypeAlias = str | Callable[["Pitch", Side], Iterable[Square]]
"""A key of `Pitch.zones`, or a function that gives a side's squares."""


class Role(NamedTuple):
    """What a mark's letter means. Made by `Rule.role`."""

    letter: str
    zone: Zone
    name: Sentence
    depth: float  # how far up its own half it lines up, from 0 to 1
    kicks_off: float  # the two with the most go to the centre circle
    marks: str | Callable[["Game"], Iterable[str]]  # those that it adds to each bench
    rule: str


Notes = tuple[tuple[str, Any], ...]
"""What rules remember: names and values, sorted."""


def noted(notes: Notes, name: str, start: T) -> T:
    for key, value in notes:
        if key == name:
            return value  # type: ignore[no-any-return]
    return start


@often_replaced
class Footballer(NamedTuple):
    """A miniature on the pitch."""

    square: Square
    mark: Mark
    post: Square | None = None  # where he stood at the last kick-off
    booked: bool = False
    memory: Notes = ()
    # The rest starts afresh each turn.
    run: int = 0  # squares counted against his limit
    turn_memory: Notes = ()
    challenged: bool = False
    placed: bool = False
    moved: bool = False
    detour: int = 0  # of the squares run, those that going round others added

    @property
    def scatto(self) -> int:
        """The further squares from that card that he has not yet used."""
        return noted(self.turn_memory, "scatto", 0) if self.turn_memory else 0

    @property
    def squares_left(self) -> int:
        """By his mark and `scatto` alone. The function `squares_left` asks every rule."""
        return self.mark.speed and max(self.mark.speed - self.run, 0) + self.scatto

    def rested(self) -> "Footballer":
        """As he is at the start of a turn."""
        return tuple.__new__(Footballer, self[:_LASTING] + _FRESH)

    def __str__(self) -> str:
        return f"{self.mark}@{self.square}"


_LASTING: Final = Footballer._fields.index("run")
_FRESH: Final = tuple(Footballer._field_defaults[name] for name in Footballer._fields[_LASTING:])

Team = tuple[Footballer, ...]
"""A side's footballers on the pitch, the keeper first."""
