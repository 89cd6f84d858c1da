"""Finding every legal action quickly. The testing kit checks that the result agrees with `check`.

The listing proposes the actions that the workings could carry out, and then drops those that the
rules' vetoes refuse.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations, combinations_with_replacement, groupby
from operator import attrgetter
from typing import Any, Final, NamedTuple

from calcio_zona.engine.action_lists import (
    FREE,
    Actions,
    Group,
    Payments,
    Row,
    Swap,
    shared,
    shared_row,
)
from calcio_zona.engine.run_masks import Runs
from calcio_zona.engine.sifting import Sifter, to_ask, undecided, unrefused
from calcio_zona.model import actions as a
from calcio_zona.model import slots
from calcio_zona.model.actions import DONE, END, Action
from calcio_zona.model.cards import Card, Pile
from calcio_zona.model.dice import MOST_POINTS
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.in_force import Guard, InForce, Memo
from calcio_zona.model.moments import facts_of
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DEAL,
    DICE_STOPS,
    LINE_UP,
    PICK,
    SET_UP_STOPS,
    SPEND,
    TAKER,
    WINDOW,
    State,
)
from calcio_zona.rules.base import (
    drawing,
    hands,
    kick_off,
    passing,
    points,
    restart_set_up,
    stops,
    substitution,
    table_questions,
)

_PASSES: Final = Row(a.Pass)
_ON: Final = Memo[str, Row](lambda card: Row(partial(a.Play, card)))
_ANY_DRAW, _ANY_SUB, _ANY_PLACE = map(a.blank, (a.Draw, a.Sub, a.Place))
_MARK: Final = attrgetter("mark")
_ONLY_DONE: Final = Actions((), (), (), (DONE,))


class _Plan:
    """Tables for the listing, which are worked out once for each set of rules in force."""

    def __init__(self, rules: InForce) -> None:
        game = rules.game
        self.rules = rules
        self.runs = Runs(rules)
        self.guards = {kind: to_ask(rules.guards[kind]) for kind in a.ACTIONS}
        self.sift = {k: Sifter(k, g, game.workings[k].enforces) for k, g in self.guards.items()}

        self.timely = Memo(partial(_timely, rules))
        self.substitutes = Memo(partial(_substitutes, game))
        self.squares = game.pitch.squares.real
        self.goals = [g.real for g in game.pitch.goals]
        shut = {
            kind
            for kind, guards in self.guards.items()
            for _, hook, waivers in guards
            if hook and hook.shut_if and not waivers and hook.shut_if(game, rules.restart)
        }
        sieves = (g.hook.sieve for g in self.guards[a.Pass] if g.hook and not g.waivers)
        self.needs_the_ball = passing.if_he_has_it in sieves
        self.crosses = game.behaviour.has_crosses and a.Cross not in shut
        self.changes_while_spending = not shut.issuperset((a.Draw, a.Sub))


_last: tuple[State | None, Actions] = None, _ONLY_DONE


def legal_actions(state: State) -> Sequence[Action]:
    """Return the actions that `check` accepts, as a lazy sequence in a fixed order.

    A substitution is listed once for each set of cards that could pay for it, whatever their order.

    Examples:
        >>> Move("g9", "g11") in legal_actions(sketch(home="4A2@g9", ball="g9", points=7))
        True
    """
    global _last
    actions = listed(state, every_payment=True)
    _last = state, actions
    return actions


def has_just_listed(state: State, action: Action) -> bool:
    """Whether the last listing was of this very state and held the action, which is then legal."""
    of, actions = _last
    return of is state and (action is actions.likeliest is not None or action in actions)


def listed(state: State, every_payment: bool) -> Actions:
    """Return the legal actions.

    With `every_payment`, an unknown card may pay for a substitution under any name that it could
    have. Otherwise the card pays only under the name of its deck.
    """
    due = state.due
    rules = state.game.in_force(state)
    if (plan := rules.listing) is None:
        plan = rules.listing = _Plan(rules)
    if due is SPEND:
        return _spending(state, plan, every_payment)
    if due is BEFORE_ROLL:
        rest = _plays(state, plan) + _if_allowed(state, plan, DONE)
        return Actions(_draws(state, plan), (), _swaps(state, plan, every_payment), rest)
    if due is WINDOW:
        plays = _plays(state, plan)
        if not plays and not plan.guards[a.Done]:
            return _ONLY_DONE
        return Actions((), (), (), plays + _if_allowed(state, plan, DONE))
    if due in SET_UP_STOPS:
        return _setting_up(state, plan)
    if due is PICK:
        return Actions((), (), (), _draws(state, plan))
    if (question := table_questions.table_question(state)) is not None:  # a correction answers it
        numbers = () if question.answers else range(MOST_POINTS + 1)
        return Actions((), (), (), [*map(a.Roll, numbers)])
    outcomes = [action for action, _ in chance_outcomes(state)]
    return Actions((), (), (), (*outcomes, a.Deal()) if due is DEAL else outcomes)


def chance_outcomes(state: State) -> Sequence[tuple[Action, Fraction]]:
    """What the dice or the deck can give now, with exact chances. Empty when a coach is due.

    Raises `LeftToTheTable` where the dice are a rule in words.
    """
    if state.due in DICE_STOPS:
        if (throw := stops.throw(state)).asked:
            raise state.game.cannot_play(throw.rule)
        return throw.outcomes(slots.PLUS.of(state))
    return drawing.deal_outcomes(state) if state.due is DEAL else ()


def _if_allowed(state: State, plan: _Plan, action: Action) -> list[Action]:
    """A list that holds the action, or an empty list if a veto refuses the action."""
    guards = plan.guards[type(action)]
    return unrefused(state, guards, [action]) if guards else [action]


def _on_squares(state: State, plan: _Plan, kind: type, squares: int) -> list[Action]:
    """The actions of a kind that names one square, for those `squares` that no veto refuses."""
    kept = plan.sift[kind].kept(state, None, squares)
    return [*shared_row(kind).select(kept)] if kept else []


def _spending(state: State, plan: _Plan, every_payment: bool) -> Actions:
    # A side's number indexes a pair faster than the side itself does.
    us = state.turn.number
    them = state.turn.other.number
    ball = state.ball.bit
    own = state.masks[us]
    others = state.masks[them]
    groups: list[Group] = []
    if own & ball or not plan.needs_the_ball:
        passes = plan.sift[a.Pass].kept(state, None, plan.squares ^ ball)
        if passes:
            groups.append((passes.bit_count(), passes, _PASSES))
    plan.runs.add(state, groups)
    rest = _plays(state, plan)
    if plan.crosses:
        rest += _on_squares(state, plan, a.Cross, plan.squares)
    if own & ball:
        rest += _on_squares(state, plan, a.Shoot, plan.goals[them])
    elif others & ball:
        rest += _on_squares(state, plan, a.Contrast, own)
    rest += _if_allowed(state, plan, END) if plan.guards[a.End] else (END,)
    if not plan.changes_while_spending:
        return Actions((), groups, (), rest)
    return Actions(_draws(state, plan), groups, _swaps(state, plan, every_payment), rest)


def _setting_up(state: State, plan: _Plan) -> Actions:
    side = state.asked
    pitch = state.game.pitch
    due = state.due
    free = ~state.taken
    groups = []
    guards = None if due is TAKER else undecided(state, plan.sift[a.Place].others, _ANY_PLACE)
    if guards is not None:
        for man in state.teams[side]:
            room = pitch.standing_room(side, man.mark.role).real & free
            if due is LINE_UP:
                room |= kick_off.swaps(state, side, man)
            else:
                room = 0 if man.square is state.ball else room & ~state.ball.bit
            if kept := plan.sift[a.Place].kept(state, man.square, room, guards):
                groups.append((kept.bit_count(), kept, shared_row(a.Place, man.square)))
    rest = _plays(state, plan)
    if restart_set_up.may_name_taker(state):
        takers = (shared(a.Taker, man.square) for man in state.teams[side])
        rest += unrefused(state, plan.guards[a.Taker], takers)
    return Actions((), groups, (), rest if due is TAKER else rest + _if_allowed(state, plan, DONE))


# Cards and substitutions


def _draws(state: State, plan: _Plan) -> Sequence[Action]:
    if (guards := undecided(state, plan.guards[a.Draw], _ANY_DRAW)) is None:
        return ()
    decks = zip(state.game.decks, state.decks, strict=True)
    draws = [shared(a.Draw, deck) for deck, cards in decks if cards]
    return unrefused(state, guards, draws) if guards else draws


def _swaps(state: State, plan: _Plan, every_payment: bool) -> Sequence[Swap]:
    side = state.turn
    if (guards := undecided(state, plan.guards[a.Sub], _ANY_SUB)) is None:
        return ()
    team = state.teams[side]
    options = plan.substitutes[tuple(map(_MARK, team)), state.benches[side]]
    pay = _payments(state, every_payment)
    if not guards and not plan.rules.costs[a.Sub]:
        return [(team[places], mark, pay[price]) for places, mark, price in options]
    swaps: list[Swap] = []
    for places, mark, _ in options:
        for man in team[places]:
            left = undecided(state, guards, a.blank(a.Sub, square=man.square, mark=mark))
            if left is not None:
                sub = partial(shared, a.Sub, man.square, mark)
                ways = pay[points.cost(state, sub())]
                accepted = (way for way in ways if unrefused(state, left, [sub(way)]))
                swaps.append(((man,), mark, tuple(accepted)))
    return swaps


def _substitutes(
    game: Game, squad: tuple[Sequence[Mark], Sequence[Mark]]
) -> list[tuple[slice, Mark, int]]:
    """The slices of the team that each substitute may replace, with his mark and their price."""
    (team, bench) = squad
    found = []
    for mark in dict.fromkeys(bench):
        places = range(1) if mark.role == KEEPER else range(1, len(team))
        prices = {place: substitution.price(game, mark, team[place]) for place in places}
        for price, run in groupby(places, prices.__getitem__):
            alike = [*run]
            found.append((slice(alike[0], alike[-1] + 1), mark, price))
    return found


def _payments(state: State, every_payment: bool) -> Mapping[int, Payments]:
    """By price, the ways to pay. The same cards in another order are not another way."""
    hand = state.hands[state.asked.number]
    if not every_payment or not _names_in(hand)[1]:
        return _from_hand(hand)
    cards = _Cards(state.game, state.hands, state.decks)
    return Memo(lambda price: _under_any_names(cards, state.asked, price) if price else FREE)


class _Cards(NamedTuple):
    """The parts of a state that say what a hand could hold. They serve as a cache's key."""

    game: Game
    hands: tuple[Pile, Pile]
    decks: tuple[Pile, ...]
    number: int = 0


@lru_cache(maxsize=64)
def _under_any_names(cards: Any, side: Side, price: int) -> Payments:
    """The ways to pay a price, if an unknown card may be named as any card that it could be."""
    if price > len(cards.hands[side]):
        return ()
    game = cards.game
    decks = {copy.deck for copy in cards.hands[side]}
    names = [name for name in (*game.cards, *game.decks) if game.deck_of(name) in decks]
    every = combinations_with_replacement(names, price)
    return tuple(pay for pay in every if hands.holding_fault(cards, side, pay) is None)


@lru_cache(maxsize=4096)
def _from_hand(hand: Pile) -> Mapping[int, Payments]:
    """By price, the ways to pay from a hand. An unknown card goes by the name of its deck."""
    names = [*map(str, hand)]
    return Memo(lambda price: tuple(dict.fromkeys(combinations(names, price))))


def _plays(state: State, plan: _Plan) -> list[Action]:
    """The plays of the cards that the coach who is asked holds, or may hold."""
    side = state.asked
    plays: list[Action] = []
    hand = state.hands[side.number]
    timely = plan.timely[facts_of(state, side)] if hand else {}
    if not timely:
        return plays
    names, unknown = _names_in(hand)
    if unknown:
        cards = (state.game.playable[name] for name in timely)
        names = frozenset(card.name for card in held(state, side, cards))
    for name in filter(names.__contains__, timely):
        play, guards = timely[name]
        each = [play] if play else [_ON[name].at(man.square.number) for man in state.teams[side]]
        plays += unrefused(state, guards, each) if guards else each
    return plays


def _timely(rules: InForce, facts: Any) -> dict[str, tuple[Action | None, Sequence[Guard]]]:
    """By name, the cards that a moment allows: the play of each, and the vetoes left to ask.

    The play is None for a card that is played on a footballer, since it needs a square.
    """
    effects = rules.game.effects
    return {
        card.name: (None if effects[card.effect].on_footballer else shared(a.Play, card.name), ask)
        for card, ask in rules.timely[facts].cards.items()
    }


def held(state: State, side: Side, cards: Iterable[Card]) -> list[Card]:
    """Return those of `cards` that a coach's hand holds, or may hold."""
    names, unknown = _names_in(state.hands[side])
    if not unknown:
        return [card for card in cards if card.name in names]
    unseen = {deck: hands.unseen(state, deck) for deck in unknown}
    return [c for c in cards if c.name in names or (c.deck in unseen and unseen[c.deck][c.name])]


@lru_cache(maxsize=4096)
def _names_in(hand: Pile) -> tuple[frozenset[str], frozenset[str]]:
    """The names in a hand, and the decks of its unknown cards. Such a card has its deck's name."""
    return frozenset(map(str, hand)), frozenset(copy.deck for copy in hand if not copy.name)
