"""Where a command's words go. Nothing printed is ever read as markup."""

import json
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Final

from rich.console import Console
from rich.text import Text

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.errors import CalcioError, IllegalAction, RulesNeeded
from calcio_zona.model.events import Sentence
from calcio_zona.model.rule import Rule
from calcio_zona.sentences import ruleset_text
from calcio_zona.text.voice import Voice

_QUOTED: Final = re.compile("`[^`]*`")
_GLUE: Final = "\ue000"  # stands for a space at which no line may end
REFUSED = 1
NOT_UNDERSTOOD = 2
INTERRUPTED = 130


Said = Sentence | str | Text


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
        self.lang = lang
        self.json = as_json
        self.voice = Voice(lang)
        self.why = why  # rulings come with their rules' ids, settings and assumptions
        self.rules: tuple[Rule, ...] = ()  # from outside, as `--rules` gave them
        self.ruleset: Ruleset | None = None  # a session's, for the commands run inside it

    @cached_property
    def console(self) -> Console:
        return _Console(markup=False, emoji=False, highlight=False)

    @property
    def interactive(self) -> bool:
        return not self.json and sys.stdin.isatty() and sys.stdout.isatty()

    def text(self, said: Said, style: str = "", /, **facts: Any) -> Text:
        """A sentence is worded with its facts, in the reader's language."""
        if isinstance(said, Sentence):
            said = self.voice(said, **facts)
        return said if isinstance(said, Text) else Text(said, style)

    def say(self, said: Said = "", style: str = "", /, **facts: Any) -> None:
        """Prose: wrapped for a screen, and left whole for a pipe."""
        self.draw(*self._lines(self.text(said, style, **facts)))

    def say_each(self, paragraphs: Iterable[Said], style: str = "") -> None:
        for paragraph in paragraphs:
            self.say(paragraph, style)

    def _lines(self, text: Text) -> list[Text]:
        return self.wrapped(text) if self.console.is_terminal else [text]

    def say_indented(self, text: Text) -> None:
        """An item of a list. What runs over the line is indented further."""
        fits = not self.console.is_terminal or text.cell_len <= self.console.width - 2
        first, *rest = [text] if fits else self.wrapped(text, max(self.console.width - 4, 1))
        self.draw(Text.assemble("  ", first), *(Text.assemble("    ", line) for line in rest))

    def wrapped(self, text: Text, width: int | None = None) -> list[Text]:
        """Text in lines for the screen. An entry in quotes is kept whole, where it fits a line."""
        width = width or self.console.width
        glued = text.copy()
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

    @contextmanager
    def progress(
        self, label: Sentence, total: int, *, logged: bool = False
    ) -> Iterator[Callable[..., None]]:
        """Yields a function to call after some steps. A screen gets a bar; a log may get lines."""
        from rich.progress import Progress

        # With no thread and no redirection, the bar leaves nothing for a worker to inherit.
        bar = Progress(
            console=Console(stderr=True),
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
            disable=not sys.stderr.isatty(),
        )
        task = bar.add_task(self.voice(label), total=total)

        def advance(steps: int = 1) -> None:
            bar.update(task, advance=steps, refresh=True)
            if logged and bar.disable:
                self.warn(f"{self.voice(label)} {bar.tasks[0].completed:.0f}/{total}")

        with bar:
            yield advance

    def ask(self, question: str) -> str:
        *above, last = self._lines(Text(question))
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

    def warn(self, said: Said, /, **facts: Any) -> None:
        print(self.text(said, **facts).plain, file=sys.stderr, flush=True)
