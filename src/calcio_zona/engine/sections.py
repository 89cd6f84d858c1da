"""The types of a ruleset's sections. `python docs/build.py` writes this file from the rules."""

from calcio_zona.model.settings import Section


class PitchSection(Section):
    files: int
    ranks: int
    map: str
    goal_width: int
    goal: str
    flank: int
    goal_zone: int
    area_width: int


class SquadSection(Section):
    starters: tuple[str, ...]
    bench: tuple[str, ...]
    liberos: tuple[str, ...]


class ReadingsSection(Section):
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


class MatchSection(Section):
    length: str
    turns_per_minute: int
    stall_turns: int
    deal: str


class TurnSection(Section):
    dice: int
    ball_cost: int
    hoarding: int
    hoarding_between_people: bool


class DrawSection(Section):
    hand_limit: int
    per_turn: int
    when: str


class MoveSection(Section):
    diagonal: bool
    straight: bool
    repeat: bool


class BallSection(Section):
    into_space: bool
    blocked_by: str


class SubstitutionSection(Section):
    limit: int
    when: str


class ContrastSection(Section):
    diagonal: bool
    cost: int
    once: bool
    dice: int
    tie: str
    lost: str


class ShotSection(Section):
    range: int
    wall: str
    dice: int
    tie: str
    keeper_away: str
    after_save: str
    full_strength: int


class GoalKickSection(Section):
    bonus: int
    sign: bool


class FreeKickSection(Section):
    fouled: str


class BoxSection(Section):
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
