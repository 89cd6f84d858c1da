"""Moving cards between decks and hands, whether or not anyone knows which cards they are."""

from collections import Counter
from collections.abc import Iterable, Sequence

from calcio_zona.model.cards import SEEN_BY_ALL, Pile, Slot
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, Verdict, fault, firm
from calcio_zona.model.game import deck_rule
from calcio_zona.model.sides import Side, with_side


def pile(state: Position, deck: str) -> Pile:
    return state.decks[state.game.deck_index[deck]]


def unseen(state: Position, deck: str) -> dict[str, int]:
    """How many of each of a deck's cards its unknown slots can still turn out to be."""
    left = {card.name: card.copies for card in state.game.decks[deck]}
    for slot in pile(state, deck) + state.hands[0] + state.hands[1]:
        if slot.name in left:
            left[slot.name] -= 1
    return left


def unknown(hand: Pile, deck: str) -> int:
    return sum(not slot.name and slot.deck == deck for slot in hand)


def holding_faults(state: Position, side: Side, cards: Sequence[str]) -> Faults:
    """card.held: whether a hand can hold all these cards at once. A deck's name is any card."""
    game, hand = state.game, state.hands[side]
    for deck, wanted in Counter(map(game.deck_of, cards)).items():
        if deck not in game.decks:
            yield firm("card.held/no-such-card", word=deck)
            return
        blanks = unknown(hand, deck)
        if deck in cards and not blanks and any(slot.deck == deck for slot in hand):
            yield firm("card.held/name-it", side=side, deck=deck)
            return
        missing = Counter(card for card in cards if card != deck and game.deck_of(card) == deck)
        missing -= Counter(slot.name for slot in hand)
        held = sum(slot.deck == deck for slot in hand)
        if missing.total() > blanks or wanted > held:
            if missing and hand and all(slot.name for slot in hand):
                yield firm("card.held", side=side, card=next(iter(missing)))
            else:
                yield firm("card.held/short", side=side, deck=deck, held=held)
            return
        left = unseen(state, deck) if missing else {}
        for card, count in missing.items():
            if count > left[card]:
                yield exhausted(state, card)


def exhausted(state: Position, card: str) -> Verdict:
    kind = state.game.cards[card]
    return fault(f"{deck_rule(kind.deck)}/exhausted", card=card, copies=kind.copies)


def add(draft: Draft, side: Side, slot: Slot) -> None:
    """Put a card in a hand, where its coach sees it."""
    _set_hand(draft, side, (*draft.hands[side], Slot(slot.deck, slot.name, slot.seen | 1 << side)))


def take_from_deck(draft: Draft, deck: str, name: str | None, index: int = 0) -> Slot:
    """Take a deck's top card, or the one at `index`, naming it if it was unknown."""
    cards = pile(draft, deck)
    slot = cards[index]
    if name and not slot.name and unseen(draft, deck)[name]:
        slot = Slot(deck, name)
    _set_pile(draft, deck, cards[:index] + cards[index + 1 :])
    return slot


def play(draft: Draft, side: Side, card: str) -> None:
    """deck.separate: a played card goes face up under its own deck."""
    slot = _remove(draft, side, card)
    put_under(draft, Slot(slot.deck, slot.name, SEEN_BY_ALL if slot.name else 0))


def discard(draft: Draft, side: Side, cards: Sequence[str]) -> None:
    """sub.discards: cards go face down under their own decks, in the order named."""
    game, own = draft.game, 1 << side
    places = {deck: len(pile(draft, deck)) for deck in map(game.deck_of, cards)}
    for card in cards:
        if card in game.cards:
            slot = _remove(draft, side, card)
            put_under(draft, Slot(slot.deck, slot.name, own if slot.name else 0))
    # Others see only the backs, so what they knew of this hand's cards of those decks is lost.
    # Where only a deck is named, it is lost to the referee too.
    rest = (
        Slot(s.deck, "" if s.deck in cards else s.name, own) if s.deck in places else s
        for s in draft.hands[side]
    )
    _set_hand(draft, side, rest)
    for card in cards:
        deck = game.deck_of(card)
        if card == deck:
            under, place = pile(draft, deck), places[deck]
            _set_pile(draft, deck, (*under[:place], _remove(draft, side, deck), *under[place:]))
        places[deck] += 1


def _remove(draft: Draft, side: Side, card: str) -> Slot:
    """Take a card from a hand: a known copy if there is one, else an unknown card of its deck."""
    hand = list(draft.hands[side])
    deck = draft.game.deck_of(card)
    copies = [slot for slot in hand if slot.name == card]
    if copies:
        # The copy that most people have seen; giving up another would tell them that he had two.
        slot = taken = max(copies)
    else:
        slot = next(slot for slot in hand if slot.deck == deck and not slot.name)
        taken = Slot(deck, card if unseen(draft, deck).get(card) else "")
    hand.remove(slot)
    draft.hands = with_side(draft.hands, side, tuple(hand))
    return taken


def put_under(draft: Draft, slot: Slot) -> None:
    _set_pile(draft, slot.deck, (*pile(draft, slot.deck), slot))


def _set_hand(draft: Draft, side: Side, slots: Iterable[Slot]) -> None:
    draft.hands = with_side(draft.hands, side, tuple(sorted(slots)))


def _set_pile(draft: Draft, deck: str, cards: Pile) -> None:
    decks = list(draft.decks)
    decks[draft.game.deck_index[deck]] = cards
    draft.decks = tuple(decks)
