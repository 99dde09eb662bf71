"""Tests of a regression's functional form: Ramsey's RESET and Utts' rainbow."""

import math
from typing import Literal

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, RError
from rlike.packages.lmtest.regression import Regression, least_squares
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import htest
from rlike.values.coerce import as_strings
from rlike.values.vector import Floats, Positions, Value, Vector


def _f_test(
    names: tuple[str, str], model: Regression, rss: tuple[float, float], df1: int, df2: int
) -> Vector:
    """`names` are the statistic's and the test's. The larger RSS is first."""
    statistic = np.divide(rss[0] - rss[1], df1) / np.divide(rss[1], df2)
    return htest(
        statistic={names[0]: statistic},
        parameter={"df1": df1, "df2": df2},
        method=names[1],
        p_value=special.fdtrc(df1, df2, statistic),
        data_name=model.name,
    )


def _numeric_predictors(model: Regression) -> Floats:
    variables = [v.array for v in model.frame.predictors.values() if v.is_numeric]
    if not variables:
        raise RError("the model has no numeric regressor", 'Use type = "fitted".')
    return np.column_stack(variables)


def _first_component(x: Floats) -> Floats:
    return x @ np.linalg.eigh(np.atleast_2d(np.cov(x.T)))[1][:, -1:]


@builtin("resettest", package="lmtest", export=True)
def resettest(
    formula: Quoted,
    power: Floats | None = None,
    type: Literal["fitted", "regressor", "princomp"] = "fitted",
    data: Value | None = None,
) -> Vector:
    """Ramsey's RESET: do powers (2 and 3 by default) of the fitted values improve the fit?

    >>> from rlike.datasets import cars
    >>> round(resettest(lm("dist ~ speed", data=cars)).p_value, 3)
    0.222
    """
    model = Regression(formula, data)
    fit = model.unweighted
    base = (model.y - fit.residuals)[:, None] if type == "fitted" else _numeric_predictors(model)
    if type == "princomp":
        base = _first_component(base)
    powers = [base**each for each in ([2, 3] if power is None else power)]
    wider = np.column_stack([model.x, *powers])
    df1, df2 = wider.shape[1] - fit.rank, model.count - wider.shape[1]
    rss = fit.rss, least_squares(wider, model.y).rss
    return _f_test(("RESET", "RESET test"), model, rss, df1, df2)


builtin("reset", package="lmtest")(resettest)


def _is_by_distance(order_by: Value) -> bool:
    return order_by.type == "character" and "mahalanobis".startswith(as_strings(order_by)[0])


def _nearest_rows(model: Regression, center: Floats | None, count: int) -> Positions:
    offsets = model.x - (model.x.mean(axis=0) if center is None else center)
    distances = ((offsets @ model.unweighted.r_inverse) ** 2).sum(axis=1)
    return distances.argsort(kind="stable")[:count]


def _middle_rows(total: int, center: Floats | None, fraction: float) -> slice:
    middle = 0.5 if center is None else center[0] / (total if center[0] > 1 else 1)
    if not fraction / 2 <= middle <= 1 - fraction / 2:
        raise ArgumentError("the central rows reach beyond the data", "Use a smaller 'fraction'.")
    start = math.ceil((total - 1) * (middle - fraction / 2))
    return slice(start, start + math.floor(fraction * total))


@builtin("raintest", package="lmtest", export=True)
def raintest(
    formula: Quoted,
    fraction: float = 0.5,
    order_by: Promise | None = None,
    center: Floats | None = None,
    data: Value | None = None,
) -> Vector:
    """The rainbow test: does the model fit a central `fraction` of the rows better than all?

    >>> from rlike.datasets import cars
    >>> round(raintest(lm("dist ~ speed", data=cars)).p_value, 3)
    0.795
    """
    model = Regression(formula, data)
    if order_by is not None and _is_by_distance(order_by.force()):
        rows = _nearest_rows(model, center, math.floor(fraction * model.count))
    else:
        rows = np.arange(model.count)[model.order(order_by)]
        rows = rows[_middle_rows(model.count, center, fraction)]
    if len(rows) < model.x.shape[1]:
        raise RError("not enough observations in subset")
    rss = model.unweighted.rss, least_squares(model.x[rows], model.y[rows]).rss
    df1, df2 = model.count - len(rows), len(rows) - model.x.shape[1]
    return _f_test(("Rain", "Rainbow test"), model, rss, df1, df2)
