"""Invariants, and a state machine that plays matches against them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import ClassVar

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from calcio_zona import engine
from calcio_zona.engine.invariants import INVARIANTS, Invariant
from calcio_zona.engine.ruleset import DEFAULT
from calcio_zona.model.actions import Deal
from calcio_zona.model.errors import CalcioError, IllegalAction
from calcio_zona.model.state import OVER, State
from calcio_zona.referee.match import Match
from calcio_zona.testing.actions import actions, corrections, nearly_legal_actions
from calcio_zona.testing.reaching import Rulesets, matches
from calcio_zona.testing.replays import as_python


def check_invariants(state: State, extra: Iterable[Invariant] = ()) -> None:
    """Raise `AssertionError`, naming the first invariant that fails: ours, then any `extra`."""
    for holds in (*INVARIANTS, *extra):
        if not holds(state):
            raise AssertionError(f"{holds.__name__} does not hold in {state!r}")


class MatchMachine(RuleBasedStateMachine):
    """Plays, tries illegal actions and undoes. Subclass it, and run its `TestCase`.

    Hypothesis's own `@rule` and `@invariant` work too, with `self.match` and `self.state`.
    """

    ruleset: ClassVar[Rulesets] = DEFAULT  # one, or a strategy
    extra_invariants: ClassVar[Sequence[Invariant]] = ()
    start: ClassVar[str | None] = None  # one of `STARTS`
    with_corrections: ClassVar[bool] = False  # they can break what play alone would keep

    match: Match

    @property
    def state(self) -> State:
        return self.match.state

    @initialize(data=st.data())
    def begin(self, data: st.DataObject) -> None:
        self.match = data.draw(matches(self.ruleset, start=self.start, max_steps=0))

    @rule(data=st.data(), count=st.integers(1, 3))
    def play(self, data: st.DataObject, count: int) -> None:
        for _ in range(count):
            if self.state.due is not OVER:
                self.match.enter(data.draw(actions(self.state)))
                self.invariants_hold()

    @rule(data=st.data())
    def try_nearly_legal(self, data: st.DataObject) -> None:
        state = self.state
        action = data.draw(nearly_legal_actions(state))
        if engine.check(state, action):
            self.match.enter(action)
            return
        with suppress(IllegalAction):
            engine.apply(state, action)
            raise AssertionError(f"{action!r} is refused by check, but applies")
        if not isinstance(action, Deal):
            # The referee may find it a later stop; if not, nothing changes.
            try:
                self.match.enter(action)
            except CalcioError:
                assert self.state == state

    @precondition(lambda self: self.with_corrections)
    @rule(data=st.data())
    def correct(self, data: st.DataObject) -> None:
        state = self.state
        try:
            self.match.enter(data.draw(corrections(state)))
        except CalcioError:
            assert self.state == state

    @precondition(lambda self: self.match.history)
    @rule()
    def undo(self) -> None:
        before = self.match.history[-1].before
        self.match.undo()
        assert self.state == before

    @invariant()
    def invariants_hold(self) -> None:
        check_invariants(self.state, self.extra_invariants)

    def teardown(self) -> None:
        if hasattr(self, "match"):
            note(as_python(self.match))
