"""Making the changes that a rule asks for."""

from typing import Any, cast

from calcio_zona.model import corrections as c
from calcio_zona.model.changes import (
    AddPoints,
    Change,
    CountAsPlayed,
    Finish,
    NewContrast,
    NewTurn,
    RollAgain,
    Settle,
)
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import IllegalAction, RuleError
from calcio_zona.model.events import News
from calcio_zona.model.memory import Remember
from calcio_zona.model.squares import Square
from calcio_zona.model.state import DEAL, DUEL_STOPS, Duel, Phase
from calcio_zona.rules.base import corrections, discipline, duels, hands, stops, turn
from calcio_zona.sentences import ruleset_text

NEW_TURN = discipline.CORRECTION.news("It is {side}'s turn.", "Tocca {side:a}.")
NEW_RESTART = discipline.CORRECTION.news("{Restart} to {side}.", "{Restart} per {side}.")
SETTLED = discipline.CORRECTION.news("{Side} wins it.", "La spunta {side}.")
MORE_POINTS = discipline.CORRECTION.news(
    "The points change by {amount:+}.", "I punti cambiano di {amount:+}."
)


def make(draft: Draft, rule: str, change: Change, unreported: bool) -> None:
    """Make one change for a rule. Raises `RuleError` if no position could follow."""
    if type(change) is Remember and not isinstance(change.of, Square):  # the commonest
        _remember(draft, change)
        return
    events = [] if draft.events is None else draft.events
    told = len(events)
    if unreported:
        _report(draft, change)
    try:
        _carry_out(draft, change)
    except IllegalAction as refusal:
        raise RuleError(
            ruleset_text.OUTSIDE_REFUSED, rule=rule, why=repr(change), cause=refusal
        ) from None
    # The referee has decreed nothing, so the news is the rule's.
    for place, event in enumerate(events[told:], told):
        if isinstance(event.why, News) and event.rule == discipline.CORRECTION.id:
            events[place] = event._replace(why=event.why.under(rule))


def _carry_out(draft: Draft, change: Change) -> None:
    match change:
        case Remember():
            _remember(draft, change)
        case NewTurn():
            _new_turn(draft, change)
        case AddPoints(points):
            if draft.points is not None:
                draft.points = max(draft.points + points, 0)
        case RollAgain(side):
            draft.steps += 1
            duels.ask(draft, duels.without_dice(_duel(draft), side))
        case NewContrast(carrier):
            duel = _duel(draft)
            if duel.is_shot:
                corrections.cannot(draft, corrections.NO_DUEL())
            draft.steps += 1
            duels.ask(draft, Duel(carrier, duel.squares, draft.number))
        case Settle(winner):
            duel = duels.unrolled(_duel(draft))
            duels.settle(draft, duel, winner or duels.winner(draft.freeze(), duel))
        case CountAsPlayed(side, card):
            if draft.game.deck_of(card) not in draft.game.decks:
                corrections.cannot(draft, hands.NO_SUCH_CARD(word=card))
            played = *draft.this_turn.played, (side, card)
            draft.this_turn = draft.this_turn._replace(played=played)
        case Finish(reason):
            _let_the_dice_stand(draft, change)
            draft.ending = "stalled" if reason == "stalled" else "full-time", None
        case _:
            _let_the_dice_stand(draft, change)
            corrections.decree(draft, cast(c.Correction, change))


def _report(draft: Draft, change: Change) -> None:
    match change:
        case NewTurn(side, None):
            draft.tell(NEW_TURN, side=side)
        case NewTurn(side, restart):
            draft.tell(NEW_RESTART, side=side, restart=restart)
        case Settle(winner) if winner:
            draft.tell(SETTLED, side=winner)
        case AddPoints(amount) if draft.points is not None:
            draft.tell(MORE_POINTS, amount=amount)


def _let_the_dice_stand(draft: Draft, change: Change) -> None:
    """Settle a rolled duel before a change. A new turn drops a contrast, but never a goal."""
    duel = draft.duel
    new_turn = isinstance(change, c.Award | c.SetTurn | NewTurn)
    if duel and corrections.lets_the_dice_stand(draft, change) and (duel.is_shot or not new_turn):
        duels.ask_next(draft, duel, ())


def _duel(draft: Draft) -> Duel:
    """The contrast or shot under way, or the contrast of this turn that a late card reopens."""
    duel = draft.duel
    if duel is None or (
        draft.due not in DUEL_STOPS and (duel.is_shot or duel.number < draft.number)
    ):
        corrections.cannot(draft, corrections.NO_DUEL())
    return duel


def _remember(draft: Draft, change: Remember) -> None:
    memory, value, of = change
    if isinstance(of, Square):
        side, man = corrections.footballer(draft, of)
        field = "turn_memory" if memory.lasts == "turn" else "memory"
        notes: Any = {field: memory.written(getattr(man, field), value, of)}
        draft.change(side, man, man._replace(**notes))
    elif memory.lasts == "turn":
        notes = memory.written(draft.this_turn.memory, value, of)
        draft.this_turn = draft.this_turn._replace(memory=notes)
    else:
        draft.clock = draft.clock._replace(memory=memory.written(draft.clock.memory, value, of))


def _new_turn(draft: Draft, change: NewTurn) -> None:
    _let_the_dice_stand(draft, change)
    if not draft.number or draft.due is DEAL:
        corrections.cannot(draft, stops.waiting(draft))
    duel = draft.duel
    kind = change.restart
    if duel is not None and duel.is_shot:
        draft.duel = duel if duel.phase in (Phase.SETTLED, Phase.PAST) else None
    elif duel is not None and duel.phase is not Phase.PAST:
        draft.duel = duel._replace(phase=Phase.OUT if kind else Phase.PAST, waiting=())
    if draft.turns:  # it takes the place of the turn that this entry has begun
        draft.number -= 1
    if kind:
        spot = corrections.restart_spot(draft, kind, change.side, change.square)
        draft.ball = change.square or draft.ball
        corrections.begin_restart(draft, kind, change.side, spot)
    else:
        turn.begin(draft, change.side)
