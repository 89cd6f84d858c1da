"""Running: along files and ranks, round other footballers, within a limit."""

from typing import NamedTuple

from calcio_zona.model import lines
from calcio_zona.model.actions import Move
from calcio_zona.model.basis import PRINTED, PUBLISHED, STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square, offset
from calcio_zona.model.state import State, find, side_at
from calcio_zona.rules.base import passing, pitch, turn

PATH = Rule(
    "move.path",
    "Footballers run along or across the pitch, never diagonally.",
    "I calciatori si muovono in orizzontale e in verticale, mai in diagonale.",
    basis=PUBLISHED,
)
RAN = PATH.news(
    "{Side}'s {mark} runs from {source} to {target}: {cost:point}.",
    "{Side} muove {mark} da {source} in {target}: {cost:point}.",
)
CARRIED = PATH.news(
    "{Side}'s {mark} carries the ball from {source} to {target}: {cost:point}.",
    "{Side} porta palla con {mark} da {source} in {target}: {cost:point}.",
)
COLLECTED = PATH.news(
    "{Side}'s {mark} runs from {source} to {target} and takes the ball: {cost:point}.",
    "{Side} muove {mark} da {source} in {target} e prende palla: {cost:point}.",
)

WAY = Rule("move.way", "{straight} {repeat}", basis=STAND_IN)
STRAIGHT = WAY.setting(
    "move.straight",
    False,
    "Whether a run is one straight line",
    "Se una corsa è una sola linea retta",
    choices={
        False: Choice(
            "no",
            "A run takes the shortest way round other footballers, and pays for its length.",
            "Una corsa segue la via più breve attorno agli altri calciatori, e ne paga la lunghezza.",
        ),
        True: Choice(
            "sì",
            "A run is one straight line, with nobody in the way.",
            "Una corsa è una sola linea retta, senza nessuno in mezzo.",
        ),
    },
)
REPEAT = WAY.setting(
    "move.repeat",
    True,
    "Whether a footballer may run more than once in a turn",
    "Se un calciatore può correre più volte in un turno",
    choices={
        True: Choice(
            "sì",
            "A footballer may run several times in a turn.",
            "Un calciatore può correre più volte in un turno.",
        ),
        False: Choice(
            "no",
            "A footballer runs once in a turn, unless a card gives him further squares.",
            "Un calciatore corre una sola volta per turno, salvo le caselle in più date da una carta.",
        ),
    },
)
NO_WAY = WAY.refusal(
    "Every way from {source} to {target} is blocked.",
    "Tra {source} e {target} non c'è un percorso libero.",
)
NOT_STRAIGHT = WAY.refusal(
    "{source} to {target} is not a clear, straight run.",
    "Da {source} a {target} non c'è una corsa dritta e libera.",
)
HAS_RUN = WAY.refusal(
    "The footballer on {square} has already run this turn.",
    "Il calciatore in {square} ha già corso in questo turno.",
)

LIMIT = Rule(
    "move.limit",
    "The first number of a footballer's mark is the most squares that he may run in a turn: four for a 4A2.",
    "Il primo numero della sigla dice quante caselle può percorrere al massimo un calciatore in un turno: quattro per un 4A2.",
    basis=PRINTED,
)
TOO_FAR = LIMIT.refusal(
    "Too far: {source} to {target} is {length:square}, and this {mark} has {left} left.",
    "Troppo lontano: il percorso {source}-{target} è di {length:square}, e questo {mark} può farne {left}.",
)
NEVER_MOVES = LIMIT.refusal(
    "A {mark} does not move: the first number of his mark is 0.",
    "Un {mark} non si muove: il primo numero della sua sigla è 0.",
)
TOO_FAR_ROUND = LIMIT.refusal(
    "Too far: {source} to {target} is {length:square} going round others, and this {mark} has {left} left.",
    "Troppo lontano: aggirando gli altri, il percorso {source}-{target} è di {length:square}, e questo {mark} può farne {left}.",
)


class Run(NamedTuple):
    """A run, measured. With no way through, its length is that of the direct one."""

    side: Side
    man: Footballer
    length: int
    detour: int
    has_way: bool

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (PATH, WAY) if self.detour else (PATH,)


def measure(state: Position, move: Move) -> Run:
    """The run of a footballer who is known to be there."""
    source, target, masks = move.source, move.target, state.masks
    side = side_at(masks, source) or state.turn
    man, direct = find(state.teams[side], source), lines.steps(source, target)
    length = state.game.pitch.way(side, man.mark.role, masks[0] | masks[1], source, target)
    return Run(side, man, length or direct, (length or direct) - direct, length is not None)


@turn.ORDER.forbids(Move, stage=Stage.WHO)
def his_footballer(state: State, side: Side, move: Move) -> Verdict | None:
    return turn.owner_fault(state, side, move.source)


@PATH.forbids(Move, stage=Stage.MEANING)
def somewhere_to_stand(state: State, side: Side, move: Move) -> Verdict | None:
    side = side_at(state.masks, move.source) or side
    return pitch.standing_fault(state, side, find(state.teams[side], move.source), move.target)


@WAY.forbids(Move)
def a_way_round(state: State, side: Side, move: Move) -> Verdict | None:
    return None if measure(state, move).has_way else NO_WAY(source=move.source, target=move.target)


@WAY.forbids(Move, only_if=STRAIGHT.of)
def in_one_line(state: State, side: Side, move: Move) -> Verdict | None:
    turns = all(offset(move.source, move.target)) or measure(state, move).detour
    return NOT_STRAIGHT(source=move.source, target=move.target) if turns else None


@WAY.forbids(Move, only_if=lambda game: not REPEAT.of(game))
def once_a_turn(state: State, side: Side, move: Move) -> Verdict | None:
    run = measure(state, move)
    return HAS_RUN(square=move.source) if run.man.moved and run.length > run.man.scatto else None


@LIMIT.forbids(Move)
def within_his_limit(state: State, side: Side, move: Move) -> Verdict | None:
    run = measure(state, move)
    man, left = run.man, run.man.squares_left
    if run.length <= left:
        return None
    if not man.mark.speed:
        return NEVER_MOVES(mark=man.mark)
    # That going round others costs squares is our rule, in this run or an earlier one.
    ours = (WAY,) if run.length - run.detour <= left + man.detour else ()
    refusal = TOO_FAR_ROUND if run.detour else TOO_FAR
    return refusal(
        PATH,
        *ours,
        source=move.source,
        target=move.target,
        length=run.length,
        mark=man.mark,
        left=left,
    )


@turn.POINTS.forbids(Move, stage=Stage.COST)
def paid_for(state: State, side: Side, move: Move) -> Verdict | None:
    run = measure(state, move)
    return turn.cost_fault(state, state.game.cost(state, move, run.length), *run.rules)


@PATH.carries_out(Move)
def make_run(draft: Draft, side: Side, move: Move) -> None:
    run = measure(draft, move)
    cost = draft.game.cost(draft, move, run.length)
    if draft.events is not None:
        _tell(draft, run, move.target, cost)
    _, mark, post, booked, counted, extra, challenged, placed, _, detour = run.man
    used = extra and min(run.length, extra)  # a card's squares go first
    counted = min(counted + run.length - used, mark.speed)  # the referee may have let more stand
    after = (
        move.target,
        mark,
        post,
        booked,
        counted,
        extra - used,
        challenged,
        placed,
        True,
        detour + run.detour,
    )
    draft.change(run.side, run.man, Footballer._make(after))
    turn.act(draft, cost)


def _tell(draft: Draft, run: Run, target: Square, cost: int) -> None:
    source = run.man.square
    news = CARRIED if draft.ball is source else COLLECTED if draft.ball is target else RAN
    uses = (
        LIMIT,
        *run.rules,
        *(turn.points_rules(draft) if cost else ()),
        *(() if news is RAN else (passing.POSSESSION,)),
    )
    draft.tell(
        news,
        *uses,
        side=run.side,
        mark=run.man.mark,
        source=source,
        target=target,
        length=run.length,
        cost=cost,
    )
