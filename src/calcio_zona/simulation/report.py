"""Running a study, on any executor, and what it shows."""

from collections.abc import Callable
from concurrent.futures import Executor, as_completed
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from statistics import median
from typing import Any, Final

from calcio_zona.bots import load_bot
from calcio_zona.model.errors import NotationError
from calcio_zona.model.game import game_of
from calcio_zona.model.rule_ids import BASIS
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.rules.turn import THROWS
from calcio_zona.simulation.matches import Outcome, Study
from calcio_zona.simulation.statistics import Estimate, mean, share

MAX_MATCHES: Final = 1_000_000
SHARES: Final = ("a_wins", "b_wins", "draws", "stalled")
_BATCH: Final = 5  # matches to a task: some tenths of a second, so that sending it costs little


@dataclass(frozen=True)
class Report:
    """Every match of a study, and of the same seeds under a second ruleset if there was one."""

    study: Study
    outcomes: list[Outcome]
    compared: "Report | None" = None

    @cached_property
    def samples(self) -> dict[str, list[float]]:
        """Each measure, match by match. A stalled match is neither a win nor a draw."""
        found = self.outcomes
        columns: dict[str, list[float]] = {
            "a_wins": [not o.stalled and o.goals[0] > o.goals[1] for o in found],
            "b_wins": [not o.stalled and o.goals[0] < o.goals[1] for o in found],
            "draws": [not o.stalled and o.goals[0] == o.goals[1] for o in found],
            "stalled": [o.stalled for o in found],
            "a_goals": [o.goals[0] for o in found],
            "b_goals": [o.goals[1] for o in found],
            "goal_difference": [o.goals[0] - o.goals[1] for o in found],
            "turns": [o.turns for o in found],
        }
        for kind in map(str, THROWS):
            columns[f"restart:{kind}"] = [o.restarts.get(kind, 0) for o in found]
        for card in game_of(self.study.ruleset).cards:
            columns[f"card:{card}"] = [o.cards.get(card, 0) for o in found]
        return columns

    @cached_property
    def measures(self) -> dict[str, Estimate]:
        """Shares of matches, and means per match."""
        found = {k: (share if k in SHARES else mean)(v) for k, v in self.samples.items()}
        # Only a difference can be below zero.
        return {
            key: each._replace(low=each.low and max(each.low, 0))
            if key != "goal_difference"
            else each
            for key, each in found.items()
        }

    @cached_property
    def differences(self) -> dict[str, Estimate]:
        """The compared ruleset's measures less these, paired match by match."""
        theirs = self.compared.samples if self.compared else {}
        return {
            key: mean([b - a for a, b in zip(ours, theirs[key], strict=True)])
            for key, ours in self.samples.items()
            if key in theirs
        }

    @property
    def median_turns(self) -> float:
        return median(self.samples["turns"])

    @property
    def stand_ins(self) -> list[str]:
        """The rules of these matches that are our guesses."""
        return list(filter(game_of(self.study.ruleset).is_guess, BASIS))

    def to_dict(self) -> dict[str, Any]:
        table = {
            "matches": len(self.outcomes),
            "seed": self.study.seed,
            "a": asdict(self.study.a),
            "b": asdict(self.study.b),
            "confidence": 0.95,
            "measures": {key: value._asdict() for key, value in self.measures.items()},
            "median_turns": self.median_turns,
            "stand_ins": self.stand_ins,
        }
        if self.compared is not None:
            table["compared"] = self.compared.to_dict()
            table["differences"] = {k: v._asdict() for k, v in self.differences.items()}
        return table


def simulate(
    study: Study = Study(),  # noqa: B008 (it is immutable)
    matches: int = 100,
    *,
    compare: Ruleset | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> Report:
    """Play matches 1 to `matches`, here or on an executor. `progress` hears of each batch done."""
    if not 1 <= matches <= MAX_MATCHES:
        raise NotationError("position/range", word=matches, least=1, most=MAX_MATCHES)
    studies = [study] if compare is None else [study, replace(study, ruleset=compare)]
    for each in studies:  # fail here, before any worker does
        each.new_match(1), each.new_match(2), load_bot(each.a.bot), load_bot(each.b.bot)
    numbers = range(1, matches + 1)
    tasks = [(s, numbers[n : n + _BATCH]) for s in studies for n in range(0, matches, _BATCH)]
    outcomes = [o for batch in _run(tasks, executor, progress) for o in batch]
    compared = None if compare is None else Report(studies[1], outcomes[matches:])
    return Report(study, outcomes[:matches], compared)


def _run(
    tasks: list[tuple[Study, range]], executor: Executor | None, progress: Callable[[int], None]
) -> list[list[Outcome]]:
    if executor is None:
        batches = []
        for study, numbers in tasks:
            batches.append(study.outcomes(numbers))
            progress(len(numbers))
        return batches
    futures = [executor.submit(Study.outcomes, *task) for task in tasks]
    try:
        for future in as_completed(futures):
            progress(len(future.result()))
    finally:
        for future in futures:
            future.cancel()
    return [future.result() for future in futures]
