"""The ruleset file that holds an interview's answers, and which its owner may edit too.

The lines that start with `#|` are ours, and are written afresh each time. The rest is changed one
value at a time, so his own keys and comments stay.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Final

import tomlkit
from tomlkit.items import Array, Item

from calcio_zona.engine import own_words
from calcio_zona.storage import files

_OURS: Final = "#|"  # no line of a map can start so
_SIGNATURE: Final = f"{_OURS} calcio-zona box"
_LISTS: Final = ("unknown", "other", "opened", "fitted", "cards")


class BoxFile:
    """A box file's TOML, and the notes in its heading that record the interview's progress."""

    def __init__(self, text: str, path: files.FilePath) -> None:
        files.parse_toml(text, path)  # for its limits, and its errors with true line numbers
        lines = text.split("\n")
        self.is_ours = not text.strip() or _SIGNATURE in map(str.rstrip, lines)
        body = "\n".join(line for line in lines if not line.startswith(_OURS)).strip("\n")
        self._document = tomlkit.parse(f"{body}\n" if body else "")
        self.unknown: list[str] = []  # questions answered with "I don't know"
        self.other: list[str] = []  # those that no answer fits
        self.opened: list[str] = []  # topics that were answered, though no rule was confirmed
        self.fitted: list[str] = []  # as 0.2.0 noted what is now `[box] guessed`
        self.cards: list[str] = []  # the base deck, while it is being listed
        for line in lines:
            name, _, items = line.removeprefix(f"{_OURS} box.").partition(" = ")
            if line.startswith(_OURS) and name in _LISTS:
                getattr(self, name).extend(item.strip() for item in items.split(";"))

    def table(self) -> dict[str, Any]:
        """The file's tables, as any command would read them."""
        return files.parse_toml(self._document.as_string(), "")

    def get(self, path: str) -> Any:
        section, key = path.split(".")
        return self._document.get(section, {}).get(key)

    def set(self, path: str, value: Any, comment: str) -> None:
        section, key = path.split(".")
        item: Item = tomlkit.item(value)
        if isinstance(value, str) and "\n" in value:
            item = tomlkit.string(f"\n{value}", multiline=True)
        if section not in self._document:
            self._document[section] = tomlkit.table()
        table: Any = self._document[section]
        if key not in table and not isinstance(table, tomlkit.items.InlineTable):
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

    def set_words(self, section: str, rule: str, words: str) -> None:
        """Write the sentence with that id. With no words, it is taken out."""
        if words:
            self._document.setdefault(section, tomlkit.table())
        table, key = self._place_of(self._document.get(section, {}), rule)
        if words:
            table[key] = words
        elif key in table:
            del table[key]

    def _place_of(self, table: Any, rule: str) -> tuple[Any, str]:
        """The table and key that hold a rule's words. TOML nests a dotted id that has no quotes."""
        first, _, rest = rule.partition(".")
        inner = table.get(first)
        if isinstance(inner, dict) and rest in inner:
            return inner, rest
        return table, next((key for key in table if own_words.as_id(key) == rule), rule)

    def listed(self, path: str) -> list[str]:
        return [name.strip().lower() for name in self.get(path) or ()]

    def enlist(self, path: str, names: Sequence[str], comment: str) -> None:
        self.edit_list(path, (), [name for name in names if name not in self.listed(path)], comment)

    def strike(self, path: str, *names: str) -> list[str]:
        """Take off a list the items that have one of those names first, and return them."""
        found = {n: it for n, it in enumerate(self.listed(path)) if it.partition(" ")[0] in names}
        self.edit_list(path, found, (), "")
        return list(found.values())

    def text(self, heading: Iterable[str]) -> str:
        notes = (
            f"box.{name} = {'; '.join(items[start : start + 4])}"
            for name in _LISTS
            for items in [getattr(self, name)]
            for start in range(0, len(items), 4)
        )
        ours = (f"{_OURS} {line}".rstrip() for line in (*heading, "", *notes))
        return "\n".join([_SIGNATURE, *ours, "", self._document.as_string().lstrip("\n")])
