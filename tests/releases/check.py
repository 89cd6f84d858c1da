"""Checks that matches saved by a release open whole in the working tree, and end where they did.

    python -m tests.releases.check --commit 2e118d8 --count 1000 --seed 1 --corpus /some/folder

Without `--commit`, the matches that are already in the corpus are replayed.
"""

import argparse
import os
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import tomlkit

from calcio_zona import CalcioError, Match, load_rules, load_ruleset
from tests.releases import facts

ROOT = Path(__file__).parents[2]


def make(commit, corpus, count, seed, begun):
    """Have a release play matches, in a process of its own."""
    with TemporaryDirectory() as release:
        archive = ["git", "archive", commit, "src", "examples"]
        files = subprocess.run(archive, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x", "-C", release], input=files, check=True)
        corpus.mkdir(parents=True, exist_ok=True)
        arguments = corpus.resolve(), "examples", count, seed, begun.resolve() if begun else ""
        path = os.pathsep.join([f"{release}/src", str(ROOT), os.environ.get("PYTHONPATH", "")])
        subprocess.run(
            [sys.executable, "-m", "tests.releases.playing", *map(str, arguments)],
            cwd=release,
            env=os.environ | {"PYTHONPATH": path, "PYTHONHASHSEED": "0"},
            check=True,
        )


@cache
def example_rules():
    return [load_rules(ROOT / f"examples/{name}.py") for name in facts.EXAMPLE_RULES]


def difference(record: Path):
    """How the working tree differs from the release that saved a record, or None."""
    first_release = tomllib.loads(record.read_text("utf-8"))["format"] == 1
    compared = _as_in_both if first_release else dict
    then = list(map(compared, facts.read_trail(record)))
    match = Match.load(record, rules=example_rules(), partial=True)
    now = list(map(compared, facts.trail(match)))
    # Today's entries may be more or fewer, but they must pass through the same positions.
    place = 0
    for count, expected in enumerate(then):
        if expected not in now[place:]:
            at = f"entry {count}, `{_entries(record)[count - 1]}`" if count else "the start"
            if match.damage and place == len(now) - 1:
                return f"{at} is refused: {match.damage.cause}"
            return f"{at}: {min((_changes(expected, each) for each in now[place:]), key=len)}"
        place = now.index(expected, place)
    if match.damage or now[-1] != then[-1]:
        return f"the end: {match.damage or _changes(then[-1], now[-1])}"
    saved_again = Match.loads(match.dumps(), rules=example_rules())
    if (end := compared(facts.facts(saved_again.state))) != then[-1]:
        return f"once saved again: {_changes(then[-1], end)}"
    return _lost_settings(record)


def _as_in_both(step):
    """Facts without two passing details in which 0.1.0 differs, and which decide nothing."""
    stop, number = step["due"].split()[0], step["turn"].split()[1]
    if stop == "line-up" and number == "0":  # It had no optional line-up before the toss.
        return step | {"due": "toss home"}
    if stop == "card-window":  # In a reopened contrast it showed the ball with the first winner.
        return step | {"ball": "contested"}
    return step


def _entries(record):
    lines = map(str.strip, tomllib.loads(record.read_text("utf-8"))["entries"].splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def _changes(then, now):
    return [f"{key} was {then[key]!r}, is {now[key]!r}" for key in then if then[key] != now[key]]


def _lost_settings(record):
    """A record's ruleset is also a ruleset file of its release, whose every value must be kept."""
    table = tomllib.loads(record.read_text("utf-8"))
    rules = [
        rule for rules in example_rules() for rule in rules if rule.id in table.get("rules", ())
    ]
    with TemporaryDirectory() as folder:
        path = Path(folder, "box.toml")
        path.write_text(tomlkit.dumps(table["ruleset"]), "utf-8")
        kept = tomllib.loads(Match.new(ruleset=load_ruleset(path, rules=rules)).dumps())["ruleset"]
    lost = [
        f"{section}.{key}"
        for section, values in table["ruleset"].items()
        for key, value in values.items()
        if kept.get(section, {}).get(key) != value
    ]
    return f"as a ruleset file, it loses {lost}" if lost else None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--commit", help="the release that plays new matches")
    parser.add_argument("--count", type=int, default=100, help="how many it plays")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--corpus", type=Path, help="the folder where the matches are kept")
    parser.add_argument("--begun", type=Path, help="an earlier release's corpus, to play on from")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        corpus = options.corpus or Path(scratch)
        if options.commit:
            make(options.commit, corpus, options.count, options.seed, options.begun)
        records, failed = sorted(corpus.glob("*.toml")), 0
        if not records:
            parser.error("there are no matches to replay: give --commit, or a --corpus with some")
        for record in records:
            try:
                found = difference(record)
            except CalcioError as error:
                found = f"does not open: {error}"
            except Exception as error:
                found = f"crashes: {error!r}"
            if found:
                failed += 1
                print(f"{record.name}: {found}", flush=True)
        entries = sum(len(_entries(record)) for record in records)
    print(f"{failed} of {len(records)} matches differ. They have {entries} entries.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
