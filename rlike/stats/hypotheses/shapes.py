"""Tests of the shape of a distribution."""

import math
from typing import Any

import numpy as np
from numpy.polynomial.polynomial import polyval

from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument
from rlike.numerics.arrays import present
from rlike.numerics.distributions import kolmogorov
from rlike.numerics.distributions.continuous import Normal
from rlike.numerics.sums import running_total
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import find_function
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import Alternative, amended, data_name, htest, p_value
from rlike.stats.hypotheses.samples import formula_groups, numbers
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import doubles
from rlike.values.vector import Floats, Value, Vector

# Royston's (1992) polynomials in 1 / sqrt(n), which correct the two outermost weights.
_END_CORRECTIONS = (
    (0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056),
    (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
)
_KS_SYMBOLS = {"two.sided": "D", "greater": "D^+", "less": "D^-"}


def _shapiro_weights(n: int) -> Floats:
    """The weights of the differences between the largest and smallest values, going inward."""
    scores = -Normal().quantile((np.arange(n // 2) + 0.625) / (n + 0.25))
    weights = scores / math.sqrt(2 * scores @ scores)
    if n > 3:
        ends = 1 + (n > 5)
        weights[:ends] += [polyval(n**-0.5, terms) for terms in _END_CORRECTIONS[:ends]]
        left = 0.5 - weights[:ends] @ weights[:ends]
        weights[ends:] *= math.sqrt(left / (weights[ends:] @ weights[ends:]))
    return weights


def _shapiro_p_value(w: float, n: int) -> float:
    """Royston (1995), algorithm AS R94."""
    if n == 3:
        return max(6 / math.pi * math.asin(math.sqrt(w)) - 2, 0.0)
    y = np.log1p(-w)
    if n <= 11:
        y = -np.log(0.459 * n - 2.273 - y)
        mean = polyval(n, (0.544, -0.39978, 0.025054, -6.714e-4))
        log_sd = polyval(n, (1.3822, -0.77857, 0.062767, -0.0020322))
    else:
        mean = polyval(math.log(n), (-1.5861, -0.31082, -0.083751, 0.0038915))
        log_sd = polyval(math.log(n), (-0.4803, -0.082676, 0.0030302))
    return p_value(Normal(mean, np.exp(log_sd)), y)


@builtin("shapiro.test", export=True)
def shapiro_test(x: Value, *, context: Context) -> Vector:
    """Shapiro and Wilk's test of normality.

    >>> from rlike.datasets import mtcars
    >>> round(shapiro_test(mtcars.mpg).p_value, 4)
    0.1229
    """
    sample = np.sort(present(numbers(x)))
    if not 3 <= (n := len(sample)) <= 5000:
        raise RError("sample size must be between 3 and 5000")
    if sample[0] == sample[-1]:
        raise RError("all 'x' values are identical")
    centred = (sample - sample.mean()) / np.ptp(sample)
    spans = (centred[::-1] - centred)[: n // 2]
    w = min((_shapiro_weights(n) @ spans) ** 2 / (centred @ centred), 1.0)
    return htest(
        statistic={"W": w},
        p_value=_shapiro_p_value(w, n),
        method="Shapiro-Wilk normality test",
        data_name=data_name(context, "x"),
    )


def _farthest(above: Floats, below: Floats, alternative: Alternative) -> float:
    gaps = {"greater": above.max(), "less": below.max()}
    return gaps.get(alternative, max(gaps.values()))


def _against_distribution(
    chances: Floats, has_ties: bool, alternative: Alternative, exact: bool | None
) -> tuple[float, float, bool]:
    """The distance, its p-value, and whether that is exact."""
    if has_ties:
        warning("ties should not be present for the one-sample Kolmogorov-Smirnov test")
    n = len(chances)
    gaps = chances - np.arange(n) / n
    distance = _farthest(1 / n - gaps, gaps, alternative)
    is_exact = (n < 100 and not has_ties) if exact is None else exact
    tail: Any = kolmogorov.one_sample_tail if is_exact else kolmogorov.limiting_tail
    return distance, tail(distance, n, alternative == "two.sided"), is_exact


def _against_sample(
    x: Floats, y: Floats, alternative: Alternative, exact: bool | None
) -> tuple[float, float, bool]:
    if not len(y):
        raise RError("not enough 'y' data")
    m, n, pooled = len(x), len(y), np.concatenate([x, y])
    order = np.argsort(pooled, kind="stable")
    ends_tie = np.append(np.diff(pooled[order]) != 0, True)
    leads = running_total(np.where(order < m, 1 / m, -1 / n))[ends_tie]
    distance, is_two_sided = _farthest(leads, -leads, alternative), alternative == "two.sided"
    if m * n < 10_000 if exact is None else exact:
        leader = n if alternative == "less" else m
        return distance, kolmogorov.two_sample_tail(distance, leader, ends_tie, is_two_sided), True
    if not ends_tie.all():
        warning("p-value will be approximate in the presence of ties")
    return distance, kolmogorov.limiting_tail(distance, m * n / (m + n), is_two_sided), False


def _ks_alternative(alternative: Alternative, first: str, second: str | None) -> str:
    if alternative == "two.sided":
        return "two-sided"
    side = "above" if alternative == "greater" else "below"
    other = "the null hypothesis" if second is None else f"that of {second}"
    return f"the CDF of {first} lies {side} {other}"


@builtin("ks.test", generic=True, export=True)
def ks_test(
    x: Value,
    y: Value,
    *dots: Arg,
    alternative: Alternative = "two.sided",
    exact: bool | None = None,
    context: Context,
) -> Vector:
    """The Kolmogorov-Smirnov test, against a second sample or a distribution such as "pnorm".

    >>> round(ks_test([0.3, 1.1, 1.7, 2.4], "pnorm", mean=1).statistic, 4)
    0.2898
    """
    sample = np.sort(present(numbers(x)))
    if not len(sample):
        raise RError("not enough 'x' data")
    if y.type == "character" and len(y) == 1:
        y = find_function(as_strings(y)[0], context.env)
    if is_single := isinstance(y, Function):
        chances = as_floats(y(doubles(sample), *dots))
        has_ties = not np.diff(sample).all()
        distance, p, is_exact = _against_distribution(chances, has_ties, alternative, exact)
    elif dots:
        raise ArgumentError(f"unused argument {dots[0].name or 'after y'} in a two-sample test")
    else:
        other = present(numbers(y, "y"))
        distance, p, is_exact = _against_sample(sample, other, alternative, exact)
    kind = f"{'Exact' if is_exact else 'Asymptotic'} {'one' if is_single else 'two'}-sample"
    return htest(
        "ks.test",
        statistic={_KS_SYMBOLS[alternative]: distance},
        p_value=np.clip(p, 0.0, 1.0),
        alternative=_ks_alternative(alternative, "x", None if is_single else "y"),
        method=f"{kind} Kolmogorov-Smirnov test",
        data_name=data_name(context, "x") if is_single else data_name(context, "x", "y"),
        exact=is_exact,
    )


@builtin("ks.test.formula")
def ks_test_formula(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    *dots: Arg,
    alternative: Alternative = "two.sided",
    context: Context,
) -> Vector:
    groups = formula_groups(formula, data, subset, na_action, may_be_single=True)
    result = context.call_function(
        "ks.test.default", *groups.as_arguments(), *dots, alternative=alternative
    )
    if len(groups.samples) == 1:
        return amended(result, data_name=groups.data_name)
    return amended(
        result,
        alternative=_ks_alternative(alternative, *groups.labels),
        data_name=groups.data_name,
        response=groups.variables[0],
        groups=groups.labels,
    )
