"""Kernel density estimates on a grid, and rules for their bandwidth."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rlike.numerics.arrays import Floats
from rlike.numerics.quantiles import interquartile_range


class Kernel(NamedTuple):
    shape: Callable[[Floats], Floats]
    deviation: float  # the standard deviation of `shape`
    support: float = 1

    def __call__(self, distances: Floats, bandwidth: float) -> Floats:
        scale = bandwidth / self.deviation
        scaled = np.abs(distances) / scale
        return np.where(scaled < self.support, self.shape(scaled), 0) / scale


KERNELS = {
    "gaussian": Kernel(lambda u: np.exp(-u * u / 2) / math.sqrt(math.tau), 1, math.inf),
    "epanechnikov": Kernel(lambda u: 0.75 * (1 - u * u), 5**-0.5),
    "rectangular": Kernel(lambda u: np.full_like(u, 0.5), 3**-0.5),
    "triangular": Kernel(lambda u: 1 - u, 6**-0.5),
    "biweight": Kernel(lambda u: 15 / 16 * (1 - u * u) ** 2, 7**-0.5),
    "cosine": Kernel(lambda u: (1 + np.cos(np.pi * u)) / 2, math.sqrt(1 / 3 - 2 / np.pi**2)),
    "optcosine": Kernel(lambda u: np.pi / 4 * np.cos(np.pi * u / 2), math.sqrt(1 - 8 / np.pi**2)),
}


def silverman_bandwidth(x: Floats) -> float:
    deviation = float(x.std(ddof=1))
    spread = min(deviation, interquartile_range(x) / 1.34) or deviation or abs(x[0]) or 1
    return 0.9 * spread * len(x) ** -0.2


def scott_bandwidth(x: Floats) -> float:
    return 1.06 * min(float(x.std(ddof=1)), interquartile_range(x) / 1.34) * len(x) ** -0.2


class PairDistances:
    """The binned distances between all pairs of points, from which curvature is estimated."""

    def __init__(self, x: Floats, bins: int = 1000) -> None:
        self.n = len(x)
        width = np.ptp(x) * 1.01 / bins
        cells = np.trunc(x / width).astype(np.intp)
        counts = np.bincount(cells - cells.min()).astype(float)
        self.pairs = np.correlate(counts, counts, "full")[len(counts) - 1 :]
        self.distances = np.arange(len(counts)) * width

    def functional(self, order: int, bandwidth: float) -> float:
        """Sheather and Jones's (1991) estimate of the mean of the density's nth derivative."""
        scaled = self.distances / bandwidth
        hermite = np.polynomial.HermiteE.basis(order)(scaled)
        terms = self.pairs * hermite * KERNELS["gaussian"].shape(scaled)
        total = 2 * terms.sum() - terms[0]
        return total / (self.n * (self.n - 1) * bandwidth ** (order + 1))


def _linear_bins(x: Floats, weights: Floats, grid: Floats) -> Floats:
    """Each weight, shared between the two nearest points of the grid."""
    position = (x - grid[0]) / (grid[1] - grid[0]) + 1
    inside = (position >= 0) & (position < len(grid) + 1)
    position, weights = position[inside], weights[inside]
    below = position.astype(np.intp)
    above = weights * (position - below)
    size = len(grid) + 2
    masses = np.bincount(below, weights - above, size) + np.bincount(below + 1, above, size)
    return np.asarray(masses[1:-1], np.float64)


def kernel_density(
    x: Floats, weights: Floats, kernel: Kernel, bandwidth: float, at: Floats, padding: float
) -> Floats:
    """The estimate at evenly spaced points, by convolving binned weights with the kernel."""
    size = 1 << max(9, (len(at) - 1).bit_length())
    grid = np.linspace(at[0] - padding, at[-1] + padding, size)
    lags = np.fft.fftfreq(2 * size, 1 / (2 * size)) * (grid[-1] - grid[0]) / (size - 1)
    spectrum = np.fft.rfft(_linear_bins(x, weights, grid), 2 * size)
    smoothed = np.fft.irfft(spectrum * np.fft.rfft(kernel(lags, bandwidth)))
    return np.interp(at, grid, np.maximum(smoothed[:size], 0))
