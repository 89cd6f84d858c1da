import pytest

from tests.scene import DUEL, SHOT, Scene, carrier_on

OUT = "play palla-fuori"
ALWAYS = "out.awarded out.band"


def test_out_awarded():
    carrier_on("b8", "c8").legal(OUT, turn="away", restart="throw-in")
    # After winning the ball and being challenged again, it is home who puts it out.
    scene = (
        carrier_on("c8", "b8")
        .then("roll 12; roll 2; home play ricontrasta")
        .reading(card_limit="per-deck")
    )
    scene = scene.under(decks={"02l": [{"name": "fuori", "copies": 2, "effect": "palla-fuori"}]})
    scene.legal("play fuori", turn="home", ball="a8")


def test_out_who():
    scene = carrier_on("b8", "c8")
    scene.refused(
        f"home {OUT}", "out.who out.awarded", "Home carried the ball into this contrast", False
    )
    scene.refused(f"roll 12; roll 2; home {OUT}", "out.who out.awarded card.moment")
    DUEL.refused(OUT, "out.who", "no contrast to play Palla fuori on", False)
    SHOT.refused(OUT, "out.who")


@pytest.mark.parametrize("dice", ["", "roll 2; roll 12; ", "roll 12; roll 2; "])
def test_out_wins(dice):
    uses = f"out.throw-in {ALWAYS} throw-in.square" + " out.wins card.window" * bool(dice)
    carrier_on("b8", "c8").legal(dice + OUT, uses=uses, turn="away", ball="a8")


def test_out_band():
    for square, beside in (("a8", "a9"), ("b8", "c8"), ("m8", "l8"), ("g2", "g3"), ("g21", "g20")):
        carrier_on(square, beside).legal(OUT)
    for square, beside in (("c8", "b8"), ("l8", "m8"), ("g3", "g2"), ("g20", "g21")):
        carrier_on(square, beside).refused(
            OUT, "out.band", allow=square in ("l8", "g20")
        )  # by our pitch
    scene = carrier_on("c8", "b8").but(away_hand="palla-fuori")
    ruling = scene.refused(OUT, "out.band", "must be on the first or second square")
    assert ruling.state.hand("away") == ("palla-fuori",)


@pytest.mark.parametrize(
    ("square", "beside", "spot"),
    [
        ("a1", "a2", "a1"),
        ("b2", "c2", "a2"),
        ("m21", "l21", "n21"),
        ("n22", "n21", "n22"),
        ("a2", "b2", "a2"),
    ],
)
def test_out_throw_in(square, beside, spot):
    carrier_on(square, beside).legal(OUT, restart="throw-in", ball=spot)


def test_out_corner():
    says = "Corner to away at a1: Palla fuori puts the ball out over the carrier's own goal line."
    carrier_on("b1", "b2").legal(OUT, says, f"out.corner {ALWAYS} corner.square", restart="corner")
    carrier_on("c2", "c3").legal(OUT, restart="corner", due={"side": "away", "stop": "taker"})
    in_goal = Scene(away="4A2@g1", ball="g0", turn="away", points=5)
    in_goal.legal(f"contrast g1; {OUT}", "Corner to away at a1", restart="corner")


def test_out_goal_kick():
    uses = f"out.goal-kick {ALWAYS} goal-kick.procedure"
    scene = carrier_on("b22", "b21").then(OUT)
    scene.legal(
        says="Goal kick to away at h23", uses=uses, restart="goal-kick", turn="away", ball="h23"
    )
    scene.legal("roll 7 minus", points=7)


def test_out_goal_mouth():
    carrier_on("f2", "f3").legal(OUT, uses=f"out.corner {ALWAYS} corner.square out.goal-mouth")
    carrier_on("i21", "i20").legal(OUT, restart="goal-kick")
    for square, beside in (("f2", "f3"), ("i21", "i20")):
        carrier_on(square, beside).reading(goal_mouth="refused").refused(OUT, "out.goal-mouth")
    carrier_on("e2", "e3").reading(goal_mouth="refused").legal(OUT)
    narrow = {"files": 6, "ranks": 8, "flank": 1, "goal_zone": 2}
    carrier_on("b2", "b3").reading(goal_mouth="refused").under(pitch=narrow).legal(
        OUT, restart="throw-in"
    )


def test_throw_in_square():
    carrier_on("b5", "c5").legal(
        OUT, "Throw-in to away at a5: Palla fuori puts the ball out over the touchline."
    )
    carrier_on("m17", "m18").legal(OUT, ball="n17")


def test_corner_square():
    carrier_on("g1", "g2").legal(OUT, ball="a1")
    carrier_on("h1", "h2").legal(OUT, ball="n1")
    Scene(home="4A2@h20", away="3D2@h21", ball="h21", turn="home", points=5).legal(
        f"contrast h20; {OUT}", ball="n22"
    )


def test_out_band_how():
    keeper = Scene(away="4A2@g1", ball="g0", turn="away", points=5).then("contrast g1")
    assert "out.band-how" in keeper.legal(OUT, restart="corner").rules
