"""Bots that try to keep a match from ever ending."""

from calcio_zona import End, Move, Pass, Place, Square, Stop, Taker, legal_actions, steps
from calcio_zona.bots import GreedyBot


def towards(view, posts):
    """The run that takes a footballer without the ball nearest to an empty post, if any does."""
    empty = [post for post in posts if view.at(post) is None]
    idle = {man.square for man in view.teams[view.asked][1:]} - {view.ball, *posts}
    runs = [a for a in legal_actions(view) if type(a) in (Move, Place) and a.source in idle]

    def far(square):
        return min(steps(square, post) for post in empty)

    closer = [run for run in runs if empty and far(run.target) < far(run.source)]
    return min(closer, key=lambda run: far(run.target), default=None)


class Wall:
    """Stands on the squares round its goal, but for `gaps`. With the ball, it kicks it away."""

    def __init__(self, gaps=0):
        self.gaps = gaps

    def choose(self, view, rng):
        actions = legal_actions(view)
        posts = list(view.pitch.goal_mouths[view.asked])[self.gaps :]
        if takers := [a for a in actions if type(a) is Taker and view.carrier is None]:
            return max(takers, key=lambda taker: view.pitch.advance(view.asked, taker.square))
        if view.due not in (Stop.SPEND, Stop.LINE_UP, Stop.FREE_MOVES):
            return GreedyBot().choose(view, rng)
        if kicks := [action for action in actions if type(action) is Pass]:
            return max(kicks, key=lambda kick: view.pitch.advance(view.asked, kick.target))
        return towards(view, posts) or actions[-1]


class Hoarder:
    """Wins the ball as greedy does, takes it to its keeper or its corner, and fences it in."""

    def __init__(self, keeper):
        self.keeper = keeper

    def choose(self, view, rng):
        side, actions = view.asked, legal_actions(view)
        if (
            view.due is not Stop.SPEND
            or view.side_at(view.ball) is not side
            or End() not in actions
        ):
            return GreedyBot().choose(view, rng)
        den = view.keeper(side).square if self.keeper else Square.at(0, view.pitch.end_rank(side))
        ways = [a for a in actions if type(a) is Move and a.source == view.ball]
        ways += [a for a in actions if type(a) is Pass and view.at(a.target)]
        back = min(ways, key=lambda way: steps(way.target, den), default=None)
        if back and steps(back.target, den) < steps(view.ball, den):
            return back
        fence = [
            s for s in view.pitch.around(view.ball) & view.pitch.field if steps(s, view.ball) == 1
        ]
        return towards(view, fence) or End()
