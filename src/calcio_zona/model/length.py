"""How long a match lasts."""

import re
from typing import Final, NamedTuple

from calcio_zona.model.errors import NotationError
from calcio_zona.sentences import notation_text

_NUMBER: Final = "([1-9][0-9]{0,2})"
_GOALS: Final = "(?:g|goals?|gol|ret[ei])"
_MINUTES: Final = "(?:'|\u2019|m|mins?|minut[eio]s?)"
_IN_ALL: Final = "(?: in all| in tutto| totali)?"
_FIRST_TO: Final = "(?:first to|(?:il )?primo (?:a|ad|che arriva a)|chi arriva (?:per )?primo a)"
_HALVES: Final = "(?:(?:2|two|due) (?:halves|tempi)(?: of| di| da)? |2 ?[x\u00d7] ?)"
# Each way to say a limit, with the field that its number goes in.
_LIMITS: Final = (
    ("goals", f"{_NUMBER} ?{_GOALS}{_IN_ALL}"),
    ("first_to", f"{_FIRST_TO} {_NUMBER}(?: ?{_GOALS})?"),
    ("minutes", f"{_NUMBER} ?{_MINUTES}"),
    ("half", f"{_HALVES}{_NUMBER}(?: ?{_MINUTES})?"),
    ("turns", f"{_NUMBER} ?turn[sio]?{_IN_ALL}"),
    ("half_turns", f"{_HALVES}{_NUMBER} ?turn[sio]?(?: each| ciascuno)?"),
)
_NO_LIMIT: Final = ("no limit", "senza limite", "senza limiti")
_SHORTEST_TIMED: Final = 45


class Length(NamedTuple):
    """The limits of a match, which ends at the first that is reached. 0 is no such limit."""

    goals: int = 0  # of both sides together
    minutes: int = 0  # of the whole match
    first_to: int = 0  # goals of one side
    turns: int = 0  # of both sides together
    in_halves: bool = False

    @classmethod
    def parse(cls, text: str | int) -> "Length":
        """Read "6 goals", "2 halves of 30 minutes" or "first to 3 or 45 turns", or their Italian.

        A bare number is minutes from 45 up, and goals below that.
        """
        typed = " ".join(re.sub(r"(?<=\w)-|,", " ", str(text).lower()).split())
        if re.fullmatch(_NUMBER, typed):
            number = int(typed)
            return cls(minutes=number) if number >= _SHORTEST_TIMED else cls(goals=number)
        if typed in _NO_LIMIT:
            return cls()
        parts = re.split(" (?:or|o|oppure) ", typed)
        limits = {
            name: int(found[1])
            for part in parts
            for name, pattern in _LIMITS
            if (found := re.fullmatch(pattern, part))
        }
        if half := limits.pop("half", 0):
            limits["minutes"] = 2 * half
        if turns := limits.pop("half_turns", 0):
            limits["turns"] = 2 * turns
        # One could not be read, or two are of one kind, or the halves are measured in two ways.
        if len(limits) != len(parts) or (turns and "minutes" in limits):
            raise NotationError(notation_text.LENGTH, word=str(text))
        return cls(**limits, in_halves=bool(half or turns))

    @property
    def half_turns(self) -> int:
        """The turns in each half, or 0 if the halves are not measured in turns."""
        return self.turns // 2 if self.in_halves and not self.minutes else 0

    @property
    def limits(self) -> list[tuple[str, int]]:
        """The match's limits, as kinds and numbers. "half" gives the minutes of one half."""
        time = ("half", self.minutes // 2) if self.in_halves else ("minutes", self.minutes)
        turns = ("half-turns", self.half_turns) if self.half_turns else ("turns", self.turns)
        every = ("first-to", self.first_to), ("goals", self.goals), time, turns
        return [(kind, number) for kind, number in every if number]

    def ends_at(self, score: tuple[int, int]) -> bool:
        return 0 < self.goals <= sum(score) or 0 < self.first_to <= max(score)

    def __str__(self) -> str:
        special = {
            "first-to": "first to {}",
            "half": "2 halves of {} minutes",
            "half-turns": "2 halves of {} turns",
        }
        said = (special.get(kind, f"{{}} {kind}").format(n) for kind, n in self.limits)
        return " or ".join(said) or _NO_LIMIT[0]


# The lengths that the rule match.length lists.
LENGTHS: Final = (
    *(Length(goals=goals) for goals in (4, 6, 8, 10)),
    *(Length(minutes=minutes) for minutes in (45, 60, 90)),
)
