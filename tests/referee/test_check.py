"""A record tells whether it is whole, and whether it still ends where it was saved."""

import re
import tomllib
from pathlib import Path

import pytest
import tomlkit

from calcio_zona import FileError, Match, RecordError, Rule, Ruleset, load_rules
from calcio_zona.storage.formats import FORMAT, WRITTEN
from tests.scene import ROOT

FIXTURES = ROOT / "tests/fixtures"
SHOT = {"home": "4A2@g19", "ball": "g19", "turn": "home", "points": 9}
BONUS = """
from calcio_zona import Rule

BONUS = Rule("house.bonus", "Home adds to every total.")


@BONUS.adds_to_total
def bonus(state, duel, side):
    return {} if side == "home" else 0
"""


def goal(**options):
    """Home's 7 and 2 for the striker beat the keeper's 6 and 2: 1-0."""
    match = Match.new(position=SHOT, home_name="Città", away_name="Blu", **options)
    match.enter("shoot g23", "3 4", "3 3")
    assert match.position["score"] == [1, 0]
    return match


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def without_check(text, version):
    text = re.sub(r"^check = .*\n", "", text, flags=re.MULTILINE)
    return edited(text, f"format = {FORMAT}", f"format = {version}")


@pytest.mark.slow
@pytest.mark.parametrize("reordered", [False, True])
def test_a_record_cut_anywhere_is_refused_or_is_the_whole_match(reordered):
    text = goal(ruleset=Ruleset(shot={"range": 9}, turn={"hoarding": 25})).dumps()
    if reordered:  # so that it ends in a number
        turn = re.search(r"\[ruleset\.turn\][^\[]*", text)[0]
        moved = turn.replace("hoarding = 25\n", "").rstrip() + "\nhoarding = 25\n"
        text = Match.loads(text.replace(turn, "") + "\n" + moved).dumps()
        assert text.endswith("= 25\n")
    whole, opened = Match.loads(text), []
    for size in range(len(text) - 1, len(text) - 60 if reordered else -1, -1):
        try:
            match = Match.loads(text[:size], partial=True)
        except FileError:
            continue
        assert (match.state, match.entries, match.setup) == (
            whole.state,
            whole.entries,
            whole.setup,
        )
        opened.append(text[size:])
    assert opened == ["\n"]


@pytest.mark.parametrize("end", ["home roll 3", "[setup]\n", "[ruleset.pitch]\n", "ranks = 2"])
def test_a_cut_is_named_as_one(end):
    text = goal().dumps()
    with pytest.raises(RecordError, match="cut short"):
        Match.loads(text[: text.index(end) + len(end)])


def test_a_deleted_setting_takes_its_default_only_when_that_is_accepted():
    text = edited(goal(ruleset=Ruleset(shot={"range": 9})).dumps(), "range = 9\n", "")
    with pytest.raises(RecordError, match="not whole"):
        Match.loads(text)
    match = Match.loads(text, accept=True)
    assert (
        match.missing_settings == ("shot.range",) and "usual values: shot.range." in match.dumps()
    )
    again = Match.loads(match.dumps())
    assert (again.state.ruleset.shot.range, again.missing_settings) == (0, ())


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("away roll 3 3", "away roll 6 6", "saved at 1-0 after 3 entries, but now replays to 0-0"),
        ("away roll 3 3\n", "", "Likely cause: its entries were edited by hand."),
        ("away roll 3 3\n", "away roll 3 3\nref take home base\n", "the score is still 1-0"),
        ("4A2@g19", "4A1@g19", "Likely cause: its set-up was edited."),
        ("full_strength = 12", "full_strength = 1", "Likely cause: its ruleset was edited."),
        ("range = 0", "range = 1", "Likely cause: its ruleset was edited."),
        ('position = "', 'position = "0', "Likely cause: another version of calcio-zona"),
        ("check = {", "# {", "`check` line is missing"),
        ("settings = ", "settings = 0.", "`check` line is missing or spoiled"),
    ],
)
def test_a_record_that_ends_elsewhere_is_refused_with_the_likely_cause(old, new, says):
    with pytest.raises(RecordError) as error:
        Match.loads(edited(goal().dumps(), old, new))
    assert says in str(error.value)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("home roll 3 4", "# at last\n\n  Casa dadi 4 3  # lucky"),
        ("Città", "Rossi"),
        ("[setup]", '# in the rain\n[setup]\nevent = "Coppa"'),
        ('tie = "keeper"', 'tie = "Keeper"'),
        ("stall_turns = 200", "stall_turns = 300"),
    ],
)
def test_an_edit_that_leaves_the_end_alone_raises_no_alarm(old, new):
    text = edited(goal().dumps(), old, new).replace("\n", "\r\n").rstrip()
    assert Match.loads(text).position == goal().position


def test_a_changed_rules_file_is_named_unless_the_match_ends_the_same(tmp_path):
    def rules(name, source):
        (tmp_path / name).write_text(source, "utf-8")
        return load_rules(tmp_path / name)

    text = goal(ruleset=Ruleset(rules=rules("then.py", BONUS.format(1)))).dumps()
    commented = rules("commented.py", f"# Our own rule.{BONUS.format(1)}")
    assert Match.loads(text, rules=commented).position["score"] == [1, 0]
    with pytest.raises(RecordError, match=r"replays to 0-0.*the rules in \S*now.py have changed"):
        Match.loads(text, rules=rules("now.py", BONUS.format(-5)))


def test_a_setting_that_is_added_later_does_not_upset_a_record():
    first, later = (Rule("house.nothing", "It does nothing.") for _ in range(2))
    later.setting("house.size", 3, "A size.")
    text = goal(ruleset=Ruleset(rules=first)).dumps()
    assert Match.loads(text, rules=later).missing_settings == ()
    with pytest.raises(RecordError, match=r"Likely cause: its entries were edited by hand\."):
        Match.loads(edited(text, "roll 3 3", "roll 6 6"), rules=later)


def test_the_check_owes_nothing_to_the_seed_or_to_hidden_cards():
    def check(seed):
        match = Match.new(seed=seed, deal=True, kick_off="home")
        match.enter(f"sub e4 4L2 pay {' '.join(match.state.hand('home')[:3])}", "draw 01l", "3 4")
        return tuple(match.entries), str(tomllib.loads(match.dumps())["check"])

    entries, checks = zip(*map(check, range(5)), strict=True)
    assert len(set(entries)) > 1 and len(set(checks)) == 1


@pytest.mark.parametrize("name", ["dealt", "finished", "table"])
def test_a_saved_check_is_the_one_that_every_later_version_makes(name):
    text = (FIXTURES / f"format-3-{name}.toml").read_text("utf-8")
    assert Match.loads(text).mismatch is None
    with pytest.raises(RecordError, match="Likely cause: another version"):
        Match.loads(edited(text, 'position = "', 'position = "0'))


def test_a_match_in_memory_does_not_take_in_an_edit_that_ends_elsewhere(tmp_path):
    match, path = goal(), tmp_path / "m.toml"
    match.save(path)
    path.write_text(text := edited(match.dumps(), "roll 3 3", "roll 6 6"), "utf-8")
    with pytest.raises(RecordError, match="now replays to 0-0"), match.editing(path):
        match.enter("ref points 1")
    with pytest.raises(FileError, match="has not seen"):
        match.save(path)
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("record", sorted(FIXTURES.glob("format-1-*.toml")), ids=lambda p: p.stem)
def test_a_whole_format_1_record_lacks_nothing(record):
    assert Match.load(record).missing_settings == ()


def test_an_older_record_with_part_of_its_ruleset_opens_and_says_so():
    text = without_check(goal().dumps(), 2)
    assert Match.loads(text).missing_settings == ()
    cut = Match.loads(text[: text.index("[ruleset.decks]")])
    assert set(cut.missing_settings) == {"decks.base", "decks.01l", "box.confirmed"}
    bare = Match.loads(text[: text.index("files =")])
    assert set(bare.missing_settings) == set(WRITTEN[2])


@pytest.mark.parametrize(
    "ruleset",
    [
        "[ruleset]",
        "[ruleset]\nshot = {range = 9}",
        "[ruleset]\nshot.range = 9  # ours",
        "[ruleset.shot]\nrange = 9\n[rules]\n[ruleset.turn]\ndice = 2",
    ],
)
def test_a_record_written_by_hand_is_saved_whole(ruleset):
    match = Match.loads(f'format = 2\nentries = "roll 3 4"\n[setup]\nkick_off = "home"\n{ruleset}')
    again = Match.loads(match.dumps())
    assert (again.state, again.missing_settings) == (match.state, ())


def test_a_record_whose_tables_were_rewritten_by_another_program_is_saved_whole():
    table = tomllib.loads(goal().dumps())
    inline = tomlkit.inline_table()
    inline.update({"shot": {"range": 0}})
    short = tomlkit.dumps(table | {"format": 2, "ruleset": inline})
    for text in (tomlkit.dumps(table), short):
        assert "[check]" in text
        assert Match.loads(Match.loads(text).dumps()).position == goal().position


def test_no_command_counts_or_saves_an_edited_record_until_it_is_accepted(run):
    match = goal()
    match.enter("ref full-time")
    Path("m.toml").write_text(text := edited(match.dumps(), "roll 3 3", "roll 6 6"), "utf-8")
    for line in ("show", "log", "legal", "undo", "redo", "referee", "standings"):
        done = run(f"{line} m.toml")
        assert done.status == 2 and "`calcio-zona accept`" in done.out + done.err, line
    for line in ("do m.toml end", "undo m.toml --cut", "amend m.toml 4 --drop"):
        assert "now replays to 0-0" in run(line).err
    assert run("show m.toml --json").json["error"] == "RecordError"
    assert run("standings m.toml --json").json["standings"] == []
    assert "modificate a mano" in run("show m.toml --lang it").err
    assert Path("m.toml").read_text("utf-8") == text
    assert "accepted as it is now: 0-0 after 4 entries" in run("accept m.toml").out
    log = run("log m.toml")
    assert log.status == 0 and "accepted: It was saved at 1-0" in log.out
    assert run("accept m.toml --json").json["accepted"] is False


def test_commands_say_that_an_older_record_has_part_of_its_ruleset(run):
    text = without_check(goal().dumps(), 2)
    Path("m.toml").write_text(text[: text.index("[ruleset.decks]")], "utf-8")
    shown = run("show m.toml")
    assert shown.status == 0 and "only part of its ruleset" in shown.err
    assert run("accept m.toml").status == 0 and run("show m.toml").err == ""


def test_a_hand_of_another_size_is_blamed_on_the_edit():
    text = goal(deal=True, seed=1).dumps()
    with pytest.raises(RecordError, match=r"Likely cause: its set-up was edited\."):
        Match.loads(re.sub(r'(away_hand = ")\S+ ', r"\1", text))


def test_an_older_record_under_outside_rules_is_unverified_until_it_is_accepted(run):
    Path("r.py").write_text(BONUS.format(1), "utf-8")
    match = goal(ruleset=Ruleset(rules=load_rules("r.py")))
    match.enter("ref full-time")
    Path("m.toml").write_text(without_check(match.dumps(), 2), "utf-8")
    for command in ("show", "log", "standings"):
        done = run(f"{command} m.toml --rules r.py")
        assert done.status == 0 and "m.toml is too old to be verified" in done.out + done.err
    (unread,) = run("standings m.toml --json").json["not_counted"]
    assert re.search(r"^m.toml: .*--rules \S*r.py", unread["message"])
    assert run("accept m.toml --rules r.py --json").json["accepted"]
    assert run("show m.toml --rules r.py").err == ""


def test_standings_say_that_an_older_record_has_part_of_its_ruleset(run):
    match = goal()
    match.enter("ref full-time")
    text = without_check(match.dumps(), 2)
    Path("m.toml").write_text(text[: text.index("[ruleset.decks]")], "utf-8")
    (remark,) = run("standings m.toml --json").json["remarks"]
    assert (remark["about"], remark["reason"]) == (["m.toml"], "part-of-ruleset")


@pytest.mark.parametrize("deal", [False, True])
def test_the_entries_of_a_record_that_was_cut_among_them_can_be_rescued(run, deal):
    match = Match.new(kick_off="home", deal=deal)
    match.enter("ref give home base", "3 4", "g11 g13", "end")
    text = match.dumps().partition("home end")[0] + "home e"
    Path("m.toml").write_text(text, "utf-8")
    assert "To rescue its entries" in run("accept m.toml").err
    run("new n.toml --kick-off home")
    assert run("do n.toml -", stdin=text.partition("'''\n")[2].rpartition("\n")[0]).status == 0
    assert Match.load("n.toml").entries == match.entries[:3]


def test_a_record_that_was_cut_inside_a_setting_can_be_accepted_without_it(run):
    whole = goal().dumps().partition("ranks = ")[0]
    Path("m.toml").write_text(whole + "ranks =", "utf-8")
    assert "Delete any unfinished setting" in run("accept m.toml").err
    Path("m.toml").write_text(whole, "utf-8")
    assert "1-0 after 3 entries" in run("accept m.toml").out
