"""Worker processes that can be stopped at once, whatever a bot is doing in them.

`ProcessPoolExecutor` has no way to stop a task that has begun before Python 3.14, and does not
say which task a dead worker had.
"""

import os
import pickle
import signal
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from multiprocessing import Pipe, Process, get_start_method, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread
from traceback import format_exc
from typing import Final, cast

from calcio_zona.engine.outside import cause_of
from calcio_zona.model.errors import BotError
from calcio_zona.sentences import study_text
from calcio_zona.simulation.matches import Study
from calcio_zona.simulation.outcomes import Outcome

Task = tuple[int, range]
"""Which study, by its index, and the numbers of the matches to play."""

IN_FLIGHT: Final = 512  # tasks begun, or waiting for an earlier one to finish


def on_workers(
    studies: Sequence[Study], tasks: Iterable[Task], count: int
) -> Generator[list[Outcome], None, None]:
    """Each task's outcomes, in order. However the iteration ends, no worker outlives it."""
    processes: dict[Connection, Process] = {}
    parcel = studies if get_start_method() == "fork" else _packed(studies)
    try:
        for _ in range(count):
            ours, theirs = Pipe()
            processes[ours] = Process(target=_serve, args=(theirs, parcel))
            processes[ours].start()
            theirs.close()
        yield from _share_out(processes, enumerate(tasks))
    finally:
        started = [process for process in processes.values() if process.pid]
        for process in started:
            process.kill()
        for process in started:
            process.join()
        for pipe in processes:
            pipe.close()


def _packed(studies: Sequence[Study]) -> bytes:
    """A worker that is not forked unpacks these itself, so that it can say why it cannot."""
    try:
        return pickle.dumps(studies)
    except Exception as error:  # a user's object can fail to pickle in any way
        raise BotError(study_text.UNSENDABLE, why=cause_of(error)) from error


def _share_out(
    processes: dict[Connection, Process], tasks: Iterator[tuple[int, Task]]
) -> Iterator[list[Outcome]]:
    idle = list(processes)
    busy: dict[Connection, tuple[int, Task]] = {}
    finished: dict[int, list[Outcome]] = {}
    due = 0
    while True:
        try:
            while idle and len(finished) < IN_FLIGHT and (task := next(tasks, None)):
                pipe = idle.pop()
                busy[pipe] = task
                pipe.send(task[1])
            if not busy:
                return
            pipe = cast(Connection, wait(list(busy))[0])
            answer = pipe.recv()
        except (EOFError, ConnectionError):
            processes[pipe].join(1)
            _, (_, numbers) = busy[pipe]
            raise _died(numbers[0], processes[pipe].exitcode or 0) from None
        if isinstance(answer, BaseException):
            raise answer
        finished[busy.pop(pipe)[0]] = answer
        idle.append(pipe)
        while due in finished:
            yield finished.pop(due)
            due += 1


def _died(number: int, exit_code: int) -> BotError:
    if exit_code < 0:
        return BotError(study_text.KILLED, n=number, why=signal.strsignal(-exit_code))
    return BotError(study_text.EXITED, n=number, status=exit_code)


def _serve(pipe: Connection, parcel: Sequence[Study] | bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    sys.stdout = sys.stderr  # what a bot prints is no part of the report
    Thread(target=_leave_with_parent, daemon=True).start()
    try:
        studies = pickle.loads(parcel) if isinstance(parcel, bytes) else parcel
    except Exception as error:
        studies = BotError(study_text.UNSENDABLE, why=cause_of(error))
    while True:
        try:
            index, numbers = pipe.recv()
            pipe.send(studies if isinstance(studies, BotError) else played(studies[index], numbers))
        except (EOFError, ConnectionError):  # the parent has gone
            return


def played(study: Study, numbers: range) -> list[Outcome] | BaseException:
    """The outcomes of those matches, or the error that stopped them."""
    try:
        return study.outcomes(numbers)
    except BaseException as error:
        error.add_note(format_exc())  # a traceback does not pickle
        return error


def _leave_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers, so they watch for it."""
    if (parent := parent_process()) is not None:
        parent.join()
        os._exit(1)
