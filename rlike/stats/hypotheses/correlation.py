"""Tests of correlation and of autocorrelation."""

import math
from typing import Any, Literal

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.numerics.arrays import present
from rlike.numerics.distributions.continuous import Normal, StudentT, chi_squared
from rlike.numerics.distributions.ranks import concordant_pairs, spearman_tails
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, known
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.stats.covariance import Method, cor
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
    sided,
)
from rlike.stats.hypotheses.samples import complete_pairs, numbers, tie_sizes
from rlike.syntax.nodes import Symbol
from rlike.values.make import doubles
from rlike.values.vector import Floats, Value, Vector

_KENDALL_EXACT_BELOW = 50
_SPEARMAN_EXACT_UP_TO = 1290
_NAMES = {
    "pearson": ("cor", "correlation", "Pearson's product-moment correlation"),
    "kendall": ("tau", "tau", "Kendall's rank correlation tau"),
    "spearman": ("rho", "rho", "Spearman's rank correlation rho"),
}

Outcome = tuple[dict[str, Any], float]
"""A named statistic and its p-value."""


def _t_of_correlation(r: float, n: int, alternative: Alternative) -> Outcome:
    t = math.sqrt(n - 2) * r / np.sqrt(1 - r * r)
    return {"t": t}, p_value(StudentT(n - 2), t, alternative)


def _can_be_exact(ties: list[Floats]) -> bool:
    if has_ties := any(sizes.max() > 1 for sizes in ties):
        warning("Cannot compute exact p-value with ties")
    return not has_ties


def _kendall(
    tau: float, ties: list[Floats], alternative: Alternative, exact: bool | None, continuity: bool
) -> Outcome:
    n = int(ties[0].sum())
    if (n < _KENDALL_EXACT_BELOW if exact is None else exact) and _can_be_exact(ties):
        count = float(round((tau + 1) * n * (n - 1) / 4))
        return {"T": count}, sided(*concordant_pairs(n).tails(count), alternative)
    # Each of these has its value for all the data, then for the ties in x and in y.
    groups = [np.array([float(n)]), *ties]
    pairs = [(t * (t - 1)).sum() for t in groups]
    triples = [(t * (t - 1) * (t - 2)).sum() for t in groups]
    spreads = [(t * (t - 1) * (2 * t + 5)).sum() for t in groups]
    score = tau * math.sqrt((pairs[0] - pairs[1]) * (pairs[0] - pairs[2])) / 2
    variance = (spreads[0] - spreads[1] - spreads[2]) / 18
    variance += pairs[1] * pairs[2] / (2 * pairs[0]) + triples[1] * triples[2] / (9 * triples[0])
    z = (score - np.sign(score) * continuity) / np.sqrt(variance)
    return {"z": z}, p_value(Normal(), z, alternative)


def _spearman(
    rho: float, ties: list[Floats], alternative: Alternative, exact: bool | None, continuity: bool
) -> Outcome:
    n = int(ties[0].sum())
    s = (n**3 - n) * (1 - rho) / 6
    if exact is not False and _can_be_exact(ties) and n <= _SPEARMAN_EXACT_UP_TO:
        at_most, at_least = spearman_tails(s, n)
        return {"S": s}, sided(at_least, at_most, alternative)
    return {"S": s}, _t_of_correlation(1 - s / ((n**3 - n) / 6 + continuity), n, alternative)[1]


@builtin("cor.test", generic=True, export=True)
def cor_test(
    x: Value,
    y: Value,
    alternative: Alternative = "two.sided",
    method: Method = "pearson",
    exact: bool | None = None,
    conf_level: Level = 0.95,
    continuity: bool = False,
    *dots: PassedOver,
    context: Context,
) -> Vector:
    """Test Pearson's, Kendall's or Spearman's correlation, of two vectors or of `~ x + y`.

    >>> from rlike.datasets import mtcars
    >>> round(cor_test(mtcars.mpg, mtcars.qsec).p_value, 4)
    0.0171
    """
    samples = complete_pairs(numbers(x), numbers(y, "y"))
    n, is_pearson = len(samples[0]), method == "pearson"
    if n < 2 + is_pearson:
        raise RError("not enough finite observations")
    r = cor(doubles(samples[0]), doubles(samples[1]), method=method).data.item()
    if math.isnan(r):
        statistic, p = {{"pearson": "t", "kendall": "T", "spearman": "S"}[method]: r}, r
    elif is_pearson:
        statistic, p = _t_of_correlation(r, n, alternative)
    else:
        test = _kendall if method == "kendall" else _spearman
        statistic, p = test(r, list(map(tie_sizes, samples)), alternative, exact, continuity)
    symbol, target, title = _NAMES[method]
    result = htest(
        statistic=statistic,
        parameter={"df": n - 2} if is_pearson else None,
        p_value=p,
        estimate={symbol: r},
        null_value={target: 0.0},
        alternative=alternative,
        method=title,
        data_name=data_name(context, "x", "y"),
    )
    if not is_pearson or n < 4:
        return result
    limits = np.arctanh(r) - margins(Normal(), conf_level, alternative) / math.sqrt(n - 3)
    return amended(
        result, conf_int=interval([r, r] if np.isnan(r) else np.tanh(limits), conf_level)
    )


@builtin("cor.test.formula")
def cor_test_formula(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    *dots: Arg,
    context: Context,
) -> Value:
    columns = model_frame(formula, data, subset=subset, na_action=na_action).columns
    if formula.left is not None or len(columns) != 2:
        raise ArgumentError("'formula' missing or invalid", "Write it as ~ x + y.")
    samples = [known(column, expr=Symbol(name)) for name, column in columns.items()]
    return context.call_function("cor.test.default", *samples, *dots)


@builtin("Box.test", export=True)
def box_test(
    x: Value,
    lag: int = 1,
    type: Literal["Box-Pierce", "Ljung-Box"] = "Box-Pierce",
    fitdf: float = 0,
    *,
    context: Context,
) -> Vector:
    """Test that a series has no autocorrelation up to some lag.

    >>> from rlike.datasets import mtcars
    >>> round(Box_test(mtcars.mpg, lag=2, type="Ljung").p_value, 3)
    0.011
    """
    series = numbers(x)
    n = len(present(series))
    if not 1 <= lag < len(series):
        raise ArgumentError("'lag' must be at least 1, and less than the length of the series")
    centred = series - present(series).mean()
    lags = np.arange(lag + 1)
    products = (present(centred[k:] * centred[: len(series) - k]) for k in lags)
    covariances = np.array([p.sum() / (len(p) + k) for k, p in enumerate(products)])
    weights = n if type == "Box-Pierce" else n * (n + 2) / (n - lags[1:])
    statistic = (weights * (covariances[1:] / covariances[0]) ** 2).sum()
    return htest(
        statistic={"X-squared": statistic},
        parameter={"df": float(lag - fitdf)},
        p_value=1 - chi_squared(lag - fitdf).probability(statistic).item(),
        method="Box-Pierce test" if type == "Box-Pierce" else "Box-Ljung test",
        data_name=data_name(context, "x"),
    )
