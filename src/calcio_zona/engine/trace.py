"""The way that an action takes over the pitch, and what stands in it, for drawing a dispute."""

from typing import NamedTuple

from calcio_zona.model.actions import Action, Contrast, Cross, Move, Pass, Place, Shoot, Taker
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.squares import Square, bits
from calcio_zona.model.state import Restart, State, find
from calcio_zona.rules import lines, movement, passing, shot


class Trace(NamedTuple):
    """`path` starts where the footballer or the ball does. Where no way exists, it just jumps."""

    path: tuple[Square, ...]
    flies: bool = False  # it is the ball's way, not a footballer's
    blocker: Square | None = None


def trace(state: State, side: Side, action: Action) -> Trace | None:
    ball = state.ball
    match action:
        case Move(source, target):
            taken = state.side_at(target) is not None
            return Trace(_run(state, source, target), blocker=target if taken else None)
        case Place(source, target):
            return Trace((source, target))
        case Contrast(square) | Taker(square):
            return Trace((square, ball))
        case Pass(target):
            return _flight(state, lines.straight(ball, target), target, state.masks[OTHER[side]])
        case Shoot(target):
            way = shot.best_way(state, side, target)
            return _flight(state, way, target, shot.defenders(state, side))
        case Cross(target):
            at_corner = state.restart is Restart.CORNER and state.game.pitch.distances(ball) == (
                1,
                1,
            )
            way = lines.cross(state.game.pitch, ball) if at_corner else (target,)
            return Trace((ball, *(way[: way.index(target) + 1] if target in way else way)), True)
    return None


def _flight(state: State, way: lines.Path | None, target: Square, opponents: int) -> Trace:
    way = way or (target,)
    blocker = None if passing.flies_over(state) else lines.blocker(way, opponents)
    if blocker is None and opponents >> target & 1:
        blocker = target
    return Trace((state.ball, *way), True, blocker)


def _run(state: State, source: Square, target: Square) -> tuple[Square, ...]:
    """One of the shortest ways, going straight on for as long as it can."""
    side = state.side_at(source)
    if side is None:
        return source, target
    free = movement.open_squares(state, side, find(state.teams[side], source))
    length = movement.way(free, source, target)
    if not length:
        return source, target
    path, heading = [source], 0
    for left in reversed(range(length)):
        steps = map(Square, bits(movement.spread(1 << path[-1]) & free))
        nearer = [step for step in steps if movement.way(free, step, target) == left]
        ahead = Square(path[-1] + heading)
        path.append(ahead if ahead in nearer else nearer[0])
        heading = path[-1] - path[-2]
    return tuple(path)
