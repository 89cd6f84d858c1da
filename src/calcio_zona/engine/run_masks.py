"""Every footballer's runs, as masks. This is the listing's inner loop.

His reach depends only on the free squares round him. So he is shifted to the centre of a frame,
and what he can reach is remembered by that pattern, wherever on the pitch it occurs.
"""

from typing import Final

from calcio_zona.engine.action_lists import Group, Row
from calcio_zona.model.actions import Move
from calcio_zona.model.lines import spread
from calcio_zona.model.squares import STRIDE, Square
from calcio_zona.model.state import State
from calcio_zona.rules.expansion import scatto

_MOST_PATTERNS: Final = 1 << 14  # for one radius
_RADII: Final = 128


class _Reaches(dict[int, tuple[int, int]]):
    """For one radius, by the frame's free squares: how many its centre can reach, and which."""

    def __init__(self, radius: int) -> None:
        self.radius = radius

    def __missing__(self, free: int) -> tuple[int, int]:
        reached = centre = 1 << self.radius * STRIDE
        for _ in range(self.radius):
            reached |= spread(reached) & free
        if len(self) > _MOST_PATTERNS:
            self.clear()
        self[free] = found = reached.bit_count() - 1, reached ^ centre
        return found


class _Frames(dict[int, tuple[int, int, _Reaches, Row]]):
    """By square and radius: the frame's shift, the squares in range, their reaches, his runs."""

    def __missing__(self, key: int) -> tuple[int, int, _Reaches, Row]:
        square, radius = divmod(key, _RADII)
        shift, reaches = square - radius * STRIDE, REACHES[radius]
        self[key] = frame = shift, reaches[-1][1], reaches, Row(Move, Square(square), shift)
        return frame


REACHES: Final = [_Reaches(radius) for radius in range(_RADII)]
_FRAMES: Final = _Frames()


def add_runs(state: State, field: int, goal: int, groups: list[Group]) -> None:
    """Add a group for each footballer of the side whose turn it is. `goal` is its keeper's."""
    points, untaken = state.points or 0, ~(state.masks[0] | state.masks[1])
    outfield = field & untaken
    free = outfield | goal & untaken  # the keeper comes first
    for man in state.teams[state.turn]:
        if man.scatto:
            radius = min(man.squares_left, points + scatto.free_squares(state, man), _RADII - 1)
        else:
            radius = points and man.mark.speed - man.run
            if radius > points:
                radius = points
        if radius:
            shift, in_range, reaches, row = _FRAMES[man.square * _RADII + radius]
            count, mask = reaches[(free >> shift if shift > 0 else free << -shift) & in_range]
            if count:
                groups.append((count, mask, row))
        free = outfield
