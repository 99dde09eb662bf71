"""The extents of matrices and frames, and the labels along them."""

from typing import cast

import numpy as np

from rlike.conditions import RError
from rlike.runtime.registry import builtin
from rlike.values.attributes import with_attribute, with_dim, with_dimnames
from rlike.values.coerce import as_vector
from rlike.values.extract import drop_unit_dims
from rlike.values.frame import automatic_row_names, is_frame, row_count, row_labels
from rlike.values.make import integers, r_list, strings
from rlike.values.vector import NULL, Value, Vector


def extents(x: Value) -> tuple[int, ...] | None:
    return (row_count(x), len(x)) if is_frame(x) else x.dim


@builtin("dim", group="primitive")
def dim(x: Value) -> Vector:
    return integers([row_count(x), len(x)]) if is_frame(x) else x.attr("dim")


@builtin("dim<-", group="primitive")
def set_dim(x: Vector, value: Vector) -> Vector:
    return with_dim(x if value is NULL else x.with_attrs({"names": None}), value)


@builtin("nrow")
def nrow(x: Value) -> int | None:
    return None if (sizes := extents(x)) is None else sizes[0]


@builtin("ncol")
def ncol(x: Value) -> Vector | int | None:
    if (sizes := extents(x)) is None:
        return None
    return sizes[1] if len(sizes) > 1 else integers(np.nan)


@builtin("NROW")
def rows_or_length(x: Value) -> int:
    return row_count(x)


@builtin("NCOL")
def columns_or_one(x: Value) -> int:
    sizes = extents(x) or ()
    return sizes[1] if len(sizes) > 1 else int(x is not NULL)


@builtin("drop")
def drop(x: Value) -> Value:
    return drop_unit_dims(x) if isinstance(x, Vector) and x.dim is not None else x


@builtin("dimnames", group="primitive")
def dimnames(x: Value) -> Vector:
    return r_list([row_labels(x), x.names_vector]) if is_frame(x) else x.attr("dimnames")


@builtin("dimnames<-", group="primitive")
def set_dimnames(x: Vector, value: Vector) -> Vector:
    if is_frame(x):
        if not value.is_list or tuple(map(len, value.data)) != extents(x):
            raise RError("invalid 'dimnames' given for data frame")
        return set_colnames(set_rownames(x, value.data[0]), value.data[1])
    return with_dimnames(x, value)


def _labels_along(x: Value, axis: int, do_null: bool, prefix: str) -> Vector:
    every = dimnames(x)
    labels = every.data[axis] if len(every) > axis else NULL
    if labels is not NULL or do_null:
        return labels
    count = columns_or_one(x) if axis else row_count(x)
    return strings(f"{prefix}{number}" for number in range(1, count + 1))


@builtin("rownames")
def rownames(x: Value, do_NULL: bool = True, prefix: str = "row") -> Vector:
    return _labels_along(x, 0, do_NULL, prefix)


@builtin("row.names", generic=True)
def row_names(x: Value) -> Vector:
    return rownames(x)


@builtin("colnames")
def colnames(x: Value, do_NULL: bool = True, prefix: str = "col") -> Vector:
    return x.names_vector if is_frame(x) else _labels_along(x, 1, do_NULL, prefix)


def _with_labels_along(x: Vector, axis: int, value: Vector, problem: str) -> Vector:
    if len(x.dim or ()) <= axis:
        if value is NULL:
            return x
        raise RError(problem)
    if value is NULL and "dimnames" not in x.attrs:
        return x
    labels = x.dimnames
    labels[axis] = value
    return set_dimnames(x, r_list(labels, x.attr("dimnames").names_vector))


def _frame_row_names(frame: Vector, value: Vector) -> Vector:
    if value is NULL:
        return automatic_row_names(row_count(frame))
    if len(value) != row_count(frame) and len(frame):
        raise RError("invalid 'row.names' length")
    if value.is_na().any():
        raise RError("missing values in 'row.names' are not allowed")
    is_numbered = value.type == "integer" and not value.classes
    rows = Vector("integer", value.data) if is_numbered else as_vector(value, "character")
    if len(set(rows.data.tolist())) < len(rows):
        raise RError("duplicate 'row.names' are not allowed")
    return rows if len(rows) else automatic_row_names(0)


@builtin("rownames<-", "row.names<-")
def set_rownames(x: Vector, value: Vector) -> Vector:
    if is_frame(x):
        return x.with_attrs({"row.names": _frame_row_names(x, value)})
    return _with_labels_along(
        x, 0, value, "attempt to set 'rownames' on an object with no dimensions"
    )


@builtin("colnames<-")
def set_colnames(x: Vector, value: Vector) -> Vector:
    if not is_frame(x):
        problem = "attempt to set 'colnames' on an object with less than two dimensions"
        return _with_labels_along(x, 1, value, problem)
    return cast(Vector, with_attribute(x, "names", value))
