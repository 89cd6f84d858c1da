"""What a restart's dice are worth."""

from typing import Final

from calcio_zona import engine
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Facts, quoting
from calcio_zona.advice.consult.kicks import (
    KINDS,
    RESTART,
    SIGN,
    about_to_roll,
    attempt,
    has_a_sign,
    ways_out,
)
from calcio_zona.advice.consult.scenes import anywhere, custom_rules
from calcio_zona.engine.queries import must_pass
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.events import note
from calcio_zona.model.game import Game
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.rules.base import flight
from calcio_zona.rules.expansion import corner
from calcio_zona.sentences import consult_text

DICE: Final = Fact("dice", consult_text.DICE, quoting(consult_text.ROLLED))


def facts_of(kind: Restart | None, roll: Roll | None) -> dict[Fact, object]:
    dice = roll and " + ".join(map(str, roll.parts))
    return {RESTART: kind, DICE: dice, SIGN: roll and roll.sign}


def restart_dice(facts: Facts, game: Game) -> Decision:
    """What do a restart's dice give: how many points, and may the ball fly or be crossed?"""
    kind = Restart(facts.required(RESTART, KINDS))
    throw = engine.throw(about_to_roll(kind, game).state)
    faces = tuple(map(int, facts.required(DICE, throw.faces).split(" + ")))
    sign = facts.of(SIGN, Sign) if has_a_sign(kind, game) else facts.optional(SIGN, ())
    roll = Roll(sum(faces), Sign(sign) if sign else None, faces if faces[1:] else ())
    return anywhere(game, (rolled(kind, roll, out, game) for out in ways_out(kind, facts, game)))


def restart_points(facts: Facts, game: Game) -> Decision:
    """The same, for someone who asks only about the points."""
    decision = restart_dice(facts, game)
    if not decision.legal or decision.withheld:
        return decision
    rules = (decision.rules[0], *custom_rules(game, decision.rules))
    points = {"points": decision.outcome["points"]}
    return decision._replace(said=decision.said[:1], rules=rules, outcome=points, besides={})


def rolled(kind: Restart, roll: Roll, out: Square, game: Game) -> Decision:
    scene = about_to_roll(kind, game, out)
    throw = engine.throw(scene.state)
    if not (verdict := scene.enter(roll)):
        return Decision.refused(verdict)
    total = scene.state.points or 0
    said = [note(consult_text.POINTS, restart=kind, sum=parts(roll, total), points=total)]
    rules = [throw.rule, *custom_rules(game, scene.rules)]
    over, cross = (attempt(kick, kind, roll.sign, out, game) for kick in ("pass-over", "cross"))
    outcome = {"points": total, "cross": cross.legal}
    flies = {"over_opponents": over.legal}
    if roll.sign:
        said.append((flight.FLIES_OVER if over.legal else flight.STAYS_LOW)())
        rules += [corner.SIGN.id, *custom_rules(game, over.rules[:1])]
        outcome |= flies
    if kind is Restart.CORNER or cross.legal:
        said.append(note(consult_text.CROSS if cross.legal else consult_text.NO_CROSS))
        rules.append(cross.rules[0])
    if must_pass(scene.state):
        said.append(note(consult_text.PASS_FIRST))
        rules.append(game.restarts[kind].rules["pass_first"])
    heading = note(consult_text.SO_MANY_POINTS, points=total)
    return Decision(True, said, tuple(rules), outcome, flies, heading=heading, topics=(kind,))


def parts(roll: Roll, total: int) -> list[int]:
    """The dice, and whatever the rules added to them."""
    return [*roll.parts, *filter(None, [total - roll.total])]
