"""What every part of a bot needs from its view: the ball, the teams, the hand and the actions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any, Final

from calcio_zona import (
    Action,
    Card,
    Cross,
    Done,
    Move,
    Pass,
    Play,
    Ruleset,
    Square,
    State,
    Stop,
    apply,
    blocker,
    chance_outcomes,
    check,
    within_card_limit,
)
from calcio_zona.bots.terrain import terrain_of

Scored = tuple[float, Action]

_FAMILIAR: Final = Ruleset().effects


class Sight:
    """A view, from the side that is due."""

    def __init__(self, view: State) -> None:
        self.view = view
        self.ball = view.ball
        self.side = view.asked
        self.other = view.asked.other
        self.terrain = terrain = terrain_of(view)
        self.team = view.teams[self.side]
        self.keeper = view.keeper(self.side)
        self.opponents = view.teams[self.other][1:]
        self.to_goal = terrain.to_goal[self.side]

    @cached_property
    def hand(self) -> list[Card]:
        cards = self.terrain.cards
        return [cards[name] for name in self.view.hand(self.side) if name in cards]

    @cached_property
    def blockers(self) -> int:
        """The mask of the footballers who would block the bot's shots now."""
        target = self.terrain.goal[self.side][0]
        view = self.view
        everyone = (*self.opponents, *(man for man in self.team if man.square is not self.ball))
        return sum(m.square.bit for m in everyone if blocker(view, (m.square, target), True))

    def card(self, effect: str) -> Card | None:
        """A card with this effect that the bot holds, and may play within the turn's card limit."""
        for card in self.hand:
            if card.effect == effect and within_card_limit(self.view, self.side, card.name):
                return card
        return None

    def understands(self, card: str) -> bool:
        """Whether the engine plays the card.

        A manual card does nothing until a referee acts on it.
        """
        return card in self.terrain.cards and self.terrain.cards[card].effect != "manual"

    def is_new(self, card: str) -> bool:
        """Whether the card's effect comes from a user's rule, and so must be tried out."""
        return card in self.terrain.cards and self.terrain.cards[card].effect not in _FAMILIAR

    def new_cards(self, actions: Sequence[Action]) -> list[Play]:
        """The plays of such cards among those actions."""
        if all(card.effect in _FAMILIAR for card in self.hand):
            return []
        return [each for each in actions if type(each) is Play and self.is_new(each.card)]

    def before_the_roll(
        self, actions: Sequence[Action], worth: Callable[[State], float]
    ) -> Iterator[Scored]:
        """What each new card gains by coming before the roll, if the roll is an average one."""
        plays = self.new_cards(actions)
        if plays and (plain := _rolled(self.view)):
            for play in plays:
                if armed := _rolled(apply(self.view, play)):
                    later = [plain, apply(plain, play)] if check(plain, play) else [plain]
                    if armed == later[-1]:
                        continue  # it does as much after the roll
                    others = (each for each in later if each.due is Stop.SPEND)
                    yield worth(armed) - max(map(worth, others)), play

    def shot_length(self, square: Square) -> int | None:
        """The length of the shortest clear shot from there."""
        for length, way, _ in self.terrain.lines[self.side].get(square, ()):
            if not way & self.blockers:
                return length
        return None

    def goal_side(self, square: Square) -> Square:
        """The square next to that one, towards the bot's own goal."""
        return self.terrain.nearest(square.file, square.rank - self.terrain.forward[self.side])


class Options:
    """Legal actions by kind, and the runs by their footballer's square."""

    def __init__(self, actions: Sequence[Action]) -> None:
        self.runs: dict[Square, list[Move]] = {}
        self.kicks: list[Pass | Cross] = []
        self.others: list[Action] = []
        # They come in long stretches of one kind, which `groupby` finds faster than a loop would.
        groups: Iterable[tuple[type, Iterable[Any]]] = groupby(actions, type)
        for kind, group in groups:
            if kind is Move:
                for source, runs in groupby(group, attrgetter("source")):
                    self.runs.setdefault(source, []).extend(runs)
            elif kind is Pass or kind is Cross:
                self.kicks += group
            else:
                self.others += group


def _rolled(state: State) -> State | None:
    """The state after the middle one of the rolls, if the turn goes on as usual."""
    if state.due is not Stop.BEFORE_ROLL or not check(state, Done()):
        return None
    state = apply(state, Done())
    rolls = chance_outcomes(state)
    state = apply(state, rolls[len(rolls) // 2][0]) if rolls else state
    return state if state.due is Stop.SPEND else None


def best_legal(scored: Iterable[Scored], actions: Sequence[Action]) -> Action:
    """The best-scored legal action, or the first among equals. With none, the last legal action."""
    ranked = sorted(scored, key=itemgetter(0), reverse=True)
    return next((action for _, action in ranked if action in actions), actions[-1])
