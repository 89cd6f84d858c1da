"""What a bot learns of the rules before a match, by trying small scenes on the engine.

It reads no setting, so it follows whichever rules are in play. In each scene home has the turn.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Final

from calcio_zona import (
    Action,
    AdjustTotal,
    Allow,
    Contrast,
    Done,
    Draw,
    Mark,
    Move,
    Pass,
    Play,
    Ruleset,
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
    new_game,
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
    """The answers to those scenes. Each is worked out when it is first needed."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.start = start = new_game(ruleset=ruleset)
        self.pitch = start.pitch
        self.decks = {deck: cards for deck, cards in ruleset.decks if cards}
        self.cards = {card.name: card for cards in self.decks.values() for card in cards}
        self.mark = Mark(4, start.teams[Side.HOME][1].mark.role, 0)
        self.target = self.pitch.keeper_square(Side.AWAY)
        # Three squares in a line, leading to that goal.
        middle = self.pitch.ranks // 2
        self.back, self.spot, self.ahead = (self._on_file(middle + n) for n in (-1, 0, 1))
        self.attack = self._scene([self.spot], [], self.spot)
        self.defence = self._scene([self.spot], [self.ahead], self.ahead)

    def _on_file(self, rank: int) -> Square:
        return Square.at(self.target.file, rank)

    def _scene(
        self, home: Iterable[Square], away: Iterable[Square], ball: Square, /, **more: Any
    ) -> State:
        facts: dict[str, Any] = {
            "home": [f"{self.mark}@{square}" for square in home],
            "away": [f"{self.mark}@{square}" for square in away],
            "points": _PLENTY,
            "home_hand": "",
            "away_hand": "",
        }
        return sketch(ball=ball, turn="home", ruleset=self.ruleset, **facts | more)

    @cached_property
    def rolls(self) -> Spread:
        return points_to_come(self._scene([self.spot], [], self.spot, points=None))

    @cached_property
    def ball_cost(self) -> int:
        """The points that the ball costs for each square that it travels."""
        near, far = (cost(self.attack, Pass(self._on_file(self.spot.rank + n))) for n in (2, 3))
        return max(far - near, 0)

    @cached_property
    def contrast_cost(self) -> int:
        return cost(self.defence, Contrast(self.spot))

    @cached_property
    def challenges_from(self) -> list[tuple[int, int]]:
        """The files and ranks from the carrier at which a challenger may stand."""
        near = self.pitch.around(self.ahead, 2) & self.pitch.field
        able = (square for square in near if can_challenge(self.defence, square))
        return [(s.file - self.ahead.file, s.rank - self.ahead.rank) for s in able]

    @cached_property
    def runs_once(self) -> bool:
        again = self._scene([self.spot], [], self.spot, run={self.spot: 1})
        return not check(again, Move(self.spot, self.ahead))

    @cached_property
    def challenges_once(self) -> bool:
        again = self._scene([self.spot], [self.ahead], self.ahead, challenged=self.spot)
        return not check(again, Contrast(self.spot))

    @cached_property
    def draws_early(self) -> bool:
        return bool(check(self._scene([], [], self.spot, points=None), Draw("base")))

    @cached_property
    def late_cards(self) -> bool:
        """Whether Tiro al volo may be played after an action, and before a shot is named."""
        for card in self.cards.values():
            if card.effect == "tiro-al-volo":
                late = self._scene([], [], self.spot, acted=True, home_hand=card.name)
                return check(late, Play(card.name)).legal
        return False

    @cached_property
    def scatto_is_free(self) -> bool:
        state = self._scene([self.spot], [], self.spot, scatto={self.spot: 1})
        return free_squares(state, self.spot) > 0

    @cached_property
    def mates_block(self) -> bool:
        return self._blocks_a_shot(self.spot)

    @cached_property
    def opponents_block(self) -> bool:
        return self._blocks_a_shot(self.ahead)

    def _blocks_a_shot(self, square: Square) -> bool:
        state = self._scene([self.back, self.spot], [self.ahead], self.back)
        return blocker(state, (square, self.target), True) is not None

    @cached_property
    def wall_blocks(self) -> bool:
        mouth = list(self.pitch.goal_mouths[Side.AWAY])
        if len(mouth) >= len(self.ruleset.squad.starters):
            return True  # no side has the men for one
        state = self._scene([self.back], mouth, self.back)
        return blocker(state, (mouth[0], self.target), True) is not None

    @cached_property
    def longest_shot(self) -> int:
        for square in map(self._on_file, range(1, self.pitch.ranks + 1)):
            if square in self.pitch.field and check(
                self._scene([square], [], square), Shoot(self.target)
            ):
                return _PLENTY if square.rank <= 2 else self.target.rank - square.rank
        return _PLENTY

    @cached_property
    def keeper_must_stay(self) -> bool:
        state = self._scene([self.spot], [], self.spot, away=f"P@{self.back}")
        return correct(state, Allow(Shoot(self.target))).score != state.score

    @cached_property
    def loser_stops(self) -> bool:
        state = settled(_edged(self.defence, Contrast(self.spot), -_PLENTY))
        for _ in range(2):
            if state.due is Stop.DUEL_ROLL:
                state = settled(apply(state, chance_outcomes(state)[-1][0]))
        return state.turn is not Side.HOME

    def _wins_the_ball(self, edge: int) -> float:
        """The challenger's chance, by the edge that bonuses and cards give him."""
        return _chance(self.defence, Contrast(self.spot), edge)

    def _scores(self, edge: int) -> float:
        """As `_wins_the_ball`, for a shot."""
        state = self.attack
        keeper = self.attack.keeper(Side.AWAY)
        edge += bonus(state, Side.AWAY, keeper.mark, keeper.square, saving=True)
        return _chance(
            state, Shoot(self.target), edge + shot_loss(state, self.target.rank - self.spot.rank)
        )


def _edged(state: State, action: Action, edge: int) -> State:
    state = correct(state, Allow(action))
    return state if duel(state) is None else correct(state, AdjustTotal(Side.HOME, edge))


def _chance(before: State, action: Action, edge: int) -> float:
    state = _edged(before, action, edge)
    if duel(state) is None:  # decided with no dice
        return state.score != before.score or state.holder is Side.HOME
    return float(odds(state, cards=False)[0].chance)
