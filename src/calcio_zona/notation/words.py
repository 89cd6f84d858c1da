"""Reading a line word by word: forgiving about form, never about meaning."""

import re
from functools import lru_cache
from typing import Any, Final

from calcio_zona.model.errors import NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import fold, nearest
from calcio_zona.model.squares import Square
from calcio_zona.notation import vocabulary

MAX_LINE: Final = 500
_PARTS: Final = ",_'\u2019\"\u201c\u201d>\u2192-"
# A signed number, a word, a lone sign, or any stray character. Hyphens inside words only join.
_TOKEN: Final = re.compile(rf"(?<!\w)-[0-9]+|\+[0-9]+|[^\W_]+|[+-](?![\w>])|[^\s{_PARTS}]")
_TWO_SQUARES: Final = re.compile(r"([a-z][0-9]{1,2})([a-z][0-9]{1,2})")
_NUMBER: Final = re.compile(r"[+-]?[0-9]{1,3}")


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower() if text.isascii() else fold(text))


class Phrases:
    """Meanings by the words that say them."""

    def __init__(self, words: vocabulary.Words, what: str) -> None:
        self.what = what
        self.names = [name for names in words.values() for name in names]
        self.meanings = {
            tuple(tokens(name)): meaning for meaning, names in words.items() for name in names
        }
        self.longest = max(map(len, self.meanings))

    def read(self, text: str) -> Any:
        """The meaning of a whole text, such as an option's value."""
        words = Words(text)
        meaning = words.need(self)
        words.end()
        return meaning


SIDES: Final = Phrases(vocabulary.SIDES, "side")
SIGNS: Final = Phrases(vocabulary.SIGNS, "sign")
VERBS: Final = Phrases(vocabulary.VERBS, "verb")
CORRECTIONS: Final = Phrases(vocabulary.CORRECTIONS, "correction")
RESTARTS: Final = Phrases(vocabulary.RESTARTS, "restart")


@lru_cache(maxsize=64)
def card_phrases(game: Game) -> Phrases:
    """The box's cards, also as printed ("Scatto +4"), and its decks."""
    words: vocabulary.Words = {deck: (deck,) for deck in game.decks}
    for name, card in game.cards.items():
        words[name] = (*vocabulary.CARDS.get(name, (name,)), f"{name} +{card.amount}")
    return Phrases(words, "card")


class Words:
    """The words of a line that are still to be read."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LINE:
            raise NotationError("notation/long", most=MAX_LINE)
        self.left = tokens(text)

    def skip(self, words: tuple[str, ...] | frozenset[str]) -> bool:
        found = bool(self.left) and self.left[0] in words
        if found:
            del self.left[0]
        return found

    def take(self, phrases: Phrases) -> Any:
        """The meaning of the longest phrase that comes next, or None."""
        for size in range(min(phrases.longest, len(self.left)), 0, -1):
            meaning = phrases.meanings.get(tuple(self.left[:size]))
            if meaning is not None:
                del self.left[:size]
                return meaning
        return None

    def need(self, phrases: Phrases) -> Any:
        meaning = self.take(phrases)
        if meaning is None:
            word = self._next(phrases.what)
            starts = ("-".join(self.left[:n]) for n in range(phrases.longest, 0, -1))
            guess = next(filter(None, (nearest(s, phrases.names) for s in starts)), None)
            raise NotationError(f"notation/{phrases.what}", word=word, guess=guess)
        return meaning

    def square(self) -> Square:
        self.skip(vocabulary.LINKS)
        if pair := _TWO_SQUARES.fullmatch(self._next("square")):
            self.left[:1] = pair.groups()
        return Square(self.left.pop(0))

    def word(self, what: str) -> str:
        self._next(what)
        return self.left.pop(0)

    def number(self) -> int:
        word = self.word("number")
        if not _NUMBER.fullmatch(word):
            raise NotationError("notation/number", word=word)
        return int(word)

    def cards(self, game: Game) -> tuple[str, ...]:
        """All that is left, as cards or decks."""
        found = []
        while self.left:
            found.append(self.need(card_phrases(game)))
            self.skip(("e", "and"))
        return tuple(found)

    def end(self) -> None:
        if self.left:
            raise NotationError("notation/extra", word=" ".join(self.left))

    def _next(self, what: str) -> str:
        if not self.left:
            raise NotationError(f"notation/no-{what}")
        return self.left[0]
