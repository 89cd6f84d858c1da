"""Questions about a card, by its own name: what it does, and whose it is to play."""

from contextlib import suppress
from typing import Final

from calcio_zona.advice.ask.decisions import Decision
from calcio_zona.advice.ask.lexicon.concepts import CARDS_01L
from calcio_zona.advice.ask.play.cards import PLAYERS, CardFacts, at_some_time
from calcio_zona.advice.ask.read import whereabouts
from calcio_zona.advice.ask.read.interpretation import Interpretation
from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.advice.ask.read.unread import ROLES, Concepts
from calcio_zona.model.cards import UNLISTED
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.game import Game
from calcio_zona.referee.rulings import note
from calcio_zona.sentences import reply_text


def _lacking(words: QuestionTerms, game: Game) -> Interpretation | None:
    named = (at for at in words.find("01l-card") if at not in words.cards)
    if (card := next((words[at].concept for at in named), None)) is None:
        return None
    said = note(reply_text.WORKED_NO_SUCH_CARD, card=card)
    return Interpretation(
        lambda _: Decision(False, [said], (game.deck_rule("01l"),)), is_complete=True
    )


def _what_it_does(words: QuestionTerms, game: Game) -> Interpretation | None:
    names = set(words.cards.values()) - set(CARDS_01L)  # each of those has a rule of its own
    if len(names) != 1 or words.has("may") or not words.about("card add"):
        return None
    card = game.cards[names.pop()]
    if game.card_rule(card) in game.in_words:
        return Interpretation(
            lambda _: Decision(True, (), (game.card_rule(card),)), is_complete=True
        )
    sentence, rules = reply_text.ADDS_TO.get(card.effect), [game.deck_rule(card.deck)]
    if sentence is None:
        sentence = (
            reply_text.WORKED_BY_HAND
            if card.effect == UNLISTED.effect
            else reply_text.WORKED_BY_ITS_RULE
        )
        rules.insert(0, game.effects[card.effect].rule.id)
    said = note(sentence, card=card.name, amount=card.amount)
    return Interpretation(lambda _: Decision(True, [said], tuple(rules)), is_complete=True)


def _wrong_coach(words: QuestionTerms, game: Game) -> Interpretation | None:
    """If the asker has the ball and the card is not the carrier's, that rule comes first."""
    told = (Concepts(words, [each]) for each in (*words.told.story, *words.told.question))
    holder = f"(?:me(?: me| 1)?|my (?:footballer|{ROLES})) carrier"
    if not (any(each.has(holder) for each in told) and whereabouts.asker_plays(words)):
        return None
    for card in set(words.cards.values()):
        with suppress(CalcioError):
            his, other = (at_some_time(CardFacts(card, by=by), game) for by in PLAYERS)
            if other.legal and not his.legal:
                return Interpretation(rules=his.rules[:1], comes_first=True, is_complete=True)
    return None


KINDS: Final = (_lacking, _what_it_does, _wrong_coach)
