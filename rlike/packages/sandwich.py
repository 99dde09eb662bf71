"""sandwich: covariance matrices that hold under unequal variance, autocorrelation or clustering.

Each is bread × meat × bread / n. The bread is n (X'WX)⁻¹, and the meat is a mean of products of
the rows' scores (Zeileis 2004 and 2006, Journal of Statistical Software 11 and 16).
"""

import math
from itertools import combinations
from typing import Literal

import numpy as np
import pandas as pd

from rlike.conditions import ArgumentError, RError, UnsupportedError, warning
from rlike.design.formula import Formula
from rlike.models.fitted_rows import frame_on_fitted_rows, on_fitted_rows
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.packages.lmtest.regression import Regression
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Function, Promise, known
from rlike.runtime.lookup import package_member
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.factor import as_factor, codes_of
from rlike.values.make import matrix
from rlike.values.vector import NULL, Floats, Positions, Value, Vector

Correction = Literal["HC3", "const", "HC", "HC0", "HC1", "HC2", "HC4", "HC4m", "HC5"]


def _pulls(fit: LinearModel) -> Floats:
    """What each row of the design is multiplied by to give its score."""
    if fit.inherits("rlm"):
        raise UnsupportedError("rlike has sandwich covariances for lm and glm, but not for rlm")
    return (fit.residuals if fit.weights is None else fit.residuals * fit.weights) / _scale(fit)


def _scale(fit: LinearModel) -> float:
    """A glm's dispersion. It cancels between the bread and the meat."""
    is_scaled = isinstance(fit, GeneralizedModel) and fit.family.name not in ("binomial", "poisson")
    if not is_scaled or fit.weights is None:
        return 1.0
    return ((fit.residuals * fit.weights) ** 2).sum() / fit.weights.sum()


def _scores(fit: LinearModel) -> Floats:
    scores = np.empty((len(fit.y), fit.rank), order="F")
    fit.design.fill(scores, slice(None), fit.solution.kept.tolist())
    scores *= _pulls(fit)[:, None]
    return scores


def _by_coefficient(fit: LinearModel, square: Floats) -> Vector:
    return matrix(square, fit.kept_names, fit.kept_names)


def _finished(fit: LinearModel, products: Floats, with_bread: bool) -> Vector:
    """The covariance, or only the meat, from a sum of products of scores."""
    if not with_bread:
        return _by_coefficient(fit, products / len(fit.y))
    side = fit.solution.unscaled_covariance * _scale(fit)
    return _by_coefficient(fit, side @ products @ side)


@builtin("estfun", package="sandwich")
def estfun(x: LinearModel) -> Vector:
    return matrix(_scores(x), x.frame.labels, x.kept_names)


@builtin("bread", package="sandwich")
def bread(x: LinearModel) -> Vector:
    return _by_coefficient(x, x.solution.unscaled_covariance * _scale(x) * len(x.y))


@builtin("meat", package="sandwich")
def meat(x: LinearModel, adjust: bool = False) -> Vector:
    return vcov_hc(x, "HC1" if adjust else "HC0", sandwich=False)


@builtin("sandwich", package="sandwich", export=True)
def sandwich(
    x: LinearModel, bread_: Value | None = None, meat_: Value | None = None, *dots: Promise
) -> Vector:
    """White's covariance. The bread and the meat may be given, as matrices or functions.

    >>> from rlike.datasets import cars
    >>> sandwich(lm("dist ~ speed", data=cars)).loc["speed", "speed"].round(5)
    np.float64(0.15895)
    """
    outer = bread_(x) if isinstance(bread_, Function) else bread_ or bread(x)
    meat_ = meat_ or package_member("sandwich", "meat")
    inner = meat_(x, *dots) if isinstance(meat_, Function) else meat_
    side, middle = (as_floats(part).reshape(x.rank, x.rank, order="F") for part in (outer, inner))
    return _by_coefficient(x, side @ middle @ side / len(x.y))


def _row_variances(fit: LinearModel, type: Correction) -> Floats:
    squares, count = _pulls(fit) ** 2, fit.observation_count
    if type == "const":
        return np.full(len(squares), squares.sum() / fit.df_residual)
    if type in ("HC", "HC0", "HC1"):
        return squares * np.divide(count, fit.df_residual) if type == "HC1" else squares
    if len(exact := np.flatnonzero(fit.leverages == 1)):
        rows = ", ".join(fit.frame.labels.take(exact[:10]).data)
        warning(f"{type} covariances are numerically unstable for hat values close to 1: {rows}")
    relative = fit.leverages * count / fit.rank
    match type:
        case "HC4":
            power = np.minimum(relative, 4)
        case "HC4m":
            power = np.minimum(relative, 1) + np.minimum(relative, 1.5)
        case "HC5":
            power = np.minimum(relative, max(4, 0.7 * relative.max())) / 2
        case _:
            power = np.full(len(squares), 1 if type == "HC2" else 2)
    return np.where(fit.leverages < 1, squares / (1 - fit.leverages) ** power, np.nan)


@builtin("vcovHC", package="sandwich", export=True)
def vcov_hc(
    x: LinearModel, type: Correction = "HC3", omega: Value | None = None, sandwich: bool = True
) -> Vector:
    """The covariance of the coefficients when the errors' variances differ.

    >>> from rlike.datasets import cars
    >>> vcovHC(lm("dist ~ speed", data=cars), "HC0")
                (Intercept)      speed
    (Intercept)   30.712347 -2.0735934
    speed         -2.073593  0.1589464
    """
    if isinstance(omega, Function):
        omega = omega(_pulls(x), x.leverages, x.df_residual)
    variances = _row_variances(x, type) if omega is None else np.resize(as_floats(omega), len(x.y))
    roots, products = np.sqrt(variances), np.zeros((x.rank, x.rank))
    for rows, block in x.design.blocks(x.solution.kept.tolist()):
        block *= roots[rows, None]
        products += block.T @ block
    return _finished(x, products, sandwich)


def _whitened(scores: Floats, order: int) -> tuple[Floats, Floats]:
    """The residuals of a vector autoregression, and the matrix that undoes it in the long run."""
    count, width = scores.shape
    if not order:
        return scores, np.eye(width)
    past = np.hstack([scores[order - lag : count - lag] for lag in range(1, order + 1)])
    sizes = np.linalg.norm(past, axis=0)[:, None]
    try:
        scaled = np.linalg.solve(past.T @ past / sizes / sizes.T, past.T @ scores[order:] / sizes)
    except np.linalg.LinAlgError:
        problem = f"VAR({order}) prewhitening of estimating functions failed"
        raise RError(problem, "Use prewhite = FALSE.") from None
    slopes = scaled / sizes
    total = slopes.reshape(order, width, width).sum(axis=0)
    return scores[order:] - past @ slopes, np.linalg.inv(np.eye(width) - total.T)


def _bandwidth(fit: LinearModel, whitened: Floats) -> float:
    """Newey and West's (1994) choice for the Bartlett kernel."""
    count, skipped = len(fit.y), int(fit.structure.has_intercept and fit.rank > 1)
    series = whitened[:, skipped:].sum(axis=1)
    lags = np.arange(1 + math.floor((4 if len(series) == count else 3) * (count / 100) ** (2 / 9)))
    products = np.array([series[lag:] @ series[: len(series) - lag] for lag in lags])
    ratio = 2 * (lags @ products) / (2 * products.sum() - products[0])
    return 1.1447 * (ratio**2 * count) ** (1 / 3)


def _window_sums(values: Floats, length: int) -> Floats:
    """The sums of every run of `length` rows, with those that hang over either end."""
    totals = np.zeros((len(values) + 2 * length - 1, values.shape[1]), order="F")
    np.cumsum(values, axis=0, out=totals[length : length + len(values)])
    totals[length + len(values) :] = totals[length + len(values) - 1]
    return totals[length:] - totals[:-length]


@builtin("NeweyWest", package="sandwich", export=True)
def newey_west(
    x: LinearModel,
    lag: int | None = None,
    order_by: Promise | None = None,
    prewhite: int = 1,
    adjust: bool = False,
    *,
    sandwich: bool = True,
    data: Value | None = None,
    verbose: bool = False,
) -> Vector:
    """The covariance of the coefficients when the errors are autocorrelated, up to a `lag`.

    >>> from rlike.datasets import cars
    >>> NeweyWest(lm("dist ~ speed", data=cars), 2, prewhite=False).iloc[1, 1].round(4)
    np.float64(0.2351)
    """
    if not (0 <= prewhite < len(x.y) and 0 <= (lag or 0) <= len(x.y)):
        raise ArgumentError("'lag' and 'prewhite' must be between 0 and the number of rows")
    scores, restoring = _whitened(_scores(x)[Regression(known(x), data).order(order_by)], prewhite)
    if lag is None:
        lag = math.floor(_bandwidth(x, scores))
        write_lines([f"\nLag truncation parameter chosen: {lag} "] if verbose else [])
    # Two rows that are j apart share lag + 1 - j windows, which is Bartlett's weight.
    windows = _window_sums(scores, lag + 1)
    products = restoring @ (windows.T @ windows / (lag + 1)) @ restoring.T
    return _finished(x, products * (len(x.y) / x.df_residual if adjust else 1), sandwich)


@builtin("bwNeweyWest", package="sandwich")
def bw_newey_west(x: LinearModel, *, prewhite: int = 1) -> float:
    return _bandwidth(x, _whitened(_scores(x), prewhite)[0])


def _clusterings(fit: LinearModel, cluster: Value) -> list[Positions]:
    """For each way of grouping, the number of each row's group."""
    if cluster is NULL:
        return [np.arange(len(fit.y))]
    if isinstance(cluster, Formula):
        variables = list(frame_on_fitted_rows(fit, cluster).columns.values())
    else:
        assert isinstance(cluster, Vector)
        variables = list(cluster.data) if cluster.is_list else [cluster]
    codes = [on_fitted_rows(fit, codes_of(as_factor(v)), "cluster") for v in variables]
    if any((each < 0).any() for each in codes):
        raise ArgumentError("cannot handle NAs in 'cluster'", "Fit the model without those rows.")
    return codes


def _crossed(clusterings: tuple[Positions, ...]) -> Positions:
    """The groups that several groupings have in common, numbered without gaps."""
    groups = np.zeros_like(clusterings[0])
    for codes in clusterings:
        groups = pd.factorize(groups * (codes.max() + 1) + codes)[0]
    return groups


@builtin("vcovCL", package="sandwich", export=True)
def vcov_cl(
    x: LinearModel,
    cluster: Quoted | None = None,
    type: Literal["HC0", "HC1"] | None = None,
    sandwich: bool = True,
    *,
    cadjust: bool = True,
) -> Vector:
    """The covariance of the coefficients when errors are correlated within clusters.

    `cluster` is a formula, a vector or a data frame. Several variables cluster in several ways.

    >>> from rlike.datasets import mtcars
    >>> vcovCL(lm("mpg ~ wt", data=mtcars), "~ cyl").iloc[1, 1].round(4)
    np.float64(0.9223)
    """
    scores, products = _scores(x), np.zeros((x.rank, x.rank))
    clusterings = _clusterings(x, cluster.force() if cluster else NULL)
    # Inclusion and exclusion (Cameron, Gelbach and Miller 2011).
    for ways in range(1, len(clusterings) + 1):
        for groups in map(_crossed, combinations(clusterings, ways)):
            sums = np.array([np.bincount(groups, column) for column in scores.T])
            count = sums.shape[1]
            adjustment = np.divide(count, count - 1) if cadjust else 1
            products -= (-1) ** ways * adjustment * sums @ sums.T
    if type == "HC1" or (type is None and x.classes[0] == "lm"):
        products *= (x.observation_count - 1) / x.df_residual
    return _finished(x, products, sandwich)
