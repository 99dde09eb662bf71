"""Cleveland's robust locally weighted regression (JASA 74, 1979)."""

import numpy as np

from rlike.numerics.arrays import Floats, Positions

_CELLS_PER_BLOCK = 1 << 16  # weights computed at one time, so that they stay in the cache


def _anchors(x: Floats, delta: float) -> Positions:
    """Where lines are fitted: each is the farthest point within `delta` of the one before."""
    past_ties = np.searchsorted(x, x, "right")
    following = np.maximum(past_ties, np.searchsorted(x, x + delta, "right") - 1)
    anchors = [0]
    while past_ties[anchors[-1]] < len(x):
        anchors.append(following[anchors[-1]])
    return np.array(anchors)


def _weights(scaled: Floats, power: int) -> Floats:
    """(1 - u^power)^power, for the tricube or the bisquare, with Cleveland's cut-offs."""
    inner = scaled * scaled
    if power == 3:
        inner *= scaled
    np.subtract(1, inner, out=inner)
    weights = inner * inner
    if power == 3:
        weights *= inner
    weights[scaled <= 0.001] = 1
    weights[scaled > 0.999] = 0
    return weights


def _local_fits(x: Floats, y: Floats, trust: Floats, at: Floats, reach: Floats) -> Floats:
    """The weighted line's height at each of `at`; NaN where no point has any weight."""
    near = slice(
        np.searchsorted(x, (at - reach).min()), np.searchsorted(x, (at + reach).max(), "right")
    )
    offsets = x[near] - at[:, None]
    scaled = np.abs(offsets)
    scaled /= np.maximum(reach, np.finfo(float).tiny)[:, None]
    weights = _weights(np.minimum(scaled, 1, out=scaled), 3)
    weights *= trust[near]
    total = weights.sum(axis=1)
    mean_y = weights @ y[near] / total
    centre = np.vecdot(weights, offsets) / total
    offsets -= centre[:, None]
    weights *= offsets
    variance = np.vecdot(weights, offsets) / total
    has_slope = np.sqrt(variance) > 0.001 * (x[-1] - x[0])
    return mean_y - np.where(has_slope, centre * (weights @ y[near]) / total / variance, 0)


def lowess(
    x: Floats, y: Floats, span: float = 2 / 3, iterations: int = 3, delta: float | None = None
) -> tuple[Floats, Floats]:
    """The sorted x, and the smooth there. Both inputs must be finite."""
    order = np.argsort(x, kind="stable")
    x, y, n = x[order], y[order], len(x)
    if n < 2:
        return x, y
    anchors = _anchors(x, 0.01 * (x[-1] - x[0]) if delta is None else delta)
    at, size = x[anchors], max(2, min(n, int(span * n + 1e-7)))
    first = np.searchsorted(x[: n - size] + x[size:], 2 * at)
    reach = np.maximum(at - x[first], x[first + size - 1] - at)
    step = max(1, _CELLS_PER_BLOCK // n)
    blocks = [slice(start, start + step) for start in range(0, len(at), step)]
    trust = np.ones(n)
    with np.errstate(all="ignore"):
        for _ in range(iterations + 1):
            fits = np.concatenate([_local_fits(x, y, trust, at[b], reach[b]) for b in blocks])
            smooth = np.interp(x, at, np.where(np.isnan(fits), y[anchors], fits))
            errors = np.abs(y - smooth)
            cutoff = 6 * np.median(errors)
            if cutoff <= 1e-7 * errors.mean():
                break
            trust = _weights(errors / cutoff, 2)
    return x, smooth
