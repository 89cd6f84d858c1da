"""The records in one folder: the only files that the page reads or writes."""

import datetime
import re
from collections import OrderedDict
from functools import lru_cache
from http import HTTPStatus
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.bots import BUILT_IN
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.errors import CalcioError, FileError, NotationError
from calcio_zona.model.plain_text import fold, harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.referee.coach import as_watched
from calcio_zona.referee.loading import Cautions
from calcio_zona.referee.match import Match
from calcio_zona.sentences import companion_text, error_text, notation_text, web_text
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice
from calcio_zona.web import wire
from calcio_zona.web.companion.scoreboard import is_kept_here
from calcio_zona.web.errors import RequestError
from calcio_zona.web.keys import Holder, identity_of
from calcio_zona.web.open_match import OpenMatch, Stamp, stamp_of
from calcio_zona.web.requests import NewMatch
from calcio_zona.web.screens import headline, progress, warning
from calcio_zona.web.seats import Seat, need_two_names, told

MAX_LISTED: Final = 100
MAX_OPEN: Final = 32


class Folder:
    """`ruleset` is for new matches. `named` is a record that need not end in `.toml`.

    On the built site no server runs, and the folder is not `served`.
    """

    def __init__(
        self, path: Path, ruleset: Ruleset, named: str | None = None, *, served: bool = True
    ) -> None:
        self.path, self.ruleset, self.named, self.served = path, ruleset, named, served
        self._open: OrderedDict[str, OpenMatch] = OrderedDict()
        self._lock = Lock()

    def _holds(self, name: str) -> bool:
        """A link could lead out of the folder, so it does not count."""
        fits = name == self.named or (name.lower().endswith(".toml") and name[0] != ".")
        plain = name == Path(name).name and name.isprintable()
        try:
            path = self.path / name
            return fits and plain and not path.is_symlink() and path.is_file()
        except OSError:
            return False

    def path_of(self, name: str) -> Path:
        if not self._holds(name):
            raise RequestError(HTTPStatus.NOT_FOUND, web_text.NO_MATCH, word=name)
        return self.path / name

    def records(self) -> list[Path]:
        try:
            return [path for path in self.path.iterdir() if self._holds(path.name)]
        except OSError as error:
            raise FileError(error_text.FILE_READ, path=self.path, why=error.strerror) from None

    def free_path(self, title: str) -> Path:
        """A place for a new record, named after the title's letters and digits."""
        stem = "-".join(re.findall(r"[a-z0-9]+", fold(harmless(title))))[:60] or "match"
        paths = (self.path / (f"{stem}-{n}.toml" if n > 1 else f"{stem}.toml") for n in count(1))
        return next(path for path in paths if not files.exists(path))

    def open(self, name: str) -> OpenMatch:
        path = self.path_of(name)
        with self._lock:
            opened = self._open[name] = self._open.get(name) or OpenMatch(path, self.ruleset)
            self._open.move_to_end(name)
            # A request for a takeback is in no file, so its match stays open.
            for old in list(self._open)[:-MAX_OPEN]:
                if self._open[old].takebacks.asked is None:
                    del self._open[old]
        return opened

    def listing(self, voice: Voice, holder: Holder) -> wire.Listing:
        """The latest records that a key opens, and how each stands."""
        stamps = sorted(((stamp_of(path), path) for path in self.records()), reverse=True)
        rows: list[wire.ListedMatch | wire.BrokenRecord] = []
        for stamp, path in stamps[:MAX_LISTED]:
            found = _summary(path, stamp, self.ruleset)
            if isinstance(found, CalcioError) and holder.may_open(None):
                problem = told(found, holder.role, voice, served=self.served)
                rows.append({"name": path.name, "problem": problem})
            elif isinstance(found, Summary) and holder.may_open(found.identity):
                rows.append(found.row(path.name, holder.role, voice))
        note = (
            None if rows else voice(web_text.OTHER_MATCH if holder.match else web_text.NO_MATCHES)
        )
        if not holder.match and len(stamps) > MAX_LISTED:
            note = voice(web_text.LATEST, n=MAX_LISTED)
        return {"matches": rows, "note": note}

    def start(self, new: NewMatch, voice: Voice) -> str:
        options = new.options()
        bot_side = Side(new.side).other
        if new.kind == "bot":
            if new.bot not in BUILT_IN:
                raise NotationError(notation_text.CHOICE, word=new.bot, known=list(BUILT_IN))
            options[f"{bot_side}_name"] = voice(web_text.BOT_NAME)
        need_two_names(options["home_name"], options["away_name"], voice.lang)
        today = datetime.date.today().isoformat()
        match = Match.new(
            **options,
            date=today,
            deal=new.kind != "table",
            clock=new.kind == "bot",
            ruleset=self.ruleset.with_guesses() if new.kind == "bot" else self.ruleset,
        )
        if new.kind == "bot":
            match = Match(match.record.with_setup(bot=new.bot, bot_side=bot_side))
        return self.add(match)

    def add(self, match: Match) -> str:
        """Write a new match's record, under a name that is free, and return the name."""
        with self._lock:
            path = self.free_path(" ".join([match.setup.date, *match.voice.names]))
            match.save(path, overwrite=False)
        return path.name


class Summary(NamedTuple):
    state: State
    watched: State  # as onlookers see it
    names: tuple[str, str]
    identity: str
    cautions: Cautions
    companion: bool  # it was kept on the companion screen

    def row(self, name: str, role: Seat, voice: Voice) -> wire.ListedMatch:
        state = self.watched if role is Seat.ONLOOKER else self.state
        untracked = self.companion and state.result is None
        return {
            "name": name,
            "about": voice(companion_text.UNDER_WAY) if untracked else progress(state, voice),
            "companion": self.companion,
            "warning": warning(self.cautions, voice),
            **headline(state, Voice(voice.lang, self.names)),
        }


@lru_cache(maxsize=4 * MAX_LISTED)
def _summary(path: Path, stamp: Stamp, ruleset: Ruleset) -> Summary | CalcioError | None:
    """How a record stands, why it does not open, or None for a ruleset or any other TOML."""
    try:
        text = files.read_text(path, files.MAX_RECORD_KB)
        if not re.search(r"^[ \t]*((entries|check)[ \t]*=|\[setup\])", text, re.MULTILINE):
            return None
        match = Match.load(path, rules=ruleset.outside)
    except CalcioError as error:
        return error
    state, watched = (engine.settled(each.view()) for each in (match, as_watched(match)))
    return Summary(
        state,
        watched,
        match.voice.names,
        identity_of(path, match),
        Cautions.of(match.record),
        is_kept_here(match),
    )
