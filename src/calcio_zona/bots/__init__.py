"""Bots. A bot is any object with `choose(view, rng) -> Action`, and sees only its own view."""

from importlib import import_module
from random import Random
from typing import Final, Protocol

from calcio_zona.bots.greedy import GreedyBot
from calcio_zona.engine.listing import legal_actions
from calcio_zona.model.actions import Action
from calcio_zona.model.errors import BotError
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.state import State

__all__ = ["BUILT_IN", "Bot", "GreedyBot", "RandomBot", "load_bot"]


class Bot(Protocol):
    def choose(self, view: State, rng: Random) -> Action: ...


class RandomBot:
    """Picks uniformly among the legal actions."""

    def choose(self, view: State, rng: Random) -> Action:
        return rng.choice(legal_actions(view))


BUILT_IN: Final[dict[str, type[Bot]]] = {"random": RandomBot, "greedy": GreedyBot}


def load_bot(name: str) -> Bot:
    """A new `random` or `greedy` bot, or the class or object at `package.module:Name`."""
    if name.lower() in BUILT_IN:
        return BUILT_IN[name.lower()]()
    module, colon, attribute = name.partition(":")
    if not colon:
        raise BotError("bot/unknown", word=name, guess=nearest(name, BUILT_IN))
    try:
        found = getattr(import_module(module), attribute)
        bot: Bot = found() if isinstance(found, type) else found
    except Exception as error:  # the user's module can fail in any way
        raise BotError("bot/load", word=name, why=repr(error)) from error
    if not callable(getattr(bot, "choose", None)):
        raise BotError("bot/no-choose", word=name)
    return bot
