"""Finding the rules that answer a question, by the concepts that they share with it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import Final, NamedTuple

from calcio_zona.advice import rulebook
from calcio_zona.advice.ask.find import leaning, ranking
from calcio_zona.advice.ask.find.cues import CUES
from calcio_zona.advice.ask.find.ranking import (
    AskedConcept,
    Cue,
    Profile,
    RuleScore,
    parse_cues,
    senses_of,
)
from calcio_zona.advice.ask.lexicon.beyond_words import BEYOND
from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.lexicon.terms import Term, language_of, read
from calcio_zona.model.basis import Basis
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import fold
from calcio_zona.notation.word_stream import MAX_LINE
from calcio_zona.rules.chapters import CHAPTERS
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
_ANSWERS_WELL: Final = 4.5  # a score
# The share of the best rule's score that another needs, to be shown with it.
_RIVAL: Final = 0.75
_COMPLEMENT: Final = 0.45  # if it accounts for a word that the best does not, or is changed
# The share of a question that the best rule must speak of, with a cue that fits and without.
_LEAST_TOUCHED: Final = 0.4
_LEAST_TOUCHED_UNCUED: Final = 0.7
_NEARLY_ALL: Final = 0.85  # below it, and with no cue, the rule comes with a caveat
_ENOUGH: Final = 3.5  # a score that needs neither
_LIKELY: Final = 0.6  # the chance from which the weights may find a rule where the cues find none
_STEM: Final = 5  # letters
_OUTSIDE: Final = (Kind.UNRULED, Kind.BEYOND)


class SearchResult(NamedTuple):
    rules: list[str]  # the one that answers first
    fits: bool = True  # the first rule is about exactly what is asked
    is_beyond: bool = False  # the question's point seems to lie outside the rulebook
    unruled: str = ""  # its words for a matter of play that our sources are known to leave out
    nearest: Sequence[str] = ()  # if none answers, one on the things that are named


def changed_rules(game: Game) -> set[str]:
    """The rules that the asker's ruleset adds or changes, which a reply should not leave out."""
    switches = game.ruleset.switches.values()
    return {*game.custom, *(each.rules[0] for each in switches if each.of(game) != each.default)}


def rule_ids(game: Game) -> list[str]:
    """Every rule in force, in the rulebook's order."""
    return list(game.rules)


class Index:
    """A ruleset's rulebook, in one language."""

    def __init__(self, game: Game, lang: str) -> None:
        self.game = game
        self.voice = Voice(lang)
        # Among equals the first wins: the leaflet's chapters, which players ask about most.
        first = [rule.id for chapter in ("restarts", "cards") for rule in CHAPTERS[chapter]]
        ids = dict.fromkeys([*(rule for rule in first if rule in game.rules), *rule_ids(game)])
        self.rules = [self._profile(rule) for rule in ids]
        self.spread = Counter(concept for rule in self.rules for concept in rule.stated | rule.cued)
        self.other_words = frozenset(word[1:] for word in self.spread if word.startswith("'"))

    def _profile(self, rule_id: str) -> Profile:
        rule = rulebook.rule(rule_id, self.game, self.voice)
        made = self.game.rules[rule_id]
        its_cues = parse_cues(made.cues or CUES.get(rule_id, ""))
        custom = rule.basis is Basis.CUSTOM
        # Our cues say all that a built-in rule's id and search words do.
        names = f". {rule.words}. {rule_id}" if custom or not its_cues else ""
        text = rule.statement + names
        # A user's rule may be in either language. Ours are written in the lexicon's own words.
        lang = language_of(text, self.voice.lang) if custom else self.voice.lang
        # A card's name is no slip for a word that looks like it.
        cards = {word for name in self.game.cards for word in fold(name).split("-")}
        stated = senses_of(read(text, lang, cards if custom else (), forgiving=custom))
        return Profile(rule_id, stated, its_cues, ranking.concepts_of(its_cues), custom)

    def read(self, question: str) -> list[Term]:
        """A question's concepts. A word that only a statement has counts as one."""
        question = question[:MAX_LINE]
        terms = read(question, language_of(question, self.voice.lang), self.other_words)
        cards = {term.concept for term in terms if "01l-card" in term.senses}
        if {"base", "played"} <= senses_of(terms):
            cards.add("base")
        if len(cards) > 1:
            terms.append(terms[-1]._replace(concept="several-cards", kind=Kind.ASPECT, words=""))
        return terms

    def ranked(self, terms: Sequence[Term]) -> list[RuleScore]:
        """The rules that share a topic with a question, best first."""
        asked = list({term.concept: self._weighed(term) for term in terms}.values())
        found = filter(None, (ranking.match(rule, asked) for rule in self.rules))
        return sorted(found, key=lambda match: -match.score)

    def answering(self, terms: Sequence[Term], of_cards: Sequence[str] = ()) -> SearchResult:
        """The rules to show for a question. `of_cards` are those of cards that it names."""
        matches = self.ranked(terms)
        found = self._by_cues(terms, matches, of_cards)
        if of_cards or any(rule not in CUES for rule in found.rules[:1]):
            return found  # the weights know nothing of a user's own rules
        scores = {match.rule: match.score for match in matches if match.rule in CUES}
        rule, chance = leaning.likeliest(terms, scores)
        if rule == leaning.NO_RULE:
            return found
        if not found.rules and chance < _LIKELY:
            return found._replace(nearest=[rule])
        rules = [*dict.fromkeys([rule, *found.rules])]
        return found._replace(rules=rules, fits=found.fits or chance >= _LIKELY)

    def _by_cues(
        self, terms: Sequence[Term], matches: Sequence[RuleScore], of_cards: Sequence[str]
    ) -> SearchResult:
        if not of_cards and self.beyond(terms, *matches[:1]):
            terms = self._without_asides(terms)
            matches = self.ranked(terms)
            if self.beyond(terms, *matches[:1]) or not (matches and matches[0].cued):
                unruled = next((term.words for term in terms if term.kind is Kind.UNRULED), "")
                nearest = [match.rule for match in matches[:1]]
                return SearchResult([], is_beyond=True, unruled=unruled, nearest=nearest)
        if not (rules := [*of_cards, *self._worth_showing(matches, terms)]):
            return SearchResult([], nearest=[match.rule for match in matches[:1]])
        return SearchResult(
            rules, bool(of_cards) or matches[0].cued or matches[0].touches >= _NEARLY_ALL
        )

    def _without_asides(self, terms: Sequence[Term]) -> Sequence[Term]:
        """The terms without those outside the rulebook, if they are only typos or background."""
        if any(term.kind is Kind.SUBJECT for term in terms):
            terms = [t for t in terms if t.kind is not Kind.BEYOND or len(t.words) > 2]
        last = leaning.asking_clause(terms)
        asides = {n for n in range(last) if self.beyond([t for t in terms if t.clause == n])}
        rest = [term for term in terms if term.clause not in asides]
        # What our sources leave out of play may be the point, unless the question stands alone.
        unruled = any(term.kind is Kind.UNRULED for term in terms)
        best = self.ranked([t for t in rest if not unruled or t.clause > max(asides, default=0)])
        return rest if best and best[0].cued and best[0].score >= _ENOUGH else terms

    def _worth_showing(self, matches: Sequence[RuleScore], terms: Sequence[Term]) -> list[str]:
        """The best rule and its close rivals; none, if even the best is beside the point."""
        if not matches:
            return []
        best = matches[0]
        changed = changed_rules(self.game)
        if (
            not any(term.kind is Kind.SUBJECT for term in terms)
            and best.score < _ENOUGH
            and best.touches < (_LEAST_TOUCHED if best.cued else _LEAST_TOUCHED_UNCUED)
        ):
            return []
        subjects = {term.concept for term in terms if term.kind is Kind.SUBJECT} & best.explains

        def belongs(match: RuleScore) -> bool:
            if match.cued and match.rule in changed:
                return match.score >= best.score * _COMPLEMENT
            if match.score >= best.score * _RIVAL:
                return True
            # A weaker rule must add something, and be on the same subject.
            adds = match.cued and not match.explains <= best.explains
            related = not subjects or not subjects.isdisjoint(match.explains)
            return adds and related and match.score >= best.score * _COMPLEMENT

        shown = [match for match in matches if belongs(match)]
        if self.game.is_guess(best.rule):  # the owner's own rule comes before our guess
            rivals = [match for match in shown if match.score >= best.score * _RIVAL]
            shown.sort(key=lambda match: match not in rivals or match.rule not in self.game.custom)
        return [match.rule for match in shown]

    def _weighed(self, term: Term) -> AskedConcept:
        rarity = 1 - log(max(self.spread[term.concept], 1), len(self.rules))
        weight = _WEIGHTS[term.kind] * (0.7 + 0.6 * rarity)
        return AskedConcept(term.concept, term.kind, senses_of([term]), weight)

    def beyond(self, terms: Sequence[Term], best: RuleScore | None = None) -> bool:
        """Whether a question is about something of which no rule speaks.

        Talk of the box or the weather is only small talk, beside a rule that answers well.
        """
        answered = best is not None and best.cued and best.score >= _ANSWERS_WELL
        kinds = (Kind.UNRULED,) if answered else _OUTSIDE
        topics = [Cue((senses_of([term]),)) for term in terms if term.kind in kinds]
        clauses = [
            senses_of(term for term in terms if term.clause == clause)
            for clause in {term.clause for term in terms}
        ]
        whole = senses_of(terms)
        topics += (c for c in parse_cues(BEYOND) if c.fits(whole) and any(map(c.fits, clauses)))
        stated = [rule.stated for rule in self.rules if rule.custom]
        # An owner's own sentence on the thing is worth showing, whatever is asked about it.
        worded = [rule.stated for rule in self.rules if rule.id in self.game.words]
        topics = [each for each in topics if all(map(each.wanted[0].isdisjoint, worded))]
        return any(not any(map(topic.fits, stated)) for topic in topics)


@lru_cache(maxsize=16)
def index(game: Game, lang: str) -> Index:
    return Index(game, lang)


def in_the_same_words(terms: Sequence[Term], game: Game) -> list[str]:
    """The owner's sentences that share a long word with a question, which our lexicon may lack."""
    stems = {fold(term.words)[:_STEM] for term in terms if len(term.words) >= _STEM}

    def shared(rule: str) -> int:
        return len(stems & {word[:_STEM] for word in re.findall(r"\w+", fold(game.words[rule]))})

    return sorted(filter(shared, game.words), key=shared, reverse=True)


def is_beyond(words: str, game: Game, lang: str = "en") -> bool:
    """Whether some words name a thing of which our sources are known to say nothing."""
    book = index(game, language_of(words[:MAX_LINE], lang))
    return book.beyond(book.read(words))


def find_rules(words: str, game: Game, lang: str = "en") -> list[str]:
    """The rule with this id, or else those that speak of all these words, the likeliest first."""
    if (wanted := words.strip().lower()) in rule_ids(game):
        return [wanted]
    book = index(game, language_of(words[:MAX_LINE], lang))
    terms = book.read(words)
    topics = {t.concept for t in terms if t.words and t.kind not in (Kind.GRAMMAR, Kind.QUESTION)}
    stating = [rule.id for rule in book.rules if topics and topics <= rule.stated]
    if book.beyond(terms):
        return stating
    ranked = [
        match.rule
        for match in book.ranked(terms)
        if match.rule in stating or (match.cued and topics <= match.explains)
    ]
    # A rule that is named after the words is about them; the others only mention them.
    named = [rule for rule in ranked if topics <= senses_of(read(rule, "en", forgiving=False))]
    return list(dict.fromkeys([*ranked[:1], *named, *ranked, *stating]))
