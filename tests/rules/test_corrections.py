import pytest

from calcio_zona import (
    Allow,
    Deal,
    Draw,
    Give,
    IllegalAction,
    Match,
    Move,
    Resign,
    SetPoints,
    Side,
    apply,
    correct,
    view,
)
from calcio_zona.rules.base import shot
from tests.rules.working import working
from tests.scene import BEFORE, CONTRAST, CORNER, DUEL, GOAL_KICK, OPEN, SHOT, THROW_IN

REF = "referee.correction"
LOST = CONTRAST.then("roll 3; roll 9")
WON = CONTRAST.then("roll 9; roll 3")
GOAL = SHOT.then("roll 12; roll 2")


def test_referee_correction():
    OPEN.legal("ref book j9: a foul", "Home's 4C2 on j9 is booked.", REF)
    twice = "ref book j9; move j9 j10; end; ref book j10"
    OPEN.legal(
        twice, "It is his second booking. Home's 4C2 on j10 is sent off.", home=["2P2@g0", "4A2@g9"]
    )
    OPEN.legal("ref book j9; ref book g9; ref book g14", away=["2P2@h23", "3D2@g14"])
    BEFORE.legal("ref book j9; sub j9 5C1; ref book j9", "is booked")
    OPEN.refused("ref send-off g0", REF, "A side must have a keeper", False)
    OPEN.refused("ref book g0; ref book g0", REF)
    OPEN.refused("ref book a1", "turn.order", "Nobody stands on a1", False)


def test_allow():
    ruling = OPEN.legal(
        "ref allow pass g15", "The referee lets it stand. Home passes", ball="g15", points=1
    )
    assert ruling.rules[:2] == (REF, "ball.blocked")
    OPEN.legal("ref allow pass g1", points=0)
    OPEN.legal("ref allow pass g10", uses="ball.line ball.blocked pass.target turn.points")
    OPEN.legal("ref allow pass h11", ball="h11")
    OPEN.legal("ref allow move g9 g15", ball="g15", points=0)
    OPEN.legal("ref allow play base-move", points=9)
    OPEN.but(home_hand="").legal("ref allow play scatto g9; move g9 a9")
    CONTRAST.legal("ref allow play palla-fuori", restart="throw-in")
    LOST.legal("move h11 i11; ref allow away play ricontrasta; roll 9; roll 3", ball="g12")
    OPEN.refused("ref allow move g9 j9", "pitch.one-per-square")
    OPEN.refused("ref allow move a1 a2", "turn.order")
    OPEN.legal("ref allow move g14 g13", away=["2P2@h23", "3D2@g13"], turn="home")
    OPEN.legal("ref allow home move g14 g13", away=["2P2@h23", "3D2@g13"])
    BEFORE.legal("ref allow move j9 j10", points=None)
    BEFORE.legal("ref allow roll 5 5 5", points=15)
    OPEN.legal("ref allow away roll 9", turn="away", points=9)
    assert OPEN.due("ref allow draw base") == "home spend"
    BEFORE.legal("ref allow roll 7 plus; pass g15")
    assert correct(OPEN.but(points=0).state(), Allow(Move("j9", "j10"))).at("j10")


def test_put():
    OPEN.legal(
        "ref put g9 a22", "The referee moves home's 4A2 on g9 to a22.", REF, ball="a22", points=7
    )
    OPEN.legal("ref put g14 a22", ball="g9")
    OPEN.refused("ref put g9 j9", "pitch.one-per-square")
    OPEN.refused("ref put g9 f0", "pitch.goal", allow=False)
    CONTRAST.legal("ref put g12 b12; roll 8; roll 7", ball="g11")  # he has left his zone
    CONTRAST.legal("ref put g12 f11; roll 8; roll 7", ball="f11")
    CONTRAST.legal("ref put h11 a1; roll 8; roll 7", ball="g12")
    LOST.refused("ref put g12 g13; ref allow away play ricontrasta", "card.window card.moment")
    THROW_IN.legal("ref put h12 h13")
    THROW_IN.refused("ref put h12 a8", REF, "is kept for the taker")
    CORNER.refused("ref put h3 a1", REF)
    THROW_IN.refused("taker c8; ref put a8 a9", REF)
    assert Match.new().judge("ref put e4 e5").rule == "match.toss"


def test_ball():
    OPEN.legal("ref ball g14", "The referee puts the ball on g14.", ball="g14")
    OPEN.refused("ref ball z9", "pitch.size", "z9")
    CONTRAST.refused("ref ball a1", "card.priority")
    LOST.refused("ref ball a1; away play ricontrasta", "card.window card.moment")
    THROW_IN.refused("ref ball a1", "restart.taker")
    THROW_IN.legal("taker c8; ref ball a1", due={"side": "away", "stop": "before-roll"})
    GOAL.legal("ref ball a1", score=[1, 0], ball="a1", due={"side": "away", "stop": "before-roll"})


def test_points():
    OPEN.legal("ref points 0", "The referee sets home's points to 0.", points=0)
    BEFORE.legal("ref points 5; move j9 j10", points=4)
    CONTRAST.legal("ref points 9; roll 9; roll 3", points=9, ball="g12")
    GOAL.legal("ref points 5", points=5, turn="away", restart=None)
    OPEN.refused("ref points -1", REF, "below 0")
    with pytest.raises(IllegalAction):
        correct(apply(BEFORE.but(home_hand="").state(), Draw("base")), SetPoints(3))


def test_turn():
    OPEN.legal("ref turn away", "The referee gives the turn to away.", turn="away", points=None)
    OPEN.legal("move g9 g13; ref turn home; roll 7; move g13 g9")
    CONTRAST.refused("ref turn home; away play ricontrasta", "card.ricontrasta")
    WON.legal("ref turn home", ball="g12")
    assert Match.new().judge("ref turn away", "roll 7").position["points"] == 7


def test_score():
    OPEN.legal("ref score 2 1", "The referee sets the score at 2-1.", score=[2, 1], points=7)
    OPEN.legal("ref score 0 0")
    assert OPEN.legal("ref score 1 3").position["result"] == {
        "winner": "away",
        "score": [1, 3],
        "reason": "goals",
    }
    OPEN.refused("ref score 3 2", REF, "ends at 4 goals")
    OPEN.refused("ref score 0 -1", REF, "below 0")
    OPEN.under(match={"length": "45 minutes"}).legal("ref score 9 9", result=None)
    OPEN.under(match={"length": "1 goal"}).refused("ref score 1 1", REF)


def test_total():
    says = "The referee changes away's total by +3."
    CONTRAST.legal("ref total away +3", says, REF)
    won = CONTRAST.legal("ref total away +3; roll 5; roll 7", "wins the ball, 10 to 9", ball="g12")
    assert REF in won.rules and "+ 3 from the referee" in working(won)
    LOST.legal("ref total home -7", "Away wins the ball", ball="g12")
    LOST.legal("ref total home -4; ref total home -3", ball="g12")
    LOST.legal("done; done; ref total away +7", ball="g12")
    WON.legal("done; done; ref total home +6", ball="g11")
    GOAL.legal("ref total away +10", score=[0, 0])
    for scene in (DUEL, LOST.then("end"), GOAL.then("done")):
        scene.refused("ref total home +1", REF, "no contrast or shot")


def test_give_and_take():
    scene = OPEN.but(home_hand="base-move", away_hand="adrenalina adrenalina")
    given = scene.legal("ref give home scatto", "The referee gives a 01L card to home.").state
    assert (given.hand("home"), len(given.deck("01l"))) == (("scatto", "base-move"), 18)
    assert view(given, "away").hand("home") == ("01l", "base")
    assert scene.state("ref give away base").hand("away") == ("adrenalina", "adrenalina", "base")
    scene.refused("ref give home adrenalina", REF, "No Adrenalina is left")
    taken = scene.legal("ref take away adrenalina", "The referee takes a 01L card from away.").state
    assert (taken.hand("away"), taken.deck("01l")[-1].name) == (("adrenalina",), "adrenalina")
    back = scene.state("ref take away adrenalina; ref give home adrenalina")
    assert back.hand("home") == ("adrenalina", "base-move") and not any(
        s.name for s in back.deck("01l")
    )
    scene.refused("ref take home scatto", "card.held", allow=False)
    assert LOST.due("ref give away 01l; ref take home base; ref book g12") == "away card-window"
    with pytest.raises(IllegalAction, match="joker"):
        correct(scene.state(), Give(Side.HOME, "joker"))
    drawing = apply(BEFORE.but(home_hand="").state(), Draw("base"))
    assert correct(drawing, Allow(Deal())).hand("home") == ("base",)


def test_send_off():
    OPEN.legal("ref send-off g9", home=["2P2@g0", "4C2@j9"], ball="g9")
    CONTRAST.legal("ref send-off g12", due={"side": "away", "stop": "spend"}, ball="g11")
    CONTRAST.legal("ref send-off h11; roll 9; roll 3", ball="g12")
    LOST.refused("ref send-off g12; ref allow away play ricontrasta", "card.ricontrasta")
    assert THROW_IN.due("taker c8; ref send-off a8; done; done") == "away taker"


def test_full_time():
    says = "The referee blows for time. Full time, 0-0: a draw."
    assert (
        CORNER.legal("ref full-time", says, restart=None).position["result"]["reason"]
        == "full-time"
    )
    assert GOAL.legal("ref full-time").position["result"]["winner"] == "home"


def test_restart():
    says = "The referee awards a throw-in to away at a9."
    OPEN.legal("ref restart throw-in away", says, REF, ball="a9", turn="away", restart="throw-in")
    OPEN.legal("ref restart throw-in home m4", ball="n4")
    OPEN.legal("ref restart throw-in home g0", ball="a1")
    OPEN.legal("ref restart throw-in home h23", ball="n22")
    OPEN.legal("ref restart corner home", ball="a22", restart="corner")
    OPEN.legal("ref restart corner away n1", ball="n1")
    OPEN.refused("ref restart corner home n1", REF, "Home cannot take a corner from n1")
    OPEN.legal("ref restart goal-kick away", ball="h23", restart="goal-kick")
    GOAL_KICK.legal("ref restart goal-kick away", ball="h23")
    GOAL_KICK.legal("ref restart goal-kick home i0", ball="i0", home=["2P2@i0", "3D2@g4"])
    GOAL_KICK.legal("ref restart goal-kick home a5", ball="g0")
    OPEN.legal("ref restart kick-off away", "at h12", ball="h12", restart="kick-off")
    OPEN.refused("ref restart free-kick home z9", "pitch.size", "z9")
    OPEN.refused("ref restart free-kick home g23", REF)
    CONTRAST.refused("roll 7; ref restart corner home; away play ricontrasta", "card.ricontrasta")


def test_penalty_procedure():
    OPEN.legal("ref restart penalty home", ball="h19", due={"side": "home", "stop": "taker"})
    OPEN.legal("ref restart penalty away", ball="g4")
    OPEN.legal("ref restart penalty away h5", ball="h5")


def test_free_kick_procedure():
    early = OPEN.refused("ref restart free-kick home; roll 7", "free-kick.procedure")
    assert early.certainty == "stand-in"  # the leaflet has no free kicks
    kick = THROW_IN.then("ref restart free-kick home f12; taker m3")
    kick.legal("place b8 a1; place d12 a2; place f9 a3; place g0 b4; place c8 n1")
    kick.refused("place b8 a1; place a1 a2", "free-kick.procedure")
    kick.legal("roll 7; move f12 f13", points=6, restart="free-kick")


def test_corrections_mind_whose_footballer_and_whose_spot():
    OPEN.legal("ref put g0 i0", home=["2P2@i0", "4A2@g9", "4C2@j9"])
    CONTRAST.legal("ref put g11 f12; roll 3; roll 9", ball="f12")
    OPEN.legal("ref restart kick-off home", "at g11")
    OPEN.but(away_hand="adrenalina").legal("ref give home adrenalina")


def test_a_correction_reports_the_goal_that_it_lets_stand():
    events = []
    correct(GOAL.state(), SetPoints(3), events)
    assert events[0].why is shot.GOAL


def test_match_bookings():
    assert OPEN.state().game.basis("match.bookings") == "published"
    OPEN.legal("ref book j9; ref send-off g14", away=["2P2@h23"])


def test_a_side_that_resigns_loses_whatever_the_score():
    result = correct(OPEN.but(score="2-0").state(), Resign("home")).result
    assert (result.winner, result.score, result.reason) == ("away", (2, 0), "resigned")
