"""How Windows differs, played by mocks."""

import errno
import os
import socket
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from calcio_zona import Match
from calcio_zona.cli import terminal
from calcio_zona.storage import files


@pytest.fixture
def pauses(run, monkeypatch):
    """Makes it Windows, with a record, and lists the pauses instead of making them."""
    run("new m.toml --kick-off home")
    made = []
    monkeypatch.setattr(files, "_ON_WINDOWS", True)
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=made.append, time=time.time))
    return made


def deny(monkeypatch, owner, name, times, when=lambda *given: True):
    """Makes a function fail so many times. Returns the list of the calls that failed."""
    real, denied = getattr(owner, name), []

    def function(*given, **more):
        if len(denied) < times and when(*given):
            denied.append(given)
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*given, **more)

    monkeypatch.setattr(owner, name, function)
    return denied


def test_saving_waits_for_a_reader_to_close_the_record(run, pauses, monkeypatch):
    deny(monkeypatch, os, "replace", 5)
    assert run("do m.toml 'roll 7'").status == 0
    assert len(pauses) == 5 and Match.load("m.toml").state.points == 7


def test_reading_waits_while_the_record_is_being_replaced(run, pauses, monkeypatch):
    deny(monkeypatch, Path, "open", 2, lambda path, *_: path.name == "m.toml")
    assert run("show m.toml").status == 0 and len(pauses) == 2


def test_a_record_that_stays_open_is_left_as_it_was(run, pauses, monkeypatch):
    before = Path("m.toml").read_bytes()
    deny(monkeypatch, os, "replace", 1000)
    done = run("do m.toml 'roll 7'")
    assert done.status == 2 and "m.toml cannot be written, and is as it was" in done.err
    assert 1 < sum(pauses) < 5 and Path("m.toml").read_bytes() == before
    assert not list(Path().glob("*.part"))


def test_elsewhere_a_refusal_is_final(run, pauses, monkeypatch):
    monkeypatch.setattr(files, "_ON_WINDOWS", False)
    deny(monkeypatch, os, "replace", 1)
    assert run("do m.toml 'roll 7'").status == 2 and not pauses


@pytest.mark.parametrize("line", ["simulate -n 1 --csv shut/m.csv", "new shut/m.toml"])
def test_an_unwritable_folder_is_tried_once(run, pauses, monkeypatch, line):
    """There `os.access` calls any folder writable, and so `tempfile` tries name after name."""
    Path("shut").mkdir()
    monkeypatch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    denied = deny(monkeypatch, os, "open", 1000, lambda path, *_: "shut" in Path(path).parts)
    tempfile._os.open = os.open
    done = run(line)
    assert done.status == 2 and "cannot be written: Access is denied" in done.err
    assert len(denied) == 1


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        (r"C:\Users\Nicolò\m.toml", r"C:\Users\Nicolò\m.toml"),
        (r"my box\box.toml", r'"my box\box.toml"'),
        ("l'ultima&co.toml", '"l\'ultima&co.toml"'),
        ('"muro"', '"""muro"""'),
    ],
)
def test_a_suggested_command_has_windows_quotes(monkeypatch, word, typed):
    monkeypatch.setattr(terminal, "sys", SimpleNamespace(platform="win32"))
    assert terminal.quote(word) == typed


def test_a_busy_port_is_told_in_windows_own_words(run, monkeypatch):
    said = "Only one usage of each socket address is normally permitted"

    def bind(*_):
        raise OSError(10048, said)

    monkeypatch.setattr(socket.socket, "bind", bind)
    done = run("serve --port 8123")
    assert done.status == 2 and f"127.0.0.1:8123: {said}. Choose another" in done.err
