"""Going back and forth in a record, and what is kept beside its entries."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from calcio_zona import Match, format_position
from tests.scene import ROOT


@pytest.fixture
def played(run):
    run("new m.toml --kick-off home")
    run("do m.toml '3 4; g11 g13 # bold; end'")
    run("do m.toml 'g13 g14; end'")
    return run


def entries():
    return Match.load("m.toml").entries


def test_redo_lasts_from_one_command_to_the_next_until_a_different_entry(played):
    whole = Path("m.toml").read_text("utf-8")
    played("undo m.toml 3")
    assert played("redo m.toml --json").json["redone"] == ["home move g11 g13"]
    assert played("do m.toml g13 g14 --json").json["redoable"] == 1
    assert "Only 1 entry can be redone" in played("redo m.toml 2").err
    played("redo m.toml")
    assert Path("m.toml").read_text("utf-8") == whole
    played("undo m.toml 2")
    played("do m.toml g13 h13")
    assert "nothing to redo" in played("redo m.toml").err
    assert entries()[2:] == ["home move g13 h13"]


def test_show_legal_and_pictures_at_an_earlier_entry(played):
    then = played("show m.toml --at 1 --json --svg m.svg").json
    assert (then["position"]["ball"], then["position"]["points"], then["recorded"]) == ("g11", 7, 1)
    assert "home move g11 g15" in played("legal m.toml --at 1 --json").json["entries"]
    assert "home move g13 g16" not in played("legal m.toml --at 2 --json").json["entries"]
    assert ElementTree.parse("m.svg").getroot().tag.endswith("svg")
    assert played("show m.toml --at 5").status == 2 and len(entries()) == 4


def test_flip_turns_the_board_round(played):
    def grid(flip):
        lines = played(f"show m.toml {flip}").out.splitlines()[1:16]
        return lines[0].split(), [line[0] for line in lines[1:]], lines

    (ranks, files, _), (turned_ranks, turned_files, lines) = grid(""), grid("--flip")
    assert (turned_ranks, turned_files) == (ranks[::-1], files[::-1])
    assert lines[turned_files.index("g") + 1].endswith("2P g")
    assert lines[1].index("|") == grid("")[2][1].index("|")


@pytest.mark.parametrize("lang", ["en", "it"])
def test_log_entries_prints_what_do_reads(run, lang):
    shutil.copy(ROOT / "examples/match.toml", "first.toml")
    text = run(f"log first.toml --entries --lang {lang}").out
    run("new m.toml")
    assert run("do m.toml -", stdin=text).status == 0
    assert entries() == Match.load("first.toml").entries
    assert run(f"log m.toml --entries --lang {lang}").out == text


def test_comments_on_piped_entries_are_kept(run):
    run("new m.toml --kick-off home")
    run("do m.toml -", stdin="# first half\n3 4 # lucky\n")
    run("referee m.toml", stdin="g11 g13 # bold: too bold\n# rain\n")
    kept = "# first half\nhome roll 3 4  # lucky\nhome move g11 g13  # bold: too bold\n# rain\n"
    assert kept in Path("m.toml").read_text("utf-8") and run("log m.toml --entries").out == kept


def test_the_log_leaves_out_declined_cards_but_not_what_follows_them(run):
    run("new m.toml --position", ROOT / "examples/position.toml")
    run("do m.toml 'shoot f23; done; 6 6; 1 1; done'")
    log = run("log m.toml").out
    assert "no card" not in log and log.count(" done ") == 1 and "Goal for home" in log
    assert len(run("log m.toml --json").json["entries"]) == 5


def test_a_damaged_record_is_shown_up_to_its_bad_line_and_cut_on_request(played):
    text = Path("m.toml").read_text("utf-8").replace("move g13 g14", "move g13 g22")
    Path("m.toml").write_text(text, "utf-8")
    for line in ("show m.toml", "log m.toml"):
        done = played(line)
        assert done.status == 2 and "5 points" in done.out and "Entry 3" in done.err
    assert played("show m.toml --json").json["recorded"] == 2
    assert "undo --cut" in played("do m.toml end").err
    assert Path("m.toml").read_text("utf-8") == text
    assert played("undo m.toml --cut").status == 0 and len(entries()) == 2
    assert "# dropped: home move g13 g22\n# dropped: home end" in Path("m.toml").read_text("utf-8")
    assert "nothing to cut" in played("undo m.toml --cut").err


def test_a_date_and_an_event_are_kept(run):
    run("new m.toml --date 2027-03-14 --event 'Coppa Città'")
    run("do m.toml 3 4")
    assert run("show m.toml").out.startswith("Coppa Città, 2027-03-14\n")
    text = Path("m.toml").read_text("utf-8")
    assert Match.loads(text.replace('"2027-03-14"', "2027-03-15")).setup.date == "2027-03-15"
    for date in ("14/03/2027", "2027-02-30", "20270314"):
        assert "not a date" in run("new x.toml --date", date).err


def test_a_line_carries_a_position_to_other_commands(played):
    line = played("show m.toml --at 2 --line").out.removesuffix("\n")
    assert "\n" not in line and "g13(run=2" in line
    assert played("judge g13 g16 --json --position", line).json["rule"] == "move.limit"
    played("new other.toml --position", line)
    assert played("show other.toml --line").out == f"{line}\n"


@pytest.mark.slow
def test_a_new_match_starts_from_any_moment_of_another():
    whole = Match.load(ROOT / "examples/match.toml")
    for count in range(0, len(whole.history) + 1, 3):
        then = whole.at(count)
        public = Match.new(position=then.position, ruleset=then.state.ruleset)
        exact = Match.loads(Match.new(position=then.state).dumps())
        assert public.position == then.position
        assert exact.state.ruleset.to_dict() == then.state.ruleset.to_dict()
        assert format_position(exact.state) == format_position(then.state)


def test_amend_puts_an_entry_right_and_the_log_shows_it(played):
    change = played("amend m.toml 3 g13 h13 --json").json["amended"]
    assert change == {"n": 3, "old": "home move g13 g14", "new": ["home move g13 h13"], "cut": []}
    booked = played("amend m.toml 1 --insert arbitro ammonisci g11 --lang it")
    assert "giallo al calciatore in g11" in booked.out
    assert played("amend m.toml 4 --drop").status == 0
    assert entries() == ["ref book g11", "home roll 3 4", "home move g11 g13", "home end"]
    log = played("log m.toml").out
    assert 'g13 to g14" became "home runs from g13 to h13"' in log and "was taken out" in log


@pytest.mark.parametrize("score", ["3-2", "3 2", "3 a 2", "ref score 3 2"])
def test_in_the_place_of_a_score_two_numbers_are_a_score(run, score):
    run("new r.toml --home-name Rossi --away-name Blu --result 3-1")
    assert "now 3-2, not 3-1" in run(f"amend r.toml 1 {score}").out
    assert Match.load("r.toml").result.score == (3, 2)


def test_amend_names_a_later_entry_that_would_fall_and_offers_a_cut(played):
    before = Path("m.toml").read_bytes()
    refused = played("amend m.toml 2 g11 g12")
    assert refused.status == 1 and 'entry 3, "home move g13 g14"' in refused.out
    assert "set aside 2 entries, add `--cut`" in refused.out
    conflict = played("amend m.toml 2 g11 g12 --json").json["conflict"]
    assert (conflict["n"], conflict["entry"], conflict["lost"]) == (3, "home move g13 g14", 2)
    assert played("amend m.toml 2 g11 g19 --json").json["rule"] == "move.limit"
    assert played("amend m.toml 2").status == played("amend m.toml 9 end").status == 2
    assert Path("m.toml").read_bytes() == before
    assert played("amend m.toml 2 g11 g12 --cut").status == 0
    assert entries() == ["home roll 3 4", "home move g11 g12"]


def test_amend_says_when_the_score_changes(run):
    run("new m.toml --position", ROOT / "examples/position.toml")
    run("do m.toml 'shoot f23; 6 6; 1 1'")
    assert "The score is now 1-0, not 2-0." in run("amend m.toml 2 'roll 1 1'").out


@pytest.mark.parametrize("word", ["amend", "correggi"])
def test_a_session_amends(played, word):
    assert (
        played("referee m.toml", stdin=f"{word} 2 g11 g12; g12 g13\n{word} 4 --drop\n").status == 0
    )
    assert entries() == ["home roll 3 4", "home move g11 g12", "home move g12 g13", "home end"]
    assert "add `--cut`" in played("referee m.toml", stdin=f"{word} 2 --drop\n").err
    assert "Not legal as entry 2" in played("referee m.toml", stdin=f"{word} 2 g11 g19\n").err
    assert "number from `log`" in played("referee m.toml", stdin=f"{word}\n").err
    played("referee m.toml", stdin=f"{word} 2 --drop --cut\n")
    assert entries() == ["home roll 3 4"]
