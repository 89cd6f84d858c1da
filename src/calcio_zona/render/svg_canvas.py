"""Where each square falls in a picture, and the few shapes that pictures are made of."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from calcio_zona.model.pitch import Pitch
from calcio_zona.model.squares import Square, Squares

CELL: Final = 36
INK = "#1d2430"
PAPER = "#f7f2e4"
CHALK = "#ffffff"
# How each of our pictures and plots begins, as a pattern: a title, and then the paper.
OUR_PICTURE: Final = f'<svg [^>]*><title>[^<]*</title><rect [^>]*fill="{PAPER}"'

Point = tuple[float, float]
_Corner = tuple[int, int]


class Frame(NamedTuple):
    """A way of looking at the pitch. Home's goal is on the left, or `upright`, at the bottom."""

    pitch: Pitch
    left: float = 0
    top: float = 0
    flip: bool = False  # from the other seat
    upright: bool = False

    @property
    def size(self) -> Point:
        along = len(self.pitch.all_ranks) * CELL
        across = self.pitch.files * CELL
        return (across, along) if self.upright else (along, across)

    def point(self, file: float, rank: float) -> Point:
        """Whole numbers give the centre of a square."""
        ranks = self.pitch.all_ranks
        along = rank - ranks[0] + 0.5
        across = file + 0.5
        if self.flip:
            along = len(ranks) - along
            across = self.pitch.files - across
        x, y = (across, len(ranks) - along) if self.upright else (along, across)
        return self.left + x * CELL, self.top + y * CELL

    def centre(self, square: Square) -> Point:
        """The centre of a square. A square off the board gets the nearest place on it."""
        ranks = self.pitch.all_ranks
        rank = min(max(square.rank, ranks[0]), ranks[-1])
        return self.point(min(square.file, self.pitch.files - 1), rank)

    def outline(self, squares: Squares) -> str:
        """A path round a set of squares, whatever its shape."""
        return "".join(
            f"M{points(self.point(file - 0.5, rank - 0.5) for file, rank in loop)}z"
            for loop in _loops({(square.file, square.rank) for square in squares})
        )


def _loops(cells: set[_Corner]) -> Iterable[list[_Corner]]:
    """The corners of each closed border. A hole is walked the other way, so it is not filled."""
    edges = set()
    for x, y in cells:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        edges |= {(corners[n - 1], corners[n]) for n in range(4)}
    onward = defaultdict(list)
    for start, end in sorted(edges):
        if (end, start) not in edges:
            onward[start].append(end)
    for first, exits in onward.items():
        while exits:
            loop = [first]
            while (corner := onward[loop[-1]].pop()) != first:
                loop.append(corner)
            turns = zip(loop[-1:] + loop, loop, [*loop[1:], first], strict=False)
            yield [at for a, at, b in turns if a[0] != b[0] and a[1] != b[1]]


def add(parent: Element, tag: str, **attributes: object) -> Element:
    def spell(value: object) -> str:
        return f"{round(value, 2):g}" if isinstance(value, float) else str(value)

    return SubElement(parent, tag, {k.replace("_", "-"): spell(v) for k, v in attributes.items()})


def text(svg: Element, at: Point, words: str, size: int, fill: str = INK, **more: object) -> None:
    add(svg, "text", x=at[0], y=at[1] + size * 0.35, font_size=size, fill=fill, **more).text = words


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in corners)
