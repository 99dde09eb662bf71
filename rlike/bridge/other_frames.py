"""polars, Arrow and the other frames and series that narwhals reads, as R values."""

from importlib import import_module
from typing import Any

import narwhals as nw
import numpy as np
import pandas as pd

from rlike.bridge.columns import column_vector, number_vector, time_vector
from rlike.bridge.frames import LazyFrame
from rlike.values.frame import automatic_row_names, frame_attrs
from rlike.values.make import object_array, strings
from rlike.values.vector import Vector


def _column(series: nw.Series[Any]) -> Vector:
    dtype = series.dtype
    if dtype.is_integer() or dtype.is_float() or dtype == nw.Boolean:
        type = "integer" if dtype.is_integer() else "double" if dtype.is_float() else "logical"
        return number_vector(type, series.to_numpy().astype(np.float64))
    if dtype == nw.Date:
        return time_vector(series.to_numpy().astype("datetime64[D]"))
    if isinstance(dtype, nw.Datetime):
        instants = series.dt.timestamp("us").to_numpy().astype("datetime64[us]")
        return time_vector(instants, dtype.time_zone)
    if isinstance(dtype, nw.Enum):
        return column_vector(pd.Categorical(series.to_list(), dtype.categories))
    if series.implementation.is_pyarrow() and nw.is_ordered_categorical(series):
        return column_vector(series.to_native().to_pandas().array)
    items = object_array(series.to_list())
    is_text = dtype == nw.String
    return Vector("character", items) if is_text else column_vector(items)


def arrow_column(chunks: Any) -> Vector:
    return _column(nw.from_native(chunks, series_only=True))


def foreign_value(native: Any) -> Vector | None:
    """None for an object that is neither a frame nor a series."""
    data = nw.from_native(native, pass_through=True, allow_series=True)
    if isinstance(data, nw.Series):
        return _column(data)
    if isinstance(data, nw.LazyFrame):
        data = data.collect()
    elif data is native and hasattr(native, "__arrow_c_stream__"):
        data = nw.from_arrow(native, backend="pyarrow")
    elif data is native and hasattr(native, "__arrow_c_array__"):
        return arrow_column(import_module("pyarrow").chunked_array([native]))
    if not isinstance(data, nw.DataFrame):
        return None
    snapshot = data.clone()
    attrs = frame_attrs(strings(snapshot.columns), automatic_row_names(len(snapshot)))
    return LazyFrame(attrs, lambda position: _column(snapshot[:, position]))
