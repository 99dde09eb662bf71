"""Minimisers whose steps, and so whose printed answers, are R's.

They are algorithms 19 and 21 of Nash, Compact Numerical Methods for Computers (1990).
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rlike.numerics.arrays import Floats

Objective = Callable[[Floats], float]
Gradient = Callable[[Floats], Floats]

CONVERGED, OUT_OF_STEPS, DEGENERATE = 0, 1, 10

_UNUSABLE = 1e35
_STEP_REDUCTION = 0.2
_SUFFICIENT_DECREASE = 1e-4
# A step is lost in rounding if it does not show when added to this.
_REFERENCE = 10.0


class Stopping(NamedTuple):
    maxit: int
    reltol: float
    abstol: float


class Minimum(NamedTuple):
    point: Floats
    value: float
    code: int
    evaluations: float = math.nan
    gradients: float = math.nan
    message: str | None = None


class _Simplex:
    def __init__(self, objective: Objective, start: Floats) -> None:
        self.objective, self.evaluations = objective, 0
        step = 0.1 * np.abs(start).max() or 0.1
        self.points = np.vstack([start, start + step * np.eye(len(start))])
        self.values = np.array([self.evaluate(point) for point in self.points])
        self.size = step * len(start)

    def evaluate(self, point: Floats) -> float:
        self.evaluations += 1
        value = self.objective(point.copy())
        return value if math.isfinite(value) else _UNUSABLE

    def offer(self, vertex: int, point: Floats) -> float:
        """Move a vertex to a point, if that is lower."""
        if (value := self.evaluate(point)) < self.values[vertex]:
            self.points[vertex], self.values[vertex] = point, value
        return value

    def improve(self, best: int, worst: int) -> bool:
        """Reflect the worst vertex, then go further or draw back. False if nothing was lower."""
        highest = self.values[worst]
        centroid = sum(self.points, -self.points[worst]) / (len(self.points) - 1)
        if self.offer(worst, 2 * centroid - self.points[worst]) < self.values[best]:
            self.offer(worst, 2 * self.points[worst] - centroid)
        else:
            self.offer(worst, 0.5 * self.points[worst] + 0.5 * centroid)
        return bool(self.values[worst] < highest)

    def shrink(self, best: int) -> bool:
        """Halve the simplex towards its best vertex. False if that left it no smaller."""
        self.points = 0.5 * (self.points - self.points[best]) + self.points[best]
        earlier, self.size = self.size, np.abs(self.points - self.points[best]).sum()
        if self.size >= earlier:
            return False
        for vertex, point in enumerate(self.points):
            if vertex != best:
                self.values[vertex] = self.evaluate(point)
        return True


def nelder_mead(objective: Objective, start: Floats, stop: Stopping) -> Minimum:
    simplex = _Simplex(objective, start)
    values, best, code = simplex.values, 0, OUT_OF_STEPS
    flat_enough = stop.reltol * (abs(values[0]) + stop.reltol)
    while simplex.evaluations <= stop.maxit:
        best = int(values.argmin()) if values.min() < values[best] else best
        worst = int(values.argmax())
        if values[worst] <= values[best] + flat_enough or values[best] <= stop.abstol:
            code = CONVERGED
            break
        if not simplex.improve(best, worst) and not simplex.shrink(best):
            code = DEGENERATE
            break
    return Minimum(simplex.points[best], values[best], code, simplex.evaluations)


class _Descent:
    def __init__(self, objective: Objective, start: Floats, stop: Stopping) -> None:
        self.objective, self.stop = objective, stop
        self.point, self.value, self.evaluations = start, objective(start), 1

    def step_along(self, direction: Floats, slope: float) -> Floats | None:
        """Backtrack to an acceptable point. Gives the step, or None if it gained too little."""
        origin, before, length = self.point, self.value, 1.0
        while True:
            self.point = origin + length * direction
            if (_REFERENCE + origin == _REFERENCE + self.point).all():
                return None
            value = self.objective(self.point)
            self.evaluations += 1
            if math.isfinite(value) and value <= before + slope * length * _SUFFICIENT_DECREASE:
                break
            length *= _STEP_REDUCTION
        self.value = value
        has_gained = abs(value - before) > self.stop.reltol * (abs(before) + self.stop.reltol)
        return length * direction if has_gained and value > self.stop.abstol else None


def _dot(rows: Floats, vector: Floats) -> Floats:
    """Added from left to right: the last steps, and so the counts, turn on the rounding."""
    return np.add.accumulate(rows * vector, axis=-1)[..., -1]


def _updated(inverse_hessian: Floats, step: Floats, change: Floats) -> Floats:
    curvature, image = _dot(step, change), _dot(inverse_hessian, change)
    gain = np.outer((1 + _dot(image, change) / curvature) * step, step)
    lower = np.tril(
        inverse_hessian + (gain - np.outer(image, step) - np.outer(step, image)) / curvature
    )
    return lower + np.tril(lower, -1).T


def bfgs(
    objective: Objective,
    gradient: Gradient,
    start: Floats,
    stop: Stopping,
    report: Callable[[int, float], None] = lambda iteration, value: None,
) -> Minimum:
    descent, slopes, gradients = _Descent(objective, start, stop), gradient(start), 1
    updates = 0  # since the inverse Hessian was last the identity
    while gradients < stop.maxit:
        report(gradients, descent.value)
        if not updates:
            inverse_hessian = np.eye(len(start))
        direction = -_dot(inverse_hessian, slopes)
        slope = float(_dot(direction, slopes))
        step = descent.step_along(direction, slope) if -math.inf < slope < 0 else None
        if step is None:
            if not updates:
                break
            updates = 0
            continue
        earlier, slopes, gradients = slopes, gradient(descent.point), gradients + 1
        if step @ (slopes - earlier) > 0 and updates < 2 * len(start):
            inverse_hessian = _updated(inverse_hessian, step, slopes - earlier)
            updates += 1
        else:
            updates = 0
    code = CONVERGED if gradients < stop.maxit else OUT_OF_STEPS
    return Minimum(descent.point, descent.value, code, descent.evaluations, gradients)
