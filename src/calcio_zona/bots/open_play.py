"""Greedy's spending of points: every legal action gets a worth, and the best is made."""

from typing import Final

from calcio_zona import engine
from calcio_zona.bots.sight import Sight
from calcio_zona.engine import queries
from calcio_zona.engine.listing import legal_actions
from calcio_zona.model import actions as a
from calcio_zona.model import lines
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import State

# Worths, from the most wanted. Gaining ground is worth a point a square; `end` is worth 0.
SHOT, SHOT_WITH_CARD, COLLECT, CHALLENGE, CLOSE_DOWN = 100, 85, 70, 80, 60
NEVER: Final = -100.0
# How many ranks ahead of the ball each role would like to be.
_LEAD: Final = {"A": 5, "T": 2, "C": 1, "L": -3, "D": -5}


class OpenPlay(Sight):
    def __init__(self, view: State) -> None:
        super().__init__(view)
        self.ball, self.points = view.ball, view.points or 0
        self.holder = view.side_at(view.ball)
        self.must_pass = queries.must_pass(view)
        self.free_shot = view.in_force("tiro-al-volo")
        late_cards = view.ruleset.readings.turn_cards == "any-time"
        self.volley = late_cards and self.card("tiro-al-volo") is not None
        self.curl = late_cards and self.card("tiro-ad-effetto") is not None
        self.here = self.danger(self.ball) if self.holder is self.side else 0.0
        near = self.pitch.around(self.ball) if self.holder is self.other else Squares()
        self.challenging = {square for square in near if queries.can_challenge(view, square)}
        self.stations = {}
        for square, man in self.mine.items():
            station, urgency = self.station(man)
            self.stations[square] = station, lines.steps(square, station), urgency

    def worth(self, action: a.Action) -> float:
        match action:
            case a.Move(source, target):
                return self.run(self.mine[source], target)
            case a.Pass(target) | a.Cross(target):
                return self.kick(target)
            case a.Shoot():
                return SHOT + 5 * self.bonus(self.mine[self.ball], self.ball)
            case a.Contrast(square):
                return CHALLENGE + self.bonus(self.mine[square], square)
            case a.Play():
                return self.play(action)
        return 0

    def danger(self, square: Square) -> float:
        """How bad it is to end the turn with the ball there."""
        return self.to_goal(square) + 0.8 * min(self.pressure(square), 3)

    def with_ball(self, man: Footballer, square: Square, cost: int) -> float:
        """The worth of `man` having the ball on `square`, for that many points."""
        left, bonus = self.points - cost, 5 * self.bonus(man, square) - 1 - cost / 10
        depth = abs(self.goal[0].rank - square.rank)
        if self.free_shot or self.volley or depth <= left:
            length = self.shot_length(square, self.view.in_force("tiro-ad-effetto"))
            if length is not None and (length <= left or self.free_shot):
                return SHOT + bonus
            if length is not None and self.volley:
                return SHOT_WITH_CARD + bonus
            if self.curl and depth <= left and (self.shot_length(square, True) or 99) <= left:
                return SHOT_WITH_CARD + bonus
        return self.here - self.danger(square) - cost / 20

    def kick(self, target: Square) -> float:
        cost = lines.distance(self.ball, target)
        mate = self.mine.get(target)
        if mate is not None:
            return NEVER if mate == self.keeper else self.with_ball(mate, target, cost) + 0.1
        carrier = self.mine[self.ball]
        if not self.must_pass and carrier.squares_left and carrier != self.keeper:
            return NEVER  # running with it gains the same ground for half the points
        mates = (m for m in self.mine.values() if m not in (carrier, self.keeper))
        mate = min(mates, key=lambda m: lines.steps(m.square, target), default=carrier)
        run = lines.steps(mate.square, target)
        if run <= min(mate.squares_left, self.points - cost):
            return self.with_ball(mate, target, cost + run) - run / 4
        # Nobody can reach it: the best of a bad job is a square that only a team-mate is near.
        return NEVER / 2 - run - 2 * self.pressure(target)

    def run(self, man: Footballer, target: Square) -> float:
        source, ball = man.square, self.ball
        length = lines.steps(source, target)
        if man is self.keeper and not (ball in (source, target) and self.bonus_zone(target)):
            return NEVER
        if source == ball:
            return self.with_ball(man, target, self.cost(man, length))
        if target == ball:
            return COLLECT - length
        if target in self.challenging and not man.challenged:
            cost = self.cost(man, length)
            if cost + self.view.game.ruleset.contrast.cost <= self.points:
                goal_side = target == self.goal_side(ball)
                return CLOSE_DOWN - cost + 2 * self.bonus(man, target) + 1.5 * goal_side
        station, far, urgency = self.stations[source]
        return urgency * (far - lines.steps(target, station)) - length / 100

    def cost(self, man: Footballer, length: int) -> int:
        return max(length - queries.free_squares(self.view, man), 0)

    def bonus_zone(self, square: Square) -> bool:
        return queries.in_zone(self.view, self.side, self.keeper.mark, square)

    def station(self, man: Footballer) -> tuple[Square, float]:
        """Where a footballer without the ball would like to be, and how much."""
        if man == self.keeper:
            return man.square, 0
        away = lines.steps(man.square, self.ball)
        if self.holder is not self.side:  # chase a loose ball; get between a carrier and the goal
            spot = self.ball if self.holder is None else self.goal_side(self.ball)
            return spot, 0 if man.mark.role == "A" and away > 6 else 1 / (1 + away)
        rank = self.ball.rank + self.forward * _LEAD[man.mark.role]
        rank = min(max(rank, 3), self.pitch.ranks - 2)
        # A pass needs a line, so a forward heads for the ball's file if it leads to the goal.
        file = min(max(self.ball.file, self.goal[0].file), self.goal[-1].file)
        if man.mark.role in "AC":
            return Square.at(file, rank), 0.12 if man.mark.role == "A" else 0.08
        return Square.at(man.square.file, rank), 0.03

    def play(self, play: a.Play) -> float:
        """A turn card is worth what it makes possible that nothing else does."""
        card = self.view.game.playable[play.card]
        if card.effect in ("tiro-al-volo", "tiro-ad-effetto") and self.holder is self.side:
            after = engine.apply(self.view, play)
            if any(type(action) is a.Shoot for action in legal_actions(after)):
                return SHOT_WITH_CARD + 5 * self.bonus(self.mine[self.ball], self.ball)
        if card.effect == "scatto" and play.square is not None:
            return self.scatto(self.mine[play.square], card.amount)
        return 0.01 if card.effect == "move" else NEVER

    def scatto(self, man: Footballer, amount: int) -> float:
        free = self.view.ruleset.readings.scatto == "free"
        now = min(man.squares_left, self.points)
        then = now + amount if free else min(man.squares_left + amount, self.points)
        if man == self.keeper or then <= now:
            return NEVER
        if man.square == self.ball:
            into_range = self.points < self.to_goal(self.ball) <= self.points + amount * free
            return SHOT_WITH_CARD - 10 if into_range else 0.5 * (now == 0)
        needed = lines.steps(man.square, self.ball) - (self.holder is self.other)
        can_pay = self.holder is None or self.points >= self.view.game.ruleset.contrast.cost
        if self.holder is not self.side and can_pay and not man.challenged and now < needed < then:
            return CLOSE_DOWN - 20
        return NEVER
