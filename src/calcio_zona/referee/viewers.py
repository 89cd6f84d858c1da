"""Who is looking at a match, and so which cards may be shown."""

from typing import Final

from calcio_zona.engine import views
from calcio_zona.model.game import Game
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import State
from calcio_zona.notation.entries import Entry, as_seen
from calcio_zona.setup.first_state import read_side

REFEREE: Final = "referee"
Viewer = Side | str | None
"""Who is looking: a side's coach, the referee, or None for anyone at the table."""


def owners(viewer: Viewer) -> tuple[Side, ...]:
    """The coaches whose cards a viewer may see."""
    return SIDES if viewer == REFEREE else (read_side(viewer),) if viewer else ()


def state_for(viewer: Viewer, state: State) -> State:
    return state if viewer == REFEREE else views.view(state, read_side(viewer) if viewer else None)


def entry_for(viewer: Viewer, entry: Entry, game: Game) -> Entry:
    if viewer == REFEREE:
        return entry
    return as_seen(entry, game, read_side(viewer) if viewer else None)
