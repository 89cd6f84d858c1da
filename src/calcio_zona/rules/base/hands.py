"""Moving cards between decks and hands, whether or not anyone knows which cards they are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Final

from calcio_zona.model.basis import PRINTED
from calcio_zona.model.cards import SEEN_BY_ALL, CardCopy, Pile
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.sides import Side, with_side

SEPARATE = Rule(
    "deck.separate",
    "The decks are never shuffled together. A played card goes to the bottom of its own deck, so played cards come back in the same order.",
    "I mazzi non si mescolano mai tra loro. Una carta giocata finisce in fondo al suo mazzo, quindi le carte giocate tornano in cima nello stesso ordine.",
    basis=PRINTED,
    clause_of=WORKINGS,
    cues="""
        shuffle, shuffle deck|card|01l|base, shuffle 01l base, under deck|card,
        deck none-left|end|empty, deck 2|same|1 only|place, card discard where !libero !sub,
        card played where|under|discard|return|happens !01l-card,
        01l-card played under|return|deck, card played place|end where, card return order|same,
        played card return|again deck""",
)
OTHER_DECK = SEPARATE.refusal(
    "{card} is not a card of the {deck} deck.",
    "{card} non è una carta del mazzo {deck}.",
    firm=True,
)
NOT_ON_TOP = SEPARATE.refusal(
    "The top {deck} card cannot be {card}: the played cards are coming back in order.",
    "In cima al mazzo {deck} non può esserci {card}: sono tornate in cima le carte già giocate, nello stesso ordine.",
    firm=True,
)
EXHAUSTED = SEPARATE.refusal(
    "No {card} is left: the game has {copies:copy}, and none can be there.",
    "Non resta nessuna carta {card}: il gioco ne ha {copies:copy}, e nessuna può trovarsi lì.",
)  # said by the deck's own rule

HELD = Rule(
    "card.held",
    "A coach can play, or pay with, only the cards in his hand.",
    "Si possono giocare o scartare solo le carte che si hanno in mano.",
    basis=PRINTED,
    clause_of=WORKINGS,
    cues="""
        card not hand|hold play, card without hand|hold, card hand play|cost only|must|not,
        card cost|discard hand deck|different|from, card not hand play""",
)
NO_SUCH_CARD = HELD.refusal(
    'There is no card "{word}".', 'La carta "{word}" non esiste.', final=True
)
NAME_IT = HELD.refusal(
    "Name the card, not its deck: {side}'s {deck} cards are known.",
    "Indica la carta, non il mazzo: le carte {deck} {side:di} sono note.",
    firm=True,
)
NOT_HELD = HELD.refusal("{Side} does not hold {card}.", "{Side} non ha in mano {card}.")
TOO_FEW = HELD.refusal(
    "{Side} has too few {deck} cards for that. If you forgot to enter a draw, use `ref give`.",
    "{Side} non ha abbastanza carte {deck}. Hai dimenticato di segnare una carta pescata? Usa `arbitro dai`.",
)
_NAME: Final = itemgetter(CardCopy._fields.index("name"))


def pile(state: Position, deck: str) -> Pile:
    return state.decks[state.game.deck_index[deck]]


def unseen(state: Position, deck: str) -> dict[str, int]:
    """How many of each of a deck's cards its unknown slots can still turn out to be."""
    left = {card.name: card.copies for card in state.game.decks[deck]}
    for name in filter(None, map(_NAME, pile(state, deck) + state.hands[0] + state.hands[1])):
        if name in left:
            left[name] -= 1
    return left


def is_left(state: Position, deck: str, card: str) -> bool:
    """Whether one of a deck's unknown slots can still turn out to be that card."""
    named = [*map(_NAME, pile(state, deck) + state.hands[0] + state.hands[1])]
    return named.count(card) < state.game.cards[card].copies


def unknown(hand: Pile, deck: str) -> int:
    return sum(not slot.name and slot.deck == deck for slot in hand)


def holding_fault(state: Position, side: Side, cards: Sequence[str]) -> Verdict | None:
    """Whether a hand can hold all these cards at once. A deck's name is any card of it."""
    game, hand = state.game, state.hands[side]
    if len(cards) == 1 and any(slot.name == cards[0] for slot in hand):
        return None
    # What he holds after the first turn is the work of our rule on drawing.
    ours = ("card.draw",) if state.number > 1 else ()
    for deck, wanted in Counter(map(game.deck_of, cards)).items():
        if deck not in game.decks:
            return NO_SUCH_CARD(word=deck)
        blanks, held = unknown(hand, deck), sum(slot.deck == deck for slot in hand)
        if deck in cards and held and not blanks:
            return NAME_IT(side=side, deck=deck)
        missing = Counter(card for card in cards if card != deck and game.deck_of(card) == deck)
        missing -= Counter(slot.name for slot in hand)
        if missing.total() > blanks or wanted > held:
            if missing and hand and all(slot.name for slot in hand):
                return NOT_HELD(*ours, side=side, card=next(iter(missing)))
            return TOO_FEW(*ours, side=side, deck=deck, held=held)
        left = unseen(state, deck) if missing else {}
        for card, count in missing.items():
            if count > left[card]:
                return exhausted(state, card)
    return None


def top_card_fault(state: Position, deck: str, card: str) -> Verdict | None:
    """Whether that card could be the one on top of the deck."""
    top = pile(state, deck)[0].name
    if card not in state.game.cards or state.game.deck_of(card) != deck:
        return OTHER_DECK(card=card, deck=deck)
    if top:
        return None if top == card else NOT_ON_TOP(card=card, deck=deck)
    return None if is_left(state, deck, card) else exhausted(state, card)


def exhausted(state: Position, card: str) -> Verdict:
    kind = state.game.cards[card]
    return EXHAUSTED.under(state.game.deck_rule(kind.deck))(card=card, copies=kind.copies)


def add(draft: Draft, side: Side, slot: CardCopy) -> None:
    """Put a card in a hand, where its coach sees it."""
    _set_hand(
        draft, side, (*draft.hands[side], CardCopy(slot.deck, slot.name, slot.seen | 1 << side))
    )


def take_from_deck(draft: Draft, deck: str, name: str | None, index: int = 0) -> CardCopy:
    """Take a deck's top card, or the one at `index`, naming it if it was unknown."""
    cards = pile(draft, deck)
    slot = cards[index]
    if name and not slot.name and is_left(draft, deck, name):
        slot = CardCopy(deck, name)
    _set_pile(draft, deck, cards[:index] + cards[index + 1 :])
    return slot


def play(draft: Draft, side: Side, card: str) -> None:
    """A played card goes face up under its own deck."""
    if (slot := _remove(draft, side, card)) is not None:
        put_under(draft, CardCopy(slot.deck, slot.name, SEEN_BY_ALL if slot.name else 0))


def discard(draft: Draft, side: Side, cards: Sequence[str]) -> None:
    """Cards go face down under their own decks, in the order named."""
    game, own = draft.game, 1 << side
    places = {deck: len(pile(draft, deck)) for deck in map(game.deck_of, cards)}
    for card in cards:
        if card in game.cards and (slot := _remove(draft, side, card)) is not None:
            put_under(draft, CardCopy(slot.deck, slot.name, own if slot.name else 0))
    # Others see only the backs, so what they knew of this hand's cards of those decks is lost.
    # Where only a deck is named, it is lost to the referee too.
    rest = (
        CardCopy(s.deck, "" if s.deck in cards else s.name, own) if s.deck in places else s
        for s in draft.hands[side]
    )
    _set_hand(draft, side, rest)
    for card in cards:
        deck = game.deck_of(card)
        if card == deck and (slot := _remove(draft, side, deck)) is not None:
            under, place = pile(draft, deck), places[deck]
            _set_pile(draft, deck, (*under[:place], slot, *under[place:]))
        places[deck] += 1


def _remove(draft: Draft, side: Side, card: str) -> CardCopy | None:
    """Take a card from a hand: a known copy if there is one, else an unknown card of its deck.

    With neither, the referee has let it stand: it was drawn without being entered.
    """
    hand = list(draft.hands[side])
    deck = draft.game.deck_of(card)
    copies = [slot for slot in hand if slot.name == card]
    if copies:
        # The copy that most people have seen; giving up another would tell them that he had two.
        slot = taken = max(copies)
    elif unknown(draft.hands[side], deck):
        slot = next(slot for slot in hand if slot.deck == deck and not slot.name)
        taken = CardCopy(deck, card if unseen(draft, deck).get(card) else "")
    else:
        return None
    hand.remove(slot)
    draft.hands = with_side(draft.hands, side, tuple(hand))
    return taken


def hide_deck(draft: Draft, deck: str) -> None:
    """Only the referee still knows which cards lie where in it."""
    _set_pile(draft, deck, tuple(slot._replace(seen=0) for slot in pile(draft, deck)))


def put_under(draft: Draft, slot: CardCopy) -> None:
    _set_pile(draft, slot.deck, (*pile(draft, slot.deck), slot))


def _set_hand(draft: Draft, side: Side, slots: Iterable[CardCopy]) -> None:
    draft.hands = with_side(draft.hands, side, tuple(sorted(slots)))


def _set_pile(draft: Draft, deck: str, cards: Pile) -> None:
    decks = list(draft.decks)
    decks[draft.game.deck_index[deck]] = cards
    draft.decks = tuple(decks)
