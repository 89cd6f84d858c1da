"""The few ways of spending points that are worth judging, out of the hundreds that are legal."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from operator import itemgetter
from typing import Final

from calcio_zona import (
    Action,
    Contrast,
    Footballer,
    Move,
    Play,
    Square,
    State,
    free_squares,
    squares_left,
    straight,
)
from calcio_zona.bots.search import formation
from calcio_zona.bots.search.judgement import POINT, Judgement
from calcio_zona.bots.search.outlook import Edges
from calcio_zona.bots.sight import Options
from calcio_zona.bots.terrain import FLIGHT, STEPS

Way = tuple[Action, ...]
"""Actions that only make sense together, such as a pass and the run that meets it."""

RISK: Final = 0.25  # roughly what losing the ball costs
_AHEAD: Final = 4  # how many ranks the ball usually goes in a turn


class Candidates(Judgement):
    def __init__(self, view: State) -> None:
        super().__init__(view)
        self._safety: dict[tuple[Square, int], float] = {}

    def ways_on(self, state: State, options: Options, most: int) -> Iterator[Way]:
        """The likeliest ways to move the ball on, or to get to it."""
        if state.holder is self.side:
            ways = nlargest(most, self._ball_moves(state, options), key=itemgetter(0))
            yield from (way for _, way in ways)
            return
        far = STEPS[state.ball]
        aims = self.terrain.beside[state.ball] if state.carrier else {state.ball}
        for man in state.teams[self.side][1:]:
            runs = options.runs.get(man.square)
            if runs and far[man.square] <= squares_left(state, man) + (1 if state.carrier else 0):
                nearest = min(runs, key=lambda run: far[run.target])
                # A run that arrives beside the carrier is one of the `challenges`.
                if not (state.carrier and nearest.target in aims):
                    yield (nearest,)

    def turn_cards(self, state: State, options: Options) -> list[Play]:
        """The few turn cards worth trying.

        A card for a footballer goes to those nearest the ball.
        """
        far = STEPS[state.ball]
        plays = [a for a in options.others if type(a) is Play and self.understands(a.card)]
        return sorted(plays, key=lambda play: -1 if play.square is None else far[play.square])[:4]

    def challenges(self, state: State, options: Options) -> Iterator[tuple[Way, Contrast]]:
        yield from (((), action) for action in options.others if type(action) is Contrast)
        beside = self.terrain.beside[state.ball]
        for man in filter(self.terrain.may_challenge, state.teams[self.side][1:]):
            for run in options.runs.get(man.square, ()):
                if run.target in beside:
                    yield (run,), Contrast(run.target)

    def off_the_ball(self, state: State, options: Options) -> list[Move]:
        """Each footballer's runs towards his station, towards the play, and into a shot's way."""
        terrain = self.terrain
        side = self.side
        ball = state.ball
        holder = state.side_at(ball)
        danger = self._danger(state)
        ahead = 0 if holder is None else terrain.forward[holder] * _AHEAD
        play = terrain.nearest(ball.file, ball.rank + ahead)
        found = []
        men = sorted(state.teams[side][1:], key=lambda man: STEPS[ball][man.square])
        for n, man in enumerate(men):
            if man.square is ball or not (runs := options.runs.get(man.square)):
                continue
            own = STEPS[man.square]
            short = [run for run in runs if own[run.target] <= 2] or runs
            for aim in (formation.station(terrain, side, man, ball), play)[: 2 if n < 5 else 1]:
                far = STEPS[aim]
                for some in (runs, short):
                    found.append(min(some, key=lambda r: far[r.target] + own[r.target] / 8))
            blocks = [run for run in runs if run.target in danger]
            found += nlargest(2, blocks, key=lambda run: danger[run.target] - own[run.target] / 4)
        return list(dict.fromkeys(found))

    def _ball_moves(self, state: State, options: Options) -> Iterator[tuple[float, Way]]:
        """Carrying it, passing it, and passing it to where a team-mate then runs."""
        terrain = self.terrain
        ball = state.ball
        points = state.points or 0
        mine = {man.square: man for man in state.teams[self.side]}
        carrier = mine[ball]
        keeper = state.keeper(self.side)
        edges = self.edges_in(state)
        far = STEPS[ball]
        free = free_squares(state, carrier)
        again = not terrain.runs_once  # whether he may run on afterwards
        for run in options.runs.get(ball, ()):
            if carrier is not keeper or run.target in terrain.zone[self.side][keeper.mark.role]:
                length = far[run.target]
                left = points - max(length - free, 0)
                squares = squares_left(state, carrier) - length
                yield (
                    self._glance(carrier, run.target, left, squares if again else 0, edges),
                    (run,),
                )
        others = (man for man in state.teams[self.side][1:] if man is not carrier)
        mates = [(man, terrain.run_left(man)) for man in others]
        for kick in options.kicks:
            target = kick.target
            left = max(points - FLIGHT[ball][target] * terrain.ball_cost, 0)
            if (mate := mine.get(target)) is not None:
                worth = self._glance(mate, target, left, terrain.run_left(mate), edges)
                yield worth + 0.01 - (1 if mate is keeper else 0), (kick,)
                continue
            far = STEPS[target]
            meetings = [
                (
                    self._glance(man, target, left - length, speed - length if again else 0, edges),
                    man,
                )
                for man, speed in mates
                if (length := far[man.square]) <= speed and length <= left
            ]
            if meetings:
                worth, mate = max(meetings)
                yield worth, (kick, Move(mate.square, target))
            elif not options.runs:  # a throw or a goal kick, which must go somewhere
                yield -2 - min((far[man.square] for man, _ in mates), default=0), (kick,)

    def _glance(
        self, man: Footballer, square: Square, points: int, run: int, edges: Edges
    ) -> float:
        """A quick estimate of the worth of `man` having the ball on `square`."""
        terrain = self.terrain
        side = self.side
        key = square, terrain.bonus(side, man.mark, square)
        if key not in self._safety:
            self._safety[key] = self.outlook.ground(side, square) - RISK * self._losing(*key)
        worth = self._safety[key] + POINT * (points + min(points, run) / 2)
        if edges.volley or 0.8 * self.to_goal[square] * min(terrain.ball_cost, 1) <= points:
            best = -99
            for cost, edge, way, _, _ in terrain.routes(side, square, man.mark, run, edges.volley):
                if cost > points:
                    break
                if edge > best and not way & self.blockers:
                    best = edge
                    worth = max(worth, self.outlook.shot(side, self.view.teams, edge) - cost / 500)
        return worth

    def _losing(self, square: Square, bonus: int) -> float:
        """Roughly the chance that a carrier there loses the ball in the other side's turn."""
        terrain = self.terrain
        far = STEPS[square]
        kept = 1.0
        for source, mark, *_ in self.opponents:
            near = far[source] <= mark.speed + 2
            if near and (way := terrain.challenge(self.other, source, mark, mark.speed, square)):
                affords = self.outlook.next_turn.affords[way.cost + 1]
                kept *= 1 - affords * terrain.wins[way.bonus - bonus]
        return 1 - kept

    def _danger(self, state: State) -> Counter[Square]:
        """The squares on which a defender would block the other side's cheapest shots."""
        terrain = self.terrain
        found = Counter[Square]()
        if terrain.to_goal[self.other][state.ball] * terrain.ball_cost >= terrain.rolls[-1][0]:
            return found
        blockers = terrain.blockers(self.other, state.teams)
        for man in self.opponents:
            if man.square is state.ball or man.mark.role == "A":
                routes = terrain.routes(self.other, man.square, man.mark, man.mark.speed, False)
                for route in [route for route in routes if not route.way & blockers][:4]:
                    found.update((straight(route.source, route.target) or ())[:-1])
        return found
