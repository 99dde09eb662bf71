"""Linear filters, lagged copies and simulated ARIMA series."""

import math
from typing import Literal

import numpy as np
from scipy.linalg import lapack

from rlike.base.arrays.matrices import Cells, as_matrix
from rlike.conditions import ArgumentError, RError
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.stats.series.times import as_series, span_of
from rlike.values.coerce import as_floats, as_type
from rlike.values.make import doubles, matrix
from rlike.values.shape import is_matrix
from rlike.values.vector import NA, Floats, Vector, check_length


def _moving_sums(x: Floats, weights: Floats, sides: int, circular: bool) -> Floats:
    if len(weights) > len(x):
        raise ArgumentError("'filter' is longer than time series")
    ahead = len(weights) // 2 if sides == 2 else 0
    margins = (len(weights) - 1 - ahead, ahead)
    padded = np.pad(x, margins, "wrap") if circular else np.pad(x, margins, constant_values=NA)
    return np.convolve(padded, weights, "valid")


def _autoregression(x: Floats, weights: Floats, before: Floats) -> Floats:
    """Solves y[t] = x[t] + weights . y[t - 1, t - 2, ...]. `before` runs backwards in time."""
    order = len(weights)
    bands = np.tile(np.append(1, -weights), (order + len(x), 1)).T
    for lag in range(1, order):
        bands[lag, : order - lag] = 0
    return lapack.dtbtrs(bands, np.append(before[::-1], x), uplo="L")[0][order:]


@builtin("filter")
def filter_(
    x: Cells,
    filter: Floats,
    method: Literal["convolution", "recursive"] = "convolution",
    sides: int = 2,
    circular: bool = False,
    init: Floats | None = None,
) -> Vector:
    if np.isnan(filter).any():
        raise ArgumentError("missing values in 'filter'", "To pick rows, run library(dplyr) first.")
    if sides not in (1, 2):
        raise ArgumentError("argument 'sides' must be 1 or 2")
    before = np.zeros(len(filter)) if init is None else init
    if len(before) != len(filter):
        raise ArgumentError("length of 'init' must equal length of 'filter'")
    columns = [
        _autoregression(column, filter, before)
        if method == "recursive"
        else _moving_sums(column, filter, sides, circular)
        for column in as_type(as_matrix(x), "double").array.T
    ]
    start, _, frequency = span_of(x)
    filtered = matrix(np.column_stack(columns)) if is_matrix(x) else doubles(columns[0])
    return as_series(filtered, start, frequency)


@builtin("embed")
def embed(x: Vector, dimension: int = 1) -> Vector:
    rows = as_matrix(x).array
    if not 1 <= dimension <= len(rows):
        raise ArgumentError("wrong embedding dimension")
    check_length(dimension * rows.size)
    lagged = [rows[dimension - 1 - lag : len(rows) - lag] for lag in range(dimension)]
    return matrix(np.hstack(lagged), type="double" if is_matrix(x) else x.type)


def _burn_in(ar: Floats, ma: Floats) -> int:
    """Enough steps for the start to be forgotten."""
    if not len(ar):
        return len(ma)
    nearest_root = np.abs(np.roots(np.append(-ar[::-1], 1))).min(initial=np.inf)
    if nearest_root <= 1:
        raise RError("'ar' part of model is not stationary")
    return len(ar) + len(ma) + math.ceil(6 / math.log(nearest_root))


@builtin("arima.sim")
def arima_sim(
    model: Vector,
    n: int,
    rand_gen: Function | None = None,
    innov: Floats | None = None,
    n_start: int | None = None,
    start_innov: Floats | None = None,
    *dots: Arg,
    context: Context,
) -> Vector:
    if not model.is_list:
        raise ArgumentError("'model' must be list")
    ar, ma, order = (as_floats(model.get(name)) for name in ("ar", "ma", "order"))
    if len(order) and order[::2].tolist() != [len(ar), len(ma)]:
        raise ArgumentError("inconsistent specification of 'ar' or 'ma' order")
    needed = _burn_in(ar, ma)
    skipped = needed if n_start is None else n_start
    draw = rand_gen or find_function("rnorm", context.env)
    if skipped < len(ar) + len(ma):
        raise ArgumentError("burn-in 'n.start' must be as long as 'ar + ma'")
    shocks = [
        as_floats(draw(count, *dots)) if given is None else given[:count]
        for given, count in ((start_innov, skipped), (innov, n))
    ]
    series = np.concatenate(shocks)
    if len(ma):
        series = np.append(np.zeros(len(ma)), np.convolve(series, np.append(1, ma), "valid"))
    series = _autoregression(series, ar, np.zeros(len(ar)))[skipped:]
    for _ in range(int(order[1]) if len(order) else 0):
        series = np.append(0, np.cumsum(series))
    return as_series(doubles(series), 1, 1)
