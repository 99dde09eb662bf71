"""Moving rows into a list column, and out again."""

import numpy as np

from rlike.packages.dplyr.grouping import Frame, columns_named, group_names, without_columns
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidyr.pivoting import regrouped_tibble
from rlike.packages.tidyselect import select_names
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import Partition, ranges
from rlike.packages.vctrs.sizes import checked_vector, common_size, recycle, slice_rows
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.frame import is_frame, row_count
from rlike.values.make import r_list
from rlike.values.vector import NULL, Vector


@builtin("nest", package="tidyr")
def nest(_data: Frame, *dots: Promise, _by: Promise | None = None, _key: str = "data") -> Vector:
    size = row_count(_data)
    keys = select_names(_data, _by and _by.renamed(None)) or ([] if dots else group_names(_data))
    inner = {arg.name: select_names(_data, arg.renamed(None)) for arg in dots if arg.name}
    if unnamed := [arg for arg in dots if not arg.name]:
        inner[_key] = select_names(_data, *unnamed)
    inner = inner or {_key: [name for name in _data.names or [] if name not in keys]}
    nested = {name for names in inner.values() for name in names}
    outer = without_columns(_data, set(_data.names or []) - set(keys) if keys else nested)
    groups = Partition.by(outer.data.tolist(), size, is_sorted=False)
    lists = [
        (title, r_list(groups.split(make_tibble(columns_named(_data, names), size))))
        for title, names in inner.items()
    ]
    return regrouped_tibble(_data, slice_rows(outer, groups.first_rows).items() + lists)


def _items(name: str, column: Vector) -> list[Vector]:
    if not column.is_list or is_frame(column):
        return Partition(np.arange(row_count(column)), row_count(column)).split(column)
    return [item if item is NULL else checked_vector(item, name) for item in column.data]


@builtin("unnest", package="tidyr")
def unnest(
    data: Frame,
    cols: Promise | None = None,
    *,
    keep_empty: bool = False,
    names_sep: str | None = None,
) -> Vector:
    names = (
        select_names(data, cols.renamed(None))
        if cols
        else [n for n, v in data.items() if v.is_list]
    )
    lists = {name: _items(name, column) for name, column in columns_named(data, names)}
    sizes = np.array([common_size(row) for row in zip(*lists.values(), strict=True)], np.intp)
    lengths = np.maximum(sizes, keep_empty)
    rows = np.repeat(np.arange(len(sizes)), lengths)
    places = np.where(sizes[rows] > 0, ranges(np.cumsum(sizes) - sizes, lengths), -1)
    columns = []
    for name, column in data.items():
        if name not in lists:
            columns.append((name, slice_rows(column, rows)))
            continue
        sized = [recycle(item, size, name) for item, size in zip(lists[name], sizes, strict=True)]
        values = slice_rows(concat(sized, name), places)
        prefix = "" if names_sep is None else name + names_sep
        columns += (
            [(prefix + n, v) for n, v in values.items()] if is_frame(values) else [(name, values)]
        )
    return regrouped_tibble(data, columns, len(rows))
