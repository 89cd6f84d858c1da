"""Each setting that fits the rules to another box."""

from fractions import Fraction

import pytest

from calcio_zona import (
    Draw,
    Match,
    Roll,
    Ruleset,
    RulesetError,
    Side,
    Sign,
    chance_outcomes,
    check,
    legal_actions,
)
from calcio_zona.model.pitch_plans import as_map
from calcio_zona.testing import check_invariants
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
)

HOME, AWAY = Side
ODD = {"files": 15, "ranks": 23, "goal_width": 3, "goal": "on-pitch"}
MAP = """
 ---------
 :::.o.:::
#::.ooo.::#
#::.ooo.::#
 :::.o.,::
 ---------
"""


def names(squares):
    return sorted(map(str, squares))


def test_an_odd_pitch_with_its_goals_on_it():
    pitch = Ruleset(pitch=ODD).game.pitch
    assert [names(goal) for goal in pitch.goals] == [["g1", "h1", "i1"], ["g23", "h23", "i23"]]
    assert not any("h12" in half for half in pitch.halves) and "h24" not in pitch.squares
    assert (pitch.kick_off_squares(HOME)[0], pitch.kick_off_squares(AWAY)[0]) == ("h11", "h13")
    scene = Scene(home="4A2@g21", ball="g21", turn="home", points=7).under(pitch=ODD)
    scene.refused("move g21 g23", "pitch.goal")
    scene.legal("move g21 f23")
    scene.legal("shoot g23; roll 12; roll 2", score=[1, 0])
    scene.legal("shoot g23; roll 2; roll 12", restart="goal-kick", ball="h23")
    assert Ruleset(pitch={"files": 15}).pitch.goal_width == 5


def test_a_map():
    rules = Ruleset(pitch={"map": MAP})
    pitch = rules.game.pitch
    assert (pitch.files, pitch.ranks, names(pitch.goals[AWAY])) == (6, 9, ["c10", "d10"])
    assert "b3" in pitch.goal_zones[HOME] and "c3" in pitch.midfield and "a5" in pitch.flanks
    assert not any("e7" in zone for zone in pitch.zones[HOME].values())
    assert (
        as_map(pitch) == MAP[1:] and {"pitch.size", "pitch.goal", "zone.sizes"} <= rules.game.custom
    )
    for usual in ({}, ODD):
        measured = Ruleset(pitch=usual).game.pitch
        assert vars(Ruleset(pitch={"map": as_map(measured)}).game.pitch)["zones"] == measured.zones


@pytest.mark.parametrize(
    ("pitch", "says"),
    [
        ({"map": MAP.replace(",", "?")}, 'line 5: "?"'),
        ({"map": MAP.replace(",", ",,")}, "line 5: it has 10 squares"),
        (
            {"map": MAP.replace("::#\n :", ":\n :").replace("\n#::.ooo.:\n", "\n ::.ooo.::\n")},
            "needs a goal",
        ),
        ({"map": MAP.replace("ooo", ".o.")}, "centre circle"),
        ({"map": "..."}, "1 lines"),
        ({"map": MAP, "files": 16}, "pitch.files does not go with"),
        ({"files": 15, "goal_width": 4}, "both odd or both even"),
    ],
    ids=range(7),
)
def test_a_pitch_that_cannot_be(pitch, says):
    with pytest.raises(RulesetError) as error:
        Ruleset(pitch=pitch)
    assert says in str(error.value)


def test_a_footballer_who_does_not_move():
    fixed = {"starters": "0P2 3D2 3D2 5T1 5T1 4C2 4C2 4A2"}
    OPEN.under(squad=fixed).refused("move g0 f0", "move.limit")
    assert not OPEN.under(squad=fixed).ruling("play scatto g0; move g0 f0")
    THROW_IN.under(squad=fixed).refused("place h23 f23", "squad.stats", "never moves")
    THROW_IN.under(squad=fixed).refused("taker h23", "squad.stats")
    assert Match.new(ruleset=Ruleset(squad=fixed)).enter("place g0 h0")


def test_the_turns_dice_and_the_balls_cost():
    BEFORE.under(turn={"dice": 1}).legal("roll 1", points=1)
    BEFORE.under(turn={"dice": 1}).refused("roll 3 4", "turn.points")
    THROW_IN.under(turn={"dice": 1}).legal("taker c8; roll 3 4", points=13)
    OPEN.but(points=0).under(turn={"ball_cost": 0}).legal("pass g1", points=0)
    OPEN.under(turn={"ball_cost": 2}).legal("pass g12", points=1)
    STRIKER.under(turn={"ball_cost": 2}).refused("shoot g23", "turn.points")


def test_straight_and_single_runs():
    straight = OPEN.under(move={"straight": True})
    straight.legal("move g9 g11; move g11 f11")
    straight.refused("move g9 f10", "move.way")
    straight.refused("move j9 f9", "move.limit move.path move.way")
    once = OPEN.under(move={"repeat": False})
    once.refused("move g9 g10; move g10 g11", "move.way", "already run")
    once.legal("move g9 g10; play scatto g10; move g10 g13")
    once.legal("move g9 g10; end; roll 7; end; roll 7; move g10 g11")


def test_who_blocks_the_ball():
    OPEN.under(ball={"blocked_by": "everyone"}).refused(
        "pass k9", "ball.blocked", "team-mate on j9"
    )
    OPEN.under(ball={"blocked_by": "nobody"}).legal("pass g15")
    CORNER.under(ball={"blocked_by": "nobody"}).refused(
        "taker e2; roll 7 minus; pass f1", "corner.sign"
    )
    by_die = BEFORE.under(ball={"blocked_by": "dado segno"})
    by_die.refused("roll 7", "turn.points")
    by_die.legal("roll 7 plus; pass g15")
    by_die.refused("roll 7 minus; pass g15", "ball.blocked")
    OPEN.under(ball={"into_space": False}).refused("pass g10", "pass.target")
    THROW_IN.under(ball={"into_space": False}).legal("taker c8; roll 7; pass a9")


def test_a_lost_contrast_may_end_the_turn():
    strict = CONTRAST.under(contrast={"lost": "ends-turn"})
    strict.legal("roll 3; roll 9", turn="home", points=None)
    strict.legal("roll 9; roll 3", turn="away", points=4)
    strict.legal("roll 3; roll 9; away play ricontrasta; roll 9; roll 3", turn="away", ball="g12")
    CONTRAST.under(contrast={"once": False}).legal("roll 3; roll 9; contrast g12")


def test_a_tie_by_the_sign_die():
    tied = CONTRAST.under(contrast={"tie": "sign-die"}).then("roll 7; roll 7")
    assert tied.due() == "away duel-roll"
    assert dict(chance_outcomes(tied.state())) == {Roll(0, sign): Fraction(1, 2) for sign in Sign}
    for sign, ball in ((Sign.PLUS, "g12"), (Sign.MINUS, "g11")):
        assert tied.match().enter(Roll(0, sign)).position["ball"] == ball
    tied.refused("roll 7", "contrast.result")


def test_the_keeper_away_and_after_a_save():
    out = STRIKER.but(away="2P2@g16").under(shot={"keeper_away": "no-bonus"})
    out.legal("shoot g23; roll 5; roll 7", score=[0, 0])
    out.legal("shoot g23; roll 6; roll 7", score=[1, 0])
    SHOT.under(shot={"after_save": "play-on"}).legal(
        "roll 2; roll 12", restart=None, ball="h23", turn="away"
    )
    GOAL_KICK.under(goal_kick={"sign": False}).legal("roll 7", points=7)


def test_when_cards_are_drawn():
    short = {"home_hand": "base"}
    OPEN.but(**short).under(draw={"when": "any-time"}).legal("move g9 g10; draw base; move g10 g11")
    any_time = BEFORE.but(**short).under(draw={"when": "any-time"})
    assert check(any_time.state("done"), Draw("base")).rule == "card.draw"
    assert not check(any_time.state("done"), Draw("base"))  # the dice are in his hand
    late = BEFORE.but(**short).under(draw={"when": "end-of-turn"})
    assert not late.ruling("draw base")
    late.legal("roll 7; move g9 g10; draw base; end")
    late.refused("roll 7; draw base; move g9 g10", "card.draw")


def test_how_many_substitutions_and_when():
    BEFORE.under(substitution={"limit": 1}).refused(
        "sub g9 5A1; sub j9 2D3", "sub.when", "allowed: 1"
    )
    OPEN.under(substitution={"when": "any-time"}).legal("sub j9 2D3", points=7)
    at_restarts = {"substitution": {"when": "restart"}}
    assert not BEFORE.under(**at_restarts).ruling("sub j9 2D3")
    THROW_IN.under(**at_restarts).legal("taker c8; sub a4 5A1")


def test_cards_that_subtract_or_roll_again():
    cards = [
        {"name": "pressing", "copies": 2, "effect": "shot", "amount": -3},
        {"name": "ancora", "copies": 2, "effect": "reroll"},
    ]
    shot = SHOT.under(decks={"02l": cards})
    shot.legal("play pressing", "Away plays Pressing: -3 for home.")
    shot.legal("play pressing; roll 10; roll 7", score=[0, 0])
    shot.legal("roll 3; roll 7; home play ancora; roll 8", score=[1, 0])
    shot.refused("home play ancora", "card.moment deck.base")


def test_the_four_further_readings():
    kicker = CORNER.reading(corner_kick="first").then("taker e2; roll 7 minus")
    kicker.refused("move h3 g3", "corner.any-order")
    kicker.legal("pass a3; move h3 g3")
    leaving = BEFORE.but(home="4L2@g9").reading(libero_off="paid")
    leaving.refused("sub g9 5A1", "sub.discards", "costs 3 cards, not 0")
    leaving.legal("sub g9 5A1 pay base base base")
    kept = THROW_IN.but(away_hand="palla-fuori scatto").then("taker c8")
    kept.legal("play scatto a4")
    kept.reading(restart_cards="kept").refused("play scatto a4", "card.one-per-turn")
    rules = Ruleset(readings={"short_hand": "a scelta"})
    match = Match.new(away="P L D T T C C A", ruleset=rules, deal=True, seed=1)
    match.enter("roll 9", "roll 2")
    assert (match.state.due, len(legal_actions(match.state))) == ("pick-deck", 2)
    match.enter("away draw 01l", "away draw 01l")
    assert match.view().hand("away") == ("01l", "01l") and match.state.due == "line-up"
    assert Match.loads(match.dumps()).state == match.state


def test_a_confirmed_guess_is_custom():
    confirmed = OPEN.under(box={"confirmed": ["Ball.Blocked"]})
    ruling = confirmed.refused("pass g15", "ball.blocked", allow=False)
    assert (ruling.basis, ruling.certainty) == ("custom", "custom")
    with pytest.raises(RulesetError, match=r'mean "turn\.points"'):
        Ruleset(box={"confirmed": ["turn.point"]})


def test_a_total_changed_after_a_contrast_is_settled_reopens_it_whole():
    check_invariants(DUEL.state("contrast g12; roll 9; roll 3; done; done; ref total home +1"))


def test_a_spent_sign_of_either_kind_leaves_the_ordinary_rule_on_blocking():
    for sign in ("plus", "minus"):
        corner = Scene(home="4A2@a22 C@e22", away="D@e20", ball="a22", restart="corner")
        kicked = corner.reading(corner_sign="first-kick").then(f"roll 3 4 {sign}; pass e22")
        assert kicked.ruling("pass e19").certainty != "printed"
        assert not kicked.ruling("pass e19")
        kicked.under(ball={"blocked_by": "nobody"}).legal("pass e19")


def test_a_missing_die_is_called_so():
    BEFORE.under(turn={"dice": 3}).refused("roll 3 4", "turn.points", "takes 3 dice, not 2")
    BEFORE.refused("roll 2 2 2", "turn.points", "takes 2 dice, not 3")
