"""What all restarts share: a new turn, a square, and perhaps a first pass. Each kind says the rest."""

from collections.abc import Iterator
from itertools import chain, starmap
from typing import Final

from calcio_zona.model import slots
from calcio_zona.model.actions import END, Action, Contrast, End, Move, Pass, Play, Shoot
from calcio_zona.model.basis import READING, STAND_IN
from calcio_zona.model.changes import Change, CountAsPlayed
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.errors import RuleError
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.restarts import Procedure
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import FREE_MOVES, SPEND, TAKER, Phase, Restart, State, find, side_at
from calcio_zona.rules.base import pitch, turn
from calcio_zona.sentences import ruleset_text

# For the scenes of `box`: away is about to challenge a carrier who is near the touchline.
BY_THE_TOUCHLINE: Final = {
    "home": "3D2@b8 4C2@d12",
    "away": "5T1@c8 4C2@h12 3D2@h18",
    "ball": "b8",
    "turn": "away",
    "points": 5,
}

NEW_TURN = Rule(
    "restart.new-turn",
    "A restart ends the interrupted turn, and is a new turn of the side that takes it: first the set-up, then any draw, substitution or card, then the roll. Footballers' limits start afresh. {restart_cards}",
    "Una ripresa chiude il turno interrotto, ed è un nuovo turno di chi la batte: prima ci si piazza, poi pescata, sostituzioni e carta, poi i dadi. I limiti dei calciatori ripartono da zero. {restart_cards}",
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
            "After a card has put the ball out, each coach may play a card again in the restart's turn.",
            "Se una carta ha messo la palla fuori, nel turno della ripresa ognuno può giocare di nuovo una carta.",
        ),
        "kept": Choice(
            "mantenuto",
            "A card that puts the ball out, and any other of the interrupted turn, still counts against the limit in the restart's turn.",
            "La carta che mette la palla fuori, e ogni altra del turno interrotto, conta ancora per il limite nel turno della ripresa.",
            supposing=(
                "counts the card that put the ball out in the restart's turn too",
                "la carta che ha messo fuori la palla conta anche nel turno della ripresa",
            ),
        ),
    },
    question=BoxQuestion(
        ("a card after palla fuori", "una carta dopo Palla fuori"),
        (
            "A coach wins a throw-in with palla fuori, and throws the ball in.",
            "Una squadra ottiene una rimessa laterale con Palla fuori, e la batte.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "contrast c8; away play palla-fuori; taker c8; roll 7; pass a9; away play scatto h12",
                    "The coach {may} play scatto in that turn.",
                    "La squadra {may} giocare Scatto in quel turno.",
                )
            ],
            position=BY_THE_TOUCHLINE,
        ),
    ),
)
SETTING_UP = NEW_TURN.refusal(
    "{Side} is still setting up for the restart.",
    "{Side} sta ancora preparando la ripresa del gioco.",
    stops_checking=True,
)

SQUARE_TAKEN = Rule(
    "restart.square-taken",
    "A footballer who stands on the square of a restart steps infield along his rank to the first free square. If that rank is full, he uses the next one towards halfway. Only the taker may then go to that square. {fouled}",
    "Chi occupa la casella di una ripresa si sposta verso l'interno, lungo la sua riga, fino alla prima casella libera. Se la riga è piena, usa la successiva verso metà campo. Sulla casella della battuta può poi andare solo chi batte. {fouled}",
    basis=STAND_IN,
    question=BoxQuestion(("a restart's square taken", "casella di ripresa occupata")),
)
FOULED = SQUARE_TAKEN.setting(
    "free_kick.fouled",
    "stays",
    "What a footballer does who stands where his side is given a free kick or a penalty",
    "Che cosa fa chi si trova dove la sua squadra ottiene una punizione o un rigore",
    choices={
        "stays": Choice(
            "resta",
            "At a free kick or a penalty, one of the side that takes it stays there, unless another taker is named.",
            "In una punizione o un rigore, chi è della squadra che batte resta lì, a meno che non batta un altro.",
        ),
        "steps-aside": Choice(
            "si-sposta",
            "That also holds for a footballer who has been fouled there.",
            "Vale anche per chi ha subito fallo in quella casella.",
        ),
    },
    plausible=(),
    question=BoxQuestion(
        ("the fouled footballer", "chi subisce fallo"),
        (
            "Does a fouled footballer stay on the square of his free kick?",
            "Chi subisce fallo resta sulla casella della punizione?",
        ),
    ),
)
RESERVED = SQUARE_TAKEN.refusal(
    "Only the taker may go to {square}.", "In {square} può andare solo chi batte.", impossible=True
)
STEPS_ASIDE = SQUARE_TAKEN.news(
    "{Side}'s {mark} steps aside to {target}.",
    "{Side} sposta {mark} in {target} per liberare la casella.",
)

NO_PASS = Rule(
    "restart.no-pass",
    "If a restart must start with a pass and its taker has no legal one, his side does not have to pass first.",
    "Se una ripresa deve cominciare con un passaggio e chi batte non ne ha nessuno valido, la squadra non è obbligata a passare.",
    basis=STAND_IN,
    question=BoxQuestion(("a restart with no pass", "ripresa senza passaggi")),
)
PASS_FIRST = NO_PASS.refusal(
    "A {restart} must start with a pass from {square}.",
    "{Restart}: si comincia con un passaggio da {square}.",
)  # said by the restart's own rule


def procedure(state: Position) -> Procedure | None:
    """How this turn's restart is taken, if it began with one other than a kick-off."""
    restart = state.this_turn.restart
    return None if restart is None else state.game.restarts.get(restart)


def has_set_up(state: Position) -> bool:
    its = procedure(state)
    return its is not None and its.taker != "keeper"


def spot(state: State, restart: Restart, side: Side, near: Square | None) -> Square | None:
    """Where that side would take it; None if it cannot be taken there."""
    its = state.game.restarts.get(restart)
    if its is None:
        return None
    square = its.spot(state, side, near)
    role = KEEPER if its.taker == "keeper" else ""
    return square if square and square in state.pitch.standing_room(side, role) else None


def begin(draft: Draft, restart: Restart, side: Side, square: Square) -> None:
    """The interrupted turn is over, and the restart is a new one."""
    turn.begin(draft, side, restart)
    if draft.ending is not None:
        return
    its = draft.game.restarts[restart]
    keeper = draft.teams[side][0]
    if its.taker == "keeper":
        stays = square is keeper.square
    else:
        fouled = restart in (Restart.FREE_KICK, Restart.PENALTY) and FOULED(draft) == "stays"
        stays = fouled and its.named_first and side_at(draft.masks, square) is side
    if not stays:
        make_room(draft, square)
    if its.taker == "keeper":
        draft.shift(side, keeper, square)
    elif its.named_first:
        draft.due = TAKER
    else:
        draft.due = FREE_MOVES
        draft.asked = side if its.takers_move_first else side.other
    draft.ball = square


@NEW_TURN.when(ruleset=CARD_LIMIT.equals("kept")).follows(Play)
def the_cards_still_count(before: State, side: Side, play: Play, after: State) -> Iterator[Change]:
    if after.duel is not None and after.duel.phase is Phase.OUT and after.number > before.number:
        yield from starmap(CountAsPlayed, (*before.this_turn.played, (side, play.card)))


def nearest_in_field(board: Pitch, square: Square) -> Square:
    """That square; or for one in a goal, the square in front of it."""
    ahead = Square.at(square.file, square.rank + board.forward(board.half_of(square)))
    return square if square in board.field else ahead


def make_room(draft: Draft, square: Square) -> None:
    owner = side_at(draft.masks, square)
    if owner is not None:
        state = draft.freeze()
        man = find(state.teams[owner], square)
        aside = slots.STEP_ASIDE.of(state)(state, square)
        if pitch.standing_fault(state, owner, man, aside) is not None:
            raise RuleError(ruleset_text.OUTSIDE_LINE_UP, rule=SQUARE_TAKEN.id, why=aside)
        draft.shift(owner, man, aside)
        draft.tell(STEPS_ASIDE, side=owner, mark=man.mark, target=aside)


@SQUARE_TAKEN.provides(slots.STEP_ASIDE)
def infield(state: State, square: Square) -> Square:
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


def starts_with_a_pass(rule: Rule, restart: Restart) -> None:
    """Let that rule demand it."""
    rule.restart(restart, pass_first=True)
    refusal = PASS_FIRST.under(rule)

    @rule.when(restart=restart).forbids(Move, Shoot, Contrast, End)
    def a_pass_first(state: State, side: Side, action: Action) -> Verdict | None:
        due = side is state.turn and not state.acted and state.due is SPEND
        return refusal(restart=restart, square=state.ball) if due else None


def can_pass(state: State) -> bool:
    # A square in line with the ball, and near it, nearly always settles it.
    pitch = state.pitch
    near = pitch.around(state.ball, 3) & pitch.field
    return any(
        state.game.accepts(state, state.turn, Pass(target)) for target in chain(near, pitch.squares)
    )


def must_pass(state: State) -> bool:
    """Whether a restart's pass must come next."""
    its = procedure(state)
    owed = its is not None and its.pass_first and not state.acted and state.due is SPEND
    return owed and not state.game.accepts(state, state.turn, END)


@NO_PASS.when(restart=Restart).allows(Move, Shoot, Contrast, End, despite=PASS_FIRST)
def a_duty_that_cannot_be_met(state: State, side: Side, action: Action) -> bool:
    return not can_pass(state)
