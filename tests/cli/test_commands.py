import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from rich.text import Text

from calcio_zona import Match
from calcio_zona.cli.commands.ask import KINDS
from calcio_zona.cli.main import COMMANDS
from tests.scene import ROOT

EXAMPLES = ROOT / "examples"
NASTY = "[/] [red] :soccer: <script>&\x1b[2J"
EVERY_COMMAND = [
    "demo",
    "new other.toml",
    "do m.toml 'roll 7' 'move g11 g13'",
    "do m.toml 'move a1 a2'",
    "show m.toml --as referee",
    "legal m.toml",
    "legal m.toml --from g11",
    "log m.toml",
    "undo m.toml",
    "standings m.toml",
    "judge --match m.toml 'roll 7' 'pass g20'",
    "odds --home A@g19 --ball g19",
    "ask scatto",
    "ask --list",
    "ask out --touchline 1 --goal-line 5",
    "rules",
    "rules --basics",
    "ruleset",
    "simulate -n 1 --against random --workers 1",
]


@pytest.fixture
def started(run):
    run("new m.toml --kick-off home --home-name", NASTY, "--away-name", "Città 東京")
    run("do m.toml", f"ref book e4: {NASTY}")
    return run


def process(*arguments, env=(), **options):
    command = [sys.executable, "-m", "calcio_zona", *arguments]
    return subprocess.run(
        command, env=os.environ | dict(env), capture_output="stdout" not in options, **options
    )


@pytest.mark.slow
def test_the_example_match_entry_by_entry(run):
    entries = Match.load(EXAMPLES / "match.toml").entries
    run("new m.toml")
    restarts = set()
    for entry in entries:
        ruling = run("do m.toml --json", entry).json
        assert ruling["legal"], entry
        restarts.add(ruling["position"]["restart"])
    assert ruling["position"]["result"] == {"winner": "home", "score": [3, 1], "reason": "goals"}
    assert (
        restarts >= {"throw-in", "corner", "goal-kick"}
        and "home sub e4 4L2 pay base base base" in entries
    )
    played = {entry.split()[2] for entry in entries if " play " in entry}
    assert played >= {
        "palla-fuori",
        "scatto",
        "ricontrasta",
        "tiro-al-volo",
        "tiro-ad-effetto",
        "adrenalina",
    }


@pytest.mark.slow
def test_the_example_that_next_gives_is_always_legal(run):
    match = Match.load(EXAMPLES / "match.toml")
    while match.entries:
        match.undo()
        match.save("m.toml")
        assert match.judge(run("show m.toml --json").json["next"]["example"]).legal


@pytest.mark.slow
def test_a_match_on_another_box_needs_only_its_file(run, monkeypatch):
    monkeypatch.setenv("CALCIO_ZONA_RULESET", str(EXAMPLES / "big_box.toml"))
    assert "5A2@h13" in run("new m.toml --kick-off home --json").json["position"]["home"]
    monkeypatch.delenv("CALCIO_ZONA_RULESET")
    assert (
        run("do m.toml --json 'play sprint' 'roll 7' 'move h13 h15'").json["position"]["points"]
        == 8
    )
    assert max(map(len, run("show m.toml").out.splitlines()[:18])) <= 80
    checked = run("ruleset --json --check", EXAMPLES / "big_box.toml")
    assert (checked.status, checked.json["broken"]) == (0, []) and "pitch.size" in checked.json[
        "custom"
    ]


def test_do_records_all_or_none(started):
    before = Path("m.toml").read_bytes()
    refused = started("do m.toml 'roll 7' 'move g11 g16'")
    assert (
        refused.status == 1 and "5 squares" in refused.out and "so none is recorded" in refused.out
    )
    assert started("do m.toml 'roll 7' 'mvoe g11 g12'").status == 2
    assert Path("m.toml").read_bytes() == before
    assert started("do m.toml -", stdin="\ufeff# ours\r\nroll 7\r\n\r\n").status == 0
    assert (
        started("do m.toml muovi g11 g12").status
        == started("do m.toml ref points -1").status - 1
        == 0
    )
    assert started("undo m.toml 2 --json").json["undone"] == ["home roll 7", "home move g11 g12"]
    assert started("undo m.toml 5").status == 2


def test_nothing_overwrites_a_record(started):
    before = Path("m.toml").read_bytes()
    for line in (
        "new m.toml",
        "ruleset --out m.toml",
        "show m.toml --svg m.toml",
        "simulate -n 1 --save m.toml",
    ):
        assert "already exists" in started(line).err
    assert Path("m.toml").read_bytes() == before


def test_the_board_fits_a_screen_and_shows_everything(run):
    run("new m.toml --kick-off home")
    run("do m.toml 'roll 7'")
    lines = run("show m.toml").out.splitlines()
    assert len(lines) <= 23 and max(map(len, lines)) <= 80
    assert lines[0] == "Home 0-0 Away | cards 5 and 5 | turn 1: Home | 7 points"
    assert lines[8] == "g  2P" + "  :" * 6 + "  ." * 4 + "*4A|" + "  ." * 5 + "  :" * 6 + " [] g"
    marked = run("legal m.toml --from e4").out.splitlines()
    assert "".join(marked[2:16]).count("+") == 4 + 8 + 12


def test_legal_groups_by_footballer_and_lists_only_what_do_accepts(run):
    run("new m.toml --position", EXAMPLES / "position.toml")
    assert "4A2@e19 pass" in run("legal m.toml").out and "shoot f23" in run("legal m.toml").out
    listed, match = run("legal m.toml --json").json, Match.load("m.toml")
    assert [group["footballer"] for group in listed["stops"][0]["groups"]] == [
        "4A2@e19",
        "2P2@g0",
        "4C2@h15",
        None,
    ]
    assert all(match.judge(entry).legal for entry in listed["entries"])


def test_judge_draws_the_way_and_what_blocks_it(run):
    out = run("judge --home A@e19 --away D@e21 --ball e19 --points 7 --svg j.svg pass e22").out
    assert "*4A  o!3d  #" in out and "ref allow pass e22" in out
    assert ElementTree.parse("j.svg").find("{*}polyline") is not None


@pytest.mark.slow
@pytest.mark.parametrize("entries", [[], ["contrast g9"], ["contrast g9", "roll 7"]])
def test_odds_takes_the_line_that_show_prints(run, entries):
    Path("p.toml").write_text('home = "4A2@g9"\naway = "4A2@g10"\nball = "g10"\nturn = "home"')
    run("new m.toml --position p.toml")
    run("do m.toml 'roll 7'")
    line = run("show m.toml --line").out
    found = run("odds --json --position", line, *entries).json
    assert found["odds"] == run("odds --json --match m.toml", *entries).json["odds"]
    assert [each["kind"] for each in found["odds"]] == ["contrast"] and not found["assumed"]


def test_judge_at_an_earlier_moment(run):
    shutil.copy(EXAMPLES / "match.toml", "m.toml")
    assert run("judge --match m.toml --at 5 'move g11 g15'").status == 0
    assert run("judge --match m.toml --at 6 'move g15 g16' --json").json["rule"] == "move.limit"


def test_rules(run):
    assert run("rules out.band --json").json["rules"][0]["basis"] == "printed"
    assert {rule["basis"] for rule in run("rules --basis provvisoria --json").json["rules"]} == {
        "stand-in"
    }
    assert (
        "out.corner" in run("rules angolo").out
        and "16 squares" in run("rules pitch.size --ruleset", EXAMPLES / "big_box.toml").out
    )
    misspelt = run("rules out.bnad")
    assert "out.band" in misspelt.out + misspelt.err
    for lang in ("en", "it"):
        assert len(run(f"rules --basics --lang {lang}").out.splitlines()) <= 23


@pytest.mark.slow
@pytest.mark.parametrize("line", EVERY_COMMAND)
def test_every_command_in_json_in_italian_and_in_40_columns(started, monkeypatch, line):
    record = Path("m.toml").read_bytes()

    def fresh(extra):
        Path("m.toml").write_bytes(record)
        Path("other.toml").unlink(missing_ok=True)
        return started(f"{line} {extra}")

    english, italian = fresh("--json"), fresh("--json --lang it")
    assert english.json.keys() == italian.json.keys() and english.status == italian.status != 2
    assert fresh("--lang it").out != fresh("").out and "\x1b" not in fresh("").out
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setenv("FORCE_COLOR", "1")
    narrow = fresh("").out
    assert "\x1b[2J" not in narrow
    assert line == "ruleset" or all(
        Text.from_ansi(row).cell_len <= 40 for row in narrow.splitlines()
    )


def test_users_text_stays_text(started):
    shown = NASTY.replace("\x1b", "?")
    assert (
        shown in started("show m.toml --svg m.svg").out
        and f"e4: {shown}" in started("log m.toml").out
    )
    assert shown in ElementTree.parse("m.svg").findtext("{*}title")
    assert (
        "\x1b"
        not in started("do m.toml", NASTY).err
        + started("show", NASTY).err
        + started(f"'--{NASTY}'").err
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("shwo m.toml", 'Did you mean "show"?'),
        ("show", "FILE is missing"),
        ("show nowhere.toml", "nowhere.toml: no such file"),
        (f"do {'x' * 300} end", "cannot be read"),
        ("show .", "cannot be read"),
        ("do nowhere.toml end", "no such file"),
        ("new no/where.toml", "cannot be written: No such"),
        ("show m.toml --jsno", "no option --jsno"),
        ("do m.toml end --jsno", "no option --jsno"),
        ("show m.toml --as nobody", "--as"),
        ("show m.toml extra", "extra"),
        ("undo m.toml many", "N lacks a value"),
        ("judge --points", "--points"),
        ("judge --match m.toml --home A@g9 end", "not both"),
        ("judge --match m.toml --reading taker=counted end", "keeps the ruleset"),
        ("judge --match m.toml --at 9 end", "9 is out of range"),
        ("judge --at 1 end", "--at goes with --match"),
        ("judge --reading taker end", "readings.taker"),
        ("legal m.toml --from a1", "Nobody stands on a1"),
        ("new x.toml --length 5", "not a length"),
        ("odds --match m.toml", "No contrast or shot"),
        ("simulate --bot gredy", 'Did you mean "greedy"?'),
        ("simulate --bot no.such:Bot", "cannot be loaded"),
        ("simulate -n 0", "--matches"),
        ("demo --lang de", "--lang"),
        *(
            (f"undo m.toml {'9' * n}", "N lacks" if n > 4300 else "out of range")
            for n in (30, 4500)
        ),
        (f"new x.toml --seed {'9' * 4500}", "--seed"),
        (f"new x.toml --seed {'9' * 4000}", "seed"),
        (f"new x.toml --length {'9' * 4500}", "length"),
        (f"judge --points {'9' * 4000} end", "points"),
        (f"show m.toml --at {'9' * 4000}", "out of range"),
    ],
    ids=lambda text: text[:40],
)
def test_what_is_not_understood_gets_a_message_and_status_2(started, line, says):
    done = started(line)
    assert (done.status, done.out) == (2, "") and says in done.err
    assert line.endswith("--points") or says in started(f"{line} --json").json["message"]


@pytest.mark.parametrize("command", [*COMMANDS, *(f"ask {kind}" for kind in KINDS)])
def test_help_is_in_both_languages(run, command):
    english = run(f"{command} --help").out
    assert "Options:" in english and "-h, --help" in english
    italian = run(f"{command} --help --lang it")
    assert italian.status == 0 and "Opzioni:" in italian.out and " the " not in italian.out


def test_no_arguments_suggest_three_commands_in_the_locales_language(run, monkeypatch):
    assert all(f"calcio-zona {name}" in run("").out for name in ("ask", "referee", "play"))
    monkeypatch.setenv("LANG", "it_IT.UTF-8")
    assert "arbitra una partita" in run("").out


@pytest.mark.slow
def test_colour_and_encodings(started):
    assert (
        b"\x1b[1;36m" in process("show", "m.toml", env={"FORCE_COLOR": "1", "TERM": "xterm"}).stdout
    )
    assert b"36m" not in process("show", "m.toml", env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout
    windows = process("show", "m.toml", "--lang", "it", env={"PYTHONIOENCODING": "cp1252"})
    assert windows.returncode == 0 and "Città 東京".encode() in windows.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "status"),
    [("rules", 0), ("rules --json", 0), ("ruleset", 0), ("--help", 0), ("judge end", 1)],
)
def test_a_closed_pipe_changes_no_status(line, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = process(*line.split(), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (status, b"")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a shell")
@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("do m.toml - <&-", 2, b"entry"),
        ("referee m.toml <&-", 0, b""),
        ("show m.toml >&-", 0, b""),
        ("show m.toml >/dev/full", 2, b"No space left"),
        ("do m.toml 3 4 --json >/dev/full", 2, b"stays recorded"),
        ("show --help >/dev/full", 2, b"No space left"),
        ("show nowhere.toml 2>/dev/full", 2, b""),
    ],
)
def test_closed_and_full_streams(started, line, status, says):
    done = subprocess.run(
        f"{sys.executable} -m calcio_zona {line}", shell=True, capture_output=True
    )
    assert done.returncode == status and says in done.stderr and b"Traceback" not in done.stderr


@pytest.mark.slow
def test_pipes_are_utf_8_whatever_the_locale(started):
    windows = {"PYTHONIOENCODING": "cp1252"}
    Path("it.toml").write_bytes(process("ruleset", "--lang", "it", env=windows).stdout)
    assert started("new x.toml --ruleset it.toml").status == 0
    process("referee", "m.toml", env=windows, input="3 4 # però".encode())
    assert "# però" in Path("m.toml").read_text("utf-8")
