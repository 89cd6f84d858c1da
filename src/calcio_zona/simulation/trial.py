"""Trying a ruleset out: short scenes from every kind of stop, then whole matches between bots."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from time import process_time
from typing import Final

from calcio_zona.bots import load_bot
from calcio_zona.bots.turns import decide
from calcio_zona.checks import claims
from calcio_zona.checks.faults import Fault, as_faults
from calcio_zona.checks.inspector import Inspector
from calcio_zona.checks.kept_state import VariableWatch
from calcio_zona.checks.scenes import SCENES, scenes, tally
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.state import DICE_STOPS, OVER
from calcio_zona.simulation.matches import Study

MATCHES: Final = 6
STAGES: Final = MATCHES + 1
# Of processor time. They matter only where a ruleset is huge, or its matches hardly end.
_SECONDS_FOR_SCENES: Final = 90
_SECONDS_FOR_MATCHES: Final = 90


@dataclass
class Trial:
    matches: int = 0
    entries: int = 0  # of those matches
    stalled: int = 0
    scenes: int = 0
    reached: Counter[str] = field(default_factory=Counter)  # in the scenes, as `tally` counts
    cut_short: bool = False
    unreached: list[str] = field(default_factory=list)  # outside rules that no ruling cited
    faults: list[Fault] = field(default_factory=list)

    @property
    def broken(self) -> list[str]:
        """The names of the checks that failed."""
        return sorted({fault.check for fault in self.faults})

    def note(self, fault: Fault) -> None:
        if all(fault.identity != known.identity for known in self.faults):
            self.faults.append(fault)


def trial(ruleset: Ruleset, advance: Callable[[], None]) -> Trial:
    """`advance` is called after the scenes and after each match. A fault spares the bots."""
    found = Trial()
    inspector = Inspector()
    watch = VariableWatch(ruleset.outside)
    try:
        claims.check_statements(ruleset)
    except Fault as fault:
        found.note(fault)
    _play_scenes(found, inspector, ruleset)
    advance()
    study = Study(ruleset=ruleset)
    deadline = process_time() + _SECONDS_FOR_MATCHES
    for number in range(1, MATCHES + 1):
        if found.faults:
            break
        try:
            _play_match(found, inspector, study, number, deadline)
        except Fault as fault:
            found.note(fault)
        advance()
    try:
        watch.check()
    except Fault as fault:  # it is the cause of any other
        found.faults.insert(0, fault)
    active = (rule for rule in ruleset.outside if rule.hooks or rule.effects or rule.provided)
    found.unreached = [rule.id for rule in active if rule.id not in inspector.cited]
    return found


def _play_scenes(found: Trial, inspector: Inspector, ruleset: Ruleset) -> None:
    deadline = process_time() + _SECONDS_FOR_SCENES
    for scene in scenes(inspector, ruleset):
        found.scenes += 1
        if isinstance(scene, Fault):
            found.note(scene)
        else:
            found.reached += tally(scene)
        if process_time() > deadline:
            found.cut_short = found.scenes < SCENES
            return


def _play_match(
    found: Trial, inspector: Inspector, study: Study, number: int, deadline: float
) -> None:
    """Greedy plays itself, to see that goals come; and every third match, the random bot."""
    with as_faults():
        match = study.new_match(number)
    rng = Random(f"{study.seed}:bots:{number}")
    bots = {HOME: load_bot("greedy"), AWAY: load_bot("greedy" if number % 3 else "random")}
    while (state := match.state).due is not OVER and process_time() < deadline:
        with inspector.reporting(match), as_faults():
            said = "roll" if state.due in DICE_STOPS else decide(state, bots[state.asked], rng)
        inspector.enter(match, said, must_stand=True, in_depth=False)
    if match.history:
        found.matches += 1
    found.entries += len(match.history)
    found.cut_short |= match.state.due is not OVER
    if match.result and match.result.reason == "stalled":
        found.stalled += 1
