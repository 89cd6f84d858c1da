"""Splitting typed or pasted text into entries and comments."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from calcio_zona.model.plain_text import harmless
from calcio_zona.notation import vocabulary
from calcio_zona.notation.word_stream import CALLS, CORRECTIONS, MAX_LINE, tokens

_QUOTED: Final = "|".join(
    f"{opening}[^{closing}]{{0,{MAX_LINE}}}{closing}"
    for opening, closing in ('""', "\u201c\u201d", "\u00ab\u00bb")
)
_PUNCTUATION: Final = re.compile(f"{_QUOTED}|[;#:]")
_INVISIBLE: Final = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))
# A list's number or bullet. `3. 4` may be two dice, so it is left as it is, to be refused.
_LIST_MARK: Final = re.compile(
    r"(?![1-6]\.\s+[1-6](?!\W*[0-9]))[0-9]{1,6}(?:\)|\.(?![0-9]))\s*(?=\S)|[-*\u2022]\s+"
)


class TypedEntry(NamedTuple):
    """One entry as it was typed, or a comment, or both."""

    number: int  # of its line, from 1
    text: str
    comment: str = ""  # with its `#`


def split_lines(text: str) -> list[TypedEntry]:
    """Every entry and comment of some lines. `;` parts entries, and `#` starts a comment.

    Neither does so in quotes, or in a correction's reason, which runs to the end of its line.
    """
    found = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text.translate(_INVISIBLE)), 1):
        *pieces, comment = _pieces(line)
        entries = list(filter(None, map(str.strip, pieces)))
        found += [TypedEntry(number, entry) for entry in entries[:-1]]
        if entries or comment:
            found.append(TypedEntry(number, "".join(entries[-1:]), harmless(comment)))
    return found


def _pieces(line: str) -> Iterator[str]:
    """Yield a line's entries, and then its comment."""
    start = 0
    end = len(line)
    first_colon = True
    for mark in _PUNCTUATION.finditer(line):
        if mark[0] == ";":
            yield line[start : mark.start()]
            start = mark.end()
            first_colon = True
        elif mark[0] == "#":
            end = mark.start()
            break
        elif mark[0] == ":" and first_colon:
            if is_correction(line[start : mark.start()]):
                break
            first_colon = False
    yield from (line[start:end], line[end:])


def is_correction(text: str) -> bool:
    """Whether the words begin as a correction does, and so may have a reason after them."""
    words = tokens(undecorated(text))
    starts = [words[:size] for size in range(1, max(CALLS.longest, CORRECTIONS.longest) + 1)]
    return any(word in vocabulary.REFEREE for word in words[:1]) or any(
        CALLS.meaning(start) or CORRECTIONS.meaning(start) in vocabulary.BY_THEMSELVES
        for start in starts
    )


def without_reason(text: str) -> tuple[str, str]:
    """A correction's own words, and its reason."""
    for mark in _PUNCTUATION.finditer(text):
        if mark[0] == ":":
            return text[: mark.start()], text[mark.end() :]
    return text, ""


def undecorated(text: str) -> str:
    """Strip list numbers and chat punctuation, so that `12. shoot g23!` becomes `shoot g23`."""
    text = text.strip()
    if mark := _LIST_MARK.match(text):
        text = text[mark.end() :]
    text = text.rstrip("! ").strip("`")
    return text if text[:-1].isdigit() else text.removesuffix(".")
