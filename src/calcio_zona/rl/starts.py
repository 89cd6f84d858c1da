"""Where an episode begins."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final

from calcio_zona import Ruleset, State, new_game, parse_position
from calcio_zona.checks import staging

Start = str | State | Callable[[Random], State] | None

STARTS: Final = tuple(name for name in staging.STARTS if name != "over")
"""The names of the arranged positions at which an episode may begin, such as "corner"."""


def starter(start: Start, ruleset: Ruleset | None) -> Callable[[Random], State]:
    """The function that gives each episode its first state. It pickles, if `start` does."""
    if start is None:
        start = new_game(ruleset=ruleset)
    elif isinstance(start, str) and "@" in start:  # only a position's line names footballers
        start = parse_position(start, ruleset)
    elif isinstance(start, str):
        if start not in STARTS:
            raise ValueError(f"start is one of {', '.join(STARTS)}; not {start!r}.")
        return partial(_arranged, ruleset or Ruleset(), start)
    return partial(_given, start, ruleset)


def _given(start: State | Callable[[Random], State], ruleset: Ruleset | None, rng: Random) -> State:
    state = start if isinstance(start, State) else start(rng)
    if ruleset is not None and state.ruleset != ruleset:
        raise ValueError("The start is under another ruleset than the environment.")
    return state


def _arranged(ruleset: Ruleset, start: str, rng: Random) -> State:
    match = staging.arranged(ruleset, start, rng.choice, deal=True)
    return staging.brought_to(match, start, rng.choice).state
