"""Running: along files and ranks, round other footballers, within a limit."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from calcio_zona.model import lines, slots
from calcio_zona.model.actions import Move
from calcio_zona.model.basis import PRINTED, PUBLISHED, STAND_IN
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.gaits import Gait
from calcio_zona.model.hooks import Hook
from calcio_zona.model.in_force import changed_by
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State, find, side_at
from calcio_zona.rules.base import passing, pitch, points, turn

PATH = Rule(
    "move.path",
    "{diagonal}",
    basis=PUBLISHED,
)
DIAGONAL = PATH.setting(
    "move.diagonal",
    False,
    "Whether footballers may run diagonally",
    "Se i calciatori possono muoversi in diagonale",
    choices={
        False: Choice(
            "no",
            "Footballers run along or across the pitch, never diagonally.",
            "I calciatori si muovono in orizzontale e in verticale, mai in diagonale.",
        ),
        True: Choice(
            "sì",
            "Footballers run along the pitch, across it or diagonally, and a diagonal step is one square.",
            "I calciatori si muovono in orizzontale, in verticale e in diagonale, e un passo in diagonale conta una casella.",
        ),
    },
    question=BoxQuestion(
        ("diagonal runs", "corse in diagonale"),
        (
            "May a footballer step diagonally, for the price of one square? (yes/no)",
            "Un calciatore può fare un passo in diagonale, al prezzo di una casella? (sì/no)",
        ),
    ),
)
RAN = PATH.news(
    "{Side}'s {mark} runs from {source} to {target}: {cost:point}.",
    "{Side} muove {mark} da {source} a {target}: {cost:point}.",
)
CARRIED = PATH.news(
    "{Side}'s {mark} carries the ball from {source} to {target}: {cost:point}.",
    "{Side} porta palla con {mark} da {source} a {target}: {cost:point}.",
)
COLLECTED = PATH.news(
    "{Side}'s {mark} runs from {source} to {target} and takes the ball: {cost:point}.",
    "{Side} muove {mark} da {source} a {target} e prende palla: {cost:point}.",
)

WAY = Rule(
    "move.way",
    "{straight} {repeat}",
    basis=STAND_IN,
    about=("the way that a run takes", "sul percorso della corsa"),
)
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
    question=BoxQuestion(
        ("straight runs", "corse in linea retta"),
        (
            "Must a footballer run in one straight line, with no turning? (yes/no)",
            "Un calciatore deve correre in linea retta, senza cambiare direzione? (sì/no)",
        ),
    ),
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
    question=BoxQuestion(
        ("running twice", "più corse per turno"),
        (
            "May the same footballer run more than once in a turn? (yes/no)",
            "Lo stesso calciatore può correre più di una volta in un turno? (sì/no)",
        ),
    ),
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
    "The uncircled number on a footballer's base, which comes first in his mark, is the most squares that he may run in a turn: four for a 4A2.",
    "Il numero non cerchiato sulla base, il primo della sigla, dice quante caselle può percorrere al massimo un calciatore in un turno: quattro per un 4A2.",
    basis=PRINTED,
)
TOO_FAR = LIMIT.refusal(
    "Too far: {source} to {target} is {length:square}, and this {mark} has {left} left.",
    "Troppo lontano: il percorso {source}-{target} è di {length:square}, e questo {mark} ne ha {left} a disposizione.",
)
NEVER_MOVES = LIMIT.refusal(
    "A {mark} does not move: the first number of his mark is 0.",
    "Un {mark} non si muove: il primo numero della sua sigla è 0.",
)
TOO_FAR_ROUND = LIMIT.refusal(
    "Too far: {source} to {target} is {length:square} going round others, and this {mark} has {left} left.",
    "Troppo lontano: aggirando gli altri, il percorso {source}-{target} è di {length:square}, e questo {mark} ne ha {left} a disposizione.",
)
HELD_BACK = LIMIT.refusal(
    "Too far: {source} to {target} is {length:square}, and under the rule {rule} this {mark} has {left} left.",
    "Troppo lontano: il percorso {source}-{target} è di {length:square}, e per la regola {rule} questo {mark} ne ha {left} a disposizione.",
)


PATH.provides(slots.DIAGONAL)(DIAGONAL.of)
WAY.provides(slots.THROUGH, "nobody")


class MeasuredRun(NamedTuple):
    """A run with its length. If every way is blocked, the length is that of the direct way."""

    side: Side
    man: Footballer
    gait: Gait
    length: int
    detour: int
    has_way: bool

    @property
    def price(self) -> int:
        return max(self.length - self.gait.free, 0)


def _hooks_for(state: State, man: Footballer) -> Sequence[Hook]:
    hooks = state.game.in_force(state).runs
    return [h for h in hooks if (by := h.when.footballer) is None or by.is_set(state, man)]


def gait_of(state: State, man: Footballer) -> Gait:
    gait = state.game.gait
    if man.turn_memory or man.memory or state.game.in_force(state).runs_of_anyone:
        for hook in _hooks_for(state, man):
            gait = hook.function(state, man, gait)
    return gait


def squares_left(man: Footballer, gait: Gait) -> int:
    """A footballer with a speed of 0 never moves."""
    return max(man.mark.speed + gait.limit - man.run, 0) + gait.extra if man.mark.speed else 0


def reaches(state: State, side: Side, man: Footballer, gait: Gait) -> Iterator[int]:
    """Yield the masks of squares that a footballer can reach in one step, in two, and so on."""
    room = state.game.pitch.standing_room(side, man.mark.role).real
    return gait.reaches(room, state.masks, side, man.square)


def measure(state: State, move: Move) -> MeasuredRun:
    """Measure a run. The caller must know that a footballer stands on its source."""
    source = move.source
    target = move.target
    side = side_at(state.masks, source) or state.turn
    man = find(state.teams[side], source)
    gait = gait_of(state, man)
    if gait.goes_round:
        direct = lines.steps(source, target)
        length = state.game.pitch.way(
            side, man.mark.role, state.masks[0] | state.masks[1], source, target
        )
    else:
        direct = gait.direct(source, target)
        reached = enumerate(reaches(state, side, man, gait), 1)
        length = next((n for n, squares in reached if squares & target.bit), None)
    run = side, man, gait, length or direct, (length or direct) - direct, length is not None
    return tuple.__new__(MeasuredRun, run)


def for_its_length(state: State, move: Move) -> int:
    return measure(state, move).price


def his_footballer(state: State, side: Side, move: Move) -> Verdict | None:
    return turn.owner_fault(state, side, move.source)


def somewhere_to_stand(state: State, side: Side, move: Move) -> Verdict | None:
    side = side_at(state.masks, move.source) or side
    return pitch.standing_fault(state, side, find(state.teams[side], move.source), move.target)


def some_way(state: State, side: Side, move: Move) -> Verdict | None:
    return None if measure(state, move).has_way else NO_WAY(source=move.source, target=move.target)


def rules_of_his_gait(state: State, move: Move) -> list[str]:
    man = state.at(move.source)
    return changed_by(_hooks_for(state, man), state.game.gait, state, man) if man else []


@WAY.when(ruleset=STRAIGHT.of).forbids(Move)
def in_one_line(state: State, side: Side, move: Move) -> Verdict | None:
    run = measure(state, move)
    line = lines.straight(move.source, move.target)
    turns = line is None or len(line) != run.length
    if line and run.gait.through == "nobody":  # a diagonal way round someone is just as short
        turns |= any(map(state.at, line[:-1]))
    return NOT_STRAIGHT(source=move.source, target=move.target) if turns else None


@WAY.when(ruleset=REPEAT.equals(False)).forbids(Move)
def once_a_turn(state: State, side: Side, move: Move) -> Verdict | None:
    man = state.at(move.source)
    if man is None or not man.moved:
        return None
    extra = gait_of(state, man).extra
    return None if extra and measure(state, move).length <= extra else HAS_RUN(square=man.square)


@LIMIT.forbids(Move, sieve="limit")
def within_his_limit(state: State, side: Side, move: Move) -> Verdict | None:
    run = measure(state, move)
    man = run.man
    left = squares_left(run.man, run.gait)
    if run.length <= left:
        return None
    if not man.mark.speed:
        return NEVER_MOVES(mark=man.mark)
    # Cite our rule on detours if he would be within his limit without this turn's detours.
    ours = (WAY,) if run.length - run.detour <= left + man.detour else ()
    refusal = TOO_FAR_ROUND if run.detour else TOO_FAR
    uses = PATH, *ours, *rules_of_his_gait(state, move)
    facts = {"length": run.length, "mark": man.mark, "left": left}
    if rule := _shortened_by(state, man):
        refusal = HELD_BACK
        facts = facts | {"rule": rule}
    return refusal(*uses, source=move.source, target=move.target, **facts)


def _shortened_by(state: State, man: Footballer) -> str | None:
    """Return the id of the last rule that lowers a footballer's limit, if one does."""
    gait = state.game.gait
    found = None
    for hook in _hooks_for(state, man):
        gait, before = hook.function(state, man, gait), gait
        if gait.limit < before.limit:
            found = hook.rule
    return found


@PATH.cites(Move, when_refused_by=[points.POINTS])
def what_its_length_rests_on(state: State, side: Side, move: Move) -> Iterable[object]:
    yield PATH
    if measure(state, move).detour:
        yield WAY
    yield from rules_of_his_gait(state, move)


def make_run(draft: Draft, side: Side, move: Move) -> None:
    state = draft.before
    side, man, gait, length, detour, _ = run = measure(state, move)
    cost = state.game.cost(state, move, run.price if gait.free else length)
    if draft.events is not None:
        _tell(draft, run, move.target, cost)
    # Spelled out, since `_replace` is slow for the commonest action.
    _, mark, post, booked, memory, counted, notes, challenged, placed, _, before = man
    counted += length - gait.extra if length > gait.extra else 0
    lasting = move.target, mark, post, booked, memory
    this_turn = counted, notes, challenged, placed, True, before + detour
    draft.change(side, man, tuple.__new__(Footballer, lasting + this_turn))
    draft.runner = man
    turn.act(draft, cost)


def _tell(draft: Draft, run: MeasuredRun, target: Square, cost: int) -> None:
    source = run.man.square
    uses: list[object] = [LIMIT]
    if run.detour:
        uses.append(WAY)
    if cost:
        uses += points.rules(draft.before)
    news = RAN
    if draft.ball in (source, target):
        news = CARRIED if draft.ball is source else COLLECTED
        uses.append(passing.POSSESSION)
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
