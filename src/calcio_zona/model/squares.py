"""Squares, and sets of squares as bit masks."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from struct import unpack
from typing import Final

from calcio_zona.model.errors import NotationError
from calcio_zona.model.names import Name, Numbered
from calcio_zona.sentences import notation_text

FILES: Final = "abcdefghijklmnopqrstuvwxyz"
# Wider than any pitch, so that a step off one touchline never lands by the other.
STRIDE: Final = 32
_RANK: Final = (1 << STRIDE) - 1
_LAST_RANK: Final = 99
_NAME: Final = re.compile(r"([a-z])([0-9]{1,2})")


class Square(Numbered, Name):
    """A square of the board. It is the string that names it, by its file's letter and its rank.

    Each square exists only once, so squares may be compared with `is`. They sort rank by rank.

    Attributes:
        file: The column, counted from 0 for the file a.
        rank: The row, as in the square's name. Home defends rank 1.
        number: Its place in the bit mask of a `Squares`.
        bit: The mask of this square alone.

    Examples:
        >>> square = Square("g11")
        >>> square.file, square.rank, square in {"g11"}
        (6, 11, True)
    """

    __slots__ = ("bit", "file", "number", "rank")
    file: int
    rank: int

    def __new__(cls, square: int | str) -> "Square":
        return _NAMED[square] if isinstance(square, str) else _SQUARES[square]

    @staticmethod
    def at(file: int, rank: int) -> "Square":
        """Return the square on a file and a rank. File 0 is the file a."""
        if not (0 <= file < len(FILES) and 0 <= rank <= _LAST_RANK):
            raise NotationError(notation_text.SQUARE, word=f"({file}, {rank})")
        return _SQUARES[rank * STRIDE + file]

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return Square, (str(self),)

    def __repr__(self) -> str:
        return f"Square('{self}')"


class _ByNumber(dict[int, Square]):
    def __missing__(self, number: int) -> Square:
        rank, file = divmod(number, STRIDE)
        if file >= len(FILES) or not 0 <= rank <= _LAST_RANK:
            raise NotationError(notation_text.SQUARE, word=f"({file}, {rank})")
        square = str.__new__(Square, f"{FILES[file]}{rank}")
        square._fill(file=file, rank=rank, number=number, bit=1 << number)
        return self.setdefault(number, square)


class _ByName(dict[str, Square]):
    def __missing__(self, text: str) -> Square:
        name = _NAME.fullmatch(text.strip().lower())
        if name is None:
            raise NotationError(notation_text.SQUARE, word=text)
        square = Square.at(FILES.index(name[1]), int(name[2]))
        return self.setdefault(square, square)


_SQUARES: Final = _ByNumber()
_NAMED: Final = _ByName()
_Operand = int | str | Iterable[Square | str]


class Squares(int):
    """An immutable set of squares, with `in`, `len`, `|`, `&` and `-`. Make one with `of`.

    The right side of an operator may also be one square, or any collection of squares.

    Examples:
        >>> Squares.of(["a1", "b1"]) - "a1"
        <Squares b1>
    """

    __slots__ = ()

    @classmethod
    def of(cls, squares: Iterable[Square | str]) -> "Squares":
        """Return the set of the given squares."""
        if isinstance(squares, Squares):
            return squares
        return cls(sum({_NAMED[square].bit for square in squares}))

    @classmethod
    def block(cls, files: range, ranks: range) -> "Squares":
        """Return the rectangle that covers the given files and ranks."""
        row = sum(1 << file for file in files)
        return cls(sum(row << rank * STRIDE for rank in ranks))

    def __contains__(self, square: Square | str) -> bool:
        return bool(self.real & _NAMED[square].bit)

    def __iter__(self) -> Iterator[Square]:
        """Rank by rank, from a1."""
        return map(_SQUARES.__getitem__, bits(self.real))

    def __len__(self) -> int:
        return self.bit_count()

    def __or__(self, other: _Operand) -> "Squares":
        return Squares(self.real | _mask(other))

    def __and__(self, other: _Operand) -> "Squares":
        return Squares(self.real & _mask(other))

    def __sub__(self, other: _Operand) -> "Squares":
        return Squares(self.real & ~_mask(other))

    def __repr__(self) -> str:
        return f"<Squares {' '.join(self)}>"


def _mask(other: _Operand) -> int:
    if isinstance(other, str):
        return _NAMED[other].bit
    return other.real if isinstance(other, int) else Squares.of(other).real


def offset(source: Square, target: Square) -> tuple[int, int]:
    """Return how many files and ranks `target` lies from `source`."""
    return target.file - source.file, target.rank - source.rank


@lru_cache(maxsize=16_384)
def bits(mask: int) -> tuple[int, ...]:
    """The set bits of a mask, lowest first."""
    count = -(-mask.bit_length() // STRIDE)
    ranks = unpack(f"<{count}I", mask.to_bytes(4 * count, "little"))  # 32 bits to a rank
    found: list[int] = []
    for rank, files in enumerate(ranks):
        if files:
            found += _bits_of_rank(rank, files)
    return tuple(found)


@lru_cache(maxsize=8192)
def _bits_of_rank(rank: int, files: int) -> tuple[int, ...]:
    """Whole masks seldom repeat, but their single ranks often do."""
    return tuple([rank * STRIDE + n for n in range(files.bit_length()) if files >> n & 1])


def nth_bit(mask: int, n: int) -> int:
    """`bits(mask)[n]`, found without listing the others: skip 32 bits at a time, then one."""
    shift = (mask & -mask).bit_length() - 1  # the lowest set bit
    rank = mask >> shift & _RANK
    while (count := rank.bit_count()) <= n:
        shift += STRIDE
        n -= count
        rank = mask >> shift & _RANK
    for _ in range(n):
        rank &= rank - 1
    return shift + (rank & -rank).bit_length() - 1
