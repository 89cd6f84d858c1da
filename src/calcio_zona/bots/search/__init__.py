"""A bot that plans its whole turn, and weighs the other side's reply."""

from random import Random

from calcio_zona import Action, Draw, End, State, Stop, legal_actions
from calcio_zona.bots.card_windows import CardWindow
from calcio_zona.bots.open_play import OpenPlay
from calcio_zona.bots.search.planning import Planner
from calcio_zona.bots.search.preparation import Preparation


class SearchBot:
    """A bot that plans its turn by searching ahead. It beats `GreedyBot`, but is slower.

    `nodes` is the most positions that the bot judges for one plan. The search has no time limit, so
    a seed always gives the same play.
    """

    def __init__(self, nodes: int = 800) -> None:
        if nodes < 1:
            raise ValueError(f"nodes is at least 1, not {nodes}.")
        self.nodes = nodes
        self._plan: dict[State, Action] = {}  # what to do in each view that it expects

    def choose(self, view: State, rng: Random) -> Action:
        """Return the next action, planning the turn afresh if the view is not one it expected."""
        actions = legal_actions(view)
        if len(actions) == 1:
            return actions[0]
        if view.due is Stop.WINDOW:
            return CardWindow(view).choose(actions)
        if view.due is not Stop.SPEND:
            return Preparation(view).choose(actions)
        action = self._plan.pop(view, None)
        if action is None:
            self._plan = plan = Planner(view, self.nodes, rng).plan()
            action = plan.pop(view, None) or OpenPlay(view).choose(actions, rng)
        if type(action) is End and (draws := [each for each in actions if type(each) is Draw]):
            return Preparation(view).best_draw(draws)
        return action
