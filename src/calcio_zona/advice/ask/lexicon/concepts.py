"""Every concept, how much it says about a question, and the wider ones that it falls under."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Final

from calcio_zona.advice.ask.lexicon import beyond_words, game_words, plain_words
from calcio_zona.model import actions as a
from calcio_zona.model.state import Restart
from calcio_zona.notation import vocabulary
from calcio_zona.notation.vocabulary import KICK, SYNONYMS


class Kind(Enum):
    SUBJECT = auto()
    THING = auto()
    ASPECT = auto()
    QUESTION = auto()
    GRAMMAR = auto()
    NUMBER = auto()
    UNRULED = auto()  # a matter of play that our sources leave out
    BEYOND = auto()  # not a matter of rules at all
    OTHER_WORD = auto()  # not in the lexicon


_TABLES: Final = (
    (Kind.SUBJECT, game_words.SUBJECTS),
    (Kind.THING, game_words.THINGS),
    (Kind.ASPECT, plain_words.ASPECTS),
    (Kind.ASPECT, beyond_words.COMPANIONS),
    (Kind.QUESTION, plain_words.QUESTIONS),
    (Kind.GRAMMAR, plain_words.GRAMMAR),
    (Kind.NUMBER, plain_words.NUMBERS),
    (Kind.UNRULED, beyond_words.UNRULED),
    (Kind.BEYOND, beyond_words.OTHER_TOPICS),
)
KINDS: Final = {name: kind for kind, table in _TABLES for name in table if " " not in name}

CARDS_01L: Final = (
    "palla-fuori",
    "scatto",
    "ricontrasta",
    "tiro-al-volo",
    "tiro-ad-effetto",
    "adrenalina",
)
_NARROWER: Final = {
    "01l-card": CARDS_01L,
    "card": CARDS_01L,
    "restart": ("throw-in", "corner", "goal-kick", "flag"),
    "corner": ("flag",),
    "foul": ("free-kick", "penalty"),
    "footballer": (
        "libero",
        "keeper",
        "defender",
        "striker",
        "midfielder",
        "wing-back",
        "team-mate",
        "carrier",
        "taker",
    ),
    "line": ("touchline", "goal-line", "edge"),
    "zone": ("flank", "area"),
    "sign": ("plus", "minus"),
    "sub": ("come-on", "go-off"),
    "move": ("free-move",),
    "mark": ("speed",),
    "play": ("played",),
    "goal": ("mouth",),
    "or": ("against",),
    "near": ("adjacent",),
}
WIDER: Final = {
    name: tuple(wide for wide, narrow in _NARROWER.items() if name in narrow) for name in KINDS
}

# The notation's words whose sense in a sentence is the one that they have in an entry.
_OF_NOTATION: Final[dict[object, str]] = {
    a.Roll: "dice",
    a.Move: "move",
    a.Pass: "pass",
    a.Cross: "cross",
    a.Shoot: "shot",
    a.Contrast: "contrast",
    a.Play: "play",
    a.Draw: "draw",
    a.Sub: "sub",
    a.Taker: "taker",
    a.Place: "place",
    KICK: "kick",
    Restart.THROW_IN: "throw-in",
    Restart.CORNER: "corner",
    Restart.GOAL_KICK: "goal-kick",
    Restart.KICK_OFF: "kick-off",
    Restart.FREE_KICK: "free-kick",
    Restart.PENALTY: "penalty",
    **{card: card for card in CARDS_01L},
}


def own_phrases(column: int) -> Iterator[tuple[str, str]]:
    """Each phrase of one language in the lexicon's tables, and its concepts."""
    for _, table in _TABLES:
        for concepts, phrases in table.items():
            for phrase in phrases[column].split(","):
                yield phrase, concepts


def notation_phrases(column: int) -> Iterator[tuple[str, str]]:
    """The same for the notation's words and their synonyms."""
    words = vocabulary.VERBS | vocabulary.RESTARTS
    for meaning, concept in _OF_NOTATION.items():
        names = SYNONYMS.get(meaning, ("", ""))[column].split()
        if meaning in words:
            names.append(words[meaning][column])
        for name in names:
            yield name.replace("-", " "), concept
