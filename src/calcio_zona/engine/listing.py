"""Every legal action, quickly. The testing kit holds this equal to `check`.

The listing only proposes. It knows how our default rules bound runs, passes and placings, and
finds those as masks. Where a ruleset adds a veto, the proposals of that kind are filtered; where
a user's rule may allow more, every square is put to the rules. Rarer kinds always are.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, groupby
from typing import Final, NamedTuple

from calcio_zona.engine import run_masks
from calcio_zona.engine.action_lists import Actions, Group, Payments, Row, Swap, shared
from calcio_zona.model import actions as a
from calcio_zona.model import lines
from calcio_zona.model.actions import DONE, END, Action
from calcio_zona.model.cards import Card, During, Pile
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Point
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DEAL,
    DICE_STOPS,
    FREE_MOVES,
    LINE_UP,
    OVER,
    PICK,
    SPEND,
    TAKER,
    WINDOW,
    Restart,
    State,
)
from calcio_zona.rules.base import (
    contrast,
    dice,
    drawing,
    duels,
    flight,
    hands,
    kick_off,
    restarts,
    set_up,
    stops,
    substitution,
    turn,
)
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.rules.expansion import corner, libero

_ONLY_DONE: Final = Actions((), (), (), (DONE,))
_PASSES: Final = Row(a.Pass)
_SPENDING: Final = (a.Move, a.Pass, a.Cross, a.Shoot, a.Contrast)


class _Plan(NamedTuple):
    """What the listing needs of a ruleset, worked out once."""

    filtered: frozenset[type]  # kinds with a veto that the listing does not know
    widened: frozenset[type]  # kinds of which a user's rule may allow more
    field: int
    goals: tuple[int, ...]
    turn_cards: tuple[Card, ...]
    mates_block: bool  # a team-mate could stop a pass
    any_time: bool  # a draw or a substitution may follow the roll


def _plan(game: Game) -> _Plan:
    vetoes = [hook for kind in a.ACTIONS for hook in game.joined(Point.FORBIDS, kind)]
    filtered = {kind for hook in vetoes if hook.outside or hook.only_if for kind in hook.kinds}
    theirs = [hook for hook in game.hooks if hook.outside]
    replaced = [BUILT_IN[rule.id] for rule in game.ruleset.outside if rule.id in BUILT_IN]
    widened = {
        *(
            kind
            for hook in theirs
            if hook.point in (Point.ALLOWS, Point.COSTS)
            for kind in hook.kinds
        ),
        *(a.Shoot for hook in theirs if hook.point is Point.WAYS),
        *(kind for rule in replaced for hook in rule.hooks for kind in hook.kinds),
    }
    plan = _Plan(
        frozenset(filtered | widened),
        frozenset(widened),
        game.pitch.field.real,
        tuple(goal.real for goal in game.pitch.goals),
        game.cards_for([During.TURN]),
        flight.BLOCKED_BY.of(game) == "everyone" or any(h.point is Point.BLOCKS for h in theirs),
        drawing.WHEN.of(game) != "before-roll" or substitution.MOMENT.of(game) == "any-time",
    )
    return game.remember(_Plan, plan)


_last: tuple[State | None, Actions] = None, Actions((), (), (), ())


def legal_actions(state: State) -> Sequence[Action]:
    """Exactly what `check` accepts, in a fixed order; each payment once, whatever its order."""
    global _last
    actions = listed(state, every_payment=True)
    _last = state, actions
    return actions


def has_just_listed(state: State, action: Action) -> bool:
    """Whether the last listing was of this very state, and held the action: it needs no check."""
    of, actions = _last
    return of is state and (action is actions.handed_out is not None or action in actions)


def listed(state: State, every_payment: bool) -> Actions:
    """Without `every_payment`, an unknown card is paid only under the name of its deck."""
    due, plan = state.due, state.game.memo.get(_Plan) or _plan(state.game)
    if due is SPEND:
        actions = _spending(state, plan, every_payment)
    elif due is BEFORE_ROLL:
        actions = Actions(
            _draws(state), (), _swaps(state, every_payment), (*_turn_cards(state, plan), DONE)
        )
    elif due is WINDOW:
        actions = _window(state, plan)
    elif due is LINE_UP or due is FREE_MOVES or due is TAKER:
        actions = _setting_up(state)
    elif due is PICK:
        actions = Actions((), (), (), _draws(state))
    else:
        outcomes = [action for action, _ in chance_outcomes(state)]
        actions = Actions((), (), (), (*outcomes, a.Deal()) if due is DEAL else outcomes)
    return _put_to_the_rules(state, plan, actions, every_payment) if plan.filtered else actions


def chance_outcomes(state: State) -> Sequence[tuple[Action, Fraction]]:
    """What the dice or the deck can give now, with exact chances. Empty when a coach is due."""
    if state.due in DICE_STOPS:
        throw = stops.throw(state)
        return dice.outcomes(throw.dice, throw.sign)
    return drawing.deal_outcomes(state) if state.due is DEAL else ()


def _accepted(state: State, candidates: Iterable[Action]) -> list[Action]:
    side, accepts = state.asked, state.game.accepts
    return [action for action in candidates if accepts(state, side, action)]


def _put_to_the_rules(state: State, plan: _Plan, proposed: Actions, every_payment: bool) -> Actions:
    wider = [
        action
        for kind in a.ACTIONS
        if kind in plan.widened
        for action in _every(kind, state, every_payment)
    ]
    replaced = set(map(type, wider))
    return proposed.sifted(
        plan.filtered,
        lambda some: _accepted(state, (x for x in some if type(x) not in replaced)),
        _accepted(state, wider),
    )


def _every(kind: type, state: State, every_payment: bool) -> Iterable[Action]:
    """Every action of that kind that names a footballer, square or card of this stop's coach."""
    due, game, own = state.due, state.game, [man.square for man in state.teams[state.asked]]
    if (kind is a.Move and due is SPEND) or (kind is a.Place and due in (LINE_UP, FREE_MOVES)):
        return (shared(kind, source, target) for source in own for target in game.pitch.squares)
    if kind in _SPENDING and due is SPEND:
        return (
            shared(kind, square) for square in (own if kind is a.Contrast else game.pitch.squares)
        )
    if kind is a.Play and due is not OVER:
        return _plays(state, game.playable.values())
    if due in (BEFORE_ROLL, SPEND) and kind is a.Draw:
        return map(a.Draw, game.decks)
    if due in (BEFORE_ROLL, SPEND) and kind is a.Sub:
        unpaid = [
            a.Sub(square, mark)
            for mark in dict.fromkeys(state.benches[state.asked])
            for square in own
        ]
        return (
            a.Sub(sub.square, sub.mark, pay)
            for sub in unpaid
            for pay in _payments(state, substitution.price(state, sub), every_payment)
        )
    return [END] if kind is a.End and due is SPEND else ()


# Spending points


def _spending(state: State, plan: _Plan, every_payment: bool) -> Actions:
    side, ball, this_turn = state.turn, state.ball, state.this_turn
    groups: list[Group] = []
    rest = _turn_cards(state, plan)
    first, swaps = (_draws(state), _swaps(state, every_payment)) if plan.any_time else ((), ())
    has_ball = state.masks[side] >> ball & 1
    length = _ball_range(state) if has_ball else 0
    if length and (passes := _passes(state, plan, length)):
        groups.append((passes.bit_count(), passes, _PASSES))
    if this_turn.restart is not None and restarts.must_pass(state):
        return Actions(first, groups, swaps, rest)
    run_masks.add_runs(state, plan.field, plan.goals[side], groups)
    if has_ball:
        if (
            this_turn.restart is Restart.CORNER
            and corner.from_the_flag(state)
            and not this_turn.kicked
        ):
            way = corner.cross_way(state.game.pitch, ball)
            rest += _accepted(state, [shared(a.Cross, square) for square in way])
        goal = plan.goals[OTHER[side]]
        if not this_turn.in_force:  # no card can have bent a shot, or paid for it
            goal &= lines.star(ball, length)
        if goal:
            rest += _accepted(state, [shared(a.Shoot, square) for square in Squares(goal)])
    elif state.masks[OTHER[side]] >> ball & 1 and (near := lines.star(ball, 1) & state.masks[side]):
        rest += _contrasts(state, near)
    rest.append(END)
    return Actions(first, groups, swaps, rest)


def _contrasts(state: State, near: int) -> list[Action]:
    able = [
        man.square
        for man in state.teams[state.turn]
        if near >> man.square & 1
        and contrast.in_reach(state, man.square)
        and not (man.challenged and contrast.ONLY_ONCE(state))
    ]
    paid_for = contrast.COST(state) <= (state.points or 0)
    return [shared(a.Contrast, square) for square in sorted(able)] if paid_for else []


def _ball_range(state: State) -> int:
    cost = turn.BALL_COST(state)
    return (state.points or 0) // cost if cost else lines.FURTHEST


def _passes(state: State, plan: _Plan, length: int) -> int:
    ball, own, opponents = state.ball, state.masks[state.turn], state.masks[OTHER[state.turn]]
    reach = lines.star(ball, length)
    for square in Squares(reach & (own | opponents if plan.mates_block else opponents)):
        if flight.stops_ball(state, square):
            reach &= ~lines.shadow(ball, square)
    return reach & (plan.field | own) & ~opponents


# Set-ups


def _setting_up(state: State) -> Actions:
    side, team, pitch = state.asked, state.teams[state.asked], state.game.pitch
    movable = [man for man in team if not man.placed]
    if state.due is LINE_UP:
        targets = [(man, kick_off.allowed_squares(state, side, man)) for man in movable]
    elif state.due is FREE_MOVES and set_up.moves_left(state, side) > 0:
        taken = state.masks[0] | state.masks[1] | 1 << state.ball
        movable = [man for man in movable if man.square is not state.ball]
        targets = [(man, pitch.standing_room(side, man.mark.role) - taken) for man in movable]
    else:
        targets = []
    groups = [
        (len(squares), squares.real, _places(man.square)) for man, squares in targets if squares
    ]
    rest: list[Action] = []
    if set_up.may_name_taker(state):
        rest += (shared(a.Taker, man.square) for man in team)
    if state.due is not TAKER:
        rest.append(DONE)
    return Actions((), groups, (), rest)


@lru_cache(maxsize=256)
def _places(source: Square) -> Row:
    return Row(a.Place, source)


# Cards and substitutions


def _draws(state: State) -> Sequence[Action]:
    if drawing.in_time_and_within_limits(state, state.asked, None) is not None:
        return ()
    decks = zip(state.game.decks, state.decks, strict=True)
    return [shared(a.Draw, deck) for deck, cards in decks if cards]


def _swaps(state: State, every_payment: bool) -> Sequence[Swap]:
    side, game = state.turn, state.game
    if not state.benches[side] or substitution.in_time(state, side, None) is not None:
        return ()
    team = state.teams[side]
    key = tuple([man.mark for man in team]), state.benches[side]
    options = game.memo.get(key) or game.remember(key, _substitutes(game, *key))
    squares = tuple([man.square for man in team])
    paid = _payments(state, libero.PRICE, every_payment)
    return [(squares[places], mark, paid if price else ((),)) for places, mark, price in options]


def _substitutes(
    game: Game, team: Sequence[Mark], bench: Sequence[Mark]
) -> list[tuple[slice, Mark, int]]:
    """For each substitute, each run of the team that he may replace at one price."""
    found = []
    for mark in dict.fromkeys(bench):
        places = range(1) if mark.role == KEEPER else range(1, len(team))
        for price, run in groupby(places, lambda place: libero.price(game, mark, team[place])):  # noqa: B023
            first, *others = run
            found.append((slice(first, first + len(others) + 1), mark, price))
    return found


def _payments(state: State, price: int, every_payment: bool) -> Payments:
    """Each way to pay so many cards, once whatever its order."""
    hand = state.hands[state.asked]
    if not every_payment or not _names_in(hand)[1]:
        return _from_hand(hand, price)
    # An unknown card may be named as any that it could be.
    game, decks = state.game, {slot.deck for slot in hand}
    names = [name for name in (*game.cards, *game.decks) if game.deck_of(name) in decks]
    key = hand, price, tuple(tuple(hands.unseen(state, deck).values()) for deck in game.decks)
    every = combinations_with_replacement(names, price)
    found: Payments = game.memo.get(key) or game.remember(
        key, tuple(pay for pay in every if hands.holding_fault(state, state.asked, pay) is None)
    )
    return found


@lru_cache(maxsize=1 << 12)
def _from_hand(hand: Pile, price: int) -> Payments:
    return tuple(dict.fromkeys(combinations(map(str, hand), price)))


def _turn_cards(state: State, plan: _Plan) -> list[Action]:
    game, side = state.game, state.turn
    key = state.hands[side], side, state.this_turn.played, state.due, state.acted
    cards = game.memo.get(key)
    if cards is None:
        cards = game.remember(key, _timely_turn_cards(state, plan))
    return _plays(state, held(state, side, cards)) if cards else []


def _timely_turn_cards(state: State, plan: _Plan) -> tuple[Card, ...]:
    """Who and what is on the pitch does not matter, but for a veto that is filtered afterwards."""
    names = _names_in(state.hands[state.turn])[0]
    cards = (card for card in plan.turn_cards if card.name in names or card.deck in names)
    hooks = (hook for hook in state.game.joined(Point.FORBIDS, a.Play) if not hook.only_if)
    return duels.unvetoed(state, state.turn, cards, hooks)


def _window(state: State, plan: _Plan) -> Actions:
    game, side, duel = state.game, state.asked, state.duel
    cards = duels.timely_cards(state, side)
    if duel is not None and duel.is_shot and side is state.turn and duel.rolls == (None, None):
        with_shot = [card for card in plan.turn_cards if game.effects[card.effect].with_shot]
        named = _accepted(state, _plays(state, held(state, side, with_shot)))
        return Actions((), (), (), (*_plays(state, held(state, side, cards)), *named, DONE))
    in_hand = held(state, side, cards)
    return Actions((), (), (), (*_plays(state, in_hand), DONE)) if in_hand else _ONLY_DONE


def held(state: State, side: Side, cards: Iterable[Card]) -> list[Card]:
    """Those that a coach's hand holds, or may hold."""
    names, unknown = _names_in(state.hands[side])
    if not unknown:
        return [card for card in cards if card.name in names]
    unseen = {deck: hands.unseen(state, deck) for deck in unknown}
    return [c for c in cards if c.name in names or (c.deck in unseen and unseen[c.deck][c.name])]


@lru_cache(maxsize=1 << 12)
def _names_in(hand: Pile) -> tuple[frozenset[str], frozenset[str]]:
    """A hand's cards, an unknown one under its deck's name; and those decks."""
    return frozenset(map(str, hand)), frozenset(slot.deck for slot in hand if not slot.name)


def _plays(state: State, cards: Iterable[Card]) -> list[Action]:
    plays: list[Action] = []
    for card in cards:
        if state.game.effects[card.effect].on_footballer:
            plays += [shared(a.Play, card.name, man.square) for man in state.teams[state.asked]]
        else:
            plays.append(shared(a.Play, card.name))
    return plays
