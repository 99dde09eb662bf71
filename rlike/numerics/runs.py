"""Summaries of many runs of numbers at once. The runs lie end to end, and none is empty."""

from collections.abc import Callable

import numpy as np

from rlike.numerics.arrays import Floats, Positions, order_of_codes


def _starts(sizes: Positions) -> Positions:
    return sizes.cumsum() - sizes


def _sum(x: Floats, sizes: Positions, divisor: Positions | int = 1) -> Floats:
    """In extended precision until the end, as for one vector."""
    return (np.add.reduceat(x.astype(np.longdouble), _starts(sizes)) / divisor).astype(float)


def _mean(x: Floats, sizes: Positions) -> Floats:
    return _sum(x, sizes, sizes)


def _var(x: Floats, sizes: Positions) -> Floats:
    return _sum((x - _mean(x, sizes).repeat(sizes)) ** 2, sizes, sizes - 1)


def _median(x: Floats, sizes: Positions) -> Floats:
    by_value = x.argsort()
    runs = np.arange(len(sizes)).repeat(sizes)
    ascending, starts = x[by_value[order_of_codes(runs[by_value])]], _starts(sizes)
    return (ascending[starts + (sizes - 1) // 2] + ascending[starts + sizes // 2]) / 2


SUMMARIES: dict[str, Callable[[Floats, Positions], Floats]] = {
    "sum": _sum,
    "mean": _mean,
    "median": _median,
    "var": _var,
    "sd": lambda x, sizes: np.sqrt(_var(x, sizes)),
    "min": lambda x, sizes: np.minimum.reduceat(x, _starts(sizes)),
    "max": lambda x, sizes: np.maximum.reduceat(x, _starts(sizes)),
}
"""By the name of R's function. The variance of a single number is NaN."""
