"""Testing a variant and a rule of your own: `pytest examples/test_my_variant.py`."""

from pathlib import Path

from hypothesis import given, settings

from calcio_zona import Ruleset, Shoot, legal_actions, load_rules
from calcio_zona.testing import MatchMachine, check_rules, rulesets, states

OFFSIDE = load_rules(Path(__file__).with_name("offside.py"))
FIVE_A_SIDE = Ruleset(
    pitch={"files": 10, "ranks": 14, "flank": 2, "goal_zone": 4},
    squad={"starters": "2P2 3D2 4T1 4C2 4A2"},
    shot={"range": 5},
)
BRIEF = settings(max_examples=10, stateful_step_count=20, deadline=None)


def test_offside_in_five_a_side():
    check_rules(*OFFSIDE, ruleset=FIVE_A_SIDE, count=30)


class OffsideInAnyBox(MatchMachine):
    ruleset = rulesets(rules=OFFSIDE)


def never_more_than_five(state):
    return all(len(team) <= 5 for team in state.teams)


class FiveASide(MatchMachine):
    ruleset = FIVE_A_SIDE
    extra_invariants = (never_more_than_five,)


TestOffside, TestFiveASide = OffsideInAnyBox.TestCase, FiveASide.TestCase
TestOffside.settings = TestFiveASide.settings = BRIEF


@settings(max_examples=50, deadline=None)
@given(states(FIVE_A_SIDE, start="spend"))
def test_no_shot_is_longer_than_five(state):
    shots = [action for action in legal_actions(state) if isinstance(action, Shoot)]
    assert all(abs(shot.target.rank - state.ball.rank) <= 5 for shot in shots)
