"""A question's concepts in order, to be looked at with their neighbours."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Final

from calcio_zona.advice.ask.lexicon.concepts import CARDS_01L, Kind
from calcio_zona.advice.ask.lexicon.terms import STOPS, Term, tokens
from calcio_zona.model.game import Game

_NOTHING: Final = Term("", Kind.GRAMMAR, "", -9)


class QuestionTerms:
    """A question's terms, with the cards that it names.

    Methods take several concepts in one string, such as "shot save". A narrower concept counts too:
    "card" finds `scatto`.
    """

    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms = terms
        self.cards: dict[int, str] = {}  # by index, the ruleset's name for each card that is named

    @classmethod
    def of(cls, question: str, terms: Sequence[Term], game: Game) -> "QuestionTerms":
        """Build from a question's text.

        A card's name is read as that card, whatever else it may mean.
        """
        typed = tokens(question)
        own = dict[int, str]()
        for name in sorted(game.cards.keys() - CARDS_01L, key=len, reverse=True):
            wanted = tokens(name)
            for place in range(len(typed)):
                span = range(place, place + len(wanted))
                if typed[place : span.stop] == wanted and own.keys().isdisjoint(span):
                    own |= dict.fromkeys(span, "") | {place: name}
        clause = list(accumulate(word in STOPS for word in typed))
        named = (Term("card", Kind.THING, name, at, clause[at]) for at, name in own.items() if name)
        others = (term for term in terms if term.place not in own)
        words = cls(sorted((*others, *named), key=lambda term: term.place))
        by_effect = {card.effect: card.name for card in game.cards.values()}
        for at, term in enumerate(words.terms):
            if term.place in own:
                words.cards[at] = term.words
            elif term.concept in CARDS_01L and term.concept in by_effect:
                ours = term.concept in game.cards
                words.cards[at] = term.concept if ours else by_effect[term.concept]
        return words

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

    def is_qualified(self, concepts: str, by: str) -> bool:
        """Whether one of these concepts follows a word of `by`, as in "after his throw-in"."""
        return any(self.is_(self.past(at, "a my his", -1), by) for at in self.find(concepts))

    def touches_next(self, at: int) -> bool:
        """Whether no word stands between a term and the next."""
        return self[at + 1].place == self[at].place + len(self[at].words.split())

    def about(self, concepts: str) -> bool:
        """Whether the question has no topic but these concepts."""
        idle = (Kind.GRAMMAR, Kind.QUESTION, Kind.NUMBER)
        return all(self.is_(at, concepts) or t.kind in idle for at, t in enumerate(self.terms))
