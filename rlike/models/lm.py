"""`lm`, and how a fit prints."""

from typing import Literal

import numpy as np

from rlike.conditions import RError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.models.linear_model import LinearModel, data_in, numeric_response
from rlike.models.multi_response import MultiResponseModel
from rlike.models.passed_over import PassedOver
from rlike.models.report import call_lines, coefficient_lines
from rlike.numerics.least_squares import TOLERANCE
from rlike.printing.numbers import model_digits
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call
from rlike.values.vector import NULL, Value, Vector


def fit_linear(
    call: Call, design: Design, tolerance: float = TOLERANCE
) -> LinearModel | MultiResponseModel:
    y = numeric_response(design.frame)
    if len(y) == design.shape[0]:
        return LinearModel(call, design, y, tolerance)
    columns = np.reshape(y, (-1, design.shape[0]))
    return MultiResponseModel([LinearModel(call, design, column, tolerance) for column in columns])


@builtin("lm", export=True)
def lm(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    weights: Quoted | None = None,
    na_action: NaActionArgument = None,
    method: Literal["qr", "model.frame"] = "qr",
    model: bool = True,
    x: bool = False,
    y: bool = False,
    qr: bool = True,
    singular_ok: bool = True,
    contrasts: Value | None = None,
    offset: Quoted | None = None,
    *dots: PassedOver,
    tol: float = TOLERANCE,
    context: Context,
) -> Value:
    """Fit a linear model by least squares.

    The formula, and strings given for `subset`, `weights` and `offset`, are R code. They see the
    columns of `data` first, and then your variables.

    >>> from rlike.datasets import mtcars
    >>> lm("mpg ~ wt", data=mtcars, subset="cyl > 4").coefficients
    (Intercept)          wt
      28.385504   -3.167957
    """
    if data is None:
        data = data_in(context.argument("formula"))
    extras = {"weights": weights, "offset": offset}
    frame = model_frame(
        formula, data, subset=subset, extras=extras, na_action=na_action, drop_unused_levels=True
    )
    if method == "model.frame":
        return frame.as_data_frame()
    if not frame.row_count:
        raise RError("0 (non-NA) cases", "No row has a value for every variable of the model.")
    fit = fit_linear(context.matched_call(), Design(frame, read_contrasts(contrasts, frame)), tol)
    first = fit.fits[0] if isinstance(fit, MultiResponseModel) else fit
    if not singular_ok and first.rank < first.design.shape[1]:
        raise RError("singular fit encountered")
    if x or y or not model:
        first.requested = tuple(
            name for name, flag in {"model": model, "x": x, "y": y}.items() if flag
        )
    return fit if qr else fit.with_component("qr", NULL)


@builtin("print.lm", visible=False)
def print_lm(x: Vector, digits: int | None = None) -> Value:
    table = coefficient_lines(x.get("coefficients"), model_digits(digits))
    write_lines(
        [*call_lines(x), "", *(["Coefficients:", *table] if table else ["No coefficients"]), ""]
    )
    return x
