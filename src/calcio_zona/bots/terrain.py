"""What a coach knows of a ruleset before the match: distances, zones, shooting lines and odds."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Final, Generic, NamedTuple, TypeVar

from calcio_zona import (
    Footballer,
    Mark,
    Ruleset,
    Side,
    Square,
    State,
    bonus,
    card,
    distance,
    in_zone,
    new_game,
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


class Table(dict[K, V], Generic[K, V]):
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
    way: int  # the squares on which a footballer may block it, as a `Terrain.mask`
    source: Square
    target: Square


class Challenge(NamedTuple):
    """A run up to the carrier, and then a contrast."""

    order: float  # the cheap and the strong come first
    cost: int
    bonus: int
    square: Square


class Terrain:
    """A ruleset's tables. Each pair is (home's, away's). A side's `goal` is the one it attacks."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.start = start = new_game(ruleset=ruleset)
        self.pitch = pitch = start.pitch
        self.decks = {
            deck: [card(start, each["name"]) for each in cards]
            for deck, cards in ruleset.to_dict()["decks"].items()
            if cards
        }
        self.cards = {each.name: each for cards in self.decks.values() for each in cards}

        probes = Probes(start, self.cards.values())
        self.rolls, self.ball_cost = probes.turn_points(), probes.ball_cost()
        self.contrast_cost, self.loser_stops = probes.contrast_cost(), probes.loser_stops()
        self.runs_once, self.challenges_once = probes.runs_once(), probes.challenges_once()
        self.keeper_must_stay, self.draws_early = probes.keeper_must_stay(), probes.draws_early()
        self.late_cards, self.scatto_is_free = probes.late_volley(), probes.scatto_is_free()
        self._has_volley = bool(probes.volley)
        self._mates_block, self._opponents_block = probes.blocks()
        self.wins, self.scores = Table(probes.wins_the_ball), Table(probes.scores)
        self._bonuses = Table[tuple[Side, Mark, Square, bool], int](lambda key: bonus(start, *key))

        self.field = frozenset(pitch.field)
        self.place = {square: (square.file, square.rank) for square in pitch.squares}
        self.bit = {square: 1 << n for n, square in enumerate(self.place)}
        self.goal = {side: list(pitch.goals[side.other]) for side in Side}
        self.forward = {side: pitch.forward(side) for side in Side}
        self.to_goal = {side: {s: self._to_goal(side, s) for s in self.place} for side in Side}
        self.zone = {side: Table(partial(self._zone, side)) for side in Side}
        self.beside = Table(partial(self._beside, probes.challenges_from()))
        longest = probes.longest_shot()
        self.lines = {side: self._lines(side, longest) for side in Side}
        mouths = {side: sum(self.bit[s] for s in pitch.goal_mouths[side]) for side in Side}
        self._walls = dict.fromkeys(Side, 0) if probes.wall_blocks() else mouths
        self.reach = lru_cache(maxsize=1 << 13)(self._reach)
        self.routes = lru_cache(maxsize=1 << 12)(self._routes)
        self.challenge = lru_cache(maxsize=1 << 14)(self._challenge)

    def bonus(self, side: Side, mark: Mark, square: Square, saving: bool = False) -> int:
        return self._bonuses[side, mark, square, saving]

    def run_left(self, man: Footballer) -> int:
        return 0 if self.runs_once and man.moved else man.squares_left

    def volley_in_force(self, state: State) -> bool:
        return self._has_volley and state.in_force("tiro-al-volo")

    def may_challenge(self, man: Footballer) -> bool:
        return not (man.challenged and self.challenges_once)

    def mask(self, men: Iterable[Footballer]) -> int:
        """Their squares as one number, so that a whole line is tested with one `&`."""
        bit = self.bit
        return sum([bit[man.square] for man in men])

    def blockers(self, side: Side, teams: Teams) -> int:
        """The mask of those who would block that side's shots in an ordinary turn."""
        mask, wall = (
            self.mask(teams[side.other.number][1:]) * self._opponents_block,
            self._walls[side.other],
        )
        if mask & wall == wall:
            mask ^= wall
        return mask | self.mask(teams[side.number]) if self._mates_block else mask

    def nearest(self, file: float, rank: float) -> Square:
        """The square on the grass that is nearest to a point."""
        files, ranks = self.pitch.files, self.pitch.ranks
        return Square.at(min(max(round(file), 0), files - 1), min(max(round(rank), 1), ranks))

    def before_goal(self, side: Side, file: int) -> int:
        """The nearest file that leads into the goal."""
        return min(max(file, self.goal[side][0].file), self.goal[side][-1].file)

    def _zone(self, side: Side, role: str) -> frozenset[Square]:
        return frozenset(s for s in self.place if in_zone(self.start, side, Mark(1, role, 0), s))

    def _to_goal(self, side: Side, square: Square) -> float:
        """Roughly the points that a ball there is from a goal."""
        wide = abs(square.file - self.before_goal(side, square.file))
        return abs(self.goal[side][0].rank - square.rank) + 0.6 * wide

    def _beside(self, offsets: Iterable[tuple[int, int]], ball: Square) -> frozenset[Square]:
        """Where a challenger may stand."""
        places = {(ball.file + files, ball.rank + ranks) for files, ranks in offsets}
        near = self.pitch.around(ball, 2) & self.pitch.field
        return frozenset(square for square in near if self.place[square] in places)

    def _reach(self, square: Square, length: int) -> int:
        """The mask of squares within so many steps."""
        file, rank = self.place[square]
        near = (s for s, (x, y) in self.place.items() if abs(x - file) + abs(y - rank) <= length)
        return sum(map(self.bit.__getitem__, near))

    def _lines(self, side: Side, longest: int) -> dict[Square, list[tuple[int, int, Square]]]:
        """By square: the length, way and target of each shot from it, shortest first."""
        found: dict[Square, list[tuple[int, int, Square]]] = {}
        for target in self.goal[side]:
            for source in self.pitch.around(target, longest):
                way = straight(source, target) or ()
                if way and self.field.issuperset((source, *way[:-1])):
                    mask = sum(self.bit[square] for square in way[:-1])
                    found.setdefault(source, []).append((len(way), mask, target))
        return {source: sorted(shots) for source, shots in found.items()}

    def _routes(
        self, side: Side, square: Square, mark: Mark, run: int, free: bool
    ) -> list[ShotRoute]:
        """The ways to shoot after at most that run, cheapest first. A volley's flight is `free`."""
        runs, found, others = STEPS[square], [], ~self.bit[square]
        for source, shots in self.lines[side].items():
            if runs[source] <= run:
                bonus = self.bonus(side, mark, source)
                for length, way, target in shots:
                    cost = runs[source] + (0 if free else length * self.ball_cost)
                    edge = bonus - shot_loss(self.start, length)
                    found.append(
                        ShotRoute(cost, edge, (way | self.bit[source]) & others, source, target)
                    )
        return sorted(found)[:_ROUTES]

    def _challenge(
        self, side: Side, square: Square, mark: Mark, run: int, ball: Square
    ) -> Challenge | None:
        """A footballer's best challenge within `run` squares, or None if he cannot make one."""
        found = []
        for spot in self.beside[ball]:
            if (length := STEPS[square][spot]) <= run:
                cost, bonus = length + self.contrast_cost, self.bonus(side, mark, spot)
                found.append(Challenge(cost - 1.5 * bonus, cost, bonus, spot))
        return min(found, default=None)


_terrain: Final = lru_cache(maxsize=24)(Terrain)  # enough for a study of every reading


def terrain_of(state: State) -> Terrain:
    return _terrain(state.ruleset)
