"""A bot of your own: `calcio-zona simulate --bot my_bot:Charger --against random`."""

from random import Random

from calcio_zona import (
    Action,
    Contrast,
    Done,
    End,
    Move,
    Pass,
    Shoot,
    State,
    Taker,
    legal_actions,
    steps,
)


class Charger:
    """Shoots and challenges whenever it can; otherwise heads for the goal, or for the ball."""

    def choose(self, view: State, rng: Random) -> Action:
        me = view.asked
        has_ball = view.side_at(view.ball) is me
        aim = view.keeper(me.other).square if has_ball else view.ball

        def worth(action: Action) -> float:
            match action:
                case Shoot() | Contrast():
                    return 100
                case Move(source, target) if source != view.keeper(me).square:
                    runs = source == view.ball or not has_ball
                    closer = steps(target, aim) < steps(source, aim)
                    return 50 - steps(target, aim) if runs and closer else -2
                case Pass(target):
                    closer = steps(target, aim) < steps(view.ball, aim)
                    return 10 if view.at(target) and closer else -1
                case Done() | End() | Taker():
                    return 0
            return -2

        return max(legal_actions(view), key=lambda action: worth(action) + rng.random() / 2)
