"""Operators on factors, which compare by their labels or by their order."""

import numpy as np

from rlike.conditions import RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.arithmetic import COMPARISONS, compare
from rlike.values.coerce import as_strings, as_vector
from rlike.values.factor import codes_of, is_factor, levels_of, make_factor
from rlike.values.make import integers, logicals
from rlike.values.vector import NA, NULL, Value, Vector


def _operator(context: Context) -> str:
    if context.dispatch is None:
        raise RError("this method is reached through an operator, such as ==")
    return context.dispatch.generic


def _meaningless(problem: str, *operands: Value) -> Vector:
    warning(problem)
    return logicals(np.full(max(map(len, operands)), NA))


def _codes_among(levels: list[str], operand: Value, unknown: float) -> Vector:
    """An operand's labels as codes, so that a long factor is compared without its text."""
    code_of: dict[str | None, float] = {None: NA}
    code_of |= {level: code for code, level in enumerate(levels, 1)}
    if isinstance(operand, Vector) and is_factor(operand):
        if levels_of(operand) == levels:
            return operand.bare()
        operand = as_vector(operand, "character")
    return integers([code_of.get(label, unknown) for label in as_strings(operand)])


def _compare_codes(operator: str, e1: Value, e2: Value, unknown: float) -> Vector:
    levels = levels_of(e1 if is_factor(e1) else e2)
    return compare(operator, *(_codes_among(levels, operand, unknown) for operand in (e1, e2)))


@builtin("Ops.factor")
def factor_operator(e1: Value, e2: Value = NULL, *, context: Context) -> Value:
    if (operator := _operator(context)) not in ("==", "!="):
        return _meaningless(f"‘{operator}’ not meaningful for factors", e1, e2)
    if is_factor(e1) and is_factor(e2) and set(levels_of(e1)) != set(levels_of(e2)):
        raise RError("level sets of factors are different")
    return _compare_codes(operator, e1, e2, unknown=0)


@builtin("Ops.ordered")
def ordered_operator(e1: Value, e2: Value = NULL, *, context: Context) -> Value:
    if (operator := _operator(context)) not in COMPARISONS:
        return _meaningless(f"'{operator}' is not meaningful for ordered factors", e1, e2)
    if operator in ("==", "!="):
        return factor_operator(e1, e2, context=context)
    if is_factor(e1) and is_factor(e2) and levels_of(e1) != levels_of(e2):
        raise RError("level sets of factors are different")
    return _compare_codes(operator, e1, e2, unknown=NA)


def crossed(outer: Vector, inner: Vector) -> Vector:
    """`outer:inner`, with a level for every pair."""
    if len(outer) != len(inner):
        raise RError("unequal factor lengths")
    a, b, inner_levels = codes_of(outer), codes_of(inner), levels_of(inner)
    levels = [f"{first}:{second}" for first in levels_of(outer) for second in inner_levels]
    return make_factor(np.where((a < 0) | (b < 0), -1, a * len(inner_levels) + b), levels)
