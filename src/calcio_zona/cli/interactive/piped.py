"""Reading a session's lines from a pipe."""

import sys
from collections.abc import Iterator
from io import BufferedIOBase
from typing import Final, cast

from calcio_zona.model.errors import FileError
from calcio_zona.sentences import error_text
from calcio_zona.storage import files

_CHUNK: Final = 1 << 16


def batches() -> Iterator[list[tuple[int, bytes]]]:
    """Yield numbered lines, as many as have arrived, so that a long script is saved per batch."""
    stream = cast(BufferedIOBase, sys.stdin.buffer)
    rest = b""
    count = 0
    while chunk := stream.read1(_CHUNK):
        *lines, rest = (rest + chunk).split(b"\n")
        if lines:
            yield list(enumerate(lines, count + 1))
        count += len(lines)
        if len(rest) > _CHUNK:
            raise FileError(
                error_text.FILE_LONG_LINE, path="stdin", n=count + 1, most=files.MAX_LINE
            )
    if rest:
        yield [(count + 1, rest)]
