"""The order of a turn, and its points."""

from typing import Final

from calcio_zona.model.actions import Roll
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, Verdict, fault, firm
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DUEL_ROLL,
    SPEND,
    TURN_STOPS,
    Phase,
    Restart,
    State,
    Stop,
    Turn,
)
from calcio_zona.rules import ending
from calcio_zona.rules.dice import Throw

RESTART_BONUS: Final = 6
FRESH: Final = Turn()
ORDINARY: Final = Throw("turn.points")
THROWS: Final[dict[Restart | None, Throw]] = {
    Restart.THROW_IN: Throw("throw-in.points"),
    Restart.CORNER: Throw("corner.points", sign=True),
    Restart.GOAL_KICK: Throw("goal-kick.procedure", sign=True),
}
_WAITING_FOR: Final = {
    Stop.DEAL: "card.draw/waiting",
    Stop.TOSS: "match.toss/waiting",
    Stop.LINE_UP: "kickoff.squares/waiting",
    Stop.TAKER: "restart.taker/waiting",
    Stop.FREE_MOVES: "restart.new-turn/waiting",
    Stop.WINDOW: "card.priority/waiting",
}


def restart_bonus(ruleset: Ruleset, restart: Restart | None) -> int:
    """throw-in.points, corner.points, goal-kick.procedure: what is added to the two dice."""
    if restart is None:
        return 0
    if restart is Restart.GOAL_KICK:
        return ruleset.goal_kick.bonus
    return RESTART_BONUS if restart in (Restart.THROW_IN, Restart.CORNER) else 0


def points_rules(state: Position) -> tuple[str, ...]:
    """The rules behind this turn's points."""
    throw = THROWS.get(state.this_turn.restart)
    return ("turn.points",) if throw is None else ("turn.points", throw.rule)


def waiting(state: State) -> Verdict:
    """The refusal for anything but what must come first."""
    if state.due is DUEL_ROLL and state.duel is not None:
        rule = "shot.result" if state.duel.is_shot else "contrast.result"
        return firm(f"{rule}/waiting", side=state.asked)
    return firm(_WAITING_FOR[state.due], side=state.asked)


def spending_faults(state: State, side: Side) -> Faults:
    """turn.order: a coach spends points in his own turn, after his roll."""
    if state.due not in TURN_STOPS:
        yield waiting(state)
    elif side is not state.turn:
        yield fault("turn.order/other-side", side=state.turn)
    elif state.due is not SPEND:
        yield fault("turn.order/roll-first", side=side)


def before_roll_faults(state: State, side: Side, rule: str) -> Faults:
    """What `rule` allows only before a coach's own roll."""
    if state.due not in TURN_STOPS:
        yield waiting(state)
    elif side is not state.turn:
        yield fault("turn.order/other-side", rule, side=state.turn)
    elif state.due is not BEFORE_ROLL:
        yield fault(f"{rule}/after-roll", side=side)


def cost_fault(state: State, cost: int, *uses: str) -> Verdict | None:
    """turn.points: one pool pays for everything."""
    if state.points is None or cost <= state.points:
        return None
    return fault("turn.points/short", *points_rules(state), *uses, cost=cost, left=state.points)


def act(draft: Draft, cost: int) -> None:
    """Pay for an action. Points stop at 0, since the referee may have let it stand."""
    if draft.points is not None:
        draft.points = max(draft.points - cost, 0)
    draft.acted = True
    if draft.duel is not None:
        move_on(draft)


def move_on(draft: Draft) -> None:
    """card.moment: the last contrast or shot can no longer be answered."""
    if draft.duel is not None and draft.duel.phase is not Phase.PAST:
        draft.duel = draft.duel._replace(phase=Phase.PAST)


def begin(draft: Draft, side: Side, restart: Restart | None = None) -> None:
    """Begin a turn, with every limit afresh. A running clock may end the match instead."""
    draft.turn = draft.asked = side
    draft.due, draft.points, draft.acted, draft.toss = BEFORE_ROLL, None, False, None
    draft.this_turn = FRESH if restart is None else Turn(restart)
    if draft.duel is not None and draft.duel.number < draft.number:
        draft.duel = None  # too long ago for a card to be meant for it
    draft.number += 1
    home, away = draft.teams
    draft.teams = _rested(home), _rested(away)
    if draft.clock.running:
        ending.check_clock(draft)


def _rested(team: tuple[Footballer, ...]) -> tuple[Footballer, ...]:
    for index, man in enumerate(team):
        if man.run or man.scatto or man.challenged or man.placed:
            fresh = Footballer(man.square, man.mark, man.post, man.booked)
            team = (*team[:index], fresh, *team[index + 1 :])
    return team


def resume(draft: Draft) -> None:
    """Hand the turn back to its coach."""
    draft.due = BEFORE_ROLL if draft.points is None else SPEND
    draft.asked = draft.turn


def start_spending(draft: Draft, points: int) -> None:
    draft.points, draft.due, draft.asked = points, SPEND, draft.turn
    move_on(draft)
    if draft.this_turn.restart is Restart.KICK_OFF:
        # kickoff.squares: an ordinary turn follows.
        draft.this_turn = draft.this_turn._replace(restart=None)


def roll(draft: Draft, side: Side, action: Roll) -> None:
    """turn.points: the dice, a restart's bonus and any card make the turn's points."""
    if side is not draft.turn:  # the referee let it stand
        begin(draft, side)
        if draft.result is not None:
            return
    restart, card = draft.this_turn.restart, draft.this_turn.extra_points
    bonus = restart_bonus(draft.game.ruleset, restart)
    start_spending(draft, action.total + bonus + card)
    if action.sign:
        draft.this_turn = draft.this_turn._replace(sign=action.sign)
    if draft.events is not None:
        why = f"{THROWS.get(restart, ORDINARY).rule}/rolled"
        uses = ("deck.base",) if card else ()
        parts = (*(action.faces or (action.total,)), *filter(None, (bonus, card)))
        draft.tell(why, *uses, side=side, sum=parts, points=draft.points)
        if action.sign:
            draft.tell("corner.sign/plus" if action.sign == "plus" else "corner.sign/minus")


def end(draft: Draft, side: Side, _: object) -> None:
    """turn.order: coaches alternate, and unspent points are lost."""
    move_on(draft)
    draft.tell("turn.order/ended", next=OTHER[draft.turn])
    begin(draft, OTHER[draft.turn])
