"""Property-test the rules, or your variant of them, with Hypothesis. Needs the `testing` extra."""

from calcio_zona.engine.invariants import INVARIANTS, Invariant
from calcio_zona.testing.actions import actions, corrections, nearly_legal_actions
from calcio_zona.testing.machine import MatchMachine, check_invariants
from calcio_zona.testing.reaching import STARTS, matches, states
from calcio_zona.testing.replays import as_python
from calcio_zona.testing.variants import rulesets

__all__ = [
    "INVARIANTS",
    "STARTS",
    "Invariant",
    "MatchMachine",
    "actions",
    "as_python",
    "check_invariants",
    "corrections",
    "matches",
    "nearly_legal_actions",
    "rulesets",
    "states",
]
