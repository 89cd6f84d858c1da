"""Reading `[in_words]`: the rules that a ruleset gives in its owner's own sentences."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any, Final

from calcio_zona.engine.standing_aside import can_stand_aside
from calcio_zona.model.errors import RulesetError
from calcio_zona.model.plain_text import fold, harmless
from calcio_zona.model.rule import RULE_ID, Rule
from calcio_zona.sentences import error_text, in_words_text

SECTION: Final = "in_words"
MOST_RULES: Final = 200
MOST_LETTERS: Final = 1000
_TYPO: Final = 0.88  # a new id that is this similar to a built-in id is taken for a typo


def read(table: object, rules: Mapping[str, Rule]) -> dict[str, str]:
    """Return the owner's sentences, keyed by rule id. Raises `RulesetError`."""
    if not isinstance(table, Mapping):
        raise RulesetError(error_text.VALUE_TABLE, place=SECTION, word=str(table))
    found: dict[str, str] = {}
    for key, words in _flattened(table):
        place = f"{SECTION}.{harmless(key)[:70]}"
        if not isinstance(words, str):
            raise RulesetError(in_words_text.NOT_TEXT, place=place)
        if not words.strip():
            raise RulesetError(error_text.VALUE_MISSING, place=place)
        if len(words) > MOST_LETTERS:
            raise RulesetError(error_text.VALUE_LONG, place=place, limit=MOST_LETTERS)
        if len(found) == MOST_RULES:
            raise RulesetError(error_text.VALUE_MANY, place=SECTION, limit=MOST_RULES)
        rule = _rule_meant(key, rules, place)
        if rule in found:
            raise RulesetError(in_words_text.TWICE, place=place, rule=rule)
        found[rule] = harmless(words)
    return found


def _flattened(table: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    """TOML reads an unquoted `shot.target` as a table `shot` with the key `target`."""
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from ((f"{key}.{inner}", words) for inner, words in value.items())
        else:
            yield str(key), value


def _rule_meant(key: str, rules: Mapping[str, Rule], place: str) -> str:
    """Return the id that a key means. A near miss is refused, or our rule would stay in force."""
    typed = fold(key).strip()
    name = re.sub(r"[\s_']+", "-", typed)
    if not RULE_ID.fullmatch(name):
        raise RulesetError(in_words_text.ID, place=place)
    if ours := rules.get(name) or rules.get(f"card.{name}"):
        if not can_stand_aside(ours):
            raise RulesetError(in_words_text.FIXED, place=place, rule=ours.id)
        return ours.id
    stated_by = {each.path: each.rules[0] for rule in rules.values() for each in rule.settings}
    if guess := stated_by.get(typed) or next(iter(get_close_matches(name, rules, 1, _TYPO)), None):
        raise RulesetError(in_words_text.NEAR, place=place, guess=guess)
    return name
