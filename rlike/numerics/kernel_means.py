"""Local averages with kernel weights, in time that grows as the number of points.

Places that are close together share their work. Measured from their centre in standard deviations,
a point at u has the weight exp(-u² / 2) exp(uv) at the place v, up to a factor that cancels. Each
term of the series for exp(uv) is summed over the points once, for all the places.
"""

import numpy as np
from scipy.special import factorial

from rlike.numerics.arrays import Floats, Positions

_NORMAL_SD = 0.3706506  # puts the quartiles at a quarter of the bandwidth
_NORMAL_REACH = 4
_TERMS = 26  # enough for every figure of exp(uv), as u is within 4.5 and v within 0.5
_FACTORIALS = factorial(np.arange(_TERMS))


def _window_sums(rows: Floats, starts: Positions, stops: Positions) -> Floats:
    totals = np.zeros((len(rows) + 1, rows.shape[1]))
    rows.cumsum(axis=0, out=totals[1:])
    return totals[stops] - totals[starts]


def _shared_means(u: Floats, y: Floats, v: Floats, starts: Positions, stops: Positions) -> Floats:
    terms = _TERMS if v.any() else 1
    of_points = np.vander(u, terms, increasing=True) * np.exp(-0.5 * u * u)[:, None]
    of_places = np.vander(v, terms, increasing=True) / _FACTORIALS[:terms]
    weighted, weights = (
        _window_sums(w, starts, stops) for w in (of_points * y[:, None], of_points)
    )
    return np.vecdot(weighted, of_places) / np.vecdot(weights, of_places)


def kernel_means(x: Floats, y: Floats, at: Floats, bandwidth: float, kernel: str) -> Floats:
    """`x` and `at` are sorted. A place with no point in reach gets NaN."""
    sd = _NORMAL_SD * bandwidth
    reach, scale = (bandwidth / 2, np.inf) if kernel == "box" else (_NORMAL_REACH * sd, sd)
    starts, stops = x.searchsorted(at - reach), x.searchsorted(at + reach, "right")
    # A y that is not finite would spoil the running totals for places that it does not reach.
    ends = at.searchsorted(at + sd, "right") if np.isfinite(y).all() else np.arange(len(at))
    means, first = np.full(len(at), np.nan), 0
    while first < len(at):
        places = slice(first, first := max(ends[first], first + 1))
        low, centre = starts[places][0], (at[places][0] + at[places][-1]) / 2
        near = slice(low, stops[places][-1])
        u, v = (x[near] - centre) / scale, (at[places] - centre) / scale
        means[places] = _shared_means(u, y[near], v, starts[places] - low, stops[places] - low)
    return np.where(starts < stops, means, np.nan)
