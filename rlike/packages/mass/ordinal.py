"""MASS's `polr`: cumulative link models for an ordered response. Its digits are R's."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, ClassVar, Literal

import numpy as np
from scipy.special import expit, logit, ndtr, ndtri

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, RError, message, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.models.class_models import ClassModel
from rlike.models.confint import (
    known_coefficients,
    percent_headers,
    tail_probabilities,
)
from rlike.models.glm.profile import STEPS_TO_THE_EDGE, profile_limits
from rlike.models.report import omission_lines
from rlike.numerics.optimisers import Minimum, Stopping, bfgs
from rlike.printing.cells import Style
from rlike.printing.matrices import matrix_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.nodes import Call
from rlike.values.components import number_in, part
from rlike.values.factor import codes_of, is_factor, levels_of
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles, matrix, named_list
from rlike.values.vector import Floats, Positions, Value, Vector

Method = Literal["logistic", "probit", "loglog", "cloglog", "cauchit"]

# The distribution function, the density, and the link of the binary fit that gives a start.
_LAWS: dict[str, tuple[Any, Any, str]] = {
    "logistic": (expit, lambda z: expit(z) * expit(-z), "logit"),
    "probit": (ndtr, lambda z: np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi), "probit"),
    "loglog": (lambda z: np.exp(-np.exp(-z)), lambda z: np.exp(-z - np.exp(-z)), "probit"),
    "cloglog": (lambda z: -np.expm1(-np.exp(z)), lambda z: np.exp(z - np.exp(z)), "probit"),
    "cauchit": (
        lambda z: 0.5 + np.arctan(z) / np.pi,
        lambda z: 1 / (np.pi * (1 + z**2)),
        "cauchit",
    ),
}
_FAR = 100
_LOGIT_PER_PROBIT = 1.7
_NUDGE = 1e-3
_STOP = Stopping(100, 2.0**-26, -np.inf)
_MOST_PROFILE_STEPS = 9


@dataclass(frozen=True)
class _Likelihood:
    """A point has the slopes, the first cut, and the logs of the gaps between the cuts."""

    x: Floats
    y: Positions
    weights: Floats
    offset: Floats | float
    method: Method

    def cuts(self, point: Floats) -> Floats:
        first = self.x.shape[1]
        return np.cumsum(np.append(point[first], np.exp(point[first + 1 :])))

    def jacobian(self, point: Floats) -> Floats:
        """Of the slopes and cuts, by the point."""
        first, result = self.x.shape[1], np.eye(len(point))
        result[first:, first:] = np.tri(len(point) - first) * np.append(
            1, np.exp(point[first + 1 :])
        )
        return result

    def _bounds(self, point: Floats) -> tuple[Floats, Floats, Floats]:
        eta = self.offset + self.x @ point[: self.x.shape[1]]
        edges, law = np.r_[-np.inf, self.cuts(point), np.inf], _LAWS[self.method][0]
        upper, lower = (
            np.minimum(edges[self.y + 1] - eta, _FAR),
            np.maximum(edges[self.y] - eta, -_FAR),
        )
        return upper, lower, law(upper) - law(lower)

    def loss(self, point: Floats) -> float:
        chances = self._bounds(point)[2]
        return -float(self.weights @ np.log(chances)) if (chances > 0).all() else np.inf

    def gradient(self, point: Floats) -> Floats:
        *ends, chances = self._bounds(point)
        upper, lower = (self.weights * _LAWS[self.method][1](end) / chances for end in ends)
        classes = len(point) - self.x.shape[1] + 1
        by_cut = np.bincount(self.y, lower, classes)[1:] - np.bincount(self.y, upper, classes)[:-1]
        return np.append((upper - lower) @ self.x, by_cut) @ self.jacobian(point)

    def minimum(self, slopes: Floats, cuts: Floats) -> Minimum:
        start = np.r_[slopes, cuts[0], np.log(np.diff(cuts))]
        if not np.isfinite(self.loss(start)):
            raise RError("the likelihood is 0 at the starting values", "Give 'start', or rescale.")
        return bfgs(self.loss, self.gradient, start, _STOP)


@dataclass(eq=False)
class Ordinal(ClassModel):
    call: Call
    design: Design
    levels: list[str]
    likelihood: _Likelihood
    columns: Positions
    found: Minimum
    has_hessian: bool

    kind = "ordinal regression models"
    r_class = ("polr",)
    components: ClassVar[dict[str, Any]] = {
        "coefficients": lambda fit: doubles(fit.slopes, fit.names_of_slopes),
        "zeta": lambda fit: doubles(fit.cuts, fit.names_of_cuts),
        **ClassModel.components,
        "df.residual": lambda fit: fit.df_residual,
        "n": lambda fit: fit.observation_count,
        "method": lambda fit: fit.likelihood.method,
        "convergence": lambda fit: fit.found.code,
        "lp": lambda fit: doubles(fit.linear_predictor(fit.design), fit.design.frame.labels),
    }

    def __post_init__(self) -> None:
        self.weights, self.edf = self.likelihood.weights, len(self.found.point)
        self.deviance = 2 * self.found.value
        self.slopes = self.found.point[: len(self.columns)]
        self.cuts = self.likelihood.cuts(self.found.point)
        self.names_of_slopes = [self.design.names[column] for column in self.columns]
        self.names_of_cuts = [f"{a}|{b}" for a, b in pairwise(self.levels)]

    def linear_predictor(self, design: Design) -> Floats:
        offset = design.frame.offset
        return design.whole()[:, self.columns] @ self.slopes + (0 if offset is None else offset)

    def chances(self, design: Design) -> Floats:
        below = _LAWS[self.likelihood.method][0](self.cuts - self.linear_predictor(design)[:, None])
        return np.diff(below, prepend=0, append=1)

    @cached_property
    def covariance(self) -> Floats:
        """From differences of the gradient. Unless `Hess` was set, R first takes more steps."""
        own = self.likelihood
        point = (self.found if self.has_hessian else own.minimum(self.slopes, self.cuts)).point
        nudges = _NUDGE * np.eye(len(point))
        changes = np.array([own.gradient(point + v) - own.gradient(point - v) for v in nudges])
        jacobian = own.jacobian(point)
        return (
            jacobian @ np.linalg.pinv((changes + changes.T) / (4 * _NUDGE), 2.0**-26) @ jacobian.T
        )

    def profile(self, column: int, edge: float) -> tuple[Floats, Floats]:
        """Values of a slope, each with the signed root of the rise in deviance."""
        own, points = self.likelihood, [(self.slopes[column], 0.0)]
        stride = edge / STEPS_TO_THE_EDGE * np.sqrt(self.covariance[column, column])
        free = replace(own, x=np.delete(own.x, column, axis=1))
        for sign in (-1, 1):
            for count in range(1, _MOST_PROFILE_STEPS + 1):
                value = self.slopes[column] + sign * count * stride
                held = replace(free, offset=own.offset + own.x[:, column] * value)
                found = held.minimum(np.delete(self.slopes, column), self.cuts)
                points.append((value, sign * np.sqrt(max(2 * found.value - self.deviance, 0))))
                if abs(points[-1][1]) >= edge:
                    break
        values, roots = np.array(sorted(points)).T
        return values, roots


def _start(own: _Likelihood, classes: int, context: Context) -> tuple[Floats, Floats]:
    """From the binary fit of the upper classes against the lower ones. Aliased slopes are NA."""
    middle, x = classes // 2, np.column_stack([np.ones(len(own.y)), own.x])
    family = context.call_function("binomial", _LAWS[own.method][2])
    offset = own.offset + np.zeros(len(x))
    binary = context.call_function(
        "glm.fit", x, (own.y >= middle) * 1.0, own.weights, offset=offset, family=family
    )
    if not number_in(binary, "converged"):
        raise RError("attempt to find suitable starting values failed", "Give 'start'.")
    estimates = part(binary, "coefficients").data
    spacing = logit(np.arange(1, classes) / classes)
    spacing /= 1 if own.method == "logistic" else _LOGIT_PER_PROBIT
    return estimates[1:], spacing - estimates[0] - spacing[middle - 1]


@builtin("polr", package="MASS", export=True)
def polr(
    formula: FormulaLike,
    data: Value | None = None,
    weights: Quoted | None = None,
    start: Floats | None = None,
    *,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    contrasts: Value | None = None,
    Hess: bool = False,
    model: bool = True,
    method: Method = "logistic",
    context: Context,
) -> Ordinal:
    """The proportional odds model, or with another `method` its probit and other relatives.

    >>> from rlike.datasets import mtcars
    >>> round(polr("factor(gear) ~ wt", data=mtcars, method="probit").deviance, 3)
    50.012
    """
    extras = {"weights": weights}
    frame = model_frame(formula, data, subset=subset, extras=extras, na_action=na_action)
    if not is_factor(y := frame.response) or len(levels := levels_of(y)) < 3:
        raise ArgumentError("response must be a factor with 3 or more levels")
    design = Design(frame, read_contrasts(contrasts, frame))
    columns = np.flatnonzero(design.assign > 0)
    counts = np.ones(len(y)) if frame.weights is None else frame.weights
    offset = 0 if frame.offset is None else frame.offset
    own = _Likelihood(design.whole()[:, columns], codes_of(y), counts, offset, method)
    if start is not None and len(start) != len(columns) + len(levels) - 1:
        raise ArgumentError("'start' is not of the correct length")
    slopes, cuts = (
        _start(own, len(levels), context) if start is None else np.split(start, [len(columns)])
    )
    if not (kept := ~np.isnan(slopes)).all():
        warning("design appears to be rank-deficient, so dropping some coefs")
        own, columns, slopes = replace(own, x=own.x[:, kept]), columns[kept], slopes[kept]
    call = context.matched_call()
    return Ordinal(call, design, levels, own, columns, own.minimum(slopes, cuts), Hess)


@builtin("vcov.polr")
def vcov_polr(object: Ordinal) -> Vector:
    names = object.names_of_slopes + object.names_of_cuts
    return matrix(object.covariance, names, names)


@builtin("confint.polr")
def confint_polr(object: Ordinal, parm: Vector | None = None, level: float = 0.95) -> Vector:
    """From the profile likelihood."""
    tails, edge = tail_probabilities(level), -ndtri((1 - level) / 8)
    columns, names = known_coefficients(object.names_of_slopes, parm)
    message("Waiting for profiling to be done...")
    profiles = (object.profile(at, edge) for at in columns)
    limits = np.array([profile_limits(values, z, ndtri(tails)) for values, z in profiles])
    headers = percent_headers(tails)
    return doubles(limits, headers) if len(limits) == 1 else matrix(limits, names.bare(), headers)


def _report(fit: Ordinal, slopes: list[str], cuts: list[str]) -> None:
    slopes = ["Coefficients:", *slopes] if len(fit.slopes) else ["No coefficients"]
    write_lines([*fit.opening_lines(), "", *slopes, "", "Intercepts:", *cuts])
    write_lines(fit.criterion_lines(nsmall=2))
    write_lines([line.lstrip() for line in omission_lines(fit.design.frame.omitted)])


@builtin("print.polr", visible=False)
def print_polr(x: Ordinal) -> Ordinal:
    _report(x, printed_lines(x.get("coefficients")), printed_lines(x.get("zeta")))
    if x.found.code:
        write_lines(["Warning: did not converge as iteration limit reached"])
    return x


@builtin("summary.polr")
def summary_polr(object: Ordinal, digits: int | None = None) -> Vector:
    estimates, errors = np.append(object.slopes, object.cuts), np.sqrt(np.diag(object.covariance))
    table = matrix(
        np.column_stack([estimates, errors, estimates / errors]),
        object.names_of_slopes + object.names_of_cuts,
        ["Value", "Std. Error", "t value"],
    )
    parts = {
        **dict(object.items()),
        "coefficients": table,
        "digits": digits or max(3, settings.digits - 3),
    }
    return named_list(parts, "summary.polr").with_attrs({"fit": object})


@builtin("print.summary.polr", visible=False)
def print_summary(x: Vector, digits: int | None = None) -> Vector:
    fit, table = x.attrs["fit"], x.get("coefficients")
    assert isinstance(fit, Ordinal) and isinstance(table, Vector)
    digits = digits or int(number_in(x, "digits"))
    slopes, cuts = np.split(np.arange(fit.edf), [len(fit.slopes)])
    texts = call_r("format", call_r("round", table, digits))
    with settings.changed(digits=digits):
        slope_lines = printed_lines(take_rows(table, slopes))
    _report(fit, slope_lines, matrix_lines(take_rows(texts, cuts), Style(quote=False)))
    return x
