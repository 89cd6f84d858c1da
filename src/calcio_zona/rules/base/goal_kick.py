"""The goal kick."""

from collections.abc import Iterable

from calcio_zona.model.actions import (
    Action,
    Contrast,
    End,
    Move,
    Pass,
    Shoot,
)
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Position
from calcio_zona.model.events import Sentence, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.restarts import TakenBy, Throw
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State
from calcio_zona.rules.base import restarts

PROCEDURE = Rule(
    "goal-kick.procedure",
    "At a goal kick the keeper takes the ball to his nearest goal square, and his side's turn begins with no free moves. He rolls {dice} {sign}, and passes first.",
    "Al rinvio il portiere porta la palla sulla casella di porta più vicina, e comincia il turno della sua squadra, senza spostamenti liberi. Lancia {dice} {sign}, e per prima cosa passa.",
    basis=STAND_IN,
)
BONUS = PROCEDURE.setting(
    "goal_kick.bonus",
    0,
    "Points added to a goal kick's dice",
    "Punti aggiunti ai dadi del rinvio",
    ge=0,
    le=24,
    plausible=(6,),
)
SIGN = PROCEDURE.setting(
    "goal_kick.sign",
    True,
    "Whether the +/- die is rolled too",
    "Se si lancia anche il dado +/-",
    choices={
        True: Choice(
            "sì",
            "and the +/- die, which works as at a corner but gives no cross",
            "e il dado +/-, che vale come al calcio d'angolo ma non dà il cross",
        ),
        False: Choice("no", "with no +/- die", "senza il dado +/-"),
    },
)
PASS_FIRST = PROCEDURE.refusal(
    "A goal kick must start with the keeper's pass from {square}.",
    "Il rinvio deve cominciare con un passaggio del portiere da {square}.",
)
GIVEN = PROCEDURE.news("Goal kick to {side} at {spot}.", "Rinvio per {side} da {spot}.")


@PROCEDURE.quotes
def its_dice(game: Game) -> dict[str, object]:
    plain = Sentence("{count:die}")
    more = Sentence("{count:die}, adding {bonus},", "{count:die}, aggiungendo {bonus},")
    return {"count": throw(game).dice, "dice": more if BONUS.of(game) else plain}


def spot(state: Position, side: Side, near: Square) -> Square:
    """The keeper's nearest goal square."""
    file = state.teams[side][0].square.file
    return min(state.game.pitch.goals[side], key=lambda square: abs(square.file - file))


def throw(game: Game) -> Throw:
    return Throw(PROCEDURE.id, game.values["turn.dice"], SIGN.of(game), BONUS.of(game))


PROCEDURE.restart(
    Restart.GOAL_KICK, spot, TakenBy.KEEPER, free_moves=0, throw=throw, pass_first=PROCEDURE.id
)


@PROCEDURE.forbids(Move, Shoot, Contrast, End)
def a_pass_first(state: State, side: Side, action: Action) -> Verdict | None:
    due = (
        state.this_turn.restart is Restart.GOAL_KICK
        and side is state.turn
        and restarts.must_pass(state)
    )
    return PASS_FIRST(square=state.ball) if due else None


@PROCEDURE.cites(Pass, when_refused_by=["ball.blocked"])
def the_kick_itself(state: State, side: Side, action: Pass) -> Iterable[Rule]:
    return [PROCEDURE] if state.restart is Restart.GOAL_KICK and not state.acted else []
