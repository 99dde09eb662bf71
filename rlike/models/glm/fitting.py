"""`glm`, and how a fit prints."""

from typing import Any, Literal

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.models.control import checked_control
from rlike.models.glm.family import GAUSSIAN, Family, FamilyLike
from rlike.models.glm.model import GeneralizedModel, problem_of
from rlike.models.glm.scoring import Control, Start
from rlike.models.linear_model import data_in
from rlike.models.report import coefficient_lines, omission_lines, rounded_text
from rlike.printing.numbers import model_digits
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats
from rlike.values.language import spell
from rlike.values.vector import Floats, Value, Vector


@builtin("glm.control")
def glm_control(epsilon: float = 1e-8, maxit: float = 25.0, trace: bool = False) -> dict[str, Any]:
    if not epsilon > 0:
        raise ArgumentError("value of 'epsilon' must be > 0")
    if not 1 <= maxit < np.inf:
        raise ArgumentError("maximum number of iterations must be > 0")
    return Control(epsilon, maxit, trace)._asdict()


def read_control(control: Vector | None, loose: tuple[Arg, ...], context: Context) -> Control:
    """The settings come in a list, or as arguments of their own."""
    if control is None and not loose:
        return Control()
    checked = checked_control("glm.control", control, loose, context)
    epsilon, maxit, trace = as_floats(checked).tolist()
    return Control(epsilon, maxit, bool(trace))


def read_start(
    family: Family, names: list[str], start: Floats | None, eta: Floats | None, mu: Floats | None
) -> Start:
    if start is not None and len(start) != len(names):
        raise RError(
            f"length of 'start' should equal {len(names)} and correspond to initial coefs "
            f"for {', '.join(names)}"
        )
    if eta is None and start is None and mu is not None:
        eta = family.link.eta(mu)
    return Start(start, eta)


def start_in(design: Design, family: Family, start: Floats | None) -> Start:
    """With any `etastart` and `mustart` of the model frame."""
    given = (design.frame.columns.get(name) for name in ("(etastart)", "(mustart)"))
    eta, mu = (None if column is None else as_floats(column) for column in given)
    return read_start(family, design.names, start, eta, mu)


@builtin("glm", export=True)
def glm(
    formula: FormulaLike,
    family: FamilyLike | None = None,
    data: Value | None = None,
    weights: Quoted | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    start: Floats | None = None,
    etastart: Quoted | None = None,
    mustart: Quoted | None = None,
    offset: Quoted | None = None,
    control: Vector | None = None,
    model: bool = True,
    method: Literal["glm.fit", "model.frame"] = "glm.fit",
    x: bool = False,
    y: bool = True,
    singular_ok: bool = True,
    contrasts: Value | None = None,
    *dots: Arg,
    context: Context,
) -> Value:
    """Fit a generalized linear model. The family is gaussian unless another is given.

    A binomial response is a factor, whose first level is failure; a logical; a proportion, with
    the numbers of trials as `weights`; or `cbind(successes, failures)`.

    >>> from rlike.datasets import mtcars
    >>> glm("am ~ wt", family=binomial, data=mtcars).coefficients
    (Intercept)          wt
       12.04037    -4.02397
    """
    family, data = family or GAUSSIAN, data or data_in(context.argument("formula"))
    extras = {"weights": weights, "etastart": etastart, "mustart": mustart, "offset": offset}
    frame = model_frame(
        formula, data, subset=subset, extras=extras, na_action=na_action, drop_unused_levels=True
    )
    if method == "model.frame":
        return frame.as_data_frame()
    problem = problem_of(frame, family, read_control(control, dots, context))
    design = Design(frame, read_contrasts(contrasts, frame))
    if not family.is_quasi:
        family.distribution.warn_of_fractions(problem.response)
    fit = GeneralizedModel(context.matched_call(), design, problem, start_in(design, family, start))
    if not singular_ok and fit.rank < design.shape[1]:
        raise RError("singular fit encountered")
    fit.given = {"formula": formula, "data": data or formula.env}
    fit.requested = tuple(name for name, flag in {"model": model, "x": x, "y": y}.items() if flag)
    return fit


@builtin("print.glm", visible=False)
def print_glm(x: GeneralizedModel, digits: int | None = None) -> Value:
    digits = model_digits(digits)
    table = coefficient_lines(x.get("coefficients"), digits)
    null, residual, aic = (
        rounded_text(value, digits) for value in (x.null_deviance, x.deviance, x.aic)
    )
    write_lines(
        [
            "",
            "Call:  " + "\n".join(deparse_lines(spell(x.get("call")))),
            "",
            *(["Coefficients:", *table] if table else ["No coefficients", ""]),
            "",
            f"Degrees of Freedom: {x.df_null} Total (i.e. Null);  {x.df_residual} Residual",
            *omission_lines(x.frame.omitted),
            f"Null Deviance:\t    {null} ",
            f"Residual Deviance: {residual} \tAIC: {aic}",
        ]
    )
    return x
