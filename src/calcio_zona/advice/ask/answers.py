"""The answer to a question that needs no board."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

from calcio_zona.model.errors import MissingFact
from calcio_zona.model.events import Event, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Hook, Point
from calcio_zona.referee.certainty import least_certain
from calcio_zona.referee.rulings import Finding, note
from calcio_zona.referee.what_if import differing, turning_rules
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.text.voice import Voice

T = TypeVar("T")


class Decision(NamedTuple):
    """What a question comes to under one ruleset."""

    legal: bool
    said: Sequence[Event | Verdict]
    rules: tuple[str, ...]
    outcome: Mapping[str, Any] = {}  # as JSON; a switch "differs" if it changes this or `legal`
    steps: Sequence[Event] = ()  # a procedure; each step uses its rule
    assumed: Sequence[Event] = ()
    stated: tuple[str, ...] = ()  # the rules that the answer quotes
    open_at: tuple[tuple[Point, type | None], ...] = ()  # where a user's rule could change it
    withheld: bool = False  # one of them might, so there is no yes, no or number

    @classmethod
    def refused(cls, verdict: Verdict, assumed: Sequence[Event] = ()) -> "Decision":
        return cls(False, [verdict], verdict.rules, assumed=assumed)

    def saying(self, key: str, **facts: object) -> "Decision":
        """The same decision, in one other sentence."""
        return self._replace(said=[note(key, **facts)], steps=())


Question = Callable[[Game], Decision]


def _unless_overruled(question: Question, game: Game) -> Decision:
    """A user's rule can be asked only about a position. Better no answer than a wrong one."""
    decision = question(game)
    if decision.stated:  # it only quotes what was decided before
        return decision
    used = (*decision.rules, *(step.uses[0] for step in decision.steps))
    places = set(decision.open_at)

    def has_a_say(hook: Hook) -> bool:
        joins = any((hook.point, kind) in places for kind in hook.kinds or (None,))
        return joins or (hook.point is Point.ALLOWS and not set(used).isdisjoint(hook.others))

    theirs = tuple(
        rule.id
        for rule in game.ruleset.outside
        if (rule.id in used and rule.id in BUILT_IN) or any(map(has_a_say, rule.hooks))
    )
    if not theirs:
        return decision
    return Decision(True, [note("outside/has-a-say", rules=theirs)], theirs, withheld=True)


class Answer(Finding):
    """A question, answered under a ruleset, and compared with the other readings."""

    def __init__(self, question: Question, game: Game, voice: Voice) -> None:
        self.question: Question = partial(_unless_overruled, question)
        self.game, self.voice, self.decision = game, voice, self.question(game)
        self.legal, self.outcome = self.decision.legal, self.decision.outcome

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.decision.rules))

    @cached_property
    def differs_under(self) -> list[str]:
        return differing(self.game, self._outcome)

    @cached_property
    def turns_on(self) -> Sequence[str]:
        in_part = filter(self.game.is_partly_a_guess, self.decision.stated)
        return [*dict.fromkeys((*in_part, *turning_rules(self.game, self._outcome)))]

    def _outcome(self, game: Game) -> object:
        try:
            decision = self.question(game)
        except MissingFact:
            return ()  # under that value it turns on something that was not asked
        return decision.legal, decision.outcome

    @property
    def weakest(self) -> str:
        """The least certain rule that the answer hangs on, or quotes."""
        return least_certain(self.doubted, self.rules, [*self.decision.stated, *self.turns_on])

    @property
    def assumptions(self) -> Sequence[Event]:
        return self.decision.assumed

    @property
    def steps(self) -> list[dict[str, str]]:
        return [
            {
                "text": self.voice.tell(s),
                "rule": s.uses[0],
                "basis": str(self.game.basis(s.uses[0])),
            }
            for s in self.decision.steps
        ]

    def text(self, voice: Voice) -> str:
        return " ".join(map(voice.tell, self.decision.said))

    def to_dict(self) -> dict[str, Any]:
        steps = {"steps": self.steps} if self.steps else {}
        return super().to_dict() | {**self.outcome, **steps}


def needed(value: T | None, fact: str, choices: Sequence[str] = ()) -> T:
    """A fact that the answer turns on."""
    if value is None:
        raise MissingFact("ask/missing", option=fact, choices=choices)
    return value
