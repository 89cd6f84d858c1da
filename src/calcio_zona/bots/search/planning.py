"""A plan for a turn's points: a beam search over ways to move the ball, and then the other runs.

Every line is played out on the engine, so a plan is legal under any ruleset.
"""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import islice
from operator import attrgetter, itemgetter
from random import Random
from typing import Final, NamedTuple

from calcio_zona import Action, End, IllegalAction, Shoot, State, apply, check, legal_actions
from calcio_zona.bots.search.candidates import Candidates, Way
from calcio_zona.bots.search.judgement import POINT
from calcio_zona.bots.search.outlook import purse_of
from calcio_zona.bots.sight import Options
from calcio_zona.bots.terrain import FLIGHT

SPARE: Final = 0.005  # a point that can only go to a footballer without the ball
FOUL: Final = 0.5  # ending a turn in a way that gives the other side a restart


class Plan(NamedTuple):
    """Some actions, the state before each and after the last, and the worth of stopping there."""

    states: tuple[State, ...]
    actions: Way = ()
    worth: float = 0
    promise: float = 0  # its worth with the points that it leaves

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def points(self) -> int:
        return self.state.points or 0


class Planner(Candidates):
    """Plans up to the turn's end, or to the dice of a contrast or a shot."""

    def __init__(self, view: State, nodes: int, rng: Random) -> None:
        super().__init__(view)
        self.nodes = nodes
        self.rng = rng
        self.width = max(round((nodes / 35) ** 0.5), 1)
        self.best: Plan | None = None

    def plan(self) -> dict[State, Action]:
        """What to do in each state of the best line. Empty if the budget found none."""
        lines = sorted(self.search(), key=lambda line: -line.worth - SPARE * line.points)
        ending = (line for line in lines if check(line.state, End()))
        for line in islice(ending, max(self.width - 1, 1)):
            if self.could_beat(line.worth + 3 * SPARE * line.points):
                self.finish(line)
        return dict(zip(self.best.states, self.best.actions, strict=False)) if self.best else {}

    def search(self) -> list[Plan]:
        """Every line judged. Each level goes on from the most promising of the one before."""
        reserve = self.nodes // 3  # for the footballers without the ball
        beam = [self.with_promise(Plan((self.view,)))]
        lines = list(beam)
        seen = {self.position(self.view)}
        while beam:
            children = []
            for line in [*beam, *self.with_new_cards(beam)]:
                options = Options(legal_actions(line.state))
                self.try_duels(line, options)
                ways = [*self.ways_on(line.state, options, 3 + 3 * self.width)]
                if not line.actions:
                    ways += ((play,) for play in self.turn_cards(line.state, options))
                for way in ways:
                    child = self.extended(line, way) if self.nodes > reserve else None
                    if child and (position := self.position(child.state)) not in seen:
                        seen.add(position)
                        children.append(self.with_promise(child))
            lines += children
            hopeful = (child for child in children if self.could_beat(child.promise + 0.02))
            beam = nlargest(self.width, hopeful, key=attrgetter("promise"))
        return lines

    def with_new_cards(self, beam: list[Plan]) -> Iterator[Plan]:
        """Extend each line with a card from a user's rule.

        The search then finds out what it is worth.
        """
        for line in beam:
            for play in self.new_cards(legal_actions(line.state))[: self.width]:
                if self.nodes > 0 and (armed := self.extended(line, (play,))):
                    yield armed

    def position(self, state: State) -> object:
        return state.ball, state.points, state.teams[self.side], state.this_turn.played

    def could_beat(self, worth: float) -> bool:
        return self.best is None or worth > self.best.worth

    def offer(self, line: Plan, last: Action, worth: float) -> None:
        if self.could_beat(worth):
            self.best = Plan(line.states, (*line.actions, last), worth)

    def extended(self, line: Plan, way: Way) -> Plan | None:
        """The line with more actions, if they are legal and the turn goes on after them."""
        states = line.states
        for action in way:
            try:
                state = apply(states[-1], action)
            except IllegalAction:
                return None
            if state.due is not self.view.due or state.number != self.view.number:
                return None
            states += (state,)
        return Plan(states, line.actions + way)

    def judged(self, line: Plan) -> Plan:
        self.nodes -= 1
        worth = self.at_end(line.state.teams, line.state.ball) - self.cost_of_cards(line.actions)
        return Plan(line.states, line.actions, worth)

    def with_promise(self, line: Plan) -> Plan:
        # A little noise parts equals, so that two such bots do not repeat themselves.
        worth = self.judged(line).worth + self.rng.random() / 1000
        state = line.state
        points = line.points + sum([man.scatto for man in state.teams[self.side]])
        promise = worth + POINT * points
        if points or state.this_turn.played or self.held.volley:
            going_on = self.going_on(state, purse_of(points))
            promise = max(promise, going_on - self.cost_of_cards(line.actions))
        return Plan(line.states, line.actions, worth, promise)

    def try_duels(self, line: Plan, options: Options) -> None:
        """End the line with each shot or contrast that it allows."""
        state = line.state
        holder = state.holder
        if holder is self.side:
            self.try_shots(line, options.others)
            in_range = self.to_goal[state.ball] * self.terrain.ball_cost <= line.points + 4
            if in_range or self.held.volley:
                for play in self.turn_cards(state, options):
                    if play.square is None and (armed := self.extended(line, (play,))):
                        self.try_shots(armed, legal_actions(armed.state))
        elif holder is not None:
            for way, contrast in self.challenges(state, options):
                ready = self.extended(line, way) if self.nodes > 0 else None
                if ready and check(ready.state, contrast):
                    self.nodes -= 1
                    worth = self.of_contrast(ready.state, contrast.square)
                    self.offer(ready, contrast, worth - self.cost_of_cards(line.actions))

    def try_shots(self, line: Plan, actions: Iterable[Action]) -> None:
        flight = FLIGHT[line.state.ball]
        if shots := [action for action in actions if type(action) is Shoot]:
            shot = min(shots, key=lambda shot: flight[shot.target])
            worth = self.of_shot(line.state, flight[shot.target])
            self.offer(line, shot, worth - self.cost_of_cards(line.actions))

    def finish(self, line: Plan) -> None:
        """Spend what is left on the runs that gain most for their points, and end the turn."""
        gains = []
        runs = (
            self.off_the_ball(line.state, Options(legal_actions(line.state))) if line.points else []
        )
        for run in runs[: max(self.nodes - 3, 0)]:
            if child := self.extended(line, (run,)):
                gain = self.judged(child).worth - line.worth
                gains.append((gain / (max(line.points - child.points, 0) + 0.5), run))
        for gain, run in sorted(gains, key=itemgetter(0), reverse=True):
            if (
                gain > 0
                and line.points
                and self.nodes > 0
                and (child := self.extended(line, (run,)))
            ):
                line = max(line, self.judged(child), key=attrgetter("worth"))
        if check(line.state, End()):
            gives_away = apply(line.state, End()).restart is not None
            self.offer(line, End(), line.worth - FOUL if gives_away else line.worth)
