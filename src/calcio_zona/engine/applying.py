"""The engine: pure functions that send each action to its topic."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, Final, NamedTuple

from calcio_zona.model import actions as a
from calcio_zona.model.actions import DONE, Action
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.events import LEGAL, Event, Faults, Verdict, firm
from calcio_zona.model.rule_ids import BASIS, Basis
from calcio_zona.model.sides import CHANCE, Chance, Side
from calcio_zona.model.state import CHANCE_STOPS, DEAL, DICE_STOPS, OVER, WINDOW, Result, State
from calcio_zona.rules import (
    cards,
    contrast,
    dice,
    drawing,
    movement,
    passing,
    restarts,
    shot,
    stops,
    substitution,
    turn,
)

_Topic = tuple[Callable[[State, Side, Any], Faults], Callable[[Draft, Side, Any], None]]
TOPICS: Final[dict[type, _Topic]] = {
    a.Roll: (stops.roll_faults, stops.roll),
    a.Deal: (drawing.deal_faults, drawing.deal),
    a.Move: (movement.move_faults, movement.move),
    a.Pass: (passing.pass_faults, passing.make_pass),
    a.Cross: (passing.cross_faults, passing.make_cross),
    a.Shoot: (shot.shot_faults, shot.shoot),
    a.Contrast: (contrast.contrast_faults, contrast.challenge),
    a.Play: (cards.play_faults, cards.play),
    a.Draw: (drawing.draw_faults, drawing.draw),
    a.Sub: (substitution.sub_faults, substitution.substitute),
    a.Taker: (restarts.taker_faults, restarts.name_taker),
    a.Place: (stops.place_faults, stops.place),
    a.Done: (stops.done_faults, stops.done),
    a.End: (passing.end_faults, turn.end),
}
_SURENESS: Final = {Basis.PRINTED: 0, Basis.PUBLISHED: 0, Basis.READING: 1, Basis.STAND_IN: 2}


class Step(NamedTuple):
    """The next state, what happened, and the rules used; the deciding rule comes first."""

    state: State
    events: tuple[Event, ...]
    rules: tuple[str, ...]

    @classmethod
    def of(cls, state: State, events: Sequence[Event]) -> "Step":
        return cls(state, tuple(events), rules_used(events))


def rules_used(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for event in events for rule in (event.rule, *event.uses)))


def to_act(state: State) -> Side | Chance | None:
    """Who decides next: a side, `CHANCE`, or None when the match is over."""
    due = state.due
    return CHANCE if due in CHANCE_STOPS else None if due is OVER else state.asked


def result(state: State) -> Result | None:
    """How the match ended, or None while it goes on."""
    return state.result


def chance_outcomes(state: State) -> Sequence[tuple[Action, Fraction]]:
    """What the dice or the deck can give now, with exact chances. Empty when a coach is due."""
    if state.due in DICE_STOPS:
        throw = stops.throw(state)
        return dice.outcomes(throw.dice, throw.sign)
    return drawing.deal_outcomes(state) if state.due is DEAL else ()


def faults(state: State, side: Side, action: Action) -> list[Verdict]:
    """Every rule that an action by that side would break."""
    if state.due is OVER:
        return [firm("match.length/over", score=state.score)]
    found = []
    for each in TOPICS[type(action)][0](state, side, action):
        found.append(each)
        if each.why.endswith("/waiting"):  # nothing else about the action can be judged yet
            break
    return found


def surest(state: State, found: Sequence[Verdict]) -> Verdict:
    """The fault to cite: the one whose rule is most certainly the author's."""
    if not found:
        return LEGAL
    cited = min(found, key=lambda each: _SURENESS[BASIS[each.rule or ""]])
    basis = state.game.basis(cited.rule or "")
    return cited._replace(basis=basis, firm=any(each.firm for each in found))


def check(state: State, action: Action, side: Side | None = None) -> Verdict:
    """Whether an action is legal: by whoever is due, unless `side` says otherwise."""
    return surest(state, faults(state, side or state.asked, action))


def perform(state: State, side: Side, action: Action, events: list[Event] | None) -> State:
    """Check an action and carry it out, adding its events to `events` if there is a list."""
    find_faults, carry_out = TOPICS[type(action)]
    if state.due is OVER or next(find_faults(state, side, action), None) is not None:
        raise IllegalAction(check(state, action, side))
    draft = Draft(state, events)
    carry_out(draft, side, action)
    return draft.freeze()


def apply(state: State, action: Action) -> State:
    """The state after an action. Raises `IllegalAction`."""
    return perform(state, state.asked, action, None)


def step(state: State, action: Action) -> Step:
    """As `apply`, with the events and the rules used."""
    events: list[Event] = []
    return Step.of(perform(state, state.asked, action, events), events)


def settled(state: State, events: list[Event] | None = None) -> State:
    """The state after everyone declines an open card window."""
    while state.due is WINDOW:
        state = decline(state, events)
    return state


def decline(state: State, events: list[Event] | None) -> State:
    """Pass over an optional stop. Nobody said `done`, so only what follows from it is reported."""
    told: list[Event] | None = None if events is None else []
    state = perform(state, state.asked, DONE, told)
    if events is not None and told:
        events += told[1:]
    return state
