"""`judge`: rule on entries in a sketch or a match, changing nothing."""

from typing import Annotated

from typer import Argument

from calcio_zona.cli import printing
from calcio_zona.cli.disputed import PositionOptions
from calcio_zona.cli.options import FileOption, Flip, RulesetChoice, Why
from calcio_zona.cli.terminal import Terminal
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Phase
from calcio_zona.referee.rulings import Ruling
from calcio_zona.render import board
from calcio_zona.rules.base import turn
from calcio_zona.sentences import screen_text


def judge(
    io: Terminal,
    entries: Annotated[list[str], Argument(metavar="ENTRY")],
    why: Why = False,
    svg: FileOption = None,
    flip: Flip = False,
    *,
    position: PositionOptions,
    choice: RulesetChoice,
) -> int:
    disputed = position.load(io)
    typed = printing.typed_entries(entries)
    ruling = disputed.judge(io, disputed.game(choice), typed)
    if io.json:
        io.dump(ruling.to_dict())
    else:
        print_ruling(io, ruling, typed)
        _draw_dispute(io, ruling, flip)
    if svg is not None:
        from calcio_zona.render.svg import dispute_picture

        printing.write_picture(io, svg, dispute_picture(ruling, flip=flip))
    return int(not ruling.legal)


def print_ruling(io: Terminal, ruling: Ruling, typed: list[str]) -> None:
    """Print a ruling. An entry's number is given only if the user typed several."""
    several = ruling.entry > 1 and printing.are_several(typed)
    sentence = screen_text.ILLEGAL_ENTRY if several and not ruling else ruling.headline
    printing.verdict(io, ruling, io.voice(sentence, n=ruling.entry))
    if ruling.verdict.why is turn.ROLL_FIRST and not several:
        io.say(io.voice(screen_text.GIVE_POINTS))
    else:
        printing.how_sure(io, ruling)


def _draw_dispute(io: Terminal, ruling: Ruling, flip: bool) -> None:
    """The part of the pitch that matters: the disputed way, or the two in the contrast."""
    state, way = ruling.last.at, ruling.last.way
    marks: dict[Square, str] = {}
    if way is not None:
        marks, squares = board.marks_of(way), list(way.path)
    elif state.duel is not None and state.duel.phase is not Phase.PAST:
        squares = list(state.duel.squares)
        if ruling.state.duel is not None and ruling.state.duel.phase is Phase.OUT:
            squares.append(ruling.state.ball)
            marks[ruling.state.ball] = board.TARGET
    else:
        return
    if any(map(state.game.pitch.has, squares)):
        io.say()
        frame = board.frame_around(state, squares)
        io.draw(*board.board(state, io.console.width, marks, frame, flip=flip))
        io.say(board.dispute_key(ruling.voice, marks))
