"""Reading the owner's own sentences: `[as_well]` by topic, and `[in_words]` by rule or card."""

import re
from collections.abc import Iterator, Mapping
from typing import Final

from calcio_zona.engine.standing_aside import can_stand_aside, effects_of
from calcio_zona.model.errors import RulesetError
from calcio_zona.model.plain_text import fold, harmless, nearest
from calcio_zona.model.rule import RULE_ID, Rule, Rules
from calcio_zona.model.state import Restart
from calcio_zona.model.validation import Table
from calcio_zona.model.words import OwnRule, Topic, Words, card_topic, topics_of
from calcio_zona.sentences import error_text, in_words_text

AS_WELL: Final = "as_well"
INSTEAD: Final = "in_words"
SECTIONS: Final = (AS_WELL, INSTEAD)
AT: Final = "-at-"  # as in "ball.blocked at goal-kick", once it is an id
MOST_RULES: Final = 200
MOST_LETTERS: Final = 1000
_TOPICS: Final = list(Topic)
_TYPO: Final = 0.88  # a new id that is this similar to a built-in id is taken for a typo


def read(sections: Table, rules: Rules) -> Words:
    """Return the sentences among a ruleset's sections. Raises `RulesetError`."""
    found: dict[str, OwnRule] = {}
    for section, meant in ((INSTEAD, _instead), (AS_WELL, _as_well)):
        if not isinstance(table := sections.get(section, {}), Mapping):
            raise RulesetError(error_text.VALUE_TABLE, place=section, word=str(table))
        for key, text in _flattened(table, numbering=section == AS_WELL):
            place = f"{section}.{harmless(key)[:70]}"
            if not isinstance(text, str):
                raise RulesetError(in_words_text.NOT_TEXT, place=place)
            if not text.strip():
                raise RulesetError(error_text.VALUE_MISSING, place=place)
            if len(text) > MOST_LETTERS:
                raise RulesetError(error_text.VALUE_LONG, place=place, limit=MOST_LETTERS)
            if len(found) == MOST_RULES:
                raise RulesetError(error_text.VALUE_MANY, place=section, limit=MOST_RULES)
            if not RULE_ID.fullmatch(as_id(key)):
                raise RulesetError(in_words_text.ID, place=place)
            rule = meant(key, harmless(text), rules, place)
            if rule.id in found:
                raise RulesetError(in_words_text.TWICE, place=place, rule=rule.id)
            found[rule.id] = rule
    return Words(found.values())


def as_id(key: str) -> str:
    return re.sub(r"[\s_']+", "-", fold(key).strip())


def _flattened(table: Table, numbering: bool) -> Iterator[tuple[str, object]]:
    """TOML reads an unquoted `shot.target` as a table `shot` with the key `target`."""
    for key, value in table.items():
        if numbering and isinstance(value, list | tuple):
            value = dict(enumerate(value, 1))
        if isinstance(value, Mapping):
            yield from ((f"{key}.{inner}", text) for inner, text in value.items())
        else:
            yield str(key), value


def _as_well(key: str, text: str, rules: Rules, place: str) -> OwnRule:
    name = as_id(key)
    if (topic := name.partition(".")[0]) not in _TOPICS or name in rules:
        guess = nearest(topic, _TOPICS)
        raise RulesetError(in_words_text.NO_TOPIC, place=place, topics=_TOPICS, guess=guess)
    return OwnRule(name, text, (topic,), as_well=True)


def _instead(key: str, text: str, rules: Rules, place: str) -> OwnRule:
    """A near miss of our rule's id is refused, or that rule would stay in force."""
    name = as_id(key)
    first, _, where = name.partition(AT)
    if first in rules and (where in (*Restart, Topic.SHOTS) or where.startswith("card.")):
        return OwnRule(name, text, (where,), _replaceable(rules[first], place))
    if ours := rules.get(name) or rules.get(f"card.{name}"):
        topics = *topics_of(ours.id), *(f"effect.{effect}" for effect in effects_of(ours))
        return OwnRule(ours.id, text, topics, _replaceable(ours, place))
    stated_by = {each.path: each.rules[0] for rule in rules.values() for each in rule.settings}
    guess = stated_by.get(fold(key).strip()) or nearest(name, rules, _TYPO)
    if guess:
        raise RulesetError(in_words_text.NEAR, place=place, guess=guess)
    if name.startswith("card."):
        return OwnRule(name, text, (name,))
    return OwnRule(name, text, (*topics_of(name), card_topic(name)))


def _replaceable(rule: Rule, place: str) -> str:
    if not can_stand_aside(rule):
        raise RulesetError(in_words_text.FIXED, place=place, rule=rule.id)
    return rule.id
