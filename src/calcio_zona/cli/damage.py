"""Records with a bad entry: what the commands say about them."""

from pathlib import Path
from typing import Any

from calcio_zona.cli.terminal import NOT_UNDERSTOOD, Terminal
from calcio_zona.model.errors import CalcioError, RecordError
from calcio_zona.referee.match import REFEREE, Match, Viewer


def load(io: Terminal, file: Path) -> Match:
    """A match as far as it replays."""
    match = Match.load(file, io.lang, partial=True, rules=io.rules)
    if unused := [rule.id for rule in io.rules if rule not in match.state.ruleset.outside]:
        io.warn(io.voice("outside/unused", rules=unused, path=file))
    return match


def load_whole(io: Terminal, file: Path) -> Match:
    """A match that replays to its end. For one that does not, the error says what to do."""
    match = load(io, file)
    if (error := _error(match, file, None)) is not None:
        raise error
    return match


def report(io: Terminal, match: Match, file: Path, eyes: Viewer, document: dict[str, Any]) -> int:
    """End a command that has shown a match as far as it replays, and return the exit status."""
    error = _error(match, file, eyes)
    failure = error and {"error": type(error).__name__, "message": io.voice.error(error)}
    if io.json:
        io.dump(document | (failure or {}))
    elif failure:
        io.warn(failure["message"])
    return NOT_UNDERSTOOD if failure else 0


def _error(match: Match, file: Path, eyes: Viewer) -> RecordError | None:
    if match.damage is None:
        return None
    secret = match.setup.deal and eyes != REFEREE
    key = "usage/damaged-secret" if secret else "usage/damaged"
    cause: CalcioError = match.damage.error(secret=secret)
    if sources := list(dict.fromkeys(rule.source for rule in match.state.ruleset.outside)):
        cause = RecordError("outside/changed", cause=cause, rules=sources)
    return RecordError(key, path=file, cause=cause)
