"""What a program can get wrong, and what it may rely on."""

import pickle

import pytest

from calcio_zona import (
    Match,
    Move,
    NotationError,
    Ruleset,
    RulesetError,
    Side,
    Square,
    apply,
    check,
    correct,
    legal_actions,
    reach,
    run_length,
)
from calcio_zona.storage.formats import DEFAULTS, FORMAT
from tests.scene import OPEN, ROOT


def test_a_listing_pickles():
    listed = legal_actions(OPEN.state())
    assert pickle.loads(pickle.dumps(listed)) == list(listed)


@pytest.mark.parametrize("call", [apply, check, correct])
def test_words_are_not_an_action(call):
    with pytest.raises(TypeError, match="parse_entry"):
        call(OPEN.state(), "end")


def test_a_listing_vouches_only_for_its_own_state_and_actions():
    state, spent = OPEN.state(), OPEN.but(points=0).state()
    action = legal_actions(state)[0]
    for other, wrong in ((spent, action), (state, Move("g9", "g1")), (state, Move("g14", "g13"))):
        with pytest.raises(Exception, match=r"\[\w+\."):
            apply(other, wrong)


@pytest.mark.parametrize("place", [(40, 3), (26, 3), (-1, 3), (3, -1), (3, 100)])
def test_there_is_no_such_square(place):
    with pytest.raises(NotationError):
        Square.at(*place)


def test_sides_and_squares_equal_their_names():
    state = OPEN.state()
    assert (state.turn, state.ball, state.due) == ("home", "g9", "spend")
    assert state.turn != "away" and state.ball != "g10" and Side.AWAY == "away"
    assert "g23" in state.pitch.goals[Side.AWAY] and "*4A" in str(state)


def test_geometry():
    state = OPEN.but(away="3D2@g10").state()
    assert (run_length(state, "g9", "g11"), run_length(state, "a1", "a2")) == (4, None)
    assert list(reach(state, "g9", 1)) == ["g8", "f9", "h9"]


@pytest.mark.parametrize(
    "table",
    [{"shot": {"range": True}}, {"shot": {"range": False}}, {"pitch": {"files": 10**5000}}],
    ids=range(3),
)
def test_a_number_is_a_number(table):
    with pytest.raises(RulesetError):
        Ruleset(**table)


def test_the_last_format_has_todays_defaults():
    today = Ruleset().to_dict()
    for section, values in DEFAULTS[FORMAT].items():
        if section != "decks":  # a record always lists its cards
            assert values.items() <= today[section].items(), "a changed default needs a new format"


def test_a_format_1_record_is_played_by_its_own_rules_which_are_still_our_guesses():
    text = (ROOT / "tests/fixtures/format-1-long-volley.toml").read_text("utf-8")
    bare = Match.loads(text[: text.index("[ruleset.")] + "[ruleset]")
    assert bare.state.ruleset.shot.full_strength == 0 and bare.position["score"] == [1, 0]
    assert bare.state.game.custom == set()


def test_an_allowed_entry_replays_whatever_its_rule_turns_out_to_be(monkeypatch):
    monkeypatch.setattr(
        Ruleset().rules["ball.blocked"], "basis", Ruleset().rules["ball.line"].basis
    )
    assert Match.load(ROOT / "tests/fixtures/format-1-corrections.toml").position["score"] == [3, 1]
