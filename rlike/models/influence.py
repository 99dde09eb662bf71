"""How much each row matters to a fit: leverage, scaled residuals and deletion diagnostics."""

from __future__ import annotations

from typing import Literal

import numpy as np

from rlike.base.arrays.linear_algebra import numeric_matrix
from rlike.base.arrays.matrices import Cells
from rlike.base.arrays.qr import qr_q
from rlike.caching import cached_property
from rlike.conditions import ArgumentError, RError
from rlike.models.accessors import with_excluded_rows
from rlike.models.linear_model import LinearModel
from rlike.numerics.least_squares import Solution
from rlike.numerics.row_blocks import DenseRows
from rlike.numerics.triangle import reduce_rows
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import number_in
from rlike.values.make import doubles, matrix, named_list
from rlike.values.vector import NA, Floats, Value, Vector


def _finite(values: Floats) -> Floats:
    """A row with leverage 1 has no scaled residual."""
    return np.where(np.isinf(values), np.nan, values)


class Influence:
    """The diagnostics of the rows whose weight is not 0. None needs a second fit."""

    def __init__(self, fit: LinearModel) -> None:
        self.fit = fit
        self.rows = slice(None) if fit.has_weight is None else np.flatnonzero(fit.has_weight)
        self.labels = fit.frame.labels.take(self.rows)
        self.hat = fit.leverages[self.rows]

    def given(
        self,
        infl: Vector | None,
        res: Floats | None = None,
        sd: Floats | None = None,
        hat: Floats | None = None,
    ) -> Influence:
        """With the caller's own `lm.influence`, residuals, scale or leverages."""
        parts = {} if infl is None else {name: as_floats(part) for name, part in infl.items()}
        changes = {
            "hat": parts.get("hat") if hat is None else hat,
            # Taken now, so that other residuals do not change it.
            "sigma": parts.get("sigma", None if res is None else self.sigma),
            "residuals": res,
            "pearson": res,
            "variance": None if sd is None else sd**2,
        }
        vars(self).update({k: self._of_fitted_rows(v) for k, v in changes.items() if v is not None})
        return self

    def _of_fitted_rows(self, values: Floats) -> Floats:
        """Without the gaps that `na.exclude` leaves."""
        count, omitted = len(self.labels), self.fit.frame.omitted
        if len(omitted) and len(values) == count + len(omitted):
            return np.delete(values, as_floats(omitted).astype(np.intp) - 1)
        if len(values) not in (1, count):
            raise ArgumentError(f"the fit has {count} rows, but {len(values)} values were given")
        return np.resize(values, count)

    @cached_property
    def variance(self) -> Floats | float:
        return self.fit.dispersion

    @cached_property
    def residuals(self) -> Floats:
        # Rounding noise over 1 - hat = 0 would be an infinite residual.
        return np.where(self.hat < 1, self.fit.weighted_residuals[self.rows], 0.0)

    @cached_property
    def pearson(self) -> Floats:
        return np.where(self.hat < 1, self.fit.pearson_residuals[self.rows], 0.0)

    @cached_property
    def predictive(self) -> Floats:
        """Each row's residual from the fit that leaves it out."""
        return np.where(self.hat < 1, self.residuals / (1 - self.hat), 0.0)

    @cached_property
    def sigma(self) -> Floats:
        """The residual standard error with each row left out."""
        rss = self.residuals @ self.residuals - self.residuals * self.predictive
        return np.sqrt(rss / (self.fit.df_residual - 1))

    @cached_property
    def standardized(self) -> Floats:
        return _finite(self.residuals / np.sqrt(self.variance * (1 - self.hat)))

    @cached_property
    def standardized_pearson(self) -> Floats:
        return _finite(self.pearson / np.sqrt(self.variance * (1 - self.hat)))

    @cached_property
    def studentized(self) -> Floats:
        """Williams's likelihood residuals, which for a linear model are e / (sigma √(1 - h))."""
        squares = self.residuals**2 + self.hat * self.pearson**2 / (1 - self.hat)
        scale = self.sigma if self.fit.has_dispersion else 1.0
        return _finite(np.sign(self.residuals) * np.sqrt(squares) / scale)

    @cached_property
    def cooks_distance(self) -> Floats:
        return self.standardized_pearson**2 * self.hat / ((1 - self.hat) * self.fit.rank)

    @cached_property
    def dffits(self) -> Floats:
        return _finite(self.residuals * np.sqrt(self.hat) / (self.sigma * (1 - self.hat)))

    @cached_property
    def covratio(self) -> Floats:
        df, rank = self.fit.df_residual, self.fit.rank
        scaled = _finite(self.residuals / (self.sigma * np.sqrt(1 - self.hat)))
        return 1 / ((1 - self.hat) * ((df - 1 + scaled**2) / df) ** rank)

    @cached_property
    def dfbeta(self) -> Floats:
        """The change in the coefficients when each row is left out."""
        fit = self.fit
        x = fit.design.whole()[self.rows][:, fit.solution.kept]
        pull = self.predictive * (1 if fit.weights is None else np.sqrt(fit.weights[self.rows]))
        return (x @ fit.solution.r_inverse * pull[:, None]) @ fit.solution.r_inverse.T

    @cached_property
    def dfbetas(self) -> Floats:
        scales = np.sqrt(self.fit.solution.unscaled_covariance.diagonal())
        return self.dfbeta / np.outer(self.sigma, scales)

    def by_row(self, values: Floats, filler: float = NA) -> Value:
        """Values named after the rows. One that `na.exclude` took out gets `filler`."""
        is_table = values.ndim == 2
        named = (
            matrix(values, self.labels, self.fit.kept_names)
            if is_table
            else doubles(values, self.labels)
        )
        return with_excluded_rows(named, self.fit.frame.omitted, filler)


@builtin("lm.influence", export=True)
def lm_influence(model: LinearModel, do_coef: bool = True) -> Vector:
    """Each row's leverage and residual, and what leaving it out does to the fit.

    >>> from rlike.datasets import cars
    >>> list(lm_influence(lm("dist ~ speed", data=cars)).keys())
    ['hat', 'coefficients', 'sigma', 'wt.res']
    """
    rows = Influence(model)
    return named_list(
        {
            "hat": rows.by_row(rows.hat, 0.0),
            **({"coefficients": rows.by_row(rows.dfbeta, 0.0)} if do_coef else {}),
            "sigma": rows.by_row(rows.sigma, np.sqrt(model.deviance / model.df_residual)),
            "wt.res": rows.by_row(rows.residuals),
        }
    )


builtin("influence", generic=True)(lm_influence)


@builtin("hatvalues", generic=True, export=True)
def hatvalues(model: LinearModel, infl: Vector | None = None) -> Value:
    """Each row's leverage: the diagonal of the hat matrix.

    >>> from rlike.datasets import cars
    >>> hatvalues(lm("dist ~ speed", data=cars)).sum().round(6)
    np.float64(2.0)
    """
    rows = Influence(model).given(infl)
    return rows.by_row(rows.hat, 0.0)


@builtin("hat")
def hat(x: Cells, intercept: bool = True) -> Floats:
    """The leverages of a design matrix, or of its QR decomposition."""
    if x.inherits("qr"):
        return (qr_q(x).array[:, : int(number_in(x, "rank"))] ** 2).sum(axis=1)
    columns = numeric_matrix(x).array
    if not np.isfinite(columns).all():
        raise RError("NA/NaN/Inf in 'x'", "Drop those rows first: na.omit().")
    source = DenseRows(np.column_stack([np.ones(len(columns)), columns]) if intercept else columns)
    solution = Solution(reduce_rows(source, np.zeros(len(columns))).triangle)
    return source.squared_lengths(solution.kept.tolist(), solution.r_inverse)


@builtin("rstandard", generic=True, export=True)
def rstandard(
    model: LinearModel,
    infl: Vector | None = None,
    sd: Floats | None = None,
    type: Literal["sd.1", "predictive"] = "sd.1",
) -> Value:
    """Residuals over their standard errors; or, if `type` is "predictive", leave-one-out errors.

    >>> from rlike.datasets import cars
    >>> head(rstandard(lm("dist ~ speed", data=cars)), 2)
            1         2
    0.2660415 0.8189327
    """
    rows = Influence(model).given(infl, sd=sd)
    return rows.by_row(
        rows.standardized if type == "sd.1" else _finite(rows.residuals / (1 - rows.hat))
    )


@builtin("rstudent", generic=True, export=True)
def rstudent(model: LinearModel, infl: Vector | None = None, res: Floats | None = None) -> Value:
    """Residuals over standard errors that are estimated without the row itself.

    >>> from rlike.datasets import cars
    >>> head(rstudent(lm("dist ~ speed", data=cars)), 2)
            1         2
    0.2634500 0.8160784
    """
    rows = Influence(model).given(infl, res)
    return rows.by_row(rows.studentized)


@builtin("cooks.distance", generic=True, export=True)
def cooks_distance(
    model: LinearModel,
    infl: Vector | None = None,
    res: Floats | None = None,
    sd: Floats | None = None,
    hat: Floats | None = None,
) -> Value:
    """Cook's distance: how far all of the fitted values move when a row is left out.

    >>> from rlike.datasets import cars
    >>> cooks_distance(lm("dist ~ speed", data=cars)).max().round(4)
    np.float64(0.3404)
    """
    rows = Influence(model).given(infl, res, sd, hat)
    return rows.by_row(rows.cooks_distance)


@builtin("dffits", export=True)
def dffits(model: LinearModel, infl: Vector | None = None, res: Floats | None = None) -> Value:
    """How far a row's own fitted value moves when it is left out, in standard errors.

    >>> from rlike.datasets import cars
    >>> dffits(lm("dist ~ speed", data=cars)).max().round(4)
    np.float64(0.9003)
    """
    rows = Influence(model).given(infl, res)
    return rows.by_row(rows.dffits)


@builtin("covratio", export=True)
def covratio(model: LinearModel, infl: Vector | None = None, res: Floats | None = None) -> Value:
    """How the volume of the coefficients' confidence region changes when a row is left out.

    >>> from rlike.datasets import cars
    >>> covratio(lm("dist ~ speed", data=cars)).min().round(4)
    np.float64(0.7471)
    """
    rows = Influence(model).given(infl, res)
    return rows.by_row(rows.covratio)


@builtin("dfbeta", generic=True, export=True)
def dfbeta(model: LinearModel, infl: Vector | None = None) -> Value:
    """The change in each coefficient when a row is left out.

    >>> from rlike.datasets import cars
    >>> dfbeta(lm("dist ~ speed", data=cars)).shape
    (50, 2)
    """
    rows = Influence(model).given(infl)
    return rows.by_row(rows.dfbeta, 0.0)


@builtin("dfbetas", generic=True, export=True)
def dfbetas(model: LinearModel, infl: Vector | None = None) -> Value:
    """The change in each coefficient when a row is left out, in standard errors.

    >>> from rlike.datasets import cars
    >>> dfbetas(lm("dist ~ speed", data=cars))["speed"].max().round(4)
    np.float64(0.769)
    """
    rows = Influence(model).given(infl)
    return rows.by_row(rows.dfbetas, 0.0)
