"""A refereed match: notation, optional stops, seeded dice and history, over the pure engine."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice, takewhile
from operator import eq
from random import SystemRandom
from typing import Any, Self

from calcio_zona import engine
from calcio_zona.engine.outside import Addition
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.actions import Draw
from calcio_zona.model.corrections import Give, Take
from calcio_zona.model.errors import (
    CalcioError,
    FileError,
    IllegalAction,
    NotationError,
    RecordError,
)
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Result, State
from calcio_zona.notation.entries import Entry, as_seen, write
from calcio_zona.referee.amending import Amendment, amended
from calcio_zona.referee.comments import Comments, as_comment, parted
from calcio_zona.referee.entering import UNSEEDED, RuledEntry, Seeding
from calcio_zona.referee.judging import MAX_ENTRIES, Said, rule_on_all, rule_on_each
from calcio_zona.referee.migration import migrated
from calcio_zona.referee.replaying import Damage, replay, replayed
from calcio_zona.referee.rulings import Ruling
from calcio_zona.referee.summary import exact_position, sketch_of
from calcio_zona.referee.switches import differs_under
from calcio_zona.referee.viewers import REFEREE, Viewer, entry_for, owners, state_for
from calcio_zona.setup.line_ups import Names, joined
from calcio_zona.setup.sketches import Sketch
from calcio_zona.storage import files, new_record, records
from calcio_zona.storage.records import Record, Setup
from calcio_zona.storage.settings_files import read_position
from calcio_zona.storage.transcript import CUT, SEEN, Remark, Transcript
from calcio_zona.text.voice import Voice

__all__ = ["REFEREE", "Match", "Viewer", "owners"]


class Match:
    """A match and its history. Make one with `Match.new`, `Match.load` or `Match.edit`."""

    def __init__(self, record: Record, lang: str = "en") -> None:
        self.record, self.setup = record, record.setup
        self.voice = Voice(lang, (self.setup.home_name, self.setup.away_name))
        self.start = record.first_state()
        self.history: list[RuledEntry] = []
        self.damage: Damage | None = None  # where a record loaded with `partial` stops replaying
        self._rolls = 0
        self._transcript = Transcript()
        self._filed: str | None = None  # the file's text when it was last read or written
        self._must_save = False  # a failed `enter` has shown dice or cards

    @classmethod
    def new(
        cls,
        *,
        home: Names = "",
        away: Names = "",
        home_name: str = "",
        away_name: str = "",
        date: str = "",
        event: str = "",
        length: str | int | None = None,
        seed: int | None = None,
        deal: bool = False,
        kick_off: Side | str | None = None,
        position: State | Mapping[str, Any] | Sketch | files.FilePath | None = None,
        ruleset: Ruleset | None = None,
        clock: bool = False,
        lang: str = "en",
    ) -> Self:
        """Start a match. Hands stay unknown unless `deal`, which picks a seed if none is given.

        `position` is a state, a position's line, a position file's path, or its table.
        """
        if deal and seed is None:
            seed = SystemRandom().randrange(2**53)
        if isinstance(position, State):
            ruleset = ruleset or position.ruleset
        if isinstance(position, State | Mapping):
            position = sketch_of(position, ruleset)
        elif position is not None and not isinstance(position, Sketch):
            position = read_position(position)
        setup = Setup(
            home_name=harmless(home_name),
            away_name=harmless(away_name),
            date=str(date),
            event=harmless(event),
            length=str(length or ""),
            seed=seed,
            deal=deal,
            clock=clock,
            kick_off=str(kick_off or ""),
            home=joined(home),
            away=joined(away),
        )
        return cls(new_record.spelled_out(Record(setup, ruleset or DEFAULT, position)), lang)

    def copy(self) -> Self:
        """A match that goes its own way from here."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.history, twin._transcript = self.history.copy(), self._transcript.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()  # all that the two share is immutable

    # Records

    @classmethod
    def load(
        cls, path: files.FilePath, lang: str = "en", *, partial: bool = False, rules: Addition = ()
    ) -> Self:
        """Replay a record. Raises `RecordError`, naming the first entry that does not replay.

        With `partial`, the match stops before that entry instead, and `damage` says why.
        A match that was played under outside rules needs them in `rules`.
        """
        return cls._read(files.read_text(path, files.MAX_RECORD_KB), path, lang, partial, rules)

    @classmethod
    def loads(
        cls, text: str, lang: str = "en", *, partial: bool = False, rules: Addition = ()
    ) -> Self:
        """As `load`, from a record's text."""
        text = files.decoded(text.encode(errors="surrogatepass"), "<text>")
        files.check_size(text, "<text>", files.MAX_RECORD_KB)
        return cls._read(text, "<text>", lang, partial, rules)

    @classmethod
    def _read(
        cls,
        text: str,
        path: files.FilePath,
        lang: str,
        partial: bool,
        rules: Addition,
        known: Self | None = None,
    ) -> Self:
        """What the record has in common with a `known` match is not played again."""
        record, lines = _parsed(text, path, rules)
        transcript = Transcript(lines)
        texts = transcript.entries
        with files.contents(path, RecordError):
            match = cls(record, lang)
            if known is not None and known.record.begins_as(record):
                match.history = known.history[: _in_common(known._transcript.entries, texts)]
            match.damage = replay(match.state, texts[len(match.history) :], match.history)
            if match.damage is not None:
                if not partial:
                    raise match.damage.error(secret=record.setup.deal)
                transcript.cut(len(match.history))
        match._rolls = sum(ruled.entry.is_roll for ruled in match.history)
        match._transcript, match._filed = transcript, text
        return match

    def reload(self, path: files.FilePath) -> int | None:
        """Become the match in a file, if that has changed since this one read or wrote it.

        Returns how many entries stayed as they were, or None if the file had not changed.
        """
        text = files.read_text(path, files.MAX_RECORD_KB)
        if text == self._filed:
            return None
        fresh = self._read(text, path, self.voice.lang, False, self.record.ruleset.outside, self)
        kept = _in_common(map(id, self.history), map(id, fresh.history))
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
        """As `edit`, for a match that is kept in memory. It yields what `reload` returns.

        If the block or the saving fails, the match is again as it is on file.
        """
        with files.locked(path):
            kept = self.reload(path)
            self._must_save, lines = False, self._transcript.lines
            on_file = self.copy()
            try:
                try:
                    yield kept
                except CalcioError:
                    if self._must_save:
                        self.save(path)
                        on_file = self
                    raise
                if self._transcript.lines != lines:
                    self.save(path)
            except BaseException:
                vars(self).update(vars(on_file))
                raise

    def save(self, path: files.FilePath, *, overwrite: bool | None = None) -> None:
        """Write the record, whole or not at all.

        It replaces a file only if this match has seen all its entries: always with
        `overwrite=True`, and never with `overwrite=False`.
        """
        text = self.dumps()
        files.check_size(text, path, files.MAX_RECORD_KB)
        with files.locked(path):
            if overwrite is None and files.exists(path) and not self._has_seen(path):
                raise FileError("file/unseen", path=path)
            files.write_text(path, text, overwrite=overwrite is not False, secret=self.setup.deal)
        self._filed = text

    def _has_seen(self, path: files.FilePath) -> bool:
        text, rules = files.read_text(path, files.MAX_RECORD_KB), self.record.ruleset.outside
        if text == self._filed or not text.strip():
            return True
        try:
            record, lines = _parsed(text, path, rules)
        except CalcioError:
            return False
        theirs = Transcript(lines).entries
        filed = _parsed(self._filed, path, rules)[1] if self._filed else []
        ours = [*self._transcript.entries, *self._transcript.undone], Transcript(filed).entries
        seen = any(each[: len(theirs)] == theirs for each in ours)
        return not theirs or (seen and record.begins_as(self.record))

    def dumps(self) -> str:
        """The record's text."""
        return records.dumps(self.record, self._transcript.lines)

    # Looking

    @property
    def state(self) -> State:
        """The engine's state, with every card that the referee knows."""
        return self.history[-1].after if self.history else self.start

    @property
    def position(self) -> dict[str, Any]:
        """The public position, as in the JSON. `Match.new` can start from it."""
        return exact_position(self.state)

    @property
    def result(self) -> Result | None:
        """How the match ended, if nobody answers the last dice with a card."""
        return engine.settled(self.state).result

    @property
    def entries(self) -> list[str]:
        """Every entry as the record spells it, dealt cards included."""
        return [write(ruled.entry) for ruled in self.history]

    def remarks(self) -> Iterator[Remark]:
        """Every comment among the record's entries."""
        return self._transcript.remarks()

    def at(self, count: int | None) -> Self:
        """A copy of the match as it stood after its first `count` entries."""
        past = self.copy()
        past._take_back(len(self.history) - self._count(count))
        return past

    def view(self, viewer: Viewer = None, at: int | None = None) -> State:
        """The state as someone sees it: now, or after the first `at` entries."""
        count = self._count(at)
        return state_for(viewer, self.history[count - 1].after if count else self.start)

    def shown(self, entry: Entry, viewer: Viewer = None, lang: str | None = None) -> str:
        """An entry as someone may read it; by default in this match's language."""
        return write(entry_for(viewer, entry, self.start.game), lang or self.voice.lang)

    def judge(self, *entries: Said, viewer: Viewer = None, at: int | None = None) -> Ruling:
        """The ruling alone, from what `viewer` knows. It never uses the seed."""
        ruled = rule_on_all(self.view(viewer, at), entries, UNSEEDED, self.voice.names)
        differs = partial(
            differs_under, ruled, self.history, self._count(at), partial(state_for, viewer)
        )
        return Ruling(ruled, self.voice, differs, (), self.record.typed_marks)

    # Changing

    def enter(self, *entries: Said) -> Ruling:
        """Rule on entries and record them: all, or none. Raises `IllegalAction`.

        Only what has been shown cannot be had back. If whether an entry fails could hang on
        dice that the match rolled for an earlier one, or on dealt cards, the entries up to there
        stand.
        """
        said, comments = parted(entries)
        seeding = Seeding(self.setup.seed, self._rolls, self.setup.deal)
        heard: list[tuple[int, RuledEntry]] = []
        try:
            for each in rule_on_each(self.state, said, seeding, self.voice.names):
                if len(self.history) + len(heard) >= MAX_ENTRIES:
                    raise NotationError("record/too-long", most=MAX_ENTRIES)
                heard.append(each)
        except NotationError as error:
            self._refuse_in_public(said)
            if kept := self._keep_what_was_shown(heard, said, comments):
                raise type(error)("error/kept", cause=error, n=kept) from None
            raise
        index, last = heard[-1]
        if not last.verdict:
            self._refuse_in_public(said)
            ruling = self._ruling([*heard[:-1], (index, self._as_said(said[index], last))], said)
            ruling.kept = self._keep_what_was_shown(heard[:-1], said, comments)
            raise IllegalAction(ruling.verdict, ruling)
        ruling = self._ruling(heard, said)
        self._record(heard, comments)
        return ruling

    def _ruling(self, heard: Sequence[tuple[int, RuledEntry]], said: Sequence[Said]) -> Ruling:
        ruled, index = [each for _, each in heard], heard[-1][0]
        differs = partial(differs_under, ruled, self.history, len(self.history))
        ruling = Ruling(ruled, self.voice, differs, (), self.record.typed_marks)
        ruling.entry, ruling.said = index + 1, said[index]
        return ruling

    def _refuse_in_public(self, said: Sequence[Said]) -> None:
        """Raise what is wrong with entries by public facts alone, which gives nothing away."""
        if not self.setup.deal:
            return
        try:
            heard = list(rule_on_each(self.view(), said, UNSEEDED, self.voice.names))
        except NotationError as error:
            if error.facts.get("cause", error).key == "notation/no-seed":
                return  # they are sound as far as the first roll
            raise
        if not heard[-1][1].verdict:
            ruling = self._ruling(heard, said)
            raise IllegalAction(ruling.verdict, ruling)

    def comment(self, text: str) -> None:
        """Write a comment in the record, after the last entry."""
        self._transcript.remark(as_comment(text))

    def _record(self, heard: Sequence[tuple[int, RuledEntry]], comments: Comments) -> None:
        transcript = self._transcript
        for comment, _ in comments.get(-1, ()):
            transcript.remark(comment)
        for n, (index, ruled) in enumerate(heard, 1):
            if self._was_undone(ruled):
                transcript.redo()
            else:
                transcript.add(ruled.entry)
            self.history.append(ruled)
            self._rolls += ruled.entry.is_roll
            if index in comments and (n == len(heard) or heard[n][0] != index):
                for comment, inline in comments[index]:
                    transcript.remark(comment, inline=inline)

    def _as_said(self, said: Said, refused: RuledEntry) -> RuledEntry:
        """A refused entry without the hidden cards that were filled in for it."""
        if as_seen(refused.entry, self.start.game, None) == refused.entry:
            return refused
        public = rule_on_all(state_for(None, refused.before), [said], UNSEEDED, self.voice.names)
        return refused._replace(entry=public[-1].entry)

    def _was_undone(self, ruled: RuledEntry) -> bool:
        """Whether this is the very entry that `redo` would make."""
        if (text := self._transcript.next_undone) is not None:
            with suppress(CalcioError):
                return replayed(ruled.before, text).entry == ruled.entry
        return False

    def _keep_what_was_shown(
        self, heard: Sequence[tuple[int, RuledEntry]], said: Sequence[Said], comments: Comments
    ) -> int:
        """Record entries up to the last that told something secret, and return how many."""
        for count in range(len(heard), 0, -1):
            index, ruled = heard[count - 1]
            if self._shows_a_secret(ruled.entry) and not self._names_its_dice(said[index], ruled):
                self._record(heard[:count], comments)
                self._must_save = True
                return count
        return 0

    def _shows_a_secret(self, entry: Entry) -> bool:
        """Whether it may tell what the seed gives, or that a dealt hand holds a card."""
        if entry.is_roll:
            return self.setup.seed is not None
        return self.setup.deal and bool(
            entry.cards_spent or isinstance(entry.act, Draw | Give | Take)
        )

    def _names_its_dice(self, said: Said, ruled: RuledEntry) -> bool:
        with suppress(NotationError):
            return ruled.entry.is_roll and bool(
                rule_on_all(ruled.before, [said], UNSEEDED, self.voice.names)
            )
        return False

    def undo(self, count: int = 1) -> list[Entry]:
        """Take back the last entries, and return them.

        Where the match rolls or deals, a roll or a card that is taken back leaves a note.
        """
        if not self.history:
            raise NotationError("record/nothing-to-undo")
        if not 1 <= count <= len(self.history):
            raise NotationError("record/no-entry", n=len(self.history), word=count)
        undone = self._take_back(count)
        self._note_what_was_seen(undone)
        return undone

    def _note_what_was_seen(self, taken_back: Iterable[Entry]) -> None:
        for entry in filter(self._shows_a_secret, taken_back):
            self._transcript.remark(SEEN + self.shown(entry._replace(reason=""), None, "en"))

    def amend(
        self,
        n: int,
        *entries: Said,
        drop: bool = False,
        insert: bool = False,
        cut: bool = False,
        viewer: Viewer = None,
    ) -> Amendment:
        """Replace entry `n` (from 1), `drop` it, or `insert` before it, and replay the rest.

        Raises `IllegalAction` if a new entry is not legal there, and `AmendConflict` if a later
        one would no longer stand; with `cut`, the match ends before that one instead. No error
        tells more than `viewer` may know, and after one the match is as it was.
        """
        said, comments = parted(entries)
        if bool(said) == drop or (drop and insert):
            raise NotationError("amend/what")
        change, self.history = amended(self, n, said, insert=insert, cut=cut, viewer=viewer)
        self._rolls = sum(ruled.entry.is_roll for ruled in self.history)
        notes = [comment.text for some in comments.values() for comment in some]
        self._transcript.amend(n, change.old, change.new, notes)
        if change.cut:
            self._transcript.cut(len(self.history))
            self._transcript.remark(f"{CUT}{len(change.cut)}")
            self._note_what_was_seen(change.cut)
        return change

    def _take_back(self, count: int) -> list[Entry]:
        left = len(self.history) - count
        undone = [ruled.entry for ruled in self.history[left:]]
        self.history = self.history[:left]  # a new list: earlier rulings still read the old
        self._rolls -= sum(entry.is_roll for entry in undone)
        for _ in undone:
            self._transcript.undo()
        return undone

    @property
    def redoable(self) -> int:
        """How many entries `redo` can make again."""
        return sum(1 for _ in self._transcript.undone)

    def redo(self, count: int = 1) -> Ruling:
        """Make undone entries again. The record keeps them until a different one is made."""
        if not (most := self.redoable):
            raise NotationError("record/nothing-to-redo")
        if not 1 <= count <= most:
            raise NotationError("record/few-to-redo", n=most, word=count)
        ruled: list[RuledEntry] = []
        if damage := replay(self.state, islice(self._transcript.undone, count), ruled):
            raise damage._replace(n=len(self.history) + damage.n).error(secret=self.setup.deal)
        differs = partial(differs_under, ruled, self.history, len(self.history))
        self._record(list(enumerate(ruled)), {})
        return Ruling(ruled, self.voice, differs, (), self.record.typed_marks)

    def _count(self, at: int | None) -> int:
        if at is not None and not 0 <= at <= len(self.history):
            raise NotationError("record/no-entry", n=len(self.history), word=at)
        return len(self.history) if at is None else at

    def __repr__(self) -> str:
        return f"<Match of {len(self.history)} entries: {self.state!r}>"

    def _repr_svg_(self) -> str:
        from calcio_zona.render.svg import match_picture

        return match_picture(self.state, self.history, self.voice)


def _parsed(text: str, path: files.FilePath, rules: Addition) -> tuple[Record, list[str]]:
    """A record, and the lines of its entries as today's format spells them."""
    record, lines = records.loads(text, path, rules)
    with files.contents(path, RecordError):
        if len(Transcript(lines).entries) > MAX_ENTRIES:
            raise RecordError("record/too-long", most=MAX_ENTRIES)
        return record, migrated(record, record.version, lines)


def _in_common(ours: Iterable[object], theirs: Iterable[object]) -> int:
    """How many items two sequences begin with alike."""
    return sum(1 for _ in takewhile(bool, map(eq, ours, theirs)))
