"""The expansion's deck. Each card's own rule says how many copies the deck holds."""

from typing import Final

from calcio_zona.model.basis import PRINTED
from calcio_zona.model.game import Game
from calcio_zona.model.rule import WORKINGS, Rule

RULE = Rule(
    "deck.01l",
    "The expansion's deck has {size:card} of {kinds:kind}: {expansion}.",
    "Il mazzo dell'espansione ha {size:card} di {kinds:kind}: {expansion}.",
    basis=PRINTED,
    clause_of=WORKINGS,
)
DECK: Final = "01l"


@RULE.quotes
def its_cards(game: Game) -> dict[str, object]:
    cards = game.decks.get(DECK, ())
    return {"expansion": cards, "size": sum(card.copies for card in cards), "kinds": len(cards)}
