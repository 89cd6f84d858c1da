"""The throw-in: by the touchline, two free moves each, two dice and six, and a pass first."""

from collections.abc import Iterable

from calcio_zona.model.actions import Pass, Shoot
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.dice import Throw
from calcio_zona.model.events import Verdict
from calcio_zona.model.hooks import Decisive
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import Side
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
    "A throw-in's points are two dice plus six. What is left after the throw moves footballers and the ball. The +/- die is not rolled.",
    "I punti della rimessa laterale sono la somma di due dadi più sei. Quelli che restano dopo la battuta servono a muovere calciatori e palla. Il dado +/- non si lancia.",
    basis=PRINTED,
)

FIRST_PASS = Rule(
    "throw-in.first-pass",
    "A throw-in starts with a pass, to a team-mate or an empty square.",
    "La rimessa laterale comincia con un passaggio, a un compagno o su una casella vuota.",
    basis=PRINTED,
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
    about=("the throw as an ordinary pass", "sulla battuta della rimessa"),
    clause_of=FIRST_PASS,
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
            supposing=(
                "allows no shot in the turn of a throw-in",
                "nel turno di una rimessa non si tira",
            ),
        ),
    },
    question=BoxQuestion(
        ("a shot after a throw-in", "tiro dopo la rimessa laterale"),
        (
            "A throw-in reaches an attacker near the goal, with points to spare.",
            "Una rimessa laterale arriva a un attaccante vicino alla porta, e avanzano dei punti.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "pass g19; shoot g23",
                    "The attacker {may} shoot in that turn.",
                    "L'attaccante {may} tirare in quel turno.",
                )
            ],
            position={
                "home": "5T1@a19 4A2@g19",
                "ball": "a19",
                "turn": "home",
                "restart": "throw-in",
                "points": 13,
            },
        ),
    ),
)
NO_SHOT = LATER_SHOT.refusal(
    "No shot is allowed in the turn of a throw-in.",
    "Nel turno di una rimessa laterale non si può tirare.",
)


def spot(state: State, side: Side, near: Square | None) -> Square:
    """Return the square by the nearer touchline that is level with the carrier."""
    pitch = state.pitch
    near = near or state.ball
    return Square.at(pitch.nearer_touchline(near), min(max(near.rank, 1), pitch.ranks))


SQUARE.restart(Restart.THROW_IN, spot=spot)
POINTS.restart(Restart.THROW_IN, throw=Throw(POINTS.id, dice=2, bonus=6))
restarts.starts_with_a_pass(FIRST_PASS, Restart.THROW_IN)


@FIRST_PASS.when(restart=Restart.THROW_IN).forbids(Pass)
def to_a_mate_or_space(state: State, side: Side, action: Pass) -> Verdict | None:
    theirs = not state.acted and state.side_at(action.target) is side.other
    return TO_OPPONENT(square=action.target) if theirs else None


@PAID.when(restart=Restart.THROW_IN).cites(Pass, when_refused_by=[flight.BLOCKED])
def as_any_pass(state: State, side: Side, action: Pass) -> Iterable[Rule]:
    return [] if state.acted else [PAID]


@FIRST_PASS.when(restart=Restart.THROW_IN).cites(Pass)
def the_throw(state: State, side: Side, action: Pass) -> Iterable[object]:
    return [] if state.acted else [Decisive(FIRST_PASS.id)]


@LATER_SHOT.when(restart=Restart.THROW_IN, ruleset=SHOT_AFTER.equals("forbidden")).forbids(Shoot)
def no_shot_in_that_turn(state: State, side: Side, action: Shoot) -> Verdict | None:
    return NO_SHOT()


@LATER_SHOT.when(restart=Restart.THROW_IN).cites(Shoot)
def later_in_that_turn(state: State, side: Side, action: Shoot) -> Iterable[Rule]:
    return [LATER_SHOT]
