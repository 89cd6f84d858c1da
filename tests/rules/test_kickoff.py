from fractions import Fraction

import pytest

from calcio_zona import (
    CHANCE,
    Deal,
    Done,
    IllegalAction,
    ImpossiblePosition,
    Match,
    NotationError,
    Roll,
    Ruleset,
    Side,
    apply,
    ask,
    chance_outcomes,
    new_game,
    result,
    to_act,
)
from calcio_zona.engine.opening import starters_fault
from calcio_zona.engine.ruleset import game_of
from tests.scene import SHOT, squares

HOME, AWAY = Side
ONE_LIBERO = "2P2 4L2 3D2 5T1 5T1 4C2 4C2 4A2"
TWO_LIBEROS = "2P2 4L2 3L3 5T1 5T1 4C2 4C2 4A2"
CIRCLE = {"f11", "g11", "h11", "i11", "f12", "g12", "h12", "i12", "g10", "h10", "g13", "h13"}
GOAL = "roll 12; roll 2"


def kick_off(*entries, side="home", **options):
    match = Match.new(kick_off=side, **options)
    if entries:
        match.enter(*entries)
    return match


def refusal(match, *entries):
    ruling = match.judge(*entries)
    assert (ruling.legal, ruling.entry) == (False, len(entries))
    assert "None" not in ruling.message
    return " ".join(ruling.rules), ruling.allow is not None


def in_circle(state, side):
    return sorted(str(man) for man in state.teams[side] if str(man.square) in CIRCLE)


def test_squad_size():
    for line_up in ("", ONE_LIBERO, "2P2 3D2 3D2 5T1 5T1 4C2 3A3 9A9"):
        state = new_game(home=line_up)
        marks = [man.mark for man in state.teams[HOME]] + list(state.benches[HOME])
        assert (len(state.teams[HOME]), sum(mark.role != "L" for mark in marks)) == (8, 13)
    for wrong in ("2P2 3D2 4A2", ONE_LIBERO + " 5A1", "2P2 2P2 3D2 5T1 5T1 4C2 4C2 4A2"):
        with pytest.raises(ImpossiblePosition):
            new_game(home=wrong)


def test_squad_call_ups():
    with pytest.raises(ImpossiblePosition, match=r"not 3"):
        new_game(home="2P2 4L2 3L3 4L2 5T1 4C2 4C2 4A2")
    assert [str(m) for m in new_game(home=ONE_LIBERO).benches[HOME] if m.role == "L"] == ["3L3"]


def test_hand_opening():
    assert kick_off().state.hand(HOME) == ("01l", "base", "base", "base", "base")
    extra = Ruleset(decks={"02l": [{"name": "x", "copies": 2}]})
    assert kick_off(ruleset=extra).state.hand(AWAY) == ("01l", "02l", "base", "base", "base")
    assert kick_off(ruleset=Ruleset(decks={"01l": []})).state.hand(AWAY) == ("base",) * 5


def test_hand_expansion_start():
    state = kick_off(away=ONE_LIBERO).state
    assert [len(hand) for hand in state.hands] == [5, 2]


def test_hand_short_split():
    extra = Ruleset(decks={"02l": [{"name": "x", "copies": 2}]})
    for ruleset in (None, extra):
        assert kick_off(home=ONE_LIBERO, ruleset=ruleset).state.hand(HOME) == ("01l", "base")


def test_squad_two_starters():
    with pytest.raises(ImpossiblePosition, match=r"six cards, and a coach has five"):
        new_game(home=TWO_LIBEROS)
    assert starters_fault(game_of(), game_of().called_up).uses == ("hand.expansion-start",)
    assert starters_fault(game_of(), game_of().called_up * 2).rule == "squad.call-ups"
    allowed = Ruleset(readings={"two_starters": "allowed"})
    assert kick_off(home=TWO_LIBEROS, ruleset=allowed).state.hand(HOME) == ("01l", "base")


def test_deck_01l():
    copies = {"palla-fuori": 7, "scatto": 4, "ricontrasta": 4}
    copies |= {"tiro-al-volo": 2, "tiro-ad-effetto": 2, "adrenalina": 2}
    assert dict(chance_outcomes(new_game(kick_off="home"))) == {
        Deal(c): Fraction(n, 21) for c, n in copies.items()
    }


def test_match_points():
    for question in ("how many points for a win", "quanti punti vale la vittoria"):
        reply = ask(question)
        assert (reply.rule, reply.answers[0].basis) == ("match.points", "published")
    assert "a win is worth 3 points, a draw 1" in ask("match.points").message


def test_match_length():
    last = SHOT.but(score="2-1")
    ruling = last.legal(
        GOAL, "Goal for home! 3-1. Full time, 3-1: home wins.", due=None, points=None
    )
    assert ruling.position["result"] == {"winner": "home", "score": [3, 1], "reason": "goals"}
    assert set(ruling.rules) == {
        "shot.result",
        "zone.bonus",
        "zone.keeper",
        "zone.roles",
        "zone.sizes",
        "match.length",
    }
    assert last.but(score="1-2").legal(GOAL, "2-2: a draw").position["result"]["winner"] is None
    last.but(score="2-0").legal(GOAL, result=None, score=[3, 0])
    last.under(match={"length": "6 goals"}).legal(GOAL, result=None)
    SHOT.under(match={"length": "1 goal"}).legal(GOAL, due=None)
    over = last.then(f"{GOAL}; done")
    assert (to_act(over.state()), result(over.state()).winner) == (None, HOME)
    assert (over.state().duel, over.state().restart, over.state().toss) == (None, None, None)
    over.refused("roll 7", "match.length", "The match is over, 3-1.", False)
    over.refused("ref points 3", "match.length", "3-1")
    with pytest.raises(NotationError):
        new_game(length=5)


def test_match_stall():
    def play_out(**options):
        match = kick_off(ruleset=Ruleset(turn={"hoarding": 0}), **options)
        turns = 0
        while match.result is None and turns < 300:
            ruling, turns = match.enter("roll 7", "end"), turns + 1
        return turns, match.result and match.result.reason, ruling.message

    assert play_out(length=45)[:2] == (300, None)
    time_up = "The turn passes to home. Time is up after 90 turns. Full time, 0-0: a draw."
    assert play_out(length=45, clock=True) == (90, "full-time", time_up)
    turns, reason, message = play_out(clock=True)
    assert (turns, reason) == (200, "stalled") and "200 turns without a goal." in message


def test_match_stall_counts_from_the_last_goal_and_stops_any_restart():
    match = SHOT.under(match={"stall_turns": 2}).match(clock=True)
    match.enter("roll 12", "roll 2", "roll 7", "end", "roll 7")
    assert match.result is None
    for entry in (
        "end",
        "ref restart corner home",
        "ref restart kick-off home",
        "ref allow away roll 7",
    ):
        assert match.judge(entry).position["result"]["reason"] == "stalled"


def test_match_toss():
    match = Match.new()
    match.enter("done", "done")
    assert to_act(match.state) is CHANCE
    assert refusal(match, "move g9 g10") == ("match.toss", False)
    assert refusal(match, "roll 13") == ("match.toss", False)
    assert match.judge("roll 3 4").message == "Home rolls 3 + 4 for the toss."
    won = match.judge("roll 7", "roll 8")
    assert won.message.startswith("Away wins the toss, 8 to 7, and kicks off.")
    assert (won.position["turn"], won.position["ball"]) == ("away", "h12")
    assert match.judge("roll 8", "roll 7").position["turn"] == "home"


def test_match_toss_tie():
    match = Match.new()
    assert refusal(match, "away roll 7") == ("match.toss-tie", True)
    assert match.judge("ref allow away roll 9", "home roll 7").position["turn"] == "away"
    tie = match.enter("roll 3 4", "roll 5 2")
    assert (tie.message, tie.rules) == (
        "Both rolled 7: they roll again.",
        ("match.toss-tie", "match.toss"),
    )
    assert tie.position["due"] == {"side": "home", "stop": "toss"}
    assert match.enter("roll 9", "roll 8").position["turn"] == "home"


@pytest.mark.parametrize("side", Side)
def test_kickoff_setup(side):
    state = kick_off(side=side).state
    assert all(man.square.rank <= 11 for man in state.teams[HOME])
    assert all(man.square.rank >= 12 for man in state.teams[AWAY])
    assert [str(state.keeper(each).square) for each in Side] == ["g0", "h23"]
    assert (len(in_circle(state, side)), in_circle(state, side.other)) == (2, [])


def test_kickoff_setup_holds_while_placing():
    match = kick_off()
    assert refusal(match, "place e4 e12") == (
        "kickoff.setup",
        True,
    )  # on a longer pitch it is his half
    assert "e12 is not in home's own half" in match.judge("place e4 e12").message
    assert refusal(match, "place g0 g1") == ("kickoff.setup", False)
    assert "keeper" in match.judge("place g0 g1").message
    for entry in ("place e4 f11", "place h11 h9", "place g11 g9", "place h14 h13"):
        assert refusal(match, entry) == ("kickoff.setup kickoff.squares", True)
    assert "two footballers of home" in match.judge("place h14 h13").message
    assert refusal(match, "place e4 j4") == ("pitch.one-per-square", False)
    assert refusal(match, "place g0 g11") == ("pitch.one-per-square", False)
    assert refusal(match, "place e4 f0") == ("pitch.goal", False)
    assert match.judge("place g0 i0", "place e4 e11", "place h11 g10", "place h14 j12").legal


def test_kickoff_squares():
    assert in_circle(kick_off().state, HOME) == ["4A2@g11", "4C2@h11"]
    assert in_circle(kick_off(side="away").state, AWAY) == ["4A2@h12", "4C2@g12"]
    match = kick_off()
    swap = match.enter("place e4 g11")
    assert swap.message == "Home swaps 3D2 on e4 with the kicker on g11."
    assert {"3D2@g11", "4A2@e4"} <= set(swap.position["home"]) and swap.position["ball"] == "g11"
    assert refusal(match, "place g11 h11") == ("kickoff.squares", True)
    assert refusal(match, "place a1 a2") == ("turn.order", False)
    assert refusal(match, "away place e4 e5") == ("turn.order", True)
    placed = match.enter("place e4 e5")
    assert (placed.message, placed.rules) == (
        "Home moves 4A2 from e4 to e5.",
        ("kickoff.squares", "kickoff.setup"),
    )
    match.enter("place h14 h15")
    assert refusal(match, "place j4 j5") == ("kickoff.squares", True)
    assert match.position["restart"] == "kick-off"
    assert match.enter("roll 7").position["restart"] is None
    assert match.enter("move g11 g12").legal


def test_kickoff_squares_keep_the_ball_on_the_spot():
    match = kick_off()
    assert refusal(match, "place g11 f11") == ("kickoff.squares", True)
    assert "taken from g11" in match.judge("place g11 f11").message
    assert match.judge("ref allow place g11 f11").position["ball"] == "f11"
    assert match.judge("place g11 h11").position["ball"] == "g11"
    assert [match.enter("done").message for _ in Side] == ["Home is lined up.", "Away is lined up."]


def test_kickoff_squares_start_by_role_and_are_the_same_for_both_sides():
    state = Match.new(home=ONE_LIBERO, away=ONE_LIBERO).state
    pitch = state.game.pitch
    assert [pitch.turned(m.square) for m in state.teams[HOME]] == [
        m.square for m in state.teams[AWAY]
    ]
    rank = {man.mark.role: man.square.rank for man in state.teams[HOME]}
    assert rank["P"] < rank["L"] < rank["D"] < rank["C"] < rank["A"]
    for man in state.teams[HOME][:-1]:
        assert state.game.in_zone(HOME, man.mark.role, man.square)
    files = {
        role: sorted(m.square.file for m in state.teams[HOME] if m.mark.role == role)
        for role in "TCA"
    }
    assert (sum(files["T"]), sum(files["C"])) == (13, 13) and files["A"][0] in (6, 7)


def test_kickoff_squares_find_room_on_a_crowded_pitch():
    small = Ruleset(pitch={"files": 6, "ranks": 8, "flank": 1, "goal_zone": 2})
    state = Match.new(ruleset=small, home="P A A A A A A A", away="P A A A A A A A").state
    pitch = state.game.pitch
    assert len({man.square for man in state.teams[HOME]}) == 8
    assert not state.masks[HOME] & (pitch.circle | pitch.halves[AWAY])
    assert [pitch.turned(m.square) for m in state.teams[HOME]] == [
        m.square for m in state.teams[AWAY]
    ]


def test_kickoff_squares_are_remembered():
    match = kick_off("place e4 a1", "place g0 i0", "place h11 i11", "place h14 n22", "done")
    match.enter("ref allow place j4 j5")
    first = match.position
    match.enter("roll 12", "move a1 a3", "move g11 g12", "ref restart kick-off home")
    assert (match.position["home"], match.position["away"]) == (first["home"], first["away"])
    match.enter("ref restart kick-off away")
    assert in_circle(match.state, HOME) == [] and "3D2@a1" in squares(match.state, HOME)


def test_kickoff_squares_given_at_the_start():
    line_up = "2P2@f0 3D2@g11 3D2@i11 5T1@a5 5T1 4C2 4C2 4A2"
    assert in_circle(kick_off(home=line_up).state, HOME) == ["3D2@g11", "3D2@i11"]
    assert {"2P2@f0", "5T1@a5"} <= set(squares(kick_off(home=line_up).state, HOME))
    assert in_circle(kick_off(home=line_up, side="away").state, HOME) == []
    swapped = "2P2 3D2@i11 3D2@g11 5T1 5T1 4C2 4C2 4A2"
    assert [str(m.square) for m in kick_off(home=swapped).state.teams[HOME][1:3]] == ["i11", "g11"]
    for square in ("3D2@g12", "2P2@g1", "3D2@a5", "3D2@h11"):
        with pytest.raises(ImpossiblePosition):
            new_game(home=line_up.replace("2P2@f0" if "P" in square else "4A2", square))


def test_kickoff_after_goal():
    scene = SHOT.but(away="3D2@a1 5T1@n9 4A2@b2", home_hand="scatto", away_hand="")
    ruling = scene.legal(
        GOAL, "Goal for home! 1-0. Away kicks off.", turn="away", restart="kick-off", ball="h12"
    )
    assert "kickoff.after-goal" in ruling.rules
    assert in_circle(ruling.state, AWAY) == ["4A2@h12", "5T1@g12"]
    assert (ruling.state.hand(HOME), scene.due(GOAL)) == (("scatto",), "away line-up")


def test_match_opening():
    state, order = new_game(), []
    for action in (Done(), Done(), Roll(3), Roll(9), *[Deal()] * 10):
        order.append(f"{state.asked} {state.due}")
        state = apply(state, action)
    lining_up, toss = ["home line-up", "away line-up"], ["home toss", "away toss"]
    assert order == lining_up + toss + ["home deal"] * 5 + ["away deal"] * 5
    assert (state.asked, state.due) == (AWAY, "line-up")
    with pytest.raises(IllegalAction, match="dealt to home"):
        apply(new_game(ruleset=Ruleset(match={"deal": "before-toss"})), Roll(7))


def test_the_toss_says_how_many_cards_to_deal():
    match = Match.new(away=ONE_LIBERO)
    match.enter("roll 9")
    assert (
        "The opening hands are 5 cards for home, and 2 for away." in match.enter("roll 3").message
    )


def test_both_sides_line_up_before_the_toss_and_see_their_cards_after_it():
    match = Match.new(deal=True, seed=1)
    assert refusal(match, "place j7 g11")[0] == "kickoff.setup kickoff.squares"
    match.enter("place j7 j8", "place j16 j15", "roll 9")
    assert match.state.hands == ((), ()) and "scatto" not in repr(match.view("home").decks)
    match.enter("roll 2")
    assert "4C2@j15" in match.position["away"]
    assert match.state.hand(HOME) == kick_off(deal=True, seed=1).state.hand(HOME)
    assert [len(hand) for hand in Match.new().enter("ref turn away").state.hands] == [5, 5]


def test_match_default_length():
    assert (
        new_game().clock.length.goals == 4 and game_of().basis("match.default-length") == "stand-in"
    )


def test_a_substitute_takes_over_the_kick_off_square():
    match = kick_off(
        "place e4 a1", "sub a1 5C1", "roll 7", "move a1 a2", "ref restart kick-off away"
    )
    assert "5C1@a1" in match.position["home"]


def test_nobody_but_a_kicker_is_swapped():
    match = kick_off("ref put g0 f11", "ref put h14 h13")
    assert (
        refusal(match, "place e4 f11")[0]
        == refusal(match, "place h11 h11")[0]
        == "pitch.one-per-square"
    )
    assert refusal(match, "place e19 h13")[0] == "pitch.one-per-square"
    assert kick_off().judge("place g11 i11").rule == "kickoff.squares"
    assert "3D2@e18" in kick_off().judge("ref allow home place e19 e18").position["away"]
