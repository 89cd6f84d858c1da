"""Verdicts and events, as data. Sentences are made from them at the edge.

Both are named by a `why`: a rule id, with `/detail` where one rule has several things to say.
"""

from collections.abc import Iterator, Mapping
from typing import Any, Final, NamedTuple

from calcio_zona.model.rule_ids import Basis


class Event(NamedTuple):
    """Something that happened, the other rules that it used, and the numbers involved."""

    why: str
    uses: tuple[str, ...]
    facts: Mapping[str, Any]

    @property
    def rule(self) -> str:
        return self.why.partition("/")[0]


class Verdict(NamedTuple):
    """Whether an action is legal; truthy when it is. A refusal names its rule and the numbers."""

    why: str = ""
    uses: tuple[str, ...] = ()
    facts: Mapping[str, Any] = {}
    firm: bool = False  # no position could follow, so not even `ref allow` lets it stand
    basis: Basis | None = None

    @property
    def legal(self) -> bool:
        return not self.why

    @property
    def rule(self) -> str | None:
        return self.why.partition("/")[0] or None

    def __bool__(self) -> bool:
        return self.legal

    def __repr__(self) -> str:
        return "<Verdict legal>" if self else f"<Verdict refused by {self.rule}>"


LEGAL: Final = Verdict()
Faults = Iterator[Verdict]
"""Every rule that an action breaks."""


def fault(why: str, /, *uses: str, **facts: Any) -> Verdict:
    return Verdict(why, uses, facts)


def firm(why: str, /, *uses: str, **facts: Any) -> Verdict:
    """A fault after which the action has no meaning."""
    return Verdict(why, uses, facts, True)
