"""`waldtest` and `lrtest`: each of a row of nested models against the one before it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.design.formula import Formula, as_formula
from rlike.models.anova_table import anova_table, chisq_tail, f_tail
from rlike.models.linear_model import LinearModel
from rlike.packages.lmtest.coefficients import estimates_of
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Function, known
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import strings
from rlike.values.vector import NA, Floats, Value, Vector


def _formula(model: Value, context: Context) -> Formula:
    return as_formula(
        model if isinstance(model, LinearModel) else context.call_function("formula", model),
        context.env,
    )


def _change(model: Value, given: Value, context: Context) -> Formula:
    """A formula for `update`, from itself or from the names or numbers of terms to drop."""
    if isinstance(given, Formula):
        return given
    labels = as_strings(context.call_function("terms", model).attr("term.labels")).tolist()
    if given.type != "character":
        asked = [
            labels[int(n) - 1] if 1 <= n <= len(labels) else f"{n:g}" for n in as_floats(given)
        ]
    elif "~" in (asked := as_strings(given).tolist())[0]:
        return as_formula(given, context.env)
    if unknown := [label for label in asked if label not in labels]:
        raise ArgumentError(
            f"terms specified that are not in the model: {', '.join(unknown)}",
            f"Its terms are {', '.join(labels)}.",
        )
    return as_formula(strings(" - ".join([". ~ .", *asked])), context.env)


def _updated(model: Value, given: Value, context: Context) -> Value:
    """The next model. One that is fitted here keeps to the rows of the one before."""
    if isinstance(given, Vector) and given.is_list:
        return given
    update = find_function("update", context.env)
    arguments = [known(model), known(_change(model, given, context))]
    changed = update.apply(arguments, context.call, context.env)
    if isinstance(model, LinearModel) and len(model.y) < len(getattr(changed, "y", ())):
        arguments.append(known(model.frame.labels, "subset"))
        return update.apply(arguments, context.call, context.env)
    return changed


def _models(first: Value, others: Sequence[Value], context: Context) -> list[Value]:
    models = [first]
    for given in others:
        models.append(_updated(models[-1], given, context))
    if len({as_floats(context.call_function("nobs", model))[0] for model in models}) > 1:
        raise RError("models were not all fitted to the same size of dataset")
    return models


def _table(title: str, models: list[Value], columns: dict[str, Floats], context: Context) -> Vector:
    formulas = ("\n".join(deparse_lines(_formula(model, context).node)) for model in models)
    listed = "\n".join(f"Model {n}: {formula}" for n, formula in enumerate(formulas, 1))
    return anova_table(columns, [str(n + 1) for n in range(len(models))], [f"{title}\n", listed])


def _wald_statistic(pair: tuple[Value, Value], vcov: Value | None, context: Context) -> float:
    own = [estimates_of(model, None, context) for model in pair]
    names = [{n for n, v in zip(e.names, e.values, strict=True) if not np.isnan(v)} for e in own]
    larger = int(len(names[1]) > len(names[0]))
    if not names[1 - larger] < names[larger]:
        raise RError("models are not nested", "One must have all of the other's coefficients.")
    estimates = estimates_of(pair[larger], vcov, context)
    tested = np.isin(estimates.names, list(names[larger] - names[1 - larger]))
    values = estimates.values[tested]
    return float(values @ np.linalg.solve(estimates.covariance[np.ix_(tested, tested)], values))


@builtin("waldtest", package="lmtest", export=True)
def waldtest(
    object: LinearModel,
    *dots: Value,
    vcov: Value | None = None,
    test: Literal["F", "Chisq"] = "F",
    context: Context,
) -> Vector:
    """Wald tests of nested models. Each further one is a fit, a formula, or terms to drop.

    >>> from rlike.datasets import mtcars
    >>> waldtest(lm("mpg ~ wt + hp", data=mtcars), "hp", vcov=vcovHC)["F"].iloc[1].round(3)
    np.float64(11.461)
    """
    null = strings(f". ~ {int(object.structure.has_intercept)}")
    models = _models(object, dots or [null], context)
    if len(models) > 2 and vcov is not None and not isinstance(vcov, Function):
        raise ArgumentError("to compare more than 2 models `vcov' needs to be a function")
    if len({_formula(model, context).left for model in models}) > 1:
        raise RError("the models do not all have the same response")
    residual = np.array([as_floats(context.call_function("df.residual", m))[0] for m in models])
    df = np.append(NA, -np.diff(residual))
    statistics = np.array([NA, *(_wald_statistic(p, vcov, context) for p in pairwise(models))])
    if test == "F":
        statistics /= abs(df)
        p = f_tail(statistics, abs(df), residual + np.minimum(df, 0))
    else:
        p = chisq_tail(statistics, abs(df))
    columns = {"Res.Df": residual, "Df": df, test: statistics, f"Pr(>{test})": p}
    return _table("Wald test", models, columns, context)


@builtin("lrtest", package="lmtest", export=True)
def lrtest(object: Value, *dots: Value, context: Context) -> Vector:
    """Likelihood ratio tests of nested models, which are given as for `waldtest`.

    >>> from rlike.datasets import mtcars
    >>> lrtest(lm("mpg ~ wt + hp", data=mtcars), "hp")["Chisq"].iloc[1].round(3)
    np.float64(11.377)
    """
    models = _models(object, dots or [strings(". ~ 1")], context)
    likelihoods = [context.call_function("logLik", model) for model in models]
    values, sizes = np.array([[as_floats(ll)[0], ll.attr("df").data[0]] for ll in likelihoods]).T
    df, statistics = np.append(NA, np.diff(sizes)), np.append(NA, 2 * abs(np.diff(values)))
    p = np.where(df == 0, statistics == 0, chisq_tail(statistics, abs(df).round()))
    columns = {"#Df": sizes, "LogLik": values, "Df": df, "Chisq": statistics, "Pr(>Chisq)": p}
    return _table("Likelihood ratio test", models, columns, context)
