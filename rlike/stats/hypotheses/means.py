"""Tests of means."""

import math
from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument
from rlike.numerics.arrays import EPSILON, present
from rlike.numerics.distributions.continuous import FisherF, StudentT
from rlike.numerics.sums import average
from rlike.runtime.builtin import Context
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.stats.covariance import variance
from rlike.stats.hypotheses.htest import (
    Alternative,
    Level,
    PassedOver,
    data_name,
    htest,
    interval,
    margins,
    p_value,
)
from rlike.stats.hypotheses.samples import complete_pairs, formula_groups, numbers
from rlike.syntax.deparser import deparse
from rlike.values.vector import Floats, Value, Vector


class Estimate(NamedTuple):
    """A mean, or a difference of means."""

    value: float
    stderr: float
    df: float


def _check_count(sample: Floats, name: str, least: int) -> None:
    if len(sample) < least:
        raise RError(f"not enough '{name}' observations")


def one_mean(x: Floats) -> Estimate:
    _check_count(x, "x", 2)
    return Estimate(average(x), math.sqrt(variance(x) / len(x)), len(x) - 1.0)


def pooled_variance(samples: list[Floats]) -> tuple[float, float]:
    """The variance within groups, and its degrees of freedom."""
    df = float(sum(len(sample) - 1 for sample in samples))
    if df < 1:
        raise RError("not enough observations")
    return sum((len(s) - 1) * variance(s) for s in samples if len(s) > 1) / df, df


def mean_difference(x: Floats, y: Floats, var_equal: bool) -> Estimate:
    _check_count(x, "x", 2 - var_equal)
    _check_count(y, "y", 2 - var_equal)
    sizes = np.array([len(x), len(y)])
    if var_equal:
        pooled, df = pooled_variance([x, y])
        parts = pooled / sizes
    else:
        parts = np.array([variance(x), variance(y)]) / sizes
        df = parts.sum() ** 2 / (parts**2 / (sizes - 1)).sum()
    return Estimate(average(x) - average(y), math.sqrt(parts.sum()), df)


def samples_to_compare(x: Value, y: Value | None, paired: bool) -> list[Floats]:
    """One sample, two, or the differences within pairs; without NA."""
    if y is None:
        if paired:
            raise ArgumentError("'y' is missing for paired test")
        return [present(numbers(x))]
    if paired:
        return [np.subtract(*complete_pairs(numbers(x), numbers(y, "y")))]
    return [present(numbers(x)), present(numbers(y, "y"))]


@builtin("t.test", generic=True, export=True)
def t_test(
    x: Value,
    y: Value | None = None,
    alternative: Alternative = "two.sided",
    mu: float = 0,
    paired: bool = False,
    var_equal: bool = False,
    conf_level: Level = 0.95,
    *dots: PassedOver,
    context: Context,
) -> Vector:
    """Student's or Welch's t test, of one sample, two, or a formula `response ~ group`.

    >>> from rlike.datasets import mtcars
    >>> round(t_test("mpg ~ am", data=mtcars).p_value, 5)
    0.00137
    """
    samples = samples_to_compare(x, y, paired)
    if len(samples) == 1:
        found = one_mean(samples[0])
        target, method = ("mean difference", "Paired") if paired else ("mean", "One Sample")
        estimates = {target if paired else "mean of x": found.value}
    else:
        found = mean_difference(samples[0], samples[1], var_equal)
        target, method = "difference in means", f"{'' if var_equal else 'Welch'} Two Sample"
        estimates = {"mean of x": average(samples[0]), "mean of y": average(samples[1])}
    if found.stderr < 10 * EPSILON * max(map(abs, estimates.values())):
        raise RError("data are essentially constant")
    t, null = np.divide(found.value - mu, found.stderr), StudentT(found.df)
    limits = found.value - margins(null, conf_level, alternative) * found.stderr
    return htest(
        statistic={"t": t},
        parameter={"df": found.df},
        p_value=p_value(null, t, alternative),
        conf_int=interval(limits, conf_level),
        estimate=estimates,
        null_value={target: float(mu)},
        stderr=found.stderr,
        alternative=alternative,
        method=f"{method} t-test",
        data_name=data_name(context, "x", "y"),
    )


@builtin("oneway.test", export=True)
def oneway_test(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    var_equal: bool = False,
) -> Vector:
    """Welch's test that several groups have one mean; with `var_equal`, the usual F test.

    >>> from rlike.datasets import mtcars
    >>> round(oneway_test("mpg ~ cyl", data=mtcars).statistic, 2)
    31.62
    """
    groups = formula_groups(formula, data, subset, na_action, may_be_crossed=True)
    k, sizes = len(groups.samples), np.array([len(sample) for sample in groups.samples])
    if k < 2:
        raise RError("not enough groups")
    if sizes.min() < 2:
        raise RError("not enough observations")
    if var_equal:
        pooled, df = pooled_variance(groups.samples)
        weights, inflation = sizes / pooled, 1.0
    else:
        weights = sizes / [variance(sample) for sample in groups.samples]
        unevenness = ((1 - weights / weights.sum()) ** 2 / (sizes - 1)).sum() / (k * k - 1)
        df, inflation = 1 / (3 * unevenness), 1 + 2 * (k - 2) * unevenness
    means = np.array([average(sample) for sample in groups.samples])
    f = weights @ (means - weights @ means / weights.sum()) ** 2 / (k - 1) / inflation
    return htest(
        statistic={"F": f},
        parameter={"num df": k - 1.0, "denom df": df},
        p_value=p_value(FisherF(k - 1, df), f),
        method="One-way analysis of means"
        + ("" if var_equal else " (not assuming equal variances)"),
        data_name=f"{groups.variables[0]} and {deparse(formula.right)}",
    )
