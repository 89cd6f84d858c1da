"""What may be done with the ball at a throw-in, a corner or a goal kick."""

from typing import Final

from calcio_zona import engine
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Facts, Proviso
from calcio_zona.advice.consult.scenes import (
    PLAIN,
    TrialScene,
    anywhere,
    ranks_to_try,
    restart_square,
    taker,
    touchlines_to_try,
)
from calcio_zona.engine.queries import cross_way
from calcio_zona.model import actions as a
from calcio_zona.model.corrections import Put
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.rules.base import flight, points
from calcio_zona.rules.expansion import corner
from calcio_zona.sentences import consult_text
from calcio_zona.setup.sketches import MAX_POINTS

KINDS: Final = (Restart.CORNER, Restart.THROW_IN, Restart.GOAL_KICK)
RESTART: Final = Fact("restart", consult_text.RESTART, consult_text.RESTARTS)
SIGN: Final = Fact("sign", consult_text.SIGN, consult_text.SIGNS)
KICK: Final = Fact(
    "kick",
    consult_text.KICK,
    consult_text.KICKS | consult_text.KINDS_OF_KICK,
    {"any-cross": ("cross", "later-cross"), "any-shot": ("shot-at-once", "later-shot")},
)


def may_kick(facts: Facts, game: Game) -> Decision:
    """May I do this at a restart?"""
    kick = facts.of(KICK, consult_text.KICKS)
    at_a_corner = Proviso((Restart.CORNER,), consult_text.IF_A_CORNER)
    kind = Restart(facts.of(RESTART, KINDS, at_a_corner if "cross" in kick else None))
    sign = a.Sign(facts.of(SIGN, a.Sign)) if has_a_sign(kind, game) else None
    places = ways_out(kind, facts, game)
    decision = anywhere(game, (attempt(kick, kind, sign, out, game) for out in places))
    if not decision.legal and decision.rules[0] == corner.CROSS.id:
        return decision.saying(consult_text.NO_CROSS)  # with the first kick or any other
    if not decision.legal and decision.rules[0] == flight.LINE.id:
        return decision.saying(consult_text.NO_STRAIGHT_LINE)
    sentence = consult_text.MAY_KICK if decision.legal else consult_text.MAY_NOT_KICK
    return decision.saying(sentence, text=consult_text.KICKS[kick])


def ways_out(kind: Restart, facts: Facts, game: Game) -> list[Square]:
    """The squares from which the ball may have gone out. Only a throw-in's rank is open."""
    ranks = ranks_to_try(facts, game) if kind is Restart.THROW_IN else [game.pitch.ranks]
    return [Square.at(file, rank) for file in touchlines_to_try(game) for rank in ranks]


def about_to_roll(kind: Restart, game: Game, out: Square | None = None) -> TrialScene:
    ball = restart_square(game, kind, out or Square.at(0, game.pitch.ranks))
    return TrialScene(game, home=taker(game, kind, ball), ball=ball, restart=kind)


def has_a_sign(kind: Restart, game: Game) -> bool:
    return engine.throw(about_to_roll(kind, game).state).sign


def attempt(kick: str, kind: Restart, sign: a.Sign | None, out: Square, game: Game) -> Decision:
    """Try one of `KICK`'s values. Home takes the restart, with points enough."""
    goal = game.pitch.keeper_square(AWAY)
    if kick == "shot-at-once":
        across = abs(goal.file - out.file)  # so that a diagonal leads to the goal
        out = Square.at(out.file, max(goal.rank - across, 1))
    ball = restart_square(game, kind, out)
    goal = next((each for each in game.pitch.goals[AWAY] if each.file == ball.file), goal)
    near, next_near = (_infield(ball, kind, squares, game) for squares in (1, 2))
    home = [taker(game, kind, ball)]
    away = []
    if kick in ("later-shot", "later-cross", "run-first"):
        home.append(f"{PLAIN}@{near}")
    if kick == "pass-over":
        away.append(f"{PLAIN}@{near}")
    sketch = {"home": " ".join(home), "away": " ".join(away), "ball": ball, "restart": kind}
    scene = TrialScene(game, points=MAX_POINTS, sign=sign, **sketch)
    cross = a.Cross([next_near, *cross_way(scene.state)][:4][-1])
    if kick.startswith("later"):
        scene.grant(a.Pass(near))
    if kick == "later-shot":
        scene.grant(Put(near, Square.at(goal.file, goal.rank - 2)))
    actions: dict[str, a.Action] = {
        "pass": a.Pass(next_near),
        "pass-over": a.Pass(next_near),
        "cross": cross,
        "later-cross": cross,
        "shot-at-once": a.Shoot(goal),
        "later-shot": a.Shoot(goal),
        "run-first": a.Move(near, next_near),
        "carry": a.Move(ball, near),
    }
    verdict = scene.enter(actions[kick])
    if kick == "pass" and not verdict:  # a user's rule may limit its length
        verdict = scene.enter(a.Pass(near))
    if not verdict:
        return Decision.refused(verdict)._replace(topics=(kind,))
    # The restart's own rules say why this may be done. The others are those of any action.
    rules = sorted(scene.rules, key=lambda rule: not rule.startswith(kind))
    rules = [rule for rule in rules if rule != points.POINTS.id]  # the points are taken as given
    return Decision(True, scene.events, tuple(rules), topics=(kind,))


def _infield(ball: Square, kind: Restart, squares: int, game: Game) -> Square:
    """A square away from the line. A throw goes across the pitch, so no offside rule applies."""
    if kind is Restart.THROW_IN:
        return Square.at(ball.file + (-squares if ball.file else squares), ball.rank)
    towards_halfway = 1 if ball.rank <= game.pitch.ranks // 2 else -1
    return Square.at(ball.file, ball.rank + squares * towards_halfway)
