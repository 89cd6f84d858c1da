"""Finding the rules that answer a question, by the concepts that they share with it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import log
from typing import Final, NamedTuple

from calcio_zona.advice import cues, rulebook
from calcio_zona.model.basis import Basis
from calcio_zona.model.game import Game
from calcio_zona.notation.lexicon.concepts import Kind
from calcio_zona.notation.lexicon.reading import Term, language_of, read
from calcio_zona.notation.words import MAX_LINE
from calcio_zona.text.voice import Voice

# How much a concept says about a question, before its rarity in the rulebook is counted.
_WEIGHTS: Final = {
    Kind.UNRULED: 5.0,
    Kind.BEYOND: 3.0,
    Kind.SUBJECT: 3.0,
    Kind.THING: 1.6,
    Kind.ASPECT: 1.4,
    Kind.OTHER_WORD: 1.4,
    Kind.QUESTION: 1.0,
    Kind.NUMBER: 0.6,
    Kind.GRAMMAR: 0.2,
}
# The share of that weight which a rule earns, by where the concept is found.
_IN_CUELESS_STATEMENT: Final = 0.8  # the statement is all that there is to go by
_IN_FITTING_CUE: Final = 0.7
_IN_NEAR_CUE: Final = 0.58
_IN_STATEMENT: Final = 0.52
_AKIN: Final = 0.2  # in another cue, or stated only as a wider concept
_FOR_THE_BEST_CUE: Final = 0.25  # on top of those
_OFF_SUBJECT: Final = 0.6  # of its score, for a rule that says nothing of what a question names
_UNKNOWN: Final = 0.5
_ANSWERS_WELL: Final = 4.5
_SLIGHT: Final = (Kind.GRAMMAR, Kind.NUMBER, Kind.QUESTION)
_TOPICAL: Final = (Kind.SUBJECT, Kind.THING, Kind.UNRULED, Kind.BEYOND, Kind.OTHER_WORD)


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
    explains: frozenset[str]  # the concepts that it accounts for, beyond mentioning them


class _Asked(NamedTuple):
    term: Term
    senses: frozenset[str]
    weight: float


def rule_ids(game: Game) -> list[str]:
    """Every rule in force, in the rulebook's order."""
    return list(game.rules)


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
        question = question[:MAX_LINE]
        terms = read(question, language_of(question, self.voice.lang), self.other_words)
        if len({term.concept for term in terms if "01l-card" in term.senses}) > 1:
            terms.append(terms[-1]._replace(concept="several-cards", kind=Kind.ASPECT, words=""))
        return terms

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

    def beyond(self, terms: Sequence[Term], best: Match | None = None) -> bool:
        """Whether a question is about something that no rule speaks of.

        Talk of the box or the weather is only small talk beside a rule that answers well.
        """
        answered = best is not None and best.cued and best.score >= _ANSWERS_WELL
        kinds = (Kind.UNRULED,) if answered else (Kind.UNRULED, Kind.BEYOND)
        named = [term.concept for term in terms if term.kind in kinds]
        tight = [
            cue
            for cue in parse_cues(cues.BEYOND)
            for clause in {term.clause for term in terms}
            if cue.fits(senses_of(term for term in terms if term.clause == clause))
            and cue.fits(senses_of(terms))
        ]
        stated = [rule.stated for rule in self.rules if rule.own]
        return any(
            not any(map(cue.fits, stated))
            for cue in (*tight, *(Cue((frozenset([name]),), frozenset()) for name in named))
        )


def _match(rule: Indexed, asked: Sequence[_Asked], senses: frozenset[str]) -> Match | None:
    fitting = [cue for cue in rule.cues if cue.fits(senses)]
    near = _concepts(cue for cue in rule.cues if cue.nearly_fits(senses))
    fitted = _concepts(fitting)
    shares = {each: _share(each, rule, fitted, near) for each in asked}
    if not fitting and not any(s > _AKIN and e.term.kind in _TOPICAL for e, s in shares.items()):
        return None
    score = sum(each.weight * share for each, share in shares.items())
    score += max((_gain(cue, shares) for cue in fitting), default=0)
    touched = [e for e in asked if shares[e] > _AKIN or e.term.concept in rule.cued]
    subjects = [each for each in asked if each.term.kind is Kind.SUBJECT]
    if subjects and not set(subjects) & set(touched):
        score *= _OFF_SUBJECT
    explains = frozenset(
        each.term.concept
        for each in asked
        if shares[each] >= _IN_NEAR_CUE and each.term.kind not in _SLIGHT
    )
    unknown = sum(
        each.weight for each in asked if each.term.kind is Kind.OTHER_WORD and each not in touched
    )
    touches = sum(each.weight for each in touched) / (
        sum(each.weight for each in asked) - unknown * (1 - _UNKNOWN)
    )
    return Match(rule.id, score, touches, bool(fitting), explains)


def _share(asked: _Asked, rule: Indexed, fitted: frozenset[str], near: frozenset[str]) -> float:
    """How much of a concept's weight a rule earns."""
    if not asked.senses.isdisjoint(fitted):
        return _IN_FITTING_CUE
    if asked.term.concept in rule.stated and not rule.cues:
        return _IN_CUELESS_STATEMENT
    if not asked.senses.isdisjoint(near):
        return _IN_NEAR_CUE
    if asked.term.concept in rule.stated:
        return _IN_STATEMENT
    akin = asked.term.concept in rule.cued or not asked.senses.isdisjoint(rule.stated)
    return _AKIN if akin else 0


def _gain(cue: Cue, asked: Iterable[_Asked]) -> float:
    """What a cue that fits adds: the longer and the rarer it is, the more."""
    picked = {
        max((each for each in asked if each.senses & one), key=lambda each: each.weight)
        for one in cue.wanted
    }
    return sum(_FOR_THE_BEST_CUE * (each.weight + 1) for each in picked)


def _concepts(cues: Iterable[Cue]) -> frozenset[str]:
    return frozenset(concept for cue in cues for one in cue.wanted for concept in one)


@lru_cache(maxsize=16)
def index(game: Game, lang: str) -> Index:
    return Index(game, lang)


def is_beyond(words: str, game: Game, lang: str = "en") -> bool:
    """Whether some words name a thing of which our sources are known to say nothing."""
    book = index(game, lang)
    return book.beyond(book.read(words))


def find_rules(words: str, game: Game, lang: str = "en") -> list[str]:
    """The rule with this id, or else those that speak of all these words, the likeliest first."""
    if (wanted := words.strip().lower()) in rule_ids(game):
        return [wanted]
    words = words[:MAX_LINE]
    book = index(game, language_of(words, lang))
    terms = book.read(words)
    topics = {t.concept for t in terms if t.words and t.kind not in (Kind.GRAMMAR, Kind.QUESTION)}
    stating = [rule.id for rule in book.rules if topics and topics <= rule.stated]
    if book.beyond(terms):
        return stating
    ranked = [match.rule for match in book.ranked(terms) if match.cued or match.rule in stating]
    # A rule that is named after the words is about them; the others only mention them.
    named = [rule for rule in ranked if topics <= senses_of(read(rule, "en", forgiving=False))]
    return list(dict.fromkeys([*ranked[:1], *named, *ranked, *stating]))
