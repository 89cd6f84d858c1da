"""`amend`: put a past entry right, and keep the later ones."""

from calcio_zona.cli import match_files, printing
from calcio_zona.cli.options import As, Count, File, MaybeEntries, viewer
from calcio_zona.cli.terminal import REFUSED, Terminal, quote
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.referee import log
from calcio_zona.referee.amending import AmendConflict, AmendError
from calcio_zona.referee.comments import parted
from calcio_zona.referee.match import Match, Viewer
from calcio_zona.referee.rulings import Ruling
from calcio_zona.sentences import amend_text, error_text


def amend(
    io: Terminal,
    file: File,
    n: Count,
    entries: MaybeEntries = None,
    drop: bool = False,
    insert: bool = False,
    cut: bool = False,
    seen_by: As = None,
    why: bool = False,
) -> int:
    texts = printing.typed_entries(entries)
    match = match_files.load_whole(io, file)
    eyes = viewer(seen_by, match)
    try:
        with match.editing(file):
            score = match.position["score"]
            change = match.amend(n, *texts, drop=drop, insert=insert, cut=cut, viewer=eyes)
    except IllegalAction as refusal:
        ruling = refusal.ruling
        flags = {"--insert": insert, "--cut": cut}
        command = ["calcio-zona", "amend", str(file), str(n), *filter(flags.get, flags)]
        if seen_by:
            command += "--as", seen_by
        for source in dict.fromkeys(rule.source for rule in io.rules):
            command += "--rules", source
        sure = _how_sure(ruling, command, texts)
        if io.json:
            io.dump(ruling.to_dict() | {"how_sure": sure} | printing.standing(match, eyes))
            return REFUSED
        io.say(printing.refusal(ruling, several=False))
        if why or not ruling.is_slip:
            printing.how_sure(io, ruling, sure)
        return REFUSED
    except AmendError as error:
        said = explained(match, error)
        if io.json:
            io.dump(
                {"error": type(error).__name__, "message": said} | _conflict(match, error, eyes)
            )
        else:
            io.say(said)
        return REFUSED
    except NotationError as error:
        raise printing.placed(error, several=False) from None
    if io.json:
        amended = {
            "n": change.n,
            "old": change.old and match.shown(change.old, eyes, "en"),
            "new": [match.shown(entry, eyes, "en") for entry in change.new],
            "cut": [match.shown(entry, eyes, "en") for entry in change.cut],
        }
        io.dump({"amended": amended} | printing.standing(match, eyes))
        return 0
    io.say_each(log.report(match, change, score, eyes))
    printing.next_due(io, match)
    return 0


def _how_sure(ruling: Ruling, command: list[str], texts: list[str]) -> str:
    """How sure a refusal is, with the `amend` command that would overrule it.

    A plain `ref allow` would be entered at the end of the match.
    """
    if ruling.allow is None:
        return ruling.sureness("")
    if len(parted(texts)[0]) > 1 or len(ruling.ruled) > 1:
        return ruling.sureness(ruling.voice(amend_text.ALLOW_AMONG, entry=ruling.allow))
    line = " ".join(map(quote, [*command, *ruling.allow.split()]))
    return ruling.sureness(f"`{line}`")


def explained(match: Match, error: AmendError) -> str:
    """Why nothing was changed, and the option that would help."""
    said = match.voice.error(error)
    if isinstance(error, AmendConflict):
        return f"{said} {match.voice(amend_text.OFFER, lost=error.lost)}"
    return f"{said} {match.voice(amend_text.AS)}" if error.sentence is amend_text.HAND else said


def _conflict(match: Match, error: AmendError, eyes: Viewer) -> dict[str, object]:
    """For JSON: the later entry that would no longer stand, if that is what went wrong."""
    if not isinstance(error, AmendConflict):
        return {}
    return {
        "conflict": {
            "n": error.n,
            "entry": match.shown(match.history[error.n - 1].entry, eyes, "en"),
            "cause": match.voice(error_text.CAUSE, cause=error.cause),
            "lost": error.lost,
        }
    }
