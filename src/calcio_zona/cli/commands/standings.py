"""`standings`: a tournament's table, from its records."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from csv import DictWriter
from io import StringIO
from pathlib import Path
from typing import Annotated, Final, NamedTuple

from rich.table import Table
from rich.text import Text
from typer import Argument

from calcio_zona.cli.terminal import NOT_UNDERSTOOD, Terminal, UsageError
from calcio_zona.model.errors import CalcioError, FileError, RulesNeeded
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.referee import standings as tournament
from calcio_zona.referee.backups import RecordPair, RecordSummary, sift
from calcio_zona.referee.loading import Cautions
from calcio_zona.referee.match import Match
from calcio_zona.referee.standings import COLUMNS, Played, TeamRow
from calcio_zona.sentences import error_text, standings_text
from calcio_zona.storage import files

_MOST_LISTED: Final = 10


class LeftOut(NamedTuple):
    file: str
    reason: str
    message: str


class Remark(NamedTuple):
    """Something to check, about those files or teams."""

    about: list[str]
    reason: str
    message: str


def standings(
    io: Terminal,
    paths: Annotated[list[Path], Argument(metavar="FILE", readable=False)],
    csv: bool = False,
    head_to_head: bool = False,
) -> int:
    if csv and io.json:
        raise UsageError(error_text.USAGE_NOT_BOTH, option="--csv", other="--json")
    left_out: list[LeftOut] = []
    remarks: list[Remark] = []
    found = sift(_matches(io, _records(io, paths, left_out, remarks), left_out, remarks))
    played = [Played(filed.names, filed.result) for filed in found.kept if filed.result]
    rows = tournament.standings(played, head_to_head=head_to_head)
    for text in dict.fromkeys(text for filed in found.kept for text in filed.on_tournaments):
        having = [filed.path for filed in found.kept if text in filed.on_tournaments]
        remarks.append(Remark(having, "own-rule", io.voice(standings_text.OWN_RULE, text=text)))
    for each in found.copies:
        if each.filed.result:  # an unfinished one is listed already
            left_out.append(LeftOut(each.filed.path, "copy", _worded(io, each)))
    for each in found.doubts:
        remarks.append(Remark([each.other.path, each.filed.path], each.reason, _worded(io, each)))
    for name, other in tournament.near_names(rows, played):
        said = io.voice(standings_text.NEAR_NAMES, name=name, other=other)
        remarks.append(Remark([name, other], "near-names", said))
    notes = [io.voice(standings_text.LEFT_OUT, text=each.message) for each in left_out]
    notes += (each.message for each in remarks)
    if io.json:
        io.dump(
            {
                "standings": [row.to_dict() for row in rows],
                "not_counted": [each._asdict() for each in left_out],
                "remarks": [each._asdict() for each in remarks],
            }
        )
    elif csv:
        io.write(_as_csv(rows))
        for note in notes:
            io.warn(note)
    else:
        _print_table(io, rows, head_to_head)
        io.say_each(notes)
    return NOT_UNDERSTOOD if any(each.reason == "unreadable" for each in left_out) else 0


def _records(
    io: Terminal, paths: Sequence[Path], left_out: list[LeftOut], remarks: list[Remark]
) -> list[Path]:
    """The files to read, each once however often it is named."""
    found: list[Path] = []
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (pathlib's can raise)
            found.append(path)
            continue
        try:
            inside = sorted(path.iterdir())
        except OSError as error:
            said = io.voice.error(FileError(error_text.FILE_READ, path=path, why=error.strerror))
            left_out.append(LeftOut(harmless(str(path)), "unreadable", said))
            continue
        found += filter(_is_toml, inside)
        others = [each for each in inside if not (_is_toml(each) or each.name.startswith("."))]
        if names := [harmless(str(each)) for each in others]:
            shown = [*names[:_MOST_LISTED], "\u2026"] if len(names) > _MOST_LISTED else names
            remarks.append(
                Remark(names, "not-read", io.voice(standings_text.NOT_READ, paths=shown))
            )
    # A Mac keeps a file's attributes in `._NAME` on a memory stick or in a zip.
    real = {os.path.realpath(path): path for path in found if not path.name.startswith("._")}
    return list(real.values())


def _is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and not os.path.isdir(path)  # noqa: PTH112


def _matches(
    io: Terminal, paths: Sequence[Path], left_out: list[LeftOut], remarks: list[Remark]
) -> Iterator[RecordSummary]:
    """The matches, replayed one at a time. An unfinished one may still replace its backup."""
    for path in paths:
        name = harmless(str(path))
        try:
            match = Match.load(path, io.lang, rules=io.rules)
        except RulesNeeded as error:
            left_out.append(LeftOut(name, "unreadable", f"{name}: {io.rules_needed(error)}"))
            continue
        except CalcioError as error:
            if _is_something_else(path):
                said = io.voice(standings_text.NOT_A_RECORD, path=name)
                left_out.append(LeftOut(name, "not-a-record", said))
            else:
                left_out.append(LeftOut(name, "unreadable", io.voice.error(error)))
            continue
        cautions = Cautions.of(match.record).worded(io.voice, name)
        remarks += (Remark([name], *caution) for caution in cautions.items())
        if reason := tournament.why_not_counted(match):
            sides = {"home": match.voice.label(HOME), "away": match.voice.label(AWAY)}
            said = io.voice(
                standings_text.REASONS[reason], path=name, score=match.position["score"], **sides
            )
            left_out.append(LeftOut(name, reason, said))
        if reason != "unnamed":
            yield RecordSummary.of(match, name, path.stat().st_mtime)


def _is_something_else(path: Path) -> bool:
    """Whether a file is plainly no record, but a ruleset or a position, for example.

    An empty file may be a record that was lost, so it does not count.
    """
    from calcio_zona.advice.box.box_file import BoxFile

    with suppress(CalcioError):
        text = files.read_text(path, files.MAX_SETTINGS_KB)
        if table := files.parse_toml(text, path):
            return not table.keys() & {"format", "entries", "setup"}
        return bool(text.strip()) and BoxFile(text, path).is_ours
    return False


def _worded(io: Terminal, pair: RecordPair) -> str:
    filed = pair.filed
    (home, away) = pair.filed.names
    return io.voice(
        standings_text.REASONS[pair.reason],
        path=filed.path,
        other=pair.other.path,
        home=home,
        away=away,
        score=filed.result and filed.result.score,
        date=filed.date,
    )


def _print_table(io: Terminal, rows: Sequence[TeamRow], head_to_head: bool) -> None:
    if not rows:
        io.say(standings_text.NONE)
        return
    table = Table(
        box=None, pad_edge=False, padding=(0, 1) if io.console.width >= 60 else (0, 1, 0, 0)
    )
    for column, heading in zip(COLUMNS, io.voice(standings_text.HEADINGS).split("|"), strict=True):
        if column == "team":
            table.add_column(heading, overflow="fold")
        else:
            table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        cells = row.to_dict() | {"goal_difference": f"{row.goal_difference:+}".replace("+0", "0")}
        table.add_row(*(Text(str(cell)) for cell in cells.values()))
    io.console.print(table)
    io.say(standings_text.POINTS, "dim")
    if len({row.points for row in rows}) < len(rows):
        io.say(standings_text.HEAD_TO_HEAD if head_to_head else standings_text.TIES, "dim")


def _as_csv(rows: Sequence[TeamRow]) -> str:
    text = StringIO()
    writer = DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(row.to_dict() | {"team": _inert(row.team)} for row in rows)
    return text.getvalue()


def _inert(name: str) -> str:
    """Quote a name that a spreadsheet would run as a formula.

    Some spreadsheets split cells at `;`.
    """
    return re.sub(r"(^|;)(?=[\s\"]*[=+@-])", r"\1'", name)
