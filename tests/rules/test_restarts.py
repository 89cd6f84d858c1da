from calcio_zona import Place, Side, Taker, check
from calcio_zona.rules.base import restart_set_up
from tests.scene import CORNER, DUEL, GOAL_KICK, OPEN, THROW_IN, Scene, carrier_on

THROWN = THROW_IN.then("taker c8; roll 7")
KICKER = CORNER.then("taker e2")
PLUS, MINUS = KICKER.then("roll 7 plus"), KICKER.then("roll 7 minus")
FREE = "restart.free-moves restart.free-reach restart.order"
TWO = "place h12 d8; place h18 a12"


def test_restart_new_turn():
    scene = Scene(home="3D2@b8", away="5T1@h8 4A2@a4", ball="b8", turn="away", points=9)
    scene = scene.then("move h8 c8; contrast c8; play palla-fuori").but(
        away_hand="palla-fuori base-move"
    )
    scene.legal(points=None, turn="away")
    scene.legal("taker a4; draw base; sub a8 5A1; play base-move; roll 7", points=15)
    scene.legal("taker a4; roll 7; pass a9; move c8 h8")
    scene.legal(
        "taker a4; roll 7; pass a7; end; roll 7; move b8 a7; end; roll 7; move c8 b7; contrast b7"
    )
    scene.legal("taker a4; roll 7; pass a9; end", turn="home", restart=None)


def test_restart_square_taken():
    out = "play palla-fuori"
    ruling = carrier_on("a8", "a9").legal(
        out, "Home's 3D2 steps aside to b8.", home=["2P2@g0", "3D2@b8"], ball="a8"
    )
    assert "restart.square-taken" in ruling.rules
    carrier_on("m8", "n8").legal(out, "Away's 4A2 steps aside to l8.")
    THROW_IN.refused("place h12 a8", "restart.square-taken", "Only the taker may go to a8", False)
    THROW_IN.refused("place d12 a8", "restart.square-taken")


def test_restart_square_taken_with_a_full_rank():
    small = {"pitch": {"files": 6, "ranks": 8, "flank": 1, "goal_zone": 2}}
    for rank, towards in ((2, 3), (7, 6)):
        for ball, step in (("a", "a"), ("f", "f")):
            full = Scene(
                home=" ".join(f"3D2@{file}{rank}" for file in "abcdef"), ball="c4", rules=small
            )
            full.legal(f"ref restart throw-in away {ball}{rank}", f"steps aside to {step}{towards}")


def test_restart_taker():
    says = "Away's 3D2 goes from h18 to a8 to take the restart."
    assert (
        "3D2@a8"
        in THROW_IN.legal(
            "taker h18", says, "restart.taker restart.taker-when", ball="a8"
        ).position["away"]
    )
    THROW_IN.legal("taker h23")
    THROW_IN.refused("roll 7", "restart.taker", "Away must first name the taker")
    THROW_IN.refused("taker b8", "restart.taker", "one of away's footballers", False)
    THROW_IN.refused("away taker b8", "restart.taker", "one of away's")
    THROW_IN.refused("home taker c8", "restart.taker", "one of away's")
    THROW_IN.refused("taker c8; taker a4", "restart.taker", "has already been named", False)
    THROWN.refused("pass a6; taker a4", "restart.taker", "has already been named")
    THROW_IN.refused("taker n1", "turn.order", "n1")
    OPEN.refused("taker g9", "restart.taker")


def test_restart_taker_when():
    CORNER.refused(
        "place h3 g3", "restart.taker-when", "Away must name the taker before any free move", True
    )
    assert KICKER.due() == "away free-moves"
    assert THROW_IN.due("place h12 d8; taker c8") == "away free-moves"
    assert THROW_IN.due(TWO) == "away free-moves"
    assert THROW_IN.due(f"{TWO}; taker c8") == THROW_IN.due(f"taker c8; {TWO}") == "home free-moves"
    assert THROW_IN.due("done; done") == "away taker"
    assert THROW_IN.due("place d12 b9; taker c8") == "away before-roll"
    marking = check(THROW_IN.state("done"), Taker("c8"), Side.AWAY)
    assert (marking.rule, marking.facts) == ("restart.taker-when", {"side": Side.HOME})
    THROW_IN.refused("taker c8; place a8 a9", "restart.taker-when", "The taker stays on a8", False)


def test_restart_free_moves():
    THROW_IN.legal("place h12 d8", "Away moves 4C2 freely from h12 to d8.", FREE)
    THROW_IN.refused(
        f"{TWO}; place a4 a5",
        "restart.free-moves",
        "Away has already made all 2 free moves",
        False,
    )
    marked = THROW_IN.then("taker c8; place d12 b9; place f9 k2")
    marked.legal(uses=FREE, due={"side": "away", "stop": "before-roll"})
    marked.refused("place m3 m4", "restart.free-moves", "Home has already")
    four = KICKER.then("place h3 g3; place b9 d3; place m9 k4; place f18 f5")
    four.refused("place i18 i5", "restart.free-moves", "all 4 free moves")
    four.legal("place h6 h5; place h10 h9; place m5 m4; place b12 b11")
    four.refused(
        "place h6 h5; place h10 h9; place m5 m4; place b12 b11; place e1 e2", "restart.free-moves"
    )
    for scene in (OPEN, THROWN):
        scene.refused("place h12 h13", "restart.free-moves", "no free moves now", False)
    THROW_IN.legal("done", "Away makes no more free moves.", "restart.order")


def test_restart_free_reach():
    THROW_IN.legal("place h18 n1; taker c8; roll 7; pass a6; move n1 n4", points=8)
    THROW_IN.legal("place h23 f23; place d12 a7; place f9 a9")
    THROW_IN.refused(
        "place h12 d8; place d8 d9", "restart.free-reach", "on d8 has had his free move", True
    )
    THROW_IN.refused(
        "away place d12 d13",
        "restart.free-reach",
        "The footballer on d12 is not away's to move",
        True,
    )
    THROW_IN.refused("place h12 d12", "pitch.one-per-square")
    THROW_IN.refused("place h12 g23", "pitch.goal")
    THROW_IN.refused("place n1 n2", "turn.order", "n1")


def test_restart_order():
    says = "Away's free moves are over: away makes all its own first"
    THROW_IN.refused("place d12 b9; place h12 d8", "restart.order", says, False)
    THROW_IN.refused("done; done; place h12 d8", "restart.order")
    THROW_IN.refused(
        "taker c8; done; done; place d12 b9", "restart.order", "Home's free moves are over"
    )
    THROW_IN.refused("taker c8; done; done; done; place d12 b9", "restart.order")
    assert check(THROW_IN.state(), Place("d12", "b9"), Side.HOME).why == restart_set_up.TOO_EARLY


def test_restart_taker_extra():
    THROW_IN.legal(f"taker c8; {TWO}", uses=f"{FREE} restart.taker-extra")
    counted = THROW_IN.reading(taker="counted")
    counted.refused(
        TWO, "restart.taker-extra restart.free-moves", "Away has only 1 free move", False
    )
    counted.legal("place h12 d8; place d12 b9; place f9 k2")
    three = KICKER.reading(taker="counted").then("place h3 g3; place b9 d3; place m9 k4")
    three.refused("place f18 f5", "restart.taker-extra restart.free-moves", "3 free moves")


def test_throw_in_points():
    THROW_IN.legal(
        "taker c8; roll 3 4", "Away rolls 3 + 4 + 6: 13 points.", "throw-in.points", points=13
    )
    THROW_IN.refused("taker c8; roll 7 plus", "throw-in.points", "no +/- die", False)
    THROW_IN.refused("taker c8; roll 13", "throw-in.points")


def test_throw_in_first_pass():
    for entry in ("move a4 a5", "move a8 a9", "end"):
        THROWN.refused(entry, "throw-in.first-pass", "a pass from a8", False)
    THROW_IN.refused(
        "taker c8; place h12 n1; roll 7; ref put a8 a5; shoot f0", "throw-in.first-pass"
    )
    THROWN.legal("pass a4; move a4 a5")
    THROWN.legal("pass a9; end")


def test_throw_in_paid():
    uses = "ball.line ball.blocked pass.target turn.points throw-in.points"
    THROWN.legal("pass a4", uses=f"throw-in.first-pass {uses} throw-in.paid", points=9)
    THROWN.legal("pass a4; pass a3", uses=uses)
    THROWN.refused("pass c8", "ball.blocked throw-in.paid", "b8")
    THROWN.refused("pass a22", "turn.points throw-in.points", "costs 14, with 13 left")
    THROWN.but(home="3D2@b8 3D2@a2").refused("pass a4; pass a1", "ball.blocked")


def test_restart_no_pass():
    walled = Scene(
        home="3D2@a2 3D2@b2 3D2@b1",
        away="5T1@a1 4C2@g9",
        ball="a1",
        turn="away",
        restart="throw-in",
        points=9,
    )
    assert "restart.no-pass" in walled.legal("move g9 g10").rules
    assert "restart.no-pass" not in walled.legal("move g9 g10; move g10 g11").rules
    walled.legal("end")
    THROWN.legal("ref ball g9; move a4 a5")
    walled.but(home="3D2@a2 3D2@b2").refused("move g9 g10", "throw-in.first-pass")
    keeper = GOAL_KICK.but(away="4A2@f1 4A2@g1 4A2@h1", points=7, sign="minus")
    keeper.legal("move g4 g5")
    keeper.but(sign="plus").refused("move g4 g5", "goal-kick.procedure")


def test_throw_in_later_shot():
    shot = THROWN.then("pass a4; move a4 a5")
    assert {"throw-in.later-shot", "shot.target"} <= set(shot.legal("shoot f0").rules)
    forbidden = shot.reading(shot_after_throw_in="forbidden")
    forbidden.refused("shoot f0", "throw-in.later-shot", allow=False)
    forbidden.legal("end; roll 7; end; roll 7; shoot f0")


def test_corner_points():
    KICKER.legal(
        "roll 3 4 plus",
        "3 + 4 + 6: 13 points. Plus: the ball may fly",
        "corner.points corner.sign",
        points=13,
    )
    KICKER.refused("roll 7", "corner.points", "add `plus` or `minus`", False)
    PLUS.legal("cross h3; move h3 h2; shoot h0", points=3)


def test_corner_any_order():
    uses = "move.path move.limit turn.points corner.points"
    MINUS.legal("move h3 g3", uses=f"{uses} corner.any-order")
    MINUS.legal("pass a3; move h3 g3", uses=uses)
    MINUS.refused("move a1 a3", "corner.any-order", "cannot run with it", True)
    MINUS.refused("move h3 g3; move a1 a3", "corner.any-order")
    MINUS.legal("pass a2; move a1 a2; move a2 a3")
    MINUS.reading(corner_kick="any-order").legal("move a1 a3; end")


def test_corner_sign():
    uses = "ball.line pass.target turn.points corner.points"
    PLUS.legal("pass f1", uses=f"corner.sign {uses}")
    MINUS.refused(
        "play tiro-ad-effetto; ref ball h3; ref put h6 h1; shoot h0",
        "corner.sign card.tiro-ad-effetto card.curl-shape",
    )
    PLUS.legal("pass d1", uses=f"{uses} ball.blocked")
    PLUS.refused("pass e1", "pass.target")
    MINUS.refused(
        "pass f1", "corner.sign", "With a minus the ball cannot fly over the opponent on e1.", False
    )
    MINUS.legal("pass d1")


def test_corner_sign_scope():
    marked = KICKER.then("place h6 h2; roll 7 plus; cross h3")
    assert {"corner.sign", "corner.sign-scope"} <= set(marked.legal("shoot h0").rules)
    marked.legal("pass h1")
    marked.refused("end; roll 7; end; roll 7; shoot h0", "ball.blocked")
    first = marked.reading(corner_sign="first-kick")
    first.refused(
        "play tiro-ad-effetto; shoot h0",
        "corner.sign-scope corner.sign card.tiro-ad-effetto card.curl-shape",
    )
    first.refused("shoot h0", "corner.sign-scope corner.sign", "The opponent on h2", True)
    PLUS.reading(corner_sign="first-kick", corner_kick="any-order").legal("move a1 b1; pass f1")


def test_corner_cross():
    uses = "corner.cross corner.cross-how corner.sign pass.target turn.points corner.points"
    PLUS.legal("cross h3", "Away crosses from a1 to 4C2 on h3: 7 points.", uses, ball="h3")
    KICKER.legal("place h6 b2; place h10 d3; roll 7 plus; cross e3", "into space on e3")
    MINUS.refused("cross h3", "corner.cross", "needs a plus", False)
    for square in ("b2", "b3", "d4", "h2"):
        PLUS.refused(
            f"cross {square}",
            "corner.cross",
            "from a1 must end between c3 and n3",
            False,
        )
    THROWN.refused("cross c10", "corner.cross", "only at a corner", False)
    KICKER.refused("cross h3", "corner.cross")
    KICKER.refused("ref points 9; cross h3", "corner.cross")
    for corner, first, last, side in (
        ("n1", "l3", "a3", "away"),
        ("a22", "c20", "n20", "home"),
        ("n22", "l20", "a20", "home"),
    ):
        scene = Scene(
            **{side: f"5T1@{corner}"},
            ball=corner,
            turn=side,
            restart="corner",
            points=13,
            sign="plus",
        )
        scene.legal(f"cross {first}", points=11)
        scene.legal(f"cross {last}", points=0)


def test_corner_cross_how():
    PLUS.legal("cross c3", points=11)
    KICKER.refused(
        "roll 2 plus; cross j3",
        "turn.points corner.points corner.cross-how",
        "costs 9, with 8 left",
    )
    KICKER.refused("place h6 e3; roll 7 plus; cross e3", "pass.target")
    PLUS.legal("move h3 g3; cross g3")
    for before in ("move a1 a2; move a2 a1", "pass a2; ref ball a1", "ref put a1 a2"):
        dribbling = PLUS.reading(corner_kick="any-order")
        dribbling.refused(f"{before}; cross h3", "corner.cross-how", "first movement", True)
    PLUS.refused("ref send-off a1; cross h3", "ball.possession")


def test_stepping_aside_from_a_free_kick_goes_infield():
    for square, aside in (("e9", "f9"), ("j9", "i9")):
        Scene(home=f"3D2@{square}", ball=square).legal(
            "ref restart free-kick away", f"steps aside to {aside}"
        )
    small = {"pitch": {"files": 6, "ranks": 8, "flank": 1, "goal_zone": 2}}
    nearly_full = Scene(home=" ".join(f"3D2@{file}3" for file in "bcdef"), ball="f3", rules=small)
    nearly_full.legal("ref restart throw-in away", "steps aside to a3")


def test_a_fouled_carrier_stays_on_the_square_of_his_free_kick():
    fouled = DUEL.then("ref restart free-kick home")
    assert "4C2@g11" in fouled.legal(ball="g11").position["home"]
    assert "4C2@g11" in fouled.legal("taker g11", "where he stands", ball="g11").position["home"]
    other = fouled.but(home="4C2@g11 4A2@c3").legal("taker c3", "steps aside", ball="g11")
    assert other.position["home"] == ["2P2@g0", "4A2@g11", "4C2@i11"]
    against = DUEL.legal("ref restart free-kick away", "steps aside", ball="g11")
    as_before = fouled.under(free_kick={"fouled": "steps-aside"}).legal(ball="g11")
    assert "4C2@i11" in against.position["home"] and "4C2@i11" in as_before.position["home"]
