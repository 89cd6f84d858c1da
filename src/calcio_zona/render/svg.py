"""A position as an SVG picture. Home is light and away dark, so it reads in black and white."""

import textwrap
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import atan2, cos, sin
from typing import Final
from xml.etree.ElementTree import Element, SubElement, tostring

from calcio_zona import engine
from calcio_zona.engine.trace import Trace
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import AWAY, HOME, SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State
from calcio_zona.notation.entries import as_seen, write
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.rulings import Ruling
from calcio_zona.render.svg_canvas import CELL, CHALK, INK, PAPER, Frame, Point, add, points, text
from calcio_zona.render.svg_pitch import draw_axes, draw_pitch
from calcio_zona.sentences import board_text
from calcio_zona.text.voice import Voice

_LEFT, _TOP, _BOTTOM, _LINE = 26, 66, 30, 21
_REFUSED, _EARLIER, _BALL, _CARD = "#a31515", "#46506b", "#ffb020", "#ffd92e"
_SHIRTS: Final = (("#ffffff", INK), ("#1b2f6b", "#ffffff"))  # fill and lettering
_LETTER_WIDTH: Final = 7.6  # a generous average, since SVG cannot wrap text


_ENGLISH: Final = Voice()


class _Picture:
    """A pitch under a heading, with room for `notes` below it."""

    def __init__(self, state: State, heading: str, flip: bool, notes: Sequence[str] = ()) -> None:
        self.state = state
        self.frame = Frame(state.game.pitch, _LEFT, _TOP, flip)
        self.width = width = self.frame.size[0] + 2 * _LEFT
        columns = int((width - 2 * _LEFT) / _LETTER_WIDTH)
        lines = [line for note in notes for line in textwrap.wrap(note, columns)]
        foot = _TOP + self.frame.size[1] + _BOTTOM
        height = foot + (len(lines) * _LINE + 14 if lines else 0)
        self.svg = svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
        svg.attrib |= {
            "viewBox": f"0 0 {width} {height}",
            "role": "img",
            "width": str(width),
            "height": str(height),
            "font-family": "Helvetica, Arial, sans-serif",
            "text-anchor": "middle",
        }
        SubElement(svg, "title").text = heading
        add(svg, "rect", width=width, height=height, rx=12, fill=PAPER)
        size = min(20, int((width - 4 * _LEFT) / (0.6 * max(len(heading), 1))))
        text(svg, (width / 2, 24), heading, size, font_weight="bold")
        for number, line in enumerate(lines):
            text(svg, (_LEFT, foot + 10 + number * _LINE), line, 15, text_anchor="start")
        draw_pitch(svg, self.frame)
        draw_axes(svg, self.frame)

    def __str__(self) -> str:
        return tostring(self.svg, encoding="unicode") + "\n"

    def token(self, at: Point, side: Side, mark: str = "") -> None:
        fill, lettering = _SHIRTS[side]
        self.disc(at, 15.5 if mark else 10, fill)
        text(self.svg, at, mark, 12, lettering, font_weight="bold")

    def disc(self, at: Point, radius: float, fill: str) -> None:
        add(
            self.svg,
            "circle",
            cx=at[0],
            cy=at[1],
            r=radius,
            fill=fill,
            stroke=INK,
            stroke_width=1.5,
        )

    def play(self, way: Trace | None, labels: Mapping[Square, str], size: int) -> None:
        """Letters of that size on some squares, an arrow over them, and the pieces on top."""
        for square, label in labels.items():
            text(self.svg, self.frame.centre(square), label, size, font_weight="bold")
        if way is not None:
            self.arrow(way, INK)
        self.pieces()

    def pieces(self) -> None:
        for side in SIDES:
            for man in self.state.teams[side]:
                x, y = at = self.frame.centre(man.square)
                self.token(at, side, man.mark)
                if man.booked:
                    add(
                        self.svg,
                        "rect",
                        x=x - 17,
                        y=y - 17,
                        width=7,
                        height=10,
                        fill=_CARD,
                        stroke=INK,
                    )
        x, y = self.frame.centre(self.state.ball)
        holder = self.state.side_at(self.state.ball)
        if holder:  # at his feet, towards the goal that he attacks
            x = x + (13 if (holder is HOME) != self.frame.flip else -13)
            y = y + 12
        self.disc((x, y), 7.5, _BALL)
        corners = ((x + 4 * sin(n * 1.2566), y - 4 * cos(n * 1.2566)) for n in range(5))
        add(self.svg, "polygon", points=points(corners), fill=INK)

    def arrow(self, way: Trace, colour: str) -> None:
        """Dashed for the ball, solid for a footballer."""
        path = [self.frame.centre(square) for square in way.path]
        steps = [(a, b) for a, b in pairwise(path) if a != b]
        if not steps:
            return
        (x0, y0), (x, y) = steps[-1]
        angle = atan2(y - y0, x - x0)
        if self.state.side_at(way.path[-1]) is not None:  # stop at the edge of his base
            x = x - 15 * cos(angle)
            y = y - 15 * sin(angle)

        def back(length: float, turn: float = 0) -> Point:
            return x - length * cos(angle + turn), y - length * sin(angle + turn)

        add(
            self.svg,
            "polyline",
            points=points([*path[:-1], back(10)]),
            fill="none",
            stroke=colour,
            stroke_width=3.5,
            stroke_dasharray="7 5" if way.flies else "none",
        )
        head = points([back(0), back(14, 0.55), back(14, -0.55)])
        add(self.svg, "polygon", points=head, fill=colour)

    def cross_out(self, way: Trace) -> None:
        x, y = self.frame.centre(way.blocker or way.path[-1])
        strokes = f"M{x + 7:g} {y - 21:g}l12 12m0 -12l-12 12"
        for colour, width in ((CHALK, 7), (_REFUSED, 3.5)):
            add(
                self.svg,
                "path",
                d=strokes,
                stroke=colour,
                stroke_width=width,
                stroke_linecap="round",
            )

    def number(self, way: Trace, number: int) -> None:
        """Beside the start of an arrow, to match it with its entry."""
        x, y = self.frame.centre(way.path[0])
        self.disc((x - 14, y + 14), 8, PAPER)
        text(self.svg, (x - 14, y + 14), str(number), 11, font_weight="bold")

    def flag(self, square: Square) -> None:
        x, y = self.frame.centre(square)
        add(
            self.svg,
            "rect",
            x=x - CELL / 2,
            y=y - CELL / 2,
            stroke=_CARD,
            width=CELL,
            height=CELL,
            fill="none",
            stroke_width=4,
        )
        pennant = f"M{x - 6:g} {y + 12:g}v-25l17 7l-17 7"
        add(self.svg, "path", d=pennant, fill=_CARD, stroke=INK, stroke_width=1.5)


def picture(
    state: State,
    voice: Voice = _ENGLISH,
    way: Trace | None = None,
    *,
    labels: Mapping[Square, str] = {},
    caption: str | None = None,
    flip: bool = False,
) -> str:
    """The SVG text. `labels` letter some squares, and a `caption` replaces the score."""

    left, right = (AWAY, HOME) if flip else (HOME, AWAY)
    # A left-to-right mark on each side of the score keeps a name in Arabic or Hebrew by its shirt.
    goals = f"\u200e  {state.score[left]} - {state.score[right]}  \u200e"
    score = f"{voice.label(left)}{goals}{voice.label(right)}"
    drawn = _Picture(state, caption or score, flip)
    if caption is None:
        drawn.token((_LEFT + CELL / 2, 24), left)
        drawn.token((drawn.width - _LEFT - CELL / 2, 24), right)
    drawn.play(way, labels, 16)
    if way is not None and way.blocker:
        drawn.cross_out(way)
    return str(drawn)


def detail(
    state: State, last: Square, way: Trace | None = None, labels: Mapping[Square, str] = {}
) -> str:
    """The corner of the pitch from a1 to `last`, with no heading, to stand inside a page."""
    drawn = _Picture(state, "", flip=False)
    drawn.play(way, labels, 20)
    (left, top), (right, bottom) = map(drawn.frame.centre, (Square.at(0, 1), last))
    edge = CELL / 2 + 2
    size = right - left + 2 * edge, bottom - top + 2 * edge
    drawn.svg.attrib |= {"width": f"{size[0]:g}", "height": f"{size[1]:g}"}
    drawn.svg.set("viewBox", points([(left - edge, top - edge), size]))
    return str(drawn)


def match_picture(
    state: State, history: Sequence[RuledEntry], voice: Voice, *, flip: bool = False
) -> str:
    """A match as it stands, with an arrow for the last action unless anyone has since moved."""
    shown = engine.settled(state)
    return picture(shown, voice, last_way(shown, history), flip=flip)


def last_way(state: State, history: Sequence[RuledEntry]) -> Trace | None:
    """The way of the latest action, unless the footballers have been moved since."""
    last = next((ruled for ruled in reversed(history[-8:]) if ruled.way), None)
    return last.way if last is not None and last.after.masks == state.masks else None


def dispute_picture(ruling: Ruling, *, flip: bool = False) -> str:
    """The position in which the last entry was ruled on, with the verdict and every entry."""
    voice = ruling.voice
    last = ruling.last
    entries = (write(as_seen(each.entry, ruling.game, None), voice.lang) for each in ruling.ruled)
    notes = [f"{number}. {harmless(entry)}" for number, entry in enumerate(entries, 1)]
    notes += ruling.message, ruling.sureness("")  # a picture may be shared without its text
    restart = restart_square(ruling)
    if restart:
        notes.append(voice(board_text.PICTURE_RESTART, square=restart))
    drawn = _Picture(
        last.at,
        voice(ruling.headline if ruling else board_text.PICTURE_REFUSED).rstrip("."),
        flip,
        notes,
    )
    ways = {number: way for number, each in enumerate(ruling.ruled, 1) if (way := each.way)}
    for number, way in ways.items():
        drawn.arrow(way, _EARLIER if number < ruling.entry else INK if ruling else _REFUSED)
    drawn.pieces()
    if restart:
        drawn.flag(restart)
    if len(ruling.ruled) > 1:
        for number, way in ways.items():
            drawn.number(way, number)
    if last.way is not None and (not ruling or last.way.blocker):
        drawn.cross_out(last.way)
    return str(drawn)


def restart_square(ruling: Ruling) -> Square | None:
    """Where play restarts, if the entries put the ball out or gave a restart."""
    before = ruling.ruled[0].before
    after = engine.settled(ruling.state)
    fresh = (after.number, after.restart) != (before.number, before.restart)
    if after.restart in (None, Restart.KICK_OFF) or not fresh:
        return None
    states = [*(each.after for each in ruling.ruled), after]
    return next(s.ball for s in states if (s.number, s.restart) == (after.number, after.restart))
