"""Plots of principal components."""

from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.devices.device import temporary_settings
from rlike.graphics.devices.page import Scale
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.additions import arrows
from rlike.graphics.drawing.coordinates import argument_text
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.values.coerce import as_floats
from rlike.values.vector import Vector


@plot_function("screeplot", "plot.prcomp")
def screeplot(
    x: Vector,
    npcs: int = 10,
    type: Literal["barplot", "lines"] = "barplot",
    *dots: Arg,
    context: Context,
) -> None:
    variances = as_floats(x.get("sdev"))[:npcs] ** 2
    options = Options.of(dots).defaults(main=argument_text(context, "x"), ylab="Variances")
    if type == "barplot":
        call_r("barplot", variances, *options.as_arguments())
        return
    numbers = np.arange(1.0, len(variances) + 1)
    scatter(numbers, variances, options.replace(type="b", xaxt="n", frame_plot=False))
    frame.axis(1, numbers)


@plot_function("biplot")
def biplot(x: Vector, choices: list[int] | None = None, scale: float = 1, *dots: Arg) -> None:
    """Draw the rows' scores, and the variables as arrows on the upper and right axes."""
    chosen, scores, rotation = np.array(choices or [1, 2]) - 1, x.get("x"), x.get("rotation")
    if not (isinstance(scores, Vector) and isinstance(rotation, Vector) and scores.dim):
        raise ArgumentError("'x' must be a result of prcomp, with its scores")
    lengths = (as_floats(x.get("sdev"))[chosen] * len(scores.array) ** 0.5) ** scale
    rows, columns = scores.array[:, chosen] / lengths, rotation.array[:, chosen] * lengths
    ends = np.array([-abs(rows.min()), abs(rows.max())])
    ratio = max(abs(columns.min() / ends[0]), abs(columns.max() / ends[1]))
    xlab, ylab = np.array(as_labels(rotation.dimnames[1]))[chosen].tolist()
    options = Options.of(dots).defaults(xlab=xlab, ylab=ylab, col=[1, 2], xpd=True)
    with temporary_settings(pty="s"):
        panel = frame.new_plot(ends, ends, options)
    names = as_labels(scores.dimnames[0]) or [str(n + 1) for n in range(len(rows))]
    draw.text(rows[:, 0], rows[:, 1], names, options.pick(0, "col", "cex"))
    frame.set_scales(*(Scale(s.start * ratio, s.end * ratio) for s in (panel.x, panel.y)))
    style, (across, up) = options.pick(1, "col", "cex"), columns.T
    for side in (3, 4):
        frame.axis(side, options=style.only("col"))
    draw.text(across, up, as_labels(rotation.dimnames[0]), style)
    arrows(0 * across, 0 * up, 0.8 * across, 0.8 * up, 0.1, 30, 2, Arg("col", style["col"]))
