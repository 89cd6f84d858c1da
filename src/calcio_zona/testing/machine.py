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
from calcio_zona.testing.entries import corrections, nearly_legal_actions
from calcio_zona.testing.reaching import Rulesets


class MatchMachine(RuleBasedStateMachine):
    """A Hypothesis state machine that plays, tries illegal actions, undoes and replays.

    Subclass it, set any attributes, and let pytest find the subclass's `TestCase`. Hypothesis's own
    `@rule` and `@invariant` work in a subclass too.

    Attributes:
        ruleset: A ruleset, or a strategy for rulesets.
        extra_invariants: Your own functions from a state to a bool.
        start: One of `STARTS`; by default, any.
        with_corrections: Whether a referee steps in. That can break what play alone would keep.
        shrink: Whether Hypothesis shrinks a failure. Turn it on for a rule or invariant of your
            own.
        match: The match that is being played.

    Examples:
        >>> class LongShots(testing.MatchMachine):
        ...     ruleset = Ruleset(shot={"range": 9})
        >>> TestLongShots = LongShots.TestCase
    """

    ruleset: ClassVar[Rulesets] = DEFAULT
    extra_invariants: ClassVar[Sequence[Invariant]] = ()
    start: ClassVar[str | None] = None
    with_corrections: ClassVar[bool] = False
    # A failed check cuts its own match down, far sooner than Hypothesis would shrink the steps.
    shrink: ClassVar[bool] = False

    match: Match

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.TestCase = _test_case(cls)

    @property
    def state(self) -> State:
        """The match's present state."""
        return self.match.state

    @initialize(data=st.data(), seed=st.integers(0, 2**32))
    def begin(self, data: st.DataObject, seed: int) -> None:
        """Draw a ruleset, and bring a match to its start."""
        rules = self.ruleset if isinstance(self.ruleset, Ruleset) else data.draw(self.ruleset)
        claims.check_statements(rules.playable())
        self._inspector = Inspector(self.extra_invariants)
        self._pick = Random(seed).choice
        start = self.start or self._pick(STARTS)
        self.match = scenes.staged(self._inspector, rules, start, self._pick)

    @rule(count=st.integers(1, 3))
    def play(self, count: int) -> None:
        """Make and check a few legal entries."""
        scenes.play(self._inspector, self.match, self._pick, count)

    @rule(data=st.data())
    def try_nearly_legal(self, data: st.DataObject) -> None:
        """Try an action that may be illegal, and see that `check` and `apply` agree on it."""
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
        """Try a referee's correction."""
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
        """Take back an entry, and see that the earlier state returns."""
        before = self.match.history[-1].before
        self.match.undo()
        assert self.state == before

    @precondition(lambda self: len(self.match.history) > self._replayed + 3)
    @rule()
    def replay(self) -> None:
        """See that the match's record replays to the same position."""
        self._replayed = len(self.match.history)
        self._inspector.finish(self.match)

    _replayed = 0

    @invariant()
    def invariants_hold(self) -> None:
        """Check the invariants, which a subclass's own steps may have broken."""
        self._inspector.check(self.match, in_depth=False)

    def teardown(self) -> None:
        """Add the match's script to the report of a failure that has none."""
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
