"""Every footballer's runs, as masks. This is the listing's inner loop.

A footballer's reach depends only on the free squares round him. Those squares are shifted to the
centre of a frame, so that a reach which is found once serves for the same pattern anywhere on the
pitch.
"""

from itertools import islice
from typing import Final

from calcio_zona.engine import sifting
from calcio_zona.engine.action_lists import Group, Row, shared_row
from calcio_zona.model.actions import LookedAt, Move, blank
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.gaits import LONGEST_RUN
from calcio_zona.model.in_force import Guard, InForce
from calcio_zona.model.squares import STRIDE, Square, Squares
from calcio_zona.model.state import State
from calcio_zona.rules.base import movement

_MOST_PATTERNS: Final = 16_384  # for one radius
_RADII: Final = LONGEST_RUN + 1
_ALL_FREE: Final = -1  # the mask with every bit set
_USUAL_RADIUS: Final = 6
# A smaller frame's reach is shifted by its margin to the centre of a frame of the usual radius, so
# that one row holds a square's runs for all those radii.
_MARGINS: Final = [max(_USUAL_RADIUS - radius, 0) * STRIDE for radius in range(_RADII)]


_Reach = tuple[int, int]
"""How many squares a frame's centre can reach, and their mask in the frame's row."""
_Frame = tuple[int, int, dict[int, _Reach], Row]
"""The shift from pitch to frame, the frame's squares in range, their reaches, and the runs."""

REACHES: Final[list[dict[int, _Reach]]] = [{} for _ in range(_RADII)]
"""For each radius, the reaches found so far, by the frame's free squares."""
FRAMES: Final[dict[int, _Frame]] = {}
"""The frames made so far, by `square.number * _RADII + radius`."""


def _find_reach(radius: int, free: int) -> _Reach:
    """Work out a reach, and add it to `REACHES`."""
    reached = centre = 1 << radius * STRIDE
    for _ in range(radius):  # `lines.spread`, without the cost of a call
        reached |= (reached << 1 | reached >> 1 | reached << STRIDE | reached >> STRIDE) & free
    reaches = REACHES[radius]
    if len(reaches) > _MOST_PATTERNS:
        reaches.clear()
    reaches[free] = found = reached.bit_count() - 1, (reached ^ centre) << _MARGINS[radius]
    return found


def _make_frame(square: Square, radius: int) -> _Frame:
    """Make a frame, and add it to `FRAMES`."""
    shift = square.number - radius * STRIDE
    margin = _MARGINS[radius]
    _, widest = REACHES[radius].get(_ALL_FREE) or _find_reach(radius, _ALL_FREE)
    frame = shift, widest >> margin, REACHES[radius], shared_row(Move, square, shift - margin)
    return FRAMES.setdefault(square.number * _RADII + radius, frame)


def _usual_runs(square: Square, radius: int, free: int) -> Group:
    """Return the runs from a square that go round other footballers, up to `radius` long."""
    frame = FRAMES.get(square.number * _RADII + radius) or _make_frame(square, radius)
    shift, in_range, reaches, row = frame
    pattern = (free >> shift if shift > 0 else free << -shift) & in_range
    count, near = reaches.get(pattern) or _find_reach(radius, pattern)
    return count, near, row


_SIFT: Final = sifting.Sifter(Move, ())
_ANY_RUN: Final = blank(Move)


class Runs:
    """Finds the runs that the rules in force allow."""

    def __init__(self, rules: InForce) -> None:
        game = rules.game
        guards = sifting.to_ask(rules.guards[Move])
        # The vetoes that bound a run's length, by name: "limit", "points" and "way".
        self.bounds = {g.hook.sieve: g for g in guards if g.hook and isinstance(g.hook.sieve, str)}
        self.others = [guard for guard in guards if guard not in self.bounds.values()]
        self.waived = [guard for guard in self.bounds.values() if guard.waivers]
        self.has_costs = bool(rules.costs[Move])
        # The quick loop in `add` notices a changed gait only by a footballer's `turn_memory`.
        lasting = any((by := h.when.footballer) is None or by.lasts != "turn" for h in rules.runs)
        is_usual = game.gait.goes_round and len(self.bounds) == 3
        self.is_plain = is_usual and not (self.has_costs or lasting)
        self.field = game.pitch.field.real
        self.goals = [goal.real for goal in game.pitch.goals]

    def add(self, state: State, groups: list[Group]) -> None:
        """Add a group for each footballer of the side whose turn it is."""
        others = self.others and sifting.undecided(state, self.others, _ANY_RUN)
        if others is None:
            return
        plain = self.is_plain and not others
        for guard in self.waived:
            plain &= sifting.is_lifted(state, guard, _ANY_RUN) is False
        points = state.points or 0
        untaken = ~(state.masks[0] | state.masks[1])
        outfield = self.field & untaken
        free = outfield | self.goals[state.turn.number] & untaken  # for the keeper, who comes first
        for man in state.teams[state.turn]:
            if man.turn_memory or not plain:
                self._add_special(state, man, free, others, groups)
            elif points and (radius := man.mark.speed - man.run) > 0:
                # This is `_usual_runs`, without the cost of a call for each footballer.
                square = man.square
                radius = radius if radius < points else points
                frame = FRAMES.get(square.number * _RADII + radius) or _make_frame(square, radius)
                shift, in_range, reaches, row = frame
                pattern = (free >> shift if shift > 0 else free << -shift) & in_range
                count, near = reaches.get(pattern) or _find_reach(radius, pattern)
                if count:
                    groups.append((count, near, row))
            free = outfield

    def _add_special(
        self, state: State, man: Footballer, free: int, vetoes: list[Guard], groups: list[Group]
    ) -> None:
        """Add the runs of a footballer whose gait, costs or vetoes are not the usual ones."""
        radius, mask, doubtful = self._range(state, man, free)
        if mask is None and radius:
            count, near, row = group = _usual_runs(man.square, radius, free)
            if not (vetoes or doubtful):
                if count:
                    groups.append(group)
                return
            mask = near << row.origin if row.origin > 0 else near >> -row.origin
        if mask and (kept := _SIFT.kept(state, man.square, mask, vetoes + doubtful)):
            groups.append((kept.bit_count(), kept, shared_row(Move, man.square)))

    def _range(
        self, state: State, man: Footballer, free: int
    ) -> tuple[int, int | None, list[Guard]]:
        """Return how far a footballer may run, his targets as a mask, and the vetoes left to ask.

        The mask is None if he runs in the usual way, round other footballers: a frame finds it.
        """
        gait = movement.gait_of(state, man)
        move = sifting.blank_of(Move, man.square)
        binding = set(self.bounds)
        doubtful = []
        if self.waived:
            for name, guard in self.bounds.items():
                if (lifted := sifting.is_lifted(state, guard, move)) is not False:
                    binding.remove(name)
                    if lifted is None:
                        doubtful.append(guard)
        radius = LONGEST_RUN
        points = state.points or 0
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
                radius = max(lengths, default=0)
                is_sure = len(lengths) == radius
            except LookedAt:
                is_sure = False
            if not is_sure:
                doubtful.append(self.bounds["points"])
        if gait.goes_round and "way" in binding:
            return radius, None, doubtful
        reaches = movement.reaches(state, state.turn, man, gait)
        rings = [0, *islice(reaches, radius if "way" in binding else None)]
        mask = rings[min(radius, len(rings) - 1)]
        if "way" not in binding:  # a square with no way to it is as far as the direct run
            cut_off = Squares(free & ~rings[-1])
            mask |= Squares.of(s for s in cut_off if gait.direct(man.square, s) <= radius).real
        return radius, mask, doubtful
