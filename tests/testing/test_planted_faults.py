"""Each example rule passes the kit, and fails it once a slip that anyone could make is put in."""

from pathlib import Path

import pytest
from hypothesis import settings

from calcio_zona import IllegalAction, RuleError, Ruleset, load_rules
from calcio_zona.testing import MatchMachine, check_rules

EXAMPLES = Path(__file__).parents[2] / "examples"

# The example, its right words, the wrong ones, the check that fails, and part of its message.
SLIPS = {
    "a keeper left alone": ("offside", ", default=0)", ")", "rule", "offside.py:21"),
    "a fact left out": ("offside", "(man=state.at(target))", "()", "rule", "not given its man"),
    "a misspelt field": ("quick_contrast", "(dice=1)", "(die=1)", "rule", "quick_contrast.py:"),
    "a noun that cannot be counted": ("offside", ":square}", ":yard}", "wording", "yard"),
    "an Italian sentence unclosed": (
        "foul",
        "1: {side} ha fatto",
        "1: {side:del} ha",
        "wording",
        "del",
    ),
    "a restart in the wrong place": (
        "foul",
        'Award("free-kick", contrast.carrier)',
        'Award("corner", contrast.carrier, before.ball)',
        "rule",
        "cannot take a corner",
    ),
    "a total with no faces": (
        "foul",
        "roll.total == 2",
        "roll.faces[0] == roll.faces[1] == 1",
        "rule",
        "IndexError",
    ),
    "a lob to an empty square": (
        "lob",
        'state.in_force("lob") and',
        'state.in_force("lob") and state.at(action.target).mark.role == "A" and',
        "rule",
        "AttributeError",
    ),
    "a memory of its own": (
        "lob",
        '    return state.in_force("lob") and',
        '    first = state.number not in vars(lob).setdefault("used", [])\n'
        '    lob.used[:] = [state.number] if first and state.in_force("lob") else []\n'
        '    return first and state.in_force("lob") and',
        "memory",
        "used",
    ),
    "no winner on a tie": (
        "quick_contrast",
        "    return max(Side, key=claim)",
        "    if claim(Side.HOME)[:2] != claim(Side.AWAY)[:2]:\n        return max(Side, key=claim)",
        "rule",
        "cannot return None",
    ),
}


def planted(folder, slip):
    name, right, wrong, *_ = SLIPS[slip]
    text = (EXAMPLES / f"{name}.py").read_text()
    assert text.count(right) == 1
    (folder / f"{name}.py").write_text(text.replace(right, wrong))
    return folder / f"{name}.py"


@pytest.mark.slow
def test_the_four_examples_pass_together():
    names = dict.fromkeys(name for name, *_ in SLIPS.values())
    check_rules(*(rule for name in names for rule in load_rules(EXAMPLES / f"{name}.py")), count=15)
    assert len(names) == 4


@pytest.mark.slow
@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_found(slip, tmp_path):
    *_, check, words = SLIPS[slip]
    with pytest.raises(AssertionError) as fault:
        check_rules(*load_rules(planted(tmp_path, slip)))
    assert fault.value.check == check and words in str(fault.value)


def test_a_fault_comes_with_a_short_script_that_meets_it(tmp_path):
    with pytest.raises(AssertionError) as fault:
        check_rules(*load_rules(planted(tmp_path, "a restart in the wrong place")))
    assert len(fault.value.entries) <= 4 and fault.value.__notes__ == [fault.value.script]
    with pytest.raises((RuleError, IllegalAction), match="cannot take a corner"):
        exec(fault.value.script, {})


@pytest.mark.slow
def test_a_machine_finds_a_slip(tmp_path):
    class Offside(MatchMachine):
        ruleset = Ruleset(rules=load_rules(planted(tmp_path, "a fact left out")))
        start = "spend"

    Offside.TestCase.settings = settings(max_examples=200)
    with pytest.raises(AssertionError, match="not given its man"):
        Offside.TestCase().runTest()


@pytest.mark.slow
def test_the_command_reports_a_slip_with_its_entries(run, tmp_path, monkeypatch):
    monkeypatch.setattr("calcio_zona.simulation.trial.SCENES", 30)
    checked = run("ruleset --check --json --rules", planted(tmp_path, "a total with no faces"))
    [fault] = checked.json["faults"]
    assert (checked.status, checked.json["valid"], checked.json["broken"]) == (1, False, ["rule"])
    assert "foul.py:" in fault["message"] and " roll " in fault["entries"][-1]
