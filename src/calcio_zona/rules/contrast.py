"""Challenging the carrier."""

from calcio_zona.model.actions import Contrast
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, fault, firm
from calcio_zona.model.sides import OTHER, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Duel, State, find, side_at
from calcio_zona.rules import duels, lines, movement, passing, turn


def in_reach(state: Position, square: Square) -> bool:
    """contrast.reach: next to the carrier, on his file or rank."""
    measure = lines.distance if state.game.ruleset.contrast.diagonal else movement.direct
    return measure(square, state.ball) == 1


def contrast_faults(state: State, side: Side, action: Contrast) -> Faults:
    yield from passing.order_faults(state, side)
    square = action.square
    owner = side_at(state.masks, square)
    if owner is None:
        yield movement.nobody(square)
        return
    if side_at(state.masks, state.ball) is not OTHER[owner]:
        yield firm("contrast.reach/no-carrier", side=OTHER[owner])
        return
    if owner is not side:
        yield movement.owner_fault(side, owner, square)
    if not in_reach(state, square):
        diagonal = lines.distance(square, state.ball) == 1
        why = "contrast.reach/diagonal" if diagonal else "contrast.reach/far"
        yield fault(why, square=square, ball=state.ball)
    if find(state.teams[owner], square).challenged:
        yield fault("contrast.once", square=square)
    cost = state.game.ruleset.contrast.cost
    if (refusal := turn.cost_fault(state, cost, "contrast.reach")) is not None:
        yield refusal


def challenge(draft: Draft, side: Side, action: Contrast) -> None:
    side = side_at(draft.masks, action.square) or side
    man, carrier = (
        find(draft.teams[side], action.square),
        find(draft.teams[OTHER[side]], draft.ball),
    )
    cost = draft.game.ruleset.contrast.cost
    uses = ("contrast.once", *turn.points_rules(draft), *passing.duty_rules(draft))
    draft.tell("contrast.reach/made", *uses, side=side, man=man, carrier=carrier, cost=cost)
    draft.change(side, man, man._replace(challenged=True))
    turn.act(draft, cost)
    squares = with_side((draft.ball, draft.ball), side, man.square)
    duels.ask(draft, Duel(OTHER[side], squares, draft.number))
