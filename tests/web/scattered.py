"""A match entered by a finger that lands off its mark, as fingers do.

For a longer run than the test's: `python -m tests.web.scattered TURNS [SEED]`.
"""

import shutil
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from calcio_zona import CHANCE, Done, Match, Move, Stop, to_act
from calcio_zona.bots import GreedyBot
from tests.web.page import MIDDLE, PHONE, Page
from tests.web.serving import Served

SPREAD_PIXELS = 8  # the standard deviation, across and down
MOST_TRIES = 6


class MissedTap(Exception):
    """What should be tapped next is not there, because an earlier tap fell on nothing."""


class Thumb(Page):
    """It never checks what it has selected. It sees only that a thing to tap is missing."""

    def __init__(self, context, url, rng):
        super().__init__(context, url)
        self.rng = rng

    def middle(self, selector):
        self.idle()
        if not (found := self.tab.evaluate(MIDDLE, selector)):
            raise MissedTap
        return found

    def tap_at(self, x, y):
        x, y = (self.rng.gauss(each, SPREAD_PIXELS) for each in (x, y))
        size = self.tab.viewport_size
        super().tap_at(min(max(x, 1), size["width"] - 2), min(max(y, 1), size["height"] - 2))


def played(turns, rng):
    """Greedy against itself, as a table would enter it."""
    match, bot = (
        Match.new(length="90 minutes", kick_off="home", seed=rng.randrange(999)),
        GreedyBot(),
    )
    while match.state.number <= turns:
        who = to_act(match.state)
        match.enter("roll" if who is CHANCE else bot.choose(match.view(who), rng))
    table = Match.new(length="90 minutes", kick_off="home")
    said = (r for r in match.history if r.entry.act != Done() or r.at.due is Stop.FREE_MOVES)
    table.enter(*(ruled.entry for ruled in said))
    return table


def enter(site, context, turns, seed):
    """Returns the entries that were recorded in place of those meant, and a tally by kind.

    When taps record nothing, the entry is tried again. A wrong entry is put right in the record.
    """
    rng, wrong, entries, taps = Random(seed), [], Counter(), Counter()
    match = played(turns, rng)
    match.at(0).save(site.folder / "m.toml", overwrite=True)
    thumb, seat = Thumb(context, site.link(), rng), site.seat()

    def count():
        thumb.idle()
        return thumb.tab.evaluate("Number(document.querySelector('.stage').dataset.count)")

    for n, ruled in enumerate(match.history):
        kind, thumb.taps = type(ruled.entry.act), 0
        for _ in range(MOST_TRIES):
            with suppress(MissedTap):
                thumb.make(ruled.entry, ruled.at)
            if count() != n:
                break
            thumb.tab.keyboard.press("Escape")
        made = [line["entry"] for line in seat.screen()["story"]["lines"] if line["n"] > n]
        if count() != n + 1 or made not in ([match.entries[n]], []):
            wrong.append((match.entries[n], made))
            match.at(n + 1).save(site.folder / "m.toml", overwrite=True)
            thumb.tab.reload()
            thumb.shows(".stage")
        entries[kind] += 1
        taps[kind] += thumb.taps
    assert site.match().entries == match.entries and thumb.faults == []
    return wrong, entries, taps


def plain_turn(entries, taps):
    """The mean taps for a roll of two dice, two runs and the turn's end."""
    return 2 + 2 * taps[Move] / entries[Move] + 1


def main(turns, seed=1):
    from playwright.sync_api import sync_playwright

    from tests.web.conftest import QUIET

    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        site = Served(Path(folder))
        try:
            wrong, entries, taps = enter(site, browser.new_context(**PHONE), turns, seed)
        finally:
            site.stop()
    print(f"{len(wrong)} wrong in {entries.total()} entries", *wrong, sep="\n")
    for kind, number in entries.most_common():
        print(f"{kind.__name__:<9}{number:>5} entries, {taps[kind] / number:.2f} taps each")
    print(f"a plain turn: {plain_turn(entries, taps):.1f} taps")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
