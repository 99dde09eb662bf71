"""The weight functions of M-estimation: ψ(u)/u, or with `deriv = 1` the slope of ψ."""

import numpy as np

from rlike.runtime.registry import builtin
from rlike.values.make import doubles, logicals
from rlike.values.vector import Floats, Vector


@builtin("psi.huber", package="MASS")
def psi_huber(u: Floats, k: float = 1.345, deriv: int = 0) -> Vector:
    return logicals(abs(u) <= k) if deriv else doubles(np.minimum(1, k / abs(u)))


@builtin("psi.bisquare", package="MASS")
def psi_bisquare(u: Floats, c: float = 4.685, deriv: int = 0) -> Floats:
    t = np.minimum((u / c) ** 2, 1)
    return (1 - t) * (1 - 5 * t) + 0.0 if deriv else (1 - t) ** 2


@builtin("psi.hampel", package="MASS")
def psi_hampel(u: Floats, a: float = 2, b: float = 4, c: float = 8, deriv: int = 0) -> Floats:
    size = np.minimum(abs(u) + 1e-50, c)
    if deriv:
        return np.select([abs(u) > c, size <= a, size <= b], [0, 1, 0], -a / (c - b))
    return np.select([size <= a, size <= b], [size, a], a * (c - size) / (c - b)) / size
