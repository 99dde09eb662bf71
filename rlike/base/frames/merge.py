"""`merge`."""

import numpy as np

from rlike.base.frames.binding import stacked
from rlike.base.frames.construct import as_frame
from rlike.base.matching import match_positions, row_codes
from rlike.base.sorting import ordering, sort_key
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
    labels = ("Row.names", classed(strings(row_labels(frame).data), "AsIs")) if 0 in numbers else ()
    keys = [columns[number - 1] if number else labels for number in numbers]
    return keys, [column for number, column in enumerate(columns, 1) if number not in numbers]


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


def _pairs(left: Positions, right: Positions) -> tuple[Positions, Positions, Positions, Positions]:
    """The rows of each side whose codes match, then the rows of each side that match none."""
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
    return np.repeat(left_matched, repeats), right_order[offsets], left_alone, right_alone


def _joined_key(left: Vector, right: Vector) -> Vector:
    if is_factor(left) and not is_factor(right):
        left = strings(as_strings(left))
    return stacked([left, right])


def _suffixed(own: Columns, clashing: set[str], suffix: str) -> Columns:
    return [(name + suffix * (name in clashing), column) for name, column in own]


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
    count = row_count(x)
    both = [_joined_key(a, b) for (_, a), (_, b) in zip(x_keys, y_keys, strict=True)]
    codes = row_codes(
        make_frame([("", key) for key in both], automatic_row_names(count + row_count(y)))
    )
    if incomparables is not NULL:
        if len(both) > 1:
            raise ArgumentError("'incomparables' is supported only for merging on a single column")
        barred = match_positions(both[0], incomparables) >= 0
        codes = np.where(barred, len(codes) + np.arange(len(codes)), codes)
    if both:
        x_rows, y_rows, x_alone, y_alone = _pairs(codes[:count], codes[count:])
    else:
        y_rows, x_rows = np.divmod(np.arange(check_length(count * row_count(y))), count or 1)
        x_alone = y_alone = x_rows[:0]
    keeps_x, keeps_y = (all if flag is None else flag for flag in (all_x, all_y))
    x_alone, y_alone = x_alone[: None if keeps_x else 0], y_alone[: None if keeps_y else 0]
    x_rows = np.concatenate([x_rows, x_alone, np.full(len(y_alone), -1)])
    y_rows = np.concatenate([y_rows, np.full(len(x_alone), -1), y_alone])
    sources = [key for _, key in x_keys]
    if len(y_alone):
        sources = [stacked([a, b]) for a, (_, b) in zip(sources, y_keys, strict=True)]
    key_rows = np.where(x_rows < 0, count + y_rows, x_rows)
    if sort and both:
        is_outer = bool(len(x_alone) or len(y_alone))
        ranks = [_rank(key, is_outer, len(both) > 1)[key_rows] for key in sources]
        order = ordering(ranks)
        x_rows, y_rows, key_rows = x_rows[order], y_rows[order], key_rows[order]

    x_names, y_names = ({name for name, _ in side} for side in (x_others, y_others))
    taken = x_names | ({name for name, _ in x_keys} if no_dups else set())
    keys = [(name, key) for (name, _), key in zip(x_keys, sources, strict=True)]
    sides = [
        (keys, key_rows),
        (_suffixed(x_others, y_names, suffixes.data[0]), x_rows),
        (_suffixed(y_others, taken, suffixes.data[1]), y_rows),
    ]
    columns = [(name, take_rows(column, rows)) for side, rows in sides for name, column in side]
    if len(dict(columns)) < len(columns):
        warning("column names are duplicated in the result")
    return make_frame(columns, automatic_row_names(len(x_rows)))


def _rank(key: Vector, is_outer: bool, is_one_of_several: bool) -> Floats:
    """Where every row has a match, R sorts a factor, and any of several keys, as text."""
    if is_outer or not (is_one_of_several or is_factor(key)):
        return sort_key(key)
    texts = as_strings(key)
    return text_ranks(np.where(key.is_na(), "NA", texts) if is_one_of_several else texts)
