"""`do`: rule on entries and record them."""

from typing import Annotated

from typer import Argument

from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import As, File, Why, viewer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.model.errors import IllegalAction, NotationError


def do(
    io: Terminal,
    file: File,
    entries: Annotated[list[str], Argument(metavar="ENTRY")],
    seen_by: As = None,
    why: Why = False,
) -> int:
    texts, match = printing.typed_entries(entries), match_files.load_whole(io, file)
    eyes = viewer(seen_by, match)
    several = printing.are_several(texts)
    try:
        with match.editing(file):
            ruling = match.enter(*texts)
    except IllegalAction as refusal:
        ruling = refusal.ruling
    except NotationError as error:
        raise (printing.none_recorded if several else printing.unnumbered)(error) from None
    if io.json:
        io.dump(printing.standing(match, eyes) | ruling.to_dict() | {"kept": ruling.kept})
        return int(not ruling.legal)
    printing.story(io, ruling, eyes, None if ruling.legal else ruling.kept)
    if not ruling.legal:
        io.say(printing.refusal(ruling, several))
    if why or not (ruling.legal or ruling.is_slip):
        printing.how_sure(io, ruling)
    for line in printing.hands(match.view(eyes), match.voice, eyes):
        io.say(line)
    printing.next_due(io, match)
    return int(not ruling.legal)
