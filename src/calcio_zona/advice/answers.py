"""The answer to a question that needs no board."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from calcio_zona.model.errors import MissingFact
from calcio_zona.model.events import Event, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.rule_ids import Basis
from calcio_zona.referee.rulings import Finding
from calcio_zona.referee.switches import differing
from calcio_zona.text.voice import Voice

T = TypeVar("T")


class Decision(NamedTuple):
    """What a question comes to under one ruleset."""

    legal: bool
    said: Sequence[Event | Verdict]
    rules: tuple[str, ...]
    outcome: Mapping[str, Any] = {}  # as JSON; a switch "differs" if it changes this or `legal`
    steps: Sequence[Event] = ()  # a procedure; each step's key starts with its rule
    assumed: Sequence[Event] = ()

    @classmethod
    def refused(cls, verdict: Verdict, assumed: Sequence[Event] = ()) -> "Decision":
        return cls(False, [verdict], (verdict.rule or "", *verdict.uses), assumed=assumed)


Question = Callable[[Game], Decision]


class Answer(Finding):
    """A question, answered under a ruleset, and compared with the other readings."""

    def __init__(self, question: Question, game: Game, voice: Voice) -> None:
        self.question, self.game, self.voice = question, game, voice
        self.decision = question(game)
        self.legal, self.outcome = self.decision.legal, self.decision.outcome

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.decision.rules))

    @cached_property
    def differs_under(self) -> list[str]:
        def outcome(game: Game) -> object:
            try:
                decision = self.question(game)
            except MissingFact:
                return None  # under that reading it turns on something that was not asked
            return decision.legal, decision.outcome

        return differing(self.game, outcome)

    @property
    def certainty(self) -> Basis:
        """The least certain basis that the answer hangs on."""
        return least_certain([self.basis, *(Basis(rule["basis"]) for rule in self.rests_on)])

    @property
    def assumptions(self) -> Sequence[Event]:
        return self.decision.assumed

    @property
    def steps(self) -> list[dict[str, str]]:
        return [
            {"text": self.voice.tell(s), "rule": s.rule, "basis": str(self.game.basis(s.rule))}
            for s in self.decision.steps
        ]

    def text(self, voice: Voice) -> str:
        return " ".join(map(voice.tell, self.decision.said))

    def to_dict(self) -> dict[str, Any]:
        steps = {"steps": self.steps} if self.steps else {}
        return super().to_dict() | {"certainty": str(self.certainty), **self.outcome, **steps}


def least_certain(bases: Iterable[Basis]) -> Basis:
    return max(bases, key=list(Basis).index)


def needed(value: T | None, fact: str, choices: Sequence[str] = ()) -> T:
    """A fact that the answer turns on."""
    if value is None:
        raise MissingFact("ask/missing", option=fact, choices=choices)
    return value
