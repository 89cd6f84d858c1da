"""What anyone at the table can see beside the pitch: the benches, and the backs of the cards."""

from collections import Counter

from calcio_zona.model.sides import SIDES
from calcio_zona.model.state import State
from calcio_zona.sentences import screen_text
from calcio_zona.text.voice import Voice


def benches(state: State, voice: Voice) -> list[str]:
    return [
        voice(screen_text.LOOK_BENCH, name=voice.label(s), bench=state.benches[s]) for s in SIDES
    ]


def cards(state: State, voice: Voice) -> list[str]:
    """How many cards of each deck are in each hand, and how many are left to draw."""

    def by_deck(counts: dict[str, int]) -> list[str]:
        return [
            voice(screen_text.LOOK_OF_DECK, n=counts[deck], deck=deck) for deck in state.game.decks
        ]

    hands = (Counter(slot.deck for slot in hand) for hand in state.hands)
    left = {deck: len(state.deck(deck)) for deck in state.game.decks}
    return [
        *(
            voice(screen_text.LOOK_HAND, name=voice.label(side), held=by_deck(hand))
            for side, hand in zip(SIDES, hands, strict=True)
        ),
        voice(screen_text.LOOK_DECKS, held=by_deck(left)),
    ]
