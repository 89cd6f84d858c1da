"""Letting bots and chance take their turns in a match."""

from collections.abc import Mapping
from random import Random

from calcio_zona import (
    CHANCE,
    Action,
    BotError,
    IllegalAction,
    Match,
    RuleError,
    Side,
    State,
    check,
    to_act,
    view,
)
from calcio_zona.bots import Bot, name_of
from calcio_zona.bots.faults import FAILURES, located
from calcio_zona.sentences import study_text


def decide(state: State, bot: Bot, rng: Random) -> Action:
    """Ask a bot for its action, showing it only the due coach's view.

    Raises `BotError` if illegal.
    """
    seen = view(state, state.asked)
    state.ruleset.playable()
    try:
        action = bot.choose(seen, rng)
    except RuleError:  # a user's rule failed, and not the bot that asked it
        raise
    except FAILURES as error:
        raise located(study_text.BOT_FAILED, name_of(bot), error) from error
    if not isinstance(action, Action):
        raise BotError(study_text.BOT_NO_ACTION, word=name_of(bot), why=repr(action))
    try:
        verdict = check(seen, action)
    except (TypeError, AttributeError, LookupError, ValueError):  # its fields are malformed
        raise BotError(study_text.BOT_ILLEGAL, word=name_of(bot), why=repr(action)) from None
    if not verdict:
        refusal = IllegalAction(verdict)
        raise BotError(study_text.BOT_REFUSED, word=name_of(bot), why=repr(action), cause=refusal)
    return action


def play_on(match: Match, bots: Mapping[Side, Bot], rng: Random) -> None:
    """Roll the dice and let the bots decide, until a side with no bot is due or the match ends."""
    while (who := to_act(match.state)) is not None:
        if who is CHANCE:
            match.enter("roll")
        elif who in bots:
            match.enter(decide(match.state, bots[who], rng))
        else:
            return


def seeded_decision(bot: Bot, match: Match) -> Action:
    """Ask a bot for its action. The seed is the record's, so a resumed match goes the same way."""
    return decide(match.state, bot, Random(f"{match.setup.seed}:bot:{len(match.history)}"))
