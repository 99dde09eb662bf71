"""Sending the current plot to another device: `dev.copy` and its kin."""

from dataclasses import replace

from rlike.conditions import RError, note
from rlike.graphics.devices.device import current_device, devices, drawing
from rlike.graphics.devices.files import dev_cur, dev_off, dev_set
from rlike.graphics.devices.page import Box, Page
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.vector import Vector


def _stretched(page: Page, box: Box) -> Page:
    if page.canvas is not None:
        if box != page.box:
            note("the copy keeps this figure's size. To resize it, draw it again after png().")
        return replace(page)
    panels = [
        replace(
            panel,
            figure=box.part(panel.figure.within(page.box)),
            region=box.part(panel.region.within(page.box)),
            marks=panel.marks.copy(),
        )
        for panel in page.panels
    ]
    return Page(box, page.background, panels)


@builtin("dev.copy")
def dev_copy(device: Function, *dots: Promise) -> Vector:
    if not devices.open:
        raise RError("cannot copy from the null device", "Draw a plot first.")
    page = current_device().page
    device(*dots)
    if page is not None:
        with drawing() as target:
            target.turn_page(_stretched(page, target.next_page_box))
    return dev_cur()


@builtin("dev.print")
def dev_print(device: Function, *dots: Promise) -> Vector:
    source = devices.number
    dev_copy(device, *dots)
    dev_off()
    return dev_set(source)


@builtin("dev.copy2pdf")
def dev_copy_to_pdf(*dots: Promise) -> Vector:
    return dev_print(find_function("pdf", session.base), *dots)
