"""Printing what several commands have in common: rulings, boards, and what is due."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from calcio_zona import engine
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State
from calcio_zona.notation.entries import write
from calcio_zona.notation.reader import split_entries, without_comment
from calcio_zona.referee.match import REFEREE, Match, Viewer
from calcio_zona.referee.prompts import Prompt, prompt
from calcio_zona.referee.rulings import Finding
from calcio_zona.render import board
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice


def typed_entries(arguments: Sequence[str] | None) -> list[str]:
    """The entries on a command line, or with `-`, on stdin."""
    if list(arguments or ()) == ["-"]:
        text = files.read_stream(sys.stdin.buffer, "stdin", files.MAX_RECORD_KB)
        return [entry for entry in map(without_comment, text.splitlines()) if entry]
    for word in arguments or ():
        if word.startswith("--"):
            raise UsageError("usage/option", word=word, command="--help")
    return split_entries(arguments or [])


def verdict(io: Terminal, finding: Finding, heading: str = "") -> None:
    """The answer, after a word that says which way it went."""
    style = "bold green" if finding.legal else "bold red"
    io.say(Text.assemble((f"{heading} " if heading else "", style), finding.message))


def how_sure(io: Terminal, finding: Finding) -> None:
    io.say(finding.how_sure, "dim")
    if finding.assumed:
        io.say(io.voice("print/assumed", facts="; ".join(finding.assumed)), "dim")


def owners(viewer: Viewer) -> tuple[Side, ...]:
    """The coaches whose cards a viewer may see."""
    return SIDES if viewer == REFEREE else (viewer,) if isinstance(viewer, Side) else ()


def hands(state: State, voice: Voice, viewer: Viewer) -> list[str]:
    return [voice("print/hand", side=side, cards=state.hand(side)) for side in owners(viewer)]


def pitch_lines(
    io: Terminal, state: State, voice: Voice, marks: Mapping[Square, str] = {}
) -> list[Text]:
    """The scoreboard, the board and its key, as if nobody answers the last dice."""
    state, console = engine.settled(state), io.console
    return [
        *board.scoreboard(state, voice).wrap(console, console.width),
        *board.board(state, console.width, marks),
        *Text(voice("board/key"), "dim").wrap(console, console.width),
    ]


def pitch(io: Terminal, state: State, voice: Voice, marks: Mapping[Square, str] = {}) -> None:
    io.draw(*pitch_lines(io, state, voice, marks))


def cited(voice: Voice, finding: Finding) -> Text:
    """The deciding rule and its basis, to follow a message."""
    return Text(f" [{finding.rule}, {voice(f'basis/{finding.basis}')}]", "dim")


def whats_next(match: Match) -> Prompt:
    """From public facts, whoever is looking."""
    return prompt(match.view(), match.voice, match.setup.seed is not None)


def next_due(io: Terminal, match: Match) -> None:
    due = whats_next(match)
    io.say(Text.assemble((f"{io.voice('print/next')} ", "bold"), due.text))


def standing(match: Match, viewer: Viewer = None) -> dict[str, Any]:
    """Where a match stands, for JSON."""
    state = match.view(viewer)
    due = whats_next(match)
    return {
        "position": match.position,
        "next": {"text": due.text, "example": due.example and write(due.example)},
        "names": {str(side): match.voice.names[side] for side in SIDES},
        "hand_sizes": {str(side): len(state.hands[side]) for side in SIDES},
        "hands": {str(side): state.hand(side) for side in owners(viewer)},
        "recorded": len(match.history),
    }


def write_picture(io: Terminal, path: Path, picture: str) -> None:
    """A picture may replace an older one, but a slip of the hand must not cost a record."""
    files.write_text(path, picture, overwrite=path.suffix.lower() == ".svg")
    if not io.json:
        io.say(io.voice("print/written", path=path), "dim")
