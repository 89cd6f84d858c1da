"""Palla fuori: whether the ball can go out, and which restart follows."""

from typing import Final

from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict, firm
from calcio_zona.model.game import Game
from calcio_zona.model.settings import Readings
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Duel, Phase, Restart
from calcio_zona.rules import restarts

BAND: Final = 2


def out_fault(readings: Readings, s: int, g: int, mouth: bool) -> Verdict | None:
    """out.band, out.goal-mouth. The carrier is `s` from the touchline, `g` from the goal line."""
    if min(s, g) > BAND:
        return firm("out.band", touchline=s, goal_line=g)
    if through_goal(s, g, mouth) and readings.goal_mouth == "refused":
        return firm("out.goal-mouth")
    return None


def through_goal(s: int, g: int, mouth: bool) -> bool:
    """Whether the ball would leave through the goal. `mouth`: he is on one of its files."""
    return mouth and g < s


def out_of_play(s: int, g: int, own_end: bool) -> Restart:
    """out.throw-in, out.corner, out.goal-kick."""
    if s <= g:
        return Restart.THROW_IN
    return Restart.CORNER if own_end else Restart.GOAL_KICK


def out_rules(s: int, g: int, mouth: bool) -> tuple[str, ...]:
    """The rules that any restart from palla fuori rests on."""
    mouth_rule = ("out.goal-mouth",) if through_goal(s, g, mouth) else ()
    return ("out.awarded", "out.band", "out.wins", *mouth_rule)


def _facts(game: Game, square: Square) -> tuple[int, int, bool]:
    return *game.pitch.distances(square), square.file in game.pitch.goal_files


def fault_at(game: Game, square: Square) -> Verdict | None:
    return out_fault(game.readings, *_facts(game, square))


def put_out(draft: Draft, duel: Duel, side: Side, uses: tuple[str, ...]) -> None:
    """out.wins, out.awarded: whatever the dice say, the restart is his who played the card."""
    square = duel.squares[duel.carrier]
    s, g, mouth = _facts(draft.game, square)
    kind = out_of_play(s, g, draft.game.pitch.half_of(square) is duel.carrier)
    spot = restarts.spot(draft, kind, side, square)
    uses = (*out_rules(s, g, mouth), restarts.SPOT_RULE[kind], *uses)
    draft.tell(
        f"out.{kind}/given", *uses, side=side, spot=spot, square=square, touchline=s, goal_line=g
    )
    draft.duel = duel._replace(phase=Phase.OUT, waiting=())
    restarts.begin(draft, kind, side, spot)
