"""`undo`: take entries back."""

from typing import Annotated

from typer import Argument, Context

from calcio_zona.cli import printing
from calcio_zona.cli.options import (
    As,
    File,
    Json,
    Lang,
    OutsideRules,
    viewer,
)
from calcio_zona.cli.terminal import Terminal
from calcio_zona.referee.match import Match


def undo(
    context: Context,
    file: File,
    count: Annotated[int, Argument(metavar="N")] = 1,
    seen_by: As = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    io: Terminal = context.obj
    eyes = viewer(seen_by)
    with Match.edit(file, io.lang) as match:
        undone = match.undo(count)
    if io.json:
        io.dump(
            {"undone": [match.shown(e, eyes, "en") for e in undone]}
            | printing.standing(match, eyes)
        )
        return
    for entry in reversed(undone):
        io.say(io.voice("print/undone", text=match.shown(entry, eyes)))
    printing.next_due(io, match)
