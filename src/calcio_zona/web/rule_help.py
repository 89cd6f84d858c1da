"""What a card does, in the words of the rules in force."""

from functools import lru_cache

from calcio_zona.advice import rulebook
from calcio_zona.advice.box.cards import what_it_does
from calcio_zona.model.cards import BASE
from calcio_zona.model.game import Game
from calcio_zona.rules.base import card_timing
from calcio_zona.rules.expansion import palla_fuori
from calcio_zona.sentences import basis_text, scene_text
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web.wording import plain


@lru_cache(maxsize=256)
def card_help(name: str, game: Game, lang: str) -> str:
    """Every screen asks for each card's help, so the text is kept."""
    voice = Voice(lang)
    card = game.cards.get(name)
    if card is None:
        return voice(scene_text.HOW_UNLISTED_CARD)
    own = game.card_rule(card)
    if own == palla_fuori.WHO.id:  # which says only who may play the card
        return " ".join(
            rule_help(each.id, game, lang) for each in (palla_fuori.AWARDED, palla_fuori.BAND)
        )
    if own != game.deck_rule(card.deck):
        return rule_help(own, game, lang)
    effect = _with_basis(f"{capital(what_it_does(card, voice))}.", own, game, voice)
    timed = card.deck == BASE and not game.effects[card.effect].answers_dice
    return f"{effect} {rule_help(card_timing.BASE_TIMING.id, game, lang)}" if timed else effect


@lru_cache(maxsize=256)
def rule_help(rule: str, game: Game, lang: str) -> str:
    """A rule's statement. It says so if it is our guess or our reading."""
    voice = Voice(lang)
    return _with_basis(plain(rulebook.rule(rule, game, voice).statement), rule, game, voice)


def _with_basis(text: str, rule: str, game: Game, voice: Voice) -> str:
    if rule in game.words:
        return f"{text} ({voice(basis_text.LABEL_IN_WORDS)})"
    note = basis_text.NOTES.get(game.basis(rule))
    return f"{text} {voice(note)}" if note else text
