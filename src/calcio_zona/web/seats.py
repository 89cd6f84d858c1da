"""Who is looking: the referee, a coach or an onlooker."""

from enum import StrEnum
from functools import cache
from typing import Final

from calcio_zona.bots import BUILT_IN, load_bot
from calcio_zona.bots.turns import seeded_decision
from calcio_zona.model.actions import Action
from calcio_zona.model.errors import (
    CalcioError,
    FileError,
    ImpossiblePosition,
    NotationError,
    RulesNeeded,
)
from calcio_zona.model.sides import Side
from calcio_zona.referee.coach import Coach, bot_side
from calcio_zona.referee.match import Match
from calcio_zona.referee.standings import name_key
from calcio_zona.sentences import error_text, web_text
from calcio_zona.storage.records import Setup
from calcio_zona.text.voice import Voice
from calcio_zona.web.errors import forbidden

_SKETCHED: Final = ("restart", "sign", "ball")


class Seat(StrEnum):
    REFEREE = "referee"
    HOME = "home"
    AWAY = "away"
    ONLOOKER = "onlooker"

    @property
    def side(self) -> Side | None:
        """Whose cards this seat sees. The referee's page lies on the table, so it shows none."""
        return Side(self) if self in (Seat.HOME, Seat.AWAY) else None


def told(error: CalcioError, role: Seat, voice: Voice, *, served: bool) -> str:
    """What is wrong with a record may name a card or a path, so only the referee hears it."""
    if isinstance(error, FileError | RulesNeeded) and role is not Seat.REFEREE:
        return voice(web_text.UNREADABLE)
    if isinstance(error, RulesNeeded):
        way = web_text.NEEDS_RULES if served else web_text.NEEDS_PYTHON
        return f"{voice.error(error)} {voice(way, **error.facts)}"
    # The page shows one entry at a time, and no position file: a number or a key would only puzzle.
    typed = isinstance(error, NotationError) and error.sentence is error_text.ENTRY
    sketched = isinstance(error, ImpossiblePosition) and error.facts.get("place") in _SKETCHED
    return voice.error(error.facts.get("cause", error) if typed or sketched else error)


def seat_label(seat: Seat, voice: Voice) -> str:
    label = voice(web_text.SEATS[seat])
    return f"{label} ({voice.label(seat.side)})" if seat.side and voice.names[seat.side] else label


def need_two_names(home_name: str, away_name: str, lang: str) -> None:
    """Refuse names by which nobody could tell the sides apart. An empty one is Home or Away."""
    home, away = map(Voice(lang, (home_name, away_name)).label, Side)
    if name_key(home) == name_key(away):
        raise NotationError(error_text.USAGE_SAME_NAMES, word=away)


def open_seats(role: Seat, setup: Setup) -> list[Seat]:
    """Where the holder of a key may sit in a match, his usual seat first. Never in a bot's."""
    bot = bot_side(setup)
    seats = [seat for seat in Seat if bot is None or seat.side is not bot]
    if role is Seat.REFEREE:
        return sorted(seats, key=lambda seat: bot is not None and seat.side is None)
    return [seat for seat in seats if seat in (role, Seat.ONLOOKER)]


class RecordedBot:
    """Decides as the bot that a record names. It is kept, since a bot may plan ahead."""

    def __init__(self) -> None:
        self._load = cache(load_bot)

    def __call__(self, match: Match) -> Action:
        # A file must not be able to choose code to run.
        if match.setup.bot not in BUILT_IN:
            raise forbidden(web_text.OUTSIDE_BOT, word=match.setup.bot)
        return seeded_decision(self._load(match.setup.bot), match)


def coach_in(match: Match, side: Side, bot: RecordedBot | None = None) -> Coach:
    return Coach(match, side, (bot or RecordedBot()) if match.setup.bot else None)
