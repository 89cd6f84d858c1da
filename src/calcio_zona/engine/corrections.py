"""referee.correction: what the referee may decree. Each leaves a possible position."""

from collections.abc import Callable
from typing import Any, Final, NoReturn

from calcio_zona import engine
from calcio_zona.model import corrections as c
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.events import Event, Verdict, firm
from calcio_zona.model.footballers import KEEPER, Footballer
from calcio_zona.model.rule_ids import BASIS, STAND_IN
from calcio_zona.model.sides import OTHER, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import (
    DEAL,
    DUEL_STOPS,
    FREE_MOVES,
    OVER,
    SET_UP_STOPS,
    SPEND,
    TAKER,
    TOSS,
    TURN_STOPS,
    WINDOW,
    Phase,
    Restart,
    State,
    find,
    side_at,
)
from calcio_zona.rules import duels, ending, hands, kickoff, movement, passing, restarts, turn

PENALTY_DISTANCE: Final = 4
# These leave an open card window open. Any other correction lets the rolled dice stand first.
_KEEP_WINDOW: Final = (c.Allow, c.AdjustTotal, c.Give, c.Take, c.Book)


def can_allow(verdict: Verdict) -> bool:
    """Whether `ref allow` lets this refusal through. The cited rule is the surest one broken."""
    return verdict.rule is not None and not verdict.firm and BASIS[verdict.rule] is STAND_IN


def starting_point(state: State, correction: c.Correction, events: list[Event] | None) -> State:
    """The state that a correction works on."""
    rolled = state.due is WINDOW and state.duel is not None and state.duel.phase is Phase.ROLLED
    keep = not rolled or isinstance(correction, _KEEP_WINDOW)
    return state if keep else engine.settled(state, events)


def correct(state: State, correction: c.Correction, events: list[Event] | None = None) -> State:
    """The state after a referee's correction. Raises `IllegalAction`."""
    state = starting_point(state, correction, events)
    draft = Draft(state, events)
    if state.due is OVER:
        _refuse(draft, firm("match.length/over", score=state.score))
    if state.due is DEAL and not isinstance(correction, c.Allow):
        _refuse(draft, turn.waiting(state))
    _CORRECTIONS[type(correction)](draft, correction)
    return draft.freeze()


def _refuse(draft: Draft, verdict: Verdict) -> NoReturn:
    raise IllegalAction(engine.surest(draft.freeze(), [verdict._replace(firm=True)]))


def _cannot(draft: Draft, detail: str, **facts: Any) -> NoReturn:
    _refuse(draft, firm(f"referee.correction/{detail}", **facts))


def _footballer(draft: Draft, square: Square) -> tuple[Side, Footballer]:
    side = side_at(draft.masks, square)
    if side is None:
        _refuse(draft, movement.nobody(square))
    return side, find(draft.teams[side], square)


def _allow(draft: Draft, allow: c.Allow) -> None:
    side = allow.side or draft.asked
    verdict = engine.check(draft.freeze(), allow.action, side)
    if not verdict:
        if not can_allow(verdict):
            raise IllegalAction(verdict)
        draft.tell("referee.correction/allowed", verdict.rule or "", rule=verdict.rule)
    engine.TOPICS[type(allow.action)][1](draft, side, allow.action)


def _put(draft: Draft, put: c.Put) -> None:
    side, man = _footballer(draft, put.source)
    if (refusal := movement.standing_fault(draft, side, man, put.target)) is not None:
        _refuse(draft, refusal)
    if draft.due is TOSS:
        _refuse(draft, turn.waiting(draft.freeze()))
    if draft.due in (TAKER, FREE_MOVES) and draft.ball in (put.source, put.target):
        _cannot(draft, "set-up")
    if draft.duel is not None and put.source in draft.duel.squares:
        if draft.due in DUEL_STOPS:
            squares = with_side(draft.duel.squares, side, put.target)
            draft.duel = draft.duel._replace(squares=squares)
        else:
            turn.move_on(draft)
    draft.shift(side, man, put.target)
    draft.tell("referee.correction/put", side=side, man=man, target=put.target)


def _set_ball(draft: Draft, ball: c.SetBall) -> None:
    if not draft.game.pitch.has(ball.square):
        _refuse(draft, passing.off_pitch(draft, ball.square))
    _need_open_play(draft)
    turn.move_on(draft)
    draft.ball = ball.square
    draft.tell("referee.correction/ball", square=ball.square)


def _need_open_play(draft: Draft) -> None:
    """Pass over any placing; refuse while dice or a taker are due."""
    while draft.due in SET_UP_STOPS and draft.due is not TAKER:
        if draft.due is FREE_MOVES:
            restarts.finish_moves(draft)
        else:
            kickoff.finish_placing(draft)
    if draft.due not in TURN_STOPS:
        _refuse(draft, turn.waiting(draft.freeze()))


def _set_points(draft: Draft, points: c.SetPoints) -> None:
    if points.points < 0:
        _cannot(draft, "negative")
    if draft.due is SPEND or (draft.due in DUEL_STOPS and draft.points is not None):
        draft.points = points.points
    else:
        _need_open_play(draft)
        turn.start_spending(draft, points.points)
    draft.tell("referee.correction/points", side=draft.turn, points=points.points)


def _set_turn(draft: Draft, decree: c.SetTurn) -> None:
    draft.tell("referee.correction/turn", side=decree.side)
    draft.duel = None
    turn.begin(draft, decree.side)


def _set_score(draft: Draft, score: c.SetScore) -> None:
    goals = draft.clock.length.goals
    if min(score.home, score.away) < 0:
        _cannot(draft, "negative")
    if 0 < goals < score.home + score.away:
        _cannot(draft, "too-many-goals", goals=goals)
    draft.score = score.home, score.away
    draft.tell("referee.correction/score", score=draft.score)
    if ending.goals_reached(draft):
        ending.finish(draft, "goals")


def _adjust_total(draft: Draft, adjust: c.AdjustTotal) -> None:
    duel = draft.duel
    just_won = duel is not None and duel.phase is Phase.SETTLED and not duel.is_shot
    if duel is None or not (draft.due in DUEL_STOPS or just_won):
        _cannot(draft, "no-duel")
    amount = duel.adjusted[adjust.side] + adjust.amount
    draft.duel = duel = duel._replace(adjusted=with_side(duel.adjusted, adjust.side, amount))
    draft.tell("referee.correction/total", side=adjust.side, amount=adjust.amount)
    if duel.phase is not Phase.ANNOUNCED:
        duels.tell_standing(draft, duel)
        duels.ask(draft, duel._replace(phase=Phase.ROLLED))


def _give(draft: Draft, give: c.Give) -> None:
    deck = draft.game.deck_of(give.card)
    if deck not in draft.game.decks:
        _refuse(draft, firm("card.held/no-such-card", word=give.card))
    name = None if give.card == deck else give.card
    # The first card from the top that is, or could be, the one named.
    unnamed = name is None or hands.unseen(draft, deck)[name] > 0
    slots = enumerate(hands.pile(draft, deck))
    fitting = (n for n, s in slots if name is None or s.name == name or (unnamed and not s.name))
    index = next(fitting, None)
    if index is None:
        _cannot(draft, "not-in-deck", card=give.card)
    hands.add(draft, give.side, hands.take_from_deck(draft, deck, name, index))
    draft.tell("referee.correction/give", side=give.side, deck=deck)


def _take(draft: Draft, take: c.Take) -> None:
    for refusal in hands.holding_faults(draft, take.side, (take.card,)):
        _refuse(draft, refusal)
    hands.discard(draft, take.side, (take.card,))
    draft.tell("referee.correction/take", side=take.side, deck=draft.game.deck_of(take.card))


def _book(draft: Draft, book: c.Book) -> None:
    side, man = _footballer(draft, book.square)
    if man.booked:
        draft.tell("referee.correction/second-booking")
        _send_off(draft, c.SendOff(book.square))
    else:
        draft.change(side, man, man._replace(booked=True))
        draft.tell("referee.correction/booked", side=side, man=man)


def _send_off(draft: Draft, send_off: c.SendOff) -> None:
    side, man = _footballer(draft, send_off.square)
    if man.mark.role == KEEPER:
        _cannot(draft, "keeper")
    draft.tell("referee.correction/sent-off", side=side, man=man)
    if draft.duel is not None and man.square in draft.duel.squares:
        if draft.due in DUEL_STOPS:
            turn.resume(draft)
        draft.duel = None
    draft.field(side, tuple(other for other in draft.teams[side] if other != man))


def _full_time(draft: Draft, _: c.FullTime) -> None:
    draft.tell("referee.correction/full-time")
    ending.finish(draft, "full-time")


def _award(draft: Draft, award: c.Award) -> None:
    kind, side, pitch = award.kind, award.side, draft.game.pitch
    near = draft.ball if award.square is None else award.square
    if not pitch.has(near):
        _refuse(draft, passing.off_pitch(draft, near))
    if kind is Restart.KICK_OFF:
        spot = pitch.kick_off_squares(side)[0]
    elif kind is Restart.GOAL_KICK and award.square is not None and pitch.goals[side] >> near & 1:
        spot = near
    elif kind is Restart.PENALTY and award.square is None:
        spot = pitch.seen_from(OTHER[side], pitch.files // 2 - 1, PENALTY_DISTANCE)
    else:
        spot = restarts.spot(draft, kind, side, near)
    wrong_end = kind is Restart.CORNER and award.square is not None and pitch.half_of(near) is side
    if wrong_end or (kind in restarts.WITH_TAKER and not pitch.field >> spot & 1):
        _cannot(draft, "spot", restart=kind, side=side, square=near)
    draft.tell("referee.correction/restart", restart=kind, side=side, spot=spot)
    draft.duel = None
    if kind is Restart.KICK_OFF:
        kickoff.begin(draft, side)
    else:
        restarts.begin(draft, kind, side, spot)


_CORRECTIONS: Final[dict[type, Callable[[Draft, Any], None]]] = {
    c.Allow: _allow,
    c.Put: _put,
    c.SetBall: _set_ball,
    c.SetPoints: _set_points,
    c.SetTurn: _set_turn,
    c.SetScore: _set_score,
    c.AdjustTotal: _adjust_total,
    c.Give: _give,
    c.Take: _take,
    c.Book: _book,
    c.SendOff: _send_off,
    c.FullTime: _full_time,
    c.Award: _award,
}
