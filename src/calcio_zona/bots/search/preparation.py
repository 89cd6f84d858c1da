"""The search bot's choices before the dice: lining up, restarts, draws, substitutions and cards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from operator import itemgetter
from random import Random
from typing import Final

from calcio_zona import (
    Action,
    Done,
    Draw,
    Mark,
    Place,
    Play,
    Square,
    State,
    Stop,
    Sub,
    Taker,
    apply,
)
from calcio_zona.bots.probes import Spread, points_to_come
from calcio_zona.bots.search import formation
from calcio_zona.bots.search.judgement import Judgement
from calcio_zona.bots.search.outlook import purse_of
from calcio_zona.bots.search.planning import Planner
from calcio_zona.bots.set_pieces import SetPiece
from calcio_zona.bots.sight import Scored, best_legal
from calcio_zona.bots.terrain import STEPS

_SHORT_SEARCH: Final = 100
MARGIN: Final = 0.005  # the least that a change must gain to be made
USUAL_CARD: Final = 0.025  # the worth of the card that will be drawn in place of one paid
ANOTHER_COPY: Final = 0.6  # a card's worth, for each copy that he already holds
FOR_THE_CARRIER: Final = 0.03  # how much worse a substitute may be, if he takes over the ball


def _planned(state: State) -> float:
    """The worth of the best plan that a short search finds."""
    planner = Planner(state, _SHORT_SEARCH, Random(0))
    planner.plan()
    return planner.best.worth if planner.best else -1


class Preparation(Judgement):
    def choose(self, actions: Sequence[Action]) -> Action:
        if self.view.due is Stop.LINE_UP:
            return best_legal([(0, Done()), *self.lining_up(actions)], actions)
        if self.view.due in (Stop.TAKER, Stop.FREE_MOVES):
            return self.at_a_restart(actions)
        if draws := [draw for draw in map(Draw, self.terrain.decks) if draw in actions]:
            return self.best_draw(draws)
        # A substitution comes before a card, which is then judged for the new team.
        now = self.before_roll(self.view) + MARGIN
        for candidates in (self.substitutions(actions), self.points_cards(actions)):
            if better := [each for each in candidates if each[0] > now]:
                return max(better, key=itemgetter(0))[1]
        return best_legal([(MARGIN, Done()), *self.before_the_roll(actions, _planned)], actions)

    @cached_property
    def rolls(self) -> Spread:
        """The points that this turn's dice can give. A restart is treated as already set up."""
        view = self.view
        if view.restart is None and not view.this_turn.played:
            return self.terrain.rolls
        return points_to_come(view._replace(due=Stop.BEFORE_ROLL, asked=view.turn))

    def before_roll(self, state: State, more: int = 0) -> float:
        """The worth of a position whose turn has still to be rolled for, by either side."""
        purse = purse_of(tuple([(points + more, p) for points, p in self.rolls]), fresh=True)
        if self.view.turn is self.side:
            return self.going_on(state, purse)
        return self.at_end(state.teams, state.ball, purse)

    def best_draw(self, draws: list[Draw]) -> Draw:
        return max(draws, key=lambda draw: self.deck_worth(draw.deck))

    def deck_worth(self, deck: str) -> float:
        """The average worth of a card from that deck, given the cards already held."""
        cards = self.terrain.decks[deck]
        total = 0.0
        for card in cards:
            worth = self.card_worth(card.name)
            total += card.copies * min(worth, worth * ANOTHER_COPY ** self.hand.count(card))
        return total / sum(card.copies for card in cards)

    def substitutions(self, actions: Sequence[Action]) -> Iterator[Scored]:
        """Score each substitution that improves the team or the carrier, paid most cheaply."""
        marks = {man.square: man.mark for man in self.team}
        quality = formation.quality(marks.values())
        ways: dict[tuple[Square, Mark], list[Sub]] = defaultdict(list)
        for action in actions:
            if type(action) is Sub:
                ways[action.square, action.mark].append(action)
        gains: dict[tuple[Mark, Mark], float] = {}
        for (square, mark), subs in ways.items():
            if (swap := (marks[square], mark)) not in gains:
                gains[swap] = formation.quality((marks | {square: mark}).values()) - quality
            if gains[swap] > (-FOR_THE_CARRIER if square is self.ball else 1e-9):
                sub = min(subs, key=self.price)
                yield self.before_roll(apply(self.view, sub)) + gains[swap] - self.price(sub), sub

    def price(self, sub: Sub) -> float:
        return sum(self.card_worth(card) - USUAL_CARD for card in sub.pay)

    def points_cards(self, actions: Sequence[Action]) -> Iterator[Scored]:
        for card in dict.fromkeys(self.hand):
            if card.effect == "move" and (play := Play(card.name)) in actions:
                worth = self.before_roll(apply(self.view, play), card.amount)
                yield worth - self.cost_of_cards([play]) + MARGIN, play

    def lining_up(self, actions: Sequence[Action]) -> Iterator[Scored]:
        """One footballer at a time goes as near to his station as he may."""

        taken = self.view.taken
        places: dict[Square, list[Place]] = defaultdict(list)
        for action in actions:
            if type(action) is Place and not action.target.bit & taken:
                places[action.source].append(action)
        for man in sorted(self.team[1:], key=lambda man: man.mark.role):
            if man.square is not self.ball and places[man.square]:
                far = STEPS[formation.station(self.terrain, self.side, man, self.ball)]
                place = min(places[man.square], key=lambda place: far[place.target])
                if far[place.target] < far[man.square]:
                    yield 1, place
                    return

    def at_a_restart(self, actions: Sequence[Action]) -> Action:
        """The taker first; then whichever opening, marking or return to a station is best."""
        candidates = list(SetPiece(self.view).candidates())
        if type(first := best_legal(candidates, actions)) is Taker:
            return first
        places = [action for _, action in nlargest(20, candidates, key=itemgetter(0))]
        for man in self.team[1:]:
            station = formation.station(self.terrain, self.side, man, self.ball)
            places.append(Place(man.square, station))
        legal = (place for place in places if type(place) is Place and place in actions)
        scored: list[Scored] = [(self.before_roll(apply(self.view, p)), p) for p in legal]
        return best_legal([(self.before_roll(self.view) + MARGIN, Done()), *scored], actions)
