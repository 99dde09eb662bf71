"""Operators on factors, which compare by their labels or by their order."""

import numpy as np

from rlike.conditions import RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.arithmetic import COMPARISONS, compare
from rlike.values.factor import codes_among, is_factor, levels_of
from rlike.values.make import integers, logicals
from rlike.values.vector import NA, NULL, Value, Vector


def _meaningless(problem: str, *operands: Value) -> Vector:
    warning(problem)
    return logicals(np.full(max(map(len, operands)), NA))


def _compare_codes(operator: str, e1: Value, e2: Value, unknown: float) -> Vector:
    levels = levels_of(e1 if is_factor(e1) else e2)
    left, right = (
        x.bare()
        if isinstance(x, Vector) and is_factor(x) and levels_of(x) == levels
        else integers(codes_among(levels, x, unknown))
        for x in (e1, e2)
    )
    return compare(operator, left, right)


@builtin("Ops.factor")
def factor_operator(e1: Value, e2: Value = NULL, *, context: Context) -> Value:
    if (operator := context.generic) not in ("==", "!="):
        return _meaningless(f"‘{operator}’ not meaningful for factors", e1, e2)
    if is_factor(e1) and is_factor(e2) and set(levels_of(e1)) != set(levels_of(e2)):
        raise RError("level sets of factors are different")
    return _compare_codes(operator, e1, e2, unknown=0)


@builtin("Ops.ordered")
def ordered_operator(e1: Value, e2: Value = NULL, *, context: Context) -> Value:
    if (operator := context.generic) not in COMPARISONS:
        return _meaningless(f"'{operator}' is not meaningful for ordered factors", e1, e2)
    if operator in ("==", "!="):
        return factor_operator(e1, e2, context=context)
    if is_factor(e1) and is_factor(e2) and levels_of(e1) != levels_of(e2):
        raise RError("level sets of factors are different")
    return _compare_codes(operator, e1, e2, unknown=NA)
