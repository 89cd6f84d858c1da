"""The way that an action takes over the pitch, and what stands in it, for drawing a dispute."""

from typing import NamedTuple

from calcio_zona.engine import queries
from calcio_zona.model.actions import Action, Contrast, Cross, Move, Pass, Place, Shoot, Taker
from calcio_zona.model.lines import Path
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square, offset
from calcio_zona.model.state import State
from calcio_zona.rules.base import flight


class Trace(NamedTuple):
    """An action's path, from its first square. With no possible way, it has only the two ends."""

    path: Path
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
        case Pass(target) | Shoot(target):
            way = flight.best_way(state, action) or (target,)
            blocker = flight.blocker(state, way, isinstance(action, Shoot))
            if isinstance(action, Pass) and state.side_at(target) is side.other:
                blocker = blocker or target
            return Trace((ball, *way), True, blocker)
        case Cross(target):
            way = queries.cross_way(state) or (target,)
            return Trace((ball, *(way[: way.index(target) + 1] if target in way else way)), True)
    return None


def _run(state: State, source: Square, target: Square) -> Path:
    """Return one of a run's shortest ways, which goes straight on for as long as it can."""
    side = state.side_at(source)
    man = state.at(source)
    length = queries.run_length(state, source, target)
    pitch = state.pitch
    taken = state.taken
    if (
        not (side and man and length)
        or pitch.way(side, man.mark.role, taken, source, target) != length
    ):
        return source, target  # there is no way, or a rule gives a shorter one than going round
    free = pitch.standing_room(side, man.mark.role) - taken
    path = [source]
    heading = (0, 0)
    for left in reversed(range(length)):
        steps = pitch.reach(free, path[-1], 1)
        nearer = [
            step for step in steps if pitch.way(side, man.mark.role, taken, step, target) == left
        ]
        path.append(next((step for step in nearer if offset(path[-1], step) == heading), nearer[0]))
        heading = offset(path[-2], path[-1])
    return tuple(path)
