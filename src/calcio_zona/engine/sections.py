"""The types of a ruleset's sections. `python docs/build.py` writes this file from the rules."""

from collections.abc import Mapping
from typing import Any


class PitchSection(Mapping[str, Any]):
    files: int
    ranks: int
    map: str
    goal_width: int
    goal: str
    flank: int
    goal_zone: int
    area_width: int


class SquadSection(Mapping[str, Any]):
    starters: tuple[str, ...]
    bench: tuple[str, ...]
    liberos: tuple[str, ...]


class ReadingsSection(Mapping[str, Any]):
    short_hand: str
    two_starters: str
    libero_off: str
    turn_cards: str
    card_limit: str
    scatto: str
    goal_mouth: str
    restart_cards: str
    taker: str
    shot_after_throw_in: str
    corner_kick: str
    corner_sign: str


class MatchSection(Mapping[str, Any]):
    length: str
    turns_per_minute: int
    stall_turns: int
    deal: str


class TurnSection(Mapping[str, Any]):
    dice: int
    ball_cost: int
    hoarding: int
    hoarding_between_people: bool


class DrawSection(Mapping[str, Any]):
    hand_limit: int
    per_turn: int
    when: str


class MoveSection(Mapping[str, Any]):
    diagonal: bool
    straight: bool
    repeat: bool


class BallSection(Mapping[str, Any]):
    into_space: bool
    blocked_by: str


class SubstitutionSection(Mapping[str, Any]):
    limit: int
    when: str


class ContrastSection(Mapping[str, Any]):
    diagonal: bool
    cost: int
    once: bool
    dice: int
    tie: str
    lost: str


class ShotSection(Mapping[str, Any]):
    range: int
    wall: str
    dice: int
    tie: str
    keeper_away: str
    after_save: str
    full_strength: int


class GoalKickSection(Mapping[str, Any]):
    bonus: int
    sign: bool


class FreeKickSection(Mapping[str, Any]):
    fouled: str


class BoxSection(Mapping[str, Any]):
    confirmed: tuple[str, ...]
    guessed: tuple[str, ...]


class Sections:
    """The built-in sections of a ruleset, as in `ruleset.pitch.files`."""

    pitch: PitchSection
    squad: SquadSection
    readings: ReadingsSection
    match: MatchSection
    turn: TurnSection
    draw: DrawSection
    move: MoveSection
    ball: BallSection
    substitution: SubstitutionSection
    contrast: ContrastSection
    shot: ShotSection
    goal_kick: GoalKickSection
    free_kick: FreeKickSection
    box: BoxSection
