"""The sets that the search has been tuned to. They show a step back, not how good it is."""

import re
from collections import Counter

import pytest

from tests.advice.scoring import SETS, marks, questions

LEAST = {"right first": 0.93, "right shown": 0.97, "gap admitted": 0.85, "number given": 0.9}


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_a_set_is_still_answered(path):
    asked, met = Counter(), Counter()
    for question in questions(path):
        reply, found = marks(question)
        asked.update(found.keys())
        met.update(measure for measure in found if found[measure])
        assert len(reply.answers) <= 3
        if verdict := re.match(r"(Yes|Sì|No)\. ", reply.message):
            assert found["right shown"], question
            assert question.get("yes") in (None, verdict[1] != "No"), question
        if "says" in question and reply.worked is not None:
            assert found["number given"], question
    assert {m: met[m] / n for m, n in asked.items() if met[m] < LEAST[m] * n} == {}
