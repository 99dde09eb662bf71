"""Pages as matplotlib figures."""

from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from rlike.graphics.devices._surfaces import AxesSurface, Surface
from rlike.graphics.devices.page import Box, Page, Panel
from rlike.graphics.drawing.colors import TRANSPARENT

_WHILE_SAVING: Any = {
    "agg.path.chunksize": 5000,  # the renderer gives up on a very long path in one piece
    "savefig.bbox": "standard",  # a page keeps the size that was asked for
}


def _face(page: Page) -> str:
    return "white" if page.background == TRANSPARENT else page.background


def _blank_figure(box: Box, face: str) -> Figure:
    figure = Figure((box.width, box.height), facecolor=face)
    figure.set_layout_engine("none")
    return figure


class Canvas:
    """A figure that keeps up with a page, with an `Axes` for each panel."""

    def __init__(self, page: Page, figure: Any = None) -> None:
        self.page = page
        self.figure = figure or _blank_figure(page.box, _face(page))
        self.surfaces: dict[Panel, AxesSurface] = {}
        self.homes: dict[Any, Axes] = {}

    def _new_axes(self, panel: Panel) -> Axes:
        if panel.is_overlay:
            return panel.host
        place = panel.host or panel.region
        if (home := self.homes.get(place)) is not None:
            # A second coordinate system in one place follows the first if that is moved.
            return home.inset_axes((0, 0, 1, 1))
        axes = panel.host or self.figure.add_axes(panel.region.within(self.page.box))
        self.homes[place] = axes
        return axes

    def update(self) -> Figure:
        with np.errstate(all="ignore"):
            for panel in self.page.drawn_panels:
                if panel not in self.surfaces:
                    self.surfaces[panel] = AxesSurface(self._new_axes(panel), panel)
                self.surfaces[panel].update()
        return self.figure


def editable_figure(page: Page) -> Figure:
    page.canvas = page.canvas or Canvas(page)
    return page.canvas.update()


@lru_cache(maxsize=1)
def _scratch_figure(box: Box, face: str, resolution: object) -> Figure:
    """Reused from page to page, because its renderer remembers the sizes of text."""
    figure = _blank_figure(box, face)
    FigureCanvasAgg(figure)
    return figure


def save(page: Page, target: Any, **arguments: Any) -> None:
    """Write a page to a file, with the edits made to its figure if it has one."""
    with np.errstate(all="ignore"), rc_context(_WHILE_SAVING):
        if page.canvas is not None:
            page.canvas.update().savefig(target, **arguments)
            return
        figure = _scratch_figure(page.box, _face(page), arguments.get("dpi"))
        try:
            for panel in page.drawn_panels:
                Surface(figure, panel).update()
            figure.savefig(target, **arguments)
        finally:
            figure.clear()
