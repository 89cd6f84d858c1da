"""Making an action or a correction: pure functions from one state to the next."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from calcio_zona.engine import corrections, listing
from calcio_zona.engine.checking import check
from calcio_zona.model import corrections as c
from calcio_zona.model.actions import DONE, Action, Deal
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import IllegalAction, RuleError
from calcio_zona.model.events import Event
from calcio_zona.model.rule import Point
from calcio_zona.model.sides import CHANCE, Chance, Side
from calcio_zona.model.state import CHANCE_STOPS, DEAL, OVER, WINDOW, Phase, Result, State

# These leave an open card window open. Any other correction lets the rolled dice stand first.
_KEEP_WINDOW: Final = (c.Allow, c.AdjustTotal, c.Give, c.Take, c.Book)


class Step(NamedTuple):
    """The next state, what happened, and the rules used; the deciding rule comes first."""

    state: State
    events: tuple[Event, ...]
    rules: tuple[str, ...]


def rules_used(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(rule for event in events for rule in (event.rule, *event.uses) if rule)
    )


def to_act(state: State) -> Side | Chance | None:
    """Who decides next: a side, `CHANCE`, or None when the match is over."""
    due = state.due
    return CHANCE if due in CHANCE_STOPS else None if due is OVER else state.asked


def result(state: State) -> Result | None:
    """How the match ended, or None while it goes on."""
    return state.result


def apply(state: State, action: Action) -> State:
    """The state after an action. Raises `IllegalAction`."""
    if listing.has_just_listed(state, action):
        return _carry_out(state, state.asked, action, None)
    return perform(state, state.asked, action, None)


def step(state: State, action: Action) -> Step:
    """As `apply`, with the events and the rules used."""
    events: list[Event] = []
    return Step(perform(state, state.asked, action, events), tuple(events), rules_used(events))


def perform(state: State, side: Side, action: Action, events: list[Event] | None) -> State:
    """Check an action and carry it out, adding its events to `events` if there is a list."""
    game = state.game
    if (
        state.due is OVER
        or type(action) not in game.vetoes
        or not game.accepts(state, side, action)
    ):
        raise IllegalAction(check(state, action, side))
    return _carry_out(state, side, action, events)


def _carry_out(state: State, side: Side, action: Action, events: list[Event] | None) -> State:
    game, kind, draft = state.game, type(action), Draft(state, events)
    game.carry_out[kind](draft, side, action)
    for more in game.afterwards[kind]:
        more(draft, state, side, action)
    if events is not None:
        for cite in game.functions(Point.CITES, kind):
            draft.cite(*cite(state, side, action))
    after = draft.freeze()
    if game.sequels[kind]:
        for hook in game.joined(Point.FOLLOWS, kind):
            after = _follow(after, hook.rule, hook.function(state, side, action, after), events)
    return after


def _follow(
    state: State, rule: str, sequel: Sequence[Event | c.Correction], events: list[Event] | None
) -> State:
    """Do what a rule says follows. The referee has decreed nothing, so the news is the rule's."""
    for each in sequel if state.due is not OVER else ():
        told: list[Event] = []
        if isinstance(each, Event):
            told.append(each)
        elif state.due is not OVER:
            try:
                state = corrections.decree(state, each, told)
            except IllegalAction as refusal:
                raise RuleError(
                    "outside/refused", rule=rule, why=repr(each), cause=refusal
                ) from None
            told = [corrections.by_rule(event, rule) for event in told]
        if events is not None:
            events += told
    return state


def settled(state: State, events: list[Event] | None = None) -> State:
    """The state after everyone declines an open card window."""
    while state.due is WINDOW:
        state = decline(state, events)
    return state


def decline(state: State, events: list[Event] | None) -> State:
    """Pass over an optional stop. Nobody said `done`, so only what follows from it is reported."""
    told: list[Event] | None = None if events is None else []
    state = _carry_out(state, state.asked, DONE, told)
    if events is not None and told:
        events += told[1:]
    return state


def opening_cards_dealt(state: State) -> State:
    """The state after the opening cards that are due, each as it lies on its deck."""
    while state.due is DEAL and state.number == 0:
        state = _carry_out(state, state.asked, Deal(), None)
    return state


def starting_point(state: State, correction: c.Correction, events: list[Event] | None) -> State:
    """The state that a correction works on."""
    rolled = state.due is WINDOW and state.duel is not None and state.duel.phase is Phase.ROLLED
    keep = not rolled or isinstance(correction, _KEEP_WINDOW)
    return state if keep else settled(state, events)


def correct(state: State, correction: c.Correction, events: list[Event] | None = None) -> State:
    """The state after a referee's correction. Raises `IllegalAction`."""
    if not isinstance(correction, c.Allow):
        return corrections.decree(starting_point(state, correction, events), correction, events)
    side = correction.side or state.asked
    verdict = check(state, correction.action, side)
    if verdict.firm:
        raise IllegalAction(verdict)
    if not verdict and events is not None:
        events.append(corrections.ALLOWED(verdict.rule, rule=verdict.rule))
    return _carry_out(state, side, correction.action, events)
