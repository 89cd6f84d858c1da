"""Finding the rules that answer a question, by the concepts that they share with it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import log
from typing import Final, NamedTuple

from calcio_zona.advice import cues, rulebook
from calcio_zona.model.game import Game
from calcio_zona.model.rule_ids import BASIS, Basis
from calcio_zona.notation.lexicon.concepts import Kind
from calcio_zona.notation.lexicon.reading import Term, language_of, read
from calcio_zona.notation.words import MAX_LINE
from calcio_zona.text.voice import Voice

# How much a concept says about a question, before its rarity in the rulebook is counted.
_WEIGHTS: Final = {
    Kind.BEYOND: 5.0,
    Kind.SUBJECT: 3.0,
    Kind.THING: 1.6,
    Kind.ASPECT: 1.4,
    Kind.OTHER_WORD: 1.4,
    Kind.QUESTION: 1.0,
    Kind.NUMBER: 0.6,
    Kind.GRAMMAR: 0.2,
}
# The share of that weight which a rule earns when the concept is in no cue that fits, but...
_IN_STATEMENT: Final = 0.5
_IN_CUELESS_STATEMENT: Final = 0.8  # ...the statement is all that there is to go by
_IN_NEAR_CUE: Final = 0.6
_AKIN: Final = 0.2
_OFF_SUBJECT: Final = 0.6  # for a rule that says nothing of what a question names
_FOR_EACH_WORD_OF_A_CUE: Final = 0.3
_SLIGHT: Final = (Kind.GRAMMAR, Kind.NUMBER)
_TOPICAL: Final = (Kind.SUBJECT, Kind.THING, Kind.BEYOND, Kind.OTHER_WORD)


class Cue(NamedTuple):
    wanted: tuple[frozenset[str], ...]  # one concept of each
    unwanted: frozenset[str]

    def fits(self, senses: frozenset[str]) -> bool:
        return senses.isdisjoint(self.unwanted) and not any(map(senses.isdisjoint, self.wanted))

    def nearly_fits(self, senses: frozenset[str]) -> bool:
        """Whether a question has a long cue's first word, and all of the others but one."""
        if len(self.wanted) < 3 or senses.isdisjoint(self.wanted[0]):
            return False
        return senses.isdisjoint(self.unwanted) and sum(map(senses.isdisjoint, self.wanted)) == 1


@cache
def parse_cues(text: str) -> tuple[Cue, ...]:
    return tuple(
        Cue(
            tuple(frozenset(word.split("|")) for word in words if word[0] != "!"),
            frozenset(word[1:] for word in words if word[0] == "!"),
        )
        for words in map(str.split, text.split(","))
        if words
    )


def senses_of(terms: Iterable[Term]) -> frozenset[str]:
    return frozenset(
        sense
        for term in terms
        for sense in (term.senses if term.number is None else ("#", term.concept))
    )


class Indexed(NamedTuple):
    """A rule, as the search sees it."""

    id: str
    stated: frozenset[str]  # the concepts of its statement, its id and its own search words
    cues: tuple[Cue, ...]
    cued: frozenset[str]  # the concepts of its cues
    own: bool  # the user's, or changed by him: it may speak of what our sources do not


class Match(NamedTuple):
    rule: str
    score: float
    touches: float  # the share of the question's weight that the rule speaks of
    cued: bool  # one of its cues fits
    whole: bool  # it accounts for every word that matters


class _Asked(NamedTuple):
    term: Term
    senses: frozenset[str]
    weight: float


def rule_ids(game: Game) -> list[str]:
    """Every rule in force, in the rulebook's order."""
    return list(BASIS)


class Index:
    """A ruleset's rulebook, in one language."""

    def __init__(self, game: Game, lang: str) -> None:
        self.game, self.voice = game, Voice(lang)
        first = {rule: place for place, rule in enumerate(cues.CUES)}
        ids = sorted(rule_ids(game), key=lambda rule: first.get(rule, -1))
        self.rules = [self._indexed(rule) for rule in ids]
        self.spread = Counter(concept for rule in self.rules for concept in rule.stated | rule.cued)
        self.other_words = frozenset(word[1:] for word in self.spread if word.startswith("'"))

    def _indexed(self, rule_id: str) -> Indexed:
        rule = rulebook.rule(rule_id, self.game, self.voice)
        its_cues = parse_cues(cues.CUES.get(rule_id, ""))
        own = rule.basis is Basis.CUSTOM
        text = rule.text if its_cues else f"{rule.text} {rule_id}"
        # A user's rule may be in either language. Ours are written in the lexicon's own words.
        lang = language_of(text, self.voice.lang) if own else self.voice.lang
        stated = senses_of(read(text, lang, forgiving=own))
        cued = _concepts(its_cues)
        return Indexed(rule_id, stated, its_cues, cued, own)

    def read(self, question: str) -> list[Term]:
        return read(question, language_of(question, self.voice.lang), self.other_words)

    def weight(self, term: Term) -> float:
        rarity = log(len(self.rules) / max(self.spread[term.concept], 1)) / log(len(self.rules))
        return _WEIGHTS[term.kind] * (0.7 + 0.6 * rarity)

    def ranked(self, terms: Sequence[Term]) -> list[Match]:
        """The rules that share a topic with a question, best first."""
        distinct = {term.concept: term for term in terms}.values()
        asked = [_Asked(term, senses_of([term]), self.weight(term)) for term in distinct]
        senses = senses_of(terms)
        found = filter(None, (_match(rule, asked, senses) for rule in self.rules))
        return sorted(found, key=lambda match: -match.score)

    def beyond(self, terms: Sequence[Term]) -> bool:
        """Whether a question names something that no rule speaks of."""
        named = [term.concept for term in terms if term.kind is Kind.BEYOND]
        senses = senses_of(terms)
        fitting = [cue for cue in parse_cues(",".join([cues.BEYOND, *named])) if cue.fits(senses)]
        stated = [rule.stated for rule in self.rules if rule.own]
        return any(not any(map(cue.fits, stated)) for cue in fitting)


def _match(rule: Indexed, asked: Sequence[_Asked], senses: frozenset[str]) -> Match | None:
    fitting = [cue for cue in rule.cues if cue.fits(senses)]
    fitted = _concepts(fitting)
    nearly = _concepts(cue for cue in rule.cues if cue.nearly_fits(senses))
    score = _FOR_EACH_WORD_OF_A_CUE * max((len(cue.wanted) for cue in fitting), default=0)
    touched, on_topic, on_subject, whole = 0.0, bool(fitting), None, True
    for term, its_senses, weight in asked:
        stated = term.concept in rule.stated
        if not its_senses.isdisjoint(fitted):
            share = 1.0
        elif stated and not rule.cues:
            share = _IN_CUELESS_STATEMENT
        elif not its_senses.isdisjoint(nearly):
            share = _IN_NEAR_CUE
        elif stated:
            share = _IN_STATEMENT
        else:
            share = _AKIN * (term.concept in rule.cued or not its_senses.isdisjoint(rule.stated))
        score += weight * share
        touched += weight * (share > _AKIN or term.concept in rule.cued)
        on_topic |= share > _AKIN and term.kind in _TOPICAL
        whole &= share >= _IN_CUELESS_STATEMENT or term.kind in _SLIGHT
        if term.kind is Kind.SUBJECT:
            on_subject = on_subject or share > _AKIN or term.concept in rule.cued
    if not on_topic:
        return None
    score *= _OFF_SUBJECT if on_subject is False else 1
    return Match(rule.id, score, touched / sum(each.weight for each in asked), bool(fitting), whole)


def _concepts(cues: Iterable[Cue]) -> frozenset[str]:
    return frozenset(concept for cue in cues for one in cue.wanted for concept in one)


@lru_cache(maxsize=16)
def index(game: Game, lang: str) -> Index:
    return Index(game, lang)


def find_rules(words: str, game: Game, lang: str = "en") -> list[str]:
    """The rule with this id, or else those that speak of all these words, the likeliest first."""
    if (wanted := words.strip().lower()) in rule_ids(game):
        return [wanted]
    words = words[:MAX_LINE]
    book = index(game, language_of(words, lang))
    terms = book.read(words)
    topics = {term.concept for term in terms if term.kind not in (Kind.GRAMMAR, Kind.QUESTION)}
    stating = [rule.id for rule in book.rules if topics and topics <= rule.stated]
    if book.beyond(terms):
        return stating
    ranked = [match.rule for match in book.ranked(terms) if match.cued or match.rule in stating]
    return list(dict.fromkeys(ranked + stating))
