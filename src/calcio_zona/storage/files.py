"""Reading and writing files: within limits, whole or not at all, one writer at a time."""

import errno
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, Final

from calcio_zona.model.errors import CalcioError, FileError

FilePath = str | os.PathLike[str]

MAX_RECORD_KB: Final = 8000
MAX_SETTINGS_KB: Final = 200
MAX_LINE: Final = 5000
LOCK_SECONDS: Final = 60


def exists(path: FilePath) -> bool:
    return os.path.lexists(path)  # unlike pathlib, it never raises


def read_stream(stream: IO[bytes], path: FilePath, most_kb: int) -> str:
    """UTF-8 text, with or without a BOM, and with its line ends as `\\n`."""
    data = stream.read(most_kb * 1000 + 1)
    if len(data) > most_kb * 1000:
        raise FileError("file/large", path=path, most=most_kb)
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise FileError(
            "file/encoding", path=path, n=data.count(b"\n", 0, error.start) + 1
        ) from None


def read_text(path: FilePath, most_kb: int) -> str:
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream, path, most_kb)
    except FileNotFoundError:
        raise FileError("file/missing", path=path) from None
    except OSError as error:
        raise FileError("file/read", path=path, why=error.strerror) from None


def parse_toml(text: str, path: FilePath) -> dict[str, Any]:
    # tomllib's work grows with the square of a key's length.
    if long := re.search(f"^.{{{MAX_LINE + 1}}}", text, re.MULTILINE):
        line = text.count("\n", 0, long.start()) + 1
        raise FileError("file/long-line", path=path, n=line, most=MAX_LINE)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise FileError("file/toml", path=path, why=error) from None


@contextmanager
def contents(path: FilePath, kind: type[CalcioError] | None = None) -> Iterator[None]:
    """Name the file in any error about what it holds."""
    try:
        yield
    except CalcioError as error:
        raise (kind or type(error))("error/at", place=path, cause=error) from None


def read_settings(path: FilePath) -> dict[str, Any]:
    """A ruleset's or a position's table."""
    return parse_toml(read_text(path, MAX_SETTINGS_KB), path)


@contextmanager
def locked(path: FilePath) -> Iterator[None]:
    """Keep other writers out. It may be nested."""
    from filelock import FileLock, Timeout

    real = Path(os.path.realpath(path))
    lock = FileLock(real.parent / f".{real.name}.lock", timeout=LOCK_SECONDS, is_singleton=True)
    try:
        real.parent.stat()  # the lock would create a missing folder
        lock.acquire()
    except Timeout:
        raise FileError("file/busy", path=path) from None
    except OSError as error:
        raise FileError("file/write", path=path, why=error.strerror) from None
    try:
        yield
    finally:
        lock.release()


def write_text(path: FilePath, text: str, *, overwrite: bool = True, secret: bool = False) -> None:
    """Replace a file in one step. A new `secret` file is readable by its owner alone."""
    from boltons.fileutils import atomic_save

    real, data = Path(os.path.realpath(path)), text.encode()
    there, draft = exists(real), real.parent / f".{real.name}.part"
    if there and not overwrite:
        raise FileError("file/exists", path=path)
    try:
        if there and not (real.is_file() and os.access(real, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        mode = 0o600 if secret and not there else None
        with atomic_save(
            str(real), part_file=draft.name, overwrite_part=True, file_perms=mode
        ) as part:
            part.write(data)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError("file/write", path=path, why=error.strerror) from None
