"""`judge`: rule on entries in a sketch or a match, changing nothing."""

from calcio_zona.cli import printing
from calcio_zona.cli.disputed import PositionOptions
from calcio_zona.cli.options import Entries, FileOption, RulesetChoice
from calcio_zona.cli.terminal import REFUSED, Terminal
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Phase
from calcio_zona.referee.rulings import Ruling
from calcio_zona.render import board
from calcio_zona.rules.base import turn
from calcio_zona.sentences import screen_text


def judge(
    io: Terminal,
    entries: Entries,
    why: bool = False,
    svg: FileOption = None,
    flip: bool = False,
    *,
    position: PositionOptions,
    choice: RulesetChoice,
) -> int:
    disputed = position.load(io, choice)
    typed = printing.typed_entries(entries)
    ruling = disputed.judge(io, typed)
    print_ruling(io, ruling, typed)
    if not io.json:
        _draw_dispute(io, ruling, flip)
    if svg is not None:
        from calcio_zona.render.svg import dispute_picture

        printing.write_picture(io, svg, dispute_picture(ruling, flip=flip))
    return 0 if ruling.legal else REFUSED


def print_ruling(io: Terminal, ruling: Ruling, typed: list[str]) -> None:
    """Print a ruling. An entry's number is given only if the user typed several."""
    if io.json:
        io.dump(ruling.to_dict())
        return
    several = ruling.entry > 1 and printing.are_several(typed)
    sentence = screen_text.ILLEGAL_ENTRY if several and not ruling else ruling.headline
    io.say(printing.headed(ruling, io.voice(sentence, n=ruling.entry)))
    if ruling.verdict.why is turn.ROLL_FIRST and not several:
        io.say(screen_text.GIVE_POINTS)
    else:
        printing.how_sure(io, ruling)


def _draw_dispute(io: Terminal, ruling: Ruling, flip: bool) -> None:
    """The part of the pitch that matters: the disputed way, or the two in the contrast."""
    state = ruling.last.at
    way = ruling.last.way
    marks: dict[Square, str] = {}
    if way is not None:
        marks = board.marks_of(way)
        squares = list(way.path)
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
