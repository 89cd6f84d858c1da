"""The story of a match, entry by entry, as data."""

import re
from collections import defaultdict
from itertools import zip_longest
from typing import NamedTuple

from calcio_zona.model.actions import DONE
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.events import Event
from calcio_zona.model.plain_text import harmless
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.reader import read_entry
from calcio_zona.referee.amending import Amendment
from calcio_zona.referee.match import REFEREE, Match, Viewer, owners
from calcio_zona.referee.rulings import following, story
from calcio_zona.referee.viewers import entry_for
from calcio_zona.sentences import amend_text, screen_text
from calcio_zona.storage.transcript import (
    CLOCK,
    CUT,
    SEEN,
    RecordComment,
    amendment_in,
    amendment_note,
)


class LogLine(NamedTuple):
    """One entry, as a viewer may know it."""

    n: int  # from 1
    entry: str
    message: str
    rule: str
    basis: str
    routine: bool  # a coach had nothing to say, and nothing came of it
    turn: int  # its number; 0 before the first kick-off


def log(
    match: Match, viewer: Viewer = None, first: int = 0, lang: str | None = None
) -> list[LogLine]:
    """Tell the match's entries, leaving out the `first` so many.

    `lang` is for the notation only.
    """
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
        news = events[1:] if ruled.entry.act == DONE else events
        rule = events[0].rule
        entry = match.shown(ruled.entry, viewer, lang)
        message = match.voice.story(news or events)
        basis = str(ruled.at.game.basis(rule))
        lines.append(LogLine(n, entry, message, rule, basis, not news, ruled.at.number))
    return lines


def remarks(match: Match, viewer: Viewer = None) -> dict[int, list[RecordComment]]:
    """The comments that a viewer may read, by the number of entries before them.

    Those in a dealt match's record are the referee's own, but for the notes that an undo or an
    amendment leaves.
    """
    found = defaultdict(list)
    for remark in match.remarks():
        text = remark.text
        if change := _amended(match, text):
            text = amendment_note(
                *(match.shown(entry, viewer, "en") if entry else None for entry in change)
            )
        if change or text.startswith((SEEN, CUT)) or viewer == REFEREE or not match.setup.deal:
            found[remark.count_before].append(remark._replace(text=harmless(text)))
    return dict(found)


def notes(match: Match, viewer: Viewer = None) -> dict[int, list[str]]:
    """The same comments as `remarks`, with the referee's own notes put into sentences.

    The clock's notes tell nothing of the play, and are left out.
    """

    def worded(text: str) -> str:
        if text.startswith(SEEN):
            return match.voice(screen_text.LOG_SEEN, text=reworded(match, text.removeprefix(SEEN)))
        if cut := re.fullmatch(f"{CUT}([0-9]{{1,6}})", text):
            return match.voice(amend_text.CUT, lost=int(cut[1]))
        if change := _amended(match, text):
            return amendment(match, change[0], change[1], viewer)
        return text.lstrip("# ")

    found = remarks(match, viewer).items()
    return {
        count: [worded(remark.text) for remark in some if not remark.text.startswith(CLOCK)]
        for count, some in found
    }


def named(match: Match, entry: Entry, viewer: Viewer = None) -> str:
    """An entry as a viewer may know it, told in words under its team's own name."""
    return match.voice.deed(entry_for(viewer, entry, match.start.game))


def reworded(match: Match, text: str) -> str:
    """An entry that the record has set aside, told in words that name no hidden card."""
    try:
        return named(match, read_entry(text, match.start.game))
    except CalcioError:
        return "?" if match.setup.deal else text  # someone has edited the note


def amendment(match: Match, old: Entry | None, new: Entry | None, viewer: Viewer = None) -> str:
    """The sentence that says that an entry was replaced, taken out or put in."""
    sentence = amend_text.INSERTED
    if old:
        sentence = amend_text.REPLACED if new else amend_text.DROPPED
    was, now = (named(match, each, viewer) if each else None for each in (old, new))
    return match.voice(sentence, old=was, new=now)


def report(match: Match, change: Amendment, old_score: list[int], viewer: Viewer) -> list[str]:
    """What an amendment has just changed."""
    voice = match.voice
    score = match.position["score"]
    lines = [amendment(match, *pair, viewer) for pair in zip_longest([change.old], change.new)]
    if change.cut:
        lines.append(voice(amend_text.NOW_ENDS, n=len(match.history), lost=len(change.cut)))
    if score != old_score:
        lines.append(voice(amend_text.SCORE, score=score, was="-".join(map(str, old_score))))
    return lines


def _amended(match: Match, comment: str) -> list[Entry | None]:
    """The old and the new entry, if a comment is the note of an amendment."""
    try:
        texts = amendment_in(comment)
        return [read_entry(text, match.start.game) if text else None for text in texts]
    except CalcioError:
        return []  # someone's own words, which only look like such a note
