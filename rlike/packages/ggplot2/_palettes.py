"""What a scale maps to, by R's rules for each kind of scale."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from mizani.palettes import brewer_pal, grey_pal

from rlike.conditions import ArgumentError, warning
from rlike.graphics.drawing.ramps import lab_ramp
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2.parts import plain_list
from rlike.packages.viridis import viridis
from rlike.runtime.lookup import call_r
from rlike.values.vector import Floats

Options = dict[str, Any]

_LINETYPES = "solid 22 42 44 13 1343 73 2262 12223242 F282 F4448444 224282F2 F1"
_VIRIDIS_OPTIONS = ("alpha", "begin", "end", "direction", "option")
_SHAPES = {True: [16, 17, 15, 3, 7, 8], False: [1, 2, 0, 3, 7, 8]}


def evenly(ends: Any, count: int) -> Floats:
    return np.linspace(ends[0], ends[1], count)


def _hues(count: int, options: Options) -> list[str]:
    first, last = np.add(options.get("h", (15, 375)), options.get("h.start", 0))
    hues = np.linspace(first, last - (360 / count if (last - first) % 360 < 1 else 0), count) % 360
    colours = plain_list(call_r("hcl", hues, options.get("c", 100), options.get("l", 65)))
    return colours[:: options.get("direction", 1)]


def _viridis(count: int, options: Options) -> list[str]:
    given = {name: options[name] for name in _VIRIDIS_OPTIONS if name in options}
    return list(map(styles.colour, viridis(count, **given)))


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
        return lab_ramp(_viridis(6, options))
    if kind == "distiller":
        return lab_ramp(_brewer(7, {"direction": -1} | options), options.get("values"))
    if kind == "gradientn":
        if "colours" not in options:
            raise ArgumentError('argument "colours" is missing, with no default')
        return lab_ramp(options["colours"], options.get("values"))
    usual_ends = (
        {"low": "#832424", "mid": "white", "high": "#3A3A98"}
        if kind == "gradient2"
        else {"low": "#132B43", "high": "#56B1F7"}
    )
    return lab_ramp([options.get(name, colour) for name, colour in usual_ends.items()])
