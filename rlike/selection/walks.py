"""Moving from a model to its neighbours, one term at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from rlike.conditions import RError
from rlike.design.algebra import total
from rlike.design.formula import Formula
from rlike.design.functions import updated_formula
from rlike.design.matrix import Design
from rlike.design.terms import Structure, Terms, terms_of
from rlike.models.likelihood import selection_criterion
from rlike.models.linear_model import LinearModel
from rlike.models.single_terms import Rule, columns_by_term, single_term_columns
from rlike.models.update import call_of, frame_for, with_arguments, with_new_columns
from rlike.runtime.builtin import Context
from rlike.runtime.evaluator import evaluate
from rlike.syntax.nodes import DOT, Node
from rlike.values.coerce import as_floats
from rlike.values.language import embed
from rlike.values.make import strings
from rlike.values.vector import NULL, Floats, Vector

Columns = dict[str, Floats]
"""A table of `drop1` or `add1`. Its first row is the current model."""


class Walk(Protocol):
    """Terms are given by position from 0: in the current model to drop, in `upper` to add."""

    terms: Terms
    deviance: float
    df_residual: int
    criterion: float

    def drops(self, terms: Sequence[int]) -> Columns: ...
    def adds(self, upper: Structure, terms: Sequence[int]) -> Columns: ...
    def move_to(self, formula: Formula) -> None: ...
    def fit(self) -> LinearModel: ...


def _refitted(fit: LinearModel, formula: Formula, context: Context) -> LinearModel:
    call = with_new_columns(call_of(fit), formula, context.env)
    call = with_arguments(call, {"formula": embed(formula)})
    result = evaluate(call, context.env)
    assert isinstance(result, LinearModel)
    return result


class RefittingWalk:
    """For any model: asks its own `drop1` and `add1`, and fits each step again from the data."""

    def __init__(self, fit: LinearModel, rule: Rule, context: Context) -> None:
        self.rule, self.context = rule, context
        self._arrive(fit)

    def _arrive(self, fit: LinearModel) -> None:
        self._fit, self.terms = fit, fit.terms
        self.deviance, self.df_residual = fit.deviance, fit.df_residual
        pair = self.context.call_function("extractAIC", fit, self.rule.scale, k=self.rule.k)
        self.criterion = as_floats(pair)[1]

    def _table(self, function: str, labels: list[str]) -> Columns:
        table = self.context.call_function(
            function, self._fit, strings(labels), **self.rule._asdict()
        )
        assert isinstance(table, Vector)
        return {name: as_floats(column) for name, column in table.items()}

    def drops(self, terms: Sequence[int]) -> Columns:
        return self._table("drop1", [self.terms.structure.labels[term] for term in terms])

    def adds(self, upper: Structure, terms: Sequence[int]) -> Columns:
        return self._table("add1", [upper.labels[term] for term in terms])

    def move_to(self, formula: Formula) -> None:
        moved = _refitted(self._fit, formula, self.context)
        if moved.observation_count != self._fit.observation_count:
            raise RError(
                "number of rows in use has changed: remove missing values?",
                "Fit the first model to na.omit(data), so that every model has the same rows.",
            )
        self._arrive(moved)

    def fit(self) -> LinearModel:
        return self._fit


class TriangleWalk:
    """For linear models whose columns are all among the widest model's: no step reads a row."""

    def __init__(self, fit: LinearModel, widest: LinearModel, rule: Rule, context: Context) -> None:
        self.start, self.widest, self.rule, self.context = fit, widest.solution, rule, context
        self.columns_of = columns_by_term(widest.design)
        self.move_to(fit.terms)

    def move_to(self, formula: Formula) -> None:
        self.terms = terms_of(formula)
        self.places, self.columns = [], list(self.columns_of[frozenset()])
        for term in self.terms.structure.variable_sets:
            first = len(self.columns)
            self.columns += self.columns_of[term]
            self.places.append(list(range(first, len(self.columns))))
        self.solution = self.widest.restricted_to(self.columns)
        self.deviance, rank = self.solution.rss, self.solution.rank
        self.df_residual = self.start.observation_count - rank
        scale, _, k = self.rule
        self.criterion = float(
            selection_criterion(self.deviance, rank, len(self.start.y), scale, k)
        )

    def _table(self, changed: tuple[Floats, Floats]) -> Columns:
        count = len(self.start.y)
        return single_term_columns(self.solution, changed, count, self.df_residual, self.rule)

    def drops(self, terms: Sequence[int]) -> Columns:
        return self._table(self.solution.without_each([self.places[term] for term in terms]))

    def adds(self, upper: Structure, terms: Sequence[int]) -> Columns:
        groups = [self.columns_of[upper.variable_sets[term]] for term in terms]
        return self._table(self.widest.with_each(self.columns, groups))

    def fit(self) -> LinearModel:
        is_start = self.terms is self.start.terms
        return self.start if is_start else _refitted(self.start, self.terms.plain(), self.context)


def _has_every_margin(structure: Structure) -> bool:
    terms = {frozenset[str](), *structure.variable_sets}
    return structure.has_intercept and all(t - {name} in terms for t in terms for name in t)


def _widest_fit(fit: LinearModel, upper: Structure | None) -> LinearModel | None:
    """The fit with every term in scope, if each model on the way has its rows and its columns."""
    if fit.classes != ["lm"] or fit.frame.omitted is not NULL or fit.has_weight is not None:
        return None
    widest = fit
    if upper is not None and len(upper.terms) > len(fit.structure.terms):
        nodes: list[Node] = [DOT, *map(upper.term_node, upper.terms)]
        frame = frame_for(
            fit, updated_formula(fit.terms, Formula.of(DOT, total(nodes), fit.terms.env))
        )
        if frame.omitted is not NULL or not np.array_equal(frame.response.data, fit.y):
            return None
        widest = LinearModel(fit.call, Design(frame, fit.design.contrasts), fit.y)
    is_hierarchical = _has_every_margin(fit.structure) and _has_every_margin(widest.structure)
    return widest if is_hierarchical or not widest.design.contrasts else None


def walk_from(fit: LinearModel, upper: Structure | None, rule: Rule, context: Context) -> Walk:
    widest = _widest_fit(fit, upper)
    if widest is None:
        return RefittingWalk(fit, rule, context)
    return TriangleWalk(fit, widest, rule, context)
