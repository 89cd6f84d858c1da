"""Tiro ad effetto: a shot whose line shifts one square sideways."""

from collections.abc import Iterable

from calcio_zona.model import lines
from calcio_zona.model.actions import Play, Shoot
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.cards import During
from calcio_zona.model.changes import Changes
from calcio_zona.model.events import Verdict
from calcio_zona.model.lines import Path
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square, offset
from calcio_zona.model.state import State
from calcio_zona.rules.base import flight
from calcio_zona.rules.expansion import corner, decks

RULE = Rule(
    "card.tiro-ad-effetto",
    "With the Tiro ad effetto card (a curl), a shot's line may shift one square sideways.",
    "Con la carta Tiro ad effetto la traiettoria del tiro può spostarsi di lato di una casella.",
    basis=PRINTED,
)
CURL = RULE.effect("tiro-ad-effetto", During.TURN, deck=decks.DECK, copies=2, with_shot=True)
PLAYED = RULE.news(
    "{Side} plays Tiro ad effetto: a shot this turn may bend by one square.",
    "{Side} gioca Tiro ad effetto: il tiro può curvare di una casella.",
)
CURLS = RULE.news(
    "{Side}'s {mark} curls a shot from {source} at {target}: {cost:point}.",
    "{Side} tira ad effetto con {mark} da {source} verso {target}: {cost:point}.",
)

SHAPE = Rule(
    "card.curl-shape",
    "In a tiro ad effetto (a curl) the ball moves to the next parallel line once, anywhere on its way: a straight shot takes one diagonal step, and a diagonal shot one straight step. Each step heads for the target and costs a point. One clear way is enough, and the shot does not have to bend.",
    "Nel tiro ad effetto la palla passa una sola volta, in un punto qualsiasi, sulla linea parallela accanto: un tiro dritto fa un passo in diagonale, un tiro in diagonale fa un passo dritto. Ogni passo avvicina la palla al bersaglio e costa un punto. Basta che una traiettoria sia libera, e si può anche tirare senza effetto.",
    basis=READING,
    about=("how a shot curls", "su come curva il tiro"),
)
NO_SUCH_CURL = SHAPE.refusal(
    "No curl reaches {target} from {source}: it may shift only one square, and must stay on the pitch.",
    "Da {source} l'effetto non arriva in {target}: la palla può deviare di una sola casella, senza uscire dal campo.",
)


@RULE.when(card=CURL).does
def announce(state: State, side: Side, play: Play) -> Changes:
    return PLAYED(side=side)


def curls(pitch: Pitch, source: Square, target: Square) -> list[Path]:
    """Every way that steps once onto the next parallel line, and stays on the pitch."""
    files, ranks = offset(source, target)
    steps = max(abs(files), abs(ranks))
    diagonals = min(abs(files), abs(ranks))
    diagonal = lines.sign_of(files), lines.sign_of(ranks)
    along = (diagonal[0], 0) if abs(files) > abs(ranks) else (0, diagonal[1])
    if diagonals in (0, steps) or diagonals not in (1, steps - 1):
        return []
    usual, odd = (along, diagonal) if diagonals == 1 else (diagonal, along)
    ways = (
        lines.walk(source, [usual] * bend + [odd] + [usual] * (steps - bend - 1))
        for bend in range(steps)
    )
    return [way for way in ways if all(square in pitch.field for square in way[:-1])]


@RULE.when(card=CURL).ways(Shoot)
def plainly_sideways(state: State, source: Square, target: Square) -> list[Path]:
    """Return the curls that any reading allows: a straight shot one square aside, unblocked."""
    ways = curls(state.game.pitch, source, target)
    is_clear = not any(flight.in_the_way(state, way, is_shot=True) for way in ways)
    return ways if is_clear and 1 in map(abs, offset(source, target)) else []


_CURLING = SHAPE.when(card=CURL)


@_CURLING.ways(Shoot)
def once_sideways(state: State, source: Square, target: Square) -> list[Path]:
    return curls(state.game.pitch, source, target)


@_CURLING.allows(Shoot, despite=flight.LINE.id)
def not_only_straight(state: State, side: Side, action: Shoot) -> bool:
    return True


@_CURLING.forbids(Shoot)
def but_no_other_shape(state: State, side: Side, action: Shoot) -> Verdict | None:
    has_way = flight.ways(state, Shoot, state.ball, action.target)
    return None if has_way else NO_SUCH_CURL(source=state.ball, target=action.target)


@_CURLING.cites(Shoot, when_refused_by=(flight.BLOCKED, corner.SIGN, corner.SIGN_SCOPE))
def no_clear_curl(state: State, side: Side, action: Shoot) -> Iterable[Rule]:
    return [] if flight.past_nobody(state, side, action) is None else [RULE, SHAPE]


@RULE.when(card=CURL).cites(Shoot)
def tell_the_curl(state: State, side: Side, action: Shoot) -> Iterable[object]:
    return [] if lines.straight(state.ball, action.target) else [CURLS, SHAPE]
