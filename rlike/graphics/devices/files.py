"""Pages that go to files: `png`, `pdf`, and the functions that open and close devices."""

import atexit
import re
from pathlib import Path
from typing import Any, Literal

import numpy as np

from rlike.base.files.scratch import scratch
from rlike.conditions import ArgumentError, LimitError, RError
from rlike.graphics.devices.device import Device, Output, current_device, devices
from rlike.graphics.devices.page import Page
from rlike.graphics.drawing.colors import as_colors
from rlike.graphics.drawing.options import warn_not_drawn
from rlike.limits import MAX_PAGE_INCHES, MAX_PIXELS
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import integers
from rlike.values.vector import Floats, Value, Vector

PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4}
_COSMETIC = ("family", "quality", "type", "antialias", "compression", "paper", "useDingbats")
_PAGE_NUMBER = re.compile(r"%(0?\d?d|%)")

atexit.register(devices.close_all)


def check_pixels(width: float, height: float, per_inch: float) -> None:
    if width * height * per_inch**2 > MAX_PIXELS:
        raise LimitError(f"an image has at most {MAX_PIXELS:,} pixels")


def write_page(page: Page, target: Any, name: object, **arguments: Any) -> None:
    from rlike.graphics.devices._canvas import save

    try:
        save(page, target, **arguments)
    except OSError as error:
        raise RError(f"could not open file '{name}'", error.strerror) from error
    except (ValueError, OverflowError, RuntimeError) as error:
        raise RError("matplotlib could not draw the plot", str(error).strip()) from error


class FilePerPage(Output):
    """The name may hold the page's number, as in `plot%03d.png`."""

    def __init__(self, name: str, kind: str, dots_per_inch: float = 72) -> None:
        self.path = Path(name).expanduser().absolute()
        if not scratch.is_folder(self.path.parent):
            raise RError(f"could not open file '{name}'", "Its folder does not exist.")
        self.arguments = {"format": kind, "dpi": dots_per_inch}
        self.count = 0

    def finish(self, page: Page) -> None:
        self.count += 1
        name = _PAGE_NUMBER.sub(lambda m: "%" if m[1] == "%" else m[0] % self.count, self.path.name)
        write_page(page, self.path.with_name(name), name, **self.arguments)


class OnePdf(FilePerPage):
    document: Any = None

    def finish(self, page: Page) -> None:
        from matplotlib.backends.backend_pdf import PdfPages

        self.document = self.document or PdfPages(self.path)
        write_page(page, self.document, self.path.name, **self.arguments)

    def close(self) -> None:
        if self.document is not None:
            self.document.close()


def _open(
    name: str,
    output: Output,
    size: tuple[float, float],
    pointsize: float,
    bg: Value | None,
    rest: tuple[Arg, ...] = (),
) -> None:
    if not (min(*size, pointsize) > 0 and max(size) <= MAX_PAGE_INCHES):
        raise ArgumentError("invalid 'width', 'height' or 'pointsize'")
    device = Device(name, output, size)
    device.set({"ps": int(pointsize)})
    if bg is not None:
        as_colors(bg)
        device.set({"bg": bg})
    for setting, value in rest:
        if setting not in _COSMETIC:
            raise ArgumentError(f"unused argument '{setting or ''}' to {name}")
        if setting == "family":
            device.set({"family": value})
        else:
            warn_not_drawn(setting)
    devices.add(device)


@builtin("png", "jpeg", "tiff", visible=False, export=True)
def bitmap(
    filename: str | None = None,
    width: float = 480,
    height: float = 480,
    units: Literal["px", "in", "cm", "mm"] = "px",
    pointsize: float = 12,
    bg: Value | None = None,
    res: Value | None = None,
    *dots: Arg,
    context: Context,
) -> None:
    """Send plots to an image file until `dev_off()`.

    >>> png("plot.png", width=600)
    >>> plot([1, 2, 3])
    >>> now_current = dev_off()
    """
    kind = context.function.name
    resolution = 72 if res is None or not as_floats(res)[0] > 0 else as_floats(res).item(0)
    per_inch = PER_INCH.get(units, resolution)
    size = (width / per_inch, height / per_inch)
    check_pixels(*size, resolution)
    if min(size) * resolution < 1:
        raise ArgumentError("invalid 'width' or 'height'", "The image is less than a pixel across.")
    output = FilePerPage(filename or f"Rplot%03d.{kind}", kind, resolution)
    _open(kind, output, size, pointsize, bg, dots)


@builtin("pdf", visible=False)
def pdf(
    file: str | None = "Rplots.pdf",
    width: float = 7,
    height: float = 7,
    onefile: bool = True,
    *dots: Arg,
    bg: Value | None = None,
    pointsize: float = 12,
) -> None:
    """Send plots to a PDF file until `dev_off()`."""
    output = Output() if file is None else (OnePdf if onefile else FilePerPage)(file, "pdf")
    _open("pdf", output, (width, height), pointsize, bg, dots)


@builtin("svg", visible=False)
def svg(
    filename: str = "Rplot%03d.svg",
    width: float = 7,
    height: float = 7,
    pointsize: float = 12,
    *,
    bg: Value | None = None,
) -> None:
    _open("svg", FilePerPage(filename, "svg"), (width, height), pointsize, bg)


@builtin("dev.new", "x11", "X11", "windows", "quartz", visible=False)
def dev_new(
    width: float = 7, height: float = 7, pointsize: float = 12, *, noRStudioGD: bool = False
) -> None:
    """There is no RStudio here, so `noRStudioGD` holds either way."""
    _open("pdf", devices.screen, (width, height), pointsize, None)


@builtin("dev.cur")
def dev_cur() -> Vector:
    return integers(devices.number, [current_device().name if devices.open else "null device"])


@builtin("dev.list")
def dev_list() -> Vector | None:
    numbers = sorted(devices.open)
    return integers(numbers, [devices.open[n].name for n in numbers]) if numbers else None


@builtin("dev.set")
def dev_set(which: int) -> Vector:
    if which not in devices.open:
        raise ArgumentError(f"device {which} is not open")
    devices.number = which
    return dev_cur()


@builtin("dev.off", export=True)
def dev_off(which: int | None = None) -> Vector:
    """Finish the file that `png` or `pdf` began.

    >>> png("plot.png", width=600)
    >>> plot([1, 2, 3])
    >>> now_current = dev_off()
    """
    number = devices.number if which is None else which
    if number == 1:
        raise RError("cannot shut down device 1 (the null device)")
    if number in devices.open:
        devices.close(number)
    return dev_cur()


@builtin("graphics.off", visible=False)
def graphics_off() -> None:
    devices.close_all()


@builtin("dev.size")
def dev_size(units: Literal["in", "cm", "px"] = "in") -> Floats:
    return np.array(current_device().page_box[2:]) * PER_INCH.get(units, 72)


@builtin("devAskNewPage", visible=False)
def dev_ask_new_page(ask: bool | None = None) -> Value:
    """As in a script that R runs, nobody is asked."""
    before = current_device().settings["ask"]
    current_device().set({} if ask is None else {"ask": ask})
    return before
