"""`show`: the board, and what is due."""

from calcio_zona import engine
from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import As, File, FileOption, Number, viewer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.notation.positions import format_position
from calcio_zona.render import board


def show(
    io: Terminal,
    file: File,
    at: Number = None,
    flip: bool = False,
    line: bool = False,
    seen_by: As = None,
    svg: FileOption = None,
) -> int:
    whole = match_files.load(io, file, accept=True)
    match = whole.at(at)
    eyes = viewer(seen_by, match)
    state = match.view(eyes)
    if svg is not None:
        from calcio_zona.render.svg import match_picture

        picture = match_picture(match.state, match.history, match.voice, flip=flip)
        printing.write_picture(io, svg, picture)
    document = printing.standing(match, eyes)
    if line:
        document["line"] = format_position(state)
        if not io.json:
            io.write(f"{document['line']}\n")
    elif not io.json:
        printing.occasion(io, match)
        printing.moment(io, whole, at)
        printing.pitch(io, state, match.voice, flip=flip)
        io.say_each(board.rosters(engine.settled(state), match.voice))
        io.say_each(printing.benches(state, match.voice))
        io.say_each(printing.hands(state, match.voice, eyes))
        printing.next_due(io, match)
    return match_files.report(io, match, file, eyes, document)
