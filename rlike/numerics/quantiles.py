"""Sample quantiles: the nine definitions of Hyndman and Fan (1996). The samples hold no NaN."""

import numpy as np
from numpy.typing import ArrayLike

from rlike.numerics.arrays import EPSILON, Floats, has_nan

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


def quantiles(sample: Floats, probs: ArrayLike, type: int = 7) -> Floats:
    rank, weight = _ranks_and_weights(len(sample), np.asarray(probs, np.float64), type)
    ascending, places = sample.copy(), rank.astype(np.intp)
    ascending.sort()
    below, above = ascending.take(places - 1, mode="clip"), ascending.take(places, mode="clip")
    between = (1 - weight) * below + weight * above
    if has_nan(between):  # from an infinite value with no weight
        between = np.select([weight == 0, weight == 1], [below, above], between)
    return np.where(below == above, below, between)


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
