"""Bar plots."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.formula import Formula
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import formula_data, with_labels
from rlike.graphics.drawing.legend import draw_legend, legend_options
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.palettes import gray_colors
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import is_factor
from rlike.values.make import r_list, wrap
from rlike.values.vector import NULL, Floats, Value, Vector


def _bar_edges(
    shape: tuple[int, ...], is_grouped: bool, width: Floats | None, space: Floats | None
) -> tuple[Floats, Floats]:
    rows, groups = shape
    count = rows * groups if is_grouped else groups
    widths = np.resize(1.0 if width is None else width, count)
    gaps = np.array([0.0, 1.0] if is_grouped else [0.2]) if space is None else space
    if is_grouped and len(gaps) == 2:
        gaps = np.append(gaps[1], np.full(rows - 1, gaps[0]))
    right = np.cumsum(np.resize(gaps, count) * widths.mean() + widths)
    return right - widths, right


def _bar_legend(labels: list[str], bars: Options, is_reversed: bool, extra: Vector | None) -> None:
    given = dict(extra.items()) if extra else {}
    x, y = given.pop("x", wrap("topright")), given.pop("y", NULL)
    where = as_strings(x)[0] if y is NULL else (as_floats(x)[0], as_floats(y)[0])
    order = np.arange(len(labels))[:: -1 if is_reversed else 1]
    options = legend_options([Arg(*pair) for pair in given.items()])
    keys = bars.only("density", "angle").replace(fill=bars["col"], inset=0.02)
    keys = keys.pick(order, "fill", "density", "angle")
    draw_legend(where, [labels[at] for at in order], Options(keys.given | options.given))


def _draw_bars(
    values: Floats,
    left: Floats,
    right: Floats,
    is_stacked: bool,
    horiz: bool,
    add: bool,
    options: Options,
) -> None:
    tops, value_axis = values.cumsum(axis=0) if is_stacked else values, "x" if horiz else "y"
    floor = 0.9 * np.nanmin(tops) if value_axis in options.text("log") else 0
    bottoms = tops - values if is_stacked else np.full_like(tops, floor)
    if not add:
        ranges = draw.turned(np.append(left, right), np.append(tops, floor or -0.01 * tops), horiz)
        frame.new_panel(*ranges, options.defaults(**{f"{value_axis}axs": "i"}))
        frame.decorate(options, [2 - horiz])
    repeats = len(values) if is_stacked else 1
    starts = draw.turned(left.repeat(repeats), bottoms.ravel("F"), horiz)
    ends = draw.turned(right.repeat(repeats), tops.ravel("F"), horiz)
    style = options.pick(range(repeats), "col", "density", "angle") if is_stacked else options
    draw.rectangles(*starts, *ends, style)


def _name_bars(centres: Floats, names: list[str], side: int, options: Options) -> None:
    """There is a name for each bar, or for each group of bars."""
    at = centres.ravel("F") if len(names) == centres.size else np.atleast_2d(centres).mean(axis=0)
    if len(names) != len(at):
        raise ArgumentError("incorrect number of names")
    style = options.without("cex.axis").replace(
        axes=True, tick=False, cex_axis=options["cex.names"]
    )
    frame.category_axis(side, at, names, style)


@plot_function("barplot", generic=True, export=True, prints_if_undrawn=True)
def barplot(
    height: Vector,
    width: Floats | None = None,
    space: Floats | None = None,
    names_arg: Value | None = None,
    legend_text: Value | None = None,
    beside: bool = False,
    horiz: bool = False,
    *dots: Arg,
    plot: bool = True,
    add: bool = False,
    args_legend: Vector | None = None,
) -> Floats:
    """Draw bars, stacked or `beside` each other for a matrix, and give their centres.

    >>> barplot([3, 5], names_arg=["a", "b"]).ravel().tolist()
    [0.7, 1.9]
    """
    if not height.is_number or len(height.dim or ()) > 2 or is_factor(height):
        raise ArgumentError("'height' must be a vector or a matrix")
    is_matrix = len(height.dim or ()) == 2
    values, is_grouped = np.atleast_2d(height.array), is_matrix and beside
    left, right = _bar_edges(values.shape, is_grouped, width, space)
    centres = ((left + right) / 2).reshape(values.shape if is_grouped else -1, order="F")
    result = centres if is_matrix else centres[:, None]
    if not plot:
        return result
    options = Options.of(dots, "border", "cex.names", "axisnames").defaults(
        col=gray_colors(len(values)) if is_matrix else "grey", xpd=True, frame_plot=False
    )
    _draw_bars(values, left, right, is_matrix and not beside, horiz, add, options)
    names = as_labels(names_arg or (height.dimnames[1] if is_matrix else height.names_vector))
    if names and options.flag("axisnames", True):
        _name_bars(centres, names, 1 + horiz, options)
    if legend_text is not None and legend_text.type == "logical":
        legend_text = height.dimnames[0] if is_matrix and as_floats(legend_text)[0] else None
    if legend_text is not None and len(legend_text):
        is_reversed = is_matrix and beside == horiz
        _bar_legend(as_labels(legend_text), options, is_reversed, args_legend)
    return result


@plot_function("barplot.formula", prints_if_undrawn=True)
def barplot_formula(
    formula: Formula, data: Value | None = None, *dots: Promise, subset: Quoted | None = None
) -> Value:
    (response, heights), *factors = formula_data(formula, data, subset)[0]
    if formula.left is None or len(factors) not in (1, 2):
        raise ArgumentError("formula must specify one or two categorical variables")
    groups = r_list([factor for _, factor in factors])
    if (call_r("table", groups).data > 1).any():
        raise ArgumentError("duplicated categorical values", "Give one height for each bar.")
    table = call_r("tapply", heights, groups, "sum")
    return call_r("barplot", table, *with_labels(factors[-1][0], response, dots, "horiz"))
