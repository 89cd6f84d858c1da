"""Footballers and the marks on their bases."""

import re
from collections.abc import Callable, Container, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias, TypeVar

from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Sentence
from calcio_zona.model.names import Name
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.tuples import often_replaced
from calcio_zona.sentences import notation_text

if TYPE_CHECKING:
    from calcio_zona.model.game import Game
    from calcio_zona.model.pitch import Pitch

T = TypeVar("T")

KEEPER: Final = "P"
_MARK: Final = re.compile("([0-9])([A-Z])([0-9])")


class Mark(Name):
    """What is written on a miniature's base. A mark is that string, such as "4A2".

    Make one as `Mark("4A2")` or as `Mark(4, "A", 2)`.

    Attributes:
        speed: How many squares the footballer may run in a turn.
        role: The letter of his role, such as "P" for a keeper.
        bonus: What he adds to his dice while he is in his zone.

    Examples:
        >>> mark = Mark.parse("4A2")
        >>> mark.speed, mark.role, mark in {"4A2"}
        (4, 'A', True)
    """

    __slots__ = ("bonus", "role", "speed")
    speed: int
    role: str
    bonus: int

    def __new__(cls, speed: int | str, role: str = "", bonus: int = 0) -> "Mark":
        if isinstance(speed, str):
            return Mark.parse(speed)
        mark = super().__new__(cls, f"{speed}{role}{bonus}")
        mark._fill(speed=speed, role=role, bonus=bonus)
        return mark

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(text: str) -> "Mark":
        """Read a mark, with any letter as its role. Raises `NotationError`."""
        if isinstance(text, Mark):
            return text
        mark = _MARK.fullmatch(text.strip().upper())
        if mark is None:
            raise NotationError(notation_text.MARK, word=text)
        return Mark(int(mark[1]), mark[2], int(mark[3]))

    def among(self, roles: Container[str]) -> "Mark":
        """Return this mark, changed to a midfielder's if its role is not one of `roles`."""
        return self if self.role in roles else Mark(self.speed, "C", self.bonus)

    def __reduce__(self) -> tuple[Any, ...]:
        return Mark, (self.speed, self.role, self.bonus)

    def __repr__(self) -> str:
        return f"Mark.parse('{self}')"


Zone: TypeAlias = str | Callable[["Pitch", Side], Iterable[Square]]
"""A key of `Pitch.zones`, or a function that gives a side's squares."""


class Role(NamedTuple):
    """What a mark's letter means. Made by `Rule.role`."""

    letter: str
    zone: Zone
    name: Sentence
    depth: float  # how far up its own half it lines up, from 0 to 1
    kicks_off: float  # the two footballers with the highest value kick off
    marks: str | Callable[["Game"], Iterable[str]]  # the footballers that join each bench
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
    """A miniature on the pitch. The fields from `run` on start afresh each turn.

    Attributes:
        square: Where he stands.
        mark: What his base says.
        post: Where he stood at the last kick-off.
        booked: Whether he has been booked.
        memory: What rules remember about him for the match. Read it through a `Memory`.
        run: The squares that have counted against his limit this turn.
        turn_memory: What rules remember about him for this turn.
        challenged: Whether he has challenged for the ball this turn.
        placed: Whether he has had a free move.
        moved: Whether he has run this turn.
        detour: How many of the squares that he has run were spent going round other footballers.
    """

    square: Square
    mark: Mark
    post: Square | None = None
    booked: bool = False
    memory: Notes = ()
    # The rest starts afresh each turn.
    run: int = 0
    turn_memory: Notes = ()
    challenged: bool = False
    placed: bool = False
    moved: bool = False
    detour: int = 0

    @property
    def scatto(self) -> int:
        """The extra squares from the card Scatto that he has not yet used."""
        return noted(self.turn_memory, "scatto", 0) if self.turn_memory else 0

    @property
    def squares_left(self) -> int:
        """How far his mark and Scatto let him run. The function `squares_left` asks every rule."""
        return max(self.mark.speed - self.run, 0) + self.scatto if self.mark.speed else 0

    def rested(self) -> "Footballer":
        """Return this footballer as he is at the start of a turn."""
        return tuple.__new__(Footballer, self[:_LASTING] + _FRESH)

    def __str__(self) -> str:
        return f"{self.mark}@{self.square}"


_LASTING: Final = Footballer._fields.index("run")
_FRESH: Final = tuple(Footballer._field_defaults[name] for name in Footballer._fields[_LASTING:])

Team = tuple[Footballer, ...]
"""A side's footballers on the pitch, the keeper first."""
