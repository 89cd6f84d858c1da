"""Playing short scenes from every kind of stop, and checking every claim in each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Final

from calcio_zona.checks import claims
from calcio_zona.checks.faults import Fault, as_faults, briefly
from calcio_zona.checks.inspector import Inspector
from calcio_zona.checks.kept_state import VariableWatch
from calcio_zona.checks.random_play import Pick, next_action
from calcio_zona.checks.staging import STARTS, arranged, lead_in
from calcio_zona.engine.invariants import Invariant
from calcio_zona.engine.outside import Addition
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model import actions as a
from calcio_zona.model.corrections import FullTime, HalfTime
from calcio_zona.model.errors import IllegalAction
from calcio_zona.model.state import OVER, Restart
from calcio_zona.referee.match import Match

# Most rules are about open play, so it comes round more often.
_ROUND: Final = (*(start for start in STARTS if start != "over"), *["spend"] * 6)
SCENES: Final = 3 * len(_ROUND)
_ENTRIES: Final = 12
_WHISTLES: Final[tuple[FullTime | HalfTime, ...]] = FullTime(), FullTime(), HalfTime()


def staged(inspector: Inspector, ruleset: Ruleset, start: str, pick: Pick) -> Match:
    """A match that has been brought to `start`, and checked on the way."""
    with as_faults():
        match = arranged(ruleset, start, pick)
    inspector.check(match)
    with suppress(IllegalAction):  # a rule from outside may keep it from getting there
        for said in lead_in(match, start, pick):
            inspector.enter(match, said)
    return match


def play(inspector: Inspector, match: Match, pick: Pick, count: int) -> None:
    """Make and check so many legal entries, or as many as the match lasts for."""
    for _ in range(count):
        if match.state.due is not OVER:
            with inspector.reporting(match), as_faults():
                action = next_action(match.state, pick)
            inspector.enter(match, action, must_stand=True)


def _blow_the_whistle(inspector: Inspector, match: Match, pick: Pick) -> None:
    """End the half or the match, which no short scene would reach by play."""
    with suppress(IllegalAction):  # it is over already
        inspector.enter(match, pick(_WHISTLES))
    play(inspector, match, pick, 2)


def scenes(
    inspector: Inspector, ruleset: Ruleset, count: int = SCENES, seed: int = 0
) -> Iterator[Match | Fault]:
    """Each scene as it was played, or the fault that it met."""
    for number in range(count):
        pick = Random(f"{seed}:scene:{number}").choice
        try:
            match = staged(inspector, ruleset, _ROUND[number * 7 % len(_ROUND)], pick)
            play(inspector, match, pick, _ENTRIES)
            _blow_the_whistle(inspector, match, pick)
            inspector.finish(match)
        except Fault as fault:
            yield fault
        else:
            yield match


def tally(match: Match) -> Counter[str]:
    """How many contrasts, shots, cards and restarts a match has had, kick-offs aside."""
    names = {a.Contrast: "contrasts", a.Shoot: "shots", a.Play: "cards"}
    found = Counter(names[kind] for r in match.history if (kind := type(r.entry.act)) in names)
    states = (ruled.after for ruled in match.history)
    turns = {state.number for state in states if state.restart not in (None, Restart.KICK_OFF)}
    return found + Counter(restarts=len(turns))


@briefly
def check_rules(
    *rules: Addition,
    ruleset: Ruleset = DEFAULT,
    extra_invariants: Iterable[Invariant] = (),
    count: int = SCENES,
    seed: int = 0,
) -> None:
    """Play `count` checked scenes under a ruleset with these rules added.

    Raises the first `Fault` that is found, with a script that reaches it. `extra_invariants` are
    your own functions from a state to a bool.

    Examples:
        >>> testing.check_rules(ruleset=Ruleset(shot={"range": 8}), count=1)
    """
    ruleset = ruleset.with_rules(*rules)
    claims.check_statements(ruleset)
    watch = VariableWatch(ruleset.outside)
    for scene in scenes(Inspector(extra_invariants), ruleset, count, seed):
        watch.check()
        if isinstance(scene, Fault):
            raise scene
