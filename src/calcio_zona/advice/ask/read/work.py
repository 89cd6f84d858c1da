"""What can be made of the facts in a question."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from calcio_zona.advice.ask.answers import Decision, Question


class Work(NamedTuple):
    question: Question | None = None  # None while a fact is missing
    whole: bool = False  # the question asks nothing else
    yes_if: Callable[[Decision], bool] | None = None  # for a question that wants a yes or a no
    urgent: bool = False  # worth saying first, whatever else is asked
    missing: Sequence[str] = ()
    rules: Sequence[str] = ()  # to state, if not just the one that decides
    by_its_words: bool = False  # the scene uses many rules, so the words say which one answers


def is_legal(decision: Decision) -> bool:
    return decision.legal
