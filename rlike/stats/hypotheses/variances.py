"""Tests that normal samples have one variance."""

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.numerics.distributions.continuous import FisherF, chi_squared
from rlike.runtime.builtin import Context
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
from rlike.stats.hypotheses.samples import (
    numbers,
    several_samples,
)
from rlike.values.coerce import as_floats
from rlike.values.vector import Value, Vector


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
