"""A position from a sketch that names only what matters, and what had to be assumed."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from calcio_zona.engine import opening
from calcio_zona.engine.queries import within_card_limit
from calcio_zona.engine.ruleset import Ruleset, game_of
from calcio_zona.model.cards import UNLISTED
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.events import Event, Verdict, note
from calcio_zona.model.footballers import KEEPER, Footballer
from calcio_zona.model.game import Game
from calcio_zona.model.lines import steps
from calcio_zona.model.moments import moment_of
from calcio_zona.model.sides import HOME, SIDES, Pair, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import DEAL, Clock, Restart, State
from calcio_zona.model.validation import Table, UserTable, WholeNumber, validated
from calcio_zona.notation.positions import parse_position, recorded_position
from calcio_zona.notation.word_stream import RESTARTS, SIGNS, WordStream
from calcio_zona.rules.base import card_limit, drawing, ending, hands, pitch, restarts, stops, turn
from calcio_zona.rules.expansion import scatto
from calcio_zona.sentences import ask_text, error_text, notation_text
from calcio_zona.setup import line_ups
from calcio_zona.setup.first_state import read_length, read_side
from calcio_zona.setup.line_ups import Names, impossible, reading

MAX_POINTS: Final = 99
_MOST_SPOTS_NAMED: Final = 4
MAX_LINE_IN_FILE: Final = 4900  # so that a record can hold it on one of its lines


@dataclass(frozen=True)
class Sketch(UserTable):
    """The keys of a position file, and the options of `judge`."""

    home: str = ""
    away: str = ""
    ball: str | None = None
    turn: str | None = None
    points: WholeNumber | None = None  # None: the turn's dice are not rolled yet
    restart: str | None = None
    sign: str | None = None
    score: str | None = None
    home_hand: str | None = None
    away_hand: str | None = None
    home_played: str = ""  # cards already played this turn
    away_played: str = ""
    # By footballer: the squares that he has already run, and those of a scatto still unused.
    run: Mapping[str, WholeNumber] = field(default_factory=dict)
    scatto: Mapping[str, WholeNumber] = field(default_factory=dict)
    challenged: str = ""
    booked: str = ""
    acted: bool = False  # an action has been made this turn
    line: str = ""  # a whole position, as `format_position` writes it, in place of all the above

    @classmethod
    def from_dict(cls, table: Table) -> "Sketch":
        """The sketch of a parsed TOML table. A list reads as its items, one after another."""
        flat = {
            k: " ".join(map(str, v)) if isinstance(v, list | tuple) else v for k, v in table.items()
        }
        return validated(cls, flat, "", ImpossiblePosition)

    def to_dict(self) -> dict[str, Any]:
        blank = vars(Sketch())
        return {key: value for key, value in vars(self).items() if value != blank[key]}

    def hand(self, side: Side) -> str | None:
        return self.home_hand if side is HOME else self.away_hand

    def states_hand(self, side: Side) -> bool:
        return bool(self.line) or self.hand(side) is not None


def sketch(
    *,
    home: Names = "",
    away: Names = "",
    ball: Square | str | None = None,
    turn: Side | str | None = None,
    points: int | None = None,
    ruleset: Ruleset | None = None,
    **more: Any,
) -> State:
    """Make a state in the middle of a match from the few facts that matter.

    `home` and `away` list footballers, as in "4A2@g9 3D2@f5". `more` takes the other keys of a
    position file, such as `home_hand`. Raises `ImpossiblePosition`.

    Examples:
        >>> sketch(home="4A2@g9", away="3D2@g10", ball="g9", points=7)
        <State 0-0, ball g9, 7 points, spend due from home>
    """
    table = {"home": home, "away": away, "ball": ball, "turn": turn, "points": points, **more}
    given = {key: value for key, value in table.items() if value is not None}
    return build(Sketch.from_dict(given), game_of(ruleset), [])


def build(
    sketch: Sketch,
    game: Game,
    assumed: list[Event],
    clock: Clock | None = None,
    *,
    recorded: bool = False,
) -> State:
    """The state of a sketch. What it leaves unsaid is added to `assumed`."""
    if sketch.line:
        with reading("line"):
            return _from_line(sketch, game, clock, recorded)
    state = opening.empty_state(game, ((), ()), ((), ()), clock or Clock(read_length(game, None)))
    for side, names in zip(SIDES, (sketch.home, sketch.away), strict=True):
        with reading(str(side)):
            state = _with_team(state, side, names, assumed)
    state = _with_ball_and_turn(state, sketch, assumed)
    state = _with_footballers(_with_score(_with_restart(state, sketch), sketch), sketch)
    for side, played in zip(SIDES, (sketch.home_played, sketch.away_played), strict=True):
        with reading(f"{side}_played"):
            state = _with_played(state, side, played)
    for side in sorted(SIDES, key=lambda side: sketch.hand(side) is None):
        with reading(f"{side}_hand"):
            state = _with_hand(state, side, sketch.hand(side))
    return state


def _from_line(sketch: Sketch, game: Game, clock: Clock | None, recorded: bool) -> State:
    """Read a sketch's `line`. Only the hands' unknown cards and the clock may be added to it."""
    if others := sorted(set(sketch.to_dict()) - {"line", "home_hand", "away_hand"}):
        raise ImpossiblePosition(notation_text.LINE_AND_KEYS, keys=others)
    if len(sketch.line) > MAX_LINE_IN_FILE:
        raise ImpossiblePosition(notation_text.LINE_LONG, most=MAX_LINE_IN_FILE)
    state = (recorded_position if recorded else parse_position)(sketch.line, game.ruleset)
    if state.due is DEAL:
        raise ImpossiblePosition(notation_text.LINE_DEALING)
    if clock is not None:
        if clock.length not in (state.clock.length, read_length(game, None)):
            raise ImpossiblePosition(notation_text.LINE_AND_KEYS, keys=["length"])
        running = clock.running or state.clock.running
        state = state._replace(clock=state.clock._replace(running=running))
    for side in SIDES:
        state = _with_cards_named(state, side, WordStream(sketch.hand(side) or "").cards(game))
    return state


def _with_cards_named(state: State, side: Side, names: tuple[str, ...]) -> State:
    _possible(hands.holding_fault(state, side, names))
    hand = list(state.hands[side])
    for name in (Counter(names) - Counter(state.hand(side))).elements():
        place = list(map(str, hand)).index(state.game.deck_of(name))
        hand[place] = hand[place]._replace(name=name)
    return state._replace(hands=with_side(state.hands, side, tuple(sorted(hand))))


def _possible(fault: Verdict | None) -> None:
    if fault is not None:
        raise impossible(fault)


def _with_team(state: State, side: Side, names: str, assumed: list[Event]) -> State:
    game = state.game
    for mark, square in line_ups.read_team(game, side, names, assumed):
        if square is None and mark.role != KEEPER:
            raise ImpossiblePosition(error_text.POSITION_NO_SQUARE, word=mark)
        if square is None:
            square = game.pitch.keeper_square(side)
            assumed.append(note(ask_text.ASSUMED_KEEPER, side=side, square=square))
        man = Footballer(square, mark)
        _possible(pitch.standing_fault(state, side, man, square))
        state = opening.with_team(state, side, (*state.teams[side], man))
    added = [man.mark for man in state.teams[side] if game.roles[man.mark.role].marks]
    bench = game.reserves + line_ups.without(game.called_up, added)
    return state._replace(benches=with_side(state.benches, side, bench))


def _with_ball_and_turn(state: State, sketch: Sketch, assumed: list[Event]) -> State:
    with reading("turn"):
        side = None if sketch.turn is None else read_side(sketch.turn)
    with reading("ball"):
        ball = _default_ball(state, sketch, side) if sketch.ball is None else Square(sketch.ball)
        _possible(pitch.off_pitch(state, ball))
    if sketch.ball is None:
        assumed.append(note(ask_text.ASSUMED_BALL, square=ball))
    if side is None:
        side = state.side_at(ball) or HOME
        assumed.append(note(ask_text.ASSUMED_TURN, side=side))
    with reading("points"):
        points = None if sketch.points is None else _within(sketch.points, MAX_POINTS)
    return opening.with_turn(state._replace(ball=ball), side, points)


def _default_ball(state: State, sketch: Sketch, side: Side | None) -> Square:
    """Return the keeper's square at a goal kick, or else the free square nearest the centre."""
    if sketch.restart and RESTARTS.read(sketch.restart) is Restart.GOAL_KICK:
        return state.keeper(side or HOME).square
    return min(state.pitch.field - state.taken, key=lambda square: steps(square, state.ball))


def _within(number: int, most: int) -> int:
    if not 0 <= number <= most:
        raise ImpossiblePosition(error_text.POSITION_RANGE, word=number, least=0, most=most)
    return number


def _check_taker(state: State, restart: Restart) -> None:
    """The side whose turn it is must have the ball, on a square where that restart is taken."""
    side = state.turn
    ball = state.ball
    facts: dict[str, Any] = {"restart": restart, "side": side, "square": ball}
    if state.holder is None:
        raise ImpossiblePosition(error_text.POSITION_TAKER, **facts)
    if state.holder is not side:
        raise ImpossiblePosition(error_text.POSITION_TAKER_SIDE, **facts, other=side.other)
    if restarts.spot(state, restart, side, ball) is ball:
        return
    found = (restarts.spot(state, restart, side, near) for near in state.pitch.squares)
    spots = sorted({spot for spot in found if spot is not None})
    if len(spots) <= _MOST_SPOTS_NAMED:
        raise ImpossiblePosition(error_text.POSITION_TAKER_SQUARE, **facts, options=spots)
    nearest = min(spots, key=lambda spot: steps(spot, ball))
    raise ImpossiblePosition(error_text.POSITION_TAKER_NEAREST, **facts, target=nearest)


def _with_restart(state: State, sketch: Sketch) -> State:
    with reading("restart"):
        restart = RESTARTS.read(sketch.restart) if sketch.restart else None
        has_a_taker = restart in state.game.restarts
        if restart and has_a_taker:
            _check_taker(state, restart)
            state = state._replace(this_turn=state.this_turn._replace(restart=restart, marked=True))
    with reading("sign"):
        sign = SIGNS.read(sketch.sign) if sketch.sign else None
        due = stops.throw(state).sign and state.points is not None
        # In an ordinary turn, a sign that is left out reads as a minus does.
        if (sign and not due) or (not sign and due and has_a_taker):
            raise ImpossiblePosition(error_text.POSITION_SIGN)
    return state._replace(this_turn=state.this_turn._replace(sign=sign))


def _with_score(state: State, sketch: Sketch) -> State:
    if sketch.score is None:
        return state
    found = re.fullmatch(r"\s*([0-9]{1,3})[ :\u2013-]+([0-9]{1,3})\s*", sketch.score)
    if found:
        score: Pair[int] = Pair(map(int, found.groups()))
        if not ending.ends_at(state, score):
            return state._replace(score=score)
    raise ImpossiblePosition(error_text.POSITION_SCORE, word=sketch.score)


def _with_footballers(state: State, sketch: Sketch) -> State:
    """Apply the sketch's `run`, `scatto`, `challenged` and `booked` to its footballers."""
    changes: dict[str, Table] = {
        "run": sketch.run,
        "scatto": sketch.scatto,
        "challenged": dict.fromkeys(sketch.challenged.replace(",", " ").split(), True),
        "booked": dict.fromkeys(sketch.booked.replace(",", " ").split(), True),
    }
    for key, values in changes.items():
        for name, value in values.items():
            with reading(f"{key}.{name}"):
                side = state.side_at(name)
                man = state.at(name)
                if side is None or man is None:
                    raise impossible(turn.NOBODY(square=Square(name)))
                if side is not state.turn and key != "booked":
                    raise ImpossiblePosition(
                        error_text.POSITION_NOT_TURN, side=state.turn, square=man.square
                    )
                _within(value, man.mark.speed if key == "run" else 12)
                notes: Any = {"turn_memory": scatto.SQUARES.written((), value, man)}
                changed = man._replace(**notes if key == "scatto" else {key: value})
                changed = changed._replace(moved=changed.run > 0)
                team = tuple(changed if other is man else other for other in state.teams[side])
                state = opening.with_team(state, side, team)
    acted = sketch.acted or any(sketch.run.values()) or bool(sketch.challenged)
    if acted and state.points is None:
        raise ImpossiblePosition(error_text.POSITION_UNROLLED)
    return state._replace(acted=acted)


def _with_card(state: State, side: Side, name: str, played: bool = False) -> State:
    """Give a side a card from a deck's unseen part. A deck's name gives an unknown card."""
    deck = state.game.deck_of(name)
    if name != deck and not hands.unseen(state, deck)[name]:
        raise impossible(hands.exhausted(state, name))
    if not hands.unknown(state.deck(deck), deck):
        raise impossible(drawing.EMPTY(deck=deck))
    return opening.with_card(state, side, name, played)


def _with_played(state: State, side: Side, names: str) -> State:
    game = state.game
    for name in WordStream(names).cards(game):
        card = game.cards.get(name) or UNLISTED._replace(name=name, deck=name)  # or any of a deck
        # Only a named card can be put to a rule that lifts the limit.
        if name not in game.playable or not within_card_limit(state, side, name):
            _possible(card_limit.fault(moment_of(state, side), card))
        state = _with_card(state, side, name, played=True)
    return state


def _with_hand(state: State, side: Side, names: str | None) -> State:
    usual = opening.opening_hand(state.game, ())
    for name in usual if names is None else WordStream(names).cards(state.game):
        if names is not None or hands.unknown(state.deck(name), name):
            state = _with_card(state, side, name)
    return state
