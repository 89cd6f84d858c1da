"""Passes and crosses, and the duty to pass first at a throw-in or a goal kick."""

from typing import Final

from calcio_zona.model.actions import Cross, End, Pass, Sign
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, Verdict, fault, firm
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.squares import Square, bits
from calcio_zona.model.state import SPEND, Restart, State, find, side_at
from calcio_zona.rules import lines, turn

_PASS_FIRST: Final[dict[Restart | None, str]] = {
    Restart.THROW_IN: "throw-in.first-pass",
    Restart.GOAL_KICK: "goal-kick.procedure/first-pass",
}


def flies_over(state: Position) -> bool:
    """corner.sign, corner.sign-scope: whether the ball may now fly over opponents."""
    this_turn = state.this_turn
    if this_turn.sign != "plus":
        return False
    return not this_turn.kicked or state.game.readings.corner_sign == "whole-turn"


def flight_rules(state: Position, path: lines.Path, opponents: int) -> tuple[str, ...]:
    """The rules that let a ball through, or stop it."""
    this_turn = state.this_turn
    if this_turn.sign is None or lines.blocker(path, opponents) is None:
        return ("ball.blocked",)
    scope = ("corner.sign-scope",) if this_turn.kicked and this_turn.sign == "plus" else ()
    ours = ("goal-kick.procedure",) if this_turn.restart is Restart.GOAL_KICK else ()
    return ("corner.sign", *scope, *ours)


def blocked(state: State, square: Square, *uses: str) -> Verdict:
    """The refusal for a ball that would go past the opponent on `square`."""
    sign, restart = state.this_turn.sign, state.restart
    if sign == Sign.PLUS:
        return fault("corner.sign-scope", "corner.sign", *uses, square=square)
    if restart is Restart.CORNER:
        return fault("corner.sign", *uses, square=square)
    at_restart = {Restart.THROW_IN: "throw-in.paid", Restart.GOAL_KICK: "goal-kick.procedure"}
    extra = (at_restart[restart],) if restart in at_restart and not state.acted else ()
    return fault("ball.blocked", *extra, *uses, square=square)


def pass_targets(state: Position) -> int:
    """The mask of squares that the coach whose turn it is can pass to."""
    ball, own, opponents = state.ball, state.masks[state.turn], state.masks[OTHER[state.turn]]
    if not state.points or not own >> ball & 1:
        return 0
    reach = lines.star(ball, state.points)
    in_the_way = reach & opponents
    if in_the_way and not flies_over(state):
        for opponent in bits(in_the_way):
            reach &= ~lines.shadow(ball, opponent)
    return reach & (state.game.pitch.field | own) & ~opponents


def must_pass(state: Position) -> bool:
    """throw-in.first-pass, goal-kick.procedure; restart.no-pass lifts a duty that cannot be met."""
    return state.this_turn.restart in _PASS_FIRST and not state.acted and bool(pass_targets(state))


def duty_rules(state: Position) -> tuple[str, ...]:
    """restart.no-pass, where an action other than a pass owes its legality to it."""
    lapsed = state.this_turn.restart in _PASS_FIRST and not state.acted
    return ("restart.no-pass",) if lapsed and not must_pass(state) else ()


def order_faults(state: State, side: Side) -> Faults:
    """Whether it is the moment for an action other than a pass."""
    if state.due is not SPEND or side is not state.turn:
        yield from turn.spending_faults(state, side)
    elif state.this_turn.restart is not None and must_pass(state):
        yield fault(_PASS_FIRST[state.this_turn.restart], square=state.ball)


def end_faults(state: State, side: Side, _: End) -> Faults:
    return order_faults(state, side)


def possession_fault(state: State, side: Side) -> Verdict | None:
    """ball.possession: only the carrier passes or shoots."""
    holder = side_at(state.masks, state.ball)
    if holder is side:
        return None
    why = "ball.possession/loose" if holder is None else "ball.possession/theirs"
    return fault(why, side=holder, square=state.ball)


def off_pitch(state: Position, square: Square) -> Verdict:
    pitch = state.game.pitch
    last = Square.at(pitch.files - 1, pitch.ranks)
    return firm("pitch.size", square=square, last=last)


def _landing_faults(state: State, side: Side, target: Square) -> Faults:
    """pass.target: a team-mate, or an empty square of the pitch."""
    if state.masks[OTHER[side]] >> target & 1:
        yield fault("pass.target/opponent", square=target)
    elif not (state.game.pitch.field | state.masks[side]) >> target & 1:
        yield fault("pass.target/goal", square=target)


def pass_faults(state: State, side: Side, action: Pass) -> Faults:
    yield from turn.spending_faults(state, side)
    ball, target = state.ball, action.target
    if not state.game.pitch.has(target):
        yield off_pitch(state, target)
        return
    if (refusal := possession_fault(state, side)) is not None:
        yield refusal
    if target == ball:
        yield firm("pass.target/nowhere", square=ball)
        return
    path = lines.straight(ball, target)
    if path is None:
        yield line_fault(ball, target)
        return
    yield from _landing_faults(state, side, target)
    opponent = lines.blocker(path, state.masks[OTHER[side]])
    if opponent is not None and not flies_over(state):
        yield blocked(state, opponent)
    if (refusal := turn.cost_fault(state, len(path))) is not None:
        yield refusal


def line_fault(source: Square, target: Square, why: str = "ball.line") -> Verdict:
    files, ranks = abs(target.file - source.file), abs(target.rank - source.rank)
    return fault(why, source=source, target=target, files=files, ranks=ranks)


def make_pass(draft: Draft, side: Side, action: Pass) -> None:
    uses: tuple[str, ...] = ()
    if draft.events is not None:
        path = lines.straight(draft.ball, action.target) or ()
        uses = flight_rules(draft, path, draft.masks[OTHER[side]])
        if draft.this_turn.restart is Restart.THROW_IN and not draft.acted:
            uses += ("throw-in.first-pass", "throw-in.paid")
    _kick(draft, side, action.target, "ball.line/passed", uses)


def cross_fault(state: State) -> Verdict | None:
    """corner.cross, corner.cross-how: whether a cross can be made at all now."""
    this_turn = state.this_turn
    if this_turn.restart is not Restart.CORNER:
        return firm("corner.cross/no-corner")
    if this_turn.sign != Sign.PLUS:
        return firm("corner.cross/minus")
    if this_turn.kicked or this_turn.carried or state.game.pitch.distances(state.ball) != (1, 1):
        return firm("corner.cross-how/first")
    return None


def cross_faults(state: State, side: Side, action: Cross) -> Faults:
    yield from turn.spending_faults(state, side)
    if (refusal := cross_fault(state)) is not None:
        yield refusal
        return
    if (refusal := possession_fault(state, side)) is not None:
        yield refusal
    ends = lines.cross(state.game.pitch, state.ball)[lines.CROSS_BEND - 1 :]
    if action.target not in ends:
        yield firm("corner.cross/shape", source=state.ball, first=ends[0], last=ends[-1])
        return
    yield from _landing_faults(state, side, action.target)
    cost = lines.distance(state.ball, action.target)
    if (refusal := turn.cost_fault(state, cost, "corner.cross-how")) is not None:
        yield refusal


def make_cross(draft: Draft, side: Side, action: Cross) -> None:
    _kick(draft, side, action.target, "corner.cross/crossed", ("corner.cross-how", "corner.sign"))


def _kick(draft: Draft, side: Side, target: Square, why: str, uses: tuple[str, ...]) -> None:
    source, draft.ball = draft.ball, target
    cost = lines.distance(source, target)
    turn.act(draft, cost)
    if draft.this_turn.sign is not None:
        draft.this_turn = draft.this_turn._replace(kicked=True)
    if draft.events is not None:
        uses += ("pass.target", *turn.points_rules(draft))
        holder = side_at(draft.masks, target)
        mark = None if holder is None else find(draft.teams[holder], target).mark
        why += "-loose" if mark is None else ""
        draft.tell(why, *uses, side=side, source=source, target=target, mark=mark, cost=cost)
