"""A refereed match: notation, optional stops, seeded dice and history, over the pure engine."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from random import SystemRandom
from typing import Any, Final, Self

from calcio_zona import engine
from calcio_zona.engine import views
from calcio_zona.model.errors import (
    CalcioError,
    FileError,
    IllegalAction,
    NotationError,
    RecordError,
)
from calcio_zona.model.game import DEFAULT
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Result, State
from calcio_zona.notation.entries import Entry, as_seen, write
from calcio_zona.notation.reader import read_entry, without_comment
from calcio_zona.referee.entering import RuledEntry, Seeding, rule_on
from calcio_zona.referee.judging import MAX_ENTRIES, Said, rule_on_all
from calcio_zona.referee.rulings import Ruling
from calcio_zona.referee.summary import position as position_of
from calcio_zona.referee.switches import differs_under
from calcio_zona.setup.first_state import read_side
from calcio_zona.setup.line_ups import Names, joined
from calcio_zona.setup.sketches import Sketch
from calcio_zona.storage import files, new_record, records
from calcio_zona.storage.records import Record, Setup
from calcio_zona.storage.settings_files import load_position
from calcio_zona.text.voice import Voice

REFEREE: Final = "referee"
Viewer = Side | str | None
"""Whose eyes: a side's, the referee's, or (None) those of anyone at the table."""


class Match:
    """A match and its history. Make one with `Match.new`, `Match.load` or `Match.edit`."""

    def __init__(self, record: Record, lang: str = "en") -> None:
        self.record, self.setup = record, record.setup
        self.voice = Voice(lang, (self.setup.home_name, self.setup.away_name))
        self.start = record.first_state()
        self.history: list[RuledEntry] = []
        self._rolls = 0
        # The record's lines: comments and entries as they were typed, or new entries.
        self._lines: list[str | Entry] = []

    @classmethod
    def new(
        cls,
        *,
        home: Names = "",
        away: Names = "",
        home_name: str = "",
        away_name: str = "",
        length: str | int | None = None,
        seed: int | None = None,
        deal: bool = False,
        kick_off: Side | str | None = None,
        position: Mapping[str, Any] | Sketch | files.FilePath | None = None,
        ruleset: Ruleset | None = None,
        clock: bool = False,
        lang: str = "en",
    ) -> Self:
        """Start a match. Hands stay unknown unless `deal`, which picks a seed if none is given."""
        if deal and seed is None:
            seed = SystemRandom().randrange(2**53)
        if isinstance(position, Mapping):
            position = Sketch.from_dict(position)
        elif position is not None and not isinstance(position, Sketch):
            position = load_position(position)
        setup = Setup(
            home_name=harmless(home_name),
            away_name=harmless(away_name),
            length=str(length or ""),
            seed=seed,
            deal=deal,
            clock=clock,
            kick_off=str(kick_off or ""),
            home=joined(home),
            away=joined(away),
        )
        return cls(new_record.spelled_out(Record(setup, ruleset or DEFAULT, position)), lang)

    @classmethod
    def load(cls, path: files.FilePath, lang: str = "en") -> Self:
        """Replay a record. Raises `RecordError`, naming the first entry that does not replay."""
        record, lines = records.read(path)
        texts = [text for text in map(without_comment, lines) if text]
        with files.contents(path, RecordError):
            if len(texts) > MAX_ENTRIES:
                raise RecordError("record/too-long", most=MAX_ENTRIES)
            match = cls(record, lang)
            match._replay(texts)
        match._lines = list(lines)
        return match

    def _replay(self, texts: Sequence[str]) -> None:
        state = self.start
        for number, text in enumerate(texts, 1):
            try:
                ruled = rule_on(state, read_entry(text, state.game))
                if ruled.verdict.why:
                    raise IllegalAction(ruled.verdict)
            except CalcioError as error:
                raise RecordError("error/entry", n=number, word=text, cause=error) from None
            self.history.append(ruled)
            self._rolls += ruled.entry.is_roll
            state = ruled.after

    @classmethod
    @contextmanager
    def edit(cls, path: files.FilePath, lang: str = "en") -> Iterator[Self]:
        """Load a record, and save it if the block ends well. No other writer gets in between."""
        if not files.exists(path):
            raise FileError("file/missing", path=path)
        with files.locked(path):
            match = cls.load(path, lang)
            before = list(match._lines)
            yield match
            if match._lines != before:
                match.save(path)

    def save(self, path: files.FilePath, *, overwrite: bool = True) -> None:
        """Write the record, whole or not at all."""
        text = self.dumps()
        if len(text.encode()) > files.MAX_RECORD_KB * 1000:
            raise FileError("file/large", path=path, most=files.MAX_RECORD_KB)
        with files.locked(path):
            files.write_text(path, text, overwrite=overwrite, secret=self.setup.deal)

    def dumps(self) -> str:
        """The record's text."""
        lines = [line if isinstance(line, str) else write(line) for line in self._lines]
        return records.dumps(self.record, lines)

    @property
    def state(self) -> State:
        """The engine's state, with every card that the referee knows."""
        return self.history[-1].after if self.history else self.start

    @property
    def position(self) -> dict[str, Any]:
        """The public position, as in the JSON."""
        return position_of(self.state)

    @property
    def result(self) -> Result | None:
        """How the match ended, if nobody answers the last dice with a card."""
        return engine.settled(self.state).result

    @property
    def entries(self) -> list[str]:
        """Every entry as the record spells it, dealt cards included."""
        return [write(ruled.entry) for ruled in self.history]

    def view(self, viewer: Viewer = None, at: int | None = None) -> State:
        """The state as someone sees it: now, or after the first `at` entries."""
        count = self._count(at)
        return _hide(viewer, self.history[count - 1].after if count else self.start)

    def shown(self, entry: Entry, viewer: Viewer = None, lang: str | None = None) -> str:
        """An entry as someone may read it; by default in this match's language."""
        if viewer != REFEREE:
            entry = as_seen(entry, self.start.game, read_side(viewer) if viewer else None)
        return write(entry, lang or self.voice.lang)

    def enter(self, *entries: Said) -> Ruling:
        """Rule on entries and record them: all, or none. Raises `IllegalAction`."""
        if len(self.history) + len(entries) > MAX_ENTRIES:
            raise NotationError("record/too-long", most=MAX_ENTRIES)
        ruled = rule_on_all(
            self.state, entries, Seeding(self.setup.seed, self._rolls, self.setup.deal)
        )
        differs = partial(differs_under, ruled, self.history, len(self.history))
        ruling = Ruling(ruled, self.voice, differs)
        if not ruling.legal:
            raise IllegalAction(ruling.verdict, ruling)
        self.history += ruled
        self._lines += (each.entry for each in ruled)
        self._rolls += sum(each.entry.is_roll for each in ruled)
        return ruling

    def judge(self, *entries: Said, viewer: Viewer = None, at: int | None = None) -> Ruling:
        """The ruling alone, from what `viewer` knows. It never uses the seed."""
        ruled = rule_on_all(self.view(viewer, at), entries)
        differs = partial(
            differs_under, ruled, self.history, self._count(at), partial(_hide, viewer)
        )
        return Ruling(ruled, self.voice, differs)

    def undo(self, count: int = 1) -> list[Entry]:
        """Take back the last entries, and return them. Comments on their lines stay."""
        if not 1 <= count <= len(self.history):
            raise NotationError("record/no-entry", n=len(self.history), word=count)
        undone = [ruled.entry for ruled in self.history[-count:]]
        self.history = self.history[:-count]  # a new list: earlier rulings still read the old
        self._rolls -= sum(entry.is_roll for entry in undone)
        comments: list[str] = []
        while count:
            line = self._lines.pop()
            text = without_comment(line) if isinstance(line, str) else None
            count -= text != ""
            if isinstance(line, str) and text != line.strip():
                comments.append(line[line.index("#") :])
        self._lines += reversed(comments)
        return undone

    def _count(self, at: int | None) -> int:
        if at is not None and not 0 <= at <= len(self.history):
            raise NotationError("record/no-entry", n=len(self.history), word=at)
        return len(self.history) if at is None else at

    def __repr__(self) -> str:
        return f"<Match of {len(self.history)} entries: {self.state!r}>"

    def _repr_svg_(self) -> str:
        from calcio_zona.render.svg import match_picture

        return match_picture(self.state, self.history, self.voice)


def _hide(viewer: Viewer, state: State) -> State:
    if viewer == REFEREE:
        return state
    return views.view(state, read_side(viewer) if viewer else None)
