from fractions import Fraction
from itertools import product

import pytest
from hypothesis import assume, example, given, settings

from calcio_zona import Contrast, apply, duel, odds, sketch
from calcio_zona.advice.odds import Odds
from calcio_zona.referee.what_if import differing
from calcio_zona.testing import states
from calcio_zona.text.voice import Voice
from tests.scene import CONTRAST, DUEL, SHOT, STRIKER, carrier_on


def beats(lead):
    """The chance that two dice plus `lead` are more than two dice, by counting."""
    return Fraction(
        sum(a + b + lead > c + d for a, b, c, d in product(range(1, 7), repeat=4)), 6**4
    )


def chances(scene):
    (prospect,) = Odds(scene.state(), Voice()).prospects
    return {f"{line.side} {line.card}" if line.card else "": line.chance for line in prospect.lines}


def test_a_shot():
    assert (
        chances(SHOT)
        == chances(STRIKER)
        == {
            "": beats(0),
            "home base-shot": beats(2),
            "away base-save": beats(-2),
            "away adrenalina": beats(-4),
        }
    )


def test_a_contrast():
    first = beats(0)
    assert chances(CONTRAST) == {
        "": first,
        "home base-contrast": beats(-2),
        "away base-contrast": beats(2),
        "away ricontrasta": first + (1 - first) * first,
        "home ricontrasta": first * beats(1),  # as the new carrier, away now wins a tie
    }
    assert chances(carrier_on("b8", "c8"))["away palla-fuori"] == 1


def test_only_cards_that_could_still_be_played_count():
    assert set(chances(SHOT.but(away_hand="adrenalina", home_played="scatto"))) == {
        "",
        "away adrenalina",
    }
    assert chances(SHOT.then("roll 9")) == {
        "": Fraction(26, 36),
        "away adrenalina": Fraction(6, 36),
    }


def test_an_open_goal_and_several_challengers():
    assert chances(STRIKER.but(away="2P2@g5")) == {"": 1}
    assert [p.lines[0].chance for p in Odds(DUEL.state(), Voice()).prospects] == [
        beats(-2),
        beats(0),
    ]


IN_THE_GOAL_MOUTH = sketch(home="4A2@g2", away="3D2@g1", ball="g1", turn="home", points=5)


@pytest.mark.slow
@settings(max_examples=8)
@given(states(start="contrast", max_steps=2) | states(start="shot", max_steps=2))
@example(apply(IN_THE_GOAL_MOUTH, Contrast("g2")))
def test_the_readings_that_change_the_odds_are_those_that_whole_trees_find(state):
    assume(duel(state))
    whole = differing(state.game, lambda game: [p.lines for p in odds(state._replace(game=game))])
    assert Odds(state, Voice()).differs_under == whole


def test_a_reading_that_changes_the_odds_is_named():
    assert "goal_mouth" in str(Odds(IN_THE_GOAL_MOUTH, Voice()).differs_under)
