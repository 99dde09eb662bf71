"""A fitted generalized linear model."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np

from rlike.caching import cached_property
from rlike.design.frame import ModelFrame
from rlike.design.matrix import Design
from rlike.models.glm.columns import SomeColumns
from rlike.models.glm.family import Family
from rlike.models.glm.scoring import Control, Problem, Scoring, Start
from rlike.models.linear_model import LinearModel, not_finite_error, response_of
from rlike.syntax.nodes import Call
from rlike.values.components import part
from rlike.values.make import matrix, named_list
from rlike.values.record import Record
from rlike.values.vector import Floats, Mask, Value, Vector


def problem_of(frame: ModelFrame, family: Family, control: Control) -> Problem:
    return Problem.of(family, response_of(frame), frame.weights, frame.offset, control)


def triangle_in(qr: Vector) -> Vector:
    """A fit's component `R`."""
    packed = part(qr, "qr")
    width, names = packed.array.shape[1], packed.dimnames[1]
    square = np.eye(width)
    square[: len(packed.array)] = np.triu(packed.array[:width])
    return matrix(square, names, names)


def _shared(*names: str) -> dict[str, Callable[[Any], Any]]:
    return {name: LinearModel.components[name] for name in names}


class GeneralizedModel(LinearModel):
    """As a linear model it is the last iteration, with the working `weights` and `residuals`.

    `fitted` holds the means, and `weighted_residuals` the deviance residuals.
    """

    description = "a generalized linear model"
    r_class: Sequence[str] = ("glm", "lm")
    requested: tuple[str, ...] = ("model", "y")
    weights: Floats

    def __init__(self, call: Call, design: Design, problem: Problem, start: Start) -> None:
        self.call, self.design, self.frame = call, design, design.frame
        self.problem, self.family, self.offset = problem, problem.family, problem.offset
        self.y, self.prior_weights, _ = problem.response
        try:
            self.scoring = problem.fit(design, start)
        except FloatingPointError:
            raise not_finite_error(design, self.y) from None
        self.solution = self.scoring.solution  # type: ignore[assignment]
        self.weights, self.fitted = self.scoring.weights, self.scoring.mu
        # What `glm` was given, which R code can ask for.
        self.given: dict[str, Value] = {"formula": self.terms.plain(), "data": self.terms.env}

    def refitted(self, is_used: Mask) -> Scoring:
        """The fit to only some of the design's columns."""
        return self.problem.fit(SomeColumns(self.design, is_used))

    @property
    def working_response(self) -> Floats:
        return self.scoring.working_response

    @cached_property
    def has_weight(self) -> Mask | None:
        return None if self.prior_weights.all() else self.prior_weights != 0

    @cached_property
    def residuals(self) -> Floats:
        return self.scoring.residuals

    @cached_property
    def weighted_residuals(self) -> Floats:
        if not self.df_residual:
            return np.zeros(len(self.y))
        deviances = self.family.deviances(self.y, self.fitted, self.prior_weights)
        return np.copysign(np.sqrt(np.maximum(deviances, 0)), self.y - self.fitted)

    @cached_property
    def pearson_residuals(self) -> Floats:
        variances = self.family.distribution.variance(self.fitted)
        return (self.y - self.fitted) * np.sqrt(self.prior_weights / variances)

    @property
    def deviance(self) -> float:
        return self.scoring.deviance

    @property
    def has_dispersion(self) -> bool:
        return self.family.has_dispersion

    @property
    def likelihood_has_scale(self) -> bool:
        """Whether the likelihood has a parameter besides the coefficients."""
        return self.family.is_quasi or self.family.distribution.has_dispersion

    @cached_property
    def dispersion(self) -> float:
        if not self.has_dispersion:
            return 1.0
        squares = self.weights @ np.where(self.weights > 0, self.residuals**2, 0)
        return float(squares / self.df_residual) if self.df_residual else math.nan

    @cached_property
    def aic(self) -> float:
        return self.scoring.aic

    @property
    def df_null(self) -> int:
        return self.observation_count - self.structure.has_intercept

    @cached_property
    def null_deviance(self) -> float:
        """That of the model with only the intercept and the offset, where it has them."""
        if self.offset is None or not self.structure.has_intercept:
            return self.problem.constant_deviance(self.structure.has_intercept)
        intercept = SomeColumns(self.design, self.design.assign == 0)
        return self.problem.fit(intercept, Start(eta=self.scoring.eta)).deviance

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        **_shared("coefficients", "residuals", "fitted.values", "effects"),
        "R": lambda fit: triangle_in(fit.qr),
        **_shared("rank", "qr"),
        "family": lambda fit: fit.family,
        "linear.predictors": lambda fit: fit.by_row(fit.scoring.eta),
        "deviance": lambda fit: fit.deviance,
        "aic": lambda fit: fit.aic,
        "null.deviance": lambda fit: fit.null_deviance,
        "iter": lambda fit: fit.scoring.iterations,
        "weights": lambda fit: fit.by_row(fit.weights),
        "prior.weights": lambda fit: fit.by_row(fit.prior_weights),
        **_shared("df.residual"),
        "df.null": lambda fit: fit.df_null,
        **_shared("y"),
        "converged": lambda fit: fit.scoring.has_converged,
        "boundary": lambda fit: fit.scoring.is_on_boundary,
        **_shared("model", "na.action", "x", "call"),
        "formula": lambda fit: fit.given["formula"],
        **_shared("terms"),
        "data": lambda fit: fit.given["data"],
        **_shared("offset"),
        "control": lambda fit: fit.problem.control._asdict(),
        "method": lambda _: "glm.fit",
        "contrasts": lambda fit: named_list(c) if (c := fit.design.contrasts) else None,
        **_shared("xlevels"),
    }

    def presence(self) -> Mapping[str, bool]:
        return {**super().presence(), "offset": True, "contrasts": True}

    def component_names(self) -> list[str]:
        return Record.component_names(self)  # weights do not change the order, as they do in lm
