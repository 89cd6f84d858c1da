"""A bot that plays recognisable football, one best-looking action at a time."""

from collections.abc import Iterator
from random import Random

from calcio_zona import Action, Done, Draw, End, Play, State, Stop, legal_actions
from calcio_zona.bots.card_windows import CardWindow
from calcio_zona.bots.open_play import OpenPlay, prospects
from calcio_zona.bots.set_pieces import SetPiece
from calcio_zona.bots.sight import Scored, Sight, best_legal


class GreedyBot:
    """A quick bot that advances, passes, marks, shoots and plays cards. It keeps its line-up."""

    def choose(self, view: State, rng: Random) -> Action:
        """Return the action that looks best now."""
        if view.due is Stop.LINE_UP:
            return Done()
        actions = legal_actions(view)
        if len(actions) == 1:
            return actions[0]
        if view.due is Stop.SPEND:
            play = OpenPlay(view)
            action = play.choose(actions, rng)
            if type(action) is End and not play.terrain.draws_early:
                return best_legal([*Hand(view).draws(), (0, action)], actions)
            return action
        if view.due is Stop.WINDOW:
            return CardWindow(view).choose(actions)
        if view.due in (Stop.TAKER, Stop.FREE_MOVES):
            return best_legal(SetPiece(view).candidates(), actions)
        hand = Hand(view)
        cards = [*hand.plays(), *hand.before_the_roll(actions, prospects)]
        return best_legal([*hand.draws(), (0, Done()), *cards], actions)


class Hand(Sight):
    """Drawing, and the cards that come before the roll."""

    def draws(self) -> Iterator[Scored]:
        """Score each draw, preferring the deck of which the bot holds fewest cards."""
        for deck in self.terrain.decks:
            held = sum(card.deck == deck for card in self.hand)
            yield 20 - held + (0 if deck == "base" else 0.5), Draw(deck)

    def plays(self) -> Iterator[Scored]:
        if (card := self.card("move")) is None:
            return
        # The turn has one card: keep it for a shot or a contrast that is likely to come.
        if self.view.holder is self.side:
            better = self.card("shot") if self.to_goal[self.ball] <= 7 else None
        else:
            better = self.card("contrast") or self.card("ricontrasta")
        if better is None:
            yield 1, Play(card.name)
