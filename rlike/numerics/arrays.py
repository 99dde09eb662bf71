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

_MOST_FOR_ARGMIN = 3_000  # it starts sooner than `min`, but copies a read-only array


def has_nan(numbers: Floats) -> bool:
    """In one quick pass: a minimum is NaN only if an element is."""
    if numbers.size > _MOST_FOR_ARGMIN:
        return math.isnan(numbers.min())
    return numbers.size > 0 and math.isnan(numbers.item(numbers.argmin()))


def present(numbers: Floats) -> Floats:
    """Those that are not NA or NaN."""
    return numbers[~np.isnan(numbers)]


def order_of_codes(codes: Positions) -> Positions:
    """The stable order of whole numbers from 0 up. NumPy sorts narrow ones by radix."""
    return codes.astype(np.min_scalar_type(codes.max(initial=0))).argsort(kind="stable")


def recycled_to(items: NDArray[Any], length: int) -> NDArray[Any]:
    """Items that broadcast to a length as R recycles them."""
    return items if len(items) in (1, length) else np.resize(items, length)
