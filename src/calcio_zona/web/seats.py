"""Who is looking: the referee, a coach or an onlooker, and the secret key of each."""

import hmac
from enum import StrEnum
from http import HTTPStatus
from typing import NamedTuple

from calcio_zona.model.errors import CalcioError, FileError, NotationError, RulesNeeded
from calcio_zona.model.sides import Side
from calcio_zona.setup.first_state import read_side
from calcio_zona.storage.records import Setup
from calcio_zona.text.voice import Voice
from calcio_zona.web.errors import RequestError, forbidden


class Seat(StrEnum):
    REFEREE = "referee"
    HOME = "home"
    AWAY = "away"
    ONLOOKER = "onlooker"

    @property
    def side(self) -> Side | None:
        """Whose cards this seat sees. The referee's page lies on the table, so it shows none."""
        return Side.of(self.value) if self in (Seat.HOME, Seat.AWAY) else None


class Keys(NamedTuple):
    """A key for each seat. With no secret there are none, and everyone is the referee."""

    secret: str | None = None

    def key(self, seat: Seat) -> str | None:
        if self.secret is None:
            return None
        return hmac.new(self.secret.encode(), seat.encode(), "sha256").hexdigest()[:32]

    def holder(self, key: str) -> Seat:
        for seat in Seat:
            if (own := self.key(seat)) is None or hmac.compare_digest(own.encode(), key.encode()):
                return seat
        raise RequestError(HTTPStatus.UNAUTHORIZED, "web/key")

    def link(self, address: str, seat: Seat) -> str:
        key = self.key(seat)
        return address if key is None else f"{address}?key={key}"


def told(error: CalcioError, role: Seat, voice: Voice) -> str:
    """What is wrong with a record may name a card or a path, so only the referee hears it."""
    if isinstance(error, FileError | RulesNeeded) and role is not Seat.REFEREE:
        return voice("web/unreadable")
    if isinstance(error, RulesNeeded):
        return f"{voice.error(error)} {voice('web/needs-rules', sources=error.facts['sources'])}"
    # The page shows one entry at a time, so its number would only puzzle.
    typed = isinstance(error, NotationError) and error.key == "error/entry"
    return voice.error(error.facts["cause"] if typed else error)


def seat_label(seat: Seat, voice: Voice) -> str:
    name = "" if seat.side is None or not voice.names[seat.side] else voice.label(seat.side)
    return f"{voice(f'seat/{seat}')} ({name})" if name else voice(f"seat/{seat}")


def bot_side(setup: Setup) -> Side | None:
    return read_side(setup.bot_side) if setup.bot else None


def open_seats(role: Seat, setup: Setup) -> list[Seat]:
    """Where the holder of a key may sit in a match, his usual seat first. Never in a bot's."""
    bot = bot_side(setup)
    seats = [seat for seat in Seat if bot is None or seat.side is not bot]
    if role is Seat.REFEREE:
        return sorted(seats, key=lambda seat: bot is not None and seat.side is None)
    return [seat for seat in seats if seat in (role, Seat.ONLOOKER)]


def seat_for(role: Seat, wanted: Seat | None, setup: Setup) -> Seat:
    seats = open_seats(role, setup)
    if wanted is not None and wanted not in seats:
        raise forbidden("web/seat")
    return wanted or seats[0]
