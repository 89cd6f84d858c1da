"""The scenes that show what each reading of the leaflet decides."""

from functools import cache
from typing import Any

from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.events import Sentence
from calcio_zona.model.settings import BoxAttempt, BoxScene, Setting
from calcio_zona.referee.judging import judge
from calcio_zona.referee.match import Match
from calcio_zona.sentences import box_text
from calcio_zona.text.voice import Voice


def outcome(switch: Setting[Any], value: str, voice: Voice) -> str:
    """What the engine rules in a reading's scene under one value, in a player's words."""
    return " ".join(
        voice(
            Sentence(attempt.en, attempt.it), may=voice(box_text.MAY if legal else box_text.MAY_NOT)
        )
        for attempt, legal in verdicts(switch, value)
    )


@cache
def verdicts(switch: Setting[Any], value: str) -> list[tuple[BoxAttempt, bool]]:
    """Whether each attempt in a reading's scene is legal under one value.

    The scene is played on our own board, since its squares may not exist on the owner's.
    """
    scene = switch.question and switch.question.scene
    ruleset = DEFAULT.with_readings(f"{switch.key}={value}")
    return [(each, _is_legal(scene, each, ruleset)) for each in scene.attempts] if scene else []


def _is_legal(scene: BoxScene, attempt: BoxAttempt, ruleset: Ruleset) -> bool:
    if not scene.line_up:
        return judge(attempt.entries, ruleset=ruleset, **scene.position).legal
    try:
        match = Match.new(home=scene.line_up, kick_off="home", ruleset=ruleset)
    except ImpossiblePosition:
        return False
    if not attempt.entries:
        return True
    ruling = match.judge(attempt.entries)
    return ruling.legal and ruling.last.at.number == 0  # else it was taken for the first turn's
