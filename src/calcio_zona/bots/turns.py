"""Letting bots and chance take their turns in a match."""

from collections.abc import Mapping
from random import Random

from calcio_zona import engine
from calcio_zona.bots import Bot
from calcio_zona.model.actions import Action
from calcio_zona.model.errors import BotError
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DICE_STOPS, OVER
from calcio_zona.referee.match import Match


def decision(match: Match, bot: Bot, rng: Random) -> Action:
    """What a bot does at this stop, from the view of the coach who is due."""
    view, name = match.view(match.state.asked), type(bot).__name__
    try:
        action = bot.choose(view, rng)
    except Exception as error:  # the user's bot can fail in any way
        raise BotError("bot/failed", word=name, why=repr(error)) from error
    if type(action) not in engine.TOPICS or not engine.check(view, action):
        raise BotError("bot/illegal", word=name, why=repr(action))
    return action


def play_on(match: Match, bots: Mapping[Side, Bot], rng: Random) -> None:
    """Roll the dice and let the bots decide, until a side with no bot is due or the match ends."""
    while (state := match.state).due is not OVER:
        if state.due in DICE_STOPS:
            match.enter("roll")
        elif state.asked in bots:
            match.enter(decision(match, bots[state.asked], rng))
        else:
            return
