"""The comments that are typed with entries, and kept beside them in the record."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from calcio_zona.model.errors import NotationError
from calcio_zona.model.plain_text import harmless
from calcio_zona.notation.splitting import split_lines
from calcio_zona.referee.judging import Said
from calcio_zona.sentences import saved_text
from calcio_zona.storage.transcript import UNDONE

MAX_COMMENT: Final = 1000


class Comment(NamedTuple):
    text: str
    inline: bool  # it shares the line of the entry before it


Comments = Mapping[int, Sequence[Comment]]
"""By the index of the entry before them; -1 for those that come first."""


def parted(entries: Sequence[Said]) -> tuple[list[Said], Comments]:
    """Split typed texts into single entries, and the comments that go with them."""
    said: list[Said] = []
    comments: dict[int, list[Comment]] = {}
    for each in entries:
        lines = split_lines(each) if isinstance(each, str) else []
        if not lines:
            said.append(each)
        for line in lines:
            if line.text:
                said.append(line.text)
            if line.comment:
                comment = Comment(as_comment(line.comment), bool(line.text))
                comments.setdefault(len(said) - 1, []).append(comment)
    return said, comments


def as_comment(text: str) -> str:
    if len(text) > MAX_COMMENT:
        raise NotationError(saved_text.RECORD_LONG_COMMENT, most=MAX_COMMENT)
    comment = harmless(text if text.startswith("#") else f"# {text}")
    return f"#{comment}" if comment.startswith(UNDONE) else comment  # not an entry to redo
