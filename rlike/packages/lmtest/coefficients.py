"""`coeftest` and `coefci`: tests and intervals for coefficients, with any covariance matrix."""

from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError
from rlike.models.coefficient_table import table_parts, wald_headers, wald_table
from rlike.models.confint import coefficient_intervals
from rlike.models.linear_model import LinearModel
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Function, Promise, unused_arguments
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import doubles, matrix, strings, wrap
from rlike.values.vector import Floats, Value, Vector


class Estimates(NamedTuple):
    names: list[str]
    values: Floats
    covariance: Floats


def estimates_of(
    model: Value, vcov: Value | None, context: Context, dots: tuple[Promise, ...] = ()
) -> Estimates:
    """The coefficients that `vcov` covers. It is a matrix, or a function of the model."""
    if isinstance(vcov, Function):
        vcov = vcov(model, *dots)
    elif dots:
        raise unused_arguments(dots, ())
    estimates = context.call_function("coef", model)
    covariance = context.call_function("vcov", model) if vcov is None else vcov
    if not isinstance(covariance, Vector) or len(covariance.attr("dim")) != 2:
        raise ArgumentError("'vcov' must be a matrix, or a function that gives one")
    names, values = estimates.names or [], as_floats(estimates)
    covered = covariance.dimnames[0].data.tolist()
    if not covered:
        estimable = [name for name, value in zip(names, values, strict=True) if not np.isnan(value)]
        covered = {len(names): names, len(estimable): estimable}.get(len(covariance.array), [])
    own = [at for at, name in enumerate(names) if name in covered]
    if names and not own:
        raise ArgumentError("'vcov' does not match the model's coefficients")
    rows = [covered.index(names[at]) for at in own]
    return Estimates([names[at] for at in own], values[own], covariance.array[np.ix_(rows, rows)])


def _test_df(model: Value, df: float | None, context: Context) -> float:
    """Infinite for a z test."""
    if df is None and not model.inherits("glm"):
        df = next(iter(as_floats(context.call_function("df.residual", model))), None)
    return df if df is not None and df > 0 else np.inf


@builtin("coeftest", package="lmtest", export=True)
def coeftest(
    x: Value, vcov_: Value | None = None, df: float | None = None, *dots: Promise, context: Context
) -> Vector:
    """A t or z test of each coefficient. `vcov` is a matrix, or a function that is given `dots`.

    >>> from rlike.datasets import cars
    >>> fit = lm("dist ~ speed", data=cars)
    >>> coeftest(fit, vcov=vcovHC(fit, "HC1"))["Std. Error"].round(3).tolist()
    [5.656, 0.407]
    """
    names, values, covariance = estimates_of(x, vcov_, context, dots)
    df, errors = _test_df(x, df, context), np.sqrt(covariance.diagonal())
    letter = "t" if np.isfinite(df) else "z"
    attrs = {
        "class": strings("coeftest"),
        "method": strings(f"{letter} test of coefficients"),
        "df": wrap(df),
    }
    if isinstance(x, LinearModel):
        attrs |= {name: context.call_function(name, x) for name in ("nobs", "logLik")}
    return matrix(wald_table(values, errors, df), names, wald_headers(letter)).with_attrs(attrs)


@builtin("print.coeftest", visible=False)
def print_coeftest(x: Vector, *dots: Promise, context: Context) -> Value:
    write_lines(["", f"{as_strings(x.attr('method'))[0]}:", ""])
    context.call_function("printCoefmat", x, *dots)
    write_lines([""])
    return x


@builtin("coef.coeftest")
def coef_coeftest(object: Vector) -> Vector:
    values, names, _ = table_parts(object)
    return doubles(values[:, 0], names)


@builtin("df.residual.coeftest")
def df_residual_coeftest(object: Vector) -> Value | None:
    return object.attr("df") if np.isfinite(object.attr("df").data[0]) else None


@builtin("confint.coeftest")
def confint_coeftest(object: Vector, parm: Vector | None = None, level: float = 0.95) -> Vector:
    df = object.attr("df").data[0]
    return coefficient_intervals(coef_coeftest(object), object.array[:, 1], parm, level, df)


@builtin("coefci", package="lmtest", export=True)
def coefci(
    x: Value,
    parm: Vector | None = None,
    level: float = 0.95,
    vcov_: Value | None = None,
    df: float | None = None,
    *dots: Promise,
    context: Context,
) -> Vector:
    """Wald intervals for the coefficients. `vcov` is as for `coeftest`.

    >>> from rlike.datasets import cars
    >>> coefci(lm("dist ~ speed", data=cars), "speed", vcov=vcovHC)
             2.5 %  97.5 %
    speed 3.072788 4.79203
    """
    return confint_coeftest(coeftest(x, vcov_, df, *dots, context=context), parm, level)
