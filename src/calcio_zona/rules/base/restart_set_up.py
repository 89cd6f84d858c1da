"""Setting up a restart: its taker and its free moves. The free kick and the penalty are here too.

Each sentence belongs to one part of a `Procedure`, and is credited to the rule that gave that part.
"""

from collections.abc import Iterable
from typing import Final

from calcio_zona.model import lines
from calcio_zona.model.actions import Action, Move, Pass, Place, Shoot, Taker
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Refusal, Verdict
from calcio_zona.model.hooks import Decisive
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import (
    BEFORE_ROLL,
    FREE_MOVES,
    ROLL,
    TAKER,
    Restart,
    State,
    find,
    side_at,
)
from calcio_zona.rules.base import kick_off, pitch, restarts, turn
from calcio_zona.rules.base.restarts import RESERVED, has_set_up, procedure

FREE_KICK = Rule(
    "free-kick.procedure",
    "At a free kick the taker is named and goes to the ball. Each coach, his first, may then move each footballer once to any empty square, and an ordinary turn follows. Other restarts are set up in the same way, where their own rules are silent.",
    "In una punizione si sceglie chi batte, che va sulla palla. Poi ognuno, a partire da chi batte, può spostare una volta ogni calciatore su una casella vuota, e segue un turno normale. Le altre riprese si preparano allo stesso modo, se le loro regole non dicono altro.",
    basis=STAND_IN,
    about=("how a free kick is taken", "su come si batte una punizione"),
    question=BoxQuestion(("a free kick", "punizione")),
)
PENALTY = Rule(
    "penalty.procedure",
    "A penalty is taken like a free kick, from the fourth rank in front of the goal unless the referee names a square.",
    "Il rigore si batte come una punizione, dalla quarta riga davanti alla porta, se l'arbitro non indica una casella.",
    basis=STAND_IN,
    question=BoxQuestion(("a penalty", "rigore")),
)
PENALTY_DISTANCE: Final = 4

TAKER_FIRST = FREE_KICK.refusal(
    "{Side} must first name the taker, with `taker` and a square.",
    "{Side} deve prima scegliere chi batte, con `batte` e una casella.",
    stops_checking=True,
)
NO_RESTART = FREE_KICK.refusal(
    "No restart needs a taker now.", "Ora non c'è nulla da battere.", stops_checking=True
)
NO_NAMING = FREE_KICK.refusal(
    "There is no need to name a taker: the footballer on {square} takes it.",
    "Non serve dire chi batte: tocca a chi è in {square}.",
    stops_checking=True,
)
OTHER_SIDES_TAKER = FREE_KICK.refusal(
    "The taker must be one of {side}'s footballers.",
    "Deve battere un calciatore {side:di}.",
    stops_checking=True,
)
NAMED_ALREADY = FREE_KICK.refusal(
    "The taker has already been named.", "Chi batte è già stato scelto.", stops_checking=True
)
TAKES_IT = FREE_KICK.news(
    "{Side}'s {mark} goes from {source} to {target} to take the restart.",
    "{Side} manda {mark} da {source} a battere in {target}.",
)
TAKES_IT_HIMSELF = FREE_KICK.news(
    "{Side}'s {mark} takes the restart from {target}, where he stands.",
    "Per {side} batte {mark}, che è già in {target}.",
)

AFTER_THE_MARKING = FREE_KICK.refusal(
    "The taker cannot be named until {side} has finished its free moves.",
    "Chi batte si sceglie dopo gli spostamenti liberi {side:di}.",
)
BEFORE_THE_MOVES = FREE_KICK.refusal(
    "{Side} must name the taker before any free move.",
    "{Side} deve scegliere chi batte prima degli spostamenti liberi.",
)
TAKER_STAYS = FREE_KICK.refusal(
    "The taker stays on {square} until the roll.",
    "Chi batte resta in {square} fino al lancio dei dadi.",
    impossible=True,
)

NONE_NOW = FREE_KICK.refusal(
    "There are no free moves now; to run, enter `move`.",
    "Ora non ci sono spostamenti liberi; per muovere un calciatore, scrivi `muovi`.",
    stops_checking=True,
)
ALL_MADE = FREE_KICK.refusal(
    "{Side} has already made all {most} free moves.",
    "{Side} ha già fatto tutti e {most} gli spostamenti liberi.",
)
MOVED_FREELY = FREE_KICK.news(
    "{Side} moves {mark} freely from {source} to {target}.",
    "{Side} sposta liberamente {mark} da {source} a {target}.",
)

NOT_HIS_OWN = FREE_KICK.refusal(
    "The footballer on {square} is not {side}'s to move.",
    "{Side} non può spostare il calciatore in {square}: è un avversario.",
)
MOVED_ALREADY = FREE_KICK.refusal(
    "The footballer on {square} has had his free move.",
    "Il calciatore in {square} ha già fatto il suo spostamento libero.",
)

TOO_FAR = FREE_KICK.refusal(
    "Too far: a free move is at most {most:square}.",
    "Troppo lontano: uno spostamento libero è al massimo di {most:square}.",
)
TOO_EARLY = FREE_KICK.refusal(
    "{Side} must wait until {first} has made all its free moves.",
    "{Side} deve aspettare che {first} finisca gli spostamenti liberi.",
)
TOO_LATE = FREE_KICK.refusal(
    "{Side}'s free moves are over: {first} makes all its own first, then the other side.",
    "Gli spostamenti liberi {side:di} sono finiti: prima li fa tutti {first}, poi l'altra squadra.",
)
NO_MORE_MOVES = FREE_KICK.news(
    "{Side} makes no more free moves.", "{Side} non fa altri spostamenti liberi.", routine=True
)

TAKER_HAS_ONE = FREE_KICK.refusal(
    "{Side} has only {most:free-move}, because the taker counts as one.",
    "{Side} ha solo {most:free-move}, perché conta anche chi batte.",
)


def where_the_ball_is(state: State, side: Side, near: Square | None) -> Square:
    return near or restarts.nearest_in_field(state.pitch, state.ball)


def before_their_goal(state: State, side: Side, near: Square | None) -> Square:
    file = state.pitch.keeper_square(HOME).file
    return near or state.pitch.seen_from(side.other, file, PENALTY_DISTANCE)


FREE_KICK.restart(Restart.FREE_KICK, spot=where_the_ball_is)
PENALTY.restart(Restart.PENALTY, spot=before_their_goal)


@FREE_KICK.when(restart=Restart.FREE_KICK).cites(Move, Pass, Shoot)
@PENALTY.when(restart=Restart.PENALTY).cites(Move, Pass, Shoot)
def how_it_is_taken(state: State, side: Side, action: Action) -> Iterable[object]:
    """We do not know how the real game limits this turn, so all that it allows is our guess."""
    its = procedure(state)
    return [Decisive(its.rule)] if its else []


def said(state: Position, part: str, refusal: Refusal) -> Refusal:
    """Credit a refusal to the rule behind a part of this restart."""
    return refusal.under(rule_of(state, part))


def rule_of(state: Position, part: str) -> str:
    """Return the rule behind a part of this restart. In open play, the surest rule for it."""
    game = state.game
    its = procedure(state)
    if its is not None:
        return its.rules.get(part, FREE_KICK.id)
    givers = (each.rules.get(part, FREE_KICK.id) for each in game.restarts.values())
    return min(givers, key=lambda rule: game.rules[rule].basis.doubt)


# The taker


def has_taker(state: Position) -> bool:
    """Whether the taker is named. A fouled footballer may stand on the ball before that."""
    return state.due is not TAKER and side_at(state.masks, state.ball) is not None


def may_name_taker(state: Position) -> bool:
    return state.due in (TAKER, FREE_MOVES) and state.asked is state.turn and not has_taker(state)


def one_of_that_side(state: State, side: Side, action: Taker) -> Verdict | None:
    if not has_set_up(state):
        if state.restart and not state.acted and state.carrier:
            return said(state, "taker", NO_NAMING)(square=state.ball)
        return said(state, "taker", NO_RESTART)()
    if side is not state.turn or side_at(state.masks, action.square) is side.other:
        return said(state, "taker", OTHER_SIDES_TAKER)(side=state.turn)
    if has_taker(state) or state.due not in (TAKER, FREE_MOVES):
        return said(state, "taker", NAMED_ALREADY)()
    return turn.owner_fault(state, side, action.square)


def not_while_they_mark(state: State, side: Side, action: Taker) -> Verdict | None:
    if may_name_taker(state):
        return None
    return said(state, "named_first", AFTER_THE_MARKING)(side=state.asked)


def name_taker(draft: Draft, side: Side, action: Taker) -> None:
    man = find(draft.teams[side], action.square)
    named_first = draft.due is TAKER
    is_there = man.square is draft.ball
    if not is_there:
        ball = draft.ball
        restarts.make_room(draft, ball)
        draft.shift(side, man, ball)
        draft.ball = ball  # it went aside with whoever stood on it
    news = (TAKES_IT_HIMSELF if is_there else TAKES_IT).under(rule_of(draft, "taker"))
    when = rule_of(draft, "named_first")
    draft.tell(news, when, side=side, mark=man.mark, source=man.square, target=draft.ball)
    if draft.this_turn.marked:
        turn.resume(draft)
        return
    if named_first:
        draft.due, draft.asked = FREE_MOVES, _first_to_move(draft)
    _go_on(draft)


# The free moves


def _first_to_move(state: Position) -> Side:
    its = procedure(state)
    return state.turn if its is None or its.takers_move_first else state.turn.other


def moves_left(state: Position, side: Side) -> int:
    team = state.teams[side]
    its = procedure(state)
    most = its.moves_of(side is state.turn) if its else None
    return (len(team) if most is None else most) - sum(man.placed for man in team)


def no_free_moves(state: State) -> Verdict | None:
    in_time = has_set_up(state) and state.due in (TAKER, FREE_MOVES, BEFORE_ROLL, ROLL)
    return None if in_time else said(state, "free_moves", NONE_NOW)()


def in_turn_and_within_his_number(state: State, side: Side, action: Place) -> Verdict | None:
    its = procedure(state)
    first = _first_to_move(state)
    if its is None:
        return None
    if (most := its.free_moves) is not None and moves_left(state, side) <= 0:
        if sum(man.placed for man in state.teams[side]) < most:
            refusal = said(state, "taker_counts", TAKER_HAS_ONE)
            return refusal(rule_of(state, "free_moves"), side=side, most=most - 1)
        return said(state, "free_moves", ALL_MADE)(side=side, most=most, restart=its.restart)
    if state.due is TAKER and not state.this_turn.marked:
        return said(state, "named_first", BEFORE_THE_MOVES)(side=state.turn)
    if state.due is FREE_MOVES and state.asked is side:
        return None
    early = side is not first and not state.this_turn.marked
    return said(state, "takers_move_first", TOO_EARLY if early else TOO_LATE)(
        side=side, first=first
    )


def someone_to_somewhere(state: State, side: Side, action: Place) -> Verdict | None:
    owner = side_at(state.masks, action.source)
    source = action.source
    target = action.target
    if kick_off.is_lining_up(state):
        return None
    if owner is None:
        return turn.NOBODY(square=source)
    if source is state.ball:
        return said(state, "named_first", TAKER_STAYS)(square=source)
    fault = pitch.standing_fault(state, owner, find(state.teams[owner], source), target)
    return RESERVED(square=target) if fault is None and target is state.ball else fault


def his_own_and_once(state: State, side: Side, action: Place) -> Verdict | None:
    if procedure(state) is None:
        return None
    if side_at(state.masks, action.source) is not side:
        return said(state, "reach", NOT_HIS_OWN)(side=side, square=action.source)
    placed = find(state.teams[side], action.source).placed
    return said(state, "reach", MOVED_ALREADY)(square=action.source) if placed else None


def within_reach(state: State, side: Side, action: Place) -> Verdict | None:
    its = procedure(state)
    if its is None or its.reach is None or lines.steps(action.source, action.target) <= its.reach:
        return None
    return said(state, "reach", TOO_FAR)(most=its.reach)


def place(draft: Draft, side: Side, action: Place) -> None:
    side = side_at(draft.masks, action.source) or side
    man = find(draft.teams[side], action.source)
    draft.change(side, man, man._replace(square=action.target, placed=True))
    if draft.events is not None:
        uses = [rule_of(draft, "reach"), rule_of(draft, "takers_move_first")]
        if side is draft.turn and moves_left(draft, side) == 0:
            uses.append(rule_of(draft, "taker_counts"))
        news = MOVED_FREELY.under(rule_of(draft, "free_moves"))
        draft.tell(news, *uses, side=side, mark=man.mark, source=man.square, target=action.target)
    if draft.due is FREE_MOVES:  # the referee may have let a late one stand
        _go_on(draft)


def _go_on(draft: Draft) -> None:
    """End a coach's free moves once he has none left and no taker to name."""
    if moves_left(draft, draft.asked) <= 0 and not may_name_taker(draft):
        finish_moves(draft)


def decline(draft: Draft, side: Side) -> None:
    draft.tell(NO_MORE_MOVES.under(rule_of(draft, "takers_move_first")), side=side)
    finish_moves(draft)


def finish_moves(draft: Draft) -> None:
    """End one side's free moves. The other side's follow, and then the taker or the roll."""
    if draft.asked is _first_to_move(draft):
        draft.asked = draft.asked.other
        if (its := procedure(draft)) is not None and its.free_moves == 0:
            _go_on(draft)
        return
    draft.this_turn = draft.this_turn._replace(marked=True)
    draft.due = BEFORE_ROLL if has_taker(draft) else TAKER
    draft.asked = draft.turn
