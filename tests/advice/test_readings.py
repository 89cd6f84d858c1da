import pytest

from calcio_zona import Ruleset, judge
from calcio_zona.advice.box.reading_scenes import outcome, verdicts
from calcio_zona.text.voice import Voice

SWITCHES = Ruleset().switches


@pytest.mark.parametrize("switch", SWITCHES.values(), ids=SWITCHES)
def test_every_reading_has_a_scene_that_tells_its_values_apart(switch):
    for lang in ("en", "it"):
        outcomes = {outcome(switch, value, Voice(lang)) for value in switch.choices}
        assert len(outcomes) == len(switch.choices) and "" not in outcomes


@pytest.mark.parametrize("switch", SWITCHES.values(), ids=SWITCHES)
def test_a_scene_is_refused_only_at_the_entry_that_it_asks_about(switch):
    scene = switch.question.scene
    for value in switch.choices if scene.position else ():
        ruleset = Ruleset(readings={switch.key: value})
        for attempt, legal in verdicts(switch, value):
            ruling = judge(attempt.entries, ruleset=ruleset, **scene.position)
            assert (ruling.legal, ruling.entry) == (legal, attempt.entries.count(";") + 1)


def test_an_outcome_is_worded_from_the_verdicts():
    said = outcome(SWITCHES["corner_kick"], "runs-first", Voice())
    assert said == "A team-mate may run first. The taker may not run with the ball."
    assert "non può" in outcome(SWITCHES["short_hand"], "one-each", Voice("it"))
