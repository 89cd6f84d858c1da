"""The pitch as text. It reads without colour, and turns upright where it would not fit sideways."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from rich.text import Text

from calcio_zona.engine.queries import squares_left
from calcio_zona.engine.trace import Trace
from calcio_zona.model.events import Sentence
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.pitch_plans import AREA, FLANK, MIDFIELD, NO_ZONE
from calcio_zona.model.sides import AWAY, HOME, SIDES
from calcio_zona.model.squares import FILES, Square, Squares
from calcio_zona.model.state import State
from calcio_zona.sentences import board_text, term_text
from calcio_zona.text.voice import Voice

STYLES: Final = ("bold cyan", "bold magenta")
RUN, BALL_WAY, TARGET, BLOCKER = "+", "o", "#", "!"
_MARGIN: Final = 2


class BoardPart(NamedTuple):
    """The part of the pitch to draw."""

    files: range
    ranks: range


def frame_around(state: State, squares: Iterable[Square]) -> BoardPart:
    pitch = state.pitch
    every = state.pitch.all_ranks
    files, ranks = zip(*((s.file, s.rank) for s in squares if pitch.has(s)), strict=True)
    return BoardPart(
        range(max(min(files) - _MARGIN, 0), min(max(files) + _MARGIN + 1, pitch.files)),
        range(max(min(ranks) - _MARGIN, every.start), min(max(ranks) + _MARGIN + 1, every.stop)),
    )


def marks_of(trace: Trace) -> dict[Square, str]:
    marks = dict.fromkeys(trace.path[1:], BALL_WAY if trace.flies else RUN)
    marks[trace.path[-1]] = TARGET
    if trace.blocker:
        marks[trace.blocker] = BLOCKER
    return marks


def board(
    state: State,
    width: int = 80,
    marks: Mapping[Square, str] = {},
    frame: BoardPart | None = None,
    *,
    flip: bool = False,
) -> list[Text]:
    """The board's lines. With `flip`, the board is seen from the other side of the table."""
    files, ranks = frame or BoardPart(range(state.pitch.files), state.pitch.all_ranks)
    if flip:
        files = files[::-1]
        ranks = ranks[::-1]
    lines_across = sum(_halfway_follows(state, rank, ranks) for rank in ranks)
    size = next((n for n in (3, 2) if len(ranks) * n + lines_across + 4 <= width), None)
    if size is None:
        return _upright(state, marks, BoardPart(files, ranks[::-1]))

    def row(start: str, cells: Iterable[Text], line: str, end: str) -> Text:
        text = Text(f"{start} ")
        for rank, cell in zip(ranks, cells, strict=True):
            text.append(cell)
            if _halfway_follows(state, rank, ranks):
                text.append(line, "dim")
        text.append(f" {end}")
        text.rstrip()
        return text

    numbers = (Text(f"{r if size == 3 or r % 2 == 0 else '':>{size}}", "dim") for r in ranks)
    lines = [row(" ", numbers, " ", "")]
    for file in files:
        cells = (_cell(state, Square.at(file, rank), marks, size) for rank in ranks)
        lines.append(row(FILES[file], cells, "|", FILES[file]))
    return lines


def _upright(state: State, marks: Mapping[Square, str], frame: BoardPart) -> list[Text]:
    lines = [Text("   " + "".join(f" {FILES[file]}" for file in frame.files), "dim")]
    for rank in frame.ranks:
        cells = (_cell(state, Square.at(file, rank), marks, 2) for file in frame.files)
        lines.append(Text.assemble(f"{rank:>2} ", *cells))
        if _halfway_follows(state, rank, frame.ranks):
            lines.append(Text("   " + "__" * len(frame.files), "dim"))
    return lines


def _halfway_follows(state: State, rank: int, ranks: range) -> bool:
    """Whether a half ends before the next rank drawn. A middle rank lies between two lines."""
    pitch = state.pitch
    beyond = rank + ranks.step
    if beyond not in ranks:
        return False
    here = Square.at(0, rank)
    there = Square.at(0, beyond)
    on_grass = here in pitch.grass and there in pitch.grass
    return on_grass and any((here in half) != (there in half) for half in pitch.halves)


def _cell(state: State, square: Square, marks: Mapping[Square, str], size: int) -> Text:
    pitch = state.pitch
    mark = marks.get(square, "")
    side = state.side_at(square)
    man = state.at(square)
    if side and man:
        role = man.mark.role if side is HOME else man.mark.role.lower()
        name = f"{min(squares_left(state, man), 9)}{role}" if size == 3 else role
        sign = "*" if square == state.ball and mark != BLOCKER else mark or " "
        return Text.assemble((sign, "bold yellow"), (name, STYLES[side]))
    if square == state.ball:
        return Text(f"{mark}*".rjust(size) if mark or size == 2 else "(*)", "bold yellow")
    if mark and pitch.has(square):
        return Text(mark.rjust(size), "bold yellow")
    if square not in pitch.field:
        return Text(("[]" if pitch.has(square) else "").rjust(size))
    ground = next(sign for sign, zone in _zones(pitch).items() if square in zone)
    return Text(ground.rjust(size), "green")


@lru_cache(maxsize=16)
def _zones(pitch: Pitch) -> dict[str, Squares]:
    """The squares of each zone that the pitch has, by the zone's sign on a map."""
    areas = (pitch.goal_zones[HOME] | pitch.goal_zones[AWAY]) & pitch.field
    rest = pitch.field - areas - pitch.midfield - pitch.flanks
    zones = {AREA: areas, MIDFIELD: pitch.midfield, FLANK: pitch.flanks, NO_ZONE: rest}
    return {sign: zone for sign, zone in zones.items() if zone}


def key(voice: Voice, pitch: Pitch) -> list[Text]:
    """What the board's signs mean, the most needed line first."""
    return [
        Text(_men_and_ball(voice), "dim"),
        Text(f"{voice(board_text.RUN_LEFT)}  {ground_key(voice, pitch).plain}", "dim"),
    ]


def ground_key(voice: Voice, pitch: Pitch) -> Text:
    """The key to an empty board."""
    names = {
        AREA: board_text.AREA,
        MIDFIELD: board_text.MIDFIELD,
        FLANK: board_text.FLANK,
        NO_ZONE: board_text.NO_ZONE,
    }
    zones = (f"{sign} {voice(names[sign])}" for sign in _zones(pitch))
    return Text("  ".join((f"[] {voice(board_text.GOAL)}", *zones)), "dim")


def dispute_key(voice: Voice, marks: Mapping[Square, str]) -> Text:
    """The key to a part of the board, with only the marks that are on it."""
    names = {
        RUN: board_text.RUN,
        BALL_WAY: board_text.FLIGHT,
        TARGET: board_text.TARGET,
        BLOCKER: board_text.BLOCKER,
    }
    used = (f"{m} {voice(name)}" for m, name in names.items() if m in marks.values())
    return Text("  ".join((_men_and_ball(voice), *used)), "dim")


def _men_and_ball(voice: Voice) -> str:
    letters = voice(board_text.LETTERS, home=voice.label(HOME), away=voice.label(AWAY))
    return f"{letters}  * {voice(board_text.BALL)}"


def as_text(state: State) -> str:
    """The score and the board, as `print(state)` shows them."""
    return "\n".join(line.plain for line in (scoreboard(state, Voice()), *board(state)))


def scoreboard(state: State, voice: Voice, width: int = 80) -> Text:
    """Score, hand sizes and the points left; and whose turn it is, if there is room."""
    full = _scoreboard(state, voice, board_text.TURN)
    short = _scoreboard(state, voice, board_text.TURN_ALONE)
    return short if short.cell_len <= width < full.cell_len else full


def _scoreboard(state: State, voice: Voice, turn_label: Sentence) -> Text:
    home, away = (Text(voice.label(side), STYLES[side]) for side in SIDES)
    held = {side: len(state.hands[side]) for side in SIDES}
    facts = [] if state.deals and not any(held.values()) else [voice(board_text.HANDS, **held)]
    if state.result is not None:
        facts.append(voice(board_text.OVER))
    elif state.toss is None:
        facts.append(voice(turn_label, n=state.number, name=voice.label(state.turn)))
        if state.restart:
            facts.append(voice(term_text.RESTARTS[state.restart]))
        if state.points is not None:
            facts.append(voice.count(state.points, term_text.NOUN_POINT))
    score = f" {state.score[HOME]}-{state.score[AWAY]} "
    return Text.assemble(home, (score, "bold"), away, *(f" | {fact}" for fact in facts))


def rosters(state: State, voice: Voice) -> list[Text]:
    """Each side's marks and squares. A booked footballer has a `!`."""
    return [
        Text.assemble(
            (f"{voice.label(side):<6} ", STYLES[side]),
            " ".join(f"{man}!" if man.booked else str(man) for man in state.teams[side]),
        )
        for side in SIDES
    ]
