"""Kinds of card, their effects, and the single cards that lie in hands and decks."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Final, NamedTuple, TypedDict

if TYPE_CHECKING:
    from calcio_zona.model.rule import Rule

BASE: Final = "base"

# Who has seen a card. Home's and away's bits are `side.bit`.
SEEN_BY_ALL: Final = 0b111
SEEN_BY_TABLE: Final = 0b100


class During(StrEnum):
    """The part of play that a card belongs to.

    Attributes:
        TURN: The coach's own turn. The card stays in force for the rest of that turn.
        CONTRAST: A contrast.
        SHOT: A shot.
        DUEL: A contrast or a shot.
        ANY: A contrast or a shot if one is under way, and otherwise the turn.
    """

    TURN = "turn"
    CONTRAST = "contrast"
    SHOT = "shot"
    DUEL = "duel"
    ANY = "any"


class PlayedBy(StrEnum):
    """Which coach may play a card in a contrast or a shot."""

    EITHER = "either"
    CARRIER = "carrier"  # in a shot, the shooter's
    DEFENDER = "defender"  # the challenger's, or the keeper's


class Card(NamedTuple):
    """A kind of card in the box.

    Attributes:
        name: What the card is called in an entry.
        deck: The name of its deck.
        effect: The name of the `Effect` that says what it does.
        amount: The number that its effect uses, such as a bonus.
        copies: How many of it the deck holds.
    """

    name: str
    deck: str
    effect: str
    amount: int = 0
    copies: int = 0


class Traits(TypedDict, total=False):
    """The further fields of an `Effect`."""

    on_footballer: bool
    amounts: range
    answers_dice: bool
    with_shot: bool
    before_acting: bool
    lies_on_duel: bool


@dataclass(eq=False)
class Effect:
    """What cards of one kind do, and when they may be played. Made by `Rule.effect`.

    Attributes:
        name: What a deck's list calls the effect.
        rule: The rule that states it.
        during: The part of play that the card belongs to.
        by: Which coach may play the card in a contrast or a shot.
        on_footballer: Whether the card is played on one of the coach's footballers.
        amounts: What a card's `amount` may be, if the effect needs one.
        answers_dice: Whether the card must wait until both sides have rolled.
        with_shot: Whether the card may be named together with the shot that it changes.
        before_acting: Whether the card must come before the turn's first action.
        lies_on_duel: Whether the card stays in `duel.cards`, where its amount joins a total.
        cards: The cards that the effect adds to the decks.
    """

    name: str
    rule: "Rule"
    during: During = During.TURN
    by: PlayedBy = PlayedBy.EITHER
    on_footballer: bool = False
    amounts: range | None = None
    answers_dice: bool = False
    with_shot: bool = False
    before_acting: bool = False
    lies_on_duel: bool = True
    cards: tuple[Card, ...] = ()

    def is_for_the_turn(self, in_a_duel: bool) -> bool:
        """Whether the card belongs to the turn, and not to a contrast or a shot."""
        return not in_a_duel if self.during is During.ANY else self.during is During.TURN

    def player(self, card: Card) -> PlayedBy:
        """Return who plays a card. A negative amount gives the card to the other coach."""
        if card.amount >= 0 or self.by is PlayedBy.EITHER:
            return self.by
        return PlayedBy.DEFENDER if self.by is PlayedBy.CARRIER else PlayedBy.CARRIER


UNLISTED: Final = Card(BASE, BASE, "manual")
"""A real base card that the ruleset does not list, played from an unknown hand."""

Decks = tuple[tuple[str, tuple[Card, ...]], ...]
"""Each deck's name and its kinds of card."""


class CardCopy(NamedTuple):
    """One card in a hand or a deck. Its back shows the deck; `name` is empty while unknown."""

    deck: str
    name: str = ""
    seen: int = 0

    def __str__(self) -> str:
        return self.name or self.deck


Pile = tuple[CardCopy, ...]
"""A hand, sorted; or a deck, top first."""
