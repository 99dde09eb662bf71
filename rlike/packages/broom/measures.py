"""`glance` of a fitted model: one row of measures."""

from typing import Any

from scipy import special

from rlike.models.linear_model import LinearModel
from rlike.models.passed_over import PassedOver
from rlike.models.summary import LinearSummary
from rlike.packages.broom.verbs import no_method, tibble_of
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import part
from rlike.values.make import doubles
from rlike.values.vector import NA, Vector


def _likelihood_measures(x: Vector, context: Context) -> dict[str, Any]:
    names = ("logLik", "AIC", "BIC", "deviance")
    return {name: as_floats(context.call_function(name, x)) for name in names}


def _counts(x: LinearModel) -> dict[str, Any]:
    return {"df.residual": x.df_residual, "nobs": x.observation_count}


def _explained(summary: LinearSummary) -> dict[str, Any]:
    test: dict[str, Any] = dict.fromkeys(("statistic", "p.value", "df"), NA)
    if summary.df_model:
        f, df1, df2 = summary.f_statistic
        test["statistic"], test["df"] = doubles(f, ["value"]), doubles(df1, ["numdf"])
        test["p.value"] = doubles(special.fdtrc(df1, df2, f), ["value"])
    fit = {"r.squared": summary.r_squared, "adj.r.squared": summary.adj_r_squared}
    return {**fit, "sigma": summary.sigma, **test}


@builtin("glance.lm")
def glance_lm(x: Vector, *dots: PassedOver, context: Context) -> Vector:
    if not isinstance(x, LinearModel):
        raise no_method("glance", x)
    return tibble_of(_explained(LinearSummary(x)) | _likelihood_measures(x, context) | _counts(x))


@builtin("glance.summary.lm")
def glance_summary(x: LinearSummary) -> Vector:
    return tibble_of(_explained(x) | _counts(x.fit) | {"nobs": float(x.fit.observation_count)})


@builtin("glance.glm")
def glance_glm(x: LinearModel, *dots: PassedOver, context: Context) -> Vector:
    null = {name: x.get(name) for name in ("null.deviance", "df.null")}
    return tibble_of(null | _likelihood_measures(x, context) | _counts(x))


@builtin("glance.aov")
def glance_aov(x: LinearModel, *, context: Context) -> Vector:
    rest = {"nobs": x.observation_count, "r.squared": LinearSummary(x).r_squared}
    return tibble_of(_likelihood_measures(x, context) | rest)


@builtin("glance.rlm")
def glance_robust(x: Vector, *, context: Context) -> Vector:
    own = {"sigma": x.get("s"), "converged": x.get("converged")}
    count = {"nobs": context.call_function("nobs", x)}
    return tibble_of(own | _likelihood_measures(x, context) | count)


@builtin("glance.nls")
def glance_nonlinear(x: Vector, *, context: Context) -> Vector:
    sigma = {"sigma": part(context.call_function("summary", x), "sigma")}
    ending = {name: part(x, "convInfo").get(name) for name in ("isConv", "finTol")}
    counts = {name: context.call_function(name, x) for name in ("df.residual", "nobs")}
    return tibble_of(sigma | ending | _likelihood_measures(x, context) | counts)
