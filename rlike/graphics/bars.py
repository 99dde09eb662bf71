"""Plots of counts and factors: bars, spikes, spines, mosaics and pies."""

import numpy as np

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.graphics import draw, frame
from rlike.graphics.boxplot import box_options, draw_groups
from rlike.graphics.coordinates import argument_text, split_by
from rlike.graphics.device import temporary_settings
from rlike.graphics.histogram import histogram
from rlike.graphics.legend import draw_legend, legend_options
from rlike.graphics.options import Options
from rlike.graphics.palettes import gray_colors
from rlike.graphics.plotmath import as_labels
from rlike.graphics.plotting import call_r, plot_function
from rlike.graphics.scatter import scatter
from rlike.printing.numbers import number_cells
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.values.coerce import as_floats, as_strings, parse_number
from rlike.values.factor import as_factor, codes_of, is_factor, levels_of
from rlike.values.make import wrap
from rlike.values.vector import NULL, Floats, Value, Vector

_PIE_COLORS = ["white", "lightblue", "mistyrose", "lightcyan", "lavender", "cornsilk"]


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


def _bar_legend(labels: list[str], fills: Value, is_reversed: bool, extra: Vector | None) -> None:
    given = dict(extra.items()) if extra else {}
    x, y = given.pop("x", wrap("topright")), given.pop("y", NULL)
    where = as_strings(x)[0] if y is NULL else (as_floats(x)[0], as_floats(y)[0])
    order = np.arange(len(labels))[:: -1 if is_reversed else 1]
    options = legend_options([Arg(*pair) for pair in given.items()])
    fill = Options(fill=fills).pick(order, "fill")["fill"]
    draw_legend(where, [labels[at] for at in order], options.defaults(fill=fill, inset=0.02))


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

    >>> barplot([3, 5], names_arg=["a", "b"]).tolist()
    [0.7, 1.9]
    """
    if not height.is_number or len(height.dim or ()) > 2 or is_factor(height):
        raise ArgumentError("'height' must be a vector or a matrix")
    is_matrix = len(height.dim or ()) == 2
    values, is_grouped = np.atleast_2d(height.array), is_matrix and beside
    left, right = _bar_edges(values.shape, is_grouped, width, space)
    centres = ((left + right) / 2).reshape(values.shape if is_grouped else -1, order="F")
    if not plot:
        return centres
    options = Options.of(dots, "border", "cex.names", "axisnames").defaults(
        col=gray_colors(len(values)) if is_matrix else "grey", xpd=True, frame_plot=False
    )
    tops = values if is_grouped else values.cumsum(axis=0)
    order, value_axis = (-1, "x") if horiz else (1, "y")
    floor = 0.9 * np.nanmin(tops) if value_axis in options.text("log") else 0
    bottoms = np.full_like(tops, floor) if is_grouped or not is_matrix else tops - values
    if not add:
        ranges = [np.append(left, right), np.append(tops, floor or -0.01 * tops)]
        frame.new_panel(*ranges[::order], options.defaults(**{f"{value_axis}axs": "i"}))  # type: ignore[arg-type]
        frame.decorate(options, [2 - horiz])
    repeats = 1 if is_grouped else len(values)
    starts = (left.repeat(repeats), bottoms.ravel("F"))[::order]
    ends = (right.repeat(repeats), tops.ravel("F"))[::order]
    style = options if is_grouped or not is_matrix else options.pick(range(len(values)), "col")
    draw.rectangles(starts[0], starts[1], ends[0], ends[1], style)
    names = as_labels(names_arg or (height.dimnames[1] if is_matrix else height.names_vector))
    if names and options.flag("axisnames", True):
        at = (
            centres.ravel("F")
            if len(names) == centres.size
            else np.atleast_2d(centres).mean(axis=0)
        )
        if len(names) != len(at):
            raise ArgumentError("incorrect number of names")
        style = options.without("cex.axis").replace(
            axes=True, tick=False, cex_axis=options["cex.names"]
        )
        frame.category_axis(1 + horiz, at, names, style)
    if legend_text is not None and legend_text.type == "logical":
        legend_text = height.dimnames[0] if is_matrix and as_floats(legend_text)[0] else None
    if legend_text is not None and len(legend_text):
        is_reversed = is_matrix and beside == horiz
        _bar_legend(as_labels(legend_text), options["col"], is_reversed, args_legend)
    return centres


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
        return call_r("spineplot", x, y, *dots)
    return draw_groups(split_by(y, [x]), box_options(dots).defaults(xlab="x", ylab="y"))


@plot_function("mosaicplot")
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
