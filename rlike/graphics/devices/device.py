"""Devices: each has its settings, a page being drawn, and somewhere that finished pages go."""

import copy
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from rlike.conditions import RError
from rlike.graphics.devices.layout import Layout, fitted, grid_shape
from rlike.graphics.devices.marks import Mark
from rlike.graphics.devices.page import Box, Page, Panel
from rlike.graphics.devices.settings import STARTING_SETTINGS
from rlike.graphics.drawing.colors import as_colors
from rlike.runtime.session import session
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import wrap
from rlike.values.vector import FALSE, Value

DEFAULT_INCHES = 7.0


class Output:
    """Where pages go. This one drops them."""

    def finish(self, page: Page) -> None:
        """Take a page to which nothing more will be added."""

    def update(self, page: Page) -> None:
        """See the page after each call that drew on it."""

    def close(self) -> None:
        pass


class Device:
    """Its fields are replaced, never edited, so a shallow copy is a snapshot."""

    def __init__(self, name: str, output: Output, size: tuple[float, float] | None = None) -> None:
        self.name = name
        self.output = output
        self.fixed_size = size
        self.settings = STARTING_SETTINGS
        self.layout = Layout()
        self.position = 0  # in the layout; after the last cell comes a new page
        self.page: Page | None = None
        self.finished: tuple[Page, ...] = ()  # held back until the running call succeeds
        self.changes = 0
        self.lent: tuple[Panel, ...] | None = None  # what is left of a call's `ax=`

    def number(self, name: str) -> float:
        return as_floats(self.settings[name]).item(0)

    def set(self, changes: dict[str, Any]) -> None:
        self.settings = self.settings | {name: wrap(value) for name, value in changes.items()}

    def set_layout(self, layout: Layout) -> None:
        self.layout, self.position = layout, len(layout.cells) - 1
        self.set({"cex": layout.text_scale, "mex": 1.0})

    @property
    def character_height(self) -> float:
        return self.number("cex") * self.number("ps") / 60

    @property
    def line_height(self) -> float:
        """A line of margin, in inches."""
        return self.character_height * self.number("mex")

    @property
    def next_page_box(self) -> Box:
        # These are the options that set the size of plots in R's Jupyter kernel.
        asked = (session.options.get(f"repr.plot.{side}") for side in ("width", "height"))
        size = (DEFAULT_INCHES if value is None else as_floats(value).item(0) for value in asked)
        return Box(0, 0, *(self.fixed_size or size))

    @property
    def page_box(self) -> Box:
        return self.next_page_box if self.page is None else self.page.box

    @property
    def inner_box(self) -> Box:
        """The page without its outer margins."""
        return self.page_box.inset(as_floats(self.settings["oma"]) * self.line_height)

    def blank_panel(self) -> Panel:
        """A panel at the current position, with the current margins."""
        figure = self.layout.figure(self.position, self.inner_box)
        region = figure.inset(as_floats(self.settings["mar"]) * self.line_height)
        is_square = as_strings(self.settings["pty"])[0] == "s"
        return Panel(figure, fitted(region, 1) if is_square else region)

    def turn_page(self, page: Page | None = None) -> None:
        if self.page is not None and not self.page.is_lent:
            self.finished += (self.page,)
        self.page, self.position = page, 0
        self.changes += 1

    def new_panel(self) -> Panel:
        """R's `plot.new`."""
        if self.lent is not None:
            return self._next_lent_panel(self.lent)
        is_open = self.page is not None and bool(self.page.panels) and not self.page.is_lent
        if not (is_open and self.number("new")):
            self.position += 1
            if not is_open or self.position >= len(self.layout.cells):
                self.turn_page(Page(self.next_page_box, as_colors(self.settings["bg"])[0]))
        self.settings = self.settings | {"new": FALSE}
        return self.add_panel(self.blank_panel())

    def _next_lent_panel(self, lent: tuple[Panel, ...]) -> Panel:
        if not lent:
            hint = "Pass one matplotlib Axes for each panel, or leave `ax` out."
            raise RError("this plot has more panels than `ax` has axes", hint)
        self.lent = lent[1:]
        return self.add_panel(lent[0])

    def add_panel(self, panel: Panel) -> Panel:
        assert self.page is not None
        self.page.panels.append(panel)
        self._touch(self.page)
        return panel

    def _touch(self, page: Page) -> None:
        page.is_shown = False
        self.changes += 1

    @property
    def panel(self) -> Panel:
        if self.page is None or not self.page.panels:
            raise RError("plot.new has not been called yet", "Draw a plot first, then add to it.")
        return self.page.panels[-1]

    def add(self, mark: Mark) -> None:
        self.panel.marks.append(mark)
        assert self.page is not None
        self._touch(self.page)

    def deliver(self) -> None:
        finished, self.finished = self.finished, ()
        for page in finished:
            self.output.finish(page)
        if self.page is not None and self.page.canvas is not None:
            self.page.canvas.update()
        if self.page is not None and not self.page.is_lent:
            self.output.update(self.page)

    def close(self) -> None:
        self.turn_page()
        try:
            self.deliver()
        finally:
            self.output.close()


class Devices:
    """The open devices, by R's numbers, which start at 2."""

    def __init__(self) -> None:
        self.open: dict[int, Device] = {}
        self.number = 1
        self.screen = Output()  # for the device that opens when none is open
        self.diverted: Output | None = None  # if set, it takes the pages of every new device
        self.is_drawing = False
        self.latest: Page | None = None  # the last to be drawn on

    def add(self, device: Device) -> None:
        device.output = self.diverted or device.output
        self.number = min(set(range(2, len(self.open) + 3)) - set(self.open))
        self.open[self.number] = device

    def close(self, number: int) -> None:
        device = self.open.pop(number)
        if number == self.number:
            self.number = min(self.open, key=lambda other: (other < number, other), default=1)
        device.close()

    def close_all(self) -> None:
        while self.open:
            self.close(self.number)


devices = Devices()


@session.on_reset
def _forget_devices() -> None:
    devices.open.clear()
    devices.number = 1


def current_device() -> Device:
    if not devices.open:
        devices.add(Device("pdf", devices.screen))
    return devices.open[devices.number]


@contextmanager
def drawing() -> Iterator[Device]:
    """Draw all or nothing. Pages leave the device only when the outermost call has succeeded."""
    device = current_device()
    before, was_drawing = copy.copy(device), devices.is_drawing
    page = device.page or Page(device.page_box, "")
    panel_count, was_shown = len(page.panels), page.is_shown
    mark_count = len(page.panels[-1].marks) if page.panels else 0
    devices.is_drawing = True
    try:
        yield device
    except BaseException:
        vars(device).update(vars(before))
        del page.panels[panel_count:]
        if page.panels:
            del page.panels[-1].marks[mark_count:]
        page.is_shown = was_shown
        raise
    finally:
        devices.is_drawing = was_drawing
    if device.changes != before.changes:
        devices.latest = device.page
        if not was_drawing:
            device.deliver()


@contextmanager
def temporary_settings(**changes: Any) -> Iterator[Device]:
    device = current_device()
    before: dict[str, Value] = {name: device.settings[name] for name in changes}
    device.set(changes)
    try:
        yield device
    finally:
        device.set(before)


@contextmanager
def own_page(layout: Layout, **changes: Any) -> Iterator[Device]:
    """Draw several panels as one figure, and then put the user's layout and settings back."""
    device = current_device()
    before, settings = device.layout, device.settings
    device.set_layout(layout)
    device.set(changes | {"new": False})
    try:
        yield device
    finally:
        device.set_layout(before)
        device.settings = settings


def show_figure(figure: Any) -> None:
    """Make a matplotlib figure from elsewhere the next page of the current device."""
    from rlike.graphics.devices._canvas import Canvas

    with drawing() as device:
        page = Page(Box(0, 0, *figure.get_size_inches()), "")
        page.canvas = Canvas(page, figure)
        device.turn_page(page)


def panels_together(count: int, **changes: Any) -> AbstractContextManager[Device]:
    """For a function that draws several plots: with no layout set, they come as one figure."""
    device = current_device()
    if count < 2 or len(device.layout.cells) > 1 or device.lent is not None:
        return nullcontext(device)
    return own_page(Layout.grid(*grid_shape(count)), **changes)
