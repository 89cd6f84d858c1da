"""`amend`: put a past entry right, and keep the later ones."""

from itertools import zip_longest
from typing import Annotated

from rich.text import Text
from typer import Argument, Context, Option

from calcio_zona.cli import damage, printing
from calcio_zona.cli.options import As, File, Json, Lang, OutsideRules, Why, viewer
from calcio_zona.cli.terminal import REFUSED, Terminal
from calcio_zona.model.errors import IllegalAction, NotationError
from calcio_zona.referee import log
from calcio_zona.referee.amending import AmendConflict, AmendError, Amendment
from calcio_zona.referee.match import Match, Viewer


def amend(
    context: Context,
    file: File,
    n: Annotated[int, Argument(metavar="N")],
    entries: Annotated[list[str] | None, Argument(metavar="ENTRY")] = None,
    drop: Annotated[bool, Option("--drop")] = False,
    insert: Annotated[bool, Option("--insert")] = False,
    cut: Annotated[bool, Option("--cut")] = False,
    seen_by: As = None,
    why: Why = False,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> int:
    io: Terminal = context.obj
    texts, match = printing.typed_entries(entries), damage.load_whole(io, file)
    eyes = viewer(seen_by, match)
    try:
        with match.editing(file):
            score = match.position["score"]
            change = match.amend(n, *texts, drop=drop, insert=insert, cut=cut, viewer=eyes)
    except IllegalAction as refusal:
        if io.json:
            io.dump(refusal.ruling.to_dict() | printing.standing(match, eyes))
        else:
            io.say(printing.refusal(refusal.ruling, several=False))
            if why or not refusal.ruling.is_slip:
                printing.how_sure(io, refusal.ruling)
        return REFUSED
    except AmendError as error:
        _refuse(io, match, error, eyes)
        return REFUSED
    except NotationError as error:
        raise printing.unnumbered(error) from None
    if io.json:
        amended = {
            "n": change.n,
            "old": change.old and match.shown(change.old, eyes, "en"),
            "new": [match.shown(entry, eyes, "en") for entry in change.new],
            "cut": [match.shown(entry, eyes, "en") for entry in change.cut],
        }
        io.dump({"amended": amended} | printing.standing(match, eyes))
        return 0
    for line in report(match, change, eyes, score):
        io.say(line)
    printing.next_due(io, match)
    return 0


def report(match: Match, change: Amendment, eyes: Viewer, old_score: list[int]) -> list[Text]:
    """What an amendment has changed."""
    voice, score = match.voice, match.position["score"]
    lines = [log.amendment(match, *pair, eyes) for pair in zip_longest([change.old], change.new)]
    if change.cut:
        lines.append(voice("amend/now-ends", n=len(match.history), lost=len(change.cut)))
    if score != old_score:
        lines.append(voice("amend/score", score=score, was="-".join(map(str, old_score))))
    return list(map(Text, lines))


def explained(match: Match, error: AmendError) -> str:
    """Why nothing was changed, and the option that would help."""
    said = match.voice.error(error)
    if isinstance(error, AmendConflict):
        return f"{said} {match.voice('amend/offer', lost=error.lost)}"
    return f"{said} {match.voice('amend/as')}" if error.key == "amend/hand" else said


def _refuse(io: Terminal, match: Match, error: AmendError, eyes: Viewer) -> None:
    if not io.json:
        io.say(explained(match, error))
        return
    document: dict[str, object] = {
        "error": type(error).__name__,
        "message": explained(match, error),
    }
    if isinstance(error, AmendConflict):
        document["conflict"] = {
            "n": error.n,
            "entry": match.shown(match.history[error.n - 1].entry, eyes, "en"),
            "cause": match.voice("error/cause", cause=error.cause),
            "lost": error.lost,
        }
    io.dump(document)
