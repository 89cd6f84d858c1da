"""The pitch's shape and zones. Rules, bots and pictures take all their geometry from here."""

from functools import cache, lru_cache
from typing import Final

from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.lines import sign_of, spread, star, walk
from calcio_zona.model.sides import AWAY, HOME, SIDES, Pair, Side
from calcio_zona.model.squares import Square, Squares

FLANK: Final = "flank"
MIDFIELD: Final = "midfield"
OWN_GOAL: Final = "own-goal"
OTHER_GOAL: Final = "other-goal"
OWN_HALF: Final = "own-half"
ZONES: Final = (FLANK, MIDFIELD, OWN_GOAL, OTHER_GOAL, OWN_HALF)


class Pitch:
    """The board's shape and zones, as found in `state.pitch`. Home defends rank 1.

    Attributes:
        files: The number of columns.
        ranks: The number of rows, not counting goals that lie behind the lines.
        grass: The whole rectangle of files and ranks.
        field: The squares where any footballer may stand.
        squares: Every square, including the goals.
        goals: Each side's own goal.
        both_goals: The squares of the two goals together.
        goal_mouths: For each side, the squares from which a ball enters its goal.
        halves: Each side's own half.
        circle: The centre circle.
        zones: For each side, the squares of "flank", "midfield", "own-goal", "other-goal" (the
            penalty areas) and "own-half".

    Examples:
        >>> pitch = new_game().pitch
        >>> "g9" in pitch.halves["home"], pitch.advance("away", "g22")
        (True, 1)
    """

    def __init__(
        self,
        files: int,
        ranks: int,
        goal: Squares,
        flanks: Squares,
        midfield: Squares,
        areas: Squares,
        circle: Squares,
    ) -> None:
        """`goal` is home's, and `areas` both penalty areas."""
        self.files = files
        self.ranks = ranks
        self.grass = Squares.block(range(files), range(1, ranks + 1))
        self.goals = Pair((goal, Squares.of(map(self.turned, goal))))
        self.both_goals = self.goals[HOME] | self.goals[AWAY]
        self.field = self.grass - self.both_goals
        self.squares = self.grass | self.both_goals
        posts = sorted(goal)
        self.goal_files = range(posts[0].file, posts[-1].file + 1)
        self.goal_ranks = posts[0].rank, ranks + 1 - posts[0].rank
        self.all_ranks = range(self.goal_ranks[HOME], self.goal_ranks[AWAY] + 1)
        # With an odd number of ranks, the middle one is in neither half.
        half = Squares.block(range(files), range(1, ranks // 2 + 1)) & self.field
        self.halves = Pair((half, Squares.of(map(self.turned, half))))
        self.flanks = flanks & self.field
        self.midfield = midfield & self.field
        self.circle = circle
        self.goal_zones: Pair[Squares] = Pair(
            areas & self.halves[side] | self.goals[side] for side in SIDES
        )
        self.zones: Pair[dict[str, Squares]] = Pair(
            {
                FLANK: self.flanks,
                MIDFIELD: self.midfield,
                OWN_GOAL: self.goal_zones[side],
                OTHER_GOAL: self.goal_zones[side.other],
                OWN_HALF: self.halves[side],
            }
            for side in SIDES
        )
        self.goal_mouths: Pair[Squares] = Pair(
            Squares.of(near for post in self.goals[side] for near in self.around(post)) & self.field
            for side in SIDES
        )
        self._keepers_room = tuple(self.field | self.goals[side] for side in SIDES)

    def has(self, square: Square | str) -> bool:
        """Whether the square exists, on the pitch or in a goal."""
        return square in self.squares

    def forward(self, side: Side | str) -> int:
        """Which way along the ranks that side attacks: 1 or -1."""
        return 1 if Side.of(side) is HOME else -1

    def advance(self, side: Side | str, square: Square | str) -> int:
        """How far up the pitch a square is for that side: 1 along its own goal line."""
        square = Square(square)
        return square.rank if self.forward(side) > 0 else self.ranks + 1 - square.rank

    def half_of(self, square: Square | str) -> Side:
        """Return the side whose goal is nearer to a square. A middle rank counts as away's."""
        return AWAY if Square(square).rank > self.ranks // 2 else HOME

    def standing_room(self, side: Side | str, role: str) -> Squares:
        """Return the squares where a footballer of that side and role may stand."""
        return self._keepers_room[Side.of(side)] if role == KEEPER else self.field

    def around(self, square: Square | str, length: int = 1) -> Squares:
        """Return the squares in a straight line from `square`, up to `length` away."""
        return self.squares & star(Square(square), length)

    def way(self, side: Side, role: str, taken: int, source: Square, target: Square) -> int | None:
        """Return the length of the shortest run that avoids the mask `taken`, or None."""
        room = self._keepers_room[side] if role == KEEPER else self.field
        return _way(room.real & ~taken, source, target)

    def reach(self, free: Squares, source: Square, length: int) -> Squares:
        """The `free` squares within a run of that length."""
        reached = source.bit
        for _ in range(length):
            reached |= spread(reached) & free.real
        return Squares(reached ^ source.bit)

    def turned(self, square: Square | str) -> Square:
        """The same square with the pitch turned round."""
        square = Square(square)
        return Square.at(self.files - 1 - square.file, self.ranks + 1 - square.rank)

    def seen_from(self, side: Side | str, file: int, rank: int) -> Square:
        """Return the square at `file` and `rank`, counted from that side's end of the pitch."""
        square = Square.at(file, rank)
        return square if self.forward(side) > 0 else self.turned(square)

    def keeper_square(self, side: Side | str) -> Square:
        """The middle of that side's goal."""
        middle = self.goal_files[(len(self.goal_files) - 1) // 2]
        return self.seen_from(side, middle, self.goal_ranks[HOME])

    @lru_cache(maxsize=64)  # noqa: B019 (pitches are shared, and few)
    def kick_off_squares(self, side: Side | str) -> tuple[Square, Square]:
        """Where the two kickers stand, nearest the centre; the ball is on the first."""

        side = Side.of(side)

        def from_centre(square: Square) -> tuple[int, int, int]:
            seen = square if side is HOME else self.turned(square)
            return -seen.rank, abs(2 * seen.file + 1 - self.files), seen.file

        first, second, *_ = sorted(self.circle & self.halves[side], key=from_centre)
        return first, second

    def distances(self, square: Square | str) -> tuple[int, int]:
        """Return how far a square is from the nearer touchline and the nearer goal line.

        A square along the line, or in a goal, is at distance 1.
        """
        square = Square(square)
        to_goal_line = min(square.rank, self.ranks + 1 - square.rank)
        return min(square.file + 1, self.files - square.file), max(to_goal_line, 1)

    def nearer_touchline(self, square: Square | str) -> int:
        """Return the file that runs along the touchline nearer to a square."""
        return 0 if Square(square).file < self.files // 2 else self.files - 1

    def end_rank(self, side: Side | str) -> int:
        """The rank along that side's own goal line."""
        return 1 if self.forward(side) > 0 else self.ranks


def _way(free: int, source: Square, target: Square) -> int | None:
    # Nearly every run can go with one bend, which is quicker to try than a search.
    across = target.file - source.file
    along = target.rank - source.rank
    back, one, other = _elbows(across, along)
    nearby = free >> source.number - back
    if nearby & one == one or nearby & other == other:
        return abs(across) + abs(along)
    reached = source.bit
    goal = target.bit
    length = 0
    while not reached & goal:
        wider = reached | spread(reached) & free
        if wider == reached:
            return None
        reached = wider
        length = length + 1
    return length


@cache
def _elbows(across: int, along: int) -> tuple[int, int, int]:
    """Return an offset, and masks of the two ways with one bend. The source is at that bit."""
    sideways = [(sign_of(across), 0)] * abs(across)
    forwards = [(0, sign_of(along))] * abs(along)
    source = Square.at(max(-across, 0), max(-along, 0))
    one = Squares.of(walk(source, sideways + forwards))
    other = Squares.of(walk(source, forwards + sideways))
    return source.number, one.real, other.real
