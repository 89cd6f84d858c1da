"""Small pictures of the pitch, as the side that attacks upwards sees it."""

from collections.abc import Iterable

from calcio_zona.advice.consult.kicks import about_to_roll
from calcio_zona.engine import queries
from calcio_zona.model.game import Game
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.web import wire


def picture(
    pitch: Pitch, label: str, lit: Iterable[Square], way: Iterable[Square] = (), rows: int = 0
) -> wire.PitchPart:
    """The whole pitch, or only its top `rows`."""
    rows = rows or pitch.ranks

    def places(squares: Iterable[Square]) -> list[wire.Place]:
        every = ((square.file, pitch.ranks - square.rank) for square in squares)
        return [(x, y) for x, y in every if y < rows or rows == pitch.ranks]

    return {
        "label": label,
        "columns": pitch.files,
        "rows": rows,
        "goals": places(pitch.goals[HOME] | pitch.goals[AWAY]),
        "lit": places(lit),
        "way": places(way),
    }


def zone(game: Game, role: str, label: str) -> wire.PitchPart:
    squares = (square for square in game.pitch.field if game.in_zone(HOME, role, square))
    return picture(game.pitch, label, squares)


def cross(game: Game, label: str) -> wire.PitchPart:
    """The way of a cross, over the penalty area."""
    pitch = game.pitch
    state = about_to_roll(Restart.CORNER, game).state
    way = [state.ball, *queries.cross_way(state)]
    area = pitch.goal_zones[AWAY] & pitch.field
    rows = max(pitch.ranks - square.rank for square in (*way, *area)) + 1
    return picture(pitch, label, area, way, rows)
