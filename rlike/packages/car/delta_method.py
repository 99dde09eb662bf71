"""`deltaMethod`: the standard error of a function of the coefficients."""

from collections.abc import Callable

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError
from rlike.models.confint import percent_headers, tail_probabilities
from rlike.packages.car.fits import Estimates, aliased_error, estimates_of
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compiled
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import variable_names
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame
from rlike.values.make import classed, wrap
from rlike.values.vector import Floats, Value, Vector


def _slope(g: Callable[[Floats], float], estimates: Estimates, at: int) -> float:
    """By a central difference of the fourth order, which is good to about ten figures."""
    error = estimates.errors[at]
    step = np.zeros(len(estimates.values))
    step[at] = 1e-3 * (min(abs(estimates.values[at]), error) or error or 1)
    near, far = (g(estimates.values + k * step) - g(estimates.values - k * step) for k in (1, 2))
    return (8 * near - far) / (12 * step[at])


@builtin("deltaMethod", package="car", export=True)
def delta_method(
    object: Vector,
    g_: str,
    vcov_: Value | None = None,
    *,
    parameterNames: list[str] | None = None,
    func: str | None = None,
    constants: Vector | None = None,
    level: float = 0.95,
    rhs: float | None = None,
    singular_ok: bool = False,
    context: Context,
) -> Vector:
    """Estimate `g_`, R code in the coefficients' names, with its standard error and interval.

    >>> from rlike.datasets import cars
    >>> deltaMethod(lm("dist ~ speed", data=cars), "-(Intercept)/speed")["SE"].round(4).tolist()
    [1.2805]
    """
    if object.is_numeric and vcov_ is None:
        raise ArgumentError('argument "vcov." is missing, with no default')
    estimates = estimates_of(object, context, vcov_, object if object.is_numeric else None)
    if estimates.has_aliased and not singular_ok:
        raise aliased_error(object)
    names = [name.replace("(Intercept)", "Intercept") for name in parameterNames or estimates.names]
    if len(names) != len(estimates.names):
        raise ArgumentError(f"'parameterNames' must have {len(estimates.names)} names")
    code = parse_expression(g_.replace("(Intercept)", "Intercept"))
    scope = Environment(context.env, dict(constants.items()) if constants else {})

    def g(values: Floats) -> float:
        bindings = dict(zip(names, map(wrap, values), strict=True))
        return as_floats(compiled(code)(Environment(scope, bindings))).item()

    estimate, used = g(estimates.values), set(variable_names(code))
    slopes = np.array([_slope(g, estimates, k) if n in used else 0 for k, n in enumerate(names)])
    error, tails = np.sqrt(slopes @ estimates.covariance @ slopes), tail_probabilities(level)
    columns = {"Estimate": estimate, "SE": error}
    columns |= zip(percent_headers(tails), estimate + error * special.ndtri(tails), strict=True)
    if rhs is not None:
        z = (estimate - rhs) / error
        columns |= {"Hypothesis": rhs, "z value": z, "Pr(>|z|)": 2 * special.ndtr(-abs(z))}
    return classed(make_frame(columns, [func or deparse(code)]), "deltaMethod", "data.frame")


@builtin("print.deltaMethod", visible=False)
def print_delta_method(x: Vector, digits: int | None = None, *, context: Context) -> Value:
    context.call_function("printCoefmat", x, digits=digits)
    return x
