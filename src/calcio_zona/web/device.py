"""Handlers for a page that has no server: records and a ruleset, to and from the reader's files."""

from io import BytesIO
from pathlib import Path
from typing import Final

from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.plain_text import harmless
from calcio_zona.referee.match import Match
from calcio_zona.sentences import web_text
from calcio_zona.storage import files
from calcio_zona.storage.settings_files import load_ruleset, parse_ruleset
from calcio_zona.web import wire
from calcio_zona.web.companion.scoreboard import is_kept_here
from calcio_zona.web.handlers import get, post
from calcio_zona.web.requests import Nothing, Upload
from calcio_zona.web.visit import Visit

# A loaded ruleset lies among the records. The dot keeps it off their list.
_RULESET_PREFIX: Final = ".ruleset "


class Device:
    """The files on one device. `baked` is the ruleset that the site was built with, if any."""

    def __init__(self, path: Path, baked: Path | None) -> None:
        self._path = path
        self._baked = baked
        self.ruleset_problem: CalcioError | None = None
        self.routes = (
            post("files", Upload, open_record),
            get("files/{name}", record_file),
            post("files/{name}/remove", Nothing, remove_record),
            get("ruleset", self.rules_in_use),
            post("ruleset", Upload, self.load_ruleset),
            post("usual-ruleset", Nothing, self.remove_ruleset),
        )

    def _loaded(self) -> Path | None:
        return next(self._path.glob(f"{_RULESET_PREFIX}*"), None)

    def read_ruleset(self) -> Ruleset:
        """The rules of new matches. If they cannot be read, `ruleset_problem` says why."""
        self.ruleset_problem = None
        try:
            if (loaded := self._loaded()) is not None:
                name = loaded.name.removeprefix(_RULESET_PREFIX)
                return parse_ruleset(files.read_text(loaded, files.MAX_SETTINGS_KB), name)
            return DEFAULT if self._baked is None else load_ruleset(self._baked)
        except CalcioError as error:  # a new version of the site may refuse an old file
            self.ruleset_problem = type(error)(web_text.DEVICE_RULESET_BROKEN, cause=error)
            return DEFAULT

    def rules_in_use(self, visit: Visit) -> wire.RulesInUse:
        loaded = self._loaded()
        voice = visit.voice
        if self.ruleset_problem:
            text = voice.error(self.ruleset_problem)
        elif loaded:
            text = voice(
                web_text.DEVICE_RULES_LOADED, word=loaded.name.removeprefix(_RULESET_PREFIX)
            )
        else:
            text = voice(
                web_text.DEVICE_RULES_BAKED if self._baked else web_text.DEVICE_RULES_BUILT_IN
            )
        return {"text": text, "loaded": bool(loaded), "broken": bool(self.ruleset_problem)}

    def load_ruleset(self, visit: Visit, upload: Upload) -> wire.RulesInUse:
        name = harmless(upload.name).replace("/", " ")[:60]
        text = files.read_stream(BytesIO(upload.data), name, files.MAX_SETTINGS_KB)
        parse_ruleset(text, name)
        self.remove_ruleset(visit, Nothing())
        files.write_text(self._path / f"{_RULESET_PREFIX}{name}", text)
        visit.folder.ruleset = self.read_ruleset()
        return self.rules_in_use(visit)

    def remove_ruleset(self, visit: Visit, _: Nothing) -> wire.RulesInUse:
        if loaded := self._loaded():
            loaded.unlink()
        visit.folder.ruleset = self.read_ruleset()
        return self.rules_in_use(visit)


def open_record(visit: Visit, upload: Upload) -> wire.UploadedRecord:
    """Take in a record that replays. It never replaces another, and is not taken twice."""
    folder = visit.folder
    text = files.read_stream(BytesIO(upload.data), upload.name, files.MAX_RECORD_KB)
    for path in folder.records():
        if files.read_text(path, files.MAX_RECORD_KB) == text:
            return _opened(path)
    path = folder.free_path(Path(upload.name).name.partition(".toml")[0])
    files.write_text(path, text)
    try:
        return _opened(path)
    except BaseException:
        path.unlink()
        raise


def _opened(path: Path) -> wire.UploadedRecord:
    return {"name": path.name, "companion": is_kept_here(Match.load(path))}


def record_file(visit: Visit) -> wire.RecordFile:
    """The record's text, even if it does not replay, so that it can be mended elsewhere."""
    text = files.read_text(visit.folder.path_of(visit.name), files.MAX_RECORD_KB)
    return {"name": visit.name, "text": text}


def remove_record(visit: Visit, _: Nothing) -> wire.Started:
    visit.folder.path_of(visit.name).unlink()
    return {"name": visit.name}
