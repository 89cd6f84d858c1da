"""The rulebook's order. A topic's rules are those that its module makes.

A module under `base` or `expansion` that no chapter lists joins the last one.
"""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Final

from calcio_zona.model.rule import Rule
from calcio_zona.rules import base, expansion

_ORDER: Final = {
    "pitch": "pitch zones",
    "squads": "squads libero ending kick_off",
    "turn": "turn points dice drawing movement passing flight substitution hoarding",
    "duels": "contrast shot goal_kick discipline",
    "cards": """decks base_deck hands card_timing late_cards card_limit card_play
        scatto ricontrasta tiro_al_volo tiro_ad_effetto adrenalina""",
    "restarts": "palla_fuori restarts restart_set_up set_pieces throw_in corner",
}
_MODULES: Final = {
    found.name: import_module(f"{package.__name__}.{found.name}")
    for package in (base, expansion)
    for found in iter_modules(package.__path__)
}


def rules_in(*modules: ModuleType) -> tuple[Rule, ...]:
    found = (value for module in modules for value in vars(module).values())
    return tuple(dict.fromkeys(rule for rule in found if isinstance(rule, Rule)))


def _chapters() -> dict[str, tuple[Rule, ...]]:
    names = {chapter: listed.split() for chapter, listed in _ORDER.items()}
    names["restarts"] += [name for name in _MODULES if not any(name in n for n in names.values())]
    return {
        chapter: tuple(
            rule
            for module in map(_MODULES.__getitem__, modules)
            for rule in rules_in(module)
            if rule.source == module.__name__
        )
        for chapter, modules in names.items()
    }


CHAPTERS: Final = _chapters()
BUILT_IN: Final = {rule.id: rule for rules in CHAPTERS.values() for rule in rules}
