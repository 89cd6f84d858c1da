from collections import Counter

from calcio_zona.model.actions import Move
from calcio_zona.notation.vocabulary import SYNONYMS, synonyms


def test_a_synonym_has_one_meaning():
    counts = Counter(name for meaning in SYNONYMS for name in synonyms(meaning))
    assert [name for name, count in counts.items() if count > 1] == []


def test_synonyms_come_in_both_languages():
    assert {"run", "corri"} <= set(synonyms(Move))
    assert "sprint" in synonyms("scatto")
    assert synonyms("a-card-of-your-own") == ()
