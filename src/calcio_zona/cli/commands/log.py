"""`log`: the story of a match, or its entries alone."""

from collections.abc import Iterator
from typing import Annotated, Any

from rich.text import Text
from typer import Option

from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import As, File, Number, viewer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.referee import log as story
from calcio_zona.referee.match import Match, Viewer
from calcio_zona.sentences import screen_text


def log(
    io: Terminal,
    file: File,
    last: Number = None,
    as_entries: Annotated[bool, Option("--entries")] = False,
    seen_by: As = None,
) -> int:
    match = match_files.load(io, file, accept=True)
    eyes = viewer(seen_by, match)
    first = first_of_last(match, last)
    document: dict[str, Any] = {}
    if io.json:
        notes = story.notes(match, eyes).items()
        document = {
            "entries": [line._asdict() for line in story.log(match, eyes, first, "en")],
            "notes": [
                {"after": n, "text": text} for n, some in notes if n >= first for text in some
            ],
            "position": match.position,
        }
    elif as_entries:
        io.write("".join(f"{line}\n" for line in _entries(match, eyes, first)))
    else:
        printing.occasion(io, match)
        print_log(io, match, eyes, first)
        printing.next_due(io, match)
    return match_files.report(io, match, file, eyes, document)


def first_of_last(match: Match, last: int | None) -> int:
    """How many entries come before the `last` so many."""
    count = len(match.history)
    return 0 if last is None else min(max(count - last, 0), count)


def print_log(io: Terminal, match: Match, eyes: Viewer, first: int) -> None:
    notes = story.notes(match, eyes)

    def print_notes(count: int) -> None:
        for note in notes.get(count, ()):
            io.say(f"    # {note}", "dim")

    if not match.history:
        io.say(screen_text.LOG_EMPTY)
    if not first or first == len(match.history):
        print_notes(first)
    turn = 0
    for line in story.log(match, eyes, first):
        if not line.routine:
            if line.turn != turn:
                turn = line.turn
                name = match.voice.label(match.history[line.n - 1].at.turn)
                io.say(screen_text.LOG_TURN, "dim", n=turn, name=name)
            _print_row(
                io, Text.assemble(f"{line.n:>3} ", (f"{line.entry:<24}", "bold")), line.message
            )
        print_notes(line.n)


def _print_row(io: Terminal, heading: Text, message: str) -> None:
    """On a screen with room for it, the message keeps to a column of its own."""
    room = io.console.width - heading.cell_len - 1
    if not io.console.is_terminal or room < 30:
        io.say(Text.assemble(heading, " ", message))
        return
    first, *rest = io.wrapped(Text(message), room)
    indent = " " * (heading.cell_len + 1)
    io.draw(Text.assemble(heading, " ", first), *(Text.assemble(indent, line) for line in rest))


def _entries(match: Match, eyes: Viewer, first: int) -> Iterator[str]:
    """Entries and comments as `do -` reads them."""
    remarks = story.remarks(match, eyes)
    if not first:
        yield from (remark.text for remark in remarks.get(0, ()))
    for n, ruled in enumerate(match.history[first:], first + 1):
        lines = [match.shown(ruled.entry, eyes)]
        for remark in remarks.get(n, ()):
            if remark.inline:
                lines[0] += f"  {remark.text}"
            else:
                lines.append(remark.text)
        yield from lines
