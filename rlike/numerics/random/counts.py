"""Draws of counts. Small means take one uniform each, and large ones use rejection."""

import math
from functools import lru_cache

import numpy as np
from scipy import special

from rlike.limits import LARGEST_INTEGER
from rlike.numerics.arrays import Floats
from rlike.numerics.distributions.discrete import Binomial
from rlike.numerics.distributions.family import Numbers
from rlike.numerics.random.continuous import Attempt, chi_squared, exponential, gamma, normal
from rlike.numerics.random.lanes import (
    Source,
    chosen,
    clipped,
    maths_for,
    of_counts,
    replaced,
    until_accepted,
)
from rlike.numerics.random.stream import Uniform

POISSON_INVERTED_BELOW = 10
BINOMIAL_INVERTED_BELOW = 30


def _invert_each(u: Floats, chance: Numbers, growth: Numbers, decline: Numbers) -> Floats:
    found, total = np.zeros(len(u), np.uint8), chance
    for count in range(1, 256):
        is_more = u >= total
        if not is_more.any():
            break
        found += is_more
        chance = chance * (growth / count - decline)
        total = total + chance
    return found.astype(float)


def invert(u: Numbers, first: Numbers, growth: Numbers, decline: Numbers) -> Numbers:
    """Invert a distribution in which P(k) / P(k - 1) is growth / k - decline."""
    if type(u) is np.ndarray:
        return _invert_each(u, first, growth, decline)
    count, chance = 0, first
    while u >= chance > 0:
        u -= chance
        count += 1
        chance *= growth / count - decline
    return count


def _poisson_and_normal(count: Numbers, mean: Numbers) -> tuple[Numbers, Numbers]:
    """The Poisson probability of a count, and the discrete normal's."""
    maths, few, many = maths_for(count), clipped(count, 0, 9), clipped(count, 10, math.inf)
    stirling = 1 / (12 * many) - 4.8 / (12 * many) ** 3
    deviance = mean - many - many * maths.log1p((mean - many) / many)
    exact = chosen(
        count < 10,
        maths.exp(few * maths.log(mean) - mean) / special.gamma(few + 1),
        maths.exp(-deviance - stirling) / maths.sqrt(math.tau * many),
    )
    b1 = 1 / (24 * mean)
    b2 = 0.3 * b1 * b1
    b3 = b1 * b2 / 7
    x = (count + 0.5 - mean) ** 2 / mean
    hermite = 1 + b1 * (x - 1) + b2 * ((x - 6) * x + 3) + b3 * (((x - 15) * x + 45) * x - 15)
    return exact, hermite * maths.exp(-x / 2) / maths.sqrt(math.tau * mean)


def _poisson_from_laplace(uniform: Source, mean: Numbers) -> Attempt:
    e, u = exponential(uniform), 2 * uniform() - 1
    maths = maths_for(u)
    t = 1.8 + maths.copysign(e, u)
    count = maths.floor(mean + maths.sqrt(mean) * clipped(t, -0.6744, math.inf))
    exact, near = _poisson_and_normal(count, mean)
    return count, (t > -0.6744) & (0.1069 / mean * abs(u) <= (exact - near) * maths.exp(e))


def _past_quotient(uniform: Source, count: Numbers, u: Numbers, mean: Numbers) -> Numbers:
    exact, near = _poisson_and_normal(count, mean)
    fails = near * (1 - u) > exact
    return replaced(uniform, count, fails, until_accepted, _poisson_from_laplace, mean)


def _past_squeeze(uniform: Source, count: Numbers, mean: Numbers) -> Numbers:
    u, gap = uniform(), mean - count
    fails = 6 * mean * mean * u < gap * gap * gap
    return replaced(uniform, count, fails, _past_quotient, count, u, mean)


def large_poisson(uniform: Source, mean: Numbers) -> Numbers:
    """Ahrens and Dieter (1982), algorithm PD."""
    z = normal(uniform)
    maths = maths_for(z)
    count = maths.floor(mean + maths.sqrt(mean) * z)
    is_negative, is_low = count < 0, (count >= 0) & (count < maths.floor(mean - 1.1484))
    count = replaced(uniform, count, is_negative, until_accepted, _poisson_from_laplace, mean)
    return replaced(uniform, count, is_low, _past_squeeze, count, mean)


def _small_poisson(uniform: Source, mean: Numbers) -> Numbers:
    return invert(uniform(), maths_for(mean).exp(-mean), mean, 0.0)


def poisson(uniform: Source, mean: Numbers) -> Numbers:
    """Each lane may have its own mean."""
    if type(mean) is not np.ndarray:
        if 0 < mean < math.inf:
            sampler = _small_poisson if mean < POISSON_INVERTED_BELOW else large_poisson
            return sampler(uniform, mean)
        return 0 if mean == 0 else math.nan
    is_small = (mean > 0) & (mean < POISSON_INVERTED_BELOW)
    is_large = (mean >= POISSON_INVERTED_BELOW) & (mean < math.inf)
    count = replaced(uniform, np.where(mean == 0, 0, np.nan), is_small, _small_poisson, mean)
    return replaced(uniform, count, is_large, large_poisson, mean)


def _stirling_rest(x: float) -> float:
    square = x * x
    return (13860 - (462 - (132 - (99 - 140 / square) / square) / square) / square) / x / 166320


class _BinomialHat:
    """Kachitvichyanukul and Schmeiser (1988), algorithm BTPE, for p up to a half.

    The hat is a triangle, two parallelograms and two exponential tails.
    """

    def __init__(self, n: int, p: float) -> None:
        self.n, self.p, self.variance = n, p, n * p * (1 - p)
        self.peak = peak = n * p + p
        self.mode = int(peak)
        self.centre = self.mode + 0.5
        self.radius = int(2.195 * math.sqrt(self.variance) - 4.6 * (1 - p)) + 0.5
        self.left, self.right = self.centre - self.radius, self.centre + self.radius
        self.height = 0.134 + 20.5 / (15.3 + self.mode)
        slope = (peak - self.left) / (peak - self.left * p)
        self.left_rate = slope * (1 + slope / 2)
        slope = (self.right - peak) / (self.right * (1 - p))
        self.right_rate = slope * (1 + slope / 2)
        self.body_area = self.radius * (1 + 2 * self.height)
        self.area_to_right = self.body_area + self.height / self.left_rate
        self.area = self.area_to_right + self.height / self.right_rate

    def attempt(self, uniform: Source) -> Attempt:
        u, v = uniform() * self.area, uniform()
        count = maths_for(u).trunc(self.centre - self.radius * v + u)
        count = replaced(uniform, count, u > self.radius, self._outside_triangle, u, v)
        return count, count >= 0

    def _outside_triangle(self, _: Source, u: Numbers, v: Numbers) -> Numbers:
        """A count, or -1 if it is rejected."""
        maths, is_body, is_left = maths_for(u), u <= self.body_area, u <= self.area_to_right
        rate = chosen(is_left, self.left_rate, -self.right_rate)
        in_tail = chosen(is_left, self.left, self.right) + maths.log(v) / rate
        in_body = self.left + (u - self.radius) / self.height
        tail_height = v * ((u - chosen(is_left, self.body_area, self.area_to_right)) * abs(rate))
        body_height = v * self.height + 1 - abs(self.centre - in_body) / self.radius
        count = maths.trunc(chosen(is_body, in_body, in_tail))
        height = chosen(is_body, body_height, tail_height)
        ceiling = maths.exp(of_counts(self._log_ceiling, count))
        return chosen((height > 0) & (height <= 1) & (height <= ceiling), count, -1)

    def _log_ceiling(self, x: int) -> float:
        """The log of a count's probability, scaled to 1 at the mode."""
        n, mode, variance = self.n, self.mode, self.variance
        if not 0 <= x <= n:
            return -math.inf
        log_odds = (x - mode) * math.log(self.p / (1 - self.p))
        k = abs(x - mode)
        if k <= 20 or k >= variance / 2 - 1:
            log_ways = math.lgamma(mode + 1) + math.lgamma(n - mode + 1)
            return log_ways - math.lgamma(x + 1) - math.lgamma(n - x + 1) + log_odds
        hits, misses, mode_hits, mode_misses = x + 1, n - x + 1, mode + 1, n - mode + 1
        stirling = (
            self.centre * math.log(mode_hits / hits)
            + (n - mode + 0.5) * math.log(mode_misses / misses)
            + (x - mode) * math.log(misses / hits)
            + log_odds
            + sum(map(_stirling_rest, (hits, misses, mode_hits, mode_misses)))
        )
        rough = -k * k / (2 * variance)
        margin = k / variance * ((k * (k / 3 + 0.625) + 1 / 6) / variance + 0.5)
        return clipped(stirling, rough - margin, rough + margin)


_binomial_hat = lru_cache(maxsize=64)(_BinomialHat)


def binomial(uniform: Source, size: float, prob: float) -> Numbers:
    if not (size >= 0 and size % 1 == 0 and 0 <= prob <= 1):
        return math.nan
    if size == 0 or prob in (0, 1):
        return size * prob
    if size >= LARGEST_INTEGER:
        return Binomial(size, prob).quantile(uniform(), lower_tail=False).item()
    p = prob if prob <= 0.5 else 1 - prob
    if size * p < BINOMIAL_INVERTED_BELOW:
        odds = p / (1 - p)
        count = invert(uniform(), (1 - p) ** size, odds * (size + 1), odds)
    else:
        count = until_accepted(uniform, _binomial_hat(int(size), p).attempt)
    return count if prob <= 0.5 else size - count


def geometric(uniform: Source, prob: float) -> Numbers:
    if not 0 < prob <= 1:
        return math.nan
    return poisson(uniform, exponential(uniform) * ((1 - prob) / prob))


def negative_binomial(uniform: Source, size: float, prob: float) -> Numbers:
    if not (size > 0 and 0 < prob <= 1):
        return math.nan
    return poisson(uniform, gamma(uniform, size, (1 - prob) / prob))


def negative_binomial_with_mean(uniform: Source, size: float, mean: float) -> Numbers:
    if not size > 0:
        return math.nan
    size = min(size, 1e300)
    return poisson(uniform, gamma(uniform, size, mean / size))


def noncentral_chi_squared(uniform: Uniform, df: float, ncp: float) -> float:
    if not (0 <= df < math.inf and 0 <= ncp < math.inf):
        return math.nan
    return chi_squared(uniform, 2 * poisson(uniform, ncp / 2)) + chi_squared(uniform, df)


def multinomial(uniform: Uniform, size: float, chances: list[float]) -> list[float]:
    """Each count in turn is binomial, given those before it."""
    counts, chance_left = [], 1.0
    for chance in chances[:-1]:
        share = chance / chance_left if chance < chance_left else 1.0
        counts.append(binomial(uniform, size, share))
        size, chance_left = size - counts[-1], chance_left - chance
    return [*counts, size]
