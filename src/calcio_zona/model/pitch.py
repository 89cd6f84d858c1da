"""The pitch's geometry, as masks of squares."""

from functools import lru_cache
from typing import Final

from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.settings import PitchSettings
from calcio_zona.model.sides import HOME, OTHER, SIDES, Side
from calcio_zona.model.squares import Square, block

# zone.roles, zone.libero
ZONE_OF: Final = {
    "P": "own-goal",
    "D": "own-goal",
    "T": "flank",
    "C": "midfield",
    "A": "other-goal",
    "L": "own-half",
}


class Pitch:
    """Pairs are (home's, away's). Home defends rank 1."""

    def __init__(self, size: PitchSettings) -> None:
        self.files, self.ranks = files, ranks = size.files, size.ranks
        across, half, middle = range(files), ranks // 2, files // 2

        # pitch.size
        self.field = block(across, range(1, ranks + 1))
        self.halves = block(across, range(1, half + 1)), block(across, range(half + 1, ranks + 1))

        # pitch.goal
        self.goal_files = range(middle - size.goal_width // 2, middle + size.goal_width // 2)
        self.goal_ranks = (0, ranks + 1)
        self.goals = tuple(block(self.goal_files, range(r, r + 1)) for r in self.goal_ranks)
        self.squares = self.field | self.goals[0] | self.goals[1]

        # kickoff.squares
        self.circle = block(range(middle - 2, middle + 2), range(half, half + 2)) | block(
            range(middle - 1, middle + 1), range(half - 1, half + 3)
        )

        # zone.sizes
        inner = range(size.flank, files - size.flank)
        depth = size.goal_zone
        self.flanks = self.field & ~block(inner, range(1, ranks + 1))
        self.midfield = block(inner, range(depth + 1, ranks - depth + 1))
        self.goal_zones = (
            block(inner, range(1, depth + 1)) | self.goals[0],
            block(inner, range(ranks - depth + 1, ranks + 1)) | self.goals[1],
        )
        self.zones = tuple(self._zones(side) for side in SIDES)

    def _zones(self, side: Side) -> dict[str, int]:
        masks = {
            "flank": self.flanks,
            "midfield": self.midfield,
            "own-goal": self.goal_zones[side],
            "other-goal": self.goal_zones[OTHER[side]],
            "own-half": self.halves[side],
        }
        return {role: masks[zone] for role, zone in ZONE_OF.items()}

    def has(self, square: Square) -> bool:
        """Whether the square exists, on the pitch or in a goal."""
        return bool(self.squares >> square & 1)

    def standing_room(self, side: Side, role: str) -> int:
        """pitch.goal: where such a footballer may stand."""
        return self.field | self.goals[side] if role == KEEPER else self.field

    def in_zone(self, side: Side, role: str, square: Square) -> bool:
        return bool(self.zones[side][role] >> square & 1)

    def turned(self, square: Square) -> Square:
        """The same square with the pitch turned round."""
        return Square.at(self.files - 1 - square.file, self.ranks + 1 - square.rank)

    def seen_from(self, side: Side, file: int, rank: int) -> Square:
        """The square that is to `side` what (file, rank) is to home."""
        square = Square.at(file, rank)
        return square if side is HOME else self.turned(square)

    def keeper_square(self, side: Side) -> Square:
        return self.seen_from(side, self.files // 2 - 1, 0)

    def kick_off_squares(self, side: Side) -> tuple[Square, Square]:
        """Where the two kickers stand; the ball is on the first."""
        middle, half = self.files // 2, self.ranks // 2
        return self.seen_from(side, middle - 1, half), self.seen_from(side, middle, half)

    def half_of(self, square: Square) -> Side:
        return SIDES[square.rank > self.ranks // 2]

    def distances(self, square: Square) -> tuple[int, int]:
        """From the nearer touchline and the nearer goal line. On the line, or in goal, is 1."""
        to_goal_line = min(square.rank, self.ranks + 1 - square.rank)
        return min(square.file + 1, self.files - square.file), max(to_goal_line, 1)

    def nearer_touchline(self, square: Square) -> int:
        return 0 if square.file < self.files // 2 else self.files - 1

    def end_rank(self, side: Side) -> int:
        """The rank along that side's own goal line."""
        return 1 if side is HOME else self.ranks


pitch_of = lru_cache(maxsize=32)(Pitch)
