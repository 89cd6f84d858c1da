import tomllib

import pytest
from hypothesis import given

from calcio_zona import Ruleset, RulesetError
from calcio_zona.engine.ruleset import game_of
from calcio_zona.storage.settings_files import ruleset_toml
from calcio_zona.testing import rulesets
from calcio_zona.text.voice import Voice

CARD = '[decks]\nbase = [{name = "x", copies = 10, %s}]'


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[pich]", 'Unknown key "pich"'),
        ("[pitch]\nfile = 16", 'Did you mean "files"?'),
        ("pitch = 3", "not a table"),
        ("[shot]\nrange = true", 'shot.range is "true", not a whole number'),
        ("[pitch]\nfiles = 28", "the most is 26"),
        ("[pitch]\nranks = 1000000000", "the most is 60"),
        ("[pitch]\nranks = 6", "the least is 8"),
        ('[pitch]\nfiles = "wide"', "not a whole number"),
        ("[pitch]\nranks = 10", "pitch.goal_zone: this pitch has room for at most 4"),
        (
            "[pitch]\nfiles=6\nranks=8\nflank=1\ngoal_zone=1\n[squad]\nstarters='2P2"
            + " 4A2" * 8
            + "'",
            "room for at most 8",
        ),
        ('[squad]\nstarters = "3D2 3D2 4A2"', "exactly one keeper"),
        ('[squad]\nbench = ["4X2"]', 'squad.bench: "4X2" is not a mark'),
        ('[squad]\nbench = ["4L2"]', "squad.liberos"),
        ('[squad]\nliberos = "4L2 4L2 4L2"', "at most 2 items"),
        ("[squad]\nbench = 5", "not a [list]"),
        ('[match]\nlength = "forever"', "match.length"),
        ('[contrast]\ntie = "nobody"', "not one of: 'carrier', 'challenger'"),
        ('[contrast]\ndiagonal = "maybe"', "not true or false"),
        ('[readings]\ncard_limit = "per-dek"', 'Did you mean "per-deck"?'),
        ("decks = 3", "not a table"),
        ("[decks]\nbase = 3", "not a [list]"),
        ("[decks]\nbase = []", "decks.base has 0 cards; it needs 10 to 500"),
        ("[decks]\nbase = [" + "{name='x'}," * 61 + "]", "at most 60 items"),
        ("[decks]\nbase = [{copies = 10}]", "decks.base[1].name is missing"),
        ('[decks]\nbase = [{name = "?!", copies = 10}]', "cannot be a name"),
        ('[decks]\nbase = [{name = "scatto", copies = 10}]', "used twice"),
        ('[decks]\n"a b" = []', "cannot be a name"),
        ("[decks]\na = []\nb = []\nc = []", "at most 4 items"),
        (CARD % 'effect = "fly"', "decks.base[1].effect"),
        (CARD % 'effect = "move"', "amount is missing"),
        (CARD % 'effect = "ricontrasta"', "after the dice"),
        (CARD % "ammount = 2", 'Did you mean "amount"?'),
    ],
)
def test_an_impossible_ruleset_says_what_and_where(text, says):
    with pytest.raises(RulesetError) as error:
        Ruleset.from_dict(tomllib.loads(text))
    assert says in str(error.value)


def test_values_may_be_in_either_case_and_marks_in_one_string():
    typed = Ruleset(
        squad={"liberos": "4l2, 3l3"},
        shot={"tie": "Keeper"},
        readings={"scatto": "FREE"},
        match={"length": "4 Gol"},
    )
    assert typed == Ruleset() and repr(typed) == "Ruleset()"


def test_only_changed_rules_are_custom():
    assert game_of().custom == set()
    assert game_of(
        Ruleset(pitch={"files": 16, "ranks": 22}, readings={"taker": "counted"})
    ).custom == {"pitch.size", "restart.taker-extra"}
    assert game_of(Ruleset(squad={"bench": []})).custom == {"squad.stats", "squad.size"}
    longer = [{"name": "scatto", "copies": 4, "effect": "scatto", "amount": 5}]
    assert game_of(Ruleset(decks={"01l": longer})).custom == {"deck.01l", "card.scatto"}


@pytest.mark.slow
@given(rulesets())
def test_a_ruleset_survives_its_commented_toml(ruleset):
    for lang in ("en", "it"):
        assert Ruleset.from_dict(tomllib.loads(ruleset_toml(ruleset, Voice(lang)))) == ruleset
