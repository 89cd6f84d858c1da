"""Buttons as data. The page gathers a choice's words, step by step, and sends them as an entry."""

from collections.abc import Iterable
from typing import Unpack

from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.sentences import scene_text, term_text
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web.wire import Button, ButtonExtras, ButtonStep, SquareStep, Step


def choice(label: str, words: str = "", *steps: Step, **extras: Unpack[ButtonExtras]) -> Button:
    return {"label": label, "words": words, "steps": steps, **extras}


def explained(label: str, text: str) -> Button:
    """A button that makes no entry, and only tells something."""
    return choice(
        label, ruling={"kind": "why", "heading": f"{label}.", "text": text, "choices": []}
    )


def one_of(prompt: str, options: Iterable[Button], *, always: bool = False) -> ButtonStep:
    """A step that is answered by a button. With only one, the page asks only if `always`."""
    return {"prompt": prompt, "options": list(options), "always": always}


def a_square(prompt: str, squares: Iterable[Square] | None = None) -> SquareStep:
    """A step that is answered on the board: by one of these squares, or by any."""
    return {"prompt": prompt, "squares": None if squares is None else list(squares)}


def a_number(prompt: str, numbers: Iterable[int], spec: str = "") -> ButtonStep:
    return one_of(prompt, (choice(format(n, spec), format(n, spec)) for n in numbers))


def for_side(voice: Voice, side: Side, words: str, *steps: Step, primary: bool = False) -> Button:
    return choice(voice.label(side), words, *steps, side=side, primary=primary)


def a_restart(voice: Voice) -> ButtonStep:
    """Which restart, for which side, and from where. Its words follow `ref restart`."""

    def spot(kind: Restart) -> list[Step]:
        is_fixed = kind in (Restart.KICK_OFF, Restart.GOAL_KICK, Restart.PENALTY)
        return [] if is_fixed else [a_square(voice(scene_text.TAP_WHERE_TAKEN, restart=kind))]

    restarts = (
        choice(capital(voice(term_text.RESTARTS[kind])), kind, a_side(voice), *spot(kind))
        for kind in Restart
    )
    return one_of(voice(scene_text.TAP_WHICH_RESTART), restarts)


def a_side(voice: Voice) -> ButtonStep:
    return one_of(voice(scene_text.TAP_WHICH_SIDE), (for_side(voice, side, side) for side in SIDES))
