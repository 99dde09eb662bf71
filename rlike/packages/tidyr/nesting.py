"""Moving rows into a list column, and out again."""

import numpy as np

from rlike.base.language.evaluation import scope_of
from rlike.conditions import RError
from rlike.packages.dplyr.grouping import Frame, columns_named, group_names, like, without_columns
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidyr.pivoting import regrouped_tibble
from rlike.packages.tidyselect import select_names, select_one
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import Partition, ranges
from rlike.packages.vctrs.sizes import checked_vector, common_size, recycle, slice_rows
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats
from rlike.values.frame import is_frame, row_count
from rlike.values.make import integers, r_list
from rlike.values.vector import NA_LOGICAL, NULL, Vector, check_length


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


@builtin("unnest_wider", package="tidyr")
def unnest_wider(data: Frame, col: Promise, names_sep: str | None = None) -> Vector:
    name, columns = select_one(data, col), data.items()
    rows = [_named_parts(item, names_sep is not None) for item in _items(name, dict(columns)[name])]
    prefix = "" if names_sep is None else name + names_sep
    titles = dict.fromkeys(title for row in rows for title in row)
    wide = [
        (prefix + title, _simplest([row.get(title, NULL) for row in rows], title))
        for title in titles
    ]
    at = (data.names or []).index(name)
    return regrouped_tibble(data, columns[:at] + wide + columns[at + 1 :])


def _named_parts(item: Vector, may_number: bool) -> dict[str, Vector]:
    if not may_number and not all(name for name, _ in item.items()):
        raise RError("Can't unnest elements with missing names.", "Supply `names_sep`.")
    return {name or str(at): part for at, (name, part) in enumerate(item.items(), 1)}


def _simplest(cells: list[Vector], name: str) -> Vector:
    """An atomic column if no cell has more than one element."""
    if any(cell.is_list or len(cell) > 1 for cell in cells):
        return r_list(cells)
    return concat([cell if len(cell) else NA_LOGICAL for cell in cells], name)


@builtin("uncount", package="tidyr")
def uncount(
    data: Frame, weights: Promise, *, _remove: bool = True, _id: str | None = None
) -> Vector:
    counts = as_floats(evaluate(weights.expr, scope_of(data, weights.env)))
    if len(counts) not in (1, row_count(data)) or not ((counts >= 0) & (counts % 1 == 0)).all():
        raise RError("`weights` must be whole numbers from 0: one, or one for each row.")
    check_length(np.resize(counts, row_count(data)).sum())
    lengths = np.resize(counts, row_count(data)).astype(np.intp)
    rows = np.repeat(np.arange(len(lengths)), lengths)
    gone = weights.expr.name if _remove and isinstance(weights.expr, Symbol) else None
    columns = [(name, slice_rows(column, rows)) for name, column in data.items() if name != gone]
    numbers = [(_id, integers(ranges(np.ones_like(lengths), lengths)))] if _id else []
    return like(data, make_tibble(columns + numbers, len(rows)))
