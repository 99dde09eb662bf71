"""Printing a loess fit, predicting from it, and comparing several."""

import copy

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.design.frame import NaActionArgument, model_frame
from rlike.models.accessors import fitted
from rlike.models.anova_table import anova_table, f_tail
from rlike.models.loess.fitting import LocalModel, predictor_matrix
from rlike.models.passed_over import PassedOver
from rlike.models.report import call_lines, rounded_text
from rlike.printing.numbers import format_number, model_digits
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import part
from rlike.values.frame import has_automatic_row_names
from rlike.values.make import doubles, named_list, strings
from rlike.values.vector import NA, NULL, Attrs, Floats, Value, Vector


def _fit_lines(fit: LocalModel, digits: int | None) -> list[str]:
    surface = fit.surface
    kind = "Standard Error" if surface.how.family == "gaussian" else "Scale Estimate"
    scale = rounded_text(surface.scale, model_digits(digits))
    return [
        *call_lines(fit)[1:],
        "",
        f"Number of Observations: {len(surface.y)} ",
        f"Equivalent Number of Parameters: {format_number(round(surface.statistic('enp'), 2))} ",
        f"Residual {kind}: {scale} ",
    ]


@builtin("print.loess", visible=False)
def print_loess(x: LocalModel, digits: int | None = None) -> Value:
    write_lines(_fit_lines(x, digits))
    return x


@builtin("summary.loess")
def summary_loess(object: LocalModel) -> LocalModel:
    summary = copy.copy(object)
    summary.attrs = {**object.attrs, "class": strings("summary.loess")}
    return summary


@builtin("print.summary.loess", visible=False)
def print_summary_loess(x: LocalModel, digits: int | None = None) -> Value:
    how, given = x.surface.how, part(x, "pars")
    flags = {name: " ".join(as_strings(value)) for name, value in given.items()}
    trace = format_number(round(x.surface.statistic("trace_hat"), 2))
    iterations = f"\t    iterations = {how.iterations}" if how.family != "gaussian" else ""
    cell = f"\t  cell = {format_number(how.cell)}" if how.surface == "interpolate" else ""
    write_lines(
        [
            *_fit_lines(x, digits),
            f"Trace of smoother matrix: {trace}  ({how.trace_hat})",
            "",
            "Control settings:",
            f"  span     :  {format_number(how.span)} ",
            f"  degree   :  {how.degree} ",
            f"  family   :  {how.family}{iterations}",
            f"  surface  :  {how.surface}{cell}",
            f"  normalize:  {flags['normalize']}",
            f" parametric:  {flags['parametric']}",
            f"drop.square:  {flags['drop.square']} ",
        ]
    )
    return x


def _new_points(
    fit: LocalModel, newdata: Vector, na_action: NaActionArgument
) -> tuple[Floats, Attrs]:
    """The predictors, and the names or the shape that their predictions get."""
    if not newdata.is_list:
        x = as_floats(newdata).reshape(newdata.dim or (len(newdata), 1), order="F")
        if x.shape[1:] != (len(fit.predictors),):
            raise ArgumentError(f"'newdata' needs a column for each of {', '.join(fit.predictors)}")
        names = newdata.dimnames[0] if newdata.dim else newdata.names_vector
        return x, doubles(x[:, 0], names).attrs
    frame = model_frame(fit.frame.terms.without_response(), newdata, na_action=na_action or "pass")
    x, grid = predictor_matrix(frame), newdata.attr("out.attrs")
    if grid is not NULL and as_floats(grid.get("dim")).prod() == len(x):
        return x, dict(grid.items())
    # R leaves exactly two numbered rows unnamed.
    is_bare = len(x) == 2 and has_automatic_row_names(frame.rows)
    return x, {} if is_bare else {"names": frame.labels}


@builtin("predict.loess")
def predict_loess(
    object: LocalModel,
    newdata: Vector | None = None,
    se: bool = False,
    na_action: NaActionArgument = None,
    *dots: PassedOver,
) -> Value:
    """Outside the range of the data, a prediction is NA unless the fit has `surface="direct"`."""
    if newdata is None and not se:
        return fitted(object)
    surface = object.surface
    x, attrs = _new_points(object, newdata or part(object, "x"), na_action)
    values = Vector("double", surface.values(x), attrs)
    if not se:
        return values
    errors = Vector("double", surface.standard_errors(x), attrs)
    return named_list(
        {"fit": values, "se.fit": errors, "residual.scale": surface.scale, "df": surface.df}
    )


@builtin("anova.loess")
def anova_loess(object: LocalModel, *dots: LocalModel) -> Vector:
    """Approximate F tests between successive fits, as in Cleveland and Devlin (1988)."""
    fits = [object, *dots]
    if not dots:
        raise RError("no models to compare", "Give two or more fits from loess.")
    if not all(np.array_equal(fit.surface.y, object.surface.y) for fit in dots):
        raise RError("the fits must have the same response and rows")
    enp, scale, first, second = (
        np.array([fit.surface.statistic(name) for fit in fits])
        for name in ("enp", "residual_scale", "one_delta", "two_delta")
    )
    largest, rss = fits[int(enp.argmax())].surface, scale**2 * first
    f = np.append(NA, abs(np.diff(rss) / np.diff(first)) / largest.scale**2)
    df = np.append(NA, np.diff(first) ** 2 / abs(np.diff(second)))
    columns = {"ENP": enp.round(2), "RSS": rss, "F-value": f, "Pr(>F)": f_tail(f, df, largest.df)}
    calls = ("".join(deparse_lines(fit.call, 500)) for fit in fits)
    listed = "\n".join(f"Model {number}: {call}" for number, call in enumerate(calls, 1))
    title = f"Analysis of Variance:   denominator df {format_number(round(largest.df, 2))}\n"
    rows = [f"[{number + 1},]" for number in range(len(fits))]
    return anova_table(columns, rows, [f"{listed}\n\n{title}"])
