"""Keeping and ordering rows by their values."""

from collections.abc import Iterable

import numpy as np

from rlike.base.vectors.sorting import ordering
from rlike.conditions import RError, UnsupportedError
from rlike.packages.dplyr.computing import add_columns, whole_column
from rlike.packages.dplyr.grouping import Frame, Grouping, columns_named, group_names, grouping_of
from rlike.packages.rlang.injection import captured
from rlike.packages.tibble.building import with_columns
from rlike.packages.vctrs.keys import Partition, dense_ranks
from rlike.packages.vctrs.sizes import slice_rows
from rlike.packages.vctrs.type_names import type_name
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call, Symbol
from rlike.values.frame import row_count
from rlike.values.vector import NULL, Floats, Mask, Vector


def _meets(grouping: Grouping, conditions: Iterable[Promise]) -> Mask:
    mask = grouping.mask()
    kept = np.ones(mask.size, bool)
    for arg in captured(conditions):
        if arg.name:
            hint = f"Did you mean `{arg.name} == {arg.text}`?"
            raise RError("We detected a named input: you've used `=` instead of `==`.", hint)
        flags = whole_column(mask, arg)
        if flags.type != "logical" or len(flags) != mask.size:
            raise RError(f"`{arg.text}` must be a logical vector, not <{type_name(flags)}>.")
        kept &= flags.data == 1
    return kept


@builtin("filter", package="dplyr")
def filter_(_data: Frame, *dots: Promise, _by: Promise | None = None) -> Vector:
    return slice_rows(_data, np.flatnonzero(_meets(grouping_of(_data, _by), dots)))


@builtin("filter_out", package="dplyr")
def filter_out(_data: Frame, *dots: Promise, _by: Promise | None = None) -> Vector:
    return slice_rows(_data, np.flatnonzero(~_meets(grouping_of(_data, _by), dots)))


def _sort_key(column: Vector, is_descending: bool = False) -> Floats:
    if column.is_number and "dim" not in column.attrs:
        return -column.data if is_descending else column.data
    return dense_ranks(column, is_descending).astype(float)


@builtin("arrange", package="dplyr")
def arrange(_data: Frame, *dots: Promise, _by_group: bool = False) -> Vector:
    mask = Grouping(_data, []).mask()
    keys = columns_named(_data, group_names(_data) if _by_group else [])
    ranks = [_sort_key(column) for _, column in keys]
    for arg in captured(dots):
        if arg.name == ".locale":
            raise UnsupportedError(
                "rlike's arrange() has no `.locale`", "It sorts text in C order."
            )
        match arg.expr:
            case Call(Symbol("desc"), [(_, operand)]):
                key, is_descending = promise(operand, arg.env), True
            case _:
                key, is_descending = arg, False
        if (column := whole_column(mask, key)) is not NULL:
            ranks.append(_sort_key(column, is_descending))
    return slice_rows(_data, ordering(ranks) if ranks else np.arange(mask.size))


@builtin("distinct", package="dplyr")
def distinct(_data: Frame, *dots: Promise, _keep_all: bool = False) -> Vector:
    frame, names = add_columns(Grouping(_data, []), captured(dots))
    names = [k for k in group_names(_data) if k not in names] + names if dots else frame.names or []
    keys = columns_named(frame, names)
    rows = Partition.by([column for _, column in keys], row_count(frame), is_sorted=False)
    return slice_rows(frame if _keep_all else with_columns(frame, keys), rows.first_rows)
