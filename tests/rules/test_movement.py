from calcio_zona import Move, Side, Square, legal_actions
from calcio_zona.engine.trace import Trace, trace
from tests.scene import CORNER, DUEL, OPEN, STRIKER, Scene

PLAIN = "move.path move.limit turn.points"


def test_move_path():
    OPEN.legal("move j9 k10", "Home's 4C2 runs from j9 to k10: 2 points.", PLAIN, points=5)
    OPEN.refused("move j9 m12", "move.limit move.path", "6 squares")
    # With nobody near, four steps reach a diamond of 4 + 8 + 12 + 16 squares.
    alone = Scene(home="4A2@g11", ball="a1", turn="home", points=12).state()
    assert sum(isinstance(a, Move) and str(a.source) == "g11" for a in legal_actions(alone)) == 40


def test_move_way():
    OPEN.but(away="3D2@j10").legal(
        "move j9 j11", "j9 to j11: 4 points", f"{PLAIN} move.way", points=3
    )
    OPEN.but(home="4A2@g9 4C2@h9").legal("move g9 i9", points=3)
    OPEN.but(away="3D2@j10", points=3).refused("move j9 j11", "turn.points move.path move.way")
    OPEN.legal("move j9 j10; move j10 j12; move j12 k12", points=3)
    walled = Scene(home="4A2@a1", away="3D2@a2 3D2@b1", ball="g9", turn="home", points=7)
    walled.refused("move a1 b2", "move.way", "Every way from a1 to b2 is blocked", True)
    walled.legal("ref allow move a1 b2", points=5)
    walled.refused("move a1 a9", "move.limit move.path")


def test_move_limit():
    OPEN.legal("move g9 g13")
    OPEN.refused(
        "move g9 f13",
        "move.limit move.path",
        "g9 to f13 is 5 squares, and this 4A2 has 4 left.",
        False,
    )
    OPEN.refused("move g9 g12; move g12 g10", "move.limit move.path", "this 4A2 has 1 left")
    OPEN.refused("move g9 g10; move g10 g12; move g12 g10", "move.limit move.path", "has 1 left")
    OPEN.legal("move g9 g13; end; roll 7; end; roll 7; move g13 g9")
    says = "j9 to j12 is 5 squares going round others, and this 4C2 has 4 left."
    OPEN.but(away="3D2@j10").refused("move j9 j12", "move.limit move.path move.way", says)


def test_the_surest_of_several_broken_rules_is_cited():
    OPEN.but(points=1).refused("move g9 f13", "move.limit move.path", allow=False)
    OPEN.refused("move g14 g19", "move.limit move.path", allow=False)


def test_ball_possession():
    uses = f"{PLAIN} ball.possession"
    OPEN.legal("move g9 h10", "4A2 carries the ball from g9 to h10", uses, ball="h10")
    loose = OPEN.but(ball="j10")
    loose.legal("move j9 j10", "runs from j9 to j10 and takes the ball", uses)
    loose.legal("move j9 j10; move j10 j11", ball="j11")
    loose.legal("move j9 j11", ball="j10", points=5)
    loose.refused("pass j12", "ball.possession", "The ball is loose on j10", True)
    loose.refused("pass k12", "ball.line", allow=False)
    OPEN.but(ball="g14").refused("pass g15", "ball.possession", "Away has the ball, on g14.")
    OPEN.but(ball="g20").refused("shoot g23", "ball.possession", allow=False)


def way(scene, entry):
    found = scene.ruling(entry).last.way
    return " ".join(map(str, found.path)), found.flies, found.blocker and str(found.blocker)


def test_a_disputed_way_can_be_drawn():
    assert way(OPEN, "move j9 j12") == ("j9 j10 j11 j12", False, None)
    assert way(OPEN, "move j9 l11") == ("j9 k9 l9 l10 l11", False, None)
    assert way(OPEN.but(away="3D2@j10 3D2@i9"), "move j9 j11")[0] == "j9 k9 k10 k11 j11"
    assert way(OPEN.but(away="3D2@j8"), "move j9 i7")[0] == "j9 i9 i8 i7"
    assert way(OPEN.but(away="3D2@k9"), "move j9 k12")[0] == "j9 j10 j11 j12 k12"
    assert way(OPEN, "move g0 i0")[0] == "g0 h0 i0"
    assert way(OPEN, "move j9 g9") == ("j9 g9", False, "g9")
    assert way(OPEN, "move a1 a3") == ("a1 a3", False, None)
    assert way(OPEN, "pass g15") == ("g9 g10 g11 g12 g13 g14 g15", True, "g14")
    assert way(OPEN, "pass g14")[2] == "g14"
    assert way(OPEN, "pass k9")[2] is None
    assert way(OPEN, "pass h11") == ("g9 h11", True, None)
    assert way(STRIKER.but(away="3D2@g21"), "shoot g23") == ("g19 g20 g21 g22 g23", True, "g21")
    assert way(STRIKER.but(away="3D2@g20"), "play tiro-ad-effetto; shoot h23") == (
        "g19 h20 h21 h22 h23",
        True,
        None,
    )
    assert way(DUEL, "contrast g12") == ("g12 g11", False, None)
    assert way(CORNER, "taker e2") == ("e2 a1", False, None)
    assert way(CORNER, "taker e2; place h3 g3") == ("h3 g3", False, None)
    plus = CORNER.then("taker e2; roll 7 plus")
    assert way(plus, "cross e3") == ("a1 b2 c3 d3 e3", True, None)
    assert way(plus, "cross e4")[0].endswith("m3 n3")
    assert way(plus, "pass f1")[2] is None
    assert way(OPEN, "cross g12")[0] == "g9 g12"
    assert OPEN.ruling("end").last.way is None
    assert trace(OPEN.state(), Side.HOME, Move("j9", "j10")) == Trace((Square("j9"), Square("j10")))


def test_a_straight_run_does_not_step_round_a_footballer():
    scene = OPEN.but(away="3D2@g10").under(move={"diagonal": True, "straight": True})
    scene.refused("g9 g11", "move.way")
    assert scene.legal("g9 e11")
