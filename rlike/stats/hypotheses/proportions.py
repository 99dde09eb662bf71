"""Tests of proportions."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.numerics.distributions.continuous import Beta, Normal, chi_squared
from rlike.numerics.distributions.discrete import Binomial
from rlike.numerics.distributions.family import DiscreteDistribution
from rlike.runtime.builtin import Context
from rlike.runtime.parameters import check_same_length
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.fisher import exact_p_value
from rlike.stats.hypotheses.htest import (
    Alternative,
    Level,
    data_name,
    htest,
    interval,
    margins,
    outside,
    p_value,
)
from rlike.stats.hypotheses.samples import numbers
from rlike.stats.hypotheses.tables import warn_if_sparse
from rlike.values.coerce import as_strings
from rlike.values.make import doubles
from rlike.values.vector import Floats, Vector, check_length


def count_p_value(
    null: DiscreteDistribution, count: float, mean: float, alternative: Alternative
) -> float:
    """The exact p-value of a binomial or Poisson count."""
    # By Bernstein's inequality, the chance of a count any farther off is too small for a double.
    reach = 39 * np.sqrt(mean) + 500
    low = np.floor(max(mean - reach, 0))
    chances = null.density(low + np.arange(check_length(mean + reach - low + 1)))
    return exact_p_value(chances, int(np.clip(count - low, 0, len(chances) - 1)), alternative)


def binomial_test(
    hits: float, trials: float, p: float, alternative: Alternative, level: float
) -> tuple[float, Floats]:
    """The exact p-value and confidence limits."""
    chance = count_p_value(Binomial(trials, p), hits, trials * p, alternative)
    below, above = outside(level, alternative)
    low = Beta(hits, trials - hits + 1).quantile(below)
    high = Beta(hits + 1, trials - hits).quantile(above, lower_tail=False)
    # Rounding keeps a fair coin's chances exact: 11/32 must not print as 0.3437.
    return float(f"{chance:.13g}"), np.array([low, high])


@builtin("binom.test", export=True)
def binom_test(
    x: Floats,
    n: float | None = None,
    p: Level = 0.5,
    alternative: Alternative = "two.sided",
    conf_level: Level = 0.95,
    *,
    context: Context,
) -> Vector:
    """The exact test of x successes in n trials, with Clopper and Pearson's interval.

    >>> round(binom_test(15, 40).p_value, 4)
    0.1539
    """
    if not ((x >= 0) & (np.abs(x - np.rint(x)) <= 1e-7)).all():
        raise ArgumentError("'x' must be nonnegative and integer")
    if len(x) not in (1, 2):
        raise ArgumentError("incorrect length of 'x'")
    trials = x.sum() if len(x) == 2 else n
    if trials is None or not (max(x[0], 1) <= trials and abs(trials - np.rint(trials)) <= 1e-7):
        raise ArgumentError("'n' must be a positive integer >= 'x'")
    hits, trials = np.rint(x[0]), np.rint(trials)
    chance, limits = binomial_test(hits, trials, p, alternative, conf_level)
    return htest(
        statistic={"number of successes": hits},
        parameter={"number of trials": trials},
        p_value=chance,
        conf_int=interval(limits, conf_level),
        estimate={"probability of success": hits / trials},
        null_value={"probability of success": p},
        alternative=alternative,
        method="Exact binomial test",
        data_name=data_name(context, "x") if len(x) == 2 else data_name(context, "x", "n"),
    )


def hits_and_trials(x: Vector, n: Floats | None) -> tuple[Floats, Floats]:
    hits = numbers(x)
    if x.dim and (len(x.dim) == 2 or x.inherits("table")):
        if x.dim[-1] != 2:
            raise ArgumentError(
                "'x' must have 2 columns" if x.dim[1:] else "table 'x' should have 2 entries"
            )
        rows = x.array.reshape(-1, 2)
        hits, n = rows[:, 0], rows.sum(1)
    if n is None or len(n) != len(hits):
        raise ArgumentError("'x' and 'n' must have the same length")
    if not len(n) or not (n > 0).all():
        raise ArgumentError("elements of 'n' must be positive")
    if not (hits >= 0).all():
        raise ArgumentError("elements of 'x' must be nonnegative")
    if (hits > n).any():
        raise ArgumentError("elements of 'x' must not be greater than those of 'n'")
    return hits, n


def _wilson_limits(share: float, n: float, yates: float, z: Floats) -> Floats:
    edge = share + np.array([-yates, yates]) / n
    pull = z * z / (2 * n)
    limits = (edge + pull - z * np.sqrt(edge * (1 - edge) / n + pull / (2 * n))) / (1 + 2 * pull)
    return np.where(np.isinf(z) | [edge[0] <= 0, edge[1] >= 1], [0, 1], limits)


def _difference_limits(shares: Floats, n: Floats, yates: float, z: Floats) -> Floats:
    stderr = np.sqrt((shares * (1 - shares) / n).sum())
    limits = shares[0] - shares[1] - z * stderr + np.array([-yates, yates]) * (1 / n).sum()
    return np.where(np.isinf(z), [-1, 1], limits.clip(-1, 1))


@builtin("prop.test", export=True)
def prop_test(
    x: Vector,
    n: Floats | None = None,
    p: Floats | None = None,
    alternative: Alternative = "two.sided",
    conf_level: Level = 0.95,
    correct: bool = True,
    *,
    context: Context,
) -> Vector:
    """The chi-squared test that proportions are equal, or that they are those of `p`.

    >>> round(prop_test([15, 25], [40, 45]).p_value, 3)
    0.148
    """
    hits, trials = hits_and_trials(x, n)
    k, shares, name = len(hits), hits / trials, data_name(context, "x", "n", joint=" out of ")
    names = ["p"] if k == 1 else [f"prop {group + 1}" for group in range(k)]
    null = np.array([0.5]) if p is None and k == 1 else p
    if null is not None:
        if len(null) != k or not ((null > 0) & (null < 1)).all():
            raise ArgumentError("'p' must have an element in (0,1) for each element of 'x'")
        name += f", null probabilit{'y' if k == 1 else 'ies'} {data_name(context, 'p') or 0.5}"
    chances = hits.sum() / trials.sum() if null is None else null
    expected = trials * np.array([chances, 1 - chances]).reshape(2, -1)
    warn_if_sparse(expected)
    gaps, df = np.abs(hits - expected[0]), k - 1.0 if null is None else k
    yates = 0.0 if not correct or k > 2 else min(0.5, gaps[0]) if df == 1 else 0.5
    statistic = ((gaps - yates) ** 2 / expected).sum()
    limits, chance = None, p_value(chi_squared(df), statistic)
    if df == 1:
        z = margins(Normal(), conf_level, alternative)
        if k == 1:
            limits = interval(_wilson_limits(shares[0], trials[0], yates, z), conf_level)
        else:
            limits = interval(_difference_limits(shares, trials, yates, z), conf_level)
        signed_root = np.copysign(np.sqrt(statistic), hits[0] - expected[0, 0])
        chance = p_value(Normal(), signed_root, alternative)
    aim = "equality of" if null is None else "given"
    title = "proportions test" if k == 1 else f"test for {aim} proportions"
    return htest(
        statistic={"X-squared": statistic},
        parameter={"df": df},
        p_value=chance,
        estimate=doubles(shares, names),
        null_value=None if null is None else doubles(null, names),
        conf_int=limits,
        alternative=alternative if df == 1 else "two.sided",
        method=f"{k}-sample {title} {'with' if yates else 'without'} continuity correction",
        data_name=name,
    )


@builtin("prop.trend.test", export=True)
def prop_trend_test(
    x: Vector, n: Floats, score: Floats | None = None, *, context: Context
) -> Vector:
    """Cochran and Armitage's test that proportions have a trend along some scores.

    >>> round(prop_trend_test([15, 10, 5], [30, 30, 30]).statistic, 1)
    7.5
    """
    hits, trials = hits_and_trials(x, n)
    scores = np.arange(1.0, len(hits) + 1) if score is None else score
    check_same_length(x=hits, score=scores)
    centred, share = scores - np.average(scores, weights=trials), hits.sum() / trials.sum()
    statistic = (hits @ centred) ** 2 / (share * (1 - share) * (trials @ centred**2))
    listed = " ".join(as_strings(doubles(scores)))
    return htest(
        statistic={"X-squared": statistic},
        parameter={"df": 1.0},
        p_value=p_value(chi_squared(1), statistic),
        method="Chi-squared Test for Trend in Proportions",
        data_name=f"{data_name(context, 'x', 'n', joint=' out of ')} ,\n using scores: {listed}",
    )
