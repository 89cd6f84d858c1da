"""What the referee can decree, so that the real table wins over our stand-ins."""

from dataclasses import dataclass

from calcio_zona.model.actions import Action, FromTo, OnSquare
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart


class NamesASide:
    """Lets a dataclass's side be given as text."""

    def __post_init__(self) -> None:
        for name in ("side", "carrier", "winner"):
            if (side := vars(self).get(name)) is not None:
                vars(self)[name] = Side.of(side)


@dataclass(frozen=True)
class Allow(NamesASide):
    """Let an action stand against the rules. By default it is by whoever is due."""

    action: Action
    side: Side | None = None


class Put(FromTo):
    """Move a footballer, with the ball if he has it."""


class SetBall(OnSquare):
    """Move the ball."""


@dataclass(frozen=True)
class SetPoints:
    points: int


@dataclass(frozen=True)
class SetTurn(NamesASide):
    side: Side


@dataclass(frozen=True)
class SetScore:
    home: int
    away: int


@dataclass(frozen=True)
class AdjustTotal(NamesASide):
    """Add to a side's total in the current contrast or shot."""

    side: Side
    amount: int


@dataclass(frozen=True)
class Won(NamesASide):
    """Say who has won the toss, or the current contrast or shot, in place of its dice."""

    side: Side


@dataclass(frozen=True)
class Spend:
    """Say what an action cost, where a rule in words prices it."""

    points: int


@dataclass(frozen=True)
class Give(NamesASide):
    """Move a card, by name or by deck, from its deck into a hand."""

    side: Side
    card: str


@dataclass(frozen=True)
class Take(NamesASide):
    """Move a card, by name or by deck, from a hand to under its deck."""

    side: Side
    card: str


class Book(OnSquare):
    """Book a footballer."""


class SendOff(OnSquare):
    """Send a footballer off."""


@dataclass(frozen=True)
class HalfTime(NamesASide):
    """Begin the second half. By default the side that did not kick off the match kicks off."""

    side: Side | None = None


@dataclass(frozen=True)
class FullTime:
    """End the match as it stands."""


@dataclass(frozen=True)
class Resign(NamesASide):
    """That side gives up, and loses whatever the score."""

    side: Side


@dataclass(frozen=True, init=False)
class Award:
    """Give a restart, at or near `square`; by default near the ball."""

    kind: Restart
    side: Side
    square: Square | None = None

    def __init__(
        self, kind: Restart | str, side: Side | str, square: Square | str | None = None
    ) -> None:
        near = None if square is None else Square(square)
        vars(self).update(kind=Restart(kind), side=Side.of(side), square=near)


Correction = (
    Allow | Put | SetBall | SetPoints | SetTurn | SetScore | AdjustTotal | Give | Take | Book
) | (SendOff | HalfTime | FullTime | Resign | Award | Won | Spend)
