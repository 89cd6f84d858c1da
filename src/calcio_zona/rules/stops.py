"""The actions that mean different things at different stops: a roll, a placing, `done`."""

from calcio_zona.model.actions import Done, Place, Roll
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, fault, firm
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DUEL_ROLL,
    FREE_MOVES,
    LINE_UP,
    OPTIONAL_STOPS,
    ROLL,
    SPEND,
    TOSS,
    TURN_STOPS,
    Restart,
    State,
)
from calcio_zona.rules import dice, duels, kickoff, restarts, turn


def throw(state: Position) -> dice.Throw:
    """The dice that are due."""
    if state.due is TOSS:
        return dice.Throw("match.toss")
    if state.due is DUEL_ROLL and state.duel is not None:
        ruleset = state.game.ruleset
        if state.duel.is_shot:
            return dice.Throw("shot.result", ruleset.shot.dice)
        return dice.Throw("contrast.result", ruleset.contrast.dice)
    return turn.THROWS.get(state.this_turn.restart, turn.ORDINARY)


def roll_faults(state: State, side: Side, roll: Roll) -> Faults:
    due = state.due
    if due in TURN_STOPS:
        if side is not state.turn:
            yield fault("turn.order/other-side", side=state.turn)
        elif due is not ROLL:
            yield fault("turn.order/rolled" if due is SPEND else "turn.order/not-done", side=side)
    elif due not in (TOSS, DUEL_ROLL):
        yield turn.waiting(state)
        return
    elif side is not state.asked:
        rule = "match.toss-tie" if due is TOSS else throw(state).rule
        yield fault(f"{rule}/order", side=state.asked)
    yield from dice.faults(throw(state), roll)


def roll(draft: Draft, side: Side, action: Roll) -> None:
    if draft.due is TOSS:
        kickoff.toss(draft, side, action)
    elif draft.due is DUEL_ROLL and draft.duel is not None:
        duels.roll(draft, draft.duel, side, action)
    else:
        turn.roll(draft, side, action)


def place_faults(state: State, side: Side, action: Place) -> Faults:
    topic = kickoff if state.restart is Restart.KICK_OFF else restarts
    faults: Faults = topic.place_faults(state, side, action)
    return faults


def place(draft: Draft, side: Side, action: Place) -> None:
    topic = kickoff if draft.this_turn.restart is Restart.KICK_OFF else restarts
    topic.place(draft, side, action)


def done_faults(state: State, side: Side, _: Done) -> Faults:
    if state.due not in OPTIONAL_STOPS:
        if state.due in TURN_STOPS:
            why = "turn.order/say-end" if state.due is SPEND else "turn.order/roll-first"
            yield firm(why, side=state.turn)
        else:
            yield turn.waiting(state)
    elif side is not state.asked:
        yield firm("turn.order/not-asked", side=state.asked)


def done(draft: Draft, side: Side, _: Done) -> None:
    if draft.due is BEFORE_ROLL:
        draft.tell("turn.order/ready", side=side)
        draft.due = ROLL
    elif draft.due is LINE_UP:
        draft.tell("kickoff.squares/ready", side=side)
        kickoff.finish_placing(draft)
    elif draft.due is FREE_MOVES:
        draft.tell("restart.order/ready", side=side)
        restarts.finish_moves(draft)
    elif draft.duel is not None:
        draft.tell("card.priority/no-card", side=side)
        duels.ask_next(draft, draft.duel)
