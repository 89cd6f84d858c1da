"""Having the ball, and passing it."""

from calcio_zona.model import lines
from calcio_zona.model.actions import Cross, Pass
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import News, Verdict
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State, find, side_at
from calcio_zona.rules.base import flight, pitch, turn

POSSESSION = Rule(
    "ball.possession",
    "The footballer on the ball's square has the ball and carries it as he runs. Only he may pass or shoot. A loose ball blocks nobody, and is taken by ending a run on it.",
    "Il calciatore che sta sulla casella della palla ne ha il possesso e la porta con sé. Solo lui può passare o tirare. Una palla vagante non ostacola nessuno, e la prende chi si ferma sulla sua casella.",
    basis=STAND_IN,
)
LOOSE = POSSESSION.refusal(
    "The ball is loose on {square}: someone must first run on to it.",
    "La palla è vagante in {square}: prima qualcuno deve raggiungerla.",
)
THEIRS = POSSESSION.refusal(
    "{Side} has the ball, on {square}.", "La palla ce l'ha {side}, in {square}."
)

TARGET = Rule("pass.target", "{into_space}", basis=STAND_IN)
INTO_SPACE = TARGET.setting(
    "ball.into_space",
    True,
    "Whether a pass may end on an empty square",
    "Se un passaggio può finire su una casella vuota",
    choices={
        True: Choice(
            "sì",
            "A pass ends on a team-mate or an empty square of the pitch, never on an opponent or an empty goal square.",
            "Un passaggio finisce su un compagno o su una casella vuota del campo, mai su un avversario o su una casella di porta vuota.",
        ),
        False: Choice(
            "no",
            "In open play a pass ends on a team-mate, never on an opponent or an empty square.",
            "A gioco in corso un passaggio finisce su un compagno, mai su un avversario o su una casella vuota.",
        ),
    },
)
NOWHERE = TARGET.refusal(
    "The ball is already on {square}.", "La palla è già in {square}.", final=True
)
TO_OPPONENT = TARGET.refusal(
    "A pass cannot end on the opponent on {square}.",
    "Un passaggio non può finire sull'avversario in {square}.",
)
INTO_GOAL = TARGET.refusal(
    "A pass cannot end on the empty goal square {square}; to score, `shoot`.",
    "Non si può passare sulla casella di porta vuota {square}; per segnare, scrivi `tira`.",
)
TO_NOBODY = TARGET.refusal(
    "A pass needs a team-mate, and there is none on {square}.",
    "Per un passaggio serve un compagno, e in {square} non c'è.",
)

PASSED = flight.LINE.news(
    "{Side} passes from {source} to {mark} on {target}: {cost:point}.",
    "{Side} passa la palla da {source} al {mark} in {target}: {cost:point}.",
)
PASSED_LOOSE = flight.LINE.news(
    "{Side} passes from {source} into space on {target}: {cost:point}.",
    "{Side} passa da {source} sulla casella vuota {target}: {cost:point}.",
)


def possession_fault(state: Position, side: Side) -> Verdict | None:
    """Only the carrier passes or shoots."""
    holder = side_at(state.masks, state.ball)
    if holder is side:
        return None
    return (LOOSE if holder is None else THEIRS)(side=holder, square=state.ball)


@pitch.SIZE.forbids(Pass, stage=Stage.MEANING)
def to_somewhere(state: State, side: Side, action: Pass) -> Verdict | None:
    if action.target is state.ball:
        return NOWHERE(square=state.ball)
    return pitch.off_pitch(state, action.target)


@POSSESSION.forbids(Pass, Cross)
def by_the_carrier(state: State, side: Side, action: Pass | Cross) -> Verdict | None:
    return possession_fault(state, side)


@flight.LINE.forbids(Pass)
def in_a_line(state: State, side: Side, action: Pass) -> Verdict | None:
    straight = lines.straight(state.ball, action.target) is not None
    return None if straight else flight.NO_LINE(source=state.ball, target=action.target)


@TARGET.forbids(Pass, Cross)
def to_a_mate_or_space(state: State, side: Side, action: Pass | Cross) -> Verdict | None:
    there = side_at(state.masks, action.target)
    if there is None:
        return None if action.target in state.game.pitch.field else INTO_GOAL(square=action.target)
    return None if there is side else TO_OPPONENT(square=action.target)


@TARGET.forbids(Pass, only_if=lambda game: not INTO_SPACE.of(game))
def to_a_mate(state: State, side: Side, action: Pass) -> Verdict | None:
    open_play = state.restart is None or state.acted
    empty = side_at(state.masks, action.target) is None
    return TO_NOBODY(square=action.target) if open_play and empty else None


def passed_by(state: Position, target: Square) -> list[Square]:
    """The footballers that a pass would go past."""
    return flight.in_the_way(state, lines.straight(state.ball, target) or ())


@flight.BLOCKED.forbids(Pass)
def past_nobody(state: State, side: Side, action: Pass) -> Verdict | None:
    return flight.blocked(state, flight.blocker(state, passed_by(state, action.target)))


@turn.POINTS.forbids(Pass, stage=Stage.COST)
def paid_for(state: State, side: Side, action: Pass) -> Verdict | None:
    return turn.cost_fault(state, flight.cost(state, action))


@flight.LINE.carries_out(Pass)
def make_pass(draft: Draft, side: Side, action: Pass) -> None:
    uses = (
        () if draft.events is None else flight.rules_passed(draft, passed_by(draft, action.target))
    )
    kick(draft, side, action, (PASSED, PASSED_LOOSE), *uses)


def kick(
    draft: Draft, side: Side, action: Pass | Cross, news: tuple[News, News], *uses: Rule
) -> None:
    """Send the ball. `news` is what to say if someone receives it, and if nobody does."""
    source, target, cost = draft.ball, action.target, flight.cost(draft, action)
    draft.ball = target
    turn.act(draft, cost)
    if draft.this_turn.sign is not None:
        draft.this_turn = draft.this_turn._replace(kicked=True)
    if draft.events is not None:
        holder = side_at(draft.masks, target)
        mark = None if holder is None else find(draft.teams[holder], target).mark
        rules = (*uses, TARGET, *turn.points_rules(draft))
        draft.tell(
            news[mark is None],
            *rules,
            side=side,
            source=source,
            target=target,
            mark=mark,
            cost=cost,
        )
