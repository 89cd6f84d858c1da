"""The moment at which a coach would play a card: the few public facts that timing depends on."""

from typing import TYPE_CHECKING, NamedTuple

from calcio_zona.model.cards import Card, During, Effect
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DUEL_STOPS, TURN_STOPS, Phase, Played, State, Stop

if TYPE_CHECKING:
    from calcio_zona.model.draft import Position
    from calcio_zona.model.game import Game


class Moment(NamedTuple):
    """A `times` hook sees nothing else, so its answers can be remembered by the moment."""

    game: "Game"
    side: Side  # who would play
    due: Stop
    asked: Side
    turn: Side
    turns: int  # begun so far, counted up to 2
    has_rolled: bool  # for the turn's points
    acted: bool
    played: Played
    # Of the last contrast or shot. `phase` is None if there is none to speak of.
    phase: Phase | None = None
    is_shot: bool = False
    carrier: Side | None = None
    rolls: int = 0  # how many of the two have rolled
    overtaken: bool = False
    still_to_ask: bool = False  # this coach's chance is yet to come
    played_then: Played = ()  # the cards of a turn that a shot has ended

    def effect(self, card: Card) -> Effect:
        return self.game.effects[card.effect]

    def is_for_the_turn(self, card: Card) -> bool:
        return self.effect(card).is_for_the_turn(self.due in DUEL_STOPS)

    def goes_with_the_shot(self, card: Card) -> bool:
        """Whether it is being named for his shot, which is announced and not yet rolled."""
        unrolled = self.is_shot and not self.rolls and self.due in DUEL_STOPS
        return unrolled and self.side is self.turn and self.effect(card).with_shot

    @property
    def duel_is_past(self) -> bool:
        return self.phase is Phase.PAST or self.phase is Phase.OUT

    @property
    def his_turn_is_over(self) -> bool:
        """Whether his turn has just ended, so that a card for it is late, not misplaced."""
        return self.side is not self.turn and self.turns > 1 and not self.has_rolled

    def is_for_any_moment(self, card: Card) -> bool:
        return self.effect(card).during is During.ANY and self.due in TURN_STOPS

    def follows_its_dice(self, card: Card) -> bool:
        if not self.is_for_the_turn(card):
            return self.rolls > 0
        return self.has_rolled and (
            self.side is self.turn or self.effect(card).during is During.ANY
        )


def facts_of(state: "Position", side: Side) -> tuple[object, ...]:
    """A moment's fields after its game, as a plain tuple, which is quick to make and to hash."""
    duel, number = state.duel, state.number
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
