"""Sums and means with R's accuracy."""

import math

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# R adds in extended precision, which shows in tests such as `sum(0.1 * 1:10) == 5.5`. On long
# vectors NumPy's pairwise sum is about as accurate, and much faster.
_MOST_EXTENDED = 20_000
_NEEDS_NO_CORRECTION = 1_000  # from here, a pairwise sum in extended precision stands in for it


_ONES = np.ones(_MOST_EXTENDED, np.longdouble)


def _extended_sum(numbers: NDArray[np.floating]) -> np.longdouble:
    """One by one, as R adds. NumPy's `sum` would go by pairs."""
    return numbers.astype(np.longdouble, copy=False).dot(_ONES[: len(numbers)])


def total(numbers: Floats) -> float:
    return float(numbers.sum() if len(numbers) > _MOST_EXTENDED else _extended_sum(numbers))


def average(numbers: Floats) -> float:
    """The mean, corrected by the mean of what is left over."""
    count = len(numbers)
    if count > _NEEDS_NO_CORRECTION:
        return float(
            numbers.sum(dtype=np.float64 if count > _MOST_EXTENDED else np.longdouble) / count
        )
    if not count:
        return math.nan
    extended = numbers.astype(np.longdouble)
    rough = _extended_sum(extended) / count
    return float(rough + _extended_sum(extended - rough) / count if math.isfinite(rough) else rough)


def deviations(columns: Floats) -> NDArray[np.floating]:
    """A vector, or each column, less its mean: in extended precision if there are few numbers."""
    if columns.size <= _MOST_EXTENDED:
        if columns.ndim == 1:
            return columns.astype(np.longdouble) - average(columns)
        return columns - np.array([average(column) for column in columns.T], np.longdouble)
    # Taking off the first row makes a constant column exactly zero.
    shifted = columns - columns[0]
    shifted -= shifted.mean(axis=0)
    return shifted


def running_total(numbers: Floats) -> Floats:
    if len(numbers) > _MOST_EXTENDED:
        return np.cumsum(numbers)
    return np.cumsum(numbers, dtype=np.longdouble).astype(np.float64)


def totals_along(table: Floats, axis: int, divisor: Floats | int = 1) -> Floats:
    """The sums of a matrix's columns or rows, divided before they are rounded to doubles."""
    sums = table.sum(axis, dtype=np.float64 if table.size > _MOST_EXTENDED else np.longdouble)
    return (sums / divisor).astype(np.float64, copy=False)
