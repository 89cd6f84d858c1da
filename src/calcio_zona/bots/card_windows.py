"""Which card to play on a contrast or a shot, before its dice and after them."""

from collections.abc import Sequence

from calcio_zona import Action, Duel, Play, State, Stop, apply, check, duel, odds, settled, winner
from calcio_zona.bots.sight import Sight, best_legal


class CardWindow(Sight):
    def choose(self, actions: Sequence[Action]) -> Action:
        under_way = duel(self.view)
        assert under_way is not None
        worth = self.before_dice if None in under_way.rolls else self.after_dice
        plays = (a for a in actions if type(a) is Play and self.understands(a.card))
        scored = ((worth(under_way, play), play) for play in plays)
        return best_legal((each for each in scored if each[0] > 0), actions)

    def before_dice(self, under_way: Duel, play: Play) -> float:
        """A card's worth before the dice.

        It is 0 if the turn's one card is better kept for later.
        """
        if self.is_new(play.card):
            after = apply(self.view, play)
            return 10 * (self.chance(after, under_way) - self.chance(self.view, under_way))
        card = self.terrain.cards[play.card]
        out = self.card("palla-fuori")
        if card.deck != "base" or (out and check(self.view, Play(out.name))):
            return 0
        return 0 if card.effect == "save" and self.card("adrenalina") else abs(card.amount)

    def after_dice(self, under_way: Duel, play: Play) -> float:
        """A card's worth after the dice. The bot tries the card, so any effect will do."""
        if winner(self.view, under_way) is self.side:
            return 0
        after = settled(apply(self.view, play))
        if after.due is Stop.DUEL_ROLL:
            return 1  # another chance
        # The ball at his feet is better than a restart.
        if not self.won(after, under_way):
            return 0
        return 3 if after.number == self.view.number else 2

    def won(self, after: State, under_way: Duel) -> bool:
        if under_way.is_shot:
            return (after.score != self.view.score) == (under_way.carrier is self.side)
        restarts = after.restart is not None and after.number > self.view.number
        return (after.turn if restarts else after.holder) is self.side

    def chance(self, state: State, under_way: Duel) -> float:
        """The bot's chance of winning the duel, if nobody plays another card."""
        if duel(state) is None:
            return self.won(state, under_way)
        (prospect,) = odds(state, cards=False)
        return float(prospect.chance if prospect.side is self.side else 1 - prospect.chance)
