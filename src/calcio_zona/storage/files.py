"""Reading and writing files: within limits, whole or not at all, one writer at a time."""

import errno
import os
import re
import stat
import sys
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO, Any, Final, TypeVar

from calcio_zona.model.errors import CalcioError, FileError
from calcio_zona.sentences import error_text

FilePath = str | os.PathLike[str]

MAX_RECORD_KB: Final = 8000
MAX_SETTINGS_KB: Final = 200
MAX_LINE: Final = 5000
MAX_DEPTH: Final = 20
LOCK_SECONDS: Final = 60
_ON_WINDOWS: Final = sys.platform == "win32"
_PAUSES: Final = (0.01, 0.02, 0.05, *[0.1] * 30)  # in seconds, between tries at a file in use
_OPENING_BYTES: Final = 200_000
_DRAFT: Final = ".calcio-zona-{}.part"
_ABANDONED_SECONDS: Final = 3600  # a younger draft may be that of a save under way
_T = TypeVar("_T")


def exists(path: FilePath) -> bool:
    return os.path.lexists(path)  # unlike pathlib, it never raises


def _when_free(attempt: Callable[[], _T]) -> _T:
    """Call `attempt`, and on Windows retry for a few seconds while the file is in use.

    Windows will not replace a file that is open, nor open one that is being replaced. It reports
    both as a lack of permission.
    """
    for pause in _PAUSES if _ON_WINDOWS else ():
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


def read_stream(stream: IO[bytes], path: FilePath, most_kb: int) -> str:
    data = stream.read(most_kb * 1000 + 1)
    if len(data) > most_kb * 1000:
        raise FileError(error_text.FILE_LARGE, path=path, most=most_kb)
    return decoded(data, path)


def decoded(data: bytes, path: FilePath, first_line: int = 1) -> str:
    """UTF-8 text, with or without a BOM, and with its line ends as `\\n`."""
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = first_line + error.object.count(b"\n", 0, error.start)  # it lacks any BOM
        raise FileError(error_text.FILE_ENCODING, path=path, n=line) from None


def read_text(path: FilePath, most_kb: int) -> str:
    try:
        with _when_free(lambda: Path(path).open("rb")) as stream:
            return read_stream(stream, path, most_kb)
    except FileNotFoundError:
        raise FileError(error_text.FILE_MISSING, path=path) from None
    except OSError as error:
        raise FileError(error_text.FILE_READ, path=path, why=error.strerror) from None


def check_size(text: str, path: FilePath, most_kb: int) -> None:
    """Refuse to write what could not be read back."""
    if len(text.encode()) > most_kb * 1000:
        raise FileError(error_text.FILE_LARGE, path=path, most=most_kb)
    _check_lines(text, path)


def _check_lines(text: str, path: FilePath) -> None:
    # tomllib's work grows with the square of a key's length.
    if long := re.search(f"^.{{{MAX_LINE + 1}}}", text, re.MULTILINE):
        line = text.count("\n", 0, long.start()) + 1
        raise FileError(error_text.FILE_LONG_LINE, path=path, n=line, most=MAX_LINE)


def parse_toml(text: str, path: FilePath) -> dict[str, Any]:
    _check_lines(text, path)
    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise FileError(error_text.FILE_TOML, path=path, why=error) from None
    except ValueError:  # more digits than Python converts
        raise FileError(error_text.FILE_NUMBER, path=path) from None
    _check_values(table, path, 0)
    return table


def _check_values(value: object, path: FilePath, depth: int) -> None:
    """Refuse what could not even be quoted in a message."""
    if depth > MAX_DEPTH:
        raise FileError(error_text.FILE_DEEP, path=path, most=MAX_DEPTH)
    if isinstance(value, int) and value.bit_length() > 128:
        raise FileError(error_text.FILE_NUMBER, path=path)
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_values(item, path, depth + 1)


@contextmanager
def contents(path: FilePath, kind: type[CalcioError] | None = None) -> Iterator[None]:
    """Name the file in any error about what it holds."""
    try:
        yield
    except CalcioError as error:
        raise (kind or type(error))(error_text.AT, place=path, cause=error) from None


@contextmanager
def locked(path: FilePath) -> Iterator[None]:
    """Keep other writers away from a file. The same process may take the lock again."""
    from filelock import FileLock, Timeout

    real = Path(os.path.realpath(path))
    # The lock holds no data, and anyone who may write the record must be able to take it.
    lock = FileLock(real.parent / f".{real.name}.lock", LOCK_SECONDS, 0o666, is_singleton=True)
    try:
        # The lock would create a missing folder, and on Windows may wait for an unwritable one.
        if not exists(lock.lock_file):
            _try_creating_beside(real)
        lock.acquire()
    except Timeout:
        raise FileError(error_text.FILE_BUSY, path=path) from None
    except OSError as error:
        raise _unwritable(path, error) from None
    try:
        yield
    finally:
        lock.release()


def write_text(path: FilePath, text: str, *, overwrite: bool = True, secret: bool = False) -> None:
    """Replace a file in one step. A `secret` file is readable by its owner alone."""
    real, data = Path(os.path.realpath(path)), text.encode()
    there, draft = exists(real), _draft_beside(real)
    if there and not overwrite:
        raise FileError(error_text.FILE_EXISTS, path=path)
    try:
        _check_permission(real)
        mode = 0o600 if secret or there else 0o666
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if there and not secret:
            _share_as(draft, real.stat())
        _when_free(lambda: os.replace(draft, real))  # noqa: PTH105
    except OSError as error:
        raise _unwritable(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    _remove_abandoned_drafts(real.parent)


def check_output(path: FilePath, ours: str | None = None) -> None:
    """Refuse a path that cannot be written, or where something would be lost.

    `ours` is a pattern for how an earlier output begins. An existing file may be replaced only if
    `ours` is given, and the file is empty or matches it.
    """
    real = Path(os.path.realpath(path))
    try:
        if exists(real) and not (ours and real.is_file() and _begins_as(real, ours)):
            raise FileError(error_text.FILE_EXISTS, path=path)
        _check_permission(real)
        _try_creating_beside(real)
    except OSError as error:
        raise _unwritable(path, error) from None


def write_output(path: FilePath, text: str, ours: str) -> None:
    """Write a table or a picture where `check_output` allows it."""
    check_output(path, ours)
    write_text(path, text)


def _begins_as(real: Path, pattern: str) -> bool:
    with _when_free(lambda: real.open("rb")) as stream:
        opening = stream.read(_OPENING_BYTES)
    return not opening or re.match(pattern.encode(), opening) is not None


def _check_permission(real: Path) -> None:
    """Refuse a read-only file, which `os.replace` would overwrite if its folder is writable."""
    if exists(real) and not (real.is_file() and os.access(real, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def _draft_beside(real: Path) -> Path:
    return real.parent / _DRAFT.format(os.urandom(6).hex())


@cache  # once for each folder, which may be large
def _remove_abandoned_drafts(folder: Path) -> None:
    """Remove what saves that were killed have left behind."""
    for draft in folder.glob(_DRAFT.format("[0-9a-f]" * 12)):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def _try_creating_beside(real: Path) -> None:
    """Test that a folder is writable. On Windows before 3.13, `tempfile` would retry endlessly."""
    draft = _draft_beside(real)
    draft.touch(exist_ok=False)
    _when_free(draft.unlink)


def _unwritable(path: FilePath, error: OSError) -> FileError:
    return FileError(
        error_text.FILE_WRITE if exists(path) else error_text.FILE_CREATE,
        path=path,
        why=error.strerror,
    )


def _share_as(draft: Path, old: os.stat_result) -> None:
    """Give the new file the old file's group and permissions, as far as the disk allows."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))
