"""Tests of constant variance: Breusch-Pagan and Goldfeld-Quandt."""

import math
from typing import Literal

import numpy as np
from scipy import special

from rlike.conditions import RError, note
from rlike.design.formula import FormulaLike
from rlike.numerics.least_squares import DirectSolution
from rlike.numerics.row_blocks import DenseRows
from rlike.packages.lmtest.regression import Regression, least_squares
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import htest, sided
from rlike.values.vector import Value, Vector

Direction = Literal["greater", "two.sided", "less"]

_CHANGES = {"greater": "increases", "two.sided": "changes", "less": "decreases"}


@builtin("bptest", package="lmtest", export=True)
def bptest(
    formula: Quoted,
    varformula: FormulaLike | None = None,
    studentize: bool = True,
    data: Value | None = None,
    weights: Quoted | None = None,
) -> Vector:
    """The Breusch-Pagan test: does the variance depend on the predictors, or on `varformula`?

    >>> from rlike.datasets import cars
    >>> round(bptest(lm("dist ~ speed", data=cars)).p_value, 4)
    0.073
    """
    model = Regression(formula, data, weights)
    z = DenseRows(model.columns_of(varformula, "varformula")) if varformula else model.design
    if z.shape[1] < 2:
        raise RError(
            "the auxiliary variance regression requires at least an intercept and a regressor"
        )
    w = np.ones(model.count) if model.weights is None else model.weights
    count, squares = np.count_nonzero(w), model.solution.residuals**2
    variance = w @ squares / count
    excess = squares - variance
    auxiliary = DirectSolution(z, excess, model.weights)
    explained = auxiliary.effects @ auxiliary.effects
    statistic = explained / (excess @ excess / count if studentize else 2 * variance**2)
    if np.ptp(w) > 0:
        note("this is R's statistic for a weighted fit; it changes with the scale of the weights")
    df = auxiliary.rank - 1.0
    return htest(
        statistic={"BP": statistic},
        parameter={"df": df},
        method="studentized " * studentize + "Breusch-Pagan test",
        p_value={"BP": special.chdtrc(df, statistic)},
        data_name=model.name,
    )


def _segment_ends(count: int, point: float, fraction: float) -> tuple[int, int]:
    """The last row of the first segment and the first of the second, counted from 1."""
    if point > 1:
        left_out = fraction if fraction >= 1 else math.floor(fraction * count)
        return int(point - math.ceil(left_out / 2)), int(point + math.ceil(left_out / 2 + 0.01))
    half = (fraction / count if fraction >= 1 else fraction) / 2
    return math.floor((point - half) * count), math.ceil((point + half) * count + 0.01)


@builtin("gqtest", package="lmtest", export=True)
def gqtest(
    formula: Quoted,
    point: float = 0.5,
    fraction: float = 0,
    alternative: Direction = "greater",
    order_by: Promise | None = None,
    data: Value | None = None,
) -> Vector:
    """The Goldfeld-Quandt test: is the variance the same before and after a `point`?

    >>> from rlike.datasets import cars
    >>> round(gqtest(lm("dist ~ speed", data=cars)).p_value, 4)
    0.1498
    """
    model = Regression(formula, data)
    order = model.order(order_by)
    x, y, width = model.x[order], model.y[order], model.x.shape[1]
    last, first = _segment_ends(model.count, point, fraction)
    df1, df2 = float(model.count - first + 1 - width), float(last - width)
    if min(df1, df2) < 0:
        raise RError("inadmissable breakpoint/too many central observations omitted")
    early, late = (least_squares(x[rows], y[rows]) for rows in (np.s_[:last], np.s_[first - 1 :]))
    statistic = np.divide(late.rss, df1) / np.divide(early.rss, df2)
    tails = special.fdtr(df1, df2, statistic), special.fdtrc(df1, df2, statistic)
    return htest(
        statistic={"GQ": statistic},
        parameter={"df1": df1, "df2": df2},
        method="Goldfeld-Quandt test",
        alternative=f"variance {_CHANGES[alternative]} from segment 1 to 2",
        p_value=sided(*tails, alternative),
        data_name=model.name,
    )
