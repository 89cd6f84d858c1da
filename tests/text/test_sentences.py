import pickle
from importlib import import_module
from pkgutil import iter_modules
from string import Formatter
from typing import get_args

import pytest

from calcio_zona import CalcioError, NotationError, Side, sentences, sketch
from calcio_zona.advice import rulebook
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model.actions import ACTIONS
from calcio_zona.model.basis import Basis
from calcio_zona.model.corrections import Allow, Correction
from calcio_zona.model.events import Sentence
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.state import Restart, Stop
from calcio_zona.notation.reader import read
from calcio_zona.sentences import (
    ask_text,
    basis_text,
    dispute_text,
    due_text,
    notation_text,
    setup_text,
    term_text,
)
from calcio_zona.text.voice import Voice


def placeholders(text):
    return {name.lower() for _, name, _, _ in Formatter().parse(text) if name}


def written_in(area):
    """A module's sentences: its constants, the rows of its tables, and its disputes."""
    values = vars(import_module(f"{sentences.__name__}.{area.name}")).values()
    rows = [row for value in values if isinstance(value, dict) for row in value.values()]
    disputes = (value for value in values if isinstance(value, dispute_text.Wording))
    answers = (each for *usual, others in disputes for each in (*usual, *others.values()))
    options = (each for row in rows if isinstance(row, setup_text.SetupOption) for each in row)
    return [each for each in (*values, *rows, *answers, *options) if isinstance(each, Sentence)]


SENTENCES = [each for area in iter_modules(sentences.__path__) for each in written_in(area)]


def test_every_sentence_is_in_both_languages_with_the_same_placeholders():
    assert len(SENTENCES) > 1000
    for sentence in SENTENCES:
        english, italian = sentence.texts
        assert sentence.only_in is None, sentence
        assert placeholders(english) == placeholders(italian), sentence


def test_every_counted_noun_has_its_two_forms():
    texts = (text for sentence in SENTENCES for text in sentence.texts)
    specs = {spec for text in texts for _, _, spec, _ in Formatter().parse(text) if spec}
    for noun in specs - {"di", "a", "sum", "detail", "+", "or", "and", "the", "field"}:
        assert all(len(forms.split("|")) == 2 for forms in term_text.NOUNS[noun].texts)


def test_every_sentence_can_be_written_in_cp1252():
    text = "".join(text for sentence in SENTENCES for text in sentence.texts)
    assert text.encode("cp1252").decode("cp1252") == text


def test_an_error_keeps_its_words_through_a_pickle():
    error = NotationError(notation_text.MARK, word="9Z9")
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.sentence) == (NotationError, notation_text.MARK)
    assert "9Z9" in str(copy) and Voice("it").error(copy) == Voice("it").error(error)


def test_italian_plurals_and_prepositions():
    voice = Voice("it")
    assert [voice.count(n, term_text.NOUN_SQUARE) for n in (0, 1, 2)] == [
        "0 caselle",
        "1 casella",
        "2 caselle",
    ]
    assert voice(ask_text.ASSUMED_TURN, side=Side.AWAY) == "è il turno della squadra ospite"
    assert (
        Voice("it", ("", "Lazio"))(ask_text.ASSUMED_TURN, side=Side.AWAY) == "è il turno di Lazio"
    )
    assert voice(due_text.DEAL, side=Side.HOME) == "La squadra di casa riceve una carta"


def test_a_name_is_neither_recapitalised_nor_read_as_a_template():
    assert (
        Voice("en", ("eRossi {x}", ""))(due_text.DEAL, side=Side.HOME) == "eRossi {x} takes a card"
    )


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
        ("ref points 5", "the referee sets the points to 5", "l'arbitro porta i punti a 5"),
    ],
)
def test_an_entry_is_told_in_words(entry, english, italian):
    told = (Voice(lang, ("Rossi", "Blu")).deed(read(entry, game_of())) for lang in ("en", "it"))
    assert tuple(told) == (english, italian)


@pytest.mark.parametrize(
    ("table", "kind"),
    [
        (due_text.AT_STOP, Stop),
        (term_text.RESTARTS, Restart),
        (term_text.THE_RESTART, Restart),
        (basis_text.NAMES, Basis),
        (basis_text.LABELS, Basis),
        (basis_text.CLAIMS, Basis),
        (basis_text.IN_FULL, Basis),
    ],
)
def test_a_table_has_a_row_for_every_value(table, kind):
    assert set(table) == set(kind)


def test_every_action_and_correction_can_be_told():
    assert set(term_text.DEEDS) == {*ACTIONS, *get_args(Correction)} - {Allow}


def test_an_italian_error_names_no_english_key():
    with pytest.raises(CalcioError) as error:
        sketch(home="4A2@g19", ball="g19", restart="corner")
    assert Voice("it").error(error.value).startswith("Situazione: chi batte il calcio d'angolo")
