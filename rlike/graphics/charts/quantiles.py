"""Quantile-quantile plots, and distribution functions."""

import numpy as np
from scipy.special import ndtri

from rlike.conditions import ArgumentError
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import argument_text
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.numerics.quantiles import quantiles
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import call_r
from rlike.values.coerce import as_floats
from rlike.values.make import named_list
from rlike.values.vector import NA, Floats, Vector


def plotting_positions(values: Floats) -> Floats:
    """The probability, as R's `ppoints` gives it, that goes with each value's rank."""
    count = int((~np.isnan(values)).sum())
    positions = np.full(len(values), NA)
    positions[np.argsort(values, kind="stable")[:count]] = as_floats(call_r("ppoints", count))
    return positions


def quartile_line(
    sample: Floats, theory: Floats, options: Options, is_flipped: bool = False
) -> None:
    """The line through two pairs of quantiles."""
    x, y = (sample, theory) if is_flipped else (theory, sample)
    slope = (y[1] - y[0]) / (x[1] - x[0])
    draw.straight_line(y[0] - slope * x[0], slope, options)


@plot_function("qqnorm", generic=True, export=True)
def qqnorm(y: Vector, *dots: Arg, plot_it: bool = True, datax: bool = False) -> Vector:
    """Plot a sample against the quantiles of the normal distribution.

    >>> qqnorm([2.1, 0.4, 1.2]).x.round(2).tolist()
    [0.87, -0.87, 0.0]
    """
    if not y.is_number or y.is_na().all():
        raise ArgumentError("y is empty or has only NAs" if y.is_number else "'y' must be numeric")
    theory = np.where(y.is_na(), NA, ndtri(plotting_positions(y.data)))
    if plot_it:
        options = Options.of(dots, unnamed=("ylim", "main", "xlab", "ylab")).defaults(
            main="Normal Q-Q Plot", xlab="Theoretical Quantiles", ylab="Sample Quantiles"
        )
        if datax:
            swapped = {"xlab": options["ylab"], "ylab": options["xlab"], "xlim": options["ylim"]}
            scatter(y.data, theory, options.without("ylim").replace(**swapped))
        else:
            scatter(theory, y.data, options)
    return named_list({"x": y, "y": theory} if datax else {"x": theory, "y": y})


@plot_function("qqline", export=True)
def qqline(
    y: Floats,
    datax: bool = False,
    distribution: Function | None = None,
    probs: Floats | None = None,
    qtype: int = 7,
    *dots: Arg,
) -> None:
    """Add the line through the quartiles to a Q-Q plot.

    >>> qqnorm([2.1, 0.4, 1.2, 0.9])
    >>> qqline([2.1, 0.4, 1.2, 0.9], col="red")
    """
    probs = np.array([0.25, 0.75]) if probs is None else probs
    if len(probs) != 2:
        raise ArgumentError("'probs' must be two probabilities")
    sample = quantiles(y[~np.isnan(y)], probs, qtype)
    theory = ndtri(probs) if distribution is None else as_floats(distribution(probs))
    quartile_line(sample, theory, Options.of(dots), datax)


@plot_function("qqplot", export=True)
def qqplot(x: Floats, y: Floats, plot_it: bool = True, *dots: Arg, context: Context) -> Vector:
    """Plot the quantiles of two samples against each other.

    >>> qqplot([1, 2, 3, 4, 5], [10, 30, 20]).x.tolist()
    [1.0, 3.0, 5.0]
    """
    samples = [np.sort(sample[~np.isnan(sample)]) for sample in (x, y)]
    count = min(map(len, samples))
    x, y = (np.interp(np.linspace(0, len(s) - 1, count), range(len(s)), s) for s in samples)
    if plot_it:
        labels = {f"{name}lab": argument_text(context, name) for name in "xy"}
        scatter(x, y, Options.of(dots).defaults(**labels))
    return named_list({"x": x, "y": y})


@plot_function("plot.ecdf", "lines.ecdf", "plot.stepfun", "lines.stepfun")
def plot_ecdf(
    x: Function,
    *dots: Arg,
    verticals: bool | None = None,
    do_points: bool | None = None,
    add: bool = False,
    context: Context,
) -> None:
    knots = as_floats(call_r("knots", x))
    is_ecdf = x.inherits("ecdf")
    heights = as_floats(x(np.r_[-np.inf, (knots[:-1] + knots[1:]) / 2, np.inf]))
    options = Options.of(dots, "col.01line").defaults(
        pch=19 if is_ecdf else 1,
        xlab="x",
        ylab="Fn(x)" if is_ecdf else "f(x)",
        col_01line="gray70",
        main=call_r("deparse1", x.attrs["call"]),
    )
    if not add and context.function.name.startswith("plot"):
        room = (
            max(0.08 * np.ptp(knots), np.median(np.diff(knots)))
            if len(knots) > 1
            else abs(knots[0]) / 16
        )
        frame.new_plot([knots[0] - room, knots[-1] + room], [heights.min(), heights.max()], options)
    ends = draw.current_panel().x.limits
    if is_ecdf:
        draw.horizontal_lines([0, 1], Options(col=options["col.01line"], lty=2))
    draw.segments(np.append(ends[0], knots), heights, np.append(knots, ends[1]), heights, options)
    if not is_ecdf if verticals is None else verticals:
        draw.segments(knots, heights[:-1], knots, heights[1:], options)
    if len(knots) < 1000 if do_points is None else do_points:
        draw.points(knots, as_floats(x(knots)), options)
