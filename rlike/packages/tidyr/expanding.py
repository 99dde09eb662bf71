"""Every combination of some values."""

import math
from collections.abc import Iterable

import numpy as np

from rlike.packages.dplyr.grouping import Frame, group_names
from rlike.packages.dplyr.groups import group_modify
from rlike.packages.dplyr.joins import joined
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.mask import mask_of
from rlike.packages.tibble.building import tibble_of
from rlike.packages.tidyr.missing import replace_na
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.sizes import checked_vector, slice_rows
from rlike.runtime.builtin import Builtin
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.factor import is_factor, levels_of, make_factor
from rlike.values.frame import is_frame, row_count
from rlike.values.vector import NULL, Value, Vector, check_length


def _table(arg: Promise, value: Value) -> Vector:
    column = checked_vector(value, arg.text)
    return (
        column if is_frame(column) and not arg.name else tibble_of([(arg.name or arg.text, column)])
    )


def _tables(dots: Iterable[Promise]) -> list[Vector]:
    return [_table(arg, arg.force()) for arg in captured(dots) if arg.force() is not NULL]


def _crossed(tables: list[Vector]) -> Vector:
    """The first table varies slowest."""
    sizes = [row_count(table) for table in tables]
    total = check_length(math.prod(sizes))
    rows = np.indices(sizes).reshape(len(sizes), total)
    parts = (slice_rows(table, at) for table, at in zip(tables, rows, strict=True))
    return tibble_of((pair for part in parts for pair in part.items()), total)


def _sorted_distinct(table: Vector) -> Vector:
    """A lone factor gives all its levels, used or not."""
    if len(table) == 1 and is_factor(column := table.data[0]):
        codes = [*range(len(levels_of(column))), *[-1] * bool(column.is_na().any())]
        every = make_factor(np.array(codes), levels_of(column), column.inherits("ordered"))
        return tibble_of([(table.items()[0][0], every)])
    return slice_rows(table, Partition.by(table.data.tolist(), row_count(table)).first_rows)


@builtin("expand_grid", package="tidyr")
def expand_grid(*dots: Promise) -> Vector:
    return _crossed(_tables(dots))


@builtin("crossing", package="tidyr")
def crossing(*dots: Promise) -> Vector:
    return _crossed([_sorted_distinct(table) for table in _tables(dots)])


@builtin("nesting", package="tidyr")
def nesting(*dots: Promise) -> Vector:
    table = tibble_of(pair for part in _tables(dots) for pair in part.items())
    return slice_rows(table, Partition.by(table.data.tolist(), row_count(table)).first_rows)


@builtin("expand", package="tidyr")
def expand(data: Frame, *dots: Promise) -> Vector:
    if group_names(data):

        def in_group(part: Value, key: Value) -> Vector:
            return expand(checked_vector(part, "data"), *dots)

        return group_modify(data, Builtin("expand", in_group))
    mask = mask_of(data)
    return _crossed([_sorted_distinct(_table(a, mask.evaluate(a)[0])) for a in captured(dots)])


@builtin("complete", package="tidyr")
def complete(data: Frame, *dots: Promise, fill: Vector = NULL) -> Vector:
    grid = expand(data, *dots)
    return replace_na(joined(grid, data, "full", grid.names_vector), fill)
