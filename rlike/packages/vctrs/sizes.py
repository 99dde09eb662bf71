"""Taking and recycling rows. Only a single row is ever recycled."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from rlike.conditions import RError
from rlike.packages.vctrs.names import unique_names
from rlike.packages.vctrs.type_names import base_type_name, is_vector
from rlike.values.extract import element_attrs, select_cells
from rlike.values.frame import automatic_row_names, is_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import object_array, strings
from rlike.values.vector import Mask, Positions, Value, Vector


def checked_vector(value: Value, label: str) -> Vector:
    if not isinstance(value, Vector) or not is_vector(value):
        hint = "Wrap it in list() to keep it in a column."
        raise RError(f"`{label}` must be a vector, not <{base_type_name(value)}>.", hint)
    return value


def slice_rows(value: Vector, positions: Positions) -> Vector:
    """Rows by position, with -1 for NA. A data frame keeps its row names only if they are text."""
    if len(value.attr("dim")) == 1:
        return select_cells(value, [positions]).with_attrs({"class": value.attr("class")})
    if not is_frame(value):
        return take_rows(value, positions)
    rows = value.attr("row.names")
    if rows.type == "character" and not value.inherits("tbl_df"):
        rows = strings(unique_names(rows.take(positions).data.tolist(), is_quiet=True))
    else:
        rows = automatic_row_names(len(positions))
    columns = object_array(slice_rows(column, positions) for column in value.data)
    return Vector("list", columns, {**value.attrs, "row.names": rows})


def chop(value: Vector, bounds: Sequence[int]) -> list[Vector]:
    """The runs of rows between each bound and the next."""
    runs = pairwise(bounds)
    if "names" in value.attrs or "dim" in value.attrs:
        return [slice_rows(value, np.arange(start, stop)) for start, stop in runs]
    type, data, attrs = value.type, value.data, element_attrs(value)
    return [Vector(type, data[start:stop], attrs) for start, stop in runs]


def recycle(value: Vector, size: int, label: str) -> Vector:
    given = row_count(value)
    if given == size:
        return value
    if given != 1:
        sizes = "1" if size == 1 else f"{size} or 1"
        raise RError(f"`{label}` must be size {sizes}, not {given}.")
    return slice_rows(value, np.zeros(size, np.intp))


def common_size(values: Sequence[Value]) -> int:
    """The size that these recycle to, if they do."""
    return next((size for size in map(row_count, values) if size != 1), min(len(values), 1))


def is_missing(value: Vector) -> Mask:
    """Which rows are wholly missing. In a list, that is NULL."""
    if is_frame(value):
        return np.logical_and.reduce([is_missing(column) for column in value.data])
    if value.is_list:
        return np.array([item.type == "NULL" for item in value.data], bool)
    flags = value.is_na()
    return np.logical_and.reduce(flags.reshape(-1, row_count(value))) if len(value) else flags
