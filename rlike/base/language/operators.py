"""R's operators."""

import math

import numpy as np

from rlike.base.vectors.factors import crossed
from rlike.conditions import RError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.arithmetic import ARITHMETIC, COMPARISONS, operate
from rlike.values.coerce import as_floats
from rlike.values.factor import is_factor
from rlike.values.lazy import IntegerRange
from rlike.values.make import doubles
from rlike.values.vector import NULL, Value, Vector, check_length

_SECOND_OPERANDS = {"+": (0, 1), "-": (0, 1), "!": (0,)}


def _register(operator: str) -> None:
    @builtin(operator, group="Ops")
    def apply(e1: Value, *e2: Value) -> Value:
        if len(e2) not in _SECOND_OPERANDS.get(operator, (1,)):
            raise RError(f"invalid number of operands for '{operator}'")
        return operate(operator, e1, *e2)


for _operator in (*ARITHMETIC, *COMPARISONS, "&", "|", "!"):
    _register(_operator)


def _range_end(value: Value) -> float:
    numbers = as_floats(value)
    if not len(numbers):
        raise RError("argument of length 0")
    if len(numbers) > 1:
        warning(f"numerical expression has {len(numbers)} elements: only the first used")
    if math.isnan(numbers[0]):
        raise RError("NA/NaN argument")
    return float(numbers[0])


@builtin(":")
def colon(from_: Vector, to: Vector) -> Value:
    if from_.attrs and is_factor(from_) and is_factor(to):
        if len(from_) != len(to):
            raise RError("unequal factor lengths")
        return crossed([from_, to], ":", lex_order=True)
    first, last = _range_end(from_), _range_end(to)
    count, step = check_length(abs(last - first) + 1 + 1e-10), 1 if last >= first else -1
    if first.is_integer() and max(abs(first), abs(last)) <= LARGEST_INTEGER:
        return IntegerRange(range(int(first), int(first) + step * count, step))
    return doubles(first + step * np.arange(count))


@builtin("xor")
def xor(x: Value, y: Value) -> Value:
    return operate("!=", operate("!", x), operate("!", y))


@builtin("%||%")
def or_else(x: Value, y: Promise) -> Value:
    return y.force() if x is NULL else x
