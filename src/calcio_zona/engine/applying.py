"""Making an action or a correction: pure functions from one state to the next."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from calcio_zona.engine import listing
from calcio_zona.engine.checking import check, citations
from calcio_zona.model import corrections as c
from calcio_zona.model.actions import DONE, Action, Deal, Play, Roll
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.events import Event
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.in_force import key_of
from calcio_zona.model.memory import Memory
from calcio_zona.model.sides import CHANCE, Chance, Side
from calcio_zona.model.state import (
    CHANCE_STOPS,
    DEAL,
    DICE_STOPS,
    OPTIONAL_STOPS,
    OVER,
    WINDOW,
    Result,
    State,
)
from calcio_zona.rules.base import corrections, ending, stops


class Step(NamedTuple):
    """What one action led to, as returned by `step`.

    Attributes:
        state: The state after the action.
        events: What happened, in order.
        rules: The ids of the rules used, the deciding rule first.
    """

    state: State
    events: tuple[Event, ...]
    rules: tuple[str, ...]


def rules_used(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(rule for event in events for rule in (event.rule, *event.uses) if rule)
    )


def to_act(state: State) -> Side | Chance | None:
    """Return who decides next: a side, `CHANCE`, or None when the match is over.

    Examples:
        >>> to_act(sketch(home="4A2@g9", ball="g9", points=7))
        Side.HOME
    """
    due = state.due
    if due in CHANCE_STOPS:
        return CHANCE
    return None if due is OVER else state.asked


def result(state: State) -> Result | None:
    """How the match ended, or None while it goes on."""
    return state.result


def apply(state: State, action: Action) -> State:
    """Return the state after an action. Raises `IllegalAction` if the rules refuse it.

    Examples:
        >>> state = sketch(home="4A2@g9", ball="g9", points=7)
        >>> apply(state, Move("g9", "g11")).ball
        Square('g11')
    """
    if type(action) is Roll and state.due in DICE_STOPS:  # no rule has a veto on chance
        is_sure = stops.those_dice(state, state.asked, action) is None
    else:
        # `apply` trusts the last listing: an action that it gave for this very state is legal.
        is_sure = listing.has_just_listed(state, action)
    if is_sure:
        return _carry_out(state, state.asked, action, None)
    return perform(state, state.asked, action, None)


def step(state: State, action: Action) -> Step:
    """Make an action as `apply` does, and also return its events and the rules used."""
    events: list[Event] = []
    return Step(perform(state, state.asked, action, events), tuple(events), rules_used(events))


def perform(state: State, side: Side, action: Action, events: list[Event] | None) -> State:
    """Check an action and carry it out, adding its events to `events` if there is a list."""
    game = state.game
    if (
        state.due is OVER
        or type(action) not in game.workings
        or not game.accepts(state, side, action)
    ):
        raise IllegalAction(check(state, action, side))
    return _carry_out(state, side, action, events)


def _carry_out(state: State, side: Side, action: Action, events: list[Event] | None) -> State:
    game = state.game
    kind = type(action)
    draft = Draft(state, events)
    if type(action) is Roll and action.faces:
        action = stops.throw(state).counted(action)
    game.workings[kind].does(draft, side, action)
    if events is not None:
        uses, news = citations(state, side, action)
        draft.cite(*uses, instead=news)
    after = None  # the frozen draft, for as long as no hook changes it
    if kind in game.followed:
        key = key_of(game, action) if kind is Play else kind
        for hook in game.in_force(state).follows[key]:
            memory = hook.when.footballer
            if memory is None or _runner_has(memory, state, draft.runner):
                after = after or ending.as_it_stands(draft)
                changes = hook.function(state, side, action, after)
                if changes is not None and draft.obey(hook.rule, changes):
                    after = None
    if draft.turns or draft.ending:
        return _finished(draft, after)
    return after or draft.freeze()


def _runner_has(memory: Memory[Any], state: State, man: Footballer) -> bool:
    return bool(man.turn_memory or man.memory) and memory.is_set(state, man)


def _finished(draft: Draft, after: State | None = None) -> State:
    """Return the state after an entry that has begun a turn or may have ended the match.

    A caller that has already frozen the draft passes that state as `after`.
    """
    if draft.ending is not None:
        after = ending.conclude(draft)
    after = after or draft.freeze()
    if not draft.turns or after.result is not None:
        return after
    for hook in draft.game.in_force(after).turn_starts:
        changes = hook.function(draft.before, after)
        if changes is not None and draft.obey(hook.rule, changes):
            after = draft.freeze()
    return after if draft.ending is None else ending.conclude(draft)


def settled(state: State, events: list[Event] | None = None) -> State:
    """Return the state after both coaches decline any open chance to play a card in a duel.

    What happens is added to `events`, if a list is given.
    """
    while state.due is WINDOW:
        state = decline(state, events)
    return state


def decline(state: State, events: list[Event] | None) -> State:
    """Pass over an optional stop. The events leave out the `done`, since no coach said it."""
    told: list[Event] | None = None if events is None else []
    state = _carry_out(state, state.asked, DONE, told)
    if events is not None and told:
        events += told[1:]
    return state


def next_duty(state: State) -> State:
    """Return the state after everyone declines every optional stop."""
    while state.due in OPTIONAL_STOPS:
        state = decline(state, None)
    return state


def opening_cards_dealt(state: State) -> State:
    """Return the state after the opening cards that are due are dealt from the decks' tops."""
    while state.due is DEAL and state.number == 0:
        state = _carry_out(state, state.asked, Deal(), None)
    return state


def starting_point(state: State, correction: c.Correction, events: list[Event] | None) -> State:
    """Return the state that a correction works on. Some corrections first close a card window."""
    return settled(state, events) if corrections.lets_the_dice_stand(state, correction) else state


def correct(state: State, correction: c.Correction, events: list[Event] | None = None) -> State:
    """Return the state after a referee's correction. Raises `IllegalAction`.

    What happens is added to `events`, if a list is given.

    Examples:
        >>> correct(sketch(home="4A2@g9", ball="g9", points=7), SetPoints(3)).points
        3
    """
    if not isinstance(correction, c.Allow):
        draft = Draft(starting_point(state, correction, events), events)
        corrections.decree(draft, correction)
        return _finished(draft)
    side = correction.side or state.asked
    verdict = check(state, correction.action, side)
    if verdict.firm:
        raise IllegalAction(verdict)
    if not verdict and events is not None:
        events.append(corrections.ALLOWED(verdict.rule, rule=verdict.rule))
    return _carry_out(state, side, correction.action, events)
