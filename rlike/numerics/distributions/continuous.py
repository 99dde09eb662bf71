"""Continuous distributions, with R's parameters."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from rlike.numerics.arrays import Floats
from rlike.numerics.distributions.family import Distribution, Numbers
from rlike.numerics.distributions.special import (
    LOG_ROOT_TWO_PI,
    beta_ratio,
    log_binomial,
    log_far_beta,
    log_far_gamma,
    log_poisson,
    on_all_cores,
)
from rlike.numerics.normal_quantile import normal_quantile

_AS_GOOD_AS_INFINITE = 1e22  # degrees of freedom
_LONG_SERIES = 3e5  # past this shape, SciPy cuts short its series for a gamma's far lower tail


def _signed(x: Floats, lower: bool) -> Floats:
    return x if lower else -x


@dataclass
class _Symmetric(Distribution):
    location: Numbers = 0.0
    scale: Numbers = 1.0

    def support(self) -> tuple[Numbers, Numbers]:
        return -np.inf, np.inf

    def is_valid(self) -> Numbers:
        return self.scale > 0

    def _standard(self, x: Floats, lower: bool = True) -> Floats:
        return _signed(x - self.location, lower) / self.scale

    def _scaled(self, z: Floats, lower: bool) -> Floats:
        return self.location + self.scale * _signed(z, lower)


class Normal(_Symmetric):
    def is_valid(self) -> Numbers:
        return self.scale >= 0

    def point_mass(self) -> tuple[Numbers, Numbers]:
        return self.scale == 0, self.location

    def _log_density(self, x: Floats) -> Floats:
        return -0.5 * self._standard(x) ** 2 - (LOG_ROOT_TWO_PI + np.log(self.scale))

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return special.ndtr(self._standard(x, lower))

    def _log_tail(self, x: Floats, lower: bool) -> Floats:
        return special.log_ndtr(self._standard(x, lower))

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        return self._scaled(normal_quantile(p.ravel()).reshape(p.shape), lower)

    def _log_inverse(self, log_p: Floats, lower: bool) -> Floats:
        return self._scaled(special.ndtri_exp(log_p), lower)


class Logistic(_Symmetric):
    def _log_density(self, x: Floats) -> Floats:
        z = -np.abs(self._standard(x))
        return z - 2 * np.log1p(np.exp(z)) - np.log(self.scale)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return 1 / (1 + np.exp(self._standard(x, not lower)))

    def _log_tail(self, x: Floats, lower: bool) -> Floats:
        return special.log_expit(self._standard(x, lower))

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        return self._scaled(np.log(p / (1 - p)), lower)


class Cauchy(_Symmetric):
    def _log_density(self, x: Floats) -> Floats:
        return -np.log(np.pi * self.scale) - np.log1p(self._standard(x) ** 2)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return np.arctan2(1, -self._standard(x, lower)) / np.pi

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        size = np.where(p == 0.5, 0, 1 / np.tan(np.pi * np.minimum(p, 1 - p)))
        return self._scaled(np.where(p < 0.5, -size, size), lower)


@dataclass
class LogNormal(Distribution):
    meanlog: Numbers
    sdlog: Numbers

    def is_valid(self) -> Numbers:
        return self.sdlog >= 0

    def point_mass(self) -> tuple[Numbers, Numbers]:
        return self.sdlog == 0, np.exp(self.meanlog)

    def _of_logs(self) -> Normal:
        return Normal(self.meanlog, self.sdlog)

    def _log_density(self, x: Floats) -> Floats:
        return np.where(x == 0, -np.inf, self._of_logs()._log_density(np.log(x)) - np.log(x))

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return self._of_logs()._tail(np.log(x), lower)

    def _log_tail(self, x: Floats, lower: bool) -> Floats:
        return self._of_logs()._log_tail(np.log(x), lower)

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        return np.exp(self._of_logs()._inverse(p, lower))


@dataclass
class Uniform(Distribution):
    low: Numbers
    high: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return self.low, self.high

    def is_valid(self) -> Numbers:
        return self.low <= self.high

    def _log_density(self, x: Floats) -> Floats:
        return np.log(self._density(x))

    def _density(self, x: Floats) -> Floats:
        return np.ones_like(x) / np.where(self.low < self.high, self.high - self.low, np.nan)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return (x - self.low if lower else self.high - x) / (self.high - self.low)

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        return self.low + (p if lower else 1 - p) * (self.high - self.low)


@dataclass
class Weibull(Distribution):
    shape: Numbers
    scale: Numbers

    def is_valid(self) -> Numbers:
        return (self.shape > 0) & (self.scale > 0)

    def _log_density(self, x: Floats) -> Floats:
        z = x / self.scale
        return np.log(self.shape / self.scale) + special.xlogy(self.shape - 1, z) - z**self.shape

    def _tail(self, x: Floats, lower: bool) -> Floats:
        hazard = (x / self.scale) ** self.shape
        return -np.expm1(-hazard) if lower else np.exp(-hazard)

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        return self.shape * np.log(x / self.scale) if lower else -((x / self.scale) ** self.shape)

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        return self.scale * (-(np.log1p(-p) if lower else np.log(p))) ** (1 / self.shape)


def exponential(rate: Numbers) -> Weibull:
    return Weibull(1.0, np.divide(1, rate))


@dataclass
class Gamma(Distribution):
    shape: Numbers
    scale: Numbers

    def is_valid(self) -> Numbers:
        return (self.shape >= 0) & (self.scale > 0)

    def point_mass(self) -> tuple[Numbers, Numbers]:
        return self.shape == 0, 0.0

    def probability(self, q: ArrayLike, lower_tail: bool = True, log_p: bool = False) -> Floats:
        # In R nothing lies at or below 0, even with no degrees of freedom.
        return super().probability(np.where(np.equal(q, 0), -1, q), lower_tail, log_p)

    def _log_density(self, x: Floats) -> Floats:
        inside = log_poisson(self.shape, x / self.scale) + np.log(self.shape / x)
        return np.where(x == 0, special.xlogy(self.shape - 1, 0) - np.log(self.scale), inside)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        shape, z = self.shape, x / self.scale
        tail = on_all_cores(special.gammainc if lower else special.gammaincc, shape, z)
        if np.count_nonzero(shape > _LONG_SERIES):
            is_far = (shape > _LONG_SERIES) & (z < shape - 4 * np.sqrt(shape))
            below = np.exp(log_far_gamma(shape, z, lower=True))
            return np.where(is_far, below if lower else 1 - below, tail)
        return tail

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        return log_far_gamma(self.shape, x / self.scale, lower)

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        if np.count_nonzero(self.shape > _LONG_SERIES):
            return self._search(p, lower, log_p=False)
        inverse = special.gammaincinv if lower else special.gammainccinv
        return self.scale * on_all_cores(inverse, self.shape, p)


def chi_squared(df: Numbers) -> Gamma:
    return Gamma(df / 2, 2.0)


@dataclass
class Beta(Distribution):
    a: Numbers
    b: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return 0.0, 1.0

    def is_valid(self) -> Numbers:
        return (self.a >= 0) & (self.b >= 0)

    def point_mass(self) -> tuple[Numbers, Numbers]:
        mean = np.divide(1, 1 + np.divide(self.b, self.a))
        return (mean == 0) | (np.divide(self.b, self.a) == 0), mean

    def _log_density(self, x: Floats) -> Floats:
        a, b = self.a, self.b
        return special.xlogy(a - 1, x) + special.xlog1py(b - 1, -x) - special.betaln(a, b)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        if lower:
            return on_all_cores(special.betainc, self.a, self.b, x)
        return beta_ratio(self.b, self.a, 1 - x, x)

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        if lower:
            return log_far_beta(self.a, self.b, x, 1 - x)
        return log_far_beta(self.b, self.a, 1 - x, x)

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        return on_all_cores(special.betaincinv if lower else special.betainccinv, self.a, self.b, p)


@dataclass
class FisherF(Distribution):
    df1: Numbers
    df2: Numbers

    def is_valid(self) -> Numbers:
        return (self.df1 > 0) & (self.df2 > 0)

    def _shapes(self) -> tuple[Floats, Floats]:
        limit = _AS_GOOD_AS_INFINITE
        return np.minimum(self.df1, limit) / 2, np.minimum(self.df2, limit) / 2

    def _as_beta(self, x: Floats, lower: bool) -> tuple[Floats, Floats, Floats, Floats]:
        """The arguments of the incomplete beta ratio that is this tail."""
        a, b = self._shapes()
        share, rest = 1 / (1 + b / (a * x)), b / (a * x + b)
        return (a, b, share, rest) if lower else (b, a, rest, share)

    def _log_density(self, x: Floats) -> Floats:
        a, b, share, rest = self._as_beta(x, lower=True)
        inside = log_binomial(a, b, share, rest) + np.log(a * b / (a + b) / x)
        return np.where(x == 0, special.xlogy(a - 1, 0), inside)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return beta_ratio(*self._as_beta(x, lower))

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        a, b = self._shapes()
        if_df2_infinite = log_far_gamma(a, a * x, lower)
        if_df1_infinite = log_far_gamma(b, b / x, not lower)
        otherwise = log_far_beta(*self._as_beta(x, lower))
        return np.select([b > 1e12, a > 1e12], [if_df2_infinite, if_df1_infinite], otherwise)

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        a, b = self._shapes()
        share = np.asarray(Beta(a, b)._inverse(p, lower))
        rest = np.array(1 - share)
        if np.count_nonzero(near_one := share > 0.9):
            chances = np.broadcast_to(p, share.shape)[near_one]
            rest[near_one] = Beta(b, a)._part(near_one)._inverse(chances, not lower)
        exact = b / a * share / rest
        # R takes more than 400,000 degrees of freedom as infinite here.
        if np.count_nonzero(is_huge := np.maximum(a, b) > 2e5):
            other = Gamma(np.minimum(a, b), 1 / np.minimum(a, b))
            limit = np.where(a <= b, other._inverse(p, lower), 1 / other._inverse(p, not lower))
            return np.where(is_huge, limit, exact)
        return exact


@dataclass
class StudentT(Distribution):
    df: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return -np.inf, np.inf

    def is_valid(self) -> Numbers:
        return self.df > 0

    def _finite_df(self) -> Floats:
        return np.minimum(self.df, _AS_GOOD_AS_INFINITE)

    def _log_density(self, x: Floats) -> Floats:
        df = self._finite_df()
        peak = -special.betaln(df / 2, 0.5) - 0.5 * np.log(df)
        return peak - (df + 1) / 2 * np.log1p(x * x / df)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return on_all_cores(special.stdtr, self._finite_df(), _signed(x, lower))

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        return FisherF(1.0, self.df)._log_far_tail(x * x, lower=False) - np.log(2)

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        quantiles = _signed(on_all_cores(special.stdtrit, self._finite_df(), p), lower)
        return np.where(p == 0.5, 0.0, quantiles)  # SciPy 1.15's median is 7e-17
