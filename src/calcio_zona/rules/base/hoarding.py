"""A side cannot keep the ball for ever, where nobody can get at it."""

from calcio_zona.model.actions import Contrast, End
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import Restart, State, side_at
from calcio_zona.rules.base import restarts

HOARDING = Rule(
    "turn.hoarding", "{rule}", basis=STAND_IN, words="time wasting melina perdita di tempo"
)
TURNS = HOARDING.setting(
    "turn.hoarding",
    12,
    "A side's own turns with the ball, and no shot or contrast, that give a free kick against it; 0 is never",
    "Turni di possesso, senza tiri né contrasti, che danno una punizione contro; 0 è mai",
    ge=0,
    le=99,
    plausible=(0,),
)
KEPT_TOO_LONG = HOARDING.news(
    "{Other} has kept the ball for {turns:turn} with no shot or contrast: free kick to {side} at {spot}.",
    "{Other} ha tenuto palla per {turns:turn} senza tiri né contrasti: punizione per {side} da {spot}.",
)
_ON = Sentence(
    "A side that keeps the ball for {hoarding} of its own turns in a row, with no shot, contrast or restart, gives away a free kick where the ball is.",
    "La squadra che tiene palla per {hoarding} suoi turni di fila, senza tiri, contrasti né riprese, subisce una punizione dove si trova la palla.",
)
_OFF = Sentence(
    "A side may keep the ball for as long as it can.",
    "Una squadra può tenere palla finché ci riesce.",
)


@HOARDING.quotes
def on_or_off(game: Game) -> dict[str, object]:
    return {"rule": _ON if TURNS.of(game) else _OFF}


@HOARDING.also_does(Contrast)
def start_again(draft: Draft, before: State, side: Side, action: Contrast) -> None:
    if draft.clock.holder is not None:
        draft.clock = draft.clock._replace(holder=None, held_since=0)


@HOARDING.also_does(End)
def count_his_turns(draft: Draft, before: State, side: Side, action: End) -> None:
    """A ball left loose is still his who last had it."""
    clock, ended, most = draft.clock, before.turn, TURNS(draft)
    if not most or draft.result is not None:
        return
    holder = side_at(draft.masks, draft.ball) or clock.holder
    if holder is not clock.holder:
        draft.clock = clock = clock._replace(holder=holder, held_since=before.number)
    if holder is ended and (before.number - clock.held_since) // 2 + 1 >= most:
        spot = restarts.nearest_in_field(draft.game.pitch, draft.ball)
        draft.tell(KEPT_TOO_LONG, other=ended, side=OTHER[ended], turns=most, spot=spot)
        draft.number = before.number  # the free kick is the turn that has just begun
        restarts.begin(draft, Restart.FREE_KICK, OTHER[ended], spot)
