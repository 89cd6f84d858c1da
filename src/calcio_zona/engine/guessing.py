"""A position under our guesses, for whatever cannot play a rule in words."""

from calcio_zona.model.footballers import Team
from calcio_zona.model.sides import Pair
from calcio_zona.model.state import State


def guessing(state: State) -> State:
    """The same position, under our own rules in place of those in words."""
    game = state.ruleset.with_guesses().game

    def known(team: Team) -> Team:
        return tuple(man._replace(mark=man.mark.among(game.roles)) for man in team)

    return state._replace(game=game, teams=Pair(map(known, state.teams)))
