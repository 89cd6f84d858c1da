"""Loading a record for a command, and reporting one that is damaged or has been edited."""

from pathlib import Path
from typing import Any

from calcio_zona.cli.terminal import NOT_UNDERSTOOD, Terminal
from calcio_zona.model.errors import RecordError
from calcio_zona.referee.loading import Cautions
from calcio_zona.referee.match import REFEREE, Match, Viewer
from calcio_zona.sentences import error_text, ruleset_text, saved_text


def load(io: Terminal, file: Path, *, accept: bool = False) -> Match:
    """Load a match as far as it replays.

    A caller that passes `accept` must report any `mismatch`.
    """
    match = Match.load(file, io.lang, partial=True, accept=accept, rules=io.rules)
    if unused := [rule.id for rule in io.rules if rule not in match.state.ruleset.outside]:
        io.warn(ruleset_text.OUTSIDE_UNUSED, rules=unused, path=file)
    for caution in Cautions.of(match.record).worded(io.voice, file).values():
        io.warn(caution)
    return match


def load_whole(io: Terminal, file: Path, *, accept: bool = False) -> Match:
    """A match that replays to its end. For one that does not, the error says what to do."""
    match = load(io, file, accept=accept)
    if (error := _bad_entry(match, file, None)) is not None:
        raise error
    return match


def report(io: Terminal, match: Match, file: Path, eyes: Viewer, document: dict[str, Any]) -> int:
    """End a command that has shown a match as far as it replays, and return the exit status."""
    error = _bad_entry(match, file, eyes)
    if error is None and match.mismatch is not None:
        error = RecordError(saved_text.REFUSED, path=file, cause=match.mismatch)
    failure = error and {"error": type(error).__name__, "message": io.voice.error(error)}
    if io.json:
        io.dump(document | (failure or {}))
    elif failure:
        io.warn(failure["message"])
    return NOT_UNDERSTOOD if failure else 0


def _bad_entry(match: Match, file: Path, eyes: Viewer) -> RecordError | None:
    if match.damage is None:
        return None
    secret = match.setup.deal and eyes != REFEREE
    sentence = error_text.USAGE_DAMAGED_SECRET if secret else error_text.USAGE_DAMAGED
    return RecordError(sentence, path=file, cause=match.damage.error(secret=secret))
