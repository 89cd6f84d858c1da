"""What a coach, or chance, can do. An action names no side: it is done by whoever is due."""

from dataclasses import dataclass, field
from enum import StrEnum

from calcio_zona.model.footballers import Mark
from calcio_zona.model.squares import Square


class Sign(StrEnum):
    PLUS = "plus"
    MINUS = "minus"


class Named:
    """Lets squares and marks be given by name, as in `Move("g11", "g15")`."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, str) and name in ("source", "target", "square", "mark"):
                vars(self)[name] = Mark.parse(value) if name == "mark" else Square(value)


@dataclass(frozen=True)
class Roll:
    """One coach's dice. Rolls with the same total and sign are equal, whatever their faces."""

    total: int
    sign: Sign | None = None
    faces: tuple[int, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def of(cls, *faces: int, sign: Sign | None = None) -> "Roll":
        return cls(sum(faces), sign, faces)


@dataclass(frozen=True)
class Deal:
    """Chance names the card being drawn. With no name, it stays unknown."""

    card: str | None = None


@dataclass(frozen=True)
class Move(Named):
    source: Square
    target: Square


@dataclass(frozen=True)
class Pass(Named):
    target: Square


@dataclass(frozen=True)
class Cross(Named):
    target: Square


@dataclass(frozen=True)
class Shoot(Named):
    target: Square


@dataclass(frozen=True)
class Contrast(Named):
    """The footballer on `square` challenges the carrier."""

    square: Square


@dataclass(frozen=True)
class Play(Named):
    """Play a card. Scatto names a footballer; `Play("base", label=…)` is an unlisted base card."""

    card: str
    square: Square | None = None
    label: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Draw:
    deck: str


@dataclass(frozen=True)
class Sub(Named):
    """Replace the footballer on `square`. `pay` names cards, or decks for unknown cards."""

    square: Square
    mark: Mark
    pay: tuple[str, ...] = ()


@dataclass(frozen=True)
class Taker(Named):
    square: Square


@dataclass(frozen=True)
class Place(Named):
    """A free move, at a restart or before a kick-off."""

    source: Square
    target: Square


@dataclass(frozen=True)
class Done:
    """Nothing more at this optional stop."""


@dataclass(frozen=True)
class End:
    """End the turn."""


Action = (
    Roll | Deal | Move | Pass | Cross | Shoot | Contrast | Play | Draw | Sub | Taker | Place
) | (Done | End)

DONE = Done()
END = End()
