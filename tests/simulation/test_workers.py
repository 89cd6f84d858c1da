"""Whatever a bot does, and however a run is stopped, it ends cleanly and leaves nothing behind."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from calcio_zona import BotError, Ruleset, parse_position
from calcio_zona.bots import GreedyBot
from calcio_zona.simulation import Contender, Study, simulate
from calcio_zona.simulation.workers import IN_FLIGHT

BOTS = """\
import json, os, signal, sys, time
from calcio_zona.bots import GreedyBot

class Exits:
    def choose(self, view, rng):
        sys.exit()

class Raises:
    def choose(self, view, rng):
        return json.loads("{")

class Quits:
    def choose(self, view, rng):
        os._exit(0)

class Dies:
    def choose(self, view, rng):
        os.kill(os.getpid(), signal.SIGTERM)

class Hangs:
    def choose(self, view, rng):
        open(f"{os.getpid()}.started", "w").close()
        time.sleep(600)

class HangsLater(GreedyBot):
    begun = 0
    def choose(self, view, rng):
        if not hasattr(self, "playing"):
            self.playing, HangsLater.begun = True, HangsLater.begun + 1
        return super().choose(view, rng) if self.begun < 6 else Hangs().choose(view, rng)
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture
def bots(run, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("faulty.py").write_text(BOTS)
    Path("leaves.py").write_text("import sys\nsys.exit(0)\n")
    Path("typo.py").write_text("\n\nclass Bot\n")
    yield
    sys.modules.pop("faulty", None)


@pytest.mark.parametrize(
    ("bot", "says"),
    [
        ("faulty:Exits", 'faulty.py, line 6: The bot "Exits" failed: SystemExit'),
        ("faulty:Raises", 'faulty.py, line 10: The bot "Raises" failed: JSONDecodeError'),
        ("faulty:Quits", "Match 1: the process that played it stopped with status 0"),
        pytest.param("faulty:Dies", "Match 1: the process that played it died", marks=posix),
        ("leaves:Bot", "leaves.py, line 2: The bot"),
        ("faulty.py:Exits", "say faulty:Name"),
        ("typo:Bot", "typo.py, line 3: The bot"),
    ],
)
def test_a_failing_bot_gets_a_message_and_status_2(run, bots, bot, says):
    done = run(f"simulate -n 4 --workers 1 --bot {bot}")
    assert (done.status, done.out) == (2, "") and says in done.err


def test_a_failing_bot_gives_the_view_that_it_failed_on():
    class Late(GreedyBot):
        def choose(self, view, rng):
            self.seen = view
            return super().choose(view, rng) if view.number < 5 else 1 / 0

    with pytest.raises(BotError, match=r"Match 1, turn [56]: ") as failure:
        Study(Contender(bot := Late())).play(1)
    assert parse_position(str(failure.value).rpartition("reads: ")[2]) == bot.seen


def test_what_a_bot_prints_stays_out_of_the_json(run):
    Path("loud.py").write_text(
        "from calcio_zona.bots import GreedyBot\nprint('loading')\n"
        "class Bot(GreedyBot):\n    def choose(self, *given):\n"
        "        print('thinking')\n        return super().choose(*given)\n"
    )
    line = "-m calcio_zona simulate -n 1 --bot loud:Bot --against random --json --save m.toml"
    done = subprocess.run([sys.executable, *line.split()], capture_output=True, text=True)
    assert json.loads(done.stdout)["matches"] == 1 and "thinking" in done.stderr


class Quits:
    def choose(self, view, rng):
        os._exit(1)


@pytest.mark.skipif(sys.platform != "linux" or sys.version_info >= (3, 14), reason="needs fork")
def test_a_dead_worker_of_an_executor_is_a_bot_error():
    with ProcessPoolExecutor(1) as executor, pytest.raises(BotError, match="A worker died"):
        simulate(Study(a=Contender(Quits())), 20, executor=executor)


@pytest.mark.slow
@posix
@pytest.mark.parametrize(
    ("names", "status"),
    [("SIGINT", 130), ("SIGINT SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)],
)
def test_a_signal_stops_every_worker_though_its_bot_hangs(bots, names, status):
    line = "-m calcio_zona simulate -n 9 --workers 2 --bot faulty:Hangs"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *line.split()], start_new_session=True, **pipes) as run:
        while len(list(Path().glob("*.started"))) < 2 and run.poll() is None:
            time.sleep(0.02)
        for name in names.split():
            # A terminal sends Ctrl-C to the whole group; `kill` reaches the parent alone.
            (os.killpg if name == "SIGINT" else os.kill)(run.pid, getattr(signal, name))
        try:
            # The workers hold these pipes too, so they close only when the last has gone.
            out, err = run.communicate(timeout=60)
            said = b"Stopped before match 1 had finished, so there are no figures.\n"
            assert (run.returncode, out, err) == (status, b"", said if status > 0 else b"")
        except subprocess.TimeoutExpired:
            os.killpg(run.pid, signal.SIGKILL)
            raise


@pytest.mark.slow
@posix
def test_ctrl_c_reports_the_matches_that_finished_in_every_variant(run, bots):
    Path("brief.toml").write_text('[match]\nlength = "20 minutes"\n')
    line = "simulate --ruleset brief.toml --workers 1 --compare-reading scatto=paid --json"
    two = run(f"{line} -n 2 --csv two.csv --svg old.svg").json
    plot = Path("old.svg").read_bytes()
    # The sixth match to begin is number 3 under the second ruleset.
    line += " -n 9 --bot faulty:HangsLater --csv new.csv --svg old.svg --save m.toml --number 3"
    command = [sys.executable, "-m", "calcio_zona", *line.split()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, text=True, **pipes) as long:
        while not list(Path().glob("*.started")) and long.poll() is None:
            time.sleep(0.02)
        os.killpg(long.pid, signal.SIGINT)
        out, err = long.communicate(timeout=60)
    found = json.loads(out)
    assert (long.returncode, found["matches"], found["stopped"]) == (130, 2, True)
    assert (found["measures"], found["differences"]) == (two["measures"], two["differences"])
    assert Path("new.csv").read_text() == Path("two.csv").read_text()
    assert Path("old.svg").read_bytes() == plot and not Path("m.toml").exists()
    assert err.splitlines() == [
        "Stopped after match 2 of 9. The figures cover the matches up to there.",
        "old.svg already exists, and is left alone.",
        "Match 3 had not finished, so m.toml is not written.",
    ]


def test_a_million_matches_are_not_all_submitted_at_once():
    futures = []

    class FirstOnly(Executor):
        def submit(self, function, *arguments):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(function(*arguments))
            return futures[-1]

    def stop(done):
        raise KeyboardInterrupt

    study = Study(ruleset=Ruleset(match={"stall_turns": 1}))
    with pytest.raises(KeyboardInterrupt):
        simulate(study, 1_000_000, executor=FirstOnly(), progress=stop)
    assert len(futures) == IN_FLIGHT and all(future.cancelled() for future in futures[1:])


def test_whatever_an_executor_calls_a_dead_worker_is_a_bot_error():
    class KilledWorker(Exception):  # as Dask's, which is no `BrokenExecutor`
        pass

    class Cluster(Executor):
        def submit(self, function, *arguments):
            future = Future()
            future.set_exception(KilledWorker("4 workers died"))
            return future

    with pytest.raises(BotError, match=r"A worker died.*KilledWorker: 4 workers died"):
        simulate(Study(), 20, executor=Cluster())


def test_a_bots_own_error_on_an_executor_is_not_blamed_on_the_worker():
    class Fails:
        def choose(self, view, rng):
            return 1 / 0

    with ThreadPoolExecutor(1) as executor, pytest.raises(BotError, match=r"^Match 1, turn"):
        simulate(Study(Contender(Fails)), 1, executor=executor)


SPAWNING = """\
import multiprocessing
from calcio_zona import BotError, Ruleset
from calcio_zona.bots import RandomBot
from calcio_zona.simulation import Contender, Study, simulate

if __name__ == "__main__":
    class Unseen(RandomBot):  # it pickles, but a worker cannot find it
        pass

    multiprocessing.set_start_method("spawn")
    study = Study(ruleset=Ruleset(match={"stall_turns": 5}))
    print(simulate(study, 2, workers=1).to_dict() == simulate(study, 2).to_dict())
    holds_a_lambda = RandomBot()
    holds_a_lambda.liking = lambda action: 0
    for bot in (holds_a_lambda, Unseen):
        try:
            simulate(Study(Contender(bot)), 1, workers=1)
        except BotError as error:
            print(error)
"""


@pytest.mark.slow
def test_spawned_workers_play_the_same_matches_or_say_what_cannot_be_sent(tmp_path):
    (tmp_path / "study.py").write_text(SPAWNING)
    done = subprocess.run([sys.executable, tmp_path / "study.py"], capture_output=True, text=True)
    same, lambda_, unseen = done.stdout.splitlines()
    assert (same, done.stderr) == ("True", "")
    assert "cannot be sent to a worker" in lambda_ and "<lambda>" in lambda_
    assert "cannot be sent to a worker" in unseen and "Unseen" in unseen
