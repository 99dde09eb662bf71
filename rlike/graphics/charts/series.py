"""Plots of time series."""

from typing import Literal

import numpy as np

from rlike.graphics.charts.scatter import draw_columns, scatter
from rlike.graphics.devices.device import own_page
from rlike.graphics.devices.layout import Layout
from rlike.graphics.drawing import frame
from rlike.graphics.drawing.coordinates import (
    Coordinates,
    argument_text,
    columns,
    coordinates,
    times_of,
)
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.values.coerce import as_floats
from rlike.values.vector import Floats, Value, Vector


def _stacked(times: Floats, series: list[tuple[str, Vector]], options: Options) -> None:
    across = 1 if len(series) < 5 else 2
    down = -(-len(series) // across)
    margins = {"mar": np.array([0, 5.1, 0, 2.1]), "oma": np.array([6.0, 0, 5, 0])}
    with own_page(Layout.grid(down, across, by_row=False), **margins):
        full_size = 1 / PLAIN.number("cex")
        options = options.defaults(cex_lab=full_size, cex_main=1.2 * full_size)
        for number, (name, values) in enumerate(series, 1):
            is_lowest = number % down == 0 or number == len(series)
            own = options.without("main").replace(ylab=name)
            scatter(times, values.data, own if is_lowest else own.replace(xaxt="n", xlab=""))
        frame.titles(options.only("main", "cex.main").replace(outer=True))


@plot_function("plot.ts")
def plot_ts(
    x: Vector,
    y: Value | None = None,
    plot_type: Literal["multiple", "single"] = "multiple",
    *dots: Arg,
    context: Context,
) -> None:
    name, options, series = argument_text(context, "x"), Options.of(dots), columns(x)
    if y is not None:
        found = coordinates(x, y, (name, argument_text(context, "y")))
        scatter(found.x, found.y, options.defaults(xlab=found.xlab, ylab=found.ylab))
        return
    options, times = options.defaults(type="l", xlab="Time", ylab=name), times_of(x)
    if len(series) == 1:
        scatter(times, as_floats(x), options)
    elif plot_type == "multiple":
        _stacked(times, series, options.defaults(main=name))
    else:
        frame.new_plot(times, x.data, options)
        lines = [Coordinates(times, values.data) for _, values in series]
        draw_columns(lines, options.defaults(col=1, lty=1, pch=1))


@plot_function("ts.plot")
def ts_plot(*dots: Arg, gpars: Vector | None = None, context: Context) -> None:
    settings = [dot for dot in dots if dot.name] + [
        Arg(*item) for item in (gpars.items() if gpars else [])
    ]
    lines = [
        Coordinates(times_of(x), as_floats(values))
        for name, x in dots if not name for _, values in columns(x)
    ]  # fmt: skip
    options = Options.of(settings).defaults(type="l", xlab="Time", col=1, lty=1, pch=1)
    options = options.defaults(ylab=context.args[0].text if len(lines) == 1 else "")
    frame.new_plot(
        np.hstack([line.x for line in lines]), np.hstack([line.y for line in lines]), options
    )
    draw_columns(lines, options)
