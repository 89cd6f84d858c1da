"""What the referee may decree. Each correction leaves a possible position."""

from collections.abc import Callable
from typing import Any, Final, NoReturn

from calcio_zona.model import corrections as c
from calcio_zona.model import slots
from calcio_zona.model.cards import BASE
from calcio_zona.model.changes import as_several
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import KEEPER, Footballer
from calcio_zona.model.sides import Pair, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import (
    DEAL,
    DUEL_STOPS,
    FREE_MOVES,
    LINE_UP,
    OVER,
    SPEND,
    TAKER,
    TOSS,
    TURN_STOPS,
    WINDOW,
    Phase,
    Restart,
    find,
    side_at,
)
from calcio_zona.model.words import Topic
from calcio_zona.rules.base import (
    discipline,
    duels,
    ending,
    hands,
    kick_off,
    pitch,
    points,
    restart_set_up,
    restarts,
    stops,
    turn,
)
from calcio_zona.rules.base.discipline import CORRECTION
from calcio_zona.rules.base.open_results import takes_another_result

ALLOWED = CORRECTION.news("The referee lets it stand.", "L'arbitro lo consente.")
PUT = CORRECTION.news(
    "The referee moves {side}'s {man} to {target}.",
    "L'arbitro sposta in {target} un calciatore {side:di} ({man}).",
)
BALL = CORRECTION.news(
    "The referee puts the ball on {square}.", "L'arbitro mette la palla in {square}."
)
POINTS = CORRECTION.news(
    "The referee sets {side}'s points to {points}.", "L'arbitro porta a {points} i punti {side:di}."
)
TURN = CORRECTION.news("The referee gives the turn to {side}.", "L'arbitro dà il turno {side:a}.")
SCORE = CORRECTION.news(
    "The referee sets the score at {score}.", "L'arbitro corregge il punteggio: {score}."
)
GOAL = CORRECTION.news("Goal for {side}: {score}.", "Gol per {side}: {score}.")
TOTAL = CORRECTION.news(
    "The referee changes {side}'s total by {amount:+}.",
    "L'arbitro modifica di {amount:+} il totale {side:di}.",
)
SPENT = CORRECTION.news("That cost {side} {cost:point}.", "{Side} paga {cost:point}.")
GIVES = CORRECTION.news(
    "The referee gives a {deck} card to {side}.", "L'arbitro dà una carta {deck} {side:a}."
)
TAKES = CORRECTION.news(
    "The referee takes a {deck} card from {side}.", "L'arbitro toglie una carta {deck} {side:a}."
)
HALF_TIME = CORRECTION.news(
    "Half time, {score}. {Side} kicks off the second half.",
    "Fine del primo tempo, {score}. Il secondo lo comincia {side}.",
)
SECOND_HALF_ALREADY = CORRECTION.refusal(
    "The second half has already begun. To end it, enter `ref full-time`.",
    "Il secondo tempo è già cominciato. Per chiuderlo, scrivi `arbitro fischio-finale`.",
)
WHO_KICKS_OFF = CORRECTION.refusal(
    "Say who kicks off the second half, as in `ref half-time home`.",
    "Indica chi comincia il secondo tempo, come in `arbitro intervallo casa`.",
)
FULL_TIME = CORRECTION.news("The referee blows for time.", "L'arbitro fischia la fine.")
RESIGNS = CORRECTION.news("{Side} resigns.", "{Side} abbandona.")
AWARDS = CORRECTION.news(
    "The referee awards a {restart} to {side} at {spot}.",
    "{Restart} per {side} da {spot}, su decisione dell'arbitro.",
)
TAKERS_SQUARE = CORRECTION.refusal(
    "The restart's square is kept for the taker; `ref restart` sets it up anew.",
    "La casella della battuta è riservata a chi batte; per ricominciare, scrivi `arbitro ripresa`.",
)
NEGATIVE = CORRECTION.refusal("That cannot be below 0.", "Il valore non può essere negativo.")
TOO_MANY_GOALS = CORRECTION.refusal(
    "Too many goals: this match ends at {goals:goal} in all.",
    "Troppi gol: questa partita finisce a {goals:goal} in tutto.",
)
ENDS_SOONER = CORRECTION.refusal(
    "Too many goals: this match would have ended sooner.",
    "Troppi gol: questa partita sarebbe finita prima.",
)
NO_DUEL = CORRECTION.refusal(
    "There is no contrast or shot to change.", "Non c'è un contrasto o un tiro da modificare."
)
NOTHING_TO_WIN = CORRECTION.refusal(
    "There is no toss, contrast or shot to win now.",
    "Ora non c'è un sorteggio, un contrasto o un tiro da vincere.",
)
NO_POINTS = CORRECTION.refusal(
    "{Side} has no points yet, so there is nothing to pay.",
    "{Side} non ha ancora i punti del turno, quindi non c'è nulla da pagare.",
)
COSTS_TOO_MUCH = points.POINTS.refusal(
    "Not enough points: that costs {cost}, with {left} left. Undo the action.",
    "I punti non bastano: la mossa ne costa {cost}, su {left} a disposizione. Annullala.",
)
NOT_IN_DECK = CORRECTION.refusal(
    "No {card} is left in the deck.", "Nel mazzo non resta nessuna carta {card}."
)
WRONG_SPOT = CORRECTION.refusal(
    "{Side} cannot take a {restart} from {square}.",
    "{Side} non può battere {restart:the} da {square}.",
)


# These leave an open card window open. Any other correction lets the rolled dice stand first.
_KEEP_WINDOW: Final = (c.Allow, c.AdjustTotal, c.Give, c.Take, c.Book, c.Won, c.Spend)


def lets_the_dice_stand(state: Position, change: object) -> bool:
    """Whether both sides have rolled, and the duel must be settled before this change."""
    rolled = state.due is WINDOW and state.duel is not None and state.duel.phase is Phase.ROLLED
    if rolled and isinstance(change, c.Award) and change.kind is not Restart.KICK_OFF:
        return not takes_another_result(state)
    if isinstance(change, c.SendOff) and state.game.words.on(Topic.BOOKINGS):
        return False  # it is the table's sequel to a booking
    return rolled and not isinstance(change, _KEEP_WINDOW)


def decree(draft: Draft, correction: c.Correction) -> None:
    """Make any correction but `Allow`. Raises `IllegalAction`."""
    if type(correction) not in _CORRECTIONS:
        raise TypeError(f"{correction!r} is not a correction; `parse_entry` makes one from words")
    if draft.due is OVER:
        cannot(draft, ending.is_over(draft))
    if draft.due is DEAL:
        cannot(draft, stops.waiting(draft))
    _CORRECTIONS[type(correction)](draft, correction)


def _refuse(draft: Draft, verdict: Verdict | None) -> None:
    if verdict is not None:
        cannot(draft, verdict)


def cannot(draft: Draft, verdict: Verdict) -> NoReturn:
    raise IllegalAction(verdict._replace(firm=True, basis=draft.game.basis(verdict.rules[0])))


def footballer(draft: Draft, square: Square) -> tuple[Side, Footballer]:
    side = side_at(draft.masks, square)
    if side is None:
        cannot(draft, turn.NOBODY(square=square))
    return side, find(draft.teams[side], square)


def _put(draft: Draft, put: c.Put) -> None:
    side, man = footballer(draft, put.source)
    _refuse(draft, pitch.standing_fault(draft, side, man, put.target))
    if draft.number == 0:
        cannot(draft, kick_off.TOSS_FIRST(side=draft.asked))
    if draft.due in (TAKER, FREE_MOVES) and draft.ball in (put.source, put.target):
        cannot(draft, TAKERS_SQUARE())
    if draft.duel is not None and put.source in draft.duel.squares:
        if draft.due in DUEL_STOPS:
            squares = with_side(draft.duel.squares, side, put.target)
            draft.duel = draft.duel._replace(squares=squares)
        else:
            turn.move_on(draft)
    draft.shift(side, man, put.target)
    draft.tell(PUT, side=side, man=man, target=put.target)


def _set_ball(draft: Draft, ball: c.SetBall) -> None:
    _refuse(draft, pitch.off_pitch(draft, ball.square))
    _need_open_play(draft)
    turn.move_on(draft)
    draft.ball = ball.square
    draft.tell(BALL, square=ball.square)


def _need_open_play(draft: Draft) -> None:
    """Skip any placing that is due. Refuse the correction while dice or a taker are due."""
    while draft.due in (LINE_UP, FREE_MOVES):
        if draft.due is FREE_MOVES:
            restart_set_up.finish_moves(draft)
        else:
            kick_off.finish_placing(draft)
    if draft.due not in TURN_STOPS:
        cannot(draft, stops.waiting(draft))


def _set_points(draft: Draft, decree: c.SetPoints) -> None:
    if decree.points < 0:
        cannot(draft, NEGATIVE())
    if draft.due is SPEND or (draft.due in DUEL_STOPS and draft.points is not None):
        draft.points = decree.points
    else:
        _need_open_play(draft)
        turn.start_spending(draft, decree.points)
    draft.tell(POINTS, side=draft.turn, points=decree.points)


def _skip_to_play(draft: Draft) -> None:
    """Drop any contrast or shot, and deal any cards that are still due."""
    for side, deck in draft.deals:
        hands.add(draft, side, hands.take_from_deck(draft, deck or BASE, None))
    draft.duel = None
    draft.deals = ()


def _set_turn(draft: Draft, decree: c.SetTurn) -> None:
    draft.tell(TURN, side=decree.side)
    _skip_to_play(draft)
    turn.forget_if_unplayed(draft)
    turn.begin(draft, decree.side)


def _set_score(draft: Draft, score: c.SetScore) -> None:
    if min(score.home, score.away) < 0:
        cannot(draft, NEGATIVE())
    draft.tell(SCORE, score=(score.home, score.away))
    _change_score(draft, Pair((score.home, score.away)))


def _add_goal(draft: Draft, goal: c.AddGoal) -> None:
    score = with_side(draft.score, goal.side, draft.score[goal.side] + 1)
    draft.tell(GOAL, side=goal.side, score=score)
    _change_score(draft, score)


def _change_score(draft: Draft, score: Pair[int]) -> None:
    if not ending.can_reach(draft.before, score):
        length = draft.clock.length
        agreed = ending.keeps_to_its_length(draft.before) and not length.first_to
        cannot(draft, (TOO_MANY_GOALS if agreed else ENDS_SOONER)(goals=length.goals))
    draft.score = score
    if ending.ends_at(draft.before, draft.score):
        draft.ending = draft.ending or ("goals", None)
    elif draft.ending == ("goals", None):  # a rule has taken back the last goal
        draft.ending = None
        if draft.steps and not draft.turns:
            kick_off.after_goal(draft, draft.turn)


def _adjust_total(draft: Draft, adjust: c.AdjustTotal) -> None:
    duel = draft.duel
    just_won = duel is not None and duel.phase is Phase.SETTLED and not duel.is_shot
    if duel is None or not (draft.due in DUEL_STOPS or just_won):
        cannot(draft, NO_DUEL())
    amount = duel.adjusted[adjust.side] + adjust.amount
    draft.duel = duel = duel._replace(adjusted=with_side(duel.adjusted, adjust.side, amount))
    draft.tell(TOTAL, side=adjust.side, amount=adjust.amount)
    if duel.phase is not Phase.ANNOUNCED:
        duels.ask_again(draft, duel)


def _won(draft: Draft, won: c.Won) -> None:
    if draft.duel is not None and draft.due in DUEL_STOPS:
        duels.declare(draft, draft.duel, won.side)
        return
    while draft.toss is not None and draft.due is LINE_UP:
        kick_off.finish_placing(draft)
    if draft.due is not TOSS:
        cannot(draft, NOTHING_TO_WIN())
    rule = kick_off.TOSS_RULE if slots.TOSS.of(draft.before).asked else CORRECTION
    draft.tell(kick_off.DECLARED.under(rule), side=won.side)
    kick_off.after_the_toss(draft, won.side)


def _spend(draft: Draft, spend: c.Spend) -> None:
    if spend.points < 0:
        cannot(draft, NEGATIVE())
    if draft.points is None:
        cannot(draft, NO_POINTS(side=draft.turn))
    if spend.points > draft.points and points.POINTS.id not in draft.game.words:
        cannot(draft, COSTS_TOO_MUCH(cost=spend.points, left=draft.points))
    draft.points = max(draft.points - spend.points, 0)
    draft.obey(CORRECTION.id, points.UNPAID.set(False))
    draft.tell(SPENT, side=draft.turn, cost=spend.points)


def _give(draft: Draft, give: c.Give) -> None:
    deck = draft.game.deck_of(give.card)
    if deck not in draft.game.decks:
        cannot(draft, hands.NO_SUCH_CARD(word=give.card))
    if draft.deals:
        cannot(
            draft,
            stops.waiting(draft) if draft.toss is None else kick_off.TOSS_FIRST(side=draft.asked),
        )
    name = None if give.card == deck else give.card
    # The first card from the top that is, or could be, the one named.
    could_be = ("", name) if hands.unseen(draft, deck).get(give.card) else (name,)
    pile = enumerate(hands.pile(draft, deck))
    fitting = (n for n, copy in pile if name is None or copy.name in could_be)
    index = next(fitting, None)
    if index is None:
        cannot(draft, NOT_IN_DECK(card=give.card))
    if name is not None:
        hands.hide_deck(draft, deck)  # or the gap in it would tell which card was given
    hands.add(draft, give.side, hands.take_from_deck(draft, deck, name, index))
    draft.tell(GIVES, side=give.side, deck=deck)


def _take(draft: Draft, take: c.Take) -> None:
    _refuse(draft, hands.holding_fault(draft, take.side, (take.card,)))
    hands.discard(draft, take.side, (take.card,))
    draft.tell(TAKES, side=take.side, deck=draft.game.deck_of(take.card))


def _book(draft: Draft, book: c.Book) -> None:
    side, man = footballer(draft, book.square)
    if man.booked:
        state = draft.freeze()
        for change in as_several(slots.SECOND_BOOKING.of(state)(state, man)):
            if isinstance(change, c.Correction):  # the booking is refused if this is
                decree(draft, change)
            else:
                draft.obey(CORRECTION.id, change)
    else:
        draft.change(side, man, man._replace(booked=True))
        draft.tell(discipline.BOOKED, side=side, man=man)


def _send_off(draft: Draft, send_off: c.SendOff) -> None:
    side, man = footballer(draft, send_off.square)
    if man.mark.role == KEEPER:
        cannot(draft, discipline.ALWAYS_A_KEEPER())
    discipline.send_off(draft, side, man)


def _half_time(draft: Draft, half_time: c.HalfTime) -> None:
    opener = draft.clock.opener
    side = half_time.side or (opener.other if opener else None)
    if draft.clock.second_half:
        cannot(draft, SECOND_HALF_ALREADY())
    if side is None:
        cannot(draft, WHO_KICKS_OFF())
    draft.tell(HALF_TIME, score=draft.score, side=side)
    _skip_to_play(draft)
    draft.number = draft.clock.length.half_turns or draft.number  # leave half of the turns
    kick_off.begin(draft, side)
    draft.clock = draft.clock._replace(opener=opener, second_half=True)


def _full_time(draft: Draft, _: c.FullTime) -> None:
    draft.tell(FULL_TIME)
    draft.ending = "full-time", None


def _resign(draft: Draft, resign: c.Resign) -> None:
    draft.tell(RESIGNS, side=resign.side)
    draft.ending = "resigned", resign.side


def restart_spot(draft: Draft, kind: Restart, side: Side, square: Square | None) -> Square:
    near = square or draft.ball
    _refuse(draft, pitch.off_pitch(draft, near))
    if kind is Restart.KICK_OFF:
        return draft.game.pitch.kick_off_squares(side)[0]
    if (spot := restarts.spot(draft.freeze(), kind, side, square)) is None:
        cannot(draft, WRONG_SPOT(restart=kind, side=side, square=near))
    return spot


def begin_restart(draft: Draft, kind: Restart, side: Side, spot: Square) -> None:
    if kind is Restart.KICK_OFF:
        kick_off.begin(draft, side)
    else:
        restarts.begin(draft, kind, side, spot)


def _award(draft: Draft, award: c.Award) -> None:
    spot = restart_spot(draft, award.kind, award.side, award.square)
    draft.tell(AWARDS, restart=award.kind, side=award.side, spot=spot)
    _skip_to_play(draft)
    turn.forget_if_unplayed(draft)
    begin_restart(draft, award.kind, award.side, spot)


_CORRECTIONS: Final[dict[type, Callable[[Draft, Any], None]]] = {
    c.Put: _put,
    c.SetBall: _set_ball,
    c.SetPoints: _set_points,
    c.SetTurn: _set_turn,
    c.SetScore: _set_score,
    c.AddGoal: _add_goal,
    c.AdjustTotal: _adjust_total,
    c.Won: _won,
    c.Spend: _spend,
    c.Give: _give,
    c.Take: _take,
    c.Book: _book,
    c.SendOff: _send_off,
    c.HalfTime: _half_time,
    c.FullTime: _full_time,
    c.Resign: _resign,
    c.Award: _award,
}
