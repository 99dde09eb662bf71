"""The types, constants and small steps that all work on arrays shares."""

import math
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Positions = NDArray[np.intp]

EPSILON = sys.float_info.epsilon
ROOT_EPSILON = EPSILON**0.5

_MOST_ON_ONE_THREAD = 10_000  # OpenBLAS wakes its other threads for a longer product


def has_nan(numbers: Floats) -> bool:
    """In one quick pass: a sum of squares, or a minimum, is NaN only if an element is."""
    if numbers.size > _MOST_ON_ONE_THREAD:
        return math.isnan(numbers.min())
    flat = numbers if numbers.ndim == 1 else numbers.ravel("K")
    return math.isnan(flat.dot(flat))


def present(numbers: Floats) -> Floats:
    """Those that are not NA or NaN."""
    return numbers[~np.isnan(numbers)]


def recycled_to(items: NDArray[Any], length: int) -> NDArray[Any]:
    """Items that broadcast to a length as R recycles them."""
    return items if len(items) in (1, length) else np.resize(items, length)
