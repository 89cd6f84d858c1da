"""`show`: the board, and what is due."""

from typer import Context

from calcio_zona import engine
from calcio_zona.cli import printing
from calcio_zona.cli.options import As, File, FileOption, Json, Lang, OutsideRules, viewer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.referee.match import Match
from calcio_zona.render import board


def show(
    context: Context,
    file: File,
    seen_by: As = None,
    svg: FileOption = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    io: Terminal = context.obj
    match, eyes = Match.load(file, io.lang), viewer(seen_by)
    state = match.view(eyes)
    if svg is not None:
        printing.write_picture(io, svg, match._repr_svg_())
    if io.json:
        io.dump(printing.standing(match, eyes))
        return
    printing.pitch(io, state, match.voice)
    for roster in board.rosters(engine.settled(state), io.voice):
        io.say(roster)
    for hand in printing.hands(state, match.voice, eyes):
        io.say(hand)
    printing.next_due(io, match)
