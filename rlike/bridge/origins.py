"""Giving a value that comes back from Python the attributes that it left with.

The elements always come from the Python object, which may have been edited since.
"""

from dataclasses import dataclass
from typing import cast

import numpy as np
import pandas as pd

from rlike.bridge.columns import column_vector
from rlike.bridge.frames import LazyFrame, from_frame, index_names, series_values
from rlike.values.factor import levels_of
from rlike.values.frame import is_frame
from rlike.values.lazy import Labels
from rlike.values.make import object_array, shape_attrs
from rlike.values.vector import Value, Vector

NA_LEVEL = "<NA>"
"""A category cannot be missing, as a factor's level can."""

_TYPED_IN_PYTHON = ("factor", "Date", "POSIXct")


@dataclass(frozen=True)
class Origin:
    """The R value behind a series or frame, and the axes that it was given."""

    value: Vector
    index: pd.Index
    columns: pd.Index | None = None


def python_kind(vector: Value) -> str:
    """What decides a vector's dtype: its class if Python has a dtype for that, or its type."""
    return next((name for name in vector.classes if name in _TYPED_IN_PYTHON), vector.type)


def column_width(column: Value) -> int:
    """How many columns of a pandas frame a column becomes. A matrix becomes several."""
    if is_frame(column):
        return sum(map(column_width, column.elements())) if isinstance(column, Vector) else 1
    dim = column.dim
    return int(np.prod(dim[1:])) if dim else 1


def _fits_type(current: Vector, origin: Vector) -> bool:
    if python_kind(current) == python_kind(origin) == "factor":
        levels = [NA_LEVEL if level is None else level for level in levels_of(origin)]
        is_ordered = origin.inherits("ordered")
        return levels_of(current) == levels and current.inherits("ordered") == is_ordered
    if python_kind(current) == python_kind(origin):
        return True
    # NumPy has no NA among integers or logicals, so those left as floats.
    if python_kind(current) != "double" or python_kind(origin) not in ("integer", "logical"):
        return False
    present = current.data[~current.is_na()]
    whole = present != 0 if origin.type == "logical" else np.trunc(present)
    return bool(origin.is_na().any()) and np.array_equal(present, whole)


def restored(current: Vector, origin: Value | None) -> Vector:
    """`current` with the attributes of `origin`, unless its length or its type has changed."""
    if not isinstance(origin, Vector) or len(current) != len(origin):
        return current
    if current.type == origin.type and not origin.attrs:
        return current
    if _is_flattened(current, origin):
        return origin
    fits = _fits_type(current, origin)
    return Vector(origin.type, current.data, origin.attrs) if fits else current


def _is_flattened(current: Vector, origin: Vector) -> bool:
    """Whether a list of single values, or nothing but NA, has come back as some other vector."""
    if origin.is_list and not current.is_list:
        pairs = zip(origin.elements(), current.elements(), strict=True)
        return all(repr(before) == repr(now) for before, now in pairs)
    return origin.type == "character" and bool(origin.is_na().all() and current.is_na().all())


def restored_series(series: pd.Series, origin: Origin) -> Vector:
    values = series_values(series)
    if series.index.identical(origin.index):
        values = restored(values, origin.value)
        if values.attrs is origin.value.attrs:
            return values
    return values.with_attrs({"names": Labels(series.index.view())})


def _restored_matrix(frame: pd.DataFrame, origin: Origin) -> Vector:
    values = column_vector(frame.to_numpy().reshape(-1, order="F"))
    if frame.index.identical(origin.index) and frame.columns.identical(origin.columns):
        values = restored(values, origin.value)
        if values.attrs is origin.value.attrs:
            return values
    if values.is_number != origin.value.is_number:
        return from_frame(frame)
    dimnames = [index_names(frame.index), index_names(frame.columns)]
    return values.with_attrs(shape_attrs(frame.shape, dimnames))


def _regrouped(current: LazyFrame, start: int, origin: Vector) -> Vector:
    """The column of R's that was spread over the Python columns from `start`."""
    if is_frame(origin):
        starts = np.cumsum([start, *map(column_width, origin.elements())]).tolist()
        parts = (_regrouped(current, *pair) for pair in zip(starts, origin.data, strict=False))
        return Vector("list", object_array(parts), origin.attrs)
    if (width := column_width(origin)) == 1:
        return restored(current.element(start), origin)
    columns = current.data[start : start + width]
    if any(column.is_number != origin.is_number for column in columns) or not width:
        return origin
    type = origin.type if all(column.type == origin.type for column in columns) else "double"
    return Vector(type, np.concatenate([column.data for column in columns]), origin.attrs)


def restored_frame(frame: pd.DataFrame, origin: Origin) -> Vector:
    before = origin.value
    if not is_frame(before):
        return _restored_matrix(frame, origin)
    current = from_frame(frame)
    if not frame.index.identical(origin.index):
        return current
    if not frame.columns.identical(origin.columns):
        return LazyFrame(
            {**before.attrs, "names": current.attr("names")},
            lambda at: restored(current.element(at), before.get(current.names[at])),
        )

    def read_column(position: int) -> Vector:
        is_spread = len(current) != len(before)
        start = sum(map(column_width, before.data[:position])) if is_spread else position
        return _regrouped(current, start, cast(Vector, before.element(position)))

    return LazyFrame(before.attrs, read_column)
