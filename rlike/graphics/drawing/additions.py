"""Functions that add to the current plot."""

import numpy as np

from rlike.conditions import ArgumentError, RError, note, warning
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import argument_text, coordinates
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import integers, named_list
from rlike.values.vector import Floats, Value, Vector


@plot_function("points", generic=True, export=True)
def points(x: Value, y: Value | None = None, type: str = "p", *dots: Arg) -> None:
    """Add points to the current plot.

    >>> plot([1, 2, 3], [2, 4, 5])
    >>> points([2], [3], pch=19, col="red")
    """
    draw.series(*coordinates(x, y)[:2], Options.of(dots).replace(type=type))


@plot_function("lines", generic=True, export=True)
def lines(x: Value, y: Value | None = None, type: str = "l", *dots: Arg) -> None:
    """Join points on the current plot.

    >>> plot([1, 2, 3], [2, 4, 5])
    >>> lines([1, 2, 3], [2, 4, 5], lty=2)
    """
    points(x, y, type, *dots)


def _line_of(model: Value) -> Floats:
    is_fit = isinstance(model, Vector) and model.is_list
    numbers = as_floats(call_r("coef", model) if is_fit else model)
    if is_fit and len(numbers) > 2:
        warning(f"only using the first two of {len(numbers)} regression coefficients")
    if is_fit and len(numbers) == 1:
        return np.append(0, numbers)
    return numbers


@plot_function("abline", export=True)
def abline(
    a: Value | None = None,
    b: Floats | None = None,
    h: Floats | None = None,
    v: Floats | None = None,
    reg: Value | None = None,
    coef: Value | None = None,
    untf: bool = False,
    *dots: Arg,
) -> None:
    """Add a fit's line, a line with intercept `a` and slope `b`, or lines at `h` and `v`.

    >>> from rlike.datasets import cars
    >>> plot("dist ~ speed", data=cars)
    >>> abline(lm("dist ~ speed", data=cars), col="red")
    """
    options, panel = Options.of(dots), draw.current_panel()
    if (given := coef or reg or a) is not None:
        line = _line_of(given)
        line = np.append(line[:1], b[:1]) if b is not None and given is a else line
        if len(line) < 2:
            raise ArgumentError("invalid a=, b= specification")
        if not np.isfinite(line[:2]).all():
            raise ArgumentError("'a' and 'b' must be finite")
        if untf:
            x = panel.x.at(np.linspace(0, 1, 101))
            draw.lines(x, line[0] + line[1] * x, options)
        else:
            draw.straight_line(line[0], line[1], options)
    if h is not None:
        draw.horizontal_lines(h, options)
    if v is not None:
        draw.vertical_lines(v, options)


@plot_function("text", generic=True)
def text(x: Value, y: Value | None = None, labels: Value | None = None, *dots: Arg) -> None:
    """Write labels at points of the current plot."""
    if labels is None and y is not None and y.type not in ("double", "integer"):
        y, labels = None, y
    across, up = draw.recycled(*coordinates(x, y, recycle=True)[:2])
    texts = as_labels(labels) if labels else [str(n) for n in range(1, len(across) + 1)]
    if labels is not None and not texts and len(across):
        raise ArgumentError("zero-length 'labels' specified")
    draw.text(
        across, up, texts, Options.of(dots, "pos", "offset", unnamed=("adj", "pos", "offset"))
    )


def _ends(x0: Floats, y0: Floats, x1: Floats | None, y1: Floats | None) -> list[Floats]:
    if x1 is None and y1 is None:
        raise ArgumentError("one of 'x1' and 'y1' must be given")
    return draw.recycled(x0, y0, x0 if x1 is None else x1, y0 if y1 is None else y1)


@plot_function("segments", export=True)
def segments(
    x0: Floats, y0: Floats, x1: Floats | None = None, y1: Floats | None = None, *dots: Arg
) -> None:
    """Add line segments to the current plot.

    >>> plot([1, 2], [2, 4])
    >>> segments([1, 2], [2, 4], y1=3)
    """
    x0, y0, x1, y1 = _ends(x0, y0, x1, y1)
    draw.segments(x0, y0, x1, y1, Options.of(dots, unnamed=("col", "lty", "lwd")))


@plot_function("arrows", export=True)
def arrows(
    x0: Floats,
    y0: Floats,
    x1: Floats | None = None,
    y1: Floats | None = None,
    length: float = 0.25,
    angle: float = 30,
    code: int = 2,
    *dots: Arg,
) -> None:
    """Add arrows, or with `angle=90, code=3` error bars.

    >>> plot([1, 2], [2, 4])
    >>> arrows(1, 2, 2, 4, length=0.1)
    """
    if code not in range(4):
        raise ArgumentError("invalid arrow head specification")
    x0, y0, x1, y1 = _ends(x0, y0, x1, y1)
    options, panel = Options.of(dots), draw.current_panel()
    draw.segments(x0, y0, x1, y1, options)
    start, end = (np.dot([1, 1j], panel.to_inches(x, y)) for x, y in ((x0, y0), (x1, y1)))
    for has_head, tip, tail in ((code & 1, start, end), (code & 2, end, start)):
        for turn in (angle, -angle) if has_head else ():
            barb = tip + length * (tail - tip) / abs(tail - tip) * np.exp(1j * np.radians(turn))
            (xa, ya), (xb, yb) = (panel.from_inches(z.real, z.imag) for z in (tip, barb))
            draw.segments(xa, ya, xb, yb, options)


@plot_function("rect")
def rect(xleft: Floats, ybottom: Floats, xright: Floats, ytop: Floats, *dots: Arg) -> None:
    draw.rectangles(
        xleft, ybottom, xright, ytop, Options.of(dots, "border", unnamed=("density", "angle"))
    )


@plot_function("polygon", export=True)
def polygon(x: Value, y: Value | None = None, *dots: Arg) -> None:
    """Add polygons, with NA between them.

    >>> plot([1, 3], [1, 3])
    >>> polygon([1, 2, 3], [1, 3, 1], col="grey", border="red")
    """
    corners = np.column_stack(coordinates(x, y)[:2])
    pieces = np.split(corners, np.flatnonzero(np.isnan(corners).any(axis=1)))
    outlines = [piece[~np.isnan(piece).any(axis=1)] for piece in pieces]
    draw.polygons(
        [outline for outline in outlines if len(outline)],
        Options.of(dots, "border", unnamed=("density", "angle")),
    )


@plot_function("rug", export=True)
def rug(x: Floats, ticksize: float = 0.03, side: int = 1, *dots: Arg, quiet: bool = False) -> None:
    """Mark values along a side of the current plot.

    >>> plot(density([1, 2, 2, 5]))
    >>> rug([1, 2, 2, 5])
    """
    options, panel = Options.of(dots).defaults(lwd=0.5), draw.current_panel()
    if not quiet and (abs(panel.along(side)[0].fraction(x) - 0.5) > 0.5).any():
        warning("some values will be clipped")
    scale, length = panel.along(side + 1)
    depth = ticksize * min(panel.region[2:]) / length
    edge, tip = scale.at(np.array([0, depth] if side < 3 else [1, 1 - depth]))
    is_upright = side % 2 == 0
    start, end = draw.turned(x, edge, is_upright), draw.turned(x, tip, is_upright)
    draw.segments(*start, *end, options.replace(xpd=ticksize < 0))


@plot_function("grid")
def grid(
    nx: Floats | None = None, ny: Floats | None = None, *dots: Arg, context: Context
) -> Vector:
    """Add lines at the ticks of the current plot, or `nx` by `ny` cells; NA leaves some out."""
    options = Options.of(dots, unnamed=("col", "lty", "lwd")).defaults(
        col="lightgray", lty="dotted"
    )
    places: list[Floats] = []
    for side, cells in ((1, nx), (2, ny if context.argument("ny") else nx)):
        if cells is None:
            places.append(frame.default_ticks(side))
        else:
            fractions = np.linspace(0, 1, int(np.clip(np.nan_to_num(cells[0]), 0, 1e4)) + 1)[1:-1]
            places.append(draw.current_panel().along(side)[0].at(fractions))
    draw.vertical_lines(places[0], options)
    draw.horizontal_lines(places[1], options)
    return named_list({"atx": places[0], "aty": places[1]})


_TURN = np.exp(1j * np.linspace(0, 2 * np.pi, 60, endpoint=False))
_UNIT_CIRCLE = np.column_stack([_TURN.real, _TURN.imag])
_UNIT_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


@plot_function("symbols")
def symbols(
    x: Value,
    y: Value | None = None,
    circles: Floats | None = None,
    squares: Floats | None = None,
    rectangles: Floats | None = None,
    inches: float = 1,
    add: bool = False,
    *dots: Arg,
    context: Context,
) -> None:
    """Draw circles, squares or rectangles whose sizes are data."""
    found = coordinates(x, y, (argument_text(context, "x"), argument_text(context, "y")))
    given = [sizes for sizes in (circles, squares, rectangles) if sizes is not None]
    if len(given) != 1:
        raise ArgumentError("exactly one symbol type must be specified")
    if len(given[0]) != len(found.x) * (1 if rectangles is None else 2):
        raise RError("x/y/parameter length mismatch")
    sizes, options = given[0].reshape(-1, len(found.x)).T, Options.of(dots)
    if not add:
        reach = 0 if inches else sizes[:, 0]
        x_ends, y_ends = (
            np.array([values - reach, values + reach]) if not inches else _widened(values)
            for values in found[:2]
        )
        frame.new_plot(x_ends, y_ends, options.defaults(xlab=found.xlab, ylab=found.ylab))
    panel = draw.current_panel()
    per_unit = np.abs(np.array(panel.to_inches(1, 1)) - panel.to_inches(0, 0))
    scale = per_unit[0] if rectangles is None else per_unit
    sizes = sizes * (inches / np.nanmax(sizes) if inches else scale)
    shape = _UNIT_SQUARE if circles is None else _UNIT_CIRCLE
    corners = np.column_stack(panel.to_inches(*found[:2]))[:, None] + shape * sizes[:, None]
    outlines = np.dstack(panel.from_inches(corners[..., 0], corners[..., 1]))
    style = options.without("col").replace(border=options["fg"], col=options.given.get("bg"))
    draw.polygons(outlines, style)


def _widened(values: Floats) -> Floats:
    low, high = frame.finite_range(values)
    return np.array([low, high]) + np.array([-0.1, 0.1]) * (high - low)


@builtin("identify", "locator")
def identify(*dots: Promise, context: Context) -> Vector | None:
    """As in a script that R runs, nothing is picked."""
    name = context.function.name
    note(f"{name}() needs R's console and a mouse, so it picked nothing. text() labels points.")
    return integers([]) if name == "identify" else None
