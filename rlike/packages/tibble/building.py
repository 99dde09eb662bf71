"""Building tibbles, and moving between them and row names, matrices and named vectors."""

from collections.abc import Iterable

import numpy as np

from rlike.conditions import RError
from rlike.design.formula import Formula
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.mask import DataMask
from rlike.packages.tibble.indexing import no_such_column
from rlike.packages.tibble.make import is_tibble, make_tibble, without_read_spec
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.names import Repair, check_unique, repaired_names
from rlike.packages.vctrs.sizes import checked_vector, common_size, recycle, slice_rows
from rlike.packages.vctrs.type_names import is_vector
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import label
from rlike.values.coerce import as_floats, as_strings
from rlike.values.frame import (
    automatic_row_names,
    has_automatic_row_names,
    is_frame,
    make_frame,
    row_count,
    row_labels,
)
from rlike.values.make import integers, r_list, strings
from rlike.values.vector import NULL, Value, Vector

Pairs = list[tuple[str, Vector]]


def tibble_of(
    pairs: Iterable[tuple[str, Value]], rows: int | None = None, repair: Repair = "check_unique"
) -> Vector:
    """A tibble of columns that may need recycling. NULL is no column."""
    given = [(name, checked_vector(v, name)) for name, v in pairs if v is not NULL]
    rows = common_size([column for _, column in given]) if rows is None else rows
    names = repaired_names([name for name, _ in given], repair)
    columns = (recycle(column, rows, name) for name, column in given)
    return make_tibble(zip(names, columns, strict=True), rows)


def with_columns(frame: Vector, pairs: Iterable[tuple[str, Vector]]) -> Vector:
    """A frame of the same kind and rows, with these columns."""
    made = make_frame(pairs, frame.attr("row.names"))
    return without_read_spec(made.replacing_attrs({**frame.attrs, "names": made.names_vector}))


def _in_turn(dots: Iterable[Promise]) -> Pairs:
    """Each argument sees those before it. An unnamed frame gives its columns."""
    mask = DataMask((), 0)
    pairs: Pairs = []
    for given in dots:
        for arg in [given] if given.value is not None else captured([given]):
            value = arg.value or mask.evaluate(arg)[0]
            if value is not NULL:
                column = checked_vector(value, arg.name or arg.text)
                is_spliced = is_frame(column) and not arg.name
                pairs += column.items() if is_spliced else [(arg.name or arg.text, column)]
                mask.size = common_size([part for _, part in pairs])
                for name, part in pairs:
                    mask.set(name, recycle(part, mask.size, name))
    return pairs


@builtin("tibble", "data_frame", package="tibble")
def tibble(
    *dots: Promise, _rows: int | None = None, _name_repair: Repair = "check_unique"
) -> Vector:
    return tibble_of(_in_turn(dots), _rows, _name_repair)


def simplified(cells: list[Value], name: str) -> Vector:
    """Single values as a vector, and anything else as a list."""
    vectors = [cell for cell in cells if isinstance(cell, Vector) and is_vector(cell)]
    is_flat = len(vectors) == len(cells) and all(len(v) == 1 and not v.is_list for v in vectors)
    return concat(vectors, name) if is_flat and cells else r_list(cells)


@builtin("tribble", package="tibble")
def tribble(*dots: Promise) -> Vector:
    values = [arg.force() for arg in dots if not arg.is_empty]
    count = next((at for at, v in enumerate(values) if not isinstance(v, Formula)), len(values))
    if not count or len(values) % count:
        raise RError("Data must be rectangular.", "Give ~name for each column, then whole rows.")
    names = [label(value.right) for value in values[:count] if isinstance(value, Formula)]
    return tibble_of((n, simplified(values[count + at :: count], n)) for at, n in enumerate(names))


def _columns_and_rows(x: Vector, context: Context) -> tuple[Pairs, Vector]:
    if x.inherits("table"):
        frame = context.call_function("as.data.frame", x, responseName="n", stringsAsFactors=False)
        return _columns_and_rows(checked_vector(frame, "x"), context)
    if is_frame(x):
        return x.items(), row_labels(x)
    if len(x.attr("dim")) == 2:
        rows, names = x.dimnames
        titles = names.data.tolist() or [f"V{at + 1}" for at in range(x.array.shape[1])]
        return [(n, Vector(x.type, v)) for n, v in zip(titles, x.array.T, strict=True)], rows
    if x.is_list or x is NULL:
        return x.items(), NULL
    return [("value", x.with_attrs({"names": None, "dim": None, "dimnames": None}))], x.names_vector


@builtin("as_tibble", "as.tibble", package="tibble", generic=True)
def as_tibble(
    x: Vector, *, _name_repair: Repair = "check_unique", rownames: Vector = NULL, context: Context
) -> Vector:
    pairs, labels = _columns_and_rows(x, context)
    table = tibble_of(pairs, row_count(x) if is_frame(x) else None, _name_repair)
    if rownames is NULL:
        return table
    if rownames.is_na()[0]:
        return table.with_attrs({"row.names": x.attr("row.names") if is_frame(x) else labels})
    labels = row_labels(table) if labels is NULL else labels
    return tibble_of([(as_strings(rownames)[0], strings(labels.data)), *table.items()])


@builtin("as.data.frame.tbl_df")
def as_plain_frame(x: Vector, *dots: Promise, context: Context) -> Value:
    plain = make_frame(x.items(), x.attr("row.names"))
    return context.call_function("as.data.frame", plain, *dots)


@builtin("is_tibble", package="tibble")
def is_tibble_(x: Value) -> bool:
    return is_tibble(x)


@builtin("has_rownames", package="tibble")
def has_rownames(_data: Value) -> bool:
    return is_frame(_data) and not has_automatic_row_names(_data)


@builtin("remove_rownames", package="tibble")
def remove_rownames(_data: Vector) -> Vector:
    return _data.with_attrs({"row.names": automatic_row_names(row_count(_data))})


def _with_first_column(frame: Vector, name: str, column: Vector) -> Vector:
    check_unique([name, *(frame.names or [])])
    return with_columns(remove_rownames(frame), [(name, column), *frame.items()])


@builtin("rownames_to_column", package="tibble")
def rownames_to_column(_data: Vector, var: str = "rowname") -> Vector:
    return _with_first_column(_data, var, strings(row_labels(_data).data))


@builtin("rowid_to_column", package="tibble")
def rowid_to_column(_data: Vector, var: str = "rowid") -> Vector:
    return _with_first_column(_data, var, integers(np.arange(row_count(_data)) + 1))


@builtin("column_to_rownames", package="tibble")
def column_to_rownames(_data: Vector, var: str = "rowname") -> Vector:
    if has_rownames(_data):
        raise RError("`.data` must be a data frame without row names.", "Use remove_rownames().")
    if _data.get(var) is NULL:
        raise no_such_column(var, _data.names or [])
    labels = as_strings(_data.get(var))
    if len(set(labels)) < len(labels):
        raise RError("duplicate 'row.names' are not allowed")
    return make_frame([pair for pair in _data.items() if pair[0] != var], labels)


def _insertion_point(before: Vector, after: Vector, count: int, names: list[str]) -> int:
    if before is not NULL and after is not NULL:
        raise RError("Can't specify both `.before` and `.after`.")
    given = after if before is NULL else before
    if given is NULL:
        return count
    if given.type == "character" and given.data[0] not in names:
        raise no_such_column(given.data[0], names)
    place = names.index(given.data[0]) + 1 if given.type == "character" else as_floats(given)[0]
    return int(np.clip(place - (before is not NULL), 0, count))


@builtin("add_row", "add_case", package="tibble")
def add_row(_data: Vector, *dots: Promise, _before: Vector = NULL, _after: Vector = NULL) -> Vector:
    added = tibble_of(_in_turn(dots), None if dots else 1)
    if unknown := [name for name in added.names or [] if _data.get(name) is NULL]:
        raise RError(f"New rows can't add columns. Can't find column `{unknown[0]}` in `.data`.")
    count = row_count(_data)
    place = _insertion_point(_before, _after, count, [])
    order = np.insert(np.arange(count), place, count + np.arange(row_count(added)))
    joined = slice_rows(concat([_data, added]), order)
    return joined.replacing_attrs({**_data.attrs, **joined.attrs})


@builtin("add_column", package="tibble")
def add_column(
    _data: Vector, *dots: Promise, _before: Vector = NULL, _after: Vector = NULL
) -> Vector:
    pairs, added = _data.items(), tibble_of(_in_turn(dots), row_count(_data))
    place = _insertion_point(_before, _after, len(pairs), _data.names or [])
    pairs[place:place] = added.items()
    check_unique([name for name, _ in pairs])
    return with_columns(_data, pairs)


_NAME = strings("name")


@builtin("enframe", package="tibble")
def enframe(x: Vector, name: Vector = _NAME, value: str = "value") -> Vector:
    labels = integers(np.arange(len(x)) + 1) if x.names_vector is NULL else x.names_vector
    values = x.with_attrs({"names": None, "dimnames": None})
    return tibble_of([*((title, labels) for title in as_strings(name)), (value, values)])


@builtin("deframe", package="tibble")
def deframe(x: Vector) -> Vector:
    return (
        x.data[0]
        if len(x) == 1
        else x.data[1].with_attrs({"names": strings(as_strings(x.data[0]))})
    )
