"""What may be entered now, stop by stop and footballer by footballer."""

from collections.abc import Iterator
from typing import NamedTuple

from calcio_zona import engine
from calcio_zona.engine.listing import listed
from calcio_zona.model import actions as a
from calcio_zona.model.squares import Square
from calcio_zona.model.state import OPTIONAL_STOPS, OVER, State
from calcio_zona.notation.entries import Entry, entry_of
from calcio_zona.notation.meaning import actor


class Choices(NamedTuple):
    """The legal actions at one stop."""

    state: State
    actions: list[a.Action]

    def entries(self) -> list[Entry]:
        return [entry_of(action, self.state) for action in self.actions]

    def by_footballer(self) -> dict[Square | None, list[a.Action]]:
        """Under each footballer's square, the carrier first; the rest last, under None."""
        ball = self.state.ball
        groups: dict[Square | None, list[a.Action]] = {ball: []}
        for action in self.actions:
            square = ball if isinstance(action, a.Pass | a.Cross | a.Shoot) else actor(action)
            groups.setdefault(square, []).append(action)
        groups[None] = groups.pop(None, [])
        return {square: actions for square, actions in groups.items() if actions}


def choices(state: State) -> Iterator[Choices]:
    """This stop, and those that an entry could reach by passing over optional ones.

    An unknown card is paid under its deck's name alone: its own would multiply the list.
    """
    first = True
    while state.due is not OVER:
        actions = [
            action for action in listed(state, every_payment=False) if first or action != a.DONE
        ]
        if actions:
            yield Choices(state, actions)
        if state.due not in OPTIONAL_STOPS:
            return
        state = engine.decline(state, None)
        first = False
