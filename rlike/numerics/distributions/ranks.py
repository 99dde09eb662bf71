"""The distributions of rank statistics when there is no effect and there are no ties."""

import math
from functools import lru_cache
from itertools import combinations

import numpy as np
from scipy import special

from rlike.conditions import LimitError
from rlike.limits import MAX_EXACT_RANK_PAIRS
from rlike.numerics.arrays import Floats

_SPEARMAN_ENUMERATED = 9


class Tabulated:
    """A distribution on 0, 1, 2 and so on."""

    def __init__(self, chances: Floats) -> None:
        self.chances = chances

    def tails(self, statistic: float) -> tuple[float, float]:
        """The chances of at most and of at least a value."""
        at = round(statistic)
        return self.chances[: at + 1].cumsum()[-1], self.chances[at:][::-1].cumsum()[-1]

    def quantile(self, p: float) -> int:
        return int(np.searchsorted(self.chances.cumsum(), p - 1e-15))


def _check_pairs(count: int) -> None:
    if count > MAX_EXACT_RANK_PAIRS:
        raise LimitError("too many observations for an exact p-value", "Use exact = FALSE.")


@lru_cache(maxsize=16)
def signed_rank(n: int) -> Tabulated:
    """The sum of the ranks that are positive."""
    _check_pairs(n * (n + 1) // 2)
    ways = np.eye(1, n * (n + 1) // 2 + 1)[0]
    for rank in range(1, n + 1):
        ways[rank:] += ways[:-rank]
    # Not 2**-n: R's rounding error here decides that 1/128 prints as 0.007813.
    return Tabulated(ways * math.exp(-n * math.log(2)))


@lru_cache(maxsize=16)
def rank_sum(m: int, n: int) -> Tabulated:
    """Mann and Whitney's count. Its generating function is a Gaussian binomial coefficient."""
    _check_pairs(m * n)
    ways = np.zeros(m * n + 1, object)  # whole numbers of any size: floats would cancel badly
    ways[0] = 1
    for k in range(1, min(m, n) + 1):
        power = max(m, n) + k
        ways[power:] = ways[power:] - ways[:-power]
        for start in range(k):
            ways[start::k] = ways[start::k].cumsum()
    return Tabulated((ways / ways.sum()).astype(float))


@lru_cache(maxsize=16)
def concordant_pairs(n: int) -> Tabulated:
    """Kendall's count, in which observation k adds any of 0 to k - 1 with equal chances."""
    _check_pairs(n * (n - 1) // 2)
    chances = np.ones(1)
    for k in range(2, n + 1):
        chances = np.convolve(chances, np.full(k, 1 / k))
    return Tabulated(chances)


@lru_cache(maxsize=_SPEARMAN_ENUMERATED)
def _squared_differences(n: int) -> Tabulated:
    """Spearman's sum, built up over the sets of ranks that the first observations take."""
    size = (n**3 - n) // 3 + 1
    ways: dict[tuple[int, ...], Floats] = {(): np.eye(1, size)[0]}
    for place in range(n):
        ways = {
            taken: np.sum(
                [
                    np.roll(ways[taken[:at] + taken[at + 1 :]], (rank - place) ** 2)
                    for at, rank in enumerate(taken)
                ],
                axis=0,
            )
            for taken in combinations(range(n), place + 1)
        }
    (counts,) = ways.values()
    return Tabulated(counts / counts.sum())


def _spearman_series(statistic: float, n: int, lower: bool) -> float:
    """P(S < statistic), or the rest, by the Edgeworth series of Best and Roberts (AS 89)."""
    b = 1 / n
    x = (6 * (statistic - 1) / (n**3 - n) - 1) * np.sqrt(n - 1)
    in_square = [
        0.2274 + b * (0.2531 + 0.1745 * b),
        -0.0758 + b * (0.1033 + 0.3932 * b),
        -b * (0.0879 + 0.0151 * b),
        b * (0.0072 - 0.0831 * b),
        b * b * 0.0131,
        -b * b * 4.6e-4,
    ]
    correction = x * b * np.polyval(in_square[::-1], x * x) * np.exp(-x * x / 2)
    tail = special.ndtr(x) - correction if lower else special.ndtr(-x) + correction
    return float(np.clip(tail, 0, 1))


def spearman_tails(statistic: float, n: int) -> tuple[float, float]:
    """The chances that the sum of squared rank differences is at most, and at least, a value."""
    if n <= _SPEARMAN_ENUMERATED:
        return _squared_differences(n).tails(statistic)
    at = round(statistic)
    at_most = 1.0 if at >= (n**3 - n) // 3 else _spearman_series(at + 2, n, lower=True)
    return at_most, _spearman_series(at, n, lower=False) if at else 1.0
