"""Round break points for axes and histograms, by the rule in `?pretty`."""

import math
import sys

import numpy as np

from rlike.numerics.arrays import EPSILON, Floats

_SHRINK_SMALL = 0.75
_SLACK = 1e-10


def _cell_width(low: float, high: float, n: int, min_n: int, bias: float) -> float:
    """The width that the intervals would have if it need not be round."""
    size = max(abs(low), abs(high))
    if high - low > 3 * size * (1 + 1 / (1 + bias)) * max(n, 1) * EPSILON:
        return (high - low) / max(n, 1)
    width = 9 + size / 10 if size > 10 else size or 1
    return width * _SHRINK_SMALL / max(min_n, 1)


def pretty_steps(
    low: float, high: float, n: int = 5, min_n: int | None = None, bias: float = 1.5
) -> tuple[int, int, float]:
    """A unit of 1, 2 or 5 times a power of ten: the first and last multiples, and the unit."""
    min_n = n // 3 if min_n is None else min_n
    cell = max(_cell_width(low, high, n, min_n, bias), sys.float_info.min)
    unit = base = 10.0 ** math.floor(math.log10(cell))
    for multiple, preference in ((2, bias), (5, 0.5 + 1.5 * bias), (10, bias)):
        if multiple * base - cell < preference * (cell - unit):
            unit = multiple * base
    first, last = math.floor(low / unit + _SLACK), math.ceil(high / unit - _SLACK)
    lacking = max(min_n - (last - first), 0)
    smaller, larger = lacking // 2, lacking - lacking // 2
    if first >= 0:
        return first - larger, last + smaller, unit
    return first - smaller, last + larger, unit


def pretty_breaks(
    low: float, high: float, n: int = 5, min_n: int | None = None, bias: float = 1.5
) -> Floats:
    """About `n + 1` equally spaced round numbers that cover the range."""
    first, last, unit = pretty_steps(low, high, n, min_n, bias)
    breaks = np.linspace(first * unit, last * unit, last - first + 1)
    breaks[np.abs(breaks) < 1e-14 * unit] = 0
    return breaks
