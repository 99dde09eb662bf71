"""Tests of variances, and the other tests that compare several samples."""

from collections.abc import Callable

import numpy as np

from rlike.base.sorting import ranks
from rlike.conditions import ArgumentError, RError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument
from rlike.numerics.distributions.continuous import FisherF, Normal, chi_squared
from rlike.numerics.quantiles import middle
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, known
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.stats.covariance import variance
from rlike.stats.hypotheses.htest import (
    Alternative,
    Level,
    PassedOver,
    amended,
    data_name,
    htest,
    interval,
    margins,
    p_value,
)
from rlike.stats.hypotheses.means import compare_groups
from rlike.stats.hypotheses.samples import (
    formula_groups,
    numbers,
    ranks_or_numbers,
    several_samples,
)
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats
from rlike.values.make import r_list
from rlike.values.vector import Floats, Value, Vector


def _variance_and_df(x: Value, name: str, context: Context) -> tuple[float, int]:
    if x.inherits("lm"):
        sigma, df = (as_floats(context.call_function(f, x))[0] for f in ("sigma", "df.residual"))
        return sigma**2, int(df)
    sample = numbers(x, name)
    sample = sample[np.isfinite(sample)]
    if len(sample) < 2:
        raise RError(f"not enough '{name}' observations")
    return variance(sample), len(sample) - 1


@builtin("var.test", generic=True, export=True)
def var_test(
    x: Value,
    y: Value,
    ratio: float = 1,
    alternative: Alternative = "two.sided",
    conf_level: Level = 0.95,
    *dots: PassedOver,
    context: Context,
) -> Vector:
    """The F test of two variances: of samples, of fits, or by a formula `response ~ group`.

    >>> from rlike.datasets import mtcars
    >>> round(var_test("mpg ~ am", data=mtcars).p_value, 4)
    0.0669
    """
    if not 0 < ratio < np.inf:
        raise ArgumentError("'ratio' must be a single positive number")
    above, df1 = _variance_and_df(x, "x", context)
    below, df2 = _variance_and_df(y, "y", context)
    estimate, null = np.divide(above, below), FisherF(df1, df2)
    return htest(
        statistic={"F": estimate / ratio},
        parameter={"num df": df1, "denom df": df2},
        p_value=p_value(null, estimate / ratio, alternative),
        conf_int=interval(estimate / margins(null, conf_level, alternative), conf_level),
        estimate={"ratio of variances": estimate},
        null_value={"ratio of variances": float(ratio)},
        alternative=alternative,
        method="F test to compare two variances",
        data_name=data_name(context, "x", "y"),
    )


@builtin("var.test.formula")
def var_test_formula(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    *dots: Arg,
    context: Context,
) -> Vector:
    groups = formula_groups(formula, data, subset, na_action)
    return compare_groups("var.test", groups, dots, context)


@builtin("bartlett.test", generic=True, export=True)
def bartlett_test(
    x: Vector, g: Vector | None = None, *dots: PassedOver, context: Context
) -> Vector:
    """Bartlett's test that normal groups have one variance.

    >>> from rlike.datasets import mtcars
    >>> round(bartlett_test("mpg ~ cyl", data=mtcars).p_value, 4)
    0.015
    """
    if x.is_list and len(x) > 1 and all(item.inherits("lm") for item in x.data):
        spreads = [_variance_and_df(fit, "x", context) for fit in x.data]
    else:
        samples = several_samples(x, g)
        if min(map(len, samples)) < 2:
            raise RError("there must be at least 2 observations in each group")
        spreads = [(variance(sample), len(sample) - 1) for sample in samples]
    variances, dfs = np.transpose(spreads)
    k, df = len(dfs), dfs.sum()
    excess = df * np.log(dfs @ variances / df) - dfs @ np.log(variances)
    statistic = excess / (1 + ((1 / dfs).sum() - 1 / df) / (3 * (k - 1)))
    return htest(
        statistic={"Bartlett's K-squared": statistic},
        parameter={"df": k - 1.0},
        p_value=p_value(chi_squared(k - 1), statistic),
        data_name=data_name(context, "x", "g"),
        method="Bartlett test of homogeneity of variances",
    )


def _score_test(samples: list[Floats], score: Callable[[Floats], Floats]) -> tuple[float, float]:
    """How far the groups differ in a score of the pooled ranks, and the p-value."""
    scores = score(ranks(np.concatenate(samples)))
    sizes = np.array([len(sample) for sample in samples])
    sums = np.add.reduceat(scores - scores.mean(), sizes.cumsum() - sizes)
    statistic = (sums**2 / sizes).sum() / variance(scores)
    return statistic, p_value(chi_squared(len(samples) - 1), statistic)


@builtin("fligner.test", generic=True, export=True)
def fligner_test(x: Vector, g: Vector | None = None, *dots: PassedOver, context: Context) -> Vector:
    """Fligner and Killeen's rank test that groups have one variance.

    >>> from rlike.datasets import mtcars
    >>> round(fligner_test("mpg ~ cyl", data=mtcars).p_value, 4)
    0.0332
    """
    distances = [np.abs(sample - middle(sample)) for sample in several_samples(x, g)]
    statistic, p = _score_test(distances, lambda r: Normal().quantile((1 + r / (len(r) + 1)) / 2))
    return htest(
        statistic={"Fligner-Killeen:med chi-squared": statistic},
        parameter={"df": len(distances) - 1.0},
        p_value=p,
        method="Fligner-Killeen test of homogeneity of variances",
        data_name=data_name(context, "x", "g"),
    )


@builtin("kruskal.test", generic=True, export=True)
def kruskal_test(x: Vector, g: Vector | None = None, *dots: PassedOver, context: Context) -> Vector:
    """Kruskal and Wallis's rank test that groups have one location.

    >>> from rlike.datasets import mtcars
    >>> round(kruskal_test("mpg ~ cyl", data=mtcars).statistic, 3)
    25.746
    """
    samples = several_samples(x, g, ranks_or_numbers)
    statistic, p = _score_test(samples, lambda r: r)
    return htest(
        statistic={"Kruskal-Wallis chi-squared": statistic},
        parameter={"df": len(samples) - 1},
        p_value=p,
        method="Kruskal-Wallis rank sum test",
        data_name=data_name(context, "x", "g"),
    )


@builtin("bartlett.test.formula", "fligner.test.formula", "kruskal.test.formula")
def several_samples_formula(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    *,
    context: Context,
) -> Vector:
    default = context.function.name.replace("formula", "default")
    read = ranks_or_numbers if default == "kruskal.test.default" else numbers
    groups = formula_groups(formula, data, subset, na_action, read=read)
    result = context.call_function(default, known(r_list(groups.samples), expr=Symbol("x")))
    return amended(result, data_name=groups.data_name)
