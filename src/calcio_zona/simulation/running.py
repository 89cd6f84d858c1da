"""Running a study and its variants: here, on workers of our own, or on any executor."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing, suppress
from dataclasses import replace
from itertools import cycle, islice
from typing import Final

from calcio_zona.engine.outside import cause_of
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.errors import BotError, ImpossiblePosition, NotationError
from calcio_zona.sentences import error_text, study_text
from calcio_zona.simulation.matches import Study
from calcio_zona.simulation.outcomes import Outcome, Outcomes
from calcio_zona.simulation.report import Report
from calcio_zona.simulation.workers import IN_FLIGHT, Task, on_workers, played

MAX_MATCHES: Final = 1_000_000
_BATCH: Final = 5  # matches to an executor's task, so that sending the study costs little


def simulate(
    study: Study = Study(),  # noqa: B008 (it is immutable)
    matches: int = 100,
    *,
    compare: Ruleset | None = None,
    each_reading: bool = False,
    card_worth: bool = False,
    workers: int = 0,
    executor: Executor | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> Report:
    """Play a study's matches, and return a `Report`. The results depend on the seed alone.

    Args:
        study: Who plays, and under which rules.
        matches: How many matches to play.
        compare: A second ruleset under which to play the same seeds.
        each_reading: Whether to play them again under each other reading of the leaflet.
        card_worth: Whether to play them again with each card denied to A.
        workers: How many processes to start. With 0, the matches are played in this process.
        executor: An executor to play on, in place of workers.
        progress: A function that is told how many more matches have finished.

    Examples:
        >>> study = simulation.Study(b=simulation.Contender("random"), length="1 goal")
        >>> simulation.simulate(study, 2).measures["a_wins"].value
        1.0
    """
    run = Run(study, matches, compare, each_reading, card_worth)
    run.play(workers, executor, progress)
    return run.report()


class Run:
    """A study and its variants, with what has been played of them. It outlasts an interruption."""

    def __init__(
        self,
        study: Study,
        matches: int,
        compare: Ruleset | None,
        each_reading: bool,
        card_worth: bool,
    ) -> None:
        if not 1 <= matches <= MAX_MATCHES:
            raise NotationError(error_text.POSITION_RANGE, word=matches, least=1, most=MAX_MATCHES)
        self.matches = matches
        self._compares = compare is not None
        self.studies = [study] if compare is None else [study, replace(study, ruleset=compare)]
        for each in self.studies:
            each.check()
        self._readings = under_each_reading(study) if each_reading else {}
        self._cards = study.ruleset.game.cards if card_worth else {}
        self.studies += self._readings.values()
        self.studies += (replace(study, a=replace(study.a, without=card)) for card in self._cards)
        self._found = [Outcomes() for _ in self.studies]

    @property
    def finished(self) -> int:
        """How many matches, from the first on, have been played in every variant."""
        return min(map(len, self._found))

    def play(
        self, workers: int, executor: Executor | None, progress: Callable[[int], None]
    ) -> None:
        studies = self.studies
        matches = self.matches
        size = 1 if executor is None else _BATCH
        numbers = range(1, matches + 1)
        # The studies take turns, so that one that cannot be played fails early.
        tasks = (
            (index, numbers[first : first + size])
            for first in range(0, matches, size)
            for index in range(len(studies))
        )
        if executor is not None:
            batches = _on_executor(studies, tasks, executor)
        elif workers > 0:
            batches = on_workers(studies, tasks, min(workers, matches * len(studies)))
        else:
            batches = (studies[index].outcomes(some) for index, some in tasks)
        with closing(batches):
            for outcomes, batch in zip(cycle(self._found), batches):
                for outcome in batch:
                    outcomes.append(outcome)
                progress(len(batch))

    def report(self) -> Report:
        """Of the `finished` matches. To add later ones that are done would favour short ones."""
        for outcomes in self._found:
            outcomes.cut(self.finished)
        reports = map(Report, self.studies[1:], self._found[1:])
        return Report(
            self.studies[0],
            self._found[0],
            compared=next(reports) if self._compares else None,
            readings={setting: next(reports) for setting in self._readings},
            denied={card: next(reports) for card in self._cards},
        )


def under_each_reading(study: Study) -> dict[str, Study]:
    """The study with one switch changed, for each one under which its line-ups may start."""
    found = {}
    for setting in study.ruleset.other_readings():
        variant = replace(study, ruleset=study.ruleset.with_readings(setting))
        with suppress(ImpossiblePosition):
            variant.new_match(1)
            found[setting] = variant
    return found


def _on_executor(
    studies: Sequence[Study], tasks: Iterable[Task], executor: Executor
) -> Generator[list[Outcome], None, None]:
    submitted = (executor.submit(played, studies[index], some) for index, some in tasks)
    flying: deque[Future[list[Outcome] | BaseException]] = deque()
    try:
        while True:
            try:
                flying.extend(islice(submitted, IN_FLIGHT - len(flying)))
                if not flying:
                    return
                answer = flying.popleft().result()
            except Exception as error:  # a match's error is returned, so this one is the executor's
                if isinstance(error, BrokenExecutor):
                    flying.clear()  # it fails them itself
                raise BotError(study_text.BROKEN, why=cause_of(error)) from error
            if isinstance(answer, BaseException):
                raise answer
            yield answer
    finally:
        for future in flying:
            future.cancel()
