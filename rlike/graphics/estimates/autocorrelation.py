"""Autocorrelations, and their plots."""

import math
from typing import Literal

import numpy as np
from scipy.special import ndtri

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import (
    argument_text,
    columns,
)
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.numerics.rounding import round_decimals
from rlike.printing.numbers import format_numbers
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in, text_in
from rlike.values.make import doubles, named_list
from rlike.values.vector import Floats, Vector

_HEADINGS = {
    "correlation": ("Autocorrelations", "ACF"),
    "covariance": ("Autocovariances", "ACF (cov)"),
    "partial": ("Partial autocorrelations", "Partial ACF"),
}


def _covariances(x: Floats, y: Floats, lags: int) -> Floats:
    """Of x[t + lag] with y[t], over the pairs that have no NA."""
    (x, has_x), (y, has_y) = ((np.nan_to_num(v), 1.0 - np.isnan(v)) for v in (x, y))
    sums = [(x[k:] @ y[: len(y) - k], has_x[k:] @ has_y[: len(y) - k] + k) for k in range(lags + 1)]
    return np.divide(*np.transpose(sums))


def _partial(correlations: Floats) -> Floats:
    """By the Durbin-Levinson recursion."""
    weights, partials = np.empty(0), []
    for lag in range(1, len(correlations)):
        known = correlations[1:lag]
        last = (correlations[lag] - weights @ known[::-1]) / (1 - weights @ known)
        weights = np.append(weights - last * weights[::-1], last)
        partials.append(last)
    return np.array(partials)


def _values(x: Vector, na_action: Function | None, demean: bool = True) -> Floats:
    if len(columns(x)) != 1:
        raise UnsupportedError(
            "rlike finds the autocorrelations of one series at a time", "For two, use ccf()."
        )
    column = columns(x)[0][1]
    if not column.is_numeric:
        raise ArgumentError("'x' must be numeric")
    values = as_floats(call_r("na.fail", column) if na_action is None else na_action(column))
    return values - np.nanmean(values) * demean


def _lag_count(asked: int | None, length: int, series: int = 1) -> int:
    if asked is not None and asked < 0:
        raise ArgumentError("'lag.max' must be at least 0")
    usual = math.floor(10 * (math.log10(length) - math.log10(series)))
    return min(usual if asked is None else asked, length - 1)


def _result(values: Floats, lags: Floats, kind: str, x: Vector, size: int, name: str) -> Vector:
    frequency = x.attr("tsp").data[2] if "tsp" in x.attrs else 1
    parts = {
        "acf": values.reshape(-1, 1, 1), "type": kind, "n.used": size,
        "lag": lags.reshape(-1, 1, 1) / frequency, "series": name, "snames": None,
    }  # fmt: skip
    return named_list(parts, "acf")


@plot_function("acf", export=True, prints_if_undrawn=True)
def acf(
    x: Vector,
    lag_max: int | None = None,
    type: Literal["correlation", "covariance", "partial"] = "correlation",
    plot: bool = True,
    na_action: Function | None = None,
    demean: bool = True,
    *dots: Arg,
    context: Context,
) -> Vector:
    """Plot a series' autocorrelations, and give them.

    >>> acf([1, 2, 3, 4], plot=False).acf.ravel().tolist()
    [1.0, 0.25, -0.3, -0.45]
    """
    values = _values(x, na_action, demean)
    found = _covariances(values, values, _lag_count(lag_max, len(values)))
    lags = np.arange(float(len(found)))
    if type != "covariance":
        found = (found / found[0]).clip(-1, 1)
    if type == "partial":
        found, lags = _partial(found), lags[1:]
    result = _result(found, lags, type, x, len(values), argument_text(context, "x"))
    if plot:
        plot_acf(result, *dots)
    return result


@plot_function("pacf", export=True, prints_if_undrawn=True)
def pacf(
    x: Vector,
    lag_max: int | None = None,
    plot: bool = True,
    na_action: Function | None = None,
    *dots: Arg,
    context: Context,
) -> Vector:
    """Plot a series' partial autocorrelations, and give them.

    >>> pacf([1, 2, 3, 4], plot=False).acf.ravel()[:1].tolist()
    [0.25]
    """
    return acf(x, lag_max, "partial", plot, na_action, True, *dots, context=context)


@plot_function("ccf", prints_if_undrawn=True)
def ccf(
    x: Vector,
    y: Vector,
    lag_max: int | None = None,
    type: Literal["correlation", "covariance"] = "correlation",
    plot: bool = True,
    na_action: Function | None = None,
    *dots: Arg,
    context: Context,
) -> Vector:
    both = call_r("ts.intersect", call_r("as.ts", x), call_r("as.ts", y))
    first, second = (_values(column, na_action) for _, column in columns(both))
    count = _lag_count(lag_max, len(first), 2)
    found = np.append(_covariances(second, first, count)[:0:-1], _covariances(first, second, count))
    if type == "correlation":
        found /= np.sqrt(_covariances(first, first, 0) * _covariances(second, second, 0))
    result = _result(found, np.arange(-count, count + 1.0), type, both, len(first), "X")
    name = " & ".join(argument_text(context, side) for side in "xy")
    result = named_list(dict(result.items()) | {"snames": name}, "acf")
    if plot:
        plot_acf(result, *dots)
    return result


@builtin("[.acf")
def acf_at_lags(x: Vector, i: Floats) -> Vector:
    lags = as_floats(x.get("lag"))
    rows = np.nonzero(np.isclose(i[:, None], lags))[1]
    chosen = {part: as_floats(x.get(part))[rows].reshape(-1, 1, 1) for part in ("acf", "lag")}
    return named_list(dict(x.items()) | chosen, "acf")


@builtin("print.acf", visible=False)
def print_acf(x: Vector, digits: int = 3) -> Vector:
    kind, name = text_in(x, "type"), text_in(x, "series")
    values, lags = as_floats(x.get("acf")), format_numbers(as_floats(x.get("lag")), 3)
    write_lines(
        ["", f"{_HEADINGS[kind][0]} of series {as_strings(call_r('sQuote', name))[0]}, by lag", ""]
    )
    shown = values if kind == "covariance" else round_decimals(values, digits)
    call_r("print", doubles(shown, lags), digits=digits)
    return x


@plot_function("plot.acf")
def plot_acf(x: Vector, *dots: Arg) -> None:
    options = Options.of(dots, "ci", "ci.col")
    ci = options.number("ci", 0.95)
    kind, name = text_in(x, "type"), text_in(x, "series")
    values, size = as_floats(x.get("acf")), number_in(x, "n.used")
    has_limits = ci > 0 and kind != "covariance"
    limits = np.array([1, -1] * has_limits) * ndtri((1 + ci) / 2) / math.sqrt(size)
    options = options.defaults(
        type="h", xlab="Lag", ylab=_HEADINGS[kind][1], ylim=frame.finite_range(values, limits),
        main=x.get("snames") if len(x.get("snames")) else f"Series  {name}",
    )  # fmt: skip
    scatter(as_floats(x.get("lag")), values, options)
    draw.horizontal_lines(0)
    draw.horizontal_lines(limits, Options(col=options["ci.col"], lty=2).defaults(col="blue"))
