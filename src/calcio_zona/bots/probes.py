"""What a bot learns of the rules before a match, by trying small scenes on the engine.

It reads no setting, so it follows whichever rules are in play. In each scene home has the turn.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Final

from calcio_zona import (
    Action,
    AdjustTotal,
    Allow,
    Card,
    Contrast,
    Done,
    Draw,
    Mark,
    Move,
    Pass,
    Play,
    Shoot,
    Side,
    Square,
    State,
    Stop,
    apply,
    blocker,
    bonus,
    can_challenge,
    chance_outcomes,
    check,
    correct,
    cost,
    duel,
    free_squares,
    odds,
    settled,
    shot_loss,
    sketch,
)

Spread = tuple[tuple[int, float], ...]
"""Each number of points, with its chance."""

_PLENTY: Final = 99


def points_to_come(state: State) -> Spread:
    """What the turn's roll can give, in a state that waits for it or for `done`."""
    if state.due is Stop.BEFORE_ROLL:
        state = correct(state, Allow(Done()))
    chances: dict[int, float] = defaultdict(float)
    for roll, chance in chance_outcomes(state):
        chances[apply(state, roll).points or 0] += float(chance)
    return tuple(sorted(chances.items())) or ((state.points or 0, 1.0),)


class Probes:
    def __init__(self, start: State, cards: Iterable[Card]) -> None:
        self.ruleset, self.pitch = start.ruleset, start.pitch
        self.volley = next((card.name for card in cards if card.effect == "tiro-al-volo"), "")
        self.mark = Mark(4, start.teams[Side.HOME][1].mark.role, 0)
        self.goal = self.pitch.keeper_square(Side.AWAY)
        # Three squares in a line, leading to that goal.
        middle = self.pitch.ranks // 2
        self.back, self.spot, self.ahead = (self._on_file(middle + n) for n in (-1, 0, 1))
        self.attack = self._scene([self.spot], [], self.spot)
        self.defence = self._scene([self.spot], [self.ahead], self.ahead)

    def _on_file(self, rank: int) -> Square:
        return Square.at(self.goal.file, rank)

    def _scene(
        self, home: Iterable[Square], away: Iterable[Square], ball: Square, **more: Any
    ) -> State:
        teams = [[f"{self.mark}@{square}" for square in team] for team in (home, away)]
        teams[1] += more.pop("keeper", ())
        facts = {"points": _PLENTY, "home_hand": "", "away_hand": "", **more}
        return sketch(
            home=teams[0], away=teams[1], ball=ball, turn="home", ruleset=self.ruleset, **facts
        )

    def turn_points(self) -> Spread:
        return points_to_come(self._scene([self.spot], [], self.spot, points=None))

    def ball_cost(self) -> int:
        """The points that the ball costs for each square that it travels."""
        near, far = (cost(self.attack, Pass(self._on_file(self.spot.rank + n))) for n in (2, 3))
        return max(far - near, 0)

    def contrast_cost(self) -> int:
        return cost(self.defence, Contrast(self.spot))

    def challenges_from(self) -> list[tuple[int, int]]:
        """The files and ranks from the carrier at which a challenger may stand."""
        near = self.pitch.around(self.ahead, 2) & self.pitch.field
        able = (square for square in near if can_challenge(self.defence, square))
        return [(s.file - self.ahead.file, s.rank - self.ahead.rank) for s in able]

    def runs_once(self) -> bool:
        again = self._scene([self.spot], [], self.spot, run={str(self.spot): 1})
        return not check(again, Move(self.spot, self.ahead))

    def challenges_once(self) -> bool:
        again = self._scene([self.spot], [self.ahead], self.ahead, challenged=str(self.spot))
        return not check(again, Contrast(self.spot))

    def draws_early(self) -> bool:
        return bool(check(self._scene([], [], self.spot, points=None), Draw("base")))

    def late_volley(self) -> bool:
        """Whether Tiro al volo may be played after an action, and before a shot is named."""
        late = self._scene([], [], self.spot, acted=True, home_hand=self.volley)
        return bool(self.volley and check(late, Play(self.volley)))

    def scatto_is_free(self) -> bool:
        state = self._scene([self.spot], [], self.spot, scatto={str(self.spot): 1})
        return free_squares(state, state.teams[Side.HOME][1]) > 0

    def blocks(self) -> tuple[bool, bool]:
        """Whether a team-mate stops a shot, and whether an opponent does."""
        state = self._scene([self.back, self.spot], [self.ahead], self.back)
        mate, opponent = (
            blocker(state, (each, self.goal), True) for each in (self.spot, self.ahead)
        )
        return mate is not None, opponent is not None

    def wall_blocks(self) -> bool:
        mouth = list(self.pitch.goal_mouths[Side.AWAY])
        if len(mouth) >= len(self.ruleset.squad.starters):
            return True  # no side has the men for one
        state = self._scene([self.back], mouth, self.back)
        return blocker(state, (mouth[0], self.goal), True) is not None

    def longest_shot(self) -> int:
        for square in map(self._on_file, range(1, self.pitch.ranks + 1)):
            if square in self.pitch.field and check(
                self._scene([square], [], square), Shoot(self.goal)
            ):
                return _PLENTY if square.rank <= 2 else self.goal.rank - square.rank
        return _PLENTY

    def keeper_must_stay(self) -> bool:
        state = self._scene([self.spot], [], self.spot, keeper=[f"P@{self.back}"])
        return correct(state, Allow(Shoot(self.goal))).score != state.score

    def loser_stops(self) -> bool:
        state = settled(_edged(self.defence, Contrast(self.spot), -_PLENTY))
        for _ in range(2):
            if state.due is Stop.DUEL_ROLL:
                state = settled(apply(state, chance_outcomes(state)[-1][0]))
        return state.turn is not Side.HOME

    def wins_the_ball(self, edge: int) -> float:
        """The challenger's chance, by the edge that bonuses and cards give him."""
        return _chance(self.defence, Contrast(self.spot), edge)

    def scores(self, edge: int) -> float:
        """As `wins_the_ball`, for a shot."""
        state, keeper = self.attack, self.attack.keeper(Side.AWAY)
        edge += bonus(state, Side.AWAY, keeper.mark, keeper.square, saving=True)
        return _chance(
            state, Shoot(self.goal), edge + shot_loss(state, self.goal.rank - self.spot.rank)
        )


def _edged(state: State, action: Action, edge: int) -> State:
    state = correct(state, Allow(action))
    return state if duel(state) is None else correct(state, AdjustTotal(Side.HOME, edge))


def _chance(before: State, action: Action, edge: int) -> float:
    state = _edged(before, action, edge)
    if duel(state) is None:  # decided with no dice
        return state.score != before.score or state.side_at(state.ball) is Side.HOME
    return float(odds(state, cards=False)[0].chance)
