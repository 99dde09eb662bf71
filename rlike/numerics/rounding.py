"""Rounding to decimal places and to significant figures, as `?Round` describes it."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_FIGURES_IN_A_DOUBLE = 15
_LARGEST_EXPONENT = 308


def round_decimals(numbers: Floats, decimals: Floats | float) -> Floats:
    """Of the two decimals either side of each number, the nearer as stored; the even on a tie."""
    decimals = np.clip(np.floor(decimals + 0.5), -_LARGEST_EXPONENT, _LARGEST_EXPONENT)
    if decimals.size == 1 and decimals == 0:
        return np.rint(numbers)
    size, power = np.abs(numbers), 10.0 ** np.abs(decimals)
    scale = np.where(decimals < 0, 1 / power, power)
    scaled = size * scale
    steps = np.floor(scaled)
    below, above = steps / scale, np.ceil(scaled) / scale
    down, up = size - below, above - size
    goes_down = down < up
    ties = np.flatnonzero((down == up) & (down > 0))
    goes_down[ties] = steps[ties] % 2 == 0
    rounded = np.copysign(np.where(goes_down, below, above), numbers)
    # Past the figures that a double holds, there is nothing to round.
    is_exact = decimals + (np.frexp(size)[1] - 0.5) * np.log10(2) > _FIGURES_IN_A_DOUBLE
    return np.where(is_exact, numbers, rounded)


def round_figures(numbers: Floats, figures: Floats | float) -> Floats:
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
