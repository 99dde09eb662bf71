"""`plot` of vectors, formulas, frames and functions, and `matplot`."""

import numpy as np

from rlike.base.dates.calendar import DAY
from rlike.conditions import ArgumentError, RError
from rlike.design.formula import Formula
from rlike.graphics.devices.device import panels_together
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import (
    Coordinates,
    argument_text,
    columns,
    coordinates,
    formula_data,
    numbers_of,
    warn_if_not_positive,
    with_labels,
)
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise, known
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_strings, parse_number
from rlike.values.factor import as_factor, is_factor
from rlike.values.frame import make_frame
from rlike.values.make import doubles
from rlike.values.vector import NULL, Floats, Value, Vector

_SERIES_STYLES = ("type", "col", "bg", "pch", "cex", "lty", "lwd")
_SERIES_SYMBOLS = list("1234567890abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
_PLOT_ORDER = ("xlim", "ylim", "log", "main", "sub", "xlab", "ylab")


def scatter(x: Floats, y: Floats, options: Options) -> None:
    """A whole plot of some points, in the next panel."""
    frame.new_panel(x, y, options)
    draw.series(x, y, options)
    frame.decorate(options)


def _day_length(value: Value | None) -> float:
    classes = [] if value is None else value.classes
    return 1 if "Date" in classes else DAY if "POSIXct" in classes else 0


@plot_function("plot", generic=True, export=True)
def plot(
    x: Value,
    y: Value | None = None,
    type: Promise | None = None,
    *dots: Arg,
    panel_first: Promise | None = None,
    panel_last: Promise | None = None,
    context: Context,
) -> None:
    """Plot a fit's diagnostics, a formula, two vectors, a data frame or a function.

    It takes R's graphical parameters, and `ax=` to draw on your own matplotlib axes.

    >>> from rlike.datasets import cars
    >>> plot("dist ~ speed", data=cars, pch=19).ax.get_xlabel()
    'speed'
    >>> len(plot(lm("dist ~ speed", data=cars)).axes)
    4
    """
    found = coordinates(x, y, (argument_text(context, "x"), argument_text(context, "y")))
    options = Options.of(dots, unnamed=_PLOT_ORDER).defaults(xlab=found.xlab, ylab=found.ylab)
    warn_if_not_positive(found, options)
    panel = frame.new_panel(found.x, found.y, options)
    panel.x = panel.x._replace(day_length=_day_length(None if y is None else x))
    panel.y = panel.y._replace(day_length=_day_length(y or x))
    if panel_first is not None:
        panel_first.force()
    # As in R, `type` is read only now, which is why plot(x, y, abline(0, 1)) draws its line.
    draw.series(found.x, found.y, options.replace(type=type and type.force()))
    if panel_last is not None:
        panel_last.force()
    frame.decorate(options)


def _plot_columns(x: tuple[str, Vector], y: tuple[str, Vector], rest: list[Promise]) -> Value:
    across, up = (as_factor(v) if v.type == "character" else v for _, v in (x, y))
    # Named, so that long vectors are not turned into text for labels that are not used.
    data = known(across, expr=Symbol("x")), known(up, expr=Symbol("y"))
    arguments = with_labels(x[0], y[0], rest, "horizontal")
    return call_r("spineplot" if is_factor(up) else "plot", *data, *arguments)


@plot_function("plot.formula")
def plot_formula(
    formula: Formula, data: Value | None = None, *dots: Promise, subset: Quoted | None = None
) -> Value | None:
    variables, rest = formula_data(formula, data, subset, dots)
    if formula.left is None:
        return call_r("plot", make_frame(variables), *rest)
    response, *predictors = variables
    if not predictors:
        predictors = [("Index", doubles(np.arange(1, len(response[1]) + 1)))]
    with panels_together(len(predictors)):
        for predictor in predictors:
            _plot_columns(predictor, response, rest)
    return None


@plot_function("plot.character")
def plot_character(x: Promise, *dots: Promise) -> Value:
    """Text that is not numbers is drawn as a factor, where R would find nothing to draw."""
    text = x.force()
    if None not in map(parse_number, filter(None, as_strings(text))):
        return call_r("plot.default", x, *dots)
    return call_r("plot", call_r("factor", text), *dots)


@plot_function("plot.data.frame")
def plot_data_frame(x: Vector, *dots: Promise) -> Value:
    variables = columns(x)
    if len(variables) == 2:
        return _plot_columns(variables[0], variables[1], list(dots))
    if len(variables) != 1:
        return call_r("pairs", x, *dots)
    name, column = variables[0]
    if column.is_numeric:
        return call_r("stripchart", column, *dots)
    return call_r(
        "plot", known(column if column.is_number else as_factor(column), expr=Symbol(name)), *dots
    )


def _column_pairs(x: Value | None, y: Value | None) -> list[Coordinates]:
    up = [numbers_of(column) for _, column in columns(y or x or NULL)]
    across = [numbers_of(column) for _, column in columns(x)] if x and y else []
    across = across or [np.arange(1.0, len(up[0]) + 1)]
    if len(across[0]) != len(up[0]):
        raise ArgumentError("'x' and 'y' must have same number of rows")
    if len(across) != len(up) and min(len(across), len(up)) > 1:
        raise ArgumentError("'x' and 'y' must have only 1 or the same number of columns")
    count = max(len(across), len(up))
    return [Coordinates(across[at % len(across)], up[at % len(up)]) for at in range(count)]


def draw_columns(pairs: list[Coordinates], options: Options) -> None:
    """Each in its own style, as `matplot` does."""
    if len(letters := options.text("type")) > 1 and len(options["type"]) == 1:
        options = options.replace(type=list(letters))
    options = options.defaults(lty=[1, 2, 3, 4, 5], col=[1, 2, 3, 4, 5, 6], pch=_SERIES_SYMBOLS)
    for position, pair in enumerate(pairs):
        draw.series(pair.x, pair.y, options.pick(position, *_SERIES_STYLES))


@plot_function("matplot", "matlines", "matpoints", export=True)
def matplot(
    x: Value | None = None,
    y: Value | None = None,
    type: Value | None = None,
    *dots: Arg,
    add: bool = False,
    context: Context,
) -> None:
    """Draw each column of `y` against `x`. `matlines` and `matpoints` add to the current plot.

    >>> matplot([1, 2, 3], {"a": [1, 4, 9], "b": [1, 8, 27]}, type="l")
    """
    name, pairs = context.function.name, _column_pairs(x, y)
    options = Options.of(dots).defaults(type=type or ("l" if name == "matlines" else "p"))
    if name == "matplot" and not add:
        xlab, ylab = (argument_text(context, axis) for axis in "xy")
        labels = options.defaults(xlab=xlab if y else "", ylab=ylab or xlab)
        frame.new_plot([pair.x for pair in pairs], [pair.y for pair in pairs], labels)
    draw_columns(pairs, options)


@plot_function("points.formula", "lines.formula", "text.formula")
def add_formula(
    formula: Formula,
    data: Value | None = None,
    *dots: Promise,
    subset: Quoted | None = None,
    context: Context,
) -> None:
    variables, rest = formula_data(formula, data, subset, dots)
    if formula.left is None or len(variables) > 2:
        raise RError("cannot handle more than one 'x' coordinate", "Use a formula such as y ~ x.")
    generic = context.function.name.removesuffix(".formula")
    call_r(generic, *(column for _, column in reversed(variables)), *rest)
