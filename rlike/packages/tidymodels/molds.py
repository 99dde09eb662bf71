"""A workflow's formula, trained to turn any data into a model's columns."""

from __future__ import annotations

from typing import Any

from rlike.conditions import RError
from rlike.design.formula import Formula
from rlike.design.frame import ModelFrame, model_frame
from rlike.design.matrix import Design
from rlike.design.variables import check_data_classes
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidymodels.recipes import required_columns
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.syntax.nodes import variable_names
from rlike.values.frame import row_count
from rlike.values.vector import Vector


def _indicators(frame: ModelFrame) -> dict[str, Any]:
    design = Design(frame)
    return dict(list(zip(design.names, design.whole().T, strict=True))[1:])


class FormulaMold:
    """A formula's model matrix as columns, with the levels and bases of the training data."""

    def __init__(self, formula: Formula, data: Vector) -> None:
        required_columns(data, [name for name in variable_names(formula.node) if name != "."])
        frame = model_frame(formula, data, na_action="pass")
        self.terms, self.levels = frame.terms, frame.levels
        if not self.terms.structure.has_intercept or formula.left is None:
            raise RError(
                "A workflow's formula must have an outcome, and must not remove the intercept."
            )
        self.outcome = self.terms.structure.column_names[0]
        self.training = make_tibble({**_indicators(frame), self.outcome: frame.response})

    def applied(self, data: Vector) -> Vector:
        terms, left = self.terms.without_response(), self.terms.left
        required_columns(data, list(variable_names(terms.right)))
        frame = model_frame(terms, data, na_action="pass", levels=self.levels)
        check_data_classes(self.terms.data_classes or {}, frame.predictors)
        columns = _indicators(frame)
        if left is not None and set(variable_names(left)) <= set(data.names or []):
            columns[self.outcome] = evaluate(left, Environment(terms.env, dict(data.items())))
        return make_tibble(columns, row_count(data))
