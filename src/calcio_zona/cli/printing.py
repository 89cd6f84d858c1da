"""Printing what several commands have in common: rulings, boards, and what is due."""

import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Final

from rich.text import Text

from calcio_zona import engine
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.basis import Basis
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import SIDES
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State
from calcio_zona.notation.entries import write
from calcio_zona.notation.reader import split_entries
from calcio_zona.notation.splitting import split_lines
from calcio_zona.referee.match import Match, Viewer, owners
from calcio_zona.referee.prompts import Prompt, prompt
from calcio_zona.referee.rulings import Finding, Ruling, passages
from calcio_zona.render import board
from calcio_zona.sentences import error_text, screen_text
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice

_STORY_LINE: Final = re.compile(r"[0-9]+ (home|away|ref|casa|ospiti|arbitro) |Turno? [0-9]+, ")


def typed_entries(arguments: list[str] | None) -> list[str]:
    """The entries on a command line, or with `-`, the text on stdin."""
    if arguments == ["-"]:
        return [files.read_stream(sys.stdin.buffer, "stdin", files.MAX_RECORD_KB)]
    for word in arguments or ():
        if word.startswith("--"):
            raise UsageError(error_text.USAGE_OPTION, word=word, command="--help")
    return split_entries(arguments or [])


def placed(error: CalcioError, *, several: bool) -> CalcioError:
    """An error about an entry. Only one of `several` has a number, and a word on the others."""
    if error.sentence is not error_text.ENTRY:
        return error
    cause: CalcioError = error.facts["cause"]
    is_story = _STORY_LINE.match(str(error.facts["word"]))
    sentence = error_text.USAGE_A_STORY if is_story else error_text.NONE_RECORDED
    return type(error)(sentence, cause=error) if several else cause


def are_several(typed: list[str]) -> bool:
    """Whether more than one entry was typed, so that a message must say which it is about."""
    return sum(bool(line.text) for text in typed for line in split_lines(text)) > 1


def headed(finding: Finding, heading: str) -> Text:
    """The answer, after a word that says which way it went."""
    style = "bold green" if finding.legal else "bold red"
    return Text.assemble((f"{heading} ", style), finding.message)


def refusal(ruling: Ruling, several: bool) -> Text:
    """A refused entry. Of `several`, it says which one, and what became of the others."""
    sentence = screen_text.REFUSED_KEPT if ruling.kept else screen_text.REFUSED_ENTRY
    facts = {"n": ruling.entry, "word": ruling.said, "kept": ruling.kept}
    return headed(ruling, ruling.voice(sentence if several else screen_text.REFUSED, **facts))


def story(
    io: Terminal,
    ruling: Ruling,
    viewer: Viewer,
) -> None:
    """A line for each entry that was recorded."""
    count = None if ruling.legal else ruling.kept
    for events in passages(ruling.ruled[:count], owners(viewer), ruling.earlier):
        io.say(ruling.voice.story(events))


def how_sure(io: Terminal, finding: Finding, sure: str = "") -> None:
    """One sentence, and for a reader who asked why, all the grounds."""
    io.say(sure or finding.how_sure, "dim")
    if io.why:
        io.say_each(grounds(finding))


def grounds(finding: Finding) -> list[Text]:
    """The deciding rule in full, every other that is not the author's, and what was assumed."""
    from calcio_zona.advice import rulebook

    voice = finding.voice
    theirs = (rule for rule in finding.rules if finding.game.rules[rule].basis is Basis.CUSTOM)
    rules = (
        rulebook.rule(rule, finding.game, voice)
        for rule in dict.fromkeys((finding.rule, *finding.unchecked, *theirs, finding.weakest))
    )
    lines = [Text.assemble((f"{rule.id}: ", "bold"), rule.text) for rule in rules]
    return [*lines, *map(Text, finding.working), *reasoning(finding)]


def reasoning(finding: Finding) -> list[Text]:
    """Why a finding is as sure as it is, and what was assumed."""
    lines = [Text(finding.why, "dim")]
    if finding.assumed:
        assumed = finding.voice(screen_text.ASSUMED, facts="; ".join(finding.assumed))
        lines.append(Text(assumed, "dim"))
    return lines


def hands(state: State, voice: Voice, viewer: Viewer) -> list[str]:
    return [voice(screen_text.HAND, side=side, cards=state.hand(side)) for side in owners(viewer)]


def pitch_lines(
    io: Terminal, state: State, voice: Voice, marks: Mapping[Square, str], flip: bool
) -> list[Text]:
    """The scoreboard and the board, as if nobody answers the last dice."""
    state = engine.settled(state)
    console = io.console
    return [
        *board.scoreboard(state, voice, console.width).wrap(console, console.width),
        *board.board(state, console.width, marks, flip=flip),
    ]


def pitch(
    io: Terminal, state: State, voice: Voice, marks: Mapping[Square, str] = {}, flip: bool = False
) -> None:
    """The scoreboard, the board and its key."""
    io.draw(*pitch_lines(io, state, voice, marks, flip))
    io.say_each(board.key(voice, state.pitch))


def occasion(io: Terminal, match: Match) -> None:
    """The match's event and date, if it has them."""
    if said := ", ".join(filter(None, (match.setup.event, match.setup.date))):
        io.say(harmless(said), "dim")


def moment(io: Terminal, match: Match, at: int | None) -> None:
    """Say so, if a board is not the present one."""
    if at is not None and at < len(match.history):
        io.say(screen_text.PAST, "yellow", n=at, most=len(match.history))


def whats_next(match: Match, *, short: bool = False) -> Prompt:
    """What is due next. Only public facts are used, so anyone may read it."""
    return prompt(match.view(), match.voice, match.setup.seed is not None, short=short)


def next_due(io: Terminal, match: Match) -> None:
    due = whats_next(match)
    if match.state.result is not None:
        io.say(due.text, "bold")
    else:
        heading = f"{io.voice(screen_text.NEXT)} "
        io.say(Text.assemble((heading, "bold"), match.voice.after_colon(due.text)))


def standing(match: Match, viewer: Viewer = None) -> dict[str, Any]:
    """Where a match stands, for JSON."""
    state = match.view(viewer)
    due = whats_next(match)
    return {
        "position": match.position,
        "next": {"text": due.text, "example": due.example and write(due.example)},
        "names": dict(zip(SIDES, match.voice.names, strict=True)),
        "date": match.setup.date or None,
        "event": match.setup.event or None,
        "hand_sizes": {side: len(state.hands[side]) for side in SIDES},
        "hands": {side: state.hand(side) for side in owners(viewer)},
        "recorded": len(match.history),
        "redoable": match.redoable,
    }


def write_picture(io: Terminal, path: Path, picture: str) -> None:
    """Write an SVG file. An existing file is replaced only if it is one of our pictures."""
    from calcio_zona.render.svg_canvas import OUR_PICTURE

    files.write_output(path, picture, OUR_PICTURE)
    if not io.json:
        io.say(screen_text.WRITTEN, "dim", path=path)


def benches(state: State, voice: Voice) -> list[str]:
    return [
        voice(screen_text.LOOK_BENCH, name=voice.label(s), bench=state.benches[s]) for s in SIDES
    ]


def card_counts(state: State, voice: Voice) -> list[str]:
    """How many cards of each deck are in each hand, and how many are left to draw."""

    def by_deck(count: Callable[[str], int]) -> list[str]:
        return [
            voice(screen_text.LOOK_OF_DECK, n=count(deck), deck=deck) for deck in state.game.decks
        ]

    lines = []
    for side in SIDES:
        decks = [slot.deck for slot in state.hands[side]]
        lines.append(
            voice(screen_text.LOOK_HAND, name=voice.label(side), held=by_deck(decks.count))
        )
    return [*lines, voice(screen_text.LOOK_DECKS, held=by_deck(lambda deck: len(state.deck(deck))))]
