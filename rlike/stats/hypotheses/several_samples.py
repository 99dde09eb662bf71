"""Rank tests that compare several samples."""

from collections.abc import Callable

import numpy as np

from rlike.base.vectors.sorting import ranks
from rlike.numerics.distributions.continuous import Normal, chi_squared
from rlike.numerics.quantiles import middle
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.covariance import variance
from rlike.stats.hypotheses.htest import (
    PassedOver,
    data_name,
    htest,
    p_value,
)
from rlike.stats.hypotheses.samples import (
    ranks_or_numbers,
    several_samples,
)
from rlike.values.vector import Floats, Vector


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
