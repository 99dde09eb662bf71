"""Minimising by a line search along secant or Newton steps: Dennis and Schnabel (1983).

Each variable is taken to have a typical size of 1.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rlike.numerics.arrays import ROOT_EPSILON, Floats

SMALL_GRADIENT, SMALL_STEP, NO_DESCENT, OUT_OF_ITERATIONS, UNBOUNDED = range(1, 6)
_LONG_STEPS_ALLOWED = 5


class Stop(NamedTuple):
    point: Floats
    value: float
    gradient: Floats
    code: int
    iterations: int


def _sizes(point: Floats) -> Floats:
    return np.maximum(abs(point), 1)


def _cubic_minimum(slope: float, last: tuple[float, float], before: tuple[float, float]) -> float:
    """Of the cubic with this slope at 0 that goes through two (step, rise) pairs."""
    (t1, r1), (t2, r2) = ((t, (rise - t * slope) / t**2) for t, rise in (last, before))
    a, b = (r1 - r2) / (t1 - t2), (r2 * t1 - r1 * t2) / (t1 - t2)
    discriminant = b * b - 3 * a * slope
    # With two positive turning points, or a slope that is lost in rounding, take the first.
    root = np.copysign(np.sqrt(discriminant), a if discriminant > b * b else -a)
    return float(np.fmin((root - b) / (3 * a), t1 / 2))


@dataclass
class Search:
    """`derivatives` gives the gradient and the Hessian at a point, or None for one not known."""

    objective: Callable[[Floats], float]
    derivatives: Callable[[Floats], tuple[Floats | None, Floats | None]]
    noise: float
    typical_value: float
    gradient_tolerance: float
    step_tolerance: float
    longest_step: float
    is_central: bool = False

    def _differenced(self, point: Floats, value: float) -> Floats:
        steps = _sizes(point) * self.noise ** (1 / 3 if self.is_central else 1 / 2)
        ahead = np.array([self.objective(point + step) for step in np.diag(steps)])
        if not self.is_central:
            return (ahead - value) / steps
        return (ahead - [self.objective(point - step) for step in np.diag(steps)]) / (2 * steps)

    def _gradient(self, point: Floats, value: float) -> Floats:
        known = self.derivatives(point)[0]
        return self._differenced(point, value) if known is None else known

    def hessian(self, point: Floats, value: float) -> Floats:
        """By forward differences of the values."""
        steps = (point + np.maximum(point, 1) * self.noise ** (1 / 3)) - point
        moves = np.diag(steps)
        once = [self.objective(point + move) for move in moves]
        table = np.empty(moves.shape)
        for i, j in zip(*np.triu_indices(len(point)), strict=True):
            twice = self.objective(point + (moves[i] + moves[j]))
            table[i, j] = table[j, i] = (value - once[i]) + (twice - once[j])
        return table / np.outer(steps, steps)

    def _is_level(self, point: Floats, value: float, gradient: Floats) -> bool:
        scale = max(abs(value), self.typical_value)
        return bool((abs(gradient) * _sizes(point) / scale).max() <= self.gradient_tolerance)

    def _backtrack(
        self, point: Floats, value: float, gradient: Floats, step: Floats
    ) -> tuple[Floats, float] | None:
        """Algorithm A6.3.1: the first point along the step that is low enough."""
        step = step * min(1, self.longest_step / np.linalg.norm(step))
        slope = float(gradient @ step)
        shortest = self.step_tolerance / (abs(step) / _sizes(point)).max()
        length, before = 1.0, None
        while (found := self.objective(point + length * step)) > value + 1e-4 * slope * length:
            if length < shortest:
                return None
            last = length, found - value
            if math.isinf(found):
                guess = 0.0
            elif before is None:
                guess = -length * slope / (2 * (last[1] / length - slope))
            else:
                guess = _cubic_minimum(slope, last, before)
            length, before = max(guess, length / 10), None if math.isinf(found) else last
        return point + length * step, found

    def _step(self, point: Floats, gradient: Floats, model: Floats) -> Floats:
        known = self.derivatives(point)[1]
        if known is not None:
            heights, axes = np.linalg.eigh(known)
            floor = ROOT_EPSILON * (abs(heights).max() or 1)
            model = known if heights[0] > 0 else axes * np.maximum(abs(heights), floor) @ axes.T
        return np.negative(np.linalg.solve(model, gradient), dtype=np.float64)

    def minimum(self, point: Floats, iteration_limit: int) -> Stop:
        value = self.objective(point)
        gradient, is_exact = self._gradient(point, value), self.derivatives(point)[0] is not None
        model = _Secant(len(point))
        code, iterations, long_steps = SMALL_GRADIENT * self._is_level(point, value, gradient), 0, 0
        while not code:
            iterations += 1
            while True:
                step = self._step(point, gradient, model.hessian)
                found = self._backtrack(point, value, gradient, step)
                if found or is_exact or self.is_central:
                    break
                self.is_central = True
                gradient = self._gradient(point, value)
            if found is None:
                return Stop(point, value, gradient, NO_DESCENT, iterations)
            step, (point, value), old = found[0] - point, found, gradient
            gradient = self._gradient(point, value)
            model.update(step, old, gradient, self.noise if is_exact else math.sqrt(self.noise))
            long_steps = long_steps + 1 if np.linalg.norm(step) > 0.99 * self.longest_step else 0
            reasons = {
                SMALL_GRADIENT: self._is_level(point, value, gradient),
                SMALL_STEP: (abs(step) / _sizes(point)).max() <= self.step_tolerance,
                OUT_OF_ITERATIONS: iterations >= iteration_limit,
                UNBOUNDED: long_steps >= _LONG_STEPS_ALLOWED,
            }
            code = next((reason for reason, holds in reasons.items() if holds), 0)
        return Stop(point, value, gradient, code, iterations)


class _Secant:
    """The BFGS estimate of the Hessian, which is rescaled by the first step."""

    def __init__(self, count: int) -> None:
        self.hessian, self._is_fresh = np.eye(count), True

    def update(self, step: Floats, old: Floats, new: Floats, noise: float) -> None:
        change = new - old
        curvature = step @ change
        if curvature <= ROOT_EPSILON * np.linalg.norm(step) * np.linalg.norm(change):
            return
        if self._is_fresh:
            self.hessian *= curvature / (step @ self.hessian @ step)
            self._is_fresh = False
        expected = self.hessian @ step
        if (abs(change - expected) >= noise * np.maximum(abs(old), abs(new))).any():
            self.hessian += np.outer(change, change) / curvature
            self.hessian -= np.outer(expected, expected) / (step @ expected)
