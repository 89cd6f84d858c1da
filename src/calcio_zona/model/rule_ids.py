"""Every rule's public id, and how sure we are of it."""

from enum import StrEnum
from typing import Final


class Basis(StrEnum):
    """Where a rule comes from, surest first."""

    PRINTED = "printed"
    PUBLISHED = "published"
    CUSTOM = "custom"
    READING = "reading"
    STAND_IN = "stand-in"


PRINTED: Final = Basis.PRINTED
PUBLISHED: Final = Basis.PUBLISHED
READING: Final = Basis.READING
STAND_IN: Final = Basis.STAND_IN

BASIS: Final[dict[str, Basis]] = {
    "pitch.size": STAND_IN,
    "pitch.goal": STAND_IN,
    "pitch.one-per-square": PUBLISHED,
    "zone.roles": PUBLISHED,
    "zone.sizes": STAND_IN,
    "zone.bonus": PRINTED,
    "zone.libero": PRINTED,
    "squad.size": PUBLISHED,
    "squad.stats": STAND_IN,
    "squad.call-ups": PRINTED,
    "deck.01l": PRINTED,
    "deck.base": STAND_IN,
    "deck.separate": PRINTED,
    "hand.opening": PRINTED,
    "hand.expansion-start": PRINTED,
    "hand.short-split": READING,
    "squad.two-starters": READING,
    "match.length": PUBLISHED,
    "match.stall": STAND_IN,
    "match.toss": PUBLISHED,
    "match.toss-tie": STAND_IN,
    "kickoff.setup": PUBLISHED,
    "kickoff.squares": STAND_IN,
    "kickoff.after-goal": STAND_IN,
    "turn.order": STAND_IN,
    "turn.points": STAND_IN,
    "card.draw": STAND_IN,
    "card.draw-choice": PRINTED,
    "move.path": PUBLISHED,
    "move.way": STAND_IN,
    "move.limit": PRINTED,
    "ball.possession": STAND_IN,
    "ball.line": PUBLISHED,
    "ball.blocked": STAND_IN,
    "pass.target": STAND_IN,
    "sub.when": STAND_IN,
    "sub.cost": PRINTED,
    "sub.discards": READING,
    "contrast.reach": STAND_IN,
    "contrast.once": STAND_IN,
    "contrast.result": STAND_IN,
    "shot.target": STAND_IN,
    "shot.result": STAND_IN,
    "goal-kick.procedure": STAND_IN,
    "dice.sign": STAND_IN,
    "referee.correction": STAND_IN,
    "card.held": PRINTED,
    "card.one-per-turn": PRINTED,
    "card.limit-scope": READING,
    "card.base-timing": PRINTED,
    "card.base-roll": READING,
    "card.window": PRINTED,
    "card.moment": READING,
    "card.turn-cards": READING,
    "card.priority": STAND_IN,
    "card.scatto": PRINTED,
    "card.scatto-cost": READING,
    "card.ricontrasta": PRINTED,
    "card.ricontrasta-how": READING,
    "card.tiro-al-volo": PRINTED,
    "card.volley-how": READING,
    "card.tiro-ad-effetto": PRINTED,
    "card.curl-shape": READING,
    "card.adrenalina": PRINTED,
    "out.awarded": PRINTED,
    "out.who": READING,
    "out.wins": READING,
    "out.band": PRINTED,
    "out.throw-in": PRINTED,
    "out.corner": PRINTED,
    "out.goal-kick": PRINTED,
    "out.goal-mouth": READING,
    "restart.new-turn": READING,
    "throw-in.square": PRINTED,
    "corner.square": READING,
    "restart.square-taken": STAND_IN,
    "restart.taker": PRINTED,
    "restart.taker-when": READING,
    "restart.free-moves": PRINTED,
    "restart.free-reach": READING,
    "restart.order": PRINTED,
    "restart.taker-extra": READING,
    "throw-in.points": PRINTED,
    "throw-in.first-pass": PRINTED,
    "throw-in.paid": READING,
    "restart.no-pass": STAND_IN,
    "throw-in.later-shot": READING,
    "corner.points": PRINTED,
    "corner.any-order": READING,
    "corner.sign": PRINTED,
    "corner.sign-scope": READING,
    "corner.cross": PRINTED,
    "corner.cross-how": READING,
}
