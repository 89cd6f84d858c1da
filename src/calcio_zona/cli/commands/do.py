"""`do`: rule on entries and record them."""

from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import As, Entries, File, viewer
from calcio_zona.cli.terminal import REFUSED, Terminal
from calcio_zona.model.errors import IllegalAction, NotationError


def do(
    io: Terminal,
    file: File,
    entries: Entries,
    seen_by: As = None,
    why: bool = False,
) -> int:
    texts = printing.typed_entries(entries)
    match = match_files.load_whole(io, file)
    eyes = viewer(seen_by, match)
    several = printing.are_several(texts)
    try:
        with match.editing(file):
            ruling = match.enter(*texts)
    except IllegalAction as refusal:
        ruling = refusal.ruling
    except NotationError as error:
        raise printing.placed(error, several=several) from None
    status = 0 if ruling.legal else REFUSED
    if io.json:
        io.dump(printing.standing(match, eyes) | ruling.to_dict() | {"kept": ruling.kept})
        return status
    printing.story(io, ruling, eyes)
    if not ruling.legal:
        io.say(printing.refusal(ruling, several))
    if why or not (ruling.legal or ruling.is_slip):
        printing.how_sure(io, ruling)
    io.say_each(printing.hands(match.view(eyes), match.voice, eyes))
    printing.next_due(io, match)
    return status
