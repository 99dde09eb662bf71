"""Single draws of continuous variables whose use of the stream varies from draw to draw.

The constants are those of the papers, as rounded there: exact ones would now and then accept
another try than R does.
"""

import math
import sys
from itertools import accumulate
from statistics import NormalDist

from rlike.numerics.random.stream import FIRST_PART, Uniform

_LOG_LARGEST = math.log(sys.float_info.max)
_LOG_TWO = math.log(2)
LOG_TWO_SERIES = list(accumulate(_LOG_TWO**k / math.factorial(k) for k in range(1, 16)))
_GAMMA_SERIES = (2.424e-4, 2.4511e-4, -7.388e-5, 0.00144121, 0.00801191, 0.02083148, 0.04166669)
_normal_quantile = NormalDist().inv_cdf


def normal(uniform: Uniform) -> float:
    return _normal_quantile((int(uniform() * FIRST_PART) + uniform()) / FIRST_PART)


def exponential(uniform: Uniform) -> float:
    """Ahrens and Dieter (1972), algorithm SA."""
    whole, u = 0.0, 2 * uniform()
    while u <= 1:
        whole += _LOG_TWO
        u += u
    u -= 1
    if u <= _LOG_TWO:
        return whole + u
    least = uniform()
    for reach in LOG_TWO_SERIES:
        if u <= reach:
            break
        if (other := uniform()) < least:
            least = other
    return whole + least * _LOG_TWO


def _gamma_below_one(uniform: Uniform, shape: float) -> float:
    """Ahrens and Dieter (1974), algorithm GS."""
    top = 1 + shape / math.e
    while True:
        p = top * uniform()
        if p >= 1:
            x = -math.log((top - p) / shape)
            cost = (1 - shape) * math.log(x)
        else:
            cost = x = math.exp(math.log(p) / shape)
        if exponential(uniform) >= cost:
            return x


def _gamma_to_normal(t: float, shape: float) -> float:
    """The log of the ratio of the transformed gamma density to the normal one."""
    at_zero = 0.0
    for coefficient in _GAMMA_SERIES:
        at_zero = (at_zero + coefficient) / shape
    s = math.sqrt(shape - 0.5)
    return at_zero - s * t + t * t / 4 + 2 * s * s * math.log1p(t / (2 * s))


def _laplace_hat(shape: float) -> tuple[float, float, float]:
    """The centre, spread and height of the hat over what the normal leaves out."""
    s = math.sqrt(shape - 0.5)
    if shape <= 3.686:
        return 0.463 + s + 0.178 * (shape - 0.5), 1.235, 0.195 / s - 0.079 + 0.16 * s
    if shape <= 13.022:
        return 1.654 + 0.0076 * (shape - 0.5), 1.68 / s + 0.275, 0.062 / s + 0.024
    return 1.77, 0.75, 0.1515 / s


def _gamma_from_one(uniform: Uniform, shape: float) -> float:
    """Ahrens and Dieter (1982), algorithm GD: the square of a nearly normal variable."""
    s = math.sqrt(shape - 0.5)
    t = normal(uniform)
    root = s + 0.5 * t
    if t >= 0 or (5.656854 - 12 * s) * (u := uniform()) <= t * t * t:
        return root * root
    if root > 0 and math.log(1 - u) <= _gamma_to_normal(t, shape):
        return root * root
    centre, spread, height = _laplace_hat(shape)
    while True:
        e, u = exponential(uniform), 2 * uniform() - 1
        t = centre + math.copysign(spread * e, u)
        if t >= -0.71874483771719:
            excess = math.expm1(_gamma_to_normal(t, shape))
            if height * abs(u) <= excess * math.exp(e - t * t / 2):
                root = s + 0.5 * t
                return root * root


def gamma(uniform: Uniform, shape: float, scale: float) -> float:
    if 0 < shape < math.inf and 0 < scale < math.inf:
        return scale * (_gamma_below_one if shape < 1 else _gamma_from_one)(uniform, shape)
    if shape == 0 or scale == 0:
        return 0.0
    return math.inf if shape > 0 and scale > 0 else math.nan


def chi_squared(uniform: Uniform, df: float) -> float:
    return gamma(uniform, df / 2, 2.0) if df < math.inf else math.nan


def _variance_ratio(uniform: Uniform, df: float) -> float:
    return gamma(uniform, df / 2, 2.0) / df if df < math.inf else 1.0


def student_t(uniform: Uniform, df: float) -> float:
    if not df > 0:
        return math.nan
    z, ratio = normal(uniform), _variance_ratio(uniform, df)
    return z / math.sqrt(ratio) if ratio else z * math.inf


def fisher_f(uniform: Uniform, df1: float, df2: float) -> float:
    if not (df1 > 0 and df2 > 0):
        return math.nan
    above, below = _variance_ratio(uniform, df1), _variance_ratio(uniform, df2)
    return above / below if below else above * math.inf


def _beta_odds(uniform: Uniform, a: float, b: float, spread: float, bound: float = 1.0) -> float:
    """A w for which w / (b + w) is Beta(a, b), from a log-logistic hat.

    `bound` rejects some tries early, which matters where w overflows.
    """
    while True:
        u, v = uniform(), uniform()
        if u * u * v >= bound:
            continue
        log_odds = spread * math.log(u / (1 - u))
        w = min(a * math.exp(min(log_odds, _LOG_LARGEST)), sys.float_info.max)
        fit = (a + b) * math.log((a + b) / (b + w))
        if fit + (a + 1 / spread) * log_odds - 1.3862944 >= math.log(u * u * v):
            return w


def beta(uniform: Uniform, a: float, b: float) -> float:
    """Cheng (1978), algorithms BB and BC."""
    if not (0 < a < math.inf and 0 < b < math.inf):
        if not (a >= 0 and b >= 0):
            return math.nan
        if a == b:
            return 0.5 if a else float(uniform() >= 0.5)
        return float(a > b)
    small, large = (a, b) if a < b else (b, a)
    if small <= 1:
        bound = 0.25 + (0.5 + 0.25 / (1 + large - small)) * small
        w = _beta_odds(uniform, large, small, 1 / small, bound)
        return (small if a == small else w) / (small + w)
    w = _beta_odds(uniform, small, large, math.sqrt((a + b - 2) / (2 * a * b - (a + b))))
    return (w if a == small else large) / (large + w)
