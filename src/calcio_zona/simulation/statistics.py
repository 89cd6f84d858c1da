"""Estimates with 95% confidence intervals that hold for rare events and small samples.

Each end of an interval comes from the sample plus one more match that is as extreme as a match
could be: it is a quantile of their mean under uniformly random weights (Gaffke's bound). For a
share that is the Clopper-Pearson interval. The quantile is found from three moments, so nothing
here is random.
"""

from collections import Counter
from collections.abc import Sequence
from math import inf, sqrt
from operator import sub
from statistics import NormalDist, fmean
from typing import Final, NamedTuple

_Z: Final = NormalDist().inv_cdf(0.975)
Limits = tuple[float, float]
COUNT: Final[Limits] = (0, inf)


class Estimate(NamedTuple):
    """A `value` and its 95% interval, from `low` to `high`.

    Both ends are None for a mean over a single match.
    """

    value: float
    low: float | None
    high: float | None


def share(samples: Sequence[float]) -> Estimate:
    """The share of ones among ones and zeros."""
    return _estimate(samples, 0, 1)


def mean(samples: Sequence[float], limits: Limits = COUNT) -> Estimate:
    """The mean of whole numbers that cannot go beyond `limits`."""
    if len(samples) < 2:
        return Estimate(fmean(samples), None, None)
    margin = 1 + 4 * _unseen(samples, len(samples))
    least = min(samples) - margin
    most = max(samples) + margin
    return _estimate(samples, max(least, limits[0]), min(most, limits[1]))


def change_in_share(first: Sequence[float], second: Sequence[float]) -> Estimate:
    """The second share less the first, from samples that are paired."""
    return _estimate(list(map(sub, second, first)), -1, 1)


def change_in_mean(
    first: Sequence[float], second: Sequence[float], limits: Limits = COUNT
) -> Estimate:
    """The second mean less the first, from samples that are paired."""
    changes = list(map(sub, second, first))
    both = (*first, *second)
    if len(changes) < 2:
        return Estimate(fmean(changes), None, None)
    # Where no pair has differed yet, the next may: by as much as any two matches do.
    widest = max(both) - min(both) + 1 + _unseen(both, len(changes))
    widest = min(widest, limits[1] - limits[0])
    return _estimate(changes, -widest, widest)


def _unseen(samples: Sequence[float], matches: int) -> float:
    """A step beyond the values seen, since a count has no ceiling. More matches shorten it."""
    return (1 + max(map(abs, samples))) / (matches - 1)


def _estimate(samples: Sequence[float], least: float, most: float) -> Estimate:
    value = fmean(samples)
    seen = Counter(samples)
    low = _quantile(seen + Counter([least]), -_Z)
    high = _quantile(seen + Counter([most]), _Z)
    low = min(max(low, least), value)
    high = max(min(high, most), value)
    return Estimate(value, float(low), float(high))


def _quantile(seen: Counter[float], z: float) -> float:
    """Of the mean of these values under Dirichlet weights, by the Wilson-Hilferty formula."""
    n = seen.total()
    centre = sum(value * times for value, times in seen.items()) / n
    second, third = (
        sum((value - centre) ** power * times for value, times in seen.items()) / n
        for power in (2, 3)
    )
    if len(seen) == 1:
        return centre
    deviation = sqrt(second / (n + 1))
    skew = 2 * third / ((n + 1) * (n + 2)) / deviation**3
    # ((1 + skew * step) ** 3 - 1) * 2 / skew, in a form that needs no skew to divide by.
    step = z / 6 - skew / 36
    return centre + deviation * 2 * step * (3 + 3 * skew * step + (skew * step) ** 2)
