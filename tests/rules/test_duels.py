from fractions import Fraction

from calcio_zona import Roll, chance_outcomes
from tests.rules.working import working
from tests.scene import CONTRAST, DUEL, GOAL_KICK, SHOT, STRIKER, Scene

BONUS = "zone.bonus zone.roles zone.sizes"
MIDFIELDER = "2 for a midfielder in midfield"


def test_contrast_reach():
    says = "Away's 4C2 on g12 challenges 4C2 on g11: 1 point."
    DUEL.legal(
        "contrast g12", says, "contrast.reach contrast.once turn.points", points=4, ball="g11"
    )
    DUEL.legal("contrast h11")
    diagonal = DUEL.but(away="4C2@h12 4C2@g13")
    diagonal.refused(
        "contrast h12",
        "contrast.reach",
        "cannot be diagonal, as h12 is to the carrier on g11",
        True,
    )
    diagonal.refused(
        "contrast g13", "contrast.reach", "g13 is not next to the carrier on g11", True
    )
    diagonal.under(contrast={"diagonal": True}).legal("contrast h12")
    diagonal.under(contrast={"diagonal": True}).refused("contrast g13", "contrast.reach")
    DUEL.but(points=0).refused("contrast g12", "turn.points contrast.reach", "costs 1, with 0 left")
    DUEL.under(contrast={"cost": 3}).legal("contrast g12", points=2)
    for ball in ("g13", "h11"):
        DUEL.but(ball=ball).refused(
            "contrast g12", "contrast.reach", "home does not have the ball", False
        )
    DUEL.refused("contrast a1", "turn.order", "a1")
    DUEL.but(turn="home").refused("contrast g12", "turn.order", "home's turn", True)
    DUEL.but(turn="home").refused("home contrast g12", "turn.order", "on g12 is away's, not home's")


def test_contrast_once():
    lost = CONTRAST.then("roll 2; roll 12")
    lost.refused("contrast g12", "contrast.once", "on g12 has already challenged", True)
    lost.refused("move g12 f11; contrast f11", "contrast.once")
    lost.legal("contrast h11")
    lost.legal("end; roll 7; end; roll 7; contrast g12")


def test_contrast_result():
    CONTRAST.legal(
        "roll 8", f"Away's total is 8 + {MIDFIELDER}.", f"contrast.result {BONUS}", ball="g11"
    )
    CONTRAST.refused("home roll 8", "contrast.result", "Away rolls now.", True)
    says = "Away wins the ball, 10 to 9."
    due = {"side": "away", "stop": "spend"}
    won = CONTRAST.legal("roll 8; roll 7", says, ball="g12", points=4, turn="away", due=due)
    assert working(won) == f"8 + {MIDFIELDER}, against 7 + {MIDFIELDER}"
    assert won.position["home"] == ["2P2@g0", "4C2@g11"]
    CONTRAST.legal("roll 7; roll 7", "Home keeps the ball, 9 to 9", ball="g11")
    CONTRAST.legal("roll 6; roll 7", ball="g11", due=due)
    CONTRAST.legal("ref allow home roll 7; roll 8", ball="g12")
    ties = CONTRAST.under(contrast={"tie": "challenger"})
    ties.legal("roll 7; roll 7", ball="g12")
    ties.legal("roll 6; roll 7", ball="g11")
    one_die = CONTRAST.under(contrast={"dice": 1})
    one_die.refused("roll 7", "contrast.result", "1 die")
    assert dict(chance_outcomes(one_die.settled())) == {
        Roll(n): Fraction(1, 6) for n in range(1, 7)
    }


def test_a_contrast_or_shot_that_the_referee_allows_out_of_turn():
    scene = DUEL.but(turn="home").then("ref allow contrast g12")
    assert scene.due("done; done") == "home duel-roll"
    scene.legal("roll 2; roll 12", ball="g12", turn="home")
    DUEL.but(turn="home").legal("ref allow home contrast g12; roll 2; roll 12", ball="g12")
    assert STRIKER.but(turn="away").due("ref allow home shoot g23; done; done") == "home duel-roll"


def test_shot_target():
    says = "Home's 4A2 shoots from g19 at g23: 4 points."
    STRIKER.legal("shoot g23", says, "ball.line shot.target ball.blocked turn.points", points=3)
    STRIKER.but(points=3).refused("shoot g23", "turn.points")
    STRIKER.refused(
        "shoot g22", "shot.target", "g22 is not in the opponents' goal, which is f23 to i23", False
    )
    STRIKER.but(points=30).refused("shoot g0", "shot.target", allow=False)
    STRIKER.refused("shoot k23", "shot.target", "k23", True)
    STRIKER.refused("shoot j23", "ball.line")
    Scene(home="4A2@g1", ball="g1", turn="home", points=22).legal("shoot g23", points=0)
    STRIKER.but(away="2P2@g21").legal("shoot g23")
    STRIKER.under(shot={"range": 4}).legal("shoot g23")
    STRIKER.under(shot={"range": 3}).refused(
        "shoot g23", "shot.target", "4 squares, and the longest allowed is 3", False
    )
    STRIKER.under(shot={"range": 1}).refused("shoot g23", "shot.target")


def test_shot_result():
    SHOT.legal(
        "roll 8", "Home's total is 8 + 2 for an attacker in his zone.", f"shot.result {BONUS}"
    )
    SHOT.refused("away roll 8", "shot.result", "Home rolls now")
    SHOT.legal("roll 8; roll 7", "The shot beats the keeper, 10 to 9", score=[1, 0])
    uses = f"shot.result {BONUS} zone.keeper goal-kick.procedure"
    says = "Level at 9: the keeper saves."
    SHOT.legal("roll 7; roll 7", says, uses, score=[0, 0], restart="goal-kick", turn="away")
    SHOT.under(shot={"tie": "shooter"}).legal("roll 7; roll 7", score=[1, 0])
    SHOT.under(shot={"tie": "shooter"}).legal("roll 6; roll 7", score=[0, 0])
    SHOT.under(shot={"dice": 3}).legal("roll 6 6 6; roll 17", score=[1, 0])
    away = Scene(away="4A2@g4", ball="g4", turn="away", points=7, score="1-1")
    away.legal("shoot g0; roll 12; roll 2", "Goal for away! 1-2.", score=[1, 2], turn="home")


def test_shot_result_with_the_keeper_out_of_his_zone():
    out = STRIKER.but(away="2P2@g16")
    ruling = out.legal(
        "shoot g23", "The keeper on g16 is outside his zone and cannot save. Goal", score=[1, 0]
    )
    assert {"shot.result", "zone.sizes"} <= set(ruling.rules) and ruling.state.due == "line-up"
    out.refused(
        "shoot g23; play adrenalina",
        "card.window card.moment shot.result",
        "no save to play Adrenalina on",
        False,
    )
    out.but(away="2P2@d17").legal("shoot g23", score=[0, 0])


def test_goal_kick_procedure():
    for keeper, square in (("d18", "f23"), ("g20", "g23"), ("k22", "i23"), ("h23", "h23")):
        saved = SHOT.but(away=f"2P2@{keeper}").but(home="4A2@g19")
        saved.legal(
            "roll 2; roll 12",
            f"Goal kick to away at {square}.",
            ball=square,
            away=[f"2P2@{square}"],
        )
    GOAL_KICK.refused("roll 7", "goal-kick.procedure", "The +/- die is missing", True)
    GOAL_KICK.refused("place g4 g5", "goal-kick.procedure", "no free moves", False)
    GOAL_KICK.refused("taker g4", "goal-kick.procedure", "no need to name a taker", False)
    GOAL_KICK.legal(
        "roll 3 4 minus", "3 + 4: 7 points. Minus", "goal-kick.procedure corner.sign", points=7
    )
    GOAL_KICK.under(goal_kick={"bonus": 3}).legal("roll 7 minus", points=10)
    minus, plus = GOAL_KICK.then("roll 7 minus"), GOAL_KICK.then("roll 7 plus")
    for entry in ("move g4 g5", "move g0 g1", "end"):
        minus.refused(entry, "goal-kick.procedure", "start with a pass from g0", True)
    minus.legal("pass g4; move g4 g6", ball="g6", points=1)
    minus.refused("pass j3", "ball.blocked goal-kick.procedure", "i2")
    plus.legal("pass j3", uses="goal-kick.procedure ball.line corner.sign pass.target turn.points")
    plus.refused("cross c3", "corner.cross", "only at a corner")


def test_a_shot_may_be_at_any_of_the_four_goal_squares():
    for file in "fghi":
        STRIKER.but(home=f"4A2@{file}19", ball=f"{file}19").legal(f"shoot {file}23")


def test_before_the_dice_the_turn_decides_who_is_asked_first_not_the_bonus():
    assert CONTRAST.but(home="4C0@g11").due() == "away card-window"


def test_zone_keeper():
    assert "zone.keeper" in SHOT.legal("roll 8; roll 8", score=[0, 0]).rules
    SHOT.but(away="2P0@h23").legal("roll 8; roll 8", score=[1, 0])


def test_shot_distance():
    def from_rank(rank, **rules):
        scene = Scene(home=f"4C0@g{rank}", ball=f"g{rank}", turn="home", points=22)
        return scene.under(shot=rules).then("shoot g23")

    from_rank(11).legal("roll 8; roll 5", score=[1, 0])
    assert "shot.distance" in from_rank(10).legal("roll 8; roll 5", score=[0, 0]).rules
    from_rank(1).legal("roll 12; roll 2", score=[0, 0])  # 12 - 10, against 2 + 2
    from_rank(1, full_strength=0).legal("roll 8; roll 5", score=[1, 0])


def test_shot_wall():
    wall = STRIKER.but(away=" ".join(f"3D2@{file}22" for file in "efghij"))
    assert "shot.wall" in wall.legal("shoot g23").rules
    wall.refused("pass g22", "pass.target")
    wall.under(shot={"wall": "blocks"}).refused("shoot g23", "ball.blocked")
    wall.refused("ref put e22 d22; shoot g23", "ball.blocked")
