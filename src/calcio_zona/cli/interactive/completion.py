"""Tab completion for a session: the next word of whatever is legal."""

import re
from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from calcio_zona.model import actions as a
from calcio_zona.model.errors import NotationError
from calcio_zona.model.state import State
from calcio_zona.notation.entries import Entry, write
from calcio_zona.referee.choices import choices
from calcio_zona.referee.entering import rule_on


def legal_lines(state: State, lang: str, keep: Callable[[a.Action, State], bool]) -> list[str]:
    """Every legal entry with its side, and without it where that means the same."""
    lines = []
    for stop in choices(state):
        for action, entry in zip(stop.actions, stop.entries(), strict=True):
            if keep(action, stop.state):
                lines.append(write(entry, lang))
                if not isinstance(action, a.Play) or _same_without_side(state, entry):
                    lines.append(write(entry._replace(side=None), lang))
    return lines


def _same_without_side(state: State, entry: Entry) -> bool:
    try:
        ruled = rule_on(state, entry._replace(side=None))
    except NotationError:
        return False
    return ruled.verdict.legal and ruled.entry == entry


class NextWord(Completer):
    def __init__(self, lines: Callable[[], Iterable[str]]) -> None:
        self.lines = lines

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        *typed, last = re.split(r"\s+", document.text_before_cursor.lower().lstrip())
        found = {}
        for words in map(str.split, self.lines()):
            rest = words[len(typed) :]
            if (
                rest
                and [w.lower() for w in words[: len(typed)]] == typed
                and rest[0].lower().startswith(last)
            ):
                found[rest[0]] = " " * (len(rest) > 1)
        for word, space in found.items():
            yield Completion(word + space, -len(last), display=word)
