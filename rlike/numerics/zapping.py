"""R's `zapsmall`."""

import math

from rlike.numerics.arrays import Floats
from rlike.numerics.rounding import round_decimals


def zap_small(numbers: Floats, digits: float) -> Floats:
    """Round to `digits` figures of the largest, so that what is tiny beside it becomes 0."""
    sizes = abs(numbers)
    largest = sizes.max(initial=0, where=sizes < math.inf)
    return round_decimals(numbers, max(0, digits - math.log10(largest)) if largest else digits)
