"""The cubic smoothing spline on [0, 1], as a penalised B-spline (see `?smooth.spline`)."""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import BSpline
from scipy.linalg import solveh_banded

from rlike.caching import cached_property
from rlike.numerics.arrays import Floats

_DEGREE = 3
# R integrates the squared curvature with this in place of a third, and its numbers show it.
_THIRD = 0.333


def knot_count(n: int) -> int:
    """All the points below 50, and then a count that grows ever more slowly."""
    if n < 50:
        return n
    if n >= 3200:
        return int(200 + (n - 3200) ** 0.2)
    return int(2 ** np.interp(n, [50, 200, 800, 3200], np.log2([50, 100, 140, 200])))


def spline_at(knots: Floats, coefficients: Floats, at: Floats, deriv: int = 0) -> Floats:
    """The curve goes straight on past 0 and 1."""
    spline, inside = BSpline(knots, coefficients, _DEGREE), at.clip(0, 1)
    if deriv == 0:
        return spline(inside) + spline(inside, 1) * (at - inside)
    return spline(inside, deriv) * (deriv == 1 or at == inside)


@dataclass
class Smooth:
    spline: "SmoothingSpline"
    penalty: float
    coefficients: Floats
    inverse: Floats
    """Of the penalised cross products."""

    @cached_property
    def fitted(self) -> Floats:
        return self.spline.basis @ self.coefficients

    @property
    def df(self) -> float:
        """The sum of the leverages, which needs no pass over the points."""
        return float(np.vdot(self.inverse, self.spline.gram))

    @cached_property
    def leverage(self) -> Floats:
        basis = self.spline.basis
        values, columns = (v.reshape(-1, _DEGREE + 1) for v in (basis.data, basis.indices))
        blocks = self.inverse[columns[:, :, None], columns[:, None, :]]
        return self.spline.weights * np.einsum("ni,nij,nj->n", values, blocks, values)


class SmoothingSpline:
    """Distinct, ascending `x` with weighted `y`, ready to be smoothed by any amount."""

    def __init__(self, x: Floats, y: Floats, weights: Floats, count: int) -> None:
        inner = x[np.linspace(1, len(x), count).astype(np.intp) - 1]
        self.knots, self.weights = np.pad(inner, _DEGREE, "edge"), weights
        self.basis = BSpline.design_matrix(x, self.knots, _DEGREE)
        self.gram = (self.basis.T @ self.basis.multiply(weights[:, None])).toarray()
        self.moments = self.basis.T @ (weights * y)
        curvatures = BSpline(self.knots, np.eye(len(self.gram)), _DEGREE)(inner, 2)
        start, change, gaps = curvatures[:-1], np.diff(curvatures, axis=0), np.diff(inner)[:, None]
        self.roughness = start.T @ (gaps * (start + change / 2))
        self.roughness += change.T @ (gaps * (start / 2 + _THIRD * change))
        self.ratio = self.gram.diagonal()[2:-3].sum() / self.roughness.diagonal()[2:-3].sum()

    def with_penalty(self, penalty: float) -> Smooth:
        system = self.gram + penalty * self.roughness
        bands = np.zeros((_DEGREE + 1, len(system)))
        for offset in range(_DEGREE + 1):
            bands[_DEGREE - offset, offset:] = system.diagonal(offset)
        solved = solveh_banded(bands, np.column_stack([self.moments, np.eye(len(system))]))
        return Smooth(self, penalty, solved[:, 0], solved[:, 1:])

    def with_spar(self, spar: float) -> Smooth:
        return self.with_penalty(self.ratio * 256 ** (3 * spar - 1))
