"""The intervals cover the true value: exactly for shares, and by simulation for the rest."""

from math import comb
from random import Random
from statistics import fmean

import pytest

from calcio_zona.simulation.statistics import change_in_mean, change_in_share, mean, share

TRIALS = 200
LEAST = 0.92  # two standard errors below 95%, in that many trials
_rng = Random(0)
POPULATIONS = {
    "a rare restart": [0] * 97 + [1, 1, 2],
    "goals": [0, 1, 1, 2, 2, 2, 3, 3, 4],
    "nearly always four goals": [4] * 19 + [3, 2, 0],
    "turns": [int(_rng.gammavariate(4, 30)) for _ in range(999)],
    "a long tail": [int(_rng.expovariate(0.2)) for _ in range(999)],
}


def coverage(truth, estimate):
    rng = Random(1)
    return fmean(low <= truth <= high for _, low, high in (estimate(rng) for _ in range(TRIALS)))


def test_a_share_is_close_to_clopper_and_pearson():
    assert share([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.4439, 0.9748), abs=0.015)
    assert share([0] * 30) == pytest.approx((0, 0, 1 - 0.025 ** (1 / 30)), abs=0.002)


@pytest.mark.parametrize("n", [1, 2, 5, 10, 30, 100])
def test_a_share_covers_every_chance(n):
    intervals = [share([1] * k + [0] * (n - k)) for k in range(n + 1)]
    for p in (step / 200 for step in range(1, 200)):
        covering = (k for k, (_, low, high) in enumerate(intervals) if low <= p <= high)
        assert sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in covering) >= 0.945


@pytest.mark.parametrize("n", [2, 5, 30, 100])
@pytest.mark.parametrize("name", POPULATIONS)
def test_a_mean_and_a_rare_change_in_it_are_covered(name, n):
    values = POPULATIONS[name]

    def changed(rng):
        # One match in twenty goes differently, and is then as long as two others.
        first = rng.choices(values, k=n)
        second = [sum(rng.choices(values, k=2)) if rng.random() < 0.05 else x for x in first]
        return change_in_mean(first, second)

    assert coverage(fmean(values), lambda rng: mean(rng.choices(values, k=n))) >= LEAST
    assert coverage(fmean(values) / 20, changed) >= LEAST


@pytest.mark.parametrize("n", [2, 30, 100])
@pytest.mark.parametrize("gained", [0.01, 0.05, 0.4])
def test_a_change_in_a_share_is_covered(n, gained):
    def changed(rng):
        draws = [rng.random() for _ in range(n)]
        return change_in_share([x < 0.5 for x in draws], [x < 0.5 + gained for x in draws])

    assert coverage(gained, changed) >= LEAST


def test_many_matches_give_the_normal_interval():
    # 2.5 plus or minus 1.96 times sqrt(1.25 / 10,000).
    assert mean([1, 2, 3, 4] * 2500) == pytest.approx((2.5, 2.4781, 2.5219), abs=5e-4)


def test_limits_are_kept_and_one_match_gives_no_interval():
    assert mean([4, 4, 4], (0, 4)).high == 4 and mean([0, 0]).low == 0
    assert mean([3]) == change_in_mean([1], [4]) == (3, None, None)
