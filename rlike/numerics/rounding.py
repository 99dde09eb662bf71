"""Rounding to decimal places and to significant figures, as `?Round` describes it."""

import math

import numpy as np

from rlike.numerics.arrays import Floats

_FIGURES_IN_A_DOUBLE = 15
_LARGEST_EXPONENT = 308
# Scaling can mislead only near a tie, and where there are hardly figures left to round.
_SHORT_OF_A_TIE = 0.4999
_ROOM_TO_ROUND = 1e11


def _whole(decimals: float) -> int:
    return math.floor(min(max(decimals, -_LARGEST_EXPONENT), _LARGEST_EXPONENT) + 0.5)


def _scale(decimals: float) -> float:
    return 10.0**decimals if decimals >= 0 else 1 / 10.0**-decimals


def round_decimals(numbers: Floats, decimals: float) -> Floats:
    """Of the two decimals either side of each number, the nearer as stored; the even on a tie."""
    if (decimals := _whole(decimals)) == 0:
        return np.rint(numbers)
    scale = _scale(decimals)
    scaled = numbers * scale
    rounded = np.rint(scaled)
    is_clear = (np.abs(scaled - rounded) < _SHORT_OF_A_TIE) & (np.abs(scaled) < _ROOM_TO_ROUND)
    rounded /= scale
    if np.count_nonzero(is_clear) < is_clear.size:
        rounded[~is_clear] = _round_by_comparing(numbers[~is_clear], decimals)
    return rounded


def round_few(numbers: list[float], decimals: float) -> list[float]:
    """`round_decimals` of a list, which starts NumPy only if some number is a close call."""
    scale, rounded = _scale(_whole(decimals)), []
    for number in numbers:
        scaled = number * scale
        whole = round(scaled) if abs(scaled) < _ROOM_TO_ROUND else math.nan
        if not abs(scaled - whole) < _SHORT_OF_A_TIE:
            return round_decimals(np.array(numbers), decimals).tolist()
        rounded.append(whole / scale)
    return rounded


def _round_by_comparing(numbers: Floats, decimals: int) -> Floats:
    size, scale = np.abs(numbers), _scale(decimals)
    steps = np.floor(size * scale)
    below, above = steps / scale, np.ceil(size * scale) / scale
    down, up = size - below, above - size
    rounded = np.where((down < up) | ((down == up) & (steps % 2 == 0)), below, above)
    figures = decimals + (np.frexp(size)[1] - 0.5) * math.log10(2)
    return np.where(figures > _FIGURES_IN_A_DOUBLE, numbers, np.copysign(rounded, numbers))


def round_figures(numbers: Floats, figures: float) -> Floats:
    figures = np.maximum(np.rint(figures), 1)
    decimals = figures - 1 - np.floor(np.log10(np.abs(numbers)))
    # Ten to the power of more than 308 is taken in two steps.
    excess = np.maximum(decimals - _LARGEST_EXPONENT, 0)
    scale, rest = 10.0 ** np.abs(decimals - excess), 10.0**excess
    rounded = np.where(
        decimals > 0,
        np.rint(numbers * scale * rest) / scale / rest,
        np.rint(numbers / scale) * scale,
    )
    return np.where(np.isfinite(rounded) & (figures <= 22), rounded, numbers)


def _decimals_beside(largest: float, digits: float) -> float:
    return max(0, digits - math.log10(largest)) if largest else digits


def zap_small(numbers: Floats, digits: float) -> Floats:
    """Round to `digits` figures of the largest, so that what is tiny beside it becomes 0."""
    sizes = abs(numbers)
    largest = sizes.max(initial=0, where=sizes < math.inf)
    return round_decimals(numbers, _decimals_beside(largest, digits))


def zap_few(numbers: list[float], digits: float) -> list[float]:
    largest = max(map(abs, filter(math.isfinite, numbers)), default=0)
    return round_few(numbers, _decimals_beside(largest, digits))
