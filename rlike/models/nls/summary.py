"""How a nonlinear fit and its summary print."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import numpy as np

from rlike.models.coefficient_table import (
    coefficient_section,
    correlation_section,
    wald_headers,
    wald_table,
)
from rlike.models.nls.fitting import NonlinearModel
from rlike.models.report import missingness_text, rounded_text
from rlike.printing.numbers import format_number, model_digits
from rlike.printing.vectors import vector_lines
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.values.components import part
from rlike.values.language import spell
from rlike.values.make import integers, logicals, matrix
from rlike.values.record import Record
from rlike.values.vector import Floats, Value, Vector


class NonlinearSummary(Record):
    r_class = ("summary.nls",)

    def __init__(self, fit: NonlinearModel, has_correlation: bool) -> None:
        self.fit, self.has_correlation = fit, has_correlation
        self.errors = np.sqrt(fit.covariance.diagonal())

    def _table(self) -> Vector:
        table = wald_table(self.fit.search.parameters, self.errors, self.fit.df_residual)
        return matrix(table, self.fit.curve.names, wald_headers("t"))

    def _square(self, values: Floats) -> Vector:
        return matrix(values, self.fit.curve.names, self.fit.curve.names)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "formula": lambda s: s.fit.get("formula"),
        "residuals": lambda s: s.fit.weighted_residuals,
        "sigma": lambda s: np.sqrt(s.fit.variance),
        "df": lambda s: integers([len(s.errors), s.fit.df_residual]),
        "cov.unscaled": lambda s: s._square(s.fit.search.solution.unscaled_covariance),
        "call": lambda s: s.fit.get("call"),
        "convInfo": lambda s: s.fit.get("convInfo"),
        "control": lambda s: s.fit.get("control"),
        "na.action": lambda s: s.fit.frame.omitted,
        "coefficients": _table,
        "parameters": _table,
        "aliased": lambda s: logicals(np.zeros(len(s.errors)), s.fit.curve.names),
        "correlation": lambda s: s._square(s.fit.covariance / np.outer(s.errors, s.errors)),
    }

    def presence(self) -> Mapping[str, bool]:
        return {"correlation": self.has_correlation}


@builtin("summary.nls")
def summary_nls(object: NonlinearModel, correlation: bool = False) -> NonlinearSummary:
    return NonlinearSummary(object, correlation)


def _convergence_lines(fit: NonlinearModel, digits: int) -> list[str]:
    search, (code, reason) = fit.search, fit.search.stop
    return [
        "",
        f"Number of iterations {'till stop' if code else 'to convergence'}: {search.iterations} ",
        f"Achieved convergence tolerance: {format_number(search.offset, digits)}",
        *([f"Reason stopped: {reason}"] if code else []),
    ]


@builtin("print.nls", visible=False)
def print_nls(x: NonlinearModel, digits: int | None = None) -> Value:
    digits, estimates = model_digits(digits), part(x, "coefficients")
    with settings.changed(digits=digits):
        table = vector_lines(estimates)
    kind = "weighted " if x.weights is not None and np.ptp(x.weights) else ""
    write_lines(
        [
            "Nonlinear regression model",
            f"  model: {' '.join(deparse_lines(x.curve.formula.node, 500))}",
            f"   data: {' '.join(deparse_lines(spell(x.get('data')), 500))}",
            *table,
            f" {kind}residual sum-of-squares: {format_number(x.search.deviance, digits)}",
            *_convergence_lines(x, digits),
        ]
    )
    return x


@builtin("print.summary.nls", visible=False)
def print_summary_nls(
    x: NonlinearSummary, digits: int | None = None, *, signif_stars: bool | None = None
) -> Value:
    fit, digits = x.fit, model_digits(digits)
    sigma = rounded_text(np.sqrt(fit.variance), digits)
    correlations = correlation_section(x, digits)
    omitted = missingness_text(fit.frame.omitted)
    write_lines(
        [
            "",
            "Formula: " + "\n".join(deparse_lines(fit.curve.formula.node)),
            "",
            "Parameters:",
            *coefficient_section(x, digits, signif_stars)[1:],
            "",
            f"Residual standard error: {sigma} on {fit.df_residual} degrees of freedom",
            *(["", "Correlation of Parameter Estimates:", *correlations[2:]] * bool(correlations)),
            *_convergence_lines(fit, digits),
            *([f"  ({omitted})"] if omitted else []),
            "",
        ]
    )
    return x
