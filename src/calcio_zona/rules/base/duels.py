"""The course of a contrast or a shot: cards, two rolls, cards again, the result."""

from calcio_zona.model import slots
from calcio_zona.model.actions import Contrast, Play, Roll, Shoot, Sign
from calcio_zona.model.dice import Contest, Then, Throw, Tie
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.moments import facts_of
from calcio_zona.model.sides import SIDES, Side, with_side
from calcio_zona.model.state import (
    ANNOUNCED,
    DUEL_ROLL,
    ROLLED,
    SETTLED,
    WINDOW,
    Duel,
    Restart,
    State,
)
from calcio_zona.rules.base import (
    contrast,
    dice,
    ending,
    goal_kick,
    kick_off,
    restarts,
    shot,
    totals,
    turn,
    zones,
)
from calcio_zona.rules.base.discipline import CORRECTION
from calcio_zona.rules.base.open_results import open_to, takes_another_result


def begin_contrast(draft: Draft, side: Side, action: Contrast) -> None:
    ask(draft, contrast.challenge(draft, side, action))


def begin_shot(draft: Draft, side: Side, action: Shoot) -> None:
    duel = shot.shoot(draft, side, action)
    keeper = duel.squares[side.other]
    is_open_goal = _is_open_goal(draft, duel)
    if is_open_goal and open_to(draft, duel):
        draft.tell(shot.OPEN_GOAL, zones.SIZES, square=keeper)
    if not is_open_goal or _rule_that_asks(draft, duel):
        ask(draft, duel)
        return
    overruling: list[str] = []
    draft.due = WINDOW
    draft.duel = duel
    ahead = _decided(draft.freeze(), unrolled(duel), side, overruling)
    if ahead is side:
        draft.tell(shot.OPEN_GOAL, zones.SIZES, square=keeper)
    else:
        draft.tell(contrast.DECIDED_BY.under(overruling[-1]), rule=overruling[-1])
    settle(draft, duel, ahead)


def _is_open_goal(state: Position, duel: Duel) -> bool:
    defender = duel.carrier.other
    must_stay = duel.is_shot and terms(state, duel).keeper_must_stay
    return must_stay and not state.game.in_zone(defender, KEEPER, duel.squares[defender])


def unrolled(duel: Duel) -> Duel:
    """The duel with 0 for any dice that will not be rolled."""
    return duel._replace(rolls=(duel.rolls[0] or 0, duel.rolls[1] or 0))


def _topic(duel: Duel) -> str:
    return shot.RESULT.id if duel.is_shot else contrast.RESULT.id


def terms(state: Position, duel: Duel) -> Contest:
    contest: Contest = state.game.provided[slots.CONTRAST if duel.target is None else slots.SHOT]
    return contest


def throw(state: State, duel: Duel, changed: list[str] | None = None) -> Throw:
    """The dice of whoever is due to roll. Any rule that changes them is added to `changed`."""
    if duel.phase is ROLLED:  # only a tie is left to settle
        return Throw(_topic(duel), dice=0, sign=True)
    if state.game.words and _is_open_goal(state, duel) and (own := open_to(state, duel)):
        return Throw(own[0].id, asked=True)  # there are no dice after which to overrule the goal
    hooks = state.game.in_force(state, duel).dice
    thrown = terms(state, duel).throw
    return dice.adjusted(state, thrown, hooks, changed) if hooks else thrown


def _rule_that_asks(draft: Draft, duel: Duel) -> str | None:
    """Return the id of any rule in words under which the table decides this duel."""
    if not draft.game.words:
        return None
    duel = duel._replace(phase=ANNOUNCED)
    due = throw(draft.freeze()._replace(duel=duel, due=DUEL_ROLL), duel)
    return due.rule if due.asked else None


def declare(draft: Draft, duel: Duel, side: Side) -> None:
    """Record the winner that the table names. A card may still answer, as it may answer dice."""
    open_by = (own.id for own in open_to(draft, duel))
    rule = _rule_that_asks(draft, duel) or next(open_by, CORRECTION.id)
    if duel.is_shot:
        news = shot.DECLARED_GOAL if side is duel.carrier else shot.DECLARED_SAVED
    else:
        news = contrast.DECLARED_KEEPS if side is duel.carrier else contrast.DECLARED_WINS
    draft.tell(news.under(rule), side=side)
    ask(draft, unrolled(duel)._replace(phase=ROLLED, declared=side))


def winner(state: State, duel: Duel, overruling: list[str] | None = None) -> Side:
    """Return who is ahead after both rolls. A rule that changes that is added to `overruling`."""
    return _decided(state, duel, duel.declared or _ahead(state, duel), overruling)


def _ahead(state: State, duel: Duel) -> Side:
    """Return the side with the higher total, or the one that a tie goes to."""
    defender = duel.carrier.other
    if lead := totals.lead(state, duel):
        return duel.carrier if lead > 0 else defender
    tie = terms(state, duel).tie
    won_the_sign = tie == "sign-die" and duel.signs[defender] is Sign.PLUS
    return defender if tie == "defender" or won_the_sign else duel.carrier


def _decided(state: State, duel: Duel, side: Side, overruling: list[str] | None) -> Side:
    for hook in state.game.in_force(state, duel).deciders:
        side, before = hook.function(state, duel, side), side
        if overruling is not None and side is not before:
            overruling.append(hook.rule)
    return side


def _open_tie(state: State, duel: Duel) -> Tie | None:
    """Return how a tie is to be broken if that needs more dice, and otherwise None."""
    if duel.phase is not ROLLED or duel.declared:
        return None
    tie = terms(state, duel).tie
    if tie == "again":  # with no dice to roll, the carrier wins the tie
        again = duel._replace(phase=ANNOUNCED)
        is_open = any(throw(state._replace(asked=side), again).dice for side in SIDES)
    else:
        is_open = tie == "sign-die" and duel.signs[duel.carrier.other] is None
    return tie if is_open and not totals.lead(state, duel) else None


def ask(draft: Draft, duel: Duel) -> None:
    """Move a duel on to its next stop: more dice, or the coaches' chance to play a card."""
    draft.ball = duel.squares[duel.carrier]
    draft.duel = duel
    draft.due = WINDOW
    if duel.rolls.count(None) == 1:  # no card comes between the two rolls
        _call_for_dice(draft, duel)
        return
    state = draft.freeze()
    if (tie := _open_tie(state, duel)) is None:
        first = state.game.provided[slots.FIRST_ASKED](state, duel)
        ask_next(draft, duel, (first, first.other))
    elif tie == "again":
        _call_for_dice(draft, without_dice(duel, *SIDES))
    else:
        draft.due = DUEL_ROLL
        draft.asked = duel.carrier.other


def without_dice(duel: Duel, *sides: Side) -> Duel:
    """The duel with the dice of those sides taken back."""
    if duel.declared:  # there were no dice, so both start again
        duel = duel._replace(declared=None, rolls=(None, None))
    for side in sides:
        duel = duel._replace(
            rolls=with_side(duel.rolls, side, None),
            signs=with_side(duel.signs, side, None),
            thrown=with_side(duel.thrown, side, 0),
        )
    return duel._replace(phase=ANNOUNCED)


def ask_next(draft: Draft, duel: Duel, waiting: tuple[Side, ...]) -> None:
    """Ask the next coach who could play a card. If none is left, roll or settle the duel.

    Dice that the owner's words may overrule wait at this stop even if there is no card to play.
    """
    while waiting:
        side = waiting[0]
        waiting = waiting[1:]
        draft.asked = side
        draft.duel = duel = duel._replace(waiting=waiting)
        if draft.hands[side] and could_play(draft, side):
            return
        if not waiting and takes_another_result(draft):
            return
    if duel.phase is ROLLED:
        draft.duel = duel = duel._replace(waiting=())
        settle(draft, duel, winner(draft.freeze(), duel))
    else:
        _call_for_dice(draft, duel)


def could_play(position: Position, side: Side) -> bool:
    """Whether any card of the game could be played now, whether or not the coach holds it."""
    answers = position.game.in_force(position).timely[facts_of(position, side)].answers
    if not answers or not answers[0][1]:
        return bool(answers)
    state = position.freeze() if isinstance(position, Draft) else position
    for card, conditions in answers:
        on_footballer = state.game.effects[card.effect].on_footballer
        for square in [man.square for man in state.teams[side]] if on_footballer else [None]:
            play = Play(card.name, square)
            if all(ask(state, side, play) is None for ask in conditions):
                return True
    return False


def _call_for_dice(draft: Draft, duel: Duel) -> None:
    first = draft.turn if duel.target is None else duel.carrier
    draft.due = DUEL_ROLL
    draft.asked = first if duel.rolls[first] is None else first.other
    draft.duel = duel = duel._replace(waiting=()) if duel.waiting else duel
    if draft.game.in_force(draft, duel).dice or not terms(draft, duel).throw.dice:
        state = draft.freeze()
        if not throw(state, duel).is_rolled:
            roll(draft, state, duel, state.asked, Roll(0))


def roll(draft: Draft, state: State, duel: Duel, side: Side, action: Roll) -> None:
    """Record one side's dice. `state` is the frozen `draft`, which the caller already has."""
    changed: list[str] = []
    if action.sign:
        duel = duel._replace(signs=with_side(duel.signs, side, action.sign))
    if duel.phase is not ROLLED:
        if bonus := throw(state, duel, changed).bonus:
            duel = duel._replace(thrown=with_side(duel.thrown, side, bonus))
        rolls = with_side(duel.rolls, side, action.total)
        duel = duel._replace(phase=ANNOUNCED if None in rolls else ROLLED, rolls=rolls)
    if duel.phase is ROLLED:
        tell_standing(draft, duel, *changed)
    elif draft.events is not None:
        news = contrast.HAS.under(_topic(duel))
        uses = totals.rules_of(state, duel, side)
        draft.tell(news, *uses, *changed, side=side, total=totals.total(state, duel, side))
    ask(draft, duel)


def tell_standing(draft: Draft, duel: Duel, *uses: str) -> None:
    """Report who is ahead, with both totals."""
    if draft.events is None:
        return
    overruling: list[str] = []
    state = draft.freeze()._replace(duel=duel, ball=duel.squares[duel.carrier])
    side = winner(state, duel, overruling)
    if (tie := _open_tie(state, duel)) is not None:
        news = (contrast.LEVEL if tie == "sign-die" else contrast.AGAIN).under(_topic(duel))
        side = duel.carrier.other
        overruling = []
    elif duel.is_shot:
        news = shot.BEATS if side is duel.carrier else shot.SAVED
    else:
        news = contrast.KEEPS if side is duel.carrier else contrast.WINS
    high, low = (totals.total(state, duel, each) for each in (side, side.other))
    if news is shot.SAVED and high.value == low.value:
        news = shot.SAVED_ON_A_TIE
    uses = *totals.rules_of(state, duel, side), *totals.rules_of(state, duel, side.other), *uses
    draft.tell(news, *uses, side=side, square=duel.squares[side], high=high, low=low)
    if overruling:
        draft.tell(contrast.DECIDED_BY.under(overruling[-1]), rule=overruling[-1])


def ask_again(draft: Draft, duel: Duel, *, uncounted: bool = False) -> None:
    """After a card, report the new totals if the dice are rolled, and ask both coaches again.

    An `uncounted` card is one whose effect only the owner's words give.
    """
    if duel.phase is ANNOUNCED:
        ask(draft, duel)
    elif uncounted or duel.declared or _rule_that_asks(draft, duel):
        # The referee has no totals to add the card to, so the table is asked again who won.
        draft.ball = duel.squares[duel.carrier]
        _call_for_dice(draft, without_dice(duel, *SIDES))
    else:
        duel = duel._replace(phase=ROLLED)
        tell_standing(draft, duel)
        ask(draft, duel)


def settle(draft: Draft, duel: Duel, side: Side) -> None:
    """End a duel that `side` has won. Play goes on as usual, unless a rule begins a new turn."""
    before = draft.before
    turns = draft.turns
    scored = duel.is_shot and side is duel.carrier
    played = draft.this_turn.played if duel.is_shot else ()
    draft.duel = duel = duel._replace(phase=SETTLED, waiting=(), played=played)
    draft.steps += 1
    if scored:
        draft.score = with_side(draft.score, side, draft.score[side] + 1)
        draft.clock = draft.clock._replace(last_goal=draft.number)
        draft.tell(shot.GOAL, side=side, score=draft.score)
        draft.ending = ("goals", None) if ending.ends_at(before, draft.score) else None
    elif not duel.is_shot:
        draft.ball = duel.squares[side]
    turn.resume(draft)
    for hook in draft.game.in_force(draft, duel).settles:
        draft.obey(hook.rule, hook.function(draft.freeze(), duel, side))
    if draft.turns > turns or draft.ending is not None:
        return
    if scored:
        kick_off.after_goal(draft, side)
    elif side is not draft.turn or duel.is_shot:
        _after_losing(draft, duel, side, terms(draft, duel).then)


def _after_losing(draft: Draft, duel: Duel, winner: Side, then: Then) -> None:
    """The coach whose turn it is has lost. A shot always ends his turn."""
    if then == "goal-kick":
        spot = restarts.spot(draft.freeze(), Restart.GOAL_KICK, winner, None) or draft.ball
        draft.tell(goal_kick.GIVEN, side=winner, spot=spot)
        restarts.begin(draft, Restart.GOAL_KICK, winner, spot)
    elif duel.is_shot:
        draft.ball = duel.squares[winner]
        draft.tell(turn.ENDED, shot.RESULT, next=winner)
        turn.begin(draft, winner)
    elif then == "ends-turn":
        turn.hand_over(draft, winner)
