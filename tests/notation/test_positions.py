"""A whole position in one line, and events as JSON."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from calcio_zona import (
    CalcioError,
    IllegalAction,
    ImpossiblePosition,
    Match,
    Move,
    Restart,
    Ruleset,
    Side,
    Stop,
    apply,
    check,
    legal_actions,
    new_game,
    sample,
    step,
    view,
)
from calcio_zona.advice.odds import odds
from calcio_zona.engine import correct
from calcio_zona.model import corrections as c
from calcio_zona.notation.positions import format_position, is_position, parse_position
from calcio_zona.referee.as_json import event_to_dict, exact_position, sketch_of
from calcio_zona.referee.judging import judge_sketch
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


@pytest.mark.slow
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
        ("spend", "card-window", "`due card-window home` does not fit the field `duel`"),
        ("spend", "line-up", "`due line-up home` does not fit the field `this-turn`"),
        ("spend", "before-roll", "does not fit the field `points`"),
        ("spend home", "spend away", "does not fit the field `turn`"),
        ("spend home", "free-moves home; this-turn restart=goal-kick", "field `this-turn`"),
        ("acted", "toss - -", "does not fit the field `toss`"),
        ("acted", "deals home:base", "does not fit the field `deals`"),
        ("acted", "x" * 200_000, "at most 200000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_says_what_is_wrong(old, new, says):
    with pytest.raises(ImpossiblePosition, match=says):
        parse_position(LINE.replace(old, new))


@cache
def situations():
    """The states reached, in groups, so that a rare stop is picked as often as a common one."""
    groups = {}
    for state in reached():
        key = state.due, state.restart, state.duel and state.duel.phase
        groups.setdefault(key, []).append(state)
    return list(groups.values())


def any_state(rng):
    return rng.choice(rng.choice(situations()))


def edited(line, rng):
    """With another stop; or with a field, a word or a value dropped or taken from another line."""
    other = format_position(any_state(rng))
    ours, theirs = (
        {field.split()[0]: field.strip() for field in each.split(";") if field.strip()}
        for each in (line, other)
    )
    key, how = rng.choice(sorted(ours | theirs)), rng.randrange(6)
    if how < 2:
        ours["due"] = f"due {rng.choice(list(Stop))} {rng.choice(list(Side))}"
    elif how < 4:
        ours[key] = theirs.get(key, "")
    elif how == 4:
        ours[key] = f"{ours.get(key, key)} {rng.choice(theirs.get(key, key).split())}"
    else:
        part = rng.choice([r"[^; ]+", r"[^; =,():]+"])
        old, new = rng.choice(list(re.finditer(part, line))), re.findall(part, other)
        return line[: old.start()] + rng.choice([rng.choice(new), "", "0"]) + line[old.end() :]
    return "; ".join(ours.values())


def play_on(start, rng):
    """Fails if a listed action is refused, if play gets stuck, or if anything raises."""
    odds(start, cards=False)
    for state in playout(start, rng, 4):
        actions = list(legal_actions(state))
        assert bool(actions) == (state.result is None)
        for kind in dict.fromkeys(map(type, actions)):
            some = [action for action in actions if type(action) is kind]
            for action in rng.sample(some, min(len(some), 5)):
                assert check(state, action), action
            assert all(event_to_dict(event)["message"] for event in step(state, action).events)
    assert str(start) and parse_position(format_position(state), state.ruleset) == state


@pytest.mark.slow
def test_an_edited_line_is_refused_or_lists_only_actions_that_are_accepted():
    rng, stops = Random(2), []
    for _ in range(1500):
        real = any_state(rng)
        line = format_position(real)
        for _ in range(rng.choice([1, 1, 2, 3])):
            line = edited(line, rng)
        try:
            state = parse_position(line, real.ruleset)
        except ImpossiblePosition:
            continue
        if state != real:
            stops.append(state.due)
            try:
                play_on(state, rng)
            except Exception as error:
                raise AssertionError(line) from error
    assert len(stops) > 150 and set(stops) == set(Stop)


@pytest.mark.slow
def test_no_line_is_refused_that_a_referee_can_bring_about():
    rng, made = Random(4), 0
    for _ in range(400):
        state = any_state(rng)
        for _ in range(4):
            side, man = rng.choice(list(Side)), rng.choice(state.teams[0] + state.teams[1]).square
            actions = legal_actions(any_state(rng))
            corrections = [c.SetPoints(5), c.SetBall(man), c.SetTurn(side), c.SendOff(man)]
            corrections += [c.AdjustTotal(side, 3), c.Award(rng.choice(list(Restart)), side)]
            corrections += [c.Allow(rng.choice(actions), side) for _ in range(6) if actions]
            with suppress(IllegalAction):
                state = correct(state, rng.choice(corrections))
                assert parse_position(format_position(state), state.ruleset) == state
                made += 1
    assert made > 500


@pytest.mark.slow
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
