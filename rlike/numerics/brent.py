"""A root and a minimum in one variable, by the steps that R takes.

They are from chapters 4 and 5 of Brent, Algorithms for Minimization without Derivatives (1973).
SciPy's versions have other tolerances, which show in the seven figures that R prints.
"""

import math
import sys
from collections.abc import Callable
from typing import NamedTuple

ROOT_EPSILON = math.sqrt(sys.float_info.epsilon)

_GOLDEN_SECTION = (3 - math.sqrt(5)) / 2


class Root(NamedTuple):
    point: float
    evaluations: int
    precision: float
    has_converged: bool = True


def brent_root(
    f: Callable[[float], float],
    ends: tuple[float, float],
    values: tuple[float, float],
    tolerance: float,
    limit: int,
) -> Root:
    """`b` is the best point so far, `a` the one before it, and the root is between `b` and `c`."""
    (a, b), (fa, fb) = ends, values
    if fa == 0 or fb == 0:
        return Root(a if fa == 0 else b, 0, 0.0)
    c, fc = a, fa
    for evaluations in range(limit + 1):
        last_step = b - a
        if abs(fc) < abs(fb):
            a, b, c, fa, fb, fc = b, c, b, fb, fc, fb
        least, step = 2 * sys.float_info.epsilon * abs(b) + tolerance / 2, (c - b) / 2
        if abs(step) <= least or fb == 0:
            return Root(b, evaluations, abs(c - b))
        if abs(last_step) >= least and abs(fa) > abs(fb):
            s = fb / fa
            if a == c:
                p, q = (c - b) * s, 1 - s
            else:
                q, r = fa / fc, fb / fc
                p, q = s * ((c - b) * q * (q - r) - (b - a) * (r - 1)), (q - 1) * (r - 1) * (s - 1)
            p, q = abs(p), -q if p > 0 else q
            if p < 0.75 * (c - b) * q - abs(least * q) / 2 and p < abs(last_step * q / 2):
                step = p / q
        a, fa = b, fb
        b += math.copysign(max(abs(step), least), step)
        fb = f(b)
        if (fb > 0 and fc > 0) or (fb < 0 and fc < 0):
            c, fc = a, fa
    return Root(b, limit, math.nan, has_converged=False)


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
