from string import Formatter

import pytest

from calcio_zona import Side
from calcio_zona.model.plain_text import harmless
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
