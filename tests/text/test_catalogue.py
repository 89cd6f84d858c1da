from string import Formatter

import pytest

from calcio_zona import CalcioError, Side, sketch
from calcio_zona.advice import rulebook
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.actions import ACTIONS
from calcio_zona.model.events import Sentence
from calcio_zona.model.plain_text import harmless
from calcio_zona.notation.reader import read
from calcio_zona.text.catalogue import MESSAGES, PARTS
from calcio_zona.text.voice import Voice
from tests.source import literals


def placeholders(text):
    return {name.lower() for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_is_in_both_languages_with_the_same_placeholders():
    for key, (english, italian) in MESSAGES.items():
        assert english and italian, key
        assert placeholders(english) == placeholders(italian), key


def test_every_counted_noun_has_its_two_forms():
    specs = {
        spec
        for pair in MESSAGES.values()
        for text in pair
        for _, _, spec, _ in Formatter().parse(text)
        if spec
    }
    for noun in specs - {"di", "a", "sum", "detail", "+", "or", "and", "the", "field"}:
        assert all(len(forms.split("|")) == 2 for forms in MESSAGES[f"noun/{noun}"])


def test_no_key_is_defined_twice():
    assert sum(len(part.MESSAGES) for part in PARTS) == len(MESSAGES)


def test_every_key_in_the_source_has_a_message():
    families = {key.partition("/")[0] for key in MESSAGES}
    used = literals("src", r"[a-z.-]+/[a-z-]*[a-z]")
    assert {key for key in used if key.partition("/")[0] in families} - set(MESSAGES) == set()


def test_every_message_can_be_written_in_cp1252():
    text = "".join(text for pair in MESSAGES.values() for text in pair)
    assert text.encode("cp1252").decode("cp1252") == text


def test_italian_plurals_and_prepositions():
    voice = Voice("it")
    assert [voice.count(n, "square") for n in (0, 1, 2)] == ["0 caselle", "1 casella", "2 caselle"]
    assert voice("assumed/turn", side=Side.AWAY) == "è il turno della squadra ospite"
    assert Voice("it", ("", "Lazio"))("assumed/turn", side=Side.AWAY) == "è il turno di Lazio"
    assert voice("due/deal", side=Side.HOME) == "La squadra di casa riceve una carta"


def test_a_name_is_neither_recapitalised_nor_read_as_a_template():
    assert Voice("en", ("eRossi {x}", ""))("due/deal", side=Side.HOME) == "eRossi {x} takes a card"


@pytest.mark.parametrize("text", ["\x1b[31m", "\x9b2J", "\x00", "\u202e", "\ud800"])
def test_what_a_terminal_would_act_on_is_replaced(text):
    assert harmless(f"a{text}b").isprintable()


def test_a_card_goes_by_its_name_unless_it_is_to_be_typed():
    said = Sentence("{card}: `play {card}`", "{card}: `gioca {card}`")
    assert Voice()(said, card="tiro-ad-effetto") == "Tiro ad effetto: `play tiro-ad-effetto`"
    assert Voice("it")(said, card="base-shot") == "Base tiro: `gioca base-tiro`"


@pytest.mark.parametrize("lang", ["en", "it"])
def test_no_rule_is_stated_with_a_cards_id(lang):
    game = game_of()
    stated = " ".join(rulebook.rule(each, game, Voice(lang)).statement for each in game.rules)
    assert not [card for card in game.cards if "-" in card and card in stated.lower()]


@pytest.mark.parametrize(
    ("entry", "english", "italian"),
    [
        ("away roll 4 6", "Blu rolls 4 and 6", "Blu ottiene 4 e 6 ai dadi"),
        ("away roll 4 6 plus", "Blu rolls 4, 6 and a plus", "Blu ottiene 4, 6 e il più ai dadi"),
        ("away play tiro-ad-effetto", "Blu plays Tiro ad effetto", "Blu gioca Tiro ad effetto"),
        ("away move h12 h9", "Blu runs from h12 to h9", "Blu muove da h12 a h9"),
        ("ref points 5", "the entry `ref points 5`", "la mossa `arbitro punti 5`"),
    ],
)
def test_an_entry_is_told_in_words(entry, english, italian):
    told = (Voice(lang, ("Rossi", "Blu")).deed(read(entry, game_of())) for lang in ("en", "it"))
    assert tuple(told) == (english, italian)


def test_every_action_can_be_told():
    assert all(f"deed/{kind.__name__.lower()}" in MESSAGES for kind in ACTIONS)


def test_an_italian_error_names_no_english_key():
    with pytest.raises(CalcioError) as error:
        sketch(home="4A2@g19", ball="g19", restart="corner")
    assert Voice("it").error(error.value).startswith("Situazione: chi batte il calcio d'angolo")
