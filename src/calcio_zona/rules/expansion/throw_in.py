"""The throw-in: by the touchline, two free moves each, two dice and six, and a pass first."""

from collections.abc import Iterable

from calcio_zona.model.actions import (
    Action,
    Contrast,
    End,
    Move,
    Pass,
    Shoot,
)
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.draft import Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.restarts import TakenBy, Throw
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State
from calcio_zona.rules.base import flight, restarts

SQUARE = Rule(
    "throw-in.square",
    "A throw-in is taken from the square by the touchline that is level with the carrier who lost the ball.",
    "La rimessa laterale si batte dalla casella a bordo campo all'altezza del calciatore che ha perso palla.",
    basis=PRINTED,
)
POINTS = Rule(
    "throw-in.points",
    "A throw-in's points are two dice plus six. The +/- die is not rolled.",
    "I punti della rimessa laterale sono la somma di due dadi più sei. Il dado +/- non si lancia.",
    basis=PRINTED,
)

FIRST_PASS = Rule(
    "throw-in.first-pass",
    "A throw-in starts with a pass, to a team-mate or an empty square.",
    "La rimessa laterale comincia con un passaggio, a un compagno o su una casella vuota.",
    basis=PRINTED,
)
PASS_FIRST = FIRST_PASS.refusal(
    "A throw-in must start with a pass from {square}, to a team-mate or an empty square.",
    "La rimessa deve cominciare con un passaggio da {square}, a un compagno o su una casella vuota.",
)
TO_OPPONENT = FIRST_PASS.refusal(
    "A throw-in goes to a team-mate or an empty square, not to the opponent on {square}.",
    "La rimessa va a un compagno o su una casella vuota, non all'avversario in {square}.",
)

PAID = Rule(
    "throw-in.paid",
    "The throw at a throw-in is a pass like any other, and is paid for from the throw-in's points.",
    "La battuta della rimessa laterale è un passaggio come gli altri, e si paga con i punti della rimessa.",
    basis=READING,
)

LATER_SHOT = Rule(
    "throw-in.later-shot",
    "{shot_after_throw_in} A throw-in cannot be shot straight at goal, because its first action is a pass.",
    "{shot_after_throw_in} Non si può tirare direttamente dalla rimessa laterale, perché la prima azione è un passaggio.",
    basis=READING,
)
SHOT_AFTER = LATER_SHOT.setting(
    "readings.shot_after_throw_in",
    "allowed",
    "Whether a side may shoot in the turn of a throw-in",
    "Se si può tirare nel turno di una rimessa laterale",
    choices={
        "allowed": Choice(
            "ammesso",
            "After a throw-in, the side may shoot later in the same turn.",
            "Dopo aver battuto una rimessa laterale si può tirare nello stesso turno.",
        ),
        "forbidden": Choice(
            "vietato",
            "No shot is allowed in the turn of a throw-in.",
            "Nel turno di una rimessa laterale non si può tirare.",
        ),
    },
)
NO_SHOT = LATER_SHOT.refusal(
    "No shot is allowed in the turn of a throw-in.",
    "Nel turno di una rimessa laterale non si può tirare.",
)


def spot(state: Position, side: Side, near: Square) -> Square:
    """By the nearer touchline, level with the carrier."""
    pitch = state.game.pitch
    return Square.at(pitch.nearer_touchline(near), min(max(near.rank, 1), pitch.ranks))


SQUARE.restart(
    Restart.THROW_IN,
    spot,
    TakenBy.NAMED_ANY_TIME,
    free_moves=2,
    throw=lambda game: Throw(POINTS.id, dice=2, bonus=0 if POINTS.id in game.outside else 6),
    pass_first=FIRST_PASS.id,
)


def is_the_throw(state: State) -> bool:
    return state.this_turn.restart is Restart.THROW_IN and not state.acted


@FIRST_PASS.forbids(Move, Shoot, Contrast, End)
def a_pass_first(state: State, side: Side, action: Action) -> Verdict | None:
    due = is_the_throw(state) and side is state.turn and restarts.must_pass(state)
    return PASS_FIRST(square=state.ball) if due else None


@FIRST_PASS.forbids(Pass)
def to_a_mate_or_space(state: State, side: Side, action: Pass) -> Verdict | None:
    theirs = is_the_throw(state) and state.side_at(action.target) is OTHER[side]
    return TO_OPPONENT(square=action.target) if theirs else None


@PAID.cites(Pass, when_refused_by=[flight.BLOCKED])
def as_any_pass(state: State, side: Side, action: Pass) -> Iterable[Rule]:
    return [PAID] if is_the_throw(state) else []


@FIRST_PASS.cites(Pass)
def the_throw(state: State, side: Side, action: Pass) -> Iterable[Rule]:
    return [FIRST_PASS] if is_the_throw(state) else []


@LATER_SHOT.forbids(Shoot, only_if=lambda game: SHOT_AFTER.of(game) == "forbidden")
def no_shot_in_that_turn(state: State, side: Side, action: Shoot) -> Verdict | None:
    return NO_SHOT() if state.restart is Restart.THROW_IN else None


@LATER_SHOT.cites(Shoot)
def later_in_that_turn(state: State, side: Side, action: Shoot) -> Iterable[Rule]:
    return [LATER_SHOT] if state.restart is Restart.THROW_IN else []
