"""Property-testing a variant of your own: `pytest examples/test_my_variant.py`."""

from hypothesis import given, settings

from calcio_zona import Ruleset, Shoot, legal_actions
from calcio_zona.testing import MatchMachine, states

FIVE_A_SIDE = Ruleset(
    pitch={"files": 10, "ranks": 14, "flank": 2, "goal_zone": 4},
    squad={"starters": "2P2 3D2 4T1 4C2 4A2"},
    shot={"range": 5},
)


def never_more_than_five(state):
    return all(len(team) <= 5 for team in state.teams)


class FiveASide(MatchMachine):
    ruleset = FIVE_A_SIDE
    extra_invariants = (never_more_than_five,)


TestFiveASide = FiveASide.TestCase
TestFiveASide.settings = settings(max_examples=20, stateful_step_count=20, deadline=None)


@settings(max_examples=50, deadline=None)
@given(states(FIVE_A_SIDE, start="spend"))
def test_no_shot_is_longer_than_five(state):
    shots = [action for action in legal_actions(state) if isinstance(action, Shoot)]
    assert all(abs(shot.target.rank - state.ball.rank) <= 5 for shot in shots)
