"""The Gauss-Newton method, with Bates and Watts's relative offset as its test of convergence."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rlike.conditions import RError, warning
from rlike.numerics.arrays import EPSILON
from rlike.numerics.least_squares import Solution
from rlike.numerics.row_blocks import DenseRows
from rlike.numerics.triangle import reduce_rows
from rlike.printing.numbers import format_number
from rlike.runtime.console import write_lines
from rlike.values.vector import Floats

_TRY_AGAIN = "Try other starting values."


class Control(NamedTuple):
    """R's `nls.control`."""

    maxiter: float = 50
    tol: float = 1e-5
    min_factor: float = 1 / 1024
    warn_only: bool = False
    scale_offset: float = 0
    is_central: bool = False


class Problem(NamedTuple):
    means: Callable[[Floats], Floats]  # of the parameters
    y: Floats
    weights: Floats | None
    control: Control

    def checked_means(self, parameters: Floats) -> Floats:
        means = self.means(parameters)
        if not np.isfinite(means).all():
            raise RError(
                "Missing value or an infinity produced when evaluating the model", _TRY_AGAIN
            )
        return means

    def gradient(self, parameters: Floats, means: Floats) -> Floats:
        """By differences, in steps that are relative to each parameter."""
        is_central = self.control.is_central
        sizes = EPSILON ** (1 / 3 if is_central else 1 / 2) * abs(parameters + (parameters == 0))
        columns = np.empty((len(means), len(parameters)), order="F")
        for at, step in enumerate(np.diag(sizes)):
            before = self.checked_means(parameters - step) if is_central else means
            change = self.checked_means(parameters + step) - before
            columns[:, at] = change / (sizes[at] * (1 + is_central))
        return columns

    def deviance(self, means: Floats) -> float:
        residuals = self.y - means
        return float(residuals @ (residuals if self.weights is None else residuals * self.weights))


class Search:
    """The iterations, and where they ended.

    Attributes:
        solution: the least squares fit of the last residuals to the last gradient.
        offset: the relative offset, as it was when last tested.
        stop: R's code for why they ended, which is 0 if they converged, and its message.
    """

    def __init__(self, problem: Problem, start: Floats, trace: bool = False) -> None:
        self.problem, self.trace, self.iterations = problem, trace, 0
        self._move_to(start, problem.checked_means(start))
        if self.solution.rank < len(start):
            raise RError("singular gradient matrix at initial parameter estimates", _TRY_AGAIN)
        self.offset = self._new_offset
        self.stop = self._iterate()
        if self.stop[0] and not problem.control.warn_only:
            raise RError(self.stop[1], _TRY_AGAIN)
        if self.stop[0]:
            warning(self.stop[1])

    def _move_to(self, parameters: Floats, means: Floats) -> None:
        problem = self.problem
        self.parameters, self.means, self.deviance = parameters, means, problem.deviance(means)
        gradient = DenseRows(problem.gradient(parameters, means))
        self.solution = Solution(reduce_rows(gradient, problem.y - means, problem.weights).triangle)
        floor = (len(means) - len(parameters)) * problem.control.scale_offset**2
        effects = self.solution.effects
        self._new_offset = float(np.sqrt(effects @ effects / (floor + self.solution.rss)))
        if self.trace:
            values = " ".join(map(format_number, parameters))
            write_lines([f"{self.deviance:<#11.7g} ({self._new_offset:.2e}): par = ({values})"])

    def _iterate(self) -> tuple[int, str]:
        control, factor = self.problem.control, 1.0
        while self.iterations < control.maxiter:
            self.offset = self._new_offset
            if self.offset <= control.tol:
                return 0, "converged"
            if self.solution.rank < len(self.parameters):
                return 1, "singular gradient"
            while True:
                if factor < control.min_factor:
                    least = f"'minFactor' of {control.min_factor:g}"
                    return 2, f"step factor {factor:g} reduced below {least}"
                tried = self.parameters + factor * self.solution.estimates
                means = self.problem.checked_means(tried)
                if self.problem.deviance(means) <= self.deviance:
                    break
                factor /= 2
            self._move_to(tried, means)
            self.iterations, factor = self.iterations + 1, min(2 * factor, 1.0)
        return 3, f"number of iterations exceeded maximum of {control.maxiter:g}"
