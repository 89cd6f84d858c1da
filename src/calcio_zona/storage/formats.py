"""The formats of a record: which settings each spells out, and the value that each had.

A record that lacks a setting was played under the value here, whatever today's default is. So
these tables never change, but for one thing: a new setting joins every one of `DEFAULTS`, with
the value that plays as that format did. A changed default needs a new format.
"""

from typing import Any, Final

FORMAT: Final = 4
FIRST_WITH_CHECK: Final = 3


def _cards(*cards: tuple[str, int, str, int]) -> list[dict[str, Any]]:
    return [dict(zip(("name", "copies", "effect", "amount"), card, strict=True)) for card in cards]


_FORMAT_1: Final[dict[str, dict[str, Any]]] = {
    "pitch": {
        "files": 14,
        "ranks": 22,
        "map": "",
        "goal_width": 4,
        "goal": "behind",
        "flank": 3,
        "goal_zone": 6,
        "area_width": 0,
    },
    "squad": {
        "starters": ["2P2", "3D2", "3D2", "5T1", "5T1", "4C2", "4C2", "4A2"],
        "bench": ["2P2", "2D3", "5C1", "5A1", "3A3"],
        "liberos": ["4L2", "3L3"],
    },
    "match": {
        "length": "4 goals",
        "turns_per_minute": 2,
        "stall_turns": 200,
        "deal": "before-toss",
    },
    "turn": {"dice": 2, "ball_cost": 1, "hoarding": 0, "hoarding_between_people": True},
    "draw": {"hand_limit": 5, "per_turn": 1, "when": "before-roll"},
    "move": {"diagonal": False, "straight": False, "repeat": True},
    "ball": {"into_space": True, "blocked_by": "opponents"},
    "substitution": {"limit": 0, "when": "before-roll"},
    "contrast": {
        "diagonal": False,
        "cost": 1,
        "once": True,
        "dice": 2,
        "tie": "carrier",
        "lost": "play-on",
    },
    "shot": {
        "range": 0,
        "wall": "blocks",
        "dice": 2,
        "tie": "keeper",
        "keeper_away": "no-save",
        "after_save": "goal-kick",
        "full_strength": 0,
    },
    "goal_kick": {"bonus": 0, "sign": True},
    "free_kick": {"fouled": "steps-aside"},
    "readings": {
        "two_starters": "forbidden",
        "card_limit": "per-coach",
        "turn_cards": "any-time",
        "scatto": "free",
        "goal_mouth": "restart",
        "taker": "extra",
        "shot_after_throw_in": "allowed",
        "corner_sign": "whole-turn",
        "corner_kick": "any-order",
        "libero_off": "free",
        "short_hand": "one-each",
        "restart_cards": "renewed",
    },
    "decks": {
        "base": _cards(
            *((f"base-{kind}", 10, kind, 2) for kind in ("move", "contrast", "shot", "save"))
        ),
        "01l": _cards(
            ("palla-fuori", 7, "palla-fuori", 0),
            ("scatto", 4, "scatto", 4),
            ("ricontrasta", 4, "ricontrasta", 0),
            ("tiro-al-volo", 2, "tiro-al-volo", 0),
            ("tiro-ad-effetto", 2, "tiro-ad-effetto", 0),
            ("adrenalina", 2, "adrenalina", 4),
        ),
    },
}

_NEW_IN_2: Final[dict[str, dict[str, Any]]] = {
    "match": {"deal": "after-toss"},
    "turn": {"hoarding": 12},
    "shot": {"wall": "no-block", "full_strength": 12},
}

_NEW_IN_3: Final[dict[str, dict[str, Any]]] = {
    "turn": {"hoarding_between_people": False},
    "free_kick": {"fouled": "stays"},
    "readings": {"corner_kick": "runs-first"},
}

_FORMAT_2: Final = {name: old | _NEW_IN_2.get(name, {}) for name, old in _FORMAT_1.items()}
_FORMAT_3: Final = {name: old | _NEW_IN_3.get(name, {}) for name, old in _FORMAT_2.items()}

DEFAULTS: Final = {1: _FORMAT_1, 2: _FORMAT_2, 3: _FORMAT_3, 4: _FORMAT_3}


def _paths(**sections: str) -> tuple[str, ...]:
    return tuple(f"{name}.{key}" for name, keys in sections.items() for key in keys.split())


_WRITTEN_IN_1: Final = _paths(
    pitch="files ranks goal_width flank goal_zone",
    squad="starters bench liberos",
    match="length turns_per_minute stall_turns",
    draw="hand_limit per_turn",
    contrast="diagonal cost dice tie",
    shot="range dice tie",
    goal_kick="bonus",
    readings="two_starters card_limit turn_cards scatto goal_mouth taker shot_after_throw_in"
    " corner_sign",
    decks="base 01l",
)
_WRITTEN_IN_2: Final = _WRITTEN_IN_1 + _paths(
    pitch="map goal",
    match="deal",
    turn="dice ball_cost hoarding",
    draw="when",
    move="straight repeat",
    ball="into_space blocked_by",
    substitution="limit when",
    contrast="once lost",
    shot="wall keeper_away after_save full_strength",
    goal_kick="sign",
    readings="short_hand libero_off restart_cards corner_kick",
    box="confirmed",
)

WRITTEN: Final = {1: _WRITTEN_IN_1, 2: _WRITTEN_IN_2, 3: _WRITTEN_IN_2, 4: _WRITTEN_IN_2}
"""The settings that every whole record of a format spells out. A new setting does not join them."""
