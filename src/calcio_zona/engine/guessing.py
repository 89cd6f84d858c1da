"""Bots and odds cannot play a rule in words. They say so, and offer our guess in its place."""

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.errors import LeftToTheTable
from calcio_zona.model.footballers import Team
from calcio_zona.model.state import State


def playable(ruleset: Ruleset) -> Ruleset:
    """That ruleset, if a program can play all of it. Raises `LeftToTheTable`."""
    if rules := list(ruleset.in_words):
        raise LeftToTheTable("words/no-bots", rule=rules[0], rules=rules)
    return ruleset


def guessing(state: State) -> State:
    """The same position, under our own rules in place of those in words."""
    game = state.ruleset.with_guesses().game

    def known(team: Team) -> Team:
        return tuple(man._replace(mark=man.mark.among(game.roles)) for man in team)

    return state._replace(game=game, teams=(known(state.teams[0]), known(state.teams[1])))
