"""Which footballers the search bot likes, and where it likes them. Worths are in goals."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from calcio_zona import Footballer, Mark, Side, Square
from calcio_zona.bots.terrain import STEPS, Terrain

SPEED: Final = 0.012  # each square that an outfield footballer can run
ASTRAY: Final = 0.006  # each square that he is from his station; twice that for a striker
# A point of bonus, for the first of a role and for the next: how often it counts when it matters.
BONUS: Final = {
    "P": (0.06,),
    "A": (0.05, 0.015),
    "C": (0.018, 0.016, 0.01),
    "L": (0.022, 0.018),
    "D": (0.015, 0.01),
    "T": (0.003, 0.003),
}
# How far up the pitch each role stands, and how closely it follows the ball up and down.
DEPTH: Final = {
    "D": (0.18, 0.1),
    "L": (0.33, 0.3),
    "T": (0.5, 0.5),
    "C": (0.5, 0.4),
    "A": (0.8, 0.1),
}


def quality(marks: Iterable[Mark]) -> float:
    """What a set of footballers is worth, wherever they stand."""
    worth = 0.0
    counted = Counter[str]()
    for mark in sorted(marks, key=lambda mark: -mark.bonus):
        weights = BONUS.get(mark.role, ())[counted[mark.role] :]
        speed = 0 if mark.role == "P" else mark.speed
        worth += SPEED * speed + mark.bonus * (weights[0] if weights else 0)
        counted[mark.role] += 1
    return worth


def station(terrain: Terrain, side: Side, man: Footballer, ball: Square) -> Square:
    """A footballer's best square: on a file that leads to the goal, at his role's depth."""
    goal = terrain.goal[side][0].rank
    length = terrain.pitch.ranks + 1
    depth, follows = DEPTH.get(man.mark.role, DEPTH["C"])
    depth += follows * (0.5 - abs(goal - ball.rank) / length)
    rank = goal - terrain.forward[side] * length * (1 - depth)
    return terrain.nearest(terrain.before_goal(side, man.square.file), rank)


def astray(terrain: Terrain, side: Side, man: Footballer, ball: Square) -> float:
    """The cost of a footballer's distance from his station."""
    far = STEPS[man.square][station(terrain, side, man, ball)]
    return ASTRAY * far * (2 if man.mark.role == "A" else 1)
