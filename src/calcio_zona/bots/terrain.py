"""What a coach knows of a ruleset before the match: distances, zones, shooting lines and odds."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Final, NamedTuple, TypeVar

from calcio_zona import (
    Footballer,
    Mark,
    Ruleset,
    Side,
    Square,
    Squares,
    State,
    bonus,
    distance,
    in_zone,
    shot_loss,
    steps,
    straight,
)
from calcio_zona.bots.probes import Probes

K = TypeVar("K")
V = TypeVar("V")

Teams = Sequence[Sequence[Footballer]]
"""Home's footballers and away's, each with the keeper first."""

_ROUTES: Final = 24  # the cheapest ways to shoot from a square; the rest are seldom needed


class Table(dict[K, V]):
    """A function's values, each worked out when it is first looked up."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self.function = function

    def __missing__(self, key: K) -> V:
        self[key] = value = self.function(key)
        return value


STEPS: Final[Table[Square, Table[Square, int]]] = Table(lambda one: Table(partial(steps, one)))
FLIGHT: Final[Table[Square, Table[Square, int]]] = Table(lambda one: Table(partial(distance, one)))


class ShotRoute(NamedTuple):
    """A run with the ball, and then a shot."""

    cost: int
    edge: int  # the shooter's bonus, less what the distance takes
    way: int  # the squares on which a footballer may block it, as their bits
    source: Square
    target: Square


class Challenge(NamedTuple):
    """A run up to the carrier, and then a contrast."""

    order: float  # the cheap and the strong come first
    cost: int
    bonus: int
    square: Square


class Terrain(Probes):
    """A ruleset's tables. Each pair is (home's, away's). A side's `goal` is the one it attacks."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(ruleset)
        pitch = self.pitch
        self.wins = Table(self._wins_the_ball)
        self.scores = Table(self._scores)
        self.bonus = cache(partial(bonus, self.start))
        self.field = frozenset(pitch.field)
        self.goal = {side: list(pitch.goals[side.other]) for side in Side}
        self.forward = {side: pitch.forward(side) for side in Side}
        self.to_goal = {side: {s: self._to_goal(side, s) for s in pitch.squares} for side in Side}
        self.zone = {side: Table(partial(self._zone, side)) for side in Side}
        self.beside = Table(self._beside)
        self.lines = {side: self._lines(side) for side in Side}
        self.reach = lru_cache(maxsize=8192)(self._reach)
        self.routes = lru_cache(maxsize=4096)(self._routes)
        self.challenge = lru_cache(maxsize=16_384)(self._challenge)

    def run_left(self, man: Footballer) -> int:
        return 0 if self.runs_once and man.moved else man.squares_left

    def volley_in_force(self, state: State) -> bool:
        return "tiro-al-volo" in self.ruleset.effects and state.in_force("tiro-al-volo")

    def may_challenge(self, man: Footballer) -> bool:
        return not (man.challenged and self.challenges_once)

    def blockers(self, side: Side, teams: Teams) -> int:
        """The mask of those who would block that side's shots in an ordinary turn."""
        mask = 0
        if self.opponents_block:
            mask = sum([man.square.bit for man in teams[side.other.number][1:]])
        wall = self.pitch.goal_mouths[side.other].real
        if mask & wall == wall and not self.wall_blocks:
            mask ^= wall
        if self.mates_block:
            mask |= sum([man.square.bit for man in teams[side.number]])
        return mask

    def nearest(self, file: float, rank: float) -> Square:
        """The square on the grass that is nearest to a point."""
        files = self.pitch.files
        ranks = self.pitch.ranks
        return Square.at(min(max(round(file), 0), files - 1), min(max(round(rank), 1), ranks))

    def before_goal(self, side: Side, file: int) -> int:
        """The nearest file that leads into the goal."""
        return min(max(file, self.goal[side][0].file), self.goal[side][-1].file)

    def _zone(self, side: Side, role: str) -> frozenset[Square]:
        return frozenset(s for s in self.pitch.squares if in_zone(self.start, side, role, s))

    def _to_goal(self, side: Side, square: Square) -> float:
        """Roughly the points that a ball there is from a goal."""
        wide = abs(square.file - self.before_goal(side, square.file))
        return abs(self.goal[side][0].rank - square.rank) + 0.6 * wide

    def _beside(self, ball: Square) -> frozenset[Square]:
        """Where a challenger may stand."""
        near = self.pitch.around(ball, 2) & self.pitch.field
        return frozenset(
            square
            for square in near
            if (square.file - ball.file, square.rank - ball.rank) in self.challenges_from
        )

    def _reach(self, square: Square, length: int) -> int:
        """The mask of squares within so many steps."""
        return self.pitch.reach(self.pitch.squares, square, length).real | square.bit

    def _lines(self, side: Side) -> dict[Square, list[tuple[int, int, Square]]]:
        """By square: the length, way and target of each shot from it, shortest first."""
        found: dict[Square, list[tuple[int, int, Square]]] = {}
        for target in self.goal[side]:
            for source in self.pitch.around(target, self.longest_shot):
                way = straight(source, target) or ()
                if way and self.field.issuperset((source, *way[:-1])):
                    mask = Squares.of(way[:-1]).real
                    found.setdefault(source, []).append((len(way), mask, target))
        return {source: sorted(shots) for source, shots in found.items()}

    def _routes(
        self, side: Side, square: Square, mark: Mark, run: int, free: bool
    ) -> list[ShotRoute]:
        """The ways to shoot after at most that run, cheapest first. A volley's flight is `free`."""
        runs = STEPS[square]
        found = []
        others = ~square.bit
        for source, shots in self.lines[side].items():
            if runs[source] <= run:
                bonus = self.bonus(side, mark, source)
                for length, way, target in shots:
                    cost = runs[source] + (0 if free else length * self.ball_cost)
                    edge = bonus - shot_loss(self.start, length)
                    found.append(ShotRoute(cost, edge, (way | source.bit) & others, source, target))
        return sorted(found)[:_ROUTES]

    def _challenge(
        self, side: Side, square: Square, mark: Mark, run: int, ball: Square
    ) -> Challenge | None:
        """A footballer's best challenge within `run` squares, or None if he cannot make one."""
        found = []
        for spot in self.beside[ball]:
            if (length := STEPS[square][spot]) <= run:
                cost = length + self.contrast_cost
                bonus = self.bonus(side, mark, spot)
                found.append(Challenge(cost - 1.5 * bonus, cost, bonus, spot))
        return min(found, default=None)


_terrain: Final = lru_cache(maxsize=24)(Terrain)  # enough for a study of every reading


def terrain_of(state: State) -> Terrain:
    return _terrain(state.ruleset)
