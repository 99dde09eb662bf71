"""The two tests of tseries that regression courses apply to residuals."""

import numpy as np

from rlike.conditions import RError
from rlike.numerics.distributions.continuous import Normal, chi_squared
from rlike.packages.e1071 import kurtosis, skewness
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import Alternative, data_name, htest, p_value
from rlike.values.factor import is_factor, level_counts
from rlike.values.vector import Floats, Vector


@builtin("jarque.bera.test", package="tseries")
def jarque_bera_test(x: Floats, *, context: Context) -> Vector:
    """A test of normality from the skewness and the kurtosis."""
    if np.isnan(x).any():
        raise RError("NAs in x")
    statistic = len(x) * (skewness(x, type="1") ** 2 / 6 + kurtosis(x, type="1") ** 2 / 24)
    return htest(
        statistic={"X-squared": statistic},
        parameter={"df": 2.0},
        p_value=p_value(chi_squared(2), statistic),
        method="Jarque Bera Test",
        data_name=data_name(context, "x"),
    )


@builtin("runs.test", package="tseries")
def runs_test(x: Vector, alternative: Alternative = "two.sided", *, context: Context) -> Vector:
    """Wald and Wolfowitz's test that two kinds of value come in random order."""
    if not is_factor(x):
        raise RError("x is not a factor", "For residuals, use factor(sign(x)).")
    missing, *counts = level_counts(x)
    if missing or len(counts) != 2:
        raise RError("NAs in x" if missing else "x does not contain dichotomous data")
    n, pairs = len(x), np.float64(2 * counts[0] * counts[1])
    excess = np.count_nonzero(np.diff(x.data)) - pairs / n
    z = excess / np.sqrt(pairs * (pairs - n) / (n * n * (n - 1)))
    return htest(
        statistic={"Standard Normal": z},
        alternative=alternative,
        p_value=p_value(Normal(), z, alternative),
        method="Runs Test",
        data_name=data_name(context, "x"),
    )
