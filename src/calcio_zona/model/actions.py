"""What a coach, or chance, can do. An action names no side: it is done by whoever is due."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Final, get_args

from calcio_zona.model.footballers import Mark
from calcio_zona.model.squares import Square

_set: Final = object.__setattr__  # the way into a frozen dataclass


class Sign(StrEnum):
    """A face of the +/- die."""

    PLUS = "plus"
    MINUS = "minus"


class LookedAt(BaseException):
    """Raised when a rule reads a missing field of a blank action.

    It is not an `Exception`, so that a rule's own `except Exception` cannot hide it.
    """


class Written:
    """An action or a correction. Its `str` is its notation, such as "move g11 g12"."""

    def __str__(self) -> str:
        from calcio_zona.notation.entries import written

        return written(self)


@dataclass(frozen=True, init=False)
class FromTo(Written):
    """Squares may be given by name, as in `Move("g11", "g15")`."""

    source: Square
    target: Square

    def __init__(self, source: Square | str, target: Square | str) -> None:
        _set(self, "source", Square(source))
        _set(self, "target", Square(target))


@dataclass(frozen=True, init=False)
class Kick(Written):
    target: Square

    def __init__(self, target: Square | str) -> None:
        _set(self, "target", Square(target))


@dataclass(frozen=True, init=False)
class OnSquare(Written):
    square: Square

    def __init__(self, square: Square | str) -> None:
        _set(self, "square", Square(square))


@dataclass(frozen=True)
class Roll(Written):
    """One coach's dice. Rolls with the same total and sign are equal, whatever their faces.

    Attributes:
        total: What the dice count for. It is 0 when only the +/- die is rolled.
        sign: What the +/- die shows, if it is rolled.
        faces: What each die shows, if that is known.

    Examples:
        >>> Roll.of(3, 4) == Roll(7)
        True
    """

    total: int
    sign: Sign | None = None
    faces: tuple[int, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def of(cls, *faces: int, sign: Sign | None = None) -> "Roll":
        """Return the roll in which the dice show these faces."""
        return cls(sum(faces), sign, faces)

    @property
    def parts(self) -> tuple[int, ...]:
        """The faces if they add up to the total, and otherwise the total alone."""
        return self.faces if self.faces and sum(self.faces) == self.total else (self.total,)


@dataclass(frozen=True)
class Deal(Written):
    """Chance names the `card` that is being drawn. With no name, the card stays unknown."""

    card: str | None = None


class Move(FromTo):
    """Run the footballer on `source` to `target`, with the ball if he has it.

    Examples:
        >>> apply(sketch(home="4A2@g9", ball="g9", points=7), Move("g9", "g11")).points
        5
    """


class Pass(Kick):
    """Send the ball along a straight line to `target`."""


class Cross(Kick):
    """Send the ball along a bent line to `target`, where a rule allows that."""


class Shoot(Kick):
    """Shoot at `target`, which is a square of the goal."""


class Contrast(OnSquare):
    """Challenge the ball's carrier with the footballer on `square`."""


@dataclass(frozen=True, init=False)
class Play(Written):
    """Play a card.

    Attributes:
        card: The card's name, or "base" for a base card that the ruleset does not list.
        square: Where the footballer stands, for a card that is played on one.
        label: What the table calls an unlisted card.
    """

    card: str
    square: Square | None = None
    label: str = field(default="", compare=False, repr=False)

    def __init__(self, card: str, square: Square | str | None = None, label: str = "") -> None:
        _set(self, "card", card)
        _set(self, "square", None if square is None else Square(square))
        _set(self, "label", label)


@dataclass(frozen=True)
class Draw(Written):
    """Draw a card from `deck`, such as "base" or "01l"."""

    deck: str


@dataclass(frozen=True, init=False)
class Sub(Written):
    """Replace the footballer on `square` with one from the bench.

    Attributes:
        square: Where the footballer who leaves is standing.
        mark: The mark of the footballer who comes on.
        pay: The cards that pay for the substitution. An unknown card goes by its deck's name.
    """

    square: Square
    mark: Mark
    pay: tuple[str, ...]

    def __init__(self, square: Square | str, mark: Mark | str, pay: Iterable[str] = ()) -> None:
        _set(self, "square", Square(square))
        _set(self, "mark", Mark.parse(mark) if isinstance(mark, str) else mark)
        _set(self, "pay", (pay,) if isinstance(pay, str) else tuple(pay))


class Taker(OnSquare):
    """Choose the footballer on `square` to take the restart."""


class Place(FromTo):
    """Make a free move from `source` to `target`, at a restart or before a kick-off."""


@dataclass(frozen=True)
class Done(Written):
    """Do nothing more at a stop that is optional, such as a chance to play a card."""


@dataclass(frozen=True)
class End(Written):
    """End the turn."""


Action = (
    Roll | Deal | Move | Pass | Cross | Shoot | Contrast | Play | Draw | Sub | Taker | Place
) | (Done | End)
"""Anything that a coach or chance can do. An action is made by `state.asked`."""

ACTIONS: Final[tuple[type, ...]] = get_args(Action)


class _Unfilled:
    """A class attribute that raises `LookedAt` when it is read from an action.

    An ordinary action hides the attribute with its own value, so only a blank action raises.
    """

    def __get__(self, action: object, kind: type) -> object:
        if action is None:
            return self
        raise LookedAt


for _kind in (FromTo, Kick, OnSquare, Draw, Sub):
    for _field in fields(_kind):
        setattr(_kind, _field.name, _Unfilled())


def blank(kind: type, **known: object) -> Action:
    """Return an action with only the `known` fields. Reading any other raises `LookedAt`.

    If a rule answers without reading a missing field, its answer holds for any value of the field.
    """
    action: Action = object.__new__(kind)
    vars(action).update(known)
    return action


DONE = Done()
END = End()
