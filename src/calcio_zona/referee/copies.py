"""Telling a backup from a second match between the same teams.

A record has no serial number, so this goes by what was played, by the date, and by the file's name.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import Final, NamedTuple, Self

from calcio_zona.model.plain_text import fold
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.state import Result
from calcio_zona.notation.entries import write
from calcio_zona.notation.positions import format_position
from calcio_zona.referee.match import Match
from calcio_zona.referee.standings import Played, name_key

_PASSAGE: Final = 8  # entries in a row, with a roll among them
_TELLING: Final = 10  # two matches do not have so many passages in common by chance
_BACKUP_WORDS: Final = frozenset(
    ("backup", "backups", "bak", "copy", "copia", "copie", "old", "vecchio", "vecchia")
)


class Filed(NamedTuple):
    """A finished match in a file. It holds hashes, so that a whole league fits in memory."""

    path: str
    saved: float  # when the file was last written
    played: Played
    date: str
    event: str
    start: int  # who was at home, the rules, the seed and the first position
    entries: int
    rolled: bool  # it holds play, and not just a result
    passages: frozenset[int]
    backup_words: frozenset[str]  # those in its path that are no part of a team's name

    @classmethod
    def of(cls, match: Match, result: Result, path: str, saved: float) -> Self:
        names, setup = match.voice.names, match.setup
        entries = [write(ruled.entry._replace(reason="")) for ruled in match.history]
        rolls = [ruled.entry.is_roll for ruled in match.history]
        passages = (slice(first, first + _PASSAGE) for first in range(len(rolls) - _PASSAGE + 1))
        rules = repr(match.start.ruleset.to_dict())
        return cls(
            path=path,
            saved=saved,
            played=Played((match.voice.label(HOME), match.voice.label(AWAY)), result),
            date=setup.date,
            event=name_key(setup.event),
            start=hash((name_key(names[0]), rules, setup.seed, format_position(match.start))),
            entries=hash(tuple(entries)),
            rolled=any(rolls),
            passages=frozenset(hash(tuple(entries[each])) for each in passages if any(rolls[each])),
            backup_words=_BACKUP_WORDS & (_words(path) - _words(" ".join(names))),
        )


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z]+", fold(text)))


class Pair(NamedTuple):
    """Why a record needs a word, and the record beside which it does."""

    reason: str
    filed: Filed
    other: Filed


class Sifted(NamedTuple):
    counted: list[Filed]
    copies: list[Pair]  # "copy" or "earlier-copy", beside the record that counts instead
    doubts: list[Pair]  # "same-day" or "maybe-copy"; both records count


def sift(records: Iterable[Filed]) -> Sifted:
    """Keep one record of each match. Two that cannot be shown to be one match both count."""
    records = list(records)
    by_teams: dict[frozenset[str], list[list[Filed]]] = defaultdict(list)
    for filed in records:
        matches = by_teams[filed.played.teams]
        twins = (each for each in matches if any(_same_match(filed, other) for other in each))
        if (versions := next(twins, None)) is None:
            matches.append([filed])
        else:
            versions.append(filed)
    copies, doubts = list[Pair](), list[Pair]()
    for matches in by_teams.values():
        kept: list[Filed] = []
        for versions in matches:
            best = _latest(versions)
            copies += [
                Pair("copy" if each.entries == best.entries else "earlier-copy", each, best)
                for each in versions
                if each is not best
            ]
            doubted = (Pair(why, best, other) for other in kept if (why := _doubt(best, other)))
            doubts += islice(doubted, 1)
            kept.append(best)
    left_out = {pair.filed for pair in copies}
    return Sifted([filed for filed in records if filed not in left_out], copies, doubts)


def _latest(versions: list[Filed]) -> Filed:
    """The last one saved that is not named as a backup; among identical ones, the first given."""
    fewest = min(len(each.backup_words) for each in versions)
    originals = [each for each in versions if len(each.backup_words) == fewest]
    last = max(originals, key=lambda each: each.saved)
    return next(each for each in originals if each.entries == last.entries)


def _same_match(one: Filed, other: Filed) -> bool:
    if not _may_be_one(one, other):
        return False
    if one.entries == other.entries and (one.rolled or (one.date and other.date)):
        return True
    shared, shorter = _shared(one, other), min(len(one.passages), len(other.passages))
    ours, theirs = one.backup_words, other.backup_words
    return shared >= max(_TELLING, shorter / 2) or ours < theirs or theirs < ours


def _doubt(one: Filed, other: Filed) -> str | None:
    if one.date and one.date == other.date:
        return "same-day"
    return "maybe-copy" if _may_be_one(one, other) or _shared(one, other) >= _TELLING else None


def _may_be_one(one: Filed, other: Filed) -> bool:
    """Whether nothing tells them apart. A date or an event may have been added since a backup."""
    occasions = (one.date, other.date), (one.event, other.event)
    if one.start != other.start or any(a and b and a != b for a, b in occasions):
        return False
    too_short_to_tell = min(len(one.passages), len(other.passages)) < 2 * _TELLING
    return too_short_to_tell or _shared(one, other) >= _TELLING


def _shared(one: Filed, other: Filed) -> int:
    return len(one.passages & other.passages)
