"""The corner: four free moves each, two dice and six, the sign die, and on a plus the cross."""

from collections.abc import Iterable, Iterator
from typing import Final

from calcio_zona.model import lines
from calcio_zona.model.actions import (
    Action,
    Contrast,
    Cross,
    End,
    Kick,
    Move,
    Pass,
    Roll,
    Shoot,
    Sign,
)
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.changes import Change, Changes
from calcio_zona.model.dice import Throw
from calcio_zona.model.events import Verdict
from calcio_zona.model.hooks import Decisive
from calcio_zona.model.lines import Path
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import SPEND, TURN_STOPS, Restart, State, side_at
from calcio_zona.rules.base import flight, passing, points, restarts

CROSS_BEND: Final = 2

SQUARE = Rule(
    "corner.square",
    "A corner is taken from the corner square nearer to the carrier who lost the ball.",
    "Il calcio d'angolo si batte dalla casella d'angolo più vicina al calciatore che ha perso palla.",
    basis=READING,
)
POINTS = Rule(
    "corner.points",
    "A corner's points are two dice plus six, and pay for passes, runs and a shot. The +/- die is rolled too.",
    "I punti del calcio d'angolo sono la somma di due dadi più sei, e servono per passare, muoversi e tirare. Si lancia anche il dado +/-.",
    basis=PRINTED,
)

ANY_ORDER = Rule(
    "corner.any-order",
    "{corner_kick}",
    basis=READING,
)
KICK = ANY_ORDER.setting(
    "readings.corner_kick",
    "runs-first",
    "What may come before a corner's kick",
    "Che cosa si può fare prima di battere il calcio d'angolo",
    choices={
        "runs-first": Choice(
            "prima-le-corse",
            "At a corner, team-mates may run before the kick, but the ball leaves the corner square only by a kick.",
            "Nel calcio d'angolo i compagni possono muoversi prima della battuta, ma la palla lascia la casella d'angolo solo con un calcio.",
            supposing=(
                "makes the ball leave the corner by a kick",
                "la palla lascia l'angolo solo con un calcio",
            ),
        ),
        "any-order": Choice(
            "ordine-libero",
            "A corner's points may be spent in any order: footballers may run before the kick, and the taker may run with the ball.",
            "I punti del calcio d'angolo si spendono in qualunque ordine: ci si può muovere prima di battere, e chi batte può partire palla al piede.",
            supposing=(
                "lets a corner's taker run with the ball",
                "chi batte il calcio d'angolo può partire palla al piede",
            ),
        ),
        "first": Choice(
            "per-prima",
            "At a corner the kick comes first; only then may points be spent on runs.",
            "Al calcio d'angolo per prima cosa si batte; solo dopo si spendono punti per correre.",
            supposing=(
                "makes a corner start with the kick",
                "nel calcio d'angolo per prima cosa si batte",
            ),
        ),
    },
    question=BoxQuestion(
        ("before a corner's kick", "prima di battere l'angolo"),
        (
            "The dice of a corner are rolled, and the ball has not been kicked yet.",
            "I dadi del calcio d'angolo sono stati lanciati, e la palla non è ancora stata calciata.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "move h3 h4",
                    "A team-mate {may} run first.",
                    "Un compagno {may} muoversi prima.",
                ),
                BoxAttempt(
                    "move a1 a3",
                    "The taker {may} run with the ball.",
                    "Chi batte {may} partire palla al piede.",
                ),
            ],
            position={
                "away": "5T1@a1 4A2@h3",
                "ball": "a1",
                "turn": "away",
                "restart": "corner",
                "points": 13,
                "sign": "plus",
            },
        ),
    ),
)
KICK_FIRST = ANY_ORDER.refusal(
    "A corner starts with the kick from {square}.",
    "Il calcio d'angolo comincia battendo da {square}.",
)

NO_DRIBBLE = ANY_ORDER.refusal(
    "The taker must kick the ball from {square}; he cannot run with it.",
    "Chi batte deve calciare la palla da {square}: non può partire palla al piede.",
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
            supposing=(
                "lets the +/- die hold for the first kick only",
                "il dado +/- vale solo per il primo tocco",
            ),
        ),
    },
    question=BoxQuestion(
        ("the +/- die at a corner", "dado +/- nel calcio d'angolo"),
        (
            "The +/- die shows plus at a corner, and the kick reaches a team-mate.",
            "Nel calcio d'angolo esce il più, e la palla arriva a un compagno.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "pass c3; pass c7",
                    "His own pass {may} fly over a defender too.",
                    "Anche il suo passaggio {may} scavalcare un difensore.",
                )
            ],
            position={
                "home": "3D2@c5",
                "away": "5T1@a1 4C2@c3 4A2@c7",
                "ball": "a1",
                "turn": "away",
                "restart": "corner",
                "points": 13,
                "sign": "plus",
            },
        ),
    ),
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

CROSS_HOW = Rule(
    "corner.cross-how",
    "A cross must be the ball's first movement, from the corner square. It costs a point a square, and ends like a pass on any square of the third rank from the goal line, at the bend or beyond.",
    "Il cross deve essere il primo movimento della palla, dalla casella d'angolo. Costa un punto a casella e finisce, come un passaggio, su una casella della terza riga dal fondo, dal punto in cui curva in poi.",
    basis=READING,
    about=("what a cross costs", "su quanto costa un cross"),
)
NOT_THE_FIRST_KICK = CROSS_HOW.refusal(
    "A cross must be the ball's first movement, from the corner square.",
    "Il cross deve essere il primo movimento della palla, dalla casella d'angolo.",
)
CARRIED = CROSS_HOW.memory("carried", False, lasts="turn")  # someone has run with the ball


def spot(state: State, side: Side, near: Square | None) -> Square | None:
    """Return the nearer corner square at the end that the side attacks."""
    board = state.pitch
    if near is not None and board.half_of(near) is side:
        return None
    return Square.at(board.nearer_touchline(near or state.ball), board.end_rank(side.other))


_CORNER: Final = Restart.CORNER
SQUARE.restart(_CORNER, spot=spot)
POINTS.restart(_CORNER, throw=Throw(POINTS.id, dice=2, sign=True, bonus=6))


@ANY_ORDER.when(restart=_CORNER, ruleset=KICK.equals("first")).forbids(Move, Contrast, End)
def the_kick_first(state: State, side: Side, action: Action) -> Verdict | None:
    due = state.due is SPEND and not state.acted and restarts.can_pass(state)
    return KICK_FIRST(square=state.ball) if due else None


@ANY_ORDER.when(restart=_CORNER, ruleset=KICK.equals("runs-first")).forbids(Move)
def no_dribble(state: State, side: Side, move: Move) -> Verdict | None:
    if state.this_turn.kicked or not _from_the_flag(state) or move.source is not state.ball:
        return None
    return NO_DRIBBLE(square=state.ball)


@ANY_ORDER.when(restart=_CORNER).cites(Move)
def a_run_before_the_kick(state: State, side: Side, move: Move) -> Iterable[Rule]:
    return [] if state.this_turn.kicked else [ANY_ORDER]


# The +/- die. These rules also serve any other restart that rolls it.
_FOR_ONE_KICK = SIGN_SCOPE.when(
    restart=Restart, ruleset=SIGN_HOLDS.equals("first-kick"), asked="last"
)


def _opponents_passed(state: State, kick: Kick) -> list[Square]:
    """Return the squares of the opponents that a kick goes past, if the +/- die was rolled."""
    squares = flight.passed_by(state, kick) if state.this_turn.sign else ()
    return [each for each in squares if state.side_at(each) is not flight.kicker(state)]


def _blocking(state: State, kick: Kick) -> Square | None:
    return next((s for s in _opponents_passed(state, kick) if flight.stops_ball(state, s)), None)


def _past_no_opponent(state: State, source: None, squares: int) -> int | None:
    opponents = state.masks[flight.kicker(state).other] if state.this_turn.sign else 0
    return flight.unblocked_passes(state, source, squares, opponents)


@SIGN.when(restart=_CORNER).turn_dice
def with_the_sign_die(state: State, throw: Throw) -> Throw:
    return throw._replace(sign=True)


@SIGN.when(restart=Restart).follows(Roll)
def tell_the_sign(before: State, side: Side, roll: Roll, after: State) -> Iterator[Change]:
    if roll.sign and before.due in TURN_STOPS and after.restart is not None:
        yield (flight.FLIES_OVER if roll.sign == Sign.PLUS else flight.STAYS_LOW).under(SIGN)()


@SIGN.when(restart=_CORNER).blocks
def on_a_minus(state: State, square: Square, blocks: bool) -> bool:
    low = state.this_turn.sign == Sign.MINUS
    return blocks or (low and side_at(state.masks, square) is not flight.kicker(state))


@SIGN.when(restart=_CORNER).forbids(Pass, sieve=_past_no_opponent)
@SIGN.when(restart=_CORNER).forbids(Shoot)
def not_over_opponents(state: State, side: Side, kick: Kick) -> Verdict | None:
    """Repeat the refusal of `ball.blocked`, so that the leaflet's surer rule is cited."""
    square = _blocking(state, kick)
    return None if square is None else NOT_ON_MINUS(square=square)


@SIGN.when(restart=Restart).cites(Pass, Shoot)
def over_an_opponent(state: State, side: Side, kick: Kick) -> Iterable[object]:
    if not _opponents_passed(state, kick):
        return []
    # The leaflet speaks only of a corner. Elsewhere, cite the rule that called for the +/- die.
    its = restarts.procedure(state)
    rolled_by = its.throw.rule if its and its.throw and its.throw.sign else flight.BLOCKED.id
    decisive = Decisive(SIGN.id if state.restart is _CORNER else rolled_by)
    return [decisive, SIGN, SIGN_SCOPE] if state.this_turn.kicked else [decisive, SIGN]


@_FOR_ONE_KICK.blocks
def as_with_no_sign(state: State, square: Square, blocks: bool) -> bool:
    if not state.this_turn.kicked:
        return blocks
    unsigned = state.this_turn._replace(sign=None, kicked=False)
    return flight.stops_ball(state._replace(this_turn=unsigned), square)


@_FOR_ONE_KICK.allows(Pass, Shoot, despite=SIGN.id)
def once_it_is_spent(state: State, side: Side, kick: Kick) -> bool:
    return state.this_turn.kicked


@_FOR_ONE_KICK.forbids(Pass, Shoot)
def not_on_a_spent_plus(state: State, side: Side, kick: Kick) -> Verdict | None:
    spent = state.this_turn.kicked and state.this_turn.sign == Sign.PLUS
    square = _blocking(state, kick) if spent else None
    return None if square is None else PLUS_IS_SPENT(SIGN, square=square)


# The cross


def cross_way(board: Pitch, corner: Square) -> Path:
    """Two squares diagonally, then parallel to the goal line, to the far side."""
    across = 1 if corner.file == 0 else -1
    infield = board.forward(board.half_of(corner))
    steps = [(across, infield)] * CROSS_BEND + [(across, 0)] * (board.files - 1 - CROSS_BEND)
    return lines.walk(corner, steps)


def _from_the_flag(state: State) -> bool:
    return state.ball in state.pitch.field and state.pitch.distances(state.ball) == (1, 1)


@CROSS.when(restart=_CORNER).ways(Cross)
def from_the_corner_square(state: State, source: Square, target: Square) -> list[Path]:
    return [cross_way(state.pitch, state.ball)] if _from_the_flag(state) else []


def _ends(state: State) -> Path:
    """Where a cross may end. There are none once the ball has left the corner square."""
    return cross_way(state.pitch, state.ball)[CROSS_BEND - 1 :] if _from_the_flag(state) else ()


def _on_its_way(state: State, source: None, squares: int) -> int:
    if state.this_turn.restart is not _CORNER or state.this_turn.sign != Sign.PLUS:
        return 0
    return squares & Squares.of(ends) if (ends := _ends(state)) else squares


@CROSS.forbids(Cross, sieve=_on_its_way, shut_if=lambda _, restart: restart is not _CORNER)
def on_a_plus_and_in_its_shape(state: State, side: Side, cross: Cross) -> Verdict | None:
    if state.restart is not _CORNER:
        return NO_CORNER()
    if state.this_turn.sign != Sign.PLUS:
        return NEEDS_PLUS()
    if not (ends := _ends(state)) or cross.target in ends:
        return None
    return WRONG_SHAPE(source=state.ball, first=ends[0], last=ends[-1])


@CROSS.cites(Cross)
def tell_the_cross(state: State, side: Side, cross: Cross) -> Iterable[object]:
    news = passing.CROSSED if state.at(cross.target) else passing.CROSSED_LOOSE
    return news.under(CROSS), SIGN


@CROSS_HOW.when(restart=_CORNER).forbids(Cross)
def as_the_first_kick(state: State, side: Side, cross: Cross) -> Verdict | None:
    moved = state.this_turn.kicked or CARRIED(state) or not _from_the_flag(state)
    return NOT_THE_FIRST_KICK() if moved else None


@CROSS_HOW.when(restart=_CORNER).follows(Move)
def note_a_carried_ball(before: State, side: Side, move: Move, after: State) -> Changes:
    return CARRIED.set(True) if move.source is before.ball else None


@CROSS_HOW.cites(Cross, when_refused_by=[points.POINTS])
def its_cost(state: State, side: Side, cross: Cross) -> Iterable[Rule]:
    return [CROSS_HOW]
