"""A check that has failed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from traceback import format_exception_only
from typing import Any, ParamSpec

from calcio_zona.checks.cases import Case
from calcio_zona.engine.outside import is_library, place_of
from calcio_zona.model.actions import Action
from calcio_zona.model.errors import CalcioError, RuleError
from calcio_zona.model.events import Sentence
from calcio_zona.sentences import check_text, error_text

P = ParamSpec("P")


class Fault(CalcioError, AssertionError):
    """A check that has failed. It is an `AssertionError`.

    Attributes:
        check: What failed: an invariant's name, or a check such as "listing" or "replay".
        action: The action that was being tried, if any.
        entry: That action in the notation.
        case: The start and the entries that reach the state in which it was tried.
    """

    action: Action | None = None
    entry: str | None = None
    case: Case | None = None

    def __init__(self, check: str, sentence: Sentence, /, **facts: Any) -> None:
        super().__init__(sentence, **facts)
        self.check = check

    @property
    def entries(self) -> list[str]:
        """The entries that reach the fault, ending with the one that was being tried."""
        return [*(self.case.entries if self.case else ()), *filter(None, [self.entry])]

    @property
    def script(self) -> str:
        """Python code that makes those entries. It is empty if no match was being played."""
        if self.case is None:
            return ""
        script = self.case._replace(entries=tuple(self.entries)).as_python()
        return f"{script}\n# If that runs, the fault is in match.state: see testing.check_state."

    def trimmed(self) -> "Fault":
        """Return this fault without the checks' own frames, which would bury its script.

        The error that began it stays as its cause, from the first line of the user's own code.
        """
        first: BaseException = self
        while first.__cause__ is not None and isinstance(first, CalcioError):
            first = first.__cause__
        frames = first.__traceback__
        while frames is not None and is_library(frames.tb_frame):
            frames = frames.tb_next
        if first is not self and frames is not None:
            self.__cause__ = first.with_traceback(frames)
            first.__cause__ = first.__context__ = None
        else:  # the frames of a crash in the engine are all that says where it was
            self.__cause__ = first if self.check == "crash" else None
        return self.with_traceback(None)

    @property
    def identity(self) -> tuple[object, ...]:
        """A key that is equal for two occurrences of the same fault."""
        return self.check, self.sentence, self.facts.get("rule"), self.facts.get("place")


def briefly(check: Callable[P, None]) -> Callable[P, None]:
    """Make a check that users call raise its faults `trimmed`."""

    @wraps(check)
    def checked(*arguments: P.args, **options: P.kwargs) -> None:
        __tracebackhide__ = True  # pytest leaves this frame out
        try:
            check(*arguments, **options)
        except Fault as fault:
            raise fault.trimmed() from fault.__cause__

    return checked


@contextmanager
def as_faults() -> Iterator[None]:
    """Turn whatever goes wrong into a `Fault`."""
    try:
        yield
    except Fault:
        raise
    except RuleError as error:
        where = {name: error.facts.get(name) for name in ("rule", "place")}
        raise Fault("rule", error_text.CAUSE, cause=error, **where) from error
    except Exception as error:  # a user's rule can lead the engine anywhere
        why = format_exception_only(error)[0].strip()
        place = place_of(error), type(error)
        raise Fault("crash", check_text.FAULT_CRASH, why=why, place=place) from error
