import random
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

from calcio_zona import Move, Rule, Ruleset, Side, legal_actions, load_rules, sketch
from calcio_zona.testing import (
    STARTS,
    MatchMachine,
    as_python,
    check_invariants,
    check_rules,
    check_state,
    matches,
    rulesets,
    states,
)
from tests.scene import OPEN

EXAMPLES = Path(__file__).parents[2] / "examples"
OUTSIDE = [*load_rules(EXAMPLES / "offside.py"), *load_rules(EXAMPLES / "lob.py")]
STOPS = {
    "new": "line-up",
    "free-kick": "taker",
    "penalty": "taker",
    "contrast": "card-window",
    "contrast-roll": "duel-roll",
    "contrast-result": "card-window",
    "shot": "card-window",
    "shot-roll": "duel-roll",
    "save-roll": "duel-roll",
    "shot-result": "card-window",
    "throw-in": "free-moves",
    "corner": "taker",
    "goal-kick": "before-roll",
}


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=6)
@given(data=st.data())
def test_a_state_starts_inside_its_stop(start, data):
    state = data.draw(states(start=start, max_steps=0))
    assert state.due == STOPS.get(start, "spend" if start.endswith("-play") else start)
    if start.startswith(("throw-in", "corner", "goal-kick", "free-kick", "penalty")):
        assert state.restart == start.removesuffix("-play")
    if start.startswith(("contrast", "shot", "save")):
        assert state.duel.is_shot != start.startswith("contrast")
        assert state.duel.rolls.count(None) == (
            0 if "result" in start else 1 if "save" in start else 2
        )


def test_an_unknown_start_is_refused():
    with pytest.raises(ValueError, match="penalty-shootout"):
        find(matches(start="penalty-shootout"), bool)


@pytest.mark.slow
@given(matches(rulesets()))
def test_a_match_prints_as_python_that_replays(match):
    names = {}
    exec(as_python(match), names)
    assert names["match"].state == match.state


def test_a_match_under_a_rule_of_the_running_script_replays_from_another_script(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from calcio_zona import Match, Rule, Ruleset\n"
        "from calcio_zona.testing import as_python\n"
        "RULE = Rule('mine', 'Mine', 'It changes nothing.')\n"
        "if __name__ == '__main__':\n"
        "    print(as_python(Match.new(ruleset=Ruleset().with_rules(RULE))))\n"
    )
    script = subprocess.check_output([sys.executable, tmp_path / "mine.py"], text=True)
    names = {}
    exec(script, names)
    assert [rule.id for rule in names["match"].state.ruleset.outside] == ["mine"]


@pytest.mark.slow
def test_a_failure_shrinks_to_few_footballers_and_entries():
    patient = settings(max_examples=500)
    found = find(matches(), lambda match: match.state.restart == "corner", settings=patient)
    assert len(found.entries) <= 3 and [len(team) for team in found.state.teams] == [2, 2]


def test_a_broken_invariant_is_named():
    with pytest.raises(AssertionError, match="points_and_limits_are_never_negative"):
        check_invariants(OPEN.state()._replace(points=-1))


def test_a_machine_reports_a_users_invariant_with_entries_that_replay():
    def nobody_runs(state):
        return not any(man.run for team in state.teams for man in team)

    class Static(MatchMachine):
        start = "spend"
        extra_invariants = (nobody_runs,)

    with pytest.raises(AssertionError, match="nobody_runs") as failure:
        Static.TestCase().runTest()
    script = next(note for note in failure.value.__notes__ if note.startswith("from calcio_zona"))
    names = {}
    exec(script, names)
    assert not nobody_runs(names["match"].state) and len(names["match"].entries) == 1


def test_a_new_match_is_never_arranged_and_gets_into_play():
    @settings(max_examples=25)
    @given(matches(start="new"))
    def is_played_from_the_line_up(match):
        assert match.record.position is None and match.start.due == "line-up"
        assert not any(entry.startswith("ref") for entry in match.entries)
        stops.add(match.state.due)

    stops = set()
    is_played_from_the_line_up()
    assert "spend" in stops


@pytest.fixture(scope="module")
def generated():
    found = []
    settings(max_examples=300)(given(rulesets(rules=OUTSIDE))(lambda r: found.append(r)))()
    return found


@pytest.mark.slow
def test_every_setting_takes_other_values_and_every_choice_is_made(generated):
    for path, setting in generated[0].settings.items():
        values = {ruleset.values[path] for ruleset in generated}
        assert len(values) > 1 and values >= set(setting.choices), path


@pytest.mark.slow
def test_every_effect_is_on_a_card_and_may_subtract_where_it_can(generated):
    cards = [card for ruleset in generated for card in ruleset.game.cards.values()]
    for name, effect in generated[0].effects.items():
        amounts = {c.amount for c in cards if c.effect == name and c.name.startswith(f"{c.deck}-")}
        assert amounts and (min(amounts) < 0) == (-1 in (effect.amounts or ())), name


@pytest.mark.slow
def test_odd_boxes_are_generated(generated):
    pitches = [ruleset.game.pitch for ruleset in generated]
    assert any(pitch.files % 2 and pitch.ranks % 2 for pitch in pitches)
    assert any(pitch.goal_ranks[0] == 1 for pitch in pitches)
    assert any("," in ruleset.pitch.map for ruleset in generated)
    assert any(r.game.starters[0].speed == 0 for r in generated)


@pytest.mark.slow
def test_a_ruleset_shrinks_to_its_base_and_the_one_change_that_matters():
    base = Ruleset(pitch={"files": 15}, rules=OUTSIDE)
    found = find(rulesets(base), lambda ruleset: ruleset.offside.margin)
    assert found == base.with_settings(offside={"margin": 1})


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda some: [x for x in some if x != Move("g9", "g10")], "is not listed"),
        (lambda some: [*some, Move("g9", "g20")], "is listed as legal"),
        (lambda some: [*some, some[0]], "repeats"),
    ],
)
def test_a_wrong_list_is_found(change, words, monkeypatch):
    state = sketch(home="4A2@g9", away="3D2@c20", ball="g9", points=5)
    check_state(state)
    monkeypatch.setattr(
        "calcio_zona.checks.inspector.listed", lambda state, **_: change(legal_actions(state))
    )
    with pytest.raises(AssertionError, match=words):
        check_state(state)


@pytest.mark.slow
def test_a_rule_that_tosses_a_coin_does_not_replay(monkeypatch):
    rule = Rule("contrast.luck", "Luck decides.")
    monkeypatch.setattr(random, "choice", Random(0).choice)  # in a module, so nobody watches it
    rule.decides(lambda state, duel, winner: random.choice([*Side]))
    with pytest.raises(AssertionError) as fault:
        check_rules(rule)
    assert fault.value.check in ("replay", "listing")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "unrolled"),
    [("contrast", 2), ("contrast-result", 0), ("shot", 2), ("shot-result", 0)],
)
def test_with_no_steps_a_state_is_always_at_its_card_window(start, unrolled):
    @settings(max_examples=150)
    @given(states(start=start, max_steps=0))
    def is_there(state):
        assert (state.due, state.duel.rolls.count(None)) == ("card-window", unrolled)

    is_there()
