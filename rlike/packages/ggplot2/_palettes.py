"""What a scale maps to, by R's rules for each kind of scale."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from mizani.palettes import brewer_pal, grey_pal

from rlike.conditions import ArgumentError, warning
from rlike.graphics.drawing.colors import channels, hex_codes, parse_color
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2.parts import plain_list
from rlike.runtime.lookup import call_r
from rlike.values.vector import Floats

Options = dict[str, Any]

_LINETYPES = "solid 22 42 44 13 1343 73 2262 12223242 F282 F4448444 224282F2 F1"
_SHAPES = {True: [16, 17, 15, 3, 7, 8], False: [1, 2, 0, 3, 7, 8]}
_VIRIDIS = {
    "A": "magma",
    "B": "inferno",
    "C": "plasma",
    "D": "viridis",
    "E": "cividis",
    "H": "turbo",
}
# From linear sRGB to CIE XYZ, relative to daylight white.
_TO_XYZ = np.array(
    [[0.4124564, 0.3575761, 0.1804375],
     [0.2126729, 0.7151522, 0.072175],
     [0.0193339, 0.119192, 0.9503041]]
)  # fmt: skip
_TO_XYZ /= _TO_XYZ.sum(axis=1, keepdims=True)
_KNEE = 6 / 29


def _ramp(colours: Sequence[Any], places: Any = None) -> Callable[[Floats], list[str]]:
    """Interpolates in CIE Lab, which is linear in the compressed XYZ used here."""
    rgba = channels(map(parse_color, colours))
    rgb = rgba[:, :3]
    xyz = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92) @ _TO_XYZ.T
    stops = np.where(xyz > _KNEE**3, np.cbrt(xyz), xyz / (3 * _KNEE**2) + 4 / 29)
    even = np.linspace(0, 1, len(colours))

    def palette(shares: Floats) -> list[str]:
        if places is not None:
            shares = np.interp(shares, places, np.linspace(0, 1, len(places)))
        mixed = np.column_stack([np.interp(shares, even, column) for column in stops.T])
        xyz = np.where(mixed > _KNEE, mixed**3, (mixed - 4 / 29) * 3 * _KNEE**2)
        linear = np.linalg.solve(_TO_XYZ, xyz.T).T.clip(0, 1)
        rgb = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
        is_opaque = (rgba[:, 3] == 1).all()
        return hex_codes(rgb if is_opaque else np.c_[rgb, np.interp(shares, even, rgba[:, 3])])

    return palette


def evenly(ends: Any, count: int) -> Floats:
    return np.linspace(ends[0], ends[1], count)


def _hues(count: int, options: Options) -> list[str]:
    first, last = np.add(options.get("h", (15, 375)), options.get("h.start", 0))
    hues = np.linspace(first, last - (360 / count if (last - first) % 360 < 1 else 0), count) % 360
    colours = plain_list(call_r("hcl", hues, options.get("c", 100), options.get("l", 65)))
    return colours[:: options.get("direction", 1)]


def _viridis(count: int, options: Options) -> list[str]:
    name = _VIRIDIS.get(option := options.get("option", "D"), option)
    if name not in _VIRIDIS.values():
        raise ArgumentError(
            f"rlike has no viridis option '{name}'", f"It has {', '.join(_VIRIDIS)}."
        )
    ends = (options.get("begin", 0), options.get("end", 1))[:: options.get("direction", 1)]
    colours = _ramp(hex_codes(colormaps[str(name)](np.arange(256))[:, :3]))(evenly(ends, count))
    return [styles.colour(f"{code}{round(255 * options.get('alpha', 1)):02X}") for code in colours]


def _brewer(count: int, options: Options) -> list[str]:
    colours = brewer_pal(options.get("type", "seq"), options.get("palette", 1))(max(count, 3))
    return [code and code.upper() for code in colours[:count]][:: options.get("direction", 1)]


def discrete_palette(aesthetic: str, kind: str, options: Options, count: int) -> Sequence[Any]:
    """It may be shorter than `count`; the levels that are left are drawn as missing."""
    match aesthetic, kind:
        case "shape", _:
            if count > 6:
                warning(f"The shape palette has only 6 values; {count} are needed.")
            return _SHAPES[options.get("solid", True)]
        case "linetype", _:
            return list(map(styles.linetype, _LINETYPES.split()))
        case "size", _:
            return np.sqrt(evenly(np.square(options.get("range", (2, 6))), count)).tolist()
        case "alpha" | "linewidth", _:
            usual = (0.1, 1) if aesthetic == "alpha" else (2, 6)
            return evenly(options.get("range", usual), count).tolist()
        case _, "brewer":
            return _brewer(count, options)
        case _, "grey":
            return [
                code.upper()
                for code in grey_pal(options.get("start", 0.2), options.get("end", 0.8))(count)
            ]
        case _, "viridis_d" | "ordinal":
            return _viridis(count, options)
    return _hues(count, options)


def continuous_palette(aesthetic: str, kind: str, options: Options) -> Callable[[Floats], Any]:
    """A function of numbers from 0 to 1."""
    if aesthetic in ("size", "alpha", "linewidth"):
        sizes = (0, options.get("max_size", 6)) if kind == "area" else (1, 6)
        low, high = options.get("range", (0.1, 1) if aesthetic == "alpha" else sizes)
        return lambda shares: low + (high - low) * shares ** (0.5 if aesthetic == "size" else 1)
    if kind == "viridis_c" or options.get("type") == "viridis":
        return _ramp(_viridis(6, options))
    if kind == "distiller":
        return _ramp(_brewer(7, {"direction": -1} | options), options.get("values"))
    if kind == "gradientn":
        if "colours" not in options:
            raise ArgumentError('argument "colours" is missing, with no default')
        return _ramp(options["colours"], options.get("values"))
    usual_ends = (
        {"low": "#832424", "mid": "white", "high": "#3A3A98"}
        if kind == "gradient2"
        else {"low": "#132B43", "high": "#56B1F7"}
    )
    return _ramp([options.get(name, colour) for name, colour in usual_ends.items()])
