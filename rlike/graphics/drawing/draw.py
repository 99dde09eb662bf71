"""Drawing in the current panel. Every plot, in rlike and its packages, is made of these."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rlike.conditions import ArgumentError
from rlike.graphics.devices.device import current_device
from rlike.graphics.devices.marks import Image, Line, Points, Polygons, Segments, Text
from rlike.graphics.devices.page import Panel
from rlike.graphics.drawing.colors import TRANSPARENT, as_colors
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.numerics.lowess import lowess
from rlike.values.make import object_array
from rlike.values.vector import NULL, Floats, Objects

# For each `pos`: the point of the text that is nearest, and the direction in which it lies.
_BESIDE = {
    1: ((0.5, 1.0), (0, -1)),
    2: ((1.0, 0.5), (-1, 0)),
    3: ((0.5, 0.0), (0, 1)),
    4: ((0.0, 0.5), (1, 0)),
}
_DENSEST_SHADING = 200


def current_panel() -> Panel:
    return current_device().panel


def turned(x: Any, y: Any, is_turned: bool) -> tuple[Any, Any]:
    """Swap the two, for a plot that lies on its side."""
    return (y, x) if is_turned else (x, y)


def recycled(*arrays: ArrayLike) -> list[Floats]:
    """Coordinates, all as long as the longest; or all empty if one is."""
    flat = [np.asarray(array, float).ravel() for array in arrays]
    length = max(map(len, flat)) if all(map(len, flat)) else 0
    return [array if len(array) == length else np.resize(array, length) for array in flat]


def points(x: ArrayLike, y: ArrayLike, options: Options = PLAIN) -> None:
    x, y = recycled(x, y)

    def each(styles: Any) -> Any:
        return styles[:1] if (styles == styles[0]).all() else np.resize(styles, len(x))

    fills = options.colors("bg") if "bg" in options else object_array([TRANSPARENT])
    styles = map(each, (options.symbols(), options.colors(), fills, options.sizes()))
    symbols, colors, fills, sizes = styles
    width = options.number("lwd", 1)
    current_device().add(Points(x, y, symbols, colors, fills, sizes, width, clip=options.clip))


def lines(x: ArrayLike, y: ArrayLike, options: Options = PLAIN) -> None:
    x, y = recycled(x, y)
    current_device().add(Line(x, y, options.pen(), clip=options.clip))


def segments(
    x0: ArrayLike,
    y0: ArrayLike,
    x1: ArrayLike,
    y1: ArrayLike,
    options: Options = PLAIN,
    has_square_ends: bool = False,
) -> None:
    x0, y0, x1, y1 = recycled(x0, y0, x1, y1)
    mark = Segments(x0, y0, x1, y1, options.pens(), has_square_ends, clip=options.clip)
    current_device().add(mark)


def _broken_lines(x: Floats, y: Floats, options: Options) -> None:
    """Lines that stop short of each point."""
    panel = current_panel()
    across, up = panel.to_inches(x, y)
    ends = across + 1j * up
    steps, gap = np.diff(ends), current_device().character_height / 2
    trim = np.where(abs(steps) > 2 * gap, steps / abs(steps) * gap, np.nan)
    starts, stops = ends[:-1] + trim, ends[1:] - trim
    (x0, y0), (x1, y1) = (panel.from_inches(z.real, z.imag) for z in (starts, stops))
    segments(x0, y0, x1, y1, options.pick(0, "col", "lty", "lwd"))


def series(x: Floats, y: Floats, options: Options = PLAIN) -> None:
    """Points, lines, steps or spikes, as `type` says."""
    kind = options.text("type", "p")[:1]
    if not kind or kind not in "plobcsShn":
        raise ArgumentError(f"invalid plot type '{kind}'", "Use p, l, o, b, c, s, S, h or n.")
    if kind in "lo":
        lines(x, y, options)
    elif kind in "bc":
        _broken_lines(x, y, options)
    elif kind == "s":
        lines(x.repeat(2)[1:], y.repeat(2)[:-1], options)
    elif kind == "S":
        lines(x.repeat(2)[:-1], y.repeat(2)[1:], options)
    elif kind == "h":
        scale = current_panel().y
        segments(x, scale.at(0) if scale.is_log else 0, x, y, options)
    if kind in "pob":
        points(x, y, options)


def _span(options: Options) -> tuple[Floats, Floats]:
    """The ends of lines that cross the whole panel, or more if it does not clip them."""
    fractions = np.array([0.0, 1.0] if options.clip == "plot" else [-5.0, 6.0])
    return current_panel().x.at(fractions), current_panel().y.at(fractions)


def horizontal_lines(y: ArrayLike, options: Options = PLAIN) -> None:
    left, right = _span(options)[0]
    segments(left, y, right, y, options)


def vertical_lines(x: ArrayLike, options: Options = PLAIN) -> None:
    bottom, top = _span(options)[1]
    segments(x, bottom, x, top, options)


def straight_line(intercept: float, slope: float, options: Options = PLAIN) -> None:
    """On a log scale, the line is in the logarithms."""
    panel, x = current_panel(), _span(options)[0]
    lines(x, panel.y.unlinear(intercept + slope * panel.x.linear(x)), options)


def smooth_line(
    x: Floats, y: Floats, options: Options, span: float = 2 / 3, iterations: int = 3
) -> None:
    """The lowess smooth of the finite points."""
    finite = np.isfinite(x) & np.isfinite(y)
    if finite.any():
        lines(*lowess(x[finite], y[finite], span, iterations), options)


def _hatch(outline: Floats, options: Options) -> None:
    """Shade an area with `density` lines to the inch."""
    panel, turn = current_panel(), np.exp(1j * np.radians(options.number("angle", 45)))
    density = min(options.number("density"), _DENSEST_SHADING)
    # Seen from this angle the lines are level, and lie at whole numbers.
    starts = np.dot([1, 1j], panel.to_inches(*outline.T)) / turn * density
    steps, reach = np.roll(starts, -1) - starts, np.hypot(*panel.figure[2:]) * density
    if not np.isfinite(starts).all():
        return
    low, high = np.clip([starts.imag.min(), starts.imag.max()], -reach, reach)
    levels = np.arange(math.ceil(low), high)[:, None]
    is_crossed = (starts.imag <= levels) != (np.roll(starts.imag, -1) <= levels)
    row, edge = np.nonzero(is_crossed)
    hits = starts[edge] + steps[edge] * (levels[row, 0] - starts.imag[edge]) / steps.imag[edge]
    ends = hits[np.lexsort((hits.real, row))] * turn / density
    x, y = panel.from_inches(ends.real, ends.imag)
    segments(x[::2], y[::2], x[1::2], y[1::2], options)


def polygons(outlines: Sequence[Floats] | Floats, options: Options = PLAIN) -> None:
    """Filled with `col`, or shaded if there is a `density`, and outlined with `border`."""
    border = options["border"]
    if border is NULL or (border.type == "logical" and options.flag("border")):
        border = options.given.get("col", options["fg"]) if "density" in options else options["fg"]
    fills = as_colors(options.given.get("col", NULL))
    if "density" in options:
        densities = np.resize(options.numbers("density"), len(outlines))
        fills = np.where(densities >= 0, TRANSPARENT, np.resize(fills, len(outlines)))
        for at in np.flatnonzero(densities > 0).tolist():
            _hatch(outlines[at], options.pick(at, "col", "density", "angle"))
    pens = options.replace(border=border).pens("border")
    current_device().add(Polygons(outlines, fills, pens, clip=options.clip))


def rectangles(
    left: ArrayLike, bottom: ArrayLike, right: ArrayLike, top: ArrayLike, options: Options = PLAIN
) -> None:
    x0, y0, x1, y1 = recycled(left, bottom, right, top)
    polygons(np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]]).transpose(2, 0, 1), options)


def band(x: Floats, lower: Floats, upper: Floats, options: Options) -> None:
    """The area between two curves."""
    outline = np.column_stack([np.append(x, x[::-1]), np.append(lower, upper[::-1])])
    polygons([outline], options.defaults(border=False))


def image(x_edges: Floats, y_edges: Floats, colors: Objects) -> None:
    """Cells, with a row of `colors` for each step along x, as in R."""
    current_device().add(Image(x_edges, y_edges, colors.T))


def text_marks(
    x: ArrayLike, y: ArrayLike, labels: Sequence[str], options: Options = PLAIN
) -> list[Text]:
    """Text placed by `adj`, or by `pos` and `offset`, not yet drawn."""
    x, y, which = recycled(x, y, np.arange(len(labels)))
    given = options.numbers("adj") if "adj" in options else np.array([options.number("adj")])
    across, up = np.nan_to_num(np.append(given, 0.5)[:2], nan=0.5).tolist()
    sides = options.numbers("pos") if "pos" in options else None
    if sides is not None and not np.isin(sides, list(_BESIDE)).all():
        raise ArgumentError("invalid 'pos' value", "It must be 1, 2, 3 or 4.")
    distance = options.number("offset", 0.5) * current_device().character_height
    angle, clip, font = options.number("srt"), options.clip, options.font()
    colors, sizes, faces = options.colors(), 12 * options.sizes(), options.numbers("font")
    marks = []
    for at in np.flatnonzero(np.isfinite(x + y)).tolist():
        beside = ((across, up), (0, 0)) if sides is None else _BESIDE[sides[at % len(sides)]]
        adjust, (dx, dy) = beside
        size, color, face = (styles[at % len(styles)] for styles in (sizes, colors, faces))
        own = font._replace(size=size, color=color, face=1 if math.isnan(face) else int(face))
        offset = (dx * distance, dy * distance)
        marks.append(
            Text(x[at], y[at], labels[int(which[at])], own, adjust, angle, offset, clip=clip)
        )
    return marks


def text(x: ArrayLike, y: ArrayLike, labels: Sequence[str], options: Options = PLAIN) -> None:
    for mark in text_marks(x, y, labels, options):
        current_device().add(mark)
