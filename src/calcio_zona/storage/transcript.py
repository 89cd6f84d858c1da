"""The lines of a record's `entries`: the entries, their comments, and what was taken back.

An undone entry stays in its place as a comment, so that `redo` works from one command to the next.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.reader import without_comment

UNDONE: Final = "# undone: "  # until a different entry is made
DROPPED: Final = "# dropped: "  # no longer played, and never to be redone
SEEN: Final = "# seen, then taken back: "  # dice or cards that the referee had given
CUT: Final = "# entries cut after an amendment: "
CLOCK: Final = "# clock: "  # the time played in one half, as the page keeps it
_NOTHING: Final = "nothing"
_AMENDED: Final = re.compile(r'# amended: ((?:"[^"]*"|[^"])+?) -> (.+)')


def amendment_note(old: str | None, new: str | None) -> str:
    """The comment that says that an entry was replaced, taken out or put in."""
    return f"# amended: {old or _NOTHING} -> {new or _NOTHING}"


def amendment_in(comment: str) -> list[str | None]:
    """The old and the new entry of an `amendment_note`. Any other comment has neither."""
    found = _AMENDED.fullmatch(comment)
    return [None if text == _NOTHING else text for text in found.groups()] if found else []


class RecordComment(NamedTuple):
    """A comment after `count_before` entries. If `inline`, it shares the last entry's line."""

    count_before: int
    text: str
    inline: bool


class Transcript:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        given = list(lines)
        end = max((n + 1 for n, line in enumerate(given) if without_comment(line)), default=0)
        while end < len(given) and not given[end].startswith(UNDONE):
            end += 1
        # A new entry is written out only when someone reads it, which a simulation never does.
        self._made: list[str | Entry] = list(_dropped(given[:end]))
        self._undone = given[end:][::-1]  # a stack: the next to redo is last

    def copy(self) -> "Transcript":
        twin = Transcript()
        twin._made = self._made.copy()
        twin._undone = self._undone.copy()
        return twin

    @property
    def lines(self) -> list[str]:
        return self._written() + self._undone[::-1]

    @property
    def entries(self) -> list[str]:
        return list(filter(None, map(without_comment, self._written())))

    @property
    def undone(self) -> Iterator[str]:
        """The entries that can be redone, the next one first."""
        lines = (line for line in reversed(self._undone) if line.startswith(UNDONE))
        return (without_comment(line.removeprefix(UNDONE)) for line in lines)

    @property
    def next_undone(self) -> str | None:
        return next(self.undone, None) if self._undone else None

    @property
    def set_aside(self) -> list[str]:
        """Every entry that was undone, dropped or amended away."""
        found = []
        for line in map(str.strip, self.lines):
            if line.startswith((UNDONE, DROPPED)):
                found.append(without_comment(line.removeprefix(UNDONE).removeprefix(DROPPED)))
            else:
                found += [old or "" for old in amendment_in(line)[:1]]
        return list(filter(None, found))

    def remarks(self) -> Iterator[RecordComment]:
        count = 0
        for line in self._written():
            is_entry = bool(without_comment(line))
            count += is_entry
            if (comment := _comment(line)) and not comment.startswith(DROPPED):
                yield RecordComment(count, comment, is_entry)

    def add(self, entry: Entry) -> None:
        """A new entry, after which nothing can be redone."""
        if self._undone:
            self._made += _dropped(reversed(self._undone))
            self._undone = []
        self._made.append(entry)

    def remark(self, comment: str, *, inline: bool = False) -> None:
        """Add a comment: if `inline`, on the last line, unless it would not be read back there."""
        last = _text(self._made[-1]) if inline else ""
        if last and _comment(joined := f"{last}  {comment}") == comment:
            self._made[-1] = joined
        elif _comment(last) != comment:
            self._made.append(comment)

    def pin(self, comment: str, replacing: tuple[str, ...]) -> None:
        """Put a comment before the first entry, and delete those that begin with `replacing`."""
        self._made = [comment, *(x for x in self._written() if not x.startswith(replacing))]
        self._undone = [line for line in self._undone if not line.startswith(replacing)]

    def undo(self) -> None:
        """Set the last entry aside with its comments. What has been seen stays on record."""
        seen: list[str] = []
        while not without_comment(line := _text(self._made.pop())):
            if line.startswith(SEEN):
                seen.append(line)
            else:
                self._undone.append(line)
        self._undone.append(UNDONE + line)
        self._made += reversed(seen)

    def redo(self) -> None:
        while not (line := self._undone.pop()).startswith(UNDONE):
            self._made.append(line)
        self._made.append(line.removeprefix(UNDONE))

    def amend(self, n: int, old: Entry | None, new: Sequence[Entry], notes: Iterable[str]) -> None:
        """Put entries and comments in place of the nth entry, or before it if `old` is None."""
        lines = self._written()
        places = [*_places_of_entries(lines), len(lines)]
        place = places[n - 1]
        olds = _without_reasons([old] if old else [])
        news = _without_reasons(new)
        # The note leaves out the old line's reason and comment, so such a line is kept as well.
        kept = [DROPPED + lines[place]] if old and [lines[place]] != olds else []
        trace = [amendment_note(*pair) for pair in zip_longest(olds, news)]
        # The notes go just before the next entry, and so after those of earlier amendments.
        following = places[n - 1 + len(olds)]
        self._made[following:following] = trace
        self._made[place : place + len(olds)] = [*kept, *new, *notes]

    def cut(self, count: int) -> None:
        """Keep the first `count` entries, and mark the later ones and their comments as dropped."""
        lines = self._written()
        for n in range([*_places_of_entries(lines), len(lines)][count], len(lines)):
            line = lines[n].strip()
            if line and not line.startswith((DROPPED, SEEN, CUT)) and not amendment_in(line):
                lines[n] = DROPPED + lines[n]
        self._made = [*lines, *_dropped(reversed(self._undone))]
        self._undone = []

    def _written(self) -> list[str]:
        lines = list(map(_text, self._made))
        self._made = list(lines)
        return lines


def _text(line: str | Entry) -> str:
    return line if isinstance(line, str) else write(line)


def _comment(line: str) -> str:
    return line.strip().removeprefix(without_comment(line)).strip()


def _places_of_entries(lines: Iterable[str]) -> list[int]:
    return [n for n, line in enumerate(lines) if without_comment(line)]


def _without_reasons(entries: Iterable[Entry]) -> list[str]:
    return [write(entry._replace(reason="")) for entry in entries]


def _dropped(lines: Iterable[str]) -> Iterator[str]:
    """Yield the lines with each undone entry marked as dropped, so that it cannot be redone."""
    for line in lines:
        yield DROPPED + line.removeprefix(UNDONE) if line.startswith(UNDONE) else line
