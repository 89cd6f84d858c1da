"""A match that the server has open: kept in step with its record, and shared by every seat."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from pathlib import Path
from threading import RLock

from calcio_zona.advice import hints
from calcio_zona.bots import load_bot
from calcio_zona.bots.turns import seeded_decision
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.engine.trace import trace
from calcio_zona.model.errors import FileError, IllegalAction, NotationError
from calcio_zona.model.sides import Side
from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.splitting import split_lines
from calcio_zona.referee import log
from calcio_zona.referee.coach import Coach, SeatError, as_watched
from calcio_zona.referee.match import Match
from calcio_zona.sentences import saved_text, scene_text, web_text
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice
from calcio_zona.web import amendments, clock, scene, screens, verdicts, wire
from calcio_zona.web.choices import choice
from calcio_zona.web.errors import RequestError, forbidden
from calcio_zona.web.keys import Holder, identity_of
from calcio_zona.web.labels import action_label
from calcio_zona.web.requests import (
    Act,
    Amend,
    Deed,
    Enter,
    Press,
    Rename,
    SetClock,
    Tap,
    Why,
    WhyNot,
)
from calcio_zona.web.seats import (
    RecordedBot,
    Seat,
    coach_in,
    need_two_names,
    open_seats,
    seat_label,
)
from calcio_zona.web.takebacks import Takebacks
from calcio_zona.web.taps import meaning_of

Stamp = tuple[int, ...]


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
        self.path = path
        self._stamp = stamp_of(path)
        self.match = Match.load(path, rules=ruleset.outside)
        self._lock = RLock()
        self.takebacks = Takebacks(self.match)
        self._bot = RecordedBot()
        self._screens: dict[tuple[Seat, str], wire.MatchScreen] = {}
        self._watched = self.match.copy()
        self._watched_version = ""
        self._went_back = True
        self._count = len(self.match.history)
        self._changed()

    def is_as_seen(self, version: str) -> bool:
        current = version in (self.version, self._watched_version)
        return current and stamp_of(self.path) == self._stamp

    def _changed(self) -> None:
        self.takebacks.follow_the_match()
        count = len(self.match.history)
        if count != self._count:
            self._went_back = count < self._count
            self._count = count
        # It leaves out the file's size, which would tell the length of a dealt card's name.
        facts = count, *self._stamp[:2], self.takebacks.changes
        self.version = f"{hash(facts):x}"
        self._screens = {}
        before = self._watched
        self._watched = as_watched(self.match)
        # An onlooker who is kept behind must not be able to tell that play is going on.
        if not (
            self._watched_version
            and self.match.setup.bot
            and before.setup == self._watched.setup
            and before.history == self._watched.history
        ):
            self._watched_version = f"w{self.version}"

    @contextmanager
    def reading(self, lang: str) -> Iterator[Match]:
        """The match as it is on file, speaking that language, with other threads kept out."""
        with self._lock:
            if (stamp := stamp_of(self.path)) != self._stamp:
                changed = self.match.reload(self.path) is not None
                self._stamp = stamp
                if changed:
                    self._changed()
            self.match.voice = self._watched.voice = Voice(lang, self.match.voice.names)
            yield self.match

    def seat_of(self, holder: Holder, wanted: Seat | None = None) -> Seat:
        """It is asked after each reading, since the file may have become another match."""
        if not holder.may_open(identity_of(self.path, self.match)):
            raise forbidden(web_text.OTHER_MATCH)
        seats = open_seats(holder.role, self.match.setup)
        if wanted is not None and wanted not in seats:
            raise forbidden(web_text.SEAT)
        return wanted or seats[0]

    def _match_for(self, seat: Seat) -> Match:
        return self._watched if seat is Seat.ONLOOKER else self.match

    def screen(
        self,
        holder: Holder,
        wanted: Seat | None,
        lang: str,
        at: int | None = None,
        amending: bool = False,
    ) -> wire.Screen:
        with self.reading(lang):
            seat = self.seat_of(holder, wanted)
            match = self._match_for(seat)
            if at is not None:
                screen = screens.screen(match, seat, at, amending=amending)
            elif (seat, lang) in self._screens:
                screen = self._screens[seat, lang]
            else:
                screen = self._screens[seat, lang] = screens.screen(match, seat)
            just_undone = self._went_back and at is None and match.redoable > 0
            if just_undone and not (seat is Seat.ONLOOKER and match.setup.bot):
                screen = {**screen, "notice": screens.undone(match, seat), "said": None}
            if seat.side:
                screen = {**screen, **self.takebacks.shown_to(seat.side)}

            two_hands = match.setup.deal and not match.setup.bot and match.state.result is None
            seats: list[wire.SeatOption] = [
                {
                    "value": each,
                    "label": seat_label(each, match.voice),
                    "peeks": two_hands and bool(each.side),
                }
                for each in open_seats(holder.role, match.setup)
                if each is not seat
            ]

            return {
                **screen,
                "version": self._watched_version if seat is Seat.ONLOOKER else self.version,
                "clock": clock.read(match, datetime.now(UTC)),
                "paused": screen["automatic"] and just_undone,
                "seats": seats,
                "unseated": two_hands and wanted is None and seat is Seat.REFEREE,
            }

    def act(self, holder: Holder, wanted: Seat | None, lang: str, act: Act) -> wire.TapResult:
        """Do what was tapped or typed, if the screen that it was done on is still the match."""
        request = act.request
        with self.reading(lang):
            seat = self.seat_of(holder, wanted)
            if isinstance(request, Why):
                return {"ruling": self._why(seat, request.n)}
            if isinstance(request, WhyNot):
                ruling = self._match_for(seat).judge(request.text, viewer=seat.side, at=request.at)
                return {"ruling": verdicts.why_not(ruling, may_allow=seat is Seat.REFEREE)}
        if seat is Seat.ONLOOKER:
            raise forbidden(web_text.ONLOOKER)
        shown = partial(self.screen, holder, wanted, lang)
        with self.changing(act.version, lang, shown) as match:
            seat = self.seat_of(holder, wanted)
            count = len(match.history)
            now = datetime.now(UTC)
            reply = self._do(seat, request, now)
            clock.follow(match, match.history[count:], now)
            if seat.side and match.setup.deal:  # two friends may have no referee
                clock.whistle_if_due(match, match.history[count:], now)
        return {**reply, "screen": shown()}

    @contextmanager
    def changing(self, version: str, lang: str, shown: Callable[[], object]) -> Iterator[Match]:
        """The match, to be changed and then saved, if it is still at that version.

        Otherwise the request is refused, and the page is sent what is `shown` now.
        """
        # The file's lock comes first, so that a wait for it does not hold up those who only look.
        with files.locked(self.path), self.reading(lang) as match:
            takebacks = copy(self.takebacks)
            try:
                with match.editing(self.path) as kept:
                    if kept is not None:  # a change too quick for the file's clock
                        self._stamp = stamp_of(self.path)
                        self._changed()
                    if kept is not None or version != self.version:
                        raise RequestError(HTTPStatus.CONFLICT, web_text.STALE, screen=shown())
                    yield match
            except FileError:
                self.takebacks = takebacks  # an answer that was not saved has not been given
                raise
            finally:  # even a line that fails may have left dice in the record
                stamp = stamp_of(self.path)
                if stamp != self._stamp or takebacks.changes != self.takebacks.changes:
                    self._stamp = stamp
                    self._changed()

    def _do(self, seat: Seat, request: Deed, now: datetime) -> wire.TapResult:
        match = self.match
        side = seat.side
        others: list[wire.Button] = []
        try:
            match request:
                case Tap():
                    entry, others, asked = meaning_of(request, screens.offers_for(match, seat))
                    if entry is None:
                        return {"ruling": verdicts.question(asked, others)}
                    self._enter(side, [entry])
                case Enter() if side:
                    self._enter(side, self._typed_by(side, request.text))
                case Enter():
                    match.enter(request.text)
                case SetClock():
                    clock.run(
                        match,
                        now,
                        running=request.running,
                        seconds=None if side else request.seconds,
                    )
                case Amend() | Rename() if side:
                    raise forbidden(web_text.REFEREE_ONLY)
                case Amend():
                    return amendments.amend(match, request)
                case Rename(home_name=home, away_name=away):
                    need_two_names(home, away, match.voice.lang)
                    match.rename(home, away)
                case Press(do="undo") if side is None:
                    match.undo()
                case Press(do="redo") if side is None:
                    match.redo()
                case Press(do=what):
                    return self._coach_presses(side, what)
        except IllegalAction as refused:
            return {"ruling": verdicts.refusal(refused.ruling, others, may_allow=side is None)}
        except SeatError as error:
            said = match.voice.error(error)  # only the match's own voice knows the teams' names
            raise RequestError(HTTPStatus.FORBIDDEN, web_text.SAID, text=said) from None
        return {"done": True}

    def _enter(self, side: Side | None, entries: list[Entry]) -> None:
        if side is None:
            self.match.enter(*entries)
        else:
            coach_in(self.match, side, self._bot).make(entries)
            self.takebacks.has_heard(side)

    def _typed_by(self, side: Side, text: str) -> list[Entry]:
        texts = [line.text for line in split_lines(text) if line.text] or [""]
        if len(texts) > 1:
            raise forbidden(web_text.ONE_ENTRY)
        return coach_in(self.match, side).understand(texts[0])

    def _coach_presses(self, side: Side | None, what: str) -> wire.TapResult:
        if side is None:
            raise forbidden(web_text.COACH_ONLY)
        coach = coach_in(self.match, side, self._bot)
        if what == "hint":
            return {"ruling": self._hint(coach)}
        if what == "go-on":
            if self.takebacks.asked is None:  # the dice wait for its answer
                coach.go_on()
        elif what == "undo":
            self.takebacks.ask(coach)
        elif what in ("agree", "disagree"):
            self.takebacks.answer(side, agrees=what == "agree")
        elif what == "withdraw":
            self.takebacks.withdraw(side)
        else:
            raise forbidden(web_text.REFEREE_ONLY)
        return {"done": True}

    def _hint(self, coach: Coach) -> wire.Notice:
        match = self.match
        side = coach.side
        voice = match.voice
        state = match.view(side)
        if coach.bot is None or state.result is not None or coach.is_automatic:
            raise forbidden(web_text.NO_HINT)
        action = seeded_decision(load_bot("search"), match)
        return {
            "kind": "hint",
            "heading": f"{action_label(action, state, voice)}.",
            "text": hints.reason(state, action, voice),
            "way": scene.way_of(trace(state, side, action)),
            "square": scene.square_of(action, state),
            "choices": [
                choice(voice(scene_text.OFFER_FOLLOW), write(Entry(action, side)), primary=True)
            ],
        }

    def _why(self, seat: Seat, n: int) -> wire.Notice:
        match = self._match_for(seat)
        if not 1 <= n <= len(match.history):
            raise NotationError(saved_text.RECORD_NO_ENTRY, n=len(match.history), word=n)
        said = match.shown(match.history[n - 1].entry, seat.side, "en")
        ruling = match.judge(said, viewer=seat.side, at=n - 1)
        line = log.log(match.at(min(n + 1, len(match.history))), seat.side, n - 1)[0]
        return verdicts.explanation(ruling, line.message)
