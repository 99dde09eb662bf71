"""Friedman's rank test, for treatments that are each given once in every block."""

import numpy as np

from rlike.base.vectors.sorting import ranks
from rlike.conditions import ArgumentError, RError
from rlike.design.formula import Formula, FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.numerics.distributions.continuous import chi_squared
from rlike.runtime.builtin import Context
from rlike.runtime.parameters import Quoted, check_same_length
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import data_name, htest, p_value
from rlike.stats.hypotheses.samples import numbers
from rlike.syntax.nodes import Call, Symbol, call
from rlike.values.factor import as_factor, codes_of, drop_unused_levels
from rlike.values.shape import is_matrix
from rlike.values.vector import Floats, Value, Vector


def _by_block(y: Floats, groups: Vector, blocks: Vector) -> Floats:
    """A row for each block, and a column for each group."""
    check_same_length(y=y, groups=groups, blocks=blocks)
    column, row = (codes_of(drop_unused_levels(as_factor(by))) for by in (groups, blocks))
    if min(row.min(), column.min()) < 0:
        raise ArgumentError("NA's are not allowed in 'groups' or 'blocks'")
    width = column.max() + 1
    cells = row * width + column
    if len(y) != (row.max() + 1) * width or len(np.unique(cells)) != len(y):
        raise RError("not an unreplicated complete block design")
    return y[np.argsort(cells)].reshape(-1, width)


def _friedman(table: Floats, name: str) -> Vector:
    table = table[~np.isnan(table).any(axis=1)]
    n, k = table.shape
    # Each block's pooled ranks are lifted clear of the last block's, and ranked again.
    block = np.arange(n)[:, None]
    lifted = ranks(table.ravel()).reshape(n, k) + table.size * block
    centred = ranks(lifted.ravel()).reshape(n, k) - k * block - (k + 1) / 2
    statistic = (k - 1) * (centred.sum(axis=0) ** 2).sum() / (centred**2).sum()
    return htest(
        statistic={"Friedman chi-squared": statistic},
        parameter={"df": k - 1.0},
        p_value=p_value(chi_squared(k - 1), statistic),
        method="Friedman rank sum test",
        data_name=name,
    )


@builtin("friedman.test", generic=True, export=True)
def friedman_test(
    y: Vector, groups: Vector | None = None, blocks: Vector | None = None, *, context: Context
) -> Vector:
    """Friedman's test, of a matrix with a row for each block, or of `y ~ group | block`.

    >>> from rlike.datasets import sleep
    >>> round(friedman_test("extra ~ group | ID", data=sleep).p_value, 4)
    0.0027
    """
    values, name = numbers(y, "y"), data_name(context, "y")
    if is_matrix(y):
        return _friedman(y.array, name)
    if groups is None or blocks is None:
        raise ArgumentError("'groups' and 'blocks' must be given, unless 'y' is a matrix")
    name += ", " + data_name(context, "groups", "blocks")
    return _friedman(_by_block(values, groups, blocks), name)


@builtin("friedman.test.formula")
def friedman_test_formula(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
) -> Vector:
    right, columns = formula.right, {}
    if formula.left is not None and isinstance(right, Call) and right.function == Symbol("|"):
        added = Formula.of(formula.left, call("+", *right.operands), formula.env)
        columns = model_frame(added, data, subset=subset, na_action=na_action).columns
    if len(columns) != 3:
        raise ArgumentError("incorrect specification for 'formula'", "Write y ~ group | block.")
    y, groups, blocks = columns.values()
    return _friedman(_by_block(numbers(y, "y"), groups, blocks), " and ".join(columns))
