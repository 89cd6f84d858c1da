"""A tournament's table, from its matches."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from calcio_zona.model.plain_text import fold, harmless
from calcio_zona.model.sides import SIDES
from calcio_zona.referee.match import Match
from calcio_zona.rules.base.ending import FOR_A_DRAW, FOR_A_WIN

COLUMNS: Final = (
    *("place", "team", "played", "won", "drawn", "lost"),
    *("goals_for", "goals_against", "goal_difference", "points"),
)


@dataclass
class Row:
    team: str
    place: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against

    @property
    def points(self) -> int:
        return FOR_A_WIN * self.won + FOR_A_DRAW * self.drawn

    @property
    def merit(self) -> tuple[int, int, int]:
        """Points, and then our own tie-breaks."""
        return self.points, self.goal_difference, self.goals_for

    def to_dict(self) -> dict[str, int | str]:
        return {column: getattr(self, column) for column in COLUMNS}


def why_not_counted(match: Match) -> str | None:
    """None if it counts; else "unfinished", or "unnamed" if names do not tell its sides apart."""
    if match.result is None:
        return "unfinished"
    home, away = map(_key, match.voice.names)
    return None if home and away and home != away else "unnamed"


def standings(matches: Iterable[Match]) -> list[Row]:
    """The table of the matches that count, best first. Teams that nothing parts share a place."""
    rows: dict[str, Row] = {}
    for match in matches:
        if (result := match.result) is None or why_not_counted(match):
            continue
        for side in SIDES:
            name = match.voice.label(side)
            row = rows.setdefault(_key(name), Row(name))
            row.won += result.winner is side
            row.drawn += result.winner is None
            row.lost += result.winner is side.other
            row.goals_for += result.score[side]
            row.goals_against += result.score[side.other]
    table = sorted((rows[key] for key in sorted(rows)), key=lambda row: row.merit, reverse=True)
    places: dict[tuple[int, int, int], int] = {}
    for place, row in enumerate(table, 1):
        row.place = places.setdefault(row.merit, place)
    return table


def _key(name: str) -> str:
    """A name is the same team's in any letter case, with or without its accents."""
    return fold(harmless(name))
