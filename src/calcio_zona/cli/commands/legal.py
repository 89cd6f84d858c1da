"""`legal`: what may be done, footballer by footballer."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any, Final

from rich.text import Text
from typer import Option

from calcio_zona import engine
from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import As, File, Number, viewer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.engine.queries import next_question
from calcio_zona.model import actions as a
from calcio_zona.model.errors import NotationError
from calcio_zona.model.squares import FILES, Square
from calcio_zona.notation.entries import Entry, write
from calcio_zona.referee import prompts
from calcio_zona.referee.legal_choices import Choices, choices
from calcio_zona.referee.match import Match, Viewer
from calcio_zona.render import board
from calcio_zona.sentences import board_text, notation_text, screen_text, term_text
from calcio_zona.text.voice import Voice

_MOST_LISTED: Final = 70  # more squares than this are only counted


_MARKS: Final[dict[type, str]] = {
    **dict.fromkeys((a.Move, a.Place), board.RUN),
    **dict.fromkeys((a.Pass, a.Cross), board.BALL_WAY),
    a.Shoot: board.TARGET,
}


def legal(
    io: Terminal,
    file: File,
    source: Annotated[str | None, Option("--from", metavar="SQUARE")] = None,
    at: Number = None,
    flip: bool = False,
    seen_by: As = None,
) -> None:
    match = match_files.load_whole(io, file).at(at)
    print_legal(io, match, viewer(seen_by, match), source, flip)


def print_legal(io: Terminal, match: Match, eyes: Viewer, source: str | None, flip: bool) -> None:
    view = match.view(eyes)
    stops = list(choices(view))
    if source is not None:
        square = Square(source)
        if engine.settled(match.state).at(square) is None:
            raise NotationError(notation_text.NOBODY, square=square)
        stops = [Choices(s.state, found) for s in stops if (found := s.by_footballer().get(square))]
    question = next_question(view) if source is None else None
    answers = [] if question is None else [*map(Entry, question.answers)]
    if io.json:
        entries = [write(entry) for stop in stops for entry in stop.entries()]
        entries += map(write, answers)
        io.dump(
            {"entries": entries, "stops": list(map(_stop_json, stops)), "position": match.position}
        )
        return
    if source is not None:
        printing.pitch(io, view, match.voice, _marks(stops), flip)
        io.say(board_text.LEGAL_KEY if stops else screen_text.NOTHING_LEGAL, "dim")
    for stop in stops:
        if source is None:
            io.say(f"{prompts.due(stop.state, match.voice)}:", "bold")
        for square_or_none, actions in stop.by_footballer().items():
            man = square_or_none and stop.state.at(square_or_none)
            name = Text(f"{man} " if man else "", board.STYLES[stop.state.asked])
            io.say_indented(Text.assemble(name, "; ".join(_summary(actions, io.voice))))
    if source is None and (answers or not stops):
        printing.next_due(io, match)


def _marks(stops: Sequence[Choices]) -> dict[Square, str]:
    marks: dict[Square, str] = {}
    for action in (action for stop in stops for action in stop.actions):
        if isinstance(action, a.Move | a.Place | a.Pass | a.Cross | a.Shoot):
            mark = _MARKS[type(action)]
            marks[action.target] = mark if marks.get(action.target, mark) == mark else "@"
    return marks


def _stop_json(stop: Choices) -> dict[str, Any]:
    side = stop.state.asked
    groups = [
        {
            "footballer": square and str(stop.state.at(square)),
            "entries": [write(Entry(x, side)) for x in actions],
        }
        for square, actions in stop.by_footballer().items()
    ]
    return {"side": side, "stop": stop.state.due, "groups": groups}


def _summary(actions: Sequence[a.Action], voice: Voice) -> Iterator[str]:
    """Each kind of action once, with its targets."""
    for kind in dict.fromkeys(map(type, actions)):
        some = [action for action in actions if type(action) is kind]
        words = [write(Entry(action), voice.lang).split() for action in some]
        verb = words[0][0]
        if kind in _MARKS:
            targets = [Square(each[-1]) for each in words]
            many = len(targets) > _MOST_LISTED
            where = voice.count(len(targets), term_text.NOUN_SQUARE) if many else _ranges(targets)
            yield f"{verb} {where}"
        elif kind is a.Sub:
            prices = {s.mark: len(s.pay) for s in some if isinstance(s, a.Sub)}
            marks = (
                f"{m} ({voice.count(p, term_text.NOUN_CARD)})" if p else m
                for m, p in prices.items()
            )
            yield f"{verb} {' '.join(marks)}"
        elif kind is a.Roll:
            signs = dict.fromkeys(word for each in words for word in each[2:])
            yield f"{verb} {words[0][1]}-{words[-1][1]} {'/'.join(signs)}".rstrip()
        else:
            yield f"{verb} {', '.join(' '.join(each[1:]) for each in words)}".rstrip()


def _ranges(squares: list[Square]) -> str:
    """Squares file by file, with runs of ranks joined: `f9-11 g12`."""
    ordered = sorted(squares, key=lambda square: (square.file, square.rank))
    parts = []
    for (file, _), run in groupby(enumerate(ordered), lambda n: (n[1].file, n[1].rank - n[0])):
        first, *rest = (square.rank for _, square in run)
        parts.append(f"{FILES[file]}{first}" + (f"-{rest[-1]}" if rest else ""))
    return " ".join(parts)
