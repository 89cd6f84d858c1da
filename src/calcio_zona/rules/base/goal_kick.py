"""The goal kick."""

from collections.abc import Iterable

from calcio_zona.model.actions import Pass
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.dice import Throw
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Decisive
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State
from calcio_zona.rules.base import flight, points, restarts

PROCEDURE = Rule(
    "goal-kick.procedure",
    "At a goal kick the keeper takes the ball to his nearest goal square, and his side's turn begins with no free moves. He rolls {dice} {sign}, and passes first.",
    "Al rinvio il portiere porta la palla sulla casella di porta più vicina, e comincia il turno della sua squadra, senza spostamenti liberi. Lancia {dice} {sign}, e per prima cosa passa.",
    basis=STAND_IN,
    about=("how a goal kick is taken", "su come si batte il rinvio"),
)
BONUS = PROCEDURE.setting(
    "goal_kick.bonus",
    0,
    "Points added to a goal kick's dice",
    "Punti aggiunti ai dadi del rinvio",
    ge=0,
    le=24,
    plausible=(6,),
    question=BoxQuestion(
        ("goal kick's points", "punti del rinvio"),
        (
            "How many points are added to the dice at a goal kick?",
            "Quanti punti si aggiungono ai dadi nel rinvio dal portiere?",
        ),
    ),
)
SIGN = PROCEDURE.setting(
    "goal_kick.sign",
    True,
    "Whether the +/- die is rolled too",
    "Se si lancia anche il dado +/-",
    choices={
        True: Choice(
            "sì",
            "and the +/- die, whose plus lets the ball fly over opponents",
            "e il dado +/-, che con il più fa scavalcare gli avversari",
        ),
        False: Choice("no", "with no +/- die", "senza il dado +/-"),
    },
    question=BoxQuestion(
        ("goal kick's +/- die", "dado +/- nel rinvio"),
        (
            "Is the +/- die rolled at a goal kick, to see whether the ball may pass over opponents? (yes/no)",
            "Nel rinvio si lancia il dado +/-, per vedere se la palla può scavalcare gli avversari? (sì/no)",
        ),
    ),
)
GIVEN = PROCEDURE.news("Goal kick to {side} at {spot}.", "Rinvio per {side} da {spot}.")


@PROCEDURE.quotes
def its_dice(game: Game) -> dict[str, object]:
    plain = Sentence("{count:die}")
    more = Sentence("{count:die}, adding {bonus},", "{count:die}, aggiungendo {bonus},")
    return {"count": throw(game).dice, "dice": more if BONUS.of(game) else plain}


def spot(state: State, side: Side, near: Square | None) -> Square:
    """Return the goal square that is named, or else the one nearest to the keeper."""
    goal = state.pitch.goals[side]
    file = state.teams[side][0].square.file
    return near if near and near in goal else min(goal, key=lambda square: abs(square.file - file))


def throw(game: Game) -> Throw:
    return Throw(PROCEDURE.id, points.DICE.of(game), SIGN.of(game), BONUS.of(game))


PROCEDURE.restart(Restart.GOAL_KICK, spot=spot, taker="keeper", free_moves=0, throw=throw)
restarts.starts_with_a_pass(PROCEDURE, Restart.GOAL_KICK)


@PROCEDURE.when(restart=Restart.GOAL_KICK).cites(Pass, when_refused_by=[flight.BLOCKED])
def the_kick_itself(state: State, side: Side, action: Pass) -> Iterable[object]:
    return [] if state.acted else [Decisive(PROCEDURE.id)]
