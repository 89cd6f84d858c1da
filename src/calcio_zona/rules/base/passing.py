"""Having the ball, and passing it."""

from calcio_zona.model.actions import Cross, Pass
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State, side_at
from calcio_zona.rules.base import flight, pitch, points, turn

POSSESSION = Rule(
    "ball.possession",
    "The footballer on the ball's square has the ball and carries it as he runs. Only he may pass or shoot. A loose ball blocks nobody, and is taken by ending a run on it.",
    "Il calciatore che sta sulla casella della palla ne ha il possesso e la porta con sé. Solo lui può passare o tirare. Una palla vagante non ostacola nessuno, e la prende chi si ferma sulla sua casella.",
    basis=STAND_IN,
    about=("who has the ball", "sul possesso di palla"),
    question=BoxQuestion(("who has the ball", "possesso di palla")),
)
LOOSE = POSSESSION.refusal(
    "The ball is loose on {square}: someone must first run on to it.",
    "La palla è vagante in {square}: prima qualcuno deve raggiungerla.",
)
THEIRS = POSSESSION.refusal(
    "{Side} has the ball, on {square}.", "La palla ce l'ha {side}, in {square}."
)

TARGET = Rule(
    "pass.target",
    "{into_space}",
    basis=STAND_IN,
    about=("where a pass may go", "su dove si può passare"),
)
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
    question=BoxQuestion(
        ("passes into space", "passaggi nel vuoto"),
        (
            "In open play, may a pass end on an empty square? (yes/no)",
            "A gioco in corso, un passaggio può finire su una casella vuota? (sì/no)",
        ),
    ),
)
NOWHERE = TARGET.refusal(
    "The ball is already on {square}.", "La palla è già in {square}.", stops_checking=True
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
CROSSED = flight.LINE.news(
    "{Side} crosses from {source} to {mark} on {target}: {cost:point}.",
    "{Side} crossa da {source} per il {mark} in {target}: {cost:point}.",
)
CROSSED_LOOSE = flight.LINE.news(
    "{Side} crosses from {source} into space on {target}: {cost:point}.",
    "{Side} crossa da {source} sulla casella vuota {target}: {cost:point}.",
)
NO_CROSSES = flight.LINE.refusal(
    "These rules have no cross.", "In queste regole il cross non esiste.", stops_checking=True
)


def to_somewhere(state: State, side: Side, action: Pass) -> Verdict | None:
    if action.target is state.ball:
        return NOWHERE(square=state.ball)
    return pitch.off_pitch(state, action.target)


def a_rule_for_it(state: State, side: Side, action: Cross) -> Verdict | None:
    return None if state.game.behaviour.has_crosses else NO_CROSSES()


def if_he_has_it(state: State, source: None, squares: int) -> int:
    return squares if state.masks[state.turn.number] & state.ball.bit else 0


@POSSESSION.forbids(Pass, Cross, sieve=if_he_has_it)
def by_the_carrier(state: State, side: Side, action: Pass | Cross) -> Verdict | None:
    holder = state.holder
    if holder is side:
        return None
    return (THEIRS if holder else LOOSE)(side=holder, square=state.ball)


def _mates_and_space(state: State, source: None, squares: int) -> int:
    own = state.masks[state.turn]
    opponents = state.masks[state.turn.other]
    return squares & (state.game.pitch.field.real | own) & ~opponents


@TARGET.forbids(Pass, Cross, sieve=_mates_and_space)
def to_a_mate_or_space(state: State, side: Side, action: Pass | Cross) -> Verdict | None:
    there = side_at(state.masks, action.target)
    if there is None:
        return None if action.target in state.game.pitch.field else INTO_GOAL(square=action.target)
    return None if there is side else TO_OPPONENT(square=action.target)


@TARGET.when(ruleset=INTO_SPACE.equals(False)).forbids(Pass)
def to_a_mate(state: State, side: Side, action: Pass) -> Verdict | None:
    open_play = state.restart is None or state.acted
    empty = open_play and side_at(state.masks, action.target) is None
    return TO_NOBODY(square=action.target) if empty else None


def kick(draft: Draft, side: Side, action: Pass | Cross) -> None:
    state = draft.before
    target = action.target
    cost = points.cost(draft.before, action)
    draft.ball = target
    turn.act(draft, cost)
    if draft.this_turn.sign is not None:
        draft.this_turn = draft.this_turn._replace(kicked=True)
    if draft.events is not None:
        man = state.at(target)
        uses = [TARGET, *points.rules(state)]
        if isinstance(action, Cross):
            news = CROSSED if man else CROSSED_LOOSE
        else:
            news = PASSED if man else PASSED_LOOSE
            uses = [*flight.rules_passed(state, action), *uses]
        mark = man.mark if man else None
        draft.tell(news, *uses, side=side, source=state.ball, target=target, mark=mark, cost=cost)
