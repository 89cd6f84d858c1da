"""What can be made of the facts in a question."""

from collections.abc import Sequence
from typing import NamedTuple

from calcio_zona.advice.ask.answers import Question


class Work(NamedTuple):
    question: Question | None = None  # None while a fact is missing
    whole: bool = False  # the question asks nothing else
    yes_or_no: bool = False
    urgent: bool = False  # worth saying first, whatever else is asked
    missing: Sequence[str] = ()
    rules: Sequence[str] = ()  # to state, if not just the one that decides
