"""Draws of counts. Small means take one uniform each, and large ones use rejection."""

import math
from functools import lru_cache, partial

from rlike.limits import LARGEST_INTEGER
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
HYPERGEOMETRIC_INVERTED_BELOW = 10


def _invert(u: float, first: float, growth: float, decline: float) -> int:
    """Invert a distribution in which P(k) / P(k - 1) is growth / k - decline."""
    count, chance = 0, first
    while u >= chance > 0:
        u -= chance
        count += 1
        chance *= growth / count - decline
    return count


def _poisson_and_normal(count: int, mean: float) -> tuple[float, float]:
    """The Poisson probability of a count, and the discrete normal's."""
    if count < 10:
        exact = math.exp(-mean) * mean**count / math.factorial(count)
    else:
        stirling = 1 / (12 * count) - 4.8 / (12 * count) ** 3
        deviance = mean - count - count * math.log1p((mean - count) / count)
        exact = math.exp(-deviance - stirling) / math.sqrt(math.tau * count)
    b1 = 1 / (24 * mean)
    b2 = 0.3 * b1 * b1
    b3 = b1 * b2 / 7
    x = (count + 0.5 - mean) ** 2 / mean
    hermite = 1 + b1 * (x - 1) + b2 * ((x - 6) * x + 3) + b3 * (((x - 15) * x + 45) * x - 15)
    return exact, hermite * math.exp(-x / 2) / math.sqrt(math.tau * mean)


def _poisson_from_laplace(uniform: Source, mean: float) -> Attempt:
    e, u = exponential(uniform), 2 * uniform() - 1
    maths = maths_for(u)
    t = 1.8 + maths.copysign(e, u)
    count = maths.floor(mean + math.sqrt(mean) * clipped(t, -0.6744, math.inf))
    exact, near = of_counts(_poisson_and_normal, count, mean)
    return count, (t > -0.6744) & (0.1069 / mean * abs(u) <= (exact - near) * maths.exp(e))


def _past_quotient(uniform: Source, count: Numbers, u: Numbers, mean: float) -> Numbers:
    exact, near = of_counts(_poisson_and_normal, count, mean)
    fails = near * (1 - u) > exact
    return replaced(uniform, count, fails, until_accepted, _poisson_from_laplace, mean)


def _past_squeeze(uniform: Source, count: Numbers, mean: float) -> Numbers:
    u, gap = uniform(), mean - count
    fails = 6 * mean * mean * u < gap * gap * gap
    return replaced(uniform, count, fails, _past_quotient, count, u, mean)


def large_poisson(uniform: Source, mean: float) -> Numbers:
    """Ahrens and Dieter (1982), algorithm PD."""
    z = normal(uniform)
    count = maths_for(z).floor(mean + math.sqrt(mean) * z)
    is_negative, is_low = count < 0, (count >= 0) & (count < math.floor(mean - 1.1484))
    count = replaced(uniform, count, is_negative, until_accepted, _poisson_from_laplace, mean)
    return replaced(uniform, count, is_low, _past_squeeze, count, mean)


def poisson(uniform: Uniform, mean: float) -> float:
    if 0 < mean < POISSON_INVERTED_BELOW:
        return _invert(uniform(), math.exp(-mean), mean, 0.0)
    if 0 < mean < math.inf:
        return large_poisson(uniform, mean)
    return 0 if mean == 0 else math.nan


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
        count = _invert(uniform(), (1 - p) ** size, odds * (size + 1), odds)
    else:
        count = until_accepted(uniform, _binomial_hat(int(size), p).attempt)
    return count if prob <= 0.5 else size - count


def geometric(uniform: Uniform, prob: float) -> float:
    if not 0 < prob <= 1:
        return math.nan
    return poisson(uniform, exponential(uniform) * ((1 - prob) / prob))


def negative_binomial(uniform: Uniform, size: float, prob: float) -> float:
    if not (size > 0 and 0 < prob <= 1):
        return math.nan
    return poisson(uniform, gamma(uniform, size, (1 - prob) / prob))


def negative_binomial_with_mean(uniform: Uniform, size: float, mean: float) -> float:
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


def _log_hypergeometric(count: int, few: int, many: int, drawn: int) -> float:
    """Up to a constant."""
    cells = count, few - count, drawn - count, many - drawn + count
    return -sum(math.lgamma(cell + 1) for cell in cells)


def _large_hypergeometric(uniform: Uniform, few: int, many: int, drawn: int, mode: int) -> int:
    """Kachitvichyanukul and Schmeiser (1985), algorithm H2PE: a box and two exponential tails."""
    log_chance, total = partial(_log_hypergeometric, few=few, many=many, drawn=drawn), few + many
    sd = math.sqrt((total - drawn) * drawn * few * many / (total - 1) / total / total)
    radius, peak, spare = int(1.5 * sd) + 0.5, log_chance(mode), many - drawn
    left, right = mode + 0.5 - radius, mode + 0.5 + radius
    left_rate = -math.log(left * (spare + left) / (few - left + 1) / (drawn - left + 1))
    right_rate = -math.log((few - right + 1) * (drawn - right + 1) / right / (spare + right))
    box = 2 * radius
    to_right = box + math.exp(log_chance(int(left)) - peak) / left_rate
    area = to_right + math.exp(log_chance(int(right - 1)) - peak) / right_rate
    while True:
        u, v = uniform() * area, uniform()
        if u < box:
            count = int(left + u)
        elif u <= to_right:
            count, v = int(left + math.log(v) / left_rate), v * (u - box) * left_rate
        else:
            count, v = int(right - math.log(v) / right_rate), v * (u - to_right) * right_rate
        if 0 <= count <= min(few, drawn) and math.log(v) <= log_chance(count) - peak:
            return count


def _small_hypergeometric(uniform: Uniform, few: int, many: int, drawn: int) -> int:
    """By inversion."""
    log_ways = math.lgamma(many + 1) + math.lgamma(few + many - drawn + 1)
    chance = math.exp(log_ways - math.lgamma(many - drawn + 1) - math.lgamma(few + many + 1))
    u, count = uniform(), 0
    while u > chance and count < min(few, drawn):
        u -= chance
        chance *= (few - count) * (drawn - count) / ((count + 1) * (many - drawn + count + 1))
        count += 1
    return count


def hypergeometric(uniform: Uniform, white: float, black: float, size: float) -> float:
    """Counts the rarer colour in the smaller of the sample and the rest."""
    if not (min(white, black) >= 0 and 0 <= size <= white + black < math.inf):
        return math.nan
    white, black, size = round(white), round(black), round(size)
    (few, many), drawn = sorted((white, black)), min(size, white + black - size)
    mode = int((drawn + 1) * (few + 1) / (few + many + 2))
    if not min(few, drawn):
        count = 0
    elif mode < HYPERGEOMETRIC_INVERTED_BELOW:
        count = _small_hypergeometric(uniform, few, many, drawn)
    else:
        count = _large_hypergeometric(uniform, few, many, drawn, mode)
    in_sample = count if 2 * size < white + black else few - count
    return in_sample if white <= black else size - in_sample
