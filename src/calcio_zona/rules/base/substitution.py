"""Substitutions."""

from calcio_zona.model.actions import Sub
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Sentence, Verdict
from calcio_zona.model.footballers import KEEPER, LIBERO, Footballer, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side, with_side
from calcio_zona.model.state import BEFORE_ROLL, SPEND, State, find, side_at
from calcio_zona.rules.base import hands, squads, turn

WHEN = Rule(
    "sub.when",
    "A coach may make {limit} substitutions, {when}. The newcomer takes the square, and the ball, of the one who leaves for good. A keeper is replaced only by a keeper, and replaces nobody else.",
    "Si possono fare {limit} sostituzioni, {when}. Chi entra prende la casella, e la palla, di chi esce per sempre. Un portiere si sostituisce solo con un portiere.",
    basis=STAND_IN,
)
LIMIT = WHEN.setting(
    "substitution.limit",
    0,
    "Substitutions for each side in a match; 0 is no limit",
    "Sostituzioni per squadra in una partita; 0 è senza limite",
    ge=0,
    le=18,
    plausible=(3,),
)
MOMENT = WHEN.setting(
    "substitution.when",
    "before-roll",
    "When a coach may substitute",
    "Quando si può fare una sostituzione",
    choices={
        "before-roll": Choice(
            "prima-dei-dadi",
            "in his own turn before his roll",
            "nel proprio turno prima di lanciare i dadi",
        ),
        "any-time": Choice(
            "sempre", "at any time in his own turn", "in qualunque momento del proprio turno"
        ),
        "restart": Choice(
            "ripresa",
            "before he rolls for a kick-off or another restart",
            "prima di lanciare i dadi per un proprio calcio d'inizio o un'altra ripresa",
        ),
    },
)
TOO_LATE = WHEN.refusal(
    "{Side} may substitute only before the turn's roll.",
    "{Side} può fare sostituzioni solo prima di lanciare i dadi del suo turno.",
)
IN_PLAY = WHEN.refusal(
    "{Side} may substitute only at a kick-off or another restart.",
    "{Side} può fare sostituzioni solo al calcio d'inizio o a un'altra ripresa.",
)
NONE_LEFT = WHEN.refusal(
    "{Side} has made all the substitutions allowed: {most}.",
    "{Side} ha già fatto tutte le sostituzioni ammesse: {most}.",
)
KEEPER_FOR_KEEPER = WHEN.refusal(
    "A keeper may be swapped only with another keeper.",
    "Un portiere si cambia solo con un altro portiere.",
    firm=True,
)
MADE = WHEN.news(
    "{Side} brings on {mark} for {man}.", "{Side} fa entrare {mark} al posto di {man}."
)
NOT_ON_BENCH = squads.MARKS.refusal(
    "{mark} is not on {side}'s bench: {bench}.",
    "{Side} non ha un {mark} in panchina (riserve: {bench}).",
)

FREE = Rule(
    "sub.free",
    "Bringing on a footballer of the base game costs no cards.",
    "Far entrare un calciatore del gioco base non costa carte.",
    basis=STAND_IN,
)
NOTHING_TO_PAY = FREE.refusal(
    "{mark} is a base footballer and costs no cards.",
    "{mark} è un calciatore del gioco base e non costa carte.",
)


@WHEN.quotes
def how_many(game: Game) -> dict[str, object]:
    if LIMIT.of(game):
        return {"limit": Sentence(f"up to {LIMIT.of(game)}", f"fino a {LIMIT.of(game)}")}
    return {"limit": Sentence("any number of", "quante si vogliono")}


def price(state: Position, action: Sub) -> int:
    """The cards that a substitution costs."""
    return state.game.cost(state, action, 0)


def may_replace(newcomer: Mark, leaver: Mark) -> bool:
    return (newcomer.role == KEEPER) == (leaver.role == KEEPER)


@turn.ORDER.forbids(Sub, stage=Stage.WHO)
def his_footballer(state: State, side: Side, action: Sub) -> Verdict | None:
    return turn.owner_fault(state, side, action.square)


@WHEN.forbids(Sub, stage=Stage.MEANING)
def keeper_for_keeper(state: State, side: Side, action: Sub) -> Verdict | None:
    man = state.at(action.square)
    return KEEPER_FOR_KEEPER() if man and not may_replace(action.mark, man.mark) else None


@squads.MARKS.forbids(Sub, stage=Stage.MEANING)
def from_the_bench(state: State, side: Side, action: Sub) -> Verdict | None:
    side = side_at(state.masks, action.square) or side
    if action.mark in state.benches[side]:
        return None
    # One more Libero could be more than a side may call up.
    fault = NOT_ON_BENCH(side=side, mark=action.mark, bench=state.benches[side])
    return fault._replace(firm=action.mark.role == LIBERO)


@WHEN.forbids(Sub)
def in_time(state: State, side: Side, action: Sub | None) -> Verdict | None:
    if side is not state.turn:
        return None
    if state.due is not BEFORE_ROLL and (state.due is not SPEND or MOMENT(state) != "any-time"):
        return TOO_LATE(side=side)
    if state.this_turn.restart is None and MOMENT(state) == "restart":
        return IN_PLAY(side=side)
    most = LIMIT(state)
    return NONE_LEFT(side=side, most=most) if 0 < most <= state.substitutions[side] else None


@FREE.forbids(Sub)
def for_nothing(state: State, side: Side, action: Sub) -> Verdict | None:
    return NOTHING_TO_PAY(mark=action.mark) if action.pay and not price(state, action) else None


@WHEN.carries_out(Sub)
def substitute(draft: Draft, side: Side, action: Sub) -> None:
    side = side_at(draft.masks, action.square) or side
    leaver, bench = find(draft.teams[side], action.square), list(draft.benches[side])
    if action.mark in bench:
        bench.remove(action.mark)
    draft.benches = with_side(draft.benches, side, tuple(bench))
    draft.substitutions = with_side(draft.substitutions, side, draft.substitutions[side] + 1)
    draft.change(side, leaver, Footballer(leaver.square, action.mark, leaver.post))
    turn.move_on(draft)
    hands.discard(draft, side, action.pay)
    uses = () if action.pay else (FREE,)
    draft.tell(MADE, *uses, side=side, mark=action.mark, man=leaver, price=len(action.pay))
