"""Lengths of the table's own choosing, and half time."""

import pytest

from calcio_zona import Match, NotationError, Ruleset
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.length import Length
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.notation.positions import format_position, parse_position
from calcio_zona.sentences import web_text
from calcio_zona.text.voice import Voice
from tests.scene import OPEN, SHOT

GOAL = "roll 12; roll 2"
HALVES, SHORT = Length(minutes=60, in_halves=True), Length(first_to=3, turns=45)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("20 minutes", Length(minutes=20)),
        ("3 gol in tutto", Length(goals=3)),
        ("first to 3", Length(first_to=3)),
        ("Primo a 3 gol", Length(first_to=3)),
        ("40 turni", Length(turns=40)),
        ("2x30", HALVES),
        ("two halves of 30 minutes", HALVES),
        ("due tempi da 30'", HALVES),
        ("45 turns or first to 3", SHORT),
        ("chi arriva per primo a 3 gol, oppure 45 turni in tutto", SHORT),
        ("senza limite", Length()),
    ],
)
def test_a_length_reads_back_as_it_is_written_or_said(text, meant):
    state = Match.new(length=text).state
    assert state.clock.length == meant and parse_position(format_position(state)) == state
    for lang in ("en", "it"):
        assert Length.parse(Voice(lang)(web_text.FACTS_LENGTH, length=meant)) == meant


@pytest.mark.parametrize(
    "text", ["20", "0 goals", "-3 goals", "3 goals or 4 goals", "2x30 or 45 minutes", "3 goals or"]
)
def test_what_is_not_surely_one_length_is_refused(text):
    with pytest.raises(NotationError, match="not a length"):
        Match.new(length=text)


def test_match_agreed_length():
    short = {"length": "first to 3 or 45 turns"}
    SHOT.but(score="1-2").under(match=short).legal(GOAL, result=None, score=[2, 2])
    won = SHOT.but(score="2-2").under(match=short)
    rules = won.legal(GOAL, "Full time, 3-2: home wins.").rules
    assert "match.agreed-length" in rules and "match.length" not in rules
    over = won.refused(f"{GOAL}; done; roll 7", "match.agreed-length", "The match is over")
    assert over.verdict.basis == "custom"

    match = Match.new(length=short["length"], kick_off="home")
    match.enter("ref score 0 1", *["roll 7", "end"] * 44, "roll 7")
    assert match.result is None
    assert "last of 45 turns. Full time, 0-1: away wins." in match.enter("end").message


@pytest.mark.parametrize(("start", "second"), [("roll 12; roll 2", AWAY), ("2; 12", HOME)])
def test_the_other_side_kicks_off_the_second_half(start, second):
    match = Match.new(length="2x30")
    match.enter(start, "roll 7", "end", "roll 7", "intervallo")
    state = Match.loads(match.dumps()).state
    assert (state.turn, str(state.restart), match.result) == (second, "kick-off", None)
    assert state.ball == state.pitch.kick_off_squares(second)[0]
    with pytest.raises(IllegalAction, match="already"):
        match.enter("half time")


def test_half_time_needs_a_side_where_the_first_kick_off_is_not_known():
    OPEN.refused("half time", "referee.correction", "`ref half-time home`")
    OPEN.legal("half time away", "Half time", turn="away", restart="kick-off")


def test_bots_finish_a_match_that_has_no_limit():
    match = Match.new(
        clock=True, kick_off="home", length="no limit", ruleset=Ruleset(turn={"hoarding": 0})
    )
    match.enter(*["roll 7", "end"] * 180)
    assert match.result.reason == "full-time"
