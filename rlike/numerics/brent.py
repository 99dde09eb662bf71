"""Brent's (1973) minimiser in one variable.

SciPy's version has other tolerances, which show in the seven figures that R prints.
"""

import math
import sys
from collections.abc import Callable

ROOT_EPSILON = math.sqrt(sys.float_info.epsilon)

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
