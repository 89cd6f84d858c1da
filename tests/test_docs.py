"""Every example in the README, the docs and examples/ runs, and generated pages are current."""

import doctest
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from calcio_zona import Ruleset, load_ruleset
from calcio_zona.engine.ruleset import game_of
from calcio_zona.notation.reader import read
from tests.scene import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def matches(expected, printed):
    """Spacing is free, since a terminal wraps lines, and `...` stands for anything."""
    pattern = ".*".join(re.escape("".join(part.split())) for part in expected.split("..."))
    return re.fullmatch(pattern, "".join(printed.split()))


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_and_links(run, page):
    shutil.copytree(ROOT / "examples", "examples")
    text = page.read_text("utf-8")
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", text, re.S | re.M):
        if kind == "toml":
            name = block.split()[1]
            Path(name).write_text(block, "utf-8")
            assert game_of(load_ruleset(name)).custom
        elif kind == "console":
            for command, expected in re.findall(
                r"^\$ calcio-zona (.*)\n((?:(?!\$ ).*\n)*)", block, re.M
            ):
                done = run(command)
                assert done.status != 2 and matches(expected, done.out), command
    assert not doctest.testfile(str(page), False, optionflags=LOOSELY, encoding="utf-8").failed
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text):
        linked = (page.parent / target).read_text("utf-8", errors="replace")
        headings = re.findall(r"^#+ (.*)", linked, re.M)
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
        ]


@pytest.mark.parametrize("page", ["notation.md", "guida.md"])
def test_the_entries_in_a_table_can_be_read(page):
    cells = re.findall(r"^\| (`.*?) \|", (ROOT / "docs" / page).read_text("utf-8"), re.M)
    entries = [entry for cell in cells for entry in re.findall("`(.*?)`", cell)]
    assert len(entries) > 10 and all(read(entry, game_of()) for entry in entries)


def test_the_table_of_switches():
    text = (ROOT / "docs/your-box.md").read_text("utf-8")
    for name, switch in Ruleset().switches.items():
        default, *others = switch.choices
        values = ", ".join(f"`{value}`" for value in others)
        assert f"| `{name}` | **`{default}`**, {values} | `{switch.rules[0]}` |" in text


def test_generated_pages_are_current():
    generated = runpy.run_path(str(ROOT / "docs/build.py"))["generated"]()
    stale = [path.name for path, text in generated.items() if path.read_text("utf-8") != text]
    assert not stale, "run python docs/build.py"


@pytest.mark.slow
def test_the_example_bot_beats_random():
    line = "-m calcio_zona simulate -n 4 --bot my_bot:Charger --against random"
    out = subprocess.check_output([sys.executable, *line.split()], cwd=ROOT / "examples", text=True)
    assert re.search(r"A wins +(100|75)%", out)


@pytest.mark.slow
def test_the_example_study():
    out = subprocess.check_output(
        [sys.executable, ROOT / "examples/libero_study.py", "2"], text=True
    )
    assert out.startswith("Goals a match gained by the Libero: ")


def test_the_page_on_rules_shows_the_example_as_it_is():
    example = (ROOT / "examples/offside.py").read_text("utf-8").partition("\n\n")[2]
    assert example in (ROOT / "docs/your-rules.md").read_text("utf-8")


@pytest.mark.slow
def test_the_examples_pass_a_strict_type_check(tmp_path):
    for page in PAGES:
        text = page.read_text("utf-8")
        steps = [step.source for step in doctest.DocTestParser().get_examples(text)]
        (tmp_path / f"page_{page.stem.replace('-', '_')}.py").write_text("".join(steps), "utf-8")
        for n, block in enumerate(re.findall(r"^```python\n(.*?)^```", text, re.S | re.M)):
            if "dask" not in block:  # it is no dependency
                (tmp_path / f"block_{page.stem.replace('-', '_')}_{n}.py").write_text(
                    block, "utf-8"
                )
    # Strict mypy reports an `ignore` that hides nothing, so each of these must be an error.
    slips = [
        "cz.Ruleset().pitch.rnaks",
        "cz.Ruleset().ptich",
        "cz.Mtach",
        "rl.env().game_state.bal",
    ]
    lines = ["import calcio_zona as cz", "from calcio_zona import rl"]
    lines += [f"{slip}  # type: ignore[attr-defined]" for slip in slips]
    (tmp_path / "slips.py").write_text("\n".join(lines), "utf-8")
    files = [*tmp_path.glob("*.py"), *(ROOT / "examples").glob("[!t]*.py")]  # tests need no types
    mypy = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", *files]
    done = subprocess.run(mypy, capture_output=True, text=True, cwd=ROOT, timeout=600)
    assert done.returncode == 0, done.stdout
