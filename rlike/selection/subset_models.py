"""The models of a `regsubsets` result: their coefficients, predictions and ordinary fits."""

from __future__ import annotations

from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.algebra import total
from rlike.design.formula import Formula
from rlike.models.linear_model import LinearModel
from rlike.models.update import with_arguments
from rlike.runtime.evaluator import evaluate
from rlike.runtime.registry import builtin
from rlike.selection.subsets import Model, Subsets
from rlike.syntax.nodes import Constant, Node, call
from rlike.values.extract import drop_unit_dims
from rlike.values.language import embed
from rlike.values.make import doubles, matrix, r_list
from rlike.values.vector import Value, Vector


def _covariance(found: Subsets, model: Model) -> Vector:
    solution = found.fit.solution.restricted_to(model.columns)
    variance = np.float64(solution.rss) / (len(found.fit.y) - solution.rank)
    names = [found.fit.design.names[column] for column in model.columns]
    return drop_unit_dims(matrix(solution.unscaled_covariance * variance, names, names))


def _coefficients(found: Subsets, model: Model) -> Vector:
    estimates = found.fit.solution.restricted_to(model.columns).estimates
    return doubles(estimates, [found.fit.design.names[column] for column in model.columns])


@builtin("coef.regsubsets")
def coef_subsets(object: Subsets, id: list[int], vcov: bool = False) -> Value:
    """`id` counts the rows of the summary from 1."""
    results = [
        _coefficients(object, model).with_attrs(
            {"vcov": _covariance(object, model) if vcov else None}
        )
        for model in map(object.model, id)
    ]
    return results[0] if len(results) == 1 else r_list(results)


@builtin("vcov.regsubsets")
def vcov_subsets(object: Subsets, id: list[int]) -> Value:
    results = [_covariance(object, model) for model in map(object.model, id)]
    return results[0] if len(results) == 1 else r_list(results)


@builtin("predict.regsubsets")
def predict_subsets(object: Subsets, newdata: Value | None = None, id: int | None = None) -> Vector:
    """The predictions of the model in row `id` of the summary."""
    if id is None:
        raise ArgumentError(
            'argument "id" is missing, with no default', "It says which model to use."
        )
    model, fit = object.model(id), object.fit
    design = fit.design if newdata is None else fit.design_for(newdata)
    values = design.whole()[:, model.columns] @ _coefficients(object, model).data
    offset = design.frame.offset
    return doubles(values if offset is None else values + offset, design.frame.labels)


def ordinary_fit(found: Subsets, model: Model) -> LinearModel:
    """The `lm` fit of a model's columns. A term that is there in part is written by column."""
    design, structure = found.fit.design, found.fit.structure
    nodes: list[Node] = []
    for number, term in enumerate(structure.terms, 1):
        columns = np.flatnonzero(design.assign == number).tolist()
        chosen = [column for column in columns if column in model.columns]
        # How a factor is coded in an interaction depends on the other terms.
        is_self_contained = design.is_numeric(term) or (len(term) == 1 and structure.has_intercept)
        if chosen == columns and is_self_contained:
            nodes.append(structure.term_node(term))
        else:
            nodes += map(design.column_code, chosen)
    right = total([*nodes, *(structure.variables[place] for place in structure.offsets)])
    right = right if structure.has_intercept else call("-", right, Constant("double", 1.0))
    formula = Formula.of(found.fit.terms.left, right, found.fit.terms.env)
    changes = {"formula": embed(formula)}
    if len(omitted := found.fit.frame.omitted) and "subset" not in dict(found.fit.call.args):
        # Keep to the rows of the search, though the variables with NA may be gone.
        changes["subset"] = call("-", embed(omitted.bare()))
    fit = evaluate(with_arguments(found.fit.call, changes), formula.env)
    assert isinstance(fit, LinearModel)
    return fit


@builtin("best_fit", export=True)
def best_fit(
    object: Subsets, size: int | None = None, criterion: Literal["bic", "cp", "adjr2"] | None = None
) -> LinearModel:
    """The `lm` fit of the best model that `regsubsets` found: of one `size`, or by a criterion.

    With neither, the criterion is BIC.

    >>> from rlike.datasets import swiss
    >>> formula(best_fit(regsubsets("Fertility ~ .", data=swiss), size=2))
    Fertility ~ Education + Catholic
    """
    if size is not None and criterion is not None:
        raise ArgumentError("give 'size' or 'criterion', not both")
    if size is None:
        values = object.statistics[criterion or "bic"]
        return ordinary_fit(
            object, object.models[np.nanargmin(-values if criterion == "adjr2" else values)]
        )
    if size not in object.sizes:
        hint = f"The sizes run from {object.sizes[0]} to {object.sizes[-1]}."
        raise ArgumentError(f"there is no model of size {size}", hint)
    return ordinary_fit(object, object.models[object.sizes.index(size)])
