"""The position that `judge` and `odds` are asked about, and the options that describe it."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, NamedTuple

from typer import Option

from calcio_zona.cli import match_files
from calcio_zona.cli.options import (
    As,
    FileOption,
    Marks,
    Number,
    OptionGroup,
    RulesetChoice,
    viewer,
)
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.game import Game
from calcio_zona.referee.judging import judge_sketch
from calcio_zona.referee.match import Match, Viewer
from calcio_zona.referee.rulings import Ruling
from calcio_zona.sentences import error_text
from calcio_zona.setup.sketches import Sketch
from calcio_zona.storage.settings_files import read_position


class DisputedPosition(NamedTuple):
    """Either a sketch, or a match after `at` entries as `viewer` sees it."""

    game: Game
    sketch: Sketch = Sketch()
    match: Match | None = None
    at: int | None = None
    viewer: Viewer = None

    def judge(self, io: Terminal, entries: list[str]) -> Ruling:
        if self.match is None:
            return judge_sketch(self.sketch, entries, self.game, io.voice)
        return self.match.judge(*entries, viewer=self.viewer, at=self.at)


@dataclass
class PositionOptions(OptionGroup):
    """The options that give a position. Those before `position` are named as `Sketch`'s fields."""

    home: Marks = None
    away: Marks = None
    ball: Annotated[str | None, Option(metavar="SQUARE")] = None
    turn: Annotated[str | None, Option(metavar="SIDE")] = None
    points: Number = None
    home_hand: Annotated[str | None, Option(metavar="CARDS")] = None
    away_hand: Annotated[str | None, Option(metavar="CARDS")] = None
    restart: Annotated[str | None, Option(metavar="KIND")] = None
    sign: Annotated[str | None, Option(metavar="plus|minus")] = None
    position: Annotated[str | None, Option(metavar="FILE|LINE")] = None
    match: FileOption = None
    at: Number = None
    seen_by: As = None

    def load(self, io: Terminal, choice: RulesetChoice) -> DisputedPosition:
        keys = (field.name for field in fields(Sketch))
        sketched = {key: vars(self)[key] for key in keys if vars(self).get(key) is not None}
        if self.match is not None:
            if sketched or self.position is not None:
                raise UsageError(error_text.USAGE_MATCH_OR_SKETCH)
            match = match_files.load_whole(io, self.match)
            eyes = viewer(self.seen_by, match)
            if choice.given:
                raise UsageError(error_text.USAGE_MATCH_HAS_RULES)
            return DisputedPosition(match.start.game, match=match, at=self.at, viewer=eyes)
        if self.at is not None or self.seen_by is not None:
            option = "--at" if self.seen_by is None else "--as"
            raise UsageError(error_text.USAGE_NEEDS, option=option, other="--match")
        base = Sketch() if self.position is None else read_position(self.position)
        return DisputedPosition(choice.game(), replace(base, **sketched))
