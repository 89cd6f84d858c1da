"""What a record of 0.1.0 looks like once it is read, and files that both releases wrote in."""

import re
import tomllib
from pathlib import Path

import pytest

from calcio_zona import Match, RecordError
from calcio_zona.referee import migration

OLD = Path(__file__).parents[1] / "fixtures/releases/0.1.0"
SECOND_ROLL = ("home roll 3 4", "home play boost", "ref allow home roll 1 1")


def old_record(*lines, version=1):
    """From a kick-off, with a card `boost` that is worth 2 points."""
    text = (OLD / "second-roll-after-a-card.toml").read_text("utf-8")
    text = text.replace("format = 1", f"format = {version}")
    return re.sub("(?s)'''.*'''", "'''\n{}\n'''".format("\n".join(lines)), text)


def saved_lines(match):
    return tomllib.loads(match.dumps())["entries"].splitlines()


def test_a_rewritten_line_stays_as_a_comment_and_the_others_as_they_are():
    match = Match.loads(old_record("# first half", "Casa dadi 6 +1  # lucky", "move g11-g12"))
    assert saved_lines(match) == [
        "# first half",
        "# in 0.1.0: Casa dadi 6 +1  # lucky",
        "home roll 6 1",
        "move g11-g12",
    ]


def test_a_record_is_migrated_once():
    first = Match.loads(old_record(*SECOND_ROLL))
    second = Match.loads(first.dumps())
    assert first.entries == second.entries == [*SECOND_ROLL, "ref points 2"]
    assert saved_lines(first) == saved_lines(second)


def test_a_record_of_the_second_release_is_not_rewritten():
    assert Match.loads(old_record(*SECOND_ROLL, version=2)).state.points == 4


@pytest.mark.parametrize(
    ("added", "points"),
    [
        ("home move g11 g14", 1),  # a run that only 0.2.0 had the points for
        ("# undone: home end", 4),
        ("# dropped: home end  # too soon", 4),
    ],
)
def test_an_old_file_that_the_second_release_added_to_ends_as_it_did_there(added, points):
    match = Match.loads(old_record(*SECOND_ROLL, added))
    assert match.state.points == points


def test_a_resignation_shows_that_the_second_release_saved_last():
    lines = (*SECOND_ROLL, "away resign")
    assert saved_lines(Match.loads(old_record(*lines))) == list(lines)


@pytest.mark.parametrize(
    "bad", ["home move g11 g22", "home roll -3 4", "home play base-move", "nonsense"]
)
def test_an_entry_that_the_first_release_refused_is_still_refused(bad):
    text = old_record("home roll 3 +4", bad, "home play boost", "ref allow home roll 1 1")
    with pytest.raises(RecordError, match=f"Entry 2, .{bad}"):
        Match.loads(text)


def test_each_entry_is_played_a_bounded_number_of_times_or_not_at_all(monkeypatch):
    played, rule_on = [], migration.rule_on
    monkeypatch.setattr(migration, "rule_on", lambda *said: played.append(said) or rule_on(*said))
    turns = ["home roll 3 4", "home end", "away roll 3 4", "away end"] * 50
    Match.loads(old_record(*turns, "ref allow home move e4 e5", "ref book e5"))
    assert not played
    Match.loads(old_record(*turns, *SECOND_ROLL))
    assert len(played) == len(turns) + len(SECOND_ROLL) + 1


def test_an_old_file_can_be_marked_to_be_read_as_the_second_release_read_it(run):
    text = old_record(*SECOND_ROLL, "home move g11 g12")
    assert Match.loads(text).state.points == 1
    Path("m.toml").write_text(text.replace("format = 1", "format = 2\nfirst_format = 1"), "utf-8")
    assert run("accept m.toml").status == 0 and run("show m.toml").err == ""
    match = Match.load("m.toml")
    assert (match.state.points, match.state.ruleset) == (3, Match.loads(text).state.ruleset)
