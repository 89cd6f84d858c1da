"""`new`: start a match in a file."""

import datetime
import re
from typing import Annotated

from typer import Context, Option

from calcio_zona.cli import printing
from calcio_zona.cli.options import (
    File,
    Json,
    Lang,
    Length,
    Marks,
    OutsideRules,
    Position,
    Readings,
    RulesetChoice,
    RulesetFile,
    Seed,
    check_names,
    side_called,
)
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model import length as lengths
from calcio_zona.model.corrections import FullTime, SetScore
from calcio_zona.notation.entries import Entry
from calcio_zona.referee import standings
from calcio_zona.referee.match import Match
from calcio_zona.rules.base import ending
from calcio_zona.sentences import screen_text

Name = Annotated[str, Option(metavar="NAME", show_default=False)]


def new(
    context: Context,
    file: File,
    home_name: Name = "",
    away_name: Name = "",
    date: Annotated[str, Option(metavar="DATE", show_default=False)] = "",
    event: Name = "",
    result: Annotated[str | None, Option(metavar="SCORE")] = None,
    length: Length = None,
    seed: Seed = None,
    deal: Annotated[bool, Option("--deal")] = False,
    home: Marks = None,
    away: Marks = None,
    kick_off: Annotated[str | None, Option(metavar="SIDE")] = None,
    position: Position = None,
    ruleset_file: RulesetFile = None,
    reading: Readings = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    io: Terminal = context.obj
    choice = RulesetChoice(io, ruleset_file, reading)
    check_names(home_name, away_name)
    match = Match.new(
        home=home or "",
        away=away or "",
        home_name=home_name,
        away_name=away_name,
        date=datetime.date.today().isoformat() if date.lower() in ("today", "oggi") else date,
        event=event,
        # Nobody has said how long a finished match was, and the usual length may not fit it.
        length=length or (None if result is None else str(lengths.Length())),
        seed=seed,
        deal=deal,
        kick_off=side_called(kick_off or "", (home_name, away_name)) or kick_off,
        position=position,
        ruleset=choice.load(),
        lang=io.lang,
    )
    if result is not None:
        _write_down(match, result)
    match.save(file, overwrite=False)
    if io.json:
        io.dump(printing.standing(match))
        return
    if result is not None:
        names = {"home": home_name, "away": away_name}
        io.say(io.voice(screen_text.RESULT_WRITTEN, path=file, score=match.state.score, **names))
        return
    sentence = (
        screen_text.NEW if ending.keeps_to_its_length(match.state) else screen_text.NEW_OWN_LENGTH
    )
    io.say(io.voice(sentence, path=file, length=match.state.clock.length))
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
