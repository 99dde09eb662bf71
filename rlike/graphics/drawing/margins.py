"""R's functions for starting a panel by hand and for writing in its margins."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.graphics.devices.device import current_device
from rlike.graphics.devices.metrics import text_height, text_width
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.vector import Floats, Value


def _checked_side(side: float) -> int:
    if side not in (1, 2, 3, 4):
        raise ArgumentError(f"invalid axis number {side:g}")
    return int(side)


@plot_function("plot.new", "frame")
def plot_new(*dots: Arg) -> None:
    frame.new_panel((0, 1), (0, 1), Options.of(dots))


@plot_function("plot.window")
def plot_window(xlim: Floats, ylim: Floats, log: str = "", *dots: Arg) -> None:
    options = Options.of(dots).replace(xlim=xlim, ylim=ylim, log=log)
    frame.set_scales(*frame.window_scales(xlim, ylim, options))


@plot_function("axis")
def axis(
    side: int, at: Value | None = None, labels: Value | None = None, tick: bool = True, *dots: Arg
) -> Floats:
    """Add an axis to the current plot: below, left, above or right for `side` 1 to 4."""
    options = Options.of(dots, "line", "pos", "outer", "lwd.ticks", "col.ticks")
    options = options.defaults(font_axis=options.given.get("font")).replace(tick=tick)
    texts: list[str] | None
    if labels is None or labels.type == "logical":
        texts = None if labels is None or as_floats(labels)[0] == 1 else []
    elif at is None:
        raise ArgumentError("'labels' is supplied and not 'at'")
    elif len(texts := as_labels(labels)) != len(at):
        raise ArgumentError(f"'at' and 'labels' lengths differ, {len(at)} != {len(texts)}")
    return np.sort(frame.axis(_checked_side(side), at and as_floats(at), texts, options))


@builtin("axTicks")
def ax_ticks(side: int) -> Floats:
    return frame.default_ticks(_checked_side(side))


@plot_function("box")
def box(which: str = "plot", *dots: Arg) -> None:
    """Draw a box round the current plot."""
    device, panel = current_device(), draw.current_panel()
    boxes = {
        "plot": panel.region, "figure": panel.figure, "inner": device.inner_box,
        "outer": device.page_box,
    }  # fmt: skip
    frame.box(Options.of(dots), boxes[choose(which, list(boxes), "which")].within(panel.region))


@plot_function("title")
def title(
    main: Value | None = None,
    sub: Value | None = None,
    xlab: Value | None = None,
    ylab: Value | None = None,
    *dots: Arg,
) -> None:
    """Add titles to the current plot."""
    draw.current_panel()
    options = Options.of(dots, "line", "outer")
    frame.titles(options.replace(main=main, sub=sub, xlab=xlab, ylab=ylab))


@plot_function("mtext", export=True)
def mtext(text: Value, side: Floats | None = None, line: Floats | None = None, *dots: Arg) -> None:
    """Write in a margin of the current plot, or with `outer=True` of the page.

    >>> plot([1, 2], [2, 4])
    >>> mtext("A note", side=4)
    """
    options = Options.of(dots, "outer", "at").defaults(side=side, line=line).defaults(side=3)
    labels, styles = as_labels(text), ("side", "line", "at", "adj", "cex", "col", "font")
    count = max(len(labels), *(len(options[name]) for name in styles)) if labels else 0
    for position in range(count):
        own = options.pick(position, *styles)
        font = frame.page_font(own.defaults(cex=1).number("cex", 1), own)
        place = _checked_side(own.number("side"))
        frame.margin_text(labels[position % len(labels)], place, own.number("line", 0), font, own)


@builtin("strwidth", "strheight")
def string_size(s: Value, units: str = "user", *dots: Arg, context: Context) -> Floats:
    side = 1 if context.function.name == "strwidth" else 2
    measure, font = text_width if side == 1 else text_height, Options.of(dots).font()
    inches = np.array([measure(label, font) for label in as_labels(s)])
    units = choose(units, ["user", "figure", "inches"], "units")
    if units == "user":
        scale, length = draw.current_panel().along(side)
        return inches * (scale.end - scale.start) / length
    return inches if units == "inches" else inches / draw.current_panel().figure[1 + side]
