"""The sets that the search has been tuned to. They show a step back, not how good it is."""

from collections import Counter

import pytest

from tests.advice.scoring import SETS, marks, questions

# Every other measure must be met by every question.
LEAST = {"right first": 0.93, "right shown": 0.97, "gap admitted": 0.85, "number given": 0.9}
LEAST["yes or no given"] = 0  # some sets have few such questions, so they are counted together
HARDER = {
    "set8": {"right first": 0.87, "right shown": 0.93, "not denied": 0.99, "number given": 0.7},
    "set9": {"right first": 0.9, "right shown": 0.93, "not denied": 0.98, "number given": 0.28},
}


@pytest.mark.slow
@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_a_set_is_still_answered(path):
    asked, met = Counter(), Counter()
    for question in questions(path):
        reply, found = marks(question)
        asked.update(found.keys())
        met.update(measure for measure in found if found[measure])
        assert len(reply.answers) <= 3
    least = LEAST | HARDER.get(path.stem, {})
    assert {m: met[m] / n for m, n in asked.items() if met[m] < least.get(m, 1) * n} == {}


@pytest.mark.slow
def test_plain_questions_still_get_a_yes_or_no():
    given = [marks(each)[1]["yes or no given"] for each in questions(*SETS) if "yes" in each]
    assert sum(given) >= 0.1 * len(given)
