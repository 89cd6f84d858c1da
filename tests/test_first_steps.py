"""What a Python programmer tries first."""

from collections import Counter
from random import Random

import pytest

import calcio_zona as cz
from calcio_zona import Match, apply, new_game, random_action


@pytest.mark.parametrize(
    ("act", "words"),
    [
        (cz.Move("g11", "g12"), "move g11 g12"),
        (cz.Roll.of(3, 4, sign=cz.Sign.PLUS), "roll 3 4 plus"),
        (cz.Play("scatto", "g9"), "play scatto g9"),
        (cz.Sub("g9", "4L2", ["base"] * 3), "sub g9 4L2 pay base base base"),
        (cz.End(), "end"),
        (cz.SetBall("g9"), "ref ball g9"),
        (cz.Allow(cz.Pass("h14")), "ref allow pass h14"),
        (cz.Deal("scatto"), "Deal(card='scatto')"),
        (cz.RollAgain("home"), "RollAgain(side=Side.HOME)"),
    ],
)
def test_an_action_prints_as_its_notation_if_it_has_one(act, words):
    assert str(act) == f"{act}" == words


def test_a_match_lists_its_actions_and_takes_each_as_it_prints():
    match = Match.new(position={"home": "1A2@a1", "ball": "n9", "points": 1, "home_hand": ""})
    assert {"move a1 b1", "move a1 a2", "end"} < {*map(str, match.legal_actions)}
    assert repr(match.legal_actions).endswith(", move a1 b1, move a1 a2, end>")
    for action in match.legal_actions:
        one, other = match.copy(), match.copy()
        assert one.enter(action) and other.enter(str(action)) and one.state == other.state


def test_words_are_not_quietly_missing_from_a_listing():
    with pytest.raises(TypeError, match="is not an action"):
        assert "done" in Match.new().legal_actions


def test_a_mark_is_made_from_its_name_as_a_square_is():
    assert (cz.Mark("4a2"), cz.Mark("4A2").speed) == (cz.Mark(4, "A", 2), 4)


def test_a_random_match_ends_and_follows_its_seed():
    def played(rng):
        state = new_game()
        while not state.result:
            state = apply(state, random_action(state, rng))
        return state

    end = played(Random(1))
    assert end == played(Random(1)) != played(Random(2))
    with pytest.raises(cz.IllegalAction, match="The match is over"):
        random_action(end)


def test_random_dice_come_with_their_true_chances():
    state, rng = apply(cz.sketch(home="4A2@g9", ball="g9"), cz.Done()), Random(0)
    totals = Counter(random_action(state, rng).total for _ in range(3600))
    assert 520 < totals[7] < 680 and 60 < totals[12] < 140  # six ways in 36, and one
