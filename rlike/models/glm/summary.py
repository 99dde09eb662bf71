"""`summary` of a generalized linear model, and how it prints."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

import numpy as np

from rlike.caching import cached_property
from rlike.models.accessors import with_excluded_rows
from rlike.models.coefficient_table import (
    coefficient_section,
    correlation_section,
    wald_headers,
    wald_table,
)
from rlike.models.glm.model import GeneralizedModel
from rlike.models.passed_over import PassedOver
from rlike.models.report import (
    MOST_DF_TO_LIST_RESIDUALS,
    QUARTILE_NAMES,
    call_lines,
    omission_lines,
    residual_quartiles,
)
from rlike.models.summary import LinearSummary
from rlike.numerics.rounding import zap_small
from rlike.printing.cells import Style
from rlike.printing.numbers import format_number, format_numbers, model_digits
from rlike.printing.values import value_lines
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.make import doubles, matrix
from rlike.values.record import Record
from rlike.values.vector import NULL, TRUE, Floats, Value, Vector


def _fit_component(name: str, summary: Any) -> Value:
    return summary.fit.get(name)


def of_fit(*names: str) -> dict[str, Callable[[Any], Any]]:
    return {name: partial(_fit_component, name) for name in names}


class GeneralizedSummary(Record):
    """A dispersion that is given is taken as known, so the tests are then z tests."""

    r_class: Sequence[str] = ("summary.glm",)

    def __init__(
        self, fit: GeneralizedModel, dispersion: float | None = None, has_correlation: bool = False
    ) -> None:
        self.fit, self.has_correlation = fit, has_correlation
        self.dispersion = fit.dispersion if dispersion is None else dispersion
        self.is_estimated = dispersion is None and fit.family.has_dispersion

    @cached_property
    def covariance(self) -> Floats:
        return self.fit.solution.unscaled_covariance * self.dispersion

    def _coefficients(self) -> Vector:
        estimates, errors = self.fit.solution.estimates, np.sqrt(self.covariance.diagonal())
        letter, df = ("t", self.fit.df_residual) if self.is_estimated else ("z", math.inf)
        return matrix(wald_table(estimates, errors, df), self.fit.kept_names, wald_headers(letter))

    def _deviance_residuals(self) -> Value:
        fit = self.fit
        return with_excluded_rows(fit.by_row(fit.weighted_residuals), fit.frame.omitted)

    def _as_linear(self, name: str) -> Value:
        return LinearSummary(self.fit, has_correlation=True).get(name)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        **of_fit("call", "terms", "family", "deviance", "aic", "contrasts", "df.residual"),
        **of_fit("null.deviance", "df.null", "iter", "na.action"),
        "deviance.resid": _deviance_residuals,
        "coefficients": _coefficients,
        "aliased": lambda s: s._as_linear("aliased"),
        "dispersion": lambda s: s.dispersion,
        "df": lambda s: s._as_linear("df"),
        "cov.unscaled": lambda s: s._as_linear("cov.unscaled"),
        "cov.scaled": lambda s: matrix(s.covariance, s.fit.kept_names, s.fit.kept_names),
        "correlation": lambda s: s._as_linear("correlation"),
        "symbolic.cor": lambda _: False,
    }

    def presence(self) -> Mapping[str, bool]:
        return {
            "na.action": self.fit.frame.omitted is not NULL,
            "correlation": self.has_correlation,
            "symbolic.cor": self.has_correlation,
        }


@builtin("summary.glm")
def summary_glm(
    object: GeneralizedModel,
    dispersion: float | None = None,
    correlation: bool = False,
    symbolic_cor: bool = False,
    *dots: PassedOver,
) -> GeneralizedSummary:
    """The coefficients with their Wald tests, the dispersion, the deviances and AIC."""
    summary = GeneralizedSummary(object, dispersion, correlation)
    return summary.with_component("symbolic.cor", TRUE) if correlation and symbolic_cor else summary


def _residual_lines(fit: GeneralizedModel, digits: int) -> list[str]:
    if fit.df_residual > MOST_DF_TO_LIST_RESIDUALS:
        values = doubles(residual_quartiles(fit.weighted_residuals, digits), QUARTILE_NAMES)
    else:
        values = fit.by_row(zap_small(fit.weighted_residuals, digits + 1))
    with settings.changed(digits=digits):
        return ["Deviance Residuals: ", *value_lines(values, Style(gap=2)), ""]


def _closing_lines(summary: GeneralizedSummary, digits: int) -> list[str]:
    fit, dispersion = summary.fit, format_number(summary.dispersion)
    null, residual = format_numbers(np.array([fit.null_deviance, fit.deviance]), max(5, digits + 1))
    df_null, df_residual = str(fit.df_null), str(fit.df_residual).rjust(len(str(fit.df_null)))
    return [
        f"(Dispersion parameter for {fit.family.name} family taken to be {dispersion})",
        "",
        f"    Null deviance: {null}  on {df_null}  degrees of freedom",
        f"Residual deviance: {residual}  on {df_residual}  degrees of freedom",
        *omission_lines(fit.frame.omitted),
        f"AIC: {format_number(fit.aic, max(4, digits + 1))}",
        "",
        f"Number of Fisher Scoring iterations: {fit.scoring.iterations}",
    ]


@builtin("print.summary.glm", visible=False)
def print_summary_glm(
    x: GeneralizedSummary,
    digits: int | None = None,
    symbolic_cor: bool | None = None,
    signif_stars: bool | None = None,
    show_residuals: bool = False,
    *,
    signif_legend: bool = True,
) -> Value:
    digits = model_digits(digits)
    write_lines(
        [
            *call_lines(x),
            "",
            *(_residual_lines(x.fit, digits) if show_residuals else []),
            *coefficient_section(x, digits, signif_stars, signif_legend),
            "",
            *_closing_lines(x, digits),
            *correlation_section(x, digits, symbolic_cor),
            "",
        ]
    )
    return x


@builtin("vcov.summary.glm")
def vcov_of_summary(object: GeneralizedSummary) -> Value:
    return object.get("cov.scaled")
