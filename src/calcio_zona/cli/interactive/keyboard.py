"""Feeding a session from a keyboard, with Tab, earlier lines, and an eye on the record."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from prompt_toolkit import PromptSession
from prompt_toolkit.shortcuts import CompleteStyle

from calcio_zona.cli.interactive.completion import NextWord
from calcio_zona.model.errors import CalcioError

if TYPE_CHECKING:
    from calcio_zona.cli.interactive.session import Session

WATCH_SECONDS: Final = 0.5


class _RecordChanged(Exception):
    """Someone else has written to the record while we waited for a line."""


class Keyboard:
    def __init__(self, session: "Session") -> None:
        self.session = session
        completer = NextWord(session.completions, session.match.voice.names)
        self.reader: PromptSession[str] = PromptSession(
            completer=completer, complete_style=CompleteStyle.READLINE_LIKE
        )

    def line(self) -> str | None:
        """The next line typed, or None after Ctrl-C or Ctrl-D."""
        begun = ""
        while True:
            try:
                return self.reader.prompt(
                    self.session.prompt(), default=begun, pre_run=self._start_watching
                )
            except (EOFError, KeyboardInterrupt):
                return None
            except _RecordChanged:
                begun = self.reader.default_buffer.text
                self.session.refresh()

    def _start_watching(self) -> None:
        self.reader.app.create_background_task(self._watch())

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            with suppress(CalcioError):  # the next entry will say what is wrong with the file
                if not self.reader.app.is_done and self.session.catch_up():
                    self.reader.app.exit(exception=_RecordChanged())
                    return
