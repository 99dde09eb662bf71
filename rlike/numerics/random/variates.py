"""Vectors of draws. Each parameter is a float, or an array with an element for each draw.

As in R, a draw takes nothing from the stream if its parameters are invalid, which gives NaN, or
leave only one possible value.
"""

from collections.abc import Callable
from functools import partial
from itertools import islice, repeat

import numpy as np

from rlike.limits import LARGEST_INTEGER
from rlike.numerics.arrays import Floats
from rlike.numerics.distributions.family import Numbers
from rlike.numerics.random import continuous, counts
from rlike.numerics.random.lanes import in_lanes
from rlike.numerics.random.stream import Stream

_SHORT = 40  # up to here, single draws are quicker than arrays
_WORTH_LANES = 300


def each(sampler: Callable[..., float], stream: Stream, n: int, *parameters: Numbers) -> Floats:
    """Make the draws one at a time."""
    columns = [p.tolist() if isinstance(p, np.ndarray) else repeat(p) for p in parameters]
    with stream.one_by_one() as uniform:
        return np.fromiter(map(sampler, repeat(uniform, n), *columns), float, n)


def together(
    sampler: Callable[..., Numbers], stream: Stream, n: int, *parameters: Numbers
) -> Floats:
    """For a sampler that can work in lanes, which need the same parameters for every draw."""
    is_steady = not any(isinstance(p, np.ndarray) for p in parameters)
    return (in_lanes if n > _WORTH_LANES and is_steady else each)(sampler, stream, n, *parameters)


def _scaled(
    standard: Callable[[int], Floats], n: int, location: Numbers, scale: Numbers, is_valid: Numbers
) -> Floats:
    is_random = is_valid & (scale != 0) & (abs(location) < np.inf)
    if is_random is True or np.all(is_random):
        return location + scale * standard(n)
    is_random = np.broadcast_to(is_random, n)
    draws = np.zeros(n)
    draws[is_random] = standard(int(np.count_nonzero(is_random)))
    return np.where(is_valid, location + scale * draws, np.nan)


def _is_spread(scale: Numbers) -> Numbers:
    return (scale >= 0) & (scale < np.inf)


def uniform(stream: Stream, n: int, low: Numbers, high: Numbers) -> Floats:
    return _scaled(stream.uniforms, n, low, high - low, _is_spread(high - low))


def normal(stream: Stream, n: int, mean: Numbers, sd: Numbers) -> Floats:
    return _scaled(stream.normals, n, mean, sd, _is_spread(sd))


def log_normal(stream: Stream, n: int, meanlog: Numbers, sdlog: Numbers) -> Floats:
    return np.exp(normal(stream, n, meanlog, sdlog))


def cauchy(stream: Stream, n: int, location: Numbers, scale: Numbers) -> Floats:
    def standard(count: int) -> Floats:
        return np.tan(np.pi * stream.uniforms(count))

    return _scaled(standard, n, location, scale, _is_spread(scale))


def logistic(stream: Stream, n: int, location: Numbers, scale: Numbers) -> Floats:
    def standard(count: int) -> Floats:
        u = stream.uniforms(count)
        return np.log(u / (1 - u))

    return _scaled(standard, n, location, scale, abs(scale) < np.inf)


def weibull(stream: Stream, n: int, shape: Numbers, scale: Numbers) -> Floats:
    is_valid = _is_spread(scale) & (shape > 0) & (shape < np.inf)
    hazard = _scaled(
        lambda count: -np.log(stream.uniforms(count)), n, 0.0, np.sign(scale), is_valid
    )
    return np.where(is_valid, scale * hazard ** np.divide(1, shape), np.nan)


def exponential(stream: Stream, n: int, rate: Numbers) -> Floats:
    scale = 1 / rate if isinstance(rate, np.ndarray) or rate else np.inf
    return _scaled(
        partial(together, continuous.exponential, stream), n, 0.0, scale, _is_spread(scale)
    )


def _mixed_poisson(stream: Stream, means: Floats) -> Floats:
    """A small mean takes just one uniform, so only the large ones are drawn one at a time."""
    is_large = means >= counts.POISSON_INVERTED_BELOW
    gaps = np.diff(is_large.nonzero()[0], prepend=-1) - 1
    draws, large = np.empty(len(means)), []
    u: list[float] = []
    with stream.one_by_one() as uniform:
        uniforms = iter(uniform, None)
        for gap, mean in zip(gaps.tolist(), means[is_large].tolist(), strict=True):
            u += islice(uniforms, gap)
            large.append(counts.large_poisson(uniform, mean))
    small = means[~is_large]
    every = np.append(u, stream.uniforms(len(small) - len(u)))
    draws[is_large], draws[~is_large] = large, counts.invert(every, np.exp(-small), small, 0.0)
    return draws


def poisson(stream: Stream, n: int, mean: Numbers) -> Floats:
    if n > _SHORT and np.all((mean > 0) & (mean < np.inf)):
        if isinstance(mean, np.ndarray):
            return _mixed_poisson(stream, mean)
        if mean < counts.POISSON_INVERTED_BELOW:
            return counts.invert(stream.uniforms(n), np.exp(-mean), mean, 0.0)
    return together(counts.poisson, stream, n, mean)


def binomial(stream: Stream, n: int, size: Numbers, prob: Numbers) -> Floats:
    if n > _SHORT:
        p = np.minimum(prob, 1 - prob)
        is_count = (size > 0) & (size < LARGEST_INTEGER) & (size % 1 == 0)
        if np.all(is_count & (p > 0) & (size * p < counts.BINOMIAL_INVERTED_BELOW)):
            odds = p / (1 - p)
            rarer = counts.invert(stream.uniforms(n), (1 - p) ** size, odds * (size + 1), odds)
            return np.where(prob > 0.5, size - rarer, rarer)
        if np.all(is_count & (size * p >= counts.BINOMIAL_INVERTED_BELOW)):
            return together(counts.binomial, stream, n, size, prob)
    return each(counts.binomial, stream, n, size, prob)
