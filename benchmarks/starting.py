"""How long `ask` takes from a cold start, beside `judge`: `python benchmarks/starting.py [RUNS]`"""

import os
import shlex
import subprocess
import sys
from statistics import median

COMMANDS = (
    "judge --home 4L2@b5 --away 4A2@c5 --ball b5 --points 5 'contrast c5' 'play palla-fuori'",
    "ask 'what does scatto do'",
    "ask 'rimessa 4 5'",
    "ask 'can my goalkeper use the sprint card'",
)


def processor_time(command: str) -> float:
    """Of one whole process, in milliseconds."""
    line = [sys.executable, "-m", "calcio_zona", *shlex.split(command)]
    process = subprocess.Popen(line, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return 1000 * (usage.ru_utime + usage.ru_stime)


def main(runs: int = 20) -> None:
    # In turns, so that a busy moment falls on all of them alike.
    rounds = [[processor_time(command) for command in COMMANDS] for _ in range(runs)]
    for command, times in zip(COMMANDS, zip(*rounds, strict=True), strict=True):
        print(f"{median(times):5.0f} ms  {command}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
