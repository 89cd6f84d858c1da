"""A whole position in one line, and events as JSON."""

import json
import os
import re
import subprocess
import sys
from functools import cache
from random import Random

import pytest

from calcio_zona import (
    CalcioError,
    ImpossiblePosition,
    Match,
    Move,
    Ruleset,
    Stop,
    apply,
    legal_actions,
    new_game,
    sample,
    step,
    view,
)
from calcio_zona.notation.positions import format_position, is_position, parse_position
from calcio_zona.referee.judging import judge_sketch
from calcio_zona.referee.summary import event_to_dict, exact_position, sketch_of
from calcio_zona.text.voice import Voice
from tests.scene import BEFORE, CONTRAST, CORNER, OPEN, ROOT, SHOT, THROW_IN

RAN = OPEN.but(home_hand="scatto base", away_hand="").then("move g9 g11")
LINE = (
    "due spend home; turn home 1; points 5; acted; ball g11; score 0 0; "
    "home 2P2@g0 4A2@g11(run=2,moved) 4C2@j9; home-bench 2P2 2D3 5C1 5A1 3A3 4L2 3L3; "
    "home-hand scatto base; away 2P2@h23 3D2@g14; away-bench 2P2 2D3 5C1 5A1 3A3 4L2 3L3; "
    "decks base*39 01l*20; clock length=4-goals"
)
ODD = Ruleset(
    pitch={"files": 15, "ranks": 23, "goal_width": 3, "goal": "on-pitch"},
    contrast={"tie": "sign-die"},
    readings={"short_hand": "any-deck"},
)


def playout(state, rng, steps):
    """Random play that picks a kind of action first, so that cards and duels are common."""
    for _ in range(steps):
        yield state
        actions = legal_actions(state)
        if not actions:
            return
        kind = rng.choice(list(dict.fromkeys(map(type, actions))))
        state = apply(state, rng.choice([each for each in actions if type(each) is kind]))


@cache
def reached():
    rng = Random(1)
    tie = CONTRAST.under(contrast={"tie": "sign-die"}).then("roll 7; roll 7")
    starts = [scene.state() for scene in (CONTRAST, SHOT, CORNER, THROW_IN, tie)]
    starts += [sample(state, rng) for state in starts]
    starts += [new_game(), new_game(ruleset=ODD, home="P L D D T T C A")]
    states = [state for start in starts for state in playout(start, rng, 60)]
    records = [ROOT / "examples/match.toml", ROOT / "tests/fixtures/format-1-corrections.toml"]
    states += [ruled.after for path in records for ruled in Match.load(path).history]
    return [*states, OPEN.state("away resign")]


def test_a_line_says_what_is_on_the_table():
    assert format_position(RAN.state()) == LINE
    assert parse_position(f" {LINE.upper()};\n") == RAN.state()
    assert is_position(LINE) and not is_position("due to rain.toml")


def test_nothing_is_lost_at_any_stop_for_a_state_or_a_view():
    assert {state.due for state in reached()} == set(Stop)
    for number, whole in enumerate(reached()):
        for state in (whole, view(whole, (None, "home", "away")[number % 3])):
            again = parse_position(format_position(state), state.ruleset)
            assert repr(tuple(again)[1:]) == repr(tuple(state)[1:]) and again == state


def test_the_line_is_the_same_in_another_process():
    code = (
        "from calcio_zona import Match; from calcio_zona.notation.positions import *; "
        "print(format_position(Match.load('examples/match.toml').view('referee', 60)))"
    )
    env = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=env, text=True)
    state = Match.load(ROOT / "examples/match.toml").view("referee", 60)
    assert printed.strip() == format_position(state)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("ball g11", "bal g11", 'Did you mean "ball"'),
        ("ball g11", "", "`ball` is missing"),
        ("acted", "points 3", "`points` is there twice"),
        ("points 5", "points " + "9" * 5000, "`points` cannot be"),
        ("run=2", "ran=2", "`home` cannot be"),
        ("scatto base", "joker base", "`home-hand` cannot be"),
        ("base*39", "base*9999999", "`decks` cannot be"),
        ("base*39", "base*38", "every card is in one place"),
        ("3D2@g14", "3D2@g11", "one footballer to a square"),
        ("spend", "card-window", "what is due"),
        ("acted", "x" * 200_000, "at most 200000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_says_what_is_wrong(old, new, says):
    with pytest.raises(ImpossiblePosition, match=says):
        parse_position(LINE.replace(old, new))


def test_an_edited_line_is_refused_or_can_be_played_on():
    rng, lines = Random(2), [(format_position(state), state.ruleset) for state in reached()]
    played = 0
    for _ in range(600):
        (line, ruleset), (other, _) = rng.choice(lines), rng.choice(lines)
        parts = rng.choice([r"[^;]+", r"[^; ]+", r"[^; =,()]+"])
        old, new = rng.choice(list(re.finditer(parts, line))), rng.choice(re.findall(parts, other))
        same_key = [field for field in other.split(";") if field.split()[0] in old[0].split()[:1]]
        line = line[: old.start()] + rng.choice([new, "", *same_key * 4]) + line[old.end() :]
        try:
            state = parse_position(line, ruleset)
        except ImpossiblePosition:
            continue
        try:
            played += len([str(each) for each in playout(state, rng, 5)][:1])
        except Exception as error:
            raise AssertionError(line) from error
    assert played > 100


def test_a_public_position_starts_a_match_that_has_every_public_fact():
    for state in [each for each in reached()[::9] if each.due is not Stop.DEAL]:
        given = json.loads(json.dumps(exact_position(state)))
        match = Match.new(position=sketch_of(given, state.ruleset), ruleset=state.ruleset)
        assert format_position(Match.loads(match.dumps()).state) == given["line"]
        assert match.state == view(state, None)


def test_squares_already_run_are_remembered():
    match = Match.new(position=sketch_of(exact_position(RAN.state())))
    assert match.judge("g11 g13").legal and not match.judge("g11 g14").legal


def test_a_match_from_a_line_can_be_dealt():
    match = Match.new(position=sketch_of(BEFORE.state()), deal=True, seed=1)
    assert set(match.state.hand("home")) <= set(match.state.game.cards)
    assert view(Match.loads(match.dumps()).state, None) == BEFORE.state()


def test_a_dispute_from_a_line_assumes_nothing():
    ruling = judge_sketch(sketch_of(LINE), ["g11 g13"], RAN.state().game, Voice())
    assert (ruling.legal, ruling.assumed) == (True, [])


@pytest.mark.parametrize("change", [{"points": 3}, {"booked": "g11"}, {"home_hand": "adrenalina"}])
def test_a_key_that_contradicts_the_line_is_not_ignored(change):
    with pytest.raises(CalcioError, match=r"leave out|too few"):
        Match.new(position=sketch_of({"line": LINE, "ball": "g11"} | change))


def test_an_event_as_json():
    data = event_to_dict(step(OPEN.state(), Move("g9", "g11")).events[0], "it")
    assert set(data) == {"rule", "uses", "routine", "message", "facts"}
    assert {"home", "g9", "g11", "4A2"} <= set(map(str, data["facts"].values()))
    assert data["rule"].startswith("move.") and "g11" in data["message"]


def test_every_event_is_plain_data():
    rng = Random(3)
    for state in (each for each in reached()[::2] if each.result is None):
        for event in step(state, rng.choice(legal_actions(state))).events:
            text = json.dumps(data := event_to_dict(event))
            assert repr(json.loads(text)) == repr(data) and "<" not in text
