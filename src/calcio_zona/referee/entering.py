"""Hearing one entry: pass over optional stops to where it belongs, and put it to the engine."""

from dataclasses import replace
from typing import Final, NamedTuple, cast

from calcio_zona import engine
from calcio_zona.engine import corrections
from calcio_zona.engine.trace import Trace, trace
from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.events import LEGAL, Event, Verdict
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DICE_STOPS,
    FREE_MOVES,
    LINE_UP,
    OPTIONAL_STOPS,
    SPEND,
    TAKER,
    WINDOW,
    State,
    Stop,
    side_at,
)
from calcio_zona.notation import meaning
from calcio_zona.notation.entries import Entry
from calcio_zona.rules import timing
from calcio_zona.setup import seeded

_HOME_STOPS: Final[dict[type, frozenset[Stop]]] = {
    **dict.fromkeys((a.Move, a.Pass, a.Cross, a.Shoot, a.Contrast, a.End), frozenset({SPEND})),
    **dict.fromkeys((a.Draw, a.Sub), frozenset({BEFORE_ROLL})),
    a.Roll: DICE_STOPS,
    type(None): DICE_STOPS,
    a.Place: frozenset({LINE_UP, FREE_MOVES}),
    a.Taker: frozenset({TAKER, FREE_MOVES}),
    a.Done: OPTIONAL_STOPS,
}


class Seeding(NamedTuple):
    """Where unsaid dice and cards come from."""

    seed: int | None = None
    rolls: int = 0  # made so far
    deals: bool = False


UNSEEDED: Final = Seeding()


class RuledEntry(NamedTuple):
    """An entry and what came of it."""

    entry: Entry  # with its side, dice and cards spelled out
    before: State
    at: State  # where it was ruled on, after any stops passed over
    after: State  # `before`, if it was refused
    verdict: Verdict = LEGAL

    @property
    def way(self) -> Trace | None:
        """The way over the pitch that the entry took, or would have."""
        act, side = self.entry.act, self.entry.side or self.at.asked
        return trace(self.at, side, act) if isinstance(act, a.Action) else None


def rule_on(
    state: State,
    entry: Entry,
    seeding: Seeding = UNSEEDED,
    passed: list[Event] | None = None,
    events: list[Event] | None = None,
) -> RuledEntry:
    """Rule on an entry. `passed` gets the events of stops passed over, and `events` its own."""
    at, act = state, entry.act
    try:
        if act is not None and type(act) not in engine.TOPICS:
            entry = _with_card(meaning.spelled_out(entry, state), state, seeding)
            correction = cast(c.Correction, entry.act)
            at = corrections.starting_point(state, correction, passed)
            return RuledEntry(entry, state, at, corrections.correct(at, correction, events))
        at, side = _locate(state, entry, passed)
        if entry.side is None:
            entry = entry._replace(side=side)
        if type(act) is a.Sub:
            entry = meaning.spelled_out(entry, at)
        action = _dice(at, seeding) if act is None else cast(a.Action, entry.act)
        after = _do(at, side, action, entry.allow, events)
        if type(act) is a.Draw:
            entry = _with_card(entry, at, seeding)
            after = _do(after, side, a.Deal(entry.card), entry.allow, events)
    except IllegalAction as refusal:
        return RuledEntry(entry, state, at, state, refusal.verdict)
    # Rolled dice join the entry only now, so that a refusal does not give them away.
    return RuledEntry(entry._replace(act=action) if act is None else entry, state, at, after)


def _do(
    state: State, side: Side, action: a.Action, allow: bool, events: list[Event] | None
) -> State:
    if allow:
        return corrections.correct(state, c.Allow(action, side), events)
    return engine.perform(state, side, action, events)


def _dice(state: State, seeding: Seeding) -> a.Roll:
    if seeding.seed is None:
        raise NotationError("notation/no-seed")
    return seeded.roll(seeding.seed, seeding.rolls, state)


def _with_card(entry: Entry, state: State, seeding: Seeding) -> Entry:
    """In a dealt match, name the card that comes off a deck."""
    act = entry.act
    if seeding.deals and seeding.seed is not None:
        if isinstance(act, a.Draw) and entry.card is None:
            return entry._replace(card=seeded.top_card(seeding.seed, state, act.deck))
        if isinstance(act, c.Give) and act.card in state.game.decks:
            card = seeded.top_card(seeding.seed, state, act.card) or act.card
            return entry._replace(act=replace(act, card=card))
    return entry


def _locate(first: State, entry: Entry, passed: list[Event] | None) -> tuple[State, Side]:
    """The first stop where such an entry, from its side, belongs; else where to refuse it."""
    act = entry.act
    if isinstance(act, a.Play) and (act.square is None or side_at(first.masks, act.square)):
        # Its side is the one that it shows now, so it cannot drift into the other coach's turn.
        entry = entry._replace(side=meaning.side_of(entry, first))
    state = first
    events: list[Event] | None = None if passed is None else []
    while True:
        side = entry.side or meaning.side_of(entry, state)
        if side is state.asked and _belongs(state, act):
            break
        if state.due in OPTIONAL_STOPS:
            state = engine.decline(state, events)
        elif _implies_end(state, entry):
            state = engine.perform(state, state.turn, a.END, events)
        elif isinstance(act, a.Play | a.Done | a.Place | a.Taker):
            # It came too late or has no place, which the stop where it was said explains best.
            state = first if isinstance(act, a.Play | a.Done) else engine.settled(first, passed)
            return state, meaning.side_of(entry, state)
        else:
            break
    if passed is not None and events:
        passed += events
    return state, side


def _belongs(state: State, act: object) -> bool:
    if not isinstance(act, a.Play):
        return state.due in _HOME_STOPS[type(act)]
    card = state.game.playable.get(act.card)
    if card is None or not timing.is_turn_card(state, card):
        return state.due is WINDOW
    return state.due in (BEFORE_ROLL, SPEND)


def _implies_end(state: State, entry: Entry) -> bool:
    """With no points left, a roll or a draw that names the other side ends the turn."""
    spent = state.due is SPEND and state.points == 0 and entry.side is state.turn.other
    return spent and (entry.is_roll or isinstance(entry.act, a.Draw))
