"""The search bot's judgement of a position: its cards, its shape, and the other side's reply."""

from collections.abc import Iterable
from typing import Final

from calcio_zona import Action, Play, Side, Square, State, shot_loss, within_card_limit
from calcio_zona.bots.search import formation
from calcio_zona.bots.search.outlook import Ball, Edges, Outlook, Purse, purse_of
from calcio_zona.bots.sight import Sight
from calcio_zona.bots.terrain import Teams

# What a card is worth in the hand, by its effect. One that seldom has a use only takes up room.
CARD_WORTH: Final = {
    "shot": 0.06,
    "tiro-al-volo": 0.06,
    "adrenalina": 0.06,
    "save": 0.05,
    "ricontrasta": 0.04,
    "reroll": 0.04,
    "contrast": 0.03,
    "scatto": 0.03,
    "move": 0.02,
    "tiro-ad-effetto": 0.01,
    "palla-fuori": -0.01,
    "manual": -0.02,
}
NEW_CARD: Final = 0.04  # one from a user's rule
SPENT: Final = 0.4  # playing a card costs only this share of its worth, since another is drawn
POINT: Final = 0.012  # a point that is still to be spent
GUESSED: Final = Edges(shot=1, save=1)  # for a hand that the bot cannot see


class Judgement(Sight):
    """Every worth is in goals, to the side that is due in the view."""

    def __init__(self, view: State) -> None:
        super().__init__(view)
        self.held = Edges(
            shot=self.most("shot"),
            save=max(self.most("save"), self.most("adrenalina")),
            contrast=self.most("contrast"),
            volley=any(card.effect == "tiro-al-volo" for card in self.hand),
        )
        self.guessed = GUESSED if view.hand(self.other) else Edges()
        edges = [self.held if side is self.side else self.guessed for side in Side]
        self.outlook = Outlook(self.terrain, edges)
        self._astray: dict[tuple[Square, str], float] = {}

    def most(self, effect: str) -> int:
        return max([0, *(card.amount for card in self.hand if card.effect == effect)])

    def card_worth(self, name: str) -> float:
        card = self.terrain.cards.get(name)
        return CARD_WORTH.get(card.effect, NEW_CARD) if card else 0

    def cost_of_cards(self, actions: Iterable[Action]) -> float:
        return SPENT * sum([self.card_worth(a.card) for a in actions if type(a) is Play])

    def edges_in(self, state: State) -> Edges:
        """What the bot's cards can still add in this turn."""
        if not state.this_turn.played:
            return self.held
        left = {c.effect for c in self.hand if within_card_limit(state, self.side, c.name)}
        return self.held._replace(
            shot=self.held.shot if "shot" in left else 0,
            contrast=self.held.contrast if "contrast" in left else 0,
            volley="tiro-al-volo" in left or self.terrain.volley_in_force(state),
        )

    def shape(self, teams: Teams) -> float:
        total = 0.0
        known = self._astray
        for man in teams[self.side.number][1:]:
            if (key := (man.square, man.mark.role)) not in known:
                known[key] = formation.astray(self.terrain, self.side, man, self.ball)
            total -= known[key]
        return total

    def at_end(self, teams: Teams, ball: Square, purse: Purse | None = None) -> float:
        """The worth of ending the turn in this position.

        The other side replies with `purse`, or by default with a usual roll.
        """
        purse = purse or self.outlook.next_turn
        return self.shape(teams) - self.outlook.of(self.other, teams, ball, purse, self.guessed)

    def going_on(self, state: State, purse: Purse) -> float:
        """The worth of going on with the turn, with that purse."""
        worth = self.outlook.of(self.side, state.teams, state.ball, purse, self.edges_in(state))
        return worth + self.shape(state.teams)

    def of_shot(self, state: State, length: int) -> float:
        shooter = state.carrier
        card = self.edges_in(state).shot
        assert shooter is not None
        edge = self.terrain.bonus(self.side, shooter.mark, state.ball) - shot_loss(state, length)
        worth = self.outlook.shot(self.side, state.teams, edge + card) + self.shape(state.teams)
        return worth - SPENT * CARD_WORTH["shot"] if card else worth

    def of_contrast(self, state: State, square: Square) -> float:
        """Winning and losing, each by its chance, with the points that would be left."""
        terrain, teams, side, ball = self.terrain, state.teams, self.side, state.ball
        man = state.at(square)
        carrier = state.carrier
        edges = self.edges_in(state)
        assert man is not None and carrier is not None
        edge = terrain.bonus(side, man.mark, square) - terrain.bonus(self.other, carrier.mark, ball)
        chance = terrain.wins[edge + edges.contrast]
        points = max((state.points or 0) - terrain.contrast_cost, 0)
        purse = purse_of(points)
        shape = self.shape(teams)

        won = self.at_end(teams, square) + POINT * points
        if points:
            his = Ball(man, square, terrain.run_left(man))
            attack = self.outlook.attack(side, teams, his, purse, edges) + shape
            # Ground gained is a rough guess, but a shot is nearly as good as it looks.
            won = max(won, (won + attack) / 2, attack - 0.1)
        tried = [
            each._replace(challenged=True) if each is man else each for each in teams[side.number]
        ]
        after = [tried if each is side else teams[each] for each in Side]
        purse = purse_of(0) if terrain.loser_stops else purse
        lost = self.outlook.of(side, after, ball, purse, edges) + shape
        return chance * won + (1 - chance) * lost
