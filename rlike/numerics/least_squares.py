"""Least squares on the triangle of `[X y]`, with R's rule for aliased columns."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from scipy.linalg import lapack

from rlike.caching import cached_property
from rlike.numerics.arrays import Floats, Positions
from rlike.numerics.row_blocks import RowSource
from rlike.numerics.sums import total
from rlike.numerics.triangle import reduce_rows, triangle_of

TOLERANCE = 1e-7
# A column with less than this share of its length new to it costs the coefficients digits.
_NEARLY_DEPENDENT = 3e-3
_REFINEMENTS = 2


def _least_new_share(triangle: Floats, lengths: Floats) -> float:
    least = 1.0
    for new, length in zip(triangle.diagonal().tolist(), lengths.tolist(), strict=False):
        if abs(new) <= least * length:
            least = length and abs(new) / length
    return least


class Solution:
    """Taken in order, a column is aliased if less than `tolerance` of its length is new.

    Attributes:
        triangle: that of `[X y]`, with every column.
        kept: the columns that are not aliased.
        r: the triangle of those columns.
        effects: y's coordinate along what is new in each; their squares are the sequential sums.
    """

    def __init__(self, triangle: Floats, tolerance: float = TOLERANCE) -> None:
        self.triangle = triangle
        self.tolerance = tolerance
        self.width = len(triangle) - 1
        lengths = np.hypot.reduce(triangle, axis=0)
        self.kept: Positions = np.arange(self.width)
        self.least_new_share = _least_new_share(triangle, lengths[:-1])
        if self.least_new_share < tolerance:
            triangle = self._drop_aliased(lengths)
            self.least_new_share = _least_new_share(triangle, lengths[self.kept])
        self.rank = len(self.kept)
        self.r = triangle[:-1, :-1]
        self.effects = triangle[:-1, -1]
        self._residual_length = triangle.item(-1, -1)

    @cached_property
    def rss(self) -> float:
        return self._residual_length**2

    def _drop_aliased(self, lengths: Floats) -> Floats:
        self.kept = np.flatnonzero(lengths[:-1] > 0)
        triangle = triangle_of(self.triangle[:, [*self.kept, -1]])
        while True:
            is_aliased = np.abs(triangle.diagonal()[:-1]) < self.tolerance * lengths[self.kept]
            if not is_aliased.any():
                return triangle
            first = int(is_aliased.argmax())
            self.kept = np.delete(self.kept, first)
            rest = np.delete(triangle, first, axis=1)
            rest[first:-1, first:] = triangle_of(rest[first:, first:])
            triangle = rest[:-1]

    def _solve(self, right: Floats, transposed: bool = False) -> Floats:
        return lapack.dtrtrs(self.r, right, trans=int(transposed))[0] if self.rank else right

    @cached_property
    def estimates(self) -> Floats:
        """The coefficients of the kept columns."""
        return self._solve(self.effects)

    def spread(self, kept_values: Floats, aliased: float) -> Floats:
        """A value for every column, from those of the kept ones."""
        if self.rank == self.width:
            return kept_values
        values = np.full(self.width, aliased)
        values[self.kept] = kept_values
        return values

    @cached_property
    def r_inverse(self) -> Floats:
        return lapack.dtrtri(self.r)[0] if self.rank else self.r

    @cached_property
    def unscaled_covariance(self) -> Floats:
        """The inverse of X'WX, for the kept columns."""
        return self.r_inverse.dot(self.r_inverse.T)

    def restricted_to(self, columns: Sequence[int] | Positions) -> Solution:
        """The fit on only some columns of X, in the order given."""
        return Solution(triangle_of(self.triangle[:, [*columns, -1]]), self.tolerance)

    def without_each(self, groups: Sequence[Sequence[int]]) -> tuple[Floats, Floats]:
        """The RSS and rank with each group of columns left out in turn."""
        if self.rank < self.width:
            fits = [self.restricted_to(np.setdiff1d(range(self.width), group)) for group in groups]
            return np.array([fit.rss for fit in fits]), np.array([float(fit.rank) for fit in fits])
        estimates, covariance = self.estimates, self.unscaled_covariance
        alone = (estimates**2 / covariance.diagonal()).tolist()

        def cost(group: Sequence[int]) -> float:
            block = covariance[np.ix_(group, group)]
            return float(estimates[group] @ np.linalg.solve(block, estimates[group]))

        costs = [alone[group[0]] if len(group) == 1 else cost(group) for group in groups]
        return self.rss + np.array(costs), self.rank - np.array([float(len(g)) for g in groups])

    def with_each(
        self, base: Sequence[int], groups: Sequence[Sequence[int]]
    ) -> tuple[Floats, Floats]:
        """The RSS and rank of the columns `base` with each group added to them in turn."""
        kept = np.array(base, np.intp)[self.restricted_to(base).kept].tolist()
        added = [column for group in groups for column in group]
        columns = self.triangle[:, [*kept, *added, -1]]
        # What is left of each added column, and of y, once the base is taken out.
        left = triangle_of(columns)[len(kept) :, len(kept) :]
        floors = self.tolerance * np.hypot.reduce(columns[:, len(kept) : -1], axis=0)
        rss, rank, start = np.empty(len(groups)), np.empty(len(groups)), 0
        squares, products = (left * left).sum(axis=0).tolist(), (left[:, -1] @ left).tolist()
        for at, group in enumerate(groups):
            own = [k for k in range(start, start + len(group)) if squares[k] > floors[k] ** 2]
            if len(own) > 1:
                fit = self.restricted_to([*kept, *group])
                rss[at], rank[at] = fit.rss, fit.rank
            else:
                gain = sum(products[k] ** 2 / squares[k] for k in own)
                rss[at], rank[at] = max(squares[-1] - gain, 0.0), len(kept) + len(own)
            start += len(group)
        return rss, rank

    def _correction(self, gradient: Floats) -> Floats:
        """The change in the coefficients that takes X'Wr to zero."""
        return self._solve(self._solve(gradient, transposed=True))


class DirectSolution(Solution):
    """A solution that still has the rows that it came from, and so has residuals.

    Raises FloatingPointError if the data are not all finite.
    """

    def __init__(
        self, source: RowSource, y: Floats, weights: Floats | None, tolerance: float = TOLERANCE
    ) -> None:
        triangle, is_well_conditioned, reflections = reduce_rows(source, y, weights)
        if not math.isfinite(np.add.reduce(triangle, None)):
            raise FloatingPointError
        super().__init__(triangle, tolerance)
        self.source, self.y, self.weights = source, y, weights
        self._reflections = reflections if self.rank == self.width else None
        if not is_well_conditioned and self.least_new_share < _NEARLY_DEPENDENT:
            self._refine()
        elif self._reflections is not None:
            self.estimates = self._reflections.coefficients()

    @cached_property
    def residuals(self) -> Floats:
        if self._reflections is not None and self.weights is None:
            return self._reflections.residuals()
        return self.y - self.source.times(self.spread(self.estimates, 0.0))

    @cached_property
    def rss(self) -> float:
        if self._reflections is None or self.weights is not None:
            return self._residual_length**2
        return total(self.residuals * self.residuals)

    def _refine(self) -> None:
        """Win back the digits that near dependence cost, from residuals in extended precision."""
        precise = self.estimates.astype(np.longdouble)
        self.residuals = np.empty(len(self.y))
        for _ in range(_REFINEMENTS):
            gradient = np.zeros(self.rank, np.longdouble)
            for rows, block in self.source.blocks(self.kept.tolist()):
                wide = block.astype(np.longdouble)
                self.residuals[rows] = left = self.y[rows] - wide @ precise
                gradient += (left if self.weights is None else left * self.weights[rows]) @ wide
            precise += self._correction(gradient.astype(np.float64))
        self.estimates = precise.astype(np.float64)
        self.rss = total(self.residuals**2 * (1 if self.weights is None else self.weights))
