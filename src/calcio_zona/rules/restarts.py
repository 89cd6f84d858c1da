"""Setting up a restart: its square, its taker and the free moves."""

from typing import Final

from calcio_zona.model.actions import Place, Taker
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, fault, firm
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.settings import Readings
from calcio_zona.model.sides import HOME, OTHER, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import (
    BEFORE_ROLL,
    FREE_MOVES,
    ROLL,
    TAKER,
    Restart,
    State,
    find,
    side_at,
)
from calcio_zona.rules import movement, turn

FREE_MOVES_AT: Final[dict[Restart | None, int]] = {Restart.THROW_IN: 2, Restart.CORNER: 4}
WITH_TAKER: Final = frozenset({*FREE_MOVES_AT, Restart.FREE_KICK, Restart.PENALTY})
SPOT_RULE: Final = {
    Restart.THROW_IN: "throw-in.square",
    Restart.CORNER: "corner.square",
    Restart.GOAL_KICK: "goal-kick.procedure",
}


def free_moves(readings: Readings, kind: Restart | None, taking: bool) -> int | None:
    """restart.free-moves, restart.taker-extra. None, at the referee's kicks, is everyone."""
    most = FREE_MOVES_AT.get(kind)
    return most - 1 if most and taking and readings.taker == "counted" else most


def spot(state: Position, kind: Restart, side: Side, near: Square) -> Square:
    """Where `side` takes a restart for a ball that went out by `near`."""
    pitch = state.game.pitch
    if kind is Restart.THROW_IN:  # throw-in.square
        return Square.at(pitch.nearer_touchline(near), min(max(near.rank, 1), pitch.ranks))
    if kind is Restart.CORNER:  # corner.square
        return Square.at(pitch.nearer_touchline(near), pitch.end_rank(OTHER[side]))
    if kind is Restart.GOAL_KICK:  # goal-kick.procedure: the keeper's nearest goal square
        file = state.teams[side][0].square.file
        return Square.at(min(pitch.goal_files, key=lambda f: abs(f - file)), pitch.goal_ranks[side])
    return near


def begin(draft: Draft, kind: Restart, side: Side, square: Square) -> None:
    """restart.new-turn: the interrupted turn is over, and the restart is a new one."""
    turn.begin(draft, side, kind)
    if draft.result is not None:
        return
    if kind is Restart.GOAL_KICK:
        draft.shift(side, draft.teams[side][0], square)
    else:
        _make_room(draft, square)
        draft.due = FREE_MOVES if kind is Restart.THROW_IN else TAKER  # restart.taker-when
    draft.ball = square


def _make_room(draft: Draft, square: Square) -> None:
    owner = side_at(draft.masks, square)
    if owner is not None:
        man = find(draft.teams[owner], square)
        aside = step_aside(draft.game.pitch, draft.masks[0] | draft.masks[1], square)
        draft.shift(owner, man, aside)
        draft.tell("restart.square-taken/stepped", side=owner, mark=man.mark, target=aside)


def step_aside(pitch: Pitch, taken: int, square: Square) -> Square:
    """restart.square-taken: the first free square infield, rank by rank towards halfway."""
    left = pitch.nearer_touchline(square) == 0
    files = range(square.file, pitch.files) if left else range(square.file, -1, -1)
    low = pitch.half_of(square) is HOME
    ranks = range(square.rank, pitch.ranks + 1) if low else range(square.rank, 0, -1)
    squares = (Square.at(file, rank) for rank in ranks for file in files)
    return next(free for free in squares if not taken >> free & 1)


def has_taker(state: Position) -> bool:
    return side_at(state.masks, state.ball) is not None


def may_name_taker(state: Position) -> bool:
    """restart.taker-when."""
    return state.due in (TAKER, FREE_MOVES) and state.asked is state.turn and not has_taker(state)


def taker_faults(state: State, side: Side, action: Taker) -> Faults:
    if state.restart not in WITH_TAKER:
        yield firm("restart.taker/no-restart")
    elif side is not state.turn or side_at(state.masks, action.square) is OTHER[side]:
        yield firm("restart.taker/other-side", side=state.turn)
    elif has_taker(state) or state.due not in (TAKER, FREE_MOVES):
        yield firm("restart.taker/named")
    elif not may_name_taker(state):
        yield firm("restart.taker-when/marking", side=state.asked)
    elif side_at(state.masks, action.square) is None:
        yield movement.nobody(action.square)


def name_taker(draft: Draft, side: Side, action: Taker) -> None:
    """restart.taker: any one footballer goes to the square, and has the ball."""
    man = find(draft.teams[side], action.square)
    draft.shift(side, man, draft.ball)
    facts = {"side": side, "mark": man.mark, "source": man.square, "target": draft.ball}
    draft.tell("restart.taker/chosen", "restart.taker-when", **facts)
    if draft.this_turn.marked:
        turn.resume(draft)
    else:
        draft.due = FREE_MOVES
        _go_on(draft)


def moves_left(state: Position, side: Side) -> int:
    team = state.teams[side]
    most = free_moves(state.game.readings, state.this_turn.restart, side is state.turn)
    return (len(team) if most is None else most) - sum(man.placed for man in team)


def place_faults(state: State, side: Side, action: Place) -> Faults:
    if state.restart not in WITH_TAKER or state.due not in (TAKER, FREE_MOVES, BEFORE_ROLL, ROLL):
        yield firm("restart.free-moves/none")
        return
    source, target = action.source, action.target
    owner = side_at(state.masks, source)
    if owner is None:
        yield movement.nobody(source)
        return
    if owner is not side:
        yield firm("restart.free-reach/not-his", side=side, square=source)
        return
    yield from _turn_to_place_faults(state, side)
    man = find(state.teams[side], source)
    if source == state.ball:
        yield firm("restart.taker-when/stays", square=source)
    if man.placed:
        yield fault("restart.free-reach/again", square=source)
    if (refusal := movement.standing_fault(state, side, man, target)) is not None:
        yield refusal
    elif target == state.ball:
        yield firm("restart.square-taken/reserved", square=target)


def _turn_to_place_faults(state: State, side: Side) -> Faults:
    most = FREE_MOVES_AT.get(state.restart)
    if most is not None and moves_left(state, side) <= 0:
        if sum(man.placed for man in state.teams[side]) < most:
            yield fault("restart.taker-extra", "restart.free-moves", side=side, most=most - 1)
        else:
            yield fault("restart.free-moves", side=side, most=most, restart=state.restart)
    elif state.due is TAKER and not state.this_turn.marked:
        yield firm("restart.taker-when/first", side=state.turn)
    elif state.due is not FREE_MOVES or state.asked is not side:
        early = side is not state.turn and not state.this_turn.marked
        why = "restart.order/early" if early else "restart.order/late"
        yield fault(why, side=side, first=state.turn)


def place(draft: Draft, side: Side, action: Place) -> None:
    """restart.free-reach: to any free square, at no cost."""
    man = find(draft.teams[side], action.source)
    draft.change(side, man, man._replace(square=action.target, placed=True))
    left = moves_left(draft, side)
    last = ("restart.taker-extra",) if side is draft.turn and left == 0 else ()
    facts = {"side": side, "mark": man.mark, "source": man.square, "target": action.target}
    draft.tell("restart.free-moves/placed", "restart.free-reach", "restart.order", *last, **facts)
    _go_on(draft)


def _go_on(draft: Draft) -> None:
    """A coach with no free move left, and no taker to name, has nothing more to say."""
    if moves_left(draft, draft.asked) <= 0 and not may_name_taker(draft):
        finish_moves(draft)


def finish_moves(draft: Draft) -> None:
    """restart.order: the side taking the restart, then the other."""
    if draft.asked is draft.turn:
        draft.asked = OTHER[draft.turn]
        return
    draft.this_turn = draft.this_turn._replace(marked=True)
    draft.due, draft.asked = BEFORE_ROLL if has_taker(draft) else TAKER, draft.turn
