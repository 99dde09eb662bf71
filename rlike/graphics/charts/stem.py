"""Stem-and-leaf displays."""

import math

import numpy as np

from rlike.conditions import ArgumentError
from rlike.limits import MAX_STEM_SCALE
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.vector import Floats, Vector

_STEM_LADDER = ((1, 10), (1, 20), (0, 5), (0, 10), (0, 20))


def _units(x: Floats, scale: float, atom: float) -> tuple[int, int]:
    """The power of ten that makes a leaf a whole number, and how many leaf values share a stem."""
    spread = x[-1] - x[0]
    step = atom + (spread or abs(x[0])) / scale
    power = 1 - math.floor(math.log10(step))
    if not spread:
        return power, 10
    # Wide ranges and small samples get coarser stems.
    coarseness = min(2, int(step * 10.0**power / 25)) + 150 // (len(x) + 50)
    finer, per_stem = _STEM_LADDER[coarseness]
    return power + finer, per_stem


def _point_line(power: int) -> str:
    if power == 1:
        return "  The decimal point is at the |"
    side = "right" if power < 1 else "left"
    return f"  The decimal point is {abs(1 - power)} digit(s) to the {side} of the |"


@builtin("stem", visible=False, export=True)
def stem(x: Vector, scale: float = 1, width: int = 80, atom: float = 1e-8) -> None:
    """Print a stem-and-leaf display.

    >>> stem([10, 11, 22, 23, 35, 37, 50])  # doctest: +NORMALIZE_WHITESPACE
      The decimal point is 1 digit(s) to the right of the |
      1 | 01
      2 | 23
      3 | 57
      4 |
      5 | 0
    """
    if not x.is_numeric:
        raise ArgumentError("'x' must be numeric")
    values = np.sort(x.data[np.isfinite(x.data)])
    if not len(values):
        raise ArgumentError("no finite and non-missing values")
    if not 0 < scale <= MAX_STEM_SCALE:
        raise ArgumentError(f"'scale' must be positive, and at most {MAX_STEM_SCALE}")
    if len(values) == 1:
        return
    power, per_stem = _units(values, scale, atom)
    scaled = values * 10.0**power
    sizes = np.floor(np.abs(scaled) + 0.5).astype(np.int64)
    # Stems are numbered so that -1 is "-0".
    stems = np.where(values < 0, -1 - sizes // per_stem, sizes // per_stem)
    # R measures the labels, and finds the first positive stem, before it rounds the lowest value.
    low, high = (math.ceil(scaled[0] / per_stem) - 1) * per_stem, stems[-1] * per_stem
    first = stems[0] if values[0] < 0 else math.floor(scaled[0] / per_stem)
    digits = max(len(str(low)) - 1 if values[0] < 0 else 0, len(str(high)) - 1 if high > 0 else 0)
    lines = ["", _point_line(power), ""]
    for number in range(first, stems[-1] + 1):
        label = f"-{(-1 - number) * per_stem // 10}" if number < 0 else str(number * per_stem // 10)
        row = sizes[slice(*np.searchsorted(stems, [number, number + 1]))]
        leaves = "".join(map(str, row[: max(0, width - 12)] % 10))
        lines.append(
            f"  {label:>{digits}} | {leaves}" + f"+{len(row) - width}" * (len(row) > width)
        )
    write_lines([*lines, ""])
