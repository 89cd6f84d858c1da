"""`[in_words]` in a ruleset, and in the files that hold one."""

import pickle

import pytest

from calcio_zona import Match, Ruleset, RulesetError, load_ruleset

SENTENCE = "Si tira solo dalla zona d'attacco."


def test_an_unquoted_dotted_key_is_the_same_id(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text(f'[in_words]\nshot.target = "{SENTENCE}"\n', encoding="utf-8")
    assert load_ruleset(path).in_words == {"shot.target": SENTENCE}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Shot.Target", "shot.target"),
        ("Fuori gioco", "fuori-gioco"),
        ("parità_al_tiro", "parita-al-tiro"),
        ("scatto", "card.scatto"),
    ],
)
def test_an_id_is_read_as_people_type_it(typed, meant):
    assert [*Ruleset(in_words={typed: SENTENCE}).in_words] == [meant]


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ({"shot.targt": SENTENCE}, "shot.target"),
        ({"contrast.tie": SENTENCE}, "contrast.result"),
        ({"pitch.size": SENTENCE}, "cannot be left to the table"),
        ({"offside": 3}, "must be a sentence"),
        ({"offside": " "}, "in_words.offside"),
        ({"offside": "x" * 1001}, "1000"),
        ({"off/side": SENTENCE}, "cannot name a rule"),
        ({"Offside": "a", "offside": "b"}, "a second time"),
        ({f"rule-{n}": SENTENCE for n in range(201)}, "200"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_its_place(table, said):
    with pytest.raises(RulesetError, match=said):
        Ruleset(in_words=table)


def test_a_record_keeps_the_words_as_they_are(tmp_path):
    words = {"shot.target": SENTENCE, "offside": 'No {braces}, [tags] or "quotes" are lost.'}
    ruleset = Ruleset(in_words=words)
    Match.new(ruleset=ruleset).save(tmp_path / "match.toml")
    assert Match.load(tmp_path / "match.toml").state.ruleset.in_words == words
    assert pickle.loads(pickle.dumps(ruleset)) == ruleset != Ruleset()


def test_a_squad_may_have_new_roles_once_the_zones_are_in_words():
    squad = {"starters": "2P4 3D3 5M2 5A3", "bench": "7W1"}
    with pytest.raises(RulesetError, match="5M2"):
        Ruleset(squad=squad)
    ruleset = Ruleset(squad=squad, in_words={"zone.roles": "W ha le fasce, M il centro."})
    assert [*ruleset.with_guesses().squad.starters] == ["2P4", "3D3", "5C2", "5A3"]
    assert not ruleset.with_guesses().in_words
