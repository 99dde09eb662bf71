"""The chance that a weighted sum of squared standard normals is negative.

Pan's method (Farebrother 1980, Applied Statistics 29): the inversion integral is folded onto the
gaps between the weights of one sign, and each gap is done by Gauss-Chebyshev quadrature.
"""

import numpy as np

from rlike.numerics.arrays import Floats


def _gap_integrals(weights: Floats, nodes: int) -> Floats:
    """Signed, they sum to the chance."""
    ends = np.sort(weights[weights < 0])
    ends = np.append(ends, [0.0] * (len(ends) % 2)).reshape(-1, 2)
    cosines = np.cos((np.arange(nodes) + 0.5) * np.pi / nodes)
    terms = np.empty(len(ends))
    for gap, (low, high) in enumerate(ends):
        y = (low + high) / 2 + (high - low) / 2 * cosines
        product = np.sqrt(abs(y[:, None] / (y[:, None] - weights))).prod(axis=1)
        terms[gap] = (-1) ** gap * np.mean(product * np.sqrt((y - low) * (high - y)) / -y)
    return terms


def stable_chance_negative(weights: Floats) -> float:
    """Imhof's (1961) integral. It is stable, but not precise in a far tail."""
    from scipy.integrate import quad

    def integrand(u: float) -> float:
        decay = np.exp(-np.log1p((weights * u) ** 2).sum() / 4)
        return np.sin(np.arctan(weights * u).sum() / 2) * decay / u

    return 0.5 - quad(integrand, 0, np.inf, epsabs=1e-13, limit=200)[0] / np.pi


def chance_negative(weights: Floats, nodes: int) -> float:
    """Pan's sum. With more than about 70 weights, its terms can cancel to leave few digits."""
    has_few_negative = (weights < 0).sum() < (weights > 0).sum()
    terms = _gap_integrals(weights if has_few_negative else -weights, nodes)
    return float(terms.sum() if has_few_negative else 1 - terms.sum())
