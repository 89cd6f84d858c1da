"""The moment at which a coach would play a card: the few public facts that timing depends on."""

from typing import TYPE_CHECKING, NamedTuple

from calcio_zona.model.cards import Card, During, Effect
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DUEL_STOPS, TURN_STOPS, Phase, Played, State, Stop

if TYPE_CHECKING:
    from calcio_zona.model.draft import Position
    from calcio_zona.model.game import Game


class Moment(NamedTuple):
    """The public facts on which a card's timing may depend. A `Rule.times` hook is given one.

    The hook sees nothing else, so the engine can remember its answer for each moment.

    Attributes:
        game: The ruleset, compiled for play.
        side: The coach who would play the card.
        due: What the game is waiting for.
        asked: The side whose decision is due.
        turn: The side whose turn it is.
        turns: How many turns have begun, counted only up to 2.
        has_rolled: Whether the turn's points have been rolled.
        acted: Whether an action has been made this turn.
        played: The side and name of each card played this turn.
        phase: How far the last contrast or shot has come, or None if there is none.
        is_shot: Whether that duel is a shot.
        carrier: The side that had the ball in that duel.
        rolls: How many of the two sides have rolled in that duel.
        overtaken: Whether another action has been made since that duel.
        still_to_ask: Whether this coach's chance to play a card in that duel is yet to come.
        played_then: The cards played in the turn that a shot has ended.
    """

    game: "Game"
    side: Side
    due: Stop
    asked: Side
    turn: Side
    turns: int
    has_rolled: bool
    acted: bool
    played: Played
    # Of the last contrast or shot. `phase` is None if there is none to speak of.
    phase: Phase | None = None
    is_shot: bool = False
    carrier: Side | None = None
    rolls: int = 0
    overtaken: bool = False
    still_to_ask: bool = False
    played_then: Played = ()

    def effect(self, card: Card) -> Effect:
        """Return what a card does."""
        return self.game.effects[card.effect]

    def is_for_the_turn(self, card: Card) -> bool:
        """Whether a card played now would belong to the turn, and not to a contrast or a shot."""
        return self.effect(card).is_for_the_turn(self.due in DUEL_STOPS)

    def goes_with_the_shot(self, card: Card) -> bool:
        """Whether the card would go with this coach's shot, which is not yet rolled."""
        unrolled = self.is_shot and not self.rolls and self.due in DUEL_STOPS
        return unrolled and self.side is self.turn and self.effect(card).with_shot

    @property
    def duel_is_past(self) -> bool:
        """Whether play has moved on from the last contrast or shot."""
        return self.phase is Phase.PAST or self.phase is Phase.OUT

    @property
    def his_turn_is_over(self) -> bool:
        """Whether this coach's turn has just ended, so that a card for that turn is late."""
        return self.side is not self.turn and self.turns > 1 and not self.has_rolled

    def is_for_any_moment(self, card: Card) -> bool:
        """Whether the card may be played at any time, and no duel or set-up is under way."""
        return self.effect(card).during is During.ANY and self.due in TURN_STOPS

    def follows_its_dice(self, card: Card) -> bool:
        """Whether the dice of the turn or duel that the card belongs to have been rolled."""
        if not self.is_for_the_turn(card):
            return self.rolls > 0
        return self.has_rolled and (
            self.side is self.turn or self.effect(card).during is During.ANY
        )


def facts_of(state: "Position", side: Side) -> tuple[object, ...]:
    """Return a `Moment`'s fields, except `game`, as a plain tuple that is quick to hash."""
    duel = state.duel
    number = state.number
    facts = (
        side, state.due, state.asked, state.turn, 2 if number > 1 else number,
        state.points is not None, state.acted, state.this_turn.played,
    )  # fmt: skip
    if duel is None:
        return facts
    return facts + (  # noqa: RUF005 (unpacking is slower)
        duel.phase, duel.target is not None, duel.carrier, 2 - duel.rolls.count(None),
        duel.overtaken, bool(duel.waiting) and duel.waiting[0] is side, duel.played,
    )  # fmt: skip


def moment_of(state: State, side: Side) -> Moment:
    return Moment(state.game, *facts_of(state, side))  # type: ignore[arg-type]
