"""Parting what a player typed into the question itself and the story that leads up to it."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Final, NamedTuple

from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.lexicon.terms import STOPS, Term

_JOINS: Final = ("and", "but", "so", "e", "ma", "pero", "quindi")
_OPENS_A_CLAUSE: Final = re.compile(
    "i|he|she|we|it|my|now|then|only|there|haven|has|wants?|can|may|could|do|does|is|am"
    "|io|lui|lei|ho|ha|mi|mi[oa]|non|ora|adesso|poi|solo|vuole|voglio|vorrei|posso|puo"
)
_AUXILIARIES: Final = ("do", "does", "is", "are", "am", "will")
# All that may follow a question without changing it, as in "right?" or "can't I?".
_TAG: Final = re.compile(
    r"(?:(?:right|correct|yes|yeah|please|thanks|no|giusto|vero|grazie|lol) ?)+"
    r"|(?:can|isn|doesn|don) ?t (?:i|he|it|we|they)"
)
_I: Final = re.compile(r"\b(?:i|io|ho|sto|avevo|gioco|vorrei|voglio|posso|potrei)\b")
_HE: Final = re.compile(r"\b(?:he|she|lui|lei|ha|sta|vuole|opponent|avversario)\b|^(?:ora )?puo\b")


class Clause(NamedTuple):
    typed: str  # its words, without case or accents
    terms: Sequence[Term]
    who: str = ""  # "me" or "him", if it is plain which coach the clause speaks of

    @property
    def is_of_the_game(self) -> bool:
        return any(term.kind in (Kind.SUBJECT, Kind.THING) for term in self.terms)

    @property
    def asks(self) -> bool:
        modal = any(t.kind is Kind.QUESTION or t.concept in ("may", "must") for t in self.terms)
        return modal or self.typed.partition(" ")[0] in _AUXILIARIES


class Told(NamedTuple):
    story: Sequence[Clause]
    question: Sequence[Clause]
    is_plain: bool = False  # it is one question, and nothing after it could turn it round

    def reaching_back(self) -> "Told | None":
        """Move the story's last clause into the question, for one such as "Can he do that?"."""
        last = next((each for each in reversed(self.story) if each.is_of_the_game), None)
        story = [each for each in self.story if each is not last]
        if last is None:
            return None
        # What one coach is doing is no part of what the other asks, unless it is to play a card.
        is_mixed = {"me", "him"} <= {each.who for each in (last, *self.question)}
        if is_mixed and not {"played", "card"} <= {term.concept for term in last.terms}:
            return None
        return Told(story, [last, *self.question], self.is_plain)


def told(typed: Sequence[str], terms: Sequence[Term]) -> Told:
    """The question is in the last sentence that has a question mark, from the clause that asks."""
    sentences = _sentences(typed, terms)
    marked = [n for n, (_, end) in enumerate(sentences) if end == "?"]
    marked = [n for n in marked if any(each.terms for each in sentences[n][0])] or marked
    if not sentences:
        return Told((), ())
    at = marked[-1] if marked else len(sentences) - 1
    clauses = [each for each in sentences[at][0] if not _TAG.fullmatch(each.typed)]
    asking = [n for n, each in enumerate(clauses) if each.asks and each.terms]
    first = asking[0] if asking else max(len(clauses) - 1, 0)
    before = [each for some, _ in sentences[:at] for each in some]
    after = [each for some, _ in sentences[at + 1 :] for each in some]
    question = clauses[first:]
    is_plain = bool(marked or asking) and len(marked) < 2 and all(each.terms for each in question)
    is_plain &= all(end != "?" or _TAG.fullmatch(c[0].typed) for c, end in sentences[at + 1 :])
    return Told([*before, *clauses[:first], *after], question, is_plain)


def _sentences(typed: Sequence[str], terms: Sequence[Term]) -> list[tuple[list[Clause], str]]:
    """Each sentence's clauses, and the stop that ends it."""
    sentences: list[tuple[list[Clause], str]] = []
    clauses: list[Clause] = []
    start = 0
    for place, word in enumerate([*typed, "."]):
        following = "".join(typed[place + 1 : place + 2])
        if word in STOPS or (word in _JOINS and _OPENS_A_CLAUSE.fullmatch(following)):
            if start < place:
                its = [term for term in terms if start <= term.place < place and term.words]
                clauses.append(_clause(" ".join(typed[start:place]), its, clauses[-1:]))
            start = place + 1
        if word in ".?!" and clauses:
            sentences.append((clauses, word))
            clauses = []
    return sentences


def _clause(typed: str, terms: Sequence[Term], last: Sequence[Clause]) -> Clause:
    # Italian "i" is an article, and "my" is followed by a footballer or else by a relative.
    mine = _I.search(typed) if any(t.concept in ("me", "may") for t in terms) else None
    his = _HE.search(typed)
    if re.match(r"(?:(?:can|may|could|is|puo) )?(?:il |la )?(?:my|mi[oa]) ", typed) and not mine:
        owned = (
            after
            for my, after in pairwise(terms)
            if my.concept == "my" and after.place == my.place + 1
        )
        is_mine = any("footballer" in term.senses for term in islice(owned, 1))
        return Clause(typed, terms, "me" if is_mine else "him")
    if mine or his:
        is_first = mine and (not his or mine.start() < his.start())
        return Clause(typed, terms, "me" if is_first else "him")
    carried_on = last and re.match("(?:now |then |only )?(?:haven|has|wants?|poi)\\b", typed)
    return Clause(typed, terms, last[0].who if carried_on else "")
