"""Wilcoxon's signed rank and rank sum tests."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rlike.base.vectors.sorting import ranks
from rlike.conditions import RError, warning
from rlike.numerics.brent import find_root
from rlike.numerics.distributions.continuous import Normal
from rlike.numerics.distributions.ranks import Tabulated, rank_sum, signed_rank
from rlike.numerics.quantiles import middle
from rlike.numerics.rounding import round_figures
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import (
    Alternative,
    Level,
    PassedOver,
    amended,
    data_name,
    htest,
    interval,
    margins,
    outside,
    p_value,
    sided,
)
from rlike.stats.hypotheses.means import samples_to_compare
from rlike.stats.hypotheses.samples import tie_sizes
from rlike.values.vector import Floats, Value, Vector

_EXACT_BELOW = 50
_UNREACHED_LEVEL = "requested conf.level not achievable"


class Ranked(NamedTuple):
    statistic: float
    mean: float
    variance: float
    has_ties: bool

    def z(self, alternative: Alternative, correct: bool) -> float:
        excess = self.statistic - self.mean
        side = {"two.sided": np.sign(excess), "greater": 1, "less": -1}[alternative]
        return (excess - correct * side / 2) / np.sqrt(self.variance)


@dataclass
class Comparison:
    """One sample, which is compared with a location, or two."""

    x: Floats
    y: Floats | None = None
    digits: float = math.inf

    def _ranks(self, values: Floats) -> tuple[Floats, float]:
        """The ranks, and what their ties take from the variance."""
        if self.digits < math.inf:
            values = round_figures(values, self.digits)
        ties = tie_sizes(values)
        return ranks(values), (ties**3 - ties).sum()

    def ranked(self, shift: float) -> Ranked:
        x = self.x - shift
        if self.y is None:
            x = x[x != 0]
            n, (order, tied) = len(x), self._ranks(np.abs(x))
            variance = n * (n + 1) * (2 * n + 1) / 24 - tied / 48
            return Ranked(order[x > 0].sum(), n * (n + 1) / 4, variance, tied > 0)
        m, n, (order, tied) = len(x), len(self.y), self._ranks(np.append(x, self.y))
        variance = m * n / 12 * (m + n + 1 - tied / ((m + n) * (m + n - 1)))
        return Ranked(order[:m].sum() - m * (m + 1) / 2, m * n / 2, variance, tied > 0)

    def null(self) -> Tabulated:
        return signed_rank(len(self.x)) if self.y is None else rank_sum(len(self.x), len(self.y))

    def shifts(self) -> Floats:
        """The shifts at which the statistic steps down: Walsh averages, or differences."""
        if self.y is None:
            return np.sort(np.add.outer(self.x, self.x)[np.triu_indices(len(self.x))]) / 2
        return np.sort(np.subtract.outer(self.x, self.y), axis=None)

    def shift_range(self) -> tuple[float, float]:
        y = np.zeros(1) if self.y is None else self.y
        return self.x.min() - y.max(), self.x.max() - y.min()


def _can_be_exact(has_ties: bool, has_zeroes: bool, conf_int: bool) -> bool:
    obstacles = ["ties"] * bool(has_ties) + ["zeroes"] * has_zeroes
    for obstacle in obstacles:
        for wanted in ("p-value", "confidence interval")[: 1 + conf_int]:
            warning(f"cannot compute exact {wanted} with {obstacle}")
    return not obstacles


def _exact_interval(
    data: Comparison, level: float, alternative: Alternative
) -> tuple[Vector, float]:
    below, above = outside(level, alternative)
    shifts, null = data.shifts(), data.null()
    depth = max(null.quantile(max(below, above)), 1)
    missed = null.tails(depth - 1)[0] * (1 + (alternative == "two.sided"))
    if missed > 1.5 * (1 - level):
        warning(_UNREACHED_LEVEL)
        level = 1 - (float(f"{missed:.2g}") if data.y is None else missed)
    limits = [shifts[depth - 1] if below else -np.inf, shifts[-depth] if above else np.inf]
    return interval(limits, level), middle(shifts)


def _normal_interval(
    data: Comparison, level: float, alternative: Alternative, correct: bool, tolerance: float
) -> tuple[Vector, float]:
    low, high = data.shift_range()
    if low == high:
        raise RError("cannot compute confidence interval when all observations are tied")
    most, least = (data.ranked(end).z(alternative, correct) for end in (low, high))

    def shift_at(z: float, correct: bool) -> float:
        return find_root(
            lambda shift: data.ranked(shift).z(alternative, correct) - z, low, high, tolerance
        ).x

    def limit(z: float) -> float:
        if math.isinf(z):
            return -z
        return low if z >= most else high if z <= least else shift_at(z, correct)

    alpha = 1 - level
    # One sample's interval must lie within its range, so the level is lowered until it does.
    while data.y is None and 0 < alpha < 1:
        z = Normal().quantile(alpha if alternative == "greater" else alpha / 2)
        if (alternative == "less" or most >= -z) and (alternative == "greater" or least <= z):
            break
        alpha *= 2
    if alpha > 1 - level:
        warning(_UNREACHED_LEVEL)
        level = max(1 - alpha, 0)
    limits = [limit(z) if level else middle(data.x) for z in margins(Normal(), level, alternative)]
    return interval(limits, level), shift_at(0, correct=False)


@builtin("wilcox.test", generic=True, export=True)
def wilcox_test(
    x: Value,
    y: Value | None = None,
    alternative: Alternative = "two.sided",
    mu: float = 0,
    paired: bool = False,
    exact: bool | None = None,
    correct: bool = True,
    conf_int: bool = False,
    conf_level: Level = 0.95,
    tol_root: float = 1e-4,
    digits_rank: float = math.inf,
    *dots: PassedOver,
    context: Context,
) -> Vector:
    """The signed rank test of one sample or of pairs, or the rank sum test of two samples.

    >>> round(wilcox_test([1.1, 2.2, 3.3, 4.4], [3.5, 5.1, 6.2, 7.3]).p_value, 4)
    0.0571
    """
    samples = samples_to_compare(x, y, paired)
    if not all(map(len, samples)):
        raise RError(f"not enough (non-missing) '{'y' if len(samples[0]) else 'x'}' observations")
    first, is_single = samples[0], len(samples) == 1
    x_used, y_used = ((first - mu)[first != mu] + mu, None) if is_single else samples
    data = Comparison(x_used, y_used, digits_rank)
    ranked = data.ranked(mu)
    is_exact = max(map(len, [data.x, *samples[1:]])) < _EXACT_BELOW if exact is None else exact
    is_exact = is_exact and _can_be_exact(ranked.has_ties, len(data.x) < len(first), conf_int)
    if is_exact:
        p, manner = sided(*data.null().tails(ranked.statistic), alternative), "exact test"
    else:
        p = p_value(Normal(), ranked.z(alternative, correct), alternative)
        manner = "test with continuity correction" if correct else "test"
    result = htest(
        statistic={"V" if is_single else "W": ranked.statistic},
        parameter=None,
        p_value=p,
        null_value={"location" if y is None else "location shift": float(mu)},
        alternative=alternative,
        method=f"Wilcoxon {'signed rank' if is_single else 'rank sum'} {manner}",
        data_name=data_name(context, "x", "y"),
    )
    if not conf_int:
        return result
    if is_exact:
        limits, estimate = _exact_interval(data, conf_level, alternative)
    else:
        limits, estimate = _normal_interval(data, conf_level, alternative, correct, tol_root)
    name = "(pseudo)median" if is_single else "difference in location"
    return amended(result, conf_int=limits, estimate={name: estimate})
