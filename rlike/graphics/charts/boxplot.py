"""Box plots, with Tukey's hinges."""

from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.formula import Formula
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import (
    columns,
    evaluated,
    formula_data,
    group_names,
    split_by,
)
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.numerics.quantiles import five_numbers
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame
from rlike.values.make import doubles, named_list
from rlike.values.vector import NA, NULL, Floats, Value, Vector

_PARTS = ("box", "med", "whisk", "staple", "out")
_PART_STYLES = (
    "boxfill", "outpch", "outcex", "outbg",
    *(part + style for part in _PARTS for style in ("col", "lty", "lwd")),
)  # fmt: skip
_BOX_STYLES = ("col", "border", "pch", "cex", *_PART_STYLES)
_SETTINGS = (
    "range", "width", "varwidth", "notch", "outline", "names", "plot", "border", "horizontal",
    "add", "at", "boxwex", "staplewex", "show.names", *_PART_STYLES,
)  # fmt: skip


class Summary(NamedTuple):
    stats: Vector  # the whiskers' ends, the hinges and the median
    n: int
    conf: Floats
    out: Vector


def summarise(x: Vector, reach: float) -> Summary:
    if reach < 0:
        raise ArgumentError("'coef' must not be negative")
    if x.type == "character" or x.inherits("factor"):
        raise ArgumentError("a box plot needs numbers", "To compare groups, use boxplot(y ~ g).")
    values, names = as_floats(x), x.names_vector
    n = int((~np.isnan(values)).sum())
    if not n:
        return Summary(doubles([NA] * 5), 0, np.full(2, NA), doubles([]))
    stats = five_numbers(values[~np.isnan(values)])
    spread = stats[3] - stats[1]
    is_out = (values < stats[1] - reach * spread) | (values > stats[3] + reach * spread)
    out = np.flatnonzero(is_out & (reach > 0))
    if len(out):
        stats[[0, 4]] = np.nanmin(values[~is_out]), np.nanmax(values[~is_out])
    stat_names = NULL if names is NULL else call_r("fivenum", x).names_vector
    notch = stats[2] + np.array([-1.58, 1.58]) * spread / np.sqrt(n)
    outliers = Vector(x.type, values[out]).with_attrs({"names": names.take(out)})
    return Summary(doubles(stats, stat_names), n, notch, outliers)


@builtin("boxplot.stats")
def boxplot_stats(
    x: Vector, coef: float = 1.5, do_conf: bool = True, do_out: bool = True
) -> Vector:
    found = summarise(x, coef)
    changes = {"conf": found.conf if do_conf else NULL, "out": found.out if do_out else doubles([])}
    return named_list(found._asdict() | changes)


def _part_style(options: Options, part: str, **usual: float) -> Options:
    named = {style: options[part + style] for style in ("col", "lty", "lwd", "pch", "cex", "bg")}
    general = options.only("lty", "lwd", "pch", "cex", "bg").replace(col=options["border"])
    return general.defaults(**usual).replace(**named)


def _draw_box(box: Summary, at: float, half: float, options: Options) -> None:
    low, lower, median, upper, high = box.stats.data
    is_flat = options.flag("horizontal")

    def segments(a0: object, v0: object, a1: object, v1: object, style: Options) -> None:
        start, end = draw.turned(a0, v0, is_flat), draw.turned(a1, v1, is_flat)
        draw.segments(*start, *end, style, has_square_ends=True)

    waist = half / 2 if options.flag("notch") else half
    notch = box.conf if options.flag("notch") else (median, median)
    widths = np.array([half, half, waist, half, half])
    heights = np.array([lower, notch[0], median, notch[1], upper])
    outline = draw.turned(
        np.append(at + widths, at - widths), np.append(heights, heights[::-1]), is_flat
    )
    style = _part_style(options, "box")
    fill = options.given.get("boxfill", options["col"])
    draw.polygons([np.column_stack(outline)], style.replace(border=style["col"], col=fill))
    thick = _part_style(options.without("lwd"), "med", lwd=3 * options.number("lwd"))
    segments(at - waist, median, at + waist, median, thick)
    segments(at, [low, high], at, [lower, upper], _part_style(options, "whisk", lty=2))
    staple = half * options.number("staplewex", 0.5)
    segments(at - staple, [low, high], at + staple, [low, high], _part_style(options, "staple"))
    if options.flag("outline", True) and len(box.out):
        draw.points(*draw.turned(at, box.out.data, is_flat), _part_style(options, "out"))


def _half_widths(boxes: list[Summary], at: Floats, options: Options) -> Floats:
    spacing = np.quantile(np.diff(np.sort(at)), 0.1) if len(at) > 1 else 1
    if "width" in options:
        widths = options.numbers("width", len(boxes))
    else:
        widths = np.sqrt([box.n if options.flag("varwidth") else 1 for box in boxes])
    single = 0.5 if len(boxes) == 1 and not options.flag("varwidth") else 1
    return options.number("boxwex", 0.8 * spacing) * single * widths / widths.max() / 2


def _draw_boxes(boxes: list[Summary], names: list[str], options: Options) -> None:
    at = options.numbers("at", len(boxes)) if "at" in options else np.arange(1.0, len(boxes) + 1)
    shown = [box.stats.data for box in boxes]
    shown += [box.out.data for box in boxes if options.flag("outline", True)]
    shown += [box.conf for box in boxes if options.flag("notch")]
    is_flat = options.flag("horizontal")
    if not options.flag("add"):
        # In R, xlim is always that of the groups, and ylim that of the values.
        xlim, ylim = draw.turned(options["xlim"], options["ylim"], is_flat)
        window = options.without("xlim", "ylim").replace(xlim=xlim, ylim=ylim)
        ends = [at.min() - 0.5, at.max() + 0.5]
        frame.new_panel(*draw.turned(ends, np.concatenate(shown), is_flat), window)
    for position, half in enumerate(_half_widths(boxes, at, options)):
        if boxes[position].n:
            _draw_box(boxes[position], at[position], half, options.pick(position, *_BOX_STYLES))
    if options.flag("show.names", len(boxes) > 1):
        frame.category_axis(1 + is_flat, at, names, options)
    frame.decorate(options.defaults(ann=not options.flag("add")), [2 - is_flat])


def draw_groups(groups: list[tuple[str, Vector]], options: Options) -> Vector:
    """Draw a box for each group, and give R's list of their statistics."""
    if not groups:
        raise ArgumentError("invalid first argument")
    names = group_names(groups, options.given.get("names"))
    if len(names) != len(groups):
        raise ArgumentError(f"there are {len(names)} names for {len(groups)} boxes")
    boxes = [summarise(values, options.number("range", 1.5)) for _, values in groups]
    if options.flag("plot", True):
        _draw_boxes(boxes, names, options.defaults(col="lightgray"))
    outliers = doubles(np.concatenate([box.out.data for box in boxes]))
    if any(box.out.names for box in boxes):
        labels = [name for box in boxes for name in box.out.names or [""] * len(box.out)]
        outliers = doubles(outliers.data, labels)
    return named_list({
        "stats": np.column_stack([box.stats.data for box in boxes]),
        "n": doubles([box.n for box in boxes]),
        "conf": np.column_stack([box.conf for box in boxes]),
        "out": outliers,
        "group": np.arange(1.0, len(boxes) + 1).repeat([len(box.out) for box in boxes]),
        "names": names,
    })  # fmt: skip


def box_options(dots: list[Arg] | tuple[Arg, ...]) -> Options:
    return Options.of(dots, *_SETTINGS)


@plot_function("boxplot", generic=True, export=True, prints_if_undrawn=True)
def boxplot(x: Vector, *dots: Arg) -> Vector:
    """Draw a box for each vector, column or group, and give their statistics.

    >>> from rlike.datasets import ToothGrowth
    >>> boxplot("len ~ supp", data=ToothGrowth).stats[2].tolist()
    [22.7, 16.5]
    """
    groups = [*columns(x), *(("", value) for name, value in dots if not name)]
    return draw_groups(groups, box_options([dot for dot in dots if dot.name]))


@plot_function("boxplot.formula", prints_if_undrawn=True)
def boxplot_formula(
    formula: Formula,
    data: Value | None = None,
    *dots: Promise,
    subset: Quoted | None = None,
    na_action: Function | None = None,
    drop: bool = False,
    sep: str = ".",
) -> Vector:
    if formula.left is None:
        raise ArgumentError("'formula' missing or incorrect", "Use a formula such as y ~ group.")
    variables = formula_data(formula, data, subset)[0]
    if na_action is not None:
        variables = columns(na_action(make_frame(variables)))
    (response, values), *factors = variables
    options = box_options(evaluated(dots))
    grouping = " : ".join(name for name, _ in factors)
    xlab, ylab = draw.turned(grouping, response, options.flag("horizontal"))
    groups = split_by(values, [factor for _, factor in factors], drop, sep)
    return draw_groups(groups, options.defaults(xlab=xlab, ylab=ylab))
