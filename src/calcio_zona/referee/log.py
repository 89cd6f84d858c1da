"""The story of a match, entry by entry, as data."""

from collections import defaultdict
from typing import NamedTuple

from calcio_zona.model.actions import DONE
from calcio_zona.model.events import Event
from calcio_zona.model.plain_text import harmless
from calcio_zona.referee.match import REFEREE, Match, Viewer, owners
from calcio_zona.referee.rulings import following, story
from calcio_zona.storage.transcript import SEEN, Remark


class LogLine(NamedTuple):
    """One entry, as a viewer may know it."""

    n: int  # from 1
    entry: str
    message: str
    rule: str
    basis: str
    routine: bool  # a coach had nothing to say, and nothing came of it


def log(
    match: Match, viewer: Viewer = None, first: int = 0, lang: str | None = None
) -> list[LogLine]:
    """The entries after the `first` so many. `lang` is for their notation alone."""
    history = match.history[first:]
    told: list[list[Event]] = []
    for ruled in history:
        passed, events = story(ruled, owners(viewer))
        if told:  # what followed from the entry before
            told[-1] += passed
        told.append(events)
    if history:
        told[-1] += following(history[-1])
    lines = []
    for n, (ruled, events) in enumerate(zip(history, told, strict=True), first + 1):
        news, rule = events[ruled.entry.act == DONE :], events[0].rule
        entry, message = match.shown(ruled.entry, viewer, lang), match.voice.story(news or events)
        lines.append(LogLine(n, entry, message, rule, str(ruled.at.game.basis(rule)), not news))
    return lines


def remarks(match: Match, viewer: Viewer = None) -> dict[int, list[Remark]]:
    """The comments that a viewer may read, by the number of entries before them.

    Those in a dealt match's record are the referee's own, but for the notes that an undo leaves.
    """
    found = defaultdict(list)
    for remark in match.remarks():
        if remark.text.startswith(SEEN) or viewer == REFEREE or not match.setup.deal:
            found[remark.count_before].append(remark._replace(text=harmless(remark.text)))
    return dict(found)


def notes(match: Match, viewer: Viewer = None) -> dict[int, list[str]]:
    """As `remarks`, in words for a reader."""

    def worded(text: str) -> str:
        if text.startswith(SEEN):
            return match.voice("log/seen", text=text.removeprefix(SEEN))
        return text.lstrip("# ")

    found = remarks(match, viewer).items()
    return {count: [worded(remark.text) for remark in some] for count, some in found}
