"""What a coach sees at a glance: how near the goal a square is, who threatens it, what he holds."""

from calcio_zona.engine import queries
from calcio_zona.model import lines
from calcio_zona.model.cards import Card
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.sides import OTHER
from calcio_zona.model.squares import Square, squares_of
from calcio_zona.model.state import State
from calcio_zona.rules.expansion.tiro_ad_effetto import curls


class Sight:
    """A view, from the side that is due."""

    def __init__(self, view: State) -> None:
        self.view, self.side, self.pitch = view, view.asked, view.game.pitch
        self.other = OTHER[self.side]
        self.mine = {man.square: man for man in view.teams[self.side]}
        self.keeper = view.keeper(self.side)
        self.opponents = view.teams[self.other][1:]
        self.goal = squares_of(self.pitch.goals[self.other])
        self.own_goal = self.pitch.keeper_square(self.side)
        self.forward = self.pitch.forward(self.side)

    def card(self, effect: str) -> Card | None:
        """A card with this effect that he holds, and that his limit leaves him."""
        game = self.view.game
        for slot in self.view.hands[self.side]:
            card = game.cards.get(slot.name)
            if card and card.effect == effect:
                return card if queries.within_card_limit(self.view, self.side, card.name) else None
        return None

    def bonus(self, man: Footballer, square: Square) -> int:
        return queries.bonus(self.view, self.side, man.mark, square)

    def to_goal(self, square: Square) -> float:
        """Roughly the points that a ball there is from a goal."""
        wide = max(self.goal[0].file - square.file, square.file - self.goal[-1].file, 0)
        return abs(self.goal[0].rank - square.rank) + 0.6 * wide

    def pressure(self, square: Square) -> int:
        """How many opponents could challenge a carrier there next turn."""
        return sum(lines.steps(man.square, square) <= man.mark.speed + 1 for man in self.opponents)

    def shot_length(self, square: Square, curl: bool = False) -> int | None:
        """The length of the shortest clear shot from there."""
        longest = self.view.game.ruleset.shot.range or 99
        clear = [
            len(way)
            for target in self.goal
            for way in (
                [lines.straight(square, target)]
                + (curls(self.pitch, square, target) if curl else [])
            )
            if way and len(way) <= longest and queries.blocker(self.view, way, is_shot=True) is None
        ]
        return min(clear, default=None)

    def goal_side(self, square: Square) -> Square:
        """The square next to that one, towards his own goal."""
        rank = min(max(square.rank - self.forward, 1), self.pitch.ranks)
        return Square.at(square.file, rank)
