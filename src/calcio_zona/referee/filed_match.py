"""The part of a `Match` that reads and writes its record."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from calcio_zona.engine.outside import Addition
from calcio_zona.model.errors import CalcioError, FileError, RecordError
from calcio_zona.model.state import State
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.loading import in_common, opened, played
from calcio_zona.referee.replaying import Damage
from calcio_zona.sentences import error_text, saved_text
from calcio_zona.storage import files, record_writing
from calcio_zona.storage.records import Record
from calcio_zona.storage.transcript import Transcript
from calcio_zona.text.voice import Voice


class FiledMatch:
    """A match's history, and the file that holds it."""

    def __init__(self, record: Record, lang: str = "en") -> None:
        self.record = record
        self.setup = record.setup
        self.voice = Voice(lang, (self.setup.home_name, self.setup.away_name))
        self.start = record.first_state()
        self.history: list[RuledEntry] = []
        self.damage: Damage | None = None  # where a record loaded with `partial` stops replaying
        self.mismatch: RecordError | None = None  # why one loaded with `accept` needed it
        self._rolls = 0
        self._transcript = Transcript()
        self._filed: str | None = None  # the file's text when it was last read or written
        self._must_save = False  # a failed `enter` has shown dice or cards

    @property
    def state(self) -> State:
        """The engine's state, with every card that the referee knows."""
        return self.history[-1].after if self.history else self.start

    @property
    def missing_settings(self) -> tuple[str, ...]:
        """The settings that the loaded record lacked, and that were given their defaults."""
        return self.record.missing_settings

    @property
    def transcript(self) -> Transcript:
        """A copy of the record's lines, including those that were taken back."""
        return self._transcript.copy()

    def copy(self) -> Self:
        """Return an independent copy of the match."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.history = self.history.copy()
        twin._transcript = self._transcript.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()  # all that the two share is immutable

    @classmethod
    def load(
        cls,
        path: files.FilePath,
        lang: str = "en",
        *,
        partial: bool = False,
        accept: bool = False,
        rules: Addition = (),
    ) -> Self:
        """Replay a record. Raises `RecordError` unless it is whole and ends where it was saved.

        With `partial`, the match stops before an entry that does not replay, and `damage` says
        why. With `accept`, it is taken as it now replays, `mismatch` says how that differs, and
        saving lets it stand. A match that was played under outside rules needs them in `rules`.
        """
        text = files.read_text(path, files.MAX_RECORD_KB)
        return cls._read(text, path, lang, rules, partial=partial, accept=accept)

    @classmethod
    def loads(
        cls,
        text: str,
        lang: str = "en",
        *,
        partial: bool = False,
        accept: bool = False,
        rules: Addition = (),
    ) -> Self:
        """Replay a record from its text. The options are those of `load`."""
        text = files.decoded(text.encode(errors="surrogatepass"), "<text>")
        files.check_size(text, "<text>", files.MAX_RECORD_KB)
        return cls._read(text, "<text>", lang, rules, partial=partial, accept=accept)

    @classmethod
    def _read(
        cls,
        text: str,
        path: files.FilePath,
        lang: str,
        rules: Addition,
        *,
        partial: bool = False,
        accept: bool = False,
        known: Self | None = None,
    ) -> Self:
        """Replay a record's text.

        Entries that it shares with the `known` match are not replayed.
        """
        file = opened(text, path, rules)
        with files.contents(path, RecordError):
            match = cls(file.record, lang)
        if known is not None and known.record.begins_as(file.record):
            same = in_common(known._transcript.entries, file.transcript.entries)
            match.history = known.history[:same]
        match.damage, match.mismatch = played(file, match.history)
        if match.mismatch is not None and not accept:
            raise RecordError(saved_text.REFUSED, path=path, cause=match.mismatch)
        if match.damage is not None:
            if not partial:
                cause = match.damage.error(secret=match.setup.deal)
                raise RecordError(error_text.AT, place=path, cause=cause)
            file.transcript.cut(len(match.history))
        match._rolls = sum(ruled.entry.is_roll for ruled in match.history)
        match._transcript = file.transcript
        match._filed = text
        return match

    def reload(self, path: files.FilePath) -> int | None:
        """Read the file again, if it has changed since this match last read or wrote it.

        Returns how many entries stayed as they were, or None if the file had not changed.
        """
        text = files.read_text(path, files.MAX_RECORD_KB)
        if text == self._filed:
            return None
        fresh = self._read(text, path, self.voice.lang, self.record.ruleset.outside, known=self)
        kept = in_common(map(id, self.history), map(id, fresh.history))
        vars(self).update(vars(fresh))
        return kept

    @classmethod
    @contextmanager
    def edit(
        cls, path: files.FilePath, lang: str = "en", *, rules: Addition = ()
    ) -> Iterator[Self]:
        """Load a record, and save it if the block ends well. No other writer gets in between."""
        match = cls.load(path, lang, rules=rules)
        with match.editing(path):
            yield match

    @contextmanager
    def editing(self, path: files.FilePath) -> Iterator[int | None]:
        """Lock and reload this match's file for a `with` block, and save it afterwards.

        The block is given what `reload` returns. If the block or the saving fails, the match goes
        back to what is on file.
        """
        with files.locked(path):
            kept = self.reload(path)
            self._must_save = False
            lines = self._transcript.lines
            on_file = self.copy()
            try:
                try:
                    yield kept
                except CalcioError:
                    if self._must_save:
                        self.save(path)
                        on_file = self
                    raise
                if self._transcript.lines != lines or self.setup != on_file.setup:
                    self.save(path)
            except BaseException:
                vars(self).update(vars(on_file))
                raise

    def save(self, path: files.FilePath, *, overwrite: bool | None = None) -> None:
        """Write the record, whole or not at all.

        It replaces a file only if this match has seen all its entries: always with
        `overwrite=True`, and never with `overwrite=False`.
        """
        if not self.setup.id:
            self.record = self.record.with_setup(id=secrets.token_hex(12))
            self.setup = self.record.setup
        text = self.dumps()
        files.check_size(text, path, files.MAX_RECORD_KB)
        with files.locked(path):
            if overwrite is None and files.exists(path) and not self._has_seen(path):
                raise FileError(error_text.FILE_UNSEEN, path=path)
            files.write_text(path, text, overwrite=overwrite is not False, secret=self.setup.deal)
        self._filed = text

    def _has_seen(self, path: files.FilePath) -> bool:
        text = files.read_text(path, files.MAX_RECORD_KB)
        rules = self.record.ruleset.outside
        if text == self._filed or not text.strip():
            return True
        try:
            record, _, transcript = opened(text, path, rules)
        except CalcioError:
            return False
        theirs = transcript.entries
        filed = opened(self._filed, path, rules).transcript.entries if self._filed else []
        ours = [*self._transcript.entries, *self._transcript.undone], filed
        seen = any(each[: len(theirs)] == theirs for each in ours)
        return not theirs or (seen and record.begins_as(self.record))

    def dumps(self) -> str:
        """Return the text that `save` would write."""
        return record_writing.dumps(self.record, self._transcript, self.state)
