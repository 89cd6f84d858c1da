"""Text stands for a square, a side or a mark wherever the library takes one."""

import copy
import inspect
import json
import pickle
import subprocess
import sys

import pytest

import calcio_zona as cz
from calcio_zona import Mark, NotationError, Side, Square

STATE = cz.sketch(home="4A2@g19", away="3D2@g21", ball="g19", points=7, score="1-0")
VALUES = {
    "side": Side.HOME,
    "mark": Mark.parse("4A2"),
    **dict.fromkeys(("square", "source", "man"), Square("g19")),
    "target": Square("g23"),
}
OTHERS = {"state": STATE, "role": "P", "file": 0, "rank": 1, "name": "scatto"}


def takes_a_value(function):
    parameters = inspect.signature(function).parameters.values()
    needed = {each.name for each in parameters if each.default is each.empty}
    return bool(needed & VALUES.keys()) and needed <= VALUES.keys() | OTHERS.keys()


FUNCTIONS = {
    name: function
    for owner in (cz, STATE, STATE.pitch)
    for name in dir(owner)
    if not name.startswith("_")
    and callable(function := getattr(owner, name))
    and (not inspect.isclass(function) or hasattr(function, "__dataclass_fields__"))
    and not inspect.isbuiltin(function)
    and takes_a_value(function)
    and function is not cz.load_rules  # its `source` is a file
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_text_does_what_the_value_does_and_other_text_is_refused(name):
    function = FUNCTIONS[name]
    wanted = inspect.signature(function).parameters
    given = {key: value for key, value in (VALUES | OTHERS).items() if key in wanted}
    for key in given.keys() & VALUES.keys():
        assert repr(function(**given | {key: str(given[key])})) == repr(function(**given))
        with pytest.raises(NotationError, match="nonsense"):
            function(**given | {key: "nonsense"})


def test_the_search_for_functions_finds_them():
    assert {"distance", "bonus", "kick_off_squares", "RollAgain", "keeper"} <= FUNCTIONS.keys()
    assert (cz.distance("g9", "h12"), cz.steps("g9", "h12")) == (3, 4)
    assert cz.blocker(STATE, ["g20", "g21", "g22"]) == "g21"
    assert list(cz.Squares.of(["b1", "a1"])) == ["a1", "b1"]


def test_a_pair_takes_a_sides_name_however_the_state_was_made():
    moved = cz.apply(STATE, cz.Move("g19", "g20"))
    for state in (
        *(STATE, moved, cz.apply(moved, cz.End()), cz.correct(STATE, cz.SetScore(1, 0))),
        *(cz.parse_position(cz.format_position(STATE)), pickle.loads(pickle.dumps(STATE))),
    ):
        assert (state.score["home"], state.score["away"], state.score) == (1, 0, (1, 0))
        assert state.teams["away"][1].mark == "3D2"
        assert state.substitutions["home"] == 0
        assert state.benches["away"] is state.benches[Side.AWAY]
    pitch = STATE.pitch
    for pair in (pitch.goals, pitch.goal_mouths, pitch.halves, pitch.zones):
        assert pair["away"] is pair[Side.AWAY]
    with pytest.raises(NotationError, match='"guests" is not a side'):
        STATE.teams["guests"]


@pytest.mark.parametrize(("kind", "name"), [("side", "home"), ("mark", "4A2"), ("square", "g19")])
def test_a_value_is_its_name(kind, name):
    value = VALUES[kind]
    assert value == name and value in {name} and {value: 1}[name] == 1
    assert json.dumps({value: [value]}) == f'{{"{name}": ["{name}"]}}'
    assert f"{value:>5}" == f"{name:>5}" and type(str(value)) is str
    for copied in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
        assert repr(copied) == repr(value)


def test_a_square_and_a_mark_cannot_be_changed():
    for value, attribute in ((VALUES["square"], "rank"), (VALUES["mark"], "speed")):
        with pytest.raises(AttributeError, match="cannot be changed"):
            setattr(value, attribute, 9)


def test_squares_sort_rank_by_rank_and_home_comes_first():
    a2, b2, a10 = map(Square, ("a2", "b2", "a10"))
    assert sorted([a10, b2, a2]) == ["a2", "b2", "a10"]
    assert a2 <= a2 < a10 and a10 >= a10 > b2 and not a10 <= b2 and not b2 >= a10
    assert sorted(Side) == ["home", "away"]


SEEDED_MATCHES = """
from calcio_zona.simulation import Contender, Study
print([Study(a=Contender("search")).play(number).entries for number in (1, 2)])
"""


@pytest.mark.slow
def test_seeded_play_does_not_depend_on_how_names_hash(monkeypatch):
    reports = set()
    for seed in "123":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        reports.add(subprocess.check_output([sys.executable, "-c", SEEDED_MATCHES]))
    assert len(reports) == 1


def test_a_memory_takes_text():
    spot = cz.Rule("spot", "A spot.").memory("spot", Square("a1"), per="side")
    assert repr(spot.set("g9", "away")) == repr(spot.set(Square("g9"), Side.AWAY))
    assert spot(STATE, "away") == "a1"


@pytest.mark.parametrize(
    "b1", [Square("b1"), "b1", ["b1"], {Square("b1")}, cz.Squares.of(["b1"])], ids=repr
)
def test_a_set_of_squares_combines_with_one_square_or_any_collection(b1):
    both, a1 = cz.Squares.of(["a1", "b1"]), cz.Squares.of(["a1"])
    assert ([*both - b1], [*both & b1], [*a1 | b1]) == (["a1"], ["b1"], ["a1", "b1"])


def test_one_card_that_pays_for_a_substitution_needs_no_list():
    assert cz.Sub("g19", "4A2", "scatto").pay == ("scatto",)


def test_a_role_alone_says_where_the_zone_is():
    assert cz.in_zone(STATE, "home", "A", "g19")
    assert not cz.in_zone(STATE, "home", "D", "g19")


def test_text_that_names_no_restart_or_footballer_is_refused():
    with pytest.raises(NotationError, match='"cornr" is not a restart'):
        cz.Award("cornr", "home")
    with pytest.raises(NotationError, match="Nobody stands on a1"):
        cz.squares_left(STATE, "a1")


def test_a_path_given_as_a_ruleset_is_pointed_to_the_loader():
    with pytest.raises(TypeError, match="load_ruleset"):
        cz.Match.new(ruleset="box.toml")
