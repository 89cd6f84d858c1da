"""Whatever is accepted is written so that it reads back to the same state."""

from contextlib import suppress

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from calcio_zona import (
    AdjustTotal,
    Allow,
    AmbiguousEntry,
    Award,
    CalcioError,
    Draw,
    End,
    Give,
    Match,
    NotationError,
    Pass,
    Play,
    Roll,
    Ruleset,
    RulesetError,
    SetPoints,
    SetTurn,
    Sub,
)
from calcio_zona.engine.ruleset import game_of
from calcio_zona.notation.entries import write
from calcio_zona.notation.reader import read_entry, without_comment
from tests.scene import BEFORE, CONTRAST, OPEN

PIECES = [*"#:;\"'!.+- \t\x00\u201c\u00ab\u2013\u00bd\uff9e", "base", "move", "shot", "play", "3"]
AWKWARD = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=6).map("".join)
TEXTS = AWKWARD | st.integers(440, 510).map("x".__mul__) | st.just("#base-move")
NAME_PARTS = [*"ae3è½x\uff9e", "and", "base", "01l", "move", "pay", "with", "home", "ref", "end"]
NAME_PARTS += ["run", "book", "scatto", "g9", "+3", "(x)"]
NAMES = st.lists(st.sampled_from(NAME_PARTS), min_size=1, max_size=2).map(" ".join)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("records") / "match.toml"


def reloaded(match, path):
    for ruled in match.history:
        assert read_entry(without_comment(write(ruled.entry)), match.state.game) == ruled.entry
    path.write_text(match.dumps(), encoding="utf-8")
    again = Match.load(path)
    assert (again.state, again.entries) == (match.state, match.entries)
    return again


def with_cards(*names, effect="manual", amount=0):
    cards = [{"name": name, "copies": 20, "effect": effect, "amount": amount} for name in names]
    return Ruleset(decks={"01l": cards})


@pytest.mark.slow
@settings(max_examples=150, derandomize=True)
@given(
    form=st.sampled_from(
        [
            'play base "{}"',
            "play base {}",
            'ref allow play base "{}": {}',
            "ref allow pass g20: {}",
            "ref book g9:{}",
            "draw 01l{}",
            None,
        ]
    ),
    first=TEXTS,
    second=TEXTS,
)
def test_awkward_text_reads_back(path, form, first, second):
    match = (OPEN if form and "pass" in form else BEFORE).match()
    with suppress(CalcioError):
        match.enter(Play("base", label=first) if form is None else form.format(first, second))
    reloaded(match, path)


@pytest.mark.slow
@settings(max_examples=60, derandomize=True)
@given(
    names=st.lists(NAMES, min_size=1, max_size=5, unique=True),
    effect=st.sampled_from(["manual", "scatto"]),
    data=st.data(),
)
def test_awkward_card_names_read_back(path, names, effect, data):
    try:
        ruleset = with_cards(*names, effect=effect, amount=3 * (effect == "scatto"))
    except RulesetError:
        reject()
    reloaded(Match.new(ruleset=ruleset, deal=True, seed=1), path)
    match = Match.new(ruleset=ruleset, position={"home": "4A2@g9", "home_hand": "", "turn": "home"})
    cards = [card.name for card in match.state.game.decks["01l"]]
    played, *paid = data.draw(st.lists(st.sampled_from(cards), min_size=4, max_size=4))
    match.enter(*(Give("home", card) for card in paid), f"draw 01l {played}")
    match.enter(Sub("g9", "4L2", tuple(paid)), Play(played, "g9" if effect == "scatto" else None))
    assert reloaded(match, path).state.hand("home") == ()


def test_the_longest_reason_reads_back(path):
    match = OPEN.match()
    match.enter("ref allow pass g20: " + "x" * 500)
    assert reloaded(match, path).entries == ["ref allow home pass g20: " + "x" * 500]


@pytest.mark.parametrize("label", ["#base-move", "base-move:", "base move"])
def test_a_label_that_is_a_listed_card_is_that_card_at_once(path, label):
    match = BEFORE.match()
    match.enter(f'play base "{label}"', "roll 7")
    assert reloaded(match, path).state.points == 7 + 2


@pytest.mark.parametrize(
    "name", ["Sprint +3", "Sprint (+3)", "Dai & vai!", "Cross perfetto", "and"]
)
@pytest.mark.parametrize("verb", ["play ", ""])
def test_a_card_is_played_by_the_name_that_the_ruleset_gave_it(name, verb):
    position = {"home": "4A2@g9", "turn": "home", "points": 4}
    match = Match.new(ruleset=with_cards(name), position=position)
    assert match.enter(verb + name).last.entry.act == Play(match.state.game.decks["01l"][0].name)


def test_a_synonym_gives_way_to_the_boxs_own_card_and_to_a_label():
    scatto = {"name": "scatto", "copies": 4, "effect": "scatto", "amount": 4}
    ruleset = Ruleset(decks={"01l": [scatto, {"name": "Sprint lungo"}]})
    assert read_entry("sprint", game_of(ruleset)).act == Play("sprint-lungo")
    assert read_entry('play base "volley"', game_of()).act == Play("base")


def test_a_name_that_is_also_another_card_as_printed_is_refused_with_both():
    ruleset = with_cards("Sprint", "Sprint +3", effect="move", amount=3)
    with pytest.raises(AmbiguousEntry, match="sprint, sprint-3"):
        Match.new(ruleset=ruleset, kick_off="home").enter("play sprint +3")


@pytest.mark.parametrize(
    ("scene", "action", "written"),
    [
        (BEFORE, Roll(7, faces=(7,)), "home roll 7"),
        (BEFORE.but(home_hand=""), Draw("01L"), "home draw 01l"),
        (BEFORE, Play("Tiro al volo"), "home play tiro-al-volo"),
        (BEFORE, Play("base", label='a "b": #c'), 'home play base "a b c"'),
        (BEFORE, Sub("g9", "4L2", ["base"] * 3), "home sub g9 4L2 pay base base base"),
        (OPEN, SetTurn("away"), "ref turn away"),
        (OPEN, Award("corner", "away"), "ref restart corner away"),
        (OPEN, Allow(Pass("g20")), "ref allow home pass g20"),
        (CONTRAST, AdjustTotal("home", -3), "ref total home -3"),
    ],
)
def test_a_typed_action_is_recorded_as_it_reads_back(path, scene, action, written):
    match = scene.match()
    match.enter(action)
    assert reloaded(match, path).entries[-1] == written


@pytest.mark.parametrize(
    ("thing", "says"),
    [
        (7, "not int"),
        (None, "not NoneType"),
        (["end"], "not list"),
        (End, "not class End"),
        (Roll("7"), "Roll.total cannot be '7'"),
        (Roll(True), "Roll.total"),
        (Allow(Roll(-3)), "Roll.total"),
        (Allow(Roll(7, faces=(1, 2))), "Roll.faces"),
        (Allow(SetPoints(3)), "Allow.action"),
        (SetPoints(2.5), "SetPoints.points"),
        (Play("scato", "g9"), 'Did you mean "scatto"'),
        (Play("01l"), "is a deck"),
        (Sub("g9", "4L2", [3]), "Sub.pay"),
        (Sub("g9", 4), "Sub.mark"),
        (Give("home", None), "Give.card"),
    ],
)
def test_a_wrong_thing_is_named(thing, says):
    with pytest.raises(NotationError, match=says):
        OPEN.match().enter(thing)


def test_a_number_too_long_to_print_is_refused():
    with pytest.raises(NotationError, match="points cannot be"):
        OPEN.match().enter(SetPoints(10**4500))
