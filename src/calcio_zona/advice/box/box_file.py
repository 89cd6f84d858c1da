"""The ruleset file that holds an interview's answers, and which its owner may edit too.

The lines that start with `#|` are ours, and are written afresh each time. The rest is changed one
value at a time, so his own keys and comments stay.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Final
from zlib import crc32

import tomlkit
from tomlkit.items import Array, Item

from calcio_zona.storage import files

_OURS: Final = "#|"  # no line of a map can start so
_SIGNATURE: Final = f"{_OURS} calcio-zona box"
_LISTS: Final = ("unknown", "other", "fitted", "cards")


class BoxFile:
    """The notes in its heading hold what a ruleset cannot say, for the next sitting."""

    def __init__(self, text: str, path: files.FilePath) -> None:
        files.parse_toml(text, path)  # for its limits, and its errors with true line numbers
        lines = text.split("\n")
        self.is_ours = not text.strip() or _SIGNATURE in map(str.rstrip, lines)
        body = "\n".join(line for line in lines if not line.startswith(_OURS)).strip("\n")
        self._document = tomlkit.parse(f"{body}\n" if body else "")
        self.unknown: list[str] = []  # questions answered with "I don't know"
        self.other: list[str] = []  # those that no answer fits, each with any ": his own words"
        self.fitted: list[str] = []  # values that are in the file, and yet our guess
        self.cards: list[str] = []  # the base deck, while it is being listed
        for line in lines:
            name, _, items = line.removeprefix(f"{_OURS} box.").partition(" = ")
            if line.startswith(_OURS) and name in _LISTS:
                getattr(self, name).extend(item.strip() for item in items.split(";"))

    def table(self) -> dict[str, Any]:
        """As any command would read it."""
        return files.parse_toml(self._document.as_string(), "")

    def get(self, path: str) -> Any:
        section, key = path.split(".")
        return self._document.get(section, {}).get(key)

    def set(self, path: str, value: Any, comment: str = "") -> None:
        section, key = path.split(".")
        item: Item = tomlkit.item(value)
        if isinstance(value, str) and "\n" in value:
            item = tomlkit.string(f"\n{value}", multiline=True)
        if section not in self._document:
            self._document[section] = tomlkit.table()
        table: Any = self._document[section]
        if key not in table and comment and not isinstance(table, tomlkit.items.InlineTable):
            item.comment(comment).trivia.comment_ws = "  "
        table[key] = item

    def remove(self, path: str) -> None:
        section, key = path.split(".")
        if self.get(path) is not None:
            table: Any = self._document[section]
            del table[key]

    def edit_list(self, path: str, drop: Iterable[int], add: Sequence[Any], comment: str) -> None:
        """Change a list where it stands, since it may have comments inside."""
        if self.get(path) is None:
            if not add:
                return
            self.set(path, tomlkit.array().multiline(True), comment)
        items = self.get(path)
        for index in sorted(drop, reverse=True):
            del items[index]
        for value in add:
            if isinstance(value, dict) and isinstance(items, Array):
                row = tomlkit.inline_table()
                row.update(value)
                value = row
            items.append(value)

    def fit(self, path: str, value: object, comment: str) -> None:
        """Write a guess that the ruleset cannot do without. It is the owner's once he edits it."""
        self.set(path, value, comment)
        self.fitted.append(self._stamp(path))

    def is_fitted(self, path: str) -> bool:
        return self._stamp(path) in self.fitted

    def unfit(self, path: str) -> None:
        self.fitted = [stamp for stamp in self.fitted if not stamp.startswith(f"{path} ")]

    def _stamp(self, path: str) -> str:
        return f"{path} {crc32(''.join(str(self.get(path)).split()).encode()):x}"

    def text(self, heading: Iterable[str]) -> str:
        notes = (
            f"box.{name} = {'; '.join(items[start : start + 4])}"
            for name in _LISTS
            for items in [getattr(self, name)]
            for start in range(0, len(items), 4)
        )
        ours = (f"{_OURS} {line}".rstrip() for line in (*heading, "", *notes))
        return "\n".join([_SIGNATURE, *ours, "", self._document.as_string().lstrip("\n")])
