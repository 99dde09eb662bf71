"""The best subsets of each size that a search has met so far."""

from collections.abc import Iterable

import numpy as np

from rlike.numerics.arrays import Floats
from rlike.numerics.least_squares import Solution

Subset = tuple[int, ...]
"""Columns, in rising order."""

# Fits that agree to this many figures are tied, and the one with the earlier columns comes first.
_FIGURES_OF_A_TIE = 11


class Ranking:
    """`bounds[size]` is the RSS that a subset of that size must beat to be of interest.

    A search may offer an RSS that is off by `slack`, so near misses are kept until the end.
    """

    def __init__(self, width: int, largest: int, count: int, slack: float = 0.0) -> None:
        self.count, self.largest, self.slack = count, largest, slack
        self.found: list[dict[Subset, float]] = [{} for _ in range(width + 1)]
        self.bounds = np.full(width + 1, -np.inf)
        self.bounds[1 : largest + 1] = np.inf

    def offer(self, columns: Iterable[int], rss: float) -> None:
        subset = tuple(sorted(columns))
        if rss < self.bounds[len(subset)]:
            found = self.found[len(subset)]
            found[subset] = rss
            if len(found) >= self.count:
                bound = sorted(found.values())[self.count - 1] + self.slack
                self.bounds[len(subset)] = bound
                self.found[len(subset)] = {s: value for s, value in found.items() if value <= bound}

    def offer_additions(self, base: list[int], added: list[int], rss: Floats) -> None:
        """Offer `base` with each added column in turn."""
        for at in rss.argsort(kind="stable")[: self.count].tolist():
            self.offer([*base, added[at]], rss.item(at))

    def winners(self, full: Solution) -> list[tuple[Subset, float]]:
        """By size and then by fit, each with its RSS worked out afresh from the triangle."""
        winners: list[tuple[Subset, float]] = []
        for found in self.found:
            fits = ((subset, full.restricted_to(subset)) for subset in found)
            exact = [(subset, fit.rss) for subset, fit in fits if fit.rank == len(subset)]
            exact.sort(key=lambda pair: (float(f"{pair[1]:.{_FIGURES_OF_A_TIE}g}"), pair[0]))
            winners += exact[: self.count]
        return winners
