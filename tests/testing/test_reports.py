"""What a user of the kit reads when something is wrong."""

import subprocess
import sys

import pytest

FAILING = """\
from calcio_zona import Move, Rule, Ruleset, sketch
from calcio_zona.testing import MatchMachine, check_rules, check_state

slip = Rule("move.slip", "A slip.")

@slip.forbids(Move)
def divides(state, side, action):
    return 1 / 0

def test_rules():
    check_rules(slip, count=5)

def test_state():
    check_state(sketch(home="4A2@g9", ball="g9", points=3, ruleset=Ruleset(rules=slip)))

class Machine(MatchMachine):
    ruleset, start = Ruleset(rules=slip), "spend"

TestMachine = Machine.TestCase
"""


@pytest.mark.slow
def test_a_failure_shows_the_script_and_the_users_line_without_the_kits_frames(tmp_path):
    (tmp_path / "test_slip.py").write_text(FAILING)
    command = [sys.executable, "-m", "pytest", "--tb=short", "test_slip.py"]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "3 failed" in out and out.count("test_slip.py:8: in divides") == 3
    assert out.count("Match.new(") >= 2
    ours = [line for line in out.splitlines() if ": in " in line and "test_slip" not in line]
    assert len(ours) == 1 and ours[0].endswith("runTest")  # the machine's test itself


def test_without_hypothesis_the_error_names_the_extra():
    code = "import sys; sys.modules['hypothesis'] = None; import calcio_zona.testing"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stderr.endswith('install ".[testing]" with pip or uv.\n')
