from random import Random

import pytest

from calcio_zona import Ruleset, Side, Stop, apply, format_entry, sketch, view
from calcio_zona.bots import SearchBot
from calcio_zona.bots.search.planning import Planner
from calcio_zona.simulation import Contender, Study, simulate
from tests.scene import CORNER, THROW_IN


def turn(state, bot=None):
    """What the bot does until the dice are due, or the other coach is."""
    bot, side, made = bot or SearchBot(), state.asked, []
    while state.asked is side and state.due in (
        Stop.SPEND,
        Stop.BEFORE_ROLL,
        Stop.FREE_MOVES,
        Stop.TAKER,
    ):
        action = bot.choose(view(state, side), Random(0))
        made.append(format_entry(action, state).removeprefix(f"{side} "))
        state = apply(state, action)
    return made, state


def home(men, ball, points, away="3D2@a12", hand="", **more):
    return sketch(
        home=men, away=away, ball=ball, turn="home", points=points, home_hand=hand, **more
    )


def test_it_sees_a_shot_three_actions_away():
    # The striker is one step from the ball's file, and the nine points are just enough.
    made, state = turn(home("5T1@g15 4A2@h19", "g15", 9, run={"g15": 5}))
    assert made[-1].startswith("shoot") and state.carrier.mark.role == "A"


def test_it_runs_round_a_defender_to_shoot():
    made, _ = turn(home("4A2@g19", "g19", 6, away="3D2@g20 3D2@f20 3D2@h20"))
    assert made[0].startswith("move g19") and made[-1].startswith("shoot")


def test_it_ends_its_run_where_no_reply_can_reach():
    _, state = turn(home("4C2@g8", "g8", 4, away="3D2@e13 3D2@g14 3D2@f14"))
    assert all(
        abs(man.square.file - state.ball.file) + abs(man.square.rank - state.ball.rank) > 4
        for man in state.teams[Side.AWAY]
    )


def test_it_challenges_with_the_man_who_has_his_bonus():
    made, _ = turn(home("3D2@g4 4A2@g8", "g6", 2, away="4A2@g6"))
    assert made == ["move g4 g5", "contrast g5"]


@pytest.mark.parametrize(
    ("position", "card"),
    [
        (home("4A2@g17", "g17", 2, "5T1@j17", "tiro-al-volo"), "play tiro-al-volo"),
        (home("4A2@g16", "g16", 4, "5T1@j17", "scatto"), "play scatto g16"),
        (
            home("4A2@g19", "g19", 4, "3D2@g21", "tiro-ad-effetto", run={"g19": 4}),
            "play tiro-ad-effetto",
        ),
    ],
)
def test_it_plays_the_card_that_gives_it_a_shot(position, card):
    made, _ = turn(position)
    assert card in made and made[-1].startswith("shoot")


def test_it_brings_on_its_best_striker_to_shoot():
    made, _ = turn(home("5T1@g19 4A2@g5", "g19", None, hand="base-save " * 5))
    assert "sub g19 3A3" in made


def test_it_pays_for_a_libero_with_the_cards_that_it_needs_least():
    hand = "palla-fuori palla-fuori palla-fuori base-shot base-save"
    squad = Ruleset(squad={"bench": []})
    made, _ = turn(home("5T1@g7 4A2@g15", "g15", None, hand=hand, ruleset=squad))
    assert made[0].startswith("sub g7") and made[0].endswith("pay" + " palla-fuori" * 3)


@pytest.mark.parametrize("scene", [THROW_IN, CORNER])
def test_it_names_a_taker_and_uses_its_free_moves(scene):
    made, _ = turn(scene.state())
    assert made[0].startswith("taker") and made[1].startswith("place")


@pytest.mark.parametrize("nodes", [1, 20, 300])
def test_it_keeps_to_its_budget_and_still_ends_the_turn(nodes):
    state = home("4C2@g9 4A2@h14 5T1@c9 4C2@j10", "g9", 12, "3D2@g16 4C2@g12", "scatto")
    planner = Planner(view(state, "home"), nodes, Random(0))
    planner.plan()
    assert 0 <= planner.nodes < nodes
    assert turn(state, SearchBot(nodes))[0][-1].split()[0] in ("end", "shoot")


@pytest.mark.slow
def test_a_seed_repeats_even_with_one_bot_object_for_every_match():
    brief = Ruleset(match={"length": "10 minutes"})
    shared = Study(Contender(SearchBot()), ruleset=brief)
    shared.play(2)
    assert shared.play(1).entries == Study(Contender("search"), ruleset=brief).play(1).entries


@pytest.mark.slow
def test_it_beats_greedy():
    report = simulate(Study(Contender(SearchBot(200)), seed=11), 8)
    assert report.measures["goal_difference"].value > 0
