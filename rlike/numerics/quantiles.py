"""Sample quantiles: the nine definitions of Hyndman and Fan (1996). The samples hold no NaN."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from rlike.numerics.arrays import EPSILON, Floats, Positions

QUARTILES = np.linspace(0, 1, 5)

_FUZZ = 4 * EPSILON
# The k-th smallest of n values is the quantile at (k - a) / (n + 1 - a - b).
_PLOTTING_POSITIONS = {4: (0, 1), 5: (0.5, 0.5), 6: (0, 0), 8: (1 / 3, 1 / 3), 9: (3 / 8, 3 / 8)}


def _ranks_and_weights(count: int, probs: Floats, type: int) -> tuple[Floats, Floats]:
    """For each quantile, the rank of the value below it and the weight of the value above."""
    if type == 7:
        weight, rank = np.modf(1 + (count - 1) * probs)
        return rank, weight
    if type in _PLOTTING_POSITIONS:
        a, b = _PLOTTING_POSITIONS[type]
        place = a + probs * (count + 1 - a - b)
        rank = np.floor(place + _FUZZ)
        return rank, np.where(np.abs(place - rank) < _FUZZ, 0, place - rank)
    place = count * probs - (0.5 if type == 3 else 0)
    rank = np.floor(place + _FUZZ)
    on_a_value = rank % 2 if type == 3 else 0.5 if type == 2 else 0.0
    return rank, np.where(place > rank, 1.0, on_a_value)


def _neighbours(count: int, probs: Floats, type: int) -> tuple[Positions, Floats]:
    """The positions and weights of the values below each quantile, and then of those above."""
    rank, weight = _ranks_and_weights(count, probs, type)
    # A value with no weight may be infinite, so the other one is taken twice.
    positions = np.array([rank - (weight < 1), rank - (weight == 0)], np.intp)
    return np.maximum(np.minimum(positions, count - 1), 0), np.array([1 - weight, weight])


@lru_cache(maxsize=64)
def _quartile_neighbours(count: int, type: int) -> tuple[Positions, Floats]:
    return _neighbours(count, QUARTILES, type)


def quantiles(sample: Floats, probs: ArrayLike, type: int = 7) -> Floats:
    if probs is QUARTILES:
        positions, weights = _quartile_neighbours(len(sample), type)
    else:
        positions, weights = _neighbours(len(sample), np.asarray(probs, np.float64), type)
    ascending = sample.copy()
    ascending.sort()
    ends = ascending[positions]
    below, shares = ends[0], ends * weights
    return np.where(below == ends[1], below, shares[0] + shares[1])


def interquartile_range(sample: Floats) -> float:
    return float(np.ptp(quantiles(sample, [0.25, 0.75])))


def middle(sample: Floats) -> float:
    """The median."""
    half = len(sample) // 2
    split = np.partition(sample, half)
    return float(split[half] if len(sample) % 2 else (split[:half].max() + split[half]) / 2)


def five_numbers(sample: Floats) -> Floats:
    """Tukey's minimum, lower hinge, median, upper hinge and maximum."""
    ascending, count = np.sort(sample), len(sample)
    hinge = (count + 3) // 2 / 2
    depths = np.array([1, hinge, (count + 1) / 2, count + 1 - hinge, count]) - 1
    return 0.5 * (ascending[np.floor(depths).astype(int)] + ascending[np.ceil(depths).astype(int)])
