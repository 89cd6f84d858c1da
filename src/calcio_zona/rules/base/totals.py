"""The arithmetic of a contrast or a shot."""

from typing import NamedTuple

from calcio_zona.model.draft import Position
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import Duel, find
from calcio_zona.rules.base import zones


class Total(NamedTuple):
    """One side's total, part by part."""

    dice: int
    mark: Mark
    in_zone: bool
    cards: tuple[tuple[str, int], ...] = ()
    adjusted: int = 0  # by the referee
    extras: tuple[tuple[str, int], ...] = ()  # by other rules, under their ids

    @property
    def value(self) -> int:
        others = sum(amount for _, amount in self.cards + self.extras)
        return self.dice + self.mark.bonus * self.in_zone + others + self.adjusted


def total(state: Position, duel: Duel, side: Side) -> Total:
    """A side's total so far; its dice are 0 until they are rolled."""
    game, man = state.game, find(state.teams[side], duel.squares[side])
    cards = tuple([(name, game.cards[name].amount) for whose, name in duel.cards if whose is side])
    extras = [(hook.rule, n) for hook in game.totals if (n := hook.function(state, duel, side))]
    saving = duel.is_shot and side is not duel.carrier
    in_zone = zones.earns_bonus(game, side, man.mark, man.square, saving)
    return Total(
        duel.rolls[side] or 0, man.mark, in_zone, cards, duel.adjusted[side], tuple(extras)
    )


def lead(state: Position, duel: Duel) -> int:
    """How far the carrier, or the shooter, is ahead: the difference of the two `total`s."""
    game, ahead = state.game, 0
    for side, sign in ((duel.carrier, 1), (OTHER[duel.carrier], -1)):
        square = duel.squares[side]
        value = (duel.rolls[side] or 0) + duel.adjusted[side]
        mark = find(state.teams[side], square).mark
        value += mark.bonus * zones.earns_bonus(game, side, mark, square, sign < 0 and duel.is_shot)
        for hook in game.totals:
            value += hook.function(state, duel, side)
        for whose, name in duel.cards:
            value += game.cards[name].amount if whose is side else 0
        ahead += sign * value
    return ahead


def rules_of(game: Game, total: Total, saving: bool = False) -> tuple[str, ...]:
    """The rules that made up a total."""
    uses = [*(game.card_rule(game.cards[name]) for name, _ in total.cards)]
    uses += (rule for rule, _ in total.extras)
    if total.mark.bonus:
        uses[:0] = (
            (zones.KEEPERS_BONUS if saving else zones.BONUS).id,
            *zones.zone_rules(game, total.mark),
        )
    return (*uses, "referee.correction") if total.adjusted else tuple(uses)
