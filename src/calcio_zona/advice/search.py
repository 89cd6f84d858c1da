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
_IN_STATEMENT: Final = 0.4
_IN_CUELESS_STATEMENT: Final = 0.8  # ...the statement is all that there is to go by
_IN_OTHER_CUE: Final = 0.2
_OFF_SUBJECT: Final = 0.7  # for a rule that says nothing of what a question names
_FOR_EACH_WORD_OF_A_CUE: Final = 0.3
_TOPICAL: Final = (Kind.SUBJECT, Kind.THING, Kind.BEYOND, Kind.OTHER_WORD)


class Cue(NamedTuple):
    wanted: tuple[frozenset[str], ...]  # one concept of each
    unwanted: frozenset[str]

    def fits(self, senses: frozenset[str]) -> bool:
        return senses.isdisjoint(self.unwanted) and not any(map(senses.isdisjoint, self.wanted))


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
    cued: bool  # one of its cues fits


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
        cued = frozenset(concept for cue in its_cues for one in cue.wanted for concept in one)
        return Indexed(rule_id, stated, its_cues, cued, own)

    def read(self, question: str) -> list[Term]:
        return read(question, language_of(question, self.voice.lang), self.other_words)

    def weight(self, term: Term) -> float:
        rarity = log(len(self.rules) / max(self.spread[term.concept], 1)) / log(len(self.rules))
        return _WEIGHTS[term.kind] * (0.7 + 0.6 * rarity)

    def ranked(self, terms: Sequence[Term]) -> list[Match]:
        """The rules that share a topic with a question, best first."""
        senses = senses_of(terms)
        asked = [
            (t, senses_of([t]), self.weight(t)) for t in {t.concept: t for t in terms}.values()
        ]
        subjects = {term.concept for term in terms if term.kind is Kind.SUBJECT}
        of_subjects = subjects | (senses & {"restart", "01l-card"})
        found = []
        for rule in self.rules:
            fitting = [cue for cue in rule.cues if cue.fits(senses)]
            fitted = {concept for cue in fitting for one in cue.wanted for concept in one}
            score = _FOR_EACH_WORD_OF_A_CUE * max((len(cue.wanted) for cue in fitting), default=0)
            on_topic = bool(fitting)
            for term, its_senses, weight in asked:
                if not its_senses.isdisjoint(fitted):
                    score += weight
                elif term.concept in rule.stated:
                    score += weight * (_IN_STATEMENT if rule.cues else _IN_CUELESS_STATEMENT)
                    on_topic |= term.kind in _TOPICAL
                elif term.concept in rule.cued or not its_senses.isdisjoint(rule.stated):
                    score += weight * _IN_OTHER_CUE
            if on_topic:
                strays = subjects - fitted - rule.stated - rule.cued
                score *= _OFF_SUBJECT if strays and fitted.isdisjoint(of_subjects) else 1
                found.append(Match(rule.id, score, bool(fitting)))
        return sorted(found, key=lambda match: -match.score)

    def beyond(self, terms: Sequence[Term]) -> bool:
        """Whether a question names something that no rule speaks of."""
        named = [term.concept for term in terms if term.kind is Kind.BEYOND]
        senses = senses_of(terms)
        fitting = [cue for cue in parse_cues(",".join([cues.BEYOND, *named])) if cue.fits(senses)]
        stated = [rule.stated for rule in self.rules if rule.own]
        return any(not any(map(cue.fits, stated)) for cue in fitting)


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
