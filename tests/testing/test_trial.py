import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from calcio_zona import Ruleset
from calcio_zona.checks.inspector import Inspector
from calcio_zona.checks.scenes import scenes, tally

IDLE = """
from calcio_zona import Rule, Shoot
rule = Rule("shot.never", "Nothing is forbidden.")
rule.forbids(Shoot)(lambda state, side, action: None)
"""


@pytest.fixture
def brief(monkeypatch):
    monkeypatch.setattr("calcio_zona.simulation.trial.SCENES", 2)
    monkeypatch.setattr("calcio_zona.simulation.trial._SECONDS_FOR_MATCHES", 0)


@pytest.mark.slow
def test_one_scene_in_four_or_more_has_each_of_the_rare_things():
    found = sum(map(tally, scenes(Inspector(effort=1), Ruleset(), 30)), Counter())
    assert all(found[name] >= 7 for name in ("contrasts", "shots", "restarts", "cards"))


@pytest.mark.slow
def test_rules_are_checked_without_a_file_and_one_that_never_acts_is_named(run, monkeypatch):
    monkeypatch.setattr("calcio_zona.simulation.trial.SCENES", 2)
    monkeypatch.setattr("calcio_zona.simulation.trial._play_match", lambda *_: None)
    Path("idle.py").write_text(IDLE)
    checked = run("ruleset --check --rules idle.py")
    assert checked.status == 0 and "No ruling cited shot.never" in checked.out
    assert "7/7" in checked.err


def test_a_check_that_is_cut_short_is_no_success(run, brief):
    checked = run("ruleset --check --rules examples.offside")
    assert checked.status == 2 and "did not finish" in checked.out
    assert "nothing went wrong" not in checked.out
    assert run("ruleset --check --rules examples.offside --json").json["valid"] is False


KEEPS = {
    "seen": "seen = set()\ndef f(s, *_): seen.add(s.number)",
    "n": "n = 0\ndef f(*_):\n    global n; n += 1",
    "calls": "def f(s, side, a, calls=[]): calls.append(1)",
    "count": "class Tally: count = 0\ndef bump(): Tally.count += 1\ndef f(*_): bump()",
    "turn": "def f(s, *_): rule.turn = s.number",
    "rng": "import random\nrng = random.Random(1)\ndef f(*_): rng.random()",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", KEEPS)
def test_a_rule_that_keeps_state_of_its_own_is_found(run, brief, name):
    head = "from calcio_zona import *\nrule = Rule('my.rule', 'Mine.')\n"
    Path("mine.py").write_text(f"{head}{KEEPS[name]}\nrule.forbids(Move, Done)(f)")
    checked = run("ruleset --check --rules mine.py")
    assert checked.status == 1 and f"keeps state of its own in `{name}`" in checked.out


def test_a_statement_that_cannot_be_worded_is_reported_in_italian(run, brief, tmp_path):
    (tmp_path / "idle.py").write_text(
        IDLE.replace("Nothing", "{n:yard}") + "rule.setting('x.n', 1)"
    )
    checked = run("ruleset --check --rules idle.py --lang it")
    assert checked.status == 1 and "shot.never non riesce a comporre" in checked.out


def test_a_file_may_come_before_or_after_the_option(run, brief, tmp_path):
    (tmp_path / "box.toml").write_text("[pitch]\nfiles = 16")
    for line in ("ruleset --check box.toml --json", "ruleset box.toml --check --json"):
        assert run(line).json["custom"] == ["pitch.size"]


def test_the_trial_needs_no_hypothesis():
    script = "import sys, calcio_zona.simulation.trial; sys.exit('hypothesis' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
