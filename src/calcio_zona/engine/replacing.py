"""Which of our rules a user's may replace, and what is then left of ours.

The rest are the engine's own workings. It would go on as their statements say, so a rule that
claimed to replace one would be blamed for rulings that it contradicts.
"""

from collections.abc import Sequence
from typing import Final

from calcio_zona.model.errors import RuleError
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.rule import Hook, Point, Rule, Stage
from calcio_zona.rules.base import flight
from calcio_zona.rules.chapters import BUILT_IN

REPLACEABLE: Final = (
    *("zone.bonus", "zone.keeper", "squad.two-starters", "kickoff.setup", "match.bookings"),
    *("turn.points", "turn.hoarding", "move.limit", "pass.target", "ball.line", "ball.blocked"),
    *("sub.when", "sub.cost", "contrast.reach", "contrast.once", "contrast.result"),
    *("shot.wall", "shot.result", "shot.distance", "card.draw", "card.base-timing"),
    *("card.turn-cards", "card.one-per-turn", "card.scatto", "card.scatto-cost"),
    *("card.ricontrasta", "card.tiro-al-volo", "card.curl-shape", "card.adrenalina", "out.band"),
    *("restart.free-moves", "throw-in.points", "throw-in.first-pass", "throw-in.later-shot"),
    *("corner.points", "corner.any-order", "corner.cross"),
)  # fmt: skip

# Without these, an action would have no meaning.
_KEPT: Final = (Point.CARRIES_OUT, Point.CHECKS, Point.QUOTES)


def check(rule: Rule) -> None:
    """Refuse a rule that would not do what its id promises."""
    ours = BUILT_IN.get(rule.id)
    if ours is None:
        does_nothing = not (rule.hooks or rule.effects or rule.settings)
        if does_nothing and (guess := nearest(rule.id, REPLACEABLE)):
            raise RuleError("outside/idle", place=rule.source, rule=rule.id, guess=guess)
    elif rule.id not in REPLACEABLE:
        raise RuleError("outside/fixed", place=rule.source, rule=rule.id)
    elif missing := {e.name for e in ours.effects} - {e.name for e in rule.effects}:
        raise RuleError("outside/no-effect", place=rule.source, rule=rule.id, word=missing.pop())


def our_hooks(theirs: Sequence[Rule]) -> list[Hook]:
    """Ours, less those of a rule that is replaced."""
    replaced = {rule.id for rule in theirs}
    every = (hook for rule in BUILT_IN.values() for hook in rule.hooks)
    return [hook for hook in every if hook.rule not in replaced or _stays(hook)]


def _stays(hook: Hook) -> bool:
    # The vetoes on blocking only enforce what `blocks` says, whoever's it is.
    return hook.point in _KEPT or hook.stage < Stage.RULE or hook.rule == flight.BLOCKED.id
