"""Shooting at goal."""

from calcio_zona.model.actions import Shoot
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, fault, firm
from calcio_zona.model.sides import OTHER, Side, with_side
from calcio_zona.model.squares import Square, squares_of
from calcio_zona.model.state import Duel, Restart, State, find
from calcio_zona.rules import duels, lines, passing, turn

_CURL_RULES = ("card.tiro-ad-effetto", "card.curl-shape")


def defenders(state: Position, side: Side) -> int:
    """shot.target: the opponents who block a shot. The keeper never does."""
    return state.masks[OTHER[side]] & ~(1 << state.teams[OTHER[side]][0].square)


def ways(state: Position, target: Square) -> list[lines.Path]:
    """Every way that a shot could take, clear or not. It stays on the pitch until its target."""
    if (line := lines.straight(state.ball, target)) is not None:
        return [line]
    field = state.game.pitch.field
    curls = lines.curled(state.ball, target) if state.this_turn.curl else []
    return [path for path in curls if all(field >> square & 1 for square in path[:-1])]


def best_way(state: Position, side: Side, target: Square) -> lines.Path | None:
    """A clear way if there is one; else any; else None."""
    blockers = defenders(state, side)
    return min(
        ways(state, target), key=lambda way: lines.blocker(way, blockers) is not None, default=None
    )


def cost(state: Position, target: Square) -> int:
    """card.tiro-al-volo: the shot costs no points."""
    return 0 if state.this_turn.volley else lines.distance(state.ball, target)


def shot_faults(state: State, side: Side, action: Shoot) -> Faults:
    yield from passing.order_faults(state, side)
    ball, target, game = state.ball, action.target, state.game
    if (refusal := passing.possession_fault(state, side)) is not None:
        yield refusal._replace(firm=True)
        return
    if state.restart is Restart.THROW_IN and game.readings.shot_after_throw_in == "forbidden":
        yield fault("throw-in.later-shot")
    if not game.pitch.goals[OTHER[side]] >> target & 1:
        goal = squares_of(game.pitch.goals[OTHER[side]])
        refuse = fault if target.rank == goal[0].rank else firm
        yield refuse("shot.target", square=target, first=goal[0], last=goal[-1])
        if refuse is firm:
            return
    if 0 < game.ruleset.shot.range < lines.distance(ball, target):
        yield fault(
            "shot.target/far", length=lines.distance(ball, target), most=game.ruleset.shot.range
        )
    path = best_way(state, side, target)
    if path is None:
        yield passing.line_fault(
            ball, target, "card.curl-shape" if state.this_turn.curl else "ball.line"
        )
        return
    opponent = lines.blocker(path, defenders(state, side))
    if opponent is not None and not passing.flies_over(state):
        yield passing.blocked(state, opponent, *(_CURL_RULES if state.this_turn.curl else ()))
    if (refusal := turn.cost_fault(state, cost(state, target))) is not None:
        yield refusal


def shoot(draft: Draft, side: Side, action: Shoot) -> None:
    target, keeper = action.target, draft.teams[OTHER[side]][0]
    price = cost(draft, target)
    if draft.events is not None:
        _tell(draft, side, target, price)
    turn.act(draft, price)
    squares = with_side((keeper.square, keeper.square), side, draft.ball)
    duel = Duel(side, squares, draft.number, target)
    if draft.game.pitch.in_zone(OTHER[side], keeper.mark.role, keeper.square):
        duels.ask(draft, duel)
    else:
        # shot.result: a keeper outside his zone cannot save.
        draft.tell("shot.result/open-goal", "zone.sizes", square=keeper.square)
        duels.goal(draft, duel)


def _tell(draft: Draft, side: Side, target: Square, price: int) -> None:
    path = best_way(draft, side, target) or ()
    uses = ("shot.target", *passing.flight_rules(draft, path, defenders(draft, side)))
    why = "ball.line/shot"
    if draft.this_turn.volley:
        why = "card.tiro-al-volo/shot"
        uses += ("card.volley-how", "ball.line")
    else:
        uses += turn.points_rules(draft)
    if lines.straight(draft.ball, target) is None:
        why = "card.tiro-ad-effetto/shot"
        uses += _CURL_RULES + (("card.tiro-al-volo",) if draft.this_turn.volley else ())
    if draft.this_turn.restart is Restart.THROW_IN:
        uses += ("throw-in.later-shot", *passing.duty_rules(draft))
    man = find(draft.teams[side], draft.ball)
    draft.tell(why, *uses, side=side, mark=man.mark, source=man.square, target=target, cost=price)
