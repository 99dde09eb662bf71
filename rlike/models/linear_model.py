"""A fitted linear model. Whatever is costly is worked out when it is first asked for."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import RError, warning
from rlike.design.frame import ModelFrame, NaAction, model_frame
from rlike.design.matrix import Design
from rlike.design.terms import Structure, Terms
from rlike.design.variables import check_data_classes
from rlike.models.decomposition import decomposition, named_effects
from rlike.numerics.least_squares import TOLERANCE, DirectSolution
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Promise
from rlike.syntax.nodes import Call
from rlike.values.coerce import as_floats
from rlike.values.frame import is_frame
from rlike.values.language import Language
from rlike.values.make import doubles, integers, named_list, strings
from rlike.values.record import Record
from rlike.values.vector import NA, NULL, Floats, Mask, Value, Vector


def check_weights(weights: Floats | None) -> None:
    if weights is not None and not (weights >= 0).all():
        raise RError("missing or negative weights not allowed")


def response_of(frame: ModelFrame) -> Vector:
    if frame.response is NULL:
        raise RError("the formula has no response", "Put one left of the ~, as in y ~ x.")
    return frame.response


def numeric_response(frame: ModelFrame) -> Floats:
    response, name = response_of(frame), frame.terms.structure.column_names[:1]
    if response.inherits("factor"):
        warning('using type = "numeric" with a factor response will be ignored')
        warning(f"the response '{name[0]}' is a factor, so its level numbers are fitted")
    return as_floats(response)


def not_finite_error(design: Design, y: Floats) -> RError:
    """R's error for values that cannot be fitted, with the column that has them."""
    for _, block in design.blocks(range(design.shape[1])):
        if len(bad := np.flatnonzero(~np.isfinite(block).all(axis=0))):
            hint = f"'{design.names[bad[0]]}' has values that are not finite."
            return RError("NA/NaN/Inf in 'x'", hint)
    if np.isfinite(y).all():
        return RError("NA/NaN/Inf in 'x'", "The weights or the values are too large.")
    name = design.structure.column_names[0]
    return RError("NA/NaN/Inf in 'y'", f"'{name}' has values that are not finite numbers.")


class LinearModel(Record):
    """Arrays here have one element for each row of `frame`, even for a row whose weight is 0."""

    description = "a linear model"
    r_class: Sequence[str] = ("lm",)
    certain = ("coefficients", "residuals", "call")
    # The components that are there only on request.
    requested: tuple[str, ...] = ("model",)

    def __init__(self, call: Call, design: Design, y: Floats, tolerance: float = TOLERANCE) -> None:
        self.call = call
        self.design = design
        self.frame = design.frame
        self.y = y
        self.weights = self.frame.weights
        self.offset = self.frame.offset
        check_weights(self.weights)
        self.solution = self._solved(self.working_response, tolerance)

    def _solved(self, response: Floats, tolerance: float) -> DirectSolution:
        try:
            return DirectSolution(self.design, response, self.weights, tolerance)
        except FloatingPointError:
            raise not_finite_error(self.design, response) from None

    @property
    def working_response(self) -> Floats:
        """What the columns of the design are fitted to."""
        return self.y if self.offset is None else self.y - self.offset

    @property
    def terms(self) -> Terms:
        return self.frame.terms

    @property
    def structure(self) -> Structure:
        return self.frame.terms.structure

    @property
    def rank(self) -> int:
        return self.solution.rank

    @cached_property
    def has_weight(self) -> Mask | None:
        """Which rows count, if some have a weight of 0."""
        return None if self.weights is None or self.weights.all() else self.weights != 0

    @property
    def observation_count(self) -> int:
        return len(self.y) if self.has_weight is None else int(self.has_weight.sum())

    @cached_property
    def df_residual(self) -> int:
        return self.observation_count - self.rank

    @cached_property
    def coefficients(self) -> Floats:
        """One for each column of the design, with NA for an aliased one."""
        return self.solution.spread(self.solution.estimates, NA)

    @cached_property
    def coefficient_names(self) -> list[str]:
        return self.design.names

    @cached_property
    def kept_names(self) -> list[str]:
        return [self.coefficient_names[column] for column in self.solution.kept.tolist()]

    @cached_property
    def residuals(self) -> Floats:
        if self.df_residual:
            return self.solution.residuals
        return np.where(
            True if self.has_weight is None else self.has_weight, 0.0, self.solution.residuals
        )

    @cached_property
    def fitted(self) -> Floats:
        return self.y - self.residuals

    @property
    def weighted_residuals(self) -> Floats:
        return self.residuals if self.weights is None else self.residuals * np.sqrt(self.weights)

    @property
    def pearson_residuals(self) -> Floats:
        """These differ from the weighted residuals only in a generalized model."""
        return self.weighted_residuals

    @property
    def has_dispersion(self) -> bool:
        """Whether the dispersion is estimated."""
        return True

    @cached_property
    def deviance(self) -> float:
        return self.solution.rss if self.df_residual else 0.0

    @property
    def dispersion(self) -> float:
        """The estimate of the errors' variance."""
        return self.deviance / self.df_residual if self.df_residual else math.nan

    @cached_property
    def standard_errors(self) -> Floats:
        """Those of the coefficients that are not aliased."""
        return np.sqrt(self.solution.unscaled_covariance.diagonal() * self.dispersion)

    @cached_property
    def leverages(self) -> Floats:
        kept = self.solution.kept.tolist()
        hat = self.design.squared_lengths(kept, self.solution.r_inverse)
        if self.weights is not None:
            hat *= self.weights
        hat[hat > 1 - 1e-10] = 1.0
        return hat

    def design_for(self, newdata: Value, na_action: NaAction = "pass") -> Design:
        """The model matrix of new data, with the levels, bases and contrasts of this fit."""
        offset = dict(self.call.args).get("offset")
        frame = model_frame(
            self.terms.without_response(),
            newdata,
            extras={"offset": promise(offset, self.terms.env) if offset else None},
            na_action=na_action,
            levels=self.frame.levels,
        )
        check_data_classes(self.terms.data_classes or {}, frame.predictors)
        return Design(frame, self.design.contrasts)

    def by_row(self, values: Floats) -> Vector:
        """Values named after the rows."""
        return doubles(values, self.frame.labels)

    @cached_property
    def qr(self) -> Vector:
        return decomposition(self.design.as_r_matrix(), self.weights, self.solution.tolerance)

    def _effects(self) -> Vector:
        return named_effects(self.qr, self.working_response, self.weights, self.kept_names)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "coefficients": lambda fit: doubles(fit.coefficients, strings(fit.design.names)),
        "residuals": lambda fit: fit.by_row(fit.residuals),
        "effects": _effects,
        "weights": lambda fit: fit.weights,
        "rank": lambda fit: fit.rank,
        "fitted.values": lambda fit: fit.by_row(fit.fitted),
        "assign": lambda fit: integers(fit.design.assign),
        "qr": lambda fit: fit.qr,
        "df.residual": lambda fit: fit.df_residual,
        "na.action": lambda fit: fit.frame.omitted,
        "offset": lambda fit: fit.offset,
        "contrasts": lambda fit: named_list(fit.design.contrasts),
        "xlevels": lambda fit: named_list(fit.frame.levels),
        "call": lambda fit: Language(fit.call),
        "terms": lambda fit: fit.terms,
        "model": lambda fit: fit.frame.as_data_frame(),
        "x": lambda fit: fit.design.as_r_matrix(),
        "y": lambda fit: fit.by_row(fit.y),
    }

    def with_component(self, name: str, value: Value) -> Self:
        """As in R, what is worked out from an edited fit follows the edit."""
        twin = super().with_component(name, value)
        if name == "coefficients" and len(value) == len(self.coefficients):
            twin.coefficients = as_floats(value)
            twin.coefficient_names = value.names or self.coefficient_names
        elif name == "residuals" and len(value) == len(self.y):
            twin.fitted, twin.residuals = self.fitted, as_floats(value)
            vars(twin)["deviance"] = float(twin.weighted_residuals @ twin.weighted_residuals)
        elif name == "fitted.values" and len(value) == len(self.y):
            twin.fitted = as_floats(value)
        elif name == "df.residual" and len(value) == 1:
            twin.df_residual = int(as_floats(value)[0])
        for derived in ("kept_names", "standard_errors"):
            vars(twin).pop(derived, None)
        return twin

    def presence(self) -> Mapping[str, bool]:
        return {
            "weights": self.weights is not None,
            "na.action": self.frame.omitted is not NULL,
            "offset": self.offset is not None,
            "contrasts": bool(self.design.contrasts),
            **{name: name in self.requested for name in ("model", "x", "y")},
        }

    def component_names(self) -> list[str]:
        names = super().component_names()
        if self.weights is not None and "effects" in names:
            # R's weighted fit lists the fitted values earlier.
            names.insert(2, names.pop(names.index("fitted.values")))
        return names


def data_in(formula: Promise | None) -> Value | None:
    """The data of a formula argument that is really a frame or a fit, as in `aov(lm(...))`."""
    value = formula and formula.force()
    if isinstance(value, LinearModel):
        return value.frame.as_data_frame()
    return value if value and is_frame(value) else None
