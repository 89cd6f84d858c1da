"""The ruleset that this user's commands take when none is named. The library never reads it."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Final

import typer

from calcio_zona.cli.terminal import Terminal
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.errors import CalcioError, FileError
from calcio_zona.sentences import box_text, error_text
from calcio_zona.storage import files
from calcio_zona.storage.settings_files import load_ruleset

USUAL_FILE: Final = Path("box.toml")
_FOLDER: Final = "calcio-zona"
_BYPASS: Final = ("none", "nessuno")


def is_bypass(path: files.FilePath) -> bool:
    """Whether this asks for the built-in ruleset. A file of that name still comes first."""
    return str(path).lower() in _BYPASS and not files.exists(path)


def settings_folder() -> Path:
    """Where this user's settings are. It never depends on the working directory."""
    if (home := os.environ.get("XDG_CONFIG_HOME")) is None:
        return Path(typer.get_app_dir(_FOLDER))
    # Typer heeds the variable only on Linux, and takes it even when it is empty or relative.
    return Path(home if Path(home).is_absolute() else os.path.expanduser("~/.config"), _FOLDER)  # noqa: PTH111


def _pointer() -> Path:
    """The file that holds the default ruleset's path.

    With a path, and not a copy, edits to the ruleset count at once.
    """
    return settings_folder() / "default-ruleset"


def chosen() -> Path | None:
    pointer = _pointer()
    named = files.exists(pointer) and files.read_text(pointer, files.MAX_SETTINGS_KB).strip("\n")
    return Path(named) if named else None


def choose(path: Path | None) -> None:
    """Make that file the default, or with None, have no default."""
    pointer = _pointer()
    try:
        if path is None:
            pointer.unlink(missing_ok=True)
            return
        load_ruleset(path)  # with no outside rules, as most commands will
        pointer.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(error_text.FILE_WRITE, path=pointer, why=error.strerror) from None
    files.write_text(pointer, f"{path.resolve()}\n")


@lru_cache(maxsize=1)  # a command that asks twice says so once
def load(io: Terminal) -> Ruleset | None:
    """Load the default ruleset, if there is one, and say so on stderr."""
    try:
        path = chosen()
        if files.exists(USUAL_FILE) and Path(os.path.realpath(USUAL_FILE)) != path:
            io.warn(box_text.NOT_IN_USE, path=USUAL_FILE)
        if path is None:
            return None
        ruleset = load_ruleset(path, io.rules)
    except CalcioError as error:  # to go on with our guesses would give wrong rulings
        raise type(error)(box_text.DEFAULT_BROKEN, cause=error) from None
    io.warn(box_text.IN_USE, path=path.name if path.parent == Path.cwd() else path)
    return ruleset
