"""What two taps on the board mean."""

from typing import NamedTuple

from calcio_zona import engine
from calcio_zona.model import actions as a
from calcio_zona.model.errors import AmbiguousEntry
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Stop
from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.shorthand import understand
from calcio_zona.sentences import scene_text
from calcio_zona.web.choices import choice
from calcio_zona.web.labels import KINDS, action_label
from calcio_zona.web.offers import OfferBuilder, ends_of, has_free_moves
from calcio_zona.web.requests import Tap
from calcio_zona.web.wire import Button


class Meaning(NamedTuple):
    entry: Entry | None  # None where the person must first answer `question`
    others: list[Button]  # the answers; or with an entry, what else is legal between the squares
    question: str = ""


def meaning_of(tap: Tap, offers: OfferBuilder) -> Meaning:
    """As the two squares typed, except that only a kind that was chosen kicks to an empty square.

    So a run that breaks a rule gets its ruling, and is never taken for a pass.
    """
    voice = offers.voice
    ends = Square(tap.source), Square(tap.target)
    others = [
        choice(
            action_label(action, stop, voice),
            write(Entry(action, stop.asked)),
            primary=True,
        )
        for kind in KINDS
        for stop, action in offers.legal[kind]
        if ends_of(action, stop) == ends
    ]
    try:
        (entry,) = understand(f"{tap.source} {tap.target}", offers.state)
    except AmbiguousEntry:
        entry = None
    kicks = entry is None or isinstance(entry.act, a.Pass | a.Cross)
    is_empty = engine.settled(offers.state).side_at(ends[1]) is None
    kind = tap.kind or ("move" if kicks and is_empty else None)
    # A kind that was chosen does not turn a shot or a contrast into something else.
    if kind is not None and not (entry and isinstance(entry.act, a.Shoot | a.Contrast)):
        (entry,) = understand(f"{kind} {tap.source} {tap.target}", offers.state)
    if entry is None:
        return Meaning(None, others, voice(scene_text.VERDICT_WHICH))
    if _ends_the_others_placing(entry, offers):
        now = offers.leading
        lining_up = now.due is Stop.LINE_UP
        loses = scene_text.VERDICT_LOSES_LINE_UP if lining_up else scene_text.VERDICT_LOSES_MOVES
        anyway = choice(
            action_label(entry.act, now, voice), write(Entry(entry.act, now.asked.other))
        )
        return Meaning(None, [anyway], voice(loses, side=now.asked, other=now.asked.other))
    return Meaning(entry, others)


def _ends_the_others_placing(entry: Entry, offers: OfferBuilder) -> bool:
    """Whether the entry would end the other side's line-up, or its free moves."""
    now = offers.leading
    is_placing = now.due is Stop.LINE_UP or has_free_moves(now)
    if offers.coach or not is_placing or not isinstance(entry.act, a.Place):
        return False
    after = engine.decline(now, None)
    return after.asked is not now.asked and bool(engine.check(after, entry.act))
