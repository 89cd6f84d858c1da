"""The clock of a timed match, which every screen reads from the record.

Each half has one comment, which says what the clock showed at some moment and whether it was
running. No entry carries it, so nothing that is undone or amended can move the clock.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Final, NamedTuple

from calcio_zona.model.corrections import AddGoal, FullTime, HalfTime
from calcio_zona.model.state import State
from calcio_zona.model.words import Topic
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.match import Match
from calcio_zona.rules.base import ending
from calcio_zona.storage.transcript import CLOCK
from calcio_zona.web import wire

_NOTE: Final = re.compile(
    CLOCK + r"half ([12]), ([0-9]{1,7}):([0-9]{2}), (stopped|running) at (.+)"
)
_SLACK_SECONDS: Final = 2  # by which a device may adjust its own time


class _Note(NamedTuple):
    written: datetime
    seconds: float
    running: bool

    def at(self, now: datetime) -> "_Note":
        """The same clock, at a later moment.

        If the device's time has been set back to before the note, nothing tells how long the clock
        has run since. It then waits to be started again.
        """
        passed = (now - self.written).total_seconds()
        running = self.running and passed > -_SLACK_SECONDS
        return _Note(now, self.seconds + (max(passed, 0) if running else 0), running)


def _note(match: Match, half: int) -> _Note | None:
    """A record of format 3 has a note for every start and stop, and the newest counts."""
    notes = []
    for line in match.transcript.lines:
        if (found := _NOTE.fullmatch(line)) and int(found[1]) == half:
            with suppress(ValueError, OverflowError):  # someone has edited the note
                written = datetime.fromisoformat(found[5]).astimezone(UTC)
                seconds = 60 * int(found[2]) + int(found[3])
                notes.append(_Note(written, seconds, found[4] == "running"))
    return max(notes, default=None)


def _write(match: Match, half: int, note: _Note) -> None:
    """Replace the note of that half. A note of the first half also clears that of the second."""
    minutes, seconds = divmod(round(note.seconds), 60)
    state = "running" if note.running else "stopped"
    when = note.written.isoformat("T", "milliseconds")
    match.pin(
        f"{CLOCK}half {half}, {minutes:02}:{seconds:02}, {state} at {when}",
        replacing=(f"{CLOCK}half {half}", f"{CLOCK}half 2"),
    )


def _half(state: State) -> int:
    return 2 if state.clock.second_half else 1


def half_time_is_next(state: State) -> bool:
    return state.clock.length.in_halves and not state.clock.second_half


def has_its_own_end(state: State) -> bool:
    """Whether a rule of the owner's has a say in when the match ends, besides its length."""
    return bool(state.game.words.on(Topic.LENGTH)) or not ending.keeps_to_its_length(state)


def read(match: Match, now: datetime) -> wire.Stopwatch | None:
    """The clock of the present half. A match has none once it is over, or if turns are its time."""
    state = match.state
    clock = match.state.clock
    if not clock.length.minutes or clock.running or clock.overtime or state.result is not None:
        return None
    if note := _note(match, _half(state)):
        _, seconds, running = note.at(now)
    else:
        # A length that is not in halves runs on from where the half-time whistle left it.
        first_half = None if clock.length.in_halves else _note(match, 1)
        seconds = first_half.seconds if first_half else 0
        running = False
    limit = clock.length.minutes * (30 if clock.length.in_halves else 60)
    return {"seconds": seconds, "limit": limit, "running": running, "begun": note is not None}


def run(match: Match, now: datetime, *, running: bool = True, seconds: float | None = None) -> None:
    """Start or stop the clock: at so many `seconds`, or else at what it shows."""
    if shown := read(match, now):
        note = _Note(now, shown["seconds"] if seconds is None else seconds, running)
        _write(match, _half(match.state), note)


def follow(match: Match, entered: Sequence[RuledEntry], now: datetime) -> None:
    """Keep the clock in step with new entries: each half's begins with its first play."""
    if any(isinstance(each.entry.act, HalfTime) for each in entered) and (note := _note(match, 1)):
        _write(match, 1, note.at(now))  # it runs on unseen, in case the whistle is undone
    goals = (isinstance(each.entry.act, AddGoal) for each in entered)
    in_play = match.state.points is not None or any(goals)
    if entered and in_play and (shown := read(match, now)) and not shown["begun"]:
        run(match, now)


def whistle_if_due(match: Match, entered: Sequence[RuledEntry], now: datetime) -> None:
    """End the half if the new entries have ended a turn, and time is up."""
    state = match.state
    shown = read(match, now)
    turn_ended = any(each.after.number > each.before.number for each in entered)
    is_up = shown and shown["running"] and shown["seconds"] >= shown["limit"]
    if turn_ended and is_up and not has_its_own_end(state):
        # In a match that began from a position, nobody opened the first half.
        opens = None if state.clock.opener else state.turn
        whistle = match.enter(HalfTime(opens) if half_time_is_next(state) else FullTime())
        follow(match, whistle.ruled, now)
