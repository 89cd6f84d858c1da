"""Ruling on one entry: pass over optional stops to where it belongs, and put it to the engine."""

from dataclasses import replace
from typing import Final, NamedTuple, cast

from calcio_zona import engine
from calcio_zona.engine.trace import Trace, trace
from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.dice import FACES
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.model.events import LEGAL, Event, Verdict
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DICE_STOPS,
    FREE_MOVES,
    LINE_UP,
    OPTIONAL_STOPS,
    PICK,
    SPEND,
    TAKER,
    WINDOW,
    State,
    Stop,
)
from calcio_zona.notation import card_names, meaning
from calcio_zona.notation.entries import Entry
from calcio_zona.rules.base.table_questions import table_question
from calcio_zona.sentences import notation_text
from calcio_zona.setup import seeded

_HOME_STOPS: Final[dict[type, frozenset[Stop]]] = {
    **dict.fromkeys((a.Move, a.Pass, a.Cross, a.Shoot, a.Contrast, a.End), frozenset({SPEND})),
    a.Draw: frozenset({BEFORE_ROLL, PICK}),
    a.Sub: frozenset({BEFORE_ROLL}),
    a.Roll: DICE_STOPS,
    type(None): DICE_STOPS,
    a.Place: frozenset({LINE_UP, FREE_MOVES}),
    a.Taker: frozenset({TAKER, FREE_MOVES}),
    a.Done: OPTIONAL_STOPS,
}


class Seeding(NamedTuple):
    """The source of the dice and cards that an entry does not name."""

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
        act = self.entry.act
        side = self.entry.side or self.at.asked
        return trace(self.at, side, act) if isinstance(act, a.Action) else None

    @property
    def likely_meant(self) -> Entry | None:
        """The entry `roll 3 4`, as a suggestion after a refused `roll 34`.

        Digits are never split without asking, since `11` and `12` are totals.
        """
        roll = self.entry.act
        if self.verdict or not isinstance(roll, a.Roll) or roll.faces or table_question(self.at):
            return None
        totals = [way.total for way, _ in engine.chance_outcomes(self.at) if type(way) is a.Roll]
        faces = tuple(map(int, str(roll.total)))
        one_a_die = len(faces) == min(totals, default=0) > 1 and set(faces).issubset(FACES)
        if not one_a_die or roll.total in totals:
            return None
        return Entry(a.Roll.of(*faces, sign=roll.sign))


def rule_on(
    state: State,
    entry: Entry,
    seeding: Seeding = UNSEEDED,
    passed: list[Event] | None = None,
    events: list[Event] | None = None,
) -> RuledEntry:
    """Rule on an entry. `passed` gets the events of stops passed over, and `events` its own."""
    at = state
    act = entry.act
    try:
        if act is not None and type(act) not in a.ACTIONS:
            entry = _with_card(meaning.spelled_out(entry, state), state, seeding)
            correction = cast(c.Correction, entry.act)
            at = engine.starting_point(state, correction, passed)
            after = engine.opening_cards_dealt(engine.correct(at, correction, events))
            return RuledEntry(entry, state, at, after)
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
        after = engine.opening_cards_dealt(after)
    except IllegalAction as refusal:
        return RuledEntry(entry, state, at, state, refusal.verdict)
    # Rolled dice join the entry only now, so that a refusal does not give them away.
    return RuledEntry(entry._replace(act=action) if act is None else entry, state, at, after)


def accepted(ruled: RuledEntry) -> RuledEntry:
    """Return an entry that stands. Raises `IllegalAction` for one that was refused."""
    if not ruled.verdict:
        raise IllegalAction(ruled.verdict)
    return ruled


def _do(
    state: State, side: Side, action: a.Action, allow: bool, events: list[Event] | None
) -> State:
    if allow:
        return engine.correct(state, c.Allow(action, side), events)
    return engine.perform(state, side, action, events)


def _dice(state: State, seeding: Seeding) -> a.Roll:
    if seeding.seed is None:
        raise NotationError(notation_text.NO_SEED)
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
    """Find the stop at which an entry belongs, and its side, by declining optional stops.

    If the entry belongs nowhere, this is the stop at which its refusal is best explained.
    """
    act = entry.act
    if isinstance(act, a.Play) and (act.square is None or first.side_at(act.square)):
        # Fix the card's side now, so that the card cannot drift into the other coach's turn.
        entry = entry._replace(side=meaning.side_of(entry, first))
    state = first
    events: list[Event] | None = None if passed is None else []
    while True:
        side = entry.side or meaning.side_of(entry, state)
        if side is state.asked and (_belongs(state, act) or _in_time(state, side, act)):
            break
        if state.due in OPTIONAL_STOPS:
            state = engine.decline(state, events)
        elif _implies_end(state, entry):
            state = engine.perform(state, state.turn, a.END, events)
        elif isinstance(act, a.Play | a.Done | a.Place | a.Taker):
            # The entry is late or misplaced. The stop where it was said explains that best.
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
    if not card_names.is_turn_card(act.card, state):
        return state.due is WINDOW
    return state.due in (BEFORE_ROLL, SPEND)


def _in_time(state: State, side: Side, act: object) -> bool:
    """Whether the rules accept the action here, away from its usual stop.

    Some rulesets allow a draw or a substitution after the dice, and a shot's card may be played
    after the shot is called.
    """
    later = isinstance(act, a.Draw | a.Sub) and state.due is SPEND
    with_shot = isinstance(act, a.Play) and state.due is WINDOW
    return (later or with_shot) and state.game.accepts(state, side, cast(a.Action, act))


def _implies_end(state: State, entry: Entry) -> bool:
    """With no points left, a roll or a draw is the other side's, and so ends the turn."""
    if state.due is not SPEND or state.points != 0 or entry.side is state.turn:
        return False
    if state.game.words and not state.acted and entry.side is None:
        return False  # the table gave no points, and these dice may be for something else
    if entry.side is None and entry.allow:
        return False  # the referee may be letting this coach roll or draw again
    if isinstance(entry.act, a.Draw):
        return entry.side is not None or not engine.check(state, entry.act)
    return entry.is_roll
