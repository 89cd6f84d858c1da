"""The next state while a rule is still writing it."""

from typing import Any

from calcio_zona.model.events import Event, News
from calcio_zona.model.footballers import Footballer, Team
from calcio_zona.model.sides import Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State, mask_of


class Draft:
    """A mutable copy of a `State`, with the events so far.

    Rules assign to it as they go and the engine freezes it once, which is both plainer and faster
    than making a new state for each change. No draft leaves the engine.
    """

    __slots__ = (*State._fields, "events", "first_event")

    def __init__(self, state: State, events: list[Event] | None = None) -> None:
        self.events = events
        self.first_event = len(events) if events else 0
        (
            self.game, self.due, self.asked, self.turn, self.number, self.points, self.acted,
            self.this_turn, self.ball, self.teams, self.masks, self.benches, self.substitutions,
            self.hands,
            self.decks, self.deals, self.toss, self.duel, self.score, self.clock, self.result,
        ) = state  # fmt: skip

    def freeze(self) -> State:
        return tuple.__new__(State, (
            self.game, self.due, self.asked, self.turn, self.number, self.points, self.acted,
            self.this_turn, self.ball, self.teams, self.masks, self.benches, self.substitutions,
            self.hands,
            self.decks, self.deals, self.toss, self.duel, self.score, self.clock, self.result,
        ))  # fmt: skip

    def tell(self, news: News, /, *uses: object, **facts: Any) -> None:
        """Report an event. An action's first event names the rule that decides it."""
        if self.events is not None:
            self.events.append(news(*uses, **facts))

    def cite(self, *uses: object, instead: News | None = None) -> None:
        """Add to the rules that the action's first event used; perhaps say it in other words."""
        if self.events is not None and len(self.events) > self.first_event:
            why, used, facts = self.events[self.first_event]
            self.events[self.first_event] = Event(instead or why, (*used, *map(str, uses)), facts)

    def field(self, side: Side, team: Team) -> None:
        """Put a whole team on the pitch."""
        self.teams = with_side(self.teams, side, team)
        self.masks = with_side(self.masks, side, mask_of(team))

    def change(self, side: Side, old: Footballer, new: Footballer) -> None:
        """Replace one footballer by his next self. The ball goes with him."""
        team = tuple([new if man.square is old.square else man for man in self.teams[side]])
        self.teams = with_side(self.teams, side, team)
        moved = self.masks[side] ^ 1 << old.square ^ 1 << new.square
        self.masks = with_side(self.masks, side, moved)
        if self.ball is old.square:
            self.ball = new.square

    def shift(self, side: Side, man: Footballer, square: Square) -> None:
        self.change(side, man, man._replace(square=square))


Position = State | Draft
"""What a rule that only reads can be given."""
