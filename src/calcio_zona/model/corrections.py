"""What the referee can decree, so that the real table wins over our stand-ins."""

from dataclasses import dataclass

from calcio_zona.model.actions import Action, Named
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart


@dataclass(frozen=True)
class Allow:
    """Let an action stand that breaks only stand-in rules. By default it is by whoever is due."""

    action: Action
    side: Side | None = None


@dataclass(frozen=True)
class Put(Named):
    source: Square
    target: Square


@dataclass(frozen=True)
class SetBall(Named):
    square: Square


@dataclass(frozen=True)
class SetPoints:
    points: int


@dataclass(frozen=True)
class SetTurn:
    side: Side


@dataclass(frozen=True)
class SetScore:
    home: int
    away: int


@dataclass(frozen=True)
class AdjustTotal:
    """Add to a side's total in the current contrast or shot."""

    side: Side
    amount: int


@dataclass(frozen=True)
class Give:
    """Move a card, by name or by deck, from its deck into a hand."""

    side: Side
    card: str


@dataclass(frozen=True)
class Take:
    """Move a card, by name or by deck, from a hand to under its deck."""

    side: Side
    card: str


@dataclass(frozen=True)
class Book(Named):
    square: Square


@dataclass(frozen=True)
class SendOff(Named):
    square: Square


@dataclass(frozen=True)
class FullTime:
    """End the match as it stands."""


@dataclass(frozen=True)
class Award(Named):
    """Give a restart, at or near `square`; by default near the ball."""

    kind: Restart
    side: Side
    square: Square | None = None


Correction = (
    Allow | Put | SetBall | SetPoints | SetTurn | SetScore | AdjustTotal | Give | Take | Book
) | (SendOff | FullTime | Award)
