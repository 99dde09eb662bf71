"""Random numbers from named distributions."""

import numpy as np
from scipy.special import ndtri

from rlike.runtime.registry import builtin
from rlike.stats.seeds import stream
from rlike.values.vector import Floats

ZERO, ONE = np.zeros(1), np.ones(1)


@builtin("runif")
def runif(n: int, min: Floats = ZERO, max: Floats = ONE) -> Floats:
    return np.resize(min, n) + (np.resize(max, n) - np.resize(min, n)) * stream.uniforms(n)


@builtin("rnorm")
def rnorm(n: int, mean: Floats = ZERO, sd: Floats = ONE) -> Floats:
    u = stream.uniforms(2 * n)
    z = ndtri((np.floor(u[::2] * 2**27) + u[1::2]) / 2**27)
    return np.resize(mean, n) + np.resize(sd, n) * z
