import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import run_state_machine_as_test

from calcio_zona import Ruleset
from calcio_zona.testing import (
    STARTS,
    MatchMachine,
    as_python,
    check_invariants,
    matches,
    rulesets,
    states,
)
from tests.scene import OPEN

STOPS = {
    "contrast": "card-window",
    "contrast-roll": "duel-roll",
    "contrast-result": "card-window",
    "shot": "card-window",
    "shot-roll": "duel-roll",
    "save-roll": "duel-roll",
    "shot-result": "card-window",
    "throw-in": "free-moves",
    "corner": "taker",
    "goal-kick": "before-roll",
}


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=10)
@given(data=st.data())
def test_a_state_starts_inside_its_stop(start, data):
    state = data.draw(states(start=start, max_steps=0))
    assert state.due == STOPS.get(start, "spend" if start.endswith("-play") else start)
    if start.startswith(("throw-in", "corner", "goal-kick")):
        assert state.restart == start.removesuffix("-play")
    if start.startswith(("contrast", "shot", "save")):
        assert state.duel.is_shot != start.startswith("contrast")
        assert state.duel.rolls.count(None) == (
            0 if "result" in start else 1 if "save" in start else 2
        )


def test_an_unknown_start_is_refused():
    with pytest.raises(ValueError, match="penalty-shootout"):
        find(matches(start="penalty-shootout"), bool)


@given(matches(rulesets()))
def test_a_match_prints_as_python_that_replays(match):
    names = {}
    exec(as_python(match), names)
    assert names["match"].state == match.state


def test_a_failure_shrinks_to_few_footballers_and_entries():
    patient = settings(max_examples=500)
    found = find(matches(), lambda match: match.state.restart == "corner", settings=patient)
    assert len(found.entries) <= 3 and [len(team) for team in found.state.teams] == [2, 2]


def test_a_ruleset_shrinks_to_the_one_change_that_matters():
    found = find(rulesets(), lambda ruleset: ruleset.contrast.diagonal)
    assert found == Ruleset(contrast={"diagonal": True})


def test_a_broken_invariant_is_named():
    with pytest.raises(AssertionError, match="points_and_limits_are_never_negative"):
        check_invariants(OPEN.state()._replace(points=-1))


def test_a_machine_reports_a_users_invariant_with_entries_that_replay():
    def nobody_runs(state):
        return not any(man.run for team in state.teams for man in team)

    class Static(MatchMachine):
        start = "spend"
        extra_invariants = (nobody_runs,)

    with pytest.raises(AssertionError, match="nobody_runs") as failure:
        run_state_machine_as_test(Static)
    script = next(note for note in failure.value.__notes__ if note.startswith("from calcio_zona"))
    names = {}
    exec(script, names)
    assert not nobody_runs(names["match"].state)
