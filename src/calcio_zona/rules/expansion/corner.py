"""The corner: four free moves each, two dice and six, the sign die, and on a plus the cross."""

from collections.abc import Iterable
from typing import Final

from calcio_zona.model import lines
from calcio_zona.model.actions import (
    Action,
    Contrast,
    Cross,
    End,
    Move,
    Pass,
    Place,
    Roll,
    Shoot,
    Sign,
)
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.lines import Path
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.restarts import TakenBy, Throw
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import SPEND, TURN_STOPS, Restart, State, side_at
from calcio_zona.rules.base import flight, passing, pitch, restarts, set_up, shot, turn

CROSS_BEND: Final = 2

SQUARE = Rule(
    "corner.square",
    "A corner is taken from the corner square nearer to the carrier who lost the ball.",
    "Il calcio d'angolo si batte dalla casella d'angolo più vicina al calciatore che ha perso palla.",
    basis=READING,
)
OWN_FOOTBALLERS = set_up.NOT_HIS_OWN.under(set_up.FREE_MOVES_RULE)
POINTS = Rule(
    "corner.points",
    "A corner's points are two dice plus six, and pay for passes, runs and a shot. The +/- die is rolled too.",
    "I punti del calcio d'angolo sono la somma di due dadi più sei, e servono per passare, muoversi e tirare. Si lancia anche il dado +/-.",
    basis=PRINTED,
)

ANY_ORDER = Rule("corner.any-order", "{corner_kick}", basis=READING)
KICK = ANY_ORDER.setting(
    "readings.corner_kick",
    "any-order",
    "Whether a corner's kick must come first",
    "Se al calcio d'angolo si deve battere per prima cosa",
    choices={
        "any-order": Choice(
            "ordine-libero",
            "A corner's points may be spent in any order, so footballers may run before the ball is kicked.",
            "I punti del calcio d'angolo si spendono in qualunque ordine: si possono muovere i calciatori anche prima di battere.",
        ),
        "first": Choice(
            "per-prima",
            "At a corner the kick comes first; only then may points be spent on runs.",
            "Al calcio d'angolo per prima cosa si batte; solo dopo si spendono punti per correre.",
        ),
    },
)
KICK_FIRST = ANY_ORDER.refusal(
    "A corner starts with the kick from {square}.",
    "Il calcio d'angolo comincia battendo da {square}.",
)

SIGN = Rule(
    "corner.sign",
    "At a corner, a plus on the +/- die lets the ball fly over opponents. With a minus, opponents block it.",
    "Nel calcio d'angolo, se il dado +/- dà il più la palla può scavalcare gli avversari; se dà il meno, non può.",
    basis=PRINTED,
)
NOT_ON_MINUS = SIGN.refusal(
    "With a minus the ball cannot fly over the opponent on {square}.",
    "Con il meno la palla non può scavalcare l'avversario in {square}.",
)

SIGN_SCOPE = Rule(
    "corner.sign-scope",
    "{corner_sign} The +/- die's plus or minus lasts as long at a goal kick as at a corner.",
    "{corner_sign} Il segno del dado +/- dura nel rinvio quanto nel calcio d'angolo.",
    basis=READING,
)
SIGN_HOLDS = SIGN_SCOPE.setting(
    "readings.corner_sign",
    "whole-turn",
    "How long the +/- die's plus or minus holds",
    "Per quanto vale il segno del dado +/-",
    choices={
        "whole-turn": Choice(
            "tutto-il-turno",
            "At a corner, the +/- die's plus or minus holds for every pass and shot of the turn.",
            "Nel calcio d'angolo il segno del dado +/- vale per tutti i passaggi e i tiri del turno.",
        ),
        "first-kick": Choice(
            "primo-tocco",
            "At a corner, the +/- die's plus or minus holds for the first kick only.",
            "Nel calcio d'angolo il segno del dado +/- vale solo per il primo tocco.",
        ),
    },
)
PLUS_IS_SPENT = SIGN_SCOPE.refusal(
    "The opponent on {square} is in the way: the plus held for the first kick only.",
    "L'avversario in {square} è sulla traiettoria: il più valeva solo per il primo tocco.",
)

CROSS = Rule(
    "corner.cross",
    "A cross is allowed only at a corner, and only with a plus on the +/- die. The ball goes two squares diagonally, then parallel to the goal line: from a1 it goes b2, c3, d3, e3 and on.",
    "Si può crossare solo su calcio d'angolo, e solo se il dado +/- dà il più. La palla fa due caselle in diagonale, poi corre parallela alla linea di porta: da a1 passa per b2, c3, d3, e3 e così via.",
    basis=PRINTED,
)
NO_CORNER = CROSS.refusal(
    "A cross is made only at a corner.", "Il cross si fa solo su calcio d'angolo."
)
NEEDS_PLUS = CROSS.refusal(
    "A cross needs a plus, even with nobody in the way.",
    "Per il cross serve il più, anche se la traiettoria è libera.",
)
WRONG_SHAPE = CROSS.refusal(
    "A cross from {source} must end between {first} and {last}.",
    "Il cross da {source} deve finire tra {first} e {last}.",
)
CROSSED = CROSS.news(
    "{Side} crosses from {source} to {mark} on {target}: {cost:point}.",
    "{Side} crossa da {source} per il {mark} in {target}: {cost:point}.",
)
CROSSED_LOOSE = CROSS.news(
    "{Side} crosses from {source} into space on {target}: {cost:point}.",
    "{Side} crossa da {source} sulla casella vuota {target}: {cost:point}.",
)

CROSS_HOW = Rule(
    "corner.cross-how",
    "A cross must be the ball's first movement, from the corner square. It costs a point a square, and ends like a pass on any square of the third rank from the goal line, at the bend or beyond.",
    "Il cross deve essere il primo movimento della palla, dalla casella d'angolo. Costa un punto a casella e finisce, come un passaggio, su una casella della terza riga dal fondo, dal punto in cui curva in poi.",
    basis=READING,
)
NOT_THE_FIRST_KICK = CROSS_HOW.refusal(
    "A cross must be the ball's first movement, from the corner square.",
    "Il cross deve essere il primo movimento della palla, dalla casella d'angolo.",
)


def spot(state: Position, side: Side, near: Square) -> Square:
    """The nearer corner square of the end that he attacks."""
    board = state.game.pitch
    return Square.at(board.nearer_touchline(near), board.end_rank(OTHER[side]))


SQUARE.restart(
    Restart.CORNER,
    spot,
    TakenBy.NAMED_FIRST,
    free_moves=4,
    throw=lambda game: Throw(
        POINTS.id, dice=2, sign=True, bonus=0 if POINTS.id in game.outside else 6
    ),
)


def at_corner(state: Position) -> bool:
    return state.this_turn.restart is Restart.CORNER


@set_up.FREE_MOVES_RULE.forbids(Place)
def of_his_own_side(state: State, side: Side, action: Place) -> Verdict | None:
    theirs = at_corner(state) and state.side_at(action.source) is not side
    return OWN_FOOTBALLERS(side=side, square=action.source) if theirs else None


@ANY_ORDER.forbids(Move, Contrast, End, only_if=lambda game: KICK.of(game) == "first")
def the_kick_first(state: State, side: Side, action: Action) -> Verdict | None:
    due = at_corner(state) and state.due is SPEND and not state.acted and restarts.can_pass(state)
    return KICK_FIRST(square=state.ball) if due else None


@ANY_ORDER.cites(Move)
def a_run_before_the_kick(state: State, side: Side, move: Move) -> Iterable[Rule]:
    return [ANY_ORDER] if at_corner(state) and not state.this_turn.kicked else []


# The sign die. Our goal kick borrows it.


def _has_sign(state: Position) -> bool:
    return state.this_turn.sign is not None and state.this_turn.restart is not None


def _sign_is_spent(state: Position) -> bool:
    return _has_sign(state) and state.this_turn.kicked and SIGN_HOLDS(state) == "first-kick"


def _opponent_passed(state: State, action: Pass | Shoot) -> Square | None:
    """The first opponent that the ball would go past."""
    if isinstance(action, Pass):
        squares = passing.passed_by(state, action.target)
    else:
        squares = shot.passed_by(state, shot.best_way(state, action.target))
    return next((each for each in squares if state.side_at(each) is not flight.kicker(state)), None)


@SIGN.also_does(Roll)
def tell_the_sign(draft: Draft, before: State, side: Side, roll: Roll) -> None:
    if roll.sign and before.due in TURN_STOPS and _has_sign(draft):
        draft.tell((flight.FLIES_OVER if roll.sign == Sign.PLUS else flight.STAYS_LOW).under(SIGN))


@SIGN.blocks
def without_a_plus(state: Position, square: Square, blocks: bool) -> bool:
    if state.this_turn.sign is None:
        return blocks
    if _sign_is_spent(state):
        return flight.stops_ordinarily(state, square)
    low = at_corner(state) and state.this_turn.sign == Sign.MINUS
    return blocks or (low and side_at(state.masks, square) is not flight.kicker(state))


@SIGN.forbids(Pass, Shoot)
def not_over_opponents(state: State, side: Side, action: Pass | Shoot) -> Verdict | None:
    """Where our rule on blocking refuses, the leaflet's is the one to cite."""
    square = _opponent_passed(state, action) if _has_sign(state) else None
    if square is None or not flight.stops_ball(state, square):
        return None
    if _sign_is_spent(state):
        return PLUS_IS_SPENT(SIGN, square=square) if state.this_turn.sign == Sign.PLUS else None
    return NOT_ON_MINUS(square=square) if at_corner(state) else None


@SIGN.cites(Pass, Shoot)
def over_an_opponent(state: State, side: Side, action: Pass | Shoot) -> Iterable[Rule]:
    if not _has_sign(state) or _opponent_passed(state, action) is None:
        return []
    return [SIGN, SIGN_SCOPE] if state.this_turn.kicked else [SIGN]


# The cross


def cross_way(board: Pitch, corner: Square) -> Path:
    """Two squares diagonally, then parallel to the goal line, to the far side."""
    across, infield = 1 if corner.file == 0 else -1, board.forward(board.half_of(corner))
    steps = [(across, infield)] * CROSS_BEND + [(across, 0)] * (board.files - 1 - CROSS_BEND)
    return lines.walk(corner, steps)


def from_the_flag(state: Position) -> bool:
    board = state.game.pitch
    return at_corner(state) and state.ball in board.field and board.distances(state.ball) == (1, 1)


@pitch.SIZE.forbids(Cross, stage=Stage.COST)  # last, since the leaflet's own faults say more
def to_somewhere(state: State, side: Side, cross: Cross) -> Verdict | None:
    return pitch.off_pitch(state, cross.target)


@CROSS.forbids(Cross)
def on_a_plus_and_in_its_shape(state: State, side: Side, cross: Cross) -> Verdict | None:
    if not at_corner(state):
        return NO_CORNER()
    if state.this_turn.sign != Sign.PLUS:
        return NEEDS_PLUS()
    ends = cross_way(state.game.pitch, state.ball)[CROSS_BEND - 1 :] if from_the_flag(state) else ()
    if not ends or cross.target in ends:
        return None
    return WRONG_SHAPE(source=state.ball, first=ends[0], last=ends[-1])


@CROSS_HOW.forbids(Cross)
def as_the_first_kick(state: State, side: Side, cross: Cross) -> Verdict | None:
    moved = state.this_turn.kicked or state.this_turn.carried or not from_the_flag(state)
    return NOT_THE_FIRST_KICK() if at_corner(state) and moved else None


@CROSS_HOW.also_does(Move)
def note_a_carried_ball(draft: Draft, before: State, side: Side, move: Move) -> None:
    if move.source is before.ball and at_corner(draft):
        draft.this_turn = draft.this_turn._replace(carried=True)


@turn.POINTS.forbids(Cross, stage=Stage.COST)
def paid_for(state: State, side: Side, cross: Cross) -> Verdict | None:
    return turn.cost_fault(state, flight.cost(state, cross), CROSS_HOW)


@CROSS.carries_out(Cross)
def make_cross(draft: Draft, side: Side, cross: Cross) -> None:
    passing.kick(draft, side, cross, (CROSSED, CROSSED_LOOSE), CROSS_HOW, SIGN)
