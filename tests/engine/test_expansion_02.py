"""The seven rules of examples/expansion_02.py, each as its own user would try it."""

from fractions import Fraction

import pytest

from calcio_zona import (
    Mark,
    Match,
    Move,
    Ruleset,
    Side,
    Square,
    bonus,
    format_position,
    legal_actions,
    load_rules,
    odds,
    parse_position,
)
from calcio_zona.bots.terrain import terrain_of
from calcio_zona.testing import check_rules, check_state
from tests.scene import BEFORE, CONTRAST, DUEL, OPEN, ROOT, Scene

RULES = load_rules(ROOT / "examples/expansion_02.py")
RULESET = Ruleset().with_rules(*RULES)


def under(scene):
    return scene.under(rules=RULES)


def test_a_run_through_one_opponent_pays_for_its_own_length():
    walled = under(OPEN.but(away="3D2@g10 3D2@g12"))
    walled.legal("move g9 g11", points=3)
    through = walled.then("play nutmeg")
    assert "card.nutmeg" in through.legal("move g9 g11", points=5).rules
    assert not through.ruling("move g9 g13")  # two opponents, or six squares round one
    through.but(away="3D2@j10").legal("move j9 j11", points=3)  # he has no ball
    check_state(through.state())


def test_a_new_role():
    scene = under(OPEN.but(home="R@g9 4C2@j9"))
    scene.legal("pass j9", points=5)
    scene.legal("pass j9; pass g9", points=2)
    under(BEFORE).legal("sub j9 R pay 3 base", home=["2P2@g0", "4A2@g9", "4R2@j9"])
    state, mark = scene.state(), Mark.parse("4R2")
    assert [bonus(state, Side.HOME, mark, Square(s)) for s in ("g11", "g12", "a12")] == [0, 2, 0]
    check_state(state)
    with pytest.raises(Exception, match="4R2"):
        OPEN.but(home="4R2@g9").state()


def test_a_penalty_with_no_roll():
    kick = under(OPEN.but(away="3D2@h22")).then("ref restart penalty home; taker g9")
    assert kick.due() == "home before-roll"
    kick.refused("move h20 h21", "penalty.procedure")
    kick.refused("place j9 j10", "penalty.procedure")
    kick.legal("shoot h23; roll 9; roll 5", score=[1, 0])


def test_a_shoot_out_decides_a_drawn_match():
    match = under(Scene(home="4A2@g19", away="4A2@g4", ball="g19", points=7, score="1-2")).match()
    assert "It is a draw: penalties." in match.enter("shoot g23; roll 12; roll 2").message
    goal, miss = "roll 12; roll 2", "roll 2; roll 12"
    for dice, score in ((goal, 3), (goal, 3), (miss, 3), (goal, 4)):
        assert match.result is None
        side = Side.of(match.position["turn"])
        taker = next(m for m in match.position[str(side)] if "A" in m).partition("@")[2]
        match.enter(f"taker {taker}", f"shoot {match.state.pitch.keeper_square(side.other)}", dice)
        assert match.position["score"][side] == score
    assert (match.result.winner, match.result.score) == ("away", (3, 4))
    assert Match.loads(match.dumps(), rules=RULES).state == match.state


def test_only_a_draw_goes_to_penalties():
    under(OPEN.but(score="1-1")).legal("ref full-time", restart="penalty", result=None)
    assert under(OPEN.but(score="1-0")).state("ref full-time").result.winner == "home"


def test_stamina():
    turns = (f"move j{n} j{n + 1}; end; roll 7; end; roll 7" for n in (9, 10, 11))
    tired = under(OPEN).then("; ".join(turns))
    assert "move.stamina" in tired.refused("move j12 j16", None, "has 3 left").rules
    assert Move("j12", "j15") in legal_actions(tired.state())
    tired.legal("end; roll 7; end; roll 7; move j12 j16")
    line = format_position(tired.state())
    assert "4C2@j12(streak=3)" in line and parse_position(line, RULESET) == tired.state()


def test_a_keeper_after_a_back_pass():
    scene = under(OPEN.but(points=12))
    scene.refused("pass g0; move g0 g1", "keeper.back-pass")
    scene.legal("pass g0; end; roll 7; end; roll 7; move g0 g1")
    assert "this-turn passed-back" in format_position(scene.state("pass g0"))


def test_the_highest_die_counts_and_a_tie_is_rolled_again():
    under(CONTRAST).legal("roll 1 6; roll 5 5", ball="g12")
    under(CONTRAST).legal(
        "roll 1 5; roll 5 5", "roll again", due={"side": "away", "stop": "duel-roll"}
    )
    assert not under(CONTRAST).ruling("roll 7")
    # The higher of two dice is n in 2n - 1 ways of 36. The carrier here adds 2, and the other 0.
    ways = {(a, b): (2 * a - 1) * (2 * b - 1) for a in range(1, 7) for b in range(1, 7)}
    wins, ties = (
        sum(n for (a, b), n in ways.items() if test(a, b + 2)) for test in (int.__gt__, int.__eq__)
    )
    state = under(DUEL.but(away="4A2@g12")).state()
    assert odds(state)[0].chance == Fraction(wins, 36**2 - ties)
    assert terrain_of(state).wins[-2] == pytest.approx(wins / (36**2 - ties))


def test_the_basics_follow_the_rules(run):
    said = " ".join(run(f"rules --basics --rules {ROOT}/examples/expansion_02.py").out.split())
    assert "only the highest counts" in said and "playmaker" in said
    said = " ".join(run(f"rules --basics --rules {ROOT}/examples/quick_contrast.py").out.split())
    assert "adds up one die" in said and "both roll 2 dice" not in said


@pytest.mark.slow
def test_all_of_them_hold_together():
    check_rules(*RULES, count=25)
