"""Strategies for matches and states, starting inside any kind of stop."""

from collections.abc import Sequence
from typing import TypeVar

from hypothesis import assume, note
from hypothesis import strategies as st

from calcio_zona import engine
from calcio_zona.checks.cases import as_python
from calcio_zona.checks.random_play import next_action
from calcio_zona.checks.staging import STARTS, arranged, brought_to, has_reached
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.actions import Draw
from calcio_zona.model.errors import RuleError
from calcio_zona.model.state import OVER, State
from calcio_zona.referee.match import Match

T = TypeVar("T")
Rulesets = Ruleset | st.SearchStrategy[Ruleset]


@st.composite
def matches(
    draw: st.DrawFn,
    ruleset: Rulesets = DEFAULT,
    *,
    start: str | None = None,
    max_steps: int | None = None,
    deal: bool | None = None,
) -> Match:
    """A strategy for matches that are brought to `start` and then played on a little.

    Args:
        ruleset: A ruleset, or a strategy for rulesets.
        start: One of `STARTS`; by default, any. Most starts arrange a position that no real play
            need lead to, but "new" never does. For "deal", the match stops just before the draw.
        max_steps: The most entries to play on for: by default 12, or 80 from "new".
        deal: Whether the cards are dealt, or the hands stay unknown; by default, either.
    """

    def pick(items: Sequence[T]) -> T:
        return draw(st.sampled_from(items))

    rules = (ruleset if isinstance(ruleset, Ruleset) else draw(ruleset)).playable()
    if max_steps is None:
        max_steps = 80 if start == "new" else 12
    start = start or pick(STARTS)
    match = arranged(rules, start, pick, deal)
    try:
        brought_to(match, start, pick)
        assume(has_reached(match.state, start))
        for _ in range(pick(range(max_steps + 1))):
            if match.state.due is not OVER:
                match.enter(next_action(match.state, pick))
    except RuleError as error:
        error.add_note(as_python(match))
        raise
    return match


@st.composite
def states(
    draw: st.DrawFn,
    ruleset: Rulesets = DEFAULT,
    *,
    start: str | None = None,
    max_steps: int | None = None,
    deal: bool | None = None,
) -> State:
    """A strategy for the states of `matches`. A failing test prints a script that reaches one."""
    start = start or draw(st.sampled_from(STARTS))
    steps = 0 if start == "deal" else max_steps
    match = draw(matches(ruleset, start=start, max_steps=steps, deal=deal))
    state = match.state
    script = f"{as_python(match)}\nstate = match.state"
    if start == "deal":
        action = Draw(draw(st.sampled_from(list(state.game.decks))))
        assume(engine.check(state, action))
        state = engine.apply(state, action)
        script += f"\nstate = apply(state, {action!r})"
    note(script)
    return state
