"""Where a command's words go. Nothing printed is ever read as markup."""

import json
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final

from rich.console import Console
from rich.text import Text

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.errors import CalcioError, IllegalAction, RulesNeeded
from calcio_zona.model.rule import Rule
from calcio_zona.sentences import ruleset_text
from calcio_zona.text.voice import Voice

if TYPE_CHECKING:
    from rich.console import RenderableType


_QUOTED: Final = re.compile("`[^`]*`")
_GLUE: Final = "\ue000"  # stands for a space at which no line may end
REFUSED, NOT_UNDERSTOOD, INTERRUPTED = 1, 2, 130


class UsageError(CalcioError):
    """Options that do not go together."""


def status_of(error: CalcioError) -> int:
    return REFUSED if isinstance(error, IllegalAction) else NOT_UNDERSTOOD


def quote(word: str) -> str:
    """Write a word of a suggested command as the reader's shell will take it."""
    if sys.platform != "win32":
        return shlex.quote(word)
    # `cmd` knows only double quotes, and PowerShell takes them too.
    return word if re.fullmatch(r"[\w+=:./\\-]+", word) else '"' + word.replace('"', '""') + '"'


def stop_printing() -> None:
    """Discard all further output, after a broken pipe. The command keeps its exit status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Console(Console):
    def on_broken_pipe(self) -> None:
        stop_printing()


class Terminal:
    """The reader's screen, language and choice of JSON, and the rules loaded with `--rules`."""

    def __init__(self, lang: str, as_json: bool = False, why: bool = False) -> None:
        self.lang, self.json, self.voice = lang, as_json, Voice(lang)
        self.why = why  # rulings come with their rules' ids, settings and assumptions
        self.rules: tuple[Rule, ...] = ()  # from outside, as `--rules` gave them
        self.ruleset: Ruleset | None = None  # a session's, for the commands run inside it

    @cached_property
    def console(self) -> Console:
        return _Console(markup=False, emoji=False, highlight=False)

    @property
    def interactive(self) -> bool:
        return not self.json and sys.stdin.isatty() and sys.stdout.isatty()

    def say(self, text: str | Text = "", style: str = "") -> None:
        """Prose: wrapped for a screen, and left whole for a pipe."""
        text = Text(text) if isinstance(text, str) else text
        lines = self.wrapped(text) if self.console.is_terminal else [text]
        for line in lines:
            self.console.print(line, style=style or None, soft_wrap=True)

    def say_indented(self, text: Text) -> None:
        """An item of a list. What runs over the line is indented further."""
        fits = not self.console.is_terminal or text.cell_len <= self.console.width - 2
        first, *rest = [text] if fits else self.wrapped(text, max(self.console.width - 4, 1))
        self.draw(Text.assemble("  ", first), *(Text.assemble("    ", line) for line in rest))

    def wrapped(self, text: Text, width: int | None = None) -> list[Text]:
        """Text in lines for the screen. An entry in quotes is kept whole, where it fits a line."""
        width, glued = width or self.console.width, text.copy()
        glued.plain = _QUOTED.sub(
            lambda quoted: quoted[0].replace(" ", _GLUE if len(quoted[0]) < width - 1 else " "),
            text.plain,
        )
        lines = list(glued.wrap(self.console, width))
        for line in lines:
            line.plain = line.plain.replace(_GLUE, " ")
        return lines

    def draw(self, *lines: Text) -> None:
        """Lines that must not be wrapped."""
        for line in lines:
            self.console.print(line, soft_wrap=True)

    def show(self, renderable: "RenderableType") -> None:
        self.console.print(renderable)

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        """Yields a function to call after each step. A screen gets a bar, and a log a line."""
        from rich.progress import Progress

        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(label, total=total)

            def advance() -> None:
                bar.advance(task)
                if bar.disable and not self.json:
                    self.warn(f"{label} {bar.tasks[0].completed:.0f}/{total}")

            yield advance

    def ask(self, question: str) -> str:
        *above, last = (
            self.wrapped(Text(question)) if self.console.is_terminal else [Text(question)]
        )
        self.draw(*above)
        try:
            return input(f"{last.plain.rstrip()} ").strip()
        except EOFError:
            raise KeyboardInterrupt from None

    def dump(self, document: dict[str, Any]) -> None:
        self.write(json.dumps(document, indent=2) + "\n")

    def write(self, text: str) -> None:
        """Text for another program, exactly as it is."""
        try:
            print(text, end="", flush=True)
        except BrokenPipeError:
            stop_printing()

    def rules_needed(self, error: RulesNeeded) -> str:
        """The error, with the options that would open the record."""
        options = " ".join(f"--rules {quote(source)}" for source in error.facts["sources"])
        return f"{self.voice.error(error)} {self.voice(ruleset_text.OUTSIDE_GIVE, options=options)}"

    def fail(self, message: str, kind: str) -> None:
        if self.json:
            self.dump({"error": kind, "message": message})
        else:
            self.warn(message)

    def warn(self, message: str) -> None:
        print(message, file=sys.stderr, flush=True)
