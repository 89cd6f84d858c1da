"""The ball in flight: its line, its cost, and who stops it."""

from collections.abc import Iterable

from calcio_zona.model import lines
from calcio_zona.model.actions import Cross, Pass, Roll, Shoot, Sign
from calcio_zona.model.basis import PUBLISHED, STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.lines import Path
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import TURN_STOPS, State, side_at
from calcio_zona.rules.base import turn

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

BLOCKED = Rule("ball.blocked", "{blocked_by}", basis=STAND_IN)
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
        ),
        "everyone": Choice(
            "tutti",
            "A pass or a shot cannot go past any footballer, team-mate or opponent.",
            "Un passaggio o un tiro non può superare nessun calciatore, compagno o avversario.",
        ),
        "nobody": Choice(
            "nessuno",
            "A pass or a shot goes past any footballer in its way.",
            "Un passaggio o un tiro supera qualunque calciatore sulla traiettoria.",
        ),
        "sign-die": Choice(
            "dado-segno",
            "The +/- die is rolled with a turn's dice. On plus, passes and shots may go past opponents; on minus they may not.",
            "Con i dadi del turno si lancia il dado +/-. Con il più passaggi e tiri possono scavalcare gli avversari; con il meno no.",
        ),
    },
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


def kicker(state: Position) -> Side:
    """Whose ball it is to pass or shoot."""
    return side_at(state.masks, state.ball) or state.turn


def stops_ordinarily(state: Position, square: Square) -> bool:
    """As `stops_ball`, but for the +/- die and any other rule."""
    who = BLOCKED_BY(state)
    if who == "nobody" or BLOCKED.id in state.game.outside:
        return False
    return who == "everyone" or side_at(state.masks, square) is not kicker(state)


def stops_ball(state: Position, square: Square) -> bool:
    """Whether the footballer on that square stops a ball that would go past him."""
    stops = state.this_turn.sign != Sign.PLUS and stops_ordinarily(state, square)
    for rule in state.game.blocks:
        stops = rule(state, square, stops)
    return stops


def in_the_way(state: Position, path: Path) -> list[Square]:
    """The footballers that the ball would go past."""
    return [square for square in path[:-1] if side_at(state.masks, square) is not None]


def blocker(state: Position, squares: Iterable[Square]) -> Square | None:
    """The first of those footballers who stops the ball."""
    return next((square for square in squares if stops_ball(state, square)), None)


def blocked(state: Position, square: Square | None) -> Verdict | None:
    if square is None:
        return None
    mate = side_at(state.masks, square) is kicker(state)
    return (MATE_IN_THE_WAY if mate else IN_THE_WAY)(square=square)


def rules_passed(state: Position, squares: Iterable[Square]) -> tuple[Rule, ...]:
    """Ours lets the ball by, unless a restart's plus has lifted it over an opponent."""
    lifted = state.this_turn.sign is not None and state.this_turn.restart is not None
    over = lifted and any(side_at(state.masks, each) is not kicker(state) for each in squares)
    return () if over else (BLOCKED,)


def cost(state: Position, action: Pass | Cross | Shoot) -> int:
    squares = lines.distance(state.ball, action.target)
    return state.game.cost(state, action, squares * turn.BALL_COST(state))


@BLOCKED.also_does(Roll)
def tell_the_sign(draft: Draft, before: State, side: Side, roll: Roll) -> None:
    if roll.sign and before.due in TURN_STOPS and draft.this_turn.restart is None:
        draft.tell(FLIES_OVER if roll.sign == Sign.PLUS else STAYS_LOW)
