"""`summary` of a linear model, and how it prints."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import numpy as np
from scipy import special

from rlike.caching import cached_property
from rlike.conditions import warning
from rlike.models.coefficient_table import (
    coefficient_section,
    correlation_section,
    wald_headers,
    wald_table,
)
from rlike.models.linear_model import LinearModel
from rlike.models.passed_over import PassedOver
from rlike.models.report import (
    MOST_DF_TO_LIST_RESIDUALS,
    QUARTILE_NAMES,
    call_lines,
    omission_lines,
    residual_quartiles,
    rounded_text,
)
from rlike.printing.numbers import format_numbers, model_digits
from rlike.printing.p_values import format_p_value
from rlike.printing.vectors import named_lines, vector_lines
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.literals import number_text
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, integers, logicals, matrix, strings
from rlike.values.record import Record
from rlike.values.vector import NULL, TRUE, Floats, Value, Vector

_HEADERS = strings(wald_headers("t"))
_F_NAMES = strings(["value", "numdf", "dendf"])


class LinearSummary(Record):
    r_class = ("summary.lm",)
    certain = ("call", "coefficients", "aliased")

    def __init__(self, fit: LinearModel, has_correlation: bool = False) -> None:
        self.fit = fit
        self.has_correlation = has_correlation
        self.has_intercept = fit.structure.has_intercept
        self.df_model = fit.rank - self.has_intercept

    @property
    def sigma(self) -> float:
        return math.sqrt(self.fit.dispersion)

    @cached_property
    def table(self) -> Floats:
        """The estimate, standard error, t and p of each coefficient that is not aliased."""
        estimates, errors = self.fit.coefficients[self.fit.solution.kept], self.fit.standard_errors
        return wald_table(estimates, errors, self.fit.df_residual)

    @cached_property
    def explained(self) -> np.float64:
        effects = self.fit.solution.effects[int(self.has_intercept) :]
        return effects.dot(effects)

    @property
    def r_squared(self) -> float:
        return self.explained / (self.explained + self.fit.deviance) if self.df_model else 0.0

    @property
    def adj_r_squared(self) -> float:
        total_df = self.fit.observation_count - self.has_intercept
        unexplained = np.float64((1 - self.r_squared) * total_df) / self.fit.df_residual
        return 1 - unexplained if self.df_model else 0.0

    @property
    def f_statistic(self) -> tuple[float, int, int]:
        value = self.explained / self.df_model / self.fit.dispersion
        return value, self.df_model, self.fit.df_residual

    def printed_number(self, component: str, own: float) -> float:
        """R code may have assigned another, such as a robust one."""
        return as_floats(self.get(component)).item(0) if self.is_assigned(component) else own

    def _by_coefficient(self, square: Floats) -> Vector:
        return matrix(square, self.fit.kept_names, self.fit.kept_names)

    def _correlation(self) -> Vector:
        covariance = self.fit.solution.unscaled_covariance
        scales = np.sqrt(covariance.diagonal())
        return self._by_coefficient(covariance / np.outer(scales, scales))

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "call": lambda s: s.fit.get("call"),
        "terms": lambda s: s.fit.terms,
        "weights": lambda s: s.fit.weights,
        "residuals": lambda s: s.fit.by_row(s.fit.weighted_residuals),
        "coefficients": lambda s: matrix(s.table, s.fit.kept_names, _HEADERS),
        "aliased": lambda s: logicals(np.isnan(s.fit.coefficients), s.fit.coefficient_names),
        "sigma": lambda s: s.sigma,
        "df": lambda s: integers([s.fit.rank, s.fit.df_residual, s.fit.design.shape[1]]),
        "r.squared": lambda s: s.r_squared,
        "adj.r.squared": lambda s: s.adj_r_squared,
        "fstatistic": lambda s: doubles(s.f_statistic, _F_NAMES),
        "cov.unscaled": lambda s: s._by_coefficient(s.fit.solution.unscaled_covariance),
        "correlation": _correlation,
        "symbolic.cor": lambda _: False,
        "na.action": lambda s: s.fit.frame.omitted,
    }

    def presence(self) -> Mapping[str, bool]:
        return {
            "weights": self.fit.weights is not None,
            "na.action": self.fit.frame.omitted is not NULL,
            "fstatistic": self.df_model > 0,
            "correlation": self.has_correlation,
            "symbolic.cor": self.has_correlation,
        }


@builtin("summary.lm")
def summary_lm(
    object: LinearModel, correlation: bool = False, symbolic_cor: bool = False, *dots: PassedOver
) -> LinearSummary:
    """The coefficients with their tests, the residual standard error, R² and the overall F test."""
    effects = object.solution.effects
    if object.dispersion < 1e-30 * effects.dot(effects) / object.observation_count:
        warning("essentially perfect fit: summary may be unreliable")
    summary = LinearSummary(object, correlation)
    return summary.with_component("symbolic.cor", TRUE) if correlation and symbolic_cor else summary


def _residual_lines(fit: LinearModel, digits: int) -> list[str]:
    is_weighted = fit.weights is not None and np.ptp(fit.weights) > 0
    title = "Weighted Residuals:" if is_weighted else "Residuals:"
    if not fit.df_residual:
        return [title, f"ALL {fit.rank} residuals are 0: no residual degrees of freedom!"]
    if fit.df_residual > MOST_DF_TO_LIST_RESIDUALS:
        quartiles = residual_quartiles(fit.weighted_residuals, digits)
        return [title, *named_lines(QUARTILE_NAMES, format_numbers(quartiles, digits))]
    with settings.changed(digits=digits):
        return [title, *vector_lines(fit.by_row(fit.weighted_residuals))]


def _c_style(number: float, digits: int) -> str:
    """R's `formatC`."""
    text = f"{number:.{digits}g}" if math.isfinite(number) else number_text(number)
    return text.rjust(digits + 1)


def _closing_lines(summary: LinearSummary, digits: int) -> list[str]:
    fit = summary.fit
    sigma = rounded_text(summary.printed_number("sigma", summary.sigma), digits)
    lines = [f"Residual standard error: {sigma} on {fit.df_residual} degrees of freedom"]
    lines += omission_lines(fit.frame.omitted)
    if summary.df_model:
        r_squared = summary.printed_number("r.squared", summary.r_squared)
        adjusted = summary.printed_number("adj.r.squared", summary.adj_r_squared)
        is_own = not summary.is_assigned("fstatistic")
        f, df1, df2 = summary.f_statistic if is_own else as_floats(summary.get("fstatistic"))
        p = format_p_value(special.fdtrc(float(df1), float(df2), f), digits) if df2 else "NA"
        lines += [
            f"Multiple R-squared:  {_c_style(r_squared, digits)},\t"
            f"Adjusted R-squared:  {_c_style(adjusted, digits)} ",
            f"F-statistic: {_c_style(f, digits)} on {number_text(df1, settings.digits)} "
            f"and {number_text(df2, settings.digits)} DF,  p-value: {p}",
        ]
    return lines


@builtin("print.summary.lm", visible=False)
def print_summary_lm(
    x: LinearSummary,
    digits: int | None = None,
    symbolic_cor: bool | None = None,
    signif_stars: bool | None = None,
    *,
    signif_legend: bool = True,
) -> Value:
    digits = model_digits(digits)
    write_lines(
        [
            *call_lines(x),
            "",
            *_residual_lines(x.fit, digits),
            "",
            *coefficient_section(x, digits, signif_stars, signif_legend),
            "",
            *_closing_lines(x, digits),
            *correlation_section(x, digits, symbolic_cor),
            "",
        ]
    )
    return x
