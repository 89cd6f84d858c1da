"""A result that is only written down, the log's turns, and looking at the bench and the cards."""

from pathlib import Path

import pytest

TEAMS = "--home-name Rossi --away-name Blu"


@pytest.mark.parametrize(
    ("typed", "score"), [("3-1", [3, 1]), ("0-0", [0, 0]), ("'7 a 9'", [7, 9]), ("2:2", [2, 2])]
)
def test_a_result_is_an_ordinary_finished_record(run, typed, score):
    said = "{}-{}".format(*score)
    assert (
        run(f"new m.toml {TEAMS} --result {typed}").out == f"Written in m.toml: Rossi {said} Blu.\n"
    )
    assert run("show m.toml --json").json["position"]["result"]["score"] == score
    assert "played without the referee" in run("log m.toml").out
    assert "Rossi" in run("standings m.toml").out


def test_results_are_counted_and_never_overwritten(run):
    run(f"new a.toml {TEAMS} --result 3-1 --length '4 goals'")
    run(f"new b.toml {TEAMS} --result 3-1")
    before = Path("a.toml").read_text()
    assert run(f"new a.toml {TEAMS} --result 0-1").status and Path("a.toml").read_text() == before
    first = run("standings a.toml b.toml --json").json["standings"][0]
    assert (first["team"], first["points"], first["goals_for"]) == ("Rossi", 6, 6)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (f"{TEAMS} --result 3", "not a result"),
        ("--result 3-1", "two different names"),
        (f"{TEAMS} --result 5-1 --length '4 goals'", "Too many goals"),
    ],
)
def test_a_result_that_cannot_be_counted_writes_nothing(run, options, says):
    done = run(f"new m.toml {options}")
    assert done.status and says in done.err + done.out and not Path("m.toml").exists()


def test_the_log_numbers_the_turns(run):
    run(f"new m.toml {TEAMS}")
    run("do m.toml '12; 2; 7; end; 7'")
    starts = [line.split()[:3] for line in run("log m.toml").out.splitlines()]
    assert starts.index(["Turn", "1,", "Rossi"]) + 3 == starts.index(["Turn", "2,", "Blu"])
    assert [line["turn"] for line in run("log m.toml --json").json["entries"]] == [0, 0, 1, 1, 2]


def test_the_bench_and_the_cards_can_be_looked_at(run):
    run(f"new m.toml {TEAMS} --kick-off home --deal --seed 1")
    out = run("referee m.toml", stdin="panchina\ncarte\nmano\n").out
    assert "Blu, bench: 2P2, 2D3, 5C1, 5A1, 3A3, 4L2, 3L3" in out
    assert out.count("Rossi, in hand: ") == 2 and "Left to draw: " in out
    assert "base-" not in out and "palla-fuori" not in out
