"""modelr: predictions and residuals as columns, and grids to predict on."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.formula import as_formula
from rlike.numerics.quantiles import quantiles
from rlike.packages.dplyr.grouping import Frame
from rlike.packages.tidymodels import metrics  # noqa: F401  (its `rmse` is to be found before this)
from rlike.packages.tidyr.expanding import expand
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Promise, unused_arguments
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, named_list
from rlike.values.vector import Floats, Value, Vector


def _observed(model: Value, data: Vector, context: Context) -> Floats:
    formula = as_formula(model, context.env)
    if formula.left is None:
        raise ArgumentError("the model has no response")
    return as_floats(evaluate(formula.left, Environment(formula.env, dict(data.items()))))


def _residuals(model: Value, data: Vector, context: Context) -> Vector:
    predicted = context.call_function("predict", model, data)
    return doubles(_observed(model, data, context) - as_floats(predicted), predicted.names_vector)


@builtin("add_predictions", package="modelr")
def add_predictions(
    data: Frame, model: Value, var: str = "pred", type: str | None = None, *, context: Context
) -> Value:
    predicted = context.call_function("predict", model, data, **({"type": type} if type else {}))
    return context.call_function("$<-", data, var, value=predicted)


@builtin("add_residuals", package="modelr")
def add_residuals(data: Frame, model: Value, var: str = "resid", *, context: Context) -> Value:
    return context.call_function("$<-", data, var, value=_residuals(model, data, context))


def _define_for_several(kind: str, add: Callable[..., Any]) -> None:
    def spread(data: Frame, *dots: Promise, context: Context) -> Value:
        for model in dots:
            data = add(data, model.force(), model.name or model.text, context=context)
        return data

    def gather(data: Frame, *dots: Promise, _model: str = "model", context: Context) -> Value:
        added = [add(data, model.force(), context=context) for model in dots]
        labelled = named_list(
            {m.name or m.text: frame for m, frame in zip(dots, added, strict=True)}
        )
        return context.call_function("bind_rows", labelled, **{".id": _model})

    builtin(f"spread_{kind}", package="modelr")(spread)
    builtin(f"gather_{kind}", package="modelr")(gather)


_define_for_several("predictions", add_predictions)
_define_for_several("residuals", add_residuals)


@builtin("mse", package="modelr")
def mse(model: Value, data: Frame, *, context: Context) -> float:
    return float(np.nanmean(_residuals(model, data, context).data ** 2))


@builtin("rmse", package="modelr")
def rmse(model: Value, data: Frame, *, context: Context) -> float:
    return mse(model, data, context=context) ** 0.5


@builtin("mae", package="modelr")
def mae(model: Value, data: Frame, *, context: Context) -> float:
    return float(np.nanmean(abs(_residuals(model, data, context).data)))


@builtin("rsquare", package="modelr")
def rsquare(model: Value, data: Frame, *, context: Context) -> float:
    unexplained = np.nanvar(_residuals(model, data, context).data, ddof=1)
    return float(1 - unexplained / np.nanvar(_observed(model, data, context), ddof=1))


@builtin("data_grid", package="modelr")
def data_grid(data: Frame, *dots: Promise) -> Value:
    if named := [arg for arg in dots if arg.name == ".model"]:
        raise unused_arguments(named, ())
    return expand(data, *dots)


@builtin("seq_range", package="modelr")
def seq_range(
    x: Floats,
    n: int | None = None,
    by: float | None = None,
    trim: float = 0,
    expand: float = 0,
    pretty: bool = False,
    *,
    context: Context,
) -> Value:
    """Evenly spaced values over the range of x, less a share `trim` or plus a share `expand`."""
    if (n is None) == (by is None):
        raise ArgumentError("Give one of `n` and `by`.")
    ends = quantiles(x[~np.isnan(x)], [trim / 2, 1 - trim / 2])
    low, high = ends + np.ptp(ends) * expand / 2 * np.array([-1, 1])
    if by is None:
        if pretty:
            return context.call_function("pretty", np.array([low, high]), n)
        return context.call_function("seq", low, high, length_out=n)
    if pretty:
        low, high = np.floor(low / by) * by, np.ceil(high / by) * by
    return context.call_function("seq", low, high, by=by)
