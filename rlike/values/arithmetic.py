"""Arithmetic, comparison and logic on plain vectors, with recycling and NA."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlike.conditions import RError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.numerics.arrays import has_nan
from rlike.syntax.deparser import label
from rlike.values.coerce import as_floats, as_strings, as_type
from rlike.values.collation import text_ranks
from rlike.values.language import Language
from rlike.values.make import strings
from rlike.values.vector import (
    NA,
    NO_ATTRS,
    NULL,
    NUMBER_TYPES,
    Attrs,
    Floats,
    Value,
    Vector,
    greatest,
    least,
)

_SHAPE = ("names", "dim", "dimnames", "tsp")


def _power(base: Floats, exponent: Floats) -> Floats:
    return base * base if exponent.shape == (1,) and exponent[0] == 2 else np.power(base, exponent)


def _quotient(dividend: Floats, divisor: Floats) -> Floats:
    return np.where(np.isinf(dividend), dividend / divisor, np.floor_divide(dividend, divisor))


ARITHMETIC: dict[str, Callable[[Floats, Floats], Floats]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": _power,
    "%%": np.mod,
    "%/%": _quotient,
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    ">": np.greater,
    "<=": np.less_equal,
    ">=": np.greater_equal,
}


def recycled(left: NDArray[Any], right: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Two arrays that NumPy broadcasts as R recycles them."""
    if len(right) == 1 or len(left) in (1, len(right)):
        return left, right
    short, long = sorted((len(left), len(right)))
    if short == 0:
        return left[:0], right[:0]
    if long % short:
        warning("longer object length is not a multiple of shorter object length")
    return np.resize(left, long), np.resize(right, long)


def result_attrs(left: Value, right: Value, length: int, shape_only: bool = False) -> Attrs:
    """The attributes of an elementwise result: those of each whole operand, the left's first."""
    if not left.attrs and not right.attrs:
        return NO_ATTRS
    if left.dim and right.dim and left.dim != right.dim:
        raise RError("non-conformable arrays")
    for operand in (left, right):
        if operand.dim and 1 < len(operand) < length:
            raise RError(
                f"dims [product {len(operand)}] do not match the length of object [{length}]"
            )
    attrs: dict[str, Value] = {}
    for operand in (left, right):
        if len(operand) == length:
            for name, value in operand.attrs.items():
                if name in _SHAPE or not shape_only:
                    attrs.setdefault(name, value)
    if "dim" in attrs:
        attrs.pop("names", None)
    return attrs


def _number_operand(value: Value, problem: str) -> Vector:
    if isinstance(value, Vector) and value.type in NUMBER_TYPES:
        return value
    if value is not NULL:
        raise RError(problem)
    return as_type(NULL, "integer")


def checked_integers(numbers: Floats) -> Floats:
    """Whole numbers, with NA for those that R's 32 bits cannot hold."""
    if least(numbers) >= -LARGEST_INTEGER and greatest(numbers) <= LARGEST_INTEGER:
        return numbers
    fits = np.abs(numbers) <= LARGEST_INTEGER
    if (np.isfinite(numbers) & ~fits).any():
        warning("NAs produced by integer overflow")
    return np.where(fits, numbers, NA)


def arithmetic(operator: str, left: Value, right: Value) -> Vector:
    problem = "non-numeric argument to binary operator"
    a, b = _number_operand(left, problem), _number_operand(right, problem)
    numbers = ARITHMETIC[operator](*recycled(a.data, b.data))
    attrs = result_attrs(a, b, len(numbers)) if a.attrs or b.attrs else NO_ATTRS
    if a.type == "double" or b.type == "double" or operator in ("/", "^"):
        return Vector("double", numbers, attrs)
    return Vector("integer", checked_integers(numbers), attrs)


def signed(operator: str, operand: Value) -> Vector:
    """Unary `+` and `-`."""
    vector = _number_operand(operand, "invalid argument to unary operator")
    type = "double" if vector.type == "double" else "integer"
    if operator == "+":
        return Vector(type, vector.data, vector.attrs)
    # Integers have no negative zero.
    return Vector(type, -vector.data if type == "double" else 0 - vector.data, vector.attrs)


def _flags(truth: NDArray[np.bool_], *operands: Floats) -> Floats:
    flags = truth.astype(np.float64)
    for numbers in operands:
        if has_nan(numbers):
            np.copyto(flags, NA, where=np.isnan(numbers))
    return flags


def _holds_text(value: Value) -> bool:
    if isinstance(value, Vector) and value.is_list:
        return any(map(_holds_text, value.data))
    return value.type == "character" or isinstance(value, Language)


def compare(operator: str, left: Value, right: Value) -> Vector:
    if not {left.type, right.type}.isdisjoint({"closure", "builtin", "environment"}):
        raise RError(f"comparison ({operator}) is possible only for atomic and list types")
    left, right = (strings(label(v.node)) if isinstance(v, Language) else v for v in (left, right))
    if not (_holds_text(left) or _holds_text(right)):
        a, b = recycled(as_floats(left), as_floats(right))
        flags = _flags(COMPARISONS[operator](a, b), a, b)
    elif operator in ("==", "!="):
        a, b = recycled(as_strings(left), as_strings(right))
        missing = Vector("character", a).is_na() | Vector("character", b).is_na()
        flags = np.where(missing, NA, COMPARISONS[operator](a, b))
    else:
        texts = as_strings(left)
        ranks = text_ranks(np.concatenate([texts, as_strings(right)]))
        a, b = recycled(ranks[: len(texts)], ranks[len(texts) :])
        flags = _flags(COMPARISONS[operator](a, b), a, b)
    return Vector("logical", flags, result_attrs(left, right, len(flags), shape_only=True))


def logic(operator: str, left: Value, right: Value) -> Vector:
    """`&` and `|`. One FALSE settles the first, and one TRUE the second, even beside NA."""
    problem = "operations are possible only for numeric, logical or complex types"
    a, b = recycled(*(as_type(_number_operand(v, problem), "logical").data for v in (left, right)))
    settling = float(operator == "|")
    flags = np.maximum(a, b) if settling else np.minimum(a, b)
    if has_nan(flags):
        flags[(a == settling) | (b == settling)] = settling
    return Vector("logical", flags, result_attrs(left, right, len(flags), shape_only=True))


def negated(operand: Value) -> Vector:
    vector = _number_operand(operand, "invalid argument type")
    attrs = result_attrs(vector, NULL, len(vector), shape_only=vector.type != "logical")
    return Vector("logical", _flags(vector.data == 0, vector.data), attrs)


def operate(operator: str, left: Value, right: Value | None = None) -> Vector:
    """Any operator, on values taken as plain vectors."""
    if right is None:
        return negated(left) if operator == "!" else signed(operator, left)
    if operator in ARITHMETIC:
        return arithmetic(operator, left, right)
    return (compare if operator in COMPARISONS else logic)(operator, left, right)
