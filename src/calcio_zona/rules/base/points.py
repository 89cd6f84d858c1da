"""A turn's points: rolling for them, and what they pay for."""

from functools import partial

from calcio_zona.model import lines, slots
from calcio_zona.model.actions import (
    Action,
    Contrast,
    Cross,
    Kick,
    LookedAt,
    Move,
    Pass,
    Roll,
    Shoot,
    blank,
)
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.dice import Throw
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.in_force import changed_by
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State, side_at
from calcio_zona.rules.base import dice, turn

POINTS = Rule(
    "turn.points",
    "A turn's roll of {dice:die} gives one pool of points for footballers and ball. A square run costs 1 point, and a square that the ball flies {ball_cost:point}, diagonals too; carrying the ball costs no more. Points left over are lost.",
    "Nel proprio turno si lanciano {dice:die}: sono i punti spostamento, comuni a calciatori e palla. Ogni casella percorsa da un calciatore costa 1 punto, e ogni casella percorsa dalla palla {ball_cost:point}, anche in diagonale; portare palla non costa altro. I punti avanzati si perdono.",
    basis=STAND_IN,
    about=("a turn's points", "sui punti del turno"),
)
DICE = POINTS.setting(
    "turn.dice",
    2,
    "Dice rolled for a turn's points",
    "Dadi lanciati per i punti del turno",
    ge=1,
    le=4,
    question=BoxQuestion(
        ("dice for a turn", "dadi del turno"),
        (
            "How many numbered dice does a coach roll for his turn's movement points?",
            "Quanti dadi numerati si lanciano per i punti spostamento del turno?",
        ),
    ),
)
BALL_COST = POINTS.setting(
    "turn.ball_cost",
    1,
    "Points for each square that the ball flies; 0 is free",
    "Punti per ogni casella percorsa dalla palla; 0 è gratis",
    ge=0,
    le=3,
    question=BoxQuestion(
        ("cost of the ball", "costo della palla"),
        (
            "How many points does each square of a pass or a shot cost? Write 0 if the ball moves for free.",
            "Quanti punti costa ogni casella di un passaggio o di un tiro? Scrivi 0 se la palla si muove gratis.",
        ),
    ),
)
SHORT = POINTS.refusal(
    "Not enough points: that costs {cost}, with {left} left.",
    "I punti non bastano: la mossa ne costa {cost}, su {left} a disposizione.",
)
NOT_ROLLED = POINTS.news(
    "{Side} has {points:point}, with no roll.", "{Side} ha {points:point}, senza lanciare i dadi."
)
GIVEN = POINTS.news("{Side} has {points:point}.", "{Side} ha {points:point}.")
GIVEN_AND_MORE = POINTS.news(
    "{Side} has {sum}: {points:point}.", "{Side} ha {sum}: {points:point}."
)
UNPAID = POINTS.memory("unpaid", False, lasts="turn")  # the table has yet to give an action's cost
ROLLED = POINTS.news("{Side} rolls {sum}: {points:point}.", "{Side} ottiene {sum}: {points:point}.")


@POINTS.provides(slots.TURN_DICE)
def so_many_dice(game: Game) -> Throw:
    return Throw(POINTS.id, DICE.of(game))


def throw(state: State, changed: list[str] | None = None) -> Throw:
    """The dice for this turn's points. Any rule that changes them is added to `changed`."""
    game = state.game
    restart = state.this_turn.restart
    own = game.restarts[restart].throw if restart and restart in game.restarts else None
    thrown: Throw = own or game.provided[slots.TURN_DICE]
    hooks = game.in_force(state).turn_dice
    return dice.adjusted(state, thrown, hooks, changed) if hooks else thrown


def rules(state: State) -> tuple[str, ...]:
    """The rules behind this turn's points."""
    return POINTS.id, throw(state).rule


def roll(draft: Draft, side: Side, action: Roll) -> None:
    """Set the turn's points from the dice, any restart's bonus and any card."""
    state = draft.before
    if side is not draft.turn:  # the referee, or a rule in words, let it stand
        turn.forget_if_unplayed(draft)
        turn.begin(draft, side)
        if draft.ending is not None:
            return
        state = draft.freeze()
    uses: list[str] = []
    thrown = throw(state, uses)
    points = action.total + thrown.bonus
    added = [thrown.bonus]
    for hook in state.game.in_force(state).points:
        if change := max(hook.function(state, points), 0) - points:
            points += change
            added.append(change)
            uses.append(hook.rule)
    turn.start_spending(draft, max(points, 0))
    if action.sign:
        draft.this_turn = draft.this_turn._replace(sign=action.sign)
    if draft.events is not None:
        parts = (*action.parts, *filter(None, added))
        news = ROLLED if thrown.is_rolled else NOT_ROLLED
        if thrown.asked:
            news = GIVEN_AND_MORE if parts[1:] else GIVEN
        draft.tell(news.under(thrown.rule), *uses, side=side, sum=parts, points=draft.points)


def cost(state: State, action: Action, changed: list[str] | None = None) -> int:
    """What an action costs. Any rule that changes that is added to `changed`."""
    game = state.game
    kind = type(action)
    price = game.workings[kind].price
    plain = 0 if price is None else price(state, action)
    hooks = game.in_force(state).costs[kind]
    if not hooks or (isinstance(action, Kick) and state.holder is None):
        return plain
    if changed is not None:
        changed += changed_by(hooks, plain, state, action)
    return game.cost(state, action, plain)


def for_its_flight(state: State, kick: Kick) -> int:
    return lines.distance(state.ball, kick.target) * BALL_COST(state)


@POINTS.when(asked="last").forbids(Move, sieve="points")
@POINTS.when(asked="last").forbids(Contrast)
def paid_for(state: State, side: Side, action: Action) -> Verdict | None:
    """One pool pays for everything."""
    if state.points is None or (due := cost(state, action)) <= state.points:
        return None
    changed: list[str] = []
    cost(state, action, changed)
    # A rule that has put the action out of reach is the one that refuses it.
    price = state.game.workings[type(action)].price
    was_in_reach = changed and price and price(state, action) <= state.points
    refusal = SHORT.under(changed[0]) if was_in_reach else SHORT
    return refusal(*rules(state), *changed, cost=due, left=state.points)


def _within_the_points(kind: type, state: State, source: None, squares: int) -> int | None:
    ball = state.ball
    points = state.points or 0
    price = BALL_COST(state)
    if not state.game.in_force(state).costs[kind] or side_at(state.masks, ball) is None:
        return squares & lines.box(ball, points // price) if price else squares
    # Price a half-built kick, ring by ring. A rule that reads its target raises `LookedAt`.
    kick = blank(kind)
    kept = 0
    length = 0
    try:
        while squares:
            length += 1
            ring = squares & lines.box(ball, length)
            squares ^= ring
            if ring and state.game.cost(state, kick, length * price) <= points:
                kept |= ring
    except LookedAt:
        return None
    return kept


for _kind in (Pass, Cross, Shoot):
    POINTS.when(asked="last").forbids(_kind, sieve=partial(_within_the_points, _kind))(paid_for)
