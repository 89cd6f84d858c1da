import pickle

import pytest

from calcio_zona import Draw, End, Match, Roll, apply, legal_actions, new_game
from calcio_zona.testing import check_state
from tests.scene import (
    BEFORE,
    CONTRAST,
    CORNER,
    DUEL,
    GOAL_KICK,
    OPEN,
    SHOT,
    STRIKER,
    THROW_IN,
    Scene,
    carrier_on,
)

KNOWN = "scatto tiro-al-volo base-move base-move"
KICKER = CORNER.then("taker e2")
MANUAL = {"02l": [{"name": "finta", "copies": 3}]}
SCENES = {
    "open": OPEN,
    "no points": OPEN.but(points=0),
    "one point": OPEN.but(points=1, home_hand=KNOWN),
    "loose ball": OPEN.but(ball="g10", home_hand=""),
    "part run": OPEN.then("move g9 g12"),
    "scatto": OPEN.but(points=2).then("play scatto j9; move j9 j10"),
    "paid scatto": OPEN.but(points=6).reading(scatto="paid").then("play scatto j9"),
    "strict cards": OPEN.reading(turn_cards="before-action").then("pass g10"),
    "per deck": BEFORE.reading(card_limit="per-deck").then("play base-move; roll 3"),
    "shared": CONTRAST.reading(card_limit="shared").then("home play base-contrast; roll 2; roll 2"),
    "other's card": CONTRAST.then("home play base-contrast; roll 2; roll 2"),
    "exhausted": OPEN.but(away_hand="tiro-al-volo tiro-al-volo"),
    "manual": OPEN.under(decks=MANUAL),
    "keeper walled": Scene(home="2P2@f0 3D2@f1", away="4A2@g1", ball="f0", turn="home", points=5),
    "crowd": DUEL.but(away="4C2@g12 5T1@h11 3D2@f10 5T1@f11"),
    "diagonal": DUEL.but(away="4C2@h12").under(contrast={"diagonal": True}),
    "challenged": CONTRAST.then("roll 2; roll 12; done; done"),
    "shot": STRIKER.but(home="4A2@f20", ball="f20", points=3),
    "volley": STRIKER.but(home="4A2@g1", ball="g1", points=0).then("play tiro-al-volo"),
    "keeper's volley": STRIKER.but(ball="g0", home="", points=0).then("play tiro-al-volo"),
    "curl": STRIKER.but(away="3D2@g21").then("play tiro-ad-effetto"),
    "before, unknown": BEFORE.but(home="4A2@g9"),
    "before, known": BEFORE.but(home_hand=KNOWN),
    "before, drawn": BEFORE.but(home_hand="base").then("draw base"),
    "before, no bench": BEFORE.but(home_hand="").under(squad={"bench": [], "liberos": []}),
    "before, empty deck": BEFORE.but(home_hand="", away_hand="x x").under(
        decks={"01l": [{"name": "x", "copies": 2}]}
    ),
    "roll": BEFORE.then("done"),
    "window": carrier_on("b8", "c8"),
    "window after": carrier_on("b8", "c8").then("roll 2; roll 12"),
    "shot window": SHOT.then("done"),
    "save": SHOT.then("roll 7"),
    "throw-in": THROW_IN,
    "throw-in, moved": THROW_IN.then("place h12 d8; place h18 a12"),
    "throw-in, marking": THROW_IN.then("taker c8; done; place d12 b9"),
    "throw-in, taker": THROW_IN.then("done; done"),
    "throw": THROW_IN.then("taker c8; roll 2"),
    "corner": CORNER,
    "corner, free moves": KICKER,
    "corner, plus": KICKER.then("place h6 e3; roll 2 plus"),
    "corner, cards": KICKER.but(away_hand="palla-fuori scatto").then("roll 2 plus"),
    "per deck, used": OPEN.but(home_hand=KNOWN)
    .reading(card_limit="per-deck")
    .then("play scatto g9"),
    "corner, minus": KICKER.then("roll 2 minus"),
    "goal kick": GOAL_KICK.then("roll 7 plus"),
    "over": OPEN.then("ref full-time"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENES)
def test_an_action_is_listed_exactly_when_check_accepts_it(name):
    check_state(SCENES[name].state())
    if SCENES[name].state().due == "card-window":
        check_state(SCENES[name].settled())


def test_listing_at_the_start_of_a_match():
    match = Match.new()
    states = [new_game(), match.state, apply(BEFORE.but(home_hand="").state(), Draw("01l"))]
    for entries in (["roll 9", "roll 2"], ["place e4 e5"], ["done"]):
        states.append(match.enter(*entries).state)
    for state in states:
        check_state(state)


def test_the_list_is_a_sequence():
    actions = legal_actions(OPEN.state())
    spelled = list(actions)
    assert (actions[-1], actions[-len(actions)], actions[2:5]) == (End(), spelled[0], spelled[2:5])
    assert (
        actions == spelled
        and actions != spelled[1:]
        and actions != 3
        and repr(actions).endswith(", end>")
    )
    assert End() in actions and Roll(7) not in actions
    for index in (len(actions), -len(actions) - 1):
        with pytest.raises(IndexError):
            actions[index]


def test_a_pickled_state_lists_the_same_and_carries_no_tables():
    state = OPEN.state()
    data = pickle.dumps(state)
    assert pickle.loads(data) == state and legal_actions(pickle.loads(data)) == legal_actions(state)
    assert len(data) < 5000
