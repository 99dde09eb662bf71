"""Brent's (1973) minimiser and root finder, for a function of one variable.

R stops them at a loose tolerance, so their steps show in the digits that print. SciPy's variants
take other steps.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from rlike.conditions import RError
from rlike.numerics.arrays import EPSILON, ROOT_EPSILON

DEFAULT_TOLERANCE = EPSILON**0.25

_GOLDEN_SECTION = (3 - math.sqrt(5)) / 2


def brent_minimum(
    f: Callable[[float], float],
    ends: tuple[float, float],
    tolerance: float,
    relative: float = ROOT_EPSILON,
) -> float:
    """Golden sections, or a parabola through the three lowest points `x`, `w` and `v`."""
    a, b = ends
    x = w = v = a + _GOLDEN_SECTION * (b - a)
    fx = fw = fv = f(x)
    step = earlier_step = 0.0
    while True:
        middle, least = (a + b) / 2, relative * abs(x) + tolerance / 3
        if abs(x - middle) <= 2 * least - (b - a) / 2:
            return x
        r, q = (x - w) * (fx - fv), (x - v) * (fx - fw)
        p, q = (x - v) * q - (x - w) * r, 2 * (q - r)
        p, q = -p if q > 0 else p, abs(q)
        is_shrinking = abs(earlier_step) > least and abs(p) < abs(q * earlier_step / 2)
        if is_shrinking and q * (a - x) < p < q * (b - x):
            earlier_step, step = step, p / q
            if min(x + step - a, b - (x + step)) < 2 * least:
                step = least if x < middle else -least
        else:
            earlier_step = (b if x < middle else a) - x
            step = _GOLDEN_SECTION * earlier_step
        u = x + (step if abs(step) >= least else least if step > 0 else -least)
        fu = f(u)
        if fu <= fx:
            a, b = (a, x) if u < x else (x, b)
            v, w, x, fv, fw, fx = w, x, u, fw, fx, fu
            continue
        a, b = (u, b) if u < x else (a, u)
        if fu <= fw or w == x:
            v, w, fv, fw = w, u, fw, fu
        elif fu <= fv or v in (x, w):
            v, fv = u, fu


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
        least = 2 * EPSILON * abs(best.x) + tolerance / 2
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
