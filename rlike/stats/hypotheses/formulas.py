"""The formula methods of the tests that compare groups."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, known
from rlike.runtime.parameters import Quoted, check_same_length
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import (
    amended,
)
from rlike.stats.hypotheses.samples import (
    Groups,
    formula_groups,
    numbers,
    ranks_or_numbers,
)
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats
from rlike.values.components import number_in
from rlike.values.make import classed, matrix, r_list
from rlike.values.vector import Floats, Value, Vector


def _compare_groups(test: str, groups: Groups, dots: tuple[Arg, ...], context: Context) -> Vector:
    """Run a test of one sample, of two or of pairs on what a formula gave."""
    if any(arg.name == "paired" and as_floats(arg.value).any() for arg in dots):
        raise ArgumentError(
            "cannot use 'paired' in formula method", "Give the two vectors, or Pair(x, y) ~ 1."
        )
    pairing = {"paired": True} if len(groups.samples) > len(groups.variables) == 1 else {}
    result = context.call_function(f"{test}.default", *groups.as_arguments(), *dots, **pairing)
    return amended(result, data_name=groups.data_name)


@builtin("t.test.formula")
def t_test_formula(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    *dots: Arg,
    context: Context,
) -> Vector:
    groups = formula_groups(formula, data, subset, na_action, may_be_single=True)
    result = _compare_groups("t.test", groups, dots, context)
    if len(groups.variables) == 1:
        return result
    names = [f"group {label}" for label in groups.labels]
    means = zip(names, as_floats(result.get("estimate")), strict=True)
    target = f"difference in means between {' and '.join(names)}"
    return amended(
        result,
        estimate={f"mean in {name}": mean for name, mean in means},
        null_value={target: number_in(result, "null.value")},
    )


@builtin("var.test.formula", "wilcox.test.formula")
def two_samples_formula(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    *dots: Arg,
    context: Context,
) -> Vector:
    test = context.function.name.removesuffix(".formula")
    groups = formula_groups(formula, data, subset, na_action, may_be_single=test == "wilcox.test")
    return _compare_groups(test, groups, dots, context)


@builtin("bartlett.test.formula", "fligner.test.formula", "kruskal.test.formula")
def several_samples_formula(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    *,
    context: Context,
) -> Vector:
    default = context.function.name.replace("formula", "default")
    read = ranks_or_numbers if default == "kruskal.test.default" else numbers
    groups = formula_groups(formula, data, subset, na_action, read=read)
    result = context.call_function(default, known(r_list(groups.samples), expr=Symbol("x")))
    return amended(result, data_name=groups.data_name)


@builtin("Pair")
def pair(x: Floats, y: Floats) -> Vector:
    check_same_length(x=x, y=y)
    return classed(matrix(np.column_stack([x, y]), colnames=["x", "y"]), "Pair")
