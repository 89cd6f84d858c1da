"""The ball in flight: its line, its cost, and who stops it."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from calcio_zona.model import lines
from calcio_zona.model.actions import Kick, Pass, Roll, Shoot, Sign
from calcio_zona.model.basis import PUBLISHED, STAND_IN
from calcio_zona.model.changes import Changes
from calcio_zona.model.dice import Throw
from calcio_zona.model.draft import Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.hooks import Hook
from calcio_zona.model.in_force import changed_by
from calcio_zona.model.lines import Path
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import TURN_STOPS, State, side_at
from calcio_zona.rules.base import points

LINE = Rule(
    "ball.line",
    "A pass or a shot follows one straight line: along the pitch, across it or diagonally.",
    "Un passaggio o un tiro segue una sola linea retta: orizzontale, verticale o diagonale.",
    basis=PUBLISHED,
)
NO_LINE = LINE.refusal(
    "{source} and {target} are not on one straight or diagonal line.",
    "{source} e {target} non sono sulla stessa linea, né dritta né diagonale.",
)

BLOCKED = Rule(
    "ball.blocked",
    "{blocked_by}",
    basis=STAND_IN,
    about=("who blocks the ball", "su chi ferma la palla"),
)
BLOCKED_BY = BLOCKED.setting(
    "ball.blocked_by",
    "opponents",
    "Who stops a pass or a shot by standing in its way",
    "Chi ferma un passaggio o un tiro stando sulla traiettoria",
    choices={
        "opponents": Choice(
            "avversari",
            "An opponent in the ball's way blocks a pass or a shot. A team-mate lets the ball through.",
            "Un avversario sulla traiettoria impedisce il passaggio o il tiro. Un compagno invece lascia passare la palla.",
            answer=("opponents only", "solo gli avversari"),
        ),
        "everyone": Choice(
            "tutti",
            "A pass or a shot cannot go past any footballer, team-mate or opponent.",
            "Un passaggio o un tiro non può superare nessun calciatore, compagno o avversario.",
            answer=("opponents and team-mates", "avversari e compagni"),
        ),
        "nobody": Choice(
            "nessuno",
            "A pass or a shot goes past any footballer in its way.",
            "Un passaggio o un tiro supera qualunque calciatore sulla traiettoria.",
            answer=("nobody", "nessuno"),
        ),
        "sign-die": Choice(
            "dado-segno",
            "The +/- die is rolled with a turn's dice. On plus, passes and shots may go past opponents; on minus they may not.",
            "Con i dadi del turno si lancia il dado +/-. Con il più passaggi e tiri possono scavalcare gli avversari; con il meno no.",
            answer=(
                "opponents, unless the +/- die shows plus",
                "gli avversari, se col dado +/- esce il meno",
            ),
        ),
    },
    question=BoxQuestion(
        ("who blocks the ball", "chi ferma la palla"),
        (
            "Who stops a pass or a shot by standing in its way?",
            "Chi ferma un passaggio o un tiro, se si trova sulla traiettoria?",
        ),
    ),
)
IN_THE_WAY = BLOCKED.refusal(
    "The opponent on {square} is in the way.", "L'avversario in {square} è sulla traiettoria."
)
MATE_IN_THE_WAY = BLOCKED.refusal(
    "The team-mate on {square} is in the way.", "Il compagno in {square} è sulla traiettoria."
)
FLIES_OVER = BLOCKED.news(
    "Plus: the ball may fly over opponents.", "Più: la palla può scavalcare gli avversari."
)
STAYS_LOW = BLOCKED.news(
    "Minus: the ball may not fly over opponents.",
    "Meno: la palla non può scavalcare gli avversari.",
)


_PLUS: Final = Sign.PLUS


def kicker(state: Position) -> Side:
    """Return the side that has the ball, or the side whose turn it is if the ball is loose."""
    return side_at(state.masks, state.ball) or state.turn


def ways(state: State, kind: type, source: Square, target: Square) -> list[Path]:
    """Every way that a pass or a shot could take, clear or not."""
    if (line := lines.straight(source, target)) is not None:
        return [line]
    hooks = state.game.in_force(state).ways[kind]
    return [path for hook in hooks for path in hook.function(state, source, target)]


def _straight_only(kind: type, state: State, source: None, squares: int) -> int | None:
    bends = state.game.in_force(state).ways[kind]
    return None if bends else squares & lines.star(state.ball, lines.FURTHEST)


@LINE.forbids(Pass, sieve=partial(_straight_only, Pass))
@LINE.forbids(Shoot, sieve=partial(_straight_only, Shoot))
def in_a_line(state: State, side: Side, kick: Kick) -> Verdict | None:
    has_way = ways(state, type(kick), state.ball, kick.target)
    return None if has_way else NO_LINE(source=state.ball, target=kick.target)


@BLOCKED.blocks
def by_whoever_is_named(state: State, square: Square, blocks: bool) -> bool:
    who = BLOCKED_BY(state)
    if who == "nobody" or state.this_turn.sign is _PLUS:
        return blocks
    return who == "everyone" or side_at(state.masks, square) is not kicker(state)


_BY_THE_SIGN_DIE = BLOCKED.when(ruleset=BLOCKED_BY.equals("sign-die"))


@_BY_THE_SIGN_DIE.turn_dice
def with_the_sign_die(state: State, throw: Throw) -> Throw:
    return throw._replace(sign=True) if throw.rule == points.POINTS.id else throw


@_BY_THE_SIGN_DIE.follows(Roll)
def tell_the_sign(before: State, side: Side, roll: Roll, after: State) -> Changes:
    ordinary = roll.sign and before.due in TURN_STOPS and after.restart is None
    return (FLIES_OVER if roll.sign == Sign.PLUS else STAYS_LOW)() if ordinary else None


# The workings apply whatever the rules' `blocks` say.


def stops_ball(state: State, square: Square) -> bool:
    """Whether the footballer on that square stops a ball that would go past him."""
    return _stops(state.game.in_force(state).blocks, state, square)


def _stops(hooks: Iterable[Hook], state: State, square: Square) -> bool:
    stops = False
    for hook in hooks:
        stops = hook.function(state, square, stops)
    return stops


def in_the_way(state: State, path: Path, is_shot: bool) -> list[Square]:
    """The footballers who could stop the ball on that path."""
    men = [square for square in path[:-1] if side_at(state.masks, square) is not None]
    if is_shot:
        for hook in state.game.in_force(state).shot_rules:
            men = [square for square in men if not hook.function(state, square)]
    return men


def blocker(state: State, path: Path, is_shot: bool) -> Square | None:
    """Return the square of the first footballer who stops the ball on a path, or None."""
    return next((s for s in in_the_way(state, path, is_shot) if stops_ball(state, s)), None)


def best_way(state: State, kick: Kick) -> Path:
    """Return a kick's clear path, or failing that a blocked one, or else an empty one."""
    every = ways(state, type(kick), state.ball, kick.target)
    is_shot = type(kick) is Shoot
    if len(every) == 1:
        return every[0]
    return min(every, key=lambda way: blocker(state, way, is_shot) is not None, default=())


def passed_by(state: State, kick: Kick) -> list[Square]:
    return in_the_way(state, best_way(state, kick), type(kick) is Shoot)


def past_nobody(state: State, side: Side, kick: Kick) -> Verdict | None:
    square = blocker(state, best_way(state, kick), type(kick) is Shoot)
    if square is None:
        return None
    mate = side_at(state.masks, square) is kicker(state)
    changed = changed_by(state.game.in_force(state).blocks, False, state, square)
    return (MATE_IN_THE_WAY if mate else IN_THE_WAY)(*changed, square=square)


def unblocked_passes(state: State, source: None, squares: int, among: int = -1) -> int | None:
    """Return the mask of `squares` to which no footballer in the mask `among` blocks a pass."""
    rules = state.game.in_force(state)
    ball = state.ball
    if rules.ways[Pass]:
        return None
    men = lines.star(ball, lines.FURTHEST) & (state.masks[0] | state.masks[1]) & among
    while men:
        square = Square(men.bit_length() - 1)
        men ^= square.bit
        if (behind := lines.shadow(ball, square) & squares) and _stops(rules.blocks, state, square):
            squares ^= behind
    return squares


def rules_passed(state: State, kick: Kick) -> list[str]:
    """Return the rules that let the ball by. On a restart's plus, `ball.blocked` is not one."""
    rules = state.game.in_force(state)
    men = passed_by(state, kick)
    ball = state.ball
    lifted = state.this_turn.sign is not None and state.this_turn.restart is not None
    over = lifted and any(side_at(state.masks, each) is not kicker(state) for each in men)
    used = [] if over else [BLOCKED.id]
    used += (rule for each in men for rule in changed_by(rules.blocks, False, state, each))
    bends = () if lines.straight(ball, kick.target) else rules.ways[type(kick)]
    return used + [hook.rule for hook in bends if hook.function(state, ball, kick.target)]
