from collections import defaultdict
from itertools import product

import pytest

from calcio_zona.advice.ask.find.cues import CUES
from calcio_zona.advice.ask.find.ranking import parse_cues
from calcio_zona.advice.ask.lexicon import concepts
from calcio_zona.advice.ask.lexicon.beyond_words import BEYOND
from calcio_zona.advice.ask.lexicon.terms import language_of, read
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.plain_text import fold


def meaning(text, lang):
    return " ".join(term.concept for term in read(text, lang))


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("the sweeper's sprint", "en", "libero scatto"),
        ("calcio d'angolo", "it", "corner"),
        ("rimessa dal fondo", "it", "goal-kick"),
        ("tiro i dadi", "it", "dice"),
        ("spostamento libero del libero", "it", "free-move libero"),
        ("linea della sua porta", "it", "goal-line his"),
        ("a goal kick", "en", "a goal-kick"),
        ("con il più", "it", "plus"),
        ("il più vicino", "it", "near"),
        ("play tiro al volo", "en", "play tiro-al-volo"),
        ("contrasterebbe", "it", "contrast"),
        ("scato adrenalna ricontarsta", "it", "scatto adrenalina ricontrasta"),
        ("sqaures goalkeper", "en", "square keeper"),
        ("none love idea forth", "en", ""),
        ("Scatto +4", "it", "scatto 4"),
        ("3+4", "en", "3 plus 4"),
        ("corner - dice", "en", "corner dice"),
        ("zzyzx", "en", "'zzyzx"),
    ],
)
def test_reading(text, lang, expected):
    assert meaning(text, lang) == expected


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("rimessa 4 5", "it"),
        ("what does tiro al volo do", "en"),
        ("posso fare un tackle", "it"),
        ("palla fuori", None),
        ("corner 3 4", None),
        ("libero", None),
    ],
)
def test_the_language_changes_only_when_it_is_plain(text, plainly):
    for usual in ("en", "it"):
        assert language_of(text, usual) == (plainly or usual)


@pytest.mark.parametrize("column", [0, 1])
def test_a_phrase_has_one_meaning_and_can_be_typed(column):
    meanings = defaultdict(set)
    for phrase, its_concepts in concepts.own_phrases(column):
        assert phrase == fold(phrase) and set(its_concepts.split()) <= set(concepts.KINDS)
        for words in product(*(word.split("|") for word in phrase.split())):
            meanings[words].add(its_concepts)
    assert {words: both for words, both in meanings.items() if words and len(both) > 1} == {}


def test_all_cues_belong_to_a_rule():
    assert CUES.keys() <= game_of().rules.keys()


def test_every_cue_is_made_of_known_concepts():
    known = {*concepts.KINDS, "01l-card", "#"}
    for text in (*CUES.values(), BEYOND):
        for cue in parse_cues(text):
            assert cue.unwanted.union(*cue.wanted) - known == set(), text
