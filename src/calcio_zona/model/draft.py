"""The next state while the workings are still writing it."""

from typing import Any, cast

from calcio_zona.model.changes import Changes, as_several
from calcio_zona.model.events import Event, News
from calcio_zona.model.footballers import Footballer, Team
from calcio_zona.model.sides import Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State, mask_of


class Draft:
    """A mutable copy of a `State`, with the events so far.

    The workings assign to the draft as they go, and the engine then freezes it. That is plainer and
    faster than making a new state for each change. A rule's hooks never see a draft.
    """

    __slots__ = (
        *State._fields, "before", "ending", "events", "first_event", "runner", "steps", "turns"
    )  # fmt: skip
    runner: Footballer  # after a run, the footballer as he was before he ran

    def __init__(self, state: State, events: list[Event] | None = None) -> None:
        self.before, self.events = state, events
        self.first_event = len(events) if events else 0
        self.turns = 0  # how many turns this entry has begun
        self.steps = 0  # how often this entry has settled or restarted a contrast or a shot
        self.ending: tuple[str, Side | None] | None = None  # why the match is to end; who resigns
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

    def obey(self, rule: str, changes: Changes) -> bool:
        """Report a rule's news and make its changes. Returns whether there were any changes.

        If the rule gives no news, each change is reported in the engine's own words.
        """
        every, changed = as_several(changes), False
        unreported = self.events is not None and Event not in map(type, every)
        for change in every:
            if not isinstance(change, Event):
                self.game.behaviour.make_change(self, rule, change, unreported)
                changed = True
            elif self.events is not None:
                self.events.append(change)
        return changed

    def cite(self, *uses: object, instead: News | str | None = None) -> None:
        """Add `uses` to the rules that the action's first event cites.

        `instead` replaces that event's news, or its deciding rule if `instead` is a rule's id.
        """
        if self.events is not None and len(self.events) > self.first_event:
            why, used, facts = self.events[self.first_event]
            if isinstance(instead, str):
                instead, used = cast(News, why).under(instead), (cast(News, why).rule, *used)
            self.events[self.first_event] = Event(instead or why, (*used, *map(str, uses)), facts)

    def field(self, side: Side, team: Team) -> None:
        """Put a whole team on the pitch."""
        self.teams = with_side(self.teams, side, team)
        self.masks = with_side(self.masks, side, mask_of(team))

    def change(self, side: Side, old: Footballer, new: Footballer) -> None:
        """Replace a footballer by a changed copy. If he has the ball, the ball goes with him."""
        team, source, target = [*self.teams[side]], old.square, new.square
        for place, man in enumerate(team):
            if man.square is source:
                team[place] = new
                break
        self.teams = with_side(self.teams, side, tuple(team))
        if target is not source:
            self.masks = with_side(
                self.masks, side, self.masks[side.number] ^ source.bit ^ target.bit
            )
            if self.ball is source:
                self.ball = target

    def shift(self, side: Side, man: Footballer, square: Square) -> None:
        self.change(side, man, man._replace(square=square))


Position = State | Draft
"""A state or a draft, for code that only reads the position."""
