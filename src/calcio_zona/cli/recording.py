"""The commands that write a record: `new`, `do` and `undo`."""

from typing import Annotated

from typer import Argument, Option

from calcio_zona.cli import printing
from calcio_zona.cli.options import As, File, FileOption, Length, Marks, RulesetChoice, Seed, viewer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.model.errors import IllegalAction
from calcio_zona.referee.match import Match
from calcio_zona.referee.rulings import passages

Name = Annotated[str, Option(metavar="NAME", show_default=False)]


def new(
    io: Terminal,
    rules: RulesetChoice,
    file: File,
    home_name: Name = "",
    away_name: Name = "",
    length: Length = None,
    seed: Seed = None,
    deal: Annotated[bool, Option("--deal")] = False,
    home: Marks = None,
    away: Marks = None,
    kick_off: Annotated[str | None, Option(metavar="SIDE")] = None,
    position: FileOption = None,
) -> None:
    match = Match.new(
        home=home or "",
        away=away or "",
        home_name=home_name,
        away_name=away_name,
        length=length,
        seed=seed,
        deal=deal,
        kick_off=kick_off,
        position=position,
        ruleset=rules.load(),
        lang=io.lang,
    )
    match.save(file, overwrite=False)
    if io.json:
        io.dump(printing.standing(match))
        return
    io.say(io.voice("print/new", path=file, length=match.state.clock.length))
    printing.pitch(io, match.view(), match.voice)
    printing.next_due(io, match)


def do(
    io: Terminal,
    file: File,
    entries: Annotated[list[str], Argument(metavar="ENTRY")],
    seen_by: As = None,
) -> int:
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
        for events in passages(ruling.heard, printing.owners(eyes)):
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


def undo(
    io: Terminal,
    file: File,
    count: Annotated[int, Argument(metavar="N")] = 1,
    seen_by: As = None,
) -> None:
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
