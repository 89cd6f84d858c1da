"""Where a side stands before its coach places anyone."""

from calcio_zona.model.footballers import KEEPER, Team
from calcio_zona.model.game import Game
from calcio_zona.model.lines import steps
from calcio_zona.model.pitch import FLANK
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import State


def line_up(state: State, side: Side, kicking: bool) -> list[Square]:
    """Return each footballer's square: as at his last kick-off, or else by his role."""
    game = state.game
    pitch = state.pitch
    team = state.teams[side]
    outside = pitch.halves[side] - pitch.circle
    squares = _kickers(game, side, team) if kicking else {}
    for index, man in enumerate(team):
        home = pitch.goals[side] if man.mark.role == KEEPER else outside
        if index not in squares and man.post and man.post in home:
            squares[index] = man.post
    squares.setdefault(0, pitch.keeper_square(side))
    for index in range(len(team)):
        if index not in squares:
            free = outside - Squares.of(squares.values())
            squares[index] = _nearest(side, free, _by_role(game, side, team, index))
    return [squares[index] for index in range(len(team))]


def _kickers(game: Game, side: Side, team: Team) -> dict[int, Square]:
    """Return the two kickers' squares by team index. Earlier kickers come before forwards."""
    circle = game.pitch.circle & game.pitch.halves[side]
    spot, beside = game.pitch.kick_off_squares(side)

    def claim(index: int) -> tuple[bool, bool, float]:
        man = team[index]
        stays = man.post and man.post in circle
        return man.post != spot, not stays, -game.roles[man.mark.role].kicks_off

    chosen = sorted(range(1, len(team)), key=claim)[:2]
    squares = dict(zip(chosen, (spot, beside), strict=False))
    for second in chosen[1:]:
        post = team[second].post
        if post and post in circle:
            squares[second] = post
    return squares


def _by_role(game: Game, side: Side, team: Team, index: int) -> Square:
    """Return a footballer's usual square. A role shares one rank, and wing backs alternate."""
    pitch = game.pitch
    role = team[index].mark.role
    line = [n for n, man in enumerate(team) if man.mark.role == role]
    place = line.index(index)
    rank = max(round(game.roles[role].depth * pitch.ranks / 2), 1)
    if game.roles[role].zone == FLANK:
        file = pitch.files - 2 if place % 2 else 1
    else:
        file = (2 * (place + 1) * pitch.files - 1) // (2 * (len(line) + 1))
    return pitch.seen_from(side, file, rank)


def _nearest(side: Side, free: Squares, wanted: Square) -> Square:
    if wanted in free:
        return wanted
    # Away searches in the opposite order, so that its formation is home's turned round.
    squares = sorted(free, reverse=side is not HOME)
    return min(squares, key=lambda square: steps(square, wanted))
