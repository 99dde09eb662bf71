"""`lda` and `qda`: classification by normal distributions (Ripley 1996, Pattern Recognition)."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from scipy import linalg, special

from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design
from rlike.graphics.devices.device import panels_together
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.report import call_lines
from rlike.packages.mass.calls import recorded_call
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.nodes import Argument, Call
from rlike.values.factor import as_factor, codes_of, levels_of, make_factor
from rlike.values.language import Language
from rlike.values.make import doubles, from_array, integers, matrix, named_list, shape_attrs
from rlike.values.record import Record
from rlike.values.vector import NA, Floats, Value, Vector


def _predictors(design: Design) -> Floats:
    return design.whole()[:, design.structure.has_intercept :]


def _checked_prior(prior: Floats, count: int) -> Floats:
    if not ((prior >= 0).all() and round(prior.sum(), 5) == 1):
        raise ArgumentError("invalid 'prior'", "It must hold probabilities that sum to 1.")
    if len(prior) != count:
        raise ArgumentError("'prior' is of incorrect length", f"There are {count} groups.")
    return prior


class Classifier(Record):
    """What the linear and the quadratic rule share: the groups, with their means."""

    description = "a discriminant analysis"

    def __init__(self, call: Call, design: Design, prior: Floats | None) -> None:
        if not design.structure.has_response:
            raise RError("the formula has no response", "Put the groups left of the ~.")
        self.call = Call(call.function, (Argument(None, call.args[0].value), *call.args[1:]))
        self.design, self.x = design, _predictors(design)
        self.variables = design.names[design.structure.has_intercept :]
        if not np.isfinite(self.x).all():
            raise RError("infinite, NA or NaN values in 'x'")
        grouping = as_factor(design.frame.response)
        self.levels, codes = levels_of(grouping), codes_of(grouping)
        counts = np.bincount(codes, minlength=len(self.levels))
        prior = counts / len(codes) if prior is None else _checked_prior(prior, len(counts))
        if not counts.all():
            warning(f"groups are empty: {' '.join(np.array(self.levels)[counts == 0])}")
        self.present = np.flatnonzero(counts)
        self.groups = [self.levels[at] for at in self.present]
        self.counts, self.prior = counts[self.present], prior[self.present]
        self.codes = np.searchsorted(self.present, codes)
        self.means = (
            np.array([np.bincount(self.codes, c) for c in self.x.T]).T / self.counts[:, None]
        )

    def design_for(self, newdata: Value | None) -> Design:
        if newdata is None:
            return self.design
        own = self.design.frame
        rows = model_frame(
            own.terms.without_response(), newdata, na_action="pass", levels=own.levels
        )
        return Design(rows, self.design.contrasts)

    def classified(self, log_densities: Floats, prior: Floats, labels: Vector) -> dict[str, Value]:
        scores = log_densities + np.log(prior)
        is_missing = np.isnan(scores).any(axis=1)
        posterior = special.softmax(scores, axis=1)
        posterior[is_missing] = NA
        codes = np.where(is_missing, -1, self.present[scores.argmax(axis=1)])
        return {
            "class": make_factor(codes, self.levels),
            "posterior": matrix(posterior, labels, self.groups),
        }

    def prior_or_own(self, prior: Floats | None) -> Floats:
        return self.prior if prior is None else _checked_prior(prior, len(self.groups))


def _components(**own: Callable[[Any], Any]) -> dict[str, Callable[[Any], Any]]:
    return {
        "prior": lambda fit: doubles(fit.prior, fit.groups),
        "counts": lambda fit: integers(fit.counts, fit.groups),
        "means": lambda fit: matrix(fit.means, fit.groups, fit.variables),
        **own,
        "N": lambda fit: len(fit.x),
        "call": lambda fit: Language(fit.call),
        "terms": lambda fit: fit.design.frame.terms,
        "xlevels": lambda fit: named_list(fit.design.frame.levels),
    }


class LinearRule(Classifier):
    r_class = ("lda",)

    def __init__(self, call: Call, design: Design, prior: Floats | None, tol: float) -> None:
        super().__init__(call, design, prior)
        count, groups, sphering = len(self.x), len(self.groups), self._sphering(tol)
        if groups < 2:
            raise RError("there must be at least two groups")
        between = (self.means - self.prior @ self.means) @ sphering
        between *= np.sqrt(count * self.prior / (groups - 1))[:, None]
        _, sizes, directions = np.linalg.svd(between, full_matrices=False)
        if not (rank := int((sizes > tol * sizes[0]).sum())):
            raise RError("group means are numerically identical")
        self.scaling, self.sizes = sphering @ directions[:rank].T, sizes[:rank]
        self.axes = [f"LD{number + 1}" for number in range(rank)]

    def _sphering(self, tol: float) -> Floats:
        """The map that makes the covariance within groups the identity."""
        within = self.x - self.means[self.codes]
        spreads = within.std(axis=0, ddof=1)
        if (is_constant := ~(spreads >= tol)).any():
            name = self.variables[is_constant.argmax()]
            raise RError(f"variable '{name}' appears to be constant within groups")
        within /= spreads * np.sqrt(len(within) - len(self.groups))
        _, sizes, directions = np.linalg.svd(within, full_matrices=False)
        if (rank := (sizes > tol).sum()) < len(spreads):
            warning("variables are collinear")
        return directions[:rank].T / sizes[:rank] / spreads[:, None]

    def scores(self, x: Floats, prior: Floats) -> Floats:
        return (x - prior @ self.means) @ self.scaling

    components: ClassVar[dict[str, Callable[[Any], Any]]] = _components(
        scaling=lambda fit: matrix(fit.scaling, fit.variables, fit.axes),
        lev=lambda fit: fit.levels,
        svd=lambda fit: fit.sizes,
    )


class QuadraticRule(Classifier):
    r_class = ("qda",)

    def __init__(self, call: Call, design: Design, prior: Floats | None) -> None:
        super().__init__(call, design, prior)
        if (self.counts <= self.x.shape[1]).any():
            raise RError("some group is too small for 'qda'")
        self.scalings = np.array([self._sphering(group) for group in range(len(self.groups))])
        self.log_determinants = -2 * np.log(abs(self.scalings.diagonal(0, 1, 2))).sum(axis=1)

    def _sphering(self, group: int) -> Floats:
        within = (self.x[self.codes == group] - self.means[group]) / np.sqrt(self.counts[group] - 1)
        triangle = np.asarray(np.linalg.qr(within, "r"))
        if not (abs(triangle.diagonal()) > 1e-7 * np.linalg.norm(triangle, axis=0)).all():
            raise RError(f"rank deficiency in group {self.groups[group]}")
        return linalg.solve_triangular(triangle, np.eye(len(triangle)))

    def _scaling_array(self) -> Vector:
        values, numbers = self.scalings.transpose(1, 2, 0), range(1, len(self.variables) + 1)
        labels = [self.variables, list(map(str, numbers)), self.groups]
        return from_array(values).replacing_attrs(shape_attrs(values.shape, labels))

    components: ClassVar[dict[str, Callable[[Any], Any]]] = _components(
        scaling=_scaling_array, ldet=lambda fit: fit.log_determinants, lev=lambda fit: fit.levels
    )


@builtin("lda", package="MASS", export=True)
def lda(
    formula: FormulaLike,
    data: Value | None = None,
    *,
    prior: Floats | None = None,
    tol: float = 1e-4,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    context: Context,
) -> LinearRule:
    """Linear discriminant analysis: the groups share one covariance matrix.

    >>> from rlike.datasets import iris
    >>> lda("Species ~ .", data=iris).svd.round(2).tolist()
    [48.64, 4.58]
    """
    design = Design(model_frame(formula, data, subset=subset, na_action=na_action))
    return LinearRule(recorded_call("lda", context, "subset", "na.action"), design, prior, tol)


@builtin("qda", package="MASS", export=True)
def qda(
    formula: FormulaLike,
    data: Value | None = None,
    *,
    prior: Floats | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    context: Context,
) -> QuadraticRule:
    """Quadratic discriminant analysis: each group has its own covariance matrix.

    >>> from rlike.datasets import iris
    >>> int((predict(qda("Species ~ .", data=iris))["class"] == iris["Species"]).sum())
    147
    """
    design = Design(model_frame(formula, data, subset=subset, na_action=na_action))
    return QuadraticRule(recorded_call("qda", context, "subset", "na.action"), design, prior)


@builtin("predict.lda")
def predict_lda(
    object: LinearRule,
    newdata: Value | None = None,
    prior: Floats | None = None,
    dimen: int | None = None,
) -> Vector:
    design, prior = object.design_for(newdata), object.prior_or_own(prior)
    scores, centres = (
        object.scores(x, prior)[:, :dimen] for x in (_predictors(design), object.means)
    )
    log_densities, labels = scores @ centres.T - (centres**2).sum(axis=1) / 2, design.frame.labels
    parts = object.classified(log_densities, prior, labels)
    return named_list({**parts, "x": matrix(scores, labels, object.axes[:dimen])})


@builtin("predict.qda")
def predict_qda(
    object: QuadraticRule, newdata: Value | None = None, prior: Floats | None = None
) -> Vector:
    design = object.design_for(newdata)
    x, pairs = _predictors(design), zip(object.means, object.scalings, strict=True)
    distances = np.array([(((x - mean) @ scaling) ** 2).sum(axis=1) for mean, scaling in pairs]).T
    log_densities = -(distances + object.log_determinants) / 2
    return named_list(
        object.classified(log_densities, object.prior_or_own(prior), design.frame.labels)
    )


@builtin("coef.lda")
def coef_lda(object: LinearRule) -> Value:
    return object.get("scaling")


@builtin("print.lda", "print.qda", visible=False)
def print_classifier(x: Classifier, digits: int | None = None) -> Value:
    sections = {"Prior probabilities of groups": x.get("prior"), "Group means": x.get("means")}
    if isinstance(x, LinearRule):
        sections["Coefficients of linear discriminants"] = x.get("scaling")
        if len(x.axes) > 1:
            shares = x.sizes**2 / (x.sizes @ x.sizes)
            sections["Proportion of trace"] = doubles(shares.round(4), x.axes)
    write_lines(call_lines(x)[1:])
    with settings.changed(digits=digits):
        for title, value in sections.items():
            write_lines(["", f"{title}:", *printed_lines(value)])
    return x


@plot_function("plot.lda")
def plot_lda(x: LinearRule, *dots: Arg) -> None:
    """The groups on the first two discriminants, or a histogram of each on the only one."""
    scores, options = x.scores(x.x, x.prior), Options.of(dots)
    if len(x.axes) > 1:
        across, up = scores.T[:2]
        frame.new_plot(across, up, options.defaults(xlab="LD1", ylab="LD2", asp=1))
        draw.text(across, up, [x.groups[code] for code in x.codes], options.defaults(cex=0.7))
        return
    breaks = call_r("pretty", scores[:, 0], 25)
    with panels_together(len(x.groups)):
        for code, group in enumerate(x.groups):
            named = options.defaults(xlab=f"group {group}").given
            call_r("truehist", scores[x.codes == code, 0], breaks=breaks, **named)
