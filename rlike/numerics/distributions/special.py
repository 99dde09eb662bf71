"""Special functions that SciPy lacks, or has only where they do not underflow.

The densities follow Loader (2000), "Fast and accurate computation of binomial probabilities",
which avoids taking the difference of huge log factorials.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy import special

from rlike.numerics.arrays import Floats
from rlike.numerics.distributions.family import Numbers

LOG_ROOT_TWO_PI = 0.5 * np.log(2 * np.pi)
_FRACTION_DEPTH = 60  # ample this far out in a tail
_THREADS = min(os.cpu_count() or 1, 4)
_WORTH_THREADS = 20_000


def on_all_cores(function: np.ufunc, *arguments: Numbers) -> Floats:
    """A costly function of SciPy, shared among threads if its last argument is long."""
    if np.size(arguments[-1]) < _WORTH_THREADS or _THREADS == 1:
        return function(*arguments)
    parts = (np.array_split(numbers, _THREADS) for numbers in np.broadcast_arrays(*arguments))
    with ThreadPoolExecutor(_THREADS, initializer=partial(np.seterr, all="ignore")) as pool:
        return np.concatenate(list(pool.map(function, *parts)))


def _log_factorial_rest(n: Numbers) -> Floats:
    """log(n!) - (n log n - n)."""
    n, square = np.asarray(n), np.square(n)
    series = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / 1680 / square) / square) / square) / n
    rest = np.asarray(series + LOG_ROOT_TWO_PI + 0.5 * np.log(n))
    small = n[is_small := n <= 25]
    rest[is_small] = special.gammaln(small + 1) - special.xlogy(small, small) + small
    return rest


def _deviance(x: Numbers, mean: Numbers) -> Floats:
    """x log(x / mean) + mean - x."""
    gap = np.subtract(x, mean)
    share = gap / mean
    deviance = np.asarray(x * np.log1p(share))
    # Far below the mean the share rounds to -1, and far above it may overflow.
    if (is_far := ~((share > -0.5) & (share < np.inf))).any():
        far = (np.broadcast_to(numbers, is_far.shape)[is_far] for numbers in (x, mean))
        deviance[is_far] = special.rel_entr(*far)
    return deviance - gap


def log_poisson(x: Numbers, mean: Numbers) -> Floats:
    """The log of a Poisson probability, for any real x from 0."""
    return np.where(mean == np.inf, -np.inf, -_log_factorial_rest(x) - _deviance(x, mean))


def log_binomial(hits: Numbers, misses: Numbers, p: Numbers, q: Numbers) -> Floats:
    """The log of a binomial probability, for real counts. `q` is 1 - p."""
    n = hits + misses
    return log_poisson(hits, n * p) + log_poisson(misses, n * q) + _log_factorial_rest(n)


def beta_ratio(a: Numbers, b: Numbers, x: Floats, y: Floats) -> Floats:
    """The incomplete beta ratio below x. Where x is too near 1 to be exact, y = 1 - x is used."""
    ratio = np.array(on_all_cores(special.betainc, a, b, x))
    if (is_near_one := np.broadcast_to(y < 1e-4, ratio.shape)).any():
        a, b, y = (np.broadcast_to(v, ratio.shape)[is_near_one] for v in (a, b, y))
        ratio[is_near_one] = special.betaincc(b, a, y)
    return ratio


def log_far_gamma(a: Numbers, x: Numbers, lower: bool) -> Floats:
    """The log of an incomplete gamma ratio, by its continued fraction."""
    fraction = np.ones_like(a + x)
    for k in range(_FRACTION_DEPTH, 0, -1):
        if lower:
            fraction = a + 2 * k - 2 - (a + k - 1) * x / (a + 2 * k - 1 + k * x / fraction)
        else:
            fraction = x + 2 * k - 1 - a - k * (k - a) / fraction
    return log_poisson(a, x) + np.log(a / fraction)


def log_far_beta(a: Numbers, b: Numbers, x: Numbers, y: Numbers) -> Floats:
    """The log of the incomplete beta ratio below x, by its continued fraction. `y` is 1 - x."""
    fraction = np.ones_like(a + b + x)
    for k in range(_FRACTION_DEPTH, 0, -1):
        even = k * (b - k) * x / ((a + 2 * k - 1) * (a + 2 * k))
        odd = -(a + k - 1) * (a + b + k - 1) * x / ((a + 2 * k - 2) * (a + 2 * k - 1))
        fraction = 1 + odd / (1 + even / fraction)
    return log_binomial(a, b, x, y) + np.log(b / (a + b) / fraction)
