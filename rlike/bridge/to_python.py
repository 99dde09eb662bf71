"""Any R value, as a Python object."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from rlike.bridge import hooks, proxy
from rlike.bridge.columns import outgoing_floats
from rlike.bridge.display import RCategorical, RFloat, RFrame, RInt, RSeries, r_array
from rlike.bridge.origins import NA_LEVEL, Origin, column_width, python_kind
from rlike.bridge.to_r import PythonFunction, PythonObject
from rlike.runtime.functions import Function
from rlike.values.factor import codes_of
from rlike.values.frame import has_automatic_row_names, is_frame, row_count
from rlike.values.lazy import Labels
from rlike.values.make import object_array
from rlike.values.vector import NULL, Scalar, Value, Vector

_MOST_CACHED_LABELS = 64
_NULLABLE: dict[str, Any] = {"integer": "Int64", "logical": "boolean"}
_MICROSECONDS = 1e6


def _numpy_values(vector: Vector) -> NDArray[Any]:
    """A new array of the elements. Integers and logicals with an NA are floats."""
    kind, data = python_kind(vector), vector.data
    if vector.is_list:
        return object_array(map(to_python, data))
    if kind in ("character", "NULL"):
        return data.copy()
    if kind == "double":
        return outgoing_floats(data)
    if kind in ("Date", "POSIXct"):
        counts = np.floor(data) if kind == "Date" else np.round(data * _MICROSECONDS)
        counts[np.isinf(counts)] = np.nan
        return counts.astype("datetime64[D]" if kind == "Date" else "datetime64[us]")
    if np.isnan(data).any():
        return data.copy()
    return data.astype(bool if kind == "logical" else np.int64)


def _categorical(factor: Vector, kind: type[pd.Categorical] = pd.Categorical) -> Any:
    levels = _index(factor.attr("levels"), 0).fillna(NA_LEVEL)
    return kind.from_codes(codes_of(factor), levels, ordered=factor.inherits("ordered"))


def _pandas_values(vector: Vector) -> Any:
    """A new array of the elements, with a dtype that keeps R's type through pandas' operations."""
    kind = python_kind(vector)
    if kind == "factor":
        return _categorical(vector)
    values = _numpy_values(vector)
    if kind == "Date":
        return values.astype(object)  # pandas' own dtype would make date-times of them
    if kind == "POSIXct" and (zone := next(iter(vector.attr("tzone").data), "")) != "UTC":
        return pd.DatetimeIndex(values, tz="UTC").tz_convert(zone or "UTC").array
    if kind in _NULLABLE and values.dtype.kind == "f":
        return pd.array(values, dtype=_NULLABLE[kind])
    return values


@lru_cache(maxsize=256)
def _cached_index(labels: tuple[str, ...]) -> pd.Index:
    return pd.Index(labels)


def _index(labels: Vector, length: int, title: str | None = None) -> pd.Index:
    if labels is NULL:
        index: pd.Index = pd.RangeIndex(length)
    elif isinstance(labels, Labels):
        index = labels.index.view()
    elif labels.type != "character":
        index = pd.Index(labels.data.astype(np.int64) - 1)
    elif len(labels) <= _MOST_CACHED_LABELS:
        index = _cached_index(tuple(labels.data.tolist())).view()
    else:
        index = pd.Index(labels.data, copy=True)
    return index.rename(title) if title and index.nlevels == 1 else index


def _axes(array: Vector) -> list[pd.Index]:
    dim = array.dim or ()
    titles = array.attr("dimnames").names or [""] * len(dim)
    return [_index(*axis) for axis in zip(array.dimnames, dim, titles, strict=True)]


def _with_origin(result: Any, value: Vector, *axes: pd.Index) -> Any:
    object.__setattr__(result, "_origin_", Origin(value, *(axis.view() for axis in axes)))
    return result


def _series(vector: Vector) -> RSeries:
    index = _axes(vector)[0] if vector.dim else _index(vector.names_vector, len(vector))
    return _with_origin(RSeries(_pandas_values(vector), index, copy=False), vector, index)


def _labelled_matrix(matrix: Vector) -> RFrame:
    rows, columns = _axes(matrix)
    values = _numpy_values(matrix).reshape(len(rows), len(columns), order="F")
    return _with_origin(RFrame(values, rows, columns, copy=False), matrix, rows, columns)


def _flat_columns(name: str, column: Vector) -> Iterator[tuple[str, Vector]]:
    """A matrix or frame inside a frame is spread over columns with the names that R prints."""
    if is_frame(column):
        for inner, part in column.items():
            yield from _flat_columns(f"{name}.{inner}", part)
    elif (width := column_width(column)) == 1:
        yield name, column
    else:
        labels = (column.dimnames[1] if len(column.dimnames) == 2 else NULL).data
        parts = column.data.reshape(row_count(column), width, order="F").T
        for position, part in enumerate(parts):
            label = labels[position] if len(labels) else position + 1
            yield f"{name}.{label}", Vector(column.type, part)


def _frame(frame: Vector) -> RFrame:
    flat = [pair for name, column in frame.items() for pair in _flat_columns(name, column)]
    labels = NULL if has_automatic_row_names(frame) else frame.attr("row.names")
    rows = _index(labels, row_count(frame))
    arrays = {position: _pandas_values(column) for position, (_, column) in enumerate(flat)}
    result = RFrame(arrays, rows)
    result.columns = _index(Vector("character", object_array(name for name, _ in flat)), 0)
    return _with_origin(result, frame, rows, result.columns)


def scalar(vector: Vector) -> Any:
    """The one element of a vector. NA of any type is a NaN."""
    item = vector.value if type(vector) is Scalar else vector.data.item(0)
    is_missing = item is None or item != item
    if is_missing or vector.type == "double":
        number: RFloat | RInt = RFloat(math.nan if is_missing else item)
    elif vector.type == "integer":
        number = RInt(item)
    else:
        return item if vector.type == "character" else bool(item)
    number._origin_ = vector
    return number


def _atomic(vector: Vector) -> Any:
    attrs, kind = vector.attrs, python_kind(vector)
    rank = len(vector.attr("dim"))
    if rank < 2 and ("names" in attrs or "dimnames" in attrs):
        return _series(vector)
    if kind == "factor":
        factor = _categorical(vector, RCategorical)
        factor._origin_ = vector
        return factor
    if rank == 2 and "dimnames" in attrs:
        return _labelled_matrix(vector)
    if len(vector) == 1 and not rank:
        if kind in ("Date", "POSIXct") and not vector.is_na()[0]:
            return pd.Series(_pandas_values(vector)).iloc[0]
        if not attrs or vector.type in ("double", "integer"):
            return scalar(vector)
    return r_array(_numpy_values(vector).reshape(vector.array.shape, order="F"), vector)


def to_python(value: Value) -> Any:
    """The Python object for an R value. Editing it does not change the value."""
    if type(value) is Scalar:
        return scalar(value)
    if value is NULL:
        return None
    classes = value.classes
    if (convert := hooks.python_form_for(classes)) is not None:
        return convert(value)
    if isinstance(value, Vector):
        if value.is_list and ("data.frame" not in classes or "names" not in value.attrs):
            return proxy.RObject(value)
        try:
            return _frame(value) if value.is_list else _atomic(value)
        except (ValueError, LookupError, TypeError):
            # R allows what pandas does not, such as ragged frames and unknown time zones.
            return proxy.RObject(value)
    if isinstance(value, PythonFunction | PythonObject):
        return value.held
    return proxy.RFunction(value) if isinstance(value, Function) else proxy.RObject(value)
