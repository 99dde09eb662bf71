"""What car's functions ask of a fit."""

from typing import Annotated, NamedTuple

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.design.matrix import Design
from rlike.models.linear_model import LinearModel
from rlike.numerics.least_squares import DirectSolution, Solution
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Function, Promise
from rlike.runtime.parameters import converter_for
from rlike.values.coerce import as_floats
from rlike.values.vector import Floats, Value


def _least_squares(argument: Promise, name: str) -> LinearModel:
    fit = converter_for(LinearModel)(argument, name)
    if not is_least_squares(fit):
        raise RError("requires lm object", f"This fit is of class '{fit.classes[0]}'.")
    return fit


LeastSquares = Annotated[LinearModel, _least_squares]
"""The annotation of a parameter that takes a fit by `lm` or `aov`, and no other."""


def is_least_squares(model: Value) -> bool:
    return isinstance(model, LinearModel) and not (model.inherits("glm") or model.inherits("rlm"))


def is_aliased(fit: LinearModel) -> bool:
    return fit.rank < fit.design.shape[1]


def aliased_error(fit: Value, end: str = "") -> RError:
    hint = None
    if isinstance(fit, LinearModel):
        names = [name for name in fit.design.names if name not in fit.kept_names]
        hint = f"These add nothing to the columns before them: {', '.join(names[:5])}."
    return RError(f"there are aliased coefficients in the model{end}", hint)


class Estimates(NamedTuple):
    """The coefficients that are not aliased."""

    names: list[str]
    values: Floats
    covariance: Floats
    has_aliased: bool

    @property
    def errors(self) -> Floats:
        return np.sqrt(self.covariance.diagonal())


def estimates_of(
    model: Value, context: Context, vcov: Value | None = None, coef: Value | None = None
) -> Estimates:
    """Those of any model with `coef` and `vcov` methods. `vcov` is a matrix or a function."""
    coef = coef or context.call_function("coef", model)
    if coef.dim is not None or not len(coef):
        raise ArgumentError("the model must have one response and some coefficients")
    if vcov is None:
        vcov = context.call_function("vcov", model)
    elif isinstance(vcov, Function):
        vcov = vcov(model)
    values, flat = as_floats(coef), as_floats(vcov)
    kept = np.flatnonzero(~np.isnan(values))
    if len(flat) == len(values) ** 2:
        covariance = flat.reshape(len(values), -1)[np.ix_(kept, kept)]
    elif len(flat) == len(kept) ** 2:
        covariance = flat.reshape(len(kept), -1)
    else:
        raise ArgumentError(f"'vcov.' must be a {len(kept)} x {len(kept)} matrix")
    names = coef.names or [f"b{at + 1}" for at in range(len(values))]
    return Estimates([names[at] for at in kept], values[kept], covariance, len(kept) < len(values))


class Projection:
    """Takes residuals of many responses on the same columns, without a new fit for each."""

    def __init__(self, design: Design, solution: Solution, weights: Floats | None = None) -> None:
        self.roots = None if weights is None else np.sqrt(weights)[:, None]
        self.basis = design.whole()[:, solution.kept] @ solution.r_inverse
        if self.roots is not None:
            self.basis *= self.roots

    def residuals(self, responses: Floats) -> Floats:
        """A column for each column of `responses`, times the roots of the weights."""
        scaled = responses if self.roots is None else responses * self.roots
        return scaled - self.basis @ (self.basis.T @ scaled)


def unweighted_projection(fit: LinearModel) -> Projection:
    plain = fit.solution
    if fit.weights is not None:
        plain = DirectSolution(fit.design, fit.y, None)
    return Projection(fit.design, plain)
