"""A lattice plot: a panel for each combination of the conditions, on shared scales."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from rlike.graphics.devices.device import own_page
from rlike.graphics.devices.layout import Layout
from rlike.graphics.drawing import frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.packages.lattice.panels import COLORS
from rlike.runtime.lookup import call_r
from rlike.values.factor import codes_of, levels_of
from rlike.values.make import r_list
from rlike.values.record import Record
from rlike.values.vector import Floats, Positions, Vector

_TITLES = {"xlab": (1, 2.8), "ylab": (2, 2.8), "main": (3, 0.6), "sub": (1, 3.9)}


@dataclass(eq=False)
class Trellis(Record):
    """`points` gives what some rows put in a panel, and `paint` draws it.

    `categories` has the labels of the x and of the y axis, where one is a factor's.
    """

    row_count: int
    conditions: list[Vector]
    groups: Vector | None
    points: Callable[[Positions], tuple[Floats, Floats]]
    paint: Callable[[Floats, Floats, Options], Any]
    categories: tuple[list[str], list[str]]
    options: Options

    r_class = ("trellis",)
    components: ClassVar[dict[str, Any]] = {
        "condlevels": lambda plot: r_list(map(levels_of, plot.conditions))
    }

    def panels(self) -> list[tuple[str, list[tuple[Floats, Floats]]]]:
        """Each one's title and its points by group. The first condition runs fastest."""
        factors, panels = self.conditions[::-1], []
        codes = [codes_of(factor) for factor in factors]
        members = [np.ones(self.row_count, bool)]
        if self.groups is not None:
            members = [codes_of(self.groups) == k for k in range(len(levels_of(self.groups)))]
        for cell in itertools.product(*(enumerate(levels_of(factor)) for factor in factors)):
            inside = np.all([own == k for own, (k, _) in zip(codes, cell, strict=True)], axis=0)
            sets = [self.points(np.flatnonzero(inside & member)) for member in members]
            panels.append((" : ".join(name for _, name in cell[::-1]), sets))
        return panels

    def extent(self, axis: int, sets: list[tuple[Floats, Floats]]) -> tuple[float, float]:
        if names := self.categories[axis]:
            return 0.5, len(names) + 0.5
        return frame.finite_range(*(points[axis] for points in sets))

    def looks(self, group: int) -> Options:
        own = self.options.only("col", "pch", "cex", "lty", "lwd")
        if self.groups is None:
            return own
        return own.defaults(col=COLORS).pick([group], "col", "pch", "cex", "lty", "lwd")


def _shape(count: int, options: Options) -> tuple[int, int]:
    columns = math.ceil(math.sqrt(count))
    if "layout" in options:
        columns = int(options.numbers("layout")[0]) or columns
    return math.ceil(count / columns), columns


def _draw_key(x: Trellis) -> None:
    assert x.groups is not None
    names = levels_of(x.groups)
    looks = x.options.defaults(col=COLORS, pch=1).pick(np.arange(len(names)), "col", "pch")
    call_r("legend", "topright", *looks.only("col", "pch").as_arguments(), legend=names, bty="n")


@plot_function("print.trellis", "plot.trellis")
def print_trellis(x: Trellis) -> Trellis:
    panels, options = x.panels(), x.options
    rows, columns = _shape(len(panels), options)
    every = [points for _, sets in panels for points in sets]
    numbers = np.arange(1, rows * columns + 1).reshape(rows, columns)
    is_table = options.flag("as.table")
    widest = max(map(len, x.categories[1]), default=0)
    outer = np.array([5, 4.5 + 0.45 * widest, 2.5, 1.5])
    margins = np.array([0.2, 0.2, 1.3 if x.conditions else 0.2, 0.2])
    with own_page(
        Layout.of(numbers if is_table else numbers[::-1]), mar=margins, oma=outer, cex=0.8
    ):
        for place, (title, sets) in enumerate(panels):
            frame.new_panel(x.extent(0, every), x.extent(1, every), options.only("xlim", "ylim"))
            for group, points in enumerate(sets):
                if len(points[0]):
                    x.paint(*points, x.looks(group))
            frame.box()
            frame.margin_text(title, 3, 0.2, frame.page_font(0.8))
            if place + columns >= len(panels) if is_table else place < columns:
                _draw_axis(1, x.categories[0])
            if place % columns == 0:
                _draw_axis(2, x.categories[1])
        if x.groups is not None and "auto.key" in options:
            _draw_key(x)
        for name, (side, line) in _TITLES.items():
            line += 0.45 * widest * (side == 2)
            frame.margin_text(
                options.label(name), side, line, frame.page_font(), Options(outer=True)
            )
    return x


def _draw_axis(side: int, names: list[str]) -> None:
    if names:
        frame.category_axis(side, np.arange(1, len(names) + 1), names, Options(las=1))
    else:
        frame.axis(side, options=Options(las=1))
