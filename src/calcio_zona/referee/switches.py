"""Which other readings of the leaflet would change a ruling."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.errors import NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.state import State
from calcio_zona.referee.entering import RuledEntry, rule_on
from calcio_zona.referee.summary import position


@lru_cache(maxsize=16)
def _variants(game: Game) -> tuple[tuple[str, Game], ...]:
    ruleset = game.ruleset
    return tuple((s, game_of(ruleset.with_readings(s))) for s in ruleset.other_readings())


def differing(game: Game, outcome: Callable[[Game], object]) -> list[str]:
    """The switches under which `outcome` is not what it is under this box."""
    ours = outcome(game)
    return [setting for setting, variant in _variants(game) if outcome(variant) != ours]


def differs_under(
    ruled: Sequence[RuledEntry],
    history: Sequence[RuledEntry] = (),
    count: int = 0,
    hide: Callable[[State], State] | None = None,
) -> list[str]:
    """The switches under which the last entry's turn would get another verdict or outcome.

    `ruled` follows the first `count` entries of `history`, after `hide` took the hands away.
    """
    number = ruled[-1].at.number
    entries = (*history[:count], *ruled)
    turn = [(each, each is ruled[0]) for each in entries if each.at.number == number]

    def outcome(game: Game) -> object:
        state = turn[0][0].before._replace(game=game)
        for index, (each, first) in enumerate(turn):
            try:
                again = rule_on(hide(state) if hide and first else state, each.entry)
            except NotationError:
                return index
            if not again.verdict:
                return index
            state = again.after
        # Who is asked next is only the order of asking, not an outcome.
        return position(state) | {"due": None}

    return differing(ruled[-1].at.game, outcome)
