"""Reading what a test drew."""

import numpy as np

from rlike.graphics.devices.device import Device, Output, devices
from rlike.graphics.devices.marks import Line, Points, Polygons, Segments, Text
from rlike.graphics.drawing.colors import TRANSPARENT
from tests.conftest import run_r


class Album(Output):
    def __init__(self):
        self.pages = []

    def finish(self, page):
        self.pages.append(page)


def pages_of(code):
    devices.add(Device("pdf", album := Album()))
    is_clean, _, errors = run_r(code)
    assert is_clean, errors
    devices.close_all()
    return album.pages


def panels_of(code):
    return [panel for page in pages_of(code) for panel in page.drawn_panels]


def texts(panel):
    return [mark.label for mark in panel.find(Text)]


def points(panel):
    """The x, y and colour of each finite point."""
    return [
        (x, y, "" if color == TRANSPARENT else color)
        for mark in panel.find(Points)
        for x, y, color in zip(mark.x, mark.y, np.resize(mark.colors, len(mark.x)), strict=True)
        if np.isfinite(x + y)
    ]


def corners(panel):
    """The ends and bends of every line and outline, a row for each."""
    pairs = [(mark.x, mark.y) for mark in panel.find(Line)]
    for mark in panel.find(Segments):
        pairs += [(mark.x0, mark.y0), (mark.x1, mark.y1)]
    outlines = [outline for mark in panel.find(Polygons) for outline in mark.outlines]
    return np.vstack([np.empty((0, 2)), *map(np.column_stack, pairs), *outlines])
