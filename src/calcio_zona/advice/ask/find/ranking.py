"""How well a rule answers a question: by the concepts of its statement, and by its cues."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final, NamedTuple

from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.lexicon.terms import Term

# The share of a concept's weight that a rule earns, by where the rule has that concept.
_IN_CUELESS_STATEMENT: Final = 0.9  # the statement is all that there is to go by
_IN_FITTING_CUE: Final = 0.7
_IN_NEAR_CUE: Final = 0.58
_IN_STATEMENT: Final = 0.52
_AKIN: Final = 0.2  # in some other cue, or stated only as a wider concept
_FOR_THE_BEST_CUE: Final = 0.25  # on top of those

_OFF_SUBJECT: Final = 0.6  # of its score, for a rule that says nothing of what a question names
_UNKNOWN: Final = 0.5  # of its weight, for an unknown word, which may be only slang
_SLIGHT: Final = (Kind.GRAMMAR, Kind.NUMBER, Kind.QUESTION)
_TOPICAL: Final = (Kind.SUBJECT, Kind.THING, Kind.UNRULED, Kind.BEYOND, Kind.OTHER_WORD)
_EVERYWHERE: Final = ("play", "match", "footballer")  # too common to be a topic by themselves

Concepts = frozenset[str]


def senses_of(terms: Iterable[Term]) -> Concepts:
    """The concepts of some terms, with the wider ones. Any number is also a `#`."""
    return frozenset().union(
        *((term.concept, "#") if term.kind is Kind.NUMBER else term.senses for term in terms)
    )


class Cue(NamedTuple):
    wanted: tuple[Concepts, ...]  # one concept of each
    unwanted: Concepts = frozenset()

    def fits(self, senses: Concepts) -> bool:
        return senses.isdisjoint(self.unwanted) and not any(map(senses.isdisjoint, self.wanted))

    def nearly_fits(self, senses: Concepts) -> bool:
        """Whether a question has a long cue's first word, and all of the others but one."""
        if len(self.wanted) < 3 or senses.isdisjoint(self.wanted[0]):
            return False
        return senses.isdisjoint(self.unwanted) and sum(map(senses.isdisjoint, self.wanted)) == 1


@cache
def parse_cues(text: str) -> tuple[Cue, ...]:
    """Read cues in the little language that the module `cues` explains."""
    return tuple(
        Cue(
            tuple(frozenset(word.split("|")) for word in words if word[0] != "!"),
            frozenset(word[1:] for word in words if word[0] == "!"),
        )
        for words in map(str.split, text.split(","))
        if words
    )


def concepts_of(cues: Iterable[Cue]) -> Concepts:
    return frozenset().union(*(one for cue in cues for one in cue.wanted))


class Profile(NamedTuple):
    """A rule, as the search sees it."""

    id: str
    stated: Concepts  # those of its statement and its own search words
    cues: tuple[Cue, ...]
    cued: Concepts
    custom: bool  # a user's rule may cover what our sources do not


class AskedConcept(NamedTuple):
    """One concept of a question."""

    concept: str
    kind: Kind
    senses: Concepts
    weight: float


class RuleScore(NamedTuple):
    rule: str
    score: float
    touches: float  # the share of the question that the rule speaks of
    cued: bool  # one of its cues fits, if it has any
    explains: Concepts  # the question's concepts that the rule is about, not just mentions


def match(rule: Profile, asked: Sequence[AskedConcept]) -> RuleScore | None:
    """Score a rule against a question's concepts, or return None if the two share no topic."""
    senses = frozenset().union(*(each.senses for each in asked))
    fitting = [cue for cue in rule.cues if cue.fits(senses)]
    fitted = concepts_of(fitting)
    near = concepts_of(cue for cue in rule.cues if cue.nearly_fits(senses))
    shares = {each: _share(each, rule, fitted, near) for each in asked}
    topics = (each for each in asked if each.kind in _TOPICAL and each.concept not in _EVERYWHERE)
    if not fitting and not any(shares[each] > _AKIN for each in topics):
        return None
    score = sum(each.weight * shares[each] for each in asked)
    score += max((_gain(cue, asked) for cue in fitting), default=0)
    touched = {each for each in asked if shares[each] > _AKIN or each.concept in rule.cued}
    subjects = {each for each in asked if each.kind is Kind.SUBJECT}
    # To speak of cards in general is not to speak of the one that is named.
    named = {e for e in touched if not (e.senses - {"card"}).isdisjoint(rule.stated | rule.cued)}
    if subjects and subjects.isdisjoint(named):
        score *= _OFF_SUBJECT
    met = sum(each.weight for each in asked if each in touched)
    unmet = sum(
        each.weight * (_UNKNOWN if each.kind is Kind.OTHER_WORD else 1)
        for each in asked
        if each not in touched
    )
    explains = (e.concept for e in asked if shares[e] >= _IN_NEAR_CUE and e.kind not in _SLIGHT)
    cued = bool(fitting) or not rule.cues
    return RuleScore(rule.id, score, met / (met + unmet), cued, frozenset(explains))


def _share(asked: AskedConcept, rule: Profile, fitted: Concepts, near: Concepts) -> float:
    if not asked.senses.isdisjoint(fitted):
        return _IN_FITTING_CUE
    if asked.concept in rule.stated and not rule.cues:
        return _IN_CUELESS_STATEMENT
    if not asked.senses.isdisjoint(near):
        return _IN_NEAR_CUE
    if asked.concept in rule.stated:
        return _IN_STATEMENT
    return _AKIN if asked.concept in rule.cued or asked.senses & rule.stated else 0


def _gain(cue: Cue, asked: Sequence[AskedConcept]) -> float:
    """The score that a fitting cue adds. Longer cues and rarer concepts add more."""
    picked = {
        max((each for each in asked if each.senses & one), key=lambda each: each.weight)
        for one in cue.wanted
    }
    return _FOR_THE_BEST_CUE * sum(sorted(each.weight + 1 for each in picked))
