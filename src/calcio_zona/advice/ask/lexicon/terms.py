"""Reading a sentence as the game's concepts, through inflections and typos."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from calcio_zona.advice.ask.lexicon import spelling
from calcio_zona.advice.ask.lexicon.concepts import KINDS, WIDER, Kind
from calcio_zona.advice.ask.lexicon.languages import FoundPhrase, Language, languages
from calcio_zona.model.plain_text import fold

_DASH: Final = re.compile(r"(?<=[a-z]{3}) -+ (?=[a-z])|[\u2013\u2014](?= ?[a-z])")
_SCORE_LINE: Final = re.compile(r"(?<=[0-9])-(?=[0-9])")
_WORD: Final = re.compile(
    r"""
    \+\ ?/\ ?-                          # the sign die
    | (?<![0-9])(?<![0-9]\ )\+[0-9]+    # a bonus, but not the second of "3 +4"
    | [0-9]+\.[0-9]+ | (?<!\S)-[0-9]+   # a decimal or a negative, which is no roll or distance
    | [^\W_]+
    | \+ | (?<![\w-])-(?![\w-])
    | [.,;:!?]
    """,
    re.VERBOSE,
)
STOPS: Final = frozenset(".,;:!?")
_MARK: Final = re.compile(r"[1-9][pdtcal][0-9]")
_NUMBER: Final = re.compile(r"\+?([0-9]{1,3})(?:st|nd|rd|th|a|o|s)?")
# At the start of a sentence a capital says less, so there a verb must follow.
_NAME: Final = re.compile(
    r"(?<=[a-z,] )[A-Z][a-zà-ù]{2,}\b|\b[A-Z][a-z]{2,}(?= (?:ha|mi|vuole|has|got|wants|\w+ed)\b)"
)
_SIGNS: Final = {"+": "plus", "-": "minus"}


class Term(NamedTuple):
    """One concept in a sentence. A word outside the lexicon is a concept of its own."""

    concept: str
    kind: Kind
    words: str  # as they were typed
    place: int  # of the first of them, counted in words and stops
    clause: int = 0  # how many stops come before it

    @property
    def senses(self) -> tuple[str, ...]:
        """The concept, and those that it falls under."""
        return (self.concept, *WIDER.get(self.concept, ()))

    @property
    def number(self) -> int | None:
        return int(self.concept) if self.kind is Kind.NUMBER else None


def tokens(text: str) -> list[str]:
    """A text's words and punctuation marks, without case or accents."""
    plain = text.lower() if text.isascii() else fold(text.replace("\u2212", "-"))
    return _WORD.findall(_DASH.sub(",", _SCORE_LINE.sub(" to ", plain)))


def words_of(text: str) -> list[str]:
    """A text's words, without case, accents or punctuation."""
    return [token for token in tokens(text) if token not in STOPS]


def language_of(text: str, usual: str) -> str:
    """The language that a text is plainly in, or else the usual one."""
    ours, theirs = languages(usual)
    words = [word for word in words_of(text) if len(word) > 1]
    for_ours = sum(word in ours.words and word not in theirs.words for word in words)
    for_theirs = sum(word in theirs.words and word not in ours.words for word in words)
    return theirs.lang if for_theirs > 2 * for_ours else usual


def read(text: str, lang: str, also: Collection[str] = (), *, forgiving: bool = True) -> list[Term]:
    """The concepts of a text, in order.

    When `forgiving`, a word that is not listed is taken for the listed word, or the one in `also`,
    of which it is an inflection or a typo.
    """
    both = languages(lang)
    typed = tokens(text)
    words = typed
    if forgiving:
        words = [_respelt(word, last, both, also) for last, word in pairwise(["", *typed])]
    terms: list[Term] = []
    done: list[int] = []  # the places of the last phrase of several words
    clause = 0
    for place, word in enumerate(words):
        clause += word in STOPS
        if place in done or word in STOPS:
            continue
        # A word that was stepped over inside a phrase cannot start another.
        found = _phrase_at(words[: place + 1] if done and place < done[-1] else words, place, both)
        if found is None and forgiving and word not in also:
            found = _as_inflection(word, place, both[0])
        if found is None:
            terms += (Term(*each, typed[place], place, clause) for each in _unlisted(word))
            continue
        if len(found.places) > 1:
            done = found.places
        if not found.concepts:
            continue
        said = " ".join(typed[place : found.places[-1] + 1])
        terms += (Term(each, KINDS[each], said, place, clause) for each in found.concepts.split())
    return terms


def without_names(text: str, lang: str, also: Collection[str]) -> str:
    """Replace each person's name with a pronoun, so that Carla is not read as a typo of "carta"."""

    def pronoun(name: re.Match[str]) -> str:
        exact, nearest = (read(name[0], lang, also, forgiving=each) for each in (False, True))
        is_name = [term.kind for term in exact] == [Kind.OTHER_WORD] and fold(name[0]) not in also
        is_name &= not text.istitle() and all(term.kind is not Kind.SUBJECT for term in nearest)
        return ("lui" if lang == "it" else "he") if is_name else name[0]

    return _NAME.sub(pronoun, text)


def _phrase_at(words: Sequence[str], start: int, both: Sequence[Language]) -> FoundPhrase | None:
    def longest(place: int) -> FoundPhrase | None:
        # A longer phrase of the other language wins: "palla fuori" in an English question.
        ours = both[0].longest(words, place)
        theirs = both[1].longest(words, place)
        return theirs if theirs and len(theirs.places) > len(ours.places if ours else ()) else ours

    found = longest(start)
    if found is None or len(found.places) != 2:
        return found
    # Two phrases may want the same word: "a goal kick" is not about "a goal". The first gives
    # way if it starts with a slight word, or if the second names a subject.
    alone = both[0].phrases.get((words[start],))
    rival = longest(found.places[1])
    if alone is None or rival is None or len(rival.places) == 1:
        return found
    slight = KINDS.get(alone, Kind.GRAMMAR) is Kind.GRAMMAR
    outranked = KINDS.get(rival.concepts) is Kind.SUBJECT is not KINDS.get(found.concepts)
    return FoundPhrase(alone, [start]) if slight or outranked else found


def _as_inflection(word: str, place: int, ours: Language) -> FoundPhrase | None:
    """Read a word as an inflection, if the lexicon has it only inside phrases that do not fit."""
    kin = spelling.inflected(word, ours.lang, ours.inflecting) if word in ours.words else None
    return None if kin is None else FoundPhrase(ours.phrases[kin,], [place])


def _respelt(word: str, last: str, both: Sequence[Language], also: Collection[str]) -> str:
    if not word.isalpha() or word in also or any(word in each.words for each in both):
        return word
    ours, theirs = both
    return (
        next((plain for plain in spelling.written_out(word, ours.lang) if plain in ours.words), "")
        or spelling.mistyped(word, ours.following.get(last, ()), shortest=3)
        or spelling.inflected(word, ours.lang, ours.inflecting)
        or spelling.inflected(word, ours.lang, also)
        or spelling.mistyped(word, [*ours.mistypable(word), *also])
        or spelling.inflected(word, theirs.lang, theirs.of_the_game)
        or word
    )


def _unlisted(word: str) -> Iterator[tuple[str, Kind]]:
    if _MARK.fullmatch(word):
        yield "mark", Kind.THING
        yield "libero" if "l" in word else "footballer", Kind.THING
    elif number := _NUMBER.fullmatch(word):
        yield str(int(number[1])), Kind.NUMBER
    elif word[0] in _SIGNS and not word[-1].isdigit():
        yield _SIGNS.get(word, "sign"), Kind.THING
    else:
        yield f"'{word}", Kind.OTHER_WORD
