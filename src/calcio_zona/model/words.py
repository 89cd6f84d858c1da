"""The rules that a ruleset's owner gives in his own sentences, and where each belongs."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, NamedTuple

from calcio_zona.model.plain_text import fold


class Topic(StrEnum):
    """A part of the game beside which a sentence may stand. A `Restart` equals its topic."""

    RUNS = "runs"
    PASSES = "passes"
    KEEPER = "keeper"
    CONTRASTS = "contrasts"
    SHOTS = "shots"
    ZONES = "zones"
    TURNS = "turns"
    KICK_OFF = "kick-off"
    THROW_IN = "throw-in"
    CORNER = "corner"
    GOAL_KICK = "goal-kick"
    FREE_KICK = "free-kick"
    PENALTY = "penalty"
    CARDS = "cards"
    DRAWING = "drawing"
    LIBERO = "libero"
    SUBSTITUTIONS = "substitutions"
    BOOKINGS = "bookings"
    LENGTH = "length"
    TOURNAMENTS = "tournaments"
    BOX = "box"  # a note on the board or the pieces, which bears on no entry


# The topics of our rules, by how their ids begin. The first that fits counts.
_BY_ID: Final = {
    ("move.",): [Topic.RUNS],
    ("pass.", "offside"): [Topic.PASSES],
    ("ball.",): [Topic.PASSES, Topic.SHOTS],
    ("contrast.",): [Topic.CONTRASTS],
    ("shot.", "zone.keeper"): [Topic.SHOTS],
    ("zone.libero", "squad.call-ups", "squad.two-starters"): [Topic.LIBERO],
    ("zone.",): [Topic.ZONES],
    ("turn.", "dice."): [Topic.TURNS],
    ("kickoff.", "match.toss", "hand."): [Topic.KICK_OFF],
    ("throw-in.",): [Topic.THROW_IN],
    ("corner.",): [Topic.CORNER],
    ("restart.",): [Topic.THROW_IN, Topic.CORNER],
    ("goal-kick.",): [Topic.GOAL_KICK],
    ("free-kick.", "fouls"): [Topic.FREE_KICK],
    ("penalty.",): [Topic.PENALTY],
    ("card.draw",): [Topic.DRAWING],
    ("card.", "deck.", "out."): [Topic.CARDS],
    ("sub.",): [Topic.SUBSTITUTIONS],
    ("match.bookings", "referee."): [Topic.BOOKINGS],
    ("match.points",): [Topic.TOURNAMENTS],
    ("match.",): [Topic.LENGTH],
    ("box.",): [Topic.BOX],
}


def topics_of(rule: str) -> list[Topic]:
    """Return the topics of the rule with that id."""
    return next((topics for starts, topics in _BY_ID.items() if rule.startswith(starts)), [])


def card_topic(name: str) -> str:
    """Return the topic of a sentence that says what the card of that name does."""
    return f"card.{fold(name)}"


class OwnRule(NamedTuple):
    """One of the owner's sentences."""

    id: str
    text: str
    topics: tuple[str, ...]  # each is a `Topic`, or names a card as "card.lob" or "effect.reroll"
    instead_of: str = ""  # the id of our rule that it turns off
    as_well: bool = False  # it is under `[as_well]`


class Words(dict[str, str]):
    """The text of each of the owner's sentences, by id."""

    def __init__(self, rules: Iterable[OwnRule]) -> None:
        self.rules: Final = {rule.id: rule for rule in rules}
        super().__init__({rule.id: rule.text for rule in self.rules.values()})

    def on(self, *topics: str | None) -> list[OwnRule]:
        """Return the sentences on any of those topics."""
        wanted = set(topics)
        return [rule for rule in self.rules.values() if not wanted.isdisjoint(rule.topics)]

    def replaces(self, rule: str) -> bool:
        """Whether a sentence turns off our rule of that id, wherever it would apply."""
        return rule in self and self.rules[rule].instead_of == rule
