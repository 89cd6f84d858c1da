"""Every legal action, quickly. Property tests hold this equal to `check`.

Runs, passes and placings are found as bit masks, and become actions only when someone looks.
Anything rarer is offered as a candidate and put to the rules themselves.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Final, overload

from calcio_zona import engine
from calcio_zona.model import actions as a
from calcio_zona.model.actions import DONE, END, Action
from calcio_zona.model.cards import BASE, TURN_EFFECTS, Card, Effect, Pile
from calcio_zona.model.footballers import Team
from calcio_zona.model.game import Game
from calcio_zona.model.sides import OTHER
from calcio_zona.model.squares import STRIDE, Square, bits, nth_bit
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DEAL,
    FREE_MOVES,
    LINE_UP,
    SPEND,
    TAKER,
    WINDOW,
    Restart,
    State,
)
from calcio_zona.rules import (
    hands,
    kickoff,
    lines,
    movement,
    passing,
    restarts,
    substitution,
    timing,
)

# Room below the pitch, so that a footballer's surroundings are always one right shift away.
_MARGIN: Final = 64 * STRIDE


class _Row(dict[int, Action]):
    """The shared action for each bit of a mask, made when first asked for."""

    def __init__(self, make: Callable[[int], Action]) -> None:
        self.make = make

    def __missing__(self, bit: int) -> Action:
        self[bit] = action = self.make(bit)
        return action


_Group = tuple[int, int, _Row]
"""How many actions, their mask, and the row that spells them."""


class Actions(Sequence[Action]):
    """Legal actions in a fixed order. Its length and any one item cost almost nothing."""

    __slots__ = ("_groups", "_rest", "_size")

    def __init__(self, groups: list[_Group], size: int, rest: Sequence[Action]) -> None:
        self._groups, self._rest, self._size = groups, rest, size + len(rest)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Action]:
        rows = [map(row.__getitem__, bits(mask)) for _, mask, row in self._groups]
        return chain(*rows, self._rest)

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        if isinstance(index, slice):
            return list(self)[index]
        if not -self._size <= index < self._size:
            raise IndexError(index)
        index %= self._size
        for count, mask, row in self._groups:
            if index < count:
                return row[nth_bit(mask, index)]
            index -= count
        return self._rest[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    __hash__ = None  # type: ignore[assignment]


def legal_actions(state: State) -> Sequence[Action]:
    """Exactly what `check` accepts, in a fixed order; each payment once, whatever its order."""
    due = state.due
    if due is SPEND:
        return _spending(state)
    if due is BEFORE_ROLL:
        return (*_draws(state), *_subs(state), *_turn_cards(state), DONE)
    if due is WINDOW:
        return (*_accepted(state, map(_play, state.game.playable)), DONE)
    if due in (LINE_UP, FREE_MOVES, TAKER):
        return _setting_up(state)
    outcomes = tuple(action for action, _ in engine.chance_outcomes(state))
    return (*outcomes, a.Deal()) if due is DEAL else outcomes


def _accepted(state: State, candidates: Iterable[Action]) -> list[Action]:
    side, topics = state.asked, engine.TOPICS
    return [c for c in candidates if next(topics[type(c)][0](state, side, c), None) is None]


def _spending(state: State) -> Actions:
    side, ball, pitch = state.turn, state.ball, state.game.pitch
    groups: list[_Group] = []
    size = 0
    rest = _turn_cards(state)
    has_ball = state.masks[side] >> ball & 1
    if has_ball and (passes := passing.pass_targets(state)):
        size = passes.bit_count()
        groups.append((size, passes, _PASSES))
    if state.this_turn.restart is not None and passing.must_pass(state):
        return Actions(groups, size, rest)

    size += _runs(state, groups)
    if has_ball:
        if state.this_turn.restart is Restart.CORNER and passing.cross_fault(state) is None:
            rest += _accepted(state, map(_cross, lines.cross(pitch, ball)))
        goal = pitch.goals[OTHER[side]]
        if not state.this_turn.curl:
            goal &= lines.star(ball, pitch.ranks + 1 if state.this_turn.volley else state.points)
        if goal:
            rest += _accepted(state, map(_shoot, bits(goal)))
    elif (near := lines.star(ball, 1) & state.masks[side]) and state.masks[OTHER[side]] >> ball & 1:
        rest += _accepted(state, map(_contrast, bits(near)))
    rest.append(END)
    return Actions(groups, size, rest)


def _runs(state: State, groups: list[_Group]) -> int:
    """Add each footballer's runs to `groups`, and count them."""
    side, pitch, points = state.turn, state.game.pitch, state.points or 0
    taken = state.masks[0] | state.masks[1]
    outfield = (pitch.field & ~taken) << _MARGIN
    free = outfield | (pitch.goals[side] & ~taken) << _MARGIN  # the keeper comes first
    size = 0
    for man in state.teams[side]:
        if man.scatto:
            radius = min(movement.squares_left(man), points + movement.free_squares(state, man))
        else:
            radius = man.mark.speed - man.run
            if radius > points:
                radius = points
        if radius:
            shift, diamond, row = _window(man.square, radius)
            count, mask = _reach(free >> shift & diamond, radius)
            if count:
                groups.append((count, mask, row))
                size += count
        free = outfield
    return size


@lru_cache(maxsize=1 << 14)
def _window(square: Square, radius: int) -> tuple[int, int, _Row]:
    """The frame that puts a footballer at its centre, the squares in range, and his runs."""
    origin = square - radius * STRIDE
    row = _Row(lambda bit: _move(square, bit + origin))
    return origin + _MARGIN, _diamond(radius), row


@cache
def _diamond(radius: int) -> int:
    return _reach(-1, radius)[1]


@lru_cache(maxsize=1 << 16)
def _reach(free: int, radius: int) -> tuple[int, int]:
    """What the centre of a frame can reach. The same surroundings recur all over the pitch."""
    reached = centre = 1 << radius * STRIDE
    for _ in range(radius):
        reached |= movement.spread(reached) & free
    return reached.bit_count() - 1, reached ^ centre


def _setting_up(state: State) -> Actions:
    side, team = state.asked, state.teams[state.asked]
    movable = [man for man in team if not man.placed]
    if state.due is LINE_UP:
        masks = [(man, kickoff.allowed_squares(state, side, man)) for man in movable]
    elif state.due is FREE_MOVES and restarts.moves_left(state, side) > 0:
        spot = 1 << state.ball
        movable = [man for man in movable if man.square != state.ball]
        masks = [(man, movement.open_squares(state, side, man) & ~spot) for man in movable]
    else:
        masks = []
    groups = [(mask.bit_count(), mask, _places(man.square)) for man, mask in masks if mask]
    rest: list[Action] = []
    if restarts.may_name_taker(state):
        rest += (a.Taker(man.square) for man in team)
    if state.due is not TAKER:
        rest.append(DONE)
    return Actions(groups, sum(count for count, _, _ in groups), rest)


def _draws(state: State) -> list[Action]:
    limits = state.game.ruleset.draw
    if (
        len(state.hands[state.turn]) >= limits.hand_limit
        or state.this_turn.drawn >= limits.per_turn
    ):
        return []
    return [_draw(deck) for deck, cards in zip(state.game.decks, state.decks, strict=True) if cards]


def _subs(state: State) -> list[Action]:
    side = state.turn
    if not state.benches[side]:
        return []
    marks = dict.fromkeys(state.benches[side])
    paid = list(substitution.payments(state, side)) if any(map(substitution.price, marks)) else []
    return [
        _sub(man.square, mark, pay)
        for mark in marks
        for pay in (paid if substitution.price(mark) else [()])
        for man in state.teams[side]
        if substitution.may_replace(mark, man.mark)
    ]


def _turn_cards(state: State) -> list[Action]:
    side, game, played = state.turn, state.game, state.this_turn.played
    plays: list[Action] = []
    if played and game.readings.card_limit != "per-deck" and played[-1][0] is side:
        return plays
    for card, sure in _turn_cards_in(game, state.hands[side], state.due is BEFORE_ROLL):
        if (
            (not played or timing.limit_fault(game, played, side, card) is None)
            and timing.moment_fault(state, side, card) is None
            and (sure or hands.unseen(state, card.deck)[card.name])
        ):
            plays += _plays(card, state.teams[side])
    return plays


@lru_cache(maxsize=1 << 12)
def _turn_cards_in(game: Game, hand: Pile, with_base: bool) -> tuple[tuple[Card, bool], ...]:
    """The turn cards that a hand may hold, and whether it surely does."""
    names = set(map(str, hand))  # an unknown card goes by its deck
    return tuple(
        (card, card.name in names)
        for card in game.playable.values()
        if (card.effect in TURN_EFFECTS or card.effect is Effect.MANUAL)
        and (card.name in names or card.deck in names)
        and (with_base or card.deck != BASE)
    )


def _plays(card: Card, team: Team) -> list[Action]:
    if card.effect is Effect.SCATTO:
        return [_play(card.name, man.square) for man in team]
    return [_play(card.name)]


# Actions are shared: making one costs more than looking it up.
_PASSES: Final = _Row(lambda bit: a.Pass(Square(bit)))
_draw = cache(a.Draw)
_play = lru_cache(maxsize=1 << 12)(a.Play)
_sub = lru_cache(maxsize=1 << 15)(a.Sub)
_cross = cache(a.Cross)


@lru_cache(maxsize=1 << 16)
def _move(source: Square, target: int) -> Action:
    return a.Move(source, Square(target))


@cache
def _shoot(target: int) -> Action:
    return a.Shoot(Square(target))


@cache
def _contrast(square: int) -> Action:
    return a.Contrast(Square(square))


@lru_cache(maxsize=256)
def _places(source: Square) -> _Row:
    return _Row(lambda bit: a.Place(source, Square(bit)))
