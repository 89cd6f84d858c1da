"""Which card to play on a contrast or a shot, before its dice and after them."""

from collections.abc import Sequence

from calcio_zona import Action, Duel, Play, Stop, apply, check, duel, settled, winner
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
        """A card that may wait for the dice does, and is then the better use of the limit."""
        card, out = self.terrain.cards[play.card], self.card("palla-fuori")
        if card.deck != "base" or (out and check(self.view, Play(out.name))):
            return 0
        return 0 if card.effect == "save" and self.card("adrenalina") else abs(card.amount)

    def after_dice(self, under_way: Duel, play: Play) -> float:
        """When behind, he tries the card out, so he need not know what it does."""
        view, side = self.view, self.side
        if winner(view, under_way) is side:
            return 0
        after = settled(apply(view, play))
        if after.due is Stop.DUEL_ROLL:
            return 1  # another chance
        if under_way.is_shot:
            is_goal = after.score != view.score
            return 3 * (is_goal == (under_way.carrier is side))
        if after.restart is not None and after.number > view.number:
            return 2 * (after.turn is side)
        return 3 * (after.side_at(after.ball) is side)
