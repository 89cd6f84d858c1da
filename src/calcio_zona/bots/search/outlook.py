"""What a turn is worth, in goals, without playing it: its challenges, shots and ground gained."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Final, NamedTuple

from calcio_zona import Footballer, Mark, Side, Square
from calcio_zona.bots.probes import Spread
from calcio_zona.bots.terrain import STEPS, Table, Teams, Terrain

GROUND: Final = 0.55  # carrying the ball from one goal to the other
LEVEL: Final = 0.62  # holding it is worth nothing at this share of the pitch from the other goal
AFTER_GOAL: Final = 0.92  # a goal, less the other side's kick-off
AFTER_SAVE: Final = 0.07  # the other side's goal kick
COVER: Final = 0.03  # each defender who could challenge where the ball is going
SUPPORT: Final = 0.01  # each team-mate who could win it back there
BEYOND: Final = 0.4  # squares gained for each point that the carrier cannot run himself
LATER: Final = 0.95  # a chance next turn against the same chance now, so that nobody dawdles
NEGLIGIBLE: Final = 0.06  # a chance too small to follow up


class Purse(NamedTuple):
    """The points that a coach has, or will roll. Both tables are by cost."""

    affords: Table[int, float]  # the chance that he can pay it
    left: Table[int, float]  # what he then has left, on average
    fresh: bool = False  # it is for a turn to come, in which nobody has run yet


@lru_cache(maxsize=256)
def purse_of(points: int | Spread, fresh: bool = False) -> Purse:
    """The purse for a number of points, or for a roll that is still to come."""
    spread = {points: 1.0} if isinstance(points, int) else dict(points)
    chances = [spread.get(each, 0) for each in range(max(spread) + 1)]
    at_least = [*accumulate(reversed(chances))][::-1]
    affords = Table[int, float](lambda cost: at_least[cost] if cost < len(at_least) else 0)
    return Purse(affords, Table(lambda cost: sum(at_least[cost + 1 :]) / affords[cost]), fresh)


class Edges(NamedTuple):
    """What a side's cards can add, or are guessed to."""

    shot: int = 0
    save: int = 0
    contrast: int = 0
    volley: bool = False


class Ball(NamedTuple):
    """Who has the ball, or will have: where, with how far still to run, and for how many points."""

    man: Footballer
    square: Square
    run: int
    spent: int = 0


class Outlook:
    """Estimates of a turn's worth. `edges` are what home's and away's cards can add in a turn."""

    def __init__(self, terrain: Terrain, edges: Sequence[Edges]) -> None:
        self.terrain = terrain
        self.edges = edges
        self.next_turn = purse_of(terrain.rolls, fresh=True)
        self.per_square = GROUND / (terrain.pitch.ranks + 1)

    def of(self, side: Side, teams: Teams, ball: Square, purse: Purse, edges: Edges) -> float:
        """The worth to `side` of spending that purse."""
        other, teams = side.other, [*teams]  # a list is quicker to index than a `Pair`
        for man in teams[side.number]:
            if man.square is ball:
                return self.attack(side, teams, Ball(man, ball, self.run(man, purse)), purse, edges)
        for man in teams[other.number]:
            if man.square is ball:
                return self.defence(side, teams, man, purse, edges)
        won, chance = self.collect(side, teams, ball, purse, edges)
        lost, theirs = self.collect(other, teams, ball, self.next_turn, self.edges[other.number])
        untouched = self.ground(side, ball) - self.ground(other, ball)
        return chance * won + (1 - chance) * ((1 - theirs) * untouched / 2 - theirs * lost)

    def run(self, man: Footballer, purse: Purse) -> int:
        return man.mark.speed if purse.fresh else self.terrain.run_left(man)

    def ground(self, side: Side, square: Square) -> float:
        """The worth of ending a turn with the ball there, on average."""
        return GROUND * LEVEL - self.per_square * self.terrain.to_goal[side][square]

    def shot(self, side: Side, teams: Teams, edge: int) -> float:
        """The worth of a shot with that edge, before the keeper's bonus and card."""
        other = side.other
        terrain = self.terrain
        keeper = teams[other.number][0]
        if terrain.keeper_must_stay and keeper.square not in terrain.zone[other][keeper.mark.role]:
            return AFTER_GOAL
        edge -= terrain.bonus(other, keeper.mark, keeper.square, saving=True)
        chance = terrain.scores[edge - self.edges[other.number].save]
        return AFTER_SAVE + chance * (AFTER_GOAL - AFTER_SAVE)

    def defence(
        self, side: Side, teams: Teams, carrier: Footballer, purse: Purse, edges: Edges
    ) -> float:
        """The worth of defending: footballers challenge in turn, and then the carrier plays on."""
        terrain = self.terrain
        ball = carrier.square
        other = side.other
        theirs = Ball(carrier, ball, carrier.mark.speed)
        kept = -LATER * self.attack(other, teams, theirs, self.next_turn, self.edges[other.number])
        far = STEPS[ball]
        found = []
        for man in teams[side.number][1:]:
            run = self.run(man, purse)
            if far[man.square] <= run + 2 and (purse.fresh or terrain.may_challenge(man)):
                way = terrain.challenge(side, man.square, man.mark, run, ball)
                if way:
                    found.append((way, man, run))
        against = terrain.bonus(other, carrier.mark, ball) + self.edges[other.number].contrast
        worth, unbeaten, spent, card = kept, 1.0, 0, edges.contrast
        for (_, cost, bonus, square), man, run in sorted(found):
            if (reached := unbeaten * purse.affords[spent + cost]) < NEGLIGIBLE:
                continue
            spent += cost
            chance = terrain.wins[bonus + card - against]
            won = Ball(man, square, run - cost + terrain.contrast_cost, spent)
            worth += reached * chance * max(self.attack(side, teams, won, purse, edges) - kept, 0)
            unbeaten = 0 if terrain.loser_stops else unbeaten * (1 - chance)
            card = 0
        return worth

    def collect(
        self, side: Side, teams: Teams, ball: Square, purse: Purse, edges: Edges
    ) -> tuple[float, float]:
        """The worth of reaching a loose ball, and the chance of it."""
        far = STEPS[ball]
        for man in sorted(teams[side.number][1:], key=lambda man: far[man.square]):
            cost = far[man.square]
            run = self.run(man, purse)
            if cost <= run and purse.affords[cost]:
                won = self.attack(side, teams, Ball(man, ball, run - cost, cost), purse, edges)
                return won, purse.affords[cost]
        return 0, 0

    def attack(self, side: Side, teams: Teams, ball: Ball, purse: Purse, edges: Edges) -> float:
        """The worth of having the ball with what is left of a purse: a shot, or else ground."""
        terrain = self.terrain
        (carrier, square, run, spent) = ball
        points = purse.left[spent]
        to_goal = terrain.to_goal[side]
        here = to_goal[square]
        price = terrain.ball_cost
        gain = min(points, run + BEYOND * (points - run))
        shooters = [(0, square, carrier.mark, run)]
        for mate in teams[side.number][1:]:
            ahead = here - to_goal[mate.square]
            if mate is carrier or ahead < -2:
                continue
            x = abs(mate.square.file - square.file)
            y = abs(mate.square.rank - square.rank)
            askew = min(x, y, abs(x - y))  # the run that puts him in line with the ball
            cost = (x if x > y else y) * price + askew
            left = self.run(mate, purse) - askew
            if left >= 0 and cost <= points + 1:
                gain = max(gain, ahead + min(points - cost, left))
            if left >= 0 and mate.mark.role == "A":
                shooters.append((cost, mate.square, mate.mark, left))
        gain = min(gain, max(here - 3, 0))
        going = terrain.nearest(square.file, square.rank + terrain.forward[side] * gain)
        worth = GROUND * LEVEL - self.per_square * (here - gain)
        worth += SUPPORT * self.cover(side, teams, going)
        worth -= COVER * self.cover(side.other, teams, going)
        if not (edges.volley or purse.affords[spent + int(0.8 * here * min(price, 1))]):
            return worth
        best = worth
        for cost, edge in self.shots(side, teams, shooters, edges):
            if (shot := self.shot(side, teams, edge)) > best:
                worth += (shot - best) * purse.affords[spent + cost] / purse.affords[spent]
                best = shot
        return worth

    def shots(
        self, side: Side, teams: Teams, shooters: list[tuple[int, Square, Mark, int]], edges: Edges
    ) -> list[tuple[int, int]]:
        """The cost and the edge of each clear shot that is stronger than the cheaper ones.

        A shooter is the cost of getting the ball to him, his square, his mark and his run.
        """
        blockers = self.terrain.blockers(side, teams)
        found = []
        for first, square, mark, run in shooters:
            for volley in (False, True) if edges.volley else (False,):
                best = -99
                for cost, edge, way, _, _ in self.terrain.routes(side, square, mark, run, volley):
                    if edge > best and not way & blockers:
                        # A volley is the turn's one card.
                        found.append((first + cost, edge if volley else edge + edges.shot))
                        best = edge
                        if best == mark.bonus:
                            break
        return sorted(found)

    def cover(self, side: Side, teams: Teams, square: Square) -> float:
        """How many of a side could challenge there, above the usual two. The near count most."""
        far = STEPS[square]
        zone = self.terrain.zone[side]
        total = -2.0
        for man in teams[side.number][1:]:
            mark = man.mark
            slack = mark.speed + 4 - far[man.square]
            if slack > 0:
                bonus = mark.bonus if square in zone[mark.role] else 0
                total += min(slack, 5) * (0.2 + 0.05 * bonus)
        return total
