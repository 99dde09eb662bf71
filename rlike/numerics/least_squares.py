"""Least squares on the triangle of `[X y]`, with R's rule for aliased columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import lapack

from rlike.numerics.row_blocks import Floats, RowSource
from rlike.numerics.triangle import reduce_rows, triangle_of

TOLERANCE = 1e-7
# A column with less than this share of its length new to it costs the coefficients digits.
_NEARLY_DEPENDENT = 1e-2
_REFINEMENTS = 2


class Solution:
    """Taken in order, a column is aliased if less than `tolerance` of its length is new.

    Attributes:
        triangle: that of `[X y]`, with every column.
        kept: the columns that are not aliased.
        r: the triangle of those columns.
        effects: y's coordinate along what is new in each; their squares are the sequential sums.
        rss: the residual sum of squares.
    """

    _precise_estimates: NDArray[np.longdouble] | None = None

    def __init__(self, triangle: Floats, tolerance: float = TOLERANCE) -> None:
        self.triangle = triangle
        self.tolerance = tolerance
        self.width = len(triangle) - 1
        lengths = np.hypot.reduce(triangle, axis=0)
        self.kept: NDArray[np.intp] = np.arange(self.width)
        shares = (np.abs(triangle.diagonal()) / lengths)[:-1].tolist()
        if not all(share >= tolerance for share in shares):
            triangle = self._drop_aliased(lengths)
            shares = (np.abs(triangle.diagonal()[:-1]) / lengths[self.kept]).tolist()
        self.rank = len(self.kept)
        self.least_new_share = min(shares, default=1.0)
        self.r = triangle[:-1, :-1]
        self.effects = triangle[:-1, -1]
        self.rss = float(triangle[-1, -1] ** 2)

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
        return self.r_inverse @ self.r_inverse.T

    def restricted_to(self, columns: Sequence[int] | NDArray[np.intp]) -> Solution:
        """The fit on only some columns of X, in the order given."""
        return Solution(triangle_of(self.triangle[:, [*columns, -1]]), self.tolerance)

    def _precise_residuals(self, source: RowSource, y: Floats) -> Iterator[tuple[slice, Any, Any]]:
        for rows, block in source.blocks(self.kept.tolist()):
            wide = block.astype(np.longdouble)
            yield rows, wide, y[rows] - wide @ self._precise_estimates

    def residuals(self, source: RowSource, y: Floats) -> Floats:
        if self._precise_estimates is None:
            return y - source.times(self.spread(self.estimates, 0.0))
        parts = [residuals for _, _, residuals in self._precise_residuals(source, y)]
        return np.concatenate(parts).astype(np.float64)

    def refine(self, source: RowSource, y: Floats, weights: Floats | None) -> None:
        """Win back the digits that near dependence cost, from residuals in extended precision."""
        self._precise_estimates = precise = self.estimates.astype(np.longdouble)
        for _ in range(_REFINEMENTS):
            gradient, rss = np.zeros(self.rank, np.longdouble), 0.0
            for rows, wide, residuals in self._precise_residuals(source, y):
                weighted = residuals if weights is None else residuals * weights[rows]
                gradient += weighted @ wide
                rss += float(weighted @ residuals)
            precise += self._solve(self._solve(gradient.astype(np.float64), transposed=True))
        self.estimates, self.rss = precise.astype(np.float64), rss


def least_squares(
    source: RowSource, y: Floats, weights: Floats | None = None, tolerance: float = TOLERANCE
) -> Solution:
    """Raises FloatingPointError if the data are not all finite."""
    triangle, is_well_conditioned = reduce_rows(source, y, weights)
    if not np.isfinite(triangle).all():
        raise FloatingPointError
    solution = Solution(triangle, tolerance)
    if not is_well_conditioned and solution.least_new_share < _NEARLY_DEPENDENT:
        solution.refine(source, y, weights)
    return solution
