"""Cards, and the slots that hold them in hands and decks."""

from enum import StrEnum
from typing import Final, NamedTuple

BASE: Final = "base"

# Who has seen a card. Home's and away's bits are `1 << side`.
SEEN_BY_ALL: Final = 0b111
SEEN_BY_TABLE: Final = 0b100


class Effect(StrEnum):
    """What the engine can do for a card."""

    MOVE = "move"
    CONTRAST = "contrast"
    SHOT = "shot"
    SAVE = "save"
    MANUAL = "manual"
    PALLA_FUORI = "palla-fuori"
    SCATTO = "scatto"
    RICONTRASTA = "ricontrasta"
    VOLLEY = "tiro-al-volo"
    CURL = "tiro-ad-effetto"
    ADRENALINA = "adrenalina"


TURN_EFFECTS: Final = frozenset({Effect.MOVE, Effect.SCATTO, Effect.VOLLEY, Effect.CURL})
SAVE_EFFECTS: Final = frozenset({Effect.SAVE, Effect.ADRENALINA})
SHOT_EFFECTS: Final = SAVE_EFFECTS | {Effect.SHOT}
CONTRAST_EFFECTS: Final = frozenset({Effect.CONTRAST, Effect.PALLA_FUORI, Effect.RICONTRASTA})


class Card(NamedTuple):
    """A kind of card in the box."""

    name: str
    deck: str
    effect: Effect
    amount: int = 0
    copies: int = 0


UNLISTED: Final = Card(BASE, BASE, Effect.MANUAL)
"""A real base card that the ruleset does not list, played from an unknown hand."""


class Slot(NamedTuple):
    """One card in a hand or a deck. Its back shows the deck; `name` is empty while unknown."""

    deck: str
    name: str = ""
    seen: int = 0

    def __str__(self) -> str:
        return self.name or self.deck


Pile = tuple[Slot, ...]
"""A hand, sorted; or a deck, top first."""
