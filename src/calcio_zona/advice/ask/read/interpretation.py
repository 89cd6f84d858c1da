"""What a question in words was understood to ask."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from calcio_zona.advice.consult.consultation import AskedTopic
from calcio_zona.advice.consult.decisions import TypedQuestion


class Interpretation(NamedTuple):
    """A topic and the facts that a question states, and how to build the reply round them."""

    topic: AskedTopic
    stated: Mapping[str, str] = {}
    is_complete: bool = False  # the question asks nothing else
    comes_first: bool = True  # the answer opens the reply, and does not follow the rules
    is_yes_or_no: bool = False
    rules: Sequence[str] = ()  # the rules to quote, if not just the one that decides

    @classmethod
    def of(cls, question: TypedQuestion, *rules: str, is_complete: bool = True) -> "Interpretation":
        """For a question that has given all its facts, such as a sum."""
        return cls(AskedTopic(lambda _, game: question(game)), {}, is_complete, rules=rules)
