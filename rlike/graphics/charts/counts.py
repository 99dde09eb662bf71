"""Plots of counts and factors: spikes, spines, mosaics and pies."""

import numpy as np

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.design.formula import Formula
from rlike.graphics.charts.boxplot import box_options, draw_groups
from rlike.graphics.charts.histogram import histogram
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.devices.device import temporary_settings
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import argument_text, split_by
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.palettes import gray_colors
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.printing.numbers import number_cells
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise, known
from rlike.runtime.lookup import call_r
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats, parse_number
from rlike.values.factor import as_factor, codes_of, is_factor, levels_of
from rlike.values.make import wrap
from rlike.values.vector import Floats, Value, Vector

_PIE_COLORS = ["white", "lightblue", "mistyrose", "lightcyan", "lavender", "cornsilk"]


def _shares(counts: Floats, gap: float) -> tuple[Floats, Floats]:
    """Where pieces start and end along the first axis, with sizes in proportion to counts."""
    sizes = np.nan_to_num(counts / counts.sum(axis=0))
    ends = np.cumsum(sizes + gap, axis=0) - gap
    return ends - sizes, ends


@plot_function("spineplot")
def spineplot(
    x: Vector, y: Vector, breaks: Value | None = None, *dots: Arg, context: Context
) -> None:
    """Show how the shares of a factor `y` change with `x`."""
    y = as_factor(y)
    if x.is_numeric:
        edges = as_floats(histogram(x.data, "", breaks).get("breaks"))
        codes = np.where(x.is_na(), -1, np.maximum(np.searchsorted(edges, x.data) - 1, 0))
        names = number_cells(edges)
    else:
        codes, names = codes_of(as_factor(x)), levels_of(as_factor(x))
    counts = np.zeros((len(names) - x.is_numeric, len(levels_of(y))))
    known = (codes >= 0) & ~y.is_na()
    np.add.at(counts, (codes[known], codes_of(y)[known]), 1)
    left, right = _shares(counts.sum(axis=1), 0 if x.is_numeric else 0.02)
    bottoms, tops = _shares(counts.T[::-1], 0)
    options = Options.of(dots, "border").defaults(
        col=gray_colors(len(tops)), xlab=argument_text(context, "x"),
        ylab=argument_text(context, "y"), xaxs="i", yaxs="i", frame_plot=False,
    )  # fmt: skip
    frame.new_panel([0, right[-1]], [0, 1], options)
    style = options.pick(range(len(tops)), "col")
    draw.rectangles(left.repeat(len(tops)), bottoms.T, right.repeat(len(tops)), tops.T, style)
    at = np.append(left, right[-1]) if x.is_numeric else (left + right) / 2
    frame.axis(1, at, names, frame.frame_options(options).replace(tick=x.is_numeric))
    middles = (bottoms + tops)[:, 0] / 2
    frame.axis(2, middles, levels_of(y)[::-1], frame.frame_options(options).replace(tick=False))
    frame.decorate(options, [4])


@plot_function("plot.factor")
def plot_factor(x: Vector, y: Vector | None = None, *dots: Arg) -> Value | None:
    if y is None:
        return call_r("barplot", call_r("table", x), *dots)
    if len(x) != len(y):
        raise ArgumentError("'x' and 'y' lengths differ")
    if is_factor(y) or y.type == "character":
        return call_r("spineplot", known(x, expr=Symbol("x")), known(y, expr=Symbol("y")), *dots)
    return draw_groups(split_by(y, [x]), box_options(dots).defaults(xlab="x", ylab="y"))


@plot_function("mosaicplot", generic=True)
def mosaicplot(x: Vector, *dots: Arg, context: Context) -> None:
    """Draw a table of two factors as tiles whose areas are its counts."""
    if len(x.dim or ()) != 2:
        raise UnsupportedError("rlike draws mosaics of two-way tables only")
    xlab, ylab = x.attr("dimnames").names or ("", "")
    options = Options.of(dots, "color", "border").defaults(
        main=argument_text(context, "x"), xlab=xlab, ylab=ylab, cex_axis=0.66, xaxs="i", yaxs="i"
    )
    left, right = _shares(x.array.sum(axis=1), 0.02)
    tops, bottoms = _shares(x.array.T, 0.02)
    color = options.given.get("color", options.given.get("col", wrap(False)))
    if color.type == "logical":
        color = wrap(gray_colors(len(tops)) if as_floats(color)[0] else "grey")
    frame.new_panel([0, right[-1]], [0, 1], options.replace(ylim=(bottoms.max(), 0)))
    style = options.replace(col=color, xpd=True).pick(range(len(tops)), "col")
    draw.rectangles(left.repeat(len(tops)), bottoms.T, right.repeat(len(tops)), tops.T, style)
    labelling = frame.frame_options(options).replace(tick=False, mgp=(1.5, 0.1, 0))
    frame.axis(3, (left + right) / 2, as_labels(x.dimnames[0]), labelling)
    frame.axis(2, (tops + bottoms)[:, 0] / 2, as_labels(x.dimnames[1]), labelling)
    frame.titles(labelling)


@plot_function("mosaicplot.formula")
def mosaicplot_formula(formula: Formula, data: Promise | None = None, *dots: Arg) -> None:
    table = call_r("xtabs", formula, *([data] if data else []))
    call_r("mosaicplot", known(table, expr=data.expr if data else Symbol("")), *dots)


@plot_function("plot.table")
def plot_table(x: Vector, *dots: Arg, context: Context) -> None:
    if len(x.dim or ()) != 1:
        mosaicplot(x, *dots, context=context)
        return
    names = as_labels(x.names_vector)
    numbers = np.array([parse_number(name) for name in names], float)
    is_numeric = not np.isnan(numbers).any()
    at = numbers if is_numeric else np.arange(1.0, len(x) + 1)
    options = Options.of(dots).defaults(
        type="h", lwd=2, ylim=(0, x.data.max()), frame_plot=is_numeric,
        xlab=(x.attr("dimnames").names or [""])[0], ylab=argument_text(context, "x"),
    )  # fmt: skip
    scatter(at, x.data, options.replace(xaxt="n"))
    frame.category_axis(1, at, names, options)


@plot_function("pie")
def pie(
    x: Vector, labels: Value | None = None, *dots: Arg, radius: float = 0.8, clockwise: bool = False
) -> None:
    if not x.is_numeric or not (x.data >= 0).all():
        raise ArgumentError("'x' values must be positive.")
    options = Options.of(dots, "border").defaults(col=_PIE_COLORS)
    names = as_labels(labels or x.names_vector) or [str(n) for n in range(1, len(x) + 1)]
    starts, ends = _shares(x.data, 0)
    turns = np.exp(2j * np.pi * np.linspace(starts, ends, 101).T * (-1 if clockwise else 1))
    rims = radius * turns * (1j if clockwise else 1)
    with temporary_settings(xpd=True):
        frame.new_plot([-1, 1], [-1, 1], options.replace(asp=1, axes=False))
        wedges = np.column_stack([rims, np.zeros(len(x))])
        draw.polygons(np.dstack([wedges.real, wedges.imag]), options)
        for name, middle in zip(names, rims[:, 50], strict=False):
            draw.lines(middle.real * np.array([1, 1.05]), middle.imag * np.array([1, 1.05]))
            style = options.only("cex").replace(adj=float(middle.real < 0))
            draw.text(1.1 * middle.real, 1.1 * middle.imag, [name], style)
