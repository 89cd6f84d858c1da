"""What the referee can decree, so that the real table wins over our stand-ins."""

from dataclasses import dataclass

from calcio_zona.model.actions import Action, FromTo, OnSquare, Written
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart


@dataclass(frozen=True, init=False)
class OfSide(Written):
    """A side may be given by name, as in `Won("home")`."""

    side: Side

    def __init__(self, side: Side | str) -> None:
        vars(self).update(side=Side.of(side))


@dataclass(frozen=True, init=False)
class OfCard(Written):
    side: Side
    card: str

    def __init__(self, side: Side | str, card: str) -> None:
        vars(self).update(side=Side.of(side), card=card)


def side_if_any(side: Side | str | None) -> Side | None:
    return None if side is None else Side.of(side)


@dataclass(frozen=True, init=False)
class Allow(Written):
    """Let an `action` stand against the rules. It is made by `side`, or else by whoever is due."""

    action: Action
    side: Side | None = None

    def __init__(self, action: Action, side: Side | str | None = None) -> None:
        vars(self).update(action=action, side=side_if_any(side))


class Put(FromTo):
    """Put the footballer on `source` on `target`, with the ball if he has it."""


class SetBall(OnSquare):
    """Put the ball on `square`."""


@dataclass(frozen=True)
class SetPoints(Written):
    """Set the `points` that are left to spend this turn."""

    points: int


class SetTurn(OfSide):
    """Give the turn to `side`."""


@dataclass(frozen=True)
class SetScore(Written):
    """Set the goals of `home` and of `away`."""

    home: int
    away: int


class AddGoal(OfSide):
    """Add one goal to the score of `side`. Play goes on where it was, with no kick-off."""


@dataclass(frozen=True, init=False)
class AdjustTotal(Written):
    """Add `amount` to the total of `side` in the current contrast or shot."""

    side: Side
    amount: int

    def __init__(self, side: Side | str, amount: int) -> None:
        vars(self).update(side=Side.of(side), amount=amount)


class Won(OfSide):
    """Name the `side` that has won the toss, contrast or shot, in place of rolling its dice."""


@dataclass(frozen=True)
class Spend(Written):
    """Say how many `points` an action cost, where a rule in words sets its price."""

    points: int


class Give(OfCard):
    """Move a `card`, given by its name or its deck's, from the deck into the hand of `side`."""


class Take(OfCard):
    """Move a `card`, given by its name or its deck's, from the hand of `side` to under its deck."""


class Book(OnSquare):
    """Book the footballer on `square`."""


class SendOff(OnSquare):
    """Send off the footballer on `square`."""


@dataclass(frozen=True, init=False)
class HalfTime(Written):
    """Begin the second half. `side` kicks off; by default, the side that did not open the match."""

    side: Side | None = None

    def __init__(self, side: Side | str | None = None) -> None:
        vars(self).update(side=side_if_any(side))


@dataclass(frozen=True)
class FullTime(Written):
    """End the match as it stands."""


class Resign(OfSide):
    """End the match with `side` giving up, and losing whatever the score."""


@dataclass(frozen=True, init=False)
class Award(Written):
    """Give `side` a restart of that `kind`, at or near `square`; by default, near the ball."""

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
) | (SendOff | HalfTime | FullTime | Resign | Award | Won | Spend | AddGoal)
"""Anything that the referee can decree. Give one to `correct` or to `Match.enter`."""
