from random import Random

import pytest
from hypothesis import given

from calcio_zona import BotError, End, Side, check, format_entry, view
from calcio_zona.bots import GreedyBot, RandomBot, SearchBot
from calcio_zona.bots.turns import decide, play_on
from calcio_zona.engine import chance_outcomes
from calcio_zona.simulation import Contender, Study, simulate
from calcio_zona.testing import rulesets, states
from tests.scene import BEFORE, CONTRAST, CORNER, DUEL, OPEN, SHOT, STRIKER, THROW_IN, carrier_on


@pytest.mark.slow
@given(states(rulesets()))
def test_bots_choose_legal_actions_from_their_view(state):
    if state.result is None and not chance_outcomes(state):
        for bot in (RandomBot(), GreedyBot(), SearchBot(100)):
            assert check(state, bot.choose(view(state, state.asked), Random(0)))


@pytest.mark.parametrize(
    ("scene", "chosen"),
    [
        (STRIKER.but(home_hand=""), "home shoot g23"),
        (STRIKER.but(points=1, home_hand="tiro-al-volo"), "home play tiro-al-volo"),
        (
            STRIKER.but(points=4, away="3D2@g21", run={"g19": 4}, home_hand="tiro-ad-effetto"),
            "home play tiro-ad-effetto",
        ),
        (OPEN.but(points=0, home_hand="scatto"), "home play scatto g9"),
        (OPEN.but(home="4A2@g9 4C2@j12", points=3, run={"g9": 4}, home_hand=""), "home pass j12"),
        (OPEN.but(ball="j11", home_hand=""), "home move j9 j11"),
        (BEFORE.but(home_hand="base-move " * 5), "home play base-move"),
        (BEFORE.but(home_hand="base-save"), "home draw 01l"),
        (DUEL.but(away_hand=""), "away contrast g12"),
        (CONTRAST.but(away_hand="base-contrast"), "away play base-contrast"),
        (CONTRAST.but(away_hand="ricontrasta").then("roll 2; roll 9"), "away play ricontrasta"),
        (CONTRAST.but(away_hand="ricontrasta").then("roll 9; roll 2; done"), "away done"),
        (
            carrier_on("b8", "c8").but(away_hand="palla-fuori").then("roll 2; roll 9"),
            "away play palla-fuori",
        ),
        (SHOT.but(away_hand="adrenalina").then("roll 9; roll 5"), "away play adrenalina"),
        (SHOT.but(away_hand="adrenalina").then("roll 9; roll 4"), "away done"),
        (CORNER.then("taker b9; place e2 g3; roll 7 plus"), "away cross g3"),
    ],
)
def test_greedy_plays_football(scene, chosen):
    state = scene.state()
    assert format_entry(GreedyBot().choose(view(state, state.asked), Random(0)), state) == chosen


@pytest.mark.parametrize("scene", [THROW_IN, CORNER])
def test_greedy_takes_and_marks_at_a_restart(scene):
    match = scene.but(away_hand="palla-fuori").match(seed=1, deal=True, clock=True)
    play_on(match, dict.fromkeys(Side, GreedyBot()), Random(0))
    set_up = " ".join(match.entries[2:14])
    assert all(said in set_up for said in ("away taker", "away place", "home place"))


@pytest.mark.slow
def test_greedy_beats_random_and_finishes_against_itself():
    assert simulate(Study(b=Contender("random")), 10).measures["a_wins"].value >= 0.9
    assert all(sum(outcome.goals) == 4 for outcome in simulate(Study(), 4).outcomes)


@pytest.mark.parametrize(
    ("choose", "says"),
    [
        (lambda *_: End(), "not legal"),
        (lambda *_: "end", "not an action"),
        (lambda *_: 1 / 0, "failed"),
    ],
)
def test_a_faulty_bot_is_reported(choose, says):
    with pytest.raises(BotError, match=says):
        decide(BEFORE.match().state, type("Faulty", (), {"choose": choose})(), Random(0))
