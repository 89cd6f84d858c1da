"""Bots and odds cannot play a rule in words. They say so, and offer our guess in its place."""

from typing import Final

from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.engine.topics import is_remark
from calcio_zona.model.errors import LeftToTheTable
from calcio_zona.model.footballers import Team
from calcio_zona.model.state import State

_MOST_NAMED: Final = 6


def unplayable(ruleset: Ruleset) -> list[str]:
    """The rules of play that a ruleset gives in words."""
    return [rule for rule in ruleset.in_words if not is_remark(rule)]


def playable(ruleset: Ruleset) -> Ruleset:
    """That ruleset, if a program can play all of it. Raises `LeftToTheTable`."""
    if rules := unplayable(ruleset):
        shown = [*rules[:_MOST_NAMED], *["..."] * (len(rules) > _MOST_NAMED)]
        raise LeftToTheTable("words/no-bots", rule=rules[0], rules=shown)
    return ruleset


def guessing(state: State) -> State:
    """The same position, under our own rules in place of those in words."""
    game = state.ruleset.with_guesses().game

    def known(team: Team) -> Team:
        return tuple(man._replace(mark=man.mark.among(game.roles)) for man in team)

    return state._replace(game=game, teams=(known(state.teams[0]), known(state.teams[1])))
