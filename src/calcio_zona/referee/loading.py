"""Reading a record's text: migrate it, replay it, and hold it to its check."""

from collections.abc import Iterable
from functools import partial
from itertools import takewhile
from operator import eq
from typing import Final, NamedTuple, Self

from calcio_zona.engine.outside import Addition
from calcio_zona.model.errors import CalcioError, FileError, RecordError
from calcio_zona.model.state import State
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.judging import MAX_ENTRIES
from calcio_zona.referee.migration import migrated
from calcio_zona.referee.replaying import Damage, replay
from calcio_zona.sentences import error_text, saved_text
from calcio_zona.storage import files, integrity, records
from calcio_zona.storage.formats import FIRST_WITH_CHECK
from calcio_zona.storage.records import Record
from calcio_zona.storage.transcript import Transcript
from calcio_zona.text.voice import Voice

_HOLD_CARDS: Final = ("home_hand", "away_hand", "line", "entries")


class UnplayedRecord(NamedTuple):
    """A record whose entries have not been played yet."""

    record: Record
    start: State
    transcript: Transcript


def opened(text: str, path: files.FilePath, rules: Addition) -> UnplayedRecord:
    """A record, with its entries as today's format spells them."""
    try:
        record, lines = records.loads(text, path, rules)
        with files.contents(path, RecordError):
            transcript = Transcript(lines)
            if len(transcript.entries) > MAX_ENTRIES:
                raise RecordError(saved_text.RECORD_TOO_LONG, most=MAX_ENTRIES)
            start = record.first_state()
            if (rewritten := migrated(record, lines)) != lines:
                transcript = Transcript(rewritten)
    except FileError as error:
        raise _or_cut_short(error, text, path) from None
    return UnplayedRecord(record, start, transcript)


def _or_cut_short(error: FileError, text: str, path: files.FilePath) -> FileError:
    """Replace an error with "the file was cut short", if that is its real cause."""
    if not isinstance(error, RecordError):  # it is not even TOML
        if "end of document" not in str(error.facts.get("why")):
            return error
        return _with_way_out(RecordError(saved_text.ENDS_EARLY, cause=error), text)
    table = files.parse_toml(text, path)
    if integrity.lacks_settings(table):
        cut = RecordError(error_text.AT, place=path, cause=RecordError(saved_text.CUT_SHORT))
        return _with_way_out(cut, text)
    return _without_cards(error, table.get("setup"), path)


def _with_way_out(error: RecordError, text: str) -> RecordError:
    """Add advice on mending a file that was cut short.

    The set-up and the ruleset follow the entries, so after an early cut nothing can be replayed.
    """
    if "\n[ruleset" in text:
        return RecordError(saved_text.MEND_END, cause=error)
    return RecordError(saved_text.RESCUE, cause=error) if "\nentries" in text else error


def _without_cards(error: FileError, setup: object, path: files.FilePath) -> FileError:
    """Reword an error that would quote a dealt match's cards, so that it names only the key."""
    dealt = isinstance(setup, dict) and setup.get("deal")
    cause = error.facts.get("cause")
    while dealt and isinstance(cause, CalcioError):
        if (place := str(cause.facts.get("place"))).rpartition(".")[2] in _HOLD_CARDS:
            return RecordError(saved_text.SECRET_VALUE, path=path, place=place)
        cause = cause.facts.get("cause")
    return error


def played(
    file: UnplayedRecord, history: list[RuledEntry]
) -> tuple[Damage | None, RecordError | None]:
    """Add to `history` the entries that it lacks.

    Returns the first entry that does not replay, and why the match is not the one that was saved.
    """
    record = file.record
    texts = file.transcript.entries
    damage = replay(history[-1].after if history else file.start, texts[len(history) :], history)
    explained = partial(
        integrity.with_likely_cause, table=record.table, entries=texts, rules=record.ruleset.outside
    )
    if integrity.lacks_settings(record.table) or integrity.ends_in_a_cut(
        record.table, record.text or ""
    ):
        return damage, RecordError(saved_text.CUT_SHORT)
    if damage is not None:
        return damage._replace(explained=explained), None
    mismatch = integrity.mismatch(record.table, history[-1].after if history else file.start)
    return None, explained(mismatch) if mismatch else None


def in_common(ours: Iterable[object], theirs: Iterable[object]) -> int:
    """How many items two sequences begin with alike."""
    return sum(1 for _ in takewhile(bool, map(eq, ours, theirs)))


class Cautions(NamedTuple):
    missing_settings: tuple[str, ...]
    unverified: bool  # it was played under `--rules`, and is too old to have a check

    @classmethod
    def of(cls, record: Record) -> Self:
        unverified = record.version < FIRST_WITH_CHECK and bool(record.ruleset.outside)
        return cls(record.missing_settings, unverified)

    def worded(self, voice: Voice, path: files.FilePath) -> dict[str, str]:
        """A sentence for each caution, under the caution's id."""
        said = {}
        if self.missing_settings:
            named = self.missing_settings[:3]
            rest = self.missing_settings[3:]
            settings = voice(saved_text.AND_MORE, settings=named, n=len(rest)) if rest else named
            said["part-of-ruleset"] = voice(
                saved_text.PART_OF_RULESET, path=path, settings=settings
            )
        if self.unverified:
            said["unverified"] = voice(saved_text.UNVERIFIED, path=path)
        return said
