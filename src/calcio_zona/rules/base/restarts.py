"""What all restarts share: a new turn, a square, and perhaps a first pass. Each kind says the rest."""

from collections.abc import Iterable
from itertools import chain

from calcio_zona.model import lines
from calcio_zona.model.actions import Action, Contrast, End, Move, Pass, Shoot
from calcio_zona.model.basis import READING, STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.restarts import RestartKind, TakenBy
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import (
    FREE_MOVES,
    SPEND,
    TAKER,
    Restart,
    State,
    find,
    side_at,
)
from calcio_zona.rules.base import turn

NEW_TURN = Rule(
    "restart.new-turn",
    "A restart ends the interrupted turn, and is a new turn of the side that takes it: first the set-up, then any draw, substitution or card, then the roll. Footballers' limits start afresh. {restart_cards}",
    "Una ripresa chiude il turno interrotto, ed è un nuovo turno di chi la batte: prima i preparativi, poi pescata, sostituzioni e carta, poi i dadi. I limiti dei calciatori ripartono da zero. {restart_cards}",
    basis=READING,
)
CARD_LIMIT = NEW_TURN.setting(
    "readings.restart_cards",
    "renewed",
    "Whether a restart renews the limit of one card",
    "Se una ripresa rinnova il limite di una carta",
    choices={
        "renewed": Choice(
            "rinnovato",
            "After palla fuori, each coach may play a card again in the restart's turn.",
            "Dopo palla fuori, nel turno della ripresa ognuno può giocare di nuovo una carta.",
        ),
        "kept": Choice(
            "mantenuto",
            "Palla fuori, and any card of the interrupted turn, still counts against the limit in the restart's turn.",
            "Palla fuori, e ogni carta del turno interrotto, conta ancora per il limite nel turno della ripresa.",
        ),
    },
)
SETTING_UP = NEW_TURN.refusal(
    "{Side} is still setting up for the restart.",
    "{Side} sta ancora preparando la ripresa del gioco.",
    final=True,
)

SQUARE_TAKEN = Rule(
    "restart.square-taken",
    "A footballer who stands on the square of a throw-in or a corner steps infield along his rank to the first free square. If that rank is full, he uses the next one towards halfway. Only the taker may then go to the square of the restart.",
    "Chi occupa la casella della rimessa laterale o del calcio d'angolo si sposta verso l'interno, lungo la sua riga, fino alla prima casella libera. Se la riga è piena, usa la successiva verso metà campo. Sulla casella della battuta può poi andare solo chi batte.",
    basis=STAND_IN,
)
RESERVED = SQUARE_TAKEN.refusal(
    "Only the taker may go to {square}.", "In {square} può andare solo chi batte.", firm=True
)
STEPS_ASIDE = SQUARE_TAKEN.news(
    "{Side}'s {mark} steps aside to {target}.",
    "{Side} sposta {mark} in {target} per liberare la casella.",
)

NO_PASS = Rule(
    "restart.no-pass",
    "If the taker of a throw-in or a goal kick has no legal pass, his side does not have to pass first.",
    "Se chi batte una rimessa laterale o un rinvio non ha nessun passaggio valido, la squadra non è obbligata a cominciare con un passaggio.",
    basis=STAND_IN,
)


def kind_of(state: Position) -> RestartKind | None:
    """How this turn's restart is taken, if it began with one other than a kick-off."""
    restart = state.this_turn.restart
    return None if restart is None else state.game.restarts.get(restart)


def has_set_up(state: Position) -> bool:
    kind = kind_of(state)
    return kind is not None and kind.taken_by is not TakenBy.KEEPER


def begin(draft: Draft, restart: Restart, side: Side, square: Square) -> None:
    """The interrupted turn is over, and the restart is a new one."""
    turn.begin(draft, side, restart)
    if draft.result is not None:
        return
    taken_by = draft.game.restarts[restart].taken_by
    if taken_by is TakenBy.KEEPER:
        draft.shift(side, draft.teams[side][0], square)
    else:
        _make_room(draft, square)
        draft.due = TAKER if taken_by is TakenBy.NAMED_FIRST else FREE_MOVES
    draft.ball = square


def nearest_in_field(board: Pitch, square: Square) -> Square:
    """That square; or for one in a goal, the square in front of it."""
    ahead = Square.at(square.file, square.rank + board.forward(board.half_of(square)))
    return square if square in board.field else ahead


def _make_room(draft: Draft, square: Square) -> None:
    owner = side_at(draft.masks, square)
    if owner is not None:
        man, aside = find(draft.teams[owner], square), _aside(draft, square)
        draft.shift(owner, man, aside)
        draft.tell(STEPS_ASIDE, side=owner, mark=man.mark, target=aside)


def _aside(state: Position, square: Square) -> Square:
    """The first free square infield, rank by rank towards halfway."""
    board = state.game.pitch
    left = board.nearer_touchline(square) == 0
    files = range(square.file, board.files) if left else range(square.file, -1, -1)
    low = board.half_of(square) is HOME
    ranks = range(square.rank, board.ranks + 1) if low else range(square.rank, 0, -1)
    free = board.field - (state.masks[0] | state.masks[1])
    squares = (Square.at(file, rank) for rank in ranks for file in files)
    return next((each for each in squares if each in free), min(free))


# The first pass


def owes_a_pass(state: State) -> bool:
    kind = kind_of(state)
    if kind is None or not kind.pass_first or kind.pass_first in state.game.outside:
        return False
    return not state.acted and state.due is SPEND


def can_pass(state: State) -> bool:
    pitch, ball = state.game.pitch, state.ball
    # The nearest squares nearly always settle it.
    targets = chain(pitch.around(ball), pitch.around(ball, lines.FURTHEST))
    return any(state.game.accepts(state, state.turn, Pass(square)) for square in targets)


def must_pass(state: State) -> bool:
    """Whether a pass must come next. A duty that cannot be met is lifted."""
    return owes_a_pass(state) and can_pass(state)


@NO_PASS.cites(Move, Shoot, Contrast, End)
def let_off(state: State, side: Side, action: Action) -> Iterable[Rule]:
    return [NO_PASS] if owes_a_pass(state) and not can_pass(state) else []
