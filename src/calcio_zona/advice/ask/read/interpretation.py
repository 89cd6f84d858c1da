"""What a question in words was understood to ask."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from calcio_zona.advice.ask.decisions import Decision, TypedQuestion
from calcio_zona.model.errors import MissingFact
from calcio_zona.sentences import ask_text


class Interpretation(NamedTuple):
    """A typed question made from a question in words, and how to build the reply round it."""

    question: TypedQuestion | None = None  # None while a fact is missing
    is_complete: bool = False  # the question asks nothing else
    yes_if: Callable[[Decision], bool] | None = None  # for a question that wants a yes or a no
    comes_first: bool = False  # the result opens the reply, whatever else is asked
    missing: Sequence[str] = ()  # the facts to ask for
    rules: Sequence[str] = ()  # the rules to quote, if not just the one that decides
    search_picks_rule: bool = False  # the scene uses many rules, so the words choose among them


def yes_or_no(
    question: TypedQuestion, turned: bool = False, search_picks_rule: bool = True
) -> Interpretation:
    """A question for a yes or a no. Yes means that the scene is legal, or if `turned`, illegal."""
    return Interpretation(
        question, True, lambda it: it.legal != turned, search_picks_rule=search_picks_rule
    )


def in_every_case(decisions: Iterable[Decision]) -> Decision:
    """One answer, if it is the same whatever the question leaves unsaid."""
    every = list(decisions)
    if len({(each.legal, each.withheld) for each in every}) != 1:
        raise MissingFact(ask_text.NO_SCENE, option="", choices=())
    return every[0]
