"""The clock of a timed match. It is kept as comments in the record, so no reload can lose it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Final, NamedTuple

from calcio_zona.referee.match import Match

_NOTE: Final = re.compile(
    r"# clock: half ([12]), ([0-9]{1,7}):([0-9]{2}), (stopped|running) at (.+)"
)


class ClockReading(NamedTuple):
    seconds: float = 0
    running: bool = False


def _half(match: Match) -> int:
    return 2 if match.state.clock.second_half else 1


def _notes(match: Match) -> Iterator[tuple[datetime, int, ClockReading]]:
    """Each note about the present half, with when it was written and its place in the record."""
    for place, remark in enumerate(match.remarks()):
        if (note := _NOTE.fullmatch(remark.text)) and int(note[1]) == _half(match):
            reading = ClockReading(60 * int(note[2]) + int(note[3]), note[4] == "running")
            with suppress(ValueError, OverflowError):  # someone has edited the note
                yield datetime.fromisoformat(note[5]).astimezone(UTC), place, reading


def read(match: Match, now: datetime) -> ClockReading:
    """The time played in the present half. An undo reorders comments, so the newest note counts."""
    written, _, (seconds, running) = max(_notes(match), default=(now, 0, ClockReading()))
    return ClockReading(seconds + running * max((now - written).total_seconds(), 0), running)


def write(match: Match, reading: ClockReading, now: datetime) -> None:
    minutes, seconds = divmod(round(reading.seconds), 60)
    state, when = "running" if reading.running else "stopped", now.isoformat("T", "milliseconds")
    match.comment(f"clock: half {_half(match)}, {minutes:02}:{seconds:02}, {state} at {when}")
