"""The sets that the search has been fitted to. They show a step back, not how good it is."""

from collections import Counter

import pytest

from tests.advice.scoring import SETS, marks, questions

# Every other measure must be met by every question.
LEAST = {
    "right first": 0.96,
    "right shown": 0.97,
    "not denied": 0.99,
    "not denied flatly": 0.995,
    "gap admitted": 0.85,
    "number given": 0.55,
    "yes or no given": 0.01,
    "consultation ends in three choices": 0.9,
}


@pytest.mark.slow
def test_the_sets_are_still_answered():
    asked, met = Counter(), Counter()
    for question in questions(*SETS):
        reply, found = marks(question)
        asked.update(found.keys())
        met.update(measure for measure in found if found[measure])
        assert len(reply.answers) <= 3
    assert {m: met[m] / n for m, n in asked.items() if met[m] < LEAST.get(m, 1) * n} == {}
