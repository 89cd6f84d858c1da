"""Trying a ruleset out: seeded matches, with every invariant checked at every step."""

from typing import NamedTuple

from calcio_zona.engine.invariants import INVARIANTS
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.simulation.matches import Contender, Study


class Trial(NamedTuple):
    matches: int
    entries: int
    stalled: int
    broken: list[str]  # the names of invariants


def trial(ruleset: Ruleset, matches: int = 6, seed: int = 0) -> Trial:
    """Greedy plays itself, to see that goals come; and the random bot, to try everything else."""
    entries, stalled, broken = 0, 0, set()
    for number in range(1, matches + 1):
        opponent = Contender("random" if number % 3 == 0 else "greedy")
        match = Study(b=opponent, ruleset=ruleset, seed=seed).play(number)
        entries += len(match.history)
        stalled += match.result is not None and match.result.reason == "stalled"
        for ruled in match.history:
            broken |= {holds.__name__ for holds in INVARIANTS if not holds(ruled.after)}
    return Trial(matches, entries, stalled, sorted(broken))
