"""Local averages with kernel weights."""

import numpy as np

from rlike.numerics.arrays import Floats

_NORMAL_SD = 0.3706506  # puts the quartiles at a quarter of the bandwidth
_NORMAL_REACH = 4


def kernel_means(x: Floats, y: Floats, at: Floats, bandwidth: float, kernel: str) -> Floats:
    """`x` is sorted. A place with no point in reach gets NaN."""
    sd = _NORMAL_SD * bandwidth
    reach = bandwidth / 2 if kernel == "box" else _NORMAL_REACH * sd
    starts, stops = x.searchsorted(at - reach), x.searchsorted(at + reach, "right")
    means = np.full(len(at), np.nan)
    for k in np.flatnonzero(starts < stops):
        near = slice(starts[k], stops[k])
        weights = None if kernel == "box" else np.exp(-0.5 * ((x[near] - at[k]) / sd) ** 2)
        means[k] = np.average(y[near], weights=weights)
    return means
