"""Values on a grid: images and contours."""

import numpy as np

from rlike.conditions import ArgumentError, LimitError
from rlike.graphics.devices.metrics import text_width
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.colors import TRANSPARENT
from rlike.graphics.drawing.coordinates import argument_text
from rlike.graphics.drawing.options import PLAIN, Options, warn_not_drawn
from rlike.graphics.drawing.palettes import hcl_colors
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.limits import MAX_CONTOUR_LEVELS
from rlike.numerics.pretty import pretty_breaks
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.values.coerce import as_floats
from rlike.values.vector import Floats, Objects, Value, Vector


def surface_grid(
    x: Vector | None, y: Floats | None, z: Vector | None, takes_edges: bool = False
) -> tuple[Floats, Floats, Floats]:
    """The grid and heights, from three arguments, a list of the three, or a matrix alone."""
    heights: Value | None = z or x
    across = as_floats(x) if x and z and not x.is_list else None
    if x is not None and x.is_list:
        across, y, heights = as_floats(x.get("x")), as_floats(x.get("y")), z or x.get("z")
    if not isinstance(heights, Vector) or len(heights.dim or ()) != 2 or not heights.is_number:
        raise ArgumentError("'z' must be a numeric matrix")
    across, up = (
        np.linspace(0, 1, count) if given is None else given
        for given, count in zip((across, y), heights.array.shape, strict=True)
    )
    if not ((np.diff(across) > 0).all() and (np.diff(up) > 0).all()):
        raise ArgumentError("increasing 'x' and 'y' values expected")
    if not set(np.subtract((len(across), len(up)), heights.array.shape)) <= {0, int(takes_edges)}:
        raise ArgumentError("dimensions of 'x', 'y' and 'z' do not match")
    return across, up, heights.array


def _cell_edges(places: Floats, count: int) -> Floats:
    if len(places) > count:
        return places
    halves = np.diff(places) / 2 if count > 1 else np.array([0.5])
    return np.concatenate([places[:1] - halves[0], places + np.append(halves, halves[-1])[:count]])


def cell_colors(z: Floats, options: Options) -> Objects:
    """The colour of each value: `col` spread evenly over `zlim`, or between `breaks`."""
    colors = options.defaults(col=hcl_colors(12, "YlOrRd", rev=True)).colors()
    if "breaks" in options:
        breaks = np.sort(options.numbers("breaks", len(colors) + 1))
        steps = np.where(z == breaks[0], 0, np.searchsorted(breaks, z) - 1)
    else:
        low, high = options.defaults(zlim=frame.finite_range(z)).numbers("zlim", 2)
        shares = (z - low) / (high - low) if high > low else z - low + 0.5
        steps = np.floor((len(colors) - 1e-5) * shares + 1e-7)
    is_coloured = (steps >= 0) & (steps < len(colors))
    return np.append(colors, TRANSPARENT)[np.where(is_coloured, steps, -1).astype(np.intp)]


@plot_function("image", generic=True, export=True)
def image(
    x: Vector | None = None,
    y: Floats | None = None,
    z: Vector | None = None,
    *dots: Arg,
    add: bool = False,
    context: Context,
) -> None:
    """Colour a grid by the values of a matrix.

    >>> image(r("matrix(1:6, 2)"))
    """
    across, up, heights = surface_grid(x, y, z, takes_edges=True)
    edges = _cell_edges(across, heights.shape[0]), _cell_edges(up, heights.shape[1])
    labels = {f"{name}lab": argument_text(context, name) if z else "" for name in "xy"}
    options = Options.of(dots, "zlim", "breaks").defaults(xaxs="i", yaxs="i", **labels)
    if not add:
        frame.new_panel(*edges, options)
    draw.image(*edges, cell_colors(heights, options))
    if not add:
        frame.decorate(options)


def _draw_contour(path: Floats, label: str, place: float, options: Options) -> None:
    """One line, with its label in a gap at a fraction of the way, if it is long enough."""
    style = Options(
        cex=options.number("labcex", 0.6) / PLAIN.number("cex") ** 0.5, col=options["col"]
    )
    panel, room = draw.current_panel(), 0.65 * text_width(label, style.font())
    inches = np.dot([1, 1j], panel.to_inches(*path.T))
    travelled = np.append(0, np.abs(np.diff(inches)).cumsum())
    if not label or travelled[-1] < 5 * room:
        draw.lines(path[:, 0], path[:, 1], options)
        return
    gap = travelled[-1] * place + np.array([-room, 0, room])
    start, middle, end = np.interp(gap, travelled, inches)
    before, after = inches[travelled < gap[0]], inches[travelled > gap[2]]
    broken = np.concatenate([before, [start, np.nan, end], after])
    draw.lines(*panel.from_inches(broken.real, broken.imag), options)
    angle = (np.degrees(np.angle(end - start)) + 90) % 180 - 90
    draw.text(*panel.from_inches(middle.real, middle.imag), [label], style.replace(srt=angle))


@plot_function("contour", generic=True, export=True)
def contour(
    x: Vector | None = None,
    y: Floats | None = None,
    z: Vector | None = None,
    nlevels: int = 10,
    levels: Floats | None = None,
    labels: Value | None = None,
    *dots: Arg,
    drawlabels: bool = True,
    add: bool = False,
) -> None:
    """Draw the contour lines of a matrix.

    >>> contour(r("outer(1:5, 1:5)"))
    """
    from contourpy import contour_generator

    across, up, heights = surface_grid(x, y, z)
    options = Options.of(dots, "zlim", "labcex", "method")
    if "method" in options:
        warn_not_drawn("method")
    options = options.defaults(zlim=frame.finite_range(heights))
    if not np.isfinite(heights).any():
        raise ArgumentError("all z values are NA")
    if not add:
        frame.new_plot(across, up, options)
    if levels is None:
        low, high = options.numbers("zlim", 2)
        if nlevels > MAX_CONTOUR_LEVELS:
            raise LimitError(f"'nlevels' can be at most {MAX_CONTOUR_LEVELS:,}")
        levels = pretty_breaks(low, high, nlevels)
    texts = as_labels(labels) if labels else [format_number(level) for level in levels]
    tracer = contour_generator(across, up, heights.T, line_type="Separate")
    for position, level in enumerate(levels.tolist()):
        for path in tracer.lines(level):
            style = options.pick(position, "col", "lty", "lwd")
            # Staggered, so that the labels of neighbouring lines do not meet.
            label, place = texts[position % len(texts)] * drawlabels, 0.3 + 0.2 * (position % 3)
            _draw_contour(np.asarray(path), label, place, style)
