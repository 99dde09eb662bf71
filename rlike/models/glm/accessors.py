"""Taking parts out of a generalized linear model, and predicting from it."""

from typing import Literal

import numpy as np

from rlike.design.frame import NaActionArgument
from rlike.models.accessors import residuals_lm, vcov, with_excluded_rows
from rlike.models.glm.family import GAUSSIAN, Family
from rlike.models.glm.model import GeneralizedModel
from rlike.models.influence import Influence, lm_influence
from rlike.models.likelihood import log_likelihood_value
from rlike.models.linear_model import LinearModel
from rlike.models.passed_over import PassedOver
from rlike.models.predict import predict_lm
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, named_list
from rlike.values.vector import Value, Vector


@builtin("family", generic=True)
def family(object: LinearModel) -> Family:
    return object.family if isinstance(object, GeneralizedModel) else GAUSSIAN


@builtin("residuals.glm")
def residuals_glm(
    object: GeneralizedModel,
    type: Literal["deviance", "pearson", "working", "response", "partial"] = "deviance",
    *,
    context: Context,
) -> Value:
    if type not in ("pearson", "response"):
        return residuals_lm(object, type, context=context)
    values = object.pearson_residuals if type == "pearson" else object.y - object.fitted
    return with_excluded_rows(object.by_row(values), object.frame.omitted)


@builtin("weights.glm")
def weights_glm(object: GeneralizedModel, type: Literal["prior", "working"] = "prior") -> Value:
    values = object.get("prior.weights" if type == "prior" else "weights")
    return with_excluded_rows(values, object.frame.omitted)


@builtin("influence.glm")
def influence_glm(model: GeneralizedModel, do_coef: bool = True) -> Vector:
    parts, rows = dict(lm_influence(model, do_coef).items()), Influence(model)
    parts["dev.res"] = parts.pop("wt.res")
    return named_list({**parts, "pear.res": rows.by_row(rows.pearson)})


@builtin("rstandard.glm")
def rstandard_glm(
    model: GeneralizedModel,
    infl: Vector | None = None,
    type: Literal["deviance", "pearson"] = "deviance",
) -> Value:
    rows = Influence(model).given(infl)
    return rows.by_row(rows.standardized if type == "deviance" else rows.standardized_pearson)


@builtin("sigma.glm")
def sigma_glm(object: GeneralizedModel) -> float:
    return float(np.sqrt(object.dispersion))


@builtin("vcov.glm")
def vcov_glm(
    object: GeneralizedModel, complete: bool = True, *, dispersion: float | None = None
) -> Vector:
    covariance = vcov(object, complete)
    ratio = 1.0 if dispersion is None else dispersion / object.dispersion
    return Vector("double", covariance.data * ratio, covariance.attrs)


@builtin("logLik.glm")
def log_lik_glm(object: GeneralizedModel) -> Vector:
    df = object.rank + 1.0 if object.likelihood_has_scale else object.rank
    value = log_likelihood_value(df - object.aic / 2, df, len(object.y))
    return value.with_attrs({"nall": None})


@builtin("extractAIC.glm")
def extract_aic_glm(fit: GeneralizedModel, scale: float = 0, k: float = 2) -> Vector:
    """`step` passes `scale` to every model, but a glm's own AIC does not depend on it."""
    used = len(fit.y) - fit.df_residual
    return doubles([used, fit.aic + (k - 2) * used])


@builtin("predict.glm")
def predict_glm(
    object: GeneralizedModel,
    newdata: Value | None = None,
    type: Literal["link", "response", "terms"] = "link",
    se_fit: bool = False,
    dispersion: float | None = None,
    terms: Vector | None = None,
    na_action: NaActionArgument = None,
    *dots: PassedOver,
) -> Value:
    """On the scale of the linear predictor, unless `type` is "response"."""
    scale = float(np.sqrt(object.dispersion if dispersion is None else dispersion))
    kind: Literal["terms", "response"] = "terms" if type == "terms" else "response"
    linear = predict_lm(object, newdata, se_fit, scale, type=kind, terms=terms, na_action=na_action)
    assert isinstance(linear, Vector)
    values, link = linear.get("fit") if se_fit else linear, object.family.link
    eta = as_floats(values)
    if type == "response":
        values = Vector("double", link.mu(eta), values.attrs)
    if not se_fit:
        return values
    errors = linear.get("se.fit")
    if type == "response":
        names = errors.names_vector if link.name == "identity" else values.names_vector
        errors = doubles(as_floats(errors) * abs(link.slope(eta)), names)
    return named_list({"fit": values, "se.fit": errors, "residual.scale": scale})
