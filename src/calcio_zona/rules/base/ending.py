"""How long a match lasts, and its end."""

from calcio_zona.model.basis import PUBLISHED, STAND_IN
from calcio_zona.model.draft import Draft
from calcio_zona.model.game import Game
from calcio_zona.model.length import Length
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.state import OVER, Result

LENGTH = Rule(
    "match.length",
    "The coaches agree on a match of 4, 6, 8 or 10 goals in all, so that a draw is possible, or of 45, 60 or 90 minutes. The side with more goals wins.",
    "Ci si accorda su una partita di 4, 6, 8 o 10 gol in tutto, quindi si può pareggiare, oppure di 45, 60 o 90 minuti. Vince chi segna di più.",
    basis=PUBLISHED,
)
IS_OVER = LENGTH.refusal("The match is over, {score}.", "La partita è finita {score}.", final=True)
WON = LENGTH.news("Full time, {score}: {side} wins.", "Partita finita {score}: vince {side}.")
DRAWN = LENGTH.news("Full time, {score}: a draw.", "Partita finita {score}: pareggio.")

FOR_A_WIN, FOR_A_DRAW = 3, 1
TABLE_POINTS = Rule(
    "match.points",
    f"In a tournament a win is worth {FOR_A_WIN} points, a draw {FOR_A_DRAW}, and a loss none.",
    f"In un torneo la vittoria vale {FOR_A_WIN} punti, il pareggio {FOR_A_DRAW} e la sconfitta nessuno.",
    basis=PUBLISHED,
)

USUAL_LENGTH = Rule(
    "match.default-length",
    "If the coaches name no length, a match here lasts {length}.",
    "Se non si indica una durata, qui la partita dura {length}.",
    basis=STAND_IN,
)
DEFAULT_LENGTH = USUAL_LENGTH.setting(
    "match.length",
    "4 goals",
    'Such as "6 goals" or "45 minutes"',
    'Per esempio "6 gol" o "45 minuti"',
    tidy=lambda typed: str(Length.parse(typed)) if isinstance(typed, str) else typed,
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
TIME_IS_UP = STALL.news("Time is up after {turns:turn}.", "Tempo scaduto dopo {turns:turn}.")
STALLED = STALL.news("{turns:turn} without a goal.", "{turns:turn} senza gol.")


@USUAL_LENGTH.quotes
def usual_length(game: Game) -> dict[str, object]:
    return {"length": Length.parse(DEFAULT_LENGTH.of(game))}


def finish(draft: Draft, reason: str, resigned: Side | None = None) -> None:
    draft.result = result = Result(draft.score, reason, resigned)
    draft.due, draft.points, draft.duel, draft.toss, draft.deals = OVER, None, None, None, ()
    draft.this_turn = draft.this_turn._replace(restart=None)
    draft.tell(DRAWN if result.winner is None else WON, side=result.winner, score=draft.score)


def goals_reached(draft: Draft) -> bool:
    """The agreed goals are those of both sides together."""
    return 0 < draft.clock.length.goals <= sum(draft.score)


def check_clock(draft: Draft) -> None:
    """Where turns count as time, end the match rather than begin one too many."""
    clock, played = draft.clock, draft.number - 1
    if clock.length.minutes and clock.length.minutes * TURNS_PER_MINUTE(draft) <= played:
        draft.tell(TIME_IS_UP, turns=played)
        finish(draft, "full-time")
    elif played - clock.last_goal >= STALL_TURNS(draft):
        draft.tell(STALLED, turns=STALL_TURNS(draft))
        finish(draft, "stalled")
