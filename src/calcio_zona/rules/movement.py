"""Running: along files and ranks, round other footballers, within a limit."""

from functools import lru_cache

from calcio_zona.model.actions import Move
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, Verdict, fault, firm
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import STRIDE, Square
from calcio_zona.model.state import SPEND, Restart, State, find, side_at
from calcio_zona.rules import passing, turn


def spread(squares: int) -> int:
    """move.path: the squares one step away, along a file or a rank."""
    return squares << 1 | squares >> 1 | squares << STRIDE | squares >> STRIDE


def open_squares(state: Position, side: Side, man: Footballer) -> int:
    """The mask of free squares that this footballer may enter."""
    return state.game.pitch.standing_room(side, man.mark.role) & ~(state.masks[0] | state.masks[1])


@lru_cache(maxsize=16)  # asked once to check a move, and again to make it
def way(free: int, source: Square, target: Square) -> int | None:
    """move.way: the length of the shortest way over free squares, or None."""
    reached, goal, length = 1 << source, 1 << target, 0
    while not reached & goal:
        wider = reached | spread(reached) & free
        if wider == reached:
            return None
        reached, length = wider, length + 1
    return length


def direct(source: Square, target: Square) -> int:
    """The length of a run that nobody is in the way of."""
    return abs(source % STRIDE - target % STRIDE) + abs(source // STRIDE - target // STRIDE)


def squares_left(man: Footballer) -> int:
    """move.limit, card.scatto: how far he may still run this turn."""
    return man.mark.speed - man.run + man.scatto


def free_squares(state: Position, man: Footballer) -> int:
    """card.scatto-cost: how many of those cost no points."""
    return man.scatto if man.scatto and state.game.readings.scatto == "free" else 0


def nobody(square: Square) -> Verdict:
    return firm("turn.order/nobody", square=square)


def standing_fault(state: Position, side: Side, man: Footballer, target: Square) -> Verdict | None:
    """Whether a footballer could stand on that square at all."""
    if open_squares(state, side, man) >> target & 1:
        return None
    if not state.game.pitch.has(target):
        return passing.off_pitch(state, target)
    if side_at(state.masks, target) is not None:
        return firm("pitch.one-per-square", square=target)
    return firm("pitch.goal", square=target)


def owner_fault(side: Side, owner: Side, square: Square) -> Verdict:
    return fault("turn.order/not-his", side=side, owner=owner, square=square)


def move_faults(state: State, side: Side, move: Move) -> Faults:
    if state.due is not SPEND or side is not state.turn or state.this_turn.restart is not None:
        yield from passing.order_faults(state, side)
    source, target = move.source, move.target
    owner = side_at(state.masks, source)
    if owner is None:
        yield nobody(source)
        return
    if owner is not side:
        yield owner_fault(side, owner, source)
    man = find(state.teams[owner], source)
    free = open_squares(state, owner, man)
    if not free >> target & 1:
        if (refusal := standing_fault(state, owner, man, target)) is not None:
            yield refusal
        return
    length = way(free, source, target)
    if length is None:
        yield fault("move.way", source=source, target=target)
        length = direct(source, target)
    if length > squares_left(man):
        uses = _rules(man, source, target, length)
        why = "move.limit/round" if "move.way" in uses else "move.limit"
        facts = {"source": source, "target": target, "length": length, "mark": man.mark}
        yield fault(why, *uses, **facts, left=squares_left(man))
    cost = length - free_squares(state, man)
    if (refusal := turn.cost_fault(state, cost)) is not None:
        yield refusal._replace(uses=refusal.uses + _rules(man, source, target, length))


def _rules(man: Footballer, source: Square, target: Square, length: int) -> tuple[str, ...]:
    """The rules behind a run's length and cost."""
    detour = ("move.way",) if length > direct(source, target) else ()
    scatto = ("card.scatto", "card.scatto-cost") if man.scatto else ()
    return ("move.path", *detour, *scatto)


def move(draft: Draft, side: Side, action: Move) -> None:
    source, target = action.source, action.target
    side = side_at(draft.masks, source) or side
    man = find(draft.teams[side], source)
    length = way(open_squares(draft, side, man), source, target) or direct(source, target)
    extra = min(length, man.scatto)  # card.scatto-cost: those squares are used first
    cost = length - min(length, free_squares(draft, man))
    if draft.events is not None:
        _tell(draft, side, man, target, length, cost)
    if draft.ball == source and draft.this_turn.restart is Restart.CORNER:
        draft.this_turn = draft.this_turn._replace(carried=True)
    _, mark, post, booked, run, scatto, challenged, placed = man
    after = (target, mark, post, booked, run + length - extra, scatto - extra, challenged, placed)
    draft.change(side, man, Footballer._make(after))
    turn.act(draft, cost)


def _tell(
    draft: Draft, side: Side, man: Footballer, target: Square, length: int, cost: int
) -> None:
    uses = ("move.limit", *_rules(man, man.square, target, length), *passing.duty_rules(draft))
    if cost:
        uses += turn.points_rules(draft)
    if draft.this_turn.restart is Restart.CORNER and not draft.this_turn.kicked:
        uses += ("corner.any-order",)
    why = "move.path/ran"
    if draft.ball in (man.square, target):
        why = "move.path/carried" if draft.ball == man.square else "move.path/collected"
        uses += ("ball.possession",)
    facts = {"side": side, "mark": man.mark, "source": man.square, "target": target}
    draft.tell(why, *uses, **facts, length=length, cost=cost)
