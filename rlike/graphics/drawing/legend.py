"""Legends, laid out in inches as R lays them out."""

from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError
from rlike.graphics.devices.metrics import text_height, text_width
from rlike.graphics.devices.page import Box
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.colors import TRANSPARENT
from rlike.graphics.drawing.coordinates import coordinates
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import choose
from rlike.values.coerce import as_strings
from rlike.values.make import named_list
from rlike.values.vector import Floats, Value, Vector

_CORNERS = {
    "bottomright": (1, 0), "bottom": (0.5, 0), "bottomleft": (0, 0), "left": (0, 0.5),
    "topleft": (0, 1), "top": (0.5, 1), "topright": (1, 1), "right": (1, 0.5), "center": (0.5, 0.5),
}  # fmt: skip
_SETTINGS = (
    "fill", "border", "box.lwd", "box.lty", "box.col", "pt.bg", "pt.cex", "pt.lwd", "xjust",
    "yjust", "x.intersp", "y.intersp", "text.width", "text.col", "text.font", "merge", "ncol",
    "horiz", "title", "inset", "title.col", "title.adj", "title.cex", "title.font", "seg.len",
    "plot",
)  # fmt: skip


class _Shape(NamedTuple):
    """Distances are from the legend's top left corner."""

    width: float
    height: float
    character: float  # the width of one
    keys: Floats  # where each entry's key starts
    texts: Floats
    drops: Floats
    line_start: float  # from the start of the key, after any box
    line_length: float


def _shape(labels: list[str], options: Options) -> _Shape:
    font, count = options.font(), len(labels)
    character, line = 0.15 * font.size / 12, 0.2 * font.size / 12
    scale, length = draw.current_panel().along(1)
    asked = options.number("text.width") * length / abs(scale.end - scale.start)
    widest = asked if asked >= 0 else max(text_width(label, font) for label in labels)
    tallest = max(line, *(text_height(label, font) for label in labels))
    row = tallest + line * (options.number("y.intersp", 1) - 1)
    has_lines = "lwd" in options or (
        "lty" in options and any(p.dashes is not None for p in options.pens())
    )
    line_length = options.number("seg.len", 2) * character * has_lines
    line_start = -0.7 * character * (has_lines and options.flag("merge", "pch" in options))
    key = 0.8 * character * ("fill" in options) + line_start + line_length
    to_text = key + options.number("x.intersp", 1) * character
    columns = count if options.flag("horiz") else max(1, min(count, int(options.number("ncol", 1))))
    rows, title = -(-count // columns), options.label("title")
    width = columns * (character + to_text + widest) + character / 2
    spare = max(0, text_width(title, font) + character / 2 - width)
    across, down = np.divmod(np.arange(count), rows)
    keys = character + spare / 2 + across * (character + to_text + widest)
    heading = len(title.splitlines())
    drops, height = (line + row) / 2 + (down + heading) * row, (rows + heading) * row + line
    return _Shape(
        width + spare, height, character, keys, keys + to_text, drops, line_start, line_length
    )


def _placed(where: str | tuple[float, float], shape: _Shape, options: Options) -> Box:
    panel, size = draw.current_panel(), np.array(shape[:2])
    if isinstance(where, str):
        justify = np.array(_CORNERS[choose(where, list(_CORNERS))])
        inset = np.resize(options.defaults(inset=0).numbers("inset"), 2)
        anchor = (justify + inset * (1 - 2 * justify)) * panel.region[2:]
    else:
        justify = np.array([options.number("xjust", 0), options.number("yjust", 1)])
        anchor = np.array(panel.to_inches(*where))
    return Box._make([*(anchor - justify * size).tolist(), shape.width, shape.height])


def _draw_keys(box: Box, shape: _Shape, options: Options) -> None:
    at, x, y = draw.current_panel().from_inches, box.left + shape.keys, box.edges[3] - shape.drops
    if "fill" in options:
        width, half = 0.8 * shape.character, shape.character / 3
        style = options.only("xpd", "border", "density", "angle")
        style = style.replace(col=options["fill"], lty=1, lwd=1)
        draw.rectangles(*at(x, y - half), *at(x + width, y + half), style)
        x = x + width
    x = x + shape.line_start
    if shape.line_length:
        draw.segments(*at(x, y), *at(x + shape.line_length, y), options)
    if "pch" in options:
        style = options.without("bg", "lwd").replace(
            bg=options["pt.bg"], cex=options["pt.cex"], lwd=options.given.get("pt.lwd")
        )
        draw.points(*at(x + shape.line_length / 2, y), style)


def draw_legend(where: str | tuple[float, float], labels: list[str], options: Options) -> Vector:
    """`where` is a corner's name or a point; the options are the arguments of R's `legend`."""
    panel, shape = draw.current_panel(), _shape(labels, options)
    box = _placed(where, shape, options)
    left, right, bottom, top = box.edges
    x, y = panel.from_inches(left + shape.texts, top - shape.drops)
    if options.flag("plot", True):
        if options.text("bty") != "n":
            fill = (
                options["bg"]
                if "bg" in options or PLAIN.colors("bg")[0] != TRANSPARENT
                else "white"
            )
            style = options.only("xpd").replace(
                col=fill, border=options["box.col"], lwd=options["box.lwd"], lty=options["box.lty"]
            )
            draw.rectangles(*panel.from_inches(left, bottom), *panel.from_inches(right, top), style)
        _draw_keys(box, shape, options)
        style = options.only("xpd", "cex", "adj", "family").defaults(adj=0)
        style = style.replace(col=options["text.col"], font=options["text.font"])
        draw.text(x, y, labels, style)
        if title := options.label("title"):
            adjust = options.number("title.adj", 0.5)
            style = style.replace(
                adj=(adjust, 1),
                **{name: options[f"title.{name}"] for name in ("col", "cex", "font")},
            )
            draw.text(
                *panel.from_inches(left + adjust * box.width, top - shape.character), [title], style
            )
    (x0, x1), (y0, y1) = panel.from_inches(np.array([left, right]), np.array([bottom, top]))
    (x0, x1), (y0, y1) = panel.x.linear(np.array([x0, x1])), panel.y.linear(np.array([y0, y1]))
    rectangle = {"w": x1 - x0, "h": y1 - y0, "left": x0, "top": y1}
    return named_list({"rect": rectangle, "text": {"x": x, "y": y}})


def legend_options(dots: list[Arg] | tuple[Arg, ...]) -> Options:
    return Options.of(dots, *_SETTINGS, unnamed=("col", "border", "lty", "lwd", "pch"))


@plot_function("legend", export=True)
def legend(
    x: Value,
    y: Value | None = None,
    legend: Value | None = None,
    fill: Value | None = None,
    *dots: Arg,
) -> Vector:
    """Add a legend to the current plot, at a point or at a place such as "topleft".

    >>> plot([1, 2], [2, 4], col=[1, 2])
    >>> legend("topleft", legend=["one", "two"], col=[1, 2], pch=1)
    """
    if legend is None:
        y, legend = None, y
    if legend is None or not len(legend):
        raise ArgumentError("'legend' is of length 0")
    options = legend_options(dots).replace(fill=fill)
    if x.type == "character":
        return draw_legend(as_strings(x)[0], as_labels(legend), options)
    across, up, _, _ = coordinates(x, y)
    if not len(across):
        raise ArgumentError("invalid coordinate lengths")
    return draw_legend((across.min(), up.max()), as_labels(legend), options)


def emptiest_corner(x: Floats, y: Floats) -> str:
    """Where a legend will cover the fewest of these points."""
    panel = draw.current_panel()
    places = np.column_stack([panel.x.fraction(x), panel.y.fraction(y)])
    corners = ("topleft", "topright", "bottomright", "bottomleft")
    return min(corners, key=lambda c: (abs(places - _CORNERS[c]) < (0.4, 0.25)).all(axis=1).sum())
