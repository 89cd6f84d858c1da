"""Telling a backup from a second match between the same teams.

A record keeps every entry that was undone or amended. So a later version of it holds all that an
earlier one does, whatever the files are called and whenever they were copied.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import Final, NamedTuple, Self

from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.state import Result
from calcio_zona.notation.entries import write
from calcio_zona.notation.positions import format_position
from calcio_zona.referee.match import Match
from calcio_zona.referee.standings import name_key

_PASSAGE: Final = 8  # entries in a row, with a roll among them
_TELLING: Final = 10  # two matches do not have so many passages in common by chance


class RecordSummary(NamedTuple):
    """The summary of one record's file. It holds hashes, so that a whole league fits in memory."""

    path: str
    saved: float  # when the file was last written
    names: tuple[str, str]
    result: Result | None
    id: str
    date: str
    event: str
    on_tournaments: tuple[str, ...]  # the owner's sentences
    start: int  # who was at home, the rules, the seed and the first position
    entries: int
    ever_entered: Counter[int]  # its entries, and those that it has set aside
    set_aside: int
    rolled: bool  # it holds play, and not just a result
    passages: frozenset[int]

    @classmethod
    def of(cls, match: Match, path: str, saved: float) -> Self:
        setup = match.setup
        transcript = match.transcript
        entries = [write(ruled.entry._replace(reason="")) for ruled in match.history]
        rolls = [ruled.entry.is_roll for ruled in match.history]
        passages = (slice(first, first + _PASSAGE) for first in range(len(rolls) - _PASSAGE + 1))
        rules = repr(match.start.ruleset.to_dict())
        set_aside = transcript.set_aside
        return cls(
            path=path,
            saved=saved,
            names=(match.voice.label(HOME), match.voice.label(AWAY)),
            result=match.result,
            id=setup.id,
            date=setup.date,
            event=name_key(setup.event),
            on_tournaments=tuple(rule.text for rule in match.start.game.words.on("tournaments")),
            start=hash(
                (name_key(match.voice.names[HOME]), rules, setup.seed, format_position(match.start))
            ),
            entries=hash(tuple(entries)),
            ever_entered=Counter(map(hash, transcript.entries + set_aside)),
            set_aside=len(set_aside),
            rolled=any(rolls),
            passages=frozenset(hash(tuple(entries[each])) for each in passages if any(rolls[each])),
        )


class RecordPair(NamedTuple):
    """Two records that are, or may be, of the same match, and the reason for thinking so."""

    reason: str
    filed: RecordSummary
    other: RecordSummary


class Sifted(NamedTuple):
    kept: list[RecordSummary]
    copies: list[RecordPair]  # "copy" or "earlier-copy", beside the record that is kept instead
    doubts: list[RecordPair]  # "same-day" or "maybe-copy"; both records count


def sift(records: Iterable[RecordSummary]) -> Sifted:
    """Keep the latest record of each match.

    Where two records may be different matches, keep both.
    """
    records = list(records)
    by_teams: dict[frozenset[str], list[RecordSummary]] = defaultdict(list)
    for filed in records:
        by_teams[frozenset(map(name_key, filed.names))].append(filed)
    copies = list[RecordPair]()
    doubts = list[RecordPair]()
    for meetings in by_teams.values():
        latest: dict[str, RecordSummary] = {}
        for filed in _latest_first(meetings):
            if later := next((each for each in latest.values() if _replaces(each, filed)), None):
                reason = "copy" if filed.entries == later.entries else "earlier-copy"
                copies.append(RecordPair(reason, filed, later))
            else:
                latest[filed.path] = filed
        finished = [filed for filed in meetings if filed.path in latest and filed.result]
        for n, filed in enumerate(finished):
            doubted = (RecordPair(_doubt(filed, other), filed, other) for other in finished[:n])
            doubts += islice((pair for pair in doubted if pair.reason), 1)
    left_out = {pair.filed.path for pair in copies}
    return Sifted([filed for filed in records if filed.path not in left_out], copies, doubts)


def _latest_first(records: list[RecordSummary]) -> list[RecordSummary]:
    """Sort versions of a match by their contents, latest first.

    The files' times only break ties.
    """
    saved = {filed.entries: filed.saved for filed in sorted(records, key=lambda each: each.saved)}

    def lateness(filed: RecordSummary) -> tuple[int, int, bool, float]:
        earlier = sum(
            other.start == filed.start and other.ever_entered < filed.ever_entered
            for other in records
        )
        return filed.set_aside, earlier, filed.result is not None, saved[filed.entries]

    return sorted(records, key=lateness, reverse=True)


def _replaces(later: RecordSummary, filed: RecordSummary) -> bool:
    """Whether `later` is a version of the same match as `filed`.

    A shared id is not proof, since a blank record may be copied to start several matches.
    """
    if not _begin_alike(later, filed):
        return False
    if _shared(later, filed) >= max(_TELLING, min(len(later.passages), len(filed.passages)) / 2):
        return True
    if later.id and filed.id:
        return later.id == filed.id and later.ever_entered >= filed.ever_entered
    alike = later.entries == filed.entries or later.ever_entered >= filed.ever_entered
    return alike and (filed.rolled or bool(later.date and filed.date))


def _doubt(one: RecordSummary, other: RecordSummary) -> str:
    if one.date and one.date == other.date:
        return "same-day"
    too_short_to_tell = min(len(one.passages), len(other.passages)) < 2 * _TELLING
    other_ids = bool(one.id and other.id) and one.id != other.id
    unsure = too_short_to_tell and not other_ids and _begin_alike(one, other)
    return "maybe-copy" if unsure or _shared(one, other) >= _TELLING else ""


def _begin_alike(one: RecordSummary, other: RecordSummary) -> bool:
    """Whether two records start the same way.

    A date or an event that only one has is ignored, since it may have been added after a backup.
    """
    occasions = (one.date, other.date), (one.event, other.event)
    return one.start == other.start and not any(a and b and a != b for a, b in occasions)


def _shared(one: RecordSummary, other: RecordSummary) -> int:
    return len(one.passages & other.passages)
