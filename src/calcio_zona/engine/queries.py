"""What a bot, or a rule of your own, may ask of a state. All of it follows the ruleset."""

from collections.abc import Iterable
from itertools import islice

from calcio_zona.engine.applying import next_duty
from calcio_zona.model import slots
from calcio_zona.model.actions import Action, Contrast, Cross, Move, Play, Shoot
from calcio_zona.model.cards import Card
from calcio_zona.model.dice import Throw
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.lines import Path
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import DUEL_STOPS, Duel, State
from calcio_zona.rules.base import (
    card_limit,
    contrast,
    duels,
    flight,
    movement,
    points,
    restarts,
    stops,
    totals,
    zones,
)
from calcio_zona.rules.base.table_questions import TableQuestion, table_question
from calcio_zona.rules.base.totals import Total
from calcio_zona.sentences import notation_text


def card(state: State, name: str) -> Card:
    """Return the kind of card with that name. Raises `NotationError` if there is none."""
    if name not in state.game.playable:
        raise NotationError(notation_text.CARD, word=name, guess=nearest(name, state.game.cards))
    return state.game.playable[name]


def within_card_limit(state: State, side: Side | str, name: str) -> bool:
    """Whether a side may still play the named card under this turn's limit on cards."""
    play = Play(card(state, name).name)
    return state.game.accepted_by(card_limit.RULES, state, Side.of(side), play)


def in_zone(state: State, side: Side | str, mark: Mark | str, square: Square | str) -> bool:
    """Whether a footballer of that side and mark, or role, would be in his zone on that square."""
    role = mark if mark in state.game.roles else _known(state, mark).role
    return state.game.in_zone(Side.of(side), role, Square(square))


def _known(state: State, mark: Mark | str) -> Mark:
    return state.game.known(Mark.parse(mark))


def bonus(
    state: State, side: Side | str, mark: Mark | str, square: Square | str, saving: bool = False
) -> int:
    """Return what a footballer of that side and mark would add to his dice on that square.

    The bonus is for a contrast or a shot, or with `saving` for a save. Raises `LeftToTheTable` if
    his zone or its bonus is a rule in words.

    Examples:
        >>> bonus(new_game(), "home", "4A2", "g21"), bonus(new_game(), "home", "4A2", "g2")
        (2, 0)
    """
    side = Side.of(side)
    mark = _known(state, mark)
    square = Square(square)
    game = state.game
    slot = slots.SAVE_BONUS if saving else slots.ZONE_BONUS
    if game.words:
        for rule in (game.providers[slot], *zones.zone_rules(game, mark)):
            if rule in game.words:
                raise game.cannot_play(rule)
    return slot.of(state)(state, side, mark, square)


def cost(state: State, action: Action) -> int:
    """What an action would cost: points, or cards for a `Sub`."""
    return points.cost(state, action)


def run_length(state: State, source: Square | str, target: Square | str) -> int | None:
    """Return the length of the shortest run from `source` to `target`.

    The result is None if nobody stands on `source`, or if he has no way there.
    """
    if state.at(source) is None:
        return None
    if Square(source) is Square(target):
        return 0
    run = movement.measure(state, Move(source, target))
    return run.length if run.has_way else None


def reach(state: State, source: Square | str, length: int | None = None) -> Squares:
    """Return the squares to which the footballer on `source` could run within `length` squares.

    By default `length` is what he has left this turn.

    Examples:
        >>> reach(sketch(home="4A2@g9", ball="g9", points=7), "g9", 1)
        <Squares g8 f9 h9 g10>
    """
    side = state.side_at(source)
    man = state.at(source)
    if side is None or man is None:
        return Squares()
    gait = movement.gait_of(state, man)
    most = movement.squares_left(man, gait) if length is None else max(length, 0)
    return Squares([0, *islice(movement.reaches(state, side, man, gait), most)][-1])


def squares_left(state: State, man: Footballer | Square | str) -> int:
    """Return how far a footballer, or the one on a square, may still run this turn."""
    man = _footballer(state, man)
    return movement.squares_left(man, movement.gait_of(state, man))


def free_squares(state: State, man: Footballer | Square | str) -> int:
    """Return how many squares a footballer, or the one on a square, may run for no points."""
    return movement.gait_of(state, _footballer(state, man)).free


def _footballer(state: State, man: Footballer | Square | str) -> Footballer:
    found = man if isinstance(man, Footballer) else state.at(man)
    if found is None:
        raise NotationError(notation_text.NOBODY, square=man)
    return found


def can_challenge(state: State, square: Square | str) -> bool:
    """Whether a footballer on that square would be near enough to challenge the carrier."""
    square = Square(square)
    side = (state.holder or state.turn.other).other
    if state.side_at(square) is None:  # a rule may look at who stands there
        draft = Draft(state)
        draft.shift(side, state.teams[side][-1], square)
        state = draft.freeze()
    return state.game.accepted_by([contrast.REACH.id], state, side, Contrast(square))


def must_pass(state: State) -> bool:
    """Whether the next action must be a restart's pass."""
    return restarts.must_pass(state)


def blocker(state: State, path: Iterable[Square | str], is_shot: bool = False) -> Square | None:
    """Return the square of the first footballer who would stop the ball on a path, or None.

    The ball is the carrier's pass, or with `is_shot` his shot.
    """
    return flight.blocker(state, tuple(map(Square, path)), is_shot)


def shot_ways(state: State, source: Square | str, target: Square | str) -> list[Path]:
    """Every way that a shot could take, clear or not, with the cards now in force."""
    return flight.ways(state, Shoot, Square(source), Square(target))


def shot_loss(state: State, length: int) -> int:
    """What a shot of that length loses from its total."""
    return slots.SHOT_LOSS.of(state)(state, length)


def cross_way(state: State) -> Path:
    """Return the squares that a cross would fly over. It is empty if no rule allows a cross."""
    hooks = state.game.in_force(state).ways[Cross]
    return next((way for hook in hooks for way in hook.function(state, state.ball, state.ball)), ())


def duel(state: State) -> Duel | None:
    """Return the contrast or shot that is under way, or None."""
    return state.duel if state.due in DUEL_STOPS else None


def total(state: State, duel: Duel, side: Side | str) -> Total:
    """Return a side's total in a contrast or a shot. Its `value` is the sum of its parts."""
    return totals.total(state, duel, Side.of(side))


def winner(state: State, duel: Duel) -> Side:
    """Who is ahead in a contrast or a shot whose dice are rolled."""
    return duels.winner(state, duel)


def next_question(state: State) -> TableQuestion | None:
    """Return what the table must be asked in place of the next dice, or None.

    Only a rule in words leads to a question. Optional stops before the dice are taken as declined.
    The question has `about`, `rule`, `side` and `answers`, which are corrections.
    """
    return table_question(next_duty(state)) if state.game.words else None


def throw(state: State) -> Throw:
    """The dice that are due, or that this turn's roll takes."""
    return stops.throw(state)
