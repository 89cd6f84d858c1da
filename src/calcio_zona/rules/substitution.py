"""Substitutions, and what an expansion footballer costs."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from typing import Final

from calcio_zona.model.actions import Sub
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Faults, Verdict, fault, firm
from calcio_zona.model.footballers import KEEPER, LIBERO, Footballer, Mark
from calcio_zona.model.sides import Side, with_side
from calcio_zona.model.state import State, find, side_at
from calcio_zona.rules import hands, movement, turn

EXPANSION_COST: Final = 3


def price(newcomer: Mark) -> int:
    """sub.cost: the cards paid to bring him on. sub.discards: who goes off does not matter."""
    return EXPANSION_COST if newcomer.role == LIBERO else 0


def price_fault(newcomer: Mark, cards: int) -> Verdict | None:
    if cards == price(newcomer):
        return None
    why = "sub.cost" if price(newcomer) else "sub.cost/free"
    return firm(why, mark=newcomer, price=price(newcomer), paid=cards)


def may_replace(newcomer: Mark, leaver: Mark) -> bool:
    """sub.when: a keeper replaces a keeper, and nobody else does."""
    return (newcomer.role == KEEPER) == (leaver.role == KEEPER)


def sub_faults(state: State, side: Side, action: Sub) -> Faults:
    yield from turn.before_roll_faults(state, side, "sub.when")
    owner, mark = side_at(state.masks, action.square), action.mark
    if owner is None:
        yield movement.nobody(action.square)
        return
    if owner is not side:
        yield movement.owner_fault(side, owner, action.square)
    if mark not in state.benches[owner]:
        # One more Libero could be one more than squad.call-ups allows.
        refuse = firm if mark.role == LIBERO else fault
        yield refuse("squad.stats/bench", side=owner, mark=mark, bench=state.benches[owner])
    if not may_replace(mark, find(state.teams[owner], action.square).mark):
        yield firm("sub.when/keeper")
    if (refusal := price_fault(mark, len(action.pay))) is not None:
        yield refusal
    else:
        yield from hands.holding_faults(state, owner, action.pay)


def payments(state: State, side: Side) -> Iterator[tuple[str, ...]]:
    """Each way to pay for an expansion footballer, once whatever its order."""
    hand = state.hands[side]
    if all(slot.name for slot in hand):
        yield from dict.fromkeys(combinations((slot.name for slot in hand), EXPANSION_COST))
        return
    names = (*state.game.cards, *state.game.decks)
    for pay in combinations_with_replacement(names, EXPANSION_COST):
        if next(hands.holding_faults(state, side, pay), None) is None:
            yield pay


def substitute(draft: Draft, side: Side, action: Sub) -> None:
    """sub.when: the newcomer takes the square, and the ball, of one who leaves for good."""
    side = side_at(draft.masks, action.square) or side
    leaver, bench = find(draft.teams[side], action.square), list(draft.benches[side])
    if action.mark in bench:
        bench.remove(action.mark)
    draft.benches = with_side(draft.benches, side, tuple(bench))
    draft.change(side, leaver, Footballer(leaver.square, action.mark, leaver.post))
    turn.move_on(draft)
    facts = {"side": side, "mark": action.mark, "man": leaver}
    if action.pay:
        hands.discard(draft, side, action.pay)
        draft.tell("sub.cost/paid", "sub.when", "sub.discards", **facts, price=len(action.pay))
    else:
        uses = ("sub.discards",) if leaver.mark.role == LIBERO else ()
        draft.tell("sub.when/made", *uses, **facts)
