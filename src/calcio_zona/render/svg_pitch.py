"""The empty pitch in SVG: grass, zones, goals and chalk. Pictures and the web page share it."""

from math import hypot
from typing import Final
from xml.etree.ElementTree import Element

from calcio_zona.model.sides import SIDES
from calcio_zona.model.squares import FILES, Square, Squares
from calcio_zona.render.svg_canvas import CELL, CHALK, INK, Frame, add, points, text

_FLANK = "#5fa562"
_MIDFIELD = "#7dbb73"
_GOAL_ZONE = "#a3d08c"
_NO_ZONE = "#8fab76"
_NET = "#d9d9d2"
_AXIS_GAP: Final = 13


def draw_pitch(svg: Element, frame: Frame) -> None:
    pitch = frame.pitch

    def area(parent: Element, squares: Squares, **style: object) -> None:
        if squares:
            add(parent, "path", d=frame.outline(squares), **style)

    area(svg, pitch.grass, fill=_NO_ZONE)
    area(svg, pitch.flanks, fill=_FLANK)
    area(svg, pitch.midfield, fill=_MIDFIELD)
    for side in SIDES:
        area(svg, pitch.goal_zones[side], fill=_GOAL_ZONE)
        area(svg, pitch.goals[side], fill=_NET)
    add(svg, "path", d=_grid(frame), stroke=INK, stroke_opacity=0.3, fill="none")
    chalk = add(svg, "g", stroke=CHALK, stroke_width=2.5, fill="none")
    area(chalk, pitch.grass)
    for side in SIDES:
        area(chalk, pitch.goal_zones[side] & pitch.field)
    area(chalk, pitch.midfield, stroke_dasharray="7 5")
    _halfway(chalk, frame)
    area(svg, pitch.grass, fill="none", stroke=INK, stroke_width=1)
    for side in SIDES:
        area(svg, pitch.goals[side], fill="none", stroke=INK, stroke_width=2)


def _grid(frame: Frame) -> str:
    """The lines between neighbouring squares."""
    cells = {(square.file, square.rank) for square in frame.pitch.squares}
    lines = []
    for file in range(1, frame.pitch.files):
        ranks = [r for r in frame.pitch.all_ranks if {(file - 1, r), (file, r)} <= cells]
        lines.append(((file - 0.5, ranks[0] - 0.5), (file - 0.5, ranks[-1] + 0.5)))
    for rank in frame.pitch.all_ranks[1:]:
        files = [f for f in range(frame.pitch.files) if {(f, rank - 1), (f, rank)} <= cells]
        lines.append(((files[0] - 0.5, rank - 0.5), (files[-1] + 0.5, rank - 0.5)))
    return "".join(f"M{points(frame.point(*end) for end in line)}" for line in lines)


def _halfway(chalk: Element, frame: Frame) -> None:
    pitch = frame.pitch
    file = (pitch.files - 1) / 2
    rank = (pitch.ranks + 1) / 2
    ends = frame.point(-0.5, rank), frame.point(pitch.files - 0.5, rank)
    add(chalk, "path", d=f"M{points(ends)}")
    x, y = frame.point(file, rank)

    def distance(square: Square) -> float:
        return hypot(square.file - file, square.rank - rank)

    reach = max(map(distance, pitch.circle), default=0)
    if pitch.circle == Squares.of(s for s in pitch.field if distance(s) <= reach):
        add(chalk, "circle", cx=x, cy=y, r=(reach + 0.3) * CELL)
    else:  # a round one would take in squares that are not in it
        add(chalk, "path", d=frame.outline(pitch.circle))
    add(chalk, "circle", cx=x, cy=y, r=3, fill=CHALK)


def draw_axes(svg: Element, frame: Frame) -> None:
    """Each rank's number and each file's letter, at both of its ends."""
    out = 0.5 + _AXIS_GAP / CELL
    for rank in frame.pitch.all_ranks:
        for file in (-out, frame.pitch.files - 1 + out):
            text(svg, frame.point(file, rank), str(rank), 12)
    for file in range(frame.pitch.files):
        for end in (frame.pitch.all_ranks[0] - out, frame.pitch.all_ranks[-1] + out):
            text(svg, frame.point(file, end), FILES[file], 13)
