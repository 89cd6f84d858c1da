"""`log`: the story of a match."""

from typing import Any

from rich.text import Text
from typer import Context

from calcio_zona.cli import printing
from calcio_zona.cli.options import As, File, Json, Lang, Number, OutsideRules, viewer
from calcio_zona.cli.terminal import Terminal
from calcio_zona.referee.match import Match, Viewer
from calcio_zona.referee.rulings import following, story


def log(
    context: Context,
    file: File,
    last: Number = None,
    seen_by: As = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    io: Terminal = context.obj
    print_log(io, Match.load(file, io.lang), viewer(seen_by), last)


def print_log(io: Terminal, match: Match, eyes: Viewer, last: int | None) -> None:
    first = 0 if last is None else max(len(match.history) - last, 0)
    lines: list[dict[str, Any]] = []
    for number, ruled in enumerate(match.history[first:], first + 1):
        passed, events = story(ruled, printing.owners(eyes))
        if passed and lines:  # what followed from the entry before
            lines[-1]["message"] += f" {match.voice.story(passed)}"
        ahead = following(ruled) if number == len(match.history) else []
        rule = events[0].rule
        lines.append({
            "n": number,
            "entry": match.shown(ruled.entry, eyes, "en" if io.json else io.lang),
            "message": match.voice.story(events + ahead),
            "rule": rule,
            "basis": str(ruled.at.game.basis(rule)),
        })  # fmt: skip
    if io.json:
        io.dump({"entries": lines, "position": match.position})
        return
    for line in lines:
        io.say(
            Text.assemble(
                f"{line['n']:>3} ", (f"{line['entry']:<24}", "bold"), f" {line['message']}"
            )
        )
    printing.next_due(io, match)
