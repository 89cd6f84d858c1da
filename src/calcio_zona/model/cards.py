"""Cards, what a card's effect is, and the slots that hold cards in hands and decks."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from calcio_zona.model.actions import Play
    from calcio_zona.model.draft import Draft
    from calcio_zona.model.rule import Rule
    from calcio_zona.model.sides import Side

BASE: Final = "base"

# Who has seen a card. Home's and away's bits are `1 << side`.
SEEN_BY_ALL: Final = 0b111
SEEN_BY_TABLE: Final = 0b100


class During(StrEnum):
    """What a card belongs to."""

    TURN = "turn"  # its coach's own, for the rest of which it stays in force
    CONTRAST = "contrast"
    SHOT = "shot"
    DUEL = "duel"  # a contrast or a shot
    ANY = "any"  # a contrast or a shot if one is under way; else the turn


class PlayedBy(StrEnum):
    """Which coach may play a card in a contrast or a shot."""

    EITHER = "either"
    CARRIER = "carrier"  # in a shot, the shooter's
    DEFENDER = "defender"  # the challenger's, or the keeper's


class Card(NamedTuple):
    """A kind of card in the box."""

    name: str
    deck: str
    effect: str
    amount: int = 0
    copies: int = 0


Performance = Callable[["Draft", "Side", Card, "Play"], None]


@dataclass(eq=False)
class Effect:
    """What cards of one kind do, when, by whom and on what. Made by `Rule.effect`."""

    name: str
    rule: "Rule"
    during: During = During.TURN
    by: PlayedBy = PlayedBy.EITHER
    on_footballer: bool = False  # it names one of its coach's footballers
    amounts: range | None = None  # what a card's `amount` may be, if it needs one
    answers_dice: bool = False  # it has no meaning until both have rolled
    with_shot: bool = False  # it may be named together with the shot that it changes
    cards: tuple[Card, ...] = ()  # those that it brings to the decks
    perform: Performance | None = None

    def does(self, function: Performance) -> Performance:
        """Write the card's effect on the next state.

        Without this, a card for the turn is only in force,
        and one for a contrast or a shot adds its amount to its coach's total.
        """
        self.perform = function
        return function

    def player(self, card: Card) -> PlayedBy:
        """A card that subtracts is played by the other coach."""
        if card.amount >= 0 or self.by is PlayedBy.EITHER:
            return self.by
        return PlayedBy.DEFENDER if self.by is PlayedBy.CARRIER else PlayedBy.CARRIER


UNLISTED: Final = Card(BASE, BASE, "manual")
"""A real base card that the ruleset does not list, played from an unknown hand."""

Decks = tuple[tuple[str, tuple[Card, ...]], ...]
"""Each deck's name and its kinds of card."""


class Slot(NamedTuple):
    """One card in a hand or a deck. Its back shows the deck; `name` is empty while unknown."""

    deck: str
    name: str = ""
    seen: int = 0

    def __str__(self) -> str:
        return self.name or self.deck


Pile = tuple[Slot, ...]
"""A hand, sorted; or a deck, top first."""
