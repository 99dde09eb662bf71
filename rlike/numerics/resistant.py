"""Regression with a high breakdown point, by trying exact fits to small sets of rows.

See Rousseeuw and Leroy (1987), Robust Regression and Outlier Detection.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np

from rlike.numerics.arrays import Floats, Mask, Positions
from rlike.numerics.least_squares import TOLERANCE, DirectSolution
from rlike.numerics.row_blocks import DenseRows

Criterion = Literal["lts", "lqs", "lms", "S"]

_MOST_SCALE_STEPS = 30


class Best(NamedTuple):
    criterion: float
    coefficients: Floats
    rows: Positions


def _exact_fits(x: Floats, y: Floats, sets: Positions) -> tuple[Floats, Positions]:
    """The coefficients for each set of rows that is not singular, and those sets."""
    systems = x[sets]
    q, r = np.linalg.qr(systems)
    shares = abs(r.diagonal(axis1=1, axis2=2)) / np.linalg.norm(systems, axis=1)
    usable = (shares >= TOLERANCE).all(axis=1)
    sets, q, r = sets[usable], q[usable], r[usable]
    return np.linalg.solve(r, q.transpose(0, 2, 1) @ y[sets][:, :, None])[:, :, 0], sets


def _best_shifts(residuals: Floats, kept: int, is_sum: bool) -> tuple[Floats, Floats]:
    """For each row, the criterion of its tightest run of `kept` values, and that run's centre."""
    ordered, every = np.sort(residuals), np.arange(len(residuals))
    if is_sum:
        middle = ordered[:, [ordered.shape[1] // 2]]
        ordered -= middle
        sums, squares = (_run_sums(values, kept) for values in (ordered, ordered**2))
        spreads, centres = squares - sums**2 / kept, sums / kept + middle
    else:
        low, high = ordered[:, : ordered.shape[1] - kept + 1], ordered[:, kept - 1 :]
        spreads, centres = ((high - low) / 2) ** 2, (high + low) / 2
    best = spreads.argmin(axis=1)
    return spreads[every, best], centres[every, best]


def _run_sums(values: Floats, length: int) -> Floats:
    """Summed outward from the middle, so that a wild value spoils only the runs that hold it."""
    middle = values.shape[1] // 2
    before = -values[:, :middle][:, ::-1].cumsum(axis=1)[:, ::-1]
    totals = np.hstack([before, np.zeros((len(values), 1)), values[:, middle:].cumsum(axis=1)])
    return totals[:, length:] - totals[:, :-length]


def _chi_total(scaled: Floats) -> Floats:
    rest = 1 - np.minimum(scaled * scaled, 1)
    return scaled.shape[-1] - np.einsum("...i,...i,...i->...", rest, rest, rest)


def _s_scale(residuals: Floats, scale: float, k0: float, target: float) -> float:
    for _ in range(_MOST_SCALE_STEPS):
        ratio = _chi_total(residuals / (k0 * scale)) / target
        scale *= float(np.sqrt(ratio))
        if abs(ratio - 1) < 1e-4:
            break
    return scale


class Search:
    """Keeps the best fit so far. `intercept` is the column to be chosen afresh for each fit."""

    def __init__(
        self, x: Floats, y: Floats, criterion: Criterion, kept: int, intercept: bool, k0: float
    ) -> None:
        self.x, self.y, self.criterion = x, y, criterion
        self.kept, self.intercept, self.k0 = kept, intercept, k0
        self.best = Best(np.inf, np.empty(0), np.empty(0, np.intp))
        self.tried = self.singular = 0
        self._target = (len(y) - x.shape[1]) / 2

    def run(self, batches: Iterable[Positions]) -> None:
        for batch in batches:
            coefficients, sets = _exact_fits(self.x, self.y, batch)
            self.tried += len(batch)
            self.singular += len(batch) - len(sets)
            if len(sets):
                offer = self._offer_scales if self.criterion == "S" else self._offer_quantiles
                offer(self.y - coefficients @ self.x.T, coefficients, sets)

    def _offer_quantiles(self, residuals: Floats, coefficients: Floats, sets: Positions) -> None:
        is_sum = self.criterion == "lts"
        if self.intercept:
            values, shifts = _best_shifts(residuals, self.kept, is_sum)
            coefficients[:, 0] += shifts
        else:
            least = np.partition(residuals**2, self.kept - 1)[:, : self.kept]
            values = least.sum(axis=1) if is_sum else least[:, -1]
        if values[at := values.argmin()] < self.best.criterion:
            self.best = Best(values[at], coefficients[at], sets[at])

    def _offer_scales(self, residuals: Floats, coefficients: Floats, sets: Positions) -> None:
        def may_be_better(rows: Floats) -> Mask:
            return _chi_total(rows / (self.k0 * self.best.criterion)) <= self._target

        for at in np.flatnonzero(may_be_better(residuals)):
            own, start = residuals[at], self.best.criterion
            if np.isinf(start):
                start = np.sort(abs(own))[len(own) // 2] / 0.6745
            elif not may_be_better(own):
                continue
            if (scale := _s_scale(own, start, self.k0, self._target)) < self.best.criterion:
                self.best = Best(scale, coefficients[at], sets[at])

    def refined_s(self) -> tuple[Floats, float]:
        """The residuals and scale once the best fit is improved by reweighting."""
        residuals, scale = self.y - self.x @ self.best.coefficients, self.best.criterion
        for _ in range(_MOST_SCALE_STEPS):
            weights = (1 - np.minimum((residuals / (scale * self.k0)) ** 2, 1)) ** 2
            residuals = DirectSolution(DenseRows(self.x), self.y, weights).residuals
            ratio = np.sqrt(_chi_total(residuals / (scale * self.k0)) / self._target)
            if abs(ratio - 1) < 1e-5:
                break
            scale *= ratio
        return residuals, scale
