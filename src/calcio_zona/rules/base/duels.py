"""The course of a contrast or a shot: cards, two rolls, cards again, the result."""

from collections.abc import Iterable

from calcio_zona.model.actions import Contrast, End, Play, Roll, Shoot
from calcio_zona.model.cards import Card, During
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.restarts import Throw, throw_of
from calcio_zona.model.rule import Hook, Point, Stage
from calcio_zona.model.sides import OTHER, Side, with_side
from calcio_zona.model.state import DUEL_ROLL, WINDOW, Duel, Phase, Restart
from calcio_zona.rules.base import (
    contrast,
    ending,
    goal_kick,
    kick_off,
    restarts,
    shot,
    totals,
    turn,
    zones,
)


@contrast.REACH.carries_out(Contrast)
def begin_contrast(draft: Draft, side: Side, action: Contrast) -> None:
    ask(draft, contrast.challenge(draft, side, action))


@shot.TARGET.carries_out(Shoot)
def begin_shot(draft: Draft, side: Side, action: Shoot) -> None:
    duel = shot.shoot(draft, side, action)
    if shot.cannot_save(draft, OTHER[side]):
        draft.tell(shot.OPEN_GOAL, zones.SIZES, square=duel.squares[OTHER[side]])
        goal(draft, duel)
    else:
        ask(draft, duel)


def throw(state: Position, duel: Duel) -> Throw:
    """The dice of whoever is due to roll."""
    topic = shot if duel.is_shot else contrast
    if duel.phase is Phase.ROLLED:  # only a tie is left to settle
        return Throw(topic.RESULT.id, dice=0, sign=True)
    thrown = throw_of(topic.RESULT.id, topic.DICE(state))
    for rule in state.game.dice:
        thrown = rule(state, thrown)
    return thrown


def winner(state: Position, duel: Duel, overruling: list[str] | None = None) -> Side:
    """Who is ahead once both have rolled. Any rule that turns it is added to `overruling`."""
    lead = totals.lead(state, duel)
    holds = (
        shot.scores(state.game, lead) if duel.is_shot else contrast.carrier_keeps(state, duel, lead)
    )
    side = duel.carrier if holds else OTHER[duel.carrier]
    for hook in state.game.deciders:
        side, before = hook.function(state, duel, side), side
        if overruling is not None and side is not before:
            overruling.append(hook.rule)
    return side


def _needs_the_sign_die(state: Position, duel: Duel) -> bool:
    unsettled = (
        duel.phase is Phase.ROLLED and not duel.is_shot and duel.signs[OTHER[duel.carrier]] is None
    )
    return unsettled and contrast.TIE(state) == "sign-die" and not totals.lead(state, duel)


def ask(draft: Draft, duel: Duel) -> None:
    """Offer cards: before the dice, first to the coach whose turn it is; after, to the loser."""
    draft.ball, draft.duel = duel.squares[duel.carrier], duel
    if _needs_the_sign_die(draft, duel):
        draft.due, draft.asked = DUEL_ROLL, OTHER[duel.carrier]
    elif duel.rolls.count(None) == 1:  # no card comes between the two rolls
        ask_next(draft, duel, ())
    else:
        first = OTHER[winner(draft, duel)] if duel.phase is Phase.ROLLED else draft.turn
        ask_next(draft, duel, (first, OTHER[first]))


def ask_next(draft: Draft, duel: Duel, waiting: tuple[Side, ...]) -> None:
    """Ask the next coach who could play a card; after the last, go on."""
    draft.due, draft.duel = WINDOW, duel
    while waiting:
        side, waiting = waiting[0], waiting[1:]
        if draft.hands[side] and timely_cards(draft, side):
            draft.asked, draft.duel = side, duel.with_waiting(waiting)
            return
    if duel.waiting:
        draft.duel = duel = duel.with_waiting(())
    if duel.phase is Phase.ROLLED:
        settle(draft, duel)
    else:
        first = duel.carrier if duel.is_shot else draft.turn
        draft.due, draft.asked = DUEL_ROLL, first if duel.rolls[first] is None else OTHER[first]


def timely_cards(state: Position, side: Side) -> tuple[Card, ...]:
    """The game's cards for this contrast or shot that a coach could play, if he held them.

    That follows from a few public facts, so it is worked out once for each set of them.
    """
    game, duel = state.game, state.duel
    if duel is None:
        return ()
    unrolled, square = duel.rolls.count(None), duel.squares[duel.carrier]
    facts = (
        side,
        state.turn,
        state.this_turn.played,
        duel.carrier,
        square,
        duel.is_shot,
        duel.phase,
        unrolled,
    )
    found: tuple[Card, ...] | None = game.memo.get(facts)
    if found is None:
        kind = During.SHOT if duel.is_shot else During.CONTRAST
        kinds = game.cards_for((kind, During.DUEL))
        found = game.remember(facts, unvetoed(state, side, kinds, game.joined(Point.FORBIDS, Play)))
    return found


def unvetoed(
    state: Position, side: Side, cards: Iterable[Card], hooks: Iterable[Hook]
) -> tuple[Card, ...]:
    """The cards that none of our vetoes among these refuses, whether or not he holds them."""
    # A user's rule may look at anything, so it is asked only when the card is played.
    vetoes = [hook.function for hook in hooks if hook.stage < Stage.COST and not hook.outside]
    own = state.teams[side][0].square

    def passes(card: Card) -> bool:
        play = Play(card.name, own if state.game.effects[card.effect].on_footballer else None)
        return all(veto(state, side, play) is None for veto in vetoes)

    return tuple(filter(passes, cards))


def roll(draft: Draft, duel: Duel, side: Side, action: Roll) -> None:
    if action.sign:
        duel = duel._replace(signs=with_side(duel.signs, side, action.sign))
    if duel.phase is not Phase.ROLLED:
        rolls = with_side(duel.rolls, side, action.total)
        duel = duel._replace(rolls=rolls, phase=Phase.ANNOUNCED if None in rolls else Phase.ROLLED)
    if duel.phase is Phase.ROLLED:
        tell_standing(draft, duel)
    elif draft.events is not None:
        total = totals.total(draft, duel, side)
        news = shot.HAS if duel.is_shot else contrast.HAS
        draft.tell(news, *rules_of_total(draft, duel, side), side=side, total=total)
    ask(draft, duel)


def rules_of_total(state: Position, duel: Duel, side: Side) -> tuple[str, ...]:
    saving = duel.is_shot and side is not duel.carrier
    return totals.rules_of(state.game, totals.total(state, duel, side), saving)


def tell_standing(draft: Draft, duel: Duel) -> None:
    """Report who is ahead, with both totals."""
    if draft.events is None:
        return
    overruling: list[str] = []
    side = winner(draft, duel, overruling)
    if _needs_the_sign_die(draft, duel):
        news, side = contrast.LEVEL, OTHER[duel.carrier]
    elif duel.is_shot:
        news = shot.BEATS if side is duel.carrier else shot.SAVED
    else:
        news = contrast.KEEPS if side is duel.carrier else contrast.WINS
    high, low = (totals.total(draft, duel, each) for each in (side, OTHER[side]))
    uses = rules_of_total(draft, duel, side) + rules_of_total(draft, duel, OTHER[side])
    draft.tell(news, *uses, side=side, square=duel.squares[side], high=high, low=low)
    for rule in overruling[-1:]:
        draft.tell(contrast.DECIDED_BY.under(rule), rule=rule)


def settle(draft: Draft, duel: Duel) -> None:
    """Nobody has answered the dice, so they stand."""
    side = winner(draft, duel)
    if not duel.is_shot:
        draft.ball, draft.duel = duel.squares[side], duel._replace(phase=Phase.SETTLED)
        turn.resume(draft)
        if side is not draft.turn and contrast.LOST(draft) == "ends-turn":
            turn.end(draft, draft.turn, End())
    elif side is duel.carrier:
        goal(draft, duel)
    elif shot.AFTER_SAVE(draft) == "goal-kick":
        _close_shot(draft, duel)
        spot = goal_kick.spot(draft, side, draft.ball)
        draft.tell(goal_kick.GIVEN, side=side, spot=spot)
        restarts.begin(draft, Restart.GOAL_KICK, side, spot)
    else:
        _close_shot(draft, duel)
        draft.ball = duel.squares[side]
        draft.tell(turn.ENDED, shot.RESULT, next=side)
        turn.begin(draft, side)


def goal(draft: Draft, duel: Duel) -> None:
    """The side that conceded kicks off, unless that goal was the last."""
    side = duel.carrier
    _close_shot(draft, duel)
    draft.score = with_side(draft.score, side, draft.score[side] + 1)
    draft.clock = draft.clock._replace(last_goal=draft.number)
    draft.tell(shot.GOAL, side=side, score=draft.score)
    if ending.goals_reached(draft):
        ending.finish(draft, "goals")
    else:
        draft.tell(kick_off.KICKS_OFF, side=OTHER[side])
        kick_off.begin(draft, OTHER[side])


def _close_shot(draft: Draft, duel: Duel) -> None:
    draft.duel = duel._replace(phase=Phase.SETTLED, waiting=(), played=draft.this_turn.played)
