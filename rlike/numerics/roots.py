"""Brent's (1973) root finder.

R stops it at a loose tolerance, so the steps show in the digits that print. SciPy's variant takes
other steps.
"""

import math
import sys
from collections.abc import Callable
from typing import NamedTuple

from rlike.conditions import RError

DEFAULT_TOLERANCE = sys.float_info.epsilon**0.25


class Root(NamedTuple):
    x: float
    value: float
    steps: int
    precision: float


class _Point(NamedTuple):
    x: float
    y: float


def _interpolated_step(last: _Point, best: _Point, opposite: _Point) -> tuple[float, float]:
    """A step from `best` as a fraction: by the secant, or by an inverse quadratic."""
    s = best.y / last.y
    if last.x == opposite.x:
        p, q = (opposite.x - best.x) * s, 1 - s
    else:
        q, r = last.y / opposite.y, best.y / opposite.y
        p = s * ((opposite.x - best.x) * q * (q - r) - (best.x - last.x) * (r - 1))
        q = (q - 1) * (r - 1) * (s - 1)
    return (p, -q) if p > 0 else (-p, q)


def find_root(
    f: Callable[[float], float],
    low: float,
    high: float,
    tolerance: float = DEFAULT_TOLERANCE,
    max_steps: int = 1000,
) -> Root:
    last, best = _Point(low, f(low)), _Point(high, f(high))
    if last.y == 0:
        return Root(*last, 0, 0.0)
    if not last.y * best.y <= 0:
        raise RError("f() values at end points not of opposite sign")
    opposite = last
    for steps in range(max_steps + 1):
        last_step = best.x - last.x
        if abs(opposite.y) < abs(best.y):
            last, best, opposite = best, opposite, best
        least = 2 * sys.float_info.epsilon * abs(best.x) + tolerance / 2
        width = opposite.x - best.x
        if abs(step := width / 2) <= least or best.y == 0 or steps == max_steps:
            break
        if abs(last_step) >= least and abs(last.y) > abs(best.y):
            p, q = _interpolated_step(last, best, opposite)
            if p < 0.75 * width * q - abs(least * q) / 2 and p < abs(last_step * q / 2):
                step = p / q
        x = best.x + math.copysign(max(abs(step), least), step)
        last, best = best, _Point(x, f(x))
        if best.y != 0 and (best.y > 0) == (opposite.y > 0):
            opposite = last
    return Root(*best, steps, abs(width))
