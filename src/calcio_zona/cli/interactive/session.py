"""An interactive session at one match: entries, and a few words of its own."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from rich.text import Text

from calcio_zona.advice import rulebook
from calcio_zona.cli import printing
from calcio_zona.cli.commands.legal import print_legal
from calcio_zona.cli.commands.log import print_log
from calcio_zona.cli.commands.odds import print_odds
from calcio_zona.cli.options import Scene
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.actions import Action
from calcio_zona.model.errors import CalcioError, IllegalAction
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.state import State
from calcio_zona.notation.reader import without_comment
from calcio_zona.notation.words import Words, tokens
from calcio_zona.referee.match import Match, Viewer
from calcio_zona.referee.rulings import Ruling, passages
from calcio_zona.setup.sketches import Sketch
from calcio_zona.text.catalogue import MESSAGES

COMMON: Final = ("help", "undo", "why", "legal", "odds", "ask", "rules", "show", "log", "quit")


class Session:
    """The referee's session. Each of its own words is the method `do_WORD`."""

    words: tuple[str, ...] = (*COMMON, "allow")
    help_key = "session/help-referee"
    viewer: Viewer = None

    def __init__(self, io: Terminal, match: Match, path: Path | None) -> None:
        self.io, self.match, self.path = io, match, path
        self.ruling: Ruling | None = None  # on the last entry tried
        self.news_from = max(len(match.history) - 3, 0)
        self.running = True
        io.ruleset = match.record.ruleset

    def run(self) -> None:
        self.refresh()
        self.loop()

    def loop(self) -> None:
        for line in self._typed() if self.io.interactive else sys.stdin:
            try:
                self.handle(without_comment(line.lstrip("\ufeff")))
            except IllegalAction as refusal:
                self.refused(refusal)
            except CalcioError as error:
                self.complain(error)
            if not self.running:
                break
        if self.path is not None:
            self.io.say(self.io.voice("session/saved", path=self.path), "dim")

    def _typed(self) -> Iterator[str]:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.shortcuts import CompleteStyle

        from calcio_zona.cli.interactive.completion import NextWord

        reader: PromptSession[str] = PromptSession(
            completer=NextWord(self.completions), complete_style=CompleteStyle.READLINE_LIKE
        )
        while True:
            try:
                yield reader.prompt(self.prompt())
            except (EOFError, KeyboardInterrupt):
                return

    def prompt(self) -> str:
        """Who is due, and what for, in a few words."""
        state = self.match.view()
        if state.result is not None:
            return "> "
        stop = self.io.voice(f"stop/{state.due}", left=state.points)
        return f"{self.match.voice.label(state.asked)}, {stop}> "

    def completions(self) -> list[str]:
        from calcio_zona.cli.interactive.completion import legal_lines

        own = [self.io.voice(f"word/{word}") for word in self.words]
        return legal_lines(self.match.view(self.viewer), self.io.lang, self.offers) + own

    def offers(self, action: Action, state: State) -> bool:
        return True

    def handle(self, line: str) -> None:
        first, _, rest = line.partition(" ")
        for word in self.words:
            if tokens(first) in map(tokens, MESSAGES[f"word/{word}"]) or (word, first) == (
                "help",
                "?",
            ):
                getattr(self, f"do_{word}")(rest.strip())
                return
        self.enter(f"roll {line}" if line[:1].isdigit() else line)

    def enter(self, text: str) -> None:
        if text:
            with self.changing() as match:
                self.ruling = match.enter(text)
        elif self.io.interactive:
            self.notify()

    @contextmanager
    def changing(self) -> Iterator[Match]:
        """The match as it is on file, saved at once if the block ends well, and then redrawn."""
        if self.path is None:
            count = len(self.match.history)
            yield self.match
        else:
            with Match.edit(self.path, self.io.lang) as match:
                count = len(match.history)
                yield match
            self.match = match
        self.news_from = min(count, len(self.match.history))
        self.refresh()

    # What is on the screen

    def refresh(self, *notices: Text) -> None:
        """Redraw the screen, with as much news as fits. A pipe gets only what is new."""
        io = self.io
        if not io.interactive:
            for line in notices or (*self.news(self.news_from), *self.status()):
                io.say(line)
            return
        io.console.clear()
        state, width = self.match.view(self.viewer), io.console.width

        def wrapped(texts: Iterable[Text]) -> list[Text]:
            return [line for text in texts for line in text.wrap(io.console, width)]

        top = printing.pitch_lines(io, state, self.match.voice)
        bottom = wrapped((*notices, *self.status()))
        news = wrapped(self.news(max(min(self.news_from, len(self.match.history) - 4), 0)))
        room = io.console.height - len(top) - len(bottom) - 1
        if room < len(wrapped(self.news(self.news_from))) or room < 0:
            top, room = top[:-1], room + 1  # the board's key gives way
        io.draw(*top, *news[max(len(news) - room, 0) :], *bottom)

    def news(self, first: int) -> list[Text]:
        """What the entries from `first` on did."""
        lines, history = [], self.match.history
        run = passages(history[first:], printing.owners(self.viewer))
        for number, events in enumerate(run, first):
            if number < len(history) - 1:  # a first roll is told again with the second
                events = [event for event in events if not event.why.endswith(".result/rolled")]
            if told := self.match.voice.story(e for e in events if self.is_news(e.why)):
                lines.append(Text(told, "" if number >= self.news_from else "dim"))
        return lines

    def is_news(self, why: str) -> bool:
        return True

    def status(self) -> list[Text]:
        due = printing.whats_next(self.match)
        hands = printing.hands(self.match.view(self.viewer), self.match.voice, self.viewer)
        return [*map(Text, hands), Text(due.text, "bold")]

    def refused(self, refusal: IllegalAction) -> None:
        self.ruling = ruling = refusal.ruling
        voice = self.match.voice
        heading = f"{voice('print/refused')} ", "bold red"
        # Here one word lets an entry stand, so the ruling's own offer is not needed.
        said = voice.tell(ruling.verdict) if ruling.allow else ruling.message
        lines = [Text.assemble(heading, said, printing.cited(voice, ruling))]
        if ruling.allow and "allow" in self.words:
            lines.append(Text(voice("session/allow")))
        self.notify(*lines)

    def complain(self, error: CalcioError) -> None:
        cause = error.facts["cause"] if error.key == "error/entry" else error
        if cause.key == "notation/verb" and not cause.facts["guess"]:
            own = [word for key in self.words for word in MESSAGES[f"word/{key}"]]
            cause.facts["guess"] = nearest(cause.facts["word"], own)
        self.notify(Text(self.match.voice.error(cause), "yellow"))

    def notify(self, *lines: Text) -> None:
        """Say something without scrolling the board away."""
        self.news_from = len(self.match.history)
        self.refresh(*lines)

    # The session's own words

    def do_help(self, _: str) -> None:
        self.io.say(self.io.voice(self.help_key))

    def do_undo(self, count: str) -> None:
        with self.changing() as match:
            undone = match.undo(_count(count, 1))
        self.ruling = None
        shown = "; ".join(match.shown(entry, self.viewer) for entry in undone)
        self.notify(Text(self.io.voice("print/undone", text=shown)))

    def do_allow(self, reason: str) -> None:
        if self.ruling is None or self.ruling.allow is None:
            raise UsageError("session/nothing-to-allow")
        self.enter(f"{self.ruling.allow}: {reason}")

    def do_why(self, _: str) -> None:
        if self.ruling is None:
            raise UsageError("session/no-ruling")
        rule = rulebook.rule(self.ruling.rule, self.ruling.game, self.io.voice)
        self.io.say(Text.assemble((f"{rule.id}: ", "bold"), rule.text))
        printing.how_sure(self.io, self.ruling)

    def do_legal(self, square: str) -> None:
        print_legal(self.io, self.match, self.viewer, square or None)

    def do_odds(self, entry: str) -> None:
        scene = Scene(Sketch(), self.match, None, self.viewer)
        print_odds(self.io, scene, self.match.start.game, [entry] if entry else [])

    def do_ask(self, words: str) -> None:
        self._command(["ask", *words.split()])

    def do_rules(self, words: str) -> None:
        self._command(["rules", *(words.split() or ["--basics"])])

    def _command(self, arguments: list[str]) -> None:
        from calcio_zona.cli.main import dispatch

        with suppress(KeyboardInterrupt):  # it leaves a question, not the match
            dispatch(self.io, [word.strip('"') for word in arguments])

    def do_show(self, _: str) -> None:
        if not self.io.interactive:
            printing.pitch(self.io, self.match.view(self.viewer), self.match.voice)
        self.notify()

    def do_log(self, count: str) -> None:
        print_log(self.io, self.match, self.viewer, _count(count, 15))

    def do_quit(self, _: str) -> None:
        self.running = False


def _count(text: str, default: int) -> int:
    return Words(text).number() if text else default
