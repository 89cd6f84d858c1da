"""The rulebook's order. A topic's rules are those that its module makes."""

from types import ModuleType
from typing import Final

from calcio_zona.model.rule import Rule
from calcio_zona.rules.base import (
    base_cards,
    cards,
    contrast,
    dice,
    discipline,
    drawing,
    ending,
    flight,
    goal_kick,
    hands,
    hoarding,
    kick_off,
    movement,
    passing,
    pitch,
    restarts,
    set_up,
    shot,
    squads,
    stops,
    substitution,
    turn,
    zones,
)
from calcio_zona.rules.expansion import (
    adrenalina,
    card_limit,
    card_moments,
    card_window,
    corner,
    decks,
    libero,
    palla_fuori,
    ricontrasta,
    scatto,
    throw_in,
    tiro_ad_effetto,
    tiro_al_volo,
    turn_cards,
)


def rules_in(*modules: ModuleType) -> tuple[Rule, ...]:
    found = (value for module in modules for value in vars(module).values())
    return tuple(dict.fromkeys(rule for rule in found if isinstance(rule, Rule)))


CHAPTERS: Final = {
    "pitch": rules_in(pitch, zones),
    "squads": rules_in(squads, libero, ending, kick_off),
    "turn": rules_in(turn, stops, dice, drawing, movement, passing, flight, substitution, hoarding),
    "duels": rules_in(contrast, shot, goal_kick, discipline),
    "cards": rules_in(
        *(decks, base_cards, hands, card_moments, card_window, turn_cards, card_limit, cards),
        *(scatto, ricontrasta, tiro_al_volo, tiro_ad_effetto, adrenalina),
    ),
    "restarts": rules_in(palla_fuori, restarts, set_up, throw_in, corner),
}
BUILT_IN: Final = {rule.id: rule for rules in CHAPTERS.values() for rule in rules}
DECKS: Final = (base_cards.DECK, decks.DECK_01L)
