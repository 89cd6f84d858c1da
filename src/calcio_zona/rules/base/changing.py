"""Making the changes that a rule asks for."""

from collections.abc import Callable
from typing import Any, Final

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
    told = len(draft.events or ())
    if unreported:
        _report(draft, change)
    try:
        if isinstance(change, c.Correction):
            _correct(draft, change)
        else:
            _CHANGES[type(change)](draft, change)
    except IllegalAction as refusal:
        raise RuleError(
            ruleset_text.OUTSIDE_REFUSED, rule=rule, why=repr(change), cause=refusal
        ) from None
    # The referee has decreed nothing, so the news is the rule's.
    for place, event in enumerate((draft.events or [])[told:], told):
        if draft.events and isinstance(event.why, News) and event.rule == discipline.CORRECTION.id:
            draft.events[place] = event._replace(why=event.why.under(rule))


def _report(draft: Draft, change: Change) -> None:
    match change:
        case NewTurn(side, None):
            draft.tell(NEW_TURN, side=side)
        case NewTurn(side, restart):
            draft.tell(NEW_RESTART, side=side, restart=restart)
        case Settle(winner) if winner is not None:
            draft.tell(SETTLED, side=winner)
        case AddPoints(amount) if draft.points is not None:
            draft.tell(MORE_POINTS, amount=amount)


def _let_the_dice_stand(draft: Draft, change: Change) -> None:
    """Settle a rolled duel before a change. A new turn drops a contrast, but never a goal."""
    duel, new_turn = draft.duel, isinstance(change, c.Award | c.SetTurn | NewTurn)
    if duel and corrections.lets_the_dice_stand(draft, change) and (duel.is_shot or not new_turn):
        duels.ask_next(draft, duel, ())


def _correct(draft: Draft, correction: c.Correction) -> None:
    _let_the_dice_stand(draft, correction)
    corrections.decree(draft, correction)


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
    duel, kind = draft.duel, change.restart
    if duel is not None and duel.is_shot:
        draft.duel = duel if duel.phase in (Phase.SETTLED, Phase.PAST) else None
    elif duel is not None and duel.phase is not Phase.PAST:
        draft.duel = duel._replace(phase=Phase.OUT if kind else Phase.PAST, waiting=())
    draft.number -= bool(draft.turns)
    if kind:
        spot = corrections.restart_spot(draft, kind, change.side, change.square)
        draft.ball = change.square or draft.ball
        corrections.begin_restart(draft, kind, change.side, spot)
    else:
        turn.begin(draft, change.side)


def _add_points(draft: Draft, change: AddPoints) -> None:
    if draft.points is not None:
        draft.points = max(draft.points + change.points, 0)


def _go_on(draft: Draft, duel: Duel) -> None:
    draft.steps += 1
    duels.ask(draft, duel)


def _roll_again(draft: Draft, change: RollAgain) -> None:
    _go_on(draft, duels.without_dice(_duel(draft), change.side))


def _new_contrast(draft: Draft, change: NewContrast) -> None:
    if (duel := _duel(draft)).is_shot:
        corrections.cannot(draft, corrections.NO_DUEL())
    _go_on(draft, Duel(change.carrier, duel.squares, draft.number))


def _settle(draft: Draft, change: Settle) -> None:
    duel = duels.unrolled(_duel(draft))
    duels.settle(draft, duel, change.winner or duels.winner(draft.freeze(), duel))


def _count_as_played(draft: Draft, change: CountAsPlayed) -> None:
    if draft.game.deck_of(change.card) not in draft.game.decks:
        corrections.cannot(draft, hands.NO_SUCH_CARD(word=change.card))
    played = *draft.this_turn.played, (change.side, change.card)
    draft.this_turn = draft.this_turn._replace(played=played)


def _finish(draft: Draft, change: Finish) -> None:
    _let_the_dice_stand(draft, change)
    draft.ending = "stalled" if change.reason == "stalled" else "full-time", None


_CHANGES: Final[dict[type, Callable[[Draft, Any], None]]] = {
    Remember: _remember,
    NewTurn: _new_turn,
    AddPoints: _add_points,
    RollAgain: _roll_again,
    NewContrast: _new_contrast,
    Settle: _settle,
    CountAsPlayed: _count_as_played,
    Finish: _finish,
}
