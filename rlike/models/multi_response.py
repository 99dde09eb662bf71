"""A linear model of several responses at once, as `lm(cbind(y, z) ~ x)` fits."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import numpy as np

from rlike.conditions import UnsupportedError
from rlike.design.formula import Formula
from rlike.design.frame import NaActionArgument
from rlike.models.accessors import with_aliased
from rlike.models.confint import confint_lm
from rlike.models.influence import hatvalues
from rlike.models.linear_model import LinearModel
from rlike.models.predict import predict_lm
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.syntax.nodes import Argument, Call, Symbol
from rlike.values.make import classed, doubles, matrix, r_list
from rlike.values.record import Record
from rlike.values.vector import NULL, Value, Vector

_BY_RESPONSE = ("coefficients", "residuals", "effects", "fitted.values", "y")


def _component(name: str) -> Callable[["MultiResponseModel"], Value]:
    if name in _BY_RESPONSE:
        return lambda model: model.side_by_side([fit.get(name) for fit in model.fits])
    return lambda model: model.fits[0].get(name)


class MultiResponseModel(Record):
    r_class: Sequence[str] = ("mlm", "lm")
    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        name: _component(name) for name in LinearModel.components
    }

    def __init__(self, fits: list[LinearModel]) -> None:
        self.fits = fits

    def component_names(self) -> list[str]:
        return self.fits[0].component_names()

    @property
    def response_names(self) -> Vector:
        return self.fits[0].frame.response.dimnames[1]

    def side_by_side(self, columns: list[Any]) -> Vector:
        """A matrix with a column from each response's fit."""
        values = np.column_stack([column.data for column in columns])
        return matrix(values, columns[0].names_vector, self.response_names)

    def named_fits(self) -> dict[str, LinearModel]:
        """Each response's own fit, whose call names that response alone."""
        named = {}
        for at, fit in enumerate(self.fits):
            given = "" if self.response_names is NULL else self.response_names.data[at]
            response = Symbol(given or f"Y{at + 1}")
            formula = Formula.of(response, fit.terms.right, fit.terms.env).node
            alone = copy.copy(fit)
            alone.call = Call(fit.call.function, (Argument("formula", formula), *fit.call.args[1:]))
            named[response.name] = alone
        return named


@builtin("summary.mlm")
def summary_mlm(object: MultiResponseModel, *dots: Promise, context: Context) -> Vector:
    fits = object.named_fits()
    summaries = (context.call_function("summary", fit, *dots) for fit in fits.values())
    return classed(r_list(summaries, [f"Response {name}" for name in fits]), "listof")


def _for_each_response(generic: str) -> None:
    @builtin(f"{generic}.mlm")
    def method(object: MultiResponseModel, *dots: Promise, context: Context) -> Vector:
        return object.side_by_side([context.call_function(generic, f, *dots) for f in object.fits])


@builtin("predict.mlm")
def predict_mlm(
    object: MultiResponseModel,
    newdata: Value | None = None,
    se_fit: bool = False,
    na_action: NaActionArgument = None,
    *dots: Promise,
) -> Vector:
    advice = "For standard errors or intervals, fit each response alone."
    if se_fit:
        raise UnsupportedError("'se.fit' is not implemented for \"mlm\" objects", advice)
    pass_over(dots, advice)
    return object.side_by_side([predict_lm(f, newdata, na_action=na_action) for f in object.fits])


@builtin("hatvalues.mlm")
def hatvalues_mlm(model: MultiResponseModel) -> Value:
    return hatvalues(model.fits[0]).with_attrs({"names": None})


@builtin("deviance.mlm")
def deviance_mlm(object: MultiResponseModel) -> Vector:
    return doubles([fit.deviance for fit in object.fits], object.response_names)


@builtin("sigma.mlm")
def sigma_mlm(object: MultiResponseModel) -> Vector:
    return doubles(np.sqrt([fit.dispersion for fit in object.fits]), object.response_names)


@builtin("estVar")
def error_covariance(object: MultiResponseModel) -> Vector:
    residuals = np.array([fit.weighted_residuals for fit in object.fits])
    covariance = residuals @ residuals.T / object.fits[0].df_residual
    return matrix(covariance, object.response_names, object.response_names)


@builtin("vcov.mlm")
def vcov_mlm(object: MultiResponseModel) -> Vector:
    first, errors = object.fits[0], error_covariance(object).array
    responses = object.response_names.data.tolist() or [""] * len(errors)
    names = [f"{response}:{name}" for response in responses for name in first.design.names]
    return matrix(
        np.kron(errors, with_aliased(first, first.solution.unscaled_covariance)), names, names
    )


@builtin("confint.mlm")
def confint_mlm(object: MultiResponseModel, *, level: float = 0.95) -> Vector:
    limits = [confint_lm(fit, None, level) for fit in object.fits]
    rows = vcov_mlm(object).dimnames[0]
    return matrix(np.vstack([each.array for each in limits]), rows, limits[0].dimnames[1])


for _generic in ("residuals", "rstandard", "rstudent", "cooks.distance"):
    _for_each_response(_generic)
