"""The listed word that an unlisted one stands for.

The libraries are imported only when a word needs them, and only words with the same first letters
are stemmed: stemming the whole lexicon would double the time that a command takes.
"""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Final

_STEMMERS: Final = {"en": "english", "it": "italian"}
_SHARED_LETTERS: Final = 3
# How words are shortened in a text message: "ki", "langolo", "passin".
_SHORTHAND: Final = {
    "en": ((r"in$", "ing"),),
    "it": (
        (r"k(?=[ei])", "ch"),
        ("k", "c"),
        (r"^(?:(?:de|a|da|ne|su)ll|un|[lcd])(?=[aeiouh]\w)", ""),
    ),
}
_SPELT_BY_EAR: Final = 7  # from here on, the right consonants are enough
_LONG_WORD: Final = 9  # from here on, two slips are forgiven


@lru_cache(maxsize=4096)
def _stem(word: str, lang: str) -> str:
    import snowballstemmer

    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(snowballstemmer.stemmer(_STEMMERS[lang]).stemWord(word))


def written_out(word: str, lang: str) -> list[str]:
    """What a word might be short for."""
    return [re.sub(short, full, word) for short, full in _SHORTHAND[lang]]


def inflected(word: str, lang: str, listed: Collection[str]) -> str | None:
    """The listed word with the same stem that starts most like this one."""
    if len(word) <= _SHARED_LETTERS:
        return None
    stem = _stem(word, lang)
    opening = word[: max(_SHARED_LETTERS, len(stem) - 1)]
    kin = sorted(w for w in listed if w.startswith(opening) and _stem(w, lang) == stem)
    return _likest(word, kin) if kin else None


def _likest(word: str, kin: Collection[str]) -> str:
    from rapidfuzz.distance import Prefix

    return max(kin, key=lambda other: (Prefix.similarity(word, other), -len(other)))


def mistyped(word: str, listed: Collection[str], shortest: int = 4) -> str | None:
    """The listed word that is a slip of the finger away. The first letter is taken as meant."""
    if len(word) < shortest or not listed:
        return None
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # Among equals, the likeliest slips first: a double letter, then one that was dropped.
    letters = set(word)
    near = [other for other in listed if other[0] == word[0]]
    near.sort(key=lambda other: (set(other) != letters, -len(other), other))
    slips = 2 if len(word) >= _LONG_WORD else 1
    found = process.extractOne(word, near, scorer=OSA.distance, score_cutoff=slips)
    if found is None and len(word) >= _SPELT_BY_EAR:  # "diagnol", "goalkepr"
        alike = (other for other in near if _consonants(other) == _consonants(word))
        found = process.extractOne(word, list(alike), scorer=OSA.distance, score_cutoff=3)
    return found[0] if found else None


def _consonants(word: str) -> str:
    return word[0] + re.sub("[aeiou]", "", word[1:])
