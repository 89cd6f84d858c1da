"""What a bot, or a rule of your own, may ask of a state. All of it follows the ruleset."""

from calcio_zona.model.cards import Card
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.lines import Path
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.restarts import Throw
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import DUEL_STOPS, Duel, State
from calcio_zona.rules.base import contrast, duels, flight, restarts, shot, stops, totals, zones
from calcio_zona.rules.base.totals import Total
from calcio_zona.rules.expansion import card_limit, corner, scatto


def card(state: State, name: str) -> Card:
    """A kind of card, with its `deck`, `effect` and `amount`."""
    if name not in state.game.playable:
        raise NotationError("notation/card", word=name, guess=nearest(name, state.game.cards))
    return state.game.playable[name]


def within_card_limit(state: State, side: Side | str, name: str) -> bool:
    """Whether the cards played this turn leave that side room for this one."""
    return (
        card_limit.fault(state.game, state.this_turn.played, Side.of(side), card(state, name))
        is None
    )


def in_zone(state: State, side: Side, mark: Mark, square: Square) -> bool:
    """Whether a footballer with that mark would be in his zone there."""
    return state.game.in_zone(side, mark.role, square)


def bonus(state: State, side: Side, mark: Mark, square: Square) -> int:
    """What a footballer with that mark would add to a contrast or a shot there."""
    return mark.bonus if zones.earns_bonus(state.game, side, mark, square) else 0


def run_length(state: State, source: Square | str, target: Square | str) -> int | None:
    """The squares that the footballer on `source` would run, going round others; or None."""
    side, man = state.side_at(source), state.at(source)
    if side is None or man is None:
        return None
    taken = state.masks[HOME] | state.masks[AWAY]
    return state.pitch.way(side, man.mark.role, taken, man.square, Square(target))


def reach(state: State, source: Square | str, length: int | None = None) -> Squares:
    """Where that footballer could run in so many squares; by default, those that he has left."""
    side, man = state.side_at(source), state.at(source)
    if side is None or man is None:
        return Squares()
    free = state.pitch.standing_room(side, man.mark.role) - (state.masks[HOME] | state.masks[AWAY])
    return state.pitch.reach(free, man.square, man.squares_left if length is None else length)


def free_squares(state: State, man: Footballer) -> int:
    """How many of the squares that he may still run cost no points."""
    return scatto.free_squares(state, man)


def can_challenge(state: State, square: Square) -> bool:
    """Whether a footballer there would be near enough to challenge the carrier."""
    return contrast.in_reach(state, square)


def must_pass(state: State) -> bool:
    """Whether the next action must be a restart's pass."""
    return restarts.must_pass(state)


def blocker(state: State, path: Path, is_shot: bool = False) -> Square | None:
    """The first footballer who would stop the carrier's pass, or his shot, along a path."""
    return (
        shot.blocker(state, path)
        if is_shot
        else flight.blocker(state, flight.in_the_way(state, path))
    )


def shot_ways(state: State, source: Square, target: Square) -> list[Path]:
    """Every way that a shot could take, clear or not, with the cards now in force."""
    return shot.ways(state, source, target)


def shot_loss(state: State, length: int) -> int:
    """What a shot of that length loses from its total."""
    return shot.loss(state.game, length)


def cross_way(state: State) -> Path:
    """The squares that a cross would fly over; none unless the ball is on a corner's square."""
    return corner.cross_way(state.pitch, state.ball) if corner.from_the_flag(state) else ()


def duel(state: State) -> Duel | None:
    """The contrast or shot that is under way."""
    return state.duel if state.due in DUEL_STOPS else None


def total(state: State, duel: Duel, side: Side | str) -> Total:
    """A side's total in a contrast or a shot: `value`, and its parts."""
    return totals.total(state, duel, Side.of(side))


def winner(state: State, duel: Duel) -> Side:
    """Who is ahead in a contrast or a shot whose dice are rolled."""
    return duels.winner(state, duel)


def throw(state: State) -> Throw:
    """The dice that are due, or that this turn's roll takes."""
    return stops.throw(state)
