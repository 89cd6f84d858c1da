"""Squares, and sets of squares as bit masks."""

import re
from functools import lru_cache
from typing import Final, Self

from calcio_zona.model.errors import NotationError

FILES: Final = "abcdefghijklmnopqrstuvwxyz"
# Wider than any pitch, so that a step off one touchline never lands by the other.
STRIDE: Final = 32
_RANK: Final = (1 << STRIDE) - 1
_NAME: Final = re.compile(r"([a-z])([0-9]{1,2})")


class Square(int):
    """A square, such as `Square("g11")`. Its number is its bit in a mask."""

    __slots__ = ()

    def __new__(cls, square: int | str) -> Self:
        if isinstance(square, str):
            name = _NAME.fullmatch(square.strip().lower())
            if name is None:
                raise NotationError("notation/square", word=square)
            square = int(name[2]) * STRIDE + FILES.index(name[1])
        return super().__new__(cls, square)

    @classmethod
    def at(cls, file: int, rank: int) -> Self:
        """The square on that file (0 is a) and rank."""
        return cls(rank * STRIDE + file)

    @property
    def file(self) -> int:
        return self % STRIDE

    @property
    def rank(self) -> int:
        return self // STRIDE

    def __str__(self) -> str:
        return f"{FILES[self.file]}{self.rank}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Square('{self}')"


def offset(source: Square, target: Square) -> tuple[int, int]:
    """Files and ranks from one square to the other."""
    return target % STRIDE - source % STRIDE, target // STRIDE - source // STRIDE


def block(files: range, ranks: range) -> int:
    """The mask of a rectangle."""
    row = sum(1 << file for file in files)
    return sum(row << rank * STRIDE for rank in ranks)


@lru_cache(maxsize=1 << 14)
def bits(mask: int) -> tuple[int, ...]:
    """The set bits of a mask, lowest first."""
    found = []
    while mask:
        top = mask.bit_length() - 1
        found.append(top)
        mask ^= 1 << top
    return tuple(found[::-1])


def nth_bit(mask: int, n: int) -> int:
    """`bits(mask)[n]`, without spelling out the rest: skip whole ranks, then single bits."""
    shift = 0
    while (count := (rank := mask >> shift & _RANK).bit_count()) <= n:
        shift, n = shift + STRIDE, n - count
    for _ in range(n):
        rank &= rank - 1
    return shift + (rank & -rank).bit_length() - 1


def squares_of(mask: int) -> list[Square]:
    return [Square(bit) for bit in bits(mask)]
