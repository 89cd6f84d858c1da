"""Questions about a card, by its own name: whether the box has it, and what it does."""

from typing import Final

from calcio_zona.advice.ask.lexicon.concepts import CARDS_01L
from calcio_zona.advice.ask.read.interpretation import Interpretation
from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.model.cards import UNLISTED
from calcio_zona.model.events import note
from calcio_zona.model.game import Game
from calcio_zona.sentences import reply_text


def _lacking(words: QuestionTerms, game: Game) -> Interpretation | None:
    named = (at for at in words.find("01l-card") if at not in words.cards)
    if (card := next((words[at].concept for at in named), None)) is None:
        return None
    said = note(reply_text.WORKED_NO_SUCH_CARD, card=card)
    return Interpretation.of(lambda _: Decision(False, [said], (game.deck_rule("01l"),)))


def _what_it_does(words: QuestionTerms, game: Game) -> Interpretation | None:
    names = set(words.cards.values()) - set(CARDS_01L)  # each of those has a rule of its own
    if len(names) != 1 or words.has("may") or not words.about("card add"):
        return None
    card = game.cards[names.pop()]
    if own := [each.id for each in game.words_on(card)]:
        return Interpretation.of(lambda _: Decision.left_to_the_table(own))
    sentence = reply_text.ADDS_TO.get(card.effect)
    rules = [game.deck_rule(card.deck)]
    if sentence is None:
        sentence = (
            reply_text.WORKED_BY_HAND
            if card.effect == UNLISTED.effect
            else reply_text.WORKED_BY_ITS_RULE
        )
        rules.insert(0, game.effects[card.effect].rule.id)
    said = note(sentence, card=card.name, amount=card.amount)
    return Interpretation.of(lambda _: Decision(True, [said], tuple(rules)))


KINDS: Final = (_lacking, _what_it_does)
