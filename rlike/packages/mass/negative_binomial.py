"""The negative binomial model for counts, with its `theta` known or estimated."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.models.anova_table import chisq_tail
from rlike.models.glm.anova import TestArgument, anova_glm
from rlike.models.glm.distributions import NegativeBinomial, Poisson, Response
from rlike.models.glm.family import Family, read_link
from rlike.models.glm.fitting import read_control, start_in
from rlike.models.glm.links import Link
from rlike.models.glm.model import GeneralizedModel, problem_of
from rlike.models.glm.scoring import Problem, Start
from rlike.models.glm.summary import GeneralizedSummary, of_fit, print_summary_glm
from rlike.models.likelihood import log_likelihood_value
from rlike.models.passed_over import PassedOver
from rlike.models.update import with_arguments
from rlike.numerics.arrays import EPSILON
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Call, Constant, Symbol
from rlike.values.frame import make_frame
from rlike.values.make import classed, doubles, integers, strings, wrap
from rlike.values.vector import NA, Floats, Value, Vector

_THETA_TOLERANCE = EPSILON**0.25


class _KnownTheta(Family):
    """As in MASS, `glm` estimates a dispersion on top of a theta that it is given."""

    has_dispersion, usual_test = True, "none"


def _family(theta: float, link: Link, kind: type[Family] = Family) -> Family:
    name = f"Negative Binomial({format_number(round(theta, 4))})"
    return kind(name, NegativeBinomial(theta), link)


@builtin("negative.binomial", package="MASS", export=True)
def negative_binomial(theta: float, link: Promise | None = None) -> Family:
    """The family for counts whose variance is mu + mu² / theta. `glm.nb` estimates `theta`.

    >>> negative_binomial(2).family
    'Negative Binomial(2)'
    """
    if not 0 < theta < math.inf:
        raise ArgumentError("'theta' must be a positive number")
    return _family(theta, read_link(link, "log"), _KnownTheta)


class _Theta(NamedTuple):
    value: float
    error: float
    trouble: str | None


def _estimate_theta(response: Response, mu: Floats, limit: float, tolerance: float) -> _Theta:
    """By Newton's method, from the estimate by moments."""
    y, weights, _ = response
    theta, information = weights.sum() / (weights @ (y / mu - 1) ** 2), math.nan
    # Counts repeat, and the gamma functions are the costly part.
    counts, groups = np.unique(y, return_inverse=True)
    shares, steps, change = np.bincount(groups, weights), 1, math.inf
    while steps < limit and abs(change) > tolerance:
        theta, steps = abs(theta), steps + 1
        totals = mu + theta
        score = shares @ (special.digamma(theta + counts) - special.digamma(theta))
        score += weights @ (np.log(theta / totals) + (mu - y) / totals)
        information = shares @ (special.polygamma(1, theta) - special.polygamma(1, theta + counts))
        information += weights @ (2 / totals - 1 / theta - (y + theta) / totals**2)
        change = score / information
        theta += change
    if not math.isfinite(theta):
        raise RError("theta cannot be estimated", "The counts may suit family = poisson.")
    trouble = "estimate truncated at zero" if theta < 0 else None
    trouble = "iteration limit reached" if steps >= limit else trouble
    if trouble:
        warning(trouble)
    return _Theta(max(theta, 0.0), np.sqrt(1 / information), trouble)


@builtin("theta.ml", package="MASS")
def theta_ml(
    y: Floats,
    mu: Floats,
    *,
    weights: Floats | None = None,
    limit: int = 10,
    eps: float = _THETA_TOLERANCE,
) -> Vector:
    response = Response(y, np.ones(len(y)) if weights is None else weights)
    theta = _estimate_theta(response, mu, limit, eps)
    trouble = strings(theta.trouble) if theta.trouble else None
    return doubles(theta.value).with_attrs({"warn": trouble, "SE": wrap(theta.error)})


def _alternate(problem: Problem, design: Design, start: Start) -> tuple[Problem, Start, _Theta]:
    """Estimate the means and theta in turn. Gives the last fit's problem and start, and theta."""
    response, (epsilon, limit, _) = problem.response, problem.control
    first = problem.fit(design, start)
    df_residual = int(np.count_nonzero(response.weights)) - first.rank
    mu, scale = first.mu, math.sqrt(2 * max(1, df_residual))
    theta = _estimate_theta(response, mu, limit, _THETA_TOLERANCE)
    likelihood = NegativeBinomial(theta.value).log_likelihood(response, mu, NA)
    for _ in range(int(limit)):
        link, earlier = problem.family.link, (theta.value, likelihood)
        problem, start = (
            replace(problem, family=_family(theta.value, link)),
            Start(eta=link.eta(mu)),
        )
        theta = _estimate_theta(response, mu, limit, _THETA_TOLERANCE)
        mu = problem.fit(design, start).mu
        likelihood = NegativeBinomial(theta.value).log_likelihood(response, mu, NA)
        if abs(likelihood - earlier[1]) / scale + abs(theta.value - earlier[0]) <= epsilon:
            return problem, start, theta
    warning("alternation limit reached")
    return problem, start, theta._replace(trouble="alternation limit reached")


class NegativeBinomialModel(GeneralizedModel):
    r_class: Sequence[str] = ("negbin", "glm", "lm")
    # The tests take the dispersion as 1, but R's profiles and `rstudent` treat it as estimated.
    dispersion, has_dispersion = 1.0, True

    def __init__(self, call: Call, design: Design, problem: Problem, start: Start) -> None:
        problem, start, self.theta = _alternate(problem, design, start)
        settled = {
            "init.theta": Constant("double", float(f"{self.theta.value:.10g}")),
            "link": dict(call.args).get("link", Symbol("log")),
        }
        super().__init__(with_arguments(call, settled), design, problem, start)
        counts = NegativeBinomial(self.theta.value)
        self.log_likelihood = counts.log_likelihood(problem.response, self.fitted, NA)
        self.aic = 2 * (self.rank + 1 - self.log_likelihood)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        **{k: v for k, v in GeneralizedModel.components.items() if k not in ("formula", "data")},
        "th.warn": lambda fit: fit.theta.trouble,
        "theta": lambda fit: fit.theta.value,
        "SE.theta": lambda fit: fit.theta.error,
        "twologlik": lambda fit: 2 * fit.log_likelihood,
    }


@builtin("glm.nb", package="MASS", export=True)
def glm_nb(
    formula: FormulaLike,
    data: Value | None = None,
    weights: Quoted | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    start: Floats | None = None,
    etastart: Quoted | None = None,
    mustart: Quoted | None = None,
    control: Vector | None = None,
    *dots: Arg,
    contrasts: Value | None = None,
    init_theta: float | None = None,
    link: Promise | None = None,
    context: Context,
) -> NegativeBinomialModel:
    """Fit a negative binomial model to counts, and estimate its `theta` by maximum likelihood.

    >>> from rlike.datasets import warpbreaks
    >>> round(glm_nb("breaks ~ wool + tension", data=warpbreaks).theta, 3)
    9.944
    """
    extras = {"weights": weights, "etastart": etastart, "mustart": mustart}
    frame = model_frame(
        formula, data, subset=subset, extras=extras, na_action=na_action, drop_unused_levels=True
    )
    family = Family("poisson", Poisson(), read_link(link, "log"))
    if init_theta is not None:
        family = negative_binomial(init_theta, link)
    problem = problem_of(frame, family, read_control(control, dots, context))
    design = Design(frame, read_contrasts(contrasts, frame))
    return NegativeBinomialModel(
        context.matched_call(), design, problem, start_in(design, family, start)
    )


@builtin("logLik.negbin")
def log_lik_negbin(object: NegativeBinomialModel) -> Vector:
    value = log_likelihood_value(object.log_likelihood, object.rank + 1, len(object.y))
    return value.with_attrs({"nall": None})


@builtin("extractAIC.negbin")
def extract_aic_negbin(fit: NegativeBinomialModel, scale: float = 0, k: float = 2) -> Vector:
    """Unlike `AIC`, this does not count theta."""
    used = len(fit.y) - fit.df_residual
    return doubles([used, k * used - 2 * fit.log_likelihood])


class _Summary(GeneralizedSummary):
    r_class = ("summary.negbin", "summary.glm")
    fit: NegativeBinomialModel
    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        **GeneralizedSummary.components,
        **of_fit("theta", "SE.theta", "twologlik"),
    }


@builtin("summary.negbin")
def summary_negbin(
    object: NegativeBinomialModel,
    dispersion: float = 1,
    correlation: bool = False,
    *dots: PassedOver,
) -> _Summary:
    return _Summary(object, dispersion, correlation)


@builtin("print.summary.negbin", visible=False)
def print_summary_negbin(
    x: _Summary, digits: int | None = None, *, signif_stars: bool | None = None
) -> Value:
    print_summary_glm(x, digits, signif_stars=signif_stars)
    theta = x.fit.theta
    places = max(2 - math.floor(math.log10(theta.error)), 0) if theta.error > 0 else 0
    write_lines(
        [
            "",
            f"              Theta:  {theta.value:.{places}f} ",
            f"          Std. Err.:  {theta.error:.{places}f} ",
            *([f"Warning while fitting theta: {theta.trouble} "] if theta.trouble else []),
            "",
            f" 2 x log-likelihood:  {2 * x.fit.log_likelihood:.{max(places, 3)}f} ",
        ]
    )
    return x


def _likelihood_ratio_tests(fits: list[NegativeBinomialModel]) -> Vector:
    if len({len(fit.y) for fit in fits}) > 1:
        raise RError("models were not all fitted to the same size of dataset")
    fits.sort(key=lambda fit: -fit.df_residual)
    doubled = np.array([2 * fit.log_likelihood for fit in fits])
    df_residual = np.array([fit.df_residual for fit in fits])
    df, ratios = np.append(NA, -np.diff(df_residual)), np.append(NA, np.diff(doubled))
    columns = {
        "Model": strings(label(fit.terms.right) for fit in fits),
        "theta": doubles([fit.theta.value for fit in fits]),
        "Resid. df": integers(df_residual),
        "   2 x log-lik.": doubled,
        "Test": strings(["", *(f"{k} vs {k + 1}" for k in range(1, len(fits)))]),
        "   df": integers(df),
        "LR stat.": ratios,
        "Pr(Chi)": 1 - (1 - chisq_tail(np.maximum(ratios, 0), df)),
    }
    responses = dict.fromkeys(fit.structure.variable_labels[0] for fit in fits)
    title = "Likelihood ratio tests of Negative Binomial Models\n"
    heading = strings([title, *(f"Response: {name}" for name in responses)])
    return classed(make_frame(columns), "Anova", "data.frame").with_attrs({"heading": heading})


@builtin("anova.negbin")
def anova_negbin(
    object: NegativeBinomialModel, *dots: NegativeBinomialModel, test: TestArgument = "Chisq"
) -> Vector:
    if not dots:
        warning("tests made without re-estimating 'theta'")
        return anova_glm(object, test=test)
    if test not in ("Chisq", "LRT"):
        warning("only Chi-squared LR tests are implemented")
    return _likelihood_ratio_tests([object, *dots])
