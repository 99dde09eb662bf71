"""Plots that compare groups: cell means, and intervals."""

import numpy as np

from rlike.conditions import RError
from rlike.graphics.charts.scatter import draw_columns
from rlike.graphics.devices.device import current_device, panels_together
from rlike.graphics.devices.metrics import text_width
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import Coordinates, argument_text, split_by
from rlike.graphics.drawing.legend import draw_legend
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function
from rlike.values.coerce import as_floats, parse_number
from rlike.values.factor import as_factor, levels_of
from rlike.values.vector import Floats, Value, Vector


@plot_function("interaction.plot", export=True)
def interaction_plot(
    x_factor: Vector,
    trace_factor: Vector,
    response: Vector,
    fun: Function | None = None,
    type: str = "l",
    legend: bool = True,
    trace_label: Value | None = None,
    fixed: bool = False,
    *dots: Arg,
    context: Context,
) -> None:
    """Plot the mean response by one factor, with a line for each level of another.

    >>> from rlike.datasets import ToothGrowth as teeth
    >>> interaction_plot(teeth.dose, teeth.supp, teeth.len)
    """
    if not len(x_factor) == len(trace_factor) == len(response):
        raise RError("arguments must have same length")
    levels, traces = levels_of(as_factor(x_factor)), levels_of(as_factor(trace_factor))
    summaries = [
        (as_floats(fun(cell)).item() if fun else cell.data.mean()) if len(cell) else np.nan
        for _, cell in split_by(response, [x_factor, trace_factor])
    ]
    cells = np.reshape(summaries, (len(traces), len(levels)))
    x = np.arange(1.0, len(levels) + 1)
    if x_factor.inherits("ordered") and None not in (numbers := [*map(parse_number, levels)]):
        x = np.array(numbers)
    options = Options.of(dots, "leg.bty", "leg.bg", "xtick").defaults(
        type=type, col=1, lty=list(range(len(traces), 0, -1)),
        xlab=argument_text(context, "x.factor"),
        ylab=f"{argument_text(context, 'fun') or 'mean'} of  {argument_text(context, 'response')}",
        pch=list("123456789") + list("0abcdefghijklmnopqrstuvwxyz"),
    )  # fmt: skip
    title = Options(title=trace_label).defaults(title=argument_text(context, "trace.factor"))
    needed = max(
        text_width(title.label("title"), PLAIN.font()) + 0.2,
        *(text_width(t, PLAIN.font()) + 0.75 for t in traces),
    )
    share = min(0.5, needed / current_device().blank_panel().region.width) * legend
    pad = 0.2 * np.ptp(x) / len(x)
    ends = [x[0] - pad, x[-1] + pad + np.ptp(x) * share / (1 - share)]
    frame.new_plot(ends, cells, options.replace(xaxt="n"))
    frame.category_axis(1, x, levels, options.replace(tick=options.flag("xtick")))
    draw_columns([Coordinates(x, means) for means in cells], options)
    if legend:
        order = np.arange(len(traces)) if fixed else np.argsort(-cells[:, -1], kind="stable")
        keys = options.only("col", *["lty", "lwd"] * (type != "p"), *["pch"] * (type in "pbo"))
        style = keys.pick(order, *keys.given).replace(
            bty=options.text("leg.bty", "n"), bg=options["leg.bg"]
        )
        draw_legend("topright", [traces[at] for at in order], style.replace(title=title["title"]))


def interval_plot(
    names: list[str], estimates: Floats, lower: Floats, upper: Floats, options: Options
) -> None:
    """Intervals, from the top down, with a line at zero and room for their names."""
    options, y = options.defaults(las=1), np.arange(len(names), 0.0, -1)
    with frame.room_for(2, names, options):
        frame.new_panel([lower, upper, estimates], [0.5, len(names) + 0.5], options)
    frame.decorate(options, [1])
    frame.category_axis(2, y, names, options)
    draw.horizontal_lines(y, Options(col="lightgray", lty=1, lwd=0.5))
    draw.vertical_lines(0, Options(lty=2, lwd=0.5))
    draw.segments(lower, y, upper, y, options)
    ticks, heights = np.concatenate([lower, estimates, upper]), np.tile(y, 3)
    draw.segments(ticks, heights - 0.1, ticks, heights + 0.1, options)


@plot_function("plot.TukeyHSD")
def plot_tukey_hsd(x: Vector, *dots: Arg) -> None:
    level = format_number(100 * x.attr("conf.level").data[0], 2)
    with panels_together(len(x)):
        for term, table in x.items():
            options = Options.of(dots).defaults(
                main=f"{level}% family-wise confidence level",
                xlab=f"Differences in mean levels of {term}",
            )
            estimates, lower, upper = table.array.T[:3]
            interval_plot(as_labels(table.dimnames[0]), estimates, lower, upper, options)
