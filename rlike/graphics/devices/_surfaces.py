"""Turning a panel's marks into matplotlib artists."""

from itertools import groupby
from typing import Any, cast

import numpy as np
from matplotlib import markers
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection, PolyCollection, QuadMesh
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.scale import LogTransform
from matplotlib.text import Text as TextArtist
from matplotlib.ticker import NullLocator
from matplotlib.transforms import (
    Bbox,
    BboxTransform,
    BboxTransformTo,
    IdentityTransform,
    ScaledTranslation,
    Transform,
    TransformedBbox,
    blended_transform_factory,
)

from rlike.graphics.devices._lettering import can_be_outlined, outline, typeface
from rlike.graphics.devices._symbols import RADIUS, symbol
from rlike.graphics.devices.marks import (
    Axis,
    Clip,
    Font,
    Image,
    Line,
    Mark,
    Pen,
    Points,
    Polygons,
    Segments,
    Text,
)
from rlike.graphics.devices.metrics import FONT_SCALE, LINE_SPACING, text_height, text_width
from rlike.graphics.devices.page import Panel
from rlike.graphics.drawing.colors import TRANSPARENT, channels
from rlike.graphics.drawing.plotmath import for_matplotlib

_POINTS_PER_WIDTH = 0.75
_OUTWARD_TICKS = (markers.TICKDOWN, markers.TICKLEFT, markers.TICKUP, markers.TICKRIGHT)
_SPINES = ("bottom", "left", "top", "right")
_MOST_TEXT_ARTISTS = 100
_ALIGNMENTS: dict[float, Any] = {0: "left", 0.5: "center", 1: "right"}


def _color(pen: Pen) -> str:
    return TRANSPARENT if pen.dashes is None else pen.color


def _dashes(pen: Pen) -> Any:
    if not (pen.dashes and pen.width):
        return "solid"
    # Lengths are in line widths, but those of a thin line stay long enough to see.
    return 0, tuple(length / min(pen.width, 1) for length in pen.dashes)


def _strokes(pens: list[Pen]) -> dict[str, Any]:
    return {
        "edgecolors": channels(map(_color, pens)),
        "linewidths": [pen.width * _POINTS_PER_WIDTH for pen in pens],
        "linestyles": [_dashes(pen) for pen in pens],
    }


def _line(x: Any, y: Any, pen: Pen) -> Line2D:
    width = pen.width * _POINTS_PER_WIDTH
    return Line2D(
        x,
        y,
        linewidth=width,
        linestyle=_dashes(pen),
        color=_color(pen),
        marker="",
        solid_capstyle="round",
    )


def _stamps(x: Any, y: Any, shape: Any, size: float, edge: str, width: float, face: str) -> Line2D:
    return Line2D(
        x, y, linestyle="none", marker=shape, markersize=size, markeredgecolor=edge,
        markeredgewidth=width * _POINTS_PER_WIDTH, markerfacecolor=face,
    )  # fmt: skip


def _font_properties(font: Font) -> dict[str, Any]:
    return {
        "color": font.color,
        "fontsize": font.size * FONT_SCALE,
        **{f"font{name}": value for name, value in typeface(font.face, font.family).items()},
        "usetex": False,
    }


class Surface:
    """Draws straight onto a figure, which is several times quicker than making an `Axes`."""

    def __init__(self, figure: Figure, panel: Panel) -> None:
        self.figure, self.panel = figure, panel
        self.drawn = 0
        self.region, self.transform = self._place()

    def _place(self) -> tuple[Any, Transform]:
        x, y = self.panel.x, self.panel.y
        region = TransformedBbox(Bbox.from_bounds(*self.panel.region), self.figure.dpi_scale_trans)
        transform: Transform = BboxTransform(Bbox([[x.start, y.start], [x.end, y.end]]), region)
        if x.is_log or y.is_log:
            logs = (LogTransform(10, "mask") if s.is_log else IdentityTransform() for s in (x, y))
            transform = blended_transform_factory(*logs) + transform
        return region, transform

    def _attach(self, artist: Artist) -> None:
        self.figure.add_artist(artist)

    def _add(self, artist: Artist, clip: Clip, offset: tuple[float, float] = (0, 0)) -> None:
        if not artist.is_transform_set():
            shift = ScaledTranslation(*offset, self.figure.dpi_scale_trans)
            artist.set_transform(self.transform + shift if any(offset) else self.transform)
        artist.set_zorder(2)  # one level for all, so that later marks cover earlier ones
        self._attach(artist)
        figure = Bbox.from_bounds(*self.panel.figure.within(self.panel.region))
        is_wide = clip == "figure"
        box = TransformedBbox(figure, BboxTransformTo(self.region)) if is_wide else self.region
        artist.set_clip_box(box)
        artist.set_clip_on(clip != "page")

    def update(self) -> None:
        """Draw the marks that are new."""
        new = self.panel.marks[self.drawn :]
        for (is_plain_text, clip), run in groupby(new, lambda m: (can_be_outlined(m), m.clip)):
            if len(marks := list(run)) > _MOST_TEXT_ARTISTS and is_plain_text:
                self._add(self._labels(cast(list[Text], marks)), clip)
            else:
                for mark in marks:
                    self._draw(mark)
        self.drawn = len(self.panel.marks)

    def _draw(self, mark: Mark) -> None:
        match mark:
            case Points():
                self._add(self._points(mark), mark.clip)
            case Line():
                self._add(_line(mark.x, mark.y, mark.pen), mark.clip)
            case Segments(pens=[pen]) if not mark.has_square_ends:
                # One broken path is many times quicker than a path for each segment.
                gaps = np.full(len(mark.x0), np.nan)
                x, y = (
                    np.ravel([mark.x0, mark.x1, gaps], "F"),
                    np.ravel([mark.y0, mark.y1, gaps], "F"),
                )
                self._add(_line(x, y, pen), mark.clip)
            case Segments():
                ends = np.array([[mark.x0, mark.y0], [mark.x1, mark.y1]]).transpose(2, 0, 1)
                is_square = mark.has_square_ends or any(pen.dashes for pen in mark.pens)
                style: dict[str, Any] = _strokes(mark.pens) | {
                    "capstyle": "butt" if is_square else "round"
                }
                self._add(LineCollection(list(ends), **style), mark.clip)
            case Polygons():
                style = _strokes(mark.pens) | {"facecolors": channels(mark.fills)}
                self._add(PolyCollection(list(mark.outlines), **style), mark.clip)
            case Image():
                corners = np.dstack(np.meshgrid(mark.x_edges, mark.y_edges))
                colors = channels(mark.colors.ravel())
                self._add(QuadMesh(corners, facecolors=colors, antialiased=False), mark.clip)
            case Text():
                self._text(mark)
            case Axis():
                self._axis(mark)

    def _points(self, mark: Points) -> Artist:
        shapes, paints, strokes = zip(*map(symbol, mark.symbols), strict=True)
        paint = np.array(paints)
        unfilled = np.where(paint == "solid", mark.colors, TRANSPARENT)
        faces = np.where(paint == "filled", mark.fills, unfilled)
        widths, radii = np.array(strokes) * mark.line_width, mark.sizes * RADIUS
        if len(faces) == len(radii) == 1:
            # matplotlib stamps one picture many times. It scales the path to fit a unit square.
            size = 2 * radii[0] * np.abs(shapes[0].vertices).max()
            return _stamps(mark.x, mark.y, shapes[0], size, mark.colors[0], widths[0], faces[0])
        return PathCollection(
            shapes, radii**2, offsets=np.column_stack([mark.x, mark.y]),
            offset_transform=self.transform, transform=IdentityTransform(),
            facecolors=channels(faces), edgecolors=channels(mark.colors),
            linewidths=widths * _POINTS_PER_WIDTH,
        )  # fmt: skip

    def _labels(self, marks: list[Text]) -> Artist:
        return PathCollection(
            [outline(mark) for mark in marks], [1], offsets=[(mark.x, mark.y) for mark in marks],
            offset_transform=self.transform, transform=IdentityTransform(),
            facecolors=channels(mark.font.color for mark in marks), linewidths=0,
        )  # fmt: skip

    def _text(self, mark: Text) -> None:
        if not mark.label or not mark.font.size:
            return
        across, up = mark.adjust
        # What matplotlib's alignments cannot express is a shift along the text's own axes.
        shift = complex(
            0 if across in _ALIGNMENTS else (0.5 - across) * text_width(mark.label, mark.font),
            -up * text_height(mark.label, mark.font),
        )
        offset = complex(*mark.offset) + shift * np.exp(1j * np.radians(mark.angle))
        artist = TextArtist(
            mark.x, mark.y, for_matplotlib(mark.label), rotation=mark.angle, rotation_mode="anchor",
            horizontalalignment=_ALIGNMENTS.get(across, "center"), verticalalignment="baseline",
            linespacing=LINE_SPACING, parse_math=True, **_font_properties(mark.font),
        )  # fmt: skip
        self._add(artist, mark.clip, (offset.real, offset.imag))

    def _axis(self, mark: Axis) -> None:
        if len(mark.at):
            x, y = (mark.at, np.full(len(mark.at), mark.position))[:: 1 if mark.side % 2 else -1]
            shape = _OUTWARD_TICKS[(mark.side - 1 + 2 * (mark.tick_length < 0)) % 4]
            pen, length = mark.tick_pen, abs(mark.tick_length) * 72
            ticks = _stamps(x, y, shape, length, _color(pen), pen.width, TRANSPARENT)
            self._add(_line(x, y, mark.pen), "page", mark.offset)
            self._add(ticks, "page", mark.offset)
        for label in mark.labels:
            self._text(label)


class AxesSurface(Surface):
    """Draws on an `Axes`, with its own ticks and titles, so that matplotlib code can edit them."""

    def __init__(self, axes: Axes, panel: Panel) -> None:
        self.axes = axes
        self.taken: set[str] = set()
        super().__init__(axes.figure, panel)  # type: ignore[arg-type]

    def _place(self) -> tuple[Any, Transform]:
        axes, x, y = self.axes, self.panel.x, self.panel.y
        if self.panel.is_overlay:
            return axes.bbox, axes.transData
        axes.set(xscale="log" if x.is_log else "linear", yscale="log" if y.is_log else "linear")
        axes.set(xlim=x.limits, ylim=y.limits, xticks=[], yticks=[], frame_on=False)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_minor_locator(NullLocator())
        return axes.bbox, axes.transData

    def _attach(self, artist: Any) -> None:
        if isinstance(artist, LineCollection | PathCollection | PolyCollection | QuadMesh):
            self.axes.add_collection(artist, autolim=False)
        else:
            self.axes.add_artist(artist)

    def _claim(self, place: str) -> bool:
        is_free = place not in self.taken
        self.taken.add(place)
        return is_free

    def _text(self, mark: Text) -> None:
        setters: dict[str, Any] = {
            "main": self.axes.set_title, "xlab": self.axes.set_xlabel, "ylab": self.axes.set_ylabel,
        }  # fmt: skip
        if mark.role in setters and mark.adjust[0] == 0.5 and self._claim(mark.role):
            padding = {"pad": mark.offset[1] * 72} if mark.role == "main" else {}
            setters[mark.role](for_matplotlib(mark.label), **padding, **_font_properties(mark.font))
        else:
            super()._text(mark)

    def _axis(self, mark: Axis) -> None:
        name = "x" if mark.side % 2 else "y"
        edge = self.panel.along(mark.side + 1)[0].at(float(mark.side > 2))
        is_usual = mark.position == edge and not any(mark.offset) and mark.tick_length > 0
        if not (is_usual and mark.labels and self._claim(name)):
            super()._axis(mark)
            return
        axis, first = getattr(self.axes, f"{name}axis"), mark.labels[0]
        axis.set_ticks_position(_SPINES[mark.side - 1])
        length, pen = mark.tick_length * 72, mark.tick_pen
        axis.set_tick_params(
            direction="out", length=length, width=pen.width * _POINTS_PER_WIDTH, color=_color(pen)
        )
        centring = {"va": "center"} if name == "y" else {}
        labels = [for_matplotlib(label.label) for label in mark.labels]
        axis.set_ticks(
            mark.at, labels, rotation=first.angle, **centring, **_font_properties(first.font)
        )
        x, y = (mark.at, np.full(len(mark.at), edge))[:: 1 if name == "x" else -1]
        self._add(_line(x, y, mark.pen), "page")
