"""Bots. A bot is any object with `choose(view, rng) -> Action`, and sees only its own view."""

from importlib import import_module
from pathlib import Path
from random import Random
from typing import Final, Protocol

from calcio_zona import Action, BotError, State, legal_actions
from calcio_zona.bots.faults import FAILURES, located
from calcio_zona.bots.greedy import GreedyBot
from calcio_zona.bots.search import SearchBot
from calcio_zona.model.plain_text import nearest
from calcio_zona.sentences import study_text

__all__ = ["BUILT_IN", "Bot", "GreedyBot", "RandomBot", "SearchBot", "load_bot"]


class Bot(Protocol):
    """What a bot must offer. Any object with this method is a bot.

    Examples:
        >>> class First:
        ...     def choose(self, view, rng):
        ...         return legal_actions(view)[0]
        >>> isinstance(bots.load_bot(First), First)
        True
    """

    def choose(self, view: State, rng: Random) -> Action:
        """Return a legal action, given the coach's own view. Take all randomness from `rng`."""


class RandomBot:
    """A bot that picks uniformly among the legal actions."""

    def choose(self, view: State, rng: Random) -> Action:
        """Return any legal action."""
        return rng.choice(legal_actions(view))


BUILT_IN: Final[dict[str, type[Bot]]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}
"""The class of each built-in bot, by the name that `load_bot` and `--bot` take."""


def load_bot(bot: str | Bot | type[Bot]) -> Bot:
    """Make a bot from a built-in name, from "package.module:Name", or from a class.

    An object that is already a bot is returned as it is. Raises `BotError`.
    """
    name = name_of(bot)
    file = name.rpartition(":")[0] or name
    if isinstance(bot, str) and file.endswith(".py"):
        raise BotError(study_text.BOT_FILE, word=name, module=Path(file).stem)
    if isinstance(bot, str) and ":" not in bot:
        if bot.lower() not in BUILT_IN:
            raise BotError(
                study_text.BOT_NO_SUCH, word=name, bots=[*BUILT_IN], guess=nearest(bot, BUILT_IN)
            )
        return BUILT_IN[bot.lower()]()
    try:
        module, _, attribute = name.partition(":")
        found = getattr(import_module(module), attribute) if isinstance(bot, str) else bot
        loaded: Bot = found() if isinstance(found, type) else found
    except FAILURES as error:
        raise located(study_text.BOT_LOAD, name, error) from error
    if not callable(getattr(loaded, "choose", None)):
        raise BotError(study_text.BOT_NO_CHOOSE, word=name)
    return loaded


def name_of(bot: str | Bot | type[Bot]) -> str:
    """What to call a bot: the name that it was given by, or its class's."""
    return bot if isinstance(bot, str) else (bot if isinstance(bot, type) else type(bot)).__name__
