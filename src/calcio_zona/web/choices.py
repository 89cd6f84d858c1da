"""Buttons as data. The page gathers a choice's words, step by step, and sends them as an entry."""

from collections.abc import Iterable
from typing import Any

from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.text.voice import Voice

Json = dict[str, Any]


def choice(label: str, words: object = "", *steps: Json, **looks: object) -> Json:
    return {"label": label, "words": str(words), "steps": steps, **looks}


def one_of(prompt: str, options: Iterable[Json], *, always: bool = False) -> Json:
    """A step that is answered by a button. With only one, the page asks only if `always`."""
    return {"prompt": prompt, "options": list(options), "always": always}


def some_of(prompt: str, options: Iterable[Json], count: int) -> Json:
    """A step that is answered by that many different buttons."""
    return one_of(prompt, options, always=True) | {"count": count}


def a_square(prompt: str, squares: Iterable[Square] | None = None) -> Json:
    """A step that is answered on the board: by one of these squares, or by any."""
    return {"prompt": prompt, "squares": None if squares is None else list(map(str, squares))}


def a_number(prompt: str, numbers: Iterable[int], spec: str = "") -> Json:
    return one_of(prompt, (choice(format(n, spec), format(n, spec)) for n in numbers))


def for_side(voice: Voice, side: Side, words: object, *steps: Json) -> Json:
    return choice(voice.label(side), words, *steps, side=str(side))


def a_side(voice: Voice) -> Json:
    return one_of(voice("tap/which-side"), (for_side(voice, side, side) for side in SIDES))
