"""The arithmetic of a contrast or a shot."""

from typing import Any, NamedTuple

from calcio_zona.model import lines, slots
from calcio_zona.model.footballers import Mark
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Duel, State, find
from calcio_zona.rules.base import zones
from calcio_zona.rules.base.discipline import CORRECTION

_Amounts = tuple[tuple[str, int], ...]


class Total(NamedTuple):
    """One side's total, part by part."""

    dice: int
    mark: Mark
    bonus: int  # for where he stands
    cards: _Amounts = ()
    adjusted: int = 0  # by the referee
    extras: _Amounts = ()  # by other rules, under their ids
    thrown: int = 0  # the bonus that came with his dice

    @property
    def value(self) -> int:
        value = self.dice + self.bonus + self.adjusted + self.thrown
        for _, amount in self.cards + self.extras:
            value += amount
        return value


def _bonus_slot(duel: Duel, side: Side) -> Any:
    return slots.ZONE_BONUS if duel.target is None or side is duel.carrier else slots.SAVE_BONUS


def total(state: State, duel: Duel, side: Side) -> Total:
    """A side's total so far; its dice are 0 until they are rolled."""
    game = state.game
    place = side.number
    square = duel.squares[place]
    cards: _Amounts = ()
    for whose, name in duel.cards:
        if whose is side:
            cards += ((name, game.playable[name].amount),)
    extras: _Amounts = ()
    if duel.target and side is duel.carrier:
        loss = game.provided[slots.SHOT_LOSS](state, lines.distance(square, duel.target))
        extras = ((game.providers[slots.SHOT_LOSS], -loss),) if loss else ()
    for hook in game.in_force(state, duel).totals:
        if amount := hook.function(state, duel, side):
            extras += ((hook.rule, amount),)
    mark = find(state.teams[side], square).mark
    bonus = game.provided[_bonus_slot(duel, side)](state, side, mark, square)
    dice = duel.rolls[place] or 0
    parts = dice, mark, bonus, cards, duel.adjusted[place], extras, duel.thrown[place]
    return tuple.__new__(Total, parts)  # quicker than calling the class, for the odds


def lead(state: State, duel: Duel) -> int:
    """How far the carrier, or the shooter, is ahead."""
    return total(state, duel, duel.carrier).value - total(state, duel, duel.carrier.other).value


def rules_of(state: State, duel: Duel, side: Side) -> tuple[str, ...]:
    """The rules that make up a side's total."""
    game = state.game
    its = total(state, duel, side)
    uses = [game.card_rule(game.playable[name]) for name, _ in its.cards]
    uses += (rule for rule, _ in its.extras)
    if its.mark.bonus or its.bonus:
        uses[:0] = game.providers[_bonus_slot(duel, side)], *zones.zone_rules(game, its.mark)
    return (*uses, CORRECTION.id) if its.adjusted else tuple(uses)
