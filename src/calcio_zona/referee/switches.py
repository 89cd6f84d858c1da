"""Which other readings of the leaflet would change a ruling."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from calcio_zona.model.box import Box, box_of
from calcio_zona.model.errors import NotationError
from calcio_zona.model.state import State
from calcio_zona.referee.positions import position
from calcio_zona.referee.table import Heard, hear


@lru_cache(maxsize=16)
def _variants(box: Box) -> tuple[tuple[str, Box], ...]:
    ruleset = box.ruleset
    return tuple((s, box_of(ruleset.with_readings(s))) for s in ruleset.other_readings())


def differing(box: Box, outcome: Callable[[Box], object]) -> list[str]:
    """The switches under which `outcome` is not what it is under this box."""
    ours = outcome(box)
    return [setting for setting, variant in _variants(box) if outcome(variant) != ours]


def differs_under(
    heard: Sequence[Heard],
    history: Sequence[Heard] = (),
    count: int = 0,
    hide: Callable[[State], State] | None = None,
) -> list[str]:
    """The switches under which the last entry's turn would get another verdict or outcome.

    `heard` follows the first `count` entries of `history`, after `hide` took the hands away.
    """
    number = heard[-1].at.number
    entries = (*history[:count], *heard)
    turn = [(each, each is heard[0]) for each in entries if each.at.number == number]

    def outcome(box: Box) -> object:
        state = turn[0][0].before._replace(box=box)
        for index, (each, first) in enumerate(turn):
            try:
                again = hear(hide(state) if hide and first else state, each.entry)
            except NotationError:
                return index
            if not again.verdict:
                return index
            state = again.after
        # Who is asked next is only the order of asking, not an outcome.
        return position(state) | {"due": None}

    return differing(heard[-1].at.box, outcome)
