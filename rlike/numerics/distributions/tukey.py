"""The studentized range, by the method of Copenhaver and Holland (1988).

R uses their quadrature and their loose secant search, whose errors show in the seven digits that
`TukeyHSD` prints. So a more exact method would not do.
"""

from dataclasses import dataclass

import numpy as np
from scipy import special

from rlike.numerics.arrays import Floats
from rlike.numerics.distributions.family import Distribution, Numbers

_INNER_NODES, _INNER_WEIGHTS = special.roots_legendre(12)
_OUTER_NODES, _OUTER_WEIGHTS = special.roots_legendre(16)
_NORMAL_REACH = 8.0
_LOG_NEGLIGIBLE = -30.0


def _range_probability(width: Floats, means: float, ranges: float) -> Floats:
    """The chance that each of several ranges of standard normals is below a width."""
    half = width / 2
    pieces = np.where(width > 3, 2, 3)
    radius = (_NORMAL_REACH - half) / pieces / 2
    total = special.erf(half / np.sqrt(2)) ** means
    for piece in range(3):
        z = (half + (2 * piece + 1) * radius)[:, None] + radius[:, None] * _INNER_NODES
        others_fit = (special.ndtr(z) - special.ndtr(z - width[:, None])) ** (means - 1)
        counts = (z * z <= 60) & (others_fit >= np.exp(_LOG_NEGLIGIBLE))
        integral = np.where(counts, np.exp(-z * z / 2) * others_fit, 0) @ _INNER_WEIGHTS
        total += np.where(piece < pieces, integral * 2 * radius * means / np.sqrt(2 * np.pi), 0)
    total = np.where(total <= np.exp(_LOG_NEGLIGIBLE / ranges), 0, np.minimum(total**ranges, 1))
    return np.where(half >= _NORMAL_REACH, 1, total)


def _lower_tail(q: float, means: float, df: float, ranges: float) -> float:
    """Average over u, which is twice the variance's ratio to its expectation."""
    if not (means >= 2 and df >= 2 and ranges >= 1 and q >= 0):
        return np.nan
    if df > 25_000:
        return _range_probability(np.array([q]), means, ranges).item()
    radius = 1 if df <= 100 else 0.5 if df <= 800 else 0.25 if df <= 5_000 else 0.125
    u = (np.arange(1, 100, 2)[:, None] + _OUTER_NODES) * radius
    log_scale = df / 2 * np.log(df / 4) - special.gammaln(df / 2) + np.log(radius)
    log_density = log_scale + (df / 2 - 1) * np.log(u) - u * df / 4
    counts = log_density >= _LOG_NEGLIGIBLE
    weights = (np.exp(log_density) * _OUTER_WEIGHTS)[counts]
    return min(_range_probability(q * np.sqrt(u[counts] / 2), means, ranges) @ weights, 1.0)


def _first_guess(p: float, means: float, df: float) -> float:
    """Lund and Lund's start (AS 190), on Odeh and Evans's normal quantile (AS 70) as R has it."""
    y = np.sqrt(-2 * np.log((1 - p) / 2))
    above = np.polyval(
        [-0.453642210148e-4, -0.204231210125, -0.342242088547, -1, 0.322232421088], y
    )
    below = np.polyval(
        [0.38560700634e-2, 0.103537752850, 0.531103462366, 0.588581570495, 0.0993484626060], y
    )
    inverse_df = 1 / df if df < 120 else 0
    t = y + above / below
    t += (t + t**3) * inverse_df / 4
    slope = 0.8832 - 0.2368 * t + (1.208 * t - 1.214) * inverse_df
    return t * (slope * np.log(means - 1) + 1.4142)


def _quantile(p: float, means: float, df: float, ranges: float) -> float:
    def miss(q: float) -> float:
        return np.subtract(_lower_tail(max(q, 0), means, df, ranges), p)

    if not 0 < p < 1 or df < 2:
        return np.nan
    old = _first_guess(p, means, df)
    old_miss = miss(old)
    new = old - 1 if old_miss > 0 and old > 1 else old + 1
    for _ in range(50):
        new_miss = miss(new)
        step = new_miss * (new - old) / (new_miss - old_miss)
        old, old_miss, new = new, new_miss, max(new - step, 0)
        if not abs(new - old) >= 1e-4:
            break
    return new


@dataclass
class StudentizedRange(Distribution):
    means: Numbers
    df: Numbers
    ranges: Numbers = 1.0

    def is_valid(self) -> Numbers:
        return (self.means >= 2) & (self.df >= 2) & (self.ranges >= 1)

    def _tail(self, x: Floats, lower: bool) -> Floats:
        below = np.vectorize(_lower_tail, [float])(x, self.means, self.df, self.ranges)
        return below if lower else 1 - below

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        below = p if lower else 1 - p
        return np.vectorize(_quantile, [float])(below, self.means, self.df, self.ranges)
