"""Property-test the rules, or your variant of them, with Hypothesis. Needs the `testing` extra."""

try:
    import hypothesis  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'calcio_zona.testing needs Hypothesis. From a clone, install ".[testing]" with pip or uv.',
        name=error.name,
    ) from None

from calcio_zona.checks.cases import as_python
from calcio_zona.checks.claims import check_invariants
from calcio_zona.checks.faults import Fault
from calcio_zona.checks.inspector import check_state
from calcio_zona.checks.scenes import check_rules
from calcio_zona.checks.staging import STARTS
from calcio_zona.engine.invariants import INVARIANTS, Invariant
from calcio_zona.testing.entries import actions, corrections, nearly_legal_actions
from calcio_zona.testing.machine import MatchMachine
from calcio_zona.testing.reaching import matches, states
from calcio_zona.testing.variants import rulesets

__all__ = [
    "INVARIANTS",
    "STARTS",
    "Fault",
    "Invariant",
    "MatchMachine",
    "actions",
    "as_python",
    "check_invariants",
    "check_rules",
    "check_state",
    "corrections",
    "matches",
    "nearly_legal_actions",
    "rulesets",
    "states",
]
