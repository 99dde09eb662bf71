"""Newton's method on a smooth function of a few parameters, with derivatives by differences."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from rlike.numerics.arrays import Floats

_MOST_STEPS = 100
_LONGEST_STEP = 2.0


def _probes(f: Callable[[Floats], float], point: Floats, centre: float) -> Floats:
    """For each parameter, a distance over which `f` bends by little more than it must."""
    steps = np.full(len(point), 1e-4)
    for at, unit in enumerate(np.eye(len(point))):
        for _ in range(10):
            bend = f(point + steps[at] * unit) + f(point - steps[at] * unit) - 2 * centre
            if abs(bend) < 1e-7 * (1 + abs(centre)):
                break
            steps[at] /= 10
    return steps


def curvature(f: Callable[[Floats], float], point: Floats) -> tuple[Floats, Floats]:
    """The gradient and the Hessian."""
    centre = f(point)
    steps = _probes(f, point, centre)
    moves = np.diag(steps)
    up, down = (np.array([f(point + sign * move) for move in moves]) for sign in (1, -1))
    bends = np.diag(up + down - 2 * centre)
    for i, j in combinations(range(len(point)), 2):
        both = f(point + moves[i] + moves[j]) + f(point - moves[i] - moves[j]) - 2 * centre
        bends[i, j] = bends[j, i] = (both - bends[i, i] - bends[j, j]) / 2
    return (up - down) / (2 * steps), bends / np.outer(steps, steps)


def newton_minimum(f: Callable[[Floats], float], start: Floats) -> Floats | None:
    """None if the search does not settle. Where `f` is not convex, it still goes downhill."""
    point, value = start, f(start)
    for _ in range(_MOST_STEPS if len(start) else 0):
        gradient, hessian = curvature(f, point)
        if not np.isfinite(hessian).all():
            return None
        sizes, axes = np.linalg.eigh(hessian)
        step = -axes @ (axes.T @ gradient / np.maximum(abs(sizes), 1e-8))
        step /= max(1, abs(step).max() / _LONGEST_STEP)
        noise = 1e-12 * (1 + abs(value))
        while not (lower := f(point + step)) <= value + noise:
            step /= 2
        point, gain, value = point + step, value - lower, lower
        if gain <= noise:
            return point
    return None if len(start) else start
