"""What R's generics give for a robust fit."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from rlike.conditions import UnsupportedError, note
from rlike.models.anova import sequential_sums
from rlike.models.anova_table import anova_table
from rlike.models.coefficient_table import table_parts, triangle_lines
from rlike.models.confint import coefficient_intervals
from rlike.models.report import call_lines, omission_lines
from rlike.numerics.least_squares import DirectSolution
from rlike.numerics.rounding import round_decimals
from rlike.packages.mass.robust import RobustModel
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_number, format_numbers, model_digits
from rlike.printing.vectors import vector_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.components import number_in, part
from rlike.values.make import doubles, integers, logicals, matrix, named_list
from rlike.values.vector import NA, Floats, Value, Vector


@builtin("print.rlm", visible=False)
def print_rlm(x: RobustModel, *dots: Promise, context: Context) -> Value:
    steps, count = len(x.changes), len(x.y)
    state = (
        "Converged in {} iterations" if x.is_converged else "Ran {} iterations without convergence"
    )
    write_lines([*call_lines(x)[1:], state.format(steps), "", "Coefficients:"])
    context.call_function("print", x.get("coefficients"), *dots)
    write_lines(
        [
            "",
            f"Degrees of freedom: {count} total; {count - x.rank} residual",
            *omission_lines(x.get("na.action")),
            f"Scale estimate: {format_number(float(f'{x.scale:.3g}'))} ",
        ]
    )
    return x


@builtin("summary.rlm")
def summary_rlm(
    object: RobustModel, method: Literal["XtX", "XtWX"] = "XtX", correlation: bool = False
) -> Vector:
    names, unscaled = object.design.names, object.least_squares.unscaled_covariance
    if method == "XtWX":
        final = object.method.weights(object.weighted_residuals / object.scale)
        weights = final / final.mean() * object.roots**2
        unscaled = DirectSolution(object.design, object.y, weights).unscaled_covariance
    scales = np.sqrt(unscaled.diagonal())
    errors = scales * object.error_spread
    table = np.array([object.coefficients, errors, object.coefficients / errors]).T
    parts = {
        "call": object.get("call"),
        "na.action": object.frame.omitted,
        "residuals": object.get("wresid"),
        "coefficients": matrix(table, names, ["Value", "Std. Error", "t value"]),
        "sigma": object.scale,
        "stddev": object.error_spread,
        "df": integers([object.rank, len(object.y) - object.rank, object.rank]),
        "r.squared": logicals(NA),
        "cov.unscaled": matrix(unscaled, names, names),
    }
    if correlation:
        parts["correlation"] = matrix(unscaled / np.outer(scales, scales), names, names)
    return named_list({**parts, "terms": object.terms}, "summary.rlm")


def _quartiles(values: Floats) -> Vector:
    return doubles(np.quantile(values, np.linspace(0, 1, 5)), ["Min", "1Q", "Median", "3Q", "Max"])


def _fixed_cells(values: Floats, digits: int) -> NDArray[np.str_]:
    return np.reshape(format_numbers(round_decimals(values.ravel(), digits)), values.shape)


def _correlation_lines(correlation: Value, digits: int) -> list[str]:
    if len(correlation) < 2:
        return []
    values, names, _ = table_parts(correlation)
    cells = _fixed_cells(values[np.tril_indices(len(names), -1)], digits).tolist()
    return ["", "Correlation of Coefficients:", *triangle_lines(cells, names, names)]


@builtin("print.summary.rlm", visible=False)
def print_summary_rlm(x: Vector, digits: int | None = None) -> Value:
    digits, residuals, df = model_digits(digits), part(x, "residuals"), int(part(x, "df").data[1])
    with settings.changed(digits=digits):
        spread = vector_lines(_quartiles(residuals.data)) if df > 5 else vector_lines(residuals)
    values, names, headers = table_parts(x.get("coefficients"))
    first, *rest = call_lines(x)[2:]
    sigma = format_number(float(f"{number_in(x, 'sigma'):.{digits}g}"))
    write_lines(
        [
            *("", f"Call: {first}", *rest, "Residuals:", *spread, "", "Coefficients:"),
            *grid_lines(names, headers, _fixed_cells(values, digits).T.tolist(), "left"),
            *("", f"Residual standard error: {sigma} on {df} degrees of freedom"),
            *omission_lines(x.get("na.action")),
            *_correlation_lines(x.get("correlation"), digits),
        ]
    )
    return x


@builtin("vcov.rlm")
def vcov_rlm(object: RobustModel) -> Vector:
    covariance = object.least_squares.unscaled_covariance * object.error_spread**2
    return matrix(covariance, object.design.names, object.design.names)


@builtin("predict.rlm")
def predict_rlm(object: RobustModel, *dots: Promise, context: Context) -> Value:
    """Standard errors are those of least squares, with the robust scale."""
    twin = object.with_component("coefficients", object.get("coefficients"))
    twin.solution = object.least_squares
    twin.robustness = np.ones(len(twin.y))
    vars(twin).pop("leverages", None)
    return context.call_function("predict.lm", twin, *dots, scale=object.scale)


@builtin("confint.rlm")
def confint_rlm(object: RobustModel, parm: Vector | None = None, level: float = 0.95) -> Vector:
    note("a robust fit has no residual degrees of freedom; confint.default gives normal intervals")
    limits = coefficient_intervals(
        object.get("coefficients"), np.zeros(object.rank), parm, level, 1
    )
    return Vector("double", np.full(len(limits), NA), limits.attrs)


@builtin("anova.rlm")
def anova_rlm(object: RobustModel) -> Vector:
    terms, df, sums = sequential_sums(object.solution, object.design.assign)
    untested = np.full(len(terms) + 1, NA)
    columns = {
        "Df": np.append(df, NA),
        "Sum Sq": np.append(sums, object.deviance),
        "Mean Sq": np.append(sums / df, NA),
        "F value": untested,
        "Pr(>F)": untested,
    }
    rows = [*(object.structure.labels[term - 1] for term in terms), "Residuals"]
    heading = ["Analysis of Variance Table\n", f"Response: {object.structure.variable_labels[0]}"]
    return anova_table(columns, rows, heading)


@builtin("extractAIC.rlm", "drop1.rlm", "add1.rlm")
def no_selection(object: RobustModel, *dots: Promise) -> None:
    raise UnsupportedError("a robust fit has no AIC by which to compare terms", "Use lm for that.")
