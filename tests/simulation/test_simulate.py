import csv
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from calcio_zona import Match, NotationError, Ruleset, Side, Sub, legal_actions
from calcio_zona.bots import RandomBot
from calcio_zona.simulation import Contender, Study, simulate
from calcio_zona.simulation.wording import cautions
from calcio_zona.text.voice import Voice

QUICK = Study(b=Contender("random"), ruleset=Ruleset(match={"length": "1 goal"}), seed=4)
BRIEF = Study(ruleset=Ruleset(match={"length": "8 minutes"}))


@pytest.mark.slow
def test_results_depend_on_the_seed_alone(run):
    done = []
    with ThreadPoolExecutor(3) as executor:
        assert simulate(QUICK, 12, executor=executor, progress=done.append) == simulate(QUICK, 12)
    assert sum(done) == 12
    one, two = (run(f"simulate -n 6 --against random --workers {n} --json").json for n in (1, 2))
    assert one == two != run("simulate -n 6 --against random --seed 1 --json").json


def test_sides_alternate_and_squares_turn_round():
    study = Study(a=Contender(line_up="P L@a1 D T T C C A"))
    assert (
        "4L2@a1" in study.new_match(1).position["home"]
        and "4L2@n22" in study.new_match(2).position["away"]
    )


def test_a_stalled_match_is_counted_as_such():
    report = simulate(Study(ruleset=Ruleset(match={"stall_turns": 1}, shot={"range": 1})), 3)
    assert [report.measures[key].value for key in ("stalled", "draws", "turns")] == [1, 1, 1]


@pytest.mark.slow
def test_a_stalled_match_has_the_winner_of_its_result():
    study = Study(
        b=Contender("random"), ruleset=Ruleset(match={"stall_turns": 25}), length="10 goals"
    )
    rows = list(simulate(study, 4).rows())
    assert any(row["stalled"] and row["winner"] == "a" for row in rows)
    for number, row in enumerate(rows, 1):
        side = study.side_of_a(number)
        names = {side: "a", side.other: "b", None: "draw"}
        assert row["winner"] == names[study.play(number).result.winner]


@pytest.mark.slow
def test_the_match_that_is_saved_is_the_one_that_was_counted():
    study = Study(
        Contender("search", "P L D T T C C A", without="base-save"), ruleset=BRIEF.ruleset
    )
    study = replace(study, ruleset=study.ruleset.with_readings("short_hand=any-deck"))
    assert [each.after for each in study.entries(2)] == [e.after for e in study.play(2).history]


def test_a_ruleset_compared_with_itself_makes_no_difference_but_is_not_sure_of_it():
    report = simulate(QUICK, 3, compare=QUICK.ruleset)
    assert all(low < value == 0 < high for value, low, high in report.differences.values())
    assert "turn.points" in report.stand_ins and "move.limit" not in report.stand_ins


def test_a_contender_takes_a_bot_object_or_its_class():
    by_name = simulate(QUICK, 2)
    for bot in (RandomBot(), RandomBot):
        report = simulate(replace(QUICK, b=Contender(bot)), 2, workers=2)
        assert report.outcomes == by_name.outcomes
        assert report.to_dict()["b"]["bot"] == "RandomBot"


@pytest.mark.slow
def test_the_csv_agrees_with_the_record(run):
    run("simulate -n 2 --workers 1 --csv m.csv --save m.toml --number 2")
    first, row = csv.DictReader(Path("m.csv").read_text().splitlines())
    match = Match.load("m.toml")
    assert (first["a_side"], row["a_side"], row["match"]) == ("home", "away", "2")
    for letter, side in (("a", Side.AWAY), ("b", Side.HOME)):

        def count(words, side=side):
            return sum(entry.startswith(f"{side} {words}") for entry in match.entries)

        assert int(row[f"{letter}_goals"]) == match.result.score[side]
        assert int(row[f"{letter}_shots"]) == count("shoot") > 0
        assert int(row[f"{letter}_contrasts"]) == count("contrast") > 0
        assert int(row[f"{letter}_card:scatto"]) == count("play scatto")
    assert 0 < int(row["a_possession"]) + int(row["b_possession"]) <= int(row["turns"])
    assert int(row["turns"]) == match.state.number


@pytest.mark.slow
def test_a_denied_card_is_never_played_by_that_side_and_the_record_replays(tmp_path):
    match = Study(a=Contender(without="base-move")).play(1)
    played = {entry.split()[0] for entry in match.entries if entry.endswith("play base-move")}
    assert played == {"away"}
    match.save(tmp_path / "m.toml")
    assert Match.load(tmp_path / "m.toml").state == match.state
    with pytest.raises(NotationError, match='Did you mean "scatto"'):
        simulate(Study(a=Contender(without="scato")), 1)


@pytest.mark.slow
def test_a_cards_worth_is_the_goals_lost_without_it():
    report = simulate(BRIEF, 2, card_worth=True)
    without = simulate(replace(BRIEF, a=Contender(without="scatto")), 2)
    lost = report.measures["goal_difference"].value - without.measures["goal_difference"].value
    assert len(report.card_worth) == 10 and report.card_worth["scatto"].value == lost
    assert report.denied["scatto"].outcomes == without.outcomes


@pytest.mark.slow
def test_each_reading_is_the_same_as_comparing_them_one_by_one():
    report = simulate(BRIEF, 2, each_reading=True)
    single = simulate(BRIEF, 2, compare=BRIEF.ruleset.with_readings("card_limit=shared"))
    assert list(report.readings) == list(BRIEF.ruleset.other_readings())
    assert report.changes_in(report.readings["card_limit=shared"]) == single.differences
    # Nobody starts a Libero, so this switch cannot matter.
    assert report.matches_changed_in(report.readings["two_starters=allowed"]).value == 0


@pytest.mark.slow
def test_every_study_in_one_run(run):
    Path("brief.toml").write_text('[match]\nlength = "4 minutes"\n')
    done = run(
        "simulate -n 2 --ruleset brief.toml --reading two_starters=allowed --each-reading"
        " --card-worth --compare-reading scatto=paid --svg p.svg --csv m.csv --lang it",
        "--line-up=P 4L2 3L3 T T C C A",
    )
    assert "non potrebbero giocare: two_starters=forbidden" in done.out
    words = set(ElementTree.parse("p.svg").getroot().itertext())
    assert {"card_limit=shared", "Scatto", "tiri di A"} <= words
    variants = {row["variant"] for row in csv.DictReader(Path("m.csv").read_text().splitlines())}
    assert {"base", "compared", "card_limit=shared", "without:scatto"} <= variants


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--csv notes.txt", "already exists"),
        ("--svg no/folder.svg", "folder.svg"),
        ("--csv x --svg x", "named twice"),
    ],
)
def test_an_output_that_cannot_be_written_is_refused_before_the_run(run, options, says):
    Path("notes.txt").write_text("mine")
    done = run(f"simulate -n 1000000 {options}")
    assert done.status == 2 and says in done.err and Path("notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("line", "name", "text"),
    [
        ("simulate -n 1000000 --csv", "members.csv", "name,paid\nRossi,yes\n"),
        (
            "simulate -n 1000000 --svg",
            "logo.svg",
            '<svg><title>Club</title><rect fill="red"/></svg>',
        ),
        ("judge --home A@e9 --points 3 'e9 e10' --svg", "logo.svg", "<svg/>"),
    ],
)
def test_an_unrelated_file_is_left_alone_whatever_its_name(run, line, name, text):
    Path(name).write_text(text)
    done = run(line, name)
    assert done.status == 2 and "left alone" in done.err and Path(name).read_text() == text


def test_an_earlier_output_is_replaced_until_someone_adds_to_it(run):
    line, table = "simulate --against random --workers 1 --csv m.csv --svg m.svg -n", Path("m.csv")
    table.touch()
    assert run("judge --home A@e9 --points 3 'e9 e10' --svg m.svg").status == 0
    assert [run(line, n).status for n in (1, 2)] == [0, 0]
    assert len(table.read_text().splitlines()) == 3 and "2 matches" in Path("m.svg").read_text()
    table.write_text(noted := table.read_text().replace("\n", ",my notes\n"))
    assert run(line, 1).status == 2 and table.read_text() == noted


@pytest.mark.slow
def test_any_match_of_a_run_can_be_saved(run):
    out = run(
        "simulate -n 2 --against random --compare-reading scatto=paid --save m.toml --number 2"
    ).out
    second = simulate(Study(b=Contender("random")), 2).outcomes[1]
    assert Match.load("m.toml").result.score[::-1] == second.goals and "stand-in rules" in out


def test_a_game_is_compared_without_a_rules_file_and_with_it(run):
    Path("calm.py").write_text(
        "from calcio_zona import Contrast, Rule\n"
        'calm = Rule("contrast.calm", "Nobody may challenge.")\n'
        'NO = calm.refusal("No challenges.")\n'
        "calm.forbids(Contrast)(lambda state, side, action: NO())\n"
    )
    Path("brief.toml").write_text("[match]\nstall_turns = 20\n")
    found = run(
        "simulate -n 2 --workers 1 --ruleset brief.toml --compare-rules calm.py --json"
    ).json
    assert found["measures"]["a_contrasts"]["value"] > 0
    assert found["compared"]["measures"]["a_contrasts"]["value"] == 0


class Substitutes(RandomBot):
    """Brings on a Libero at the first chance, and never plays a card."""

    def choose(self, view, rng):
        listed = legal_actions(view)
        liberos = [each for each in listed if type(each) is Sub and each.mark == "4L2"]
        return liberos[0] if liberos else listed[-1]


def test_a_report_says_what_never_happened_and_who_brought_on_a_libero():
    study = replace(BRIEF, a=Contender(Substitutes), b=Contender(Substitutes))
    report = simulate(study, 2, compare=study.ruleset.with_readings("scatto=paid"))
    assert report.unplayed == report.to_dict()["unplayed"] == [*study.ruleset.game.cards]
    assert report.measures["b_substitutions"].value == 1
    assert {(row["a_sub:L"], row["a_sub:D"]) for row in report.rows()} == {(1, 0)}
    said = [*cautions(Voice(), report)]
    assert said[0].startswith("Neither side ever played Base move, ")
    assert "B brought on an expansion footballer (Libero) in 2 of 2 matches." in said
    assert said[-1].startswith("Every match had the same counts under both rulesets")
    assert len(said) == 4  # what holds under both rulesets is said once
    *_, of_worth = cautions(Voice(), replace(report, denied={"scatto": report}))
    assert of_worth.startswith("A never played Scatto")
