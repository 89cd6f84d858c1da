"""Estimates with 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Final, NamedTuple

Z: Final = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A value and its 95% interval. One match gives no interval for a mean."""

    value: float
    low: float | None
    high: float | None


def share(samples: Sequence[float]) -> Estimate:
    """The share of ones, with Wilson's interval, which stays sound near 0 and 1."""
    n, p = len(samples), fmean(samples)
    shrink = 1 + Z**2 / n
    centre = (p + Z**2 / (2 * n)) / shrink
    half = Z * sqrt(p * (1 - p) / n + Z**2 / (4 * n * n)) / shrink
    return Estimate(p, max(min(centre - half, p), 0), min(max(centre + half, p), 1))


def mean(samples: Sequence[float]) -> Estimate:
    """The mean, with the normal approximation's interval: too narrow below some 30 samples."""
    value = fmean(samples)
    if len(samples) < 2:
        return Estimate(value, None, None)
    half = Z * stdev(samples) / sqrt(len(samples))
    return Estimate(value, value - half, value + half)
