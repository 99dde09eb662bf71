"""Drawing on matplotlib axes that the user passes as `ax=`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from rlike.conditions import ArgumentError
from rlike.graphics.devices._canvas import Canvas
from rlike.graphics.devices.device import Device
from rlike.graphics.devices.page import Box, Page, Panel, Scale

_MARGINS = np.array([-1.0, -0.8, -0.8, -0.4])  # inches around the axes that titles may use


def _panel(axes: Axes) -> Panel:
    region = Box(*(np.array(axes.bbox.bounds) / axes.figure.dpi).tolist())
    return Panel(region.inset(_MARGINS), region, host=axes)


def _present_scale(limits: tuple[float, float], kind: str) -> Scale:
    scale = Scale(is_log=kind == "log")
    return scale._replace(start=scale.linear(limits[0]), end=scale.linear(limits[1]))


@contextmanager
def hosted_by(axes: Any, device: Device) -> Iterator[None]:
    """New plots take the axes in turn. An addition goes over whatever the first one shows."""
    hosts = np.array(axes, object).ravel().tolist()
    if not (hosts and all(isinstance(host, Axes) for host in hosts)):
        raise ArgumentError("'ax' must be a matplotlib Axes, or several")
    first, overlay = hosts[0], _panel(hosts[0])
    overlay.x = _present_scale(first.get_xlim(), first.get_xscale())
    overlay.y = _present_scale(first.get_ylim(), first.get_yscale())
    overlay.is_overlay = True
    figure = first.figure.figure  # the whole one, if the axes are in a subfigure
    size = figure.get_size_inches()
    page = Page(Box(0, 0, *size), "", [overlay], is_lent=True)
    page.canvas = Canvas(page, figure)
    device.turn_page(page)
    device.lent = tuple(map(_panel, hosts))
    try:
        yield
    finally:
        device.lent = None
