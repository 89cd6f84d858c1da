"""Greedy's spending of points: each action worth a look gets a worth, and the best is made."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Final

from calcio_zona import (
    Action,
    Contrast,
    End,
    Footballer,
    Play,
    Shoot,
    Square,
    State,
    apply,
    free_squares,
    legal_actions,
    must_pass,
    shot_loss,
    squares_left,
)
from calcio_zona.bots.sight import Options, Scored, Sight
from calcio_zona.bots.terrain import FLIGHT, STEPS

# Worths, from the most wanted. Gaining ground is worth a point a square; `end` is worth 0.
SHOT, SHOT_WITH_CARD, CHALLENGE, COLLECT, CLOSE_DOWN = 100, 85, 80, 70, 60
NEVER: Final = -100.0
_POINT = 0.5
_WORTH_A_CARD = 0.25
_HOPELESS: Final = 3  # no shot is taken if its distance costs more than this
# How many ranks ahead of the ball each role would like to be.
_LEAD: Final = {"A": 5, "T": 2, "C": 1, "L": -3, "D": -5}


class OpenPlay(Sight):
    def __init__(self, view: State) -> None:
        super().__init__(view)
        self.points = view.points or 0
        self.holder = view.holder
        self.mine = {man.square: man for man in self.team}

    def choose(self, actions: Sequence[Action], rng: Random) -> Action:
        scored = self.scored(actions)
        best = max((worth for worth, _ in scored), default=NEVER)
        # A card from a user's rule is played if the best action after it is better.
        if best < SHOT:
            for play in self.new_cards(actions):
                after = apply(self.view, play)
                goes_on = after.due is self.view.due and after.asked is self.side
                if not goes_on or _outline(after, legal_actions(after)) == _outline(
                    self.view, actions
                ):
                    continue
                if prospects(after) > max(best, 0) + self.points * _POINT + _WORTH_A_CARD:
                    return play
        # Chance parts equals, so that two greedy bots do not repeat themselves.
        equals = [action for worth, action in scored if worth > best - 1e-6] or actions
        return equals[int(rng.random() * len(equals))]

    def scored(self, actions: Sequence[Action]) -> list[Scored]:
        options = Options(actions)
        scored = [(self.worth(action), action) for action in options.others]
        scored += self.with_the_ball(options) if self.holder is self.side else self.chase(options)
        scored += self.off_the_ball(options, max((worth for worth, _ in scored), default=NEVER))
        return scored

    def worth(self, action: Action) -> float:
        match action:
            case End():
                return 0
            case Shoot(target):
                return SHOT + self.strength(
                    self.mine[self.ball], self.ball, FLIGHT[self.ball][target]
                )
            case Contrast(square):
                return CHALLENGE + self.terrain.bonus(self.side, self.mine[square].mark, square)
            case Play() if self.understands(action.card) and not self.is_new(action.card):
                return self.play(action)
        return NEVER

    def strength(self, man: Footballer, square: Square, length: int) -> float:
        """What a shot's bonus and distance add to its worth."""
        loss = shot_loss(self.view, length)
        bonus = self.terrain.bonus(self.side, man.mark, square)
        return 5 * (bonus - loss) if loss <= _HOPELESS else 2 * NEVER

    def with_the_ball(self, options: Options) -> Iterator[Scored]:
        """Score the carrier's runs and passes."""
        ball = self.ball
        keeper = self.keeper
        carrier = self.mine[ball]
        runs = options.runs.get(ball, ())
        if not runs and not options.kicks:
            return
        attack = Attack(self)
        far = STEPS[ball]
        free = free_squares(self.view, carrier)
        for run in runs:
            if carrier is not keeper or self.keeps_goal(run.target):
                yield attack.worth(carrier, run.target, max(far[run.target] - free, 0)), run
        # Running with it gains the same ground as a pass into space, for half the points.
        into_space = not runs or carrier is keeper or must_pass(self.view)
        mates = [man for man in self.team[1:] if man is not carrier] or [carrier]
        for kick in options.kicks:
            target = kick.target
            cost = FLIGHT[ball][target] * self.terrain.ball_cost
            if (mate := self.mine.get(target)) is not None:
                yield NEVER if mate is keeper else attack.worth(mate, target, cost) + 0.1, kick
            elif into_space:
                far = STEPS[target]
                length, mate = min([(far[man.square], man) for man in mates])
                if length <= min(self.terrain.run_left(mate), self.points - cost):
                    yield attack.worth(mate, target, cost + length) - length / 4, kick
                else:  # the best of a bad job is a square that only a team-mate is near
                    yield NEVER / 2 - length - 2 * attack.pressure(target), kick

    def chase(self, options: Options) -> Iterator[Scored]:
        """Running onto a loose ball, or up to its carrier."""
        ball = self.ball
        terrain = self.terrain
        aims = {ball} if self.holder is None else terrain.beside[ball]
        for square, runs in options.runs.items():
            man = self.mine[square]
            far = STEPS[square]
            if far[ball] > 2 * squares_left(self.view, man) + 4:  # even on diagonals
                continue
            for run in [run for run in runs if run.target in aims]:
                cost = max(far[run.target] - free_squares(self.view, man), 0)
                if self.holder is None:
                    if man is not self.keeper or self.keeps_goal(ball):
                        yield COLLECT - far[ball], run
                elif (
                    man is not self.keeper
                    and terrain.may_challenge(man)
                    and cost + terrain.contrast_cost <= self.points
                ):
                    bonus = terrain.bonus(self.side, man.mark, run.target)
                    goal_side = run.target is self.goal_side(ball)
                    yield CLOSE_DOWN - cost + 2 * bonus + (1.5 if goal_side else 0), run

    def off_the_ball(self, options: Options, to_beat: float) -> Iterator[Scored]:
        """Score runs towards a station, for the footballers who could gain more than `to_beat`."""
        if to_beat >= CLOSE_DOWN / 2:
            return
        for square, runs in options.runs.items():
            man = self.mine[square]
            if man is self.keeper or square is self.ball:
                continue
            station, urgency = self.station(man)
            far = STEPS[station]
            own = STEPS[square]
            away = far[square]
            if urgency * min(away, man.squares_left, self.points + man.scatto) > to_beat:
                worths = [urgency * (away - far[r.target]) - own[r.target] / 100 for r in runs]
                to_beat = max(to_beat, *worths)
                yield from [each for each in zip(worths, runs, strict=True) if each[0] == to_beat]

    def keeps_goal(self, square: Square) -> bool:
        return square in self.terrain.zone[self.side][self.keeper.mark.role]

    def station(self, man: Footballer) -> tuple[Square, float]:
        """Where a footballer without the ball would like to be, and how much."""
        terrain = self.terrain
        ball = self.ball
        role = man.mark.role
        if self.holder is not self.side:  # chase a loose ball; get between a carrier and the goal
            away = STEPS[ball][man.square]
            return self.behind_ball, 0 if role == "A" and away > 6 else 1 / (1 + away)
        rank = ball.rank + terrain.forward[self.side] * _LEAD.get(role, 0)
        rank = min(max(rank, 3), terrain.pitch.ranks - 2)
        # A pass needs a line, so a forward heads for the ball's file if it leads to the goal.
        if role in "AC":
            file = terrain.before_goal(self.side, ball.file)
            return Square.at(file, rank), 0.12 if role == "A" else 0.08
        return Square.at(man.square.file, rank), 0.03

    @cached_property
    def behind_ball(self) -> Square:
        return self.ball if self.holder is None else self.goal_side(self.ball)

    def play(self, play: Play) -> float:
        """A turn card's worth: that of the best action that only the card makes possible."""
        card = self.terrain.cards[play.card]
        if card.effect == "move":
            return 0.01
        if play.square is not None:
            return (
                self.scatto(self.mine[play.square], card.amount)
                if card.effect == "scatto"
                else NEVER
            )
        if self.holder is not self.side or not self.might_shoot(card.effect):
            return NEVER
        carrier = self.mine[self.ball]
        flight = FLIGHT[self.ball]
        shots = (each for each in legal_actions(apply(self.view, play)) if type(each) is Shoot)
        length = min((flight[shot.target] for shot in shots), default=None)
        return (
            NEVER if length is None else SHOT_WITH_CARD + self.strength(carrier, self.ball, length)
        )

    def might_shoot(self, effect: str) -> bool:
        """Whether it is worth trying a card out, to see if it gives a shot."""
        if effect == "tiro-al-volo":
            return self.shot_length(self.ball) is not None
        depth = abs(self.terrain.goal[self.side][0].rank - self.ball.rank)
        return depth * self.terrain.ball_cost <= self.points

    def scatto(self, man: Footballer, amount: int) -> float:
        free = self.terrain.scatto_is_free
        left = self.terrain.run_left(man)
        now = min(left, self.points)
        then = now + amount if free else min(left + amount, self.points)
        if man is self.keeper or then <= now or not man.mark.speed:
            return NEVER
        if man.square is self.ball:
            into_range = (
                self.points < self.to_goal[self.ball] <= self.points + (amount if free else 0)
            )
            if into_range:
                return SHOT_WITH_CARD - 10
            return 0 if now else 0.5
        needed = STEPS[self.ball][man.square] - (1 if self.holder is self.other else 0)
        can_pay = self.holder is None or self.points >= self.terrain.contrast_cost
        chases = self.holder is not self.side and can_pay and self.terrain.may_challenge(man)
        return CLOSE_DOWN - 20 if chases and now < needed < then else NEVER


def _outline(view: State, actions: Sequence[Action]) -> object:
    """What a card must change to be worth weighing."""
    return view.points, view.ball, view.teams, [each for each in actions if type(each) is not Play]


def prospects(view: State) -> float:
    """A position's worth to the bot: its best action, plus the points that it has left."""
    play = OpenPlay(view)
    best = max([0, *(worth for worth, _ in play.scored(legal_actions(view)))])
    return best + play.points * _POINT


class Attack:
    """What it is worth to bring the ball to a square: a shot from there, or else safer ground."""

    def __init__(self, play: OpenPlay) -> None:
        self.play = play
        self.lines = play.terrain.lines[play.side]
        self.free_shot = play.terrain.volley_in_force(play.view)
        self.volley = play.terrain.late_cards and play.card("tiro-al-volo") is not None
        # The squares where at least one, two and three opponents could challenge next turn.
        one = two = three = 0
        for man in play.opponents:
            reach = play.terrain.reach(man.square, man.mark.speed + 1)
            one, two, three = one | reach, two | one & reach, three | two & reach
        self.pressed = one, two, three
        self.here = play.to_goal[play.ball] + 0.8 * self.pressure(play.ball)

    def pressure(self, square: Square) -> int:
        """How many opponents, up to three, could challenge there next turn."""
        one, two, three = self.pressed
        if square.bit & two:
            return 3 if square.bit & three else 2
        return 1 if square.bit & one else 0

    def worth(self, man: Footballer, square: Square, cost: int) -> float:
        """Of `man` having the ball on `square`, for that many points."""
        play = self.play
        ground = self.here - play.to_goal[square] - 0.8 * self.pressure(square) - cost / 20
        if square not in self.lines:
            return ground
        left = play.points - cost
        price = 0 if self.free_shot else play.terrain.ball_cost
        if self.volley or self.lines[square][0][0] * price <= left:
            length = play.shot_length(square)
            if length is None:
                return ground
            paid = length * price <= left
            if paid or self.volley:
                shot = play.strength(man, square, length) - 1 - cost / 10
                return max(shot + (SHOT if paid else SHOT_WITH_CARD), ground)
        return ground
