"""Reading a question phrase by phrase, so as to know that none of it was passed over."""

import re
from typing import Final

from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.read.sentence import Sentence

# All that may follow a question without changing it, as in "right?", "can't I?" or "si può?".
_TAG: Final = re.compile(
    r"(?:(?:right|correct|yes|yeah|ok|please|thanks|no|giusto|vero|grazie|lol) ?)*"
    r"|(?:can|isn|doesn|don) ?t (?:i|he|it|we|they)"
)
# In "mi può giocare" the asker is not the one who plays.
_DONE_TO_ME: Final = re.compile(r"\b(?:mi|ci|me l[ao]) (?:si )?(?:puo|possono|potrebbe\w*)\b")
# Italian leaves the subject to the verb, and some words say more than their concept.
_IN_FULL: Final = (
    ("may", "posso|potrei", "may me"),
    ("carrier", "(?:ho|avevo) .*", "me carrier"),
    ("me", "we|us", "we"),
    ("apply", "vale|valgono", "is-valid"),
    ("shot", "shooter|tiratore", "striker"),
    ("over", "past|supera.*|oltrepassare", "past"),
)


class Unread:
    """A question's concepts, in one string. A card, or a deck, is `@` and its name.

    A pattern is a regular expression over whole concepts.
    """

    def __init__(self, words: Sentence) -> None:
        slight = (Kind.GRAMMAR, Kind.OTHER_WORD)
        said = [t.clause for t in words.terms if t.kind not in slight or t.concept == "may"]
        first, last = min(said, default=0), max(said, default=0)
        # Small talk may come first. Anything after the question could turn it round.
        kept = [at for at, t in enumerate(words.terms) if first <= t.clause <= last and t.words]
        turned = not all(_TAG.fullmatch(" ".join(each)) for each in words.clauses[last + 1 :])
        turned |= any(_DONE_TO_ME.search(" ".join(each)) for each in words.clauses)
        concepts = [self._concept(words, at) for at in kept if not words.is_(at, "a")]
        self.left = f" {' '.join(concepts)} {'?' * turned} "
        self._put(r"card (base|01l)|(base|01l) card", r"@\1\2")
        self._put(r"(?:card )?(@\S+)(?: card)?", r"\1")

    @staticmethod
    def _concept(words: Sentence, at: int) -> str:
        if at in words.cards:
            return f"@{words.cards[at]}"
        term = words[at]
        fuller = (to for c, w, to in _IN_FULL if c == term.concept and re.fullmatch(w, term.words))
        return next(fuller, term.concept)

    def _put(self, pattern: str, instead: str) -> None:
        self.left = re.sub(f"(?<= )(?:{pattern})(?= )", instead, self.left)

    def has(self, pattern: str) -> re.Match[str] | None:
        return re.search(f"(?<= )(?:{pattern})(?= )", self.left)

    def take(self, pattern: str) -> re.Match[str] | None:
        """Read the first phrase that fits."""
        if found := self.has(pattern):
            self.left = f"{self.left[: found.start()]}_{self.left[found.end() :]}"
        return found

    def which(self, patterns: dict[str, str]) -> str | None:
        """Read the first of these that it has. Any other stays unread."""
        return next((name for name, pattern in patterns.items() if self.take(pattern)), None)

    def is_read(self, but: str) -> bool:
        """Whether nothing is left but these concepts."""
        return set(self.left.split()) <= {"_", *but.split()}
