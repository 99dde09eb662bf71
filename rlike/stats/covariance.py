"""Variances, covariances and correlations."""

import itertools
import math
from typing import Literal

import numpy as np

from rlike.base.arrays.linear_algebra import numeric_matrix, solved
from rlike.base.arrays.matrices import Cells
from rlike.base.dates.arithmetic import TIME_CLASSES
from rlike.base.vectors.sorting import ranks
from rlike.conditions import ArgumentError, RError, warning
from rlike.numerics.sums import deviations, total
from rlike.runtime.parameters import check_same_length
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_type
from rlike.values.extract import element_attrs
from rlike.values.factor import is_factor
from rlike.values.make import doubles, matrix, named_list
from rlike.values.shape import is_matrix
from rlike.values.vector import NA, NULL, TRUE, Floats, Scalar, Value, Vector, check_length

Use = Literal["everything", "all.obs", "complete.obs", "pairwise.complete.obs", "na.or.complete"]
Method = Literal["pearson", "kendall", "spearman"]

_PAIRS_AT_ONCE = 1_000_000


def _centred_ranks(columns: Floats) -> np.ndarray:
    return deviations(np.column_stack([ranks(column) for column in columns.T]))


def _cross_products(x: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
    """The products of the columns of `x` with those of `y`, and of each column with itself."""
    return [x.T.dot(y), np.vecdot(x.T, x.T), np.vecdot(y.T, y.T)]


def _concordances(x: Floats, y: Floats) -> list[Floats]:
    """The cross products of the signs of the differences between all pairs of rows."""
    step = max(_PAIRS_AT_ONCE // max(x.size, y.size), 1)
    sums = [np.zeros(())] * 3
    for start in range(0, len(x), step):
        signs = (np.sign(v[start : start + step, None] - v).reshape(-1, v.shape[1]) for v in (x, y))
        sums = [a + b for a, b in zip(sums, _cross_products(*signs), strict=True)]
    return sums


def _association(x: Floats, y: Floats, method: Method, is_scaled: bool) -> Floats:
    if len(x) < 2:
        return np.full((x.shape[1], y.shape[1]), NA)
    if method == "kendall":
        moments = _concordances(x, y)
    else:
        prepare = deviations if method == "pearson" else _centred_ranks
        a = prepare(x)
        moments = [v / (len(x) - 1) for v in _cross_products(a, a if y is x else prepare(y))]
    result = moments[0].astype(np.float64)
    if is_scaled:
        down, across = (np.sqrt(v).astype(np.float64) for v in moments[1:])
        spreads = down[:, None] * across
        result = np.minimum(np.maximum(result / spreads, -1), 1)
        if np.count_nonzero(spreads == 0):
            warning("the standard deviation is zero")
            result[spreads == 0] = NA
    if np.count_nonzero(np.isnan(result)):
        result[np.isnan(x).any(axis=0), :] = result[:, np.isnan(y).any(axis=0)] = NA
    return result


def _pairwise(x: Floats, y: Floats, method: Method, is_scaled: bool) -> Floats:
    result = np.empty((x.shape[1], y.shape[1]))
    for i, j in itertools.product(*map(range, result.shape)):
        if y is x and j < i:
            result[i, j] = result[j, i]
        else:
            both = ~(np.isnan(x[:, i]) | np.isnan(y[:, j]))
            result[i, j] = _association(x[both, i, None], y[both, j, None], method, is_scaled)[0, 0]
    return result


def _between_columns(x: Floats, y: Floats, use: Use, method: Method, is_scaled: bool) -> Floats:
    if len(x) != len(y):
        raise ArgumentError("incompatible dimensions", f"'x' has {len(x)} rows and 'y' {len(y)}.")
    check_length(x.shape[1] * y.shape[1])
    if use != "everything" and (gaps := np.isnan(x).any(axis=1) | np.isnan(y).any(axis=1)).any():
        if use == "all.obs":
            raise RError("missing observations in cov/cor")
        if use == "pairwise.complete.obs":
            return _pairwise(x, y, method, is_scaled)
        if use == "complete.obs" and gaps.all():
            raise RError("no complete element pairs")
        x, y = (x[~gaps],) * 2 if y is x else (x[~gaps], y[~gaps])
    result = _association(x, y, method, is_scaled)
    if is_scaled and y is x and len(x) > 1:
        np.fill_diagonal(result, 1)
    return result


def _columns(x: Vector) -> Floats:
    return x.array if is_matrix(x) else x.data[:, None]


def _measured(x: Vector, y: Vector | None, use: Use, method: Method, is_scaled: bool) -> Vector:
    left, right = _columns(x), None if y is None else _columns(y)
    result = _between_columns(left, left if right is None else right, use, method, is_scaled)
    if is_matrix(x) or is_matrix(y or x):
        down, across = (v.dimnames[1] if is_matrix(v) else None for v in (x, y or x))
        return matrix(result, down, across)
    return Scalar("double", result.item())


def _check_numeric(x: Vector, y: Vector | None) -> None:
    if y is None and not is_matrix(x):
        raise ArgumentError("supply both 'x' and 'y' or a matrix-like 'x'")
    for name, value in (("x", x), ("y", y or x)):
        if not (value.is_numeric or value.type == "logical"):
            raise ArgumentError(f"'{name}' must be numeric", "Leave out text and factor columns.")


@builtin("cor", export=True)
def cor(
    x: Cells, y: Cells | None = None, use: Use = "everything", method: Method = "pearson"
) -> Vector:
    """The correlation of two variables, or of each pair of columns.

    >>> from rlike.datasets import mtcars
    >>> cor(mtcars[["mpg", "wt"]])
               mpg         wt
    mpg  1.0000000 -0.8676594
    wt  -0.8676594  1.0000000
    """
    _check_numeric(x, y)
    return _measured(x, y, use, method, is_scaled=True)


@builtin("cov", export=True)
def cov(
    x: Cells, y: Cells | None = None, use: Use = "everything", method: Method = "pearson"
) -> Vector:
    """The covariance of two variables, or of each pair of columns, with divisor n - 1.

    >>> float(cov([1, 2, 3], [2, 4, 9]))
    3.5
    """
    _check_numeric(x, y)
    return _measured(x, y, use, method, is_scaled=False)


def variance(numbers: Floats) -> float:
    if len(numbers) < 2:
        return NA
    centred = deviations(numbers)
    result = float(centred.dot(centred) / (len(numbers) - 1))
    return NA if math.isnan(result) and np.isnan(numbers).any() else result


def _as_numbers(x: Vector) -> Vector:
    if is_factor(x):
        raise RError("Calling var(x) on a factor x is defunct.")
    if x is NULL:
        raise ArgumentError("'x' is NULL")
    return as_type(x, "double")


@builtin("var", export=True)
def var(
    x: Cells, y: Cells | None = None, na_rm: bool = False, use: Use | None = None
) -> Value | float:
    """The variance with divisor n - 1; of several columns, their covariance matrix.

    >>> float(var([1, 2, 3, 6, 8]))
    8.5
    """
    if y is None and use is None and not is_matrix(x):
        numbers = _as_numbers(x).data
        return variance(numbers[~np.isnan(numbers)] if na_rm else numbers)
    use = use or ("na.or.complete" if na_rm else "everything")
    return _measured(_as_numbers(x), y and _as_numbers(y), use, "pearson", is_scaled=False)


@builtin("sd", export=True)
def sd(x: Vector, na_rm: bool = False) -> float:
    """The standard deviation, with divisor n - 1.

    >>> float(sd([1, 3, 5]))
    2.0
    """
    numbers = as_floats(x if x is NULL else _as_numbers(x))
    return np.sqrt(variance(numbers[~np.isnan(numbers)] if na_rm else numbers))


@builtin("cov2cor", export=True)
def cov2cor(V: Cells) -> Vector:
    """The correlation matrix of a covariance matrix.

    >>> from rlike.datasets import cars
    >>> cov2cor(cov(cars))
              speed      dist
    speed 1.0000000 0.8068949
    dist  0.8068949 1.0000000
    """
    if not V.is_numeric or not is_matrix(V) or len(V.array) ** 2 != len(V):
        raise ArgumentError("'V' is not a square numeric matrix")
    scales = np.sqrt(1 / V.array.diagonal())
    if not np.isfinite(scales).all():
        warning("diag(V) had non-positive or NA entries; the non-finite result may be dubious")
    cells = scales[:, None] * V.array * scales
    np.fill_diagonal(cells, 1)
    return Vector("double", cells.ravel("F"), V.attrs)


@builtin("weighted.mean", generic=True, export=True)
def weighted_mean(x: Floats, w: Floats | None = None, na_rm: bool = False) -> float:
    """The mean with weights `w`.

    >>> float(weighted_mean([1, 5], [3, 1]))
    2.0
    """
    w = np.ones(len(x)) if w is None else w
    check_same_length(x=x, w=w)
    used = (w != 0) & ~(np.isnan(x) & na_rm)
    return np.divide(total(x[used] * w[used]), total(w[used]))


@builtin(*(f"weighted.mean.{kind}" for kind in TIME_CLASSES))
def weighted_mean_of_times(x: Vector, w: Floats | None = None, na_rm: bool = False) -> Vector:
    return doubles(weighted_mean(x.data, w, na_rm)).with_attrs(element_attrs(x))


@builtin("cov.wt")
def cov_wt(
    x: Cells,
    wt: Floats | None = None,
    cor: bool = False,
    center: Vector = TRUE,
    method: Literal["unbiased", "ML"] = "unbiased",
) -> Vector:
    if not is_matrix(x) or not np.isfinite(as_floats(x)).all():
        raise ArgumentError("'x' must be a matrix or a data frame of finite values")
    cells, names = x.array, x.dimnames[1]
    weights = np.ones(len(cells)) if wt is None else wt
    if len(weights) != len(cells) or (weights < 0).any() or not weights.any():
        raise ArgumentError("'wt' must hold a non-negative weight for each row, not all zero")
    weights = weights / weights.sum()
    if center.type == "logical":
        center = doubles(weights @ cells, names) if center.data[0] else doubles(0)
    centred = np.sqrt(weights)[:, None] * (cells - center.data)
    divisor = 1 - weights @ weights if method == "unbiased" else 1
    covariance = matrix(centred.T @ centred / divisor, names, names)
    parts = {"cov": covariance, "center": center, "n.obs": len(cells)}
    parts |= {} if wt is None else {"wt": weights}
    return named_list({**parts, "cor": cov2cor(covariance)} if cor else parts)


@builtin("mahalanobis", export=True)
def mahalanobis(x: Cells, center: Cells, cov: Cells, inverted: bool = False) -> Vector:
    """The squared distance of each row from `center`, in the metric of `cov`.

    >>> import numpy as np
    >>> mahalanobis(np.array([[2, 0], [2, 3]]), [0, 0], np.diag([4, 1])).tolist()
    [1.0, 10.0]
    """
    rows = numeric_matrix(x).array if is_matrix(x) else as_floats(x)[None, :]
    spread = numeric_matrix(cov, "cov").array
    if spread.shape != (rows.shape[1],) * 2:
        raise ArgumentError(
            "non-conformable arguments", "'cov' needs a row for each column of 'x'."
        )
    centred = rows - as_floats(center)
    precision = spread if inverted else solved(spread, np.eye(len(spread)))
    distances = np.einsum("ij,ij->i", centred @ precision, centred)
    return doubles(distances, x.dimnames[0] if is_matrix(x) else None)
