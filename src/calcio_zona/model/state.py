"""One immutable value that holds everything the rules look at."""

from enum import StrEnum
from typing import TYPE_CHECKING, Final, NamedTuple

from calcio_zona.model.actions import Sign
from calcio_zona.model.cards import Pile
from calcio_zona.model.footballers import Footballer, Mark, Notes, Team
from calcio_zona.model.length import Length
from calcio_zona.model.sides import AWAY, HOME, Pair, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.tuples import often_replaced

if TYPE_CHECKING:
    from calcio_zona.engine.ruleset import Ruleset
    from calcio_zona.model.game import Game
    from calcio_zona.model.pitch import Pitch


class Stop(StrEnum):
    """What is due next."""

    DEAL = "deal"
    PICK = "pick-deck"
    TOSS = "toss"
    LINE_UP = "line-up"
    TAKER = "taker"
    FREE_MOVES = "free-moves"
    BEFORE_ROLL = "before-roll"
    ROLL = "roll"
    SPEND = "spend"
    WINDOW = "card-window"
    DUEL_ROLL = "duel-roll"
    OVER = "over"


# Plain names, because looking up an enum's member is slow on the hot path.
DEAL: Final = Stop.DEAL
PICK: Final = Stop.PICK
TOSS: Final = Stop.TOSS
LINE_UP: Final = Stop.LINE_UP
TAKER: Final = Stop.TAKER
FREE_MOVES: Final = Stop.FREE_MOVES
BEFORE_ROLL: Final = Stop.BEFORE_ROLL
ROLL: Final = Stop.ROLL
SPEND: Final = Stop.SPEND
WINDOW: Final = Stop.WINDOW
DUEL_ROLL: Final = Stop.DUEL_ROLL
OVER: Final = Stop.OVER

DICE_STOPS: Final = frozenset({TOSS, ROLL, DUEL_ROLL})
CHANCE_STOPS: Final = DICE_STOPS | {DEAL}
OPTIONAL_STOPS: Final = frozenset({LINE_UP, FREE_MOVES, BEFORE_ROLL, WINDOW})
SET_UP_STOPS: Final = frozenset({LINE_UP, TAKER, FREE_MOVES})
DUEL_STOPS: Final = frozenset({WINDOW, DUEL_ROLL})
TURN_STOPS: Final = frozenset({BEFORE_ROLL, ROLL, SPEND})


class Restart(StrEnum):
    KICK_OFF = "kick-off"
    THROW_IN = "throw-in"
    CORNER = "corner"
    GOAL_KICK = "goal-kick"
    FREE_KICK = "free-kick"
    PENALTY = "penalty"


KICK_OFF: Final = Restart.KICK_OFF

Played = tuple[tuple[Side, str], ...]
"""Who has played which card."""


@often_replaced
class Turn(NamedTuple):
    """What this turn remembers."""

    restart: Restart | None = None
    marked: bool = False  # both sides have had their free moves
    sign: Sign | None = None
    drawn: int = 0
    played: Played = ()
    in_force: tuple[str, ...] = ()  # the cards that its coach has played on the turn itself
    kicked: bool = False  # since the sign die: the ball has been passed or crossed
    memory: Notes = ()


class Phase(StrEnum):
    """How far a contrast or a shot has come."""

    ANNOUNCED = "announced"  # its dice are not both rolled
    ROLLED = "rolled"  # a card may still answer them
    SETTLED = "settled"  # over, with no action since
    OUT = "out"  # ended by a restart
    PAST = "past"  # play has moved on


ANNOUNCED: Final = Phase.ANNOUNCED
ROLLED: Final = Phase.ROLLED
SETTLED: Final = Phase.SETTLED
PAST: Final = Phase.PAST


@often_replaced
class Duel(NamedTuple):
    """A contrast or a shot. It outlives its result, so that a late card is refused as late."""

    carrier: Side  # who brought the ball into it; in a shot, the shooter
    squares: tuple[Square, Square]  # of home's and away's footballer
    number: int  # of its turn
    target: Square | None = None  # None in a contrast
    phase: Phase = Phase.ANNOUNCED
    rolls: tuple[int | None, int | None] = (None, None)
    signs: tuple[Sign | None, Sign | None] = (None, None)
    thrown: tuple[int, int] = (0, 0)  # the bonus of each side's `Throw`
    cards: Played = ()  # those that change a total, and whose
    adjusted: tuple[int, int] = (0, 0)  # by the referee
    waiting: tuple[Side, ...] = ()  # coaches yet to be asked for a card
    overtaken: bool = False  # an action has been made since
    played: Played = ()  # every card of its turn, kept once a shot has ended that turn
    declared: Side | None = None  # the winner, if the table named him in place of dice

    # These two are quicker still than `_replace`, and are called at every card window.

    def with_waiting(self, waiting: tuple[Side, ...]) -> "Duel":
        fields: list[object] = [*self]
        fields[_WAITING] = waiting
        return tuple.__new__(Duel, fields)

    def with_dice(self, phase: Phase, rolls: tuple[int | None, int | None]) -> "Duel":
        fields: list[object] = [*self]
        fields[_PHASE], fields[_PHASE + 1] = phase, rolls
        return tuple.__new__(Duel, fields)

    @property
    def is_shot(self) -> bool:
        return self.target is not None


_PHASE: Final = Duel._fields.index("phase")
_WAITING: Final = Duel._fields.index("waiting")


@often_replaced
class Clock(NamedTuple):
    """When the match ends, and what rules remember for as long as it lasts."""

    length: Length
    running: bool = False  # match.stall: turns count as time
    last_goal: int = 0  # the turn of the last goal
    overtime: bool = False  # a rule has made it go on past its length
    memory: Notes = ()
    opener: Side | None = None  # who kicked off the match
    second_half: bool = False


class Result(NamedTuple):
    """How a match ended. `reason` is "goals", "full-time", "stalled" or "resigned"."""

    score: Pair[int]
    reason: str
    resigned: Side | None = None

    @property
    def winner(self) -> Side | None:
        """None in a draw."""
        if self.resigned is not None:
            return self.resigned.other
        home, away = self.score
        return None if home == away else HOME if home > away else AWAY


class State(NamedTuple):
    """A position and what is due in it. Pairs are (home's, away's): `state.teams[Side.HOME]`.

    That it is a tuple is not public: read it by name.
    """

    game: "Game"
    due: Stop
    asked: Side  # whose decision, dice or card is due
    turn: Side
    number: int  # turns begun so far
    points: int | None  # None until the turn's roll
    acted: bool  # an action has been made this turn
    this_turn: Turn
    ball: Square
    teams: Pair[Team]
    masks: tuple[int, int]  # the squares that each team stands on
    benches: Pair[tuple[Mark, ...]]
    substitutions: tuple[int, int]  # made so far
    hands: tuple[Pile, Pile]
    decks: tuple[Pile, ...]  # in the order of `game.decks`
    deals: tuple[tuple[Side, str], ...]  # to whom cards are due, from which deck; "" is his pick
    toss: tuple[int | None, int | None] | None  # None once the kick-off is decided
    duel: Duel | None
    score: Pair[int]
    clock: Clock
    result: Result | None

    @property
    def ruleset(self) -> "Ruleset":
        return self.game.ruleset

    @property
    def pitch(self) -> "Pitch":
        return self.game.pitch

    @property
    def restart(self) -> Restart | None:
        return self.this_turn.restart

    @property
    def carrier(self) -> Footballer | None:
        return self.at(self.ball)

    def side_at(self, square: Square | str) -> Side | None:
        return side_at(self.masks, Square(square))

    def at(self, square: Square | str) -> Footballer | None:
        square = Square(square)
        side = side_at(self.masks, square)
        return None if side is None else find(self.teams[side], square)

    def keeper(self, side: Side | str) -> Footballer:
        return self.teams[side][0]

    def in_force(self, effect: str) -> bool:
        """Whether the coach whose turn it is has played a card with that effect on this turn."""
        if effect not in self.game.effects:
            raise ValueError(f"there is no card effect {effect!r}")
        return any(self.game.playable[card].effect == effect for card in self.this_turn.in_force)

    def hand(self, side: Side | str) -> tuple[str, ...]:
        """The names of a coach's cards; an unknown card goes by its deck."""
        return tuple(map(str, self.hands[Side.of(side)]))

    def deck(self, name: str) -> Pile:
        return self.decks[self.game.deck_index[name]]

    def __repr__(self) -> str:
        due = "over" if self.due is OVER else f"{self.due} due from {self.asked}"
        points = "" if self.points is None else f", {self.points} points"
        return f"<State {self.score[0]}-{self.score[1]}, ball {self.ball}{points}, {due}>"

    def __str__(self) -> str:
        from calcio_zona.render.board import as_text

        return as_text(self)

    def _repr_svg_(self) -> str:
        from calcio_zona.render.svg import picture

        return picture(self)


def side_at(masks: tuple[int, int], square: Square) -> Side | None:
    return HOME if masks[0] >> square & 1 else AWAY if masks[1] >> square & 1 else None


def find(team: Team, square: Square) -> Footballer:
    """The footballer who is known to stand there."""
    for man in team:
        if man.square is square:
            return man
    raise LookupError(square)


def mask_of(team: Team) -> int:
    return sum(1 << man.square for man in team)
