"""Options that several commands share."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Final

from typer import Argument, Option

from calcio_zona.cli import default_ruleset
from calcio_zona.cli.terminal import Terminal
from calcio_zona.engine.outside import load_rules
from calcio_zona.engine.ruleset import DEFAULT, Ruleset, game_of
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import fold
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.notation import vocabulary
from calcio_zona.notation.word_stream import SIDES as SIDE_WORDS
from calcio_zona.referee.match import REFEREE, Match, Viewer
from calcio_zona.sentences import in_words_text
from calcio_zona.setup.first_state import read_side
from calcio_zona.setup.line_ups import reading
from calcio_zona.storage.settings_files import load_ruleset


def add_rules(io: Terminal, sources: list[str] | None) -> None:
    for source in sources or ():
        import_from_here()
        io.rules += tuple(load_rules(source))


def import_from_here() -> None:
    """Let a module that the user names be found in the working directory, as `python -m` would."""
    sys.path.append(str(Path.cwd()))


RULESET_VARIABLE: Final = "CALCIO_ZONA_RULESET"

# With `readable=False`, our own message says why a file cannot be read, and not Typer's.
FileOption = Annotated[Path | None, Option(metavar="FILE", readable=False)]
File = Annotated[Path, Argument(metavar="FILE", readable=False)]
Words = Annotated[list[str] | None, Argument(metavar="WORDS")]
As = Annotated[str | None, Option("--as", metavar="WHO")]
Length = Annotated[str | None, Option(metavar="LENGTH")]
Marks = Annotated[str | None, Option(metavar="MARKS")]
Number = Annotated[int | None, Option(metavar="N")]
MaybeFile = Annotated[Path | None, Argument(metavar="FILE", readable=False)]
Entries = Annotated[list[str], Argument(metavar="ENTRY")]
MaybeEntries = Annotated[list[str] | None, Argument(metavar="ENTRY")]
Readings = Annotated[list[str] | None, Option(metavar="SWITCH=VALUE")]
Count = Annotated[int, Argument(metavar="N")]
OutsideRules = Annotated[list[str] | None, Option(metavar="FILE.py|MODULE")]
Lang = Annotated[str | None, Option(metavar="en|it")]


def side_called(name: str, names: tuple[str, str]) -> Side | None:
    """The side whose team has this name. A word such as "home" or "referee" is never a name."""
    called = [side for side in SIDES if name and fold(names[side]) == fold(name)]
    usual = fold(name) in (*vocabulary.REFEREE, *SIDE_WORDS.names)
    return called[0] if len(called) == 1 and not usual else None


def viewer(name: str | None, match: Match) -> Viewer:
    """Whom `--as` names: the referee, a side, or a side by its own name."""
    if name is None:
        return None
    if side := side_called(name, match.voice.names):
        return side
    with reading("--as"):
        return REFEREE if name.lower() in vocabulary.REFEREE else read_side(name)


class OptionGroup:
    """The base of a group of options. A command takes the whole group as one parameter."""


@dataclass
class RulesetChoice(OptionGroup):
    """The options that choose a ruleset."""

    io: Terminal
    ruleset_file: Annotated[Path | None, Option("--ruleset", metavar="FILE", readable=False)] = None
    reading: Readings = None

    @property
    def given(self) -> bool:
        return self.ruleset_file is not None or bool(self.reading)

    def load(self, inherited: Ruleset | None = None) -> Ruleset:
        """Load the ruleset, and apply `--reading` and `--rules` to it.

        Without `--ruleset`, the first of these is taken: `inherited`, the session's ruleset, the
        file that CALCIO_ZONA_RULESET names, the user's default, and the built-in ruleset.
        """
        inherited = inherited or self.io.ruleset
        rules = self.io.rules
        path = self.ruleset_file or (None if inherited else os.environ.get(RULESET_VARIABLE))
        if path and not default_ruleset.is_bypass(path):
            ruleset = load_ruleset(path, rules)
        elif not path and not inherited and (own := default_ruleset.load(self.io)):
            ruleset = own
        else:
            ruleset = DEFAULT if path else inherited or DEFAULT
            ruleset = ruleset.with_rules(*rules) if rules else ruleset
        return ruleset.with_readings(*self.reading or ())

    def game(self) -> Game:
        return game_of(self.load())


def for_bots(io: Terminal, ruleset: Ruleset, guesses: bool) -> Ruleset:
    """A ruleset that bots can play. With `guesses`, our guesses replace any rules in words."""
    if not guesses or not ruleset.unplayable:
        return ruleset.playable()
    io.warn(in_words_text.GUESSED, rules=ruleset.unplayable)
    return ruleset.with_guesses()
