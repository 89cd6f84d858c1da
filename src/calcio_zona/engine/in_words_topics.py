"""Which entries a new rule in words is about, as far as its id or its sentence shows."""

import re
from typing import Final

from calcio_zona.model.actions import Contrast, Cross, Draw, End, Move, Pass, Shoot, Sub
from calcio_zona.model.plain_text import fold

# The beginnings of words, in English and Italian.
_ACTIONS: Final = {
    (Move,): "mov run carry carrie dribbl step muov spost cors corre porta.palla palla.al.piede",
    (Pass, Cross): "pass back.?pass cross offside retropass fuori.?gioco",
    (Shoot,): "shot shoot save tir[oia] parat",
    (Contrast,): "contrast tackl challeng foul fall[oi]",
    (Sub,): r"sub\b subs sostitu cambi[oa]?\b",
    (Draw,): r"draws?.(?:a|one|\d).card pesc",
    (End,): "double doppi",
}
# These occur in sentences on anything, so they count only where no action is named.
_HINTS: Final = {
    (Move,): "keeper goalkeeper portiere area square casell",
    (End,): "turn",
}


def is_remark(rule: str) -> bool:
    """Whether an id, such as `box.no-offside`, names a note on the box and not a rule of play."""
    return rule.startswith("box.")


def kinds_named(rule: str, sentence: str) -> list[type]:
    """Return the kinds of action at which to quote a rule, going by its id before its words."""
    for topics in (_ACTIONS, _HINTS):
        for text in (rule, fold(sentence)):
            named = (kinds for kinds, starts in topics.items() if _has_word(text, starts))
            if found := [kind for kinds in named for kind in kinds]:
                return found
    return []


def _has_word(text: str, starts: str) -> bool:
    return re.search(rf"\b(?:{'|'.join(starts.split())})", text) is not None
