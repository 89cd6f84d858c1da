"""Letting bots and chance take their turns in a match."""

from collections.abc import Mapping
from random import Random

from calcio_zona import engine
from calcio_zona.bots import Bot, name_of
from calcio_zona.bots.faults import FAILURES, located
from calcio_zona.model.actions import Action
from calcio_zona.model.errors import BotError, IllegalAction
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DICE_STOPS, OVER
from calcio_zona.referee.match import Match


def decision(match: Match, bot: Bot, rng: Random) -> Action:
    """What a bot does at this stop, from the view of the coach who is due."""
    view = match.view(match.state.asked)
    try:
        action = bot.choose(view, rng)
    except FAILURES as error:
        raise located("bot/failed", name_of(bot), error) from error
    try:
        verdict = engine.check(view, action)
    except (TypeError, AttributeError, LookupError, ValueError):  # no action, or a malformed one
        raise BotError("bot/illegal", word=name_of(bot), why=repr(action)) from None
    if not verdict:
        refusal = IllegalAction(verdict)
        raise BotError("bot/refused", word=name_of(bot), why=repr(action), cause=refusal)
    return action


def play_once(match: Match, bots: Mapping[Side, Bot], rng: Random) -> bool:
    """Make one entry. False if there is none to make: the match is over, or a person is due."""
    state = match.state
    if state.due in DICE_STOPS:
        match.enter("roll")
    elif state.due is not OVER and state.asked in bots:
        match.enter(decision(match, bots[state.asked], rng))
    else:
        return False
    return True


def play_on(match: Match, bots: Mapping[Side, Bot], rng: Random) -> None:
    """Roll the dice and let the bots decide, until a side with no bot is due or the match ends."""
    while play_once(match, bots, rng):
        pass
