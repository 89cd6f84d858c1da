"""A position as an SVG picture. Home is light and away dark, so it reads in black and white."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import atan2, cos, sin
from typing import Final
from xml.etree.ElementTree import Element, SubElement, tostring

from calcio_zona import engine
from calcio_zona.engine.trace import Trace
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.sides import HOME, SIDES, Side
from calcio_zona.model.squares import FILES, Square, squares_of
from calcio_zona.model.state import State
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.text.voice import Voice

CELL: Final = 36
LEFT, TOP = 26, 66
INK, PAPER, CHALK, REFUSED = "#1d2430", "#f7f2e4", "#ffffff", "#a31515"
SHIRTS: Final = (("#ffffff", INK), ("#1b2f6b", "#ffffff"))  # fill and lettering
_FLANK, _MIDFIELD, _GOAL_ZONE = "#5fa562", "#7dbb73", "#a3d08c"

Point = tuple[float, float]


def match_picture(state: State, history: Sequence[RuledEntry], voice: Voice) -> str:
    """A match as it stands, with an arrow for the last action if that is still what one sees."""
    shown = engine.settled(state)
    last = next((ruled for ruled in reversed(history[-8:]) if ruled.way), None)
    fresh = last is not None and last.after.masks == shown.masks
    return picture(shown, voice, last.way if last and fresh else None)


def picture_of(ruled: RuledEntry, voice: Voice) -> str:
    """The position in which an entry was ruled on, with its disputed way."""
    return picture(ruled.at, voice, ruled.way, refused=not ruled.verdict)


def picture(
    state: State,
    voice: Voice | None = None,
    way: Trace | None = None,
    *,
    refused: bool = False,
    labels: Mapping[Square, str] = {},
    caption: str | None = None,
) -> str:
    """The SVG text. `labels` letter some squares, and a `caption` replaces the score."""
    voice, pitch = voice or Voice(), state.game.pitch
    width, height = (pitch.ranks + 2) * CELL + 2 * LEFT, pitch.files * CELL + TOP + 30
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    svg.attrib |= {"width": str(width), "height": str(height), "role": "img"}
    svg.attrib |= {"font-family": "Helvetica, Arial, sans-serif", "text-anchor": "middle"}
    score = f"{voice.label(HOME)}  {state.score[0]} - {state.score[1]}  {voice.label(HOME.other)}"
    SubElement(svg, "title").text = caption or score
    _add(svg, "rect", width=width, height=height, rx=12, fill=PAPER)
    _text(svg, (width / 2, 24), caption or score, 15 if caption else 20, font_weight="bold")
    _grass(svg, pitch)
    _markings(svg, pitch)
    _axes(svg, pitch)
    for square, label in labels.items():
        _text(svg, _centre(square), label, 16, font_weight="bold")
    if way is not None:
        _arrow(svg, state, way, REFUSED if refused else INK)
    for side in SIDES:
        if caption is None:
            _token(
                svg, (LEFT + CELL / 2 if side is HOME else width - LEFT - CELL / 2, 24), side, ""
            )
        for man in state.teams[side]:
            _token(svg, _centre(man.square), side, str(man.mark), man.booked)
    _ball(svg, state)
    if way is not None and (refused or way.blocker is not None):
        _cross_out(svg, _centre(_on_board(pitch, way.blocker or way.path[-1])))
    return tostring(svg, encoding="unicode") + "\n"


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    def spell(value: object) -> str:
        return f"{round(value, 1):g}" if isinstance(value, float) else str(value)

    return SubElement(parent, tag, {k.replace("_", "-"): spell(v) for k, v in attributes.items()})


def _text(svg: Element, at: Point, text: str, size: int, fill: str = INK, **more: object) -> None:
    _add(svg, "text", x=at[0], y=at[1] + size * 0.35, font_size=size, fill=fill, **more).text = text


def _centre(square: Square) -> Point:
    return LEFT + (square.rank + 0.5) * CELL, TOP + (square.file + 0.5) * CELL


def _on_board(pitch: Pitch, square: Square) -> Square:
    return Square.at(min(square.file, pitch.files - 1), min(square.rank, pitch.ranks + 1))


def _area(svg: Element, mask: int, **style: object) -> None:
    """The rectangle round a mask."""
    squares = squares_of(mask)
    (left, top), (right, bottom) = _centre(squares[0]), _centre(squares[-1])
    x, y = left - CELL / 2, top - CELL / 2
    _add(svg, "rect", x=x, y=y, width=right - left + CELL, height=bottom - top + CELL, **style)


def _grass(svg: Element, pitch: Pitch) -> None:
    _area(svg, pitch.field, fill=_FLANK)
    _area(svg, pitch.midfield, fill=_MIDFIELD)
    for side in SIDES:
        _area(svg, pitch.goal_zones[side] & pitch.field, fill=_GOAL_ZONE)
        _area(svg, pitch.goals[side], fill="#d9d9d2", stroke=INK, stroke_width=2)
    left, right = LEFT + CELL, LEFT + (pitch.ranks + 1) * CELL
    grid = [f"M{left + n * CELL} {TOP}v{pitch.files * CELL}" for n in range(1, pitch.ranks)]
    for file in range(1, pitch.files):
        net = CELL if file in pitch.goal_files[1:] else 0
        grid.append(f"M{left - net} {TOP + file * CELL}H{right + net}")
    _add(svg, "path", d="".join(grid), stroke=INK, stroke_opacity=0.3, fill="none")


def _markings(svg: Element, pitch: Pitch) -> None:
    chalk = _add(svg, "g", stroke=CHALK, stroke_width=2.5, fill="none")
    for side in SIDES:
        _area(chalk, pitch.halves[side])
        _area(chalk, pitch.goal_zones[side] & pitch.field)
    _area(chalk, pitch.midfield, stroke_dasharray="7 5")
    middle = {"cx": LEFT + (pitch.ranks / 2 + 1) * CELL, "cy": TOP + pitch.files / 2 * CELL}
    _add(chalk, "circle", r=CELL * 1.9, **middle)
    _add(chalk, "circle", r=3, fill=CHALK, **middle)
    _area(svg, pitch.field, fill="none", stroke=INK, stroke_width=1)


def _axes(svg: Element, pitch: Pitch) -> None:
    for rank in range(pitch.ranks + 2):
        for y in (TOP - 12, TOP + pitch.files * CELL + 13):
            _text(svg, (_centre(Square.at(0, rank))[0], y), str(rank), 12)
    for file in range(pitch.files):
        for x in (LEFT / 2, LEFT * 1.5 + (pitch.ranks + 2) * CELL):
            _text(svg, (x, _centre(Square.at(file, 0))[1]), FILES[file], 13)


def _token(svg: Element, at: Point, side: Side, mark: str, booked: bool = False) -> None:
    fill, lettering = SHIRTS[side]
    _add(
        svg,
        "circle",
        cx=at[0],
        cy=at[1],
        r=15.5 if mark else 10,
        fill=fill,
        stroke=INK,
        stroke_width=1.5,
    )
    _text(svg, at, mark, 12, lettering, font_weight="bold")
    if booked:
        _add(
            svg, "rect", x=at[0] - 17, y=at[1] - 17, width=7, height=10, fill="#ffd92e", stroke=INK
        )


def _ball(svg: Element, state: State) -> None:
    x, y = _centre(state.ball)
    holder = state.side_at(state.ball)
    if holder is not None:  # at his feet, towards the goal that he attacks
        x, y = x + (13 if holder is HOME else -13), y + 12
    _add(svg, "circle", cx=x, cy=y, r=7.5, fill="#ffb020", stroke=INK, stroke_width=1.5)
    corners = ((x + 4 * sin(n * 1.2566), y - 4 * cos(n * 1.2566)) for n in range(5))
    _add(svg, "polygon", points=_points(corners), fill=INK)


def _arrow(svg: Element, state: State, way: Trace, colour: str) -> None:
    """Dashed for the ball, solid for a footballer."""
    points = [_centre(_on_board(state.game.pitch, square)) for square in way.path]
    steps = [(a, b) for a, b in pairwise(points) if a != b]
    if not steps:
        return
    (x0, y0), (x, y) = steps[-1]
    angle = atan2(y - y0, x - x0)

    if state.side_at(way.path[-1]) is not None:  # stop at the edge of his base
        x, y = x - 15 * cos(angle), y - 15 * sin(angle)

    def back(length: float, turn: float = 0) -> Point:
        return x - length * cos(angle + turn), y - length * sin(angle + turn)

    dashes = "7 5" if way.flies else "none"
    line = _points([*points[:-1], back(10)])
    _add(
        svg,
        "polyline",
        points=line,
        fill="none",
        stroke=colour,
        stroke_width=3.5,
        stroke_dasharray=dashes,
    )
    _add(svg, "polygon", points=_points([back(0), back(14, 0.55), back(14, -0.55)]), fill=colour)


def _cross_out(svg: Element, at: Point) -> None:
    strokes = f"M{at[0] + 7:g} {at[1] - 21:g}l12 12m0 -12l-12 12"
    for colour, width in ((CHALK, 7), (REFUSED, 3.5)):
        _add(svg, "path", d=strokes, stroke=colour, stroke_width=width, stroke_linecap="round")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
