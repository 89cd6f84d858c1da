import copy
import errno
import os
import subprocess
import sys
import tomllib
from contextlib import suppress
from functools import partial
from unicodedata import category

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calcio_zona import (
    CalcioError,
    End,
    FileError,
    Match,
    NotationError,
    Play,
    RecordError,
    Ruleset,
    SetPoints,
    load_ruleset,
)
from calcio_zona.storage.formats import FORMAT
from calcio_zona.storage.settings_files import load_position
from tests.scene import ROOT

FIXTURES = ROOT / "tests/fixtures"
EXAMPLES = {"match.toml": Match.load, "big_box.toml": load_ruleset, "position.toml": load_position}


@pytest.fixture
def path(tmp_path):
    match = Match.new(kick_off="home", home_name="Città")
    match.enter("roll 3 4", "move g11 g12")
    match.save(tmp_path / "m.toml")
    return tmp_path / "m.toml"


def rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def command(*arguments, **options):
    return subprocess.Popen(
        [sys.executable, "-m", "calcio_zona", *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        **options,
    )


def test_a_record_spells_everything_out():
    match = Match.new(seed=1, deal=True, kick_off="away", lang="it")
    match.enter(
        f"cambia h12 4L2 paga {' '.join(match.state.hand('away')[:3])}", "pesca 01l", "dadi"
    )
    table = tomllib.loads(match.dumps())
    sub, draw, roll = (line.split() for line in table["entries"].splitlines())
    assert (table["format"], table["ruleset"]["pitch"]["files"], table["setup"]["seed"]) == (
        4,
        14,
        1,
    )
    assert (sub[:2], draw[:3], roll[:2]) == (
        ["away", "sub"],
        ["away", "draw", "01l"],
        ["away", "roll"],
    )
    assert (len(draw), len(roll), len(table["setup"]["home_hand"].split())) == (4, 4, 5)
    assert (
        Ruleset.from_dict(table["ruleset"]) == Ruleset()
        and table["ruleset"].keys() == Ruleset().to_dict().keys()
    )


@pytest.mark.parametrize(
    "record", sorted(FIXTURES.glob("format-1-*.toml")), ids=lambda path: path.stem
)
def test_a_format_1_record_replays_to_its_result(record):
    expected = tomllib.loads((FIXTURES / "results.toml").read_text("utf-8"))[record.stem]
    position = Match.load(record).position
    assert {key: position[key] for key in expected} == expected


@pytest.mark.parametrize("name", ["corrections", "dealt", "position", "table"])
def test_an_older_record_is_saved_in_todays_format_with_its_whole_ruleset(name):
    text = (FIXTURES / f"format-1-{name}.toml").read_text("utf-8")
    old = Match.loads(text.replace("[ruleset.shot]", "[ruleset.shot]\n# as we play it"))
    table, again = tomllib.loads(old.dumps()), Match.loads(old.dumps())
    assert (table["format"], table["ruleset"]["shot"]["wall"]) == (FORMAT, "blocks")
    assert {name: set(keys) for name, keys in table["ruleset"].items()} == {
        name: set(keys) for name, keys in Ruleset().to_dict().items()
    }
    assert (again.state, again.dumps()) == (old.state, old.dumps())
    assert "# as we play it" in again.dumps()


def test_comments_survive_entries_and_undo(path):
    rewrite(path, "home roll 3 4\n", "# first half\n  Casa dadi 3 4  # a good start\n")
    rewrite(path, "g12\n'''", "g12 # careful\n''' # the end")
    rewrite(path, "[setup]", "# played in the rain\n[setup]")
    with Match.edit(path) as match:
        match.undo()
        match.enter("end", "ref book g11: foul #2, '''late'''")
    with Match.edit(path) as match:
        match.enter("roll 7")
    text = path.read_text("utf-8")
    for kept in (
        "# first half\n  Casa dadi 3 4  # a good start\n",
        "# dropped: home move g11 g12 # careful\nhome end\n",
        "# the end",
        "# played in the rain",
    ):
        assert kept in text
    assert Match.load(path).entries[2] == "ref book g11: foul #2, '''late'''"


def test_saving_twice_changes_nothing(path):
    before = path.read_bytes()
    Match.load(path).save(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("move g11 g12", "move g11 g19", 'Entry 2, "home move g11 g19": Too far'),
        ("roll 3 4", "roll", 'Entry 1, "home roll"'),
        ("move g11", "mvoe g11", "Entry 2"),
        ("format = 4", "format = 5", "format 5, and this version reads up to 4"),
        ("format = 4", "", "not a match record"),
        ("format = 4", "format = 4\nentires = 3", 'Did you mean "entries"?'),
        ("kick_off", "kickoff", 'Did you mean "kick_off"?'),
        ("[setup]", "[setup]\nseed = -1", "seed"),
        ("[setup]", '[setup]\nhome_hand = "scatto"', "opening hand"),
        ("files = 14", "files = 99", "pitch.files"),
    ],
)
def test_a_bad_record_is_named_and_left_alone(path, old, new, says):
    rewrite(path, old, new)
    before = path.read_bytes()
    with pytest.raises(RecordError) as error, Match.edit(path):
        pass
    assert says in str(error.value) and "m.toml" in str(error.value) and path.read_bytes() == before


@pytest.mark.parametrize("name", EXAMPLES)
def test_files_as_windows_saves_them(tmp_path, name):
    load, file = EXAMPLES[name], tmp_path / name
    text = "# Però\n" + (ROOT / "examples" / name).read_text("utf-8")
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    clean, saved = load(ROOT / "examples" / name), load(file)
    assert getattr(clean, "state", clean) == getattr(saved, "state", saved)
    for encoding in ("cp1252", "utf-16"):
        file.write_bytes(text.encode(encoding))
        with pytest.raises(FileError, match=r"not UTF-8 \(line 1\)"):
            load(file)


@pytest.mark.parametrize(
    ("load", "text", "says"),
    [
        (load_ruleset, "#\n" * 100_001, "limit of 200 kB"),
        (Match.load, "#\n" * 4_000_001, "limit of 8000 kB"),
        (load_position, "\na" + ".a" * 3000 + " = 1", "line 2 is longer"),
        (load_ruleset, "a = " + "[\n" * 5000, "not valid TOML"),
        (load_ruleset, "[pitch]\nfiles = " + "9" * 4500, "far too large"),
        (load_position, "points = 0x" + "f" * 4500, "far too large"),
        (load_position, "points" + ".a" * 900 + " = 1", "more than 20 deep"),
        (
            Match.load,
            "format = 1\nentries = '''\n" + "end\n" * 100_001 + "'''\n[setup]\n[ruleset]",
            "at most 100000 entries",
        ),
    ],
    ids=range(8),
)
def test_input_past_a_limit_is_refused(tmp_path, load, text, says):
    (tmp_path / "x.toml").write_text(text)
    with pytest.raises(FileError, match=says):
        load(tmp_path / "x.toml")


@pytest.mark.parametrize(
    ("call", "number"), [("fsync", errno.ENOSPC), ("open", errno.EROFS), ("replace", errno.EIO)]
)
def test_a_failed_write_leaves_the_old_record(path, monkeypatch, call, number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    before, match = path.read_bytes(), Match.load(path)
    match.enter("end")
    with monkeypatch.context() as patch, pytest.raises(FileError, match=os.strerror(number)):
        patch.setattr(os, call, fail)
        match.save(path)
    assert path.read_bytes() == before and not list(path.parent.glob("*.part"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
def test_a_disk_that_fills_half_way_leaves_the_old_record(path):
    import resource

    before = path.read_bytes()
    full = command(
        "do",
        path,
        "end",
        stderr=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert b"is as it was" in full.communicate()[1]
    assert (full.returncode, path.read_bytes()) == (2, before)


@pytest.mark.parametrize(("call", "entries"), [("fsync", 2), ("replace", 2), ("_exit", 3)])
def test_dying_while_saving_leaves_a_whole_record(path, call, entries):
    script = (
        f"import os, sys; die = os._exit; os.{call} = lambda *_: die(9);"
        "from calcio_zona.cli.main import main; main(sys.argv[1:]); die(9)"
    )
    assert (
        subprocess.run(
            [sys.executable, "-c", script, "do", path, "end"], capture_output=True
        ).returncode
        == 9
    )
    with Match.edit(path) as match:
        assert len(match.entries) == entries
        match.enter("ref points 1")
    assert len(Match.load(path).entries) == entries + 1


@pytest.mark.slow
def test_commands_at_once_lose_no_entry(path):
    running = [command("do", path, f"ref points {n}") for n in range(6)]
    assert [process.wait() for process in running] == [0] * 6
    assert sorted(Match.load(path).entries[2:]) == [f"ref points {n}" for n in range(6)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes and links")
def test_links_and_modes_are_kept_and_a_dealt_record_is_private(path):
    link = path.with_name("link.toml")
    link.symlink_to(path)
    path.chmod(0o640)
    with Match.edit(link) as match:
        match.enter("end")
    assert (
        link.is_symlink()
        and len(Match.load(path).entries) == 3
        and path.stat().st_mode & 0o777 == 0o640
    )
    Match.new(deal=True).save(path.with_name("dealt.toml"))
    assert path.with_name("dealt.toml").stat().st_mode & 0o777 == 0o600


VALUES = [
    "-1",
    "0",
    "99999999999999999999",
    "1.5",
    "nan",
    "true",
    '""',
    '"x"',
    "[]",
    "[1]",
    "[[]]",
    "{}",
    "{a = 1}",
    "2020-01-01",
    '"\\u001b"',
]


@pytest.mark.slow
@pytest.mark.parametrize("name", EXAMPLES)
@settings(max_examples=200)
@given(data=st.data())
def test_fuzzed_files_raise_only_our_errors(tmp_path_factory, name, data):
    lines = (ROOT / "examples" / name).read_text("utf-8").splitlines()
    for _ in range(data.draw(st.integers(1, 3))):
        n = data.draw(
            st.sampled_from([n for n, line in enumerate(lines) if "=" in line or "[" in line])
        )
        key, value = lines[n].partition("=")[0], data.draw(st.sampled_from(VALUES))
        lines[n] = data.draw(
            st.sampled_from(
                [f"{key}= {value}", f"{key.strip('[] ')} = {value}", "#=", lines[n].upper()]
            )
        )
    file = tmp_path_factory.getbasetemp() / f"fuzzed-{name}"
    file.write_bytes("\n".join(lines).encode() + data.draw(st.just(b"") | st.binary(max_size=3)))
    try:
        loaded = EXAMPLES[name](file)
        options = {"big_box.toml": {"ruleset": loaded}, "position.toml": {"position": loaded}}
        assert Match.new(**options.get(name, {})).position
    except CalcioError as error:
        assert "Cc" not in map(category, str(error))


def test_a_record_holds_only_what_it_can_read_back(path):
    with Match.edit(path) as match:
        with pytest.raises(NotationError):
            match.enter(SetPoints(5000))
        match.enter(End(), Play("base", label='a\n"b" #c'))
    assert Match.load(path).entries[-1] == 'away play base "a b c"'


def test_save_never_drops_entries_that_the_match_has_not_seen(path):
    ours, theirs = Match.load(path), Match.load(path)
    theirs.enter("end")
    theirs.save(path)
    before = path.read_bytes()
    ours.enter("move g12 g13")
    notes = path.with_name("notes.toml")
    notes.write_text("a = 1")
    for match, target in ((ours, path), (Match.new(), path), (ours, notes)):
        with pytest.raises(FileError, match="has not seen"):
            match.save(target)
    assert path.read_bytes() == before
    ours.save(path, overwrite=True)
    ours.undo(3)
    ours.enter("roll 2")
    ours.save(path)
    assert Match.load(path).entries == ["home roll 2"]


@pytest.mark.parametrize("copier", [Match.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(path, copier):
    match = Match.load(path)
    before, twin = match.dumps(), copier(match)
    twin.enter("end", "roll 7")
    assert (match.dumps(), len(match.history), len(twin.history)) == (before, 2, 4)
    assert Match.loads(twin.dumps()).state == twin.state


def test_reload_replays_only_what_has_changed(path):
    ours = Match.load(path)
    first = ours.history[0]
    assert ours.reload(path) is None
    with Match.edit(path) as theirs:
        theirs.undo()
        theirs.enter("move g11 h12", "end")
    assert (ours.reload(path), ours.state) == (1, theirs.state) and ours.history[0] is first
    Match.new(kick_off="away").save(path, overwrite=True)
    assert (ours.reload(path), ours.entries, ours.setup.kick_off) == (0, [], "away")


def test_a_failed_edit_leaves_the_match_as_it_is_on_file(path):
    match = Match.load(path)
    with pytest.raises(NotationError), match.editing(path):
        match.enter("end")
        match.enter("mvoe")
    assert match.dumps() == path.read_text("utf-8") and len(match.history) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")
def test_a_dealt_match_is_private_over_any_file_and_a_lock_shuts_nobody_out(path):
    Match.new(deal=True).save(path, overwrite=True)
    assert path.stat().st_mode & 0o777 == 0o600
    assert path.with_name(".m.toml.lock").stat().st_mode & 0o666 == 0o666


AWKWARD = st.lists(
    st.sampled_from([*"#;:'\"\\ \t\r\x00\u00a0\u2028é", "'''", '"""', "undone: ", "end"]),
    max_size=6,
).map("".join)


@pytest.mark.slow
@settings(max_examples=150)
@given(steps=st.lists(st.tuples(st.sampled_from("eeccur"), AWKWARD), max_size=8))
def test_comments_undo_and_redo_leave_a_record_that_reads_back(steps):
    match = Match.new(kick_off="home", seed=1)
    for n, (step, text) in enumerate(steps):
        with suppress(CalcioError):
            if step == "e":
                match.enter("roll" if n == 0 else f"ref points {n} #{text}")
            else:
                {"c": partial(match.comment, text), "u": match.undo, "r": match.redo}[step]()
        again = Match.loads(match.dumps())
        assert (again.entries, again.state) == (match.entries, match.state)
        assert (again.redoable, again.dumps()) == (match.redoable, match.dumps())
