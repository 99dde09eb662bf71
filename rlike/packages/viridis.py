"""viridisLite's palettes, from matplotlib's colour maps of the same names."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.graphics.drawing.colors import hex_codes
from rlike.graphics.drawing.palettes import color_steps
from rlike.graphics.drawing.ramps import lab_ramp
from rlike.runtime.registry import builtin

_MAPS = {"A": "magma", "B": "inferno", "C": "plasma", "D": "viridis", "E": "cividis", "H": "turbo"}


@builtin("viridis", package="viridisLite")
def viridis(
    n: int,
    alpha: float = 1,
    begin: float = 0,
    end: float = 1,
    direction: int = 1,
    option: str = "D",
) -> list[str]:
    from matplotlib import colormaps

    if (name := _MAPS.get(option, option)) not in _MAPS.values():
        raise ArgumentError(f"rlike has no viridis option '{name}'", f"It has {', '.join(_MAPS)}.")
    if not all(0 <= share <= 1 for share in (alpha, begin, end)) or abs(direction) != 1:
        raise ArgumentError("alpha, begin and end must be in [0,1], and direction 1 or -1")
    ramp = lab_ramp(hex_codes(colormaps[name](np.arange(256))[:, :3]))
    first, last = (begin, end) if direction == 1 else (end, begin)
    codes = ramp(color_steps(first, last, n))
    return [f"{code}{int(255 * alpha + 0.5):02X}" for code in codes]


def _define(name: str) -> None:
    @builtin(name, package="viridisLite")
    def palette(
        n: int, alpha: float = 1, begin: float = 0, end: float = 1, direction: int = 1
    ) -> list[str]:
        return viridis(n, alpha, begin, end, direction, name)


for _name in filter("viridis".__ne__, _MAPS.values()):
    _define(_name)
