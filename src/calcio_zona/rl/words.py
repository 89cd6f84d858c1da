"""The action space: an action is spelled in a few words, and each word is a number.

A run is its two squares; a pass is `pass` and a square. So the space has one number for each
square and a few dozen more, where one for each action would need tens of thousands.
"""

from collections.abc import Iterator
from dataclasses import fields
from typing import Final

from calcio_zona import (
    Action,
    Contrast,
    Cross,
    Done,
    Draw,
    End,
    Mark,
    Move,
    Pass,
    Place,
    Play,
    Shoot,
    Side,
    Square,
    State,
    Sub,
    Taker,
)
from calcio_zona.model.squares import Squares

_VERBS: Final = (Done, End, Pass, Cross, Shoot, Contrast, Taker, Play, Draw, Sub)


class Words:
    """The words of a ruleset. Squares come first, rank by rank from the coach's own goal."""

    def __init__(self, state: State) -> None:
        game = state.game
        pitch = state.pitch
        self.shape = pitch.ranks + 2, pitch.files
        self.grid = list(Squares.block(range(pitch.files), range(pitch.ranks + 2)))
        self.marks = dict.fromkeys((*game.reserves, *game.called_up, *game.starters))
        others = [*_VERBS, *game.decks, *game.cards, *self.marks]
        self.names = [str(square) for square in self.grid]
        self.names += (w.__name__.lower() if isinstance(w, type) else str(w) for w in others)
        self._others: dict[object, int] = {w: n for n, w in enumerate(others, len(self.grid))}
        # Away sees the pitch turned round, so that both coaches attack the same way.
        self.squares = [
            {square: n for n, square in enumerate(grid)} for grid in (self.grid, self.grid[::-1])
        ]
        self.stop = self._others[Done]

    def spell(self, action: Action, side: Side) -> tuple[int, ...]:
        """An action's words. The last is always `done`, so that no spelling begins another."""
        squares = self.squares[side]
        if isinstance(action, Move | Place):
            return squares[action.source], squares[action.target], self.stop
        parts = (squares[p] if isinstance(p, Square) else self._others[p] for p in _parts(action))
        return self._others[type(action)], *parts, self.stop


def _parts(action: Action) -> Iterator[Square | Mark | str]:
    for field in fields(action):
        value = getattr(action, field.name)
        if type(value) is tuple:  # the cards that pay for a substitution
            yield from value
        elif field.compare and value is not None:
            yield value
