"""R's functions that make and convert colours."""

import colorsys
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from rlike.conditions import ArgumentError, LimitError
from rlike.graphics.drawing.colors import (
    DEFAULT_PALETTE,
    as_colors,
    channels,
    current_palette,
    hex_codes,
    named_colors,
    parse_color,
)
from rlike.graphics.drawing.draw import recycled
from rlike.limits import MAX_COLORS
from rlike.runtime.builtin import Builtin
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.make import matrix, strings
from rlike.values.vector import Floats, Value, Vector

_NAMED_PALETTES = {
    "default": DEFAULT_PALETTE,
    "R4": DEFAULT_PALETTE,
    "R3": ("black", "red", "green3", "blue", "cyan", "magenta", "yellow", "gray"),
}
# sRGB's definition: from CIE XYZ to linear intensities, and the u' and v' of its white.
_XYZ_TO_RGB = np.array(
    [
        (3.240479, -1.537150, -0.498535),
        (-0.969256, 1.875992, 0.041556),
        (0.055648, -0.204043, 1.057311),
    ]
)
_WHITE_U, _WHITE_V = 0.1978398, 0.4683363


def _codes(*parts: ArrayLike | None, what: str = "color intensity") -> list[str]:
    rows = np.column_stack(recycled(*(part for part in parts if part is not None)))
    if len(outside := rows[~((rows >= 0) & (rows <= 1))]):
        raise ArgumentError(f"{what} {outside[0]:g}, not in [0,1]")
    return hex_codes(rows)


def color_steps(start: float, end: float, count: int) -> Floats:
    if count > MAX_COLORS:
        raise LimitError(f"a palette has at most {MAX_COLORS:,} colours")
    return np.linspace(start, end, max(count, 0))


@builtin("rgb")
def rgb(
    red: Vector,
    green: Floats | None = None,
    blue: Floats | None = None,
    alpha: Floats | None = None,
    names: Vector | None = None,
    maxColorValue: float = 1,
) -> Vector:
    parts = [*red.array.T[:3], alpha] if green is None else [red.data, green, blue, alpha]
    whole = np.trunc if maxColorValue == 255 else np.asarray
    return strings(_codes(*(p if p is None else whole(p) / maxColorValue for p in parts)), names)


@builtin("gray", "grey")
def gray(level: Floats, alpha: Floats | None = None) -> list[str]:
    return _codes(level, level, level, alpha, what="gray level")


@builtin("gray.colors", "grey.colors")
def gray_colors(
    n: int,
    start: float = 0.3,
    end: float = 0.9,
    gamma: float = 2.2,
    alpha: Floats | None = None,
    rev: bool = False,
) -> list[str]:
    return gray(color_steps(start**gamma, end**gamma, n) ** (1 / gamma), alpha)[:: -1 if rev else 1]


def _hsv(h: ArrayLike, s: ArrayLike, v: ArrayLike, alpha: Floats | None) -> list[str]:
    rows = [colorsys.hsv_to_rgb(*row) for row in zip(*recycled(h, s, v), strict=True)]
    return _codes(*np.reshape(rows, (-1, 3)).T, alpha)


@builtin("hsv")
def hsv(
    h: Floats | None = None,
    s: Floats | None = None,
    v: Floats | None = None,
    alpha: Floats | None = None,
) -> list[str]:
    return _hsv(1 if h is None else h, 1 if s is None else s, 1 if v is None else v, alpha)


@builtin("rainbow")
def rainbow(
    n: int,
    s: float = 1,
    v: float = 1,
    start: float = 0,
    end: float | None = None,
    alpha: Floats | None = None,
    rev: bool = False,
) -> list[str]:
    end = max(1, n - 1) / max(n, 1) if end is None else end
    return _hsv(color_steps(start, end + (start > end), n) % 1, s, v, alpha)[:: -1 if rev else 1]


@builtin("heat.colors")
def heat_colors(n: int, alpha: Floats | None = None, rev: bool = False) -> list[str]:
    pale = max(n // 4, 0)
    paling = color_steps(1 - 0.5 / max(pale, 1), 0.5 / max(pale, 1), pale)
    codes = _hsv(color_steps(0, 1 / 6, n - pale), 1, 1, alpha) + _hsv(1 / 6, paling, 1, alpha)
    return codes[:: -1 if rev else 1]


@builtin("terrain.colors")
def terrain_colors(n: int, alpha: Floats | None = None, rev: bool = False) -> list[str]:
    low, high = n // 2, n - n // 2 + 1
    greens = _hsv(color_steps(4 / 12, 2 / 12, low), 1, color_steps(0.65, 0.9, low), alpha)
    browns = _hsv(
        color_steps(2 / 12, 0, high), color_steps(1, 0, high), color_steps(0.9, 0.95, high), alpha
    )
    return (greens + browns[1:])[:: -1 if rev else 1]


@builtin("topo.colors")
def topo_colors(n: int, alpha: Floats | None = None, rev: bool = False) -> list[str]:
    third = n // 3
    water = _hsv(color_steps(43 / 60, 31 / 60, n - 2 * third), 1, 1, alpha)
    land = _hsv(color_steps(23 / 60, 11 / 60, third), 1, 1, alpha)
    peaks = _hsv(color_steps(10 / 60, 6 / 60, third), color_steps(1, 0.3, third), 1, alpha)
    return (water + land + peaks)[:: -1 if rev else 1]


@builtin("cm.colors")
def cm_colors(n: int, alpha: Floats | None = None, rev: bool = False) -> list[str]:
    lean = color_steps(-0.5, 0.5, n) if n % 2 else np.delete(color_steps(-0.5, 0.5, n + 1), n // 2)
    return _hsv(np.where(lean < 0, 6 / 12, 10 / 12), abs(lean), 1, alpha)[:: -1 if rev else 1]


def _hcl(hue: ArrayLike, chroma: ArrayLike, light: ArrayLike, alpha: Floats | None) -> list[str]:
    """Polar coordinates in CIE Luv."""
    hue, chroma, light = recycled(np.radians(hue), chroma, np.maximum(light, 1e-9))
    y = np.where(light > 7.999592, ((light + 16) / 116) ** 3, light / 903.3)
    u = chroma * np.cos(hue) / (13 * light) + _WHITE_U
    v = chroma * np.sin(hue) / (13 * light) + _WHITE_V
    x = 9 * y * u / (4 * v)
    linear = (_XYZ_TO_RGB @ [x, y, -x / 3 - 5 * y + 3 * y / v]).clip(0, None)
    encoded = np.where(linear > 0.00304, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
    return _codes(*encoded.clip(0, 1), alpha)


@builtin("hcl")
def hcl(
    h: Floats | None = None,
    c: Floats | None = None,
    l: Floats | None = None,  # noqa: E741
    alpha: Floats | None = None,
) -> list[str]:
    return _hcl(0 if h is None else h, 35 if c is None else c, 85 if l is None else l, alpha)


@builtin("hcl.colors")
def hcl_colors(
    n: int,
    palette: Literal["viridis", "YlOrRd"] = "viridis",
    alpha: Floats | None = None,
    rev: bool = False,
) -> list[str]:
    dark = color_steps(1, 0, n)
    if palette == "viridis":
        codes = _hcl(75 + 225 * dark, 95 - 55 * dark, 90 - 75 * dark**1.1, alpha)
    else:
        chroma = np.interp(dark**1.6, [0, 4 / 7, 1], [40, 180, 75])
        codes = _hcl(85 - 80 * dark, chroma, 99 - 74 * dark**1.3, alpha)
    return codes[:: -1 if rev else 1]


@builtin("adjustcolor")
def adjustcolor(
    col: Value, alpha_f: float = 1, red_f: float = 1, green_f: float = 1, blue_f: float = 1
) -> list[str]:
    return hex_codes((channels(as_colors(col)) * [red_f, green_f, blue_f, alpha_f]).clip(0, 1))


@builtin("col2rgb")
def col2rgb(col: Value, alpha: bool = False) -> Vector:
    names = ["red", "green", "blue", "alpha"][: 3 + alpha]
    values = np.round(channels(as_colors(col)).T[: len(names)] * 255)
    return matrix(values, names, col.names_vector, "integer")


@builtin("colorRampPalette")
def color_ramp_palette(colors: Value, alpha: bool = False) -> Builtin:
    stops = channels(as_colors(colors)).T[: 3 + alpha]

    def ramp(n: int) -> list[str]:
        places = color_steps(0, 1, stops.shape[1])
        levels = [np.interp(color_steps(0, 1, n), places, np.round(255 * stop)) for stop in stops]
        return _codes(*np.trunc(levels) / 255)

    return Builtin("ramp", ramp)


@builtin("colors", "colours")
def colors() -> list[str]:
    return list(named_colors())


def _shortest_name(color: str) -> str:
    code = parse_color(color)
    if not code.endswith("FF"):
        return "transparent" if code.endswith("00") else code
    return next((name for name, known in named_colors().items() if known == code[:7]), code[:7])


@builtin("palette", visible=None)
def palette(value: list[str] | None = None) -> list[str]:
    """The colours that numbers stand for. Setting them gives the old ones."""
    old = list(map(_shortest_name, current_palette))
    if value:
        if len(value) == 1 and value[0] not in _NAMED_PALETTES:
            raise ArgumentError(f"unknown palette '{value[0]}'", "Give two or more colours.")
        current_palette[:] = map(
            parse_color, _NAMED_PALETTES[value[0]] if len(value) == 1 else value
        )
    session.is_visible = value is None
    return old
