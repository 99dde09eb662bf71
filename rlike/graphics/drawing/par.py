"""`par` and `layout`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError, warning
from rlike.graphics.devices.device import Device, drawing
from rlike.graphics.devices.layout import Layout
from rlike.graphics.devices.page import Box, Panel, Scale
from rlike.graphics.devices.settings import NOT_DRAWN, STARTING_SETTINGS
from rlike.graphics.drawing.frame import set_scales
from rlike.graphics.drawing.options import (
    LINE_TYPES,
    Options,
    as_dashes,
    warn_not_drawn,
    warn_unknown,
)
from rlike.graphics.drawing.ticks import tick_positions
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import spelled_with_dots
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.coerce import as_floats, as_strings, as_vector
from rlike.values.make import doubles, integers, r_list, wrap
from rlike.values.vector import NULL, Floats, Value, Vector

_CHARACTER = np.array([0.15, 0.2])  # inches, at 12 points
_READ_ONLY = frozenset({"cin", "cra", "csi", "cxy", "din", "page"})


def _panel(device: Device) -> Panel:
    has_panel = device.page is not None and device.page.panels
    return device.panel if has_panel else device.blank_panel()


def _place(device: Device) -> Vector:
    numbers = device.layout.numbers
    return integers([*np.argwhere(numbers == device.position + 1)[0] + 1, *numbers.shape])


def _tick_summary(scale: Scale) -> Floats:
    ticks = tick_positions(scale)
    return np.array([ticks[0], ticks[-1], len(ticks) - 1])


def _character_size(device: Device) -> Floats:
    panel = _panel(device)
    spans = np.array([panel.x.end - panel.x.start, panel.y.end - panel.y.start])
    return _CHARACTER * np.abs(spans) / panel.region[2:]


_DERIVED: dict[str, Callable[[Device], Any]] = {
    "xlog": lambda device: _panel(device).x.is_log,
    "ylog": lambda device: _panel(device).y.is_log,
    "cin": lambda _: _CHARACTER,
    "cra": lambda _: _CHARACTER * 72,
    "csi": lambda device: device.character_height,
    "cxy": _character_size,
    "din": lambda device: doubles(device.page_box[2:]),
    "fig": lambda device: doubles(device.layout.cells[device.position].edges),
    "fin": lambda device: doubles(device.blank_panel().figure[2:]),
    "mai": lambda device: as_floats(device.settings["mar"]) * device.line_height,
    "mfcol": lambda device: integers(device.layout.numbers.shape),
    "mfg": _place,
    "mfrow": lambda device: integers(device.layout.numbers.shape),
    "omd": lambda device: doubles(device.inner_box.within(device.page_box).edges),
    "omi": lambda device: as_floats(device.settings["oma"]) * device.line_height,
    "page": lambda device: device.position == len(device.layout.cells) - 1,
    "pin": lambda device: doubles(device.blank_panel().region[2:]),
    "plt": lambda device: doubles((p := device.blank_panel()).region.within(p.figure).edges),
    "usr": lambda device: doubles([*_panel(device).x[:2], *_panel(device).y[:2]]),
    "xaxp": lambda device: _tick_summary(_panel(device).x),
    "yaxp": lambda device: _tick_summary(_panel(device).y),
}
_NAMES = sorted([*STARTING_SETTINGS, *_DERIVED], key=lambda name: (name[1:] != "log", name))


def _get(device: Device, name: str) -> Value:
    return wrap(_DERIVED[name](device)) if name in _DERIVED else device.settings.get(name, NULL)


def _invalid(name: str) -> ArgumentError:
    return ArgumentError(f'invalid value specified for graphical parameter "{name}"')


def _numbers(name: str, value: Value, *lengths: int, least: float = -np.inf) -> Floats:
    if len(value) not in lengths:
        raise ArgumentError(f'graphical parameter "{name}" has the wrong length')
    if value.type == "character" or not (as_floats(value) >= least).all():
        raise _invalid(name)
    return as_floats(value)


def _checked(name: str, value: Value) -> Value:
    """A plain setting as R stores it."""
    options, usual = Options({name: value}), STARTING_SETTINGS[name]
    if name in ("bg", "fg") or name.startswith("col"):
        options.colors(name)
    elif name == "lty":
        dashes = as_dashes(as_vector(value, value.type).data[0])
        return next((wrap(n) for n, known in LINE_TYPES.items() if known == dashes), value)
    elif name == "pch":
        return value if value.type == "character" else as_vector(value, "integer")
    elif usual.type != "character" and name not in ("xpd", "tck", "tcl"):
        positive = name.startswith(("cex", "mex", "ps"))
        least = 1e-3 if positive else 0 if name in ("mar", "oma", "lwd") else -1e6
        if _numbers(name, value, len(usual), least=least).max() > 1e6:
            raise _invalid(name)
    return value if usual.type == "character" else as_vector(value, usual.type)


def _move_to(device: Device, value: Value) -> None:
    row, column = _numbers("mfg", value, 2, 4, least=1)[:2].astype(int)
    numbers = device.layout.numbers
    if row > numbers.shape[0] or column > numbers.shape[1] or not numbers[row - 1, column - 1]:
        raise _invalid("mfg")
    if device.page is None:
        device.new_panel()
    device.position = numbers[row - 1, column - 1] - 1
    device.set({"new": True})


def _set_derived(device: Device, name: str, value: Value) -> None:
    if name in ("mfrow", "mfcol"):
        rows, columns = map(int, _numbers(name, value, 2, least=1))
        device.set_layout(Layout.grid(rows, columns, by_row=name == "mfrow"))
    elif name in ("mai", "omi"):
        lines = _numbers(name, value, 4, least=0) / device.line_height
        device.set({"mar" if name == "mai" else "oma": lines})
    elif name == "mfg":
        _move_to(device, value)
    elif name in ("fig", "usr"):
        left, right, bottom, top = _numbers(name, value, 4).tolist()
        box = Box(left, bottom, right - left, top - bottom)
        if not 0 < abs(box.width * box.height) < np.inf or (name == "fig" and min(box) < 0):
            raise _invalid(name)
        if name == "fig":
            device.layout, device.position = Layout((box,)), 0
        elif device.page is not None and device.page.panels:
            set_scales(Scale(left, right), Scale(bottom, top))
    else:
        warn_not_drawn(name)


def _set(device: Device, name: str, value: Value) -> None:
    if name in _READ_ONLY:
        warning(f'graphical parameter "{name}" cannot be set')
    elif name in _DERIVED:
        _set_derived(device, name, value)
    elif name not in STARTING_SETTINGS:
        warn_unknown(name, _NAMES)
    else:
        if name in NOT_DRAWN and [*as_strings(_get(device, name))] != [*as_strings(value)]:
            warn_not_drawn(name)
        device.set(dict.fromkeys(["fg", "col"] if name == "fg" else [name], _checked(name, value)))


def _requests(dots: tuple[Arg, ...]) -> list[tuple[str, Value | None]]:
    """Each name asked for, with its new value if it has one."""
    if len(dots) == 1 and not dots[0].name and dots[0].value.type in ("list", "NULL"):
        dots = tuple(Arg(*item) for item in dots[0].value.items())
    requests: list[tuple[str, Value | None]] = []
    for position, (name, value) in enumerate(dots, 1):
        if name:
            requests.append((spelled_with_dots(name), value))
        elif value.type == "character":
            requests += [(asked, None) for asked in value.data]
        else:
            warning(f"argument {position} does not name a graphical parameter")
    return requests


@builtin("par", visible=None, export=True)
def par(*dots: Arg, no_readonly: bool = False) -> Value:
    """Set or read graphical parameters. Setting gives the old values, which `par` takes back.

    >>> old = par(mfrow=[1, 2])
    >>> par(old)
    """
    every = [(name, None) for name in _NAMES if not (no_readonly and name in _READ_ONLY)]
    requests = _requests(dots) if dots else every
    changes = {name: value for name, value in requests if value is not None}
    if {"mfrow", "mfcol", "plt", "pin"} <= changes.keys():
        # A whole saved state: the rest of its geometry follows from the layout and margins.
        plain = {name: value for name, value in changes.items() if name not in _DERIVED}
        changes = {"mfrow": changes["mfrow"], **plain}
    with drawing() as device:
        old = r_list([_get(device, name) for name, _ in requests], [name for name, _ in requests])
        for name, value in changes.items():
            _set(device, name, value)
    session.is_visible = not changes
    return old.element(0) if len(requests) == 1 and not changes else old


@builtin("layout", visible=False)
def layout(
    mat: Vector, widths: Floats | None = None, heights: Floats | None = None, respect: bool = False
) -> int:
    """Divide the page as a matrix of panel numbers says."""
    numbers = as_floats(mat).reshape(mat.dim or (-1, 1), order="F").astype(np.intp)
    sizes = [
        np.append([] if given is None else given, np.ones(count))[:count]
        for given, count in ((widths, numbers.shape[1]), (heights, numbers.shape[0]))
    ]
    if not all((size > 0).all() and np.isfinite(size).all() for size in sizes):
        raise ArgumentError("'widths' and 'heights' must be positive")
    with drawing() as device:
        device.set_layout(Layout.of(numbers, sizes[0], sizes[1], respect))
    return len(device.layout.cells)
