"""The bots find the use of a card that a user's rule brings, and keep it when it has none."""

from random import Random

import pytest

from calcio_zona import (
    Contrast,
    Play,
    Rule,
    Ruleset,
    SetPoints,
    Stop,
    apply,
    duel,
    load_rules,
    sketch,
    view,
)
from calcio_zona.bots import GreedyBot, SearchBot
from calcio_zona.simulation import Contender, Study, simulate
from tests.scene import ROOT

cards = Rule("card.tests", "Shoulder adds a die; tailwind and second-wind add points; dud nothing.")
cards.effect("shoulder", during="contrast", by="defender", deck="03l", copies=4)
cards.effect("stumble", during="contrast", by="defender", deck="03l", copies=1)
for name in ("tailwind", "second-wind", "dud"):
    cards.effect(name, during="turn", deck="03l", copies=1)


@cards.dice
def more_or_fewer(state, throw):
    played = duel(state).cards
    change = ((state.asked, "shoulder") in played) - ((state.asked, "stumble") in played)
    return throw._replace(dice=throw.dice + change)


@cards.points
def with_the_wind(state, points):
    return points + 4 * state.in_force("tailwind")


@cards.follows(Play)
def at_once(before, side, play, after):
    if play.card == "second-wind" and after.points is not None:
        yield SetPoints(after.points + 3)


RULESET = Ruleset().with_rules(cards, *load_rules(ROOT / "examples/lob.py"))
bots = pytest.mark.parametrize("bot", [GreedyBot, SearchBot])


def played(bot, state):
    """The cards that it plays before the dice are due, or its turn is over."""
    bot, side, found = bot(), state.asked, []
    while state.asked is side and state.due in (Stop.BEFORE_ROLL, Stop.SPEND, Stop.WINDOW):
        action = bot.choose(view(state, side), Random(0))
        found += [action.card] if isinstance(action, Play) else []
        state = apply(state, action)
    return found


def holding(hand, ruleset=RULESET, **position):
    return sketch(turn="home", home_hand=hand, away_hand="", ruleset=ruleset, **position)


@bots
def test_a_card_for_a_contrast_is_played_if_the_odds_improve(bot):
    position = {"home": "4C2@g10", "away": "4C2@g11", "ball": "g11", "points": 1}
    for hand, wanted in (("shoulder stumble", ["shoulder"]), ("stumble", [])):
        assert played(bot, apply(holding(hand, **position), Contrast("g10"))) == wanted


@bots
def test_a_lob_is_played_to_reach_the_striker(bot):
    position = {"home": "5T1@g15 4A2@g19", "ball": "g15", "points": 8, "run": {"g15": 5}}
    assert played(bot, holding("lob dud", away="3D2@g16 3D2@f16 3D2@h16", **position)) == ["lob"]
    assert played(bot, holding("lob dud", away="3D2@a16", **position)) == []


@bots
def test_a_card_that_adds_points_is_played_when_it_works(bot):
    position = {"home": "4A2@g17", "away": "5T1@j17", "ball": "g17"}
    assert played(bot, holding("second-wind tailwind", points=3, **position)) == ["second-wind"]
    idle = RULESET.with_settings(draw={"per_turn": 0}, squad={"bench": [], "liberos": []})
    position = {"home": "4A2@g13", "away": "5T1@j15", "ball": "g13"}
    assert played(bot, holding("tailwind dud", idle, **position)) == ["tailwind"]


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_new_cards_are_played_in_whole_matches(bot):
    rows = list(simulate(Study(Contender(bot), ruleset=RULESET), 2).rows())
    assert sum(row["a_card:lob"] + row["a_card:shoulder"] for row in rows) > 0
    assert not any(row["stalled"] or row["a_card:dud"] for row in rows)
