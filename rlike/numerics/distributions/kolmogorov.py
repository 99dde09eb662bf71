"""Upper tails of the Kolmogorov-Smirnov statistics."""

import numpy as np
from scipy import special

from rlike.conditions import LimitError
from rlike.limits import MAX_EXACT_KS_OBSERVATIONS
from rlike.numerics.arrays import Mask


def _check_size(n: int) -> None:
    if n > MAX_EXACT_KS_OBSERVATIONS:
        raise LimitError("too many observations for an exact p-value", "Use exact = FALSE.")


def limiting_tail(distance: float, n: float, is_two_sided: bool) -> float:
    x = np.sqrt(n) * distance
    if not is_two_sided:
        return np.exp(-2 * x * x)
    if 0 < x < 1:
        # R keeps only the first term of this series, which can show in the fourth digit.
        return 1 - np.sqrt(2 * np.pi) / x * np.exp(-(np.pi**2) / (8 * x * x))
    return special.kolmogorov(x)


def one_sample_tail(distance: float, n: int, is_two_sided: bool) -> float:
    """Two-sided, by Durbin's matrix as Marsaglia, Tsang and Wang (2003) give it."""
    _check_size(n)
    if not is_two_sided:
        return special.smirnov(n, distance)
    if distance >= 0.5 or n * distance**2 > 18:
        return 2 * special.smirnov(n, distance)  # both sides are not passed in one sample
    k = int(n * distance) + 1
    size, h = 2 * k - 1, k - n * distance
    orders = np.subtract.outer(np.arange(size), np.arange(size)) + 1
    step = np.ones((size, size))
    step[:, 0] -= h ** orders[:, 0]
    step[-1] -= h ** orders[-1]
    step[-1, 0] += max(2 * h - 1, 0) ** size
    step *= special.rgamma(orders + 1)
    # Dividing each step by e keeps the power from overflowing.
    inside = np.linalg.matrix_power(step / np.e, n)[k - 1, k - 1]
    return 1 - inside * np.exp(special.gammaln(n + 1) - n * np.log(n) + n)


def two_sample_tail(distance: float, m: int, ends_tie: Mask, is_two_sided: bool) -> float:
    """The chance that a random order of the pooled data takes one sample this far ahead.

    `m` is that sample's size. The lead counts only at places that end a run of tied values.
    """
    _check_size(total := len(ends_tie))
    n = total - m
    reach = round(distance * m * n)
    taken = np.arange(m + 1)
    inside, passed = np.eye(1, m + 1)[0], 0.0
    for seen, is_counted in enumerate(ends_tie.tolist()):
        moving = inside * (m - taken) / (total - seen)
        inside = inside * (n - seen + taken) / (total - seen)
        inside[1:] += moving[:-1]
        if is_counted:
            lead = taken * n - (seen + 1 - taken) * m
            is_past = (np.abs(lead) if is_two_sided else lead) >= reach
            passed += inside[is_past].sum()
            inside[is_past] = 0
    return passed
