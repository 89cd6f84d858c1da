"""The expansion's deck, and the opening hand."""

from collections.abc import Sequence
from typing import Final

from calcio_zona.model.basis import PRINTED
from calcio_zona.model.cards import BASE, Card, Effect
from calcio_zona.model.events import Sentence
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game, deck_rule
from calcio_zona.model.rule import Rule

RULE = Rule(
    "deck.01l",
    "The expansion's cards are {expansion}.",
    "Le carte dell'espansione sono: {expansion}.",
    basis=PRINTED,
)
DECK_01L: Final = (
    Card("palla-fuori", "01l", "palla-fuori", copies=7),
    Card("scatto", "01l", "scatto", amount=4, copies=4),
    Card("ricontrasta", "01l", "ricontrasta", copies=4),
    Card("tiro-al-volo", "01l", "tiro-al-volo", copies=2),
    Card("tiro-ad-effetto", "01l", "tiro-ad-effetto", copies=2),
    Card("adrenalina", "01l", "adrenalina", amount=4, copies=2),
)

OTHER_DECKS = Rule(
    "deck.other",
    "A ruleset may add decks of its own. Decks added here: {others}.",
    "Un file di regole può aggiungere altri mazzi. Mazzi aggiunti qui: {others}.",
)

OPENING_HAND = Rule(
    "hand.opening",
    "A coach starts with five cards: one from each expansion deck, and base cards for the rest.",
    "Si comincia con cinque carte: una per ogni mazzo di espansione, e per il resto carte base.",
    basis=PRINTED,
)
HAND_SIZE: Final = 5


@RULE.quotes
def its_cards(game: Game) -> dict[str, object]:
    return {"expansion": game.decks.get("01l", ())}


@OTHER_DECKS.quotes
def their_cards(game: Game) -> dict[str, object]:
    others = [card for card in game.cards.values() if deck_rule(card.deck) == OTHER_DECKS.id]
    return {"others": others or Sentence("none", "nessuno")}


def amount_of(game: Game, effect: Effect) -> int:
    """What the cards with that effect give; with none in the decks, what the printed ones do."""
    return next(c.amount for c in (*game.cards.values(), *DECK_01L) if c.effect == effect.name)


def one_of_each(game: Game, size: int) -> tuple[str, ...]:
    """A card of each expansion, and base cards for the rest."""
    expansions = [deck for deck in game.decks if deck != BASE][: size - 1]
    return (*expansions, *[BASE] * (size - len(expansions)))


@OPENING_HAND.opening_hand
def five_cards(game: Game, starters: Sequence[Mark], decks: tuple[str, ...]) -> tuple[str, ...]:
    return decks or one_of_each(game, HAND_SIZE)
