"""`new`: start a match in a file."""

import datetime
import re
from collections.abc import Mapping
from inspect import Parameter, Signature
from typing import Annotated, Any

from typer import Option

from calcio_zona.cli import printing
from calcio_zona.cli.options import File, OptionGroup, RulesetChoice, side_called
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model import length as lengths
from calcio_zona.model.corrections import FullTime, SetScore
from calcio_zona.model.plain_text import fold
from calcio_zona.model.sides import SIDES
from calcio_zona.notation import vocabulary
from calcio_zona.notation.entries import Entry
from calcio_zona.referee import standings
from calcio_zona.referee.match import Match
from calcio_zona.rules.base import ending
from calcio_zona.sentences import error_text, screen_text, setup_text


class SetupOptions(OptionGroup):
    """The options that `setup_text` declares. `given` holds the values that were typed."""

    __signature__ = Signature(
        [
            Parameter(
                name,
                Parameter.KEYWORD_ONLY,
                default=None,
                annotation=bool
                if each.kind is bool
                else Annotated[each.kind | None, Option(metavar=each.metavar)],
            )
            for name, each in setup_text.OPTIONS.items()
        ]
    )

    def __init__(self, **values: Any) -> None:
        self.given = {name: value for name, value in values.items() if value is not None}


def typed_match(typed: Mapping[str, Any], ruleset: Ruleset, lang: str) -> Match:
    """Start a match from options as people type them.

    The date may be "today", and the side that kicks off may go by its team's name.
    """
    options = dict(typed)
    names = (typed.get("home_name", ""), typed.get("away_name", ""))
    _check_names(*names)
    if typed.get("date", "").lower() in ("today", "oggi"):
        options["date"] = datetime.date.today().isoformat()
    if side := side_called(typed.get("kick_off", ""), names):
        options["kick_off"] = side
    return Match.new(**options, ruleset=ruleset, lang=lang)


def _check_names(home: str, away: str) -> None:
    """Refuse names by which nobody could tell the sides apart."""
    if home and fold(home) == fold(away):
        raise UsageError(error_text.USAGE_SAME_NAMES, word=away)
    for side, name in zip(SIDES, (home, away), strict=True):
        if fold(name) in vocabulary.SIDES[side.other]:
            raise UsageError(error_text.USAGE_OTHER_SIDES_NAME, word=name)


def new(io: Terminal, file: File, setup: SetupOptions, choice: RulesetChoice) -> None:
    result = setup.given.pop("result", None)
    if result is not None and not setup.given.get("length"):
        # Nobody has said how long the finished match was, and the usual length may not fit it.
        setup.given["length"] = str(lengths.Length())
    match = typed_match(setup.given, choice.load(), io.lang)
    if result is not None:
        _write_down(match, result)
    match.save(file, overwrite=False)
    if io.json:
        io.dump(printing.standing(match))
        return
    if result is not None:
        home, away = match.voice.names
        io.say(screen_text.RESULT_WRITTEN, path=file, score=match.state.score, home=home, away=away)
        return
    sentence = (
        screen_text.NEW if ending.keeps_to_its_length(match.state) else screen_text.NEW_OWN_LENGTH
    )
    io.say(sentence, path=file, length=match.state.clock.length)
    printing.pitch(io, match.view(), match.voice)
    printing.next_due(io, match)


def _write_down(match: Match, result: str) -> None:
    """End a new match at a score such as "3-1"."""
    goals = re.fullmatch(r"([0-9]{1,3})(?: ?[-\u2013:] ?| a | to | )([0-9]{1,3})", result.strip())
    if goals is None:
        raise UsageError(screen_text.RESULT_UNREADABLE, word=result)
    match.enter(
        Entry(SetScore(*map(int, goals.groups())), reason=match.voice(screen_text.RESULT_REASON))
    )
    if match.result is None:
        match.enter(FullTime())
    if standings.why_not_counted(match):
        raise UsageError(screen_text.RESULT_NAMES)
