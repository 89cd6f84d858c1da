import pytest

from tests.scene import OPEN, STRIKER, Scene

PLAIN = "ball.line ball.blocked pass.target turn.points"


@pytest.mark.parametrize("target", ["g12", "g6", "d9", "j12", "d6", "d12", "j6"])
def test_ball_line(target):
    OPEN.legal(
        f"pass {target}", f"from g9 into space on {target}: 3 points", PLAIN, ball=target, points=4
    )


def test_ball_line_refuses_anything_else():
    OPEN.refused(
        "pass h11", "ball.line", "g9 and h11 are not on one straight or diagonal line", False
    )
    OPEN.refused("pass d7", "ball.line", "g9 and d7 are not on one")
    STRIKER.refused("shoot h23", "ball.line", allow=False)


def test_ball_blocked():
    OPEN.legal("pass l9", ball="l9")
    OPEN.refused("pass g15", "ball.blocked", "The opponent on g14 is in the way.", True)
    OPEN.but(away="3D2@h10 3D2@i11").refused("pass j12", "ball.blocked", "h10")
    OPEN.but(away="3D2@h9 3D2@g10").legal("pass i11")
    OPEN.but(away="2P2@g11").refused("pass g12", "ball.blocked")
    STRIKER.but(away="3D2@g22").refused("shoot g23", "ball.blocked", "g22", True)
    STRIKER.but(home="4A2@g19 4C2@g21").legal("shoot g23")


def test_pass_target():
    OPEN.legal("pass j9", "Home passes from g9 to 4C2 on j9: 3 points.", PLAIN)
    OPEN.legal("pass j9; move j9 j10", ball="j10")
    OPEN.refused("pass g14", "pass.target", "the opponent on g14", True)
    OPEN.refused("pass g9", "pass.target", "already on g9", False)
    STRIKER.refused("pass g23", "pass.target", "empty goal square g23", True)
    back = Scene(home="3D2@g3 3D2@h3", ball="g3", turn="home", points=7)
    back.legal("pass g0", ball="g0")
    back.but(ball="h3").refused("pass h0", "pass.target")


def test_only_the_coach_whose_turn_it_is_passes_and_only_after_his_roll():
    OPEN.but(points=None).refused("pass g10", "turn.order", "Home must first roll")
    OPEN.but(turn="away").refused("home pass g10", "turn.order", "away's turn")
