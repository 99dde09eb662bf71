"""Distributions of counts, with R's parameters."""

from dataclasses import dataclass

import numpy as np

from rlike.numerics.arrays import Floats
from rlike.numerics.distributions.continuous import Beta, Gamma
from rlike.numerics.distributions.family import DiscreteDistribution, Numbers, is_whole
from rlike.numerics.distributions.special import beta_ratio, log_binomial, log_far_beta, log_poisson

_AS_GOOD_AS_POISSON = 1e18  # the size of a negative binomial


@dataclass
class Binomial(DiscreteDistribution):
    size: Numbers
    prob: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return 0.0, np.where(self.prob == 0, 0, self.size)

    def is_valid(self) -> Numbers:
        return (self.size >= 0) & is_whole(self.size) & (self.prob >= 0) & (self.prob <= 1)

    def _log_density(self, x: Floats) -> Floats:
        return log_binomial(x, self.size - x, self.prob, 1 - self.prob)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return Beta(x + 1, self.size - x)._tail(self.prob, not lower)

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        return Beta(x + 1, self.size - x)._log_far_tail(self.prob, not lower)


@dataclass
class Poisson(DiscreteDistribution):
    mean: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return 0.0, np.where(self.mean == 0, 0, np.inf)

    def is_valid(self) -> Numbers:
        return self.mean >= 0

    def _log_density(self, x: Floats) -> Floats:
        return log_poisson(x, self.mean)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return Gamma(x + 1, 1.0)._tail(self.mean, not lower)

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        return Gamma(x + 1, 1.0)._log_far_tail(self.mean, not lower)


@dataclass
class NegativeBinomial(DiscreteDistribution):
    """The failures before `size` successes. `miss` is 1 - `prob`, exact even where it is tiny."""

    size: Numbers
    prob: Numbers
    miss: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return 0.0, np.where((self.miss == 0) | (self.size == 0), 0, np.inf)

    def is_valid(self) -> Numbers:
        return (self.size >= 0) & (self.prob > 0) & (self.miss >= 0)

    def _log_density(self, x: Floats) -> Floats:
        last_succeeds = np.where(x == 0, 1, self.size / (self.size + x))
        return log_binomial(self.size, x, self.prob, self.miss) + np.log(last_succeeds)

    def _as_beta(self, x: Floats, lower: bool) -> tuple[Floats, Floats, Floats, Floats]:
        if lower:
            return self.size, x + 1, self.prob, self.miss
        return x + 1, self.size, self.miss, self.prob

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return beta_ratio(*self._as_beta(x, lower))

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        return log_far_beta(*self._as_beta(x, lower))


def negative_binomial(size: Numbers, prob: Numbers) -> NegativeBinomial:
    return NegativeBinomial(size, prob, 1 - prob)


def geometric(prob: Numbers) -> NegativeBinomial:
    return negative_binomial(1.0, prob)


def negative_binomial_with_mean(size: Numbers, mean: Numbers) -> NegativeBinomial:
    size = np.minimum(size, _AS_GOOD_AS_POISSON)
    miss = np.where(size == 0, 0, mean / (size + mean))
    return NegativeBinomial(size, np.where(size == 0, 1, size / (size + mean)), miss)


@dataclass
class Hypergeometric(DiscreteDistribution):
    """The white balls among those drawn from an urn."""

    white: Numbers
    black: Numbers
    drawn: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return np.maximum(0, self.drawn - self.black), np.minimum(self.drawn, self.white)

    def is_valid(self) -> Numbers:
        is_count = [(v >= 0) & is_whole(v) for v in (self.white, self.black, self.drawn)]
        return is_count[0] & is_count[1] & is_count[2] & (self.drawn <= self.white + self.black)

    def _log_density(self, x: Floats) -> Floats:
        balls = self.white + self.black
        p = self.drawn / np.maximum(balls, 1)
        return (
            log_binomial(x, self.white - x, p, 1 - p)
            + log_binomial(self.drawn - x, self.black - self.drawn + x, p, 1 - p)
            - log_binomial(self.drawn, balls - self.drawn, p, 1 - p)
        )

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return np.exp(self._log_tail(x, lower))

    def _log_tail(self, x: Floats, lower: bool) -> Floats:
        """Sum the tail away from the mean, whose terms fall. The other is its complement."""
        is_left = x * (self.white + self.black) < self.drawn * self.white
        counted = Hypergeometric(
            np.where(is_left, self.white, self.black),
            np.where(is_left, self.black, self.white),
            self.drawn,
        )
        small = counted._log_left_tail(np.where(is_left, x, self.drawn - x - 1))
        return np.where(is_left == lower, small, np.log1p(-np.exp(small)))

    def _log_left_tail(self, x: Floats) -> Floats:
        log_last = self.density(x, log=True)
        term = total = np.isfinite(log_last).astype(float)
        while (term > 1e-17 * total).any():
            ratio = x * (self.black - self.drawn + x) / (self.drawn + 1 - x) / (self.white + 1 - x)
            term = np.where(term > 0, term * ratio, 0)
            total, x = total + term, x - 1
        return log_last + np.log(total)
