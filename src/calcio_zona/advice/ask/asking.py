"""Answering a question asked in a player's own words, from the whole rulebook."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from calcio_zona.advice import rulebook
from calcio_zona.advice.ask import disputes
from calcio_zona.advice.ask.decisions import Answer, Decision, TypedQuestion, decided
from calcio_zona.advice.ask.find import search
from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.lexicon.terms import language_of, read, without_names
from calcio_zona.advice.ask.read import calculations, card_moments, named_cards, permissions, unread
from calcio_zona.advice.ask.read.interpretation import Interpretation
from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.advice.ask.replies import Reply, Statement
from calcio_zona.engine.ruleset import Ruleset, game_of
from calcio_zona.model.errors import CalcioError, NotationError
from calcio_zona.model.game import Game
from calcio_zona.notation.word_stream import MAX_LINE
from calcio_zona.rules.chapters import BUILT_IN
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
    game, voice = game_of(ruleset), Voice(lang)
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
    if not found.is_beyond and (meaning := _work_out(words, game, found.rules)) is not None:
        return _worked(meaning, found.rules, game, voice)
    if not found.rules and (worded := search.in_the_same_words(terms, game)):
        return Reply(game, voice, voice(reply_text.NEAREST), _statements(worded[:1], game, voice))
    if not found.rules:
        denial = reply_text.SILENT if found.is_beyond else reply_text.NOTHING_FOUND
        nearest = _statements(found.nearest, game, voice)
        return Reply(
            game, voice, voice(reply_text.NOT_THAT if nearest else denial), nearest=nearest
        )
    caveat = "" if found.fits else voice(reply_text.NEAREST)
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


def _ways_to_read(words: QuestionTerms) -> Iterator[Callable[[Game], Interpretation | None]]:
    """Each reader that may interpret the question. Those for a yes or a no precede the sums."""
    yield from (partial(kind, words) for kind in named_cards.KINDS[:-1])
    for told in unread.readings(words):
        for kind in (*card_moments.KINDS, *permissions.KINDS):
            yield partial(kind, unread.Unread(words, told))
    yield from (partial(kind, words) for kind in (named_cards.KINDS[-1], *calculations.KINDS))


def _work_out(words: QuestionTerms, game: Game, likely: Sequence[str]) -> Interpretation | None:
    """The first interpretation that can be played. `likely` are the rules that the search found."""
    for read_it in _ways_to_read(words):
        try:
            if (meaning := read_it(game)) is None:
                continue
            rules = decided(meaning.question, game).rules if meaning.question else meaning.rules
        except CalcioError:  # this ruleset has no such card or moment, or a fact is missing
            continue
        # Figures may be only the setting of a question about something else.
        if (
            meaning.is_complete
            or meaning.comes_first
            or words.has("how-many")
            or set(likely[:1]) <= set(rules)
        ):
            return meaning
    return None


def _stored(key: str, game: Game, voice: Voice) -> Reply:
    listed = next(each for each in disputes.listed(voice) if each["id"] == key)
    if changed := disputes.outdated_by(key, game):
        rules = [*changed, *disputes.DISPUTES[key].rules]
        return Reply(game, voice, answers=_statements(rules, game, voice), dispute=listed)
    answer = Answer(partial(disputes.settle, key), game, voice)
    statements = _statements([answer.rule], game, voice)
    return Reply(game, voice, answer.message, statements, worked=answer, dispute=listed)


def _worked(meaning: Interpretation, found: Sequence[str], game: Game, voice: Voice) -> Reply:
    if (question := meaning.question) is None:
        return Reply(
            game, voice, "", _statements([*meaning.rules, *found], game, voice), meaning.missing
        )
    decision = decided(question, game)
    changed = [rule for rule in decision.rules if rule in search.changed_rules(game)]
    rules = [*(meaning.rules or decision.rules[:1]), *changed]
    if meaning.search_picks_rule and not decision.withheld:
        # Of the rules that the scene used, keep the asker's own and those asked about.
        used = decision.rules[: None if decision.legal else 1]
        asked = [*(() if decision.legal else (r for r in found if r in used)), *found[:1]]
        if asked and game.is_guess(asked[0]):  # the leaflet may settle what our guess only touches
            asked[:0] = [r for r in found if r in used and not game.basis(r).is_ours]
        theirs = [r for r in changed if r in used and not (decision.legal and r in BUILT_IN)]
        rules = [*theirs, *asked[:1], *(() if decision.legal else used)] or rules
        question = partial(_resting_on, rules[0], question)
    answer = Answer(question, game, voice)
    yes = meaning.yes_if(decision) if meaning.yes_if and not decision.withheld else None
    # A rule in words that decides is quoted below, so it needs no opening.
    opening = "" if decision.rules[0] in game.in_words else answer.message
    if yes is not None:
        opening = voice(reply_text.YES if yes else reply_text.NO, text=opening)
    statements = _statements([*rules, *(() if meaning.is_complete else found)], game, voice)
    return Reply(game, voice, opening, statements, meaning.missing, answer, yes=yes)


def _resting_on(rule: str, question: TypedQuestion, game: Game) -> Decision:
    return decided(question, game)._replace(rules=(rule,))


def _statements(rules: Sequence[str], game: Game, voice: Voice) -> list[Statement]:
    shown = (rulebook.rule(each, game, voice) for each in list(dict.fromkeys(rules))[:MOST_SHOWN])
    distinct: dict[str, rulebook.StatedRule] = {}  # an owner may give several rules in one sentence
    for rule in shown:
        distinct.setdefault(rule.statement, rule)
    return [Statement(r.id, r.basis, text, _label(r, game, voice)) for text, r in distinct.items()]


def _label(rule: rulebook.StatedRule, game: Game, voice: Voice) -> str:
    return voice(rulebook.caveat(rule.id, game) or basis_text.LABELS[rule.basis])
