"""Distances and straight lines between squares."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Final

from calcio_zona.model.squares import FILES, STRIDE, Square, Squares, offset

Path = tuple[Square, ...]
"""The squares that a ball or a footballer enters, the last included."""

_DIRECTIONS: Final = tuple((x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y)
FURTHEST: Final = 62  # the longest pitch, with its goals


def distance(source: Square | str, target: Square | str) -> int:
    """Return how far a ball flies between two squares. A diagonal step counts as one.

    Examples:
        >>> distance("g9", "h12")
        3
    """
    if type(source) is not Square or type(target) is not Square:
        source = Square(source)
        target = Square(target)
    return max(abs(source.file - target.file), abs(source.rank - target.rank))


def walk(source: Square, strides: Iterable[tuple[int, int]]) -> Path:
    """Return the squares entered from `source` by steps that are given as (files, ranks)."""
    distances = accumulate(files + ranks * STRIDE for files, ranks in strides)
    return tuple(Square(source.number + far) for far in distances)


def steps(source: Square | str, target: Square | str) -> int:
    """Return the length of a run along files and ranks, with nobody in the way.

    Examples:
        >>> steps("g9", "h12")
        4
    """
    if type(source) is not Square or type(target) is not Square:
        source = Square(source)
        target = Square(target)
    return abs(source.file - target.file) + abs(source.rank - target.rank)


def spread(squares: int) -> int:
    """Return the mask of squares that are next to any of `squares`, along a file or a rank."""
    return squares << 1 | squares >> 1 | squares << STRIDE | squares >> STRIDE


@lru_cache(maxsize=16_384)
def straight(source: Square | str, target: Square | str) -> Path | None:
    """Return the squares after `source` on a file, rank or diagonal to `target`, or None.

    Examples:
        >>> straight("g9", "i11")
        (Square('h10'), Square('i11'))
    """
    source = Square(source)
    target = Square(target)
    files, ranks = offset(source, target)
    if source == target or (files and ranks and abs(files) != abs(ranks)):
        return None
    step = sign_of(files) + sign_of(ranks) * STRIDE
    return tuple(map(Square, range(source.number + step, target.number + step, step)))


@lru_cache(maxsize=16_384)
def star(source: Square, length: int) -> int:
    """The mask of squares in a straight line from `source`, up to that far."""
    return sum(_ray(source, x, y, length) for x, y in _DIRECTIONS)


@lru_cache(maxsize=16_384)
def box(source: Square, length: int) -> int:
    """The mask of squares within that `distance`."""
    files = range(max(source.file - length, 0), min(source.file + length + 1, len(FILES)))
    ranks = range(max(source.rank - length, 0), min(source.rank + length + 1, FURTHEST))
    return Squares.block(files, ranks).real


@lru_cache(maxsize=16_384)
def shadow(source: Square, opponent: Square) -> int:
    """The mask of squares behind an opponent who is in a straight line from `source`."""
    files, ranks = offset(source, opponent)
    return _ray(opponent, sign_of(files), sign_of(ranks), FURTHEST)


@lru_cache(maxsize=16_384)
def _ray(source: Square, x: int, y: int, length: int) -> int:
    file = source.file
    rank = source.rank
    mask = 0
    for _ in range(length):
        file = file + x
        rank = rank + y
        if not 0 <= file < len(FILES) or not 0 <= rank < FURTHEST:
            break
        mask |= 1 << rank * STRIDE + file
    return mask


def sign_of(number: int) -> int:
    return (number > 0) - (number < 0)
