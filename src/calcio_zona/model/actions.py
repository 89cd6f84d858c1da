"""What a coach, or chance, can do. An action names no side: it is done by whoever is due."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Final, get_args

from calcio_zona.model.footballers import Mark
from calcio_zona.model.squares import Square

_set: Final = object.__setattr__  # the way into a frozen dataclass


class Sign(StrEnum):
    PLUS = "plus"
    MINUS = "minus"


class LookedAt(BaseException):
    """A rule has read a field of a blank action. No `except Exception` of its own can hide that."""


@dataclass(frozen=True, init=False)
class FromTo:
    """Squares may be given by name, as in `Move("g11", "g15")`."""

    source: Square
    target: Square

    def __init__(self, source: Square | str, target: Square | str) -> None:
        _set(self, "source", source if type(source) is Square else Square(source))
        _set(self, "target", target if type(target) is Square else Square(target))


@dataclass(frozen=True, init=False)
class Kick:
    target: Square

    def __init__(self, target: Square | str) -> None:
        _set(self, "target", Square(target))


@dataclass(frozen=True, init=False)
class OnSquare:
    square: Square

    def __init__(self, square: Square | str) -> None:
        _set(self, "square", Square(square))


@dataclass(frozen=True)
class Roll:
    """One coach's dice. Rolls with the same total and sign are equal, whatever their faces.

    Without faces, `total` is what the dice count for. The sign die alone is `Roll(0, sign)`.
    """

    total: int
    sign: Sign | None = None
    faces: tuple[int, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def of(cls, *faces: int, sign: Sign | None = None) -> "Roll":
        return cls(sum(faces), sign, faces)

    @property
    def parts(self) -> tuple[int, ...]:
        """Its faces if they add up to its total; else the total alone."""
        return self.faces if self.faces and sum(self.faces) == self.total else (self.total,)


@dataclass(frozen=True)
class Deal:
    """Chance names the card being drawn. With no name, it stays unknown."""

    card: str | None = None


class Move(FromTo):
    """Run, with the ball if he has it."""


class Pass(Kick):
    """Send the ball along a straight line."""


class Cross(Kick):
    """Send the ball along a bent line, where a rule gives one."""


class Shoot(Kick):
    """Shoot at a goal square."""


class Contrast(OnSquare):
    """The footballer on `square` challenges the carrier."""


@dataclass(frozen=True, init=False)
class Play:
    """Play a card. Some name a footballer; `Play("base", label=…)` is an unlisted base card."""

    card: str
    square: Square | None = None
    label: str = field(default="", compare=False, repr=False)

    def __init__(self, card: str, square: Square | str | None = None, label: str = "") -> None:
        _set(self, "card", card)
        _set(self, "square", None if square is None else Square(square))
        _set(self, "label", label)


@dataclass(frozen=True)
class Draw:
    deck: str


@dataclass(frozen=True, init=False)
class Sub:
    """Replace the footballer on `square`. `pay` names cards, or decks for unknown cards."""

    square: Square
    mark: Mark
    pay: tuple[str, ...]

    def __init__(self, square: Square | str, mark: Mark | str, pay: Iterable[str] = ()) -> None:
        _set(self, "square", Square(square))
        _set(self, "mark", Mark.parse(mark) if isinstance(mark, str) else mark)
        _set(self, "pay", tuple(pay))


class Taker(OnSquare):
    """The footballer on `square` takes the restart."""


class Place(FromTo):
    """A free move, at a restart or before a kick-off."""


@dataclass(frozen=True)
class Done:
    """Nothing more at this optional stop."""


@dataclass(frozen=True)
class End:
    """End the turn."""


Action = (
    Roll | Deal | Move | Pass | Cross | Shoot | Contrast | Play | Draw | Sub | Taker | Place
) | (Done | End)

ACTIONS: Final[tuple[type, ...]] = get_args(Action)


class _Unfilled:
    """Stands on a class for a field. Only a blank action lacks a value of its own to hide it."""

    def __get__(self, action: object, kind: type) -> object:
        if action is None:
            return self
        raise LookedAt


for _kind in (FromTo, Kick, OnSquare, Draw, Sub):
    for _field in fields(_kind):
        setattr(_kind, _field.name, _Unfilled())


def blank(kind: type, **known: object) -> Action:
    """An action with only the `known` fields. Reading another raises `LookedAt`.

    If a rule answers about it without reading them, that answer holds whatever they are.
    """
    action: Action = object.__new__(kind)
    vars(action).update(known)
    return action


DONE = Done()
END = End()
