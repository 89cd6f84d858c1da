"""Adrenalina: the keeper's coach adds to a save."""

from calcio_zona.model.basis import PRINTED
from calcio_zona.model.cards import During, PlayedBy
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.rules.base import base_deck
from calcio_zona.rules.expansion import decks

RULE = Rule(
    "card.adrenalina",
    "The Adrenalina card adds {adrenalina} to the keeper's save. Only the keeper's coach may play it, and only on a shot.",
    "La carta Adrenalina aggiunge {adrenalina} alla parata. Può giocarla solo la squadra del portiere, e solo su un tiro.",
    basis=PRINTED,
)
ADRENALINA = RULE.effect(
    "adrenalina",
    During.SHOT,
    PlayedBy.DEFENDER,
    deck=decks.DECK,
    copies=2,
    amount=4,
    amounts=range(1, 13),
)


@RULE.quotes
def how_much(game: Game) -> dict[str, object]:
    return {"adrenalina": base_deck.amount_of(game, ADRENALINA)}
