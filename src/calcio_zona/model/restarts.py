"""Dice that are due, and what a kind of restart is."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square

if TYPE_CHECKING:
    from calcio_zona.model.draft import Position
    from calcio_zona.model.game import Game
    from calcio_zona.model.state import Restart


class Throw(NamedTuple):
    """The dice that are due, the rule that calls for them, and the points added to them."""

    rule: str
    dice: int = 2
    sign: bool = False
    bonus: int = 0


throw_of = cache(Throw)
"""A shared `Throw`, for the dice that are due most often."""


class TakenBy(StrEnum):
    """Who takes a restart, and when he is named."""

    KEEPER = "keeper"
    NAMED_FIRST = "named-first"  # before any free move
    NAMED_ANY_TIME = "named-any-time"


class RestartKind(NamedTuple):
    """How one kind of restart is taken. Made by `Rule.restart`."""

    restart: "Restart"
    rule: str  # the one that says where
    spot: Callable[["Position", Side, Square], Square]  # for that side, and a ball out by a square
    taken_by: TakenBy = TakenBy.NAMED_FIRST
    free_moves: int | None = None  # for each coach; None is one for every footballer
    throw: Callable[["Game"], Throw] | None = None  # None is an ordinary turn's
    pass_first: str = ""  # the rule, if any, by which it starts with a pass
