"""The commands that rule on a position and change nothing: `judge` and `odds`."""

from dataclasses import replace
from typing import Annotated

from typer import Argument

from calcio_zona.cli import printing
from calcio_zona.cli.options import FileOption, RulesetChoice, Scene
from calcio_zona.cli.terminal import Terminal
from calcio_zona.language.reader import read_entry
from calcio_zona.model.box import Box
from calcio_zona.model.events import Event
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Phase
from calcio_zona.referee.judging import judge_sketch
from calcio_zona.referee.rulings import Ruling, note
from calcio_zona.referee.sketches import MAX_POINTS, build
from calcio_zona.render import board


def judge(
    io: Terminal,
    rules: RulesetChoice,
    scene: Scene,
    entries: Annotated[list[str], Argument(metavar="ENTRY")],
    svg: FileOption = None,
) -> int:
    ruling = _rule_on(io, scene, scene.box(rules), printing.typed_entries(entries))
    if io.json:
        io.dump(ruling.to_dict())
    else:
        _print_ruling(io, ruling)
        _draw_dispute(io, ruling)
    if svg is not None:
        printing.write_picture(io, svg, ruling._repr_svg_())
    return int(not ruling.legal)


def _rule_on(io: Terminal, scene: Scene, box: Box, entries: list[str]) -> Ruling:
    if scene.match is None:
        return judge_sketch(scene.sketch, entries, box, io.voice)
    return scene.match.judge(*entries, viewer=scene.viewer, at=scene.at)


def _print_ruling(io: Terminal, ruling: Ruling) -> None:
    key = (
        "print/legal" if ruling else "print/illegal-entry" if ruling.entry > 1 else "print/illegal"
    )
    printing.verdict(io, ruling, io.voice(key, n=ruling.entry))
    printing.how_sure(io, ruling)


def _draw_dispute(io: Terminal, ruling: Ruling) -> None:
    """The part of the pitch that matters: the disputed way, or the two in the contrast."""
    state, way = ruling.last.at, ruling.last.way
    marks: dict[Square, str] = {}
    if way is not None:
        marks, squares = board.marks_of(way), list(way.path)
    elif state.duel is not None and state.duel.phase is not Phase.PAST:
        squares = list(state.duel.squares)
        if ruling.state.duel is not None and ruling.state.duel.phase is Phase.OUT:
            squares.append(ruling.state.ball)
            marks[ruling.state.ball] = board.TARGET
    else:
        return
    if any(map(state.box.pitch.has, squares)):
        io.say()
        io.draw(*board.board(state, io.console.width, marks, board.frame_around(state, squares)))
        io.say(io.voice("board/dispute-key"), "dim")


def odds(
    io: Terminal,
    rules: RulesetChoice,
    scene: Scene,
    entries: Annotated[list[str] | None, Argument(metavar="ENTRY")] = None,
) -> int:
    return print_odds(io, scene, scene.box(rules), printing.typed_entries(entries))


def print_odds(io: Terminal, scene: Scene, box: Box, entries: list[str]) -> int:
    from calcio_zona.referee.odds import Odds

    assumed: list[Event] = []
    rolls_first = entries and read_entry(entries[0], box).is_roll
    if (
        scene.match is None
        and scene.sketch.points is None
        and not (rolls_first or scene.sketch.restart)
    ):
        scene = scene._replace(sketch=replace(scene.sketch, points=MAX_POINTS))
        assumed.append(note("assumed/points"))
    if entries:
        ruling = _rule_on(io, scene, box, entries)
        if not ruling:
            io.dump(ruling.to_dict()) if io.json else _print_ruling(io, ruling)
            return 1
        last = ruling.last.at, ruling.last.entry
        found = Odds(ruling.state, ruling.voice, last, [*assumed, *ruling.assumptions])
    elif scene.match is not None:
        found = Odds(scene.match.view(scene.viewer, scene.at), scene.match.voice)
    else:
        found = Odds(build(scene.sketch, box, assumed), io.voice, assumed=assumed)
    if io.json:
        io.dump(found.to_dict())
    else:
        io.say(found.message)
        printing.how_sure(io, found)
    return 0
