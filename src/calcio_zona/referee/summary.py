"""Where things stand, as plain data for JSON."""

from typing import Any

from calcio_zona import engine
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.state import OVER, State


def position(state: State) -> dict[str, Any]:
    """The public position, if nobody answers the last dice with a card."""
    state = engine.settled(state)
    result, restart = state.result, state.restart
    return {
        "turn": None if state.toss is not None or state.due is OVER else str(state.turn),
        "points": state.points,
        "ball": str(state.ball),
        "restart": None if restart is None else str(restart),
        "score": list(state.score),
        "home": sorted(map(str, state.teams[HOME])),
        "away": sorted(map(str, state.teams[AWAY])),
        "due": None if state.due is OVER else {"side": str(state.asked), "stop": str(state.due)},
        "result": None
        if result is None
        else {
            "winner": None if result.winner is None else str(result.winner),
            "score": list(result.score),
            "reason": result.reason,
        },
    }
