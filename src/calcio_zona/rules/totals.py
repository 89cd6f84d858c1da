"""The arithmetic of a contrast or a shot."""

from typing import NamedTuple

from calcio_zona.model.cards import Effect
from calcio_zona.model.draft import Position
from calcio_zona.model.footballers import LIBERO, Mark
from calcio_zona.model.game import Game, deck_rule
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.model.sides import OTHER, Side
from calcio_zona.model.state import Duel, find


class Total(NamedTuple):
    """One side's total, part by part."""

    dice: int
    mark: Mark
    in_zone: bool
    cards: tuple[tuple[str, int], ...] = ()
    adjusted: int = 0

    @property
    def value(self) -> int:
        cards = sum(amount for _, amount in self.cards)
        return self.dice + bonus(self.mark, self.in_zone) + cards + self.adjusted


def bonus(mark: Mark, in_zone: bool) -> int:
    """zone.bonus: it counts only while he himself stands in his zone."""
    return mark.bonus if in_zone else 0


def zone_rules(mark: Mark) -> tuple[str, ...]:
    """The rules that say where a footballer's zone is."""
    return ("zone.libero",) if mark.role == LIBERO else ("zone.roles", "zone.sizes")


def carrier_keeps(ruleset: Ruleset, carrier: int, challenger: int) -> bool:
    """contrast.result: the higher has the ball."""
    return carrier > challenger or (carrier == challenger and ruleset.contrast.tie == "carrier")


def scores(ruleset: Ruleset, shot: int, save: int) -> bool:
    """shot.result: a higher shot is a goal."""
    return shot > save or (shot == save and ruleset.shot.tie == "shooter")


def total(state: Position, duel: Duel, side: Side) -> Total:
    man = find(state.teams[side], duel.squares[side])
    cards = tuple((name, state.game.cards[name].amount) for by, name in duel.cards if by is side)
    in_zone = state.game.pitch.in_zone(side, man.mark.role, man.square)
    return Total(duel.rolls[side] or 0, man.mark, in_zone, cards, duel.adjusted[side])


def winner(state: Position, duel: Duel) -> Side:
    """Who is ahead once both have rolled."""
    wins = scores if duel.is_shot else carrier_keeps
    first, second = duel.carrier, OTHER[duel.carrier]
    mine, theirs = total(state, duel, first).value, total(state, duel, second).value
    return first if wins(state.game.ruleset, mine, theirs) else second


def rules_of(game: Game, total: Total) -> tuple[str, ...]:
    """The rules that made up a total."""
    uses = ("zone.bonus", *zone_rules(total.mark)) if total.mark.bonus else ()
    for name, _ in total.cards:
        card = game.cards[name]
        uses += ("card.adrenalina" if card.effect is Effect.ADRENALINA else deck_rule(card.deck),)
    return uses + (("referee.correction",) if total.adjusted else ())
