"""The arithmetic of a contrast or a shot."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from calcio_zona.model import lines, slots
from calcio_zona.model.footballers import Mark
from calcio_zona.model.hooks import Hook
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import Duel, State, find
from calcio_zona.rules.base import zones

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
        return _sum(self)


def _bonus_slot(duel: Duel, side: Side) -> Any:
    return slots.ZONE_BONUS if duel.target is None or side is duel.carrier else slots.SAVE_BONUS


def _parts(state: State, duel: Duel, side: Side, hooks: Iterable[Hook]) -> tuple[Any, ...]:
    """Return the fields of a `Total` as a plain tuple, which is quicker to make."""
    game, place = state.game, side.number
    square = duel.squares[place]
    cards: _Amounts = ()
    extras: _Amounts = ()
    for whose, name in duel.cards:
        if whose is side:
            cards += ((name, game.playable[name].amount),)
    if duel.target is not None and side is duel.carrier:
        loss = game.provided[slots.SHOT_LOSS](state, lines.distance(square, duel.target))
        extras = ((game.providers[slots.SHOT_LOSS], -loss),) if loss else ()
    for hook in hooks:
        if amount := hook.function(state, duel, side):
            extras += ((hook.rule, amount),)
    mark = find(state.teams[side], square).mark
    bonus = game.provided[_bonus_slot(duel, side)](state, side, mark, square)
    dice, adjusted, thrown = duel.rolls[place] or 0, duel.adjusted[place], duel.thrown[place]
    return dice, mark, bonus, cards, adjusted, extras, thrown


def _sum(parts: tuple[Any, ...]) -> int:
    dice, _, bonus, cards, adjusted, extras, thrown = parts
    value: int = dice + bonus + adjusted + thrown
    for _, amount in cards + extras:
        value += amount
    return value


def total(state: State, duel: Duel, side: Side) -> Total:
    """A side's total so far; its dice are 0 until they are rolled."""
    return Total(*_parts(state, duel, side, state.game.in_force(state, duel).totals))


def lead(state: State, duel: Duel) -> int:
    """How far the carrier, or the shooter, is ahead."""
    hooks, side = state.game.in_force(state, duel).totals, duel.carrier
    return _sum(_parts(state, duel, side, hooks)) - _sum(_parts(state, duel, OTHER[side], hooks))


def rules_of(state: State, duel: Duel, side: Side) -> tuple[str, ...]:
    """The rules that make up a side's total."""
    game, its = state.game, total(state, duel, side)
    uses = [game.card_rule(game.playable[name]) for name, _ in its.cards]
    uses += (rule for rule, _ in its.extras)
    if its.mark.bonus or its.bonus:
        uses[:0] = game.providers[_bonus_slot(duel, side)], *zones.zone_rules(game, its.mark)
    return (*uses, "referee.correction") if its.adjusted else tuple(uses)
