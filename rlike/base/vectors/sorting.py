"""Putting elements in order."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from rlike.base.language.evaluation import scope_of
from rlike.base.vectors.sequences import subset_at
from rlike.conditions import ArgumentError, RError
from rlike.design.formula import Formula
from rlike.runtime.builtin import Context
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Node, is_call
from rlike.values.collation import text_ranks
from rlike.values.frame import is_frame
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles, integers, r_list
from rlike.values.vector import FALSE, NA, NA_LOGICAL, TRUE, Floats, Positions, Value, Vector

SortMethod = Literal["auto", "shell", "radix", "quick"]

# A shorter key is sorted before the quicker ways have started.
_WORTH_PACKING = 1_000


def sort_key(x: Value, method: SortMethod = "auto") -> Floats:
    """Numbers that sort as the elements do. The radix method orders text by character code."""
    if is_frame(x):
        raise RError("cannot xtfrm data frames", "Give one column, as in d[order(d$x), ].")
    if not isinstance(x, Vector) or x.is_list:
        raise RError(f"unimplemented type '{x.type}' in 'orderVector1'")
    if x.is_number:
        return x.data
    if method == "radix":
        key, known = np.full(len(x), NA), ~x.is_na()
        key[known] = np.unique(x.data[known], return_inverse=True)[1]
        return key
    return text_ranks(x.data)


def stable_order(key: Floats) -> Positions:
    """Ascending with NA last, and ties as they came."""
    count = len(key)
    if count < _WORTH_PACKING:
        return key.argsort(kind="stable")
    is_small = float(key[0]).is_integer() and -(2**15) <= key.min() <= key.max() < 2**15
    if is_small and ((small := key.astype(np.int16)) == key).all():
        return small.argsort(kind="stable")
    # On doubles, NumPy's stable sort is several times slower than its other. So sort integers
    # that hold the key's leading bits and then the position, and mend what that leaves unsorted.
    bits = np.where(np.isnan(key), np.nan, key + 0.0).view(np.int64)
    bits ^= (bits >> 63) & np.iinfo(np.int64).max
    position_mask = (1 << count.bit_length()) - 1
    packed = (bits & ~position_mask) | np.arange(count)
    packed.sort()
    order = packed & position_mask
    nearly_sorted = bits[order]
    if (nearly_sorted[1:] < nearly_sorted[:-1]).any():
        return order[nearly_sorted.argsort(kind="stable")]
    return order


def ordering(keys: Sequence[Floats], na_last: float = 1) -> Positions:
    """The rows in order of the first key, with ties broken by the next. NA `na_last` drops NAs."""
    order = None
    for key in reversed(keys):
        current = key if order is None else key[order]
        step = stable_order(current)
        if na_last == 0:
            step = np.roll(step, np.count_nonzero(np.isnan(current)))
        order = step if order is None else order[step]
    if order is None:
        return np.empty(0, np.intp)
    return order[~np.isnan(np.array(keys)[:, order]).any(axis=0)] if np.isnan(na_last) else order


@builtin("order")
def order(
    *dots: Arg, na_last: float = 1, decreasing: Vector = FALSE, method: SortMethod = "auto"
) -> Vector:
    keys = [sort_key(value, method) for _, value in dots]
    if len(set(map(len, keys))) > 1:
        raise ArgumentError("argument lengths differ")
    if not decreasing.is_number or not len(decreasing) or decreasing.is_na().any():
        raise ArgumentError("'decreasing' must be TRUE or FALSE")
    flips = np.resize(decreasing.data, len(keys))
    keys = [-key if flip else key for key, flip in zip(keys, flips, strict=True)]
    return integers(ordering(keys, na_last) + 1.0)


@builtin("sort_by")
def sort_by(
    x: Vector, y: Value, *, decreasing: Vector = FALSE, na_last: float = 1, context: Context
) -> Value:
    """`y` is a key, a list of keys, or for a data frame a formula with a term for each."""
    if isinstance(y, Formula):
        y = r_list(evaluate(key, scope_of(x, y.env)) for key in _summands(y.right))
    keys = y.data if isinstance(y, Vector) and y.is_list else [y]
    rows = order(*(Arg(None, key) for key in keys), na_last=na_last, decreasing=decreasing)
    return (
        take_rows(x, rows.data.astype(np.intp) - 1)
        if is_frame(x)
        else context.call_function("[", x, rows)
    )


def _summands(node: Node) -> list[Node]:
    return (
        [part for side in node.operands for part in _summands(side)]
        if is_call(node, "+")
        else [node]
    )


@builtin("sort.list")
def sort_list(x: Vector, *, decreasing: Vector = FALSE, na_last: float = 1) -> Vector:
    return order(Arg(None, x), na_last=na_last, decreasing=decreasing)


@builtin("sort", "sort.int", generic=True)
def sort(
    x: Vector,
    decreasing: bool = False,
    na_last: float = NA,
    method: SortMethod = "auto",
    index_return: bool = False,
    *,
    context: Context,
) -> Value | dict[str, Value]:
    if x.is_list and not is_frame(x):
        raise RError("'x' must be atomic")
    key = sort_key(x, method)
    if x.is_number and not x.attrs and na_last != na_last and not index_return:
        ascending = np.sort(key)
        ascending = ascending[: ascending.searchsorted(np.nan)]
        return Vector(x.type, ascending[::-1] if decreasing else ascending)
    positions = ordering([-key if decreasing else key], na_last)
    in_order = subset_at(x, positions, context)
    return {"x": in_order, "ix": integers(positions + 1)} if index_return else in_order


@builtin("is.unsorted")
def is_unsorted(x: Vector, na_rm: bool = False, strictly: bool = False) -> Value:
    key = sort_key(x)
    known = key[~np.isnan(key)]
    if len(known) < len(key) > 1 and not na_rm:
        return NA_LOGICAL
    return TRUE if (np.less_equal if strictly else np.less)(known[1:], known[:-1]).any() else FALSE


@builtin("xtfrm", group="primitive")
def xtfrm(x: Vector) -> Vector:
    if x.type == "character":
        return integers(ranks(sort_key(x), "min"))
    return x if x.is_numeric and not x.classes else Vector(x.type, sort_key(x))


Ties = Literal["average", "first", "last", "random", "max", "min"]


def ranks(key: Floats, ties: Ties = "average") -> Floats:
    """Ranks from 1. An NA stays NA."""
    order = stable_order(key)[: len(key) - np.count_nonzero(np.isnan(key))]
    ascending, places = key[order], np.arange(1.0, len(order) + 1)
    starts = np.flatnonzero(np.append(True, ascending[1:] != ascending[:-1]))
    if len(starts) < len(order) and ties != "first":
        sizes = np.diff(starts, append=len(order))
        low, high = np.repeat(starts + 1.0, sizes), np.repeat(starts + sizes, sizes)
        if ties in ("min", "max"):
            places = low if ties == "min" else high
        else:
            places = (low + high) / 2 if ties == "average" else low + high - places
    result = np.full(len(key), NA)
    result[order] = places
    return result


@builtin("rank")
def rank(
    x: Vector, na_last: Vector = TRUE, ties_method: Ties = "average", *, context: Context
) -> Vector:
    key, names = sort_key(x), x.names_vector
    missing = np.isnan(key)
    if ties_method == "random":
        known, result = key[~missing], np.full(len(key), NA)
        draws = context.call_function("runif", len(known))
        result[~missing] = ordering([known, sort_key(draws)]).argsort() + 1
    else:
        result = ranks(key, ties_method)
    if missing.any() and na_last.type != "character":
        count = np.count_nonzero(missing)
        if na_last.is_na()[0]:
            result, names = result[~missing], names.take(np.flatnonzero(~missing))
        elif na_last.data[0]:
            result[missing] = np.arange(len(key) - count, len(key)) + 1
        else:
            result += count
            result[missing] = np.arange(count) + 1
    return (doubles if ties_method == "average" else integers)(result, names)
