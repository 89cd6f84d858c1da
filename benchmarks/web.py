"""From a tap to the new board, in Chromium: `python benchmarks/web.py`. Needs the extra `dev`.

The clock starts as the finger lifts, and stops after the frame that shows the answer.
"""

import http.client
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from calcio_zona import CHANCE, Match, Side, Stop, to_act
from calcio_zona.bots import GreedyBot

TURNS, TARGET_MS = 10, 100
ROWS = [(10, 0), (1000, 0), (10, 20), (1000, 20)]  # entries already made, onlookers
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

STOPWATCH = """() => {
    window.times = [];
    let lifted;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
    const stop = () => times.push(performance.now() - lifted);
    const drawn = new MutationObserver(() => requestAnimationFrame(() => setTimeout(stop)));
    drawn.observe(document.querySelector(".stage"), {attributeFilter: ["data-count"]});
}"""


def record(entries):
    """Greedy against itself for that many entries, up to a turn's roll, with no cards known."""
    match, rng = Match.new(length="90 minutes", kick_off="home", seed=1), Random(1)
    bot = GreedyBot()
    while len(match.history) < entries or match.state.due is not Stop.BEFORE_ROLL:
        who = to_act(match.state)
        match.enter("roll" if who is CHANCE else bot.choose(match.view(who), rng))
    table = Match.new(length="90 minutes", kick_off="home")
    table.enter(*match.entries, "ref restart kick-off home")
    return table


@contextmanager
def served(match):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "m.toml"
        match.save(path)
        line = [sys.executable, "-m", "calcio_zona", "serve", path, "--no-browser", "--port", "0"]
        with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield re.search(r"http://\S+", server.stdout.readline())[0]
            finally:
                server.terminate()


def watch(url):
    """An onlooker's requests, as the page makes them, until the server stops."""
    connection, version = http.client.HTTPConnection(url.split("/")[2]), ""
    headers = {"Authorization": "Bearer " + re.search(r"key=(\w+)", url)[1]}
    with suppress(OSError, http.client.HTTPException):
        while True:
            path = f"/api/matches/m.toml?seat=onlooker&after={version}"
            connection.request("GET", path, headers=headers)
            if body := connection.getresponse().read():
                version = json.loads(body)["version"]


def measure(browser, entries, onlookers):
    """The times of each turn's roll, its two runs and its end."""
    with served(record(entries)) as url:
        for _ in range(onlookers):
            threading.Thread(target=watch, args=[url], daemon=True).start()
        page = browser.new_context(**PHONE).new_page()
        page.goto(url)
        page.wait_for_selector(".pad")
        page.evaluate(STOPWATCH)

        def tap(selector):
            page.locator(selector).first.tap()
            page.wait_for_timeout(400)
            page.wait_for_selector(".dock:not([aria-busy])")

        for turn in range(TURNS):
            side = [*Side][turn % 2]
            tap('[data-die="0"][data-face="6"]')
            tap('[data-die="1"][data-face="5"]')
            for runner in (1, 2):
                square = page.locator(f".piece.{side}").nth(runner).get_attribute("data-at")
                tap(f'[data-square="{square}"]')
                if page.locator(".zoom-strip strong").is_visible():  # he has a close neighbour
                    tap(f'[data-square="{square}"]')
                tap('.cell[data-marks~="move"]')
            tap(f'[data-words="{side} end"]')
        times = page.evaluate("times")
        page.context.close()
    assert len(times) == 4 * TURNS
    return times


def main():
    print(f"{'entries':>7} {'onlookers':>9} {'median ms':>9} {'95% ms':>7}  under {TARGET_MS} ms")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        for entries, onlookers in ROWS:
            times = measure(browser, entries, onlookers)
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            verdict = "yes" if slow < TARGET_MS else "NO"
            print(f"{entries:>7} {onlookers:>9} {median:>9.0f} {slow:>7.0f}  {verdict}", flush=True)


if __name__ == "__main__":
    main()
