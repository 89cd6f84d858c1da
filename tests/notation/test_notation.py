from unicodedata import category

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calcio_zona import (
    AdjustTotal,
    Allow,
    AmbiguousEntry,
    Award,
    CalcioError,
    Contrast,
    Done,
    Draw,
    End,
    FullTime,
    IllegalAction,
    Move,
    NotationError,
    Pass,
    Play,
    Restart,
    Roll,
    SetScore,
    Side,
    Sign,
    Sub,
    format_entry,
    parse_entry,
)
from calcio_zona.notation import vocabulary
from calcio_zona.notation.reader import split_entries
from tests.scene import BEFORE, CONTRAST, OPEN, THROW_IN

STATE = BEFORE.state()
SPELLINGS = [
    (
        Move("d5", "d8"),
        [
            "move d5 d8",
            " MOVE  D5-D8 ",
            "muovi d5 a d8",
            "casa muovi da d5 a d8",
            "move d5->d8",
            "move d5d8",
        ],
    ),
    (Move("a5", "a8"), ["muovi a5 a a8", "move a5 - a8"]),
    (
        Roll(7),
        ["roll 7", "roll 3 4", "dadi 3+4", "roll 3, 4", "roll 3 + 4", "roll 3-4", "dadi 3 e 4"],
    ),
    (
        Roll(7, Sign.PLUS),
        [
            "roll 3 4 plus",
            "roll 7 +",
            "roll 7+",
            "dadi 3 4 più",
            "DADI 3 4 PIU'",
            "dadi 7 piu\u0300",
        ],
    ),
    (Roll(7, Sign.MINUS), ["roll 3 4 -", "roll 3 4-", "dadi 7 meno"]),
    (Pass("g15"), ["pass g15", "passa a g15", "pass to G15"]),
    (Contrast("g9"), ["contrast g9", "tackle g9", "contrasta g9"]),
    (Play("scatto", "g9"), ["play scatto g9", "gioca Scatto +4 g9", "gioca SCATTO+4 su g9"]),
    (Play("tiro-al-volo"), ["play tiro al volo", "gioca TIRO_AL_VOLO"]),
    (Play("palla-fuori"), ["play PALLA FUORI", 'play "palla fuori"']),
    (Play("base-move"), ["play base-move", "gioca base movimento"]),
    (
        Play("base"),
        [
            'play base "fallo tattico"',
            "gioca base fallo tattico",
            "play base \u201cfallo\u201d",
            "play base",
        ],
    ),
    (Draw("01l"), ["draw 01l", "pesca 01L"]),
    (Sub("g9", "3A3"), ["sub g9 3a3", "cambia g9 con 3A3"]),
    (Sub("g9", "5C1"), ["sub g9 C"]),
    (
        Sub("g9", "4L2", ("palla-fuori", "base", "base-move")),
        ["cambia g9 4L2 paga palla fuori, base e base move"],
    ),
    (Done(), ["done", "fatto", "ok", "no", "niente"]),
    (End(), ["end", "home fine", "fine turno", "end turn"]),
    (Allow(End()), ["ref allow end", "arbitro consenti fine: così dice la scatola"]),
    (
        AdjustTotal(Side.HOME, -3),
        [
            "ref total home -3",
            "ref total home-3",
            "ref total home \u22123",
            "arbitro totale casa -3",
        ],
    ),
    (SetScore(2, 1), ["ref score 2 1", "ref score 2-1", "arbitro punteggio 2 a 1"]),
    (
        Award(Restart.CORNER, Side.AWAY),
        ["ref restart corner away", "arbitro ripresa calcio d'angolo ospiti"],
    ),
    (FullTime(), ["ref full-time", "ref full time: rain"]),
]


@pytest.mark.parametrize(
    ("meant", "text"), [(meant, text) for meant, texts in SPELLINGS for text in texts]
)
def test_form_is_forgiven(meant, text):
    assert parse_entry(text, STATE) == meant


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("mvoe d5 d8", 'Did you mean "move d5 d8"?'),
        ("play scato g9", 'Did you mean "play scatto g9"?'),
        ("play palla fuory", 'Did you mean "play palla-fuori"?'),
        ("play base mvoe", 'Did you mean "play base-move"?'),
        ("ref pionts 3", 'Did you mean "ref points 3"?'),
        ("move d5", "A square is missing. For example: `move g11 g13`."),
        ("ref total home", "For example: `ref total home +2`."),
        ("muovi d 5 d8", 'Did you mean "muovi d5 d8"?'),
        ("adrenalna", 'Did you mean "adrenalina"?'),
        ("roll 3 4 pluss", 'Did you mean "roll 3 4 plus"?'),
        ("xyzzy", '"xyzzy" was not understood. An entry looks like'),
        ("roll " + "9" * 400, "too large"),
        ("roll " + "9" * 4500, "at most 500 characters"),
        ("ref book g9: " + "x" * 501, "A reason has at most 500"),
        ("end; roll 7", "those are several"),
        ("move d5 d8 d9", '"d9" is left over'),
        ("move d5 8d", '"8d" is not a square'),
        ("roll 3.5", 'Did you mean "roll 3 5"?'),
        ("roll -3", "not a die"),
        ("roll 3 99999", "too large"),
        ("roll", "Give the dice"),
        ("play scatto", "is played on a footballer"),
        ("play scatto +3 g9", "not a square"),
        ("play 01l", "name is missing"),
        ("draw", "From which deck? Enter `draw base` or `draw 01l`."),
        ("edn", 'Did you mean "end"?'),
        ("atletico", "An entry looks like"),
        ("suggerimento", "An entry looks like"),
        ("passo", "To play no card, enter `done`."),
        ("gol", "A goal follows from its shot"),
        ('draw base "fallo"', "not a card"),
        ("sub g9 T", "no T on the bench"),
        ("sub g9 4X2", "not a mark"),
        ("", "An entry is missing"),
        ("move " * 200, "at most 500 characters"),
    ],
)
def test_what_cannot_be_read_says_why(text, says):
    with pytest.raises(NotationError) as error:
        parse_entry(text, STATE)
    assert says in str(error.value)


@pytest.mark.parametrize(
    ("text", "both"),
    [
        ("sub g9 L pay base base base", ["sub g9 4L2", "sub g9 3L3"]),
        ("sub g9 A", ["sub g9 5A1", "sub g9 3A3"]),
        ("play ricontrasta", ["home play ricontrasta", "away play ricontrasta"]),
        ("play base-contrast", ["home play base-contrast", "away play base-contrast"]),
    ],
)
def test_an_entry_with_two_meanings_is_refused_with_both(text, both):
    with pytest.raises(AmbiguousEntry) as error:
        parse_entry(text, STATE)
    assert all(meaning in str(error.value) for meaning in both)


def test_one_coachs_entry_does_not_parse_as_the_others_action():
    with pytest.raises(IllegalAction) as refusal:
        parse_entry("home play base-contrast", CONTRAST.state())
    assert refusal.value.verdict.rule == "card.priority"


def test_writing():
    assert format_entry(Roll.of(3, 4, sign=Sign.PLUS), STATE, "it") == "casa dadi 3 4 più"
    assert format_entry(Play("base", label="fallo"), STATE) == 'home play base "fallo"'
    assert format_entry(Allow(Move("d5", "d8")), STATE) == "ref allow home move d5 d8"


@pytest.mark.parametrize(
    ("arguments", "entries"),
    [
        (["muovi", "d5", "d8"], ["muovi d5 d8"]),
        (["roll", "3", "4", "-"], ["roll 3 4 -"]),
        (["home", "end"], ["home end"]),
        (["play", "palla fuori"], ["play palla fuori"]),
        (["end", "roll 7"], ["end", "roll 7"]),
        (["roll", "roll"], ["roll", "roll"]),
        (["roll 7", "end"], ["roll 7", "end"]),
        (["3", "4"], ["3 4"]),
        (["3", "4", "plus"], ["3 4 plus"]),
        (["g11", "g13"], ["g11 g13"]),
        (["g11g13", "g13-g15", "end"], ["g11g13", "g13-g15", "end"]),
        (["end", "3 4"], ["end", "3 4"]),
        (["7", "g11 g13"], ["7", "g11 g13"]),
        (["palla", "fuori"], ["palla fuori"]),
        (["Rossi", "end"], ["Rossi end"]),
        (["adrenalina", "3 4"], ["adrenalina", "3 4"]),
        (["contrast", "3 4", "2 5"], ["contrast", "3 4", "2 5"]),
        (["contrast", "g12"], ["contrast g12"]),
    ],
)
def test_arguments_as_entries(arguments, entries):
    assert split_entries(arguments) == entries


@pytest.mark.parametrize("arguments", [["contrast g12", "3", "4"], ["3 4", "g11", "g13"]])
def test_loose_arguments_that_could_be_one_entry_or_two_are_refused(arguments):
    with pytest.raises(AmbiguousEntry, match="in quotes"):
        split_entries(arguments)


@pytest.mark.parametrize(
    "text",
    ["roll 6 -1", "roll 5 +2", "roll +5", "5 +2", "-3", "6 \u22121", "3,-4", "3+-4", "3 4 +2"],
)
def test_a_signed_number_is_not_a_die(text):
    with pytest.raises(NotationError, match="is not a die"):
        parse_entry(text, STATE)


TABLES = (
    vocabulary.SIDES,
    vocabulary.SIGNS,
    vocabulary.VERBS,
    vocabulary.CORRECTIONS,
    vocabulary.RESTARTS,
)
WORDS = [word for table in TABLES for words in table.values() for word in words]
WORDS += [
    *STATE.game.playable,
    "ref",
    "pay",
    "01l",
    "g9",
    "g12",
    "a8",
    "z99",
    "a0",
    "4L2",
    "L",
    "3",
    "-4",
    ":",
    '"',
    "²",
]


@pytest.mark.slow
@settings(max_examples=500)
@given(
    st.text() | st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=6).map(" ".join),
    st.sampled_from([BEFORE, OPEN, CONTRAST, THROW_IN]),
)
def test_fuzzed_entries_raise_only_our_errors(text, scene):
    match = scene.match()
    try:
        assert match.enter(text).message
    except CalcioError as error:
        assert "Cc" not in map(category, str(error))
