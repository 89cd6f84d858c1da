"""Footballers and the marks on their bases."""

import re
from typing import Final, NamedTuple

from calcio_zona.model.errors import NotationError
from calcio_zona.model.squares import Square

ROLES: Final = "PDTCAL"
KEEPER: Final = "P"
LIBERO: Final = "L"
_MARK: Final = re.compile(rf"([0-9])([{ROLES}])([0-9])")


class Mark(NamedTuple):
    """What a miniature's base says: `4A2` is four squares a turn, role A, bonus 2."""

    speed: int
    role: str
    bonus: int

    @classmethod
    def parse(cls, text: str) -> "Mark":
        mark = _MARK.fullmatch(text.strip().upper())
        if mark is None:
            raise NotationError("notation/mark", word=text)
        return cls(int(mark[1]), mark[2], int(mark[3]))

    def __str__(self) -> str:
        return f"{self.speed}{self.role}{self.bonus}"

    def __repr__(self) -> str:
        return f"Mark.parse('{self}')"


class Role(NamedTuple):
    """What a mark's letter means."""

    letter: str
    zone: str  # a key of `Pitch.zones`
    depth: float  # how far up its own half it lines up, from 0 to 1
    rule: str


class Footballer(NamedTuple):
    """A miniature on the pitch."""

    square: Square
    mark: Mark
    post: Square | None = None  # where he stood at the last kick-off
    booked: bool = False
    # The rest starts afresh each turn.
    run: int = 0  # squares counted against his limit
    scatto: int = 0  # further squares from a card, still unused
    challenged: bool = False
    placed: bool = False
    moved: bool = False
    detour: int = 0  # of the squares run, those that going round others added

    @property
    def squares_left(self) -> int:
        """How far he may still run this turn. A footballer with a speed of 0 never moves."""
        return self.mark.speed and self.mark.speed - self.run + self.scatto

    def rested(self) -> "Footballer":
        """As he is at the start of a turn."""
        return tuple.__new__(Footballer, self[:_LASTING] + _FRESH)

    def __str__(self) -> str:
        return f"{self.mark}@{self.square}"


_LASTING: Final = Footballer._fields.index("run")
_FRESH: Final = tuple(Footballer._field_defaults[name] for name in Footballer._fields[_LASTING:])

Team = tuple[Footballer, ...]
"""A side's footballers on the pitch, the keeper first."""
