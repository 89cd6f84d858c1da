"""The sections of a ruleset. Each default stands here once, with its limits and its rule.

They are plain dataclasses, which pydantic validates when a value differs from its default. So
importing the library, and playing by the default ruleset, does not wait for pydantic.
"""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Final, Literal, TypeVar

from calcio_zona.model.cards import BASE, Effect

T = TypeVar("T")


def setting(default: T, rule: str, **limits: Any) -> T:
    """A field that sets `rule`. pydantic reads the limits from the metadata."""
    return field(default=default, metadata={"rule": rule, **limits})


class Section:
    __pydantic_config__: ClassVar = {"extra": "forbid"}


@dataclass(frozen=True)
class PitchSettings(Section):
    files: int = setting(14, "pitch.size", ge=6, le=26, multiple_of=2)
    ranks: int = setting(22, "pitch.size", ge=8, le=60, multiple_of=2)
    goal_width: int = setting(4, "pitch.goal", ge=2, le=24, multiple_of=2)
    flank: int = setting(3, "zone.sizes", ge=1, le=12)
    goal_zone: int = setting(6, "zone.sizes", ge=1, le=29)


@dataclass(frozen=True)
class SquadSettings(Section):
    starters: tuple[str, ...] = setting(
        ("2P2", "3D2", "3D2", "5T1", "5T1", "4C2", "4C2", "4A2"),
        "squad.stats",
        min_length=3,
        max_length=16,
    )
    bench: tuple[str, ...] = setting(
        ("2P2", "2D3", "5C1", "5A1", "3A3"), "squad.stats", max_length=16
    )
    liberos: tuple[str, ...] = setting(("4L2", "3L3"), "squad.stats", max_length=2)


@dataclass(frozen=True)
class MatchSettings(Section):
    length: str = setting("4 goals", "match.length")
    turns_per_minute: int = setting(2, "match.stall", ge=1, le=100)
    stall_turns: int = setting(200, "match.stall", ge=1, le=10_000)


@dataclass(frozen=True)
class DrawSettings(Section):
    hand_limit: int = setting(5, "card.draw", ge=0, le=12)
    per_turn: int = setting(1, "card.draw", ge=0, le=12)


@dataclass(frozen=True)
class ContrastSettings(Section):
    diagonal: bool = setting(False, "contrast.reach")
    cost: int = setting(1, "contrast.reach", ge=0, le=12)
    dice: int = setting(2, "contrast.result", ge=1, le=4)
    tie: Literal["carrier", "challenger"] = setting("carrier", "contrast.result")


@dataclass(frozen=True)
class ShotSettings(Section):
    range: int = setting(0, "shot.target", ge=0, le=99)  # 0: from any distance
    dice: int = setting(2, "shot.result", ge=1, le=4)
    tie: Literal["keeper", "shooter"] = setting("keeper", "shot.result")


@dataclass(frozen=True)
class GoalKickSettings(Section):
    bonus: int = setting(0, "goal-kick.procedure", ge=0, le=24)


@dataclass(frozen=True)
class Readings(Section):
    """The switches: places where the leaflet can be read in more than one way."""

    two_starters: Literal["forbidden", "allowed"] = setting("forbidden", "squad.two-starters")
    card_limit: Literal["per-coach", "per-deck", "shared"] = setting(
        "per-coach", "card.limit-scope"
    )
    turn_cards: Literal["any-time", "before-action"] = setting("any-time", "card.turn-cards")
    scatto: Literal["free", "paid"] = setting("free", "card.scatto-cost")
    goal_mouth: Literal["restart", "refused"] = setting("restart", "out.goal-mouth")
    taker: Literal["extra", "counted"] = setting("extra", "restart.taker-extra")
    shot_after_throw_in: Literal["allowed", "forbidden"] = setting("allowed", "throw-in.later-shot")
    corner_sign: Literal["whole-turn", "first-kick"] = setting("whole-turn", "corner.sign-scope")


@dataclass(frozen=True)
class CardSettings(Section):
    name: str = field(metadata={"min_length": 1, "max_length": 40})
    copies: int = field(default=1, metadata={"ge": 1, "le": 200})
    effect: Effect = Effect.MANUAL
    amount: int = field(default=0, metadata={"ge": 0, "le": 12})


Decks = tuple[tuple[str, tuple[CardSettings, ...]], ...]

DECKS: Final[Decks] = (
    (
        BASE,
        (
            CardSettings("base-move", 10, Effect.MOVE, 2),
            CardSettings("base-contrast", 10, Effect.CONTRAST, 2),
            CardSettings("base-shot", 10, Effect.SHOT, 2),
            CardSettings("base-save", 10, Effect.SAVE, 2),
        ),
    ),
    (
        "01l",
        (
            CardSettings("palla-fuori", 7, Effect.PALLA_FUORI),
            CardSettings("scatto", 4, Effect.SCATTO, 4),
            CardSettings("ricontrasta", 4, Effect.RICONTRASTA),
            CardSettings("tiro-al-volo", 2, Effect.VOLLEY),
            CardSettings("tiro-ad-effetto", 2, Effect.CURL),
            CardSettings("adrenalina", 2, Effect.ADRENALINA, 4),
        ),
    ),
)
