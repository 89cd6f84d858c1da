"""Reading a line word by word: forgiving about form, never about meaning."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import Any, Final, NamedTuple

from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import AmbiguousEntry, NotationError
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import fold
from calcio_zona.model.squares import Square
from calcio_zona.notation import vocabulary
from calcio_zona.notation.vocabulary import KICK, synonyms
from calcio_zona.sentences import notation_text

MAX_LINE: Final = 500
_PARTS: Final = ",_'\u2019\"\u201c\u201d>\u2192-"
# A signed number, a word, a lone sign, or any stray character. Hyphens inside words only join.
_TOKEN: Final = re.compile(rf"(?<!\w)-[0-9]+|\+[0-9]+|[^\W_]+|[+-](?![\w>])|[^\s{_PARTS}]")
_DASHES: Final = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_SUM: Final = re.compile(r"\b([0-9]+)\+(?=[0-9])")
_SQUARES: Final = re.compile(r"([a-z][0-9]{1,2})([a-z][0-9]{1,2})?")
_MARK: Final = re.compile(r"[0-9][a-z][0-9]")
_NUMBER: Final = re.compile(r"[+-]?[0-9]{1,3}")
_LEAST_LIKENESS: Final = 0.75
_COUNTS: Final = frozenset("123456789")
_SHORTEST_ABBREVIATION: Final = 3


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower() if text.isascii() else fold(text))


def typed_tokens(text: str) -> list[str]:
    """The tokens of typed text, where any dash is a hyphen, and the 4 of `3+4` has no sign."""
    return tokens(_SUM.sub(r"\1 + ", text.translate(_DASHES)))


class WordErrors(NamedTuple):
    """What to say when a kind of word is missing, and when another word stands in its place."""

    missing: Sentence
    unknown: Sentence


A_SIDE: Final = WordErrors(notation_text.NO_SIDE, notation_text.SIDE)
A_SIGN: Final = WordErrors(notation_text.NO_SIGN, notation_text.SIGN)
A_VERB: Final = WordErrors(notation_text.NO_VERB, notation_text.VERB)
A_CARD: Final = WordErrors(notation_text.NO_CARD, notation_text.CARD)
A_MARK: Final = WordErrors(notation_text.NO_MARK, notation_text.MARK)
A_RESTART: Final = WordErrors(notation_text.NO_RESTART, notation_text.RESTART)
A_CORRECTION: Final = WordErrors(notation_text.NO_CORRECTION, notation_text.CORRECTION)


class Phrases:
    """A table from phrases to their meanings. Synonyms are read, but never suggested."""

    def __init__(self, words: vocabulary.Spellings, what: WordErrors) -> None:
        self.what = what
        self.names = [name for names in words.values() for name in names]
        self.meanings = {
            tuple(tokens(name)): meaning for meaning, names in words.items() for name in names
        }
        self.synonyms = {
            tuple(tokens(name)): meaning for meaning in words for name in synonyms(meaning)
        }
        self.longest = max(map(len, self.meanings | self.synonyms))

    def meaning(self, words: list[str]) -> Any:
        """What exactly these words mean, or None."""
        return self.meanings.get(tuple(words), self.synonyms.get(tuple(words)))

    def read(self, text: str) -> Any:
        """The meaning of a whole text, such as an option's value."""
        words = WordStream(text)
        meaning = words.need(self)
        words.end()
        return meaning


class CardPhrases(Phrases):
    """The box's decks and cards: by name, or as printed, such as "Scatto +4"."""

    def __init__(self, game: Game) -> None:
        self.spelled = frozenset((*game.decks, *game.cards))
        words: vocabulary.Spellings = {deck: (deck,) for deck in game.decks}
        for name, card in game.cards.items():
            words[name] = (*vocabulary.CARDS.get(name, (name,)), f"{name} +{card.amount}")
        super().__init__(words, A_CARD)
        self.longest *= 2  # room for the punctuation that a ruleset drops from a name
        self._by_name = {tuple(tokens(name)): name for name in words}
        # A card that is really called "sprint-3" leaves "sprint" no synonym for scatto.
        starts = {name[:size] for name in self._by_name for size in range(len(name) + 1)}
        self.synonyms = {said: card for said, card in self.synonyms.items() if said not in starts}
        # "volo" is a card's own word, but the "shot" of "base-shot" is not.
        self._starts = []
        for name, card in game.cards.items():
            self._starts += [(fold(word), name) for word in words[name][:-1]]
            if card.deck != BASE:
                self._starts += [(last_word, name) for last_word in tokens(name)[-1:]]

    def meaning(self, words: list[str]) -> Any:
        if tuple(words) in self._by_name:
            return self._by_name[tuple(words)]
        # A ruleset keeps only the letters and digits of "Sprint (+3)".
        plain = tuple(word for each in words if (word := each.lstrip("+-")).isalnum())
        printed = super().meaning(words)
        named = self._by_name.get(plain)
        if printed and named and printed != named:
            raise AmbiguousEntry(
                notation_text.TWO_CARDS, word=" ".join(words), names=(printed, named)
            )
        return printed or named

    def abbreviated(self, word: str) -> list[str]:
        """Return the cards whose name, or whose last word, begins with `word`."""
        if len(word) < _SHORTEST_ABBREVIATION:
            return []
        return list(dict.fromkeys(name for start, name in self._starts if start.startswith(word)))

    def read(self, text: str) -> Any:
        return text if text in self.spelled else super().read(text)


SIDES: Final = Phrases(vocabulary.SIDES, A_SIDE)
SIGNS: Final = Phrases(vocabulary.SIGNS, A_SIGN)
VERBS: Final = Phrases({**vocabulary.VERBS, KICK: ()}, A_VERB)
CORRECTIONS: Final = Phrases(vocabulary.CORRECTIONS, A_CORRECTION)
RESTARTS: Final = Phrases(vocabulary.RESTARTS, A_RESTART)
CALLS: Final = Phrases(vocabulary.CALLS, A_RESTART)

card_phrases: Final = lru_cache(maxsize=64)(CardPhrases)


@lru_cache(maxsize=64)
def role_phrases(game: Game) -> Phrases:
    """The letters of the roles, by their names."""
    names = {k: (*role.name.texts, *vocabulary.ROLES.get(k, ())) for k, role in game.roles.items()}
    return Phrases(names, A_MARK)


def likeness(typed: str, word: str) -> float:
    """Return how alike two words are, from 0 to 1. It is 0 unless a typo could explain it."""
    from difflib import SequenceMatcher

    matcher = SequenceMatcher(a=word, b=typed)
    letters = matcher.quick_ratio()
    score = matcher.ratio() if letters >= _LEAST_LIKENESS else 0
    # Swapped letters, as in "edn", give a short word a low score, but are still a typo.
    return score if score >= _LEAST_LIKENESS or letters == 1 else 0


def is_square(word: str) -> bool:
    """Whether a token is a square, or two with nothing between them."""
    return _SQUARES.fullmatch(word) is not None


def is_mark(word: str) -> bool:
    return _MARK.fullmatch(word) is not None


class WordStream:
    """The words of a line, read from left to right.

    Its errors carry two facts for suggestions. `mended` is the line with the likeliest slip put
    right, and `rest` is any words that were left over.
    """

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LINE:
            raise NotationError(notation_text.LONG, most=MAX_LINE)
        self.text = text
        self.left = typed_tokens(text)
        self.read: list[str] = []

    @property
    def next(self) -> str:
        return self.left[0] if self.left else ""

    def advance(self, count: int = 1) -> None:
        self.read += self.left[:count]
        del self.left[:count]

    def skip(self, words: Container[str]) -> bool:
        found = bool(self.left) and self.next in words
        if found:
            self.advance()
        return found

    def skip_all(self, words: Container[str], *unless: Phrases) -> list[str]:
        """Pass over any of `words` and return them, but stop where one of the phrases begins."""
        start = len(self.read)
        while self.next in words and not any(map(self.size_of, unless)):
            # Before a number, `a` may be half a square, and `uno` a die.
            if self.next.isalpha() and "".join(self.left[1:2]).isdigit():
                break
            self.advance()
        return self.read[start:]

    def go_back(self, count: int) -> None:
        """Return to where only the first `count` words had been read."""
        self.left[:0] = self.read[count:]
        del self.read[count:]

    def size_of(self, phrases: Phrases, after: int = 0) -> int:
        """Return the length in words of the longest phrase next, skipping `after` words, or 0."""
        left = self.left[after:]
        sizes = range(min(phrases.longest, len(left)), 0, -1)
        return next((size for size in sizes if phrases.meaning(left[:size]) is not None), 0)

    def take(self, phrases: Phrases) -> Any:
        """The meaning of the longest phrase that comes next, or None."""
        size = self.size_of(phrases)
        meaning = phrases.meaning(self.left[:size]) if size else None
        self.advance(size)
        return meaning

    def need(self, phrases: Phrases) -> Any:
        self.skip_all(vocabulary.SMALL, phrases)
        meaning = self.take(phrases)
        if meaning is None:
            raise self.unknown(phrases.what, phrases.names)
        return meaning

    def unknown(self, what: WordErrors, names: list[str]) -> NotationError:
        """Return the error for next words that are none of `names`, suggesting the nearest."""
        word = self._next(what.missing)
        best = 0.0
        size = 1
        guess = None
        for count in range(1, min(len(self.left), 4) + 1):
            typed = "-".join(self.left[:count])[:60]
            for name in names:
                if (score := likeness(typed, fold(name))) > best:
                    best = score
                    size = count
                    guess = name
        word = " ".join(self.left[:size])
        mended = guess and self.mended(size, guess)
        return NotationError(what.unknown, word=word, guess=guess, mended=mended)

    def mended(self, count: int, *instead: str) -> str:
        """The line with other words in place of the next `count`."""
        return " ".join((*self.read, *instead, *self.left[count:]))

    def square(self) -> Square:
        self.skip_all(vocabulary.LINKS | vocabulary.SMALL)
        word = self._next(notation_text.NO_SQUARE)
        if (found := _SQUARES.fullmatch(word)) is None:
            joined = "".join(self.left[:2])
            turned = word[-1:] + word[:-1]
            mended = self.mended(2, joined) if is_square(joined) else self.mended(1, turned)
            raise NotationError(notation_text.SQUARE, word=word, mended=mended)
        self.left[:1] = filter(None, found.groups())
        return Square(self.word(notation_text.NO_SQUARE))

    def word(self, if_missing: Sentence) -> str:
        word = self._next(if_missing)
        self.advance()
        return word

    def number(self) -> int:
        word = self.word(notation_text.NO_NUMBER)
        if not _NUMBER.fullmatch(word):
            large = word.lstrip("+-").isdecimal() and word.isascii()
            raise NotationError(notation_text.LARGE if large else notation_text.NUMBER, word=word)
        return int(word)

    def as_typed(self) -> list[str]:
        """Return the rest of the line split at spaces only, or [] if a word is partly read."""
        typed = self.text.lower().split()
        count = len(self.left)
        start = len(typed)
        while start and (size := len(typed_tokens(typed[start - 1]))) <= count:
            count = count - size
            start = start - 1
        return [] if count else typed[start:]

    def spelled(self, game: Game) -> list[str]:
        """Take all that is left, if each word is a card or a deck as the ruleset spells it.

        Records are written in this way, and must read back even if two names could also be read as
        one.
        """
        typed = self.as_typed()
        if not typed or not card_phrases(game).spelled.issuperset(typed):
            return []
        self.advance(len(self.left))
        return typed

    def cards(self, game: Game) -> tuple[str, ...]:
        """All that is left, as cards or decks. `3 base` is three of them."""
        found = self.spelled(game)
        phrases = card_phrases(game)
        while self.left:
            card = self.take(phrases)
            count = 1
            if card is None and self.next in _COUNTS and self.left[1:]:
                count = self.number()
            found += [card or self.need(phrases)] * count
            if self.next not in phrases.spelled:
                self.skip(vocabulary.AND)
        return tuple(found)

    def end(self) -> None:
        if self.left:
            rest = " ".join(self.left)
            raise NotationError(
                notation_text.EXTRA, word=rest, mended=" ".join(self.read), rest=rest
            )

    def _next(self, if_missing: Sentence) -> str:
        if not self.left:
            raise NotationError(if_missing)
        return self.left[0]
