"""`merge`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rlike.base.frames.binding import stacked
from rlike.base.frames.construct import as_frame
from rlike.base.vectors.matching import match_positions, row_codes
from rlike.base.vectors.sorting import ordering, sort_key
from rlike.conditions import ArgumentError, did_you_mean, warning
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.collation import text_ranks
from rlike.values.factor import is_factor
from rlike.values.frame import automatic_row_names, make_frame, row_count, row_labels
from rlike.values.frame_extract import take_rows
from rlike.values.make import classed, strings
from rlike.values.subscripts import resolve
from rlike.values.vector import NULL, Floats, Positions, Vector, check_length

Columns = list[tuple[str, Vector]]

_SUFFIXES = strings([".x", ".y"])


class Matches(NamedTuple):
    """The rows of each side that are paired, and those that match nothing."""

    left: Positions
    right: Positions
    left_alone: Positions
    right_alone: Positions


def _keys_and_others(frame: Vector, by: Vector) -> tuple[Columns, Columns]:
    columns = frame.items()
    if by.type == "character":
        names = ["row.names", *(frame.names or ())]
        for name in by.data:
            if names.count(name) != 1:
                problem = "'by' must specify a uniquely valid column"
                raise ArgumentError(problem, did_you_mean(str(name), names))
        numbers = list(map(names.index, by.data))
    elif by.type == "logical":
        numbers = (resolve(by, len(frame)) + 1).tolist()
    else:
        numbers = [int(number) for number in by.data]
    if not all(0 <= number <= len(frame) for number in numbers):
        raise ArgumentError("'by' must match numbers of columns")
    keys = [columns[number - 1] if number else _row_name_key(frame) for number in numbers]
    return keys, [column for number, column in enumerate(columns, 1) if number not in numbers]


def _row_name_key(frame: Vector) -> tuple[str, Vector]:
    return "Row.names", classed(strings(row_labels(frame).data), "AsIs")


def _shell_order(keys: Positions) -> Positions:
    """The order that Shell's sort gives, with Knuth's gaps. R's ties come out in this order."""
    gaps, order = [1], np.arange(len(keys))
    while gaps[-1] <= len(keys) // 9:
        gaps.append(3 * gaps[-1] + 1)
    if np.bincount(keys).max(initial=0) <= 1:
        return np.argsort(keys)
    # Each pass is a stable sort down the columns of a matrix with `gap` of them.
    bits = max(len(keys) + gaps[-1], 1).bit_length()
    for gap in reversed(gaps):
        packed = np.full(-(-len(keys) // gap) * gap, np.iinfo(np.int64).max)
        packed[: len(keys)] = keys << bits | np.arange(len(keys))
        packed = np.sort(packed.reshape(-1, gap), axis=0).ravel()[: len(keys)]
        keys, order = packed >> bits, order[packed & (1 << bits) - 1]
    return order


def _matches(left: Positions, right: Positions) -> Matches:
    size = int(max(left.max(initial=0), right.max(initial=0))) + 1
    is_shared = (np.bincount(left, minlength=size) > 0) & (np.bincount(right, minlength=size) > 0)
    left, right = (np.where(is_shared[codes], codes + 1, 0) for codes in (left, right))
    left_order, right_order = _shell_order(left), _shell_order(right)
    right_counts = np.bincount(right, minlength=size + 1)
    left_alone, left_matched = np.split(left_order, [np.count_nonzero(left == 0)])
    codes = left[left_matched]
    repeats, starts = right_counts[codes], (np.cumsum(right_counts) - right_counts)[codes]
    total = check_length(repeats.sum())
    offsets = np.repeat(starts - (np.cumsum(repeats) - repeats), repeats) + np.arange(total)
    right_alone = right_order[: right_counts[0]]
    return Matches(np.repeat(left_matched, repeats), right_order[offsets], left_alone, right_alone)


def _joined_key(left: Vector, right: Vector) -> Vector:
    if is_factor(left) and not is_factor(right):
        left = strings(as_strings(left))
    return stacked([left, right])


def _matches_on(left: Columns, right: Columns, incomparables: Vector) -> Matches:
    keys = [(name, _joined_key(a, b)) for (name, a), (_, b) in zip(left, right, strict=True)]
    codes = row_codes(make_frame(keys))
    if incomparables is not NULL:
        if len(keys) > 1:
            raise ArgumentError("'incomparables' is supported only for merging on a single column")
        barred = match_positions(keys[0][1], incomparables) >= 0
        codes = np.where(barred, len(codes) + np.arange(len(codes)), codes)
    count = row_count(left[0][1])
    return _matches(codes[:count], codes[count:])


def _every_pair(left_count: int, right_count: int) -> Matches:
    right, left = np.divmod(np.arange(check_length(left_count * right_count)), left_count or 1)
    return Matches(left, right, left[:0], right[:0])


def _rank(key: Vector, is_outer: bool, is_one_of_several: bool) -> Floats:
    """Where every row has a match, R sorts a factor, and any of several keys, as text."""
    if is_outer or not (is_one_of_several or is_factor(key)):
        return sort_key(key)
    texts = as_strings(key)
    return text_ranks(np.where(key.is_na(), "NA", texts) if is_one_of_several else texts)


def _result_rows(
    found: Matches, x_keys: Columns, y_keys: Columns, sort: bool
) -> tuple[Columns, Positions, Positions]:
    """The result's key columns, and the row of each side, or -1, that each of its rows has."""
    x_rows = np.concatenate([found.left, found.left_alone, np.full(len(found.right_alone), -1)])
    y_rows = np.concatenate([found.right, np.full(len(found.left_alone), -1), found.right_alone])
    keys, key_rows = x_keys, x_rows
    if len(found.right_alone):
        keys = [(name, stacked([a, b])) for (name, a), (_, b) in zip(x_keys, y_keys, strict=True)]
        key_rows = np.where(x_rows < 0, row_count(x_keys[0][1]) + y_rows, x_rows)
    if sort and keys:
        is_outer = len(x_rows) > len(found.left)
        order = ordering([_rank(key, is_outer, len(keys) > 1)[key_rows] for _, key in keys])
        x_rows, y_rows, key_rows = x_rows[order], y_rows[order], key_rows[order]
    return _taken(keys, key_rows), x_rows, y_rows


def _taken(
    own: Columns, rows: Positions, others: Sequence[tuple[str, Vector]] = (), suffix: str = ""
) -> Columns:
    """Rows of some columns. One whose name is among the others' gains the suffix."""
    clashing = dict(others)
    return [(name + suffix * (name in clashing), take_rows(column, rows)) for name, column in own]


@builtin("merge", generic=True, export=True)
def merge(
    x: Vector,
    y: Vector,
    by: Vector = NULL,
    by_x: Vector | None = None,
    by_y: Vector | None = None,
    all: bool = False,
    all_x: bool | None = None,
    all_y: bool | None = None,
    sort: bool = True,
    suffixes: Vector = _SUFFIXES,
    no_dups: bool = True,
    incomparables: Vector = NULL,
    *,
    context: Context,
) -> Vector:
    """Join two frames on the columns `by`: by default, on all that they share.

    >>> merge(data_frame(id=[2, 1], x=[5, 6]), data_frame(id=[1, 3], y=[7, 8]), all_x=True)
      id x  y
    1  1 6  7
    2  2 5 NA
    """
    x, y = as_frame(x, "x"), as_frame(y, "y")
    if context.argument("by") is None:
        by = strings([name for name in x.names or () if name in (y.names or ())])
    x_keys, x_others = _keys_and_others(x, by_x or by)
    y_keys, y_others = _keys_and_others(y, by_y or by)
    if len(x_keys) != len(y_keys):
        raise ArgumentError("'by.x' and 'by.y' specify different numbers of columns")
    if x_keys:
        found = _matches_on(x_keys, y_keys, incomparables)
    else:
        found = _every_pair(row_count(x), row_count(y))
    if not (all if all_x is None else all_x):
        found = found._replace(left_alone=found.left[:0])
    if not (all if all_y is None else all_y):
        found = found._replace(right_alone=found.right[:0])
    columns, x_rows, y_rows = _result_rows(found, x_keys, y_keys, sort)
    columns += _taken(x_others, x_rows, y_others, suffixes.data[0])
    columns += _taken(y_others, y_rows, x_others + x_keys * no_dups, suffixes.data[1])
    if len(dict(columns)) < len(columns):
        warning("column names are duplicated in the result")
    return make_frame(columns, automatic_row_names(len(x_rows)))
