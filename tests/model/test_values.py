import pickle

import pytest

from calcio_zona import (
    CHANCE,
    End,
    IllegalAction,
    ImpossiblePosition,
    Mark,
    Move,
    NotationError,
    Pass,
    Play,
    Roll,
    Rule,
    Ruleset,
    Shoot,
    Side,
    Square,
    apply,
    check,
    new_game,
    sketch,
    to_act,
    within_card_limit,
)
from calcio_zona.model.length import Length
from tests.scene import OPEN


def test_values_read_well():
    assert repr(Move("g11", "g15")) == "Move(source=Square('g11'), target=Square('g15'))"
    assert (repr(Mark.parse("4a2")), repr(Side.HOME), repr(CHANCE)) == (
        "Mark.parse('4A2')",
        "Side.HOME",
        "CHANCE",
    )
    assert repr(OPEN.state()) == "<State 0-0, ball g9, 7 points, spend due from home>"
    assert repr(check(OPEN.state(), Pass("h11"))) == "<Verdict refused by ball.line>"
    assert f"{Square('G11'):>4} {Side('away'):>5}" == " g11  away"


def test_actions_are_equal_only_to_their_own_kind():
    assert Pass("g1") != Shoot("g1") and Roll.of(3, 4) == Roll(7)


def test_a_state_is_immutable_and_hashable():
    state = OPEN.state()
    assert len({state, OPEN.state(), apply(state, Pass("g10"))}) == 2
    assert (str(state.carrier), state.ruleset.pitch.files) == ("4A2@g9", 14)
    with pytest.raises(AttributeError):
        state.points = 12


def test_whoever_is_due_is_truthy():
    assert to_act(OPEN.state()) is Side.HOME and to_act(OPEN.state()) and to_act(new_game())


def test_errors_cross_a_process_boundary():
    for act in (lambda: apply(OPEN.state(), Move("g9", "g15")), lambda: Square("nowhere")):
        with pytest.raises((IllegalAction, NotationError)) as error:
            act()
        assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("6", "6 goals"),
        ("8 gol", "8 goals"),
        ("45", "45 minutes"),
        ("60min", "60 minutes"),
        ("90 Minuti", "90 minutes"),
    ],
)
def test_lengths(text, meant):
    assert str(Length.parse(text)) == meant


def test_a_side_given_as_text_is_never_taken_for_the_other():
    state = sketch(home="4A2@g19", ball="g19", points=7, home_played="base-move")
    assert [state.pitch.forward(side) for side in ("home", "away")] == [1, -1]
    assert [state.pitch.advance(side, state.ball) for side in ("home", "away")] == [19, 4]
    assert check(state, End(), "home") and not check(state, End(), "away")
    assert [within_card_limit(state, side, "scatto") for side in ("home", "away")] == [False, True]


def test_a_sketch_may_have_two_cards_played_where_a_rule_lifts_the_limit():
    played = {"home": "4A2@g9", "ball": "g9", "points": 7, "home_played": "scatto tiro-al-volo"}
    with pytest.raises(ImpossiblePosition):
        sketch(**played)
    any_number = Rule("card.any-number", "A coach may play any number of cards.")
    any_number.allows(Play, despite="card.one-per-turn")(lambda *_: True)
    state = sketch(**played, ruleset=Ruleset(rules=any_number))
    assert [card for _, card in state.this_turn.played] == ["scatto", "tiro-al-volo"]


def test_two_liberos_may_share_the_pitch_but_not_start_and_three_never():
    assert len(sketch(home="4L2@g9 3L3@h9").teams["home"]) == 3
    with pytest.raises(ImpossiblePosition, match="cannot both start"):
        new_game(home="2P2 4L2 3L3 5T1 5T1 4C2 4C2 4A2")
    with pytest.raises(ImpossiblePosition, match="at most two"):
        sketch(home="4L2@g9 3L3@h9 3L3@j9")
