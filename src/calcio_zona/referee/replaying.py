"""Playing a record's entries again, with no random numbers."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from calcio_zona.model.errors import CalcioError, RecordError
from calcio_zona.model.state import State
from calcio_zona.notation.reader import read_entry
from calcio_zona.referee.entering import RuledEntry, accepted, rule_on
from calcio_zona.sentences import error_text, saved_text


class Damage(NamedTuple):
    """The first entry of a record that does not replay."""

    n: int  # from 1
    text: str
    cause: CalcioError
    explained: Callable[[RecordError], RecordError] | None = None  # adds what changed in the file

    def error(self, *, secret: bool) -> RecordError:
        """If `secret`, it neither quotes the entry nor says what is wrong with it."""
        if secret:
            error = RecordError(saved_text.RECORD_SECRET_ENTRY, n=self.n)
        else:
            error = RecordError(error_text.ENTRY, n=self.n, word=self.text, cause=self.cause)
        return self.explained(error) if self.explained else error


def replayed(state: State, text: str) -> RuledEntry:
    """One recorded entry. Raises `NotationError` or `IllegalAction`."""
    return accepted(rule_on(state, read_entry(text, state.game)))


def replay(state: State, texts: Iterable[str], history: list[RuledEntry]) -> Damage | None:
    """Add entries to a history that ends in `state`, as far as they replay."""
    for text in texts:
        try:
            history.append(replayed(state, text))
        except CalcioError as error:
            return Damage(len(history) + 1, text, error)
        state = history[-1].after
    return None
