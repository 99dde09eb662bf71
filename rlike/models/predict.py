"""`predict` for a linear model."""

from __future__ import annotations

from typing import Literal

import numpy as np
from scipy import special

from rlike.base.language.evaluation import scope_of
from rlike.conditions import ArgumentError, note, plural, warning
from rlike.design.formula import Formula
from rlike.design.frame import NaActionArgument
from rlike.design.matrix import Design
from rlike.models.accessors import with_excluded_rows
from rlike.models.confint import tail_probabilities
from rlike.models.linear_model import LinearModel
from rlike.models.passed_over import PassedOver
from rlike.runtime.evaluator import evaluate
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.frame import is_frame, row_count
from rlike.values.make import doubles, integers, matrix, named_list, strings, wrap
from rlike.values.subscripts import resolve_axis
from rlike.values.vector import NULL, Floats, Value, Vector

Interval = Literal["none", "confidence", "prediction"]


@builtin("predict", generic=True, export=True)
def predict(object: Value, *dots: Value) -> Value:
    """A model's predictions, for new data or for its own rows.

    >>> from rlike.datasets import cars
    >>> predict(lm("dist ~ speed", data=cars), {"speed": [10, 20]}, interval="prediction")
           fit       lwr      upr
    1 21.74499 -9.809601 53.29959
    2 61.06908 29.603089 92.53507
    """
    raise ArgumentError(
        "predict needs a fitted model", "Fit one first: fit <- lm(y ~ x, data = d)."
    )


def prediction_design(
    fit: LinearModel, newdata: Value | None, na_action: NaActionArgument
) -> Design:
    if newdata is None:
        return fit.design
    design = fit.design_for(newdata, na_action or "pass")
    found = design.shape[0] + len(design.frame.omitted)
    if is_frame(newdata) and row_count(newdata) != found:
        given = plural(row_count(newdata), "row")
        warning(f"'newdata' had {given} but variables found have {plural(found, 'row')}")
        note(
            "newdata must have a column for each variable; fit with y ~ x, data = d, not d$y ~ d$x"
        )
    return design


def linear_predictor(fit: LinearModel, design: Design) -> Floats:
    coefficients = as_floats(fit.get("coefficients"))
    values = design.times(np.where(np.isnan(coefficients), 0.0, coefficients))
    offset = design.frame.offset
    return values if offset is None else values + offset


def unscaled_variances(fit: LinearModel, design: Design) -> Floats:
    """The variance of each row's prediction, for errors of variance 1."""
    if design is fit.design and fit.weights is None:
        return fit.leverages
    return design.squared_lengths(fit.solution.kept.tolist(), fit.solution.r_inverse)


def term_contributions(fit: LinearModel, design: Design) -> tuple[Floats, Floats, float]:
    """What each term adds to each row's prediction, its unscaled variance, and the constant."""
    solution, kept = fit.solution, fit.solution.kept
    means = fit.design.whole()[:, kept].mean(axis=0) * fit.structure.has_intercept
    centred, term_of = design.whole()[:, kept] - means, fit.design.assign[kept]
    values, variances = np.zeros((2, len(centred), len(fit.structure.terms)))
    for term in range(values.shape[1]):
        columns = term_of == term + 1
        values[:, term] = centred[:, columns] @ solution.estimates[columns]
        variances[:, term] = ((centred[:, columns] @ solution.r_inverse[columns]) ** 2).sum(axis=1)
    return values, variances, float(means @ solution.estimates)


def _doubtful_rows(fit: LinearModel, design: Design) -> Vector:
    """The rows whose prediction depends on which of the aliased columns were dropped."""
    if design is fit.design or fit.rank == design.shape[1]:
        return NULL
    x = design.whole()
    null_space = np.linalg.svd(fit.solution.triangle[:-1, :-1])[2][fit.rank :]
    is_doubtful = np.linalg.norm(x @ null_space.T, axis=1) > 1e-6 * np.linalg.norm(x, axis=1)
    if not len(rows := np.flatnonzero(is_doubtful)):
        return NULL
    warning('prediction from rank-deficient fit; attr(*, "non-estim") has doubtful cases')
    return integers(rows + 1, design.frame.labels.take(rows))


def _new_error_variance(
    fit: LinearModel, newdata: Value | None, variance: float, weights: Value | None
) -> Floats | float:
    if newdata is None:
        warning("predictions on current data refer to _future_ responses")
    if isinstance(weights, Formula):
        columns = scope_of(newdata or fit.frame.as_data_frame(), weights.env)
        weights = evaluate(weights.right, columns)
    if weights is not None:
        return variance / as_floats(weights)
    if fit.weights is None:
        return variance
    if newdata is None:
        warning("assuming prediction variance inversely proportional to weights used for fitting")
        return variance / fit.weights
    warning("Assuming constant prediction variance even though model fit is weighted")
    return variance


def _term_prediction(
    fit: LinearModel, design: Design, terms: Vector | None
) -> tuple[Vector, Floats]:
    values, variances, constant = term_contributions(fit, design)
    labels = strings(fit.structure.labels)
    chosen = resolve_axis(terms, len(labels), labels)
    result = matrix(values[:, chosen], design.frame.labels, labels.take(chosen))
    return result.with_attrs({"constant": wrap(constant)}), variances[:, chosen].ravel("F")


def _standard_errors(values: Vector, variances: Floats, is_named: bool) -> Vector:
    is_named = values.dim is not None or (is_named and len(values) > 1)
    errors = Vector("double", np.sqrt(variances), values.attrs if is_named else {})
    return errors.with_attrs({"constant": None})


def _with_limits(values: Vector, reach: Floats) -> dict[str, Value]:
    limits = {"lwr": values.data - reach, "upr": values.data + reach}
    if values.dim is not None:
        return {name: Vector("double", limit, values.attrs) for name, limit in limits.items()}
    columns = np.array([values.data, *limits.values()]).T
    return {"fit": matrix(columns, values.names_vector, ["fit", *limits])}


@builtin("predict.lm")
def predict_lm(
    object: LinearModel,
    newdata: Value | None = None,
    se_fit: bool = False,
    scale: float | None = None,
    df: float = np.inf,
    interval: Interval = "none",
    level: float = 0.95,
    type: Literal["response", "terms"] = "response",
    terms: Vector | None = None,
    na_action: NaActionArgument = None,
    pred_var: Floats | None = None,
    weights: Value | None = None,
    rankdeficient: Literal["warnif"] = "warnif",
    *dots: PassedOver,
) -> Value:
    """`newdata` is a data frame or a dict of columns. Its rows with NA are kept, and give NA."""
    design = prediction_design(object, newdata, na_action)
    variance, df = (object.dispersion, object.df_residual) if scale is None else (scale**2, df)
    has_limits, doubtful = interval != "none", _doubtful_rows(object, design)
    if type == "terms":
        values, unscaled = _term_prediction(object, design, terms)
    else:
        values = doubles(linear_predictor(object, design), design.frame.labels)
        values = values if len(values) else values.bare()
        unscaled = unscaled_variances(object, design) if se_fit or has_limits else np.empty(0)
    parts: dict[str, Value] = {"fit": values.with_attrs({"non-estim": doubtful})}
    if se_fit or (type == "terms" and has_limits):
        is_named = newdata is not None or object.weights is not None
        parts["se.fit"] = _standard_errors(values, variance * unscaled, is_named)
    if has_limits:
        error_variance: Floats | float = 0.0
        if interval == "prediction" and pred_var is None:
            error_variance = _new_error_variance(object, newdata, variance, weights)
        elif interval == "prediction" and pred_var is not None:
            error_variance = pred_var
        spread = np.sqrt(variance * unscaled + error_variance)
        parts |= _with_limits(values, special.stdtrit(df, tail_probabilities(level)[1]) * spread)
    if newdata is None:
        parts = {name: with_excluded_rows(v, object.frame.omitted) for name, v in parts.items()}
    if len(parts) == 1:
        return parts["fit"]
    return named_list({**parts, "df": df, "residual.scale": np.sqrt(variance)})
