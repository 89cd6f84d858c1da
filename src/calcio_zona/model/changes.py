"""The changes that a rule's hook can make, besides the referee's corrections."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final, Literal, TypeAlias, get_args

from calcio_zona.model.corrections import Correction, OfCard, OfSide, side_if_any
from calcio_zona.model.events import Event
from calcio_zona.model.memory import Remember
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart


@dataclass(frozen=True, init=False)
class NewTurn:
    """Begin a turn for `side`, perhaps with a `restart` at or near `square`.

    This turn takes the place of any that the same entry has already begun.
    """

    side: Side
    restart: Restart | None = None
    square: Square | None = None

    def __init__(
        self, side: Side | str, restart: str | None = None, square: Square | str | None = None
    ) -> None:
        kind = Restart(restart) if restart else None
        near = Square(square) if square else None
        vars(self).update(side=Side.of(side), restart=kind, square=near)


@dataclass(frozen=True)
class AddPoints:
    """Add `points` to those left this turn, once they are rolled. The result is never below 0."""

    points: int


class RollAgain(OfSide):
    """Take back the dice of `side` in the contrast or shot under way."""


@dataclass(frozen=True, init=False)
class NewContrast:
    """Start the last contrast afresh, with the side `carrier` holding the ball."""

    carrier: Side

    def __init__(self, carrier: Side | str) -> None:
        vars(self).update(carrier=Side.of(carrier))


@dataclass(frozen=True, init=False)
class Settle:
    """End the contrast or shot now: for `winner`, or else for whoever is ahead."""

    winner: Side | None = None

    def __init__(self, winner: Side | str | None = None) -> None:
        vars(self).update(winner=side_if_any(winner))


class CountAsPlayed(OfCard):
    """Count a `card` against the limit of `side` for this turn."""


@dataclass(frozen=True)
class Finish:
    """End the match as it stands, with `reason` as the result's reason."""

    reason: Literal["full-time", "stalled"] = "full-time"


Change: TypeAlias = (
    Event | Correction | Remember | NewTurn | AddPoints | RollAgain | NewContrast | Settle
) | (CountAsPlayed | Finish)
"""What a rule's hook may yield: news to report, a correction, or another change to make."""

Changes: TypeAlias = Iterable[Change] | Change | None
"""What a hook that makes things happen yields, or returns."""


CHANGES: Final = frozenset(get_args(Change))


def as_several(changes: Any) -> tuple[Change, ...]:
    return (changes,) if type(changes) in CHANGES else tuple(changes or ())
