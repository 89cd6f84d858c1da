"""The course of a contrast or a shot: cards, two rolls, cards again, the result."""

from calcio_zona.model.actions import Roll
from calcio_zona.model.draft import Draft
from calcio_zona.model.sides import OTHER, Side, with_side
from calcio_zona.model.state import DUEL_ROLL, WINDOW, Duel, Phase, Restart
from calcio_zona.rules import ending, kickoff, restarts, timing, totals, turn


def ask(draft: Draft, duel: Duel) -> None:
    """card.priority: before the dice, first the coach whose turn it is; after, the loser."""
    first = OTHER[totals.winner(draft, duel)] if duel.phase is Phase.ROLLED else draft.turn
    between_rolls = duel.rolls.count(None) == 1
    ask_next(draft, duel._replace(waiting=() if between_rolls else (first, OTHER[first])))


def ask_next(draft: Draft, duel: Duel) -> None:
    """Ask the next coach who could play a card; after the last, go on."""
    draft.due, draft.duel = WINDOW, duel
    for index, side in enumerate(duel.waiting):
        if timing.is_asked(draft, side):
            draft.asked, draft.duel = side, duel._replace(waiting=duel.waiting[index + 1 :])
            return
    draft.duel = duel = duel._replace(waiting=())
    if duel.phase is Phase.ROLLED:
        settle(draft, duel)
    else:
        first = duel.carrier if duel.is_shot else draft.turn
        draft.due, draft.asked = DUEL_ROLL, first if duel.rolls[first] is None else OTHER[first]


def roll(draft: Draft, duel: Duel, side: Side, action: Roll) -> None:
    duel = duel._replace(rolls=with_side(duel.rolls, side, action.total))
    if None in duel.rolls:
        why = "shot.result/rolled" if duel.is_shot else "contrast.result/rolled"
        total = totals.total(draft, duel, side)
        draft.tell(why, *totals.rules_of(draft.game, total), side=side, total=total)
    else:
        duel = duel._replace(phase=Phase.ROLLED)
        tell_standing(draft, duel)
    ask(draft, duel)


def tell_standing(draft: Draft, duel: Duel) -> None:
    """Report who is ahead, with both totals."""
    if draft.events is None:
        return
    side = totals.winner(draft, duel)
    high, low = (totals.total(draft, duel, each) for each in (side, OTHER[side]))
    if duel.is_shot:
        why = "shot.result/beats" if side is duel.carrier else "shot.result/saved"
    else:
        why = "contrast.result/keeps" if side is duel.carrier else "contrast.result/wins"
    uses = totals.rules_of(draft.game, high) + totals.rules_of(draft.game, low)
    draft.tell(why, *uses, side=side, square=duel.squares[side], high=high, low=low)


def settle(draft: Draft, duel: Duel) -> None:
    """contrast.result, shot.result: nobody has answered the dice, so they stand."""
    side = totals.winner(draft, duel)
    if not duel.is_shot:
        draft.ball, draft.duel = duel.squares[side], duel._replace(phase=Phase.SETTLED)
        turn.resume(draft)
    elif side is duel.carrier:
        goal(draft, duel)
    else:
        _close_shot(draft, duel)
        spot = restarts.spot(draft, Restart.GOAL_KICK, side, draft.ball)
        draft.tell("goal-kick.procedure/given", side=side, spot=spot)
        restarts.begin(draft, Restart.GOAL_KICK, side, spot)


def goal(draft: Draft, duel: Duel) -> None:
    """kickoff.after-goal: the side that conceded kicks off, unless that goal was the last."""
    side = duel.carrier
    _close_shot(draft, duel)
    draft.score = with_side(draft.score, side, draft.score[side] + 1)
    draft.clock = draft.clock._replace(last_goal=draft.number)
    draft.tell("shot.result/goal", side=side, score=draft.score)
    if ending.goals_reached(draft):
        ending.finish(draft, "goals")
    else:
        draft.tell("kickoff.after-goal/given", side=OTHER[side])
        kickoff.begin(draft, OTHER[side])


def _close_shot(draft: Draft, duel: Duel) -> None:
    draft.duel = duel._replace(phase=Phase.SETTLED, waiting=(), played=draft.this_turn.played)
