"""`standings`: a tournament's table, from its records."""

import csv
import os
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import StringIO
from pathlib import Path
from typing import Annotated, NamedTuple

from rich.table import Table
from rich.text import Text
from typer import Argument, Context, Option

from calcio_zona.cli.options import Json, Lang, OutsideRules
from calcio_zona.cli.terminal import NOT_UNDERSTOOD, Terminal, UsageError
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.referee import standings as tournament
from calcio_zona.referee.match import Match
from calcio_zona.referee.standings import COLUMNS, Row


class LeftOut(NamedTuple):
    file: str
    reason: str
    message: str


def standings(
    context: Context,
    files: Annotated[list[Path], Argument(metavar="FILE", readable=False)],
    as_csv: Annotated[bool, Option("--csv")] = False,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> int:
    io: Terminal = context.obj
    if as_csv and as_json:
        raise UsageError("usage/not-both", option="--csv", other="--json")
    left_out: list[LeftOut] = []
    rows = tournament.standings(_counted(io, files, left_out))
    if io.json:
        table = [row.to_dict() for row in rows]
        io.dump({"standings": table, "not_counted": [each._asdict() for each in left_out]})
    else:
        io.write(_as_csv(rows)) if as_csv else _print_table(io, rows)
        for each in left_out:
            (io.warn if as_csv else io.say)(io.voice("standings/left-out", text=each.message))
    return NOT_UNDERSTOOD if any(each.reason == "unreadable" for each in left_out) else 0


def _counted(io: Terminal, paths: Sequence[Path], left_out: list[LeftOut]) -> Iterator[Match]:
    """The matches that count, one in memory at a time. A file named twice is one match."""
    seen: dict[bytes, str] = {}
    for path in {os.path.realpath(path): path for path in _records(paths)}.values():
        name = harmless(str(path))
        try:
            match = Match.load(path, io.lang, rules=io.rules)
        except CalcioError as error:
            left_out.append(LeftOut(name, "unreadable", io.voice.error(error)))
            continue
        if reason := tournament.why_not_counted(match):
            sides = {"home": match.voice.label(HOME), "away": match.voice.label(AWAY)}
            said = io.voice(
                f"standings/{reason}", path=name, score=match.position["score"], **sides
            )
            left_out.append(LeftOut(name, reason, said))
        elif (other := seen.setdefault(_fingerprint(match), name)) != name:
            left_out.append(
                LeftOut(name, "copy", io.voice("standings/copy", path=name, other=other))
            )
        else:
            yield match


def _records(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (pathlib's can raise)
        yield from sorted(path.glob("*.toml")) if is_folder else [path]


def _fingerprint(match: Match) -> bytes:
    """The same for two records of one match: its names, date and event, and every entry."""
    return sha256(repr((match.setup, match.entries)).encode()).digest()


def _print_table(io: Terminal, rows: Sequence[Row]) -> None:
    if not rows:
        io.say(io.voice("standings/none"))
        return
    table = Table(
        box=None, pad_edge=False, padding=(0, 1) if io.console.width >= 60 else (0, 1, 0, 0)
    )
    for column, heading in zip(COLUMNS, io.voice("standings/headings").split("|"), strict=True):
        if column == "team":
            table.add_column(heading, overflow="fold")
        else:
            table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        cells = row.to_dict() | {"goal_difference": f"{row.goal_difference:+}".replace("+0", "0")}
        table.add_row(*(Text(str(cell)) for cell in cells.values()))
    io.show(table)
    io.say(io.voice("standings/points"), "dim")
    if len({row.points for row in rows}) < len(rows):
        io.say(io.voice("standings/ties"), "dim")


def _as_csv(rows: Sequence[Row]) -> str:
    text = StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(row.to_dict() | {"team": _inert(row.team)} for row in rows)
    return text.getvalue()


def _inert(name: str) -> str:
    """A spreadsheet would run a cell that starts as a formula does. Some part cells at `;`."""
    return re.sub(r"(^|;)(?=[\s\"]*[=+@-])", r"\1'", name)
