"""How long a match lasts."""

import re
from typing import Final, NamedTuple

from calcio_zona.model.errors import NotationError

_LENGTH: Final = re.compile(
    r"([1-9][0-9]{0,2})[\s-]*(?:(g|goals?|gol|reti)|('|m|min|mins|minut[eio]s?))?"
)


class Length(NamedTuple):
    """A number of goals in all, or of minutes; the other is 0."""

    goals: int = 0
    minutes: int = 0

    @classmethod
    def parse(cls, text: str | int) -> "Length":
        """Read "6 goals" or "45 minutes". A bare number is minutes from 45 up."""
        length = _LENGTH.fullmatch(str(text).strip().lower())
        if length is None:
            raise NotationError("notation/length", word=str(text))
        number = int(length[1])
        timed = length[3] or (not length[2] and number >= 45)
        return cls(minutes=number) if timed else cls(goals=number)

    def __str__(self) -> str:
        return f"{self.goals} goals" if self.goals else f"{self.minutes} minutes"


# match.length
LENGTHS: Final = (
    *(Length(goals=goals) for goals in (4, 6, 8, 10)),
    *(Length(minutes=minutes) for minutes in (45, 60, 90)),
)
