"""Every way that one contrast or shot can go, found by playing it on the engine."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.engine.listing import held
from calcio_zona.model.actions import Done, Play, Roll
from calcio_zona.model.cards import Card, During
from calcio_zona.model.errors import RuleError
from calcio_zona.model.hooks import Point
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DUEL_ROLL, DUEL_STOPS, WINDOW, Phase, State
from calcio_zona.rules.base import duels, totals
from calcio_zona.sentences import ask_text

_MOST_ROLLS: Final = 60  # in a row, none of which leads back to an earlier position
_SEE_THE_DICE: Final = (Point.DICE, Point.ADDS_TO_TOTAL, Point.DECIDES, Point.SETTLES)
_CERTAIN: Final = Fraction(1)

_Sum = dict[object, Fraction]
"""A chance, under None; and the weight of each position still being worked out, under its key."""


def succeeded(start: State, end: State, side: Side, is_shot: bool) -> bool:
    if is_shot:
        return end.score[side] > start.score[side]
    # After a restart the ball is its taker's, though he may not be on it yet.
    restarted = end.number > start.number and end.restart is not None
    return (end.turn if restarted else end.side_at(end.ball)) is side


class _Holding(NamedTuple):
    """A coach has a card, and plays it as soon as he may; after the dice, only if he is losing."""

    side: Side
    card: Card
    is_plain: bool  # it only adds to a total, at moments that the dice have no part in


class DuelTree:
    """The tree of one duel's dice and cards. Success means that `side` gets the ball, or scores.

    A `rough` tree has only the lowest and the highest of each roll, as if they were a coin's sides.
    """

    def __init__(self, start: State, side: Side, is_shot: bool, rough: bool = False) -> None:
        self.start, self.side, self.is_shot, self.rough = start, side, is_shot, rough
        self._known: dict[object, _Sum] = {}
        self._open: set[object] = set()
        self._next: dict[object, list[tuple[Fraction, object, State]]] = {}
        self._used: dict[_Holding, tuple[str, ...]] = {}

    def chance(self, state: State, holding: _Holding | None = None) -> Fraction:
        """The chance of success, if the only further card to be played is the one in `holding`."""
        return self._sum(state, holding).get(None, Fraction())

    def with_each_card(self, player: Side) -> Iterator[tuple[Card, Fraction, tuple[str, ...]]]:
        """Each card that `player` could hold and play, with the chance and the rules used."""
        game = self.start.game
        alike = dict[object, tuple[Fraction, _Holding]]()
        fitting = game.cards_for([During.SHOT if self.is_shot else During.CONTRAST, During.DUEL])
        for card in held(self.start, player, fitting):
            if game.effects[card.effect].during is not During.ANY:
                holding = _Holding(player, card, _is_plain(self.start, card))
                kind = card._replace(name="", copies=0) if holding.is_plain else card
                if kind not in alike:
                    alike[kind] = self.chance(self.start, holding), holding
                chance, first = alike[kind]
                if first in self._used:
                    yield card, chance, self._used[first]

    def _sum(self, state: State, holding: _Holding | None, key: object = None) -> _Sum:
        key = key or _key(state, holding)
        if (node := (key, holding)) in self._open:  # a tie has been rolled again
            return {node: _CERTAIN}
        if node not in self._known:
            if len(self._open) > _MOST_ROLLS:
                raise RuleError(ask_text.ODDS_ENDLESS, most=_MOST_ROLLS)
            self._open.add(node)
            found = self._from(state, holding, key)
            self._open.remove(node)
            if (again := found.get(node)) is not None:
                found = {k: p / (1 - again) for k, p in found.items() if k != node}
            if found.keys() - {None}:
                return found
            self._known[node] = found
        return self._known[node]

    def _from(self, state: State, holding: _Holding | None, key: object) -> _Sum:
        while state.due is WINDOW:
            if holding is not None and (after := self._played(state, holding)) is not None:
                return self._sum(after, None)
            state = engine.decline(state, None)
            key = None
        if state.due is not DUEL_ROLL:
            return {None: Fraction(succeeded(self.start, state, self.side, self.is_shot))}
        if key is None:
            return self._sum(state, holding)
        if key not in self._next:
            rolls = engine.chance_outcomes(state)
            if self.rough:
                rolls = [(rolls[end][0], Fraction(1, 2)) for end in (0, -1)]
            rolled = ((p, engine.apply(state, roll)) for roll, p in rolls)
            self._next[key] = [(p, _key(after, holding), after) for p, after in rolled]
        total: _Sum = defaultdict(Fraction)
        for p, its_key, after in self._next[key]:
            for part, weight in self._sum(after, holding, its_key).items():
                total[part] += p * weight
        return total

    def _played(self, state: State, holding: _Holding) -> State | None:
        duel = state.duel
        (side, card, _) = holding
        if (
            duel is None
            or state.asked is not side
            or not state.game.accepts(state, side, Play(card.name))
        ):
            return None
        if duel.phase is Phase.ROLLED and duels.winner(state, duel) is side:
            return None
        if holding in self._used:
            return engine.apply(state, Play(card.name))
        after, events, _ = engine.step(state, Play(card.name))
        self._used[holding] = engine.rules_used(events[:1])
        return after


def _is_plain(state: State, card: Card) -> bool:
    rules = state.game.in_force(state)
    own = state.game.hooks_of(card)
    general = (
        hook for point in Point if point is not Point.CITES for hook in rules.at(point, card.effect)
    )
    return all(hook.point is Point.TIMES for hook in (*own, *general))


def _key(state: State, holding: _Holding | None) -> object:
    """A key that is equal for positions with equal chances.

    If no hook looks at the dice or the cards, only the lead between the two totals matters.
    """
    duel = state.duel
    if duel is None or state.due not in DUEL_STOPS or (holding and not holding.is_plain):
        return state, holding is None
    rules = state.game.in_force(state, duel)
    terms = duels.terms(state, duel)
    if (
        terms.tie == "again"
        or rules.follows[Roll]
        or rules.follows[Done]
        or any(map(rules.at, _SEE_THE_DICE))
    ):
        return state, holding is None
    stop = state.due, state.asked, duel.waiting, duel.rolls.count(None), duel.signs
    return *stop, holding is None, duel.carrier, totals.lead(state, duel)
