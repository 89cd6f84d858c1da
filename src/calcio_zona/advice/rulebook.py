"""The rules in words, with the values of a ruleset."""

from functools import lru_cache
from typing import Any, NamedTuple

from calcio_zona.model.basis import Basis
from calcio_zona.model.errors import RuleError
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Point
from calcio_zona.model.settings import Setting
from calcio_zona.referee.sureness import overrule, settings_of
from calcio_zona.text.catalogue import MESSAGES
from calcio_zona.text.voice import Voice


class Rule(NamedTuple):
    id: str
    basis: Basis
    statement: str  # as it is played under this ruleset
    text: str  # the statement, and what any other reading would say
    words: str  # further words to find it by
    settings: list[str]
    overrule: str | None  # for a stand-in: the setting or correction that overrules it


def rule(rule_id: str, game: Game, voice: Voice) -> Rule:
    made, facts = game.rules[rule_id], _facts(rule_id, game)
    if missing := made.statement.facts - facts.keys():
        raise RuleError("outside/fact", rule=rule_id, place=made.source, why=sorted(missing))
    statement = voice(made.statement, **facts)
    others = [
        voice("rules/other", setting=f"{switch.key}={value}", text=_worded(switch, value))
        for switch in made.settings
        if switch.section == "readings"
        for value in switch.choices
        if value != switch.of(game)
    ]
    way = overrule(rule_id, game, voice.lang) if game.is_guess(rule_id) else None
    text = " ".join([statement, *others])
    return Rule(
        rule_id, game.basis(rule_id), statement, text, made.words, settings_of(rule_id, game), way
    )


def _worded(setting: Setting[Any], value: Any) -> object:
    choice = setting.choices.get(value)
    return value if choice is None else Sentence(choice.en, choice.it)


@lru_cache(maxsize=1024)
def _facts(rule_id: str, game: Game) -> dict[str, Any]:
    """What a rule's statement may quote: its settings, and whatever it adds."""
    own = {
        setting.key: setting for setting in game.settings.values() if setting.rules[0] == rule_id
    }
    facts = {key: setting.of(game) for key, setting in own.items()}
    for hook in game.joined(Point.QUOTES):
        if hook.rule == rule_id:
            facts |= hook.function(game)
    return {key: _worded(own[key], v) if key in own else v for key, v in facts.items()}


def basics(game: Game, voice: Voice) -> list[str]:
    """The game on one screen."""
    quoted = (
        "match.default-length",
        "squad.size",
        "contrast.reach",
        "card.scatto",
        "card.adrenalina",
    )
    facts = {key: fact for rule_id in quoted for key, fact in _facts(rule_id, game).items()}
    facts["contrast_dice"] = game.values["contrast.dice"]
    return [voice(key, **facts) for key in MESSAGES if key.startswith("basics/")]
