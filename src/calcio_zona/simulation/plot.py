"""A report as a forest plot in SVG: a dot for each estimate, and a line for its interval."""

import textwrap
from collections.abc import Iterator, Mapping
from math import ceil, floor, log10
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from calcio_zona.render.svg_canvas import INK, PAPER, add, text
from calcio_zona.sentences import study_text
from calcio_zona.simulation.outcomes import BY_SIDE
from calcio_zona.simulation.report import GOALS, SHARES, Report
from calcio_zona.simulation.statistics import Estimate
from calcio_zona.simulation.wording import figure, heading, label, shown, telling
from calcio_zona.text.voice import Voice

_MARGIN, _AXIS, _FIGURES, _ROW = 24, 380, 170, 22
_LETTER_WIDTH: Final = 7.4  # a generous average, since SVG cannot measure text
_CLEAR = "#1b4f9c"
_UNCLEAR = "#6b7280"
_GRID = "#d5d5d0"
# Measures of about one size share an axis.
_GROUPS: Final = {
    "results": SHARES,
    "goals": GOALS,
    "turns": ("turns", "a_possession", "b_possession"),
    "duels": tuple(f"{letter}_{count}" for count in BY_SIDE[1:3] for letter in "ab"),
    "restarts": ("restart:",),
    "cards": ("card:",),
}


class _Panel(NamedTuple):
    title: str
    rows: Mapping[str, Estimate]
    percent: bool = False
    differences: bool = True


def plot(report: Report, voice: Voice | None = None) -> str:
    """The differences that a study found; for one with no variants, its measures."""
    voice = voice or Voice()
    panels = [panel for panel in _panels(report, voice) if panel.rows]
    longest = max(len(name) for panel in panels for name in panel.rows)
    left = _MARGIN + ceil(longest * _LETTER_WIDTH) + 16
    width = left + _AXIS + _FIGURES
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    svg.set("font-family", "Helvetica, Arial, sans-serif")
    SubElement(svg, "title").text = heading(voice, report)
    add(svg, "rect", width="100%", height="100%", fill=PAPER)
    top = 12
    columns = int((width - 2 * _MARGIN) / _LETTER_WIDTH)
    for line in textwrap.wrap(f"{heading(voice, report)} {voice(study_text.PLOT_KEY)}", columns):
        top += 18
        text(svg, (_MARGIN, top), line, 13)
    for panel in panels:
        top = _draw(svg, panel, left, top + 38, voice)
    for line in textwrap.wrap(voice(study_text.PLOT_STAND_INS, n=len(report.stand_ins)), columns):
        top += 18
        text(svg, (_MARGIN, top + 14), line, 12, _UNCLEAR)
    height = top + 14 + _MARGIN
    svg.attrib |= {"viewBox": f"0 0 {width} {height}", "width": str(width), "height": str(height)}
    return tostring(svg, encoding="unicode") + "\n"


def _panels(report: Report, voice: Voice) -> Iterator[_Panel]:
    if report.compared or not report.variants:
        estimates = report.differences if report.compared else report.measures
        estimates = {key: estimates[key] for key in shown(report) if key in estimates}
        for group, keys in _GROUPS.items():
            title = voice(study_text.PLOT_TITLES[group])
            yield _Panel(
                voice(study_text.PLOT_CHANGE, what=title) if report.compared else title,
                {
                    label(voice, key): each
                    for key, each in estimates.items()
                    if key.startswith(keys)
                },
                keys is SHARES,
                report.compared is not None,
            )
    readings = report.readings.items()
    changed = {setting: report.matches_changed_in(each) for setting, each in readings}
    yield _Panel(voice(study_text.PLOT_CHANGED), changed, percent=True, differences=False)
    changes = {setting: report.changes_in(each) for setting, each in readings}
    for key in telling(report):
        title = voice(study_text.PLOT_CHANGE, what=voice(study_text.PLOT_TITLES[key]))
        yield _Panel(title, {setting: each[key] for setting, each in changes.items()})
    worth = {voice.card(card): each for card, each in report.card_worth.items()}
    yield _Panel(voice(study_text.PLOT_WORTH), worth)


def _draw(svg: Element, panel: _Panel, left: int, top: int, voice: Voice) -> int:
    """Draw a panel whose title is at `top`, and return where it ends."""
    scale = 100 if panel.percent else 1
    ticks = _ticks([end * scale for each in panel.rows.values() for end in each if end is not None])

    def x_of(value: float) -> float:
        return round(left + _AXIS * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    text(svg, (_MARGIN, top), panel.title, 14, font_weight="bold")
    bottom = top + (len(panel.rows) + 1) * _ROW - 8
    places = max(0, -floor(log10(ticks[1] - ticks[0]) + 1e-9))
    for tick in ticks:
        x = x_of(tick)
        add(svg, "line", x1=x, x2=x, y1=top + 12, y2=bottom, stroke=_GRID if tick else INK)
        number = voice.decimal(tick, places) + ("%" if panel.percent else "")
        text(svg, (x, bottom + 10), number, 11, _UNCLEAR, text_anchor="middle")
    for row, (name, estimate) in enumerate(panel.rows.items(), 1):
        y = top + row * _ROW + 2
        (value, low, high) = estimate
        clear = False
        text(svg, (_MARGIN, y), name, 13)
        if low is not None and high is not None:
            clear = panel.differences and (low > 0 or high < 0)
            ends = {"x1": x_of(low * scale), "x2": x_of(high * scale), "y1": y, "y2": y}
            add(svg, "line", **ends, stroke=_CLEAR if clear else _UNCLEAR, stroke_width=2)
        fill, edge = (_CLEAR, _CLEAR) if clear else (PAPER, _UNCLEAR)
        dot = {"cx": x_of(value * scale), "cy": y, "r": 4}
        add(svg, "circle", **dot, fill=fill, stroke=edge, stroke_width=2)
        text(svg, (left + _AXIS + 18, y), figure(voice, estimate, panel.percent), 13)
    return bottom + 10


def _ticks(values: list[float]) -> list[float]:
    """Round numbers that span the values and zero."""
    low = min(*values, 0)
    high = max(*values, 0)
    span = high - low or 1
    power = 10.0 ** floor(log10(span / 6))
    step = next(power * times for times in (1, 2, 5, 10) if span / (power * times) <= 6)
    first = floor(low / step)
    return [n * step for n in range(first, max(ceil(high / step), first + 1) + 1)]
