"""The nortest package's Anderson-Darling test."""

import numpy as np
from numpy.polynomial.polynomial import polyval
from scipy.special import log_ndtr

from rlike.conditions import RError
from rlike.numerics.arrays import present
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import data_name, htest
from rlike.stats.hypotheses.samples import numbers
from rlike.values.vector import Value, Vector


def _p_value(a: float) -> float:
    """Table 4.9 of D'Agostino and Stephens (1986), for the statistic adjusted for sample size."""
    if a < 0.2:
        return -np.expm1(polyval(a, (-13.436, 101.14, -223.73)))
    if a < 0.34:
        return -np.expm1(polyval(a, (-8.318, 42.796, -59.938)))
    if a < 0.6:
        return np.exp(polyval(a, (0.9177, -4.279, -1.38)))
    return np.exp(polyval(a, (1.2937, -5.709, 0.0186))) if a < 10 else 3.7e-24


@builtin("ad.test", package="nortest", export=True)
def ad_test(x: Value, *, context: Context) -> Vector:
    """Anderson and Darling's test of normality.

    >>> from rlike.datasets import mtcars
    >>> round(ad_test(mtcars.mpg).p_value, 4)
    0.1207
    """
    sample = np.sort(present(numbers(x)))
    if (n := len(sample)) < 8:
        raise RError("sample size must be greater than 7")
    z = (sample - sample.mean()) / sample.std(ddof=1)
    a = -n - np.mean(np.arange(1, 2 * n, 2) * (log_ndtr(z) + log_ndtr(-z[::-1])))
    return htest(
        statistic={"A": a},
        p_value=_p_value(a * (1 + 0.75 / n + 2.25 / n**2)),
        method="Anderson-Darling normality test",
        data_name=data_name(context, "x"),
    )
