"""A match that the server has open: kept in step with its record, and shared by every seat."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from http import HTTPStatus
from pathlib import Path
from threading import RLock
from typing import Final

from calcio_zona.advice import hints
from calcio_zona.bots import BUILT_IN, Bot, load_bot
from calcio_zona.bots.turns import decision, rng_of
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.engine.trace import trace
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.sides import Side
from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.lines import split_lines
from calcio_zona.notation.shorthand import understand
from calcio_zona.referee import log
from calcio_zona.referee.match import Match
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice
from calcio_zona.web import coaching, scene, screens, verdicts
from calcio_zona.web.choices import Json, choice
from calcio_zona.web.errors import RequestError, forbidden
from calcio_zona.web.labels import action_label
from calcio_zona.web.requests import Act, Deed, Enter, Press, Tap, Why
from calcio_zona.web.seats import Seat, open_seats, seat_for, seat_label
from calcio_zona.web.taps import meaning_of

Stamp = tuple[int, ...]
_HINTER: Final = "search"


def stamp_of(path: Path) -> Stamp:
    """Something that changes whenever the file does."""
    try:
        info = os.lstat(path)
    except OSError:
        return ()
    return info.st_mtime_ns, info.st_ino, info.st_size, info.st_ctime_ns


class OpenMatch:
    """Its methods may be called from any thread."""

    def __init__(self, path: Path, ruleset: Ruleset = DEFAULT) -> None:
        """`ruleset` is there for its outside rules, which a record may need."""
        self.path, self._stamp = path, stamp_of(path)
        self.match = Match.load(path, rules=ruleset.outside)
        self._lock = RLock()
        self._takeback: Side | None = None  # who is asking for one
        self._screens: dict[tuple[Seat, str], Json] = {}
        self._changed()

    def is_as_seen(self, version: str) -> bool:
        return version == self.version and stamp_of(self.path) == self._stamp

    def _changed(self) -> None:
        # It leaves out the file's size, which would tell the length of a dealt card's name.
        self.version = f"{len(self.match.history)}-{hash(self._stamp[:2]):x}-{self._takeback}"
        self._screens = {}

    def _take(self, stamp: Stamp) -> None:
        self._stamp, self._takeback = stamp, None
        self._changed()

    @contextmanager
    def reading(self, lang: str) -> Iterator[Match]:
        """The match as it is on file, speaking that language, with other threads kept out."""
        with self._lock:
            if (stamp := stamp_of(self.path)) != self._stamp:
                changed = self.match.reload(self.path) is not None
                self._stamp = stamp
                if changed:
                    self._take(stamp)
            self.match.voice = Voice(lang, self.match.voice.names)
            yield self.match

    def screen(self, role: Seat, wanted: Seat | None, lang: str, at: int | None = None) -> Json:
        with self.reading(lang) as match:
            seat, voice = seat_for(role, wanted, match.setup), match.voice
            if at is not None:
                screen = screens.screen(match, seat, at)
            elif (screen := self._screens.get((seat, lang), {})) == {}:
                screen = self._screens[seat, lang] = screens.screen(match, seat)
                if self._takeback is not None and seat.side is self._takeback.other:
                    screen["question"] = self._takeback_question(self._takeback)
            others = [each for each in open_seats(role, match.setup) if each is not seat]
            two_hands = match.setup.deal and not match.setup.bot and match.state.result is None
            seats = [
                {
                    "value": each,
                    "label": seat_label(each, voice),
                    "peeks": two_hands and bool(each.side),
                }
                for each in others
            ]
            unseated = two_hands and wanted is None and seat is Seat.REFEREE
            return screen | {"version": self.version, "seats": seats, "unseated": unseated}

    def act(self, role: Seat, wanted: Seat | None, lang: str, act: Act) -> Json:
        """Do what was tapped or typed, if the screen that it was done on is still the match."""
        request = act.request
        with self.reading(lang) as match:
            seat = seat_for(role, wanted, match.setup)
            if isinstance(request, Why):
                return {"ruling": self._why(seat, request.n)}
        if seat is Seat.ONLOOKER:
            raise forbidden("web/onlooker")
        # The file's lock comes first, so that a wait for it does not hold up those who only look.
        with files.locked(self.path), self.reading(lang) as match:
            with match.editing(self.path) as kept:
                if kept is not None:  # a change too quick for the file's clock
                    self._take(stamp_of(self.path))
                stale = kept is not None or act.version != self.version
                reply = {} if stale else self._do(seat, request)
            if (stamp := stamp_of(self.path)) != self._stamp:
                self._take(stamp)
            screen = self.screen(role, wanted, lang)
        if stale:
            raise RequestError(HTTPStatus.CONFLICT, "web/stale", screen=screen)
        return reply | {"screen": screen}

    def _do(self, seat: Seat, request: Deed) -> Json:
        match, side = self.match, seat.side
        others: list[Json] = []
        try:
            match request:
                case Tap():
                    entry, others = meaning_of(request, screens.offers_for(match, seat))
                    if entry is None:
                        return {"ruling": verdicts.which_one(others, match.voice)}
                    self._enter(side, [entry])
                case Enter(text=text) if side is None:
                    match.enter(text)
                case Enter(text=text) if side is not None:
                    self._enter(side, self._typed_by(side, text))
                case Press(do="undo") if side is None:
                    match.undo()
                case Press(do="redo") if side is None:
                    match.redo()
                case Press(do=what):
                    return self._coach_presses(side, what)
        except IllegalAction as refused:
            return {"ruling": verdicts.refusal(refused.ruling, others, may_allow=side is None)}
        return {"done": True}

    def _enter(self, side: Side | None, entries: list[Entry]) -> None:
        if side is None:
            self.match.enter(*entries)
        else:
            coaching.make(self.match, side, entries)

    def _typed_by(self, side: Side, text: str) -> list[Entry]:
        texts = [line.text for line in split_lines(text) if line.text] or [""]
        if len(texts) > 1:
            raise forbidden("web/one-entry")
        return understand(texts[0], self.match.view(side), self.match.voice.names)

    def _coach_presses(self, side: Side | None, what: str) -> Json:
        match = self.match
        if side is None:
            raise forbidden("web/coach-only")
        if what == "go-on":
            coaching.go_on(match, self._bot if match.setup.bot else None)
        elif what == "hint":
            return {"ruling": self._hint(side)}
        elif what == "undo":
            return self._ask_to_take_back(side)
        elif what in ("agree", "disagree") and self._takeback is side.other:
            if what == "agree":
                match.undo(coaching.since_last_choice(match, side.other))
            self._take(self._stamp)
        else:
            raise forbidden("web/referee-only")
        return {"done": True}

    def _ask_to_take_back(self, side: Side) -> Json:
        """A bot always agrees. A person is asked."""
        match = self.match
        if not (count := coaching.since_last_choice(match, side)):
            raise forbidden("web/no-choice-yet")
        if match.setup.bot:
            match.undo(count)
            return {"done": True}
        self._takeback = side
        self._changed()
        return {"ruling": verdicts.question(match.voice("verdict/asked", side=side.other), [])}

    def _takeback_question(self, side: Side) -> Json:
        match, voice = self.match, self.match.voice
        ruled = match.history[-coaching.since_last_choice(match, side)]
        label = action_label(ruled.entry.act, ruled.at, voice)
        answers = [choice(voice(f"offer/{do}"), request={"do": do}) for do in ("agree", "disagree")]
        return verdicts.question(voice("verdict/takeback", side=side, text=label), answers)

    @cached_property
    def _bot(self) -> Bot:
        # A file must not be able to choose code to run.
        if self.match.setup.bot not in BUILT_IN:
            raise forbidden("web/outside-bot", word=self.match.setup.bot)
        return load_bot(self.match.setup.bot)

    def _hint(self, side: Side) -> Json:
        match, voice, state = self.match, self.match.voice, self.match.view(side)
        waiting = state.result is not None or state.asked is not side
        if not match.setup.bot or waiting or coaching.is_automatic(match):
            raise forbidden("web/no-hint")
        action = decision(match, load_bot(_HINTER), rng_of(match))
        entry = Entry(action, side)
        return {
            "kind": "hint",
            "heading": f"{action_label(action, state, voice)}.",
            "text": hints.reason(state, action, voice),
            "way": scene.way_of(trace(state, side, action)),
            "choices": [choice(voice("offer/follow"), write(entry), primary=True)],
        }

    def _why(self, seat: Seat, n: int) -> Json:
        match = self.match
        if not 1 <= n <= len(match.history):
            raise NotationError("record/no-entry", n=len(match.history), word=n)
        said = match.shown(match.history[n - 1].entry, seat.side, "en")
        ruling = match.judge(said, viewer=seat.side, at=n - 1)
        line = log.log(match.at(min(n + 1, len(match.history))), seat.side, n - 1)[0]
        return verdicts.explanation(ruling, line.message)
