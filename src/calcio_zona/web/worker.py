"""The page with no server: its requests come as messages to a worker, which runs under Pyodide.

The handlers read and write a folder in the worker's memory, just as they do on a disk. That folder
is a copy of the browser's store, and `site/worker.js` keeps the two in step. It holds back each
reply until the files that the request changed have been stored.
"""

import json
import os
import re
import time
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from traceback import print_exc
from typing import Literal, TypedDict
from urllib.parse import unquote

from calcio_zona.model.errors import CalcioError
from calcio_zona.sentences import web_text
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice
from calcio_zona.web import handlers
from calcio_zona.web.device import Device
from calcio_zona.web.errors import RequestError
from calcio_zona.web.folder import Folder
from calcio_zona.web.handlers import Reply, Route
from calcio_zona.web.keys import Holder
from calcio_zona.web.open_match import Stamp, stamp_of
from calcio_zona.web.requests import Act, read_query
from calcio_zona.web.seats import Seat
from calcio_zona.web.visit import Visit


class WorkerRequest(TypedDict):
    """A request. With a `body`, which is JSON text, it is a POST."""

    path: str
    query: dict[str, str]
    body: str | None


class StoredFile(TypedDict):
    name: str
    text: str | None  # None: the file is to be removed
    saved: float  # in seconds since 1970


class Worker:
    """Its public methods take and give JSON text. Whoever holds the device is the referee."""

    def __init__(self, folder: str, baked_ruleset: str | None = None) -> None:
        self._device = Device(Path(folder), Path(baked_ruleset) if baked_ruleset else None)
        self._folder = Folder(Path(folder), self._device.read_ruleset(), served=False)
        self._stored: dict[str, StoredFile] = {}
        self._stamps: dict[str, Stamp] = {}  # of the files that are as `_stored` has them
        self._changes: list[StoredFile] = []  # by the last request
        self._shown = self._prepared = ""  # names of records

    def mirror(self, stored: str) -> None:
        """Make the folder hold exactly these files."""
        before = self._stored
        self._stored = {file["name"]: file for file in json.loads(stored)}
        self._stamps = {
            name: stamp
            for name, stamp in self._stamps.items()
            if before[name] == self._stored.get(name)
        }
        self._restore()

    def answer(self, message: str) -> str:
        """The `status` and `reply` for a request, and the `changes` that must be stored first.

        If there are changes, `confirm` or `take_back` must be called before the next request.
        """
        request: WorkerRequest = json.loads(message)
        status, reply = self._respond(request)
        self._changes = [] if request["body"] is None else self._unstored()
        return json.dumps({"status": status, "reply": reply, "changes": self._changes})

    def confirm(self) -> None:
        """The last request's changes are in the store."""
        for file in self._changes:
            name = file["name"]
            if file["text"] is None:
                del self._stored[name], self._stamps[name]
            else:
                self._stored[name], self._stamps[name] = file, stamp_of(self._folder.path / name)

    def take_back(self, message: str, why: Literal["full", "blocked", "failed"]) -> str:
        """Undo a request whose changes could not be stored, and give the answer that says so."""
        request: WorkerRequest = json.loads(message)
        self._restore()
        voice = Voice(request["query"]["lang"])
        reply: dict[str, object] = {
            "error": "StorageError",
            "message": voice(web_text.NOT_STORED[why]),
        }
        # A record that was put back has a new version, which the page's next tap must name.
        _, screen = self._respond({**request, "body": None})
        if screen is not None and "version" in screen:
            reply["screen"] = screen
        status = HTTPStatus.INSUFFICIENT_STORAGE
        return json.dumps({"status": status, "reply": reply, "changes": []})

    def prepare(self) -> None:
        """Do the slow part of a match's first entry now, while the reader looks at the board."""
        if self._shown == self._prepared:
            return
        self._prepared = self._shown
        Act.model_rebuild()
        with suppress(Exception):  # the entry itself will meet the same fault, and tell of it
            opened = self._folder.open(self._shown)
            with files.locked(opened.path):
                opened.match.dumps()  # it keeps the parsed text for the next time

    def _present(self) -> dict[str, Stamp]:
        paths = self._folder.path.iterdir()
        return {path.name: stamp_of(path) for path in paths if not _is_lock(path)}

    def _unstored(self) -> list[StoredFile]:
        present = self._present()
        now = time.time()
        texts: dict[str, str | None] = dict.fromkeys(self._stamps.keys() - present.keys())
        for name, stamp in present.items():
            if stamp != self._stamps.get(name):
                texts[name] = (self._folder.path / name).read_bytes().decode()
        return [{"name": name, "text": text, "saved": now} for name, text in texts.items()]

    def _restore(self) -> None:
        for name, stamp in self._present().items():
            if stamp != self._stamps.get(name):
                (self._folder.path / name).unlink()
        for name, file in self._stored.items():
            if not (path := self._folder.path / name).exists():
                path.write_bytes((file["text"] or "").encode())
                os.utime(path, (file["saved"], file["saved"]))  # the latest are listed first
        self._stamps = self._present()
        self._folder.ruleset = self._device.read_ruleset()

    def _respond(self, request: WorkerRequest) -> tuple[HTTPStatus, Reply | None]:
        voice = Voice("en")
        body = request["body"]
        try:
            query = read_query(request["query"])
            voice = Voice(query.lang or "en")
            route, name = self._route("GET" if body is None else "POST", request["path"])
            # To go on with our own guesses would give wrong rulings. A match has its own rules.
            opens_the_page = body is None and route.path in ("site", "matches")
            takes_the_ruleset = route in handlers.ROUTES and not (name or opens_the_page)
            if takes_the_ruleset and self._device.ruleset_problem is not None:
                raise self._device.ruleset_problem
            visit = Visit(self._folder, Holder(Seat.REFEREE), query, voice, name)
            reply = route.answer(visit, (body or "").encode())
            if name and route in handlers.ROUTES:
                self._shown = name
        except CalcioError as error:
            return handlers.failure(error, Seat.REFEREE, voice, served=False)
        except Exception as error:
            print_exc()  # to the browser's console
            fault = {"error": type(error).__name__, "message": voice(web_text.DEVICE_FAULT)}
            return HTTPStatus.INTERNAL_SERVER_ERROR, fault
        if query.after is not None and reply.get("version") == query.after:
            return HTTPStatus.NO_CONTENT, None
        return HTTPStatus.OK, reply

    def _route(self, verb: str, path: str) -> tuple[Route, str]:
        """The route for a request, and the record's name in its path."""
        for route in (*handlers.ROUTES, *self._device.routes):
            found = re.fullmatch(route.path.replace("{name}", "([^/]+)"), path)
            if found and route.verb == verb:
                return route, unquote("".join(found.groups()))
        raise RequestError(HTTPStatus.NOT_FOUND, web_text.ROUTE, word=f"{verb} {path}")


def _is_lock(path: Path) -> bool:
    """A lock lies beside each record that has been written, and holds no data."""
    return path.name.startswith(".") and path.name.endswith(".toml.lock")
