"""What a question in words was understood to ask."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from calcio_zona.advice.ask.answers import Decision, Question
from calcio_zona.model.errors import MissingFact
from calcio_zona.sentences import ask_text


class Work(NamedTuple):
    question: Question | None = None  # None while a fact is missing
    whole: bool = False  # the question asks nothing else
    yes_if: Callable[[Decision], bool] | None = None  # for a question that wants a yes or a no
    urgent: bool = False  # worth saying first, whatever else is asked
    missing: Sequence[str] = ()
    rules: Sequence[str] = ()  # to state, if not just the one that decides
    by_its_words: bool = False  # the scene uses many rules, so the words say which one answers


def verdict(question: Question, turned: bool = False, by_its_words: bool = True) -> Work:
    """A question for a yes or a no. Yes means that the scene is legal, or if `turned`, illegal."""
    return Work(question, True, lambda it: it.legal != turned, by_its_words=by_its_words)


def in_every_case(decisions: Iterable[Decision]) -> Decision:
    """One answer, if it is the same whatever the question leaves unsaid."""
    every = list(decisions)
    if len({(each.legal, each.withheld) for each in every}) != 1:
        raise MissingFact(ask_text.NO_SCENE, option="", choices=())
    return every[0]
