import csv
from pathlib import Path

from calcio_zona import Match


def play(path, home, away, score, *ending):
    match = Match.new(home_name=home, away_name=away, length="90 minutes", kick_off="home")
    match.enter(f"ref score {score}", *ending)
    match.save(path)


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
    Path("6.toml").write_text("[pitch]")
    done = run("standings 1.toml 5.toml 6.toml --json")
    assert [each["reason"] for each in done.json["not_counted"]] == ["unnamed", "unreadable"]
    assert (done.status, len(done.json["standings"])) == (2, 2)


def test_a_team_that_resigns_loses_whatever_the_score(run):
    play("1.toml", "Rossi", "Blu", "2 0")
    assert "The match is over, 2-0: Blu wins" in run("do 1.toml Rossi abbandona").out
    first, second = run("standings 1.toml --json").json["standings"]
    assert (first["team"], first["points"], second["lost"], second["goals_for"]) == ("Blu", 3, 1, 2)


def test_a_folder_is_read_and_a_copy_in_it_counts_once(run):
    league()
    Path("9.toml").write_text("# a backup\n" + Path("1.toml").read_text("utf-8"), "utf-8")
    done = run("standings . --json").json
    assert [row["played"] for row in done["standings"]] == [2, 2, 2]
    assert done["not_counted"][-1]["message"] == "9.toml is a copy of 1.toml."
