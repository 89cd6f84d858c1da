"""`simulate`: many bot matches, as a table."""

import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final, NoReturn

from typer import Option

from calcio_zona.cli.options import (
    FileOption,
    Length,
    Marks,
    Number,
    OutsideRules,
    Readings,
    RulesetChoice,
    add_rules,
    for_bots,
    import_from_here,
)
from calcio_zona.cli.terminal import Terminal, UsageError
from calcio_zona.sentences import error_text, screen_text, study_text
from calcio_zona.storage import files

if TYPE_CHECKING:
    from calcio_zona.simulation import Report
    from calcio_zona.simulation.running import Run

MAX_WORKERS: Final = 61  # as many as Windows can wait for


def simulate(
    io: Terminal,
    matches: Annotated[int, Option("--matches", "-n", metavar="N", min=1)] = 200,
    bot: Annotated[str, Option(metavar="BOT")] = "greedy",
    against: Annotated[str, Option(metavar="BOT")] = "greedy",
    line_up: Marks = None,
    against_line_up: Marks = None,
    compare: FileOption = None,
    compare_reading: Readings = None,
    compare_rules: OutsideRules = None,
    each_reading: bool = False,
    card_worth: bool = False,
    length: Length = None,
    seed: Annotated[int, Option(metavar="N")] = 0,
    workers: Annotated[int | None, Option(metavar="N", min=1, max=MAX_WORKERS)] = None,
    csv: FileOption = None,
    svg: FileOption = None,
    save: FileOption = None,
    number: Number = None,
    guesses: bool = False,
    *,
    choice: RulesetChoice,
) -> int:
    from calcio_zona.render.svg_canvas import OUR_PICTURE
    from calcio_zona.simulation import Contender, Study
    from calcio_zona.simulation.plot import plot
    from calcio_zona.simulation.report import OUR_CSV
    from calcio_zona.simulation.running import Run

    import_from_here()
    a = Contender(bot, line_up or "")
    b = Contender(against, against_line_up or "")
    study = Study(a, b, for_bots(io, choice.load(), guesses), length, seed)
    second = RulesetChoice(io, compare, compare_reading)
    if number is not None and save is None:
        raise UsageError(error_text.USAGE_NEEDS, option="--number", other="--save")
    if number is not None and not 1 <= number <= matches:
        raise UsageError(
            error_text.POSITION_RANGE, word=f"--number {number}", least=1, most=matches
        )
    _check_outputs([(csv, OUR_CSV), (svg, OUR_PICTURE), (save, None)])
    # The first ruleset is loaded by now, so these rules join only the second.
    add_rules(io, compare_rules)
    other = None
    if second.given or compare_rules:
        other = for_bots(io, second.load(study.ruleset), guesses)
    with redirect_stdout(sys.stderr):  # a bot may print as it is loaded
        run = Run(study, matches, other, each_reading, card_worth)
        status = _play(io, run, workers)
    if not run.finished:
        io.warn(study_text.STOPPED)
        return status
    # The figures come first, so that a full disk does not cost a long run.
    report = run.report()
    cut_short = run.finished < matches
    if io.json:
        io.dump(report.to_dict() | ({"stopped": True} if cut_short else {}))
    else:
        _print_report(io, report)
    if cut_short:
        io.warn(study_text.STOPPED_AFTER, n=run.finished, most=matches)
        csv = _unless_there(io, csv)
        svg = _unless_there(io, svg)
        if (number or 1) > run.finished:
            io.warn(study_text.NOT_SAVED, n=number, path=save)
            save = None
    if csv is not None:
        files.write_output(csv, report.to_csv(), OUR_CSV)
    if svg is not None:
        files.write_output(svg, plot(report, io.voice), OUR_PICTURE)
    if save is not None:
        with redirect_stdout(sys.stderr):
            match = study.play(number or 1)
        text = match.dumps()  # `save` would add a random id, and one seed must give one file
        files.check_size(text, save, files.MAX_RECORD_KB)
        files.write_text(save, text, overwrite=False, secret=match.setup.deal)
    for path in (csv, svg, save):
        if path and not io.json:
            io.say(screen_text.WRITTEN, "dim", path=path)
    return status


def _check_outputs(outputs: Iterable[tuple[Path | None, str | None]]) -> None:
    """Refuse before the run what would fail after it."""
    seen = set()
    for path, ours in outputs:
        if path is None:
            continue
        if (real := os.path.realpath(path)) in seen:
            raise UsageError(study_text.SAME_FILE, path=path)
        seen.add(real)
        files.check_output(path, ours)


def _unless_there(io: Terminal, path: Path | None) -> Path | None:
    """The path, or None if a file is there. A partial run must not overwrite a whole one."""
    if path is not None and path.exists() and path.stat().st_size:
        io.warn(error_text.FILE_EXISTS, path=path)
        return None
    return path


def _play(io: Terminal, run: "Run", workers: int | None) -> int:
    """Play to the end or to a signal, and return the exit status."""
    total = run.matches * len(run.studies)
    try:
        with _stopping_once(), io.progress(study_text.SIMULATE_PLAYING, total) as advance:
            run.play(
                workers or min(os.cpu_count() or 1, MAX_WORKERS), executor=None, progress=advance
            )
    except _Signalled as stopped:
        return 128 + int(stopped.args[0])
    return 0


@contextmanager
def _stopping_once() -> Iterator[None]:
    """Unwind on Ctrl-C or SIGTERM, which stops the workers, and let no second signal cut in."""
    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stop(number: int, _: object) -> NoReturn:
        while before:
            signal.signal(before.popitem()[0], signal.SIG_IGN)
        raise _Signalled(number)

    for number in before:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class _Signalled(KeyboardInterrupt):
    """A signal, by its number. Nothing that catches a bot's errors catches this."""


def _print_report(io: Terminal, report: "Report") -> None:
    from calcio_zona.simulation.wording import cautions, heading

    io.say(heading(io.voice, report))
    _print_measures(io, report)
    if report.readings:
        _print_readings(io, report)
    if report.denied:
        _print_cards(io, report)
    io.say_each(cautions(io.voice, report))
    io.say(study_text.SIMULATE_STAND_INS, "dim", n=len(report.stand_ins))


def _print_measures(io: Terminal, report: "Report") -> None:
    from calcio_zona.simulation.report import SHARES
    from calcio_zona.simulation.wording import figure, label, shown

    voice = io.voice
    other = report.compared
    columns = [report.measures, *([other.measures, report.differences] if other else [])]
    rows = [
        [label(voice, key), *(figure(voice, column.get(key), key in SHARES) for column in columns)]
        for key in shown(report)
    ]
    medians = (voice.decimal(each.median_turns) for each in (report, other) if each)
    rows.append([voice(study_text.MEASURE_MEDIAN_TURNS), *medians])
    compared = study_text.SIMULATE_FIRST, study_text.SIMULATE_SECOND, study_text.SIMULATE_CHANGE
    _print_table(io, [*map(voice, compared if other else [study_text.SIMULATE_ONLY])], rows)
    io.say(study_text.BOTH, "dim")


def _print_readings(io: Terminal, report: "Report") -> None:
    from calcio_zona.simulation.wording import figure, label, telling

    voice = io.voice
    keys = telling(report)
    rows = []
    for setting, variant in report.readings.items():
        changes = report.changes_in(variant)
        changed = report.matches_changed_in(variant)
        count = str(round(changed.value * len(report.outcomes)))
        rows.append([setting, count, *(figure(voice, changes[key]) for key in keys)])
    io.say("\n" + voice(study_text.READINGS))
    _print_table(io, [voice(study_text.CHANGED), *(label(voice, key) for key in keys)], rows)
    if left_out := [s for s in report.study.ruleset.other_readings() if s not in report.readings]:
        io.say(study_text.LEFT_OUT, settings=left_out)


def _print_cards(io: Terminal, report: "Report") -> None:
    from calcio_zona.simulation.statistics import mean
    from calcio_zona.simulation.wording import figure

    voice = io.voice
    rows = []
    for card, worth in report.card_worth.items():
        played = mean(report.outcomes.column(f"a_card:{card}"))
        rows.append([voice.card(card), figure(voice, worth), figure(voice, played)])
    io.say("\n" + voice(study_text.CARDS))
    _print_table(io, [voice(study_text.WORTH), voice(study_text.PLAYED)], rows)


def _print_table(io: Terminal, headings: list[str], rows: list[list[str]]) -> None:
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in ("", *headings):
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    io.console.print(table)
