"""`undo`: take entries back."""

from pathlib import Path

from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import As, Count, File, viewer
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.referee import log
from calcio_zona.referee.match import Match
from calcio_zona.sentences import coach_text, error_text, screen_text
from calcio_zona.storage import files


def undo(
    io: Terminal,
    file: File,
    count: Count = 1,
    cut: bool = False,
    seen_by: As = None,
) -> None:
    if cut and count != 1:
        raise UsageError(error_text.USAGE_NOT_BOTH, option="--cut", other="N")
    match = _cut_back(io, file) if cut else match_files.load_whole(io, file)
    eyes = viewer(seen_by, match)
    with match.editing(file):
        undone = [] if cut else match.undo(count)
    if io.json:
        shown = [match.shown(entry, eyes, "en") for entry in undone]
        io.dump({"undone": shown} | printing.standing(match, eyes))
        return
    if cut:
        io.say(screen_text.CUT, n=len(match.history))
    for entry in reversed(undone):
        io.say(coach_text.UNDONE, text=log.named(match, entry, eyes))
    printing.next_due(io, match)


def _cut_back(io: Terminal, file: Path) -> Match:
    """Turn a record's first bad entry, and all after it, into comments."""
    with files.locked(file):
        match = match_files.load(io, file)
        if match.damage is None:
            raise UsageError(error_text.USAGE_NOTHING_TO_CUT, path=file)
        match.save(file)
    return match
