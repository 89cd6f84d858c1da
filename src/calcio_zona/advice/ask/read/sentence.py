"""A question's concepts in order, to be looked at with their neighbours."""

from collections.abc import Iterator, Sequence
from typing import Final

from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.lexicon.reading import Term

_NOTHING: Final = Term("", Kind.GRAMMAR, "", -9)


class Sentence:
    """Concepts are named in one string, parted by spaces, and a narrower one counts too."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms = terms

    def __getitem__(self, at: int) -> Term:
        """The term at an index, or an empty one beyond either end."""
        return self.terms[at] if 0 <= at < len(self.terms) else _NOTHING

    def is_(self, at: int, concepts: str) -> bool:
        return not set(concepts.split()).isdisjoint(self[at].senses)

    def find(self, concepts: str) -> list[int]:
        return [at for at in range(len(self.terms)) if self.is_(at, concepts)]

    def has(self, concepts: str) -> bool:
        return bool(self.find(concepts))

    def one_of(self, concepts: str) -> str | None:
        """The only one of these concepts that is named."""
        named = {self[at].concept for at in self.find(concepts)}
        return named.pop() if len(named) == 1 else None

    def numbers(self) -> Iterator[tuple[int, int]]:
        """Each number's index, and its value."""
        return ((at, term.number) for at, term in enumerate(self.terms) if term.number is not None)

    def past(self, at: int, concepts: str, step: int = 1) -> int:
        """The next index, or with a step of -1 the last, that holds none of these concepts."""
        at += step
        while self.is_(at, concepts):
            at += step
        return at

    def touches_next(self, at: int) -> bool:
        """Whether no word stands between a term and the next."""
        return self[at + 1].place == self[at].place + len(self[at].words.split())

    def only(self, concepts: str) -> bool:
        """Whether it has no concepts but exactly these, and numbers."""
        allowed = concepts.split()
        return all(term.concept in allowed or term.number is not None for term in self.terms)

    def about(self, concepts: str) -> bool:
        """Whether it has no topic but these."""
        idle = (Kind.GRAMMAR, Kind.QUESTION, Kind.NUMBER)
        return all(self.is_(at, concepts) or t.kind in idle for at, t in enumerate(self.terms))
