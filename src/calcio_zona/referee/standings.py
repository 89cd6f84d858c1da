"""A tournament's table, from its matches."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final, NamedTuple

from rapidfuzz.distance import OSA

from calcio_zona.model.plain_text import fold, harmless
from calcio_zona.model.sides import SIDES
from calcio_zona.model.state import Result
from calcio_zona.referee.match import Match
from calcio_zona.rules.base.ending import FOR_A_DRAW, FOR_A_WIN

COLUMNS: Final = (
    "place",
    "team",
    "played",
    "won",
    "drawn",
    "lost",
    "goals_for",
    "goals_against",
    "goal_difference",
    "points",
)
_APOSTROPHES = "\u2018\u2019\u02bc\u2032\u00b4`"
_QUOTES = "\u201c\u201d\u00ab\u00bb"
_AS_TYPED: Final = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "'")
    | dict.fromkeys(_QUOTES, '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014", "-")
)
_SHORTEST_TYPO: Final = 4  # among shorter names, one letter makes another name


class Played(NamedTuple):
    """What a table needs of a finished match."""

    names: tuple[str, str]
    result: Result

    @property
    def teams(self) -> frozenset[str]:
        return frozenset(map(name_key, self.names))


@dataclass
class TeamRow:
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

    def to_dict(self) -> dict[str, int | str]:
        return {column: getattr(self, column) for column in COLUMNS}


def why_not_counted(match: Match) -> str | None:
    """None if it counts; else "unfinished", or "unnamed" if names do not tell its sides apart."""
    if match.result is None:
        return "unfinished"
    home, away = map(name_key, match.voice.names)
    return None if home and away and home != away else "unnamed"


def standings(matches: Sequence[Played], *, head_to_head: bool = False) -> list[TeamRow]:
    """The table, best first. Teams that are equal on every tie-break share a place.

    Goal difference breaks a tie, and then goals scored. With `head_to_head`, the points and then
    the goal difference of the matches among the tied teams come before those.
    """
    rows = _tallied(matches)
    points = {key: row.points for key, row in rows.items()}
    between_equals = (match for match in matches if len({points[key] for key in match.teams}) == 1)
    direct = _tallied(between_equals) if head_to_head else {}

    def merit(key: str) -> tuple[int, ...]:
        row = rows[key]
        among = direct.get(key, TeamRow(key))
        return row.points, among.points, among.goal_difference, row.goal_difference, row.goals_for

    order = sorted(sorted(rows), key=merit, reverse=True)
    places: dict[tuple[int, ...], int] = {}
    for place, key in enumerate(order, 1):
        rows[key].place = places.setdefault(merit(key), place)
    return [rows[key] for key in order]


def _tallied(matches: Iterable[Played]) -> dict[str, TeamRow]:
    """Each team's row, by the `name_key` of its name."""
    rows: dict[str, TeamRow] = {}
    for names, result in matches:
        for side in SIDES:
            row = rows.setdefault(name_key(names[side]), TeamRow(names[side]))
            if result.winner is None:
                row.drawn += 1
            elif result.winner is side:
                row.won += 1
            else:
                row.lost += 1
            row.goals_for += result.score[side]
            row.goals_against += result.score[side.other]
    return rows


def name_key(name: str) -> str:
    """A team's name for comparing: without case, accents or typographic punctuation."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return fold(harmless(visible).translate(_AS_TYPED))


def near_names(rows: Sequence[TeamRow], matches: Iterable[Played]) -> Iterator[tuple[str, str]]:
    """Pairs of names that may be one team's. Two that have played each other are not."""
    met = {match.teams for match in matches}
    keys = {name_key(row.team): row.team for row in rows}
    words = {key: re.findall(r"[^\W\d_]+|\d+", key) for key in keys}
    for one, other in combinations(keys, 2):
        if _look_alike(words[one], words[other]) and {one, other} not in met:
            yield keys[one], keys[other]


def _look_alike(one: list[str], other: list[str]) -> bool:
    """Whether two names, given as their words, differ by one typing slip at most."""
    ours = "".join(one)
    theirs = "".join(other)
    if ours == theirs:
        return bool(ours)
    if min(len(ours), len(theirs)) < _SHORTEST_TYPO or OSA.distance(ours, theirs) > 1:
        return False
    # A number or a lone letter, as in Rossi 2 or Rossi B, is there to tell teams apart.
    return not any(len(word) == 1 or word.isdigit() for word in {*one} ^ {*other})
