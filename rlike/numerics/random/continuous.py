"""Continuous variables whose use of the stream varies from draw to draw.

The constants are those of the papers, as rounded there: exact ones would now and then accept
another try than R does.
"""

import math
import sys
from typing import Any

import numpy as np

from rlike.numerics.distributions.family import Numbers
from rlike.numerics.normal_quantile import single_quantile
from rlike.numerics.random.lanes import (
    LOG_TWO,
    LOG_TWO_SERIES,
    Lanes,
    Source,
    chosen,
    clipped,
    maths_for,
    replaced,
    until_accepted,
)
from rlike.numerics.random.stream import FIRST_PART

Attempt = tuple[Numbers, Any]

_LOG_LARGEST = math.log(sys.float_info.max)
_GAMMA_SERIES = (2.424e-4, 2.4511e-4, -7.388e-5, 0.00144121, 0.00801191, 0.02083148, 0.04166669)
_LEAST_T = -0.71874483771719


def normal(uniform: Source) -> Numbers:
    if type(uniform) is Lanes:
        return uniform.normal()
    return single_quantile((int(uniform() * FIRST_PART) + uniform()) / FIRST_PART)


def exponential(uniform: Source) -> Numbers:
    """Ahrens and Dieter (1972), algorithm SA."""
    if type(uniform) is Lanes:
        return uniform.exponential()
    whole, u = 0.0, 2 * uniform()
    while u <= 1:
        whole += LOG_TWO
        u += u
    u -= 1
    if u <= LOG_TWO:
        return whole + u
    least = uniform()
    for reach in LOG_TWO_SERIES:
        if u <= reach:
            break
        if (other := uniform()) < least:
            least = other
    return whole + least * LOG_TWO


def _gamma_below_one(uniform: Source, shape: float) -> Attempt:
    """Ahrens and Dieter (1974), algorithm GS."""
    top = 1 + shape / math.e
    p = top * uniform()
    maths, is_tail = maths_for(p), p >= 1
    near = maths.exp(maths.log(clipped(p, 0, 1)) / shape)
    far = -maths.log((top - clipped(p, 1, top)) / shape)
    x = chosen(is_tail, far, near)
    return x, exponential(uniform) >= chosen(is_tail, (1 - shape) * maths.log(far), near)


def _gamma_to_normal(t: Numbers, shape: float) -> Numbers:
    """The log of the ratio of the transformed gamma density to the normal one."""
    at_zero = 0.0
    for coefficient in _GAMMA_SERIES:
        at_zero = (at_zero + coefficient) / shape
    s = math.sqrt(shape - 0.5)
    return at_zero - s * t + t * t / 4 + 2 * s * s * maths_for(t).log1p(t / (2 * s))


def _laplace_hat(shape: float) -> tuple[float, float, float]:
    """The centre, spread and height of the hat over what the normal leaves out."""
    s = math.sqrt(shape - 0.5)
    if shape <= 3.686:
        return 0.463 + s + 0.178 * (shape - 0.5), 1.235, 0.195 / s - 0.079 + 0.16 * s
    if shape <= 13.022:
        return 1.654 + 0.0076 * (shape - 0.5), 1.68 / s + 0.275, 0.062 / s + 0.024
    return 1.77, 0.75, 0.1515 / s


def _from_laplace(uniform: Source, shape: float) -> Attempt:
    centre, spread, height = _laplace_hat(shape)
    e, u = exponential(uniform), 2 * uniform() - 1
    maths = maths_for(u)
    t = centre + maths.copysign(spread * e, u)
    excess = maths.expm1(_gamma_to_normal(clipped(t, _LEAST_T, math.inf), shape))
    return t, (t >= _LEAST_T) & (height * abs(u) <= excess * maths.exp(e - t * t / 2))


def _past_quotient(uniform: Source, t: Numbers, u: Numbers, shape: float) -> Numbers:
    least = -2 * math.sqrt(shape - 0.5)
    inside = chosen(t > least, t, 0.0)
    fails = (t <= least) | (maths_for(u).log(1 - u) > _gamma_to_normal(inside, shape))
    return replaced(uniform, t, fails, until_accepted, _from_laplace, shape)


def _past_squeeze(uniform: Source, t: Numbers, shape: float) -> Numbers:
    u = uniform()
    fails = (5.656854 - 12 * math.sqrt(shape - 0.5)) * u > t * t * t
    return replaced(uniform, t, fails, _past_quotient, t, u, shape)


def _gamma_from_one(uniform: Source, shape: float) -> Numbers:
    """Ahrens and Dieter (1982), algorithm GD: the square of a nearly normal variable."""
    t = normal(uniform)
    root = math.sqrt(shape - 0.5) + 0.5 * replaced(uniform, t, t < 0, _past_squeeze, t, shape)
    return root * root


def gamma(uniform: Source, shape: float, scale: float) -> Numbers:
    if 0 < shape < math.inf and 0 < scale < math.inf:
        if shape < 1:
            return scale * until_accepted(uniform, _gamma_below_one, shape)
        return scale * _gamma_from_one(uniform, shape)
    if shape == 0 or scale == 0:
        return 0.0
    return math.inf if shape > 0 and scale > 0 else math.nan


def chi_squared(uniform: Source, df: float) -> Numbers:
    return gamma(uniform, df / 2, 2.0) if df < math.inf else math.nan


def _variance_ratio(uniform: Source, df: float) -> Numbers:
    return gamma(uniform, df / 2, 2.0) / df if df < math.inf else 1.0


def _quotient(above: Numbers, below: Numbers) -> Numbers:
    """Python refuses to divide a float by 0."""
    return above / below if type(below) is np.ndarray or below else above * math.inf


def student_t(uniform: Source, df: float) -> Numbers:
    if not df > 0:
        return math.nan
    z, ratio = normal(uniform), _variance_ratio(uniform, df)
    return _quotient(z, maths_for(ratio).sqrt(ratio))


def fisher_f(uniform: Source, df1: float, df2: float) -> Numbers:
    if not (df1 > 0 and df2 > 0):
        return math.nan
    return _quotient(_variance_ratio(uniform, df1), _variance_ratio(uniform, df2))


def _beta_odds(uniform: Source, a: float, b: float, spread: float, bound: float = 1.0) -> Attempt:
    """A w for which w / (b + w) is Beta(a, b), from a log-logistic hat.

    `bound` rejects some tries early, which matters where w overflows.
    """
    u, v = uniform(), uniform()
    maths, height = maths_for(u), u * u * v
    log_odds = spread * maths.log(u / (1 - u))
    w = clipped(a * maths.exp(clipped(log_odds, -math.inf, _LOG_LARGEST)), 0, sys.float_info.max)
    fit = (a + b) * maths.log((a + b) / (b + w))
    is_under = fit + (a + 1 / spread) * log_odds - 1.3862944 >= maths.log(height)
    return w, (height < bound) & is_under


def beta(uniform: Source, a: float, b: float) -> Numbers:
    """Cheng (1978), algorithms BB and BC."""
    if not (0 < a < math.inf and 0 < b < math.inf):
        if not (a >= 0 and b >= 0):
            return math.nan
        if a == b:
            return 0.5 if a else 1.0 * (uniform() >= 0.5)
        return float(a > b)
    small, large = (a, b) if a < b else (b, a)
    if small <= 1:
        bound = 0.25 + (0.5 + 0.25 / (1 + large - small)) * small
        w = until_accepted(uniform, _beta_odds, large, small, 1 / small, bound)
        return (small if a == small else w) / (small + w)
    spread = math.sqrt((a + b - 2) / (2 * a * b - (a + b)))
    w = until_accepted(uniform, _beta_odds, small, large, spread)
    return (w if a == small else large) / (large + w)
