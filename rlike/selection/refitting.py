"""Fitting a model again to some of its rows, with every term worked out on those rows alone."""

from __future__ import annotations

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.design.frame import model_frame
from rlike.design.matrix import Design
from rlike.design.variables import data_scope, with_levels
from rlike.models.linear_model import LinearModel, numeric_response
from rlike.models.predict import linear_predictor
from rlike.models.update import data_of, frame_for
from rlike.runtime.evaluator import evaluate, promise
from rlike.runtime.functions import Promise, known
from rlike.syntax.nodes import Argument, Call, Constant, Embedded, Node, is_call, variable_names
from rlike.values.frame import row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import integers, named_list
from rlike.values.vector import Floats, Positions, Vector

# Functions whose value in a row depends on that row alone. A factor's levels only name columns.
_ROW_BY_ROW = frozenset(
    [
        "(",
        "I",
        "+",
        "-",
        "*",
        "/",
        "^",
        "%%",
        "%/%",
        "==",
        "!=",
        "<",
        ">",
        "<=",
        ">=",
        "&",
        "|",
        "!",
        "$",
        "[[",
        "offset",
        "abs",
        "sqrt",
        "exp",
        "log",
        "log2",
        "log10",
        "log1p",
        "sin",
        "cos",
        "tan",
        "round",
        "floor",
        "ceiling",
        "pmin",
        "pmax",
        "ifelse",
        "as.numeric",
        "as.integer",
        "as.character",
        "factor",
        "as.factor",
        "relevel",
        "c",
    ]
)
_TRUE = Constant("logical", True)


def _is_row_by_row(node: Node) -> bool:
    if not isinstance(node, Call):
        return not isinstance(node, Embedded) or len(node.value) == 1
    is_raw_polynomial = is_call(node, "poly") and Argument("raw", _TRUE) in node.args
    return (node.name in _ROW_BY_ROW or is_raw_polynomial) and all(
        map(_is_row_by_row, node.operands)
    )


def has_fixed_columns(fit: LinearModel) -> bool:
    """Whether the model matrix of some rows is just those rows of the whole matrix.

    It is not with `poly`, `scale`, a spline or `cut`, which look at all the rows that they get.
    """
    return all(map(_is_row_by_row, fit.structure.variables))


def check_least_squares(fit: LinearModel, function: str) -> None:
    if fit.classes not in (["lm"], ["aov", "lm"]):
        raise ArgumentError(f'{function} needs a fit from lm, not one of class "{fit.classes[0]}"')


class Refitter:
    """Holds each variable that the formula names, on the rows of the fit."""

    def __init__(self, fit: LinearModel) -> None:
        self.fit, self.formula = fit, fit.terms.plain()
        given, scope = dict(fit.call.args), data_scope(data_of(fit), fit.terms.env)
        self.extras: dict[str, Promise] = {
            n: promise(given[n], fit.terms.env) for n in ("weights", "offset") if n in given
        }
        count = row_count(evaluate(fit.structure.variables[0], scope))
        frame = frame_for(fit, self.formula, {"row": known(integers(np.arange(count)))})
        if not np.array_equal(numeric_response(frame), fit.y):
            raise RError("the model's variables have changed since it was fitted", "Fit it again.")
        rows = frame.columns["(row)"].data.astype(np.intp)
        code = [fit.terms.node, *(extra.expr for extra in self.extras.values())]
        names = {name for node in code for name in variable_names(node) if scope.binding(name)}
        values = {name: scope.get(name) for name in names}
        self.variables = {
            name: take_rows(value, rows)
            for name, value in values.items()
            if isinstance(value, Vector) and row_count(value) == count
        }

    def _data(self, rows: Positions) -> Vector:
        return named_list({name: take_rows(value, rows) for name, value in self.variables.items()})

    def fit_to(self, rows: Positions) -> LinearModel:
        frame = model_frame(self.formula, self._data(rows), extras=self.extras)
        for name, levels in self.fit.frame.levels.items():
            if set(frame.levels[name].data) < set(levels.data):
                frame.columns[name] = with_levels(frame.columns[name], name, levels)
        # A new frame, since the old one has worked out its levels already.
        frame = frame.with_terms(frame.terms)
        return LinearModel(
            self.fit.call, Design(frame, self.fit.design.contrasts), numeric_response(frame)
        )

    def held_out_errors(self, rows: Positions) -> Floats:
        """The weighted prediction errors of some rows, from the fit to all other rows."""
        trained = self.fit_to(np.setdiff1d(np.arange(len(self.fit.y)), rows))
        if trained.rank < self.fit.rank:
            return np.full(len(rows), np.nan)
        errors = self.fit.y[rows] - linear_predictor(trained, trained.design_for(self._data(rows)))
        return errors if self.fit.weights is None else errors * np.sqrt(self.fit.weights[rows])
