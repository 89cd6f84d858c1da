"""Options that several commands share."""

import os
import sys
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Any, Final, NamedTuple

from typer import Argument, Context, Option

from calcio_zona.cli import damage, default_ruleset
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.engine.outside import load_rules
from calcio_zona.engine.ruleset import DEFAULT, Ruleset, game_of
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import fold
from calcio_zona.model.sides import SIDES
from calcio_zona.notation import vocabulary
from calcio_zona.notation.word_stream import SIDES as SIDE_WORDS
from calcio_zona.referee.judging import judge_sketch
from calcio_zona.referee.match import REFEREE, Match, Viewer
from calcio_zona.referee.rulings import Ruling
from calcio_zona.sentences import error_text, in_words_text
from calcio_zona.setup.first_state import read_side
from calcio_zona.setup.line_ups import reading
from calcio_zona.setup.sketches import Sketch
from calcio_zona.storage.settings_files import load_ruleset, read_position


def _load_rules(context: Context, sources: list[str] | None) -> list[str] | None:
    if sources:
        import_from_here()
        context.obj.rules += tuple(rule for source in sources for rule in load_rules(source))
    return sources


def import_from_here() -> None:
    """Let a module that the user names be found in the working directory, as `python -m` would."""
    sys.path.append(str(Path.cwd()))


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
Ball = Annotated[str | None, Option(metavar="SQUARE")]
TurnOf = Annotated[str | None, Option(metavar="SIDE")]
RestartKind = Annotated[str | None, Option(metavar="KIND")]
SignDie = Annotated[str | None, Option(metavar="plus|minus")]
RulesetFile = Annotated[Path | None, Option("--ruleset", metavar="FILE", readable=False)]
Readings = Annotated[list[str] | None, Option("--reading", metavar="SWITCH=VALUE")]
Position = Annotated[str | None, Option(metavar="FILE|LINE")]
Flip = Annotated[bool, Option("--flip")]
Guesses = Annotated[bool, Option("--guesses")]
Why = Annotated[bool, Option("--why")]
Count = Annotated[int, Argument(metavar="N")]
# Every command ends with these three. `main` has read the last two into the `Terminal`, since
# help and usage errors need them too.
OutsideRules = Annotated[
    list[str] | None, Option("--rules", metavar="FILE.py|MODULE", callback=_load_rules)
]
Json = Annotated[bool, Option("--json")]
Lang = Annotated[str | None, Option("--lang", metavar="en|it")]


def side_called(name: str, names: tuple[str, str]) -> str | None:
    """The one side with this name of its own. The usual words keep their meaning."""
    called = [str(side) for side in SIDES if name and fold(names[side]) == fold(name)]
    usual = fold(name) in (*vocabulary.REFEREE, *SIDE_WORDS.names)
    return called[0] if len(called) == 1 and not usual else None


def check_names(home: str, away: str) -> None:
    """Refuse names by which nobody could tell the sides apart."""
    if home and fold(home) == fold(away):
        raise UsageError(error_text.USAGE_SAME_NAMES, word=away)
    for side, name in zip(SIDES, (home, away), strict=True):
        if fold(name) in vocabulary.SIDES[side.other]:
            raise UsageError(error_text.USAGE_OTHER_SIDES_NAME, word=name)


def viewer(name: str | None, match: Match | None = None) -> Viewer:
    """Whom `--as` names: the referee, a side, or in a match, a side by its own name."""
    if name is None:
        return None
    if match is not None and (side := side_called(name, match.voice.names)):
        return read_side(side)
    with reading("--as"):
        return REFEREE if name.lower() in vocabulary.REFEREE else read_side(name)


class RulesetChoice(NamedTuple):
    """What `--ruleset` and `--reading` ask for.

    Without a file it is `inherited` or the session's, then the variable's, then the user's default.
    """

    io: Terminal
    path: Path | None
    readings: list[str] | None
    inherited: Ruleset | None = None

    @property
    def given(self) -> bool:
        return self.path is not None or bool(self.readings)

    def load(self) -> Ruleset:
        inherited, rules = self.inherited or self.io.ruleset, self.io.rules
        path = self.path or (None if inherited else os.environ.get(RULESET_VARIABLE))
        if path and not default_ruleset.is_bypass(path):
            ruleset = load_ruleset(path, rules)
        elif not path and not inherited and (own := default_ruleset.load(self.io)):
            ruleset = own
        else:
            ruleset = DEFAULT if path else inherited or DEFAULT
            ruleset = ruleset.with_rules(*rules) if rules else ruleset
        return ruleset.with_readings(*self.readings or ())

    def game(self) -> Game:
        return game_of(self.load())


def for_bots(io: Terminal, ruleset: Ruleset, guesses: bool) -> Ruleset:
    """With `guesses`, ours take the place of any rules in words, and the user is told."""
    if not guesses or not ruleset.unplayable:
        return ruleset.playable()
    io.warn(io.voice(in_words_text.GUESSED, rules=ruleset.unplayable))
    return ruleset.with_guesses()


class Scene(NamedTuple):
    """What a dispute is about: a sketch, or a moment of a match."""

    sketch: Sketch
    match: Match | None
    at: int | None
    viewer: Viewer

    def game(self, choice: RulesetChoice) -> Game:
        if self.match is not None and choice.given:
            raise UsageError(error_text.USAGE_MATCH_HAS_RULES)
        return choice.game() if self.match is None else self.match.start.game

    def judge(self, io: Terminal, game: Game, entries: list[str]) -> Ruling:
        if self.match is None:
            return judge_sketch(self.sketch, entries, game, io.voice)
        return self.match.judge(*entries, viewer=self.viewer, at=self.at)


def scene_of(io: Terminal, options: Mapping[str, Any]) -> Scene:
    """The scene that a command's options describe. Those of a sketch are named as its keys."""
    keys = (field.name for field in fields(Sketch))
    given = {key: options[key] for key in keys if options.get(key) is not None}
    position, match, at, seen_by = (options[key] for key in ("position", "match", "at", "seen_by"))
    if match is not None:
        if given or position is not None:
            raise UsageError(error_text.USAGE_MATCH_OR_SKETCH)
        loaded = damage.load_whole(io, match)
        return Scene(Sketch(), loaded, at, viewer(seen_by, loaded))
    if at is not None or seen_by is not None:
        raise UsageError(
            error_text.USAGE_NEEDS, option="--at" if seen_by is None else "--as", other="--match"
        )
    base = Sketch() if position is None else read_position(position)
    return Scene(replace(base, **given), None, None, None)
