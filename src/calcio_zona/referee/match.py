"""A refereed match: notation, optional stops, seeded dice and history, over the pure engine."""

from __future__ import annotations  # so that `help` shows the types by their short names

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from random import SystemRandom
from typing import Any, Self

from calcio_zona import engine
from calcio_zona.engine.ruleset import DEFAULT, Ruleset, game_of
from calcio_zona.model.actions import Action
from calcio_zona.model.errors import CalcioError, IllegalAction, NotationError
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Result, State
from calcio_zona.notation.entries import Entry, write
from calcio_zona.referee import secrecy
from calcio_zona.referee.amending import Amendment, amended
from calcio_zona.referee.as_json import exact_position, sketch_of
from calcio_zona.referee.certainty import Retrial
from calcio_zona.referee.comments import Comments, as_comment, parted
from calcio_zona.referee.entering import UNSEEDED, RuledEntry, Seeding
from calcio_zona.referee.filed_match import FiledMatch
from calcio_zona.referee.judging import MAX_ENTRIES, Heard, Said, rule_on_all, rule_on_each
from calcio_zona.referee.replaying import replay, replayed
from calcio_zona.referee.rulings import Ruling
from calcio_zona.referee.viewers import REFEREE, Viewer, entry_for, owners, state_for
from calcio_zona.sentences import amend_text, error_text, saved_text
from calcio_zona.setup.line_ups import Names, joined
from calcio_zona.setup.sketches import Sketch, build
from calcio_zona.storage import files, new_record
from calcio_zona.storage.records import Record, Setup
from calcio_zona.storage.settings_files import read_position
from calcio_zona.storage.transcript import CUT, SEEN, RecordComment
from calcio_zona.text.voice import Voice

__all__ = ["REFEREE", "Match", "Viewer", "owners"]


class Match(FiledMatch):
    """A refereed match, which adds notation, seeded dice, history and files to the engine.

    Make one with `Match.new`, `Match.load` or `Match.edit`, and not by calling the class.

    Attributes:
        start: The state before the first entry.
        history: Each entry that stands, with the states `before` and `after` it.
        setup: The options that the match began with, such as its `seed`.
        record: The set-up, ruleset and starting position, as they are saved.
        voice: What words the rulings. It holds the language and the sides' names.
        damage: Where and why a record loaded with `partial=True` stopped replaying, or None.
        mismatch: How a record loaded with `accept=True` differs from what was saved, or None.

    Examples:
        >>> match = Match.new(kick_off="home")
        >>> match.enter("roll 3 4").message
        'Home rolls 3 + 4: 7 points.'
        >>> match.entries
        ['home roll 3 4']
    """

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
        """Start a match.

        Args:
            home: Home's starters, as marks with or without squares. The default is the ruleset's.
            away: Away's starters.
            home_name: What rulings call the home side.
            away_name: What rulings call the away side.
            date: The day of the match, for the record.
            event: The tournament or occasion, for the record.
            length: When the match ends, such as "4 goals". The default is the ruleset's.
            seed: The number from which the match rolls dice when an entry says only "roll".
            deal: Whether the match deals the cards, which picks a seed if none is given. Otherwise
                the hands stay unknown.
            kick_off: The side that kicks off, in place of a toss.
            position: Where to start: a state, a position's line, a position file's path, or its
                table.
            ruleset: The rules to play under.
            clock: Whether turns count as time, so that a match between bots always ends.
            lang: The language of rulings, "en" or "it".
        """
        if deal and seed is None:
            seed = SystemRandom().randrange(2**53)
        if isinstance(position, State):
            ruleset = ruleset or position.ruleset
            position = sketch_of(position)
        elif position is not None:
            if isinstance(position, Mapping):
                position = sketch_of(position, ruleset)
            elif not isinstance(position, Sketch):
                position = read_position(position)
            if position.line:  # a typed line is checked more closely than a record's
                build(position, game_of(ruleset), [])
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

    # Looking

    @property
    def position(self) -> dict[str, Any]:
        """The public position, as in the JSON. `Match.new` can start from it."""
        return exact_position(self.state)

    @property
    def result(self) -> Result | None:
        """How the match ended, if nobody answers the last dice with a card."""
        return engine.settled(self.state).result

    @property
    def legal_actions(self) -> Sequence[Action]:
        """The actions that are legal at this stop. `enter` takes any of them.

        A match of random actions may never end, unless it was begun with `clock=True`.
        """
        return engine.legal_actions(self.state)

    @property
    def entries(self) -> list[str]:
        """Every entry as the record spells it, dealt cards included."""
        return [write(ruled.entry) for ruled in self.history]

    def remarks(self) -> Iterator[RecordComment]:
        """Every comment among the record's entries."""
        return self._transcript.remarks()

    def at(self, count: int | None) -> Self:
        """A copy of the match as it stood after its first `count` entries."""
        past = self.copy()
        past._take_back(len(self.history) - self._count(count))
        return past

    def view(self, viewer: Viewer = None, at: int | None = None) -> State:
        """Return the state as `viewer` sees it: now, or after the first `at` entries.

        A viewer is a side, "referee" for every known card, or None for public facts only.
        """
        count = self._count(at)
        return state_for(viewer, self.history[count - 1].after if count else self.start)

    def shown(self, entry: Entry, viewer: Viewer = None, lang: str | None = None) -> str:
        """Write an entry without the cards hidden from `viewer`, in `lang` if given."""
        return write(entry_for(viewer, entry, self.start.game), lang or self.voice.lang)

    def judge(self, *entries: Said, viewer: Viewer = None, at: int | None = None) -> Ruling:
        """Rule on entries without recording them, from what `viewer` knows.

        With `at`, the ruling is made after that many entries. No dice are rolled from the seed.
        """
        ruled = rule_on_all(self.view(viewer, at), entries, UNSEEDED, self.voice.names)
        hide = partial(state_for, viewer)
        return self._ruling_on(Retrial(ruled, self.history, self._count(at), hide))

    def _ruling_on(self, retrial: Retrial) -> Ruling:
        return Ruling(retrial, self.voice, (), self.record.typed_marks)

    # Changing

    def enter(self, *entries: Said) -> Ruling:
        """Rule on entries, and record either all of them or none.

        An entry is text, an action or a correction. Raises `IllegalAction` if one is refused, and
        `NotationError` if one cannot be read.

        There is one exception, so that a refusal cannot be used to peek. If the failure could
        depend on dice that the match rolled for an earlier entry, or on dealt cards, the entries up
        to that point stand.
        """
        said, comments = parted(entries)
        seeding = Seeding(self.setup.seed, self._rolls, self.setup.deal)
        heard: list[tuple[int, RuledEntry]] = []
        try:
            for each in rule_on_each(self.state, said, seeding, self.voice.names):
                if len(self.history) + len(heard) >= MAX_ENTRIES:
                    raise NotationError(saved_text.RECORD_TOO_LONG, most=MAX_ENTRIES)
                heard.append(each)
        except NotationError as error:
            self._refuse_in_public(said)
            if kept := self._keep_what_was_shown(heard, said, comments):
                raise type(error)(error_text.KEPT, cause=error, n=kept) from None
            raise
        index, last = heard[-1]
        if not last.verdict:
            self._refuse_in_public(said)
            refused = secrecy.without_filled_in_cards(self, said[index], last)
            ruling = self._ruling([*heard[:-1], (index, refused)], said)
            ruling.kept = self._keep_what_was_shown(heard[:-1], said, comments)
            raise IllegalAction(ruling.verdict, ruling)
        ruling = self._ruling(heard, said)
        self._record(heard, comments)
        return ruling

    def _ruling(self, heard: Heard, said: Sequence[Said]) -> Ruling:
        ruled = [each for _, each in heard]
        index = heard[-1][0]
        ruling = self._ruling_on(Retrial(ruled, self.history, len(self.history)))
        ruling.entry = index + 1
        ruling.said = said[index]
        return ruling

    def _refuse_in_public(self, said: Sequence[Said]) -> None:
        if heard := secrecy.refusal_in_public(self, said):
            ruling = self._ruling(heard, said)
            raise IllegalAction(ruling.verdict, ruling)

    def comment(self, text: str) -> None:
        """Write a comment in the record, after the last entry."""
        self._transcript.remark(as_comment(text))

    def pin(self, text: str, *, replacing: tuple[str, ...] = ()) -> None:
        """Write a comment before the first entry, where no undo reaches it.

        It takes the place of any comments that begin with one of the texts in `replacing`.
        """
        self._transcript.pin(as_comment(text), replacing)

    def rename(self, home_name: str, away_name: str) -> None:
        """Change what the two sides are called. The entries stay as they are."""
        names = harmless(home_name), harmless(away_name)
        self.record = self.record.with_setup(home_name=names[0], away_name=names[1])
        self.setup = self.record.setup
        self.voice = Voice(self.voice.lang, names)

    def _record(self, heard: Heard, comments: Comments) -> None:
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

    def _was_undone(self, ruled: RuledEntry) -> bool:
        """Whether this is the very entry that `redo` would make."""
        if (text := self._transcript.next_undone) is not None:
            with suppress(CalcioError):
                return replayed(ruled.before, text).entry == ruled.entry
        return False

    def _keep_what_was_shown(self, heard: Heard, said: Sequence[Said], comments: Comments) -> int:
        """Record the entries up to the last that showed a secret, and return how many."""
        if count := secrecy.count_to_keep(self, heard, said):
            self._record(heard[:count], comments)
            self._must_save = True
        return count

    def undo(self, count: int = 1) -> list[Entry]:
        """Take back the last entries, and return them.

        Where the match rolls or deals, a roll or a card that is taken back leaves a note.
        """
        if not self.history:
            raise NotationError(saved_text.RECORD_NOTHING_TO_UNDO)
        if not 1 <= count <= len(self.history):
            raise NotationError(saved_text.RECORD_NO_ENTRY, n=len(self.history), word=count)
        undone = self._take_back(count)
        self._note_what_was_seen(undone)
        return undone

    def _note_what_was_seen(self, taken_back: Iterable[Entry]) -> None:
        for entry in filter(partial(secrecy.shows_a_secret, self), taken_back):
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
        one would no longer stand; with `cut`, that one and the rest are undone instead. No error
        tells more than `viewer` may know, and after one the match is as it was.
        """
        said, comments = parted(entries)
        if bool(said) == drop or (drop and insert):
            raise NotationError(amend_text.WHAT)
        change, self.history = amended(self, n, said, insert=insert, cut=cut, viewer=viewer)
        self._rolls = sum(ruled.entry.is_roll for ruled in self.history)
        notes = [comment.text for some in comments.values() for comment in some]
        self._transcript.amend(n, change.old, change.new, notes)
        if change.cut:
            for _ in change.cut:
                self._transcript.undo()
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
            raise NotationError(saved_text.RECORD_NOTHING_TO_REDO)
        if not 1 <= count <= most:
            raise NotationError(saved_text.RECORD_FEW_TO_REDO, n=most, word=count)
        ruled: list[RuledEntry] = []
        if damage := replay(self.state, islice(self._transcript.undone, count), ruled):
            raise damage._replace(n=len(self.history) + damage.n).error(secret=self.setup.deal)
        ruling = self._ruling_on(Retrial(ruled, self.history, len(self.history)))
        self._record(list(enumerate(ruled)), {})
        return ruling

    def _count(self, at: int | None) -> int:
        if at is not None and not 0 <= at <= len(self.history):
            raise NotationError(saved_text.RECORD_NO_ENTRY, n=len(self.history), word=at)
        return len(self.history) if at is None else at

    def __repr__(self) -> str:
        return f"<Match of {len(self.history)} entries: {self.state!r}>"

    def _repr_svg_(self) -> str:
        from calcio_zona.render.svg import match_picture

        return match_picture(self.state, self.history, self.voice)
