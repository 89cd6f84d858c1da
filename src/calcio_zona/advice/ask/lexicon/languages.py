"""The lexicon's phrases in one language, ready to be looked up."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise, product
from typing import Final, NamedTuple

from calcio_zona.advice.ask.lexicon import concepts, idle_words
from calcio_zona.advice.ask.lexicon.concepts import KINDS, Kind
from calcio_zona.model.plain_text import LANGUAGES, fold

# A short everyday word is one slip away from too many others: "love" is no typo of "lose".
_SHORTEST_MISTYPED: Final = {Kind.SUBJECT: 5, Kind.THING: 5, Kind.QUESTION: 5, Kind.ASPECT: 6}
_SHORTEST_OTHERWISE: Final = 7
_MOST_JOINING: Final = 3


class FoundPhrase(NamedTuple):
    """A phrase in a sentence."""

    concepts: str  # none, for a word that is of no help
    places: list[int]  # of its words


class Language:
    def __init__(self, lang: str) -> None:
        column = LANGUAGES.index(lang)
        self.lang = lang
        self.joining = frozenset(idle_words.JOINING[column].split())
        self.phrases: dict[tuple[str, ...], str] = {
            (word,): "" for word in idle_words.IDLE[column].split()
        }
        for phrase, meaning in concepts.notation_phrases(column):
            self.phrases[tuple(fold(phrase).split())] = meaning
        for phrase, meaning in concepts.own_phrases(column):
            choices = [word.split("|") for word in phrase.split()]
            self.phrases.update(dict.fromkeys(product(*choices), meaning))
        self.phrases.pop((), None)
        self.openings = {words[:n] for words in self.phrases for n in range(1, len(words))}
        self.words = {word for words in self.phrases for word in words}

    def longest(self, words: Sequence[str], start: int) -> FoundPhrase | None:
        """The longest phrase that starts here."""
        if (first := (words[start],)) not in self.openings:  # as for most words
            return FoundPhrase(self.phrases[first], [start]) if first in self.phrases else None
        found = self._going_on(words, start, (), [])
        return max(found, key=lambda each: (len(each.places), each.places), default=None)

    def _going_on(
        self, words: Sequence[str], place: int, phrase: tuple[str, ...], places: list[int]
    ) -> Iterator[FoundPhrase]:
        if place == len(words):
            return
        longer = (*phrase, words[place])
        if longer in self.phrases:
            yield FoundPhrase(self.phrases[longer], [*places, place])
        if longer in self.openings:
            yield from self._going_on(words, place + 1, longer, [*places, place])
        if phrase and words[place] in self.joining and place - places[-1] <= _MOST_JOINING:
            yield from self._going_on(words, place + 1, phrase, places)

    @cached_property
    def following(self) -> dict[str, set[str]]:
        """For a word in the name of a subject, the words that may come next."""
        following = defaultdict(set)
        for words, meaning in self.phrases.items():
            if KINDS.get(meaning) is Kind.SUBJECT:
                for one, other in pairwise(words):
                    following[one].add(other)
        return dict(following)

    def _kind(self, word: str) -> Kind | None:
        return KINDS.get(self.phrases.get((word,), "").partition(" ")[0])

    @cached_property
    def inflecting(self) -> list[str]:
        """The words that mean the same under any ending. Those of other topics are listed whole."""
        alone = (words[0] for words in self.phrases if len(words) == 1)
        fixed = (Kind.BEYOND, Kind.NUMBER)
        return [word for word in alone if self._kind(word) not in fixed]

    @cached_property
    def of_the_game(self) -> list[str]:
        return [word for word in self.inflecting if self._kind(word) in (Kind.SUBJECT, Kind.THING)]

    def mistypable(self, typed: str) -> Iterator[str]:
        """The listed words that `typed` could be a typo of. Short everyday words are left out."""
        for word in self.words:
            if word[0] == typed[0] and (kind := self._kind(word)) is not Kind.NUMBER:
                shortest = _SHORTEST_MISTYPED.get(kind or Kind.GRAMMAR, _SHORTEST_OTHERWISE)
                # The same letters in another order, or doubled, are a slip in any word.
                if len(word) >= shortest or set(word) == set(typed):
                    yield word


@cache
def languages(first: str) -> tuple[Language, ...]:
    """One language and then the other, since players mix them."""
    return tuple(map(_language, sorted(LANGUAGES, key=lambda each: each != first)))


_language: Final = cache(Language)
