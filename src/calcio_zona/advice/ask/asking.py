"""Answering a question asked in a player's own words, from the whole rulebook."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from calcio_zona.advice import rulebook
from calcio_zona.advice.ask import disputes
from calcio_zona.advice.ask.answers import Answer
from calcio_zona.advice.ask.find import search
from calcio_zona.advice.ask.find.ranking import Match
from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.lexicon.reading import Term, language_of, read
from calcio_zona.advice.ask.read import named_cards, permissions, sums
from calcio_zona.advice.ask.read.sentence import Sentence
from calcio_zona.advice.ask.read.work import Work
from calcio_zona.advice.ask.replies import Reply, Statement
from calcio_zona.engine.ruleset import Ruleset, game_of
from calcio_zona.model.errors import CalcioError, NotationError
from calcio_zona.model.game import Game
from calcio_zona.notation.words import MAX_LINE
from calcio_zona.text.voice import Voice

MOST_SHOWN: Final = 3
# The share of the best rule's score that another needs, to be shown with it.
_RIVAL: Final = 0.75
_COMPLEMENT: Final = 0.45  # if it accounts for a word that the best does not, or is changed
# The share of a question that the best rule must speak of, with a cue that fits and without.
_LEAST_TOUCHED: Final = 0.4
_LEAST_TOUCHED_UNCUED: Final = 0.7
_NEARLY_ALL: Final = 0.85  # below it, and with no cue, the rule comes with a caveat
_ENOUGH: Final = 3.5  # a score that needs neither


def ask(
    question: str, ruleset: Ruleset | None = None, lang: str = "en", *, keep_lang: bool = False
) -> Reply:
    """The rules that answer a question, and whatever can be worked out from its facts.

    A question plainly in the other language is answered in it, unless `keep_lang`.
    """
    if len(question) > MAX_LINE:
        raise NotationError("reply/long", most=MAX_LINE)
    if not question.strip():
        raise NotationError("reply/empty")
    game, voice = game_of(ruleset), Voice(lang)
    asked_in = language_of(question, lang)
    voice = voice if keep_lang else Voice(asked_in)
    if (dispute := disputes.chosen(question)) is not None:
        return _stored(dispute, game, voice)
    if question.strip().isdigit():
        raise NotationError("reply/no-dispute", most=len(disputes.DISPUTES))
    if (rule := question.strip().lower()) in search.rule_ids(game):
        return Reply(game, voice, answers=_statements([rule], game, voice))

    book = search.index(game, asked_in)
    terms = book.read(question)
    matches = book.ranked(terms)
    if book.beyond(terms, *matches[:1]):
        return Reply(game, voice, voice("reply/silent"))
    rules = _worth_showing(matches, terms, game)
    if (work := _work_out(Sentence(terms), game, rules)) is not None:
        return _worked(work, rules, game, voice)
    if not rules:
        return Reply(game, voice, voice("reply/nothing-found"))
    caveat = "" if matches[0].cued or matches[0].touches >= _NEARLY_ALL else voice("reply/nearest")
    return Reply(game, voice, caveat, _statements(rules, game, voice))


def is_understood(question: str, lang: str) -> bool:
    """Whether the lexicon knows every word of a question."""
    terms = read(question[:MAX_LINE], language_of(question[:MAX_LINE], lang))
    return all(term.kind is not Kind.OTHER_WORD for term in terms)


def _worth_showing(matches: Sequence[Match], terms: Sequence[Term], game: Game) -> list[str]:
    """The best rule and its close rivals; none, if even the best is beside the point."""
    if not matches:
        return []
    best = matches[0]
    named = any(term.kind is Kind.SUBJECT for term in terms)
    if (
        not named
        and best.score < _ENOUGH
        and best.touches < (_LEAST_TOUCHED if best.cued else _LEAST_TOUCHED_UNCUED)
    ):
        return []
    changed = _changed_rules(game)

    def share(match: Match) -> float:
        adds = not match.explains <= best.explains or (match.cued and match.rule in changed)
        return _COMPLEMENT if adds else _RIVAL

    return [match.rule for match in matches if match.score >= best.score * share(match)]


def _changed_rules(game: Game) -> set[str]:
    """Those that the asker has chosen to play otherwise, and so must not miss."""
    switches = game.ruleset.switches.values()
    return {*game.custom, *(each.rules[0] for each in switches if each.of(game) != each.default)}


def _work_out(words: Sentence, game: Game, likely: Sequence[str]) -> Work | None:
    """`likely` are the rules that the question's words point to."""
    for kind in (*named_cards.KINDS, *sums.KINDS, *permissions.KINDS):
        if (work := kind(words, game)) is None:
            continue
        try:
            rules = work.question(game).rules if work.question else work.rules
        except CalcioError:  # this ruleset has no such card, or no such moment
            continue
        # Figures may be only the setting of a question about something else.
        if work.whole or work.urgent or words.has("how-many") or set(likely[:1]) <= set(rules):
            return work
    return None


def _stored(key: str, game: Game, voice: Voice) -> Reply:
    listed = next(each for each in disputes.listed(voice) if each["id"] == key)
    if changed := disputes.outdated_by(key, game):
        rules = [*changed, *disputes.DISPUTES[key].rules]
        return Reply(game, voice, answers=_statements(rules, game, voice), dispute=listed)
    answer = Answer(partial(disputes.settle, key), game, voice)
    statements = _statements([answer.rule], game, voice)
    return Reply(game, voice, answer.message, statements, worked=answer, dispute=listed)


def _worked(work: Work, found: Sequence[str], game: Game, voice: Voice) -> Reply:
    if work.question is None:
        return Reply(game, voice, "", _statements([*work.rules, *found], game, voice), work.missing)
    answer = Answer(work.question, game, voice)
    opening = answer.message
    if work.yes_or_no and not answer.decision.withheld:
        opening = voice("reply/yes" if answer.legal else "reply/no", text=opening)
    changed = (rule for rule in answer.rules if rule in _changed_rules(game))
    rules = [*(work.rules or [answer.rule]), *changed, *(() if work.whole else found)]
    return Reply(game, voice, opening, _statements(rules, game, voice), work.missing, answer)


def _statements(rules: Sequence[str], game: Game, voice: Voice) -> list[Statement]:
    shown = (rulebook.rule(each, game, voice) for each in list(dict.fromkeys(rules))[:MOST_SHOWN])
    return [Statement(r.id, r.basis, r.statement, _label(r, game, voice)) for r in shown]


def _label(rule: rulebook.Rule, game: Game, voice: Voice) -> str:
    return voice("label/in-part" if game.is_partly_a_guess(rule.id) else f"label/{rule.basis}")
