"""What may be said at each stop, and the actions that differ by stop: a roll, a placing, `done`."""

from typing import Final

from calcio_zona.model import slots
from calcio_zona.model.actions import Action, Done, Draw, End, Place, Roll, Shoot, Sub
from calcio_zona.model.dice import Throw
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.sides import Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DEAL,
    DUEL_ROLL,
    FREE_MOVES,
    LINE_UP,
    OPTIONAL_STOPS,
    PICK,
    ROLL,
    SPEND,
    TAKER,
    TOSS,
    TURN_STOPS,
    WINDOW,
    Restart,
    State,
)
from calcio_zona.rules.base import (
    card_play,
    contrast,
    dice,
    drawing,
    duels,
    kick_off,
    points,
    restart_set_up,
    restarts,
    shot,
    substitution,
    turn,
)

HAS_ROLLED = turn.ORDER.refusal(
    "{Side} has already rolled. Enter `end` to finish the turn.",
    "{Side} ha già lanciato i dadi. Scrivi `fine` per chiudere il turno.",
)
NOT_DONE = turn.ORDER.refusal(
    "{Side} may still draw, substitute or play a card; `done` goes on to the roll.",
    "{Side} può ancora pescare, fare una sostituzione o giocare una carta; con `fatto` si passa ai dadi.",
)
SAY_END = turn.ORDER.refusal(
    "There is nothing to decline: {side} finishes the turn with `end`.",
    "Non c'è nulla a cui rinunciare: {side} chiude il turno con `fine`.",
    impossible=True,
)
GONE_TO_THE_ROLL = turn.ORDER.refusal(
    "{Side} has chosen to roll, so the dice come first.",
    "{Side} ha scelto di passare ai dadi: ora deve lanciarli.",
)
SAY_WHO_WON = turn.ORDER.refusal(
    "These dice go by your own rule, so the table counts them: say who won, as in `won home`.",
    "Qui vale la vostra regola: fate voi il conto, e ditemi chi ha vinto, come in `vince casa`.",
    stops_checking=True,
)
SAY_GOAL_OR_SAVED = turn.ORDER.refusal(
    "These dice go by your own rule, so the table counts them: enter `goal` or `saved`.",
    "Qui vale la vostra regola: fate voi il conto, e ditemi `gol` o `parato`.",
    stops_checking=True,
)
NOT_ASKED = turn.ORDER.refusal(
    "It is for {side} to decide.", "Tocca {side:a} decidere.", impossible=True
)
READY = turn.ORDER.news("{Side} is ready to roll.", "{Side} sta per lanciare i dadi.", routine=True)

WAITING_FOR: Final = {
    DEAL: drawing.BEING_DEALT,
    PICK: drawing.PICKS_FIRST,
    TOSS: kick_off.TOSS_FIRST,
    LINE_UP: kick_off.LINING_UP,
    FREE_MOVES: restarts.SETTING_UP,
    WINDOW: card_play.MAY_STILL_PLAY,
}


def waiting(state: Position) -> Verdict:
    """Return the refusal that says what the game is waiting for."""
    if state.game.words and (fault := _outcome_first(state)) is not None:
        return fault
    if state.due is DUEL_ROLL and state.duel is not None:
        return (shot.DICE_FIRST if state.duel.is_shot else contrast.DICE_FIRST)(side=state.asked)
    if state.due is TAKER:
        return restart_set_up.said(state, "taker", restart_set_up.TAKER_FIRST)(side=state.asked)
    return WAITING_FOR[state.due](side=state.asked)


def _outcome_first(position: Position) -> Verdict | None:
    """Return the refusal that asks the table who won, if a rule in words makes that due."""
    state = position.freeze() if isinstance(position, Draft) else position
    if state.due not in (TOSS, DUEL_ROLL) or not (due := throw(state)).asked:
        return None
    is_shot = state.duel is not None and state.duel.is_shot
    return (SAY_GOAL_OR_SAVED if is_shot else SAY_WHO_WON).under(due.rule)()


def after_his_roll(state: State, side: Side, action: Action) -> Verdict | None:
    """A coach spends points in his own turn, after his roll."""
    if state.due is SPEND and side is state.turn:
        return None
    if state.due not in TURN_STOPS:
        return waiting(state)
    if side is not state.turn:
        return turn.OTHER_SIDE(side=state.turn)
    return None if _needs_no_points(state, action) else turn.ROLL_FIRST(side=side)


def _needs_no_points(state: State, action: Action) -> bool:
    """Whether a rule in words lets a coach end his turn, or shoot a penalty, before rolling."""
    worded = state.game.words
    if isinstance(action, End):
        return not worded.keys().isdisjoint((turn.ORDER.id, points.POINTS.id, drawing.DRAW.id))
    return isinstance(action, Shoot) and state.restart is Restart.PENALTY and throw(state).asked


def in_his_turn(state: State, side: Side, action: Draw | Sub) -> Verdict | None:
    if state.due is PICK and side is state.asked and isinstance(action, Draw):
        return None
    if state.due not in TURN_STOPS:
        return waiting(state)
    rule = drawing.DRAW if isinstance(action, Draw) else substitution.WHEN
    return None if side is state.turn else turn.OTHER_SIDE(rule, side=state.turn)


def before_saying_done(state: State, side: Side, action: Draw | Sub) -> Verdict | None:
    return GONE_TO_THE_ROLL(side=side) if state.due is ROLL and side is state.turn else None


def throw(state: State) -> Throw:
    """The dice that are due."""
    if state.due is DUEL_ROLL and state.duel is not None:
        return duels.throw(state, state.duel)
    return slots.TOSS.of(state) if state.toss is not None else points.throw(state)


def his_roll(state: State, side: Side, roll: Roll) -> Verdict | None:
    due = state.due
    if due in TURN_STOPS:
        if side is not state.turn:
            return turn.OTHER_SIDE(side=state.turn)
        return None if due is ROLL else (HAS_ROLLED if due is SPEND else NOT_DONE)(side=side)
    if due is not TOSS and due is not DUEL_ROLL:
        return waiting(state)
    if side is state.asked or throw(state).asked:
        return None
    rule = kick_off.TOSS_TIE if due is TOSS else throw(state).rule
    return dice.ROLLS_NOW.under(rule)(side=state.asked)


def those_dice(state: State, side: Side, roll: Roll) -> Verdict | None:
    if state.game.words and (fault := _outcome_first(state)) is not None:
        return fault
    its = restarts.procedure(state) if roll.sign and state.due in TURN_STOPS else None
    return dice.fault(throw(state), roll, its is not None and its.throw is not None)


def roll(draft: Draft, side: Side, action: Roll) -> None:
    if draft.due is TOSS:
        kick_off.toss(draft, side, action)
    elif draft.due is DUEL_ROLL and draft.duel is not None:
        duels.roll(draft, draft.before, draft.duel, side, action)
    else:
        points.roll(draft, side, action)


def in_a_set_up(state: State, side: Side, action: Place) -> Verdict | None:
    if not kick_off.is_lining_up(state):
        return restart_set_up.no_free_moves(state)
    return None if state.due in (LINE_UP, TOSS, BEFORE_ROLL, ROLL) else waiting(state)


def place(draft: Draft, side: Side, action: Place) -> None:
    if kick_off.is_lining_up(draft):
        kick_off.place(draft, side, action)
    else:
        restart_set_up.place(draft, side, action)


def at_an_optional_stop(state: State, side: Side, _: Done) -> Verdict | None:
    if state.due in OPTIONAL_STOPS:
        return None if side is state.asked else NOT_ASKED(side=state.asked)
    if state.due not in TURN_STOPS:
        return waiting(state)
    return (SAY_END if state.due is SPEND else turn.ROLL_FIRST)(side=state.turn)._replace(firm=True)


def done(draft: Draft, side: Side, _: Done) -> None:
    if draft.due is BEFORE_ROLL:
        draft.tell(READY, side=side)
        draft.due = ROLL
        if not points.throw(draft.before).is_rolled:
            points.roll(draft, side, Roll(0))
    elif draft.due is LINE_UP:
        draft.tell(kick_off.LINED_UP, side=side)
        kick_off.finish_placing(draft)
    elif draft.due is FREE_MOVES:
        restart_set_up.decline(draft, side)
    elif draft.duel is not None:
        draft.tell(card_play.NO_CARD, side=side)
        duels.ask_next(draft, draft.duel, draft.duel.waiting)
