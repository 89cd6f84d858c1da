"""Sentences that were written for someone who types, as they are shown to someone who taps."""

import re
from copy import copy

from calcio_zona.model.actions import Action
from calcio_zona.model.corrections import Resign
from calcio_zona.notation.entries import Entry
from calcio_zona.referee.match import Match
from calcio_zona.text.voice import Voice


def plain(text: str) -> str:
    """A statement without the backticks that mark words to type."""
    return text.replace("`", "")


def without_typing(text: str) -> str:
    """A ruling without its advice on what to type, which always follows the verdict."""
    before, backtick, _ = text.partition("`")
    if not backtick:
        return text
    verdict = re.match(r"(.+)[.;:] ", before) or re.match(r"(.+), ", before)
    return f"{verdict[1]}." if verdict else plain(text)


def as_answer(text: str) -> str:
    """A line of an answer from `ask`, which may send the reader to a command or an option."""
    return without_typing(text) if re.search(r"`(judge|ask|--\w+)\b", text) else plain(text)


class _InWords(Voice):
    def entry(self, entry: Entry) -> str:
        """Only a referee's correction has no other words than its notation."""
        told = isinstance(entry.act, Resign) or (
            entry.side is not None and isinstance(entry.act, Action)
        )
        return self.deed(entry) if told else super().entry(entry)


def in_words(match: Match) -> Match:
    """The same match, to be read only, with a voice that tells an entry in words."""
    twin = copy(match)
    twin.voice = _InWords(match.voice.lang, match.voice.names)
    return twin
