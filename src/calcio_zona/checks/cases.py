"""A match as a recipe: to play again, to print as Python, and to cut down to what matters."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Final, NamedTuple

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.errors import RulesetError
from calcio_zona.model.validation import Table
from calcio_zona.referee.match import Match

_MOST_TRIES: Final = 150
_NAMED_IN_A_POSITION: Final = ("home", "away", "home_hand", "away_hand")


class Case(NamedTuple):
    """The ruleset, the other arguments of `Match.new`, and the entries."""

    ruleset: Ruleset
    options: Table
    entries: tuple[str, ...] = ()

    @classmethod
    def of(cls, match: Match, *more: str) -> "Case":
        setup = match.setup
        record = match.record
        options: dict[str, Any] = {"seed": setup.seed, "deal": setup.deal, "length": setup.length}
        if record.position is None:
            options |= {"home": setup.home, "away": setup.away, "kick_off": setup.kick_off}
        else:
            options["position"] = record.position.to_dict()
        options["clock"] = setup.clock
        given = {k: v for k, v in options.items() if v or (k, v) == ("seed", 0)}
        return cls(record.ruleset, given, (*match.entries, *more))

    def begin(self) -> Match:
        """The match before any entry."""
        return Match.new(ruleset=self.ruleset, **self.options)

    def as_python(self) -> str:
        lines = ["from calcio_zona import *"]
        arguments = [f"    {key}={value!r}," for key, value in self.options.items()]
        changes = self.ruleset.changes()
        outside = self.ruleset.outside
        if outside:
            sources = [*dict.fromkeys(_loadable(rule.source) for rule in outside)]
            lines.append(f"rules = {{r.id: r for s in {sources!r} for r in load_rules(s)}}")
        if changes or outside:
            named = ", ".join(f"rules[{rule.id!r}]" for rule in outside)
            rules = f", [{named}]" if outside else ""
            arguments.append(f"    ruleset=Ruleset.from_dict({changes!r}{rules}),")
        entries = (f"match.enter({entry!r})" for entry in self.entries)
        return "\n".join([*lines, "match = Match.new(", *arguments, ")", *entries])


def _loadable(source: str) -> str:
    """In another script `__main__` would mean that script, so name the running one by its path."""
    return getattr(sys.modules[source], "__file__", source) if source == "__main__" else source


def as_python(match: Match) -> str:
    """Return a Python script that replays a match, and leaves it in the variable `match`."""
    return Case.of(match).as_python()


def smallest(case: Case, fails: Callable[[Case], Case | None]) -> Case:
    """Leave out entries, footballers, cards and settings for as long as the case still fails.

    `fails` returns the part of a case that it took to fail, or None if the case passes.
    """
    tries = _MOST_TRIES
    before = None
    while case != before:
        before = case
        for simpler in (_fewer_entries, _fewer_settings, _fewer_names):
            passed = 0  # those that have been tried, and were needed
            while tries and passed < len(options := [*simpler(case)]):
                tries -= 1
                try:
                    found = fails(options[passed]())
                except RulesetError:  # the other settings need that one
                    found = None
                if found:
                    case = found
                else:
                    passed += 1
    return case


Simpler = Iterator[Callable[[], Case]]


def _fewer_entries(case: Case) -> Simpler:
    entries = case.entries
    for size in (size for size in (16, 4, 2, 1) if size <= len(entries)):
        for at in range(0, len(entries), size):
            yield partial(case._replace, entries=entries[:at] + entries[at + size :])


def _fewer_settings(case: Case) -> Simpler:
    changes = case.ruleset.changes()

    def only(table: Table) -> Case:
        return case._replace(ruleset=Ruleset.from_dict(table, case.ruleset.outside))

    for name in changes:
        yield partial(only, {**changes, name: {}})
    for name, section in changes.items():
        if len(section) > 1:
            for key in section:
                yield partial(
                    only, {**changes, name: {k: v for k, v in section.items() if k != key}}
                )


def _fewer_names(case: Case) -> Simpler:
    position = case.options.get("position", {})
    for key in _NAMED_IN_A_POSITION:
        names = position.get(key, "").split()
        for at in range(len(names)):
            fewer = {**position, key: " ".join(names[:at] + names[at + 1 :])}
            yield partial(case._replace, options={**case.options, "position": fewer})
