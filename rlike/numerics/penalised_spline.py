"""A cubic regression spline whose smoothness is chosen by restricted likelihood.

This is the shrinking smooth that mgcv calls "cs".
"""

import numpy as np
from scipy.linalg import eigh, null_space

from rlike.numerics.arrays import Floats
from rlike.numerics.brent import brent_minimum

KNOTS = 10
_SHRINKAGE = (0.01, 0.1)  # what a straight line costs, as shares of the gentlest curve's cost
_TRIED_LOGS = np.arange(-20.0, 21.0)


def _penalty(knots: Floats) -> Floats:
    """The integral of the squared second derivative, in terms of the values at the knots."""
    gaps = np.diff(knots)
    bends = np.diff(np.diff(np.eye(len(knots)), axis=0) / gaps[:, None], axis=0)
    beside = np.diag(gaps[1:-1] / 6, 1)
    band = np.diag(gaps[:-1] + gaps[1:]) / 3 + beside + beside.T
    costs, shapes = eigh(bends.T @ np.linalg.solve(band, bends))
    costs[:2] = costs[2] * np.array(_SHRINKAGE)
    return shapes * costs @ shapes.T


class PenalisedSpline:
    """`x` needs as many distinct values as there are knots."""

    def __init__(self, x: Floats, y: Floats, weights: Floats) -> None:
        from scipy.interpolate import CubicSpline

        knots = np.quantile(np.unique(x), np.linspace(0, 1, KNOTS))
        self._cardinal = CubicSpline(knots, np.eye(KNOTS), bc_type="natural")
        basis = self._basis(x)
        self._centre = np.average(basis, 0, weights)
        self._mean, self._weight = np.average(y, weights=weights), weights.sum()
        # The curve sums to zero over the rows, which leaves its level to an unpenalised intercept.
        free = null_space(basis.sum(axis=0)[None])
        centred, y = (basis - self._centre) @ free, y - self._mean
        # In these directions, the columns are orthogonal and the penalty is the identity.
        sizes, directions = eigh(centred.T * weights @ centred, free.T @ _penalty(knots) @ free)
        self._directions, products = free @ directions, (weights * y) @ centred @ directions
        count, squares = np.count_nonzero(weights), weights @ y**2
        typical = np.median(sizes)

        def criterion(log: float) -> float:
            cost = typical * np.exp(log)
            misfit = max(squares - (products**2 / (sizes + cost)).sum(), np.finfo(float).tiny)
            return (count - 1) * np.log(misfit) + np.log1p(sizes / cost).sum()

        near = min(_TRIED_LOGS, key=criterion)
        best = brent_minimum(criterion, (near - 1, near + 1), 1e-8)
        self._shrunk = sizes + typical * np.exp(best)
        self._coefficients = products / self._shrunk
        residuals = y - centred @ directions @ self._coefficients
        self._variance = weights @ residuals**2 / (count - 1 - (sizes / self._shrunk).sum())

    def _basis(self, x: Floats) -> Floats:
        """Past the end knots, the curve goes on straight."""
        inside = x.clip(*self._cardinal.x[[0, -1]])
        return self._cardinal(inside) + (x - inside)[:, None] * self._cardinal(inside, 1)

    def at(self, x: Floats) -> tuple[Floats, Floats]:
        """The curve, and its Bayesian standard error."""
        columns = (self._basis(x) - self._centre) @ self._directions
        unscaled = 1 / self._weight + columns**2 @ (1 / self._shrunk)
        return self._mean + columns @ self._coefficients, np.sqrt(self._variance * unscaled)
