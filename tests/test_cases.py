"""The disputes of cases.toml, through the command line."""

import tomllib

import pytest

from tests.scene import ROOT
from tests.symmetry import Symmetry

CASES = tomllib.loads((ROOT / "tests/cases.toml").read_text("utf-8"))["case"]
RULING = ("name", "entries", "legal", "rule", "position")


@pytest.mark.parametrize("turned", [False, True], ids=["as written", "turned round"])
@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(run, case, lang, turned):
    case = Symmetry(across=turned, swapped=turned)(case)
    options = [
        f"--{key.replace('_', '-')}={value}" for key, value in case.items() if key not in RULING
    ]
    done = run(f"judge --json --lang {lang}", *options, *case["entries"])
    ruling = done.json
    assert (ruling["legal"], done.status) == (case["legal"], 0 if case["legal"] else 1)
    assert ruling["entry"] == len(case["entries"])
    assert ruling["rule"] == case.get("rule", ruling["rule"])
    assert ruling["position"] | case.get("position", {}) == ruling["position"]
