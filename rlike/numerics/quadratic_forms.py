"""The chance that a weighted sum of squared standard normals is negative.

Pan's method (Farebrother 1980, Applied Statistics 29): the inversion integral is folded onto the
gaps between the weights of one sign, and each gap is done by Gauss-Chebyshev quadrature.
"""

import numpy as np

from rlike.numerics.row_blocks import Floats


def _over_negative_gaps(weights: Floats, nodes: int) -> float:
    ends = np.sort(weights[weights < 0])
    ends = np.append(ends, [0.0] * (len(ends) % 2)).reshape(-1, 2)
    angles = (np.arange(nodes) + 0.5) * np.pi / nodes
    total = 0.0
    for gap, (low, high) in enumerate(ends):
        y = (low + high) / 2 + (high - low) / 2 * np.cos(angles)
        product = np.sqrt(abs(y[:, None] / (y[:, None] - weights))).prod(axis=1)
        total += (-1) ** gap * np.mean(product * np.sqrt((y - low) * (high - y)) / -y)
    return float(total)


def chance_negative(weights: Floats, nodes: int) -> float:
    """Rounding can take the result outside [0, 1] when there are many weights."""
    if (weights < 0).sum() < (weights > 0).sum():
        return _over_negative_gaps(weights, nodes)
    return 1 - _over_negative_gaps(-weights, nodes)
