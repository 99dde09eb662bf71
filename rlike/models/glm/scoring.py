"""Fisher scoring, as iteratively reweighted least squares.

The starting values, the test of convergence and the halving of steps are R's, because the standard
errors come from the last iteration's weights and so depend on where the iterations stop.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import RError, warning
from rlike.models.glm.distributions import Response
from rlike.models.glm.family import Family
from rlike.numerics.arrays import EPSILON
from rlike.numerics.least_squares import TOLERANCE, Solution
from rlike.numerics.row_blocks import DenseRows, RowSource
from rlike.numerics.triangle import reduce_rows
from rlike.printing.numbers import format_number
from rlike.runtime.console import write_lines
from rlike.values.frame import row_count
from rlike.values.vector import Floats, Vector


class Control(NamedTuple):
    """R's `glm.control`."""

    epsilon: float = 1e-8
    maxit: float = 25.0
    trace: bool = False


class Start(NamedTuple):
    """Where the iterations begin. With neither part, they begin near the response itself."""

    coefficients: Floats | None = None
    eta: Floats | None = None


_NEAR_THE_RESPONSE = Start()


@dataclass(frozen=True)
class Problem:
    """All that a fit needs but its columns."""

    family: Family
    response: Response
    offset: Floats | None
    control: Control

    @classmethod
    def of(
        cls,
        family: Family,
        y: Vector,
        weights: Floats | None,
        offset: Floats | None,
        control: Control,
    ) -> Problem:
        weights = np.ones(row_count(y)) if weights is None else weights
        if not len(weights):
            raise RError("0 (non-NA) cases", "No row has a value for every variable of the model.")
        if not weights.min() >= 0:
            raise RError("negative weights not allowed")
        if not weights.any():
            raise RError("no observations informative", "Every row has a weight of 0.")
        return cls(family, family.distribution.response(y, weights), offset, control)

    def fit(self, columns: RowSource, start: Start = _NEAR_THE_RESPONSE) -> Scoring:
        """Raises FloatingPointError if the data are not all finite."""
        with np.errstate(all="ignore"):
            return Scoring(self, columns, start)

    def deviance(self, mu: Floats) -> float:
        return float(self.family.deviances(self.response.y, mu, self.response.weights).sum())

    def constant_deviance(self, has_intercept: bool) -> float:
        """About the mean, whatever the offset; with no intercept, that of the offset alone."""
        y, weights, _ = self.response
        with np.errstate(all="ignore"):
            if has_intercept:
                return self.deviance(np.full(len(y), np.average(y, weights=weights)))
            eta = np.zeros(len(y)) if self.offset is None else self.offset
            return self.deviance(self.family.link.mu(eta))

    def allows(self, eta: Floats, mu: Floats) -> bool:
        return self.family.link.allows(eta) and self.family.distribution.allows(mu)


class Scoring:
    """The iterations, and where they ended.

    Attributes:
        coefficients: one for each column, with 0 for an aliased one.
        solution: the last least squares fit, of `working_response` with `weights`.
        is_on_boundary: whether a step had to be cut short.
    """

    def __init__(self, problem: Problem, columns: RowSource, start: Start) -> None:
        self.problem, self.link = problem, problem.family.link
        self.columns = DenseRows(columns.whole()) if columns.is_small else columns
        self.iterations, self.is_on_boundary = 0, False
        self._begin(start)
        self.has_converged = self._iterate(start.coefficients)
        self.solution.estimates = self.coefficients[self.solution.kept]
        self._warn()

    def _begin(self, start: Start) -> None:
        family, response = self.problem.family, self.problem.response
        if not self.columns.shape[1]:
            self._move_to(np.empty(0))
        elif start.eta is not None:
            self._set_eta(start.eta)
        elif start.coefficients is not None:
            self._move_to(start.coefficients)
        else:
            self._set_eta(self.link.eta(family.distribution.first_means(response)))
        if not np.isfinite(response.y).all():
            raise FloatingPointError
        if not (np.isfinite(self.eta).all() and self.problem.allows(self.eta, self.mu)):
            raise RError("cannot find valid starting values: please specify some")

    def _set_eta(self, eta: Floats) -> None:
        self.eta, self.mu = eta, self.link.mu(eta)
        self.deviance = self.problem.deviance(self.mu)

    def _move_to(self, coefficients: Floats) -> None:
        self.coefficients, offset = coefficients, self.problem.offset
        eta = self.columns.times(coefficients)
        self._set_eta(eta if offset is None else eta + offset)

    def _solve(self) -> None:
        """Fit the model's linear approximation at the current means."""
        problem, slope = self.problem, self.link.slope(self.eta)
        y, prior_weights, _ = problem.response
        self.weights = prior_weights * slope * slope / problem.family.distribution.variance(self.mu)
        linear_part = self.eta if problem.offset is None else self.eta - problem.offset
        self.working_response = linear_part + (y - self.mu) / slope
        self.working_response[self.weights == 0] = 0
        triangle = reduce_rows(self.columns, self.working_response, self.weights).triangle
        if not math.isfinite(triangle.sum()):
            raise FloatingPointError
        self.solution = Solution(triangle, min(TOLERANCE, problem.control.epsilon / 1000))

    def _iterate(self, previous: Floats | None) -> bool:
        epsilon, most, trace = self.problem.control
        if not self.columns.shape[1]:
            self._solve()
            return True
        while self.iterations < int(most):
            self.iterations, before = self.iterations + 1, self.deviance
            self._solve()
            self._move_to(self.solution.spread(self.solution.estimates, 0.0))
            if trace:
                deviance = format_number(self.deviance)
                write_lines([f"Deviance = {deviance} Iterations - {self.iterations}"])
            self._halve_until(lambda: math.isfinite(self.deviance), previous, " due to divergence")
            self._halve_until(
                lambda: self.problem.allows(self.eta, self.mu), previous, ": out of bounds"
            )
            if abs(self.deviance - before) < epsilon * (abs(self.deviance) + 0.1):
                return True
            previous = self.coefficients
        return False

    def _halve_until(self, is_sound: Callable[[], bool], previous: Floats | None, why: str) -> None:
        if is_sound():
            return
        if previous is None:
            raise RError(
                "no valid set of coefficients has been found: please supply starting values"
            )
        warning(f"step size truncated{why}")
        self.is_on_boundary = True
        for _ in range(int(self.problem.control.maxit)):
            self._move_to((self.coefficients + previous) / 2)
            if is_sound():
                if self.problem.control.trace:
                    write_lines([f"Step halved: new deviance = {format_number(self.deviance)}"])
                return
        raise RError("cannot correct step size", "Try other starting values or another link.")

    def _warn(self) -> None:
        if not self.has_converged:
            warning("glm.fit: algorithm did not converge")
        if self.is_on_boundary:
            warning("glm.fit: algorithm stopped at boundary value")
        if not self.problem.family.is_quasi:
            self.problem.family.distribution.warn_of_extremes(self.mu, 10 * EPSILON)

    @property
    def rank(self) -> int:
        return self.solution.rank

    @cached_property
    def aic(self) -> float:
        problem = self.problem
        return problem.family.aic(problem.response, self.mu, self.deviance) + 2 * self.rank

    @cached_property
    def residuals(self) -> Floats:
        """On the scale of the linear predictor: R's working residuals."""
        return (self.problem.response.y - self.mu) / self.link.slope(self.eta)

    def score_statistic(self, wider: RowSource) -> float:
        """Rao's test of this fit against one with further columns, for a dispersion of 1."""
        triangle = reduce_rows(wider, self.residuals, self.weights).triangle
        effects = Solution(triangle, self.solution.tolerance).effects
        return float(effects @ effects)
