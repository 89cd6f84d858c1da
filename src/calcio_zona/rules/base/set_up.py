"""Setting up a throw-in, a corner or a referee's kick: its taker, and the free moves."""

from calcio_zona.model.actions import Place, Taker
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.restarts import RestartKind
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    FREE_MOVES,
    ROLL,
    TAKER,
    State,
    find,
    side_at,
)
from calcio_zona.rules.base import kick_off, pitch, turn
from calcio_zona.rules.base.restarts import RESERVED, has_set_up, kind_of

TAKER_RULE = Rule(
    "restart.taker",
    "Any footballer of the side may take its throw-in or corner. He is put on the square of the restart, with the ball.",
    "Qualsiasi calciatore della squadra può battere la rimessa laterale o il calcio d'angolo: lo si mette, con la palla, sulla casella della battuta.",
    basis=PRINTED,
)
TAKER_FIRST = TAKER_RULE.refusal(
    "{Side} must first name the taker, with `taker` and a square.",
    "{Side} deve prima scegliere chi batte, con `batte` e una casella.",
    final=True,
)
NO_RESTART = TAKER_RULE.refusal(
    "No restart needs a taker now.", "Ora non c'è nulla da battere.", final=True
)
OTHER_SIDES_TAKER = TAKER_RULE.refusal(
    "The taker must be one of {side}'s footballers.",
    "Deve battere un calciatore {side:di}.",
    final=True,
)
NAMED_ALREADY = TAKER_RULE.refusal(
    "The taker has already been named.", "Chi batte è già stato scelto.", final=True
)
TAKES_IT = TAKER_RULE.news(
    "{Side}'s {mark} goes from {source} to {target} to take the restart.",
    "{Side} manda {mark} da {source} a battere in {target}.",
)

TAKER_WHEN = Rule(
    "restart.taker-when",
    "The taker of a corner is named before the free moves. The taker of a throw-in is named before, between or right after his side's free moves, or after the other side's. A taker stays on his square until the roll.",
    "Chi batte il calcio d'angolo si sceglie prima degli spostamenti liberi. Chi batte la rimessa laterale si sceglie prima, durante o subito dopo gli spostamenti liberi della sua squadra, oppure dopo quelli avversari. Chi batte resta fermo fino al lancio dei dadi.",
    basis=READING,
)
AFTER_THE_MARKING = TAKER_WHEN.refusal(
    "The taker cannot be named until {side} has finished its free moves.",
    "Chi batte si sceglie dopo gli spostamenti liberi {side:di}.",
)
BEFORE_THE_MOVES = TAKER_WHEN.refusal(
    "{Side} must name the taker before any free move.",
    "{Side} deve scegliere chi batte prima degli spostamenti liberi.",
)
TAKER_STAYS = TAKER_WHEN.refusal(
    "The taker stays on {square} until the roll.",
    "Chi batte resta in {square} fino al lancio dei dadi.",
    firm=True,
)

FREE_MOVES_RULE = Rule(
    "restart.free-moves",
    "Each coach has up to two free moves at a throw-in, and four at a corner.",
    "Ogni squadra ha fino a due spostamenti liberi prima di una rimessa laterale, e fino a quattro prima di un calcio d'angolo.",
    basis=PRINTED,
)
NONE_NOW = FREE_MOVES_RULE.refusal(
    "There are no free moves now; to run, enter `move`.",
    "Ora non ci sono spostamenti liberi; per muovere un calciatore, scrivi `muovi`.",
    final=True,
)
ALL_MADE = FREE_MOVES_RULE.refusal(
    "{Side} has already made all {most} free moves.",
    "{Side} ha già fatto tutti e {most} gli spostamenti liberi.",
)
MOVED_FREELY = FREE_MOVES_RULE.news(
    "{Side} moves {mark} freely from {source} to {target}.",
    "{Side} sposta liberamente {mark} da {source} in {target}.",
)

FREE_REACH = Rule(
    "restart.free-reach",
    "A free move at a throw-in or a corner puts one of the coach's own footballers on any empty square where he may stand. Each footballer may have one, and it uses neither points nor his limit of squares. There is no distance to keep from the taker.",
    "Prima di una rimessa laterale o di un calcio d'angolo, uno spostamento libero porta un proprio calciatore su qualunque casella vuota in cui può stare. Ogni calciatore può farne uno solo, che non costa punti e non conta nel suo limite di caselle. Non c'è una distanza da rispettare da chi batte.",
    basis=READING,
)
NOT_HIS_OWN = FREE_REACH.refusal(
    "The footballer on {square} is not {side}'s to move.",
    "{Side} non può spostare il calciatore in {square}: è un avversario.",
)
MOVED_ALREADY = FREE_REACH.refusal(
    "The footballer on {square} has had his free move.",
    "Il calciatore in {square} ha già fatto il suo spostamento libero.",
)

ORDER = Rule(
    "restart.order",
    "At a throw-in or a corner, the side that takes it makes all its free moves first, and then the other side makes its own.",
    "In una rimessa laterale o in un calcio d'angolo, prima fa tutti i suoi spostamenti liberi la squadra che batte, poi l'altra.",
    basis=PRINTED,
)
TOO_EARLY = ORDER.refusal(
    "{Side} must wait until {first} has made all its free moves.",
    "{Side} deve aspettare che {first} finisca gli spostamenti liberi.",
)
TOO_LATE = ORDER.refusal(
    "{Side}'s free moves are over: {first} makes all its own first, then the other side.",
    "Gli spostamenti liberi {side:di} sono finiti: prima li fa tutti {first}, poi l'altra squadra.",
)
NO_MORE_MOVES = ORDER.news(
    "{Side} makes no more free moves.", "{Side} non fa altri spostamenti liberi.", routine=True
)

TAKER_EXTRA = Rule(
    "restart.taker-extra",
    "{taker} The side that defends a throw-in or a corner always has its full number of free moves.",
    "{taker} La squadra che difende su una rimessa laterale o un calcio d'angolo ha sempre tutti i suoi spostamenti liberi.",
    basis=READING,
)
TAKER_COUNTS = TAKER_EXTRA.setting(
    "readings.taker",
    "extra",
    "Whether the taker uses a free move",
    "Se chi batte conta tra gli spostamenti liberi",
    choices={
        "extra": Choice(
            "in-più",
            "The taker of a throw-in or a corner does not use up one of his side's free moves.",
            "Chi batte una rimessa laterale o un calcio d'angolo non conta tra gli spostamenti liberi della sua squadra.",
        ),
        "counted": Choice(
            "conta",
            "The taker of a throw-in or a corner uses up one of his side's free moves.",
            "Chi batte una rimessa laterale o un calcio d'angolo conta come uno degli spostamenti liberi della sua squadra.",
        ),
    },
)
TAKER_HAS_ONE = TAKER_EXTRA.refusal(
    "{Side} has only {most:free-move}, because the taker counts as one.",
    "{Side} ha solo {most:free-move}, perché conta anche chi batte.",
)


# The taker


def has_taker(state: Position) -> bool:
    return side_at(state.masks, state.ball) is not None


def may_name_taker(state: Position) -> bool:
    return state.due in (TAKER, FREE_MOVES) and state.asked is state.turn and not has_taker(state)


@TAKER_RULE.forbids(Taker, stage=Stage.MOMENT)
def one_of_that_side(state: State, side: Side, action: Taker) -> Verdict | None:
    if not has_set_up(state):
        return NO_RESTART()
    if side is not state.turn or side_at(state.masks, action.square) is OTHER[side]:
        return OTHER_SIDES_TAKER(side=state.turn)
    if has_taker(state) or state.due not in (TAKER, FREE_MOVES):
        return NAMED_ALREADY()
    return turn.owner_fault(state, side, action.square)


@TAKER_WHEN.forbids(Taker, stage=Stage.MOMENT)
def not_while_they_mark(state: State, side: Side, action: Taker) -> Verdict | None:
    return None if may_name_taker(state) else AFTER_THE_MARKING(side=state.asked)


@TAKER_RULE.carries_out(Taker)
def name_taker(draft: Draft, side: Side, action: Taker) -> None:
    man = find(draft.teams[side], action.square)
    draft.shift(side, man, draft.ball)
    draft.tell(TAKES_IT, TAKER_WHEN, side=side, mark=man.mark, source=man.square, target=draft.ball)
    if draft.this_turn.marked:
        turn.resume(draft)
    else:
        draft.due = FREE_MOVES
        _go_on(draft)


# The free moves


def free_moves(game: Game, kind: RestartKind, taking: bool) -> int | None:
    """How many a side has. None, at the referee's kicks, is one for everyone."""
    most = None if FREE_MOVES_RULE.id in game.outside else kind.free_moves
    return most - 1 if most and taking and TAKER_COUNTS.of(game) == "counted" else most


def moves_left(state: Position, side: Side) -> int:
    team, kind = state.teams[side], kind_of(state)
    most = kind and free_moves(state.game, kind, side is state.turn)
    return (len(team) if most is None else most) - sum(man.placed for man in team)


def no_free_moves(state: State) -> Verdict | None:
    in_time = has_set_up(state) and state.due in (TAKER, FREE_MOVES, BEFORE_ROLL, ROLL)
    return None if in_time else NONE_NOW()


@FREE_REACH.forbids(Place, stage=Stage.MEANING)
def someone_to_somewhere(state: State, side: Side, action: Place) -> Verdict | None:
    owner, source, target = side_at(state.masks, action.source), action.source, action.target
    if kick_off.is_lining_up(state):
        return None
    if owner is None:
        return turn.NOBODY(square=source)
    if source is state.ball:
        return TAKER_STAYS(square=source)
    if (
        fault := pitch.standing_fault(state, owner, find(state.teams[owner], source), target)
    ) is not None:
        return fault
    return RESERVED(square=target) if target is state.ball else None


@ORDER.forbids(Place, stage=Stage.MOMENT)
def in_turn_and_within_his_number(state: State, side: Side, action: Place) -> Verdict | None:
    kind = kind_of(state)
    if kind is None:
        return None
    if kind.free_moves is not None and moves_left(state, side) <= 0:
        if sum(man.placed for man in state.teams[side]) < kind.free_moves:
            return TAKER_HAS_ONE(FREE_MOVES_RULE, side=side, most=kind.free_moves - 1)
        return ALL_MADE(side=side, most=kind.free_moves, restart=kind.restart)
    if state.due is TAKER and not state.this_turn.marked:
        return BEFORE_THE_MOVES(side=state.turn)
    if state.due is FREE_MOVES and state.asked is side:
        return None
    early = side is not state.turn and not state.this_turn.marked
    return (TOO_EARLY if early else TOO_LATE)(side=side, first=state.turn)


@FREE_REACH.forbids(Place)
def his_own_and_once(state: State, side: Side, action: Place) -> Verdict | None:
    if kick_off.is_lining_up(state):
        return None
    if side_at(state.masks, action.source) is not side:
        return NOT_HIS_OWN(side=side, square=action.source)
    placed = find(state.teams[side], action.source).placed
    return MOVED_ALREADY(square=action.source) if placed else None


def place(draft: Draft, side: Side, action: Place) -> None:
    side = side_at(draft.masks, action.source) or side
    man = find(draft.teams[side], action.source)
    draft.change(side, man, man._replace(square=action.target, placed=True))
    last = (TAKER_EXTRA,) if side is draft.turn and moves_left(draft, side) == 0 else ()
    draft.tell(
        MOVED_FREELY,
        FREE_REACH,
        ORDER,
        *last,
        side=side,
        mark=man.mark,
        source=man.square,
        target=action.target,
    )
    if draft.due is FREE_MOVES:  # the referee may have let a late one stand
        _go_on(draft)


def _go_on(draft: Draft) -> None:
    """A coach with no free move left, and no taker to name, has nothing more to say."""
    if moves_left(draft, draft.asked) <= 0 and not may_name_taker(draft):
        finish_moves(draft)


def finish_moves(draft: Draft) -> None:
    """The side taking the restart, then the other."""
    if draft.asked is draft.turn:
        draft.asked = OTHER[draft.turn]
        return
    draft.this_turn = draft.this_turn._replace(marked=True)
    draft.due, draft.asked = BEFORE_ROLL if has_taker(draft) else TAKER, draft.turn
