"""Questions that name a card which only this ruleset has, or which it lacks."""

from typing import Final

from calcio_zona.advice.ask.answers import Decision
from calcio_zona.advice.ask.lexicon.concepts import CARDS_01L
from calcio_zona.advice.ask.lexicon.reading import read
from calcio_zona.advice.ask.read.sentence import Sentence
from calcio_zona.advice.ask.read.work import Work
from calcio_zona.model.cards import Card
from calcio_zona.model.game import Game
from calcio_zona.referee.rulings import note
from calcio_zona.text.catalogue import MESSAGES


def _lacking(words: Sentence, game: Game) -> Work | None:
    in_play = {name for card in game.cards.values() for name in (card.name, card.effect)}
    card = next((name for name in CARDS_01L if words.has(name) and name not in in_play), None)
    if card is None:
        return None
    said = note("worked/no-such-card", card=card)
    return Work(lambda _: Decision(False, [said], (game.deck_rule("01l"),)), whole=True)


def _what_it_does(words: Sentence, game: Game) -> Work | None:
    card = next((card for card in game.cards.values() if _asks_only_of(card, words)), None)
    if card is None:
        return None
    key, rules = f"worked/adds-to-{card.effect}", [game.deck_rule(card.deck)]
    if key not in MESSAGES:
        key, rules = "worked/has-effect", [game.effects[card.effect].rule.id, *rules]
    said = note(key, card=card.name, amount=card.amount, effect=card.effect)
    return Work(lambda _: Decision(True, [said], tuple(rules)), whole=True)


def _asks_only_of(card: Card, words: Sentence) -> bool:
    if card.name in CARDS_01L:  # each has a rule of its own
        return False
    name = [term.concept for term in read(card.name, "en", forgiving=False)]
    return bool(name) and all(map(words.has, name)) and words.about(" ".join([*name, "card add"]))


KINDS: Final = (_lacking, _what_it_does)
