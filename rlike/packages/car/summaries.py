"""`S` and `brief`: car's shorter summaries of a fit."""

import numpy as np
from scipy import special

from rlike.conditions import UnsupportedError
from rlike.models.coefficient_table import coefficient_section, wald_table
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.models.report import omission_lines
from rlike.packages.car.coefficients import EXPONENTIATED, interval_table
from rlike.packages.car.fits import Estimates, estimates_of, is_least_squares
from rlike.printing.cells import Style
from rlike.printing.numbers import format_number, format_numbers, model_digits
from rlike.printing.p_values import format_p_value
from rlike.printing.text import wrapped
from rlike.printing.values import value_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import write, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in
from rlike.values.make import doubles, matrix, named_list, strings
from rlike.values.vector import NULL, Value, Vector


def _checked(model: Value, name: str) -> LinearModel:
    if isinstance(model, LinearModel) and (is_least_squares(model) or model.inherits("glm")):
        return model
    raise UnsupportedError(f"rlike has {name} only for lm and glm fits", "Use summary or head.")


def _has_log_scale(fit: LinearModel) -> bool:
    return isinstance(fit, GeneralizedModel) and fit.family.link.name in ("log", "logit")


def _with_errors(fit: LinearModel, summary: Vector, estimates: Estimates) -> Vector:
    """The summary, with its tests done again on other standard errors."""
    rows, headers = summary.get("coefficients").dimnames
    df = np.inf if "z value" in headers.data else fit.df_residual
    table = matrix(wald_table(estimates.values, estimates.errors, df), rows, headers)
    return named_list({**dict(summary.items()), "coefficients": table})


def _linear_fit_lines(
    fit: LinearModel, summary: Vector, estimates: Estimates, digits: int
) -> list[str]:
    sigma = format_number(number_in(summary, "sigma"), digits)
    lines = [f"Residual standard deviation: {sigma} on {fit.df_residual} degrees of freedom"]
    lines += omission_lines(fit.frame.omitted)
    if summary.get("fstatistic") is not NULL:
        first = int(fit.structure.has_intercept)
        slopes, covariance = estimates.values[first:], estimates.covariance[first:, first:]
        f = slopes @ np.linalg.solve(covariance, slopes) / len(slopes)
        p = format_p_value(special.fdtrc(len(slopes), fit.df_residual, f), digits)
        lines += [
            f"Multiple R-squared: {number_in(summary, 'r.squared'):{digits + 1}.{digits}g}",
            f"F-statistic: {f:{digits + 1}.{digits}g} on {len(slopes)} and {fit.df_residual} DF,"
            f"  p-value: {p} ",
        ]
    return lines


def _deviance_lines(fit: GeneralizedModel, digits: int) -> list[str]:
    null, residual = format_numbers(np.array([fit.null_deviance, fit.deviance]), max(5, digits + 1))
    dfs = format_numbers(np.array([fit.df_null, fit.df_residual], float))
    dispersion = format_number(fit.dispersion)
    return [
        f"(Dispersion parameter for {fit.family.name} family taken to be {dispersion})",
        "",
        f"    Null deviance: {null}  on {dfs[0]}  degrees of freedom",
        f"Residual deviance: {residual}  on {dfs[1]}  degrees of freedom",
        *omission_lines(fit.frame.omitted),
        "",
    ]


def _criteria_lines(fit: LinearModel, context: Context) -> list[str]:
    names = ["logLik", "AIC", "BIC"] if fit.inherits("glm") else ["AIC", "BIC"]
    found = {name: context.call_function(name, fit) for name in names}
    texts = format_numbers(np.round([as_floats(value)[0] for value in found.values()], 2))
    if "logLik" in found:
        names.insert(1, "df")
        texts.insert(1, as_strings(found["logLik"].attr("df"))[0])
    return value_lines(strings(map(str.strip, texts), names), Style(quote=False))


def _call_lines(fit: LinearModel) -> list[str]:
    text = " ".join(line.strip() for line in deparse_lines(fit.call))
    return wrapped(f"Call: {text}", settings.width, 0, 10 if fit.inherits("glm") else 9)


@builtin("S", package="car")
def car_summary(
    object: Value, *, vcov_: Value | None = None, digits: int | None = None, context: Context
) -> Value:
    fit, digits = _checked(object, "S"), model_digits(digits)
    summary = context.call_function("summary.glm" if fit.inherits("glm") else "summary.lm", fit)
    assert isinstance(summary, Vector)
    estimates, lines = estimates_of(fit, context, vcov_), _call_lines(fit)
    if vcov_ and (given := context.argument("vcov")):
        lines.append(f"Standard errors computed by {given.text} ")
    summary = _with_errors(fit, summary, estimates)
    lines += ["", *coefficient_section(summary, digits), ""]
    if isinstance(fit, GeneralizedModel):
        lines += [*_deviance_lines(fit, digits), *_criteria_lines(fit, context)]
        lines += ["", f"Number of Fisher Scoring iterations: {fit.scoring.iterations}"]
    else:
        lines += _linear_fit_lines(fit, summary, estimates, digits) + _criteria_lines(fit, context)
    if _has_log_scale(fit):
        table = interval_table(fit, 0.95, vcov_, context)
        raised = doubles(np.exp(table.data)).replacing_attrs(table.attrs)
        lines += ["", EXPONENTIATED, *value_lines(raised)]
    kind = "S.glm" if fit.inherits("glm") else "S.lm"
    return summary.with_attrs({"lines": strings([*lines, ""]), "class": strings(kind)})


@builtin("print.S.lm", "print.S.glm", visible=False)
def print_car_summary(x: Value) -> Value:
    write_lines(as_strings(x.attr("lines")))
    return x


@builtin("brief", package="car", visible=False)
def brief(object: Value, *, digits: int = 3, vcov_: Value | None = None, context: Context) -> Value:
    fit = _checked(object, "brief")
    estimates = estimates_of(fit, context, vcov_)
    rows = {"Estimate": estimates.values, "Std. Error": estimates.errors}
    rows |= {"exp(Estimate)": np.exp(estimates.values)} if _has_log_scale(fit) else {}
    table = matrix(np.array(list(rows.values())), list(rows), estimates.names)
    context.call_function("print", table, digits=digits)
    if isinstance(fit, GeneralizedModel):
        write(
            f"\n Residual deviance = {format_number(fit.deviance, digits)} on {fit.df_residual} df"
        )
        if fit.family.has_dispersion:
            write(f", Est. dispersion = {format_number(fit.dispersion, digits)}")
        write("\n")
        return fit
    sigma = format_number(np.sqrt(fit.dispersion), digits)
    share = number_in(context.call_function("summary.lm", fit), "r.squared")
    write(f"\n Residual SD = {sigma} on {fit.df_residual} df, ")
    write(f"R-squared = {format_number(share, digits)} \n")
    return fit
