"""Answering a question asked in a player's own words, from the whole rulebook."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Final

from calcio_zona.advice import rulebook
from calcio_zona.advice.ask import disputes
from calcio_zona.advice.ask.find import search
from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.lexicon.terms import language_of, read, without_names
from calcio_zona.advice.ask.read import calculations, named_cards, plain_facts
from calcio_zona.advice.ask.read.interpretation import Interpretation
from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.advice.ask.replies import Reply, Statement
from calcio_zona.advice.consult import topics
from calcio_zona.advice.consult.consultation import Consultation
from calcio_zona.advice.consult.decisions import Answer
from calcio_zona.engine.ruleset import Ruleset, game_of
from calcio_zona.model.errors import CalcioError, NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.words import topics_of
from calcio_zona.notation.word_stream import MAX_LINE
from calcio_zona.sentences import basis_text, reply_text
from calcio_zona.text.voice import Voice

MOST_SHOWN: Final = 3


def ask(
    question: str, ruleset: Ruleset | None = None, lang: str = "en", *, keep_lang: bool = False
) -> Reply:
    """The rules that answer a question, and whatever can be worked out from its facts.

    A question plainly in the other language is answered in it, unless `keep_lang`.
    """
    if len(question) > MAX_LINE:
        raise NotationError(reply_text.LONG, most=MAX_LINE)
    if not question.strip():
        raise NotationError(reply_text.EMPTY)
    game = game_of(ruleset)
    voice = Voice(lang)
    asked_in = language_of(question, lang)
    voice = voice if keep_lang else Voice(asked_in)
    if (dispute := disputes.chosen(question)) is not None:
        return _stored(dispute, game, voice)
    if question.strip().isdigit():
        raise NotationError(reply_text.NO_DISPUTE, most=len(disputes.DISPUTES))
    if (rule := question.strip().lower()) in search.rule_ids(game):
        return Reply(game, voice, answers=_statements([rule], game, voice))

    book = search.index(game, asked_in)
    question = without_names(question, asked_in, book.other_words)
    terms = book.read(question)
    words = QuestionTerms.of(question, terms, game)
    found = book.answering(terms, _cards_named(words, game))
    for meaning in () if found.is_beyond else _meanings(words, found.rules, game):
        with suppress(CalcioError):  # this ruleset has no such card or moment
            return _consulted(meaning, found.rules, game, voice)
    if not found.rules and (worded := search.in_the_same_words(terms, game)):
        return Reply(game, voice, voice(reply_text.NEAREST), _statements(worded[:1], game, voice))
    # That the search has found nothing is no proof that the sources say nothing.
    sentence = reply_text.SILENT if found.unruled else reply_text.NOTHING_FOUND
    denial = voice(sentence, text=found.unruled)
    if not found.rules:
        if nearest := _statements(found.nearest, game, voice):
            denial = voice(reply_text.NOT_THAT, text=denial)
        return Reply(game, voice, denial, nearest=nearest)
    caveat = denial if found.unruled else "" if found.fits else voice(reply_text.NEAREST)
    return Reply(game, voice, caveat, _statements(found.rules, game, voice))


def _cards_named(words: QuestionTerms, game: Game) -> list[str]:
    """The rules of the ruleset's own cards, if the question names them as cards."""
    own = [name for at, name in words.cards.items() if words[at].concept == "card"]
    as_cards = words.has("play explain") or len(words.find("card")) > len(words.cards)
    return [game.card_rule(game.cards[name]) for name in own if as_cards]


def is_understood(question: str, lang: str) -> bool:
    """Whether the lexicon knows every word of a question."""
    terms = read(question[:MAX_LINE], language_of(question[:MAX_LINE], lang))
    return all(term.kind is not Kind.OTHER_WORD for term in terms)


def _meanings(words: QuestionTerms, found: Sequence[str], game: Game) -> Iterator[Interpretation]:
    """What the question may ask, the likeliest first. `found` are the search's rules."""
    yield from filter(None, (kind(words, game) for kind in named_cards.KINDS))
    meanings = [
        *filter(None, (kind(words, found, game) for kind in plain_facts.KINDS)),
        *filter(None, (kind(words, game) for kind in calculations.KINDS)),
    ]
    yield from sorted(meanings, key=lambda meaning: not meaning.comes_first)


def _stored(key: str, game: Game, voice: Voice) -> Reply:
    listed = next(each for each in disputes.listed(voice) if each["id"] == key)
    if changed := disputes.outdated_by(key, game):
        rules = [*changed, *disputes.DISPUTES[key].rules]
        return Reply(game, voice, answers=_statements(rules, game, voice), dispute=listed)
    answer = Answer(partial(disputes.settle, key), game, voice)
    statements = _statements([answer.rule], game, voice)
    return Reply(game, voice, answer.message, statements, worked=answer, dispute=listed)


def _consulted(meaning: Interpretation, found: Sequence[str], game: Game, voice: Voice) -> Reply:
    asked = Consultation(meaning.topic, game, voice, meaning.stated, briefly=meaning.comes_first)
    answer = asked.answer
    if answer is None or not meaning.comes_first:
        statements = _statements(found or asked.rules[:1], game, voice)
        return Reply(game, voice, answers=statements, consultation=asked)
    changed = [rule for rule in answer.rules if rule in search.changed_rules(game)]
    rules = [*(meaning.rules or answer.rules[:1]), *answer.unchecked, *changed]
    is_settled = meaning.is_complete and not answer.decision.withheld
    statements = _statements([*rules, *(() if is_settled else found)], game, voice)
    opening, yes = (answer.opening, answer.yes) if meaning.is_yes_or_no else (answer.message, None)
    if answer.decision.withheld and answer.unchecked:
        opening = ""  # the owner's sentence is the answer
    elif meaning.topic is topics.OUT:  # every other answer repeats the figures that were read
        opening = f"{opening} {asked.summary}"
    return Reply(game, voice, opening, statements, answer, yes=yes)


def _statements(rules: Sequence[str], game: Game, voice: Voice) -> list[Statement]:
    """The first few rules in words. The owner's sentences on the first one's topic follow it."""
    beside = [own.id for rule in rules[:1] for own in game.words.on(*topics_of(rule))]
    wanted = [*rules[:1], *(rule for rule in rules if rule in beside), *beside, *rules]
    shown = (rulebook.rule(each, game, voice) for each in [*dict.fromkeys(wanted)][:MOST_SHOWN])
    distinct: dict[str, rulebook.StatedRule] = {}  # an owner may give several rules in one sentence
    for rule in shown:
        distinct.setdefault(rule.statement, rule)
    return [Statement(r.id, r.basis, text, _label(r, game, voice)) for text, r in distinct.items()]


def _label(rule: rulebook.StatedRule, game: Game, voice: Voice) -> str:
    return voice(rulebook.caveat(rule.id, game) or basis_text.LABELS[rule.basis])
