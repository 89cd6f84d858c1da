"""The prompts of `box`: reading a reply from a keyboard or a pipe, and refusing one."""

import re
import sys
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Final, TypeVar

from calcio_zona.advice.box import typed
from calcio_zona.advice.box.order import (
    CARDS,
)
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.errors import CalcioError, FileError, NotationError
from calcio_zona.model.events import Sentence
from calcio_zona.model.plain_text import harmless, nearest
from calcio_zona.sentences import (
    box_text,
    error_text,
    notation_text,
    session_text,
)
from calcio_zona.storage import files
from calcio_zona.text.voice import capital

BACK: Final = ("<", "b", "back", "undo", "indietro", "annulla")
_STOP: Final = ("stop", "q", "quit", "exit", "basta", "esci")
_SETTING_FIRST: Final = re.compile(r"^[a-z]+\.[a-z_]+: ")
_COMMENT: Final = re.compile(r"^\s*#|\s#(?![0-9])")  # but not the "#3" of a sentence

T = TypeVar("T", bound=str)


class Stopped(Exception):
    """The owner has had enough for now, or the input has ended."""


class Dialogue:
    """The replies of one sitting. `command` is how the owner called `box`."""

    def __init__(self, io: Terminal, command: str) -> None:
        self.io = io
        self.voice = io.voice
        self.command = command
        self.lines_read = 0
        self.has_heard = False

    @property
    def is_piped(self) -> bool:
        """Whether the answers were written beforehand, so that nobody reads the replies."""
        return not self.io.interactive and not sys.stdin.isatty()

    def lines(self, prompt: Sentence) -> list[str]:
        """What is given at one prompt, less blank lines. A paste may hold several."""
        read = self._keyboard if self.io.interactive else self._piped
        try:
            text = read(f"{self.voice(prompt)} ")
        except EOFError:
            raise Stopped from None
        if typed.plain(text) in _STOP:
            raise Stopped
        return [harmless(line[: files.MAX_LINE]) for line in text.splitlines() if line.strip()]

    def choose(self, options: Mapping[T, str], prompt: Sentence) -> T | None:
        """Read a choice by its number or its name. Going back gives None."""
        meant: dict[str, T | None] = dict.fromkeys(BACK)
        for n, (value, name) in enumerate(options.items(), 1):
            meant |= dict.fromkeys((str(n), typed.phrase(value), typed.phrase(name)), value)
        while (word := typed.phrase(" ".join(self.lines(prompt)))) not in meant:
            guess = nearest(word, meant)
            self.refuse(
                NotationError(box_text.NOT_LISTED, word=word, most=len(options), guess=guess)
            )
        return meant[word]

    def refuse(self, error: CalcioError) -> None:
        """Say why an answer was refused, leaving out the name of the setting."""
        cause = error.facts.get("cause")
        if isinstance(cause, NotationError) and cause.sentence is notation_text.MARK:
            error = NotationError(box_text.NO_ROLE, word=cause.facts["word"], command=self.command)
        reason = self.voice.error(error).replace(CARDS.name, CARDS.label(self.voice))
        reason = capital(_SETTING_FIRST.sub("", reason))
        if self.is_piped:  # nobody is reading, and the next line would land on this question
            raise UsageError(session_text.STOPPED, n=self.lines_read, text=reason)
        self.io.say(reason, "yellow")

    @cached_property
    def _keyboard(self) -> Callable[[str], str]:
        """The line editor, which lets the owner recall and mend a long answer that was refused."""
        from prompt_toolkit import PromptSession

        return PromptSession[str]().prompt

    def _piped(self, prompt: str) -> str:
        """Read the next answer from standard input."""
        self.io.write(prompt)
        text = self.next_line()
        self.io.write(f"{harmless(text or '')}\n")
        if text is None and self.is_piped and not self.has_heard:
            raise UsageError(box_text.PIPE_EMPTY)
        if text is None:
            raise EOFError
        self.has_heard = True
        return text

    def next_line(self) -> str | None:
        """The next line without its comment, skipping those that hold nothing else."""
        while data := sys.stdin.buffer.readline(files.MAX_LINE + 1):
            self.lines_read += 1
            if len(data) > files.MAX_LINE:
                raise FileError(
                    error_text.FILE_LONG_LINE, path="stdin", n=self.lines_read, most=files.MAX_LINE
                )
            text, *comment = _COMMENT.split(files.decoded(data, "stdin", self.lines_read), 1)
            if text.strip() or not comment:
                return text
        return None
