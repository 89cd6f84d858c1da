"""One immutable value that holds everything the rules look at."""

from enum import StrEnum
from typing import TYPE_CHECKING, Final, NamedTuple

from calcio_zona.model.actions import Sign
from calcio_zona.model.cards import Pile
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Footballer, Mark, Notes, Team
from calcio_zona.model.length import Length
from calcio_zona.model.sides import AWAY, HOME, Pair, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.tuples import often_replaced
from calcio_zona.sentences import notation_text

if TYPE_CHECKING:
    from calcio_zona.engine.ruleset import Ruleset
    from calcio_zona.model.game import Game
    from calcio_zona.model.pitch import Pitch


class Stop(StrEnum):
    """What the game is waiting for, as found in `state.due`. A stop equals its text.

    Attributes:
        DEAL: "deal": chance names a card that is being drawn.
        PICK: "pick-deck": a coach picks the deck of an opening card.
        TOSS: "toss": the dice decide who kicks off.
        LINE_UP: "line-up": a coach may place his footballers before a kick-off.
        TAKER: "taker": a coach names who takes a restart.
        FREE_MOVES: "free-moves": a coach may make free moves at a restart.
        BEFORE_ROLL: "before-roll": a coach may draw, substitute or play a card before rolling.
        ROLL: "roll": the dice give the turn's points.
        SPEND: "spend": a coach spends his points.
        WINDOW: "card-window": a coach may play a card in a contrast or a shot.
        DUEL_ROLL: "duel-roll": one side's dice are rolled in a contrast or a shot.
        OVER: "over": the match has ended.
    """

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
    """A way in which play starts again. A restart equals its text, such as "throw-in"."""

    KICK_OFF = "kick-off"
    THROW_IN = "throw-in"
    CORNER = "corner"
    GOAL_KICK = "goal-kick"
    FREE_KICK = "free-kick"
    PENALTY = "penalty"

    @classmethod
    def _missing_(cls, value: object) -> "Restart":
        raise NotationError(notation_text.RESTART, word=str(value))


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
    in_force: tuple[str, ...] = ()  # the turn cards played by the coach whose turn it is
    kicked: bool = False  # the ball has been passed or crossed since the +/- die was rolled
    memory: Notes = ()


class Phase(StrEnum):
    """How far a contrast or a shot has come.

    Attributes:
        ANNOUNCED: At least one side has yet to roll.
        ROLLED: Both sides have rolled, and a card may still answer the dice.
        SETTLED: The duel is over, and no action has been made since.
        OUT: A restart has ended the duel.
        PAST: Play has moved on.
    """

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
    """A contrast or a shot. It is kept after its result, so that a late card is refused as late.

    Each pair holds home's value and then away's, and is indexed by a `Side`, not by its name.

    Attributes:
        carrier: The side that had the ball; in a shot, the shooter's.
        squares: Where each side's footballer stands.
        number: The number of the turn in which it began.
        target: The goal square of a shot, or None in a contrast.
        phase: How far it has come.
        rolls: What each side's dice count for, or None until they are rolled.
        signs: What each side's +/- die shows, if one was rolled.
        thrown: The bonus of each side's `Throw`.
        cards: The side and name of each card that changes a total.
        adjusted: What the referee has added to each side's total.
        waiting: The coaches who are yet to be asked for a card.
        overtaken: Whether another action has been made since.
        played: Every card played in its turn, kept once a shot has ended that turn.
        declared: The winner, if the table named one in place of rolling dice.
    """

    carrier: Side
    squares: tuple[Square, Square]
    number: int
    target: Square | None = None
    phase: Phase = Phase.ANNOUNCED
    rolls: tuple[int | None, int | None] = (None, None)
    signs: tuple[Sign | None, Sign | None] = (None, None)
    thrown: tuple[int, int] = (0, 0)
    cards: Played = ()
    adjusted: tuple[int, int] = (0, 0)
    waiting: tuple[Side, ...] = ()
    overtaken: bool = False
    played: Played = ()
    declared: Side | None = None

    # These two are quicker still than `_replace`, and are called at every card window.

    @property
    def is_shot(self) -> bool:
        """Whether this is a shot rather than a contrast."""
        return self.target is not None


@often_replaced
class Clock(NamedTuple):
    """When the match ends, and what rules remember for as long as it lasts."""

    length: Length
    running: bool = False  # match.stall: turns count as time
    last_goal: int = 0  # the turn of the last goal
    overtime: bool = False  # a rule has made the match go on past its length
    memory: Notes = ()
    opener: Side | None = None  # who kicked off the match
    second_half: bool = False


class Result(NamedTuple):
    """How a match ended.

    Attributes:
        score: Home's goals and away's.
        reason: One of "goals", "full-time", "stalled" and "resigned".
        resigned: The side that gave up, if one did.
    """

    score: Pair[int]
    reason: str
    resigned: Side | None = None

    @property
    def winner(self) -> Side | None:
        """The side that won, or None in a draw."""
        if self.resigned is not None:
            return self.resigned.other
        home, away = self.score
        return None if home == away else HOME if home > away else AWAY


class State(NamedTuple):
    """A position and what is due in it. A state is immutable and hashable.

    Make one with `new_game`, `sketch` or `parse_position`, and get the next with `apply`. Read it
    by name: that it is a tuple may change, and so may the fields that are marked as internal.
    `print(state)` draws the board.

    Attributes:
        game: The ruleset, compiled for play.
        due: What the game is waiting for.
        asked: The side whose decision, dice or card is due.
        turn: The side whose turn it is.
        number: How many turns have begun.
        points: The points left to spend, or None until the turn's roll.
        acted: Whether an action has been made this turn.
        this_turn: What has happened this turn. Its `played` lists each card with its side.
        ball: The ball's square.
        teams: Each side's footballers on the pitch, the keeper first.
        masks: Internal: the squares that each team stands on, as bits.
        benches: The marks on each side's bench.
        substitutions: How many substitutions each side has made.
        hands: Internal: see `hand`.
        decks: Internal: the decks, in the order of `game.decks`.
        deals: Internal: each card that is due, as its side and its deck, or "" if the coach picks
            the deck.
        toss: Internal: each side's roll for the toss, or None once the kick-off is decided.
        duel: The last contrast or shot. The function `duel` gives it only while it is under way.
        score: Each side's goals.
        clock: Internal: when the match ends, and what rules remember until then.
        result: How the match ended, or None while it goes on.

    Examples:
        >>> state = sketch(home="4A2@g9", ball="g9", points=7)
        >>> state.due == "spend", state.carrier.mark == "4A2", state.side_at("g9")
        (True, True, Side.HOME)
    """

    game: "Game"
    due: Stop
    asked: Side
    turn: Side
    number: int
    points: int | None
    acted: bool
    this_turn: Turn
    ball: Square
    teams: Pair[Team]
    masks: tuple[int, int]
    benches: Pair[tuple[Mark, ...]]
    substitutions: Pair[int]
    hands: tuple[Pile, Pile]
    decks: tuple[Pile, ...]
    deals: tuple[tuple[Side, str], ...]
    toss: tuple[int | None, int | None] | None
    duel: Duel | None
    score: Pair[int]
    clock: Clock
    result: Result | None

    @property
    def ruleset(self) -> "Ruleset":
        """The rules that this match is played under."""
        return self.game.ruleset

    @property
    def pitch(self) -> "Pitch":
        """The board's shape and zones."""
        return self.game.pitch

    @property
    def restart(self) -> Restart | None:
        """The restart with which this turn began, or None in open play."""
        return self.this_turn.restart

    @property
    def carrier(self) -> Footballer | None:
        """The footballer who has the ball, or None if the ball is loose."""
        return self.at(self.ball)

    @property
    def holder(self) -> Side | None:
        """The side that has the ball, or None if the ball is loose."""
        return side_at(self.masks, self.ball)

    @property
    def taken(self) -> int:
        """The squares that anyone stands on, as the sum of their `bit`s."""
        return self.masks[0] | self.masks[1]

    def side_at(self, square: Square | str) -> Side | None:
        """Return the side of the footballer on a square, or None if the square is empty."""
        return side_at(self.masks, Square(square))

    def at(self, square: Square | str) -> Footballer | None:
        """Return the footballer on a square, or None if the square is empty."""
        square = Square(square)
        side = side_at(self.masks, square)
        return None if side is None else find(self.teams[side], square)

    def keeper(self, side: Side | str) -> Footballer:
        """Return a side's keeper."""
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
        """Return the cards in the deck of that name. In a view, an unseen card has no name."""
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
    return HOME if masks[0] & square.bit else AWAY if masks[1] & square.bit else None


def find(team: Team, square: Square) -> Footballer:
    """Return the team's footballer on a square. Raises `LookupError` if there is none."""
    for man in team:
        if man.square is square:
            return man
    raise LookupError(square)


def mask_of(team: Team) -> int:
    return sum(man.square.bit for man in team)
