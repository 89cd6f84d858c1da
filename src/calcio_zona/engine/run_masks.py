"""Every footballer's runs, as masks. This is the listing's inner loop.

His reach depends only on the free squares round him. So he is shifted to the centre of a frame,
and what he can reach is remembered by that pattern, wherever on the pitch it occurs.
"""

from itertools import islice
from typing import Final

from calcio_zona.engine import sifting
from calcio_zona.engine.action_lists import Group, Row, from_square
from calcio_zona.model.actions import LookedAt, Move, blank
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.gaits import LONGEST_RUN
from calcio_zona.model.in_force import Guard, InForce
from calcio_zona.model.squares import STRIDE, Square, Squares
from calcio_zona.model.state import State
from calcio_zona.rules.base import movement

_MOST_PATTERNS: Final = 1 << 14  # for one radius
_RADII: Final = LONGEST_RUN + 1


class _Reaches(dict[int, tuple[int, int]]):
    """For one radius, by the frame's free squares: how many its centre can reach, and which."""

    def __init__(self, radius: int) -> None:
        self.radius = radius

    def __missing__(self, free: int) -> tuple[int, int]:
        reached = centre = 1 << self.radius * STRIDE
        for _ in range(self.radius):  # `lines.spread`, without the cost of a call
            reached |= (reached << 1 | reached >> 1 | reached << STRIDE | reached >> STRIDE) & free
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
_SIFT: Final = sifting.Sifter(Move, ())
_ANY_RUN: Final = blank(Move)


class Runs:
    """Finds the runs that the rules in force allow."""

    def __init__(self, rules: InForce) -> None:
        game, guards = rules.game, sifting.to_ask(rules.guards[Move])
        self.bounds = {g.hook.sieve: g for g in guards if g.hook and isinstance(g.hook.sieve, str)}
        self.others = [guard for guard in guards if guard not in self.bounds.values()]
        self.waived = [guard for guard in self.bounds.values() if guard.waivers]
        self.has_costs = bool(rules.costs[Move])
        # A memory that lasts for the turn is the only one that the inner loop looks for.
        lasting = any((by := h.when.footballer) is None or by.lasts != "turn" for h in rules.runs)
        is_usual = game.gait.goes_round and len(self.bounds) == 3
        self.is_plain = is_usual and not (self.has_costs or lasting)
        self.field, self.goals = game.pitch.field.real, [goal.real for goal in game.pitch.goals]

    def add(self, state: State, groups: list[Group]) -> None:
        """Add a group for each footballer of the side whose turn it is."""
        others = self.others and sifting.undecided(state, self.others, _ANY_RUN)
        if others is None:
            return
        plain = self.is_plain and not others
        for guard in self.waived:
            plain &= sifting.is_lifted(state, guard, _ANY_RUN) is False
        points, untaken = state.points or 0, ~(state.masks[0] | state.masks[1])
        outfield = self.field & untaken
        free = outfield | self.goals[state.turn] & untaken  # the keeper comes first
        for man in state.teams[state.turn]:
            if man.turn_memory or not plain:
                self._add_his(state, man, free, others, groups)
            elif points and (radius := man.mark.speed - man.run) > 0:
                shift, in_range, reaches, row = _FRAMES[
                    man.square * _RADII + (radius if radius < points else points)
                ]
                count, near = reaches[(free >> shift if shift > 0 else free << -shift) & in_range]
                if count:
                    groups.append((count, near, row))
            free = outfield

    def _add_his(
        self, state: State, man: Footballer, free: int, vetoes: list[Guard], groups: list[Group]
    ) -> None:
        radius, mask, doubtful = self._range(state, man, free)
        if mask is None and radius:
            shift, in_range, reaches, row = _FRAMES[man.square * _RADII + radius]
            count, near = reaches[(free >> shift if shift > 0 else free << -shift) & in_range]
            if not (vetoes or doubtful):
                groups += [(count, near, row)] * bool(count)
                return
            mask = near << shift if shift > 0 else near >> -shift
        if mask and (kept := _SIFT.kept(state, man.square, mask, vetoes + doubtful)):
            groups.append((kept.bit_count(), kept, from_square(Move, man.square)))

    def _range(
        self, state: State, man: Footballer, free: int
    ) -> tuple[int, int | None, list[Guard]]:
        """How far he may run; where to, unless he simply goes round; and what is left to ask."""
        gait, move = movement.gait_of(state, man), sifting.blank_of(Move, man.square)
        binding, doubtful = set(self.bounds), []
        for name, guard in self.bounds.items() if self.waived else ():
            if (lifted := sifting.is_lifted(state, guard, move)) is not False:
                binding.remove(name)
                doubtful += [guard] * (lifted is None)
        radius, points = LONGEST_RUN, state.points or 0
        if "limit" in binding:
            radius = min(movement.squares_left(man, gait), radius)
        if "points" in binding and not self.has_costs:
            radius = min(points + gait.free, radius)
        elif "points" in binding:
            try:
                costs = (
                    state.game.cost(state, move, max(n - gait.free, 0))
                    for n in range(1, radius + 1)
                )
                lengths = [n for n, cost in enumerate(costs, 1) if cost <= points]
                radius, is_sure = max(lengths, default=0), len(lengths) == max(lengths, default=0)
            except LookedAt:
                is_sure = False
            doubtful += [self.bounds["points"]] * (not is_sure)
        if gait.goes_round and "way" in binding:
            return radius, None, doubtful
        rings = [
            0,
            *islice(
                movement.reaches(state, state.turn, man, gait), radius if "way" in binding else None
            ),
        ]
        mask = rings[min(radius, len(rings) - 1)]
        if "way" not in binding:  # a square with no way to it is as far as the direct run
            cut_off = Squares(free & ~rings[-1])
            mask |= Squares.of(s for s in cut_off if gait.direct(man.square, s) <= radius).real
        return radius, mask, doubtful
