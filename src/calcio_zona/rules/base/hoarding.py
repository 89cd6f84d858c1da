"""A limit on keeping the ball, so that a match with a bot cannot be stalled for ever."""

from calcio_zona.model.actions import Contrast, End
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.changes import Change, Changes, NewTurn
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.state import Restart, State
from calcio_zona.rules.base import restarts

HOARDING = Rule(
    "turn.hoarding",
    "{rule}",
    basis=STAND_IN,
    about=("how long a side may keep the ball", "su quanto si può tenere la palla"),
    words="time wasting melina perdita di tempo",
)
TURNS = HOARDING.setting(
    "turn.hoarding",
    12,
    "A side's own turns with the ball, and no shot or contrast, that give a free kick against it; 0 is never",
    "Turni di possesso, senza tiri né contrasti, che danno una punizione contro; 0 è mai",
    ge=0,
    le=99,
    plausible=(0,),
    question=BoxQuestion(
        ("time-wasting", "melina"),
        (
            "After how many of its turns with the ball, and no shot or contrast, does a side give away a free kick? Write 0 if there is no such rule.",
            "Dopo quanti turni di possesso, senza tiri né contrasti, si fischia una punizione contro? Scrivi 0 se questa regola non c'è.",
        ),
    ),
)
BETWEEN_PEOPLE = HOARDING.setting(
    "turn.hoarding_between_people",
    False,
    "Whether that also holds with no bot playing. It always does once you change the number",
    "Se vale anche quando non gioca un bot. Vale sempre, se cambi quel numero",
    plausible=(),
    question=BoxQuestion(
        ("time-wasting between people", "melina fra persone"),
        (
            "Does your rulebook give a free kick against a side that keeps the ball too long?",
            "Il tuo regolamento dà una punizione contro chi tiene palla troppo a lungo?",
        ),
    ),
)
KEPT_TOO_LONG = HOARDING.news(
    "{Other} has kept the ball for {turns:turn} with no shot or contrast: free kick to {side} at {spot}.",
    "{Other} ha tenuto palla per {turns:turn} senza tiri né contrasti: punizione per {side} da {spot}.",
)
_ON = Sentence(
    "A side that keeps the ball for {hoarding} of its own turns in a row, with no shot, contrast or restart, gives away a free kick where the ball is.",
    "La squadra che tiene palla per {hoarding} suoi turni di fila, senza tiri, contrasti né riprese, subisce una punizione dove si trova la palla.",
)
_WITH_BOTS = Sentence(
    "Between people, a side may keep the ball for as long as it can. Where a bot plays, a side that keeps it for {hoarding} of its own turns in a row, with no shot, contrast or restart, gives away a free kick where the ball is.",
    "Fra persone, una squadra può tenere palla finché ci riesce. Quando gioca un bot, chi la tiene per {hoarding} suoi turni di fila, senza tiri, contrasti né riprese, subisce una punizione dove si trova la palla.",
)
_OFF = Sentence(
    "A side may keep the ball for as long as it can.",
    "Una squadra può tenere palla finché ci riesce.",
)


def _binds_people(game: Game) -> bool:
    """An owner who sets or confirms the number has asked for the rule."""
    return BETWEEN_PEOPLE.of(game) or not game.ruleset.leaves_to_us(TURNS)


@HOARDING.quotes
def on_or_off(game: Game) -> dict[str, object]:
    if not TURNS.of(game):
        return {"rule": _OFF}
    return {"rule": _ON if _binds_people(game) else _WITH_BOTS}


HOLDER = HOARDING.memory("holder", HOME)  # who last ended a turn with the ball
HELD_SINCE = HOARDING.memory("held-since", 0)  # the turn in which that began, or 0 for no holder
_COUNTED = HOARDING.when(ruleset=TURNS.of)


@_COUNTED.follows(Contrast)
def after_a_contrast(before: State, side: Side, action: Contrast, after: State) -> Changes:
    return start_again(before, after)


@HOARDING.when(ruleset=TURNS.of, restart=Restart).starts_turn
def start_again(before: State, after: State) -> Changes:
    return HELD_SINCE.set(0) if HELD_SINCE(after) else None


@_COUNTED.follows(End)
def count_his_turns(before: State, side: Side, action: End, after: State) -> Changes:
    """Count the turns of possession. A loose ball counts for the side that last had it."""
    if not (after.clock.running or _binds_people(after.game)):
        return None
    ended = before.turn
    since = HELD_SINCE(after)
    changes: list[Change] = []
    noted = HOLDER(after)
    last = noted if since else None
    holder = after.holder or last
    if after.result is not None or holder is None:
        return None
    if holder is not last:
        since = before.number
        changes.append(HELD_SINCE.set(since))
    if holder is not noted:
        changes.append(HOLDER.set(holder))
    if holder is ended and (before.number - since) // 2 + 1 >= TURNS(after):
        spot = restarts.spot(after, Restart.FREE_KICK, ended.other, None)
        news = KEPT_TOO_LONG(other=ended, side=ended.other, turns=TURNS(after), spot=spot)
        changes += news, NewTurn(ended.other, Restart.FREE_KICK)
    return changes or None
