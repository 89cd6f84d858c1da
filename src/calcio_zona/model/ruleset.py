"""The ruleset: everything about the box that is data."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import Enum
from typing import Any, Final, get_args

from calcio_zona.model.cards import BASE, Effect
from calcio_zona.model.errors import NotationError, RulesetError
from calcio_zona.model.footballers import KEEPER, LIBERO, Mark
from calcio_zona.model.length import Length
from calcio_zona.model.plain_text import fold, nearest
from calcio_zona.model.settings import (
    DECKS,
    CardSettings,
    ContrastSettings,
    Decks,
    DrawSettings,
    GoalKickSettings,
    MatchSettings,
    PitchSettings,
    Readings,
    ShotSettings,
    SquadSettings,
)
from calcio_zona.model.validation import refuse_unknown, validated

SWITCHES: Final[dict[str, tuple[str, ...]]] = {
    field.name: get_args(field.type) for field in fields(Readings)
}
SWITCH_RULES: Final = {field.name: field.metadata["rule"] for field in fields(Readings)}
MAX_DECKS: Final = 4
MAX_DECK_SIZE: Final = 500
MAX_CARD_KINDS: Final = 60
_NEEDS_AMOUNT: Final = ("move", "contrast", "shot", "save", "scatto", "adrenalina")


@dataclass(frozen=True)
class Ruleset:
    """A whole, valid ruleset. Give only what differs: `Ruleset(pitch={"files": 16})`."""

    pitch: PitchSettings = PitchSettings()
    squad: SquadSettings = SquadSettings()
    match: MatchSettings = MatchSettings()
    draw: DrawSettings = DrawSettings()
    contrast: ContrastSettings = ContrastSettings()
    shot: ShotSettings = ShotSettings()
    goal_kick: GoalKickSettings = GoalKickSettings()
    readings: Readings = Readings()
    decks: Decks = DECKS

    def __post_init__(self) -> None:
        for field in fields(self):
            given = getattr(self, field.name)
            if given is not field.default:
                object.__setattr__(self, field.name, _section(field.name, given, field.default))
        _check_pitch(self)
        _check_squad(self.squad)
        _check_decks(self.decks)

    @classmethod
    def from_dict(cls, table: Mapping[str, Any]) -> "Ruleset":
        """The ruleset of a parsed TOML table."""
        refuse_unknown(table, (field.name for field in fields(cls)), "", RulesetError)
        return cls(**table)

    def to_dict(self) -> dict[str, Any]:
        """Every value, as `from_dict` reads them."""
        table: dict[str, Any] = _plain(self)
        return table | {"decks": dict(table["decks"])}

    def with_readings(self, *settings: str) -> "Ruleset":
        """This ruleset with switches set, each as `"card_limit=per-deck"`."""
        readings = _plain(self.readings)
        for setting in settings:
            name, _, value = setting.lower().partition("=")
            readings[name.strip().replace("-", "_")] = value
        return replace(self, readings=readings)

    def other_readings(self) -> Iterator[str]:
        """Every switch setting that is not in force."""
        for name, values in SWITCHES.items():
            yield from (f"{name}={v}" for v in values if v != getattr(self.readings, name))

    def __repr__(self) -> str:
        changed = (f.name for f in fields(self) if getattr(self, f.name) != f.default)
        return f"Ruleset({', '.join(f'{name}={getattr(self, name)!r}' for name in changed)})"


def settings() -> Iterator[tuple[str, str, str]]:
    """The section, key and rule of every setting but the decks."""
    for section in fields(Ruleset):
        if is_dataclass(section.default):
            for field in fields(section.default):
                yield section.name, field.name, field.metadata["rule"]


def _plain(value: Any) -> Any:
    """A value as TOML would hold it."""
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def _tidy(table: Any, default: Any = None) -> Any:
    """A table with its values in our letter case, and marks typed as one string in a list."""
    if not isinstance(table, dict):
        return table
    tidy = {}
    for key, value in table.items():
        if isinstance(getattr(default, str(key), None), tuple):
            marks = value.replace(",", " ").split() if isinstance(value, str) else value
            tidy[key] = (
                [str(m).strip().upper() for m in marks] if isinstance(marks, list) else marks
            )
        else:
            tidy[key] = value.strip().lower() if isinstance(value, str) else value
    return tidy


def _section(name: str, given: Any, default: Any) -> Any:
    if name == "decks":
        return _decks(dict(given) if isinstance(given, tuple) else given)
    table = _tidy(_plain(given), default)
    if table == _plain(default):
        return default
    if name == "readings" and isinstance(table, dict):
        return _readings(table)
    section = validated(type(default), table, name, RulesetError)
    if isinstance(section, MatchSettings):
        try:
            return replace(section, length=str(Length.parse(section.length)))
        except NotationError as error:
            raise RulesetError("error/at", place="match.length", cause=error) from None
    return section


def _readings(table: dict[str, Any]) -> Readings:
    refuse_unknown(table, SWITCHES, "readings", RulesetError)
    for name, value in table.items():
        if value not in SWITCHES[name]:
            word, choices = str(value), SWITCHES[name]
            place, guess = f"readings.{name}", nearest(word, choices)
            raise RulesetError("value/choice", place=place, word=word, limit=choices, guess=guess)
    return Readings(**table)


def _decks(given: Any) -> Decks:
    """A listed deck replaces the default one of that name, whole."""
    if not isinstance(given, Mapping):
        raise RulesetError("value/table", place="decks", word=str(given))
    decks = dict(DECKS)
    for key, cards in _plain(given).items():
        name, place = str(key).lower(), f"decks.{key}"
        if not isinstance(cards, list):
            raise RulesetError("value/list", place=place, word=str(cards))
        if len(cards) > MAX_CARD_KINDS:
            raise RulesetError("value/many", place=place, limit=MAX_CARD_KINDS)
        if name not in decks or cards != _plain(decks[name]):
            decks[name] = tuple(_card(c, f"{place}[{n}]") for n, c in enumerate(cards, 1))
    return tuple(decks.items())


def _card(table: Any, place: str) -> CardSettings:
    card = validated(CardSettings, _tidy(table), place, RulesetError)
    name = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", card.name)))
    if not name:
        raise RulesetError("ruleset/name", place=place, word=card.name)
    if card.effect in _NEEDS_AMOUNT and not card.amount:
        raise RulesetError("value/missing", place=f"{place}.amount")
    return replace(card, name=name)


def _check_pitch(ruleset: Ruleset) -> None:
    pitch = ruleset.pitch
    room = {
        "goal_width": pitch.files - 2,
        "flank": pitch.files // 2 - 1,
        "goal_zone": pitch.ranks // 2 - 1,
    }
    for key, most in room.items():
        if getattr(pitch, key) > most:
            raise RulesetError("ruleset/room", place=f"pitch.{key}", limit=most)
    # Six squares a footballer leave room to line up, and to step aside at any restart.
    most = pitch.files * pitch.ranks // 6
    if len(ruleset.squad.starters) > most:
        raise RulesetError("ruleset/room", place="squad.starters", limit=most)


def _check_squad(squad: SquadSettings) -> None:
    for key in ("starters", "bench", "liberos"):
        place = f"squad.{key}"
        try:
            roles = [Mark.parse(mark).role for mark in getattr(squad, key)]
        except NotationError as error:
            raise RulesetError("error/at", place=place, cause=error) from None
        if any((role == LIBERO) != (key == "liberos") for role in roles):
            raise RulesetError("ruleset/liberos", place=place)
        if key == "starters" and roles.count(KEEPER) != 1:
            raise RulesetError("ruleset/keeper", place=place)


def _check_decks(decks: Decks) -> None:
    if len(decks) > MAX_DECKS:
        raise RulesetError("value/many", place="decks", limit=MAX_DECKS)
    names = [name for name, _ in decks]
    for deck, cards in decks:
        place = f"decks.{deck}"
        if not re.fullmatch(r"[a-z0-9]{1,20}", deck):
            raise RulesetError("ruleset/name", place=place, word=deck)
        size = sum(card.copies for card in cards)
        least = 10 if deck == BASE else 2  # two opening hands
        if (cards or deck == BASE) and not least <= size <= MAX_DECK_SIZE:
            raise RulesetError("ruleset/deck", place=place, n=size, least=least, most=MAX_DECK_SIZE)
        for card in cards:
            if fold(card.name) in names:
                raise RulesetError("ruleset/twice", place=place, word=card.name)
            if deck == BASE and card.effect is Effect.RICONTRASTA:
                raise RulesetError("ruleset/late-base", place=place, word=card.name)
            names.append(fold(card.name))
