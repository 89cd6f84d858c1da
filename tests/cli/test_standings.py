import csv
import os
import shutil
from pathlib import Path
from random import Random

import pytest

from calcio_zona import Match, Ruleset


def play(path, home, away, score, *ending, turns=(), ids=True, **setup):
    """Without `ids`, the record has none, like those of older versions."""
    match = Match.new(home_name=home, away_name=away, length="90 minutes", kick_off="home", **setup)
    match.enter(*turns, f"ref score {score}", *ending)
    match.save(path) if ids else Path(path).write_text(match.dumps(), "utf-8")


def result(path, score="1 0", home="Rossi", away="Blu", **more):
    play(path, home, away, score, "ref full-time", **more)


def turns(seed):
    rng = Random(seed)
    return [f"roll {rng.randint(2, 12)}; ref turn {side}" for side in ("away", "home") * 15]


def told(run, line="."):
    """How many matches count, the files that do not, and the reasons of the remarks."""
    found = run(f"standings {line} --json").json
    return (
        sum(row["played"] for row in found["standings"]) // 2,
        {each["file"]: each["reason"] for each in found["not_counted"]},
        [each["reason"] for each in found["remarks"]],
    )


def league():
    play("1.toml", "Rossi", "Blu", "3 1", "ref full-time")
    play("2.toml", "blu", "Verdi", "2 2", "ref full-time")
    play("3.toml", "Verdi", "Rossi", "1 0", "ref full-time")
    play("4.toml", "Rossi", "Gialli", "5 0")


def test_three_points_for_a_win_and_one_for_a_draw(run):
    league()
    done = run("standings 1.toml 2.toml 3.toml 4.toml ./1.toml --json")
    assert [list(row.values()) for row in done.json["standings"]] == [
        [1, "Verdi", 2, 1, 1, 0, 3, 2, 1, 4],
        [2, "Rossi", 2, 1, 0, 1, 3, 2, 1, 3],
        [3, "Blu", 2, 0, 1, 1, 3, 5, -2, 1],
    ]
    (left_out,) = done.json["not_counted"]
    assert (done.status, left_out["file"], left_out["reason"]) == (0, "4.toml", "unfinished")
    text = run("standings 1.toml 2.toml 3.toml 4.toml").out
    assert "4.toml, Rossi 5-0 Gialli, is unfinished" in text and "tie-break" not in text


def test_ties_are_broken_our_own_way_or_shared(run):
    play("1.toml", "A", "B", "1 0", "ref full-time")
    play("2.toml", "C", "D", "2 1", "ref full-time")
    play("3.toml", "E", "F", "1 0", "ref full-time")
    rows = run("standings 1.toml 2.toml 3.toml --json").json["standings"]
    assert "".join(f"{row['place']}{row['team']}" for row in rows) == "1C2A2E4D5B5F"
    assert "The tie-break is our own" in run("standings 1.toml 2.toml").out


def order(run, options=""):
    rows = run(f"standings . --json {options}").json["standings"]
    return " ".join(f"{row['place']}{row['team']}" for row in rows)


def results(*lines):
    for number, line in enumerate(lines):
        home, scored, conceded, away = line.split()
        result(f"{number}.toml", f"{scored} {conceded}", home, away)


def test_head_to_head_comes_before_goal_difference_if_it_is_chosen(run):
    results("A 1 0 B", "B 9 0 C", "B 1 0 D", "A 1 0 D", "C 1 0 A")
    assert order(run) == "1B 2A 3C 4D"
    assert order(run, "--head-to-head") == "1A 2B 3C 4D"
    assert "broken head-to-head" in run("standings . --head-to-head").out


def test_three_tied_teams_are_ranked_by_a_table_of_their_own_matches(run):
    # Each has 3 points among the three; their goal differences there are +2, -2 and 0.
    results("A 3 0 B", "B 1 0 C", "C 1 0 A", "A 1 0 D", "B 9 0 D", "C 5 0 D")
    assert order(run) == "1B 2C 3A 4D"
    assert order(run, "--head-to-head") == "1A 2C 3B 4D"


def test_tied_teams_that_drew_or_never_met_go_by_goal_difference(run):
    results("A 1 1 B", "A 1 0 C", "B 2 0 D", "E 0 0 F")
    assert order(run, "--head-to-head") == "1B 2A 3E 3F 5C 6D"


def test_the_owners_sentence_on_tournaments_is_quoted_once(run):
    rule = "[b]Level teams[/b] play off."
    ruleset = Ruleset(as_well={"tournaments": rule, "shots": "A tied shot is a corner."})
    result("1.toml", ruleset=ruleset)
    result("2.toml", home="Verdi", ruleset=ruleset)
    result("3.toml", home="Gialli")
    text = run("standings .").out
    assert text.count(rule) == 1 and "tied shot" not in text
    (remark,) = run("standings . --json").json["remarks"]
    assert (remark["reason"], remark["about"]) == ("own-rule", ["1.toml", "2.toml"])


def test_a_name_is_never_a_formula_in_csv(run):
    play("1.toml", "=1+1", 'a,"b";@x', "1 0", "ref full-time")
    rows = list(csv.DictReader(run("standings 1.toml --csv").out.splitlines()))
    assert [(row["team"], row["goal_difference"]) for row in rows] == [
        ("'=1+1", "1"),
        ('a,"b";\'@x', "-1"),
    ]


def test_what_cannot_be_counted_is_listed(run):
    league()
    play("5.toml", "", "Blu", "1 0", "ref full-time")
    Path("6.toml").write_text("format = 2\nentries = ")
    done = run("standings 1.toml 5.toml 6.toml --json")
    assert [each["reason"] for each in done.json["not_counted"]] == ["unnamed", "unreadable"]
    assert (done.status, len(done.json["standings"])) == (2, 2)


def test_a_team_that_resigns_loses_whatever_the_score(run):
    play("1.toml", "Rossi", "Blu", "2 0")
    assert "The match is over, 2-0: Blu wins" in run("do 1.toml Rossi abbandona").out
    first, second = run("standings 1.toml --json").json["standings"]
    assert (first["team"], first["points"], second["lost"], second["goals_for"]) == ("Blu", 3, 1, 2)


@pytest.mark.parametrize(
    "name", ["Sant\u2019Anna", "SANT\u00b4ANNA", "sant`anna", "\u200bSant\u2018Ànna "]
)
def test_a_name_is_the_same_from_any_keyboard(run, name):
    result("a.toml", home="Sant'Anna")
    result("b.toml", home=name, away="Verdi")
    first = run("standings . --json").json["standings"][0]
    assert (first["team"], first["points"]) == ("Sant'Anna", 6)


@pytest.mark.parametrize(
    ("one", "other", "near"),
    [
        ("Niccolò", "Nicolò", True),
        ("Nicolo'", "Nicolò", True),
        ("Sant'Anna", "Sant Anna", True),
        ("Rossi", "Rosis", True),
        ("Rossi A", "Rossi B", False),
        ("Team1", "Team2", False),
        ("Ada", "Ida", False),
    ],
)
def test_near_names_are_pointed_out_unless_they_have_met(run, one, other, near):
    result("a.toml", home=one)
    result("b.toml", home=other)
    assert told(run) == (2, {}, ["near-names"] * near)
    result("c.toml", home=one, away=other)
    assert told(run) == (3, {}, [])


def test_a_folder_as_people_keep_it(run):
    result("a.toml")
    result("B.TOML", away="Verdi")
    result("c.toml.txt", away="Gialli")
    Path("._a.toml").write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xff")
    Path("rules.toml").write_text("[pitch]\nfiles = 16\n")
    run("box", stdin="?\n")
    others = {"box.toml": "not-a-record", "rules.toml": "not-a-record"}
    assert told(run) == (2, others, ["not-read"])
    done = run("standings .")
    assert done.status == 0 and "read too: c.toml.txt" in done.out
    assert run("standings a.toml ._a.toml box.toml c.toml.txt").status == 0


@pytest.mark.parametrize("lines", [0, 1, 3])
def test_a_record_that_was_cut_off_is_not_passed_over_as_something_else(run, lines):
    result("a.toml")
    Path("a.toml").write_text("".join(Path("a.toml").read_text("utf-8").splitlines(True)[:lines]))
    assert told(run) == (0, {"a.toml": "unreadable"}, []) and run("standings .").status == 2


@pytest.mark.parametrize(
    "more", [{}, {"turns": ["roll 7"], "ids": False}, {"date": "2027-03-14", "ids": False}]
)
def test_an_identical_copy_counts_once(run, more):
    result("1.toml", **more)
    Path("9.toml").write_text("# kept safe\n" + Path("1.toml").read_text("utf-8"), "utf-8")
    assert told(run) == (1, {"9.toml": "copy"}, [])
    assert "9.toml is a copy of 1.toml." in run("standings .").out


@pytest.mark.slow
@pytest.mark.parametrize("backup", ["a.toml", "z.toml"])
@pytest.mark.parametrize("change", ["undo m.toml", "amend m.toml {last} --drop"])
@pytest.mark.parametrize(
    ("played", "ids"), [([], True), (turns(1), True), (["roll 7"], False), (turns(1), False)]
)
def test_a_backup_gives_way_to_the_record_that_was_corrected_since(
    run, backup, change, played, ids
):
    result("m.toml", turns=played, ids=ids)
    os.utime(shutil.copy("m.toml", backup), (2**32, 2**32))
    assert run(change.format(last=len(Match.load("m.toml").history))).status == 0
    assert told(run) == (0, {"m.toml": "unfinished", backup: "copy"}, [])
    run("do m.toml 'ref score 1 2' 'ref full-time'")
    assert told(run) == (1, {backup: "copy"}, [])
    assert run("standings . --json").json["standings"][0]["team"] == "Blu"
    assert f"{backup}, Rossi 1-0 Blu, looks like an earlier copy of m" in run("standings .").out


def test_a_backup_gives_way_to_a_record_that_only_had_an_entry_put_in(run):
    result("m.toml")
    os.utime(shutil.copy("m.toml", "a.toml"), (2**32, 2**32))
    run("amend m.toml 2 --insert ref score 1 2")
    assert told(run) == (1, {"a.toml": "copy"}, [])


def test_a_backup_from_half_time_does_not_replace_the_finished_match(run):
    play("m.toml", "Rossi", "Blu", "1 0", turns=turns(1))
    os.utime(shutil.copy("m.toml", "a.toml"), (2**32, 2**32))
    run("do m.toml ref full-time")
    assert told(run) == (1, {"a.toml": "unfinished"}, [])


def test_of_older_records_that_bear_no_trace_the_last_saved_counts(run):
    result("a.toml", turns=turns(1), ids=False)
    result("m.toml", "1 2", turns=turns(1), ids=False)
    os.utime("a.toml", (0, 0))
    assert told(run) == (1, {"a.toml": "copy"}, [])


def test_a_backup_from_before_the_date_was_added_counts_once(run):
    result("a.toml", turns=turns(1), date="2027-03-14", event="Cup")
    result("b.toml", turns=turns(1))
    assert told(run) == (1, {"b.toml": "copy"}, [])


@pytest.mark.parametrize(
    ("one", "other", "remarks"),
    [
        ({}, {}, []),
        ({"date": "2027-03-14"}, {"date": "2027-03-14"}, ["same-day"]),
        ({"ids": False}, {}, ["maybe-copy"]),
        ({"ids": False}, {"score": "0 3"}, ["maybe-copy"]),
        ({"ids": False}, {"home": "Blu", "away": "Rossi"}, []),
        ({"ids": False}, {"ruleset": Ruleset(contrast={"cost": 2})}, []),
        ({"seed": 1, "ids": False}, {"seed": 2}, []),
        ({"date": "2027-03-14", "ids": False}, {"date": "2027-03-21"}, []),
        ({"event": "League", "ids": False}, {"event": "Cup"}, []),
        ({"turns": turns(1)}, {"turns": turns(2)}, []),
        ({"turns": turns(1), "event": "A"}, {"turns": turns(1), "event": "B"}, ["maybe-copy"]),
    ],
)
def test_two_matches_with_one_result_both_count(run, one, other, remarks):
    result("a.toml", **one)
    result("b.toml", **other)
    assert told(run) == (2, {}, remarks)


@pytest.mark.parametrize(("played", "remarks"), [(turns, []), (lambda _: [], ["maybe-copy"])])
def test_two_matches_played_in_copies_of_one_blank_record_both_count(run, played, remarks):
    run("new blank.toml --home-name Rossi --away-name Blu --length 90 --kick-off home")
    for n in (1, 2):
        shutil.copy("blank.toml", f"{n}.toml")
        assert run(f"do {n}.toml", *played(n), f"ref score {n} 0", "ref full-time").status == 0
    assert told(run) == (2, {"blank.toml": "unfinished"}, remarks)


@pytest.mark.parametrize("other", [{"score": "2 0"}, {"home": "Blu", "away": "Rossi"}])
def test_one_fixture_reported_twice_on_one_day_is_pointed_out(run, other):
    result("a.toml", date="2027-03-14")
    result("b.toml", date="2027-03-14", **other)
    assert told(run) == (2, {}, ["same-day"])
    done = run("standings . --csv --lang it")
    assert "a.toml e b.toml" in done.err and "2027-03-14" in done.err and "toml" not in done.out
