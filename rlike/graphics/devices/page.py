"""Pages and their panels."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from rlike.graphics.devices.marks import Color, Mark
from rlike.values.vector import Floats

M = TypeVar("M", bound=Mark)


class Box(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float

    def part(self, fractions: "Box") -> "Box":
        left, bottom, width, height = fractions
        return Box(
            self.left + left * self.width,
            self.bottom + bottom * self.height,
            width * self.width,
            height * self.height,
        )

    def within(self, whole: "Box") -> "Box":
        """The reverse of `part`."""
        return Box(
            (self.left - whole.left) / whole.width,
            (self.bottom - whole.bottom) / whole.height,
            self.width / whole.width,
            self.height / whole.height,
        )

    def inset(self, margins: ArrayLike) -> "Box":
        """What lies inside margins (bottom, left, top, right), which shrink to leave room."""
        bottom, left, top, right = np.asarray(margins, float).tolist()
        across = min(1, 0.8 * self.width / (left + right or 1e-9))
        up = min(1, 0.8 * self.height / (bottom + top or 1e-9))
        return Box(
            self.left + left * across,
            self.bottom + bottom * up,
            self.width - (left + right) * across,
            self.height - (bottom + top) * up,
        )

    @property
    def edges(self) -> list[float]:
        """In the order of R's `par("fig")`."""
        return [self.left, self.left + self.width, self.bottom, self.bottom + self.height]


WHOLE = Box(0, 0, 1, 1)


class Scale(NamedTuple):
    """One axis of a panel. Its ends are R's `par("usr")`, so logarithms on a log scale."""

    start: float = 0
    end: float = 1
    is_log: bool = False
    day_length: float = 0  # if it shows dates, how many of its units make a day

    def linear(self, values: Any) -> Any:
        return np.log10(values) if self.is_log else values

    def unlinear(self, values: Any) -> Any:
        return 10.0**values if self.is_log else values

    def fraction(self, values: Any) -> Any:
        """How far along the axis values lie."""
        return (self.linear(values) - self.start) / (self.end - self.start)

    def at(self, fractions: Any) -> Any:
        return self.unlinear(self.start + fractions * (self.end - self.start))

    @property
    def limits(self) -> tuple[float, float]:
        return self.unlinear(self.start), self.unlinear(self.end)


@dataclass(eq=False)
class Panel:
    """One coordinate system, and what is drawn in it. Boxes are in inches on the page."""

    figure: Box
    region: Box  # the figure without its margins
    x: Scale = field(default_factory=Scale)
    y: Scale = field(default_factory=Scale)
    marks: list[Mark] = field(default_factory=list)
    host: Any = None  # the user's own matplotlib axes, if it is drawn on those
    is_overlay: bool = False  # whether it only adds to what the host already shows

    def to_inches(self, x: Any, y: Any) -> tuple[Floats, Floats]:
        """Distances from the lower left corner of the region."""
        return self.x.fraction(x) * self.region.width, self.y.fraction(y) * self.region.height

    def from_inches(self, x: Any, y: Any) -> tuple[Any, Any]:
        return self.x.at(x / self.region.width), self.y.at(y / self.region.height)

    def along(self, side: int) -> tuple[Scale, float]:
        """The scale that runs along a side, and its length."""
        return (self.x, self.region.width) if side % 2 else (self.y, self.region.height)

    def find(self, kind: type[M]) -> list[M]:
        return [mark for mark in self.marks if isinstance(mark, kind)]


@dataclass(eq=False)
class Page:
    box: Box
    background: Color
    panels: list[Panel] = field(default_factory=list)
    # The matplotlib figure, once one is asked for. It is kept because its owner may edit it.
    canvas: Any = None
    is_lent: bool = False  # whether the figure is the user's, who will show it
    is_shown: bool = False  # whether it is unchanged since it was last shown

    @property
    def drawn_panels(self) -> list[Panel]:
        return [panel for panel in self.panels if panel.marks]
