"""`do`: rule on entries and record them."""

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
from calcio_zona.model.errors import IllegalAction
from calcio_zona.referee.match import Match
from calcio_zona.referee.rulings import passages


def do(
    context: Context,
    file: File,
    entries: Annotated[list[str], Argument(metavar="ENTRY")],
    seen_by: As = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> int:
    io: Terminal = context.obj
    texts, eyes = printing.typed_entries(entries), viewer(seen_by)
    try:
        with Match.edit(file, io.lang) as match:
            ruling = match.enter(*texts)
    except IllegalAction as refusal:
        ruling = refusal.ruling
    if io.json:
        io.dump(printing.standing(match, eyes) | ruling.to_dict())
        return int(not ruling.legal)
    if ruling.legal:
        for events in passages(ruling.ruled, printing.owners(eyes)):
            io.say(match.voice.story(events))
    else:
        several = {"n": ruling.entry, "word": texts[ruling.entry - 1]}
        key = "print/refused-entry" if len(texts) > 1 else "print/refused"
        printing.verdict(io, ruling, io.voice(key, **several))
    printing.how_sure(io, ruling)
    for line in printing.hands(match.view(eyes), match.voice, eyes):
        io.say(line)
    printing.next_due(io, match)
    return int(not ruling.legal)
