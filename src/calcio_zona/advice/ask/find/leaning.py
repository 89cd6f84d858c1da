"""Which of our rules a question leans towards, going by questions that have been labelled.

Cues decide well between a few rules, but a story fits many cues by chance. The weights have
been fitted to the sample questions, stories among them, and they break such ties.
`weights.json` says, in tenths, how far each concept points to each rule. It is written by
`python -m tests.advice.fitting`.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp
from typing import Final

from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.lexicon.terms import Term

NO_RULE: Final = "none"
# What one point of a rule's score by its cues adds to its weights.
_TRUST_IN_A_QUESTION: Final = 1.0
_TRUST_IN_A_STORY: Final = 0.4


def asking_clause(terms: Sequence[Term]) -> int:
    """The number of the last clause that asks something, or else of the last one."""
    asks = (t.clause for t in terms if t.kind is Kind.QUESTION or t.concept in ("may", "must"))
    return max(asks, default=terms[-1].clause if terms else 0)


def features(terms: Sequence[Term]) -> set[str]:
    """A question's concepts. Those of the clause that asks come a second time, after a "?"."""
    known = [t for t in terms if t.kind is not Kind.OTHER_WORD]
    asking = asking_clause(terms)
    found = {sense for term in known for sense in term.senses}
    return found | {f"?{sense}" for term in known if term.clause >= asking for sense in term.senses}


def likeliest(terms: Sequence[Term], scores: Mapping[str, float]) -> tuple[str, float]:
    """Return the likeliest of the scored rules, or `NO_RULE`, and its chance of being right."""
    trust = _TRUST_IN_A_STORY if any(term.clause for term in terms) else _TRUST_IN_A_QUESTION
    sums = {rule: trust * score for rule, score in {**scores, NO_RULE: 0}.items()}
    for feature in sorted(features(terms)):
        for rule, tenths in _weights().get(feature, {}).items():
            if rule in sums:
                sums[rule] += tenths / 10
    best = max(sums, key=sums.__getitem__)
    return best, 1 / sum(exp(each - sums[best]) for each in sums.values())


@cache
def _weights() -> Mapping[str, Mapping[str, int]]:
    return dict(json.loads(files(__package__).joinpath("weights.json").read_bytes()))
