"""What a coach knows, and the full states that fit it."""

from random import Random

from calcio_zona.model.cards import SEEN_BY_TABLE, Pile, Slot
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.rules.base import hands


def view(state: State, side: Side | str | None) -> State:
    """The state without the cards that this coach has not seen; with None, public facts only."""
    eye = SEEN_BY_TABLE if side is None else 1 << Side.of(side)

    def hide(pile: Pile, holder: int) -> list[Slot]:
        return [
            slot if slot.seen & eye and slot.name else Slot(slot.deck, "", holder) for slot in pile
        ]

    home, away = (tuple(sorted(hide(hand, 1 << n))) for n, hand in enumerate(state.hands))
    return state._replace(hands=(home, away), decks=tuple(tuple(hide(d, 0)) for d in state.decks))


def sample(view: State, rng: Random) -> State:
    """A state with every unknown card named, uniformly among those that fit the view."""
    pools = {}
    for deck in view.game.decks:
        pools[deck] = [name for name, n in hands.unseen(view, deck).items() for _ in range(n)]
        rng.shuffle(pools[deck])

    def fill(pile: Pile) -> list[Slot]:
        return [slot if slot.name else slot._replace(name=pools[slot.deck].pop()) for slot in pile]

    home, away = (tuple(sorted(fill(hand))) for hand in view.hands)
    return view._replace(hands=(home, away), decks=tuple(tuple(fill(d)) for d in view.decks))
