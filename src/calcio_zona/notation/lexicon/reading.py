"""Reading a sentence as the game's concepts, through inflections and typos."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import product
from typing import Final, NamedTuple

from calcio_zona.model.plain_text import LANGUAGES, fold
from calcio_zona.notation.lexicon import concepts, plain_words, spelling
from calcio_zona.notation.lexicon.concepts import KINDS, WIDER, Kind

# The sign die's two faces, a number that is added, a word or a decimal, or a sign by itself.
_WORD: Final = re.compile(
    r"\+ ?/ ?-|(?<![0-9])(?<![0-9] )\+[0-9]+|[0-9]+\.[0-9]+|[^\W_]+|\+|(?<![\w-])-(?![\w-])"
)
_MARK: Final = re.compile(r"[1-9][pdtcal][0-9]")
_NUMBER: Final = re.compile(r"\+?[0-9]{1,3}")
_ORDINAL: Final = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th|a|o)")
_SIGNS: Final = {"+": "plus", "-": "minus"}


class Term(NamedTuple):
    """One concept in a sentence. A word outside the lexicon is a concept of its own."""

    concept: str
    kind: Kind
    words: str  # as they were typed
    place: int  # of the first of them, counted in words

    @property
    def senses(self) -> tuple[str, ...]:
        """The concept, and those that it falls under."""
        return (self.concept, *WIDER.get(self.concept, ()))

    @property
    def number(self) -> int | None:
        return int(self.concept) if self.kind is Kind.NUMBER else None


class Found(NamedTuple):
    """A phrase in a sentence."""

    concepts: str
    places: list[int]  # of its words


class Language:
    """The phrases of one language."""

    def __init__(self, lang: str) -> None:
        column = LANGUAGES.index(lang)
        self.lang = lang
        self.joining = frozenset(plain_words.JOINING[column].split())
        self.phrases: dict[tuple[str, ...], str] = {
            (word,): "" for word in plain_words.FILLER[column].split()
        }
        for phrase, meaning in concepts.notation_phrases(column):
            self.phrases[tuple(fold(phrase).split())] = meaning
        for phrase, meaning in concepts.own_phrases(column):
            for words in product(*(choices.split("|") for choices in phrase.split())):
                self.phrases[words] = meaning
        self.phrases.pop((), None)
        self.openings = {words[:n] for words in self.phrases for n in range(1, len(words))}
        self.words = {word for words in self.phrases for word in words}

    def longest(self, words: Sequence[str], start: int) -> Found | None:
        """The longest phrase that starts here."""
        found = None
        phrase: tuple[str, ...] = ()
        places: list[int] = []
        for place in range(start, len(words)):
            longer = (*phrase, words[place])
            if longer in self.phrases or longer in self.openings:
                phrase, places = longer, [*places, place]
                if phrase in self.phrases:
                    found = Found(self.phrases[phrase], places)
                if phrase not in self.openings:
                    break
            elif not phrase or words[place] not in self.joining:
                break
        return found


@cache
def language(lang: str) -> Language:
    return Language(lang)


def _languages(lang: str) -> list[Language]:
    """One language and then the other, since players mix them."""
    return [language(each) for each in sorted(LANGUAGES, key=lambda each: each != lang)]


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower() if text.isascii() else fold(text.replace("\u2212", "-")))


def language_of(text: str, usual: str) -> str:
    """The language that a text is plainly in, or else the usual one."""
    ours, theirs = _languages(usual)
    words = [word for word in words_of(text) if len(word) > 1]
    for_ours = sum(word in ours.words and word not in theirs.words for word in words)
    for_theirs = sum(word in theirs.words and word not in ours.words for word in words)
    return theirs.lang if for_theirs > 2 * for_ours else usual


def read(text: str, lang: str, also: Collection[str] = (), *, forgiving: bool = True) -> list[Term]:
    """The concepts of a text, in order.

    When `forgiving`, a word that is not listed is taken for the listed word, or the one in `also`,
    of which it is an inflection or a typo.
    """
    languages, typed = _languages(lang), words_of(text)
    words = [_respelt(word, languages, also) for word in typed] if forgiving else typed
    terms: list[Term] = []
    done: set[int] = set()
    for place, word in enumerate(words):
        if place in done:
            continue
        match = _phrase_at(words, place, languages)
        if match is None and forgiving and word not in also:
            match = _as_inflection(word, place, languages[0])
        if match is None:
            terms += _unlisted(word, typed[place], place)
            continue
        meaning, places = match
        done.update(places)
        said = " ".join(typed[place : places[-1] + 1])
        terms += (Term(concept, KINDS[concept], said, place) for concept in meaning.split())
    return terms


def _phrase_at(words: Sequence[str], start: int, languages: Sequence[Language]) -> Found | None:
    def longest(place: int) -> Found | None:
        # A longer phrase of the other language wins: "palla fuori" in an English question.
        found = filter(None, (each.longest(words, place) for each in languages))
        return max(found, key=lambda each: len(each.places), default=None)

    found = longest(start)
    if found is None or len(found.places) != 2:
        return found
    # A phrase that starts with a slight word gives way: "a goal kick" is not about "a goal".
    alone, rival = languages[0].phrases.get((words[start],)), longest(found.places[1])
    slight = alone == "" or KINDS.get(alone or "") is Kind.GRAMMAR
    return Found(alone or "", [start]) if slight and rival and len(rival.places) > 1 else found


def _as_inflection(word: str, place: int, ours: Language) -> Found | None:
    """For a word that is listed only within phrases, none of which it completes here."""
    if word not in ours.words:
        return None
    kin = spelling.inflected(word, ours.lang, [one for one, *more in ours.phrases if not more])
    return None if kin is None else Found(ours.phrases[kin,], [place])


def _respelt(word: str, languages: Sequence[Language], also: Collection[str]) -> str:
    if not word.isalpha() or word in also or any(word in each.words for each in languages):
        return word
    ours, theirs = languages
    return (
        spelling.inflected(word, ours.lang, ours.words)
        or spelling.inflected(word, ours.lang, also)
        or spelling.mistyped(word, [*ours.words, *also])
        or spelling.inflected(word, theirs.lang, theirs.words)
        or word
    )


def _unlisted(word: str, typed: str, place: int) -> Iterator[Term]:
    if _NUMBER.fullmatch(word):
        yield Term(str(int(word)), Kind.NUMBER, typed, place)
    elif ordinal := _ORDINAL.fullmatch(word):
        yield Term(str(int(ordinal[1])), Kind.NUMBER, typed, place)
    elif _MARK.fullmatch(word):
        yield Term("mark", Kind.THING, typed, place)
        yield Term("libero" if "l" in word else "footballer", Kind.THING, typed, place)
    elif word[0] in _SIGNS:
        yield Term(_SIGNS.get(word, "sign"), Kind.THING, typed, place)
    else:
        yield Term(f"'{word}", Kind.OTHER_WORD, typed, place)
