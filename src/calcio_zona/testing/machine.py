"""A state machine that plays matches, and holds them to every check."""

import sys
import unittest
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, ClassVar

from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from calcio_zona import engine
from calcio_zona.checks import claims, scenes
from calcio_zona.checks.cases import as_python
from calcio_zona.checks.faults import as_faults, briefly
from calcio_zona.checks.inspector import Inspector, Said
from calcio_zona.checks.staging import STARTS
from calcio_zona.engine.invariants import Invariant
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.actions import Deal
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.state import State
from calcio_zona.referee.match import Match
from calcio_zona.testing.actions import corrections, nearly_legal_actions
from calcio_zona.testing.reaching import Rulesets


class MatchMachine(RuleBasedStateMachine):
    """Plays, tries illegal actions, undoes and replays. Subclass it, and run its `TestCase`.

    Hypothesis's own `@rule` and `@invariant` work too, with `self.match` and `self.state`.
    """

    ruleset: ClassVar[Rulesets] = DEFAULT  # one, or a strategy
    extra_invariants: ClassVar[Sequence[Invariant]] = ()
    start: ClassVar[str | None] = None  # one of `STARTS`
    with_corrections: ClassVar[bool] = False  # they can break what play alone would keep
    # A failed check cuts its own match down, far sooner than Hypothesis would shrink the steps.
    shrink: ClassVar[bool] = False

    match: Match

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.TestCase = _test_case(cls)

    @property
    def state(self) -> State:
        return self.match.state

    @initialize(data=st.data(), seed=st.integers(0, 2**32))
    def begin(self, data: st.DataObject, seed: int) -> None:
        rules = self.ruleset if isinstance(self.ruleset, Ruleset) else data.draw(self.ruleset)
        claims.check_statements(rules.playable())
        self._inspector, self._pick = Inspector(self.extra_invariants), Random(seed).choice
        start = self.start or self._pick(STARTS)
        self.match = scenes.staged(self._inspector, rules, start, self._pick)

    @rule(count=st.integers(1, 3))
    def play(self, count: int) -> None:
        scenes.play(self._inspector, self.match, self._pick, count)

    @rule(data=st.data())
    def try_nearly_legal(self, data: st.DataObject) -> None:
        state = self.state
        action = data.draw(nearly_legal_actions(state))
        with self._inspector.reporting(self.match), as_faults():
            legal = engine.check(state, action)
        if legal:
            self._inspector.enter(self.match, action, must_stand=True)
            return
        with suppress(IllegalAction):
            engine.apply(state, action)
            raise AssertionError(f"{action!r} is refused by check, but applies")
        if not isinstance(action, Deal):
            self._try(action)  # the referee may find it a later stop

    @precondition(lambda self: self.with_corrections)
    @rule(data=st.data())
    def correct(self, data: st.DataObject) -> None:
        self._try(data.draw(corrections(self.state)))

    def _try(self, said: Said) -> None:
        state = self.state
        try:
            self._inspector.enter(self.match, said)
        except (IllegalAction, NotationError):
            assert self.state == state

    @precondition(lambda self: self.match.history)
    @rule()
    def undo(self) -> None:
        before = self.match.history[-1].before
        self.match.undo()
        assert self.state == before

    @precondition(lambda self: len(self.match.history) > self._replayed + 3)
    @rule()
    def replay(self) -> None:
        self._replayed = len(self.match.history)
        self._inspector.finish(self.match)

    _replayed = 0

    @invariant()
    def invariants_hold(self) -> None:
        """Our steps have seen to this already; a subclass's may not have."""
        self._inspector.check(self.match, in_depth=False)

    def teardown(self) -> None:
        if hasattr(self, "match") and not getattr(sys.exception(), "script", ""):
            note(as_python(self.match))


def _test_case(machine: type[MatchMachine]) -> Any:
    """As Hypothesis's own, but it stops at the first failure whatever its `settings`."""

    class TestCase(unittest.TestCase):
        settings = settings(deadline=None, suppress_health_check=list(HealthCheck))

        def runTest(self) -> None:
            slow = () if machine.shrink else (Phase.shrink, Phase.explain)
            phases = [phase for phase in self.settings.phases if phase not in slow]
            chosen = settings(self.settings, phases=phases, report_multiple_bugs=False)
            briefly(run_state_machine_as_test)(machine, settings=chosen)

    TestCase.__name__ = TestCase.__qualname__ = f"{machine.__name__}.TestCase"
    return TestCase
