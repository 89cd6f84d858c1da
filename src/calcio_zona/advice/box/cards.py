"""The base deck, as an owner lists it."""

from calcio_zona.model.cards import Card
from calcio_zona.text.voice import Voice


def what_it_does(card: Card, voice: Voice) -> str:
    """A card's effect in a few words, such as "+2 in a contrast"."""
    plain = card.effect in ("move", "contrast", "shot", "save", "reroll", "manual")
    key = f"box/{'lowers' if card.amount < 0 else 'does'}/{card.effect}"
    return voice(key if plain else "box/does/as", amount=card.amount, card=card.effect)
