"""Strip charts and Cleveland's dot charts."""

import numpy as np
import pandas as pd

from rlike.conditions import ArgumentError
from rlike.design.formula import Formula
from rlike.graphics.devices.device import current_device, temporary_settings
from rlike.graphics.devices.metrics import text_width
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import (
    columns,
    evaluated,
    formula_data,
    group_names,
    split_by,
)
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted, choose
from rlike.values.coerce import as_floats
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.vector import NULL, Floats, Value, Vector

_STRIP_SETTINGS = (
    "method", "jitter", "offset", "vertical", "group.names", "add", "at", "dlab", "glab",
)  # fmt: skip


def _displacements(values: Floats, method: str, options: Options) -> Floats:
    if method == "jitter":
        jitter = options.number("jitter", 0.1)
        return as_floats(call_r("runif", len(values), -jitter, jitter))
    if method == "overplot":
        return np.zeros(len(values))
    scale, length = draw.current_panel().along(1 if options.flag("vertical") else 2)
    step = options.number("offset", 1 / 3) * 0.2 * options.sizes()[0] * (scale.end - scale.start)
    return pd.Series(values).groupby(values, dropna=False).cumcount().to_numpy() * step / length


def _strips(groups: list[tuple[str, Vector]], options: Options) -> None:
    method = choose(options.text("method", "overplot"), ["overplot", "jitter", "stack"], "method")
    count, is_upright = len(groups), options.flag("vertical")
    at = options.numbers("at", count) if "at" in options else np.arange(1.0, count + 1)
    is_flat, samples = not is_upright, [as_floats(values) for _, values in groups]
    if not options.flag("add"):
        jitter = options.number("jitter", 0.1) * (5 if count == 1 else 2)
        stack = (-1, 1) if count == 1 else (0, 0.5)
        room = {"overplot": (0, 0), "jitter": (-jitter, jitter), "stack": stack}
        ends = np.array([at.min(), at.max()]) + room[method]
        frame.new_panel(*draw.turned(ends, np.concatenate(samples), is_flat), options)
        xlab, ylab = draw.turned(options["glab"], options["dlab"], is_flat)
        frame.decorate(options.defaults(xlab=xlab, ylab=ylab), [1 + is_upright])
        if count > 1:
            names = group_names(groups, options.given.get("group.names"))
            frame.category_axis(2 - is_upright, at, names, options)
    for position, values in enumerate(samples):
        places = at[position] + _displacements(values, method, options)
        style = options.defaults(pch=0).pick(position, "col", "pch", "cex")
        draw.points(*draw.turned(places, values, is_flat), style)


@plot_function("stripchart", generic=True, export=True)
def stripchart(x: Vector, *dots: Arg) -> None:
    """Draw each group's values along a line.

    >>> from rlike.datasets import ToothGrowth
    >>> stripchart("len ~ supp", data=ToothGrowth, method="stack", vertical=True)
    """
    _strips(columns(x) if x.is_list else [("", x)], Options.of(dots, *_STRIP_SETTINGS))


@plot_function("stripchart.formula")
def stripchart_formula(
    x: Formula, data: Value | None = None, *dots: Promise, subset: Quoted | None = None
) -> None:
    (response, values), *factors = formula_data(x, data, subset)[0]
    options = Options.of(evaluated(dots), *_STRIP_SETTINGS).defaults(dlab=response)
    _strips(split_by(values, [factor for _, factor in factors]), options)


def _dot_groups(x: Vector, groups: Vector | None) -> tuple[Floats, list[str]]:
    if groups is not None:
        return codes_of(as_factor(groups)).astype(float), levels_of(as_factor(groups))
    if len(x.dim or ()) != 2:
        return np.zeros(len(x)), []
    rows, count = x.array.shape
    return np.arange(float(count)).repeat(rows), group_names(columns(x), None)


@plot_function("dotchart")
def dotchart(
    x: Vector, labels: Value | None = None, groups: Vector | None = None, *dots: Arg
) -> None:
    """Draw Cleveland's dot chart of a vector or matrix."""
    if not x.is_numeric:
        raise ArgumentError("'x' must be a numeric vector or matrix")
    options = Options.of(dots, "color", "gcolor", "lcolor", "pt.cex").defaults(pch=21)
    options = options.defaults(col=options["color"])
    names = as_labels(labels or (x.dimnames[0] if x.dim else x.names_vector)) or [""]
    codes, headings = _dot_groups(x, groups)
    # The first group is at the top, and two blank lines lie between groups.
    y = np.empty(len(x))
    y[np.argsort(-codes, kind="stable")] = np.arange(1, len(x) + 1)
    y += 2 * np.searchsorted(np.unique(-codes), -codes)
    font, line = options.font(), current_device().line_height
    indent = 0.7 if headings else 0
    needed = [text_width(name, font) / line + indent for name in names]
    left = max(needed + [text_width(heading, font) / line for heading in headings]) + 0.6
    margins = PLAIN.numbers("mar").copy()
    margins[1] = max(margins[1], left + 0.5 + 2 * (options["ylab"] is not NULL))
    with temporary_settings(mar=margins):
        frame.new_panel(x.data, [0, y.max() + 1 + bool(headings)], options.replace(yaxs="i"))
    frame.decorate(options.without("ylab"), [1])
    frame.titles(options.only("ylab").replace(line=margins[1] - 1.5))
    draw.horizontal_lines(y, Options(col=options["lcolor"], lty="dotted").defaults(col="gray"))
    draw.points(x.data, y, options.replace(cex=options["pt.cex"]))
    for position, height in enumerate(y.tolist()):
        own, place = options.pick(position, "col").font(), Options(at=height, adj=0, las=2)
        frame.margin_text(names[position % len(names)], 2, left - indent, own, place)
    for code, heading in enumerate(headings):
        if (codes == code).any():
            own = Options(options.only("cex").given, col=options["gcolor"]).pick(code, "col").font()
            frame.margin_text(
                heading, 2, left, own, Options(at=y[codes == code].max() + 1, adj=0, las=2)
            )
