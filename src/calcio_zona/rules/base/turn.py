"""The order of a turn."""

from typing import Final

from calcio_zona.model import slots
from calcio_zona.model.actions import End
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Team
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.sides import Pair, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import (
    BEFORE_ROLL,
    KICK_OFF,
    PAST,
    ROLL,
    SPEND,
    Restart,
    State,
    Turn,
    side_at,
)
from calcio_zona.rules.base import ending

ORDER = Rule(
    "turn.order",
    "The coaches take turns. In his turn a coach rolls, and spends the points on his own footballers until he says `end`, shoots, or the ball goes out. Any draw, substitution or card before the roll may come in any order.",
    "Si gioca a turno. Chi è di turno lancia i dadi e spende i punti con i propri calciatori, finché dice `fine`, tira in porta o la palla esce. Prima dei dadi, pescata, sostituzioni e carta vanno in qualunque ordine.",
    basis=STAND_IN,
    about=("the order of a turn", "sull'ordine del turno"),
    question=BoxQuestion(("order of a turn", "ordine del turno")),
)
OTHER_SIDE = ORDER.refusal("It is {side}'s turn.", "È il turno {side:di}.")
ROLL_FIRST = ORDER.refusal(
    "{Side} must first roll for the turn's points.", "{Side} deve prima lanciare i dadi."
)
NOBODY = ORDER.refusal(
    "Nobody stands on {square}.", "In {square} non c'è nessuno.", stops_checking=True
)
NOT_HIS = ORDER.refusal(
    "The footballer on {square} is {owner}'s, not {side}'s.",
    "Il calciatore in {square} è {owner:di}, non {side:di}.",
)
ENDED = ORDER.news("The turn passes to {next}.", "Il turno passa {next:a}.")

FRESH: Final = Turn()


@ORDER.provides(slots.NEXT_TURN)
def the_other_coach(state: State) -> Side:
    return state.turn.other


def owner_fault(state: Position, side: Side, square: Square) -> Verdict | None:
    """Return a refusal unless one of that side's footballers stands on the square."""
    owner = side_at(state.masks, square)
    if owner is side:
        return None
    return (
        NOBODY(square=square) if owner is None else NOT_HIS(side=side, owner=owner, square=square)
    )


def act(draft: Draft, cost: int) -> None:
    """Pay for an action. Points stop at 0, since the referee may allow one that costs more."""
    if draft.points is not None:
        draft.points = draft.points - cost if cost < draft.points else 0
    draft.acted = True
    if draft.duel is not None and not draft.duel.overtaken:
        draft.duel = draft.duel._replace(phase=PAST, overtaken=True)


def move_on(draft: Draft) -> None:
    """Mark the last contrast or shot as past, so that no card can answer it."""
    if draft.duel is not None and draft.duel.phase is not PAST:
        draft.duel = draft.duel._replace(phase=PAST)


def begin(draft: Draft, side: Side, restart: Restart | None = None) -> None:
    """Begin a turn, with every limit afresh. The match's length may end it instead."""
    draft.turn = draft.asked = side
    draft.due, draft.points, draft.acted, draft.toss = BEFORE_ROLL, None, False, None
    draft.this_turn = FRESH if restart is None else Turn(restart)
    if draft.duel is not None and draft.duel.number < draft.number:
        draft.duel = None  # too long ago for a card to be meant for it
    draft.number += 1
    draft.turns += 1
    draft.teams = Pair(map(_rested, draft.teams))
    if 0 < draft.clock.length.turns < draft.number and not draft.clock.overtime:
        draft.tell(ending.LAST_TURN, turns=draft.clock.length.turns)
        draft.ending = "full-time", None
    elif draft.clock.running:
        changes = draft.game.provided[slots.CLOCK](draft.freeze())
        if changes is not None:
            draft.obey(draft.game.providers[slots.CLOCK], changes)


def forget_if_unplayed(draft: Draft) -> None:
    """Under rules in words, a turn that the table replaces before its roll is not counted."""
    if draft.game.words and draft.number and draft.due in (BEFORE_ROLL, ROLL):
        draft.number -= 1


def _rested(team: Team) -> Team:
    for place, man in enumerate(team):
        if man.moved or man.turn_memory or man.challenged or man.placed:
            team = (*team[:place], man.rested(), *team[place + 1 :])
    return team


def resume(draft: Draft) -> None:
    """Hand the turn back to its coach."""
    draft.due = BEFORE_ROLL if draft.points is None else SPEND
    draft.asked = draft.turn


def start_spending(draft: Draft, points: int) -> None:
    draft.points = points
    draft.due = SPEND
    draft.asked = draft.turn
    move_on(draft)
    if draft.this_turn.restart is KICK_OFF:  # an ordinary turn follows
        draft.this_turn = draft.this_turn._replace(restart=None)


def end(draft: Draft, side: Side, _: End) -> None:
    hand_over(draft, draft.game.provided[slots.NEXT_TURN](draft.before))


def hand_over(draft: Draft, side: Side) -> None:
    """End the turn and begin one for `side`. Unspent points are lost."""
    move_on(draft)
    draft.tell(ENDED, next=side)
    begin(draft, side)
