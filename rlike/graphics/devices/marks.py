"""What can be drawn in a panel, as plain data.

Coordinates are the data's own. Sizes and offsets are in inches, and line widths are R's `lwd`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rlike.values.vector import Floats, Objects

Color = str
"""`#RRGGBBAA`."""

Clip = Literal["plot", "figure", "page"]
Dashes = tuple[int, ...] | None
"""The lengths of strokes and gaps, in line widths: empty for a solid line, None for no line."""


class Pen(NamedTuple):
    color: Color
    width: float
    dashes: Dashes


class Font(NamedTuple):
    size: float  # in points
    color: Color
    face: int = 1  # plain, bold, italic, or both
    family: str = ""


@dataclass(kw_only=True)
class Mark:
    clip: Clip = "plot"


@dataclass
class Points(Mark):
    """Each array of styles has one element, or one for each point."""

    x: Floats
    y: Floats
    symbols: Objects  # R's `pch`: a number up to 25, a character, or None
    colors: Objects
    fills: Objects
    sizes: Floats  # multiples of R's standard size
    line_width: float


@dataclass
class Line(Mark):
    """A path, broken at each NaN."""

    x: Floats
    y: Floats
    pen: Pen


@dataclass
class Segments(Mark):
    x0: Floats
    y0: Floats
    x1: Floats
    y1: Floats
    pens: list[Pen]  # recycled
    has_square_ends: bool = False


@dataclass
class Polygons(Mark):
    outlines: Sequence[Floats] | Floats  # each has a row for each corner
    fills: Objects  # recycled
    pens: list[Pen]  # recycled


@dataclass
class Image(Mark):
    x_edges: Floats
    y_edges: Floats
    colors: Objects  # a row for each step along y


@dataclass
class Text(Mark):
    x: float
    y: float
    label: str
    font: Font
    # Which point of the text, as fractions of its length and height, lies at the position.
    adjust: tuple[float, float] = (0.5, 0.5)
    angle: float = 0
    offset: tuple[float, float] = (0, 0)
    role: str = ""  # "main", "xlab" or "ylab" for the titles that matplotlib has a place for


@dataclass
class Axis(Mark):
    side: int
    at: Floats
    labels: list[Text]  # one for each tick, or none; a crowded one is blank
    position: float  # on the other axis
    offset: tuple[float, float]
    tick_length: float  # outward
    pen: Pen
    tick_pen: Pen
