"""`redo`: make undone entries again."""

from typer import Context

from calcio_zona.cli import damage, printing
from calcio_zona.cli.options import As, Count, File, Json, Lang, OutsideRules, viewer
from calcio_zona.cli.terminal import Terminal


def redo(
    context: Context,
    file: File,
    count: Count = 1,
    seen_by: As = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    io: Terminal = context.obj
    match = damage.load_whole(io, file)
    eyes = viewer(seen_by, match)
    with match.editing(file):
        ruling = match.redo(count)
    if io.json:
        shown = [match.shown(ruled.entry, eyes, "en") for ruled in ruling.ruled]
        io.dump({"redone": shown} | printing.standing(match, eyes))
        return
    printing.story(io, ruling, eyes)
    printing.next_due(io, match)
