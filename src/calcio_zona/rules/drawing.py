"""Drawing. The coach picks the deck; chance then names the card."""

from fractions import Fraction
from functools import lru_cache

from calcio_zona.model.actions import Deal, Draw
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Faults, fault, firm
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.state import DEAL, TOSS, TURN_STOPS, State
from calcio_zona.rules import hands, kickoff, turn


def draw_faults(state: State, side: Side, draw: Draw) -> Faults:
    if draw.deck not in state.game.decks:
        yield firm("card.draw-choice/no-such-deck", word=draw.deck, known=tuple(state.game.decks))
        return
    yield from turn.before_roll_faults(state, side, "card.draw")
    if state.due not in TURN_STOPS:
        return
    limits = state.game.ruleset.draw
    if not state.deck(draw.deck):
        yield firm("card.draw/empty", deck=draw.deck)
    if state.this_turn.drawn >= limits.per_turn:
        yield fault("card.draw/again", side=side, most=limits.per_turn)
    if len(state.hands[side]) >= limits.hand_limit:
        yield fault(
            "card.draw/full", side=side, held=len(state.hands[side]), most=limits.hand_limit
        )


def draw(draft: Draft, side: Side, action: Draw) -> None:
    """card.draw, card.draw-choice."""
    draft.this_turn = draft.this_turn._replace(drawn=draft.this_turn.drawn + 1)
    draft.deals = ((side, action.deck),)
    draft.tell("card.draw/drawn", "card.draw-choice", side=side, deck=action.deck)
    next_deal(draft)


def deal_outcomes(state: State) -> tuple[tuple[Deal, Fraction], ...]:
    """What the top card of the deck being drawn from can be."""
    deck = state.deals[0][1]
    top = state.deck(deck)[0].name
    return _chances(((top, 1),) if top else tuple(hands.unseen(state, deck).items()))


@lru_cache(maxsize=4096)
def _chances(counts: tuple[tuple[str, int], ...]) -> tuple[tuple[Deal, Fraction], ...]:
    total = sum(count for _, count in counts)
    return tuple((Deal(name), Fraction(count, total)) for name, count in counts if count)


def deal_faults(state: State, side: Side, deal: Deal) -> Faults:
    if state.due is not DEAL:
        yield firm("card.draw/none-due")
    elif deal.card is not None:
        deck = state.deals[0][1]
        top = state.deck(deck)[0].name
        if deal.card not in state.game.cards or state.game.deck_of(deal.card) != deck:
            yield firm("deck.separate/other-deck", card=deal.card, deck=deck)
        elif top and top != deal.card:
            yield firm("deck.separate/in-order", card=deal.card, deck=deck)
        elif not top and not hands.unseen(state, deck)[deal.card]:
            yield hands.exhausted(state, deal.card)


def deal(draft: Draft, side: Side, action: Deal) -> None:
    (side, deck), draft.deals = draft.deals[0], draft.deals[1:]
    slot = hands.take_from_deck(draft, deck, action.card)
    hands.add(draft, side, slot)
    if slot.name:
        draft.tell("card.draw/named", side=side, card=slot.name, secret=side)
    next_deal(draft)


def next_deal(draft: Draft) -> None:
    """Go on to the next card that is due, or to what follows the last."""
    if draft.deals:
        draft.due, draft.asked = DEAL, draft.deals[0][0]
    elif draft.toss is not None:
        draft.due, draft.asked = TOSS, HOME
    elif draft.number == 0:
        kickoff.begin(draft, draft.turn)
    else:
        turn.resume(draft)
