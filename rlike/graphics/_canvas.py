"""Pages as matplotlib figures."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from rlike.graphics._surfaces import AxesSurface, Surface
from rlike.graphics.colors import TRANSPARENT
from rlike.graphics.page import Page, Panel


def _face(page: Page) -> str:
    return "white" if page.background == TRANSPARENT else page.background


def _blank_figure(page: Page) -> Figure:
    return Figure((page.box.width, page.box.height), facecolor=_face(page), layout="none")


class Canvas:
    """A figure that keeps up with a page, with an `Axes` for each panel."""

    def __init__(self, page: Page, figure: Any = None) -> None:
        self.page = page
        self.figure = figure or _blank_figure(page)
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


def save(page: Page, target: Any, **arguments: Any) -> None:
    """Write a page to a file, with the edits made to its figure if it has one."""
    with np.errstate(all="ignore"):
        if page.canvas is not None:
            page.canvas.update().savefig(target, **arguments)
            return
        figure = _blank_figure(page)
        for panel in page.drawn_panels:
            Surface(figure, panel).update()
        figure.savefig(target, **arguments)
        figure.clear()  # its cycles would hold the pixels until the collector's next full pass
