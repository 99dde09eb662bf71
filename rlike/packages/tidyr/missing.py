"""Dropping and filling missing values."""

from typing import Literal

import numpy as np

from rlike.conditions import RError
from rlike.packages.dplyr.grouping import Frame, columns_named, grouping_of
from rlike.packages.tibble.building import with_columns
from rlike.packages.tidyselect import select_names
from rlike.packages.vctrs.combining import cast_like, choose_rows
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.sizes import is_missing, slice_rows
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.frame import is_frame, row_count
from rlike.values.vector import NULL, Value, Vector


@builtin("drop_na", package="tidyr")
def drop_na(data: Frame, *dots: Promise) -> Vector:
    is_complete = np.ones(row_count(data), bool)
    for _, column in columns_named(data, select_names(data, *dots)) or data.items():
        is_complete &= ~is_missing(column)
    return slice_rows(data, np.flatnonzero(is_complete))


def _replaced(column: Vector, value: Value) -> Vector:
    missing = is_missing(column)
    if value is NULL or not missing.any():
        return column
    if len(value) != 1:
        raise RError(f"A replacement for NA must be length 1, not length {len(value)}.")
    return choose_rows([column, cast_like(value, column)], missing.astype(np.intp), "replace_na()")


@builtin("replace_na", package="tidyr")
def replace_na(data: Vector, replace: Vector = NULL) -> Vector:
    if not is_frame(data):
        return _replaced(data, replace)
    if not replace.is_list and replace is not NULL:
        raise RError("`replace` must be a list, such as list(x = 0).")
    return with_columns(data, [(n, _replaced(v, replace.get(n))) for n, v in data.items()])


def _carried(column: Vector, groups: Partition, is_upward: bool) -> Vector:
    order = groups.order[::-1] if is_upward else groups.order
    starts_group = np.diff(groups.codes[order], prepend=-1) != 0
    is_source = starts_group | ~is_missing(column)[order]
    rows = np.empty_like(order)
    rows[order] = order[np.maximum.accumulate(np.arange(len(order)) * is_source)]
    return slice_rows(column, rows)


@builtin("fill", package="tidyr")
def fill(
    data: Frame,
    *dots: Promise,
    _by: Promise | None = None,
    _direction: Literal["down", "up", "downup", "updown"] = "down",
) -> Vector:
    columns, groups = dict(data.items()), grouping_of(data, _by).partition
    passes = {"down": [False], "up": [True], "downup": [False, True], "updown": [True, False]}
    for name in select_names(data, *dots):
        for is_upward in passes[_direction]:
            columns[name] = _carried(columns[name], groups, is_upward)
    return with_columns(data, columns.items())
