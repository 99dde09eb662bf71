"""Models of the errors' correlation and variance. Each whitens the rows in linear time.

Parameters are searched for on an unbounded scale (Pinheiro and Bates 2000, chapter 5).
"""

from __future__ import annotations

import numpy as np
import pandas as pd
from scipy import special

from rlike.conditions import ArgumentError, RError
from rlike.values.vector import Floats, Positions


class Structure:
    """`name` is the R class. `labels` name the parameters, and `start` is on the free scale."""

    name: str
    title: str
    # Of its kind: the R class that all share, its place in `modelStruct`, and its heading.
    kind: str
    component: str
    heading: str
    formula = ""
    labels: list[str]
    start: Floats
    is_fixed = False

    def natural(self, free: Floats) -> Floats:
        return free

    def shown(self, free: Floats) -> dict[str, float]:
        return dict(zip(self.labels, self.natural(free), strict=True))

    def whiten(self, columns: Floats, free: Floats) -> tuple[Floats, float]:
        """Rows with equal, independent errors, and the log of the map's determinant."""
        raise NotImplementedError


class Correlation(Structure):
    kind, component, heading = "corStruct", "corStruct", "Correlation structure"
    least = -1.0

    def begin_at(self, value: float) -> None:
        if not self.least < value < 1:
            raise ArgumentError(f"the correlation must be between {self.least:.3g} and 1")
        self.start = np.array([special.logit((value - self.least) / (1 - self.least))])

    def natural(self, free: Floats) -> Floats:
        return self.least + (1 - self.least) * special.expit(free)


class Autoregression(Correlation):
    """Rows of one group that are k steps apart have the correlation φᵏ."""

    def __init__(self, groups: Positions, times: Floats | None) -> None:
        if times is None:
            times = pd.Series(groups).groupby(groups).cumcount().to_numpy(float)
        order = np.lexsort((times, groups))
        follows = np.diff(groups[order]) == 0
        self.later, self.earlier = order[1:][follows], order[:-1][follows]
        self.gaps = times[self.later] - times[self.earlier]
        if not ((self.gaps > 0) & (self.gaps % 1 == 0)).all():
            raise RError('covariate must have unique, whole values within groups for "corAR1"')
        is_regular = (self.gaps == 1).all() and (self.later > self.earlier).all()
        self.name, self.title = ("corAR1", "AR(1)") if is_regular else ("corARMA", "ARMA(1,0)")
        self.labels = ["Phi" if is_regular else "Phi1"]
        self.before = np.arange(len(groups))
        self.before[self.later] = self.earlier

    def whiten(self, columns: Floats, free: Floats) -> tuple[Floats, float]:
        links = np.zeros(len(columns))
        links[self.later] = self.natural(free)[0] ** self.gaps
        scales = 1 / np.sqrt(1 - links**2)
        white = (columns.T - columns.T[:, self.before] * links) * scales
        return white.T, np.log(scales).sum()


class CompoundSymmetry(Correlation):
    """Any two rows of one group have the correlation ρ."""

    name, title, labels = "corCompSymm", "Compound symmetry", ["Rho"]

    def __init__(self, groups: Positions) -> None:
        self.groups, self.sizes = groups, np.bincount(groups)
        if self.sizes.max() < 2:
            raise RError("no group has more than one row")
        self.least = -1 / (self.sizes.max() - 1)

    def whiten(self, columns: Floats, free: Floats) -> tuple[Floats, float]:
        rho = self.natural(free)[0]
        ratios = np.sqrt((1 - rho) / (1 + (self.sizes - 1) * rho))
        sums = np.array([np.bincount(self.groups, column) for column in columns.T])
        white = (columns.T - (sums * (1 - ratios) / self.sizes)[:, self.groups]) / np.sqrt(1 - rho)
        return white.T, np.log(ratios).sum() - len(columns) * np.log(1 - rho) / 2


class Variance(Structure):
    kind, component, heading = "varFunc", "varStruct", "Variance function"

    def log_spreads(self, free: Floats) -> Floats:
        """The log of each row's standard deviation, relative to σ."""
        raise NotImplementedError

    def whiten(self, columns: Floats, free: Floats) -> tuple[Floats, float]:
        logs = self.log_spreads(free)
        return columns * np.exp(-logs)[:, None], -logs.sum()


class ByStratum(Variance):
    name, title = "varIdent", "Different standard deviations per stratum"

    def __init__(self, strata: Positions, names: list[str]) -> None:
        self.strata, (self.first, *self.labels) = strata, names
        self.start = np.zeros(len(self.labels))

    def natural(self, free: Floats) -> Floats:
        return np.exp(free)

    def shown(self, free: Floats) -> dict[str, float]:
        return {self.first: 1.0, **super().shown(free)}

    def log_spreads(self, free: Floats) -> Floats:
        return np.append(0, free)[self.strata]


_BY_COVARIATE = {
    "varPower": ("Power of variance covariate", ["power"]),
    "varExp": ("Exponential of variance covariate", ["expon"]),
    "varFixed": ("fixed weights", []),
}


class ByCovariate(Variance):
    """The standard deviation is |v|ᵟ, exp(δv) or √|v|. With no v, the fitted values serve."""

    def __init__(self, name: str, covariate: Floats | None, value: float) -> None:
        self.name, (self.title, self.labels) = name, _BY_COVARIATE[name]
        self.start, self.follows_fit = np.full(len(self.labels), value), covariate is None
        if covariate is not None:
            self.use(covariate)

    def use(self, covariate: Floats) -> None:
        self.slopes = covariate if self.name == "varExp" else np.log(abs(covariate))
        if not np.isfinite(self.slopes).all():
            raise RError("the variance covariate must be finite, and for a power not 0")

    def log_spreads(self, free: Floats) -> Floats:
        return self.slopes * (free[0] if len(free) else 0.5)
