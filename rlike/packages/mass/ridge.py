"""`lm.ridge`: ridge regression on standardized predictors, for many penalties at once."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.linear_model import LinearModel, data_in, numeric_response
from rlike.printing.numbers import format_number, format_numbers
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise, unused_arguments
from rlike.runtime.lookup import call_r, packages
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.coerce import as_floats
from rlike.values.components import number_in
from rlike.values.make import doubles, matrix, named_list
from rlike.values.vector import NA, Floats, Value, Vector


def _ridge(fit: LinearModel, penalties: Vector) -> Vector:
    """All from the fit's triangle. Its first row holds the means, and the rest is centred."""
    count, start, lambdas = len(fit.y), int(fit.structure.has_intercept), as_floats(penalties)
    triangle, names = fit.solution.triangle, fit.design.names[start:]
    means, x, y = triangle[0] / triangle[0, 0], triangle[start:, start:-1], triangle[start:, -1]
    scales = np.linalg.norm(x, axis=0) / np.sqrt(count)
    sizes = np.linalg.norm(triangle[:, start:-1], axis=0) / np.sqrt(count)
    if not names or (is_constant := scales <= 1e-12 * sizes).any():
        problem = f"'{names[is_constant.argmax()]}' is constant" if names else "there are none"
        raise ArgumentError(f"the predictors cannot be standardized: {problem}")
    u, d, vt = np.linalg.svd(x / scales, full_matrices=False)
    along = u.T @ y
    rss = ((y - u @ along) ** 2).sum()
    kept = d[:, None] ** 2 / (d[:, None] ** 2 + lambdas)
    coefficients = vt.T @ (d[:, None] * along[:, None] / (d[:, None] ** 2 + lambdas))
    misfits = rss + ((along[:, None] * (1 - kept)) ** 2).sum(axis=0)
    spread = (len(names) - 2) * np.divide(rss, count - len(names) - start)
    labels = format_numbers(lambdas) if len(lambdas) > 1 else None
    parts = {
        "coef": matrix(coefficients, names, labels) if labels else doubles(coefficients, names),
        "scales": doubles(scales, names),
        "Inter": start,
        "lambda": penalties,
        "ym": means[-1] if start else NA,
        "xm": doubles(means[1:-1], names) if start else NA,
        "GCV": doubles(misfits / (count - kept.sum(axis=0)) ** 2, format_numbers(lambdas)),
        "kHKB": spread / ((along / d) ** 2).sum(),
        "kLW": spread * count / (along @ along),
    }
    return named_list(parts, "ridgelm")


@builtin("lm.ridge", package="MASS", export=True)
def lm_ridge(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    lambda_: Vector | None = None,
    *,
    contrasts: Value | None = None,
    context: Context,
) -> Vector:
    """Ridge regression. `coef` gives the coefficients on the data's scale, a row for each penalty.

    >>> from rlike.datasets import mtcars
    >>> coef(lm_ridge("mpg ~ wt + hp", data=mtcars, lambda_=[0, 2]))
                      wt          hp
    0 37.22727 -3.877831 -0.03177295
    2 36.49507 -3.639187 -0.03201546
    """
    penalties = doubles(0) if lambda_ is None else lambda_
    if not (penalties.is_numeric and len(penalties) and np.isfinite(penalties.data).all()):
        raise ArgumentError("'lambda' must be finite numbers")
    data = data_in(context.argument("formula")) if data is None else data
    frame = model_frame(formula, data, subset=subset, na_action=na_action, drop_unused_levels=True)
    design = Design(frame, read_contrasts(contrasts, frame))
    return _ridge(LinearModel(context.call, design, numeric_response(frame)), penalties)


def _by_penalty(fit: Vector) -> Floats:
    """The standardized coefficients, with a row for each penalty."""
    return as_floats(fit.get("coef")).reshape(len(fit.get("lambda")), -1)


@builtin("coef.ridgelm")
def coef_ridge(object: Vector) -> Vector:
    scales = object.get("scales")
    values, names = _by_penalty(object) / as_floats(scales), scales.names or []
    if number_in(object, "Inter"):
        intercepts = as_floats(object.get("ym")) - values @ as_floats(object.get("xm"))
        values, names = np.column_stack([intercepts, values]), ["", *names]
    if len(values) == 1:
        return doubles(values, names)
    return matrix(values, object.get("coef").dimnames[1], names)


@builtin("print.ridgelm", visible=False)
def print_ridge(x: Vector, *dots: Promise) -> Vector:
    call_r("print", coef_ridge(x), *dots)
    return x


@plot_function("plot.ridgelm")
def plot_ridge(x: Vector, *dots: Promise) -> None:
    given = {dot.name for dot in dots}
    defaults = {"type": "l", "xlab": "x$lambda", "ylab": "t(x$coef)"}
    named = {name: value for name, value in defaults.items() if name not in given}
    call_r("matplot", x.get("lambda"), _by_penalty(x), *dots, **named)


def _print_choices(obj: Vector) -> None:
    best = as_floats(obj.get("lambda"))[np.nanargmin(as_floats(obj.get("GCV")))]
    write_lines(
        [
            f"modified HKB estimator is {format_number(number_in(obj, 'kHKB'))} ",
            f"modified L-W estimator is {format_number(number_in(obj, 'kLW'))} ",
            f"smallest value of GCV  at {format_number(best)} ",
        ]
    )


@builtin("select", package="MASS", visible=None)
def select(*dots: Promise, context: Context) -> Value | None:
    """The penalties that three rules choose for a ridge regression."""
    if len(dots) == 1 and isinstance(fit := dots[0].force(), Vector) and fit.inherits("ridgelm"):
        _print_choices(fit)
        session.is_visible = False
        return None
    # A package's functions are found before `library`, but only one that is attached masks.
    if not any("select" in scope.bindings for scope in context.env.chain()):
        dplyr_select = packages["dplyr"]["select"]
        return dplyr_select.apply(list(dots), context.call, context.env)
    error = unused_arguments(dots[1:], ()) if dots[1:] else ArgumentError("this needs a ridge fit")
    error.hint = "This is MASS's select. For columns of a data frame, write dplyr::select."
    raise error
