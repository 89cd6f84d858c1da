"""How long the bots think, in CPU time. `python benchmarks/bots.py [MATCHES]`."""

import sys
from collections import Counter
from statistics import fmean
from time import process_time

from calcio_zona.bots import SearchBot
from calcio_zona.simulation import Contender, Study, simulate


class Timed(SearchBot):
    """Adds up its time by turn. Its card windows in the other side's turn count with its next."""

    def __init__(self):
        super().__init__()
        self.seconds = Counter()

    def choose(self, view, rng):
        begun = process_time()
        action = super().choose(view, rng)
        self.seconds[view.number + (view.turn is not view.asked)] += process_time() - begun
        return action


def main(matches):
    begun = process_time()
    simulate(Study(), matches)
    print(f"greedy against itself: {matches / (process_time() - begun):.1f} matches a second")
    turns = []
    for number in range(1, matches + 1):
        bot = Timed()
        Study(Contender(bot)).outcomes(range(number, number + 1))
        turns += bot.seconds.values()
    print(f"search: {fmean(turns):.3f} s a turn on average, {max(turns):.3f} s at most")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
