"""Estimates with their 95% intervals."""

from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import NormalDist

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


def share(outcomes: Sequence[float]) -> Estimate:
    """The mean of outcomes from 0 to 1, with Wilson's score interval."""
    total = len(outcomes)
    value = sum(outcomes) / total
    scale = 1 + _Z**2 / total
    middle = (value + _Z**2 / (2 * total)) / scale
    half = _Z * sqrt(value * (1 - value) / total + _Z**2 / (4 * total**2)) / scale
    return Estimate(value, max(0.0, min(value, middle - half)), min(1.0, max(value, middle + half)))


def quantile(values: Sequence[float], level: float) -> Estimate:
    """With the interval between two order statistics, which assumes no distribution."""
    ordered = sorted(values)
    total = len(ordered)
    half = _Z * sqrt(total * level * (1 - level))
    ranks = (ceil(total * level), floor(total * level - half), ceil(total * level + half) + 1)
    return Estimate(*(ordered[min(total, max(1, rank)) - 1] for rank in ranks))
