"""A bot that plays recognisable football, one best-looking action at a time."""

from collections.abc import Callable, Sequence
from random import Random

from calcio_zona import engine
from calcio_zona.bots.open_play import NEVER, OpenPlay
from calcio_zona.bots.sight import Sight
from calcio_zona.engine import queries
from calcio_zona.engine.listing import legal_actions
from calcio_zona.model import actions as a
from calcio_zona.model import lines
from calcio_zona.model.cards import BASE
from calcio_zona.model.squares import Square
from calcio_zona.model.state import (
    BEFORE_ROLL,
    LINE_UP,
    SPEND,
    WINDOW,
    Phase,
    Restart,
    State,
)

Worth = Callable[[a.Action], float]


class GreedyBot:
    """Advances, passes, marks, shoots and plays its cards. It keeps the line-up it was given."""

    def choose(self, view: State, rng: Random) -> a.Action:
        if view.due is LINE_UP:
            return a.DONE
        actions: Sequence[a.Action] = legal_actions(view)
        if len(actions) == 1:
            return actions[0]
        if view.due is SPEND:
            worth: Worth = OpenPlay(view).worth
        elif view.due is BEFORE_ROLL:
            worth = BeforeRoll(view).worth
        elif view.due is WINDOW:
            worth = Window(view).worth
        else:
            worth = SetPiece(view).worth
        # A little noise parts equals, so that two greedy bots do not repeat themselves.
        return max(actions, key=lambda action: worth(action) + rng.random() / 1000)


class BeforeRoll(Sight):
    def worth(self, action: a.Action) -> float:
        view = self.view
        if isinstance(action, a.Draw):
            held = sum(slot.deck == action.deck for slot in view.hands[self.side])
            return 10 - held + 0.5 * (action.deck != BASE)
        if isinstance(action, a.Play) and view.game.playable[action.card].effect == "move":
            # The turn has one card: keep it for a shot or a contrast that is likely to come.
            if view.side_at(view.ball) is self.side:
                better = self.to_goal(view.ball) <= 7 and self.card("shot")
            else:
                better = self.card("contrast") or self.card("ricontrasta")
            return NEVER if better else 1
        return 0 if isinstance(action, a.Done) else NEVER


class Window(Sight):
    def worth(self, action: a.Action) -> float:
        view, duel = self.view, self.view.duel
        if not isinstance(action, a.Play) or duel is None:
            return 0
        card = view.game.playable[action.card]
        if card.effect == "manual":
            return NEVER
        if duel.phase is Phase.ANNOUNCED:
            # A card that may wait for the dice does, and is then the better use of the limit.
            sure_ball = (
                engine.check(view, a.Play(c.name)) if (c := self.card("palla-fuori")) else False
            )
            waits = sure_ball or (
                duel.is_shot and self.card("adrenalina") and card.effect == "save"
            )
            return card.amount if card.deck == BASE and not waits else NEVER
        if queries.winner(view, duel) is self.side:
            return NEVER
        if card.effect in ("palla-fuori", "ricontrasta"):
            return 2 if card.effect == "palla-fuori" else 1
        with_card = duel._replace(cards=(*duel.cards, (self.side, card.name)))
        return 3 if queries.winner(view, with_card) is self.side else NEVER


class SetPiece(Sight):
    """The taker and the free moves: attackers find a line, defenders mark them."""

    def __init__(self, view: State) -> None:
        super().__init__(view)
        ball = view.ball
        corner = queries.cross_way(view)[1:] if view.restart is Restart.CORNER else ()
        self.crossable = set(corner)
        threats = sorted(
            (man.square for man in self.opponents if man.square != ball),
            key=lambda square: lines.distance(square, ball) + lines.distance(square, self.own_goal),
        )
        self.marking = {self.goal_side(square): 4 - n for n, square in enumerate(threats[:3])}
        self.openings: dict[int, float] = {}

    def worth(self, action: a.Action) -> float:
        if isinstance(action, a.Taker):
            man = self.mine[action.square]
            spared = 50 * (man == self.keeper) + 20 * (man.mark.role in "ADL")
            return 200 - spared - lines.steps(man.square, self.view.ball)
        if not isinstance(action, a.Place):
            return 0
        man, target = self.mine[action.source], action.target
        if man == self.keeper:
            return NEVER
        if self.side is self.view.turn:
            if target not in self.openings:
                self.openings[target] = self.opening(target)
            return (
                NEVER if man.mark.role in "DL" else self.openings[target] + self.bonus(man, target)
            )
        if man.mark.role == "A" or man.square in self.marking or target not in self.marking:
            return NEVER
        return self.marking[target] + self.bonus(man, target)

    def opening(self, square: Square) -> float:
        """The worth of a receiver there: within an average roll of the ball, and near the goal."""
        ball = self.view.ball
        line = lines.straight(ball, square)
        clear = line is not None and all(self.view.side_at(s) is not self.other for s in line[:-1])
        length = lines.distance(ball, square)
        if not (clear or square in self.crossable) or length > 8:
            return NEVER
        shot = self.shot_length(square)
        shoots = shot is not None and length + shot <= 12
        return 3 + self.to_goal(ball) - self.to_goal(square) + 4 * shoots + 2 * clear
