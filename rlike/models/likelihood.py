"""The log-likelihood, and the criteria built on it."""

import math

import numpy as np

from rlike.conditions import ArgumentError, warning
from rlike.models.linear_model import LinearModel
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame
from rlike.values.make import classed, doubles, wrap
from rlike.values.naming import make_unique
from rlike.values.vector import Floats, Value, Vector


def log_likelihood_value(value: float, df: float, nobs: int) -> Vector:
    attrs = {"nall": wrap(nobs), "nobs": wrap(nobs), "df": wrap(df)}
    return classed(doubles(value).with_attrs(attrs), "logLik")


def normal_log_likelihood(rss: float | Floats, count: int) -> float | Floats:
    """At its maximum, for `count` rows of equal weight."""
    return -0.5 * count * (math.log(2 * math.pi) + 1 + np.log(np.divide(rss, count)))


def weighted_log_likelihood(rss: float, count: int, weights: Floats | None) -> float:
    weighting = 0.0 if weights is None else 0.5 * np.log(weights[weights > 0]).sum()
    return float(normal_log_likelihood(rss, count)) + weighting


@builtin("logLik", generic=True, export=True)
def log_lik(object: LinearModel, REML: bool = False) -> Vector:
    """The log-likelihood. Its degrees of freedom count the error variance.

    >>> from rlike.datasets import cars
    >>> round(logLik(lm("dist ~ speed", data=cars)), 2)
    -206.58
    """
    count = object.observation_count - REML * object.rank
    value = weighted_log_likelihood(object.deviance, count, object.weights)
    if REML:
        value -= np.log(abs(object.solution.r.diagonal())).sum()
    result = log_likelihood_value(value, object.rank + 1.0, count)
    return result.with_attrs({"nall": wrap(object.observation_count)})


@builtin("logLik.logLik")
def log_lik_itself(object: Value) -> Value:
    return object


@builtin("print.logLik", visible=False)
def print_log_lik(x: Vector, digits: int | None = None) -> Value:
    values = ", ".join(format_number(value, digits) for value in x.data)
    write_lines([f"'log Lik.' {values} (df={format_number(x.attr('df').data[0])})"])
    return x


def _criterion(name: str, models: list[Promise], k: float | None, context: Context) -> Value:
    """-2 log L + k df. With no `k`, it is the log of the number of rows."""
    if named := [model.name for model in models[1:] if model.name]:
        raise ArgumentError(f"unused argument ({named[0]})")
    likelihoods = [context.call_function("logLik", model) for model in models]
    values, df, counts = np.array(
        [
            [as_floats(part)[0] for part in (ll, ll.attr("df"), ll.attr("nobs"))]
            for ll in likelihoods
        ]
    ).T
    criterion = -2 * values + (np.log(counts) if k is None else k) * df
    if len(models) == 1:
        return wrap(criterion[0])
    if len(set(counts)) > 1:
        warning("models are not all fitted to the same number of observations")
    return make_frame({"df": df, name: criterion}, make_unique(model.text for model in models))


@builtin("AIC", generic=True, export=True)
def aic(object: Promise, *dots: Promise, k: float = 2, context: Context) -> Value:
    """Akaike's criterion, -2 log L + 2 df: a number for one model, and a table for several.

    >>> from rlike.datasets import mtcars
    >>> small, large = lm("mpg ~ wt", data=mtcars), lm("mpg ~ wt + hp", data=mtcars)
    >>> AIC(small, large)
          df      AIC
    small  3 166.0294
    large  4 156.6523
    """
    return _criterion("AIC", [object, *dots], k, context)


@builtin("BIC", generic=True, export=True)
def bic(object: Promise, *dots: Promise, context: Context) -> Value:
    """Schwarz's criterion, -2 log L + log(n) df: a number for one model, and a table for several.

    >>> from rlike.datasets import mtcars
    >>> round(BIC(lm("mpg ~ wt", data=mtcars)), 2)
    170.43
    """
    return _criterion("BIC", [object, *dots], None, context)


def selection_criterion(
    rss: float | Floats, rank: float | Floats, count: int, scale: float = 0, k: float = 2
) -> float | Floats:
    """AIC less a constant, as `step` uses it; or, given the error variance, Mallows' Cp."""
    misfit = rss / scale - count if scale > 0 else count * np.log(np.divide(rss, count))
    return misfit + k * rank


@builtin("extractAIC", generic=True, export=True)
def extract_aic(fit: LinearModel, scale: float = 0, k: float = 2) -> Vector:
    """The number of coefficients, and n log(RSS/n) + k times that number.

    >>> from rlike.datasets import mtcars
    >>> extractAIC(lm("mpg ~ wt", data=mtcars))
    [1]  2.00000 73.21736
    """
    count = len(fit.y)
    used = count - fit.df_residual
    return doubles(np.append(used, selection_criterion(fit.deviance, used, count, scale, k)))
