"""A bot of your own: `calcio-zona simulate --bot my_bot:Charger --against random`."""

from calcio_zona import Contrast, Done, End, Move, Pass, Shoot, Taker, legal_actions


class Charger:
    """Shoots and challenges whenever it can; otherwise heads for the goal, or for the ball."""

    def choose(self, view, rng):
        me = view.asked
        has_ball = view.side_at(view.ball) is me
        aim = view.keeper(me.other).square if has_ball else view.ball

        def far(square):
            return abs(square.file - aim.file) + abs(square.rank - aim.rank)

        def worth(action):
            match action:
                case Shoot() | Contrast():
                    return 100
                case Move(source, target) if source != view.keeper(me).square:
                    runs = source == view.ball or not has_ball
                    return 50 - far(target) if runs and far(target) < far(source) else -2
                case Pass(target):
                    return 10 if view.at(target) and far(target) < far(view.ball) else -1
                case Done() | End() | Taker():
                    return 0
            return -2

        return max(legal_actions(view), key=lambda action: worth(action) + rng.random() / 2)
