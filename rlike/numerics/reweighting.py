"""Many least squares fits of one design, each counting the rows a different number of times.

In the orthonormal basis Q of the full fit, with residuals e, a fit with counts C differs from the
full one by (Q'CQ)⁻¹ Q'Ce. Those small, well-conditioned systems are solved as one stack.
"""

from typing import NamedTuple

import numpy as np

from rlike.caching import cached_property
from rlike.numerics.arrays import Floats, Mask, Positions
from rlike.numerics.least_squares import DirectSolution

# Q'CQ is near the identity, so a pivot this small means that a direction has no row left.
_LOST = 1e-9
_MOST_PRODUCT_CELLS = 4_000_000


class Shifts(NamedTuple):
    """How each fit differs from the full one, in the basis Q."""

    values: Floats  # a row for each fit
    lost: dict[int, Floats]  # for a fit of lower rank, columns for the directions it cannot tell


def _solve_stack(matrices: Floats, right: Floats) -> tuple[Floats, Mask]:
    """Elimination on symmetric systems whose last axis is the stack; and which are singular."""
    system = np.concatenate([matrices, right[:, None]], axis=1)
    is_singular = np.zeros(right.shape[1], bool)
    for k, row in enumerate(system):
        is_singular |= ~(row[k] > _LOST)
        system[k + 1 :, k + 1 :] -= system[k + 1 :, k, None] * (row[k + 1 :] / row[k])
    solutions = system[:, -1]
    for k in range(len(system) - 1, -1, -1):
        solutions[k] /= system[k, k]
        solutions[:k] -= system[:k, k] * solutions[k]
    return solutions.T, is_singular


class Reweighting:
    def __init__(self, fit: DirectSolution) -> None:
        self.fit = fit
        self.roots = np.ones(len(fit.y)) if fit.weights is None else np.sqrt(fit.weights)
        self.basis = (fit.source.whole()[:, fit.kept] * self.roots[:, None]) @ fit.r_inverse
        self.residuals = fit.residuals * self.roots

    @cached_property
    def _row_products(self) -> Floats:
        return (self.basis.T[:, None] * self.basis.T).reshape(-1, len(self.basis))

    def _cross_products(self, counts: Floats) -> Floats:
        rank = self.fit.rank
        if len(counts) > rank and self.basis.size * rank <= _MOST_PRODUCT_CELLS:
            return (self._row_products @ counts.T).reshape(rank, rank, -1)
        return np.stack([(self.basis.T * row) @ self.basis for row in counts], axis=2)

    def shifts(self, counts: Floats) -> Shifts:
        """`counts` has a row for each fit."""
        matrices, right = self._cross_products(counts), (self.basis.T * self.residuals) @ counts.T
        values, is_singular = _solve_stack(matrices, right)
        lost = {}
        for at in np.flatnonzero(is_singular).tolist():
            sizes, directions = np.linalg.eigh(matrices[:, :, at])
            known = sizes > _LOST
            values[at] = directions[:, known] @ (right[:, at] @ directions[:, known] / sizes[known])
            lost[at] = directions[:, ~known]
        return Shifts(values, lost)

    def coefficients(self, counts: Floats) -> Floats:
        """The kept columns' coefficients in each fit, with NaN for any that it cannot estimate."""
        inverse, (values, lost) = self.fit.r_inverse, self.shifts(counts)
        coefficients = self.fit.estimates + values @ inverse.T
        for at, directions in lost.items():
            coefficients[at, _leans_on(inverse, directions)] = np.nan
        return coefficients

    def held_out_errors(self, folds: list[Positions]) -> list[Floats]:
        """The weighted prediction errors of each fold's rows, from the fit to all other rows."""
        inner = [self.basis[rows] for rows in folds]
        whole = self.basis.T @ self.basis
        matrices = np.stack([whole - part.T @ part for part in inner], axis=2)
        right = np.stack(
            [-self.residuals[rows] @ q for rows, q in zip(folds, inner, strict=True)], axis=1
        )
        values, is_singular = _solve_stack(matrices, right)
        values[is_singular] = np.nan
        return [
            self.residuals[rows] - q @ v for rows, q, v in zip(folds, inner, values, strict=True)
        ]


def _leans_on(rows: Floats, directions: Floats) -> Mask:
    return np.linalg.norm(rows @ directions, axis=1) > 1e-6 * np.linalg.norm(rows, axis=1)
