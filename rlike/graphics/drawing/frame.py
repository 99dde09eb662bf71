"""A panel's coordinates, and what surrounds it: axes, box, titles and other text in the margins."""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rlike.conditions import ArgumentError, RError
from rlike.graphics.devices.device import Device, current_device, temporary_settings
from rlike.graphics.devices.marks import Axis, Font, Line, Text
from rlike.graphics.devices.metrics import text_height, text_width
from rlike.graphics.devices.page import WHOLE, Box, Panel, Scale
from rlike.graphics.drawing.draw import current_panel
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.graphics.drawing.ticks import tick_labels, tick_positions
from rlike.values.vector import Floats, Vector

_OUTWARD = {1: (0, -1), 2: (-1, 0), 3: (0, 1), 4: (1, 0)}
# For each `bty`, the corners that the box joins, anticlockwise from the lower left.
_BOXES = {"o": "01230", "l": "301", "7": "123", "c": "2301", "[": "2301", "]": "0123", "u": "3012"}
_CORNERS = np.array([(0.0, 0.0), (1, 0), (1, 1), (0, 1)])
_DATA_STYLES = ("col", "bg", "pch", "cex", "lty", "lwd", "font", "xpd")


def finite_range(*arrays: ArrayLike) -> tuple[float, float]:
    """NaN twice, if nothing is finite."""
    values = np.concatenate([np.asarray(array, float).ravel() for array in arrays])
    values = values[np.isfinite(values)]
    return (values.min(), values.max()) if len(values) else (math.nan, math.nan)


def _scale(name: str, values: ArrayLike, options: Options) -> Scale:
    scale = Scale(is_log=name in options.text("log"))
    is_given = f"{name}lim" in options
    ends = scale.linear(options.numbers(f"{name}lim", 2) if is_given else np.asarray(values, float))
    start, end = ends if is_given else finite_range(ends)
    if not math.isfinite(end - start):
        hint = "A log scale needs positive limits." if scale.is_log else None
        raise RError(f"need finite '{name}lim' values", hint)
    size = max(abs(start), abs(end))
    if abs(end - start) <= 16 * np.finfo(float).eps * size:
        margin = (0.4 if start == end else 0.01) * size or 1
        start, end = start - margin, end + margin
    padding = 0 if options.text(f"{name}axs") == "i" else 0.04 * (end - start)
    return scale._replace(start=start - padding, end=end + padding)


def _stretched(scale: Scale, factor: float) -> Scale:
    extra = (scale.end - scale.start) * (max(factor, 1) - 1) / 2
    return scale._replace(start=scale.start - extra, end=scale.end + extra)


def set_scales(x: Scale, y: Scale) -> Panel:
    """Change the coordinates. What is already drawn stays where it is, in a panel of its own."""
    panel = current_panel()
    return current_device().add_panel(Panel(panel.figure, panel.region, x, y, host=panel.host))


def window_scales(x: ArrayLike, y: ArrayLike, options: Options) -> tuple[Scale, Scale]:
    """Scales for the current panel that cover these values unless limits are given."""
    if set(options.text("log")) - {"x", "y"}:
        raise ArgumentError(f'invalid "log={options.text("log")}" specification')
    across, up, region = _scale("x", x, options), _scale("y", y, options), current_panel().region
    if (aspect := options.number("asp")) > 0:
        shape = abs((up.end - up.start) / (across.end - across.start))
        ratio = aspect * shape * region.width / region.height
        across, up = _stretched(across, ratio), _stretched(up, 1 / ratio)
    return across, up


def new_panel(x: ArrayLike, y: ArrayLike, options: Options = PLAIN) -> Panel:
    """The next panel of the layout, bare."""
    panel = current_device().new_panel()
    panel.x, panel.y = window_scales(x, y, options)
    return panel


def new_plot(x: ArrayLike, y: ArrayLike, options: Options = PLAIN) -> Panel:
    """The next panel of the layout, with axes, box and titles."""
    panel = new_panel(x, y, options)
    decorate(options)
    return panel


def frame_options(options: Options) -> Options:
    """A plot's options, without those that are meant for its data."""
    return options.without(*_DATA_STYLES)


def decorate(options: Options, sides: Sequence[int] = (1, 2)) -> None:
    options, has_axes = frame_options(options), options.flag("axes", True)
    for side in sides if has_axes else ():
        axis(side, options=options)
    if options.flag("frame.plot", has_axes):
        box(options)
    if options.flag("ann"):
        titles(options)


def box(options: Options = PLAIN, fractions: Box = WHOLE) -> None:
    if (path := _BOXES.get(options.text("bty").lower())) is not None:
        panel = current_panel()
        x, y = (fractions[:2] + _CORNERS[list(map(int, path))] * fractions[2:]).T
        pen = options.defaults(col=options["fg"], lty=1).pen()
        current_device().add(Line(panel.x.at(x), panel.y.at(y), pen, clip="page"))


def _outward(side: int, inches: float) -> tuple[float, float]:
    return _OUTWARD[side][0] * inches, _OUTWARD[side][1] * inches


def _edge(side: int, outer: bool = False) -> float:
    """Where a side lies on the other axis."""
    panel = current_panel()
    edges = current_device().inner_box.within(panel.region).edges if outer else (0, 1, 0, 1)
    return panel.along(side + 1)[0].at(edges[(2, 0, 3, 1)[side - 1]])


def is_parallel(side: int, options: Options) -> bool:
    """Whether `las` makes text run along a side."""
    return options.number("las") in ((0, 1) if side % 2 else (0, 3))


def room_for(side: int, labels: Sequence[str], options: Options) -> AbstractContextManager[Device]:
    """Widen a margin for the next panel, if labels that stand out from its axis need that."""
    margins = PLAIN.numbers("mar").copy()
    if not is_parallel(side, options):
        widest = max((text_width(label, options.font("axis")) for label in labels), default=0)
        margins[side - 1] = max(margins[side - 1], widest / current_device().line_height + 1.5)
    return temporary_settings(mar=margins)


def _side_text(
    label: str, side: int, at: float, edge: float, line: float, font: Font, is_along: bool
) -> Text:
    distance = line * current_device().line_height
    if is_along:
        # Each line of margin holds a line of text, with its baseline a fifth of the way up.
        distance += current_device().line_height * (0.2 if side in (2, 3) else 0.8)
        distance += (text_height(label, font) - text_height("", font)) * (side in (1, 4))
    adjust = (0.5, 0.0) if is_along else (float(side < 3), 0.5)
    angle = 0 if is_along == bool(side % 2) else 90
    x, y = (at, edge) if side % 2 else (edge, at)
    return Text(x, y, label, font, adjust, angle, _outward(side, distance), clip="page")


def page_font(size: float = 1, options: Options = PLAIN) -> Font:
    """A font that does not shrink with the layout, as that of `mtext` does not."""
    return options.replace(cex=size / PLAIN.number("cex")).font()


def margin_text(
    label: str, side: int, line: float, font: Font, options: Options = PLAIN, role: str = ""
) -> None:
    """R's `mtext`, placed by the options `at`, `adj`, `las` and `outer`.

    Text that has no `at` shrinks, if it must, to fit its figure.
    """
    panel, outer = current_panel(), options.flag("outer")
    scale, is_along = panel.along(side)[0], is_parallel(side, options)
    adjust = options.number("adj") if "adj" in options else math.nan
    whole = current_device().inner_box if outer else panel.region
    fraction = adjust if is_along and not math.isnan(adjust) else 0.5
    at = options.number("at", fraction) if outer else fraction
    start, end = whole.within(panel.region).edges[slice(0, 2) if side % 2 else slice(2, 4)]
    at = scale.at(start + at * (end - start))
    if is_along and "at" not in options:
        font = _shrunk(label, font, side, fraction, outer)
    at = at if outer else options.number("at", at)
    mark = _side_text(label, side, at, _edge(side, outer), line, font, is_along)
    if not math.isnan(adjust):
        mark.adjust = (adjust, mark.adjust[1])
    mark.role = role
    current_device().add(mark)


def _shrunk(label: str, font: Font, side: int, fraction: float, outer: bool) -> Font:
    panel, device = current_panel(), current_device()
    inner, limit = (device.inner_box, device.page_box) if outer else (panel.region, panel.figure)
    ends = slice(0, 2) if side % 2 else slice(2, 4)
    (start, end), (low, high) = inner.edges[ends], limit.edges[ends]
    anchor = start + fraction * (end - start)
    room = min((anchor - low) / max(fraction, 1e-9), (high - anchor) / max(1 - fraction, 1e-9))
    needed = 1.02 * text_width(label, font)
    return font._replace(size=font.size * max(0.5, room / needed)) if needed > room else font


def _styled(options: Options, name: str, part: str) -> tuple[str, Font]:
    """A title may be a list of its text, `cex`, `col` and `font`."""
    value = options[name]
    if isinstance(value, Vector) and value.type == "list":
        parts = {f"{key}.{part}" if key else name: item for key, item in value.items()}
        options = Options(options.without(name).given | parts)
    return options.label(name), options.font(part)


def _main_line(label: str, font: Font, outer: bool) -> float:
    """The line that centres a main title in the top margin."""
    device, panel = current_device(), current_panel()
    room = device.page_box.height - device.inner_box.edges[3]
    if not outer:
        margin = PLAIN.numbers("mar")[2] * device.line_height
        room = min(margin, panel.figure.edges[3] - panel.region.edges[3])
    return (room - text_height(label, font)) / 2 / device.line_height - 0.2


def titles(options: Options) -> None:
    """`main`, `sub`, `xlab` and `ylab`."""
    label_line, outer = options.numbers("mgp", 3)[0], options.flag("outer")
    placing = options.only("outer").replace(las=0, adj=options.number("adj"))
    places = (
        ("main", "main", 3, math.nan),
        ("sub", "sub", 1, label_line + 1),
        ("xlab", "lab", 1, label_line),
        ("ylab", "lab", 2, label_line),
    )
    for name, part, side, line in places:
        label, font = _styled(options, name, part)
        if label:
            line = options.number("line", _main_line(label, font, outer) if side == 3 else line)
            margin_text(label, side, line, font, placing, "" if outer else name)


def _uncrowded(labels: list[str], places: Floats, font: Font, is_along: bool) -> list[str]:
    """As in R, a label that would touch the one before it is left out."""
    measure = text_width if is_along else text_height
    gap = text_width("m", font) * (0.6 if is_along else 0.25)
    kept, reached = [""] * len(labels), -math.inf
    for at in np.argsort(places).tolist():
        half = measure(labels[at], font) / 2
        if labels[at] and places[at] - half >= reached + gap:
            kept[at], reached = labels[at], places[at] + half
    return kept


def default_ticks(side: int, options: Options = PLAIN) -> Floats:
    name, scale = "xaxp" if side % 2 else "yaxp", current_panel().along(side)[0]
    if name in options and not scale.is_log:
        first, last, intervals = options.numbers(name, 3)
        return np.linspace(first, last, min(int(abs(intervals)), 1000) + 1)
    return tick_positions(scale, int(np.clip(options.numbers("lab", 3)[1 - side % 2], 1, 1000)))


def _tick_length(options: Options) -> float:
    region, fraction = current_panel().region, options.number("tck")
    if math.isnan(fraction) or "tcl" in options:
        return -options.number("tcl", 0) * current_device().line_height
    return -fraction * min(region.width, region.height)


def axis(
    side: int, at: Any = None, labels: Sequence[str] | None = None, options: Options = PLAIN
) -> Floats:
    """Draw an axis and give its ticks. With no `labels` they are numbers; `[]` leaves them out."""
    scale, length = current_panel().along(side)
    ticks = default_ticks(side, options) if at is None else np.asarray(at, float)
    if options.text("xaxt" if side % 2 else "yaxt") == "n":
        return ticks
    inside = np.flatnonzero(np.abs(scale.fraction(ticks) - 0.5) <= 0.5 + 1e-9)
    shown, font, is_along = ticks[inside], options.font("axis"), is_parallel(side, options)
    if labels is None:
        texts = tick_labels(scale, shown)
    else:
        texts = [labels[position] for position in inside.tolist()] if len(labels) else []
    texts = texts and _uncrowded(texts, scale.fraction(shown) * length, font, is_along)
    _, label_line, axis_line = options.numbers("mgp", 3) + options.number("line", 0)
    edge = options.number("pos", _edge(side, options.flag("outer")))
    marks = [
        _side_text(text, side, tick, edge, label_line, font, is_along)
        for text, tick in zip(texts, shown.tolist(), strict=False)
    ]
    line = options.defaults(col=options["fg"], lty=1, lwd=1)
    if not options.flag("tick", True):
        line = line.replace(lty=0)
    tick = line.replace(col=options["col.ticks"], lwd=options["lwd.ticks"])
    offset = _outward(side, axis_line * current_device().line_height)
    current_device().add(
        Axis(side, shown, marks, edge, offset, _tick_length(options), line.pen(), tick.pen())
    )
    return ticks


def category_axis(side: int, at: ArrayLike, labels: Sequence[str], options: Options) -> None:
    """An axis of names, which shrink somewhat before any is left out."""
    if not options.flag("axes", True):
        return
    options, places = frame_options(options), np.asarray(at, float)
    if len(labels) > 1 and "cex.axis" not in options:
        scale, length = current_panel().along(side)
        font, measure = (
            options.font("axis"),
            text_width if is_parallel(side, options) else text_height,
        )
        sizes = np.array([measure(label, font) for label in labels]) + text_width("n", font)
        room = np.abs(np.diff(scale.fraction(places))) * length / ((sizes[1:] + sizes[:-1]) / 2)
        options = options.replace(cex_axis=options.number("cex.axis") * np.clip(room.min(), 0.6, 1))
    axis(side, places, labels, options)
