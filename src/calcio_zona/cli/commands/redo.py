"""`redo`: make undone entries again."""

from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import As, Count, File, viewer
from calcio_zona.cli.terminal import Terminal


def redo(io: Terminal, file: File, count: Count = 1, seen_by: As = None) -> None:
    match = match_files.load_whole(io, file)
    eyes = viewer(seen_by, match)
    with match.editing(file):
        ruling = match.redo(count)
    if io.json:
        shown = [match.shown(ruled.entry, eyes, "en") for ruled in ruling.ruled]
        io.dump({"redone": shown} | printing.standing(match, eyes))
        return
    printing.story(io, ruling, eyes)
    printing.next_due(io, match)
