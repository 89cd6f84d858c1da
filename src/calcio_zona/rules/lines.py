"""The ways that a ball can fly: straight lines, the curl and the cross."""

from functools import lru_cache
from typing import Final

from calcio_zona.model.pitch import Pitch
from calcio_zona.model.squares import FILES, STRIDE, Square, offset

Path = tuple[Square, ...]
"""The squares that a ball or a footballer enters, the last included."""

CROSS_BEND: Final = 2
_DIRECTIONS: Final = tuple((x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y)
_RANKS: Final = range(62)  # the longest pitch, with its goals


def distance(source: Square, target: Square) -> int:
    """turn.points: each square that the ball flies costs one, diagonals too."""
    files, ranks = offset(source, target)
    return max(abs(files), abs(ranks))


@lru_cache(maxsize=1 << 14)
def straight(source: Square, target: Square) -> Path | None:
    """ball.line: the way along a file, a rank or a diagonal, if there is one."""
    files, ranks = offset(source, target)
    if source == target or (files and ranks and abs(files) != abs(ranks)):
        return None
    step = _sign(files) + _sign(ranks) * STRIDE
    return tuple(map(Square, range(source + step, target + step, step)))


def curled(source: Square, target: Square) -> list[Path]:
    """card.curl-shape: every way that steps once onto the next parallel line."""
    files, ranks = offset(source, target)
    diagonal = _sign(files) + _sign(ranks) * STRIDE
    along = _sign(files) if abs(files) > abs(ranks) else _sign(ranks) * STRIDE
    steps, diagonals = max(abs(files), abs(ranks)), min(abs(files), abs(ranks))
    if diagonals in (0, steps):
        return []
    if diagonals == 1:
        usual, odd = along, diagonal
    elif diagonals == steps - 1:
        usual, odd = diagonal, along
    else:
        return []
    return [
        tuple(Square(source + n * usual + (odd - usual) * (n > bend)) for n in range(1, steps + 1))
        for bend in range(steps)
    ]


def cross(pitch: Pitch, corner: Square) -> Path:
    """corner.cross: two squares diagonally, then parallel to the goal line, to the far side."""
    across = 1 if corner.file == 0 else -1
    infield = STRIDE if corner.rank == 1 else -STRIDE
    return tuple(
        Square(corner + n * across + min(n, CROSS_BEND) * infield) for n in range(1, pitch.files)
    )


def blocker(path: Path, opponents: int) -> Square | None:
    """ball.blocked: the first opponent that the ball would have to go past."""
    for square in path[:-1]:
        if opponents >> square & 1:
            return square
    return None


@lru_cache(maxsize=1 << 14)
def star(source: int, length: int) -> int:
    """The mask of squares in a straight line from `source`, up to that far."""
    return sum(_ray(source, x, y, length) for x, y in _DIRECTIONS)


@lru_cache(maxsize=1 << 14)
def shadow(source: int, opponent: int) -> int:
    """The mask of squares behind an opponent who is in a straight line from `source`."""
    files, ranks = offset(Square(source), Square(opponent))
    return _ray(opponent, _sign(files), _sign(ranks), len(_RANKS))


def _ray(source: int, x: int, y: int, length: int) -> int:
    rank, file = divmod(source, STRIDE)
    mask = 0
    for _ in range(length):
        file, rank = file + x, rank + y
        if not 0 <= file < len(FILES) or rank not in _RANKS:
            break
        mask |= 1 << rank * STRIDE + file
    return mask


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
