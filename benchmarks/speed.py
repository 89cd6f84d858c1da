"""The engine's speed beside python-chess's, and the commands' beside a bare Typer program's.

    pip install ".[benchmark]" && python benchmarks/speed.py [--rounds 9] [--chess-only]

Each pair is measured in turns, in one run, so that a busy machine slows both alike.
"""

import argparse
import compileall
import gc
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import chess

import calcio_zona as cz
from calcio_zona.bots import GreedyBot, RandomBot
from calcio_zona.bots.turns import play_on

BARE_TYPER = 'import typer\ndef main(name: str = "x"): print(name)\ntyper.run(main)\n'
JUDGE = ["judge", "--home", "4L2@b5", "--away", "4A2@c5", "--ball", "b5", "--turn", "away"]
JUDGE += ["--points", "5", "contrast c5", "roll 2", "roll 11", "play palla-fuori"]
EXAMPLES = Path(__file__).parent.parent / "examples"
RULE_FILES = "offside", "foul", "lob", "quick_contrast", "expansion_02"
QUIET = cz.Ruleset(turn={"hoarding": 0})  # the entries that are timed never touch the ball


def rate(work, *arguments):
    """Run `work`, which returns a count, and return that count per second."""
    gc.collect()
    start = perf_counter()
    count = work(*arguments)
    return count / (perf_counter() - start)


def chess_playouts(rng, steps=20_000, positions=None):
    count = 0
    while count < steps:
        board = chess.Board()
        # As cheaply as a game can be ended: no moves left, or 150 moves each.
        while len(board.move_stack) < 300 and (moves := list(board.legal_moves)):
            if positions is not None:
                positions.append(board.copy(stack=False))
            board.push(rng.choice(moves))
            count += 1
    return count


def chance(state, rng):
    left = rng.random()
    for action, share in cz.chance_outcomes(state):  # noqa: B007
        left -= share.numerator / share.denominator
        if left < 0:
            break
    return action


def playouts(rng, steps=20_000, positions=None):
    """Whole matches. Only the coaches' decisions count, but dice and cards are timed too."""
    count = 0
    while count < steps:
        state = cz.new_game()
        while (who := cz.to_act(state)) is not None:
            if who is cz.CHANCE:
                action = chance(state, rng)
            else:
                if positions is not None and state.due == "spend":
                    positions.append(state)
                action = rng.choice(cz.legal_actions(state))
                count += 1
            state = cz.apply(state, action)
    return count


def greedy_decisions(rng, steps=2_000):
    """Greedy against itself. Its view, and applying what it chooses, are timed too."""
    count, bot = 0, GreedyBot()
    while count < steps:
        state = cz.new_game()
        while (who := cz.to_act(state)) is not None:
            count += who is not cz.CHANCE
            action = (
                chance(state, rng) if who is cz.CHANCE else bot.choose(cz.view(state, who), rng)
            )
            state = cz.apply(state, action)
    return count


def greedy_matches(rng, count=10, ruleset=None):
    """Every action of some matches between two greedy bots, dice and cards included."""
    matches, bot = [], GreedyBot()
    for _ in range(count):
        state, actions = cz.new_game(ruleset=ruleset), []
        while (who := cz.to_act(state)) is not None:
            rolled = who is cz.CHANCE
            actions.append(chance(state, rng) if rolled else bot.choose(cz.view(state, who), rng))
            state = cz.apply(state, actions[-1])
        matches.append(actions)
    return matches


def real_play(matches, look):
    """Replay matches. At every decision, list the legal actions and give them to `look`."""
    count = 0
    for actions in matches:
        state = cz.new_game()
        for action in actions:
            if cz.to_act(state) is not cz.CHANCE:
                look(cz.legal_actions(state))
                count += 1
            state = cz.apply(state, action)
    return count


def engine_rows(rounds):
    rows = {"real": [], "spelled": [], "playouts": [], "listing": [], "greedy": []}
    for seed in range(rounds):
        played, others = greedy_matches(Random(seed)), greedy_matches(Random(-1 - seed))
        theirs = rate(chess_playouts, Random(seed))
        for row, matches, look in (("real", played, len), ("spelled", others, list)):
            cold_caches()
            rows[row].append((rate(real_play, matches, look), theirs))
        rows["playouts"].append((rate(playouts, Random(seed)), theirs))
        rows["greedy"].append((rate(greedy_decisions, Random(seed)), theirs))
    for seed in range(rounds):
        # Each position is listed once, and long after the playout that found it.
        boards, states = [], []
        chess_playouts(Random(100 + seed), 10_000, boards)
        playouts(Random(100 + seed), 20_000, states)
        cold_caches()
        ours = rate(lambda found: sum(len(list(cz.legal_actions(s))) for s in found), states)
        theirs = rate(lambda found: sum(len(list(b.legal_moves)) for b in found), boards)
        rows["listing"].append((ours, theirs))
    return rows


def example_rows(rounds):
    """By example rule: the seconds for some of greedy's matches under it, and under none."""

    def seconds(ruleset, seed):
        return 1 / rate(lambda: len(greedy_matches(Random(seed), 5, ruleset)))

    rows = {}
    for rule in (rule for name in RULE_FILES for rule in cz.load_rules(EXAMPLES / f"{name}.py")):
        ruleset = cz.Ruleset().with_rules(rule)
        greedy_matches(Random(-1), 1, ruleset)  # the bot studies a ruleset once
        rows[rule.id] = [(seconds(ruleset, seed), seconds(None, seed)) for seed in range(rounds)]
    return rows


def cold_caches():
    """Forget the reaches and masks met so far, so that a listing cannot just recall them."""
    from calcio_zona.engine import run_masks
    from calcio_zona.model import squares

    for reaches in run_masks.REACHES:
        reaches.clear()
    for *_, row in run_masks.FRAMES.values():
        row.recent.clear()
    squares.bits.cache_clear()
    squares._bits_of_rank.cache_clear()


def long_match(entries):
    """The first entries of a match between random bots that never reaches its end."""
    ruleset = QUIET.with_settings(match={"stall_turns": entries // 2})
    match = cz.Match.new(seed=1, deal=True, clock=True, length=10, ruleset=ruleset)
    play_on(match, dict.fromkeys(cz.Side, RandomBot()), Random(1))
    return match.entries[:entries]


def fresh_match():
    return cz.Match.new(seed=1, deal=True, length=10, ruleset=QUIET)


def enter_rows(entries, rounds):
    """The same 400 entries, made after 100 others and after 10,000."""
    probe = ["ref turn home", "roll 3 4", "end", "roll 2 2"] * 100
    matches = fresh_match(), fresh_match()
    matches[0].enter(*entries[:10_000])
    matches[1].enter(*entries[:100])

    def seconds(match):
        time = 1 / rate(lambda: sum(bool(match.enter(entry)) for entry in probe))
        match.undo(len(probe))
        return time

    return [tuple(map(seconds, matches)) for _ in range(rounds * 3)]


def process(*command):
    start = perf_counter()
    subprocess.run([sys.executable, *command], check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start


def peak_megabytes(*arguments):
    # From the child's own /proc entry: a forked child's rusage would count this process too.
    script = (
        "import sys; from calcio_zona.cli.main import main; main(sys.argv[1:]);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, check=True
    )
    return int(run.stdout.split()[-1]) / 1000


def command_rows(entries, rounds, folder):
    compileall.compile_dir(Path(cz.__file__).parent, quiet=1)  # as installing a package does
    (folder / "bare.py").write_text(BARE_TYPER)
    scratch = str(folder / "scratch.toml")
    for size in (1_000, 10_000):
        match = fresh_match()
        match.enter(*entries[:size])
        match.save(folder / f"{size}.toml")
    rows = {"judge": [], 1_000: [], 10_000: []}
    for _ in range(rounds):
        for name, pairs in rows.items():
            arguments = JUDGE if name == "judge" else ["do", scratch, "ref turn home"]
            if name != "judge":
                shutil.copy(folder / f"{name}.toml", scratch)
            pairs.append((process("-m", "calcio_zona", *arguments), process(folder / "bare.py")))
    memory = peak_megabytes("do", scratch, "roll 7") if sys.platform == "linux" else None
    return rows, memory


def report(name, pairs, unit, scale, target):
    ours, theirs = (median(column) * scale for column in zip(*pairs, strict=True))
    ratios = sorted(a / b for a, b in pairs)
    spread = f"{median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    print(
        f"{name:<28} {ours:>11,.0f} {theirs:>11,.0f} {unit:<3} ratio {spread:<20} target {target}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--chess-only", action="store_true", help="only the rows against chess")
    options = parser.parse_args()
    rounds = options.rounds
    print(
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores,",
        end=" ",
    )
    print(
        f"python-chess {chess.__version__}. Medians of {rounds} rounds: ours, then the yardstick."
    )
    rows = engine_rows(rounds)
    report("real play, every action made", rows["spelled"], "/s", 1, ">= 0.75")
    report("real play, actions counted", rows["real"], "/s", 1, ">= 0.9")
    report("random playouts, steps", rows["playouts"], "/s", 1, ">= 1")
    report("legal actions in open play", rows["listing"], "/s", 1, ">= 3")
    report("greedy's decisions", rows["greedy"], "/s", 1, ">= 0.04")
    if options.chess_only:
        return
    for rule, pairs in example_rows(rounds).items():
        report(f"greedy, {rule}", pairs, "ms", 1e3, "<= 2")
    entries = long_match(10_000)
    report("enter at 10,000 and at 100", enter_rows(entries, rounds), "us", 1e6, "<= 1.1")
    with tempfile.TemporaryDirectory() as folder:
        rows, memory = command_rows(entries, rounds, Path(folder))
    report("judge", rows["judge"], "ms", 1e3, "<= 2.5")
    report("do, 1,000 entries", rows[1_000], "ms", 1e3, "<= 2.5")
    report("do, 10,000 entries", rows[10_000], "ms", 1e3, "<= 7")
    if memory is not None:
        print(f"do, 10,000 entries: {memory:.0f} MB at the peak, target <= 100")


if __name__ == "__main__":
    main()
