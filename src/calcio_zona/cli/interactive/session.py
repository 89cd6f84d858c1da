"""An interactive session at one match: entries, and a few words of its own."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Final

from rich.text import Text

from calcio_zona import engine
from calcio_zona.cli import match_files, printing
from calcio_zona.cli.commands import amend
from calcio_zona.cli.commands.legal import print_legal
from calcio_zona.cli.commands.log import first_of_last, print_log
from calcio_zona.cli.commands.odds import print_odds
from calcio_zona.cli.disputed import DisputedPosition
from calcio_zona.cli.interactive import piped
from calcio_zona.cli.options import RulesetChoice
from calcio_zona.cli.terminal import NOT_UNDERSTOOD, Terminal, UsageError, status_of
from calcio_zona.model.actions import DONE, Action
from calcio_zona.model.corrections import Allow
from calcio_zona.model.errors import CalcioError, FileError, IllegalAction
from calcio_zona.model.plain_text import fold, harmless
from calcio_zona.model.state import DICE_STOPS, State
from calcio_zona.notation.splitting import TypedEntry, split_lines
from calcio_zona.notation.vocabulary import CORRECTIONS
from calcio_zona.notation.vocabulary import REFEREE as REFEREE_WORDS
from calcio_zona.notation.word_stream import WordStream, likeness, tokens
from calcio_zona.referee import log
from calcio_zona.referee.amending import AmendError
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.judging import Said
from calcio_zona.referee.match import Match, Viewer, owners
from calcio_zona.referee.rulings import Ruling, passages
from calcio_zona.render import board
from calcio_zona.sentences import amend_text, error_text, notation_text, session_text
from calcio_zona.storage import files

if TYPE_CHECKING:
    from calcio_zona.cli.interactive.completion import Line

COMMON: Final = (
    "help",
    "undo",
    "redo",
    "why",
    "legal",
    "odds",
    "ask",
    "rules",
    "show",
    "flip",
    "bench",
    "cards",
    "log",
    "quit",
)
_ALSO: Final = {"help": ("?",), "hint": ("suggerimento",), "quit": ("exit",)}
# These may also begin a team's or a card's name, and so count only when they stand alone.
_ALONE: Final = {
    **dict.fromkeys(("subs", "substitutes", "riserve"), "bench"),
    **dict.fromkeys(("hand", "hands", "deck", "decks", "mano", "mazzo", "mazzi"), "cards"),
}
_AMEND_OPTION: Final = re.compile(r"(?<!\S)--(drop|insert|cut)(?!\S)")
_RECENT: Final = 4  # older entries that stay on the screen, where there is room


def _is_bare_allow(line: TypedEntry) -> bool:
    """`ref allow` with no entry after it means the one just refused."""
    who, _, what = fold(line.text).partition(" ")
    return who in REFEREE_WORDS and what in CORRECTIONS[Allow]


class Session:
    """The referee's session. Each of its own words is the method `do_WORD`."""

    words: tuple[str, ...] = (*COMMON, "allow", "amend")
    help_sentence = session_text.HELP_REFEREE
    viewer: Viewer = None
    flip = False

    def __init__(self, io: Terminal, match: Match, path: Path | None) -> None:
        self.io = io
        self.match = match
        self.path = path
        self.ruling: Ruling | None = None  # on the last entry tried
        self.tried: Sequence[Said] = ()  # the entries of the last line typed
        self.news_from = max(self.recorded - 3, 0)
        self.notices: list[Text] = []  # for the next redrawing
        self.running = True
        self.holding = False  # the record is locked, and will be saved
        self.unsaved = False  # the last change could not be written
        self.spellings = {
            tuple(tokens(spelling)): word
            for word in self.words
            for spelling in (*session_text.WORDS[word].texts, *_ALSO.get(word, ()))
        }
        self.spoken_words = [io.voice(session_text.WORDS[word]) for word in self.words]
        io.ruleset = match.record.ruleset

    @property
    def recorded(self) -> int:
        return len(self.match.history)

    def run(self) -> int:
        """Hear lines until there are no more, and return the exit status."""
        self.begin()
        status = self._from_keyboard() if self.io.interactive else self._from_pipe()
        if self.unsaved:
            self.io.warn(session_text.UNSAVED, path=self.path)
        elif self.path is not None:
            sentence = session_text.SAVED_SO_FAR if status else session_text.SAVED
            self.io.say(sentence, "dim", path=self.path)
        return status or (NOT_UNDERSTOOD if self.unsaved else 0)

    def begin(self) -> None:
        if self.io.interactive:
            self.notices.append(self.io.text(session_text.WELCOME))
        self.refresh()

    def _from_keyboard(self) -> int:
        from calcio_zona.cli.interactive.keyboard import Keyboard

        keyboard = Keyboard(self)
        while self.running and (line := keyboard.line()) is not None:
            try:
                self.handle(line)
            except CalcioError as error:
                self.notify(*self.complaint(error))
        return 0

    def _from_pipe(self) -> int:
        """Read lines from a pipe. Nobody is reading the answers, so the first failure stops it."""
        for batch in piped.batches():
            # Nothing is printed until it is saved, since it may tell what the dice showed.
            with self.io.console.capture() as answers, self.hold():
                failure = self._handle_all(batch)
            self.io.write(answers.get())
            if failure is not None:
                number, error = failure
                said = " ".join(line.plain for line in self.complaint(error))
                self.io.warn(session_text.STOPPED, n=number, text=said)
                return status_of(error)
            if not self.running:
                break
        return 0

    def _handle_all(self, batch: Iterable[tuple[int, bytes]]) -> tuple[int, CalcioError] | None:
        for number, line in batch:
            try:
                self.handle(files.decoded(line, "stdin", number))
            except CalcioError as error:
                if not sys.stdin.isatty():
                    return number, error
                self.notify(*self.complaint(error))
            if not self.running:
                break
        return None

    def prompt(self) -> str:
        """Who is due, and what for, in a few words."""
        state = self.asked_at()
        if state.result is not None:
            return "> "
        stop = self.io.voice(session_text.STOPS[state.due], left=state.points)
        return f"{self.match.voice.label(state.asked)}, {stop}> "

    def asked_at(self) -> State:
        """The stop that the next entry most likely belongs to."""
        return engine.settled(self.match.view())

    def completions(self) -> list["Line"]:
        from calcio_zona.cli.interactive.completion import legal_lines

        legal = legal_lines(self.match.view(self.viewer), self.io.lang, self.offers)
        return [*legal, *self.spoken_words]

    def offers(self, action: Action, state: State) -> bool:
        return True

    def handle(self, typed: str) -> None:
        """One line. Entries that follow each other on it are recorded all, or none."""
        if not self.holding and self.catch_up():
            self.refresh()
        lines = split_lines(typed)
        if not lines:
            self.go_on()
        elif self._own_word(lines[0]) == "amend":
            # The rest of the line belongs in the past, even after a `;`.
            self.do_amend("".join(typed.split(maxsplit=1)[1:]))
            return
        for word, group in groupby(lines, self._own_word):
            if word is None:
                self.enter(list(group))
                continue
            for line in group:
                rest = "" if _is_bare_allow(line) else line.text.partition(" ")[2].strip()
                getattr(self, f"do_{word}")(rest)

    def _own_word(self, line: TypedEntry) -> str | None:
        if _is_bare_allow(line) and "allow" in self.words:
            return "allow"
        first = line.text.partition(" ")[0]
        word = self.spellings.get(tuple(tokens(first.rstrip("?") or first)))
        return word or _ALONE.get(fold(line.text).rstrip("?"))

    def go_on(self) -> None:
        """Act on an empty line."""
        if self.io.interactive:
            self.notify()

    def enter(self, lines: Sequence[TypedEntry]) -> None:
        if any(line.text for line in lines):
            self.make([f"{line.text} {line.comment}".strip() for line in lines])
            return
        with self.hold():
            for line in lines:
                self.match.comment(line.comment)
        self.go_on()

    def make(self, entries: Sequence[Said]) -> None:
        self.tried = [said for said in entries if not str(said).startswith("#")]
        with self.changing() as match:
            self.ruling = match.enter(*entries)

    # The record

    def catch_up(self) -> bool:
        """Reload the record if another program has changed it. Returns whether one had."""
        count = self.recorded
        return self.path is not None and self._take_in(self.match.reload(self.path), count)

    def _take_in(self, kept: int | None, count: int) -> bool:
        if kept is None:
            return False
        self.news_from = kept
        self.ruling = None
        sentence = session_text.CHANGED if kept == count else session_text.CHANGED_BACK
        self.notices.append(self.io.text(sentence, "yellow", n=count - kept))
        return True

    @contextmanager
    def hold(self) -> Iterator[None]:
        """Keep other writers out of the record, and save it when the outermost block ends well."""
        if self.path is None or self.holding:
            yield
            return
        count = self.recorded
        path = self.path
        try:
            self.holding = True
            with self.match.editing(path) as kept:
                if self._take_in(kept, count):
                    self.refresh()
                yield
            if self.path != path:  # `save` has begun another file meanwhile
                self.match.save(self.path, overwrite=True)
            self.unsaved = False
        except FileError:
            self.unsaved = True
            raise
        finally:
            self.holding = False

    @contextmanager
    def changing(self) -> Iterator[Match]:
        """The match as it is on file, saved if the block ends well, and then redrawn."""
        with self.hold():
            count = self.recorded
            yield self.match
        self.news_from = min(self.news_from, count, self.recorded)
        self.refresh()

    # What is on the screen

    def refresh(self) -> None:
        """Redraw the screen, with as much news as fits. A pipe gets only what is new."""
        io = self.io
        count = self.recorded
        if io.interactive:
            io.console.clear()
            io.draw(*self._screen())
        else:
            io.say_each(self.news(self.news_from) + self.notices + self.status())
        self.news_from = count
        self.notices = []

    def _screen(self) -> list[Text]:
        """Where room is short, older news gives way first, and then the board's key."""
        io = self.io
        voice = self.match.voice

        def wrapped(texts: Iterable[Text]) -> list[Text]:
            return [line for text in texts for line in io.wrapped(text)]

        top = printing.pitch_lines(io, self.match.view(self.viewer), voice, {}, self.flip)
        bottom = wrapped(self.notices + self.status())
        key = board.key(voice, self.match.state.pitch)
        room = max(io.console.height - len(top) - len(bottom) - 1, 0)
        fresh = self.news(self.news_from)
        if len(wrapped(fresh)) > room:
            # As one paragraph. What still does not fit goes above, where it can be scrolled to.
            lines = wrapped([Text(" ").join(fresh)])
            extra = max(len(lines) - room, 0)
            return [*lines[:extra], *top, *lines[extra:], *bottom]
        while len(wrapped(key + fresh)) > room:
            key.pop()
        room -= len(wrapped(key))
        news = wrapped(self.news(max(min(self.news_from, self.recorded - _RECENT), 0)))
        return [*top, *wrapped(key), *news[max(len(news) - room, 0) :], *bottom]

    def news(self, first: int) -> list[Text]:
        """What the entries from `first` on did."""
        lines = []
        history = self.match.history
        run = passages(history[first:], owners(self.viewer), history[:first])
        for number, events in enumerate(run, first):
            if self.is_routine(history[number], last=number == len(history) - 1):
                events = events[1:]
            if told := self.match.voice.story(events):
                lines.append(Text(told, "" if number >= self.news_from else "dim"))
        return lines

    def is_routine(self, ruled: RuledEntry, *, last: bool) -> bool:
        """Whether the news skips an entry's own sentence, and tells only what followed."""
        duel = ruled.after.duel
        told_again = ruled.entry.is_roll and duel is not None and ruled.after.due in DICE_STOPS
        return not last and ruled.before is ruled.at and (told_again or ruled.entry.act == DONE)

    def status(self) -> list[Text]:
        due = printing.whats_next(self.match, short=self.io.interactive)
        hands = printing.hands(self.match.view(self.viewer), self.match.voice, self.viewer)
        return [*map(Text, hands), Text(due.text, "bold")]

    def complaint(self, error: CalcioError) -> list[Text]:
        """Why a line was not taken."""
        several = len(self.tried) > 1
        if isinstance(error, IllegalAction) and error.ruling is not None:
            self.ruling = ruling = error.ruling
            if "allow" not in self.words:
                sure = ruling.sureness("")
            elif ruling.allow and self.io.interactive:
                sure = ruling.sureness(f"`{self.io.voice(session_text.WORD_ALLOW)}`")
            else:
                sure = ruling.how_sure
            refusal = printing.refusal(ruling, several)
            return [refusal] if ruling.is_slip else [refusal, Text(sure, "dim")]
        if isinstance(error, AmendError):
            return [Text(amend.explained(self.match, error), "yellow")]
        cause = printing.placed(error, several=False)
        if cause.sentence is notation_text.VERB and not cause.facts.get("guess"):
            cause.facts["guess"] = self._meant_word(fold(cause.facts["word"]))
        said = self.match.voice.error(printing.placed(error, several=several))
        return [Text(said, "yellow")]

    def _meant_word(self, typed: str) -> str | None:
        """The session's word, in the reader's language, that this is a slip for."""
        best = max(self.spoken_words, key=lambda word: likeness(typed, fold(word)))
        return best if likeness(typed, fold(best)) else None

    def notify(self, *lines: Text) -> None:
        """Say something without scrolling the board away."""
        self.notices += lines
        self.news_from = min(self.news_from, self.recorded)
        self.refresh()

    # The session's own words

    def do_help(self, _: str) -> None:
        self.io.say(self.help_sentence)

    def do_undo(self, count: str) -> None:
        with self.hold():
            undone = self.match.undo(_count(count, 1))
        self.ruling = None
        shown = "; ".join(log.named(self.match, entry, self.viewer) for entry in undone)
        self.notify(self.io.text(session_text.UNDONE, text=shown))

    def do_redo(self, count: str) -> None:
        with self.changing() as match:
            self.ruling = match.redo(_count(count, 1))

    def do_amend(self, words: str) -> None:
        options = dict.fromkeys(_AMEND_OPTION.findall(words), True)
        number, *entry = _AMEND_OPTION.sub("", words).split(maxsplit=1) or [""]
        if not number.isdecimal() or not (entry or options):
            raise UsageError(amend_text.HOW)
        self.tried = ()
        self.ruling = None
        try:
            with self.hold():
                score = self.match.position["score"]
                change = self.match.amend(_count(number, 0), *entry, viewer=self.viewer, **options)
        except IllegalAction as refusal:
            # Its ruling is left behind, or `allow` would enter it at the end of the match.
            raise AmendError(amend_text.REFUSED, n=number, cause=refusal) from None
        self.news_from = self.recorded
        self.notify(*map(Text, log.report(self.match, change, score, self.viewer)))

    def do_allow(self, reason: str) -> None:
        """Allow the refused entry, and make the other entries of its line."""
        ruling = self.ruling
        if ruling is None or ruling.legal or ruling.firm:
            raise UsageError(session_text.NOTHING_TO_ALLOW)
        *before, refused = (ruled.entry for ruled in ruling.ruled[ruling.kept :])
        allowed = refused._replace(allow=True, reason=harmless(reason))
        self.make([*before, allowed, *self.tried[ruling.entry :]])

    def do_why(self, _: str) -> None:
        if self.ruling is None:
            raise UsageError(session_text.NO_RULING)
        self.io.say_each(printing.grounds(self.ruling))

    def do_legal(self, square: str) -> None:
        print_legal(self.io, self.match, self.viewer, square or None, self.flip)

    def do_odds(self, entry: str) -> None:
        disputed = DisputedPosition(self.match.start.game, match=self.match, viewer=self.viewer)
        print_odds(self.io, disputed, [entry] if entry else [])

    def do_ask(self, words: str) -> None:
        self._command(f"ask {words}")

    def do_rules(self, words: str) -> None:
        self._command(f"rules {words or '--basics'}")

    def _command(self, line: str) -> None:
        from calcio_zona.cli.main import dispatch

        with suppress(KeyboardInterrupt):  # it leaves a question, not the match
            dispatch(self.io, [word.strip('"') for word in line.split()])

    def do_show(self, count: str) -> None:
        """The board now, or after that many entries."""
        if count or not self.io.interactive:
            at = _count(count, self.recorded)
            state = self.match.view(self.viewer, at)
            printing.pitch(self.io, state, self.match.voice, flip=self.flip)
            printing.moment(self.io, self.match, at)
        if not count:
            self.notify()

    def do_flip(self, _: str) -> None:
        self.flip = not self.flip
        self.do_show("")

    def do_bench(self, _: str) -> None:
        self.notify(*map(Text, printing.benches(self.asked_at(), self.match.voice)))

    def do_cards(self, _: str) -> None:
        self.notify(*map(Text, printing.card_counts(self.asked_at(), self.match.voice)))

    def do_log(self, count: str) -> None:
        print_log(self.io, self.match, self.viewer, first_of_last(self.match, _count(count, 15)))

    def do_quit(self, _: str) -> None:
        self.running = False


def _count(text: str, default: int) -> int:
    return WordStream(text).number() if text else default


def no_json(io: Terminal) -> None:
    if io.json:
        raise UsageError(error_text.USAGE_NO_JSON)


def resumed(io: Terminal, rules: RulesetChoice, file: Path) -> Match:
    if rules.given:
        raise UsageError(error_text.USAGE_MATCH_HAS_RULES)
    return match_files.load_whole(io, file)
