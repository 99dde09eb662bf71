"""nnet's `multinom`: the multinomial logit model. Its steps, and so its digits, are R's."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np
from scipy.special import ndtri, softmax

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, UnsupportedError, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import ModelFrame, NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.models.class_models import ClassModel
from rlike.models.confint import (
    known_coefficients,
    percent_headers,
    tail_probabilities,
)
from rlike.numerics.optimisers import CONVERGED, Minimum, Stopping, bfgs
from rlike.packages.mass.calls import recorded_call
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call
from rlike.values.factor import as_factor, codes_of, drop_unused_levels, levels_of
from rlike.values.make import doubles, matrix, named_list, shape_attrs
from rlike.values.vector import NULL, Floats, Value, Vector

_REPORT_EVERY = 10
_SATURATED = 15  # nnet takes a two-class chance as 0 or 1 beyond this logit
_LEAST_CHANCE = 1e-80
_RANK_TOLERANCE = 2.0**-52


@dataclass(eq=False)
class Multinomial(ClassModel):
    """`shares` has a column for each class; `estimates` a row for each class but the first."""

    call: Call
    design: Design
    levels: list[str]
    weights: Floats
    shares: Floats
    is_binomial: bool
    estimates: Floats = field(init=False)

    kind = "Multinomial Models"
    r_class = ("multinom", "nnet")
    components: ClassVar[dict[str, Any]] = ClassModel.components | {
        "residuals": lambda fit: fit.by_class(fit.shares - fit.chances(fit.design), fit.design),
        "coefnames": lambda fit: fit.design.names,
        "AIC": lambda fit: fit.deviance + 2 * fit.edf,
    }

    def _chances_at(self, x: Floats, estimates: Floats) -> Floats:
        """With a row for each class, which keeps NumPy's inner loops long."""
        logits = np.zeros((len(self.levels), len(x)))
        np.matmul(estimates.reshape(-1, x.shape[1]), x.T, out=logits[1:])
        if self.is_binomial:
            logits = np.where(abs(logits) > _SATURATED, logits * 1e3, logits)
        return softmax(logits, axis=0)

    def chances(self, design: Design) -> Floats:
        return self._chances_at(design.whole(), self.estimates).T

    def by_class(self, values: Floats, design: Design) -> Vector:
        """Of two classes, only the second is shown."""
        if self.is_binomial:
            return matrix(values[:, 1:], design.frame.labels)
        return matrix(values, design.frame.labels, self.levels)

    def chance_table(self, design: Design) -> Vector:
        return self.by_class(self.chances(design), design)

    def minimise(self, stop: Stopping, trace: bool) -> Minimum:
        x, counts = self.design.whole(), np.ascontiguousarray(self.weights * self.shares.T)
        seen = np.flatnonzero(counts)
        seen_counts = counts.take(seen)

        def loss(point: Floats) -> float:
            chances = np.maximum(self._chances_at(x, point).take(seen), _LEAST_CHANCE)
            return -(seen_counts * np.log(chances)).sum()

        def gradient(point: Floats) -> Floats:
            excess = self.weights * self._chances_at(x, point) - counts
            return (excess[1:] @ x).ravel()

        def report(iteration: int, value: float) -> None:
            if trace and iteration % _REPORT_EVERY == 0:
                write_lines([f"iter{iteration:4} value {value:f}"])

        start = np.zeros(x.shape[1] * (len(self.levels) - 1))
        units = (x.shape[1] + 1) * (1 if self.is_binomial else len(self.levels))
        if trace:
            write_lines([f"# weights:  {units} ({len(start)} variable)"])
            write_lines([f"initial  value {loss(start):f} "])
        found, ending = bfgs(loss, gradient, start, stop, report), "converged"
        if found.code != CONVERGED:
            report(stop.maxit, found.value)
            ending = f"stopped after {stop.maxit} iterations"
        write_lines([f"final  value {found.value:f} ", ending] if trace else [])
        return found

    @property
    def df_residual(self) -> float:
        return len(self.shares) * (len(self.levels) - 1) - self.edf

    @cached_property
    def covariance(self) -> Floats:
        x, p = self.design.whole(), self.chances(self.design)[:, 1:].T
        blocks = [
            [x.T * (self.weights * a * ((i == j) - b)) @ x for j, b in enumerate(p)]
            for i, a in enumerate(p)
        ]
        return np.linalg.pinv(np.block(blocks), _RANK_TOLERANCE)

    @property
    def errors(self) -> Floats:
        return np.sqrt(np.diag(self.covariance)).reshape(self.estimates.shape)

    def by_coefficient(self, values: Floats) -> Vector:
        if self.is_binomial:
            return doubles(values, self.design.names)
        return matrix(values, self.levels[1:], self.design.names)


def _response(frame: ModelFrame) -> tuple[list[str], Floats]:
    """The classes, and each row's count of each."""
    y = frame.response
    if y.dim is not None and y.dim[1] > 1:
        if not y.is_number or (y.array.sum(axis=1) <= 0).any():
            raise ArgumentError("some case has no observations")
        return y.dimnames[1].data.tolist() or [str(k + 1) for k in range(y.dim[1])], y.array
    given = as_factor(y)
    levels = levels_of(classes := drop_unused_levels(given))
    if empty := [name for name in levels_of(given) if name not in levels]:
        warning(f"these groups are empty: {', '.join(empty)}")
    if len(levels) < 2:
        raise ArgumentError("need two or more classes to fit a multinom model")
    return levels, np.eye(len(levels))[codes_of(classes)]


@builtin("multinom", package="nnet", export=True)
def multinom(
    formula: FormulaLike,
    data: Value | None = None,
    weights: Quoted | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    contrasts: Value | None = None,
    Hess: bool = False,
    *,
    model: bool = False,
    maxit: int = 100,
    trace: bool = True,
    abstol: float = 1e-4,
    reltol: float = 1e-8,
    context: Context,
) -> Multinomial:
    """Fit the log odds of each class against the first. The response is a factor, or counts.

    The Hessian and the model frame are always at hand, whatever `Hess` and `model` say.

    >>> from rlike.datasets import iris
    >>> coef(multinom("Species ~ Sepal.Width", data=iris, trace=False))
               (Intercept) Sepal.Width
    versicolor    18.85837   -6.118941
    virginica     12.99728   -4.079084
    """
    extras = {"weights": weights}
    frame = model_frame(formula, data, subset=subset, extras=extras, na_action=na_action)
    if frame.offset is not None:
        raise UnsupportedError("rlike's multinom takes no offset")
    design, (levels, counts) = Design(frame, read_contrasts(contrasts, frame)), _response(frame)
    totals = counts.sum(axis=1)
    fit = Multinomial(
        recorded_call("multinom", context),
        design,
        levels,
        totals if frame.weights is None else totals * frame.weights,
        counts / totals[:, None],
        is_binomial=len(levels) == 2 and len(frame.response) == len(counts),
    )
    found = fit.minimise(Stopping(maxit, reltol, abstol), trace)
    fit.estimates, fit.deviance = found.point.reshape(len(levels) - 1, -1), 2 * found.value
    fit.edf = (len(levels) - 1) * int(np.linalg.matrix_rank(design.whole()))
    return fit


@builtin("coef.multinom")
def coef_multinom(object: Multinomial) -> Vector:
    return object.by_coefficient(object.estimates)


@builtin("vcov.multinom")
def vcov_multinom(object: Multinomial) -> Vector:
    names = object.design.names
    if not object.is_binomial:
        names = [f"{level}:{name}" for level in object.levels[1:] for name in names]
    return matrix(object.covariance, names, names)


@builtin("confint.multinom")
def confint_multinom(
    object: Multinomial, parm: Vector | None = None, level: float = 0.95
) -> Vector:
    """Wald's intervals, with a layer for each class but the first."""
    tails = tail_probabilities(level)
    columns, names = known_coefficients(object.design.names, parm)
    ends = object.estimates[:, None] + ndtri(tails)[:, None] * object.errors[:, None]
    ends, headers = ends[:, :, columns].T, percent_headers(tails)
    if object.is_binomial:
        return matrix(ends[:, :, 0], names.bare(), headers)
    shape = shape_attrs(ends.shape, [names.bare(), headers, object.levels[1:]])
    return Vector("double", ends.ravel("F"), shape)


@builtin("print.multinom", visible=False)
def print_multinom(x: Multinomial) -> Multinomial:
    table = printed_lines(coef_multinom(x))
    write_lines([*x.opening_lines(), "", "Coefficients:", *table, *x.criterion_lines()])
    return x


@builtin("summary.multinom")
def summary_multinom(object: Multinomial, *, Wald_ratios: bool = False) -> Vector:
    parts = {
        "coefficients": coef_multinom(object),
        "standard.errors": object.by_coefficient(object.errors),
    }
    if Wald_ratios:
        parts["Wald.ratios"] = object.by_coefficient(object.estimates / object.errors)
    whole = named_list({**dict(object.items()), **parts}, "summary.multinom")
    return whole.with_attrs({"fit": object})


@builtin("print.summary.multinom", visible=False)
def print_summary(x: Vector, digits: int | None = None, *, context: Context) -> Vector:
    fit = x.attrs["fit"]
    assert isinstance(fit, Multinomial)
    tables = {"Coefficients": x.get("coefficients"), "Std. Errors": x.get("standard.errors")}
    if (ratios := x.get("Wald.ratios")) is not NULL:
        tables["Value/SE (Wald statistics)"] = ratios
    if fit.is_binomial:
        columns = dict(zip(["Values", "Std. Err.", "Value/SE"], tables.values(), strict=False))
        tables = {"Coefficients": context.call_function("cbind", **columns)}
    write_lines(fit.opening_lines())
    for title, table in tables.items():
        write_lines(["", f"{title}:"])
        context.call_function("print", table, digits=digits)
    write_lines(fit.criterion_lines())
    return x
