"""`odds`: the exact chances of a contrast or a shot."""

from dataclasses import replace
from typing import Annotated

from typer import Argument, Context

from calcio_zona.cli import printing
from calcio_zona.cli.commands.judge import print_ruling
from calcio_zona.cli.options import (
    As,
    Ball,
    Cards,
    FileOption,
    Json,
    Lang,
    Marks,
    Number,
    OutsideRules,
    Position,
    Readings,
    RestartKind,
    RulesetChoice,
    RulesetFile,
    Scene,
    SignDie,
    TurnOf,
    Why,
    scene_of,
)
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.game import Game
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.reader import read
from calcio_zona.notation.splitting import split_lines
from calcio_zona.referee.rulings import note
from calcio_zona.sentences import ask_text
from calcio_zona.setup.sketches import MAX_POINTS, build


def odds(
    context: Context,
    entries: Annotated[list[str] | None, Argument(metavar="ENTRY")] = None,
    why: Why = False,
    home: Marks = None,
    away: Marks = None,
    ball: Ball = None,
    turn: TurnOf = None,
    points: Number = None,
    home_hand: Cards = None,
    away_hand: Cards = None,
    restart: RestartKind = None,
    sign: SignDie = None,
    position: Position = None,
    match: FileOption = None,
    at: Number = None,
    seen_by: As = None,
    ruleset_file: RulesetFile = None,
    reading: Readings = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> int:
    io: Terminal = context.obj
    scene = scene_of(io, context.params)
    choice = RulesetChoice(io, ruleset_file, reading)
    return print_odds(io, scene, scene.game(choice), printing.typed_entries(entries))


def _rolls_first(entries: list[str], game: Game) -> bool:
    texts = [line.text for entry in entries for line in split_lines(entry) if line.text]
    said = read(texts[0], game) if texts else None
    return isinstance(said, Entry) and said.is_roll


def print_odds(io: Terminal, scene: Scene, game: Game, entries: list[str]) -> int:
    from calcio_zona.advice.odds import Odds

    sketch = scene.sketch
    said = scene.match is not None or sketch.line or sketch.points is not None
    guesses_points = not (said or sketch.restart or _rolls_first(entries, game))
    assumed = [note(ask_text.ASSUMED_POINTS)] * guesses_points
    if guesses_points:
        scene = scene._replace(sketch=replace(sketch, points=MAX_POINTS))
    if entries:
        ruling = scene.judge(io, game, entries)
        if not ruling:
            io.dump(ruling.to_dict()) if io.json else print_ruling(io, ruling, entries)
            return 1
        last = ruling.last.at, ruling.last.entry
        found = Odds(ruling.state, ruling.voice, last, [*assumed, *ruling.assumptions])
    elif scene.match is not None:
        found = Odds(scene.match.view(scene.viewer, scene.at), scene.match.voice)
    else:
        found = Odds(build(scene.sketch, game, assumed), io.voice, assumed=assumed)
    if guesses_points and found.depends_on_points:
        raise UsageError(ask_text.ODDS_NEED_POINTS)
    if io.json:
        io.dump(found.to_dict())
    else:
        io.say(found.message)
        printing.how_sure(io, found)
    return 0
