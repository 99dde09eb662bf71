"""The regression that a diagnostic test is about: a fit's, or a formula's."""

from __future__ import annotations

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import RError
from rlike.design.formula import Formula, as_formula
from rlike.design.frame import model_frame
from rlike.design.matrix import Design
from rlike.models.fitted_rows import on_fitted_rows
from rlike.models.linear_model import LinearModel, numeric_response
from rlike.numerics.least_squares import DirectSolution
from rlike.numerics.row_blocks import DenseRows
from rlike.runtime.functions import Promise
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import call
from rlike.values.coerce import as_floats
from rlike.values.vector import NULL, Floats, Positions, Value


def least_squares(x: Floats, y: Floats, weights: Floats | None = None) -> DirectSolution:
    return DirectSolution(DenseRows(x), y, weights)


class Regression:
    """As in R, it is the least squares fit of the response, even for a glm, with no offset."""

    def __init__(self, given: Promise, data: Value | None, weights: Promise | None = None) -> None:
        self.given, self.data = given, data
        model = given.force()
        if not isinstance(model, LinearModel):
            frame = model_frame(as_formula(model, given.env), data, extras={"weights": weights})
            model = LinearModel(call("lm"), Design(frame), numeric_response(frame))
        self._model = model
        self.design, self.frame, self.y = model.design, model.frame, model.y
        self.weights = self.frame.weights
        self.count = len(self.y)

    @property
    def name(self) -> str:
        return "".join(deparse_lines(self.given.expr))

    @cached_property
    def solution(self) -> DirectSolution:
        if type(self._model) is LinearModel and self._model.offset is None:
            return self._model.solution
        return DirectSolution(self.design, self.y, self.weights)

    @cached_property
    def unweighted(self) -> DirectSolution:
        return self.solution if self.weights is None else DirectSolution(self.design, self.y, None)

    @cached_property
    def x(self) -> Floats:
        """The columns that are not aliased."""
        whole, kept = self.design.whole(), self.unweighted.kept
        return whole if len(kept) == whole.shape[1] else whole[:, kept]

    def columns_of(self, formula: Formula, name: str) -> Floats:
        """The model matrix of another formula, on the same rows."""
        frame = model_frame(formula, self.data, na_action="pass")
        return on_fitted_rows(self._model, Design(frame).whole(), name)

    def order(self, given: Promise | None) -> Positions | slice:
        """The rows, sorted by a vector or by a formula's last column."""
        by = NULL if given is None else given.as_code().force()
        if by is NULL:
            return slice(None)
        if isinstance(by, Formula):
            keys = self.columns_of(by, "order.by")[:, -1]
        else:
            keys = on_fitted_rows(self._model, as_floats(by), "order.by")
        return keys.argsort(kind="stable")

    def refuse_weights(self) -> None:
        if self.weights is not None and not np.allclose(self.weights, 1):
            raise RError("weighted regressions are not supported")
