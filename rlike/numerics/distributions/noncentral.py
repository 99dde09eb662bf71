"""Noncentral distributions, as used for power."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy import special

from rlike.conditions import LimitError
from rlike.limits import MAX_NONCENTRALITY
from rlike.numerics.arrays import Floats
from rlike.numerics.distributions.continuous import Beta, Normal, StudentT, chi_squared
from rlike.numerics.distributions.family import Distribution, Numbers
from rlike.numerics.distributions.special import log_poisson


def _poisson_mixture(
    ncp: Numbers, component: Callable[[Floats], Floats], tolerance: float = 0.0
) -> Floats:
    """The mean of `component(j)` for a Poisson j with mean ncp / 2.

    With a `tolerance`, the components must fall as j grows, and the sum stops when the rest is
    known to be below it (Lenth 1987, algorithm AS 226; Frick 1990).
    """
    if np.any(ncp > MAX_NONCENTRALITY):
        raise LimitError(f"'ncp' must be at most {MAX_NONCENTRALITY:g}")
    mean = np.divide(ncp, 2)
    j = np.floor(np.maximum(mean - (7 if tolerance else 38) * np.sqrt(mean), 0))
    weight = np.exp(log_poisson(j, mean))
    total, weight_left = weight * component(j), 1 - weight
    is_open = ~np.isnan(total)
    for step in count(1):
        if not is_open.any():
            break
        j = j + 1
        weight, value = weight * mean / j, component(j)
        if tolerance and step > 1:
            is_open &= value * weight_left > tolerance
        term = np.where(is_open, weight * value, 0)
        total, weight_left = total + term, weight_left - weight
        is_open &= (j < mean) | (term > 1e-17 * total)
    return total


@dataclass
class NoncentralChiSquared(Distribution):
    df: Numbers
    ncp: Numbers

    def is_valid(self) -> Numbers:
        return (self.df >= 0) & (self.ncp >= 0)

    def _log_density(self, x: Floats) -> Floats:
        return np.log(_poisson_mixture(self.ncp, lambda j: chi_squared(self.df + 2 * j).density(x)))

    def _tail(self, x: Floats, lower: bool) -> Floats:
        mixed = _poisson_mixture(
            self.ncp, lambda j: chi_squared(self.df + 2 * j).probability(x, lower)
        )
        at_zero = np.exp(-self.ncp / 2) if lower else -np.expm1(-self.ncp / 2)
        return np.where((x == 0) & (self.df == 0), at_zero, np.minimum(mixed, 1))


@dataclass
class NoncentralBeta(Distribution):
    a: Numbers
    b: Numbers
    ncp: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return 0.0, 1.0

    def is_valid(self) -> Numbers:
        return (self.a > 0) & (self.b > 0) & (self.ncp >= 0)

    def _log_density(self, x: Floats) -> Floats:
        return np.log(_poisson_mixture(self.ncp, lambda j: Beta(self.a + j, self.b).density(x)))

    def _tail(self, x: Floats, lower: bool) -> Floats:
        # R's tolerance shows in the seventh digit of a small upper tail.
        below = _poisson_mixture(self.ncp, lambda j: special.betainc(self.a + j, self.b, x), 1e-9)
        return below if lower else 1 - below


@dataclass
class NoncentralF(Distribution):
    df1: Numbers
    df2: Numbers
    ncp: Numbers

    def is_valid(self) -> Numbers:
        return self._of_share().is_valid()

    def _of_share(self) -> NoncentralBeta:
        return NoncentralBeta(self.df1 / 2, self._finite_df2() / 2, self.ncp)

    def _finite_df2(self) -> Floats:
        return np.minimum(self.df2, 1e15)

    def _log_density(self, x: Floats) -> Floats:
        ratio = self.df1 / self._finite_df2()
        slope = np.log(ratio) - 2 * np.log1p(ratio * x)
        return self._of_share()._log_density(1 / (1 + 1 / (ratio * x))) + slope

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return self._of_share()._tail(1 / (1 + self._finite_df2() / (self.df1 * x)), lower)


@dataclass
class NoncentralT(Distribution):
    df: Numbers
    ncp: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return -np.inf, np.inf

    def is_valid(self) -> Numbers:
        return self.df > 0

    def _log_density(self, x: Floats) -> Floats:
        df = np.minimum(self.df, 1e8)
        side = np.where(x < self.ncp, 1, -1)  # the smaller tail, whose difference is exact
        at, ncp = x * side, self.ncp * side
        gap = NoncentralT(df + 2, ncp)._tail(at * np.sqrt(1 + 2 / df), lower=True)
        gap -= NoncentralT(df, ncp)._tail(at, lower=True)
        at_zero = StudentT(df)._log_density(np.zeros(())) - self.ncp**2 / 2
        inside = np.where(np.abs(x) > 1e-8, np.log(np.abs(df / x * gap)), at_zero)
        return np.where(self.df > 1e8, Normal(self.ncp)._log_density(x), inside)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        x, ncp = (x, self.ncp) if lower else (-x, -self.ncp)
        # R turns to this approximation (Abramowitz and Stegun, 26.7.10) for large parameters.
        near = special.ndtr(
            (x * (1 - 0.25 / self.df) - ncp) / np.hypot(1, x / np.sqrt(2 * self.df))
        )
        is_large = (self.df > 4e5) | (np.abs(ncp) > 37.62)
        exact = special.nctdtr(np.where(is_large, np.nan, self.df), ncp, x)
        # SciPy gives NaN where the tail is lost in rounding.
        return np.where(is_large, near, np.where(np.isnan(exact), np.rint(near), exact))
