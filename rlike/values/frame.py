"""Data frames: lists of columns, with `names`, `class` and `row.names` attributes."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from rlike.values.lazy import IntegerRange, Labels, row_numbers
from rlike.values.make import Names, names_vector, object_array, strings, wrap
from rlike.values.vector import NULL, Attrs, Objects, Value, Vector

_DATA_FRAME = strings("data.frame")


def is_frame(value: Value) -> bool:
    return value.inherits("data.frame")


def automatic_row_names(count: int) -> Vector:
    return IntegerRange(range(1, count + 1))


def has_automatic_row_names(frame: Value) -> bool:
    rows = frame.attr("row.names")
    return isinstance(rows, IntegerRange) and rows.numbers == range(1, len(rows) + 1)


def row_count(value: Value) -> int:
    """R's `NROW`."""
    if not value.attrs:
        return len(value)
    if "row.names" in value.attrs:
        return len(value.attrs["row.names"])
    return int(value.attr("dim").data[0]) if "dim" in value.attrs else len(value)


def row_labels(frame: Value) -> Vector:
    """R's `rownames` of a frame."""
    rows = frame.attr("row.names")
    if rows.type == "character":
        return rows
    if has_automatic_row_names(frame):
        return row_numbers(len(rows))
    return Labels(pd.Index(rows.data.astype(np.int64) - 1))


def frame_attrs(names: Vector, rows: Vector) -> Attrs:
    return {"names": names, "class": _DATA_FRAME, "row.names": rows}


def make_frame(
    columns: Mapping[str, Any] | Iterable[tuple[str, Any]], row_names: Names = None
) -> Vector:
    """A frame of columns that are already of one length. They may be anything `wrap` takes."""
    pairs = list(columns.items() if isinstance(columns, Mapping) else columns)
    values = object_array(wrap(column) for _, column in pairs)
    rows = names_vector(row_names)
    if rows is NULL:
        rows = automatic_row_names(row_count(values[0]) if pairs else 0)
    return Vector("list", values, frame_attrs(strings([name for name, _ in pairs]), rows))


def edited_frame(columns: Objects, attrs: Attrs) -> Vector:
    """A frame that came from another. Its class goes last, as R's `attributes` and `dput` show."""
    ordered = dict(attrs)
    ordered["class"] = ordered.pop("class")
    return Vector("list", columns, ordered)
