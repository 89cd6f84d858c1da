"""How long a match lasts, and its end."""

from typing import Final

from calcio_zona.model import slots
from calcio_zona.model.basis import CUSTOM, PUBLISHED, STAND_IN
from calcio_zona.model.changes import Changes, Finish
from calcio_zona.model.corrections import HalfTime
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Point
from calcio_zona.model.length import LENGTHS, Length
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.state import OVER, Result, State

LENGTH = Rule(
    "match.length",
    "The coaches agree on a match of 4, 6, 8 or 10 goals in all, so that a draw is possible, or of 45, 60 or 90 minutes. The side with more goals wins.",
    "Ci si accorda su una partita di 4, 6, 8 o 10 gol in tutto, quindi si può pareggiare, oppure di 45, 60 o 90 minuti. Vince chi segna di più.",
    basis=PUBLISHED,
)
IS_OVER = LENGTH.refusal(
    "The match is over, {score}. To change anything, undo its end first.",
    "La partita è finita {score}. Per cambiare qualcosa, prima annulla la fine.",
    stops_checking=True,
)
WON = LENGTH.news("Full time, {score}: {side} wins.", "Partita finita {score}: vince {side}.")
DRAWN = LENGTH.news("Full time, {score}: a draw.", "Partita finita {score}: pareggio.")

AGREED_LENGTH = Rule(
    "match.agreed-length",
    "The coaches may agree on another length, as their own choice: any goals in all, goals of one side, minutes, or turns of both sides together. Minutes or turns may be played in two halves. Our guess is that a restart counts as a turn. Of two limits, the first that is reached ends the match.",
    "Ci si può accordare su un'altra durata, come scelta del tavolo: gol in tutto, gol di una squadra, minuti, oppure turni delle due squadre insieme. Minuti o turni si possono dividere in due tempi. Per nostra ipotesi una ripresa conta come un turno. Fra due limiti, chiude la partita il primo che si raggiunge.",
    basis=CUSTOM,
    clause_of=WORKINGS,
)
LAST_TURN = AGREED_LENGTH.news(
    "That was the last of {turns:turn}.", "Era l'ultimo turno, su {turns}."
)

FOR_A_WIN = 3
FOR_A_DRAW = 1
TABLE_POINTS = Rule(
    "match.points",
    f"In a tournament a win is worth {FOR_A_WIN} points, a draw {FOR_A_DRAW}, and a loss none.",
    f"In un torneo la vittoria vale {FOR_A_WIN} punti, il pareggio {FOR_A_DRAW} e la sconfitta nessuno.",
    basis=PUBLISHED,
    clause_of=WORKINGS,
)

USUAL_LENGTH = Rule(
    "match.default-length",
    "If the coaches name no length, a match here lasts {length}.",
    "Se non si indica una durata, qui la partita dura {length}.",
    basis=STAND_IN,
    about=("the length of a match", "sulla durata della partita"),
    clause_of=WORKINGS,
)
DEFAULT_LENGTH = USUAL_LENGTH.setting(
    "match.length",
    "4 goals",
    'Such as "6 goals", "2 halves of 30 minutes" or "first to 3 or 45 turns"',
    'Per esempio "6 gol", "2 tempi di 30 minuti" oppure "primo a 3 o 45 turni"',
    tidy=lambda typed: str(Length.parse(typed)) if isinstance(typed, str) else typed,
    question=BoxQuestion(
        ("length of a match", "durata della partita"),
        (
            "How long is a match when the coaches name no length? For example: 6 goals; 45 minutes; 2 halves of 30 minutes; first to 3 or 45 turns.",
            "Quanto dura una partita, se non si decide altrimenti? Per esempio: 6 gol; 45 minuti; 2 tempi di 30 minuti; primo a 3 o 45 turni.",
        ),
    ),
)

STALL = Rule(
    "match.stall",
    "A timed match ends when the referee calls full time. Where bots play, a minute is {turns_per_minute:turn}, and {stall_turns:turn} without a goal end any match as it stands.",
    "Una partita a tempo finisce al fischio dell'arbitro. Quando giocano i bot, un minuto vale {turns_per_minute:turn}, e dopo {stall_turns:turn} senza gol qualsiasi partita finisce con il punteggio del momento.",
    basis=STAND_IN,
)
TURNS_PER_MINUTE = STALL.setting(
    "match.turns_per_minute",
    2,
    "Where bots play, the turns in a minute",
    "Quando giocano i bot, i turni in un minuto",
    ge=1,
    le=100,
    plausible=(),
)
STALL_TURNS = STALL.setting(
    "match.stall_turns",
    200,
    "Where bots play, the goalless turns that end a match",
    "Quando giocano i bot, i turni senza gol che chiudono la partita",
    ge=1,
    le=10_000,
    plausible=(),
)
_MANY_GOALS: Final = 10
_LONGEST: Final = LENGTHS[-1]  # what bots play, where a match has no limit
TIME_IS_UP = STALL.news("Time is up after {turns:turn}.", "Tempo scaduto dopo {turns:turn}.")
STALLED = STALL.news("{turns:turn} without a goal.", "{turns:turn} senza gol.")


@USUAL_LENGTH.quotes
def usual_length(game: Game) -> dict[str, object]:
    return {"length": Length.parse(DEFAULT_LENGTH.of(game))}


@LENGTH.provides(slots.LAST_GOAL)
def the_agreed_goals(state: State, score: tuple[int, int]) -> bool:
    return state.clock.length.ends_at(score)


def rule_of_length(state: Position) -> Rule:
    """Return the rule to cite for the match's length. Only a listed length is published."""
    own = state.clock.length not in LENGTHS and state.game.basis(LENGTH.id) is PUBLISHED
    return AGREED_LENGTH if own else LENGTH


def is_over(state: Position) -> Verdict:
    return IS_OVER.under(rule_of_length(state))(score=state.score)


@AGREED_LENGTH.starts_turn
def half_time(before: State, state: State) -> Changes:
    clock = state.clock
    if clock.second_half or not 0 < clock.length.half_turns < state.number:
        return None
    return HalfTime(clock.opener.other if clock.opener else state.turn)


@STALL.provides(slots.CLOCK)
def one_turn_too_many(state: State) -> Changes:
    clock = state.clock
    played = state.number - 1
    length = clock.length if any(clock.length) else _LONGEST
    if not clock.overtime and 0 < length.minutes * TURNS_PER_MINUTE(state) <= played:
        return TIME_IS_UP(turns=played), Finish("full-time")
    if played - clock.last_goal >= STALL_TURNS(state):
        return STALLED(turns=STALL_TURNS(state)), Finish("stalled")
    return None


def ends_at(state: State, score: tuple[int, int]) -> bool:
    return not state.clock.overtime and slots.LAST_GOAL.of(state)(state, score)


def can_reach(state: State, score: tuple[int, int]) -> bool:
    """Whether the match could still have been going on one goal before that score."""
    home, away = score
    earlier = [each for each in ((home - 1, away), (home, away - 1)) if min(each) >= 0]
    return not earlier or not all(ends_at(state, each) for each in earlier)


def keeps_to_its_length(state: State) -> bool:
    """Whether the scores that end the match are those that its length names."""
    length = state.clock.length
    ends = slots.LAST_GOAL.of(state)
    most = range((length.goals or length.first_to or _MANY_GOALS) + 1)
    scores = ((home, away) for home in most for away in most if home + away in most)
    return all(ends(state, score) == length.ends_at(score) for score in scores)


def as_it_stands(draft: Draft) -> State:
    """Return the state that an entry leads to, if no rule changes anything more."""
    state = draft.freeze()
    if draft.ending is None:
        return state
    result = Result(state.score, *draft.ending)
    this_turn = state.this_turn._replace(restart=None)
    return state._replace(
        due=OVER, points=None, duel=None, toss=None, deals=(), result=result, this_turn=this_turn
    )


def conclude(draft: Draft) -> State:
    """End the match, unless an `ends` hook begins another turn. Those hooks run once a match."""
    ending = draft.ending
    clock = draft.clock
    turns = draft.turns
    result = as_it_stands(draft).result
    if result is not None and result.resigned is None and not clock.overtime:
        draft.ending = None
        draft.clock = clock._replace(overtime=True)
        for hook in draft.game.in_force(draft.before).at(Point.ENDS):
            draft.obey(hook.rule, hook.function(draft.freeze(), result))
        if draft.turns == turns:
            draft.ending = draft.ending or ending
            draft.clock = draft.clock._replace(overtime=False)
    state = as_it_stands(draft)
    if state.result is not None:
        winner = state.result.winner
        news = (DRAWN if winner is None else WON).under(rule_of_length(state))
        draft.tell(news, side=winner, score=state.score)
    return state
