"""Making a pitch: from its measurements, or from a map drawn as text."""

from functools import lru_cache
from typing import Final, NamedTuple

from calcio_zona.model.errors import RulesetError
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.squares import Square, Squares
from calcio_zona.sentences import box_text, ruleset_text

FILE_LIMITS: Final = range(6, 27)
RANK_LIMITS: Final = range(8, 61)
GOAL, FLANK, MIDFIELD, AREA, CIRCLE, NO_ZONE = MAP_SIGNS = "#-.:o,"


class Dimensions(NamedTuple):
    """The `[pitch]` of a ruleset."""

    files: int
    ranks: int
    goal_width: int
    goal: str
    flank: int
    goal_zone: int
    area_width: int
    map: str


@lru_cache(maxsize=64)
def pitch_of(size: Dimensions) -> Pitch:
    if size.map:
        return _from_map(size.map)
    files = size.files
    ranks = size.ranks
    depth = size.goal_zone
    room = {"goal_width": files - 2, "flank": (files - 1) // 2, "goal_zone": (ranks - 1) // 2}
    for key, most in (room | {"area_width": files}).items():
        if getattr(size, key) > most:
            raise RulesetError(ruleset_text.ROOM, place=f"pitch.{key}", limit=most)
    if (files - size.goal_width) % 2:
        raise RulesetError(ruleset_text.OFF_CENTRE, files=files, width=size.goal_width)
    width = size.area_width or files - 2 * size.flank
    if (files - width) % 2:
        raise RulesetError(box_text.AREA_OFF_CENTRE, files=files, width=width)
    post = (files - size.goal_width) // 2
    line = 1 if size.goal == "on-pitch" else 0
    whole = range(1, ranks + 1)
    inner = range(size.flank, files - size.flank)
    between = range(depth + 1, ranks - depth + 1)
    across = range((files - width) // 2, (files + width) // 2)
    areas = Squares.block(across, whole) - Squares.block(across, between)
    return Pitch(
        files,
        ranks,
        goal=Squares.block(range(post, files - post), range(line, line + 1)),
        flanks=Squares.block(range(files), whole) - Squares.block(inner, whole) - areas,
        midfield=Squares.block(inner, between),
        areas=areas,
        circle=_circle(files, ranks),
    )


def _circle(files: int, ranks: int) -> Squares:
    """Return the centre circle: the squares within a run of two from the centre."""
    return Squares.of(
        square
        for square in Squares.block(range(files), range(1, ranks + 1))
        if abs(2 * square.file + 1 - files) + abs(2 * square.rank - 1 - ranks) <= 4
    )


def _from_map(text: str) -> Pitch:
    """Read a map, which has a line for each file from a, with home's goal on the left."""
    rows = [row for line in text.lower().splitlines() if (row := "".join(line.split()))]
    ranks = min(map(len, rows), default=0)
    if len(rows) not in FILE_LIMITS or ranks not in RANK_LIMITS:
        raise RulesetError(ruleset_text.MAP_SIZE, files=len(rows), ranks=ranks)
    signs: dict[Square, str] = {}
    for file, row in enumerate(rows):
        for sign in row:
            if sign not in MAP_SIGNS:
                raise RulesetError(ruleset_text.MAP_SIGN, n=file + 1, word=sign, known=[*MAP_SIGNS])
        # A line is longer than the rest only by goals that lie behind the goal lines.
        behind = len(row) == ranks + 2 and row[0] == row[-1] == GOAL
        if len(row) != ranks and not behind:
            raise RulesetError(ruleset_text.MAP_LINE, n=file + 1, length=len(row), ranks=ranks)
        signs |= {Square.at(file, rank): sign for rank, sign in enumerate(row, 0 if behind else 1)}

    def marked(wanted: str) -> Squares:
        return Squares.of(square for square, sign in signs.items() if sign in wanted)

    files = len(rows)
    goals = marked(GOAL)
    posts = [square for square in goals if square.rank <= 1]
    if not posts:
        raise RulesetError(ruleset_text.MAP_GOALS)
    line = posts[0].rank
    post = posts[0].file
    goal = Squares.block(range(post, files - post), range(line, line + 1))
    if not post or not goal:
        raise RulesetError(ruleset_text.MAP_GOALS)
    circle = marked(CIRCLE) or _circle(files, ranks)
    pitch = Pitch(
        files, ranks, goal, marked(FLANK), marked(MIDFIELD + CIRCLE), marked(AREA), circle
    )
    if pitch.both_goals != goals:
        raise RulesetError(ruleset_text.MAP_GOALS)
    if any(len(circle & half) < 2 for half in pitch.halves):
        raise RulesetError(ruleset_text.MAP_CIRCLE)
    return pitch


def as_map(pitch: Pitch) -> str:
    """The map that makes this pitch."""
    sets = {
        GOAL: pitch.both_goals,
        CIRCLE: pitch.circle,
        FLANK: pitch.flanks,
        MIDFIELD: pitch.midfield,
        AREA: pitch.goal_zones[0] | pitch.goal_zones[1],
        NO_ZONE: pitch.squares,
    }

    def sign(square: Square) -> str:
        return next((sign for sign, squares in sets.items() if square in squares), " ")

    rows = (
        "".join(sign(Square.at(file, rank)) for rank in pitch.all_ranks).rstrip()
        for file in range(pitch.files)
    )
    return "".join(f"{row}\n" for row in rows)
