"""May one run, pass, cross, shoot or challenge in this way, in open play or at a restart?"""

from typing import Any, Final, NamedTuple

from calcio_zona.advice.ask.decisions import Decision
from calcio_zona.advice.ask.play.scenes import TrialScene, anywhere, restart_square, taker
from calcio_zona.engine.queries import cross_way
from calcio_zona.model import actions as a
from calcio_zona.model.corrections import Put, SetPoints
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.setup.sketches import MAX_POINTS

_PAST: Final = ("past-opponent", "past-team-mate")
WAYS: Final = {
    "run": ("", "diagonal", *_PAST, "to-team-mate", "again", "with-ball"),
    "pass": ("", "diagonal", "bent", *_PAST, "to-empty", "to-opponent", "backwards"),
    "cross": ("",),
    "shot": ("", "diagonal", "bent", *_PAST, "own-half"),
    "contrast": ("", "diagonal", "again"),
}


class TriedAction(NamedTuple):
    act: str
    way: str = ""  # one of that act's `WAYS`
    restart: Restart | None = None
    sign: a.Sign | None = None
    later: bool = False  # after a first pass
    card: str = ""  # that is played for it
    no_points: bool = False  # with no points left


def attempt(tried: TriedAction, game: Game) -> Decision:
    """Try the action in each half of the pitch, unless it can happen in only one place."""
    near, far = 3, game.pitch.ranks - 2
    fixed = tried.act == "shot" or tried.restart not in (None, Restart.THROW_IN)
    return anywhere(game, (_Trial(tried, game, rank).decision() for rank in (near, far)[fixed:]))


class _Trial:
    """The scene for one attempt. Home has the ball, and other squares are counted from the ball."""

    def __init__(self, tried: TriedAction, game: Game, rank: int) -> None:
        self.tried, self.game, self.goal = tried, game, game.pitch.keeper_square(AWAY)
        if tried.restart is not None:
            in_line = self.goal.rank - self.goal.file  # from the touchline, on a diagonal
            rank = max(in_line, 1) if tried.act == "shot" and not tried.later else rank
            self.ball = restart_square(game, tried.restart, rank)
        elif tried.act == "shot" and not tried.later:
            self.ball = self._shooting_square()
        else:
            self.ball = Square.at(0, rank)

    def _shooting_square(self) -> Square:
        if self.tried.way == "own-half":
            return Square.at(self.goal.file, self.game.pitch.ranks // 2)
        aside = {"diagonal": 2, "bent": 1}.get(self.tried.way, 0)
        return Square.at(self.goal.file + aside, self.goal.rank - 2)

    def _at(self, ahead: int, aside: int = 0) -> Square:
        """A square counted from the ball.

        Ahead means across the pitch, so that no offside rule interferes. At a goal kick or a corner
        it means infield.
        """
        infield = 1 if self.ball.rank <= self.game.pitch.ranks // 2 else -1
        if self.tried.restart in (Restart.GOAL_KICK, Restart.CORNER):
            return Square.at(self.ball.file + aside, self.ball.rank + ahead * infield)
        return Square.at(self.ball.file + ahead, self.ball.rank + aside * infield)

    def decision(self) -> Decision:
        tried, game, way = self.tried, self.game, self.tried.way
        home, away = [taker(game, tried.restart, self.ball)], []
        lead_in: list[a.Action | Put] = []
        ahead, sketch = 0, dict[str, Any]()
        if tried.later:
            home.append(f"4C0@{self._at(ahead := 1)}")
            lead_in.append(a.Pass(self._at(1)))
        actor, between, target = self._at(ahead), self._at(ahead + 1), self._at(ahead + 2)
        action: a.Action
        if way == "with-ball":
            action = a.Move(actor, between)
        elif tried.act == "run":
            actor, between, target = (self._at(n, 2) for n in (1, 2, 3))
            # The runner is just fast enough to get there in that way, and in no other.
            home.append(f"{1 if way == 'diagonal' else 2}C0@{actor}")
            if way == "again":
                lead_in.append(a.Move(actor, between))
                actor = between
            action = a.Move(actor, self._at(2, 1) if way == "diagonal" else target)
        elif tried.act == "shot":
            if tried.later:
                lead_in.append(Put(actor, actor := self._shooting_square()))
            between, action = Square.at(self.goal.file, self.goal.rank - 1), a.Shoot(self.goal)
        elif tried.act == "contrast":
            actor = self._at(1, way == "diagonal")
            home, away, action = [f"4C0@{actor}"], home, a.Contrast(actor)
            sketch["challenged"] = str(actor) if way == "again" else ""
        else:
            target = self._at(ahead + 2, {"diagonal": 2, "bent": 1}.get(way, 0))
            target = Square.at(actor.file, actor.rank - 1) if way == "backwards" else target
            home += [f"4C0@{target}"] * (tried.act == "pass" and not way.startswith("to-"))
            action = a.Pass(target)
        if way.endswith(("opponent", "team-mate")):
            square = between if way in _PAST else target
            (away if way.endswith("opponent") else home).append(f"4D0@{square}")
        scene = self._scene(home=" ".join(home), away=" ".join(away), **sketch)
        if tried.act == "cross":
            action = a.Cross([target, *cross_way(scene.state)][:4][-1])
        for entry in lead_in:
            scene.grant(entry)
        return self._ruling(scene, action, actor)

    def _scene(self, **sketch: Any) -> TrialScene:
        tried = self.tried
        sketch |= {"ball": str(self.ball), "restart": tried.restart, "home_hand": tried.card}
        return TrialScene(self.game, points=MAX_POINTS, sign=tried.sign, **sketch)

    def _ruling(self, scene: TrialScene, action: a.Action, actor: Square) -> Decision:
        tried, used = self.tried, tuple[str, ...]()
        if tried.no_points:
            scene.grant(SetPoints(0))
        if tried.card:
            runner = actor if self.game.effect_of(tried.card).on_footballer else None
            if not (verdict := scene.enter(a.Play(tried.card, runner))):
                return Decision.refused(verdict)
            used = scene.rules
        if not (verdict := scene.enter(action)):
            return Decision.refused(verdict)
        return Decision(True, scene.events, (*scene.rules, *used))
