"""The order of a turn, and its points."""

from typing import Final

from calcio_zona.model.actions import End, Roll
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Team
from calcio_zona.model.restarts import Throw, throw_of
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import BEFORE_ROLL, SPEND, Phase, Restart, State, Turn, side_at
from calcio_zona.rules.base import ending

ORDER = Rule(
    "turn.order",
    "The coaches take turns. In his turn a coach rolls, and spends the points on his own footballers until he says `end`, shoots, or the ball goes out. Any draw, substitution or card before the roll may come in any order.",
    "Si gioca a turno. Chi è di turno lancia i dadi e spende i punti con i propri calciatori, finché dice `fine`, tira in porta o la palla esce. Prima dei dadi, pescata, sostituzioni e carta vanno in qualunque ordine.",
    basis=STAND_IN,
)
OTHER_SIDE = ORDER.refusal("It is {side}'s turn.", "È il turno {side:di}.")
ROLL_FIRST = ORDER.refusal(
    "{Side} must first roll for the turn's points.", "{Side} deve prima lanciare i dadi."
)
NOBODY = ORDER.refusal("Nobody stands on {square}.", "In {square} non c'è nessuno.", final=True)
NOT_HIS = ORDER.refusal(
    "The footballer on {square} is {owner}'s, not {side}'s.",
    "Il calciatore in {square} è {owner:di}, non {side:di}.",
)
ENDED = ORDER.news("The turn passes to {next}.", "Il turno passa {next:a}.")

POINTS = Rule(
    "turn.points",
    "A turn's roll of {dice:die} gives one pool of points for footballers and ball. A square run costs 1 point, and a square that the ball flies {ball_cost:point}, diagonals too; carrying the ball costs no more. Points left over are lost.",
    "Nel proprio turno si lanciano {dice:die}: sono i punti spostamento, comuni a calciatori e palla. Ogni casella percorsa da un calciatore costa 1 punto, e ogni casella percorsa dalla palla {ball_cost:point}, anche in diagonale; portare palla non costa altro. I punti avanzati si perdono.",
    basis=STAND_IN,
)
DICE = POINTS.setting(
    "turn.dice",
    2,
    "Dice rolled for a turn's points",
    "Dadi lanciati per i punti del turno",
    ge=1,
    le=4,
)
BALL_COST = POINTS.setting(
    "turn.ball_cost",
    1,
    "Points for each square that the ball flies; 0 is free",
    "Punti per ogni casella percorsa dalla palla; 0 è gratis",
    ge=0,
    le=3,
)
SHORT = POINTS.refusal(
    "Not enough points: that costs {cost}, with {left} left.",
    "I punti non bastano: la mossa ne costa {cost}, su {left} a disposizione.",
)
ROLLED = POINTS.news("{Side} rolls {sum}: {points:point}.", "{Side} ottiene {sum}: {points:point}.")

FRESH: Final = Turn()


def throw(state: Position) -> Throw:
    """The dice for this turn's points: a restart's own, or the ordinary ones."""
    game, restart = state.game, state.this_turn.restart
    if restart in game.restarts and (own := game.restarts[restart].throw) is not None:
        return own(game)
    return throw_of(POINTS.id, DICE(state), game.values["ball.blocked_by"] == "sign-die")


def points_rules(state: Position) -> tuple[str, ...]:
    """The rules behind this turn's points."""
    return POINTS.id, throw(state).rule


def owner_fault(state: Position, side: Side, square: Square) -> Verdict | None:
    """Whether the footballer that an action names is there, and is that side's."""
    owner = side_at(state.masks, square)
    if owner is side:
        return None
    return (
        NOBODY(square=square) if owner is None else NOT_HIS(side=side, owner=owner, square=square)
    )


def cost_fault(state: State, cost: int, *uses: object) -> Verdict | None:
    """One pool pays for everything."""
    if state.points is None or cost <= state.points:
        return None
    return SHORT(*points_rules(state), *uses, cost=cost, left=state.points)


def act(draft: Draft, cost: int) -> None:
    """Pay for an action. Points stop at 0, since the referee may have let it stand."""
    if draft.points is not None:
        draft.points = draft.points - cost if cost < draft.points else 0
    draft.acted = True
    if draft.duel is not None and not draft.duel.overtaken:
        draft.duel = draft.duel._replace(phase=Phase.PAST, overtaken=True)


def move_on(draft: Draft) -> None:
    """The last contrast or shot can no longer be answered."""
    if draft.duel is not None and draft.duel.phase is not Phase.PAST:
        draft.duel = draft.duel._replace(phase=Phase.PAST)


def begin(draft: Draft, side: Side, restart: Restart | None = None) -> None:
    """Begin a turn, with every limit afresh. A running clock may end the match instead."""
    draft.turn = draft.asked = side
    draft.due, draft.points, draft.acted, draft.toss = BEFORE_ROLL, None, False, None
    draft.this_turn = FRESH
    if restart is not None:
        draft.this_turn, draft.clock = (
            Turn(restart),
            draft.clock._replace(holder=None, held_since=0),
        )
    if draft.duel is not None and draft.duel.number < draft.number:
        draft.duel = None  # too long ago for a card to be meant for it
    draft.number += 1
    home, away = draft.teams
    draft.teams = _rested(home), _rested(away)
    if draft.clock.running:
        ending.check_clock(draft)


def _rested(team: Team) -> Team:
    return tuple(
        [
            man.rested() if man.moved or man.scatto or man.challenged or man.placed else man
            for man in team
        ]
    )


def resume(draft: Draft) -> None:
    """Hand the turn back to its coach."""
    draft.due = BEFORE_ROLL if draft.points is None else SPEND
    draft.asked = draft.turn


def start_spending(draft: Draft, points: int) -> None:
    draft.points, draft.due, draft.asked = points, SPEND, draft.turn
    move_on(draft)
    if draft.this_turn.restart is Restart.KICK_OFF:  # an ordinary turn follows
        draft.this_turn = draft.this_turn._replace(restart=None)


def roll(draft: Draft, side: Side, action: Roll) -> None:
    """The dice, a restart's bonus and any card make the turn's points."""
    if side is not draft.turn:  # the referee let it stand
        begin(draft, side)
        if draft.result is not None:
            return
    thrown = throw(draft)
    points, added, uses = action.total + thrown.bonus, [thrown.bonus], []
    for hook in draft.game.points:
        if change := max(hook.function(draft, points), 0) - points:
            points += change
            added.append(change)
            uses.append(hook.rule)
    start_spending(draft, points)
    if action.sign:
        draft.this_turn = draft.this_turn._replace(sign=action.sign)
    if draft.events is not None:
        parts = (*(action.faces or (action.total,)), *filter(None, added))
        draft.tell(ROLLED.under(thrown.rule), *uses, side=side, sum=parts, points=points)


@ORDER.carries_out(End)
def end(draft: Draft, side: Side, _: End) -> None:
    """Coaches alternate, and unspent points are lost."""
    move_on(draft)
    draft.tell(ENDED, next=OTHER[draft.turn])
    begin(draft, OTHER[draft.turn])
