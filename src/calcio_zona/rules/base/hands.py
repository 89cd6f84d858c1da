"""Moving cards between decks and hands, whether or not anyone knows which cards they are."""

from collections import Counter
from collections.abc import Iterable, Sequence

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
)
OTHER_DECK = SEPARATE.refusal(
    "{card} is not a card of the {deck} deck.",
    "{card} non è una carta del mazzo {deck}.",
    impossible=True,
)
NOT_ON_TOP = SEPARATE.refusal(
    "The top {deck} card cannot be {card}: the played cards are coming back in order.",
    "In cima al mazzo {deck} non può esserci {card}: sono tornate in cima le carte già giocate, nello stesso ordine.",
    impossible=True,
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
)
NO_SUCH_CARD = HELD.refusal(
    'There is no card "{word}".', 'La carta "{word}" non esiste.', stops_checking=True
)
NAME_IT = HELD.refusal(
    "Name the card, not its deck: {side}'s {deck} cards are known.",
    "Indica la carta, non il mazzo: le carte {deck} {side:di} sono note.",
    impossible=True,
)
NOT_HELD = HELD.refusal("{Side} does not hold {card}.", "{Side} non ha in mano {card}.")
TOO_FEW = HELD.refusal(
    "{Side} has too few {deck} cards for that. If you forgot to enter a draw, use `ref give`.",
    "{Side} non ha abbastanza carte {deck}. Hai dimenticato di segnare una carta pescata? Usa `arbitro dai`.",
)


def pile(state: Position, deck: str) -> Pile:
    return state.decks[state.game.deck_index[deck]]


def unseen(state: Position, deck: str) -> dict[str, int]:
    """Return how many copies of each card are among a deck's unknown cards, wherever they lie."""
    left = {card.name: card.copies for card in state.game.decks[deck]}
    for copy in pile(state, deck) + state.hands[0] + state.hands[1]:
        if copy.name in left:
            left[copy.name] -= 1
    return left


def unknown(hand: Pile, deck: str) -> int:
    return sum(not copy.name and copy.deck == deck for copy in hand)


def holding_fault(state: Position, side: Side, cards: Sequence[str]) -> Verdict | None:
    """Return a refusal unless a hand could hold all these cards. A deck's name means any card."""
    game = state.game
    hand = state.hands[side]
    if len(cards) == 1 and any(copy.name == cards[0] for copy in hand):
        return None
    # After the first turn, what a coach holds depends on our rule on drawing.
    ours = ("card.draw",) if state.number > 1 else ()
    for deck, wanted in Counter(map(game.deck_of, cards)).items():
        if deck not in game.decks:
            return NO_SUCH_CARD(word=deck)
        blanks = unknown(hand, deck)
        held = sum(copy.deck == deck for copy in hand)
        if deck in cards and held and not blanks:
            return NAME_IT(side=side, deck=deck)
        missing = Counter(card for card in cards if card != deck and game.deck_of(card) == deck)
        missing -= Counter(copy.name for copy in hand)
        if missing.total() > blanks or wanted > held:
            if missing and hand and all(copy.name for copy in hand):
                return NOT_HELD(*ours, side=side, card=next(iter(missing)))
            return TOO_FEW(*ours, side=side, deck=deck, held=held)
        left = unseen(state, deck) if missing else {}
        for card, count in missing.items():
            if count > left[card]:
                return exhausted(state, card)
    return None


def top_card_fault(state: Position, deck: str, card: str) -> Verdict | None:
    """Return a refusal unless that card could be on top of the deck."""
    top = pile(state, deck)[0].name
    if card not in state.game.cards or state.game.deck_of(card) != deck:
        return OTHER_DECK(card=card, deck=deck)
    if top:
        return None if top == card else NOT_ON_TOP(card=card, deck=deck)
    return None if unseen(state, deck)[card] else exhausted(state, card)


def exhausted(state: Position, card: str) -> Verdict:
    kind = state.game.cards[card]
    return EXHAUSTED.under(state.game.deck_rule(kind.deck))(card=card, copies=kind.copies)


def add(draft: Draft, side: Side, copy: CardCopy) -> None:
    """Put a card in a hand, where its coach sees it."""
    seen = CardCopy(copy.deck, copy.name, copy.seen | side.bit)
    _set_hand(draft, side, (*draft.hands[side], seen))


def take_from_deck(draft: Draft, deck: str, name: str | None, index: int = 0) -> CardCopy:
    """Take a deck's top card, or the one at `index`, naming it if it was unknown."""
    cards = pile(draft, deck)
    copy = cards[index]
    if name and not copy.name and unseen(draft, deck).get(name):
        copy = CardCopy(deck, name)
    _set_pile(draft, deck, cards[:index] + cards[index + 1 :])
    return copy


def play(draft: Draft, side: Side, card: str) -> None:
    """A played card goes face up under its own deck."""
    if (copy := _remove(draft, side, card)) is not None:
        put_under(draft, CardCopy(copy.deck, copy.name, SEEN_BY_ALL if copy.name else 0))


def discard(draft: Draft, side: Side, cards: Sequence[str]) -> None:
    """Cards go face down under their own decks, in the order named."""
    game = draft.game
    own = side.bit
    places = {deck: len(pile(draft, deck)) for deck in map(game.deck_of, cards)}
    for card in cards:
        if card in game.cards and (copy := _remove(draft, side, card)) is not None:
            put_under(draft, CardCopy(copy.deck, copy.name, own if copy.name else 0))
    # Others see only the backs, so what they knew of this hand's cards of those decks is lost.
    # Where only a deck is named, it is lost to the referee too.
    rest = (
        CardCopy(held.deck, "" if held.deck in cards else held.name, own)
        if held.deck in places
        else held
        for held in draft.hands[side]
    )
    _set_hand(draft, side, rest)
    for card in cards:
        deck = game.deck_of(card)
        if card == deck and (copy := _remove(draft, side, deck)) is not None:
            under = pile(draft, deck)
            place = places[deck]
            _set_pile(draft, deck, (*under[:place], copy, *under[place:]))
        places[deck] += 1


def _remove(draft: Draft, side: Side, card: str) -> CardCopy | None:
    """Take a card from a hand: a known copy if there is one, or else an unknown card of its deck.

    With neither, return None. The referee has then allowed a card whose draw was never entered.
    """
    hand = list(draft.hands[side])
    deck = draft.game.deck_of(card)
    known = [copy for copy in hand if copy.name == card]
    if known:
        # The copy that most people have seen; giving up another would tell them that he had two.
        copy = taken = max(known)
    elif blanks := [copy for copy in hand if copy.deck == deck and not copy.name]:
        copy = blanks[0]
        taken = CardCopy(deck, card if unseen(draft, deck).get(card) else "")
    else:
        return None
    hand.remove(copy)
    draft.hands = with_side(draft.hands, side, tuple(hand))
    return taken


def hide_deck(draft: Draft, deck: str) -> None:
    """Make everyone but the referee forget which cards lie where in a deck."""
    _set_pile(draft, deck, tuple(copy._replace(seen=0) for copy in pile(draft, deck)))


def put_under(draft: Draft, copy: CardCopy) -> None:
    _set_pile(draft, copy.deck, (*pile(draft, copy.deck), copy))


def _set_hand(draft: Draft, side: Side, held: Iterable[CardCopy]) -> None:
    draft.hands = with_side(draft.hands, side, tuple(sorted(held)))


def _set_pile(draft: Draft, deck: str, cards: Pile) -> None:
    decks = list(draft.decks)
    decks[draft.game.deck_index[deck]] = cards
    draft.decks = tuple(decks)
