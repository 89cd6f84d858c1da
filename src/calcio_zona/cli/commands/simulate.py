"""`simulate`: many bot matches, as a table."""

import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from calcio_zona.cli.options import (
    FileOption,
    Json,
    Lang,
    Length,
    Marks,
    Number,
    OutsideRules,
    Readings,
    RulesetChoice,
    RulesetFile,
)
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.model.errors import FileError
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice

if TYPE_CHECKING:
    from calcio_zona.simulation import Estimate, Report, Study


def find_bots_here() -> None:
    """Let `--bot module:Name` find a module in the working directory, as `python -m` would."""
    sys.path.append(str(Path.cwd()))


def simulate(
    context: Context,
    matches: Annotated[int, Option("--matches", "-n", metavar="N", min=1)] = 200,
    bot: Annotated[str, Option(metavar="BOT")] = "greedy",
    against: Annotated[str, Option(metavar="BOT")] = "greedy",
    line_up: Marks = None,
    against_line_up: Marks = None,
    compare: FileOption = None,
    compare_reading: Annotated[list[str] | None, Option(metavar="SWITCH=VALUE")] = None,
    length: Length = None,
    seed: Annotated[int, Option("--seed", metavar="N")] = 0,
    workers: Annotated[int | None, Option(metavar="N", min=1, max=61)] = None,
    save: FileOption = None,
    number: Number = None,
    ruleset_file: RulesetFile = None,
    reading: Readings = None,
    rules: OutsideRules = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    io: Terminal = context.obj
    choice = RulesetChoice(io, ruleset_file, reading)
    from calcio_zona.simulation import Contender, Study

    find_bots_here()
    a, b = Contender(bot, line_up or ""), Contender(against, against_line_up or "")
    study = Study(a, b, choice.load(), length, seed)
    second = RulesetChoice(io, compare, compare_reading, study.ruleset)
    if number is not None and save is None:
        raise UsageError("usage/needs", option="--number", other="--save")
    if number is not None and not 1 <= number <= matches:
        raise UsageError("position/range", word=f"--number {number}", least=1, most=matches)
    if save is not None and files.exists(save):
        raise FileError("file/exists", path=save)
    report = _run(io, study, matches, second.load() if second.given else None, workers)
    if save is not None:
        study.play(number or 1).save(save, overwrite=False)
    if io.json:
        io.dump(report.to_dict())
        return
    _print_report(io, report)
    if save is not None:
        io.say(io.voice("print/written", path=save), "dim")


def _run(
    io: Terminal, study: "Study", matches: int, compare: Ruleset | None, workers: int | None
) -> "Report":
    from concurrent.futures import ProcessPoolExecutor

    from rich.console import Console
    from rich.progress import Progress

    from calcio_zona import simulation

    # Ctrl-C is for this process alone to answer, so the workers ignore it.
    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    bar = Progress(
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        disable=not sys.stderr.isatty(),
    )
    with ProcessPoolExecutor(workers, **deaf) as executor, bar:  # type: ignore[call-overload]
        task = bar.add_task(io.voice("simulate/playing"), total=matches * (1 + bool(compare)))
        return simulation.simulate(
            study,
            matches,
            compare=compare,
            executor=executor,
            progress=lambda done: bar.update(task, advance=done, refresh=True),
        )


def _print_report(io: Terminal, report: "Report") -> None:
    from rich.table import Table
    from rich.text import Text

    from calcio_zona.simulation.report import SHARES

    voice, study, other = io.voice, report.study, report.compared
    a, b = (f"{c.bot} {c.line_up}".strip() for c in (study.a, study.b))
    io.say(voice("simulate/heading", n=len(report.outcomes), a=a, b=b, seed=study.seed))
    columns = [report.measures, *([other.measures, report.differences] if other else [])]
    headings = ("first", "second", "change") if other else ("only",)
    table = Table(box=None, pad_edge=False)
    for heading in ("", *(voice(f"simulate/{each}") for each in headings)):
        table.add_column(Text(heading), overflow="fold")
    for key in dict.fromkeys(key for column in columns for key in column):
        cells = (_estimate(voice, column.get(key), key in SHARES) for column in columns)
        table.add_row(*map(Text, (_label(voice, key), *cells)))
    medians = (voice.decimal(each.median_turns) for each in (report, other) if each)
    table.add_row(*map(Text, (voice("measure/median_turns"), *medians)))
    io.show(table)
    io.say(voice("simulate/stand-ins", n=len(report.stand_ins)), "dim")


def _label(voice: Voice, key: str) -> str:
    kind, _, name = key.partition(":")
    return (
        voice.card(name)
        if kind == "card"
        else voice(f"restart/{name}" if name else f"measure/{key}")
    )


def _estimate(voice: Voice, estimate: "Estimate | None", percent: bool) -> str:
    if estimate is None:
        return "-"
    scale, places = (100, 0) if percent else (1, 0 if abs(estimate.value) >= 20 else 2)
    value, *ends = (voice.decimal(x * scale, places) for x in estimate if x is not None)
    return f"{value}{'%' * percent}" + (f" ({ends[0]}..{ends[1]})" if ends else "")
