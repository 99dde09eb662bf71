"""Tests of serial correlation: Durbin-Watson and Breusch-Godfrey."""

from typing import Literal

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, LimitError, note, warning
from rlike.limits import MAX_DURBIN_WATSON_ITERATIONS, MAX_EXACT_DURBIN_WATSON_ROWS
from rlike.numerics.quadratic_forms import chance_negative, stable_chance_negative
from rlike.packages.lmtest.regression import Regression, least_squares
from rlike.packages.lmtest.variance import Direction
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import htest, sided
from rlike.values.components import part
from rlike.values.make import doubles, matrix
from rlike.values.vector import Floats, Value, Vector

_RELATIONS = {"greater": "greater than", "two.sided": "not", "less": "less than"}
_MOST_SAFE_ROOTS = 40
_NOTABLE_ERROR = 1e-3


def _exact_tails(basis: Floats, statistic: float, nodes: int, tol: float) -> tuple[float, float]:
    """The chances of a larger and of a smaller statistic. `basis` is orthonormal."""
    if len(basis) > MAX_EXACT_DURBIN_WATSON_ROWS:
        raise LimitError(
            f"an exact p-value needs {MAX_EXACT_DURBIN_WATSON_ROWS:,} rows or fewer",
            "Use exact = FALSE.",
        )
    steps = np.diff(np.eye(len(basis)) - basis @ basis.T, axis=0)
    roots = np.linalg.eigvalsh(steps @ steps.T)
    weights = roots[roots > tol] - statistic
    smaller = chance_negative(weights, nodes)
    if len(weights) > _MOST_SAFE_ROOTS and 0 <= smaller <= 1:
        stable = stable_chance_negative(weights)
        if abs(stable - smaller) > _NOTABLE_ERROR:
            note(
                f"Pan's algorithm, which R uses, is off by {abs(stable - smaller):.2g} here; "
                "this p-value is from Imhof's integral"
            )
            smaller = stable
    return 1 - smaller, smaller


def _normal_tails(basis: Floats, statistic: float) -> tuple[float, float]:
    """The same, from the statistic's exact mean and variance (Durbin and Watson 1971)."""
    count, width = basis.shape
    if count < max(5, width):
        warning("not enough observations for computing an approximate p value, set to 1")
        return 1.0, 1.0
    steps = np.diff(basis, axis=0)
    products, bends = steps.T @ steps, np.diff(steps, axis=0)
    curvature = np.einsum("ij,ij->", bends, bends) + (steps[[0, -1]] ** 2).sum()
    first = 2 * (count - 1) - products.trace()
    second = 2 * (3 * count - 4) - 2 * curvature + (products**2).sum()
    df = count - width
    z = (statistic - first / df) / np.sqrt(2 * (second - first**2 / df) / (df * (df + 2)))
    return special.ndtr(-z), special.ndtr(z)


@builtin("dwtest", package="lmtest", export=True)
def dwtest(
    formula: Quoted,
    order_by: Promise | None = None,
    alternative: Direction = "greater",
    iterations: int = 15,
    exact: bool | None = None,
    tol: float = 1e-10,
    data: Value | None = None,
) -> Vector:
    """The Durbin-Watson test of first-order autocorrelation. It is exact below 100 rows.

    >>> from rlike.datasets import cars
    >>> round(dwtest(lm("dist ~ speed", data=cars)).p_value, 5)
    0.09522
    """
    if not 1 <= iterations <= MAX_DURBIN_WATSON_ITERATIONS:
        raise ArgumentError(f"'iterations' must be between 1 and {MAX_DURBIN_WATSON_ITERATIONS}")
    model = Regression(formula, data)
    model.refuse_weights()
    order, fit = model.order(order_by), model.unweighted
    residuals, basis = fit.residuals[order], (fit.r_inverse.T @ model.x.T).T[order]
    statistic = (np.diff(residuals) ** 2).sum() / (residuals @ residuals)
    tails = None
    if model.count < 100 if exact is None else exact:
        tails = _exact_tails(basis, statistic, iterations, tol)
        if not 0 <= tails[1] <= 1:
            warning(
                "exact p value cannot be computed (not in [0,1]), approximate p value will be used"
            )
            tails = None
    return htest(
        statistic={"DW": statistic},
        method="Durbin-Watson test",
        alternative=f"true autocorrelation is {_RELATIONS[alternative]} 0",
        p_value=sided(*(tails or _normal_tails(basis, statistic)), alternative),
        data_name=model.name,
    )


@builtin("bgtest", package="lmtest", export=True)
def bgtest(
    formula: Quoted,
    order: int = 1,
    order_by: Promise | None = None,
    type: Literal["Chisq", "F"] = "Chisq",
    data: Value | None = None,
    fill: Floats | None = None,
) -> Vector:
    """The Breusch-Godfrey test of autocorrelation up to an `order`.

    Residuals from before the first row are 0, or `fill`. If that is NA, their rows are dropped.

    >>> from rlike.datasets import cars
    >>> round(bgtest(lm("dist ~ speed", data=cars), order=2).p_value, 4)
    0.2485
    """
    model = Regression(formula, data)
    rows, width = model.order(order_by), model.x.shape[1]
    if not 1 <= order < model.count - width:
        raise ArgumentError(f"'order' must be between 1 and {model.count - width - 1}")
    residuals = model.unweighted.residuals[rows]
    x = np.empty((model.count, width + order), order="F")
    x[:, :width], x[:order, width:] = model.x[rows], 0 if fill is None else fill[0]
    for lag in range(1, order + 1):
        x[lag:, width + lag - 1] = residuals[:-lag]
    if np.isnan(x[0, -1]):
        x, residuals = x[order:], residuals[order:]
    auxiliary = least_squares(x, residuals)
    explained, df = auxiliary.effects @ auxiliary.effects, len(x) - width - order
    if type == "Chisq":
        statistic = len(x) * explained / (residuals @ residuals)
        parameter, p = {"df": order}, special.chdtrc(order, statistic)
    else:
        statistic = explained / order / (auxiliary.rss / df)
        parameter, p = {"df1": order, "df2": df}, special.fdtrc(order, df, statistic)
    names = [model.design.names[column] for column in model.unweighted.kept]
    names += [f"lag(resid)_{lag + 1}" for lag in range(order)]
    names = [names[column] for column in auxiliary.kept]
    return htest(
        "bgtest",
        statistic={"LM test": statistic},
        parameter=parameter,
        method=f"Breusch-Godfrey test for serial correlation of order up to {order}",
        p_value=p,
        data_name=model.name,
        coefficients=doubles(auxiliary.estimates, names),
        vcov=matrix(auxiliary.unscaled_covariance * auxiliary.rss / df, names, names),
    )


@builtin("vcov.bgtest")
def vcov_bgtest(object: Vector) -> Value:
    return object.get("vcov")


@builtin("df.residual.bgtest")
def df_residual_bgtest(object: Vector) -> Value | None:
    parameter = part(object, "parameter")
    return parameter.element(1) if len(parameter) > 1 else None
