"""Writing a record. Everything but the entries and the check is kept as read, comments included."""

import textwrap
import tomllib
from dataclasses import asdict
from functools import lru_cache
from typing import Any, Final, NamedTuple

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.state import State
from calcio_zona.model.validation import Table
from calcio_zona.storage import integrity, settings_files
from calcio_zona.storage.formats import FORMAT
from calcio_zona.storage.records import Record, Setup
from calcio_zona.storage.transcript import Transcript

_MAY_CHANGE: Final = ("id", "home_name", "away_name")  # the keys of [setup] that play no part


def dumps(record: Record, transcript: Transcript, state: State) -> str:
    """The file's text, in today's format, for a match that has reached `state`."""
    import tomlkit

    entries = "".join(f"{line}\n" for line in transcript.lines)
    # A literal string shows entries as they are typed; it cannot hold its own quotes or controls.
    if "'''" not in entries and entries.replace("\n", "").replace("\t", "").isprintable():
        value = f"'''\n{entries}'''"
    else:
        value = tomlkit.string(entries, multiline=True).as_string()
    text = record.text or _blank(record)
    labels = tuple((key, getattr(record.setup, key)) for key in _MAY_CHANGE)
    frame = _frame(text, record.ruleset, record.missing_settings, labels)
    line = tomlkit.inline_table()
    line.update(integrity.made(frame.table, transcript.entries, state))
    head, _, tail = frame.text.replace(f'"{frame.gap}-check"', line.as_string()).partition(
        f'"{frame.gap}"'
    )
    return head + value + tail


class _Frame(NamedTuple):
    """A record's text with a `gap` for its entries and another for its check."""

    text: str
    gap: str
    table: Table


@lru_cache(maxsize=4)  # a session saves often
def _frame(
    text: str, ruleset: Ruleset, missing: tuple[str, ...], labels: tuple[tuple[str, str], ...]
) -> _Frame:
    import tomlkit

    document: Any = tomlkit.parse(text)
    gap = "entries-go-here"
    while gap in text:
        gap += gap
    if (version := int(document["format"])) != FORMAT:
        document["format"] = FORMAT
        # The old format's defaults were our guesses, and must not pass for the players' choices.
        document.setdefault("first_format", version)
    document["check"], document["entries"] = f"{gap}-check", gap
    for key, value in labels:
        if document["setup"].get(key, "") != value:
            document["setup"][key] = value
    if isinstance(document["ruleset"], tomlkit.items.InlineTable):  # it cannot hold tables
        document["ruleset"] = document["ruleset"].unwrap()
    for section, values in settings_files.ruleset_tables(ruleset).items():
        written = document["ruleset"].setdefault(section, values)
        for key in values:
            if key not in written:
                written[key] = values[key]
    text = tomlkit.dumps(document)
    if missing:
        note = f"These were missing, and now have our usual values: {', '.join(missing)}."
        text = "".join(f"# {line}\n" for line in textwrap.wrap(note, 98)) + text
    return _Frame(text, gap, tomllib.loads(text))


def _blank(record: Record) -> str:
    """The text of a new record with no entries."""
    import tomlkit

    document = tomlkit.document()
    document.add(tomlkit.comment("A Calcio Zona Action match, recorded by calcio-zona."))
    if record.setup.deal:
        document.add(tomlkit.comment("It holds both hands: keep it from the coaches."))
    blank = asdict(Setup())
    document["format"] = FORMAT
    document.add(tomlkit.comment("After an edit that changes the match, run `calcio-zona accept`."))
    document.update(check="", entries="")
    document["setup"] = {k: v for k, v in asdict(record.setup).items() if v != blank[k]}
    if record.position is not None:
        document["position"] = record.position.to_dict()
    if record.ruleset.outside:
        document["rules"] = {rule.id: rule.source for rule in record.ruleset.outside}
    document["ruleset"] = settings_files.ruleset_tables(record.ruleset)
    return tomlkit.dumps(document)
