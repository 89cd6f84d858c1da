"""Options that several commands share. A command asks for a group by its type; see `wiring.py`."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Final, NamedTuple

from typer import Argument, Option

from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.box import DEFAULT, Box, box_of
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.referee.match import REFEREE, Match, Viewer
from calcio_zona.referee.rulesets import load_position, load_ruleset
from calcio_zona.referee.sketches import Sketch
from calcio_zona.referee.squads import reading
from calcio_zona.referee.starting import read_side

RULESET_VARIABLE: Final = "CALCIO_ZONA_RULESET"

# `readable=False` leaves it to us to say why a file cannot be read.
FileOption = Annotated[Path | None, Option(metavar="FILE", readable=False)]
File = Annotated[Path, Argument(metavar="FILE", readable=False)]
Words = Annotated[list[str] | None, Argument(metavar="WORDS")]
As = Annotated[str | None, Option("--as", metavar="WHO")]
Seed = Annotated[int | None, Option("--seed", metavar="N")]
Length = Annotated[str | None, Option("--length", metavar="LENGTH")]
Marks = Annotated[str | None, Option(metavar="MARKS")]
Cards = Annotated[str | None, Option(metavar="CARDS")]
Number = Annotated[int | None, Option(metavar="N")]


def viewer(name: str | None) -> Viewer:
    if name is None:
        return None
    with reading("--as"):
        return REFEREE if name.lower() in (REFEREE, "ref", "arbitro") else read_side(name)


def terminal_options(
    io: Terminal,
    as_json: Annotated[bool, Option("--json")] = False,
    lang: Annotated[str | None, Option(metavar="en|it")] = None,
) -> Terminal:
    # `main` has already read both, since help and usage errors need them too.
    return io


class RulesetChoice(NamedTuple):
    path: Path | None
    readings: list[str]
    inherited: Ruleset | None = None

    @property
    def given(self) -> bool:
        return self.path is not None or bool(self.readings)

    def load(self) -> Ruleset:
        path = self.path or (None if self.inherited else os.environ.get(RULESET_VARIABLE))
        ruleset = load_ruleset(path) if path else self.inherited or DEFAULT
        return ruleset.with_readings(*self.readings)

    def box(self) -> Box:
        return box_of(self.load())


def ruleset_options(
    io: Terminal,
    ruleset: FileOption = None,
    reading: Annotated[list[str] | None, Option(metavar="SWITCH=VALUE")] = None,
) -> RulesetChoice:
    return RulesetChoice(ruleset, reading or [], io.ruleset)


class Scene(NamedTuple):
    """What a dispute is about: a sketch, or a moment of a match."""

    sketch: Sketch
    match: Match | None
    at: int | None
    viewer: Viewer

    def box(self, choice: RulesetChoice) -> Box:
        if self.match is not None and choice.given:
            raise UsageError("usage/match-has-rules")
        return choice.box() if self.match is None else self.match.start.box


def scene_options(
    io: Terminal,
    home: Marks = None,
    away: Marks = None,
    ball: Annotated[str | None, Option(metavar="SQUARE")] = None,
    turn: Annotated[str | None, Option(metavar="SIDE")] = None,
    points: Number = None,
    home_hand: Cards = None,
    away_hand: Cards = None,
    restart: Annotated[str | None, Option(metavar="KIND")] = None,
    sign: Annotated[str | None, Option(metavar="plus|minus")] = None,
    position: FileOption = None,
    match: FileOption = None,
    at: Number = None,
    seen_by: As = None,
) -> Scene:
    named: dict[str, Any] = {"home": home, "away": away, "ball": ball, "turn": turn}
    named |= {"points": points, "home_hand": home_hand, "away_hand": away_hand}
    given: dict[str, Any] = {
        k: v for k, v in (named | {"restart": restart, "sign": sign}).items() if v is not None
    }
    if match is not None:
        if given or position is not None:
            raise UsageError("usage/match-or-sketch")
        return Scene(Sketch(), Match.load(match, io.lang), at, viewer(seen_by))
    if at is not None or seen_by is not None:
        raise UsageError(
            "usage/needs", option="--at" if seen_by is None else "--as", other="--match"
        )
    base = Sketch() if position is None else load_position(position)
    return Scene(replace(base, **given), None, None, None)


GROUPS: Final[dict[type, Callable[..., Any]]] = {
    Terminal: terminal_options,
    RulesetChoice: ruleset_options,
    Scene: scene_options,
}
