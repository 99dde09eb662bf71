"""Coefficients side by side, or with their intervals."""

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError
from rlike.models.coefficient_table import two_sided_tail
from rlike.models.confint import chosen_coefficients, percent_headers, tail_probabilities
from rlike.models.linear_model import LinearModel
from rlike.models.update import call_of
from rlike.packages.car.fits import Estimates, estimates_of
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.printing.p_values import format_p_values
from rlike.printing.text import wrapped
from rlike.runtime.builtin import Context
from rlike.runtime.console import write, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import deparse
from rlike.values.coerce import as_floats
from rlike.values.make import matrix
from rlike.values.vector import NA, Floats, Objects, Value, Vector

EXPONENTIATED = "Exponentiated Coefficients and Confidence Bounds"


def _call_lines(models: tuple[Value, ...]) -> list[str]:
    lines = ["Calls:"]
    for number, model in enumerate(models, 1):
        text = f"{number}: " * (len(models) > 1) + deparse(call_of(model))
        *broken, last = wrapped(text, settings.width - 4, 0, 2)
        lines += [*(f"{line} " for line in broken), last]
    return [*lines, ""]


def _aligned(fits: list[Estimates], names: list[str]) -> Floats:
    """By coefficient, then estimate or standard error, then model."""
    values = np.full((len(names), 2, len(fits)), NA)
    for column, fit in enumerate(fits):
        values[[names.index(n) for n in fit.names], :, column] = np.c_[fit.values, fit.errors]
    return values


def _cells(values: Floats, labels: list[str], digits: int) -> Objects:
    """An estimate shares a format with its standard error. A blank row follows each group."""
    cells, shared = np.full(values.shape, "", object), 1 + ("SE" in labels)
    decimals = max(1, digits - 1)
    for block, texts in zip(values, cells, strict=True):
        texts[:shared].flat[:] = format_numbers(block[:shared].ravel(), digits)
        if "z" in labels:
            texts[shared] = format_numbers(block[shared].round(decimals), nsmall=decimals)
    if "Pr(>|z|)" in labels:
        cells[:, -1].flat[:] = format_p_values(values[:, -1].ravel(), decimals)
    cells[np.isnan(values)] = ""
    return np.pad(cells, [(0, 0), (0, int(bool(labels))), (0, 0)], constant_values="")


@builtin("compareCoefs", package="car", visible=False, export=True)
def compare_coefs(
    *models: Value,
    se: bool = True,
    zvals: bool = False,
    pvals: bool = False,
    vcov_: Value | None = None,
    print: bool = True,
    digits: int = 3,
    context: Context,
) -> Vector:
    """Print the coefficients of several models side by side, and give them as a table.

    >>> from rlike.datasets import mtcars
    >>> fits = lm("mpg ~ wt", data=mtcars), lm("mpg ~ wt + hp", data=mtcars)
    >>> compareCoefs(*fits, print=False).shape
    (3, 4)
    """
    if not models:
        raise ArgumentError("there are no models to compare")
    covariances = (
        vcov_.data if isinstance(vcov_, Vector) and vcov_.is_list else [vcov_] * len(models)
    )
    if len(covariances) != len(models):
        raise ArgumentError("'vcov.' must have one element for each model")
    fits = [estimates_of(m, context, v) for m, v in zip(models, covariances, strict=True)]
    every = [context.call_function("coef", model).names or [] for model in models]
    names = list(dict.fromkeys(name for each in every for name in each))
    values, titles = _aligned(fits, names), [f"Model {k + 1}" for k in range(len(models))]
    z = values[:, 0] / values[:, 1]
    extras = {"SE": values[:, 1], "z": z, "Pr(>|z|)": two_sided_tail(z)}
    labels = [label for label, is_on in zip(extras, (se, zvals, pvals), strict=True) if is_on]
    parts = [values[:, 0], *(extras[label] for label in labels)]
    if print:
        if vcov_ and (given := context.argument("vcov")):
            write(f"Standard errors computed by {given.text}")
        cells = _cells(np.stack(parts, axis=1), labels, digits)
        is_listed = np.array([[name in each for each in every] for name in names])
        cells[:, 0][is_listed & np.isnan(parts[0])] = "aliased"
        rows = [row for name in names for row in (name, *labels, "")[: cells.shape[1]]]
        table = grid_lines(rows, titles, cells.reshape(len(rows), -1).T.tolist())
        write_lines([*_call_lines(models), *table])
    headers = [header for title in titles for header in (title, *labels)]
    return matrix(np.stack(parts, axis=2).reshape(len(names), -1), names, headers)


def interval_table(fit: LinearModel, level: float, vcov: Value | None, context: Context) -> Vector:
    tails = tail_probabilities(level)
    if vcov:
        errors = fit.solution.spread(estimates_of(fit, context, vcov).errors, NA)
        quantiles = special.stdtrit(np.inf if fit.inherits("glm") else fit.df_residual, tails)
        limits = fit.coefficients[:, None] + np.outer(errors, quantiles)
    else:
        rows = context.call_function("confint", fit, level=level, parm=fit.design.names)
        limits = as_floats(rows).reshape(2, -1).T
    headers = ["Estimate", *percent_headers(tails)]
    return matrix(np.column_stack([fit.coefficients, limits]), fit.design.names, headers)


@builtin("Confint", package="car", export=True)
def confint_with_estimates(
    object: LinearModel,
    estimate: bool = True,
    parm: Vector | None = None,
    level: float = 0.95,
    vcov_: Value | None = None,
    exponentiate: bool = False,
    *,
    context: Context,
) -> Vector:
    """Confidence intervals beside the estimates. With `vcov_`, they are Wald intervals.

    >>> from rlike.datasets import cars
    >>> list(Confint(lm("dist ~ speed", data=cars)).columns)
    ['Estimate', '2.5 %', '97.5 %']
    """
    if vcov_ and (given := context.argument("vcov")):
        write(f"Standard errors computed by {given.text} \n")
    table = interval_table(object, level, vcov_, context)
    values, headers = table.array[:, 1 - estimate :], table.dimnames[1].data[1 - estimate :]
    if exponentiate:
        write(f"\n{EXPONENTIATED}\n")
        values = np.exp(values)
    rows, labels = chosen_coefficients(table.dimnames[0], parm)
    return matrix(np.vstack([values, np.full(len(headers), NA)])[rows], labels.bare(), headers)
