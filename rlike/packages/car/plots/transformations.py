"""Plots that suggest a power: `boxCox`, `inverseResponsePlot` and `spreadLevelPlot`."""

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import as_formula
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.legend import draw_legend, emptiest_corner
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.graphics.models.outliers import label_points
from rlike.models.influence import Influence
from rlike.models.linear_model import LinearModel
from rlike.numerics.brent import ROOT_EPSILON, brent_minimum
from rlike.numerics.quantiles import five_numbers
from rlike.numerics.rounding import round_figures
from rlike.packages.car.fits import LeastSquares
from rlike.packages.car.plots import curves
from rlike.packages.car.plots.distributions import Grouped, rows_by_group
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import (
    PALETTE,
    car_options,
    line_style,
    point_plot,
    reporting_plot,
)
from rlike.packages.car.powers import FamilyName, Powers
from rlike.packages.mass.transformations import Profile, log_likelihoods, profile_result
from rlike.printing.numbers import format_number
from rlike.runtime.console import show, write
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.values.components import number_in
from rlike.values.frame import make_frame
from rlike.values.make import matrix, named_list
from rlike.values.vector import NULL, Floats, Value, Vector

_SMOOTH_POINTS = 100


@plot_function("boxCox", package="car", export=True, prints_if_undrawn=True)
def box_cox(
    object: Promise,
    lambda_: Floats | None = None,
    plotit: bool = True,
    *dots: Arg,
    data: Value | None = None,
    interp: bool | None = None,
    family: FamilyName = "bcPower",
) -> Vector:
    """The profile log-likelihood `y` of each power `x` of a fit's or a formula's response.

    >>> from rlike.datasets import cars
    >>> boxCox(lm("dist ~ speed", data=cars), [0, 0.5, 1], plotit=False).y.round(2).tolist()
    [-233.24, -224.71, -233.43]
    """
    if not isinstance(fit := object.force(), LinearModel):
        fit = call_r("lm", as_formula(fit, object.env), data=data)
    if not isinstance(fit, LinearModel) or fit.inherits("glm"):
        raise RError("requires lm object", "It must have one response.")
    grid = np.linspace(-2, 2, 41) if lambda_ is None else lambda_
    profile = Profile(grid, log_likelihoods(fit, Powers(fit.y, family).adjusted, grid))
    options = car_options(dots).defaults(
        xlab="λ", ylab="log-likelihood", main="Profile Log-likelihood"
    )
    interp = plotit if interp is None else interp
    return profile_result(profile, interp, options if plotit else None, marks_peak=True)


@reporting_plot("inverseResponsePlot", "invResPlot")
def inverse_response_plot(
    model: LeastSquares,
    lambda_: Floats | None = None,
    *dots: Arg,
    family: FamilyName = "bcPower",
    optimal: bool = True,
    robust: bool = False,
    id: Value | None = None,
) -> Vector:
    """Plot the fit against the response, with the curve of the best power and of each `lambda_`.

    >>> from rlike.datasets import trees
    >>> inverseResponsePlot(lm("Volume ~ Girth + Height", data=trees))["lambda"].round(2).tolist()
    [0.37, -1.0, 0.0, 1.0]
    """
    if robust:
        raise ArgumentError("rlike's inverseResponsePlot does not take 'robust'")
    x, y, powers = model.y, model.fitted, Powers(model.y, family)

    def rss(power: float) -> float:
        intercept, slope = curves.fitted_line(z := powers.plain(power), y)
        return float(((y - intercept - slope * z) ** 2).sum())

    best = [brent_minimum(rss, (-10, 10), ROOT_EPSILON**0.5)] if optimal else []
    tried = np.append(best, [-1, 0, 1] if lambda_ is None else lambda_)
    options = car_options(dots).defaults(xlab=model.structure.variable_labels[0], ylab="yhat")
    point_plot(x, y, options)
    grid, styles = (
        np.linspace(x.min(), x.max(), _SMOOTH_POINTS),
        Options(lwd=2, lty=[1, 2, 4, 5, 6]),
    )
    styles = styles.replace(col=options.defaults(col_lines=PALETTE[1:])["col.lines"])
    for position, power in enumerate(tried):
        intercept, slope = curves.fitted_line(powers.plain(power), y)
        heights = intercept + slope * Powers(grid, family).plain(power)
        draw.lines(grid, heights, styles.pick(position, "col", "lty"))
    key = styles.pick(np.arange(len(tried)), "col", "lty").replace(title="λ", cex=0.85)
    draw_legend(emptiest_corner(x, y), [format_number(round(p, 2)) for p in tried], key)
    Flags(id, model.frame.labels, "x", is_default=False).mark(x, y)
    return make_frame({"lambda": tried, "RSS": np.array([rss(power) for power in tried])})


def _spread_power(level: Floats, spread: Floats, is_robust: bool, options: Options) -> float:
    point_plot(level, spread, options.replace(log="xy"))
    fit = curves.robust_line if is_robust else curves.fitted_line
    intercept, slope = fit(np.log(level), np.log(spread))
    draw.straight_line(intercept / np.log(10), slope, line_style(options, lty=2))
    return 1 - slope


def _spread_of_fit(fit: LinearModel, is_robust: bool, options: Options) -> Vector:
    rows = Influence(fit)
    level, spread = fit.fitted[rows.rows], abs(rows.studentized)
    if count := int((level <= 0).sum()):
        warning(f"{count} negative fitted value{'s' * (count > 1)} removed")
    kept = np.flatnonzero((level > 0) & (spread > 0))
    x, y = level[kept], spread[kept]
    options = options.defaults(xlab="Fitted Values", ylab="Absolute Studentized Residuals")
    power = _spread_power(x, y, is_robust, options)
    smooth = curves.smooth_settings(options.given.get("smooth"), True)
    curves.draw_smooth(x, y, smooth, line_style(options, 1))
    Flags(options.given.get("id"), rows.labels.take(kept), "x", "y", is_default=False).mark(x, y)
    return named_list({"PowerTransformation": power}, "spreadLevelPlot")


def _spread_of_groups(found: Grouped, start: float, is_robust: bool, options: Options) -> Vector:
    if found.groups is None:
        raise ArgumentError('argument "by" is missing, with no default')
    values = found.values.data
    if np.nanmin(values) <= -start:
        hinges = five_numbers(values[~np.isnan(values)])
        start = float(round_figures(np.array([-hinges[0] + 0.05 * (hinges[3] - hinges[1])]), 1)[0])
        warning(f"Start = {format_number(start)} added to avoid 0 or negative values.")
    rows = rows_by_group(found.groups, len(values))
    samples = {name: values[own][~np.isnan(values[own])] + start for name, own in rows.items()}
    names = np.array([name for name, sample in samples.items() if len(sample)], object)
    table = np.array([five_numbers(samples[name])[1:4] for name in names])
    table = np.column_stack([table, table[:, 2] - table[:, 0]])
    options = options.defaults(xlab="Median", ylab="Hinge-Spread")
    power = _spread_power(table[:, 1], table[:, 3], is_robust, options)
    if options.flag("point.labels", True):
        label_points(table[:, 1], table[:, 3], names.tolist())
    order = np.argsort(table[:, 1], kind="stable")
    headers = ["LowerHinge", "Median", "UpperHinge", "Hinge-Spread"]
    statistics = matrix(table[order], names[order], headers)
    return named_list({"Statistics": statistics, "PowerTransformation": power}, "spreadLevelPlot")


@reporting_plot("spreadLevelPlot", "slp")
def spread_level_plot(
    x: Promise,
    by: Promise | None = None,
    *dots: Arg,
    data: Value | None = None,
    subset: Quoted | None = None,
    robust_line: bool = True,
    start: float = 0,
) -> Vector:
    """Plot spread against level, for a fit or for groups, and suggest the power that evens it.

    >>> from rlike.datasets import mtcars
    >>> round(spreadLevelPlot(lm("mpg ~ wt + hp + disp", data=mtcars)).PowerTransformation, 3)
    0.574
    """
    options = car_options(dots, "smooth", "id", "point.labels")
    options = options.defaults(main=f"Spread-Level Plot for {x.text}")
    if isinstance(fit := x.force(), LinearModel):
        return _spread_of_fit(fit, robust_line, options)
    return _spread_of_groups(Grouped(x, by, data, subset), start, robust_line, options)


@builtin("print.spreadLevelPlot", visible=False)
def print_spread_level(x: Vector) -> Value:
    if x.get("Statistics") is not NULL:
        show(x.get("Statistics"))
    power = format_number(number_in(x, "PowerTransformation"))
    write(f"\nSuggested power transformation:  {power} \n")
    return x
